#include "lab/simulation.hpp"

#include <cmath>
#include <map>

#include "base/text.hpp"
#include "cli/program.hpp"
#include "json/json.hpp"
#include "lab/bots.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "support/bare_yorktown.hpp"
#include "support/client.hpp"
#include "support/match.hpp"
#include "support/matchers.hpp"

namespace sandtable::test {
namespace {

lab::Study steady_study(const std::string& scenario, std::int64_t games) {
  const auto book = load_scenario(scenario);
  return {lab::Position::at_the_start(book, {}), lab::chairs_for(book->scenario, "steady"), "example", games};
}

double share_won(const lab::Tally& tally, const char* winner) {
  return lab::rate_of(tally.wins.at(ViewerId(winner)), tally.games).share;
}

// The chance that the redoubt falls on each turn, from every way that the dice can fall.
std::vector<double> chances_of_falling(const bare::Lane& start) {
  std::vector<double> falls;
  for (std::map<bare::Lane, double> lanes{{start, 1}}; !lanes.empty();) {
    falls.push_back(0);
    for (const auto& [before, chance] : std::exchange(lanes, {})) {
      EnumeratingDice dice;
      const auto die = [&dice] { return dice.face(6); };
      for (bool more = true; more; more = dice.advance()) {
        bare::Lane lane = before;
        lane.play_turn(die);
        const double share = chance / static_cast<double>(dice.one_in());
        if (lane.taken()) falls.back() += share;
        if (!lane.decided() && share > 1e-9) lanes[lane] += share;
      }
    }
  }
  return falls;
}

double chance_of_being_first(const std::vector<double>& own, const std::vector<double>& other) {
  double chance = 0;
  double other_stands = 1;
  for (std::size_t turn = 0; turn < own.size(); ++turn) {
    chance += own[turn] * other_stands;
    if (turn < other.size()) other_stands -= other[turn];
  }
  return chance;
}

TEST_CASE("Steady bots at Yorktown converge on the exact chances") {
  const std::vector<double> ten = chances_of_falling(bare::historical[0]);
  const std::vector<double> nine = chances_of_falling(bare::historical[1]);
  const double hamilton = chance_of_being_first(ten, nine);
  const double viomenil = chance_of_being_first(nine, ten);
  CHECK(std::lround(hamilton * 1000) == 977);
  CHECK(std::lround(viomenil * 1000) == 36);

  // Four standard errors.
  const lab::Tally tally = lab::simulate(steady_study("yorktown-1781", 40'000)).tallies.at(0);
  CHECK(std::abs(share_won(tally, "hamilton") - hamilton) < 0.003);
  CHECK(std::abs(share_won(tally, "viomenil") - viomenil) < 0.004);
  CHECK(tally.wins.at(ViewerId("hamilton")) + tally.wins.at(ViewerId("campbell")) == tally.games);
  CHECK(tally.cut_short == 0);
}

TEST_CASE("A seed gives the same findings on any number of threads") {
  const std::string scenario =
      GENERATE("yorktown-1781", "eastern-1862", "wilsons-creek-1861", "sabine-1864", "brom-points");
  CAPTURE(scenario);
  lab::Study study = steady_study(scenario, 7);
  study.turns = 6;
  study.threads = 1;
  const std::vector<lab::Tally> alone = lab::simulate(study).tallies;
  CHECK(alone.at(0).games == 7);
  study.threads = 3;
  CHECK(lab::simulate(study).tallies == alone);
}

TEST_CASE("Wilson's Creek between steady bots lasts at least seven turns and either side can win") {
  const lab::Tally tally = lab::simulate(steady_study("wilsons-creek-1861", 100)).tallies.at(0);
  CHECK(tally.turns.quantile(0.5) >= 7);
  for (const char* side : {"union", "confederacy"}) CHECK(share_won(tally, side) > 0.3);
}

TEST_CASE("Another seed gives other games") {
  lab::Study study = steady_study("yorktown-1781", 200);
  const std::vector<lab::Tally> first = lab::simulate(study).tallies;
  study.seed = "another";
  CHECK(lab::simulate(study).tallies != first);
}

TEST_CASE("A stronger garrison is harder to beat at each step of a sweep") {
  lab::Study study = steady_study("yorktown-1781", 1000);
  study.sweep(lab::knob_named(study.position, "campbell.strength"), 7, 13, 3);
  const std::vector<lab::Tally> tallies = lab::simulate(study).tallies;
  REQUIRE(tallies.size() == 3);
  CHECK(tallies[0] == lab::simulate(steady_study("yorktown-1781", 1000)).tallies.at(0));
  CHECK(share_won(tallies[0], "hamilton") > share_won(tallies[1], "hamilton") + 0.1);
  CHECK(share_won(tallies[1], "hamilton") > share_won(tallies[2], "hamilton") + 0.1);
}

TEST_CASE("A sweep says what it cannot do") {
  const lab::Position start = steady_study("yorktown-1781", 1).position;
  CHECK_THAT(error_from([&] { lab::knob_named(start, "units.cambell.strength"); }),
             has_text("units.campbell.strength"));
  CHECK(error_from([&] { lab::turned(start, lab::knob_named(start, "campbell.strength"), "-1"); }) ==
        "Campbell's strength cannot be -1. The least is 0.");
  const lab::Position even = lab::Position::at_the_start(start.book, Value::object({{"garrisons", "even"}}));
  CHECK_THAT(error_from([&] { lab::turned(even, lab::knob_named(even, "campbell.strength"), "9"); }),
             has_text("is fixed by the option"));
}

TEST_CASE("A study can start from where a game stands") {
  Match match(load_scenario("yorktown-1781"), {}, "example");
  match.play(
      parse_json(R"({"do":"rule","effects":[{"kind":"stat","unit":"mcpherson","stat":"morale","set":0}]})"));
  lab::Study study = steady_study("yorktown-1781", 50);
  study.position = lab::Position::now_in(match.game());
  CHECK(share_won(lab::simulate(study).tallies.at(0), "viomenil") == 1);
}

TEST_CASE("A study that is cancelled keeps the games that it has played") {
  int reports = 0;
  const lab::Findings findings =
      lab::simulate(steady_study("yorktown-1781", lab::most_games), [&reports](const lab::Findings& so_far) {
        ++reports;
        return so_far.games() == 0;
      });
  CHECK(reports > 0);
  CHECK(findings.games() > 0);
  CHECK(findings.games() < lab::most_games);
}

TEST_CASE("A game with no end of its own stops at the limit of turns") {
  lab::Study study = steady_study(text_of(script_path("harbour.json")), 5);
  study.turns = 3;
  const lab::Tally tally = lab::simulate(study).tallies.at(0);
  CHECK(tally.cut_short == 5);
  CHECK(tally.turns.games == std::map<int, std::int64_t>{{3, 5}});
}

TEST_CASE("Bots are not stuck by an argued battle or by an army of any size") {
  const auto [scenario, option, choice] = GENERATE(table<std::string, std::string, std::string>(
      {{text_of(script_path("harbour.json")), "battle", "argument"}, {"brom-points", "points", "40"}}));
  const std::string bot = GENERATE("steady", "random");
  const auto book = load_scenario(scenario);
  const lab::Tally tally =
      lab::simulate({lab::Position::at_the_start(book, Value::object({{option, choice}})),
                     lab::chairs_for(book->scenario, bot), "example", 10})
          .tallies.at(0);
  CAPTURE(scenario, bot);
  CHECK(tally.stuck == 0);
  CHECK(tally.turns.quantile(0.1) > 1);
}

TEST_CASE("A bot's argument gets the rating that is nearest to evens") {
  Value source = parse_json(read_file(script_path("tea-party.json")));
  source.set(
      "arguments",
      parse_json(
          R"({"ladder":[{"name":"Likely","needs":2},{"name":"Strong","needs":3},{"name":"Even","needs":4}]})"));
  const Game game = Game::begin(make_rulebook(source, "tea"), "example", {});
  FastDice bot_dice(1);
  const std::vector<Command> chosen =
      lab::Bots(game.book(), game.cast(), lab::chairs_for(game.cast(), "steady"))
          .choose(game.world(), bot_dice);
  CHECK(chosen.at(0).text("rating") == "even");
}

// From the examples in Newcombe, "Two-sided confidence intervals for the single proportion" (1998).
TEST_CASE("A win rate has Wilson's interval") {
  CHECK(lab::rate_of(81, 263).low == Approx(0.2553).margin(0.0001));
  CHECK(lab::rate_of(81, 263).high == Approx(0.3662).margin(0.0001));
  CHECK(lab::rate_of(0, 20).high == Approx(0.1611).margin(0.0001));
}

TEST_CASE("simulate reports in words or JSON and names what is wrong") {
  const TempFolder folder;
  const Ran words = run_cli(folder, {"simulate", "yorktown-1781", "--games", "50", "--seed", "1"});
  CHECK_THAT(words.out, has_text("Hamilton wins") && has_text("Bots are not people"));
  const Value swept =
      parse_json(run_cli(folder, {"simulate", "yorktown-1781", "--games", "020", "--bots", "british=random",
                                  "--sweep", "campbell.strength=5..14:3", "--json"})
                     .out);
  CHECK(shown(lookup(swept, "sweep.settings.3.setting")) == "14");
  CHECK(shown(lookup(swept, "sweep.settings.3.games")) == "20");
  CHECK(shown(lookup(swept, "bots.campbell")) == "random");
  CHECK(shown(lookup(swept, "bots.hamilton")) == "steady");
  const Ran wrong = run_cli(folder, {"simulate", "yorktown-1781", "--bots", "stedy"});
  CHECK(wrong.status != 0);
  CHECK_THAT(wrong.err, has_text("\"steady\""));
}

TEST_CASE("The turn of reinforcements cannot be varied once they have come") {
  Match match(load_scenario("sabine-1864"), Value::object(), "knobs");
  while (match.game().world().turn.number < 3) match.play(Value::object({{"do", "next"}, {"force", true}}));
  const std::string names =
      joined(mapped(lab::knobs_of(lab::Position::now_in(match.game())), std::mem_fn(&lab::Knob::name)), "|");
  CHECK(names.find("Emory's division, turn") != std::string::npos);
  CHECK(names.find("Cameron's division, turn") == std::string::npos);
}

}  // namespace
}  // namespace sandtable::test
