#include "model/army.hpp"

#include <array>
#include <set>

#include "base/text.hpp"

namespace sandtable {

int ArmyList::points_of(const Army& army) const {
  int points = 0;
  for (const Regiment& regiment : army.regiments) points += arms.at(regiment.arm).points_for(regiment.men);
  return points;
}

std::string ArmyList::title_of(const Regiment& regiment) const {
  if (!regiment.name.empty()) return regiment.name;
  const Arm& arm = arms.at(regiment.arm);
  return joined({regiment.number > 0 ? ordinal(regiment.number) : "", regiment.state,
                 arm.brigaded && !regiment.state.empty() ? "" : arm.name},
                " ");
}

std::vector<int> ArmyList::brigades_of(const Army& army) const {
  std::vector<int> brigades;
  int counted_so_far = 0;
  for (const Regiment& regiment : army.regiments) {
    const bool brigaded = arms.at(regiment.arm).brigaded && !echelons.empty();
    brigades.push_back(brigaded ? (counted_so_far++ / echelons.front().holds) + 1 : 0);
  }
  return brigades;
}

std::vector<int> ArmyList::formations_in(const Army& army) const {
  const std::vector<int> brigades = brigades_of(army);
  std::vector<int> counts;
  for (const Echelon& echelon : echelons) {
    if (!counts.empty()) {
      counts.push_back(counts.back() / echelon.holds);
    } else {
      counts.push_back(brigades.empty() ? 0 : std::ranges::max(brigades));
    }
  }
  return counts;
}

int ArmyList::figures_in(const Army& army) const {
  int figures = army.staff;
  for (const Regiment& regiment : army.regiments) figures += regiment.men;
  for (const int generals : formations_in(army)) figures += generals;
  return figures;
}

std::string usual_colour(std::size_t count) {
  constexpr std::array colours{"#d62828", "#f4c430", "#2a9d4b", "#ffffff", "#f77f00", "#7b3fb3",
                               "#3ec1e8", "#f28cb8", "#7a4a21", "#1b1b1b", "#a8d63a", "#9a9a9a"};
  return colours.at(count % colours.size());
}

// What one arm is given never depends on the others, or a regiment's name would tell what is on the cards.
void ArmyList::give_default_names(Army& army, const SideId& side) const {
  const auto listed_for = usual.find(side);
  std::set<std::string> taken;
  for (const Regiment& regiment : army.regiments) taken.insert(slug(title_of(regiment)));
  std::map<ArmId, std::size_t> raised;
  for (Regiment& regiment : army.regiments) {
    if (const std::size_t count = raised[regiment.arm]++; regiment.colour.empty())
      regiment.colour = usual_colour(count);
    if (regiment.number > 0 || !regiment.name.empty()) continue;
    const auto adopt = [&](const Regiment& pattern) {
      Regiment named = regiment;
      named.number = pattern.number;
      named.name = pattern.name;
      if (named.state.empty()) named.state = pattern.state;
      const bool free = pattern.arm == regiment.arm && taken.insert(slug(title_of(named))).second;
      if (free) regiment = named;
      return free;
    };
    if (listed_for != usual.end() && std::ranges::any_of(listed_for->second, adopt)) continue;
    // Past the list, one side has the odd numbers and the other the even, so that a number names one unit.
    int number =
        (100 * static_cast<int>(arms.index_of(regiment.arm) + 1)) + (listed_for == usual.begin() ? 1 : 2);
    while (!adopt({.arm = regiment.arm, .number = number})) number += 2;
  }
}

Value encode_army(const Army& army) {
  const auto encode_regiment = [](const Regiment& regiment) {
    return Value::object({{"arm", regiment.arm}, {"men", regiment.men}})
        .set_some("number", regiment.number > 0 ? Value(regiment.number) : Value())
        .set_some("state", regiment.state)
        .set_some("name", regiment.name)
        .set_some("colour", regiment.colour);
  };
  return Value::object()
      .set_some("name", army.name)
      .set("light", army.light)
      .set("staff", army.staff)
      .set("regiments", list_of(army.regiments, encode_regiment));
}

}  // namespace sandtable
