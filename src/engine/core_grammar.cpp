#include "engine/core_grammar.hpp"

#include "base/text.hpp"
#include "engine/disclosure.hpp"
#include "engine/effects.hpp"
#include "engine/readiness.hpp"
#include "engine/umpire.hpp"

namespace sandtable {
namespace {

void end_the_game(Play& play, const Command& /*command*/) {
  play.require_in_progress();
  play.rules().end(play);
}

void send_signed_note(Play& play, const Command& command) {
  play.require_in_progress_unless_forced();
  const Audience audience = command.audience().with(Audience(command.by()));
  play.send_note({.audience = command.audience(), .from = command.by(), .text = command.text("text")});
  play.tell(audience, "signed-note",
            Value::object({{"by", command.by()},
                           {"viewers", command.fields["audience"]},
                           {"message", command.text("text")}}));
}

std::vector<Verb> inbox_verbs() {
  using enum FieldType;
  using enum Need;
  const FormField by{"by", role, required};
  const std::vector<FormField> plan{
      by,
      {"claim", text},
      {"reasons", texts},
      {"against", texts},
      {"template", word},
      {"choice", text},
      {"text", text},
      {"secret", flag},
      {"unit", unit},
      {"to", place},
      {"moves", slips, optional, {}, {{"unit", unit, required}, {"to", place, required}}},
      {"order", word},
      {"another", flag},
      {"slot", number},
      {"outcome", flag}};
  return {
      {"submit", "Send a plan", plan, is_no_step,
       RoleAccess::to_the_inbox(list_of(plan, std::mem_fn(&FormField::name)).texts())},
      {"vote", "Vote", {by, {"chance", number, required}}, is_no_step, RoleAccess::to_the_inbox({"chance"})},
      {"message",
       "Send a note",
       {by, {"audience", audience, required}, {"text", text, required}},
       send_signed_note,
       RoleAccess::to_the_inbox({"audience", "text"})},
      {"return", "Send back", {{"item", number, required}, {"text", text}}, is_no_step},
      {"let-through",
       "Let through unread",
       {{"kind", choice, required, {"reason", "direct", "message"}}, {"on", flag}},
       is_no_step}};
}

}  // namespace

// Only `odds` can ask to run one.
void is_no_step(Play& /*play*/, const Command& command) {
  throw Refusal(Fault::bad_command, in_quotes(command.verb()) + " is not a step, so it has no odds.");
}

Verb verb_for(const Form& effect) {
  const auto apply = [](Play& play, const Command& command) {
    play.apply({{{Value(command.fields).set("kind", command.verb())}}}, {});
  };
  return {effect, apply};
}

const Grammar& core_grammar() {
  static const Grammar grammar = [] {
    using enum FieldType;
    using enum Need;
    Grammar all{{{"next", "Next", {{"by", role}}, end_go_or_get_ready, RoleAccess()},
                 {"end", "End the game", {}, end_the_game}},
                core_effects()};
    all.add({umpires_verbs()});
    all.add({inbox_verbs()});
    all.add(disclosure_grammar());
    all.add({{{"undo", "Undo", {}, is_no_step},
              {"redo", "Redo", {{"step", step}}, is_no_step},
              {"what-if", "What if", {{"step", step, required}}, is_no_step},
              {"reveal-seed", "Reveal the seed", {}, is_no_step},
              {"view",
               "View",
               {{"as", viewer, required}, {"drawing", flag}},
               is_no_step,
               RoleAccess{{"as", "drawing"}}},
              {"odds", "Odds", {}, is_no_step},
              {"save-as", "Save in another place", {{"path", text, required}}, is_no_step}}});
    return all;
  }();
  return grammar;
}

}  // namespace sandtable
