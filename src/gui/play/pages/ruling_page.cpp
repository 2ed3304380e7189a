#include "gui/play/pages/ruling_page.hpp"

#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/play/argument/effect_words.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

RulingPage::RulingPage(GameDocument& document)
    : Page(document, "ruling"),
      kinds_(new ChipRow("kinds")),
      effects_(new EffectEditor(document)),
      note_(make_line("note", tr("Why, if you want it on record"))),
      audience_(new AudiencePicker(document, tr("Choose who is told"))),
      who_hears_(with_name("who-hears", new TextLabel)) {
  QPushButton* rule = make_button(tr("Make the ruling"), "make-ruling", Look::primary);
  connect(rule, &QPushButton::clicked, this, &RulingPage::confirm);
  connect(audience_, &AudiencePicker::picked, this, [this] {
    const Value wanted = audience_->audience();
    if (note_is_public()) return set_audience(wanted);
    set_audience(Value::List{"public"});
    this->document().privacy().with_secrets([this, wanted] { set_audience(wanted); });
  });
  frame(tr("Umpire's ruling"),
        column_of(
            {new TextLabel(
                 {{tr("A ruling needs no die and takes nobody's go. It goes in the log, and can be undone."),
                   Tone::muted}}),
             kinds_, section(tr("What changes"), effects_), section(tr("Note"), note_),
             column_of({who_hears_, flow_of({audience_})}, 4), rule},
            12));
  set_audience({});
}

void RulingPage::set_audience(const Value& viewers) {
  audience_->set_audience(viewers);
  QString who = tr("Everyone is told what changes. Only you can read the note.");
  if (note_is_public()) who = tr("Everyone is told what changes, and can read the note.");
  if (is_for_some())
    who = tr(
        "Only these are told what changes, and can read the note. An open track or counter still shows it.");
  who_hears_->set_runs({{who, is_for_some() ? Tone::secret : Tone::muted}});
}

bool RulingPage::is_for_some() const {
  return !audience_->audience().list().empty() && !note_is_public();
}

bool RulingPage::note_is_public() const {
  return Audience(audience_->audience().ids<ViewerId>()).is_public();
}

void RulingPage::refresh() {
  // A track, a counter or a map may have been added.
  std::vector<Answer> kinds;
  for (const Form& form : document().grammar().effects) {
    if (!likeliest_effect(form, view()).is_null())
      kinds.push_back({qs(form.label), [this, &form] { effects_->add(form); }});
  }
  kinds_->set_answers(std::move(kinds));
  // What is typed on a screen that the room can see is no secret, and should not be filed as one.
  if (note_->text().isEmpty() && !holds_secret() && !document().privacy().allows_secrets())
    set_audience(Value::List{"public"});
}

bool RulingPage::holds_secret() const {
  return effects_->holds_secret() || (!note_->text().isEmpty() && !note_is_public()) ||
         (!effects_->effects().empty() && is_for_some());
}

void RulingPage::start_with(const Effect& effect) {
  effects_->set_effects({effect}, 0);
}

void RulingPage::restore(const Value& unsent) {
  Page::restore(unsent);
  set_audience(audience_->audience());
}

void RulingPage::confirm() {
  if (document().busy()) return;
  const std::string note = note_->text().trimmed().toStdString();
  if (note.empty() && effects_->effects().empty())
    return document().complain(tr("Choose something to change, or write a note."));
  Value command =
      Value::object({{"do", "rule"}}).set_some("effects", effects_->value()).set_some("note", note);
  if (!note.empty() || is_for_some()) command.set_some("audience", audience_->audience());
  document().submit({command, [this] {
                       effects_->set_effects({});
                       wipe(*note_);
                       set_audience({});
                       Q_EMIT finished();
                     }});
}

}  // namespace sandtable::gui
