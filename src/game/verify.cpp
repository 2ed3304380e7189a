#include "game/verify.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace sandtable {
namespace {

// Whether the later value has all that the earlier has. A format lets keys be added.
bool covers(const Value& later, const Value& earlier) {
  if (later.is_list() && earlier.is_list()) return std::ranges::equal(later.list(), earlier.list(), covers);
  if (!later.is_object() || !earlier.is_object()) return later == earlier;
  return std::ranges::all_of(earlier.fields(), [&later](const Value::Field& field) {
    return covers(later[field.key], field.value);
  });
}

// Every version stores these parts of a unit, so one that is missing has been taken out of the file.
bool lacks_a_part(const Change& stored, const Change& again) {
  const auto parts = [](const Unit& unit) { return std::tie(unit.side, unit.role, unit.at, unit.stats); };
  const auto* was = std::get_if<Unit>(&stored);
  const auto* now = std::get_if<Unit>(&again);
  return was != nullptr && now != nullptr && parts(*was) != parts(*now);
}

// Another version of the rules may keep more in its records, and may word a note itself.
bool does_the_same(const Step& again, const Step& stored) {
  const auto counts = [](const Change& change) { return !std::holds_alternative<Note>(change); };
  const auto is_in = [](const Change& change, const Step& step) {
    return std::ranges::any_of(step.changes, [&](const Change& other) {
      return covers(encode_change(other), encode_change(change)) && !lacks_a_part(change, other);
    });
  };
  const auto on_the_table = [&counts](const Change& change) {
    return counts(change) && !std::holds_alternative<Record>(change) &&
           !std::holds_alternative<LodgedSecret>(change);
  };
  return std::ranges::count_if(again.changes, on_the_table) ==
             std::ranges::count_if(stored.changes, on_the_table) &&
         std::ranges::all_of(stored.changes, [&](const Change& change) {
           return !counts(change) || contains(again.changes, change) || is_in(change, again);
         });
}

std::string difference(const Game& game, Step stored, const World& before) {
  try {
    Step again = game.rerun(stored, before);
    again.changes = in_full(again.changes, before);
    stored.changes = in_full(stored.changes, before);
    std::vector<std::string> parts;
    if (again.rolls != stored.rolls) parts.emplace_back("dice");
    // Each version has its own way to store a story.
    const bool same_rules = again.rules_version == stored.rules_version;
    if (again.outcome != stored.outcome || again.ruling != stored.ruling ||
        (same_rules && again.results != stored.results))
      parts.emplace_back("outcome");
    if (same_rules ? again.changes != stored.changes : !does_the_same(again, stored))
      parts.emplace_back("changes");
    if ((same_rules && again.story != stored.story) || again.turn != stored.turn) parts.emplace_back("story");
    return parts.empty() ? "" : fmt::format("differs in its {} from what the rules give.", listed(parts));
  } catch (const std::exception& refusal) {
    return fmt::format("is refused by the rules: {}", refusal.what());
  }
}

}  // namespace

std::vector<std::string> differences_in(const Game& game) {
  const History& history = game.history();
  std::vector<std::string> differences;
  World world = game.scenario().before_setting_out();
  for (int id = 0; id < number(history.next_id()); ++id) {
    const Step& step = history.numbered(id);
    if (id > 0 && number(step.parent) != id - 1) world = history.world_after(step.parent);
    if (std::string found = difference(game, step, world); !found.empty()) {
      if (const int now = game.book().rules->traits().version; now != step.rules_version) {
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
