#include "model/unit.hpp"
#include "base/text.hpp"

namespace sandtable {

const std::vector<std::string>& until_words() {
  static const std::vector<std::string> words{"turn", "moved", "battle", "removed", "next-turn"};
  return words;
}

const std::vector<std::string>& status_words() {
  static const std::vector<std::string> words{"waiting", "in-play", "out"};
  return words;
}

std::string_view lasting(Until until) {
  switch (until) {
    case Until::turn: return "for this turn";
    case Until::next_turn: return "for this turn and the next";
    case Until::moved: return "until it moves";
    case Until::battle: return "until its next battle is over";
    case Until::removed: return "until the umpire ends it";
  }
  return {};
}

int Unit::stat(const StatId& stat_id) const {
  const Stat* found = stats.find(stat_id);
  return found != nullptr ? found->value : 0;
}

void Unit::set_condition(std::string_view condition, bool on) {
  if (on == is(condition)) return;
  on ? void(conditions.emplace_back(condition)) : void(std::erase(conditions, condition));
}

std::string modifier_in_words(int add, const std::string& label, std::string_view applies) {
  const char* limit = applies == "fire" ? ", to fire" : ", in melee";
  return with_sign(add) + " " + label + (applies.empty() ? "" : limit);
}

void Unit::end_modifiers(Until until) {
  modifiers.erase_if([until](const Modifier& modifier) { return modifier.until == until; });
}

void Unit::use_up_modifiers(std::string_view applies) {
  modifiers.erase_if([applies](const Modifier& each) {
    return each.until == Until::battle && (each.applies.empty() || each.applies == applies);
  });
}

const Sighting* Unit::last_sighting(const Viewer& viewer, bool counted) const {
  const Sighting* latest = nullptr;
  for (const Sighting& sighting : sightings) {
    if (sighting.audience.includes(viewer) && (!counted || !sighting.stats.empty())) latest = &sighting;
  }
  return latest;
}

void Unit::sight(Sighting sighting) {
  // A glimpse of where a unit stands does not wipe out an earlier count of its men.
  std::erase_if(sightings, [&sighting](const Sighting& older) {
    return older.audience == sighting.audience && (older.stats.empty() || !sighting.stats.empty());
  });
  sightings.push_back(std::move(sighting));
}

}  // namespace sandtable
