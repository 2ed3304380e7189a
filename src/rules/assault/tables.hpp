#pragma once

#include <array>

#include "dice/chart.hpp"
#include "model/scenario.hpp"

namespace sandtable::assault {

// From the outside in.
enum class Ground : std::uint8_t { approach, abatis, ditch, scarp, parapet, interior };

// One redoubt, and the way up to it.
struct Lane {
  std::string name;
  UnitId attacker;
  UnitId garrison;
  std::array<PlaceId, 6> places;
  RecordId record = {};
  // For the melee table's die.
  StreamId stream = {};

  [[nodiscard]] const PlaceId& place(Ground ground) const {
    return places.at(static_cast<std::size_t>(ground));
  }
  // Nothing for a place that is not in this lane.
  [[nodiscard]] std::optional<Ground> ground_at(const PlaceId& place) const;
  [[nodiscard]] const UnitId& enemy_of(const UnitId& unit) const {
    return unit == attacker ? garrison : attacker;
  }
};

// One side's half of a cell: "2RM".
struct Loss {
  int strength = 0;
  bool recoils = false;
  int morale = 0;
};

struct Cell {
  std::string text;
  Loss attacker;
  Loss defender;
};

struct FireTable {
  int die = 6;
  // The least scores that cost the target morale, and strength as well.
  int shakes = 3;
  int kills = 5;
  int disordered = -1;
};

struct MeleeTable {
  int die = 6;
  int disordered = -2;
  int parapet_shift = 1;
  // The least ratio, rounded down, for each column.
  std::vector<int> ratios;
  std::vector<std::vector<Cell>> rows;
  std::shared_ptr<const Chart> chart;

  [[nodiscard]] int column_for(std::int64_t attack, std::int64_t defence) const;
};

struct Tables {
  StatId strength{"strength"};
  StatId morale{"morale"};
  std::vector<Lane> lanes;
  FireTable fire;
  MeleeTable melee;

  // Every unit is in one lane.
  [[nodiscard]] const Lane& lane_of(const UnitId& unit) const;
};

Tables read_assault_tables(const Reader& root, const Scenario& scenario);

}  // namespace sandtable::assault
