// The go page with methods other than the ladder, and with arguments that are nobody's go.

#include <QMenu>
#include <ranges>

#include "gui/kit/chip_row.hpp"
#include "gui/play/argument/argument_form.hpp"
#include "gui/play/argument/method_panel.hpp"
#include "gui/play/argument/reasons_editor.hpp"
#include "gui/play/go/go_page.hpp"
#include "json/names.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

void GoPage::connect_methods() {
  update_floor_.setSingleShot(true);
  connect(&update_floor_, &QTimer::timeout, this, [this] {
    if (view().situation.floor && !form_->command()["claim"].text().empty()) propose();
  });
  constexpr int pause_in_typing = 700;
  connect(method_, &MethodPanel::rated, this, [this] {
    show_form();
    if (!view().situation.floor) return;
    method_->method() == "vote" ? update_floor_.start(pause_in_typing) : propose();
  });
  connect(form_, &ArgumentForm::reasoned, this, [this] {
    // Queued, since the form says so in the middle of being cleared.
    QTimer::singleShot(0, this, &GoPage::show_form);
    if (view().situation.floor && method_->method() == "pros-cons" && form_->is_edited())
      update_floor_.start(pause_in_typing);
  });
  connect(weighed_remarks_, &ChipRow::chosen, this, [this](int index) {
    const std::optional<Floor>& floor = view().situation.floor;
    if (!floor || document().busy()) return;
    Value::List weights;
    for (const Remark& remark : floor->remarks)
      weights.emplace_back(std::ssize(weights) == index ? next_weight(remark.weight) : remark.weight);
    Value command = form_->command();
    method_->add_to(command);
    document().submit({command.set("do", "propose").set("remark_weights", weights)});
  });

  QMenu& menu = method_->menu();
  menu.addSeparator();
  connect(menu.addAction(tr("A contest with other arguments…")), &QAction::triggered, this,
          &GoPage::contest_asked);
  connect(menu.addAction(tr("A saving argument…")), &QAction::triggered, this, [this] { begin_saving({}); });
}

void GoPage::show_odds() {
  Value reasons = form_->command();
  if (const std::optional<Floor>& floor = view().situation.floor;
      floor && lent_to_.is_null() && reasons["by"].id<RoleId>() == floor->by) {
    reasons.set("remarks", list_of(floor->remarks, [](const Remark& remark) {
                  return Value::object({{"against", remark.against}, {"weight", remark.weight}});
                }));
  }
  method_->show_odds(reasons);
}

void GoPage::show_remarks() {
  QStringList labels;
  if (const std::optional<Floor>& floor = view().situation.floor; floor && method_->method() == "pros-cons") {
    for (const Remark& remark : floor->remarks)
      labels << (remark.weight == 0 ? "0" : qs(with_sign(remark.against ? -remark.weight : remark.weight))) +
                    " " + cut_short(qs(remark.text), 36);
  }
  weighed_remarks_->set_labels(labels);
  weighed_remarks_->setToolTip(tr("What each counts for. Click for 1, 2 or 0"));
  weighed_remarks_->setVisible(!labels.isEmpty());
}

void GoPage::lend_form(const QString& why, Value command, const Value& argument) {
  const auto lend = [this, why, command = std::move(command), argument] {
    form_->allow_trigger(false);
    form_->fill({argument});
    lent_to_ = command;
    lent_in_ = view().situation.go;
    purpose_->say(Banner::Mood::news, {{why}}, {{tr("Cancel"), [this] {
                                                   drop_argument();
                                                   refresh();
                                                 }}});
    argue_out_of_turn();
  };
  if (!form_->is_edited()) return lend();
  Q_EMIT question(tr("There is an argument in the form that has not been rolled."), {{tr("Drop it"), lend}});
}

void GoPage::drop_argument() {
  out_of_turn_ = false;
  form_->allow_trigger(true);
  lent_to_ = {};
  form_->return_to_the_go();
}

void GoPage::begin_saving(std::optional<StepId> success) {
  const auto story = std::views::reverse(view().story);
  const auto won = std::ranges::find_if(story, [success](const StoryEntry& entry) {
    return entry.outcome == "success" && !entry.rating.empty() && (!success || entry.step == success);
  });
  if (won == story.end()) {
    Q_EMIT complaint(tr("No argument has succeeded lately, so there is nothing to undo."));
    return;
  }
  const auto victim =
      std::ranges::find_if(view().roles, [&won](const RoleView& role) { return role.side != won->side; });
  lend_form(tr("One argument to undo \"%1\". Choose who makes it.").arg(cut_short(qs(won->body), 90)),
            Value::object({{"do", "save"}, {"saves", won->step.value_or(StepId::start)}}),
            Value::object({{"by", victim != view().roles.end() ? victim->id : won->by}}));
}

void GoPage::begin_trigger(const Trigger& trigger) {
  lend_form(tr("The trigger has come: %1 Rate it as things now stand.")
                .arg(sentence(cut_short(qs(trigger.when), 120))),
            Value::object({{"do", "trigger"}, {"step", trigger.step.value_or(StepId::start)}}),
            trigger.argument);
}

Value GoPage::argument_in_hand() const {
  if (form_->is_blank() || form_->holds_secret() || !lent_to_.is_null()) return {};
  Value argument = form_->command();
  method_->add_to(argument);
  return argument;
}

bool GoPage::offer_reroll() {
  if (view().situation.chits.empty()) return false;
  const auto story = std::views::reverse(view().story);
  const auto latest = std::ranges::find_if(story, [](const StoryEntry& entry) {
    return !entry.rating.empty() || entry.kind == "secret-argument";
  });
  if (latest == story.end() || latest->outcome != "failure") return false;
  if (std::ranges::none_of(document().all_offers(), [&latest](const Offer& offer) {
        return offer.verb == "reroll" && offer.by == latest->by;
      }))
    return false;
  const Value reroll = Value::object({{"do", "reroll"}, {"by", latest->by}});
  reminder_->say(Banner::Mood::news,
                 {{tr("%1 may spend a fail chit.").arg(qs(name_of(view().roles, latest->by)))}},
                 {{tr("Roll it again"), [this, reroll] { document().submit({reroll}); }}});
  return true;
}

}  // namespace sandtable::gui
