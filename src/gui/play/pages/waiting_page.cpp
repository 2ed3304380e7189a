#include "gui/play/pages/waiting_page.hpp"

#include <QPushButton>

#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/play/argument/effect_words.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

WaitingPage::WaitingPage(GameDocument& document) : Page(document, "still-to-come"), cards_(column_of({}, 8)) {
  QPushButton* more = make_button(tr("A new inject…"), "new-inject", this, &WaitingPage::new_inject_asked);
  frame(tr("Still to come"), column_of({cards_, flow_of({more})}, 12));
}

void WaitingPage::add_card(const Runs& words, const std::vector<Answer>& answers) {
  auto* card = new Banner("waiting-card");
  cards_->layout()->addWidget(card);
  card->say(Banner::Mood::secret, words, answers);
}

void WaitingPage::refresh() {
  empty_out(*cards_);
  const auto sending = [this](const Value& command, bool leaves) {
    return [this, command, leaves] {
      document().submit({command, [this, leaves] {
                           if (leaves) Q_EMIT finished();
                         }});
      // The card that was answered has put itself away, and a refusal must not lose it.
      refresh();
    };
  };
  const Situation& situation = view().situation;
  for (const Trigger& trigger : situation.triggers) {
    const RoleView& role = view().roles.at(trigger.by);
    add_card({side_run(qs(role.name) + ": ", view().sides.find(role.side)),
              {sentence(qs(trigger.claim))},
              {"\n" + tr("Its trigger: %1").arg(qs(trigger.when)), Tone::muted}},
             {{tr("It has come"), [this, trigger] { Q_EMIT triggered(trigger); }},
              {tr("Drop it"), sending(Value::object({{"do", "trigger"},
                                                     {"step", trigger.step.value_or(StepId::start)},
                                                     {"drop", true}}),
                                      false)}});
  }
  for (const Inject& inject : situation.injects) {
    QStringList notes;
    if (inject.turn > 0) notes << tr("Comes by itself in turn %1").arg(inject.turn);
    if (!inject.audience.is_public())
      notes << tr("Only for %1").arg(qs(view().viewer_names(inject.audience.viewers())));
    for (const Value& fields : inject.effects.list())
      notes << describe_effect({{fields}}, *find_form(document().grammar().effects, fields["kind"].text()),
                               view());
    Value command = Value::object({{"do", "inject"}, {"inject", inject.id}});
    const Answer play{tr("Play it now"), sending(command, true)};
    add_card({{qs(inject.name) + "\n", Tone::ink, true},
              {qs(inject.text)},
              {notes.isEmpty() ? "" : "\n" + notes.join(". "), Tone::muted}},
             {play, {tr("Drop it"), sending(command.set("drop", true), false)}});
  }
  if (situation.triggers.empty() && situation.injects.empty())
    add_card({{tr("Nothing is waiting. An inject is news that you bring in. A triggered secret is a secret "
                  "argument that says what triggers it."),
               Tone::muted}},
             {});
}

}  // namespace sandtable::gui
