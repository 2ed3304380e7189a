#include "gui/army/regiment_row.hpp"

#include <QColorDialog>
#include <QPainter>

#include "gui/document/choosers.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/length_limit.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/sizes.hpp"
#include "gui/kit/text_label.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

RegimentRow::RegimentRow(const Regiment& regiment, const Arm& arm, const QString& part)
    : regiment_(regiment),
      men_(make_spin("men", tr("Men"), arm.crew, arm.regiment, regiment.men)),
      number_(make_spin("number", tr("Number"), 0, 999, regiment.number)),
      state_(make_line("state", tr("State"))),
      name_(make_line("name", tr("Or a name of its own"))),
      colour_(make_button(tr("Colour"), "colour")) {
  setObjectName("regiment");
  men_->setSuffix(tr(" men"));
  men_->setEnabled(arm.crew < arm.regiment);
  number_->setPrefix(tr("No. "));
  state_->setText(qs(regiment.state));
  name_->setText(qs(regiment.name));
  for (QLineEdit* line : {state_, name_}) limit_length(line, 60);
  fix_width(men_, 7);
  fix_width(number_, 8);
  fix_width(state_, 10);
  state_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
  auto* label = new TextLabel({{part, Tone::muted}}, {.one_line = true});
  fix_width(label, 9);
  QPushButton* dismiss = make_button(tr("Remove"), "dismiss", this, &RegimentRow::dismissed, Look::quiet);
  fill_with(this, flow_of({label, men_, number_, state_, widening(name_), colour_, dismiss}));

  for (const QSpinBox* spin : {men_, number_})
    connect(spin, &QSpinBox::valueChanged, this, &RegimentRow::edited);
  for (const QLineEdit* line : {state_, name_})
    connect(line, &QLineEdit::textEdited, this, &RegimentRow::edited);
  connect(colour_, &QPushButton::clicked, this, [this] {
    auto* dialog = new QColorDialog(shown_colour_, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor& colour) {
      regiment_.colour = colour.name().toStdString();
      Q_EMIT edited();
    });
    dialog->open();
  });
}

void RegimentRow::show_defaults(const Regiment& dealt) {
  const bool numbered = number_->value() == 0 && dealt.number > 0;
  if (const QString none = numbered ? tr("(No. %1)").arg(dealt.number) : tr("No number");
      none != number_->specialValueText() && (number_->value() == 0 || !number_->hasFocus()))
    number_->setSpecialValueText(none);
  state_->setPlaceholderText(dealt.state.empty() ? tr("State") : qs(dealt.state));
  name_->setPlaceholderText(dealt.name.empty() ? tr("Or a name of its own") : qs(dealt.name));
  shown_colour_ = QColor(qs(dealt.colour));
  QPixmap swatch(em(1), em(1));
  swatch.fill(Theme::current().muted);
  QPainter(&swatch).fillRect(swatch.rect().adjusted(1, 1, -1, -1), shown_colour_);
  colour_->setIcon(swatch);
  colour_->setIconSize(swatch.size());
}

Regiment RegimentRow::regiment() const {
  return {regiment_.arm,
          men_->value(),
          number_->value(),
          state_->text().trimmed().toStdString(),
          name_->text().trimmed().toStdString(),
          regiment_.colour};
}

}  // namespace sandtable::gui
