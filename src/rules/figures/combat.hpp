#pragma once

#include <array>
#include <functional>

#include "rules/figures/tables.hpp"

// The dice of a volley and of a melee, apart from where the facts came from. Play and odds both run these.
namespace sandtable::figures {

// Rolls a six-sided die for one of two parties. `whose` is for asking the umpire.
using Roller = std::function<int(std::size_t party, std::string_view whose)>;

struct Volley {
  // Who fires, and at what range.
  Words opening;
  int dice = 1;
  // Added to each die. For a gun, to the die that must hit.
  std::vector<Term> terms = {};
  // Zero for small arms.
  int needs = 0;
  bool halved = false;

  [[nodiscard]] Value rule() const;
};

// The men hit.
int fire_volley(const Volley& volley, const Roller& roll);
// "miss", "1-man", "3-men".
std::string outcome_of_hits(int hits);

struct Melee {
  struct Body {
    UnitId unit;
    int men = 0;
    std::vector<Term> terms;
    int add = 0;
  };
  struct Party {
    SideId side;
    std::vector<Body> bodies;
    int men = 0;
  };
  // The attackers, and then the defenders.
  std::array<Party, 2> parties;

  [[nodiscard]] int pairs() const { return std::min(parties[0].men, parties[1].men); }
  // "10 men against 7, so 7 pairs", and any bonuses.
  [[nodiscard]] Words working() const;
  // The body that gives the man for this pair. Each gives one in turn, so that losses are shared.
  [[nodiscard]] std::vector<std::size_t> ranks(std::size_t party) const;
};

// Each party's ranks are from Melee::ranks. Calls `falls` for each man who does.
std::array<int, 2> fight_melee(const Melee& melee, const std::array<std::vector<std::size_t>, 2>& ranks,
                               const Roller& roll,
                               const std::function<void(std::size_t party, std::size_t body)>& falls);
// Empty when the survivors are equal.
SideId winner_of(const Melee& melee, const std::array<int, 2>& lost);

Odds odds_of_volley(const Volley& volley);
Odds odds_of_melee(const Melee& melee);

}  // namespace sandtable::figures
