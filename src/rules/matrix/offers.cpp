// What each role may do now, and how to say so.

#include <fmt/core.h>

#include <functional>

#include "engine/bans.hpp"
#include "json/names.hpp"
#include "rules/common/reinforcements.hpp"
#include "rules/common/turn_track.hpp"
#include "rules/matrix/battles.hpp"
#include "rules/matrix/blanks.hpp"
#include "rules/matrix/matrix.hpp"
#include "rules/matrix/victory.hpp"

namespace sandtable::matrix {
namespace {

Offer march_offer(const char* verb, const char* label, const Role& role, const Unit& army,
                  const std::vector<PlaceId>& places) {
  return {verb,
          role.id,
          label,
          {{"to", FieldType::place, list_of(places).texts()}, {"unit", FieldType::unit, {army.id.str()}}}};
}

const char* next_label(const Go& go) {
  if (go.sealing) return "Open the orders";
  if (go.opened) return "End the turn";
  return go.role ? "End the go" : "Start the turn";
}

void note_changes(PlannedMove& move, const std::vector<TemplateOffer>& before,
                  std::vector<TemplateOffer> after) {
  for (const TemplateOffer& was : before) {
    if (std::ranges::count(after, was.id, &TemplateOffer::id) == 0) move.closes.push_back(was.id);
  }
  std::erase_if(after, [&before](const TemplateOffer& now) { return contains(before, now); });
  move.templates = std::move(after);
}

// Somebody has to be offered what belongs to nobody's go.
RoleId host(const Cast& cast, const Go& go) {
  return go.role && !cast.roles.at(go.role).retired ? go.role : cast.playing_roles().front();
}

}  // namespace

std::vector<Offer> MatrixRules::move_offers(const World& world, const Role& role,
                                            const Viewer& knower) const {
  const Theater map = theater(world);
  const Go go = current_go(world);
  std::vector<Offer> all;
  for (const Unit* army : map.armies_of(role, knower)) {
    const std::vector<PlaceId> places = moves_left(world, go, *army);
    if (!places.empty()) all.push_back(march_offer("move", "Move", role, *army, places));
  }
  return all;
}

std::vector<PlaceId> MatrixRules::moves_left(const World& world, const Go& go, const Unit& army) const {
  if (contains(go.moved, army.id) || battle_at(world, army.at) || retreat_of(world, army.id)) return {};
  return theater(world).moves(army);
}

Offer MatrixRules::argue_offer(const World& world, const Role& role, const Viewer& knower,
                               Arguing arguing) const {
  const argument::FillersFor blanks =
      Blanks(templates_.known_names(world), theater(world), role, knower, arguing);
  const std::string moment = argued_battle(world) ? "battle" : "go";
  Offer offer = arguments_.argue_offer(role.id);
  offer.templates = templates_.offers(world, {moment}, blanks, arguing);
  return offer;
}

std::vector<Offer> MatrixRules::offers(const World& world, const RoleId& role_id, const Viewer& knower,
                                       Arguing arguing) const {
  if (world.turn.over) return {};
  const Role& role = world.cast->roles.at(role_id);
  if (role.retired) return {};
  const Go go = current_go(world);
  const std::vector<Battle> battles = open_battles(world);
  const std::vector<Retreat> retreats = open_retreats(world);
  const std::optional<Battle> argued = argued_battle(world);
  const bool hosts = host(*world.cast, go) == role.id;

  std::vector<Offer> all;
  for (const Retreat& retreat : retreats) {
    const Unit& army = world.units.at(retreat.unit);
    const RoleId chooser = world.cast->commander_of(army);
    if (chooser == role.id && !army.hidden_from(knower)) {
      all.push_back(march_offer("retreat", "Retreat", role, army, theater(world).retreats(retreat)));
    }
  }
  if (hosts && !battles.empty() && !argued) {
    const Value places = list_of(battles, std::mem_fn(&Battle::at));
    all.push_back({"fight", role.id, "Fight", {{"at", FieldType::place, places.texts()}}});
  }
  if (go.role == role.id) std::ranges::move(move_offers(world, role, knower), std::back_inserter(all));
  const bool has_argument = go.role == role.id && go.argued_as_known_to(knower) < arguments_of(world, role);
  if (arguing != Arguing::left_out && (argued ? argued->arguing == role.side : has_argument)) {
    all.push_back(argue_offer(world, role, knower, arguing));
  }
  if (go.sealing && !argued)
    std::ranges::move(sealed_offers(world, role, knower, arguing), std::back_inserter(all));
  if (hosts && battles.empty() && retreats.empty()) all.push_back({"next", role.id, next_label(go)});
  argument::offer_remark(world, world.cast->viewer(role.id), knower, all);
  if (role.chief) all.push_back({"direct", role.id, "Send directions", {{"text", FieldType::text}}, true});
  return all;
}

std::optional<std::vector<RoleId>> MatrixRules::roles_to_ask(const World& world) const {
  if (world.turn.phase != "go") return std::nullopt;
  std::vector<RoleId> roles = world.turn.active;
  roles.push_back(host(*world.cast, current_go(world)));
  return roles;
}

Plan MatrixRules::plan(const World& world, const Role& role) const {
  const Viewer knower = world.cast->viewer(role.id);
  const Go go = current_go(world);
  const std::vector<RoleId> order = order_in(world, go);
  const bool is_now = go.sealing || (go.role == role.id && go.argued < arguments_of(world, role));
  const bool is_past =
      go.opened || (go.role && std::ranges::find(order, role.id) <= std::ranges::find(order, go.role));
  Plan plan{world.turn.number + (is_past && !is_now ? 1 : 0), role.retired ? 0 : role.arguments};
  if (role.retired) return plan;

  World then = world;
  for (const Battle& battle : open_battles(world)) forget(then, battle);
  for (const Retreat& retreat : open_retreats(world)) forget(then, retreat);
  if (!is_now) remember(then, Go{.role = role.id});
  if (plan.turn > world.turn.number)
    then.bans.erase_if([](const Ban& ban) { return ban.until == Until::turn; });
  plan.arguments = arguments_of(then, role);
  plan.templates = argue_offer(then, role, knower).templates;
  // Filling the templates for every move of a great many armies would slow each view.
  constexpr std::size_t most_with_templates = 40;
  for (const Offer& offer : move_offers(then, role, knower)) {
    const UnitId army(offer.field("unit")->choices.front());
    const PlaceId from = then.units.at(army).at;
    for (const std::string& choice : offer.field("to")->choices) {
      const PlaceId to(choice);
      PlannedMove& move = plan.moves.emplace_back(PlannedMove{army, to, {}, theater(then).name(to)});
      if (plan.moves.size() > most_with_templates) continue;
      then.units.at(army).at = to;
      note_changes(move, plan.templates, argue_offer(then, role, knower).templates);
    }
    then.units.at(army).at = from;
  }
  return plan;
}

std::string MatrixRules::what_is_left(const World& world, const Viewer& viewer) const {
  const Go go = current_go(world);
  const Role& role = world.cast->roles.at(go.role);
  std::vector<std::string> left;
  // Whether a hidden army has moved is part of its secret, so it counts only for those who can see it.
  const auto may_move = [&](const Unit* army) { return !moves_left(world, go, *army).empty(); };
  if (std::ranges::any_of(theater(world).armies_of(role, viewer), may_move)) left.emplace_back("move");
  const int arguments = arguments_of(world, role) - go.argued_as_known_to(viewer);
  if (arguments > 0) left.push_back(fmt::format("{} argument{}", arguments, arguments == 1 ? "" : "s"));
  return joined(left, " · ");
}

void MatrixRules::set_prompt(const World& world, const Viewer& viewer, Situation& situation) const {
  const Theater map = theater(world);
  const Go go = current_go(world);
  const std::vector<Retreat> retreats = open_retreats(world);
  const std::vector<Battle> battles = open_battles(world);
  const auto say = [&situation](std::string call, std::string prompt) {
    situation.call = std::move(call);
    situation.prompt = std::move(prompt);
  };
  if (world.turn.over) return describe_ending(world, tables_, map, viewer, situation);
  if (!retreats.empty()) {
    const Unit& army = world.units.at(retreats.front().unit);
    situation.called = army.side;
    situation.acting = {army.id};
    situation.lit = map.retreats(retreats.front());
    return say(army.name + " must retreat",
               fmt::format("{} is beaten, and must retreat one area.", army.name));
  }
  if (const std::optional<Battle> argued = argued_battle(world)) {
    const std::string side = name_of(world.cast->sides, argued->arguing);
    situation.called = situation.argues_outcome = argued->arguing;
    return say(side + ", argue the outcome",
               fmt::format("{} {} how the battle in {} ends, and why.", side,
                           is_plural(world, argued->arguing.str()) ? "say" : "says", map.name(argued->at)));
  }
  if (!battles.empty()) {
    const std::string place = map.name(battles.front().at);
    return say("Battle in " + place,
               fmt::format("The battle in {} must be fought before play goes on.", place));
  }
  if (go.sealing)
    return say("All teams, give your orders", "All teams send their moves and arguments, under seal.");
  if (go.opened) return say("The turn is over", "The orders have been carried out.");
  if (!go.role)
    return say("All teams, make your plans", "All teams plan together. Start the turn when they are ready.");

  const Role& role = world.cast->roles.at(go.role);
  const std::string left = what_is_left(world, viewer);
  std::vector<std::string> may;
  if (left.starts_with("move")) may.emplace_back("move one area");
  if (left.find("argument") != std::string::npos) may.emplace_back("argue what happens and why");
  situation.called = role.side;
  for (const Unit& unit : world.units) {
    if (unit.role == role.id) situation.acting.push_back(unit.id);
  }
  say(role.name + ", you're up",
      may.empty() ? whose_go(world) : fmt::format("{} may {}.", role.name, joined(may, ", and ")));
}

Situation MatrixRules::situation(const World& world, const Viewer& viewer) const {
  Situation situation;
  const Go go = current_go(world);
  set_prompt(world, viewer, situation);
  arguments_.describe(world, viewer, situation);
  if (world.turn.over) return situation;
  situation.go = fmt::format("{}/{}", world.turn.number, go.role.str());
  situation.aims = track_aims(world, tables_, viewer);
  if (tables_.last_turn > 0)
    situation.turn_track = turn_track(*scenario_, world.turn.number, tables_.last_turn);
  describe_reinforcements(*scenario_, world, situation);
  situation.planning = !go.role && !go.sealing && !go.opened;
  situation.resolving = go.opened;
  const std::vector<RoleId> order = order_in(world, go);
  const auto now = std::ranges::find(order, go.role);
  for (auto role = order.begin(); role != order.end(); ++role)
    situation.standings.push_back(
        {*role, go.role && role < now, role == now ? what_is_left(world, viewer) : ""});
  if (!go.order.empty()) situation.order = order;
  if (world.option_is("order-of-play", "shuffled"))
    situation.up_next = order.end() - now > 1 ? name_of(world.cast->roles, *(now + 1)) : "a new draw";
  if (go.sealing && !argued_battle(world)) describe_sealed(world, viewer, situation);
  for (const Battle& battle : open_battles(world)) {
    Combat combat{"Battle in " + theater(world).name(battle.at), battle.at, battle.sides, {}, {}, {}};
    for (const SideId& side : battle.sides) {
      combat.dice.push_back(name_of(world.cast->sides, side));
      if (viewer.is_umpire()) combat.scores.push_back(battle_score(*scenario_, tables_, world, battle, side));
    }
    if (!world.option_is("battle", "argument"))
      combat.roll = Command{{Value::object({{"do", "fight"}, {"at", battle.at}})}};
    situation.combats.push_back(std::move(combat));
  }
  return situation;
}

}  // namespace sandtable::matrix
