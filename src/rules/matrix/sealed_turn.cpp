// A turn in which every role moves and argues at once, under seal.

#include <fmt/core.h>

#include "engine/bans.hpp"
#include "engine/effects.hpp"
#include "engine/play.hpp"
#include "engine/sealed.hpp"
#include "rules/matrix/matrix.hpp"

namespace sandtable::matrix {
namespace {

// The map may have been replaced since the order was given.
bool is_on_the_map(const World& world, const Value& order) {
  return world.maps.empty() || world.maps[world.maps.size() - 1].board->has(order["to"].id<PlaceId>());
}

}  // namespace

World MatrixRules::after_own_moves(World world, const Envelope& envelope) {
  for (const Value& order : envelope.orders) {
    Unit& army = world.units.at(order["unit"].id<UnitId>());
    if (army.in_play() && army.at == order["from"].id<PlaceId>() && is_on_the_map(world, order))
      army.at = order["to"].id<PlaceId>();
  }
  return world;
}

bool MatrixRules::is_sealing(const World& world) {
  return current_go(world).sealing && !world.turn.over;
}

void MatrixRules::seal_move(Play& play, const Command& command) const {
  const Unit& army = play.world.units.at(unit_to_move(play, command));
  const PlaceId to = command.place("to");
  const RoleId commander = play.cast().commander_of(army);
  const Role& role = play.cast().roles.at(command.by() ? command.by() : commander);
  play.require_unless_forced(!is_garrison(army), army.name + " never moves.");
  play.require_unless_forced(commands(role, army), Fault::not_your_turn,
                             fmt::format("{} does not command {}.", role.name, army.name));
  Play::require(army.status != Status::out, army.name + " is out of the game.");
  const bool stays = army.at == to;
  const std::string bar = stays ? "" : bar_to_march(play.world, army, to);
  play.require_unless_forced(bar.empty(), bar);

  seal_order(play.world, role.id,
             Value::object({{"unit", army.id}, {"to", to}, {"from", army.at}})
                 .set_some("overruled",
                           !stays && ban_on(play.world, army, Banned::move, to, play.board()) != nullptr));
  play.tell(Audience(role.id), "sealed-order",
            Value::object({{"by", role.id}, {"order", say(stays ? "stays" : "moves", {{"unit", army.id}})}})
                .set_some("to", stays ? PlaceId() : to));
}

void MatrixRules::open_orders(Play& play) {
  const std::vector<Envelope> opened = open_seals(play);
  play.tell(Audience::everyone(), "orders", Value::object({{"orders", say("all-at-once")}}));
  // 1. An army slips out of sight, or is stopped by a ban, before it marches.
  const auto hides = [](const Effect& effect) {
    return effect.kind() == "condition" || effect.kind() == "forbid";
  };
  carry_out(play, opened, hides);
  // 2. Armies march. An order lapses if its army is no longer where it was given.
  for (const Envelope& envelope : opened) {
    for (const Value& order : envelope.orders) {
      Unit& army = play.world.units.at(order["unit"].id<UnitId>());
      const auto to = order["to"].id<PlaceId>();
      if (army.status == Status::out || army.at != order["from"].id<PlaceId>() || army.at == to ||
          !is_on_the_map(play.world, order))
        continue;
      if (!order["overruled"].flag() && ban_on(play.world, army, Banned::move, to, play.board()) != nullptr) {
        play.tell(Audience(army.side), "cannot-march", Value::object({{"unit", army.id}}));
      } else {
        move_unit(play, army, to, "move");
      }
    }
  }
  // 3. Everything else, and battles last, when every army is where it will be.
  const auto attacks = [](const Effect& effect) { return effect.kind() == "battle"; };
  carry_out(play, opened, [&](const Effect& effect) { return !hides(effect) && !attacks(effect); });
  carry_out(play, opened, attacks);
  remember(play.world, Go{.opened = true});
}

std::vector<Offer> MatrixRules::sealed_offers(const World& world, const Role& role, const Viewer& knower,
                                              Arguing arguing) const {
  const Envelope envelope = envelope_as_known(world, role.id, knower);
  std::vector<Offer> all = move_offers(world, role, knower);
  for (Offer& offer : all) {
    const Unit& army = world.units.at(UnitId(offer.fields.back().choices.front()));
    OfferField& to = offer.fields.front();
    for (const std::string& place : to.choices) to.labels.push_back(theater(world).name(PlaceId(place)));
    to.choices.push_back(army.at.str());
    to.labels.emplace_back("Stay");
    to.chosen = envelope.order_for(army.id)["to"].text();
    offer.sealed = true;
  }
  if (arguing != Arguing::left_out && argument::Arguments::may_argue_sealed(world, role, knower))
    all.push_back(argue_offer(after_own_moves(world, envelope), role, knower, arguing));
  return all;
}

void MatrixRules::describe_sealed(const World& world, const Viewer& viewer, Situation& situation) const {
  situation.sealed = true;
  situation.go += "sealed";
  situation.standings.clear();
  for (const Role& role : world.cast->roles) {
    if (role.retired) continue;
    const bool has_army = theater(world).has_marches() && !theater(world).armies_of(role, viewer).empty();
    situation.standings.push_back(argument::Arguments::sealed_standing(world, role, has_army, viewer));
  }
  arguments_.describe_lodged(world, viewer, situation);
}

}  // namespace sandtable::matrix
