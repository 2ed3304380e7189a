#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/ids.hpp"
#include "base/roster.hpp"
#include "json/value.hpp"

// Armies that players buy with points.
namespace sandtable {

class Reader;
struct Scenario;

using ArmId = Id<struct ArmTag>;

struct Arm {
  ArmId id;
  std::string name;
  // The points buy this many men at a time: one, or a gun's whole crew.
  int points = 1;
  int crew = 1;
  // The men in a full regiment.
  int regiment = 10;
  // Its regiments form brigades, divisions and corps.
  bool brigaded = false;

  [[nodiscard]] int points_for(int men) const { return ((men * points) + crew - 1) / crew; }
};

struct Regiment {
  ArmId arm;
  int men = 0;
  int number = 0;
  std::string state = {};
  // In place of its number and state.
  std::string name = {};
  std::string colour = {};
  bool operator==(const Regiment&) const = default;
};

struct Army {
  std::string name;
  std::vector<Regiment> regiments;
  // Which brigade is light infantry, from 1. Zero for none.
  int light = 0;
  // Figures that cost nothing and do not fight, beside the generals of its brigades, divisions and corps.
  int staff = 0;
  bool operator==(const Army&) const = default;
};

// A brigade, a division or a corps.
struct Echelon {
  std::string name;
  // How many of the echelon below.
  int holds = 1;
  std::string leader;
};

struct ArmyList {
  Roster<Arm> arms;
  std::vector<Echelon> echelons;
  std::vector<Army> ready;
  // For each side: the units to offer by name, and the regiments to raise when none is named.
  std::map<SideId, std::vector<Regiment>> famous;
  std::map<SideId, std::vector<Regiment>> usual;

  [[nodiscard]] int points_of(const Army& army) const;
  // "5th Texas", "9th Virginia Cavalry".
  [[nodiscard]] std::string title_of(const Regiment& regiment) const;
  // From 1, for each regiment. Zero for one that is in no brigade.
  [[nodiscard]] std::vector<int> brigades_of(const Army& army) const;
  // How many there are of each echelon. A brigade may be short, and anything larger must be whole.
  [[nodiscard]] std::vector<int> formations_in(const Army& army) const;
  // With its generals and staff.
  [[nodiscard]] int figures_in(const Army& army) const;
  // Gives a number, a state and a colour to each regiment that lacks them.
  void give_default_names(Army& army, const SideId& side) const;
};

// For the regiment that has this many of its arm before it.
std::string usual_colour(std::size_t count);

ArmyList read_army_list(const Reader& reader, const Scenario& scenario);
// A ready army's name, or a count of each arm, or regiments, or both.
Army read_army(const Reader& reader, const ArmyList& list);
// The same, for a command or a file. Throws Refusal.
Army army_from(const Value& value, const ArmyList& list);
Value encode_army(const Army& army);

}  // namespace sandtable
