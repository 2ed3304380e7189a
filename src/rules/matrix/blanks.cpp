#include "rules/matrix/blanks.hpp"

#include <set>

#include "engine/bans.hpp"
#include "json/json.hpp"
#include "json/names.hpp"
#include "json/reader.hpp"
#include "model/amendments.hpp"

namespace sandtable::matrix {
namespace {

using argument::Filled;
using argument::Filler;

template <class Row>
Filler filler(const Row& row) {
  return {row.id.str(), row.name};
}

template <class Row>
Filler any_of(const Roster<Row>& rows) {
  return rows.empty() ? Filler{"(none)", "(none)"} : filler(rows[0]);
}

argument::TemplateRules template_rules(const Scenario& scenario) {
  argument::TemplateRules rules{
      .moments = {"go", "battle"},
      .blanks = {"us", "them", "army", "enemy", "to", "battlefield", "track", "place", "leader", "rival"},
      .needs = {{"to", "army"}},
      .samples = {}};
  const Filler unit = any_of(scenario.start.units.roster());
  const Filler place = scenario.board ? any_of(scenario.board->places) : any_of(Roster<Place>());
  for (std::size_t i = 0; i < scenario.sides.size(); ++i) {
    rules.samples.push_back({{"us", filler(scenario.sides[i])},
                             {"them", filler(scenario.sides[(i + 1) % scenario.sides.size()])},
                             {"army", unit},
                             {"enemy", unit},
                             {"to", place},
                             {"battlefield", place},
                             {"place", place},
                             {"leader", any_of(scenario.roles)},
                             {"rival", any_of(scenario.roles)},
                             {"track", any_of(scenario.start.tracks)}});
  }
  return rules;
}

constexpr std::string_view general_templates = R"([
  {"name": "Raise", "claim": "{track} rises", "effects": [{"kind": "track", "track": "{track}", "add": 1}]},
  {"name": "Lower", "claim": "{track} falls", "effects": [{"kind": "track", "track": "{track}", "add": -1}]},
  {"name": "Battle", "claim": "We attack in {battlefield}", "attack": true,
   "effects": [{"kind": "battle", "at": "{battlefield}"}]},
  {"name": "Anything else"},
  {"name": "Drive them back", "when": "battle", "claim": "We win a hard fight and drive them back",
   "effects": [{"kind": "losses", "side": "{us}", "lose": 1}, {"kind": "losses", "side": "{them}", "lose": 2},
               {"kind": "retreat", "side": "{them}"}]},
  {"name": "Another outcome", "when": "battle"}
])";

}  // namespace

void read_matrix_templates(const Reader& list, const Scenario& scenario, argument::Templates& templates) {
  if (list) return templates.read(list, template_rules(scenario), scenario.start);
  // Those that do not suit this scenario are simply never offered.
  Problems ignored;
  const Value general = parse_json(general_templates);
  templates.read(Reader(general, ignored), template_rules(scenario), scenario.start);
}

// A general speaks for his own army, and a chief or a role with none for any of its side's.
std::vector<const Unit*> Blanks::armies() const {
  std::vector<const Unit*> found = world_->units.under(role_->id, role_->side);
  std::erase_if(found, [](const Unit* unit) { return !unit->role || !unit->in_play(); });
  if (role_->chief || found.empty()) {
    found.clear();
    for (const Unit& unit : world_->units) {
      if (unit.side == role_->side && unit.in_play()) found.push_back(&unit);
    }
  }
  std::erase_if(found, [this](const Unit* unit) {
    return is_garrison(*unit) || (unit->secret && unit->hidden_from(knower_));
  });
  return found;
}

std::vector<Filler> Blanks::enemies() const {
  std::vector<Filler> found;
  for (const Unit& unit : world_->units) {
    if (world_->are_enemies(unit.side, role_->side) && unit.in_play() && !is_garrison(unit) &&
        !(unit.secret && unit.hidden_from(knower_)))
      found.push_back(filler(unit));
  }
  return found;
}

