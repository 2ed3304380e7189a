// Buying armies, and setting them up behind the curtain.

#include <fmt/core.h>

#include "core/effects.hpp"
#include "core/names.hpp"
#include "rules/figures/figures.hpp"

namespace sandtable::figures {
namespace {

using table::current_go;

std::string army_record(const SideId& side) {
  return "army:" + side.str();
}

std::string label_for(const Regiment& regiment) {
  if (regiment.name.empty()) return ordinal(regiment.number);
  return regiment.name.substr(0, regiment.name.find_first_of(" '"));
}

std::string troops_in(const Army& army, const ArmyList& list) {
  std::vector<std::string> parts;
  for (const Arm& arm : list.arms) {
    int men = 0;
    for (const Regiment& regiment : army.regiments) men += regiment.arm == arm.id ? regiment.men : 0;
    if (men > 0) parts.push_back(fmt::format("{} {}", arm.name, men / arm.crew));
  }
  return joined(parts, ", ");
}

}  // namespace

int FiguresRules::mustered(const World& world, const SideId& side) {
  return table::recalled(world, army_record(side))["points"].number();
}

// The first side has the bottom edge.
Line FiguresRules::zone_of(const SideId& side) const {
  const double top = side == scenario().sides[0].id ? tabletop().depth - tables_.zone : 0;
  return {{0, top}, {tabletop().width, top}, {tabletop().width, top + tables_.zone}, {0, top + tables_.zone}};
}

Line FiguresRules::set_up_zone(const World& world, const Unit& unit) const {
  return world.turn.phase == curtain ? zone_of(unit.side) : Line();
}

// A unit's first place depends only on how many of its own arm came before it, so it betrays no others.
Spot FiguresRules::slot_for(const SideId& side, int rank, int count, bool from_the_flanks) const {
  const double pitch = from_the_flanks ? 8 : 6;
  const int in_a_rank = std::max(2, static_cast<int>((tabletop().width - 2) / pitch / 2) * 2);
  const int outwards = from_the_flanks ? (in_a_rank - 1 - (count % in_a_rank)) / 2 : count % in_a_rank / 2;
  const int overflow = count / in_a_rank;
  const double back = std::min(0.75 + (rank * 1.7) + (overflow * 1.7), tables_.zone - 0.5);
  const bool bottom = side == scenario().sides[0].id;
  return {{(tabletop().width / 2) + ((count % 2 == 0 ? -pitch : pitch) * (outwards + 0.5)),
           bottom ? tabletop().depth - tables_.zone + back : tables_.zone - back},
          bottom ? 0 : 180};
}

void FiguresRules::raise(Play& play, const SideId& side, const Army& army) const {
  const ArmyList& list = *tables_.armies;
  const std::vector<int> brigades = list.brigades_of(army);
  std::map<ArmId, int> raised;
  for (std::size_t index = 0; index < army.regiments.size(); ++index) {
    const Regiment& regiment = army.regiments[index];
    const std::string name = list.title_of(regiment);
    Unit unit{UnitId(side.str() + "-" + slug(name)), name, regiment.arm.str(), side};
    if (play.world.units.find(unit.id) != nullptr || slug(name).empty() || slug(name).starts_with("card-"))
      throw Refusal(Fault::bad_command,
                    fmt::format("army: Each unit needs a name of its own, and {} is not.", in_quotes(name)));
    unit.stats.put({tables_.men, regiment.men});
    unit.set_condition(light_condition, army.light > 0 && brigades[index] == army.light);
    unit.figures = {
        .label = label_for(regiment), .formation = std::string(in_line), .colour = regiment.colour};
    if (brigades[index] > 0)
      unit.figures.part_of = ordinal(brigades[index]) + " " + list.echelons.front().name;
    unit.secret = true;
    size_up(unit);
    if (const Drill& drill = tables_.drill_of(unit); !play.world.option_is("table", "real")) {
      // Skirmishers in front, then the line with guns in its gaps, and the horse on the flanks behind.
      const int count = raised[regiment.arm]++;
      int rank = list.arms.at(regiment.arm).brigaded ? 2 : 0;
      if (drill.mounted) rank = 4;
      Spot slot = slot_for(side, drill.artillery ? 0 : rank,
                           drill.artillery ? (count * 2) + 4 - (count % 2) : count, drill.mounted);
      unit.at =
          place_of(survey_for(play.world, side).room_for(unit, slot.at, slot.facing.value_or(0), {1, 0}));
    }
    play.world.units.append(std::move(unit));
  }
}

void FiguresRules::muster(Play& play, const Command& command) const {
  World& world = play.world;
  const SideId side = side_in(world, command);
  if (!side) throw Refusal(Fault::bad_command, "side: Say whose army it is.");
  Army army = army_from(command.fields["army"], *tables_.armies);
  require_own(play, command, side);
  Play::insist(world.turn.phase == curtain, "The curtain has lifted, so the armies are fixed.");
  Play::insist(!army.regiments.empty(), "An army needs at least one man.");
  const int points = tables_.armies->points_of(army);
  const int size = world.option_number("points");
  play.require(points <= size,
               fmt::format("This army costs {} points, and the agreed size is {}.", points, size));

  for (const UnitId& old : list_of(world.units, [](const Unit& unit) { return unit.id; }).ids<UnitId>()) {
    if (world.units.at(old).side == side) world.units.erase(old);
  }
  tables_.armies->christen(army, side);
  raise(play, side, army);
  const bool first = mustered(world, side) == 0;
  Value bought;
  for (const Unit& unit : world.units) {
    if (unit.side == side) bought.set(unit.id.str(), unit.stat(tables_.men));
  }
  table::keep(world, army_record(side),
              Value::object({{"points", points}, {"army", encode_army(army)}, {"men", bought}}));
  std::vector<std::string> notes;
  if (points < size)
    notes.push_back(fmt::format("{} of the {} agreed {} unspent.", counted(size - points, "point", "points"),
                                size, size - points == 1 ? "is" : "are"));
  if (army.light == 0 && std::ranges::max(tables_.armies->brigades_of(army)) > 0)
    notes.emplace_back("No brigade is named as light infantry.");
  play.results = Value::object({{"points", points}}).set_some("note", joined(notes, " "));
  const Value whose = Value::object({{"side", side}});
  Event event{{Audience(side),
               "muster",
               Value(whose)
                   .set("troops", troops_in(army, *tables_.armies))
                   .set("points", points)
                   .set("secret", true)
                   .set_some("remark", joined(notes, " ")),
               {}}};
  if (first) event.push_back({Audience::everyone(), "mustered", whose, {}});
  play.tell(std::move(event));
}

// With a role, that side is ready. With none, the umpire lifts it now.
void FiguresRules::lift_curtain(Play& play, const Command& command) const {
  World& world = play.world;
  table::Go go = current_go(world);
  const SideId own = side_in(world, command);
  for (const Side& side : scenario().sides) {
    if (own && own != side.id) continue;
    play.require(mustered(world, side.id) > 0, side.name + " has not mustered an army yet.");
    if (!contains(go.ready, side.id)) go.ready.push_back(side.id);
  }
  remember(world, go);
  if (go.ready.size() < scenario().sides.size())
    return play.tell(Audience::everyone(), "ready", Value::object({{"side", own}}));
  for (Unit& unit : world.units) unit.secret = static_cast<bool>(unit.figures.carrier);
  play.tell(Audience::everyone(), "curtain");
  begin_move(world, first_mover(world));
}

}  // namespace sandtable::figures
