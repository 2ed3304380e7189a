#pragma once

#include "model/army.hpp"
#include "rules/table/table_rules.hpp"

namespace sandtable::figures {

constexpr std::string_view card_kind = "card";
constexpr std::string_view light_condition = "light";
constexpr std::string_view in_line = "line";
constexpr std::string_view in_column = "column";
constexpr std::string_view stragglers = "stragglers";

inline bool is_card(const Unit& unit) {
  return unit.kind == card_kind;
}

// How one arm moves and fights. Lengths are in inches.
struct Drill {
  int line = 0;
  int column = 0;
  int road = 0;
  int straggling = 0;
  // The frontage of ten men.
  int front = 5;
  bool mounted = false;
  bool artillery = false;
  // For small arms: what comes off each die. For guns: what the die needs.
  std::vector<table::Band> ranges;
  int each_die = 0;
};

struct Tables {
  std::shared_ptr<const ArmyList> armies;
  std::map<std::string, Drill> drills;
  std::map<SideId, TrackId> losses;
  StatId men{"men"};
  // Men who are hit, and who stay until all have fired.
  StatId hit{"hit"};
  int usual_points = 0;
  int usual_cards = 0;
  int zone = 0;
  int most_on_a_card = 0;
  int light = 0;
  int men_a_die = 0;
  int full_effect = 0;
  int melee_bonus = 0;

  [[nodiscard]] const Drill& drill_of(const Unit& unit) const { return drills.at(unit.kind); }
  [[nodiscard]] int longest_range(bool artillery) const;
};

Tables read_figures_tables(const Reader& root, const Scenario& scenario);
// The moves and the ranges, to read and to print.
std::vector<std::shared_ptr<const Chart>> charts_of(const Tables& tables);

}  // namespace sandtable::figures
