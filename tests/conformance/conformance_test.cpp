#include <map>

#include <set>
#include <span>
#include "debrief/debrief.hpp"
#include "game/verify.hpp"
#include "json/json.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "support/catch.hpp"
#include "support/secrets.hpp"

namespace sandtable::test {
namespace {

// Whole views are too long to compare by eye.
std::string first_difference(const std::string& one, const std::string& other) {
  if (one == other) return {};
  const auto same = static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
  const std::size_t from = same - std::min<std::size_t>(same, 150);
  return one.substr(from, 400) + "\n" + other.substr(from, 400);
}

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
  REQUIRE(past.pieces.at(past.moments.size() - 1) == pieces_in(match.game(), match.game().world(), viewer));
  REQUIRE(past.turns.back().last + 1 == past.moments.size());
}

bool same_debrief(const Match& one, const Match& other, const Viewer& viewer) {
  const debrief::Debrief mine = debrief::make_debrief(one.game(), {viewer});
  const debrief::Debrief theirs = debrief::make_debrief(other.game(), {viewer});
  const auto same = [&](const debrief::Moment& first, const debrief::Moment& second) {
    const auto text = std::mem_fn(&StoryEntry::text);
    return first.turn == second.turn &&
           mine.pieces.at(first.pieces_since) == theirs.pieces.at(second.pieces_since) &&
           std::ranges::equal(first.story, second.story, {}, text, text);
  };
  return std::ranges::equal(mine.moments, theirs.moments, same);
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
  std::set<std::string> told;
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
    for (int id = 0; id < number(match.game().history().next_id()); ++id) {
      for (const Event& event : match.game().history().numbered(id).story) told.insert(event.front().kind);
    }
  }
  for (const char* kind :
       {"ban", "group-modifier", "group-stat", "group-marked", "role-modifier", "new-counter", "removed",
        "given", "made-neutral", "renamed", "allied", "role-joins", "role-leaves", "spied"}) {
    CAPTURE(kind);
    CHECK(told.contains(kind));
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
    const Value by = Value::object({{"by", game.cast().roles[0].id}, {"force", true}});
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

    // An id that a role shares with its side names the whole side, so a teammate may or may not be told.
    if (secret.sealed_for && viewer.side.str() == secret.sealed_for.str() && viewer.role != secret.sealed_for)
      continue;
    // The keepers' views must differ, or the comparison would prove nothing.
    const std::string difference = first_difference(one.all_shown_to(viewer), other.all_shown_to(viewer));
    CAPTURE(difference);
    REQUIRE(difference.empty() != keepers_now.includes(viewer));
  }
  // Nor may it come out in the next go, unless that rolls for a combat, whose result the rules disclose.
  if (outsiders.empty() || match.view().situation.resolving) return true;
  // A ban that stops a sealed order is meant to be felt.
  if ((secret.kind == "ban" || secret.kind == "place in a group") && match.view().situation.sealed)
    return true;
  const Value next = Value::object({{"do", "next"}});
  REQUIRE(one.attempt(next) == other.attempt(next));
  // A sealed order may run into a hidden unit, and a sealed argument may scout it.
  if (sighted(one) || sighted(other)) return true;
  const Viewer& outsider = player.one_of(outsiders);
  const std::string difference = first_difference(one.all_shown_to(outsider), other.all_shown_to(outsider));
  CAPTURE(difference);
  REQUIRE(difference.empty());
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
        // Half are left out to save time, but not of a kind that is still rare.
        const bool is_wanted = player.below(2) == 0 || checked[secret.kind] < 3;
        if (is_wanted && check_kept(match, secret, player)) ++checked[secret.kind];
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
                           "track",
                           "place in a group",
                           "ban",
                           "standing",
                           "deal",
                           "alliance",
                           "place of a new counter"}) {
    CAPTURE(kind);
    CHECK(checked[kind] >= 3);
  }
}

}  // namespace
}  // namespace sandtable::test
