#include "base/text.hpp"
#include "json/json.hpp"
#include "lab/bots.hpp"
#include "lab/dry_run.hpp"
#include "lab/simulation.hpp"
#include "lab/summary.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "support/catch.hpp"

namespace sandtable::test {
namespace {

using Watch = std::function<void(const Rulebook&, const World&, const Command&)>;

// A whole game. It shows each command that the rules took, with the world that it left.
void watch_steady_bots(const std::string& scenario, std::uint64_t seed, const Watch& watch) {
  const auto book = load_scenario(scenario);
  FastDice dice(seed);
  const Game start = Game::begin(book, "steady", {});
  lab::DryRun run(*book, start.world(), start.history().next_id(), dice);
  lab::Bots bots(*book, start.cast(), lab::chairs_for(start.cast(), "steady"));
  while (!run.world().turn.over) {
    bool any = false;
    for (const Command& command : bots.choose(run.world(), dice)) {
      if (run.world().turn.over || !run.attempt(command)) continue;
      any = true;
      watch(*book, run.world(), command);
    }
    if (!any) bots.refused();
    REQUIRE_FALSE(bots.are_stuck());
  }
}

lab::Tally tally_of(const std::string& scenario, const char* union_bot, const char* confederate_bot,
                    int games) {
  const auto book = load_scenario(scenario);
  const auto chair_for = [&](const Role& role) {
    return Chair{role.id,
                 role.side == book->scenario.sides.at(SideId("union")).id ? union_bot : confederate_bot};
  };
  return lab::simulate(
             {lab::Position::at_the_start(book, {}), mapped(book->scenario.roles, chair_for), "1", games})
      .tallies.at(0);
}

TEST_CASE("At Sabine Crossroads the Union wakes nobody and the Confederate guns come up") {
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    double furthest_gun = 0;
    watch_steady_bots(
        "sabine-1864", seed, [&](const Rulebook& /*book*/, const World& world, const Command& command) {
          const bool union_charges = command.verb() == "charge" && command.by() == RoleId("union");
          REQUIRE_FALSE((union_charges && world.turn.number == 1));
          for (const Unit& unit : world.units) {
            if (unit.kind == "artillery" && unit.side == SideId("confederacy"))
              furthest_gun = std::max(furthest_gun, spot_of(unit.at).value_or(Spot()).at.x);
          }
        });
    CHECK(furthest_gun > 20);
  }
}

TEST_CASE("At Sabine Crossroads the Union's brigades seldom halt on their own wagons") {
  int halts = 0;
  int on_a_wagon = 0;
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    watch_steady_bots("sabine-1864", seed,
                      [&](const Rulebook& /*book*/, const World& world, const Command& command) {
                        if (command.verb() != "move" || command.by() != RoleId("union")) return;
                        const Point at = spot_of(world.units.at(command.unit()).at).value_or(Spot()).at;
                        const auto is_under_it = [at](const Unit& unit) {
                          return unit.kind == "wagon" && unit.at &&
                                 (spot_of(unit.at).value_or(Spot()).at - at).length() < 1.2;
                        };
                        ++halts;
                        on_a_wagon += std::ranges::any_of(world.units, is_under_it) ? 1 : 0;
                      });
  }
  CAPTURE(halts, on_a_wagon);
  CHECK(on_a_wagon * 25 < halts);
}

TEST_CASE("At Sabine Crossroads a general who is left behind the enemy rides back to his troops") {
  Game game = Game::begin(load_scenario("sabine-1864"), "stranded", {});
  game.commit(game.prepare(
      game.read(parse_json(R"({"do":"rule","effects":{"kind":"move","unit":"banks","to":"2,20"}})"))));
  FastDice dice(1);
  lab::DryRun run(game.book(), game.world(), game.history().next_id(), dice);
  lab::Bots bots(game.book(), game.cast(), lab::chairs_for(game.cast(), "steady"));
  run.play_out(bots, dice, game.world().turn.number + 1, [] { return false; });
  CHECK(spot_of(run.world().units.at(UnitId("banks")).at).value_or(Spot()).at.x > 15);
}

