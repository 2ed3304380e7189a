#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <string_view>

// Yorktown as steady bots play it, and nothing else. It shares no code with the rules, so it can check them,
// and it is as fast as that battle can be played.
namespace sandtable::bare {

struct Loss {
  int strength = 0;
  int morale = 0;
  bool recoils = false;
};

// One side's part of a cell, such as "A1RM".
constexpr Loss loss_in(std::string_view cell, char side) {
  const std::size_t start = cell.find(side);
  if (start == std::string_view::npos) return {};
  const std::string_view part = cell.substr(start, cell.find(' ', start) - start);
  return {part[1] - '0', part.ends_with('M') ? 1 : 0, part.find('R') != std::string_view::npos};
}

constexpr auto melee_table = [] {
  constexpr std::array<std::array<std::string_view, 4>, 6> cells{{{"A1RM", "A1R", "A1R", "A1 D1"},
                                                                  {"A1RM", "A1R", "A1 D1", "A1 D1"},
                                                                  {"A1R", "A1 D1", "A1 D1", "A1 D1R"},
                                                                  {"A1 D1", "A1 D1", "A1 D1R", "D1R"},
                                                                  {"A1 D1", "A1 D1R", "A1 D1R", "D2RM"},
                                                                  {"A1 D1R", "A1 D1R", "A1 D2RM", "D2RM"}}};
  std::array<std::array<std::array<Loss, 2>, 4>, 6> table{};
  for (std::size_t row = 0; row < 6; ++row) {
    for (std::size_t column = 0; column < 4; ++column)
      table[row][column] = {loss_in(cells[row][column], 'A'), loss_in(cells[row][column], 'D')};
  }
  return table;
}();

struct Lane {
  int garrison = 0;
  int garrison_morale = 7;
  int attackers = 40;
  int attackers_morale = 8;
  // Turns until the attackers are in the ditch.
  int to_go = 3;
  bool over_the_parapet = false;
  bool contact = false;

  [[nodiscard]] bool repulsed() const { return attackers <= 0 || attackers_morale <= 0; }
  [[nodiscard]] bool taken() const { return !repulsed() && (garrison <= 0 || garrison_morale <= 0); }
  [[nodiscard]] bool decided() const { return repulsed() || taken(); }

  template <class Die>
  void play_turn(Die& die) {
    if (!contact && !over_the_parapet) {
      const int shot = die();
      attackers_morale -= shot >= 3 ? 1 : 0;
      attackers -= shot >= 5 ? 1 : 0;
    }
    if (repulsed() || to_go-- > 0) return;
    to_go = 0;
    const int attack = attackers + attackers_morale + die();
    const int defence = garrison + garrison_morale + die();
    const int column = std::max(0, std::min(3, attack / defence) - (over_the_parapet ? 0 : 1));
    const auto& [ours, theirs] =
        melee_table[static_cast<std::size_t>(die() - 1)][static_cast<std::size_t>(column)];
    attackers -= ours.strength;
    attackers_morale -= ours.morale;
    garrison -= theirs.strength;
    garrison_morale -= theirs.morale;
    contact = !ours.recoils && !theirs.recoils;
    over_the_parapet = over_the_parapet || theirs.recoils;
  }

  auto operator<=>(const Lane&) const = default;
};

constexpr std::array<Lane, 2> historical{{{.garrison = 7}, {.garrison = 12}}};

// Whether Hamilton is among the winners, and whether Viomenil is. It plays on until both lanes are decided.
template <class Die>
std::array<bool, 2> play(Die& die) {
  constexpr int never = 1000;
  std::array<int, 2> fell_on{};
  for (std::size_t index = 0; index < 2; ++index) {
    Lane lane = historical[index];
    int turn = 0;
    for (; !lane.decided(); ++turn) lane.play_turn(die);
    fell_on[index] = lane.taken() ? turn : never;
  }
  const int first = std::min({fell_on[0], fell_on[1], never - 1});
  return {fell_on[0] == first, fell_on[1] == first};
}

}  // namespace sandtable::bare
