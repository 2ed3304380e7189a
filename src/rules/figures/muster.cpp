// Buying armies, and setting them up behind the curtain.

#include <fmt/core.h>

#include "engine/renaming.hpp"
#include "json/names.hpp"
#include "rules/figures/defaults.hpp"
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

// A role's own words reach nobody until the umpire lets them, so it may use only names that are on offer.
// Returns those that it had typed.
Value::List take_typed_names(Army& army, const ArmyList& list, const SideId& side) {
  std::vector<Regiment> offered = list.famous.at(side);
  offered.insert(offered.end(), list.usual.at(side).begin(), list.usual.at(side).end());
  Value::List typed;
  for (Regiment& regiment : army.regiments) {
    const std::string title = list.title_of(regiment);
    const bool own_name =
        !regiment.name.empty() && std::ranges::count(offered, regiment.name, &Regiment::name) == 0;
    const bool own_state =
        !regiment.state.empty() && std::ranges::count(offered, regiment.state, &Regiment::state) == 0;
    if (!own_name && !own_state) continue;
    typed.emplace_back(title);
    regiment = {.arm = regiment.arm, .men = regiment.men, .colour = regiment.colour};
  }
  if (std::ranges::count(list.ready, army.name, &Army::name) == 0) army.name.clear();
  return typed;
}

// Takes the side's regiments and cards off the table.
std::vector<Unit> take_off(World& world, const SideId& side) {
  std::vector<Unit> taken;
  for (const Unit& unit : world.units) {
    if (unit.side != side) continue;
    taken.push_back(unit);
    if (is_in_default_place(world, unit)) taken.back().at = {};
  }
  for (const Unit& unit : taken) world.units.erase(unit.id);
  return taken;
}

// If only names, colours or the light brigade have changed, the player's places and cards still hold.
void keep_set_up(World& world, const SideId& side, const std::vector<Unit>& earlier, const StatId& men) {
  Value parents = table::recalled(world, detachments_of(side));
  world.records.erase(RecordId(detachments_of(side)));
  const auto is_a_regiment = [&parents](const Unit& unit) {
    return !is_card(unit) && !parents.has(unit.id.str());
  };
  std::vector<const Unit*> before;
  std::map<UnitId, int> detached;
  for (const Unit& unit : earlier) {
    if (is_a_regiment(unit)) before.push_back(&unit);
    detached[parents[unit.id.str()].id<UnitId>()] += unit.stat(men);
  }
  std::vector<Unit*> now;
  for (Unit& unit : world.units) {
    if (unit.side == side) now.push_back(&unit);
  }
  const auto is_alike = [&](const Unit* one, const Unit* other) {
    return one->kind == other->kind && one->stat(men) + detached[one->id] == other->stat(men);
  };
  if (!std::ranges::equal(before, now, is_alike)) return;
  std::map<UnitId, UnitId> successors;
  for (std::size_t index = 0; index < now.size(); ++index) {
    Unit kept = *before[index];
    Unit& unit = *now[index];
    successors[kept.id] = unit.id;
    kept.id = unit.id;
    kept.name = unit.name;
    kept.figures.label = unit.figures.label;
    kept.figures.colour = unit.figures.colour;
    kept.set_condition(light_condition, unit.is(light_condition));
    unit = std::move(kept);
  }
  for (const Unit& unit : earlier) {
    if (is_a_regiment(unit) || world.units.find(unit.id) != nullptr) continue;
    world.units.append(unit);
    if (!is_card(unit)) parents.set(unit.id.str(), successors[parents[unit.id.str()].id<UnitId>()]);
  }
  if (!parents.fields().empty()) table::keep(world, detachments_of(side), parents);
}

Words troops_in(const Army& army, const ArmyList& list) {
  Value arms;
  for (const Arm& arm : list.arms) {
    int men = 0;
    for (const Regiment& regiment : army.regiments) men += regiment.arm == arm.id ? regiment.men : 0;
    if (men > 0) arms.push(Value::object({{"name", arm.name}, {"count", men / arm.crew}}));
  }
  return say("arms", {{"arms", arms}});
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

void FiguresRules::raise(Play& play, const SideId& side, const Army& army) const {
  const ArmyList& list = *tables_.armies;
  const std::vector<int> brigades = list.brigades_of(army);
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
    play.world.units.append(std::move(unit));
  }
}