TEST_CASE("At Sabine Crossroads the army commanders seldom ride in a charge") {
  int charges = 0;
  int led_by_them = 0;
  const auto watch = [&](const Rulebook& /*book*/, const World& world, const Command& command) {
    if (command.verb() != "charge") return;
    ++charges;
    for (const char* commander : {"taylor", "banks"})
      led_by_them += world.units.at(UnitId(commander)).figures.carrier == command.unit() ? 1 : 0;
  };
  for (std::uint64_t seed = 1; seed <= 10; ++seed) watch_steady_bots("sabine-1864", seed, watch);
  CAPTURE(charges, led_by_them);
  CHECK(led_by_them * 20 < charges);
}

TEST_CASE("At Wilson's Creek a unit beside the empty hill takes it before it fires") {
  Game game = Game::begin(load_scenario("wilsons-creek-1861"), "hill", {});
  for (const auto& [unit, place] : {std::pair("steele", "F2"), {"cawthorn", "H2"}})
    game.commit(game.prepare(game.read(Value::object(
        {{"do", "rule"}, {"effects", Value::object({{"kind", "move"}, {"unit", unit}, {"to", place}})}}))));
  FastDice dice(1);
  lab::Bots bots(game.book(), game.cast(), lab::chairs_for(game.cast(), "steady"));
  const Command first = bots.choose(game.world(), dice).at(0);
  CHECK(first.verb() + " " + first.unit().str() == "move steele");
  CHECK(contains(std::array{"D3", "D4", "E3", "E4", "F3"}, first.text("to")));
}

TEST_CASE("At Wilson's Creek the Union's battery finds somewhere to fire from") {
  int shots = 0;
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    watch_steady_bots("wilsons-creek-1861", seed,
                      [&shots](const Rulebook& /*book*/, const World& /*world*/, const Command& command) {
                        shots += command.verb() == "fire" && command.unit() == UnitId("totten") ? 1 : 0;
                      });
  }
  CHECK(shots >= 8);
}

TEST_CASE("At Wilson's Creek a disordered unit that has moved does not waste a shot") {
  std::vector<UnitId> moved;
  int hopeless = 0;
  const auto watch = [&](const Rulebook& /*book*/, const World& world, const Command& command) {
    if (command.verb() == "next") moved.clear();
    if (command.verb() == "move") moved.push_back(command.unit());
    if (command.verb() != "fire" || !contains(moved, command.unit())) return;
    const Unit& unit = world.units.at(command.unit());
    const bool is_alone = std::ranges::count(world.units, unit.at, &Unit::at) == 1;
    hopeless += is_alone && unit.is("disordered") ? 1 : 0;
  };
  for (std::uint64_t seed = 1; seed <= 20; ++seed) watch_steady_bots("wilsons-creek-1861", seed, watch);
  CHECK(hopeless == 0);
}

TEST_CASE("At Wilson's Creek the horse seldom ride up to infantry without infantry of their own") {
  int rides = 0;
  int alone = 0;
  const auto watch = [&](const Rulebook& book, const World& world, const Command& command) {
    const Unit* horse = command.verb() == "move" ? world.units.find(command.unit()) : nullptr;
    if (horse == nullptr || horse->kind != "mounted" || !horse->at) return;
    const Grid& grid = book.scenario.board->grid.value();
    const auto foot_near = [&](const Unit& unit, int hexes, bool friendly) {
      return [&, hexes, friendly](const Unit& foot) {
        return foot.at && foot.kind == "infantry" && (foot.side == horse->side) == friendly &&
               grid.range(grid.find(foot.at).value(), grid.find(unit.at).value()) <= hexes;
      };
    };
    const auto enemy = std::ranges::find_if(world.units, foot_near(*horse, 2, false));
    if (enemy == world.units.end()) return;
    ++rides;
    alone += std::ranges::none_of(world.units, foot_near(*enemy, 3, true)) ? 1 : 0;
  };
  for (std::uint64_t seed = 1; seed <= 20; ++seed) watch_steady_bots("wilsons-creek-1861", seed, watch);
  CAPTURE(rides, alone);
  CHECK(alone * 10 < rides);
}

TEST_CASE("In Brom's battles both steady bots hide troops on cards and turn them over to fight") {
  std::map<std::string, int> counts;
  watch_steady_bots("brom-points", 1,
                    [&counts](const Rulebook& /*book*/, const World& /*world*/, const Command& command) {
                      ++counts[command.by().str() + " " + command.verb()];
                    });
  for (const char* done : {"union card", "union expose", "confederacy card", "confederacy expose"}) {
    CAPTURE(done);
    CHECK(counts[done] > 0);
  }
}

