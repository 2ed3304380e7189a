#include "gui/console/ruling_page.hpp"

#include <QLineEdit>

#include "gui/console/choosers.hpp"
#include "gui/console/effect_editor.hpp"
#include "gui/console/effect_words.hpp"
#include "gui/widgets/chip_row.hpp"
#include "gui/widgets/layouts.hpp"
#include "gui/widgets/text_label.hpp"
#include "paint/strings.hpp"

namespace sandtable::gui {

RulingPage::RulingPage(Desk& desk)
    : Page(desk, "ruling"),
      kinds_(new ChipRow("kinds")),
      effects_(new EffectEditor(desk)),
      note_(make_line("note", tr("Why, if you want it on record"))),
      audience_(new AudiencePicker(desk, tr("Only you"))) {
  connect(kinds_, &ChipRow::chosen, this,
          [this](int index) { effects_->add(*forms_.at(static_cast<std::size_t>(index))); });
  QPushButton* rule = make_button(tr("Make the ruling"), "make-ruling", Look::primary);
  connect(rule, &QPushButton::clicked, this, &RulingPage::confirm);
  connect(audience_, &AudiencePicker::picked, this, [this] {
    if (note_is_public() || this->desk().privacy().allows_secrets()) return;
    const Value wanted = audience_->audience();
    audience_->set_audience(Value::List{"public"});
    this->desk().privacy().with_secrets([this, wanted] { audience_->set_audience(wanted); });
  });
  frame(tr("Umpire's ruling"),
        column_of(
            {new TextLabel(
                 {{tr("A ruling needs no die and takes nobody's go. It goes in the log, and can be undone."),
                   Tone::muted}}),
             kinds_, section(tr("What changes"), effects_),
             section(tr("Note"),
                     column_of({note_, flow_of({new TextLabel({{tr("Who may read it:"), Tone::muted}}),
                                                audience_})})),
             rule},
            12));
}

bool RulingPage::note_is_public() const {
  return Audience(audience_->audience().ids<ViewerId>()).is_public();
}

void RulingPage::refresh() {
  // A track, a counter or a map may have been added.
  forms_.clear();
  QStringList labels;
  for (const Form& form : desk().game().book().grammar.effects) {
    if (likeliest_effect(form, view()).is_null()) continue;
    forms_.push_back(&form);
    labels << qs(form.label);
  }
  kinds_->set_labels(labels);
  // What is typed on a screen that the room can see is no secret, and should not be filed as one.
  if (note_->text().isEmpty() && !desk().privacy().allows_secrets())
    audience_->set_audience(Value::List{"public"});
}

bool RulingPage::holds_secret() const {
  return effects_->holds_secret() || (!note_->text().isEmpty() && !note_is_public());
}

void RulingPage::start_with(const Effect& effect) {
  effects_->set_effects({effect}, 0);
}

void RulingPage::confirm() {
  if (desk().busy()) return;
  const std::string note = note_->text().trimmed().toStdString();
  if (note.empty() && effects_->effects().empty()) {
    Q_EMIT complaint(tr("Choose something to change, or write a note."));
    return;
  }
  Value command =
      Value::object({{"do", "rule"}}).set_some("effects", effects_->value()).set_some("note", note);
  if (!note.empty()) command.set_some("audience", audience_->audience());
  desk().submit({command, [this] {
                   effects_->set_effects({});
                   wipe(*note_);
                   audience_->set_audience({});
                   Q_EMIT finished();
                 }});
}

}  // namespace sandtable::gui