void FiguresRules::muster(Play& play, const Command& command) const {
  World& world = play.world;
  const SideId side = side_in(world, command);
  if (!side) throw Refusal(Fault::bad_command, "side: Say whose army it is.");
  Army army = army_from(command.fields["army"], *tables_.armies);
  require_own(play, command, side);
  Play::require(world.turn.phase == curtain, "The curtain has lifted, so the armies are fixed.");
  Play::require(!army.regiments.empty(), "An army needs at least one man.");
  const int points = tables_.armies->points_of(army);
  const int size = world.option_number("points");
  play.require_unless_forced(
      points <= size, fmt::format("This army costs {} points, and the agreed size is {}.", points, size));

  const std::vector<Unit> earlier = take_off(world, side);
  // The story of a regiment that was scouted must not tell whether it is in the new army.
  for (const Unit& unit : earlier) {
    if (!unit.sightings.empty()) keep_former_name(play, "unit", unit.id.str(), unit.name);
  }
  const Value::List typed = command.from() ? take_typed_names(army, *tables_.armies, side) : Value::List();
  const Army asked = army;
  tables_.armies->give_default_names(army, side);
  raise(play, side, army);
  note_defaults(world, side, asked, command.fields["army"].is_text());
  keep_set_up(world, side, earlier, tables_.men);
  deploy(world, side);
  const bool first = mustered(world, side) == 0;
  Value bought;
  for (const Unit& unit : world.units) {
    if (unit.side == side && !is_card(unit)) bought.set(unit.id.str(), unit.stat(tables_.men));
  }
  table::keep(world, army_record(side),
              Value::object({{"points", points}, {"army", encode_army(army)}, {"men", bought}}));
  Value::List notes;
  if (points < size)
    notes.push_back(say(
        "unspent", {{"points", size - points}, {"size", size}, {size - points == 1 ? "one" : "many", true}}));
  if (army.light == 0 && std::ranges::max(tables_.armies->brigades_of(army)) > 0)
    notes.push_back(say("none-light"));
  const Value remark = notes.empty() ? Value() : say("muster-notes", {{"parts", notes}});
  play.results = Value::object({{"points", points}}).set_some("note", remark);
  const Value whose = Value::object({{"side", side}});
  Event event{{Audience(side),
               "muster",
               Value(whose)
                   .set("troops", troops_in(army, *tables_.armies))
                   .set("points", points)
                   .set("secret", true)
                   .set_some("remark", remark),
               {}}};
  if (first) event.push_back({Audience::everyone(), "mustered", whose, {}});
  play.tell(std::move(event));
  if (!typed.empty()) play.tell({}, "typed-names", Value(whose).set("typed", typed));
}

// With a role, that side is ready. With none, the umpire lifts it now.
void FiguresRules::lift_curtain(Play& play, const Command& command) const {
  World& world = play.world;
  table::Go go = current_go(world);
  const SideId own = side_in(world, command);
  for (const Side& side : scenario().sides) {
    if (own && own != side.id) continue;
    play.require_unless_forced(mustered(world, side.id) > 0, side.name + " has not mustered an army yet.");
    if (!contains(go.ready, side.id)) go.ready.push_back(side.id);
  }
  remember(world, go);
  if (go.ready.size() < scenario().sides.size())
    return play.tell(Audience::everyone(), "ready", Value::object({{"side", own}}));
  play.tell(Audience::everyone(), "curtain");
  for (const Side& side : scenario().sides) {
    std::vector<UnitId> face_up;
    for (const Unit& unit : world.units) {
      if (unit.side == side.id && !unit.figures.carrier) face_up.push_back(unit.id);
    }
    bring_out(play, side.id, face_up);
  }
  begin_move(world, first_mover(world));
}

}  // namespace sandtable::figures