TEST_CASE("In Brom's battles a steady bot's guns keep out of the depths of a wood") {
  int moves = 0;
  int into_woods = 0;
  const auto watch = [&](const Rulebook& /*book*/, const World& world, const Command& command) {
    const Unit* gun = command.verb() == "move" ? world.units.find(command.unit()) : nullptr;
    if (gun == nullptr || gun->kind != "guns") return;
    ++moves;
    const auto hides_it = [at = spot_of(gun->at).value_or(Spot()).at](const Feature& feature) {
      return feature.kind == Ground::woods && encloses(feature.line, at);
    };
    into_woods += std::ranges::any_of(world.terrain, hides_it) ? 1 : 0;
  };
  for (std::uint64_t seed = 1; seed <= 10; ++seed) watch_steady_bots("brom-points", seed, watch);
  CAPTURE(moves, into_woods);
  CHECK(into_woods * 8 < moves);
}

TEST_CASE("In Brom's battles a steady bot's guns do not lead its first advance") {
  std::map<SideId, std::pair<double, double>> guns_and_foot;
  watch_steady_bots("brom-points", 3,
                    [&](const Rulebook& /*book*/, const World& world, const Command& /*command*/) {
                      if (world.turn.number != 2 || !guns_and_foot.empty()) return;
                      for (const Unit& unit : world.units) {
                        if (!unit.in_play() || !unit.at) continue;
                        auto& [guns, foot] = guns_and_foot.try_emplace(unit.side, 100, 100).first->second;
                        double& nearest = unit.kind == "guns" ? guns : foot;
                        nearest = std::min(nearest, std::abs(spot_of(unit.at).value_or(Spot()).at.y - 24));
                      }
                    });
  REQUIRE(guns_and_foot.size() == 2);
  for (const auto& [side, from_the_middle] : guns_and_foot) {
    CHECK(from_the_middle.first < 100);
    CHECK(from_the_middle.first >= from_the_middle.second);
  }
}

TEST_CASE("A steady bot marches on its enemy's capital and not on its ally's") {
  const auto book = parse_scenario(R"({"title":"Three powers","rules":"matrix","sides":["Red","Blue","Green"],
    "roles":[{"name":"Marshal","side":"red"},{"name":"Duke","side":"blue"},{"name":"Count","side":"green"}],
    "board":{"kind":"areas","places":[{"name":"Bluetown"},{"name":"Camp","adjacent":["bluetown","road"]},
      {"name":"Road","adjacent":["bridge"]},{"name":"Bridge","adjacent":["greentown"]},{"name":"Greentown"}]},
    "units":[{"name":"Guard","side":"red","role":"marshal","at":"camp"}],
    "tables":{"capitals":{"blue":"bluetown","green":"greentown"}}})",
                                   "three");
  Game game = Game::begin(book, "allies", {});
  const auto first_march = [&] {
    FastDice dice(1);
    lab::Bots bots(*book, game.cast(), lab::chairs_for(game.cast(), "steady"));
    return bots.choose(game.world(), dice).at(0).text("to");
  };
  CHECK(first_march() == "bluetown");
  game.commit(game.prepare(
      game.read(parse_json(R"({"do":"rule","effects":{"kind":"ally","sides":["red","blue"]}})"))));
  CHECK(first_march() == "road");
}

TEST_CASE("The offers of one verb are those that the whole list has") {
  const std::string scenario = GENERATE("sabine-1864", "brom-points", "yorktown-1781");
  int compared = 0;
  int commands = 0;
  // A move suggests no places, and an order has no labels.
  const auto gist = [](std::vector<Offer> offers) {
    std::erase_if(offers, [](const Offer& offer) { return offer.verb == "move"; });
    return mapped(offers, [](const Offer& offer) {
      return std::tuple(offer.counter, offer.aside, mapped(offer.fields, std::mem_fn(&OfferField::choices)));
    });
  };
  watch_steady_bots(scenario, 2, [&](const Rulebook& book, const World& world, const Command& command) {
    if (++commands % 5 != 0) return;
    const RoleId role = command.by() ? command.by() : world.cast->roles[0].id;
    const Viewer knower = world.cast->viewer(role);
    const std::vector<Offer> all = book.rules->offers(world, role, knower, Arguing::left_out);
    for (const Offer& offer : all) {
      CAPTURE(offer.verb, offer.counter.str());
      const Sought sought{offer.verb, offer.counter};
      const std::vector<Offer> narrowed = book.rules->offers_of(world, role, knower, sought);
      REQUIRE_FALSE(narrowed.empty());
      REQUIRE((gist(narrowed) == gist(sought.among(all))));
      ++compared;
    }
  });
  CHECK(compared > 3);
}

