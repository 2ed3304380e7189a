#include <map>

#include <span>
#include "core/json.hpp"
#include "core/verify.hpp"
#include "debrief/debrief.hpp"
#include "rules/catalogue.hpp"
#include "support/catch.hpp"
#include "support/match.hpp"

namespace sandtable::test {
namespace {

void check_odds(const Game& game, const Value& offered) {
  CAPTURE(to_json(offered));
  const Command command = game.read(offered);
  const Odds odds = game.odds(command);
  Fraction sum;
  for (const Chance& chance : odds.chances) sum = sum + chance.chance;
  REQUIRE(sum.str() == "1");
  const std::string outcome = std::get<Step>(game.prepare(command)).outcome;
  if (odds.exact && !outcome.empty()) REQUIRE(odds.of(outcome).real() > 0);
}

// Its last moment is the game as the viewer now sees it.
void check_debrief(const Match& match, const Viewer& viewer) {
  const debrief::Debrief past = debrief::make_debrief(match.game(), {viewer});
  REQUIRE(*past.moments.back().table == table_in(match.game(), match.game().world(), viewer));
  REQUIRE(past.turns.back().last + 1 == past.moments.size());
}

bool same_debrief(const Match& one, const Match& other, const Viewer& viewer) {
  const auto same = [](const debrief::Moment& first, const debrief::Moment& second) {
    const auto text = std::mem_fn(&StoryEntry::text);
    return first.turn == second.turn && *first.table == *second.table &&
           std::ranges::equal(first.story, second.story, {}, text, text);
  };
  return std::ranges::equal(debrief::make_debrief(one.game(), {viewer}).moments,
                            debrief::make_debrief(other.game(), {viewer}).moments, same);
}

void check_reopens(const Match& match) {
  const Match again = match.reopened();
  REQUIRE(again.game().world() == match.game().world());
  for (const Viewer& viewer : match.viewers())
    REQUIRE(again.all_shown_to(viewer) == match.all_shown_to(viewer));
  for (const Viewer& viewer : {Viewer::umpire(), match.viewers().back()}) check_debrief(again, viewer);
  const std::vector<std::string> differences = differences_in(again.game());
  CAPTURE(differences);
  REQUIRE(differences.empty());
}

TEST_CASE("Random play never sticks and its odds sum to one and it reopens and verifies") {
  std::uint64_t seed = 0;
  for (const Pairing& pairing : all_pairings()) {
    ++seed;
    CAPTURE(pairing.name, seed);
    RandomPlayer player(seed);
    Match match(pairing.book, pairing.options, std::to_string(seed));
    for (int step = 1; step <= 400; ++step) {
      CAPTURE(step);
      player.step(match, [&match](const Value& offered) { check_odds(match.game(), offered); });
      if (step == 50 || step == 400) check_reopens(match);
    }
    CHECK(number(match.game().history().next_id()) > 200);
  }
}

TEST_CASE("Effects that wait are played or come to nothing whatever has become of their units") {
  std::uint64_t seed = 500;
  int lapsed = 0;
  for (const Pairing& pairing : all_pairings()) {
    CAPTURE(pairing.name, ++seed);
    RandomPlayer player(seed);
    Match match(pairing.book, pairing.options, std::to_string(seed));
    const Game& game = match.game();
    const Value by = Value::object({{"by", game.scenario().roles[0].id}, {"force", true}});
    match.attempt(Value(by).set("do", "muster").set("army", "Army A"));
    if (game.world().units.empty()) continue;
    const Unit& unit = game.world().units[game.world().units.size() - 1];
    const Value effects =
        Value::List{Value::object({{"kind", "condition"}, {"unit", unit.id}, {"condition", "wet"}})};
    const Value inject = Value::object({{"do", "inject"}, {"text", "Rain"}, {"effects", effects}});
    const Value argument =
        Value(by).set("do", "argue").set("claim", "Rain").set("effects", effects).set("trigger", "Clouds");
    for (const Value& command :
         {Value(inject).set("turn", 2), Value(inject).set("hold", true).set("name", "Held"), argument})
      match.play(command);
    const StepId lodged = game.history().head();
    match.attempt(Value(by).set("do", "muster").set("army", Value::object({{"infantry", 30}})));
    for (int step = 0; step < 30; ++step) player.step(match);
    match.attempt(parse_json(R"({"do":"inject","inject":"Held"})"));
    match.attempt(
        Value::object({{"do", "trigger"}, {"step", lodged}, {"method", "umpired"}, {"succeeds", true}}));
    match.attempt(parse_json(R"({"do":"rule","effects":[{"kind":"turn","set":9}]})"));
    lapsed +=
        match.all_shown_to(Viewer::umpire()).find("There is no longer a unit") != std::string::npos ? 1 : 0;
  }
  CHECK(lapsed > 0);
}

// Two ways to go on that differ only in what `keepers` and the umpire may know.
struct Secret {
  std::string kind;
  Audience keepers;
  Value::List one_way;
  Value::List other_way;
  // Under seal, only this role knows it until the phase ends.
  RoleId sealed_for = {};
};

Value ruling(Value::List effects) {
  return Value::object({{"do", "rule"}, {"effects", std::move(effects)}});
}

Value effect_on(const Unit& unit, const char* kind) {
  return Value::object({{"kind", kind}, {"unit", unit.id}});
}

Value hiding(const Unit& unit) {
  return effect_on(unit, "condition").set("condition", hidden_condition);
}

Value message_to(const std::string& viewer, const char* text) {
  return Value::object({{"kind", "tell"}, {"audience", viewer}, {"text", text}});
}

bool is_empty(const World& world, const std::string& place) {
  return std::ranges::count(world.units, PlaceId(place), &Unit::at) == 0;
}

void add_unit_secrets(const Game& game, RandomPlayer& player, std::vector<Secret>& secrets) {
  if (game.world().units.empty()) return;
  const Unit& unit = player.one_of(game.world().units);
  if (!unit.in_play()) return;
  for (const Stat& stat : unit.stats) {
    const Audience keepers = game.scenario().audience_of(stat.id, unit);
    const auto raise = [&](int add) {
      return ruling({effect_on(unit, "stat").set("stat", stat.id).set("add", add)});
    };
    if (!keepers.is_public()) secrets.push_back({"stat", keepers, {raise(1)}, {raise(4)}});
  }
  if (!game.scenario().board) return;
  Value::List moves;
  for (const Place& place : game.scenario().board->places) {
    if (is_empty(game.world(), place.id.str()))
      moves.push_back(ruling({hiding(unit), effect_on(unit, "move").set("to", place.id)}));
  }
  if (moves.size() > 1) secrets.push_back({"place", Audience(unit.side), {moves.front()}, {moves.back()}});
}

// Near an enemy, where it would be in range and in the way, or far from all.
void add_table_secret(const Game& game, RandomPlayer& player, std::vector<Secret>& secrets) {
  const auto& board = game.scenario().board;
  if (!board || !board->table || game.world().units.empty()) return;
  const Unit& unit = player.one_of(game.world().units);
  const auto enemy = std::ranges::find_if(game.world().units, [&unit](const Unit& other) {
    return other.side != unit.side && other.at && !other.stats.empty();
  });
  if (!unit.at || unit.secret || enemy == game.world().units.end()) return;
  const Spot there = spot_of(enemy->at).value_or(Spot());
  const Point ahead = there.at + (heading(there.facing.value_or(0)) * 5);
  const auto hidden_at = [&unit](Point point) {
    return ruling({hiding(unit), effect_on(unit, "move").set("to", place_of({point}))});
  };
  if (board->table->holds(ahead))
    secrets.push_back({"place on a table", Audience(unit.side), {hidden_at(ahead)}, {hidden_at({2, 2})}});
}

// An order to march into an area, with a hidden enemy in it or elsewhere.
void add_sealed_place_secrets(const Game& game, const Offer& offer, std::vector<Secret>& secrets) {
  const World& world = game.world();
  const OfferField* where = offer.field("to");
  if (!offer.sealed || where == nullptr) return;
  const auto is_free = [&](const Place& place) {
    return is_empty(world, place.id.str()) && !contains(where->choices, place.id.str());
  };
  const auto elsewhere = std::ranges::find_if(game.scenario().board->places, is_free);
  const auto enemy = std::ranges::find_if(world.units, [&](const Unit& unit) {
    return unit.at && unit.role && unit.side != game.scenario().roles.at(offer.by).side;
  });
  if (elsewhere == game.scenario().board->places.end() || enemy == world.units.end()) return;
  for (const std::string& to : where->choices) {
    const Value order = Value::object(
        {{"do", offer.verb}, {"by", offer.by}, {"unit", offer.field("unit")->choices.front()}, {"to", to}});
    const auto hidden_in = [&enemy](const std::string& place) {
      return ruling({hiding(*enemy), effect_on(*enemy, "move").set("to", place)});
    };
    if (is_empty(world, to))
      return secrets.push_back({"place under seal",
                                Audience(enemy->side),
                                {hidden_in(to), order},
                                {hidden_in(elsewhere->id.str()), order}});
  }
}

void add_track_secrets(const World& world, std::vector<Secret>& secrets) {
  for (const Track& track : world.tracks) {
    const auto set_to = [&track](int value) {
      return ruling({Value::object({{"kind", "track"}, {"track", track.id}, {"set", value}})});
    };
    if (!track.audience.is_public() && !track.project)
      secrets.push_back({"track", track.audience, {set_to(track.min)}, {set_to(track.max)}});
  }
}

// An offer to send a unit somewhere, taken or not once the unit is hidden.
void add_move_secret(const World& world, const Offer& offer, std::vector<Secret>& secrets) {
  const OfferField* who = offer.field("unit");
  const OfferField* where = offer.field("to");
  if (who == nullptr || where == nullptr || !is_empty(world, where->choices.front())) return;
  const Unit& unit = world.units.at(UnitId(who->choices.front()));
  if (std::ranges::count(world.units, unit.at, &Unit::at) > 1) return;
  const Value move = Value::object(
      {{"do", offer.verb}, {"by", offer.by}, {"unit", unit.id}, {"to", where->choices.front()}});
  secrets.push_back({"moved",
                     Audience(unit.side),
                     {ruling({hiding(unit)}), move},
                     {ruling({hiding(unit)})},
                     offer.sealed ? offer.by : RoleId()});
}

void add_argument_secrets(const View& view, const Offer& offer, std::vector<Secret>& secrets) {
  const std::size_t first = secrets.size();
  const std::vector<Rung>& ladder = view.situation.ladder;
  const int top = view.situation.argument_die;
  const Audience side(view.roles.at(offer.by).side);
  const Value won = Value::object({{"do", "argue"},
                                   {"by", offer.by},
                                   {"claim", "By sea"},
                                   {"secret", true},
                                   {"rating", ladder.front().id},
                                   {"dice", top}});
  const auto differing = [&won](const char* key, Value value) {
    return Value(won).set(key, std::move(value));
  };
  secrets.push_back({"words", side, {won}, {differing("claim", "By land").set("reasons", "Dry roads")}});
  secrets.push_back({"rating", side, {won}, {differing("rating", ladder.at(1).id)}});
  secrets.push_back({"die", side, {won}, {differing("dice", top - 1)}});
  secrets.push_back({"outcome", side, {won}, {differing("dice", 1)}});
  const Value lodged = differing("trigger", "At dawn").erase("dice");
  secrets.push_back({"trigger", side, {lodged}, {won}});
  const Value tunnel = Value::object({{"kind", "project"}, {"name", "A tunnel"}});
  // Under seal, no view has an argument's effects yet.
  if (!view.situation.sealed) secrets.push_back({"project", side, {differing("effects", tunnel)}, {won}});
  const Value voted = differing("method", "vote").erase("rating").set("votes", 50);
  secrets.push_back({"method", side, {voted}, {won}});
  if (ladder.back().needs == 0) {
    Value impossible = differing("rating", ladder.back().id).erase("dice");
    secrets.push_back({"impossible", side, {won}, {impossible}});
    secrets.push_back({"pact",
                       Audience(offer.by),
                       {differing("audience", offer.by)},
                       {impossible.set("audience", offer.by)}});
  }
  if (view.situation.sealed) {
    secrets.push_back({"sealed argument", Audience::everyone(), {differing("secret", false)}, {}});
    secrets.push_back({"lodged", Audience(offer.by), {differing("do", "propose").erase("dice")}, {}});
    for (Secret& secret : std::span(secrets).subspan(first)) secret.sealed_for = offer.by;
    return;
  }
  const Value lie = message_to(
      view.sides[(view.sides.index_of(view.roles.at(offer.by).side) + 1) % view.sides.size()].id.str(),
      "They come");
  secrets.push_back({"teller", Audience(offer.by), {differing("effects", lie)}, {won, ruling({lie})}});
}

std::vector<Secret> secrets_in(const Match& match, RandomPlayer& player) {
  const View view = match.view();
  const RoleId& role = player.one_of(view.roles).id;
  const Value note = ruling({}).set("note", "Too easy");
  std::vector<Secret> secrets{
      {"tell", Audience(role), {ruling({message_to(role.str(), "They come")})}, {}},
      {"note", {}, {note}, {}},
      {"held inject", {}, {Value::object({{"do", "inject"}, {"text", "Fog"}, {"hold", true}})}, {}},
  };
  add_unit_secrets(match.game(), player, secrets);
  add_table_secret(match.game(), player, secrets);
  add_track_secrets(match.game().world(), secrets);
  // While something must be settled, the rules themselves disclose how it went.
  if (view.offer("next") == nullptr) return secrets;
  for (const Offer& offer : view.offers) {
    add_move_secret(match.game().world(), offer, secrets);
    add_sealed_place_secrets(match.game(), offer, secrets);
    if (offer.sealed) {
      const Value order = player.take(offer);
      secrets.push_back({"sealed order", Audience::everyone(), {order}, {}, offer.by});
    }
    if (offer.verb == "argue") add_argument_secrets(view, offer, secrets);
  }
  return secrets;
}

bool sighted(const Match& match, std::size_t steps = 1) {
  const History& history = match.game().history();
  const auto is_sighting = [](const Event& event) {
    return contains(std::array{"seen", "scouted", "report"}, event.front().kind);
  };
  for (StepId id = history.head(); steps-- > 0; id = history.at(id).parent) {
    if (std::ranges::any_of(history.at(id).story, is_sighting)) return true;
  }
  return false;
}

// False when the rules disclose the secret, by ending the game or because a unit was hidden beside its enemy.
bool check_kept(const Match& match, const Secret& secret, RandomPlayer& player) {
  CAPTURE(secret.kind, to_json(secret.one_way), to_json(secret.other_way));
  Match one = match.reopened();
  Match other = match.reopened();
  for (const Value& command : secret.one_way) one.play(command);
  for (const Value& command : secret.other_way) other.play(command);
  if (one.game().world().turn.over || other.game().world().turn.over) return false;
  if ((secret.kind.starts_with("place") || secret.kind == "moved") &&
      (sighted(one, secret.one_way.size()) || sighted(other, secret.other_way.size())))
    return false;
  const Audience keepers_now = secret.sealed_for ? Audience(secret.sealed_for) : secret.keepers;
  std::vector<Viewer> outsiders;
  for (const Viewer& viewer : match.viewers()) {
    CAPTURE(viewer.id.str());
    if (!secret.keepers.includes(viewer)) outsiders.push_back(viewer);
    // The keepers' views must differ, or the comparison would prove nothing.
    REQUIRE((one.all_shown_to(viewer) != other.all_shown_to(viewer)) == keepers_now.includes(viewer));
  }
  // Nor may it come out in the next go, unless that rolls for a combat, whose result the rules disclose.
  if (outsiders.empty() || match.view().situation.resolving) return true;
  const Value next = Value::object({{"do", "next"}});
  REQUIRE(one.attempt(next) == other.attempt(next));
  // A sealed order may run into a hidden unit, and a sealed argument may scout it.
  if (sighted(one) || sighted(other)) return true;
  const Viewer& outsider = player.one_of(outsiders);
  REQUIRE(one.all_shown_to(outsider) == other.all_shown_to(outsider));
  REQUIRE(same_debrief(one, other, outsider));
  return true;
}

// Each built-in scenario with one stat, or one side's track, marked as seen by that side alone.
std::vector<Pairing> pairings_with_hidden_numbers(int& refused) {
  std::vector<Pairing> all;
  for (const BuiltIn& built_in : built_in_scenarios()) {
    const Value source = load_scenario(std::string(built_in.id))->source;
    for (const char* key : {"stats", "tracks"}) {
      for (std::size_t index = 0; index < source[key].list().size(); ++index) {
        Value::List items = source[key].list();
        if (items[index].is_text()) items[index] = Value::object({{"name", items[index]}});
        if (items[index].has("seen_by") || (key == std::string("tracks") && !items[index].has("side")))
          continue;
        items[index].set("seen_by", "side");
        const std::string name = std::string(built_in.id) + to_json(items[index]);
        try {
          all.push_back(
              {name, parse_scenario(to_json(Value(source).set(key, items)), name), Value::object()});
        } catch (const Error& error) {
          REQUIRE(std::string(error.what()).find("These rules cannot hide") != std::string::npos);
          ++refused;
        }
      }
    }
  }
  return all;
}

TEST_CASE("Games that differ only in a secret look the same to all but its keepers") {
  int refused = 0;
  std::vector<Pairing> pairings = all_pairings();
  std::ranges::move(pairings_with_hidden_numbers(refused), std::back_inserter(pairings));
  CHECK(refused >= 10);
  std::map<std::string, int> checked;
  std::uint64_t seed = 1000;
  for (const Pairing& pairing : pairings) {
    ++seed;
    CAPTURE(pairing.name, seed);
    RandomPlayer player(seed);
    Match match(pairing.book, pairing.options, std::to_string(seed));
    for (int round = 0; round < 3; ++round) {
      for (int step = 0; step < 15; ++step) player.step(match);
      for (const Secret& secret : secrets_in(match, player)) {
        if (player.below(2) == 0 && check_kept(match, secret, player)) ++checked[secret.kind];
      }
    }
  }
  for (const char* kind : {"stat",
                           "place",
                           "moved",
                           "words",
                           "rating",
                           "die",
                           "outcome",
                           "impossible",
                           "pact",
                           "teller",
                           "tell",
                           "note",
                           "sealed order",
                           "sealed argument",
                           "lodged",
                           "trigger",
                           "project",
                           "method",
                           "held inject",
                           "place on a table",
                           "place under seal",
                           "track"}) {
    CAPTURE(kind);
    CHECK(checked[kind] >= 3);
  }
}

}  // namespace
}  // namespace sandtable::test
