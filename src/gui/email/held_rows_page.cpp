#include "gui/email/held_rows_page.hpp"

#include <QPushButton>

#include "gui/kit/layouts.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

HeldRowsPage::HeldRowsPage(GameDocument& document, FormIntake& intake)
    : Page(document, "held-rows"), intake_(&intake), row_(new TextLabel), teams_(new ChipRow("give-to")) {
  row_->setObjectName("held-row");
  QPushButton* leave = make_button(tr("Leave it out"), "leave-row-out");
  QPushButton* leave_all = make_button(tr("Leave them all out"), "leave-rows-out", Look::quiet);
  leave_all->setVisible(intake.held().size() > 2);
  frame(tr("Rows to decide on"),
        column_of({row_, section(tr("Give it to"), teams_), flow_of({leave, leave_all})}, 12));

  connect(leave, &QPushButton::clicked, this, [this] { intake_->leave_out(1); });
  connect(leave_all, &QPushButton::clicked, this, [this] { intake_->leave_out(intake_->held().size()); });
  connect(intake_, &FormIntake::finished, this, &HeldRowsPage::refresh);
}

void HeldRowsPage::refresh() {
  if (intake_->held().empty()) {
    Q_EMIT finished();
    return;
  }
  const mail::FormRow& row = intake_->held().front();
  const std::size_t more = intake_->held().size() - 1;
  const QString whose = row.team.empty()
                            ? tr("Row %1").arg(row.number)
                            : tr("Row %1, from %2").arg(row.number).arg(cut_short(qs(row.team), 60));
  row_->set_runs({{whose, Tone::ink, true},
                  {more > 0 ? tr(" (and %1 more to come)").arg(more) : QString(), Tone::muted},
                  {"\n" + qs(row.trouble), Tone::bad},
                  {"\n\n" + cut_short(qs(row.words), 4000)}});
  teams_->set_answers(mapped(view().roles, [this](const RoleView& role) {
    return Answer{qs(role.name), [this, id = role.id] { intake_->give(id); }};
  }));
  teams_->set_lit(-1);
}

}  // namespace sandtable::gui
