#include "engine/core_grammar.hpp"

#include "base/text.hpp"
#include "engine/effects.hpp"
#include "engine/readiness.hpp"
#include "engine/umpire.hpp"

namespace sandtable {
namespace {

void end_the_game(Play& play, const Command& /*command*/) {
  play.require_in_progress();
  play.rules().end(play);
}

// The game or its host answers these without the rules, so only `odds` can ask to run one.
[[noreturn]] void is_no_step(Play& /*play*/, const Command& command) {
  throw Refusal(Fault::bad_command, in_quotes(command.verb()) + " is not a step, so it has no odds.");
}

}  // namespace

const Grammar& core_grammar() {
  static const Grammar grammar = [] {
    using enum FieldType;
    using enum Need;
    Grammar all{{{"next", "Next", {{"by", role}}, end_go_or_get_ready, RoleAccess()},
                 {"end", "End the game", {}, end_the_game}},
                core_effects()};
    all.add({umpires_verbs()});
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
