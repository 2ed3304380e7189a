#include "rules/table/table_rules.hpp"

#include <fmt/core.h>

#include "engine/bans.hpp"
#include "engine/effects.hpp"
#include "json/names.hpp"
#include "rules/common/ending.hpp"

namespace sandtable::table {
namespace {

void move_terrain(Play& play, const Effect& effect) {
  const Feature* named = find_named(play.world.terrain, effect.text("feature"));
  if (named == nullptr) {
    return play.require(
        false,
        say("no-terrain", {{"feature", effect.text("feature")},
                           {"hint", suggestion(effect.text("feature"), ids_of(play.world.terrain))}}),
        Fault::unknown_name);
  }
  Feature& feature = play.world.terrain.at(named->id);
  const Spot to = spot_of(effect.place("to")).value_or(Spot());
  const Point middle = middle_of(feature.line);
  const Point up = heading(to.facing.value_or(0));
  for (Point& point : feature.line) {
    const Point off = point - middle;
    point = spot_of(place_of({to.at + (Point{-up.y, up.x} * off.x) - (up * off.y)})).value_or(Spot{point}).at;
  }
  Value name = feature.name;
  if (feature.name.empty()) name = say("the", {{"kind", word_for(feature.kind, ground_words())}});
  play.tell(Audience::everyone(), "terrain", Value::object({{"name", name}, {"to", effect.place("to")}}));
}

}  // namespace

TableRules::TableRules(RuleTraits traits, const Scenario& scenario, const Reader& root)
    : RuleSystem(std::move(traits)),
      scenario_(&scenario),
      arguments_(root["arguments"]),
      templates_(scenario, table_grammar()) {
  if (const std::optional<Tabletop> table = scenario.board ? scenario.board->table : std::nullopt) {
    tabletop_ = *table;
  } else {
    root["board"].complain(R"(These rules need a board of the kind "table".)");
  }
  if (scenario.sides.size() != 2) root["sides"].complain("These rules are for two sides.");
  const Reader numbers = root["tables"]["ground"];
  numbers.allow({"sight_in_woods", "arc"});
  ground.sight_in_woods = numbers["sight_in_woods"].number(ground.sight_in_woods, 0, 100);
  ground.arc = numbers["arc"].number(ground.arc, 0, 180);

  // Where armies are bought, there is no unit yet to try the templates on.
  World sample = scenario.start;
  if (sample.units.empty() && !scenario.sides.empty())
    sample.units.append({UnitId("any"), "any", {}, scenario.sides[0].id});
  templates_.read_for_units(root["arguments"]["templates"], {"go"}, sample);
}

std::vector<OptionKind> TableRules::options() const {
  return {open_option("table", "The figures", {{"screen", "On screen"}, {"real", "On a real table"}})};
}

Grammar TableRules::table_grammar() const {
  using enum FieldType;
  using enum Need;
  const FormField by{"by", role};
  const FormField which{"unit", unit, required};
  Grammar all = arguments_.grammar();
  all.add({.commands = {{"move",
                         "Move",
                         {by, which, {"to", place, required}, {"with", units}, {"towards", flag}},
                         own(&TableRules::march),
                         RoleAccess{{"unit", "to", "with", "towards"}}},
                        {"charge",
                         "Charge",
                         {by, which, {"target", unit, required}},
                         own(&TableRules::charge),
                         RoleAccess{{"unit", "target"}}}},
           .effects = {{"terrain", "Move terrain", {{"feature", word, required}, {"to", place, required}}}}});
  return all;
}

std::vector<Phrase> TableRules::table_phrases() {
  std::vector<Phrase> all = argument::Arguments::phrases();
  all.insert(all.end(),
             {{"marches", "{unit} moves {inches} in"},
              {"turns", "{unit} turns on the spot"},
              {"set-up", "{unit} is set up at {to}"},
              {"charges", "{unit} charges {target}"},
              {"forms", "{units}: now [in {ranks}]{formation}"},
              {"the", "The {kind}"},
              {"no-terrain", "There is no terrain called \"{feature}\".{hint}"},
              {"must-be-secret",
               "An argument about troops that are face down, or behind the curtain, must be a secret one."},
              {"face-up-first", "Troops that are face down, or behind the curtain, cannot be removed."},
              {"lost-for-good", "{unit} is out of the game. Undo its loss to bring it back."},
              {"not-on-the-table", "{unit} is not on the table."},
              {"on-a-card", "{unit} is on a card. Move the card."},
              {"off-the-table", "That is off the table."},
              {"no-positions", "On a real table, the program keeps no positions."},
              {"falls-back", "{unit} falls back {inches} in"},
              {"stat", "{unit} goes from {was} to {now} {stat}"},
              {"comes-on", "{unit} comes on to the table"},
              {"terrain", "{name} is moved to {to}"}});
  return all;
}

void TableRules::charge(Play& play, const Command& command) const {
  const bool carried = play.world.units.at(command.unit()).status == Status::waiting;
  march(play,
        carried ? Command{{Value(command.fields).set("unit", face_up(play, command.unit()))}} : command);
}

void TableRules::apply(Play& play, const Effect& effect, const Cause& cause) const {
  if (const Unit* unit = play.world.units.find(effect.unit());
      unit != nullptr && unit->secret && cause.witnesses.is_public())
    play.require_unless_forced(false, say("must-be-secret"));
  if (const Unit* unit = play.world.units.find(effect.unit()); unit != nullptr && effect.kind() == "stat")
    play.require(unit->status != Status::out, say("lost-for-good", {{"unit", unit->id}}));
  if (const Unit* unit = play.world.units.find(effect.unit()); unit != nullptr && effect.kind() == "remove")
    play.require(!unit->secret && !traits_of(unit->kind).conceals, say("face-up-first"));
  if (effect.kind() == "terrain") return move_terrain(play, effect);
  if (effect.kind() == "move") return move_by_effect(play, effect, cause);
  apply_core_effect(play, effect, cause);
}

std::string TableRules::ban_on_stirring(const Survey& known, const Unit& unit, bool charging) {
  const std::string bar = bar_by_ban(known.world(), unit, Banned::move);
  return bar.empty() && charging ? bar_by_ban(known.world(), unit, Banned::battle) : bar;
}

const SideId& TableRules::enemy_of(const SideId& side) const {
  return scenario_->sides[side == scenario_->sides[0].id ? 1 : 0].id;
}

SideId TableRules::side_in(const World& world, const Command& command) const {
  if (command.has("side")) return command.side();
  if (const std::vector<UnitId> units = command.units(); !units.empty())
    return world.units.at(units.front()).side;
  return command.by() ? scenario_->roles.at(command.by()).side : SideId();
}

void TableRules::require_own(Play& play, const Command& command, const SideId& side) const {
  play.require_in_progress_unless_forced();
  play.require_unless_forced(!command.by() || scenario_->roles.at(command.by()).side == side,
                             Fault::not_your_turn,
                             fmt::format("That is for {} to do.", name_of_side(play.world, side)));
}

void TableRules::after_firing(Play& play, const UnitId& unit) {
  give_away(play, unit);
  play.world.units.at(unit).use_up_modifiers("fire");
  note(play.world, &Go::fired, unit);
}

void TableRules::after_fighting(Play& play, const UnitId& unit) {
  give_away(play, unit);
  play.world.units.at(unit).use_up_modifiers("melee");
  note(play.world, &Go::fought, unit);
}

void TableRules::require_measured(Play& play, const Command& command,
                                  std::initializer_list<const char*> facts) {
  for (const char* fact : facts) {
    play.require_unless_forced(!command.has(fact) || play.world.option_is("table", "real"),
                               fmt::format("On screen, {} is worked out from the map.", in_quotes(fact)));
  }
}

void TableRules::end_game(Play& play, const SideId& winner) const {
  const bool won = scenario_->sides.find(winner) != nullptr;
  declare_winners(play, won ? std::vector{ViewerId(winner.str())} : std::vector<ViewerId>());
}

Offer TableRules::offer_for(const Unit& unit, const RoleId& role, const char* verb, std::string label,
                            std::vector<OfferField> fields) {
  fields.push_back({"unit", FieldType::unit, {unit.id.str()}});
  return {
      .verb = verb, .by = role, .label = std::move(label), .fields = std::move(fields), .counter = unit.id};
}

std::vector<Offer> TableRules::offers(const World& world, const RoleId& role, const Viewer& knower,
                                      Arguing arguing) const {
  std::vector<Offer> all = offers_of(world, role, knower, {});
  if (arguing != Arguing::left_out && !world.turn.over)
    offer_arguments(world, scenario_->roles.at(role), knower, all);
  return all;
}

std::vector<Offer> TableRules::offers_of(const World& world, const RoleId& role, const Viewer& knower,
                                         const Sought& sought) const {
  if (world.turn.over) return {};
  return sought.among(table_offers(survey(world, knower), scenario_->roles.at(role), sought));
}

void TableRules::offer_arguments(const World& world, const Role& role, const Viewer& knower,
                                 std::vector<Offer>& all) const {
  // Arguments are optional and unlimited, so none holds up the turn.
  Offer& offer = all.emplace_back(arguments_.argue_offer(role.id));
  offer.aside = true;
  const auto suits = [&](const Unit& unit) {
    return unit.in_play() && !unit.secret && !unit.hidden_from(knower) && !unit.stats.empty();
  };
  offer.templates = templates_.unit_offers(world, role.side, suits);
  argument::offer_remark(world, scenario_->viewer(role.id), knower, all);
}

void TableRules::bar_targets(const Survey& known, const Unit& unit, int longest, Situation& situation) {
  for (const Unit* enemy : known.enemies_of(unit)) {
    if (!known.is_within(longest + 1, unit, *enemy)) continue;
    if (const Shot shot = known.shot_at(unit, *enemy, longest); !shot.bar.empty() && shot.range <= longest)
      situation.barred[unit.id].push_back({enemy->id, shot.bar});
  }
}

bool TableRules::describe_table(const World& world, const Viewer& viewer, Situation& situation) const {
  arguments_.describe(world, viewer, situation);
  situation.arc = ground.arc;
  if (!world.turn.over) return true;
  describe_victory(world, situation);
  return false;
}

}  // namespace sandtable::table
