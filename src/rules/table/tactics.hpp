#pragma once

#include <functional>
#include <optional>

#include "rules/table/terrain.hpp"
#include "view/bot_view.hpp"

// What the steady bots of the measured table share.
namespace sandtable::table {

// A unit as the bot's view has it, with its place read once.
struct Seen {
  const UnitView* unit = nullptr;
  Point at;
  int facing = 0;

  [[nodiscard]] double inches_to(Point point) const { return (point - at).length(); }
};

using Troops = std::vector<Seen>;

// Those on the table that pass the test.
Troops troops_in(const PiecesView& pieces, const std::function<bool(const UnitView&)>& test);
// Null when there are none.
const Seen* nearest_to(Point point, const Troops& troops);
// Very far when there are none.
double inches_to_nearest(Point point, const Troops& troops);
// Those in front must move first, to make room.
void sort_from_the_front(Troops& troops, const Troops& enemies);

double woods_between(const Terrain& terrain, Point from, Point to);
// Where to aim for, to get this far towards the goal by a road that the unit is on. Nothing if it is on no
// road that leads that way.
std::optional<Point> up_the_road(const PiecesView& pieces, Point from, Point goal, double inches);

// Where to join a road that leads nearer to the goal. Nothing if none does, or if it is on that road already.
std::optional<Point> onto_the_road(const PiecesView& pieces, Point from, Point goal);

// Facing the goal, so many inches short of it, but no more than `reach` from where the unit is now.
Spot short_of(const Seen& own, Point goal, double short_by, double reach);

// Where a side's units will stand once the orders so far are carried out. It keeps them abreast, so that none
// masks another's fire.
class BattleLine {
 public:
  explicit BattleLine(const Tabletop& table) : table_(&table) {}

  void keep(const Seen& own, const Spot& spot);
  // The nearest place to either hand that is free. If the line is full, the unit waits behind it.
  Spot take_a_place(const Seen& own, const Spot& wanted);

 private:
  struct Taken {
    Point at;
    double front = 0;
  };

  [[nodiscard]] bool has_room(const Seen& own, Point at, int facing) const;

  const Tabletop* table_;
  std::vector<Taken> taken_;
};

// As far towards the place as it may go. Nothing if it is there, and faces that way, already.
std::optional<Command> march_to(const Offer& move, const Seen& own, const Spot& to);
// Finding who can fire is most of the work of firing, so the order is given without asking.
Intent all_fire(const BotView& bot_view);
// At the first of these that it can reach.
std::optional<Command> charge_one_of(const BotView& bot_view, const Seen& own, const Troops& targets);

}  // namespace sandtable::table