TEST_CASE("Either side can win a battle on a table, and a steady bot beats a random one") {
  const std::string scenario = GENERATE("sabine-1864", "brom-points");
  const lab::Tally even = tally_of(scenario, "steady", "steady", 200);
  CHECK(even.stuck == 0);
  for (const auto& [side, wins] : even.wins) CHECK(wins * 3 >= even.games - even.undecided);
  CHECK(tally_of(scenario, "steady", "random", 20).wins.at(ViewerId("union")) >= 18);
  CHECK(tally_of(scenario, "random", "steady", 20).wins.at(ViewerId("confederacy")) >= 18);
}

TEST_CASE("The findings call a game one-sided only when enough games bear it out") {
  const lab::Study study{lab::Position::at_the_start(load_scenario("sabine-1864"), {})};
  const auto verdict = [&study](int union_wins, int confederate_wins) {
    return lab::fairness_in_words(
        study, {.wins = {{ViewerId("union"), union_wins}, {ViewerId("confederacy"), confederate_wins}}});
  };
  CHECK(verdict(0, 0).empty());
  CHECK(verdict(4, 1) == "In these games, neither side is clearly ahead.");
  CHECK(verdict(510, 490) == "It is close to even: 51% of decided games go to Union.");
  CHECK(verdict(540, 460) == "It is close to even: 54% of decided games go to Union.");
  CHECK(verdict(390, 610) == "Either side can win, but 61% of decided games go to Confederacy.");
  CHECK(verdict(80, 20) == "It is one-sided: 80% of decided games go to Union.");
}

TEST_CASE("A sweep says that a change matters only when enough games bear it out") {
  lab::Study study{lab::Position::at_the_start(load_scenario("sabine-1864"), {})};
  study.sweep({"units.a.b", "Stands"}, 2, 3, 1);
  const auto verdict = [&study](int games, int first_wins, int second_wins) {
    const auto tally = [games](int wins) {
      return lab::Tally{.games = games,
                        .wins = {{ViewerId("union"), wins}, {ViewerId("confederacy"), games - wins}}};
    };
    return lab::sweep_in_words(
        study, {{tally(first_wins), tally(second_wins)}, {ViewerId("union"), ViewerId("confederacy")}});
  };
  CHECK(verdict(0, 0, 0).empty());
  CHECK(verdict(10, 3, 6) == "In these games, it makes no clear difference to who wins.");
  CHECK(verdict(1000, 600, 300) == "This changes who wins. Union wins 30% of games at 3, and 60% at 2.");
  CHECK(verdict(1000, 500, 510) == "This makes little difference to who wins.");
}

// A change that is meant only to be faster must leave these alone. One that is meant to change a rule, a
// scenario or a bot will not, and then they are brought up to date with the figures in docs/balance.md.
TEST_CASE("Seeded games cost each side just what they did before") {
  const auto [scenario, expected] =
      GENERATE(table<std::string, std::string>({{"yorktown-1781", "169 149 117 123"},
                                                {"eastern-1862", "26 16 2 8"},
                                                {"wilsons-creek-1861", "34 26 15 13"},
                                                {"brom-points", "540 572 512 536"},
                                                {"sabine-1864", "102 269 32 203"}}));
  const auto book = load_scenario(scenario);
  std::vector<std::string> totals;
  for (const std::string& bot : lab::bot_kinds()) {
    const lab::Study study{lab::Position::at_the_start(book, {}), lab::chairs_for(book->scenario, bot), "1",
                           8};
    const lab::Tally tally = lab::simulate(study).tallies.at(0);
    for (const auto& [side, losses] : tally.losses) {
      std::int64_t total = 0;
      for (const auto& [lost, games] : losses.games) total += lost * games;
      totals.push_back(std::to_string(total));
    }
  }
  CAPTURE(scenario);
  CHECK(joined(totals, " ") == expected);
}

}  // namespace
}  // namespace sandtable::test