std::vector<Filler> Blanks::other_sides() const {
  const std::optional<Battle> battle = argued_battle(*world_);
  std::vector<Filler> found;
  for (const Side& side : world_->cast->sides) {
    if (world_->are_enemies(side.id, role_->side) && (!battle || contains(battle->sides, side.id)))
      found.push_back(filler(side));
  }
  return found;
}

// Of its own side, the role itself comes first.
std::vector<Filler> Blanks::roles(bool of_the_enemy) const {
  std::vector<Filler> found(of_the_enemy ? 0 : 1, filler(*role_));
  for (const Role& role : world_->cast->roles) {
    const bool wanted = of_the_enemy ? world_->are_enemies(role.side, role_->side)
                                     : role.side == role_->side && role.id != role_->id;
    if (wanted && !role.retired) found.push_back(filler(role));
  }
  return found;
}

std::vector<PlaceId> Blanks::anywhere(const Filled& so_far) const {
  const Board* board = scenario_->board_in(*world_).get();
  const Unit* army = so_far.contains("army") ? &world_->units.at(UnitId(so_far.at("army").id)) : nullptr;
  // A ban on a place would show whether a hidden army is in it.
  if (board == nullptr || (army != nullptr && army->hidden_from(knower_))) return {};
  std::vector<PlaceId> found = list_of(ids_of(board->places)).ids<PlaceId>();
  for (const Landmark& point : board->free ? board->named_points(world_->landmarks) : std::vector<Landmark>())
    found.push_back(place_of({point.at}));
  std::erase_if(found, [&](const PlaceId& place) {
    return army != nullptr &&
           (army->at == place || ban_on(*world_, *army, Banned::move, place, board) != nullptr);
  });
  return found;
}

// The role's own come first, as the likeliest. A bot weighs only a few, or every role would weigh every
// battle.
std::vector<PlaceId> Blanks::battlefields() const {
  constexpr std::size_t enough_for_a_bot = 3;
  std::vector<PlaceId> found;
  const auto has_enough = [&] { return arguing_ == Arguing::usual_only && found.size() == enough_for_a_bot; };
  std::set<PlaceId> tried;
  const auto try_the_places_of = [&](const std::vector<const Unit*>& units) {
    for (const Unit* unit : units) {
      if (has_enough()) return;
      if (unit->side != role_->side || !unit->at || unit->hidden_from(knower_) ||
          !tried.insert(unit->at).second)
        continue;
      if (theater_.has_enemy_of(role_->side, unit->at, knower_) && !battle_at(*world_, unit->at) &&
          !retreat_from(*world_, unit->at) && theater_.bar_to_attack(unit->side, unit->at).is_null())
        found.push_back(unit->at);
    }
  };
  try_the_places_of(armies());
  if (!has_enough()) try_the_places_of(world_->units.in_contact());
  return found;
}

std::vector<Filler> Blanks::places(const std::vector<PlaceId>& ids) const {
  return mapped(ids, [&](const PlaceId& id) { return Filler{id.str(), theater_.name(id)}; });
}

std::vector<Filler> Blanks::operator()(const std::string& blank, const Filled& so_far) const {
  if (blank == "us") return {filler(world_->cast->sides.at(role_->side))};
  if (blank == "them") return other_sides();
  if (blank == "enemy") return enemies();
  if (blank == "leader" || blank == "rival") return roles(blank == "rival");
  if (blank == "place") return places(anywhere(so_far));
  if (blank == "battlefield") return places(battlefields());
  std::vector<Filler> found;
  if (blank == "to") {
    const Unit& army = world_->units.at(UnitId(so_far.at("army").id));
    if (army.at && !army.hidden_from(knower_)) found = places(theater_.moves(army));
  } else if (blank == "army") {
    for (const Unit* army : armies()) found.push_back(filler(*army));
  } else {
    for (const Track& track : world_->tracks) {
      const Side* owner = world_->cast->sides.find(track.side);
      if (track.audience.includes(knower_) && !track.project &&
          unless_struck(*world_, track.name) == track.name) {
        found.push_back(
            {track.id.str(), owner != nullptr ? owner->adjective + " " + track.name : track.name});
      }
    }
  }
  return found;
}

}  // namespace sandtable::matrix
