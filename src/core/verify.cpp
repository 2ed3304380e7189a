#include "core/verify.hpp"

#include <fmt/core.h>

#include "core/text.hpp"

namespace sandtable {
namespace {

std::string difference(const Game& game, const Step& stored, const World& before) {
  try {
    const Step again = game.rerun(stored, before);
    std::vector<std::string> parts;
    if (again.rolls != stored.rolls) parts.emplace_back("dice");
    if (again.outcome != stored.outcome || again.ruling != stored.ruling || again.results != stored.results)
      parts.emplace_back("outcome");
    if (again.changes != stored.changes) parts.emplace_back("changes");
    if (again.story != stored.story || again.turn != stored.turn) parts.emplace_back("story");
    return parts.empty() ? "" : fmt::format("differs in its {} from what the rules give.", listed(parts));
  } catch (const std::exception& refusal) {
    return fmt::format("is refused by the rules: {}", refusal.what());
  }
}

}  // namespace

std::vector<std::string> differences_in(const Game& game) {
  const History& history = game.history();
  std::vector<std::string> differences;
  World world;
  for (int id = 0; id < number(history.next_id()); ++id) {
    const Step& step = history.numbered(id);
    if (id > 0 && number(step.parent) != id - 1) world = history.world_after(step.parent);
    if (std::string found = difference(game, step, world); !found.empty()) {
      if (const int now = game.book().rules->version(); now != step.rules_version) {
        found += fmt::format(" It was played under version {} of the rules, and this is version {}.",
                             step.rules_version, now);
      }
      differences.push_back(fmt::format("Step {} {}", id, found));
    }
    apply_changes(world, step.changes);
  }
  return differences;
}

std::string blame_for(const Game& game, const std::exception& error) {
  const std::vector<std::string> differences = differences_in(game);
  if (differences.empty())
    return fmt::format("Sandtable has met a fault of its own ({}). Every step so far is safe.", error.what());
  return "This game's file has been altered, and the rules cannot follow it. " + differences.front();
}

}  // namespace sandtable
