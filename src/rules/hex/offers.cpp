// What each unit may do now, and how to say so.

#include <fmt/core.h>

#include "json/names.hpp"
#include "rules/common/ending.hpp"
#include "rules/common/reinforcements.hpp"
#include "rules/common/turn_track.hpp"
#include "rules/hex/clash.hpp"
#include "rules/hex/hex.hpp"

namespace sandtable::hex {

std::vector<Offer> HexRules::counter_offers(const Battlefield& known, const Go& go, const Unit& unit,
                                            const RoleId& role) const {
  std::vector<Offer> all;
  if (contains(go.done, unit.id)) return all;
  const auto offer = [&](const char* verb, const std::string& label, std::vector<OfferField> fields = {}) {
    if (!fields.empty() && fields.front().choices.empty()) return;
    fields.push_back({"unit", FieldType::unit, {unit.id.str()}});
    all.push_back(
        {.verb = verb, .by = role, .label = label, .fields = std::move(fields), .counter = unit.id});
  };
  const UnitType& type = tables_.types.at(unit.kind);
  if (type.camp) {
    offer("wake", fmt::format("Roll to wake: needs {}", known.needs_to_wake(unit)));
    return all;
  }
  if (!contains(go.moved, unit.id)) {
    if (unit.is(disordered) && !contains(go.rallied, unit.id))
      offer("rally",
            fmt::format("Rally: needs {}", unit.stat(tables_.morale) - known.rally_score(unit).total()));
    offer("move", "Move", {{"to", FieldType::place, list_of(known.moves(unit)).texts()}});
    if (!type.on_foot.empty() && !unit.is(dismounted))
      offer("dismount", "Dismount for good, in place of a move");
  }
  OfferField in_sight{"target", FieldType::unit};
  OfferField alongside = in_sight;
  for (const Unit* enemy : known.fights(unit) ? known.enemies_of(unit) : std::vector<const Unit*>()) {
    if (enemy->is(hidden_condition) || known.range(unit, *enemy) > std::max(1, known.type_of(unit).range))
      continue;
    if (known.bar_to_fire(unit, *enemy).empty()) in_sight.choices.push_back(enemy->id.str());
    if (known.bar_to_fight(unit, *enemy).empty()) alongside.choices.push_back(enemy->id.str());
  }
  offer("fire", "Fire", {in_sight});
  offer("fight", "Close combat", {alongside});
  return all;
}

Offer HexRules::argue_offer(const World& world, const Role& role, const Viewer& knower) const {
  const Battlefield known = field(world, knower);
  // Arguments are optional and unlimited, so none holds up the go.
  Offer offer = arguments_.argue_offer(role.id);
  offer.aside = true;
  offer.templates =
      templates_.unit_offers(world, role.side, [&known](const Unit& unit) { return known.fights(unit); });
  return offer;
}

std::vector<Offer> HexRules::offers(const World& world, const RoleId& role_id, const Viewer& knower,
                                    Arguing arguing) const {
  const Role& role = world.cast->roles.at(role_id);
  const bool leads = world.cast->leads(role);
  if (world.turn.over)
    return std::vector<Offer>(role.id == world.cast->roles[0].id ? 1 : 0,
                              {"pursue", role.id, "Play on, for the pursuit"});
  const Go go = current_go(world);
  std::vector<Offer> all;
  if (role.side == go.side) {
    if (leads && !camps_to_roll(world, go.side, knower).empty())
      all.push_back({"wake", role.id, "Roll for all the camps"});
    const Battlefield known = field(world, knower);
    for (const Unit& unit : world.units) {
      const bool commands = unit.role ? unit.role == role.id : leads && unit.side == role.side;
      if (commands && unit.in_play() && !unit.hidden_from(knower))
        std::ranges::move(counter_offers(known, go, unit, role.id), std::back_inserter(all));
    }
    if (leads) all.push_back({"next", role.id, "End the go"});
  }
  if (arguing != Arguing::left_out) all.push_back(argue_offer(world, role, knower));
  argument::offer_remark(world, world.cast->viewer(role.id), knower, all);
  return all;
}

void HexRules::describe_units(const World& world, const Viewer& viewer, Situation& situation) const {
  const Go go = current_go(world);
  // Even the umpire is told only what the side could know, as its offers are.
  const Battlefield known =
      viewer.is_umpire() || viewer.side == go.side ? field_for(world, go.side) : field(world, Viewer::room());
  int waiting = 0;
  for (const Unit& unit : world.units) {
    if (unit.side != go.side || !unit.in_play() || unit.hidden_from(viewer)) continue;
    const bool started = contains(go.moved, unit.id) || contains(go.done, unit.id);
    if (started) situation.started.push_back(unit.id);
    const bool spent = started && counter_offers(known, go, unit, {}).empty();
    if (spent) situation.spent.push_back(unit.id);
    waiting += spent ? 0 : 1;
    for (const Unit* enemy :
         contains(go.done, unit.id) ? std::vector<const Unit*>() : known.enemies_of(unit)) {
      if (enemy->is(hidden_condition) || known.range(unit, *enemy) > known.type_of(unit).range) continue;
      if (std::string why = known.bar_to_fire(unit, *enemy); !why.empty())
        situation.barred[unit.id].push_back({enemy->id, std::move(why)});
    }
  }
  for (const Role& role : world.cast->roles) {
    const bool done = world.cast->sides.index_of(role.side) < world.cast->sides.index_of(go.side);
    situation.standings.push_back(
        {role.id, done, role.side == go.side ? fmt::format("{} to act", waiting) : ""});
  }
}

namespace {

std::string effects_of(const Terrain& ground) {
  std::vector<std::string> effects;
  for (const auto& [holds, words] : {std::pair(ground.ends_the_move, "ends a move"),
                                     {ground.cover, "cover"},
                                     {ground.high, "high ground"},
                                     {ground.blocks_fire, "blocks fire"}}) {
    if (holds) effects.emplace_back(words);
  }
  return effects.empty() ? "open ground" : joined(effects, ", ");
}

std::vector<TerrainKey> key_to(const Board& board, const Tables& tables) {
  std::vector<TerrainKey> key;
  for (std::size_t index = 0; index < board.places.size(); ++index) {
    const std::string& word = board.places[index].terrain;
    if (!word.empty() && find_by(key, word, &TerrainKey::terrain) == nullptr)
      key.push_back({word, effects_of(tables.terrain[index])});
  }
  return key;
}

}  // namespace

Situation HexRules::situation(const World& world, const Viewer& viewer) const {
  Situation situation;
  situation.terrain_key = key_to(*scenario_->board, tables_);
  situation.turn_track = turn_track(*scenario_, world.turn.number, tables_["victory.last_turn"]);
  for (const PlaceId& place : tables_.objective)
    situation.map_marks.push_back({"victory", {}, {}, scenario_->board->middle_of(place)});
  describe_reinforcements(*scenario_, world, situation);
  arguments_.describe(world, viewer, situation);
  if (world.turn.over) {
    describe_victory(world, situation);
    std::vector<std::string> spent;
    std::vector<std::string> counts;
    for (const Side& side : world.cast->sides) {
      if (is_exhausted(world, side.id)) spent.push_back(side.name);
      counts.push_back(fmt::format("{} {}", side.name, holding(world, side.id)));
    }
    if (!spent.empty())
      situation.prompt +=
          spent.size() > 1 ? " Both armies are exhausted." : fmt::format(" {} is exhausted.", spent.front());
    if (!current_go(world).pursuit)
      situation.prompt += fmt::format(" Units on {}: {}.", tables_.objective_name, joined(counts, ", "));
    return situation;
  }
  const Side& side = world.cast->sides.at(current_go(world).side);
  situation.called = side.id;
  situation.call = side.name + ", you're up";
  situation.go = fmt::format("{}/{}", world.turn.number, side.id.str());
  situation.prompt =
      side.name + (is_exhausted(world, side.id) ? " is exhausted. Each unit may rally, fall back and fire."
                                                : " may rally, move, and fire or fight with each unit.");
  describe_units(world, viewer, situation);
  if (!scenario_->board->hexsides.empty())
    situation.reminders.push_back(
        fmt::format("A wall: {}. A fence: {}.", effects_of(tables_.wall), effects_of(tables_.fence)));
  if (!current_go(world).pursuit) {
    situation.reminders.push_back(fmt::format(
        "Whoever has more units on {0} after turn {1} wins. The battle ends sooner if a side is exhausted "
        "by its losses while only its enemy is there, or if both are exhausted.",
        tables_.objective_name, tables_["victory.last_turn"]));
  }
  // After that they would only crowd out the story.
  constexpr int turns_to_learn = 2;
  if (world.turn.number > turns_to_learn) return situation;
  situation.reminders.insert(
      situation.reminders.end(),
      {"A counter has its combat value on the left, and on the right its morale, which is the die that it "
       "needs when it is hit. Its move and its range are at its foot. One that has finished is pale.",
       "A unit that is hit retreats if it passes its morale roll, is disordered if it fails once, and routs "
       "if it fails twice.",
       "A commander helps the unit in his hex to fire, fight and rally. He moves with it, unless he has "
       "moved first."});
  return situation;
}

std::optional<Combat> HexRules::preview(const World& world, const Command& command) const {
  const bool firing = command.verb() == "fire";
  if (!firing && command.verb() != "fight") return std::nullopt;
  const Unit& unit = world.units.at(command.unit());
  const Unit& target = world.units.at(command.fields["target"].id<UnitId>());
  const Battlefield known = field(world, Viewer::umpire());
  Combat combat{
      .title = fmt::format(fmt::runtime(firing ? "{} fires on {}" : "{} attacks {}"), unit.name, target.name),
      .at = target.at,
      .sides = {unit.side, target.side},
      .roll = command};
  for (const char* result : {"retreats", "disordered", "routs"}) {
    combat.favours[(firing ? "" : "defender-") + std::string(result)] = unit.side;
    combat.favours["attacker-" + std::string(result)] = target.side;
  }
  if (firing) {
    combat.working = needs_in_words(
        tables_["fire.needs"], known.fire_score(unit, target, contains(current_go(world).moved, unit.id)));
    combat.dice = {"fire", "morale if it hits", "again if that fails"};
  } else {
    combat.scores = {known.combat_score(unit, target, false), known.combat_score(target, unit, true)};
    combat.working = say("close-combat-rule");
    combat.dice = {unit.name, target.name, "the loser's morale"};
  }
  return combat;
}

}  // namespace sandtable::hex
