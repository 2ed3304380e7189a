// The face-down cards that hide troops.
#include <fmt/core.h>

#include "base/text.hpp"
#include "rules/figures/defaults.hpp"
#include "rules/figures/figures.hpp"

namespace sandtable::figures {
namespace {

Value count_of(const std::vector<const Unit*>& troops, const StatId& men) {
  const auto words = [&men](const Unit* unit) {
    return say("regiment", {{"unit", unit->id}, {"men", unit->stat(men)}});
  };
  return troops.empty() ? say("nobody") : list_of(troops, words);
}

}  // namespace

std::vector<const Unit*> FiguresRules::troops_on(const World& world, const Unit& card) {
  std::vector<const Unit*> troops;
  for (const Unit& unit : world.units) {
    if (unit.figures.carrier == card.id && unit.status == Status::waiting) troops.push_back(&unit);
  }
  return troops;
}

void FiguresRules::lay_card(Play& play, const Command& command) const {
  World& world = play.world;
  const SideId side = side_in(world, command);
  if (!side) throw Refusal(Fault::bad_command, "side: Say whose card it is.");
  require_own(play, command, side);
  Play::require(world.turn.phase == curtain, "Troops go on cards only before the curtain lifts.");
  const auto id_of = [&side](int number) { return UnitId(fmt::format("{}-card-{}", side.str(), number)); };
  // Troops may join a card that is already down.
  UnitId card_id;
  std::vector<UnitId> troops;
  int men = 0;
  std::vector<UnitId> named = command.units();
  for (const UnitId& id : named) {
    const Unit& unit = world.units.at(id);
    Play::require(unit.side == side, unit.name + " is on the other side.");
    require_in_play(unit);
  }
  if (command.has("men") && !named.empty())
    named.front() = detach(play, named.front(), command.number("men"));
  for (const UnitId& id : named) {
    const Unit& unit = world.units.at(id);
    Play::require(!is_card(unit) || !card_id, "Two cards cannot be made into one. Take one up first.");
    is_card(unit) ? void(card_id = id) : troops.push_back(id);
    for (const Unit* each : is_card(unit) ? troops_on(world, unit) : std::vector{&unit})
      men += each->stat(tables_.men);
  }
  play.require_unless_forced(
      men >= 1 && men <= tables_.most_on_a_card,
      fmt::format("A card has from 1 to {} men on it, and this would have {}.", tables_.most_on_a_card, men));
  if (!card_id) {
    const int agreed = world.option_number("cards");
    play.require_unless_forced(
        std::ranges::count_if(
            world.units, [&side](const Unit& unit) { return is_card(unit) && unit.side == side; }) < agreed,
        fmt::format("Each side may have {}, as agreed.", counted(agreed, "card", "cards")));
    int number = 1;
    while (world.units.find(id_of(number)) != nullptr) ++number;
    Unit card{card_id = id_of(number), fmt::format("{} card {}", scenario().sides.at(side).adjective, number),
              std::string(card_kind), side};
    card.figures.label = fmt::format("Card {}", number);
    card.secret = true;
    size_up(card);
    if (!world.option_is("table", "real")) {
      const Spot slot = slot_for(side, 1, number - 1, false);
      const Spot to = spot_of(command.place("at")).value_or(slot);
      Play::require(tabletop().holds(to.at), "That is off the table.");
      play.require_unless_forced((nearest_in(zone_of(side), to.at) - to.at).length() < 0.01,
                                 "A card must be set up in its side's own zone.");
      card.at = place_of({to.at, to.facing ? to.facing : slot.facing});
    }
    world.units.append(std::move(card));
  }
  for (const UnitId& id : troops) {
    Unit& unit = world.units.at(id);
    unit.status = Status::waiting;
    unit.at = {};
    unit.figures.carrier = card_id;
  }
  deploy(world, side);
  const Unit& card = world.units.at(card_id);
  play.results = Value::object({{"card", card_id}, {"men", men}});
  play.tell(
      Audience(side), "card",
      Value::object(
          {{"side", side}, {"name", card.name}, {"troops", count_of(troops_on(world, card), tables_.men)}}));
}

// They spread to either hand of the card, and gain no ground by it.
Spot FiguresRules::place_off_card(const World& world, const Unit& card, const Unit& unit,
                                  bool to_the_left) const {
  const Survey known = survey_for(world, card.side);
  const Spot spot = spot_of(card.at).value_or(Spot());
  const int facing = spot.facing.value_or(0);
  const Unit* enemy = known.nearest_enemy(card);
  const int home = card.side == scenario().sides[0].id ? 180 : 0;
  const int back =
      enemy != nullptr ? bearing(spot.at - nearest_in(known.stand_of(*enemy)->outline, spot.at)) : home;
  const double gap = enemy != nullptr ? known.gap(card, *enemy) : 0;
  World cleared = world;
  cleared.units.at(card.id).at = {};
  const Survey room = survey_for(cleared, card.side);
  const Point front = spot.at + (heading(facing) * ((card.figures.depth - unit.figures.depth) / 2));
  Spot beside = room.room_for(unit, front, facing, heading(back + (to_the_left ? 90 : -90)));
  // In a crowd, behind is better than far along the line.
  if (const Spot behind = room.room_for(unit, front, facing, heading(back));
      (beside.at - front).length() > (behind.at - front).length() + unit.figures.front)
    beside = behind;
  return room.room_for(unit, beside.at, facing, heading(back), gap > ground.contact ? gap - 0.05 : 0);
}

std::vector<UnitId> FiguresRules::expose(Play& play, const UnitId& which, const Value& why,
                                         std::span<UnitId> named) const {
  World& world = play.world;
  const Unit card = world.units.at(which);
  const UnitId& card_id = card.id;
  std::vector<UnitId> ids = table::ids_in(troops_on(world, card)).ids<UnitId>();
  if (!card.secret) bring_out(play, card.side, ids, named);
  const Value shown = count_of(troops_on(world, card), tables_.men);

  table::Go go = table::current_go(world);
  for (std::size_t index = 0; index < ids.size(); ++index) {
    Unit& unit = world.units.at(ids[index]);
    unit.figures.carrier = {};
    unit.modifiers.append(card.modifiers);
    if (card.at) unit.at = place_of(place_off_card(world, world.units.at(card_id), unit, index % 2 == 0));
    unit.status = Status::in_play;
    if (go.left.contains(card_id)) go.left[unit.id] = go.left_to(card_id);
    for (std::vector<UnitId>* done : {&go.moved, &go.charged}) {
      if (contains(*done, card_id)) done->push_back(unit.id);
    }
  }
  remember(world, go);
  world.units.at(card_id) = {card.id, card.name, card.kind, card.side, {}, Status::out};
  if (card.secret) {
    world.units.erase(card_id);
    play.tell(Audience(card.side), "card-lifted", Value::object({{"side", card.side}, {"name", card.name}}));
  } else {
    play.tell(Audience::everyone(), "exposed",
              Value::object({{"unit", card_id}, {"troops", shown}}).set_some("why", why));
  }
  return ids;
}

void FiguresRules::turn_over(Play& play, const Command& command) const {
  const Unit& unit = play.world.units.at(command.unit());
  require_own(play, command, unit.side);
  Play::require(is_card(unit) ? unit.in_play() : static_cast<bool>(unit.figures.carrier),
                unit.name + " is not face down.");
  expose(play, is_card(unit) ? unit.id : unit.figures.carrier);
}

UnitId FiguresRules::face_up(Play& play, const UnitId& id) const {
  const Unit& unit = play.world.units.at(id);
  const bool card = is_card(unit);
  if (!unit.figures.carrier && (!card || !unit.in_play())) return id;
  Play::require(play.world.turn.phase != curtain, "The curtain has not lifted yet.");
  std::array named{id};
  const std::vector<UnitId> troops = expose(play, UnitId(card ? id : unit.figures.carrier), {}, named);
  Play::require(!troops.empty(), "There is nobody on that card.");
  return card ? troops.front() : named.front();
}

void FiguresRules::apply(Play& play, const Effect& effect, const Cause& cause) const {
  const Unit* unit = play.world.units.find(effect.unit());
  if (effect.kind() == "stat" && unit != nullptr && effect.fields["stat"].id<StatId>() == tables_.men) {
    const int men = effect.has("set") ? effect.number("set") : unit->stat(tables_.men) + effect.number("add");
    play.require(men <= 100, say("too-many-men"));
  }
  if (effect.kind() == "condition" && effect.text("condition") == stragglers && unit != nullptr &&
      !is_card(*unit)) {
    const bool on = !effect.has("on") || effect.flag("on");
    play.world.units.at(unit->id).figures.formation = on ? stragglers : in_line;
    return play.tell(unit->onlookers(), on ? "straggles" : "re-forms", Value::object({{"unit", unit->id}}));
  }
  if (effect.kind() != "reveal" || unit == nullptr || !is_card(*unit) || !unit->in_play())
    return TableRules::apply(play, effect, cause);
  // To scout a card is to learn what is on it.
  if (effect.audience().is_public() && !unit->secret) {
    expose(play, UnitId(unit->id));
    return;
  }
  // A name would tell how many more are on other cards, so scouts learn only of arms and men.
  const auto arm = [this](const Unit* each) {
    return say("men-of",
               {{"name", tables_.armies->arms.at(ArmId(each->kind)).name}, {"men", each->stat(tables_.men)}});
  };
  const Value troops = list_of(troops_on(play.world, *unit), arm);
  play.send_note({.audience = effect.audience(),
                  .is_sighting = true,
                  .report = say("hides", {{"unit", unit->id},
                                          {"troops", troops.list().empty() ? say("nobody") : troops}})});
  play.tell(cause.witnesses, "scouted",
            Value::object({{"unit", unit->id}, {"viewers", effect.fields["audience"]}}));
}

}  // namespace sandtable::figures
