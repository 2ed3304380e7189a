#include <fmt/core.h>

#include "json/json.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/sabine.hpp"

namespace sandtable::test::sabine {
namespace {

Value rolled(Battle& game, const char* verb, const char* unit, const std::string& dice,
             const std::string& more = "") {
  return rehearsed(
      game,
      Battle::order(verb, unit, fmt::format(R"("dice":[{}]{}{})", dice, more.empty() ? "" : ",", more)));
}

TEST_CASE("A player's turn is leaders and manoeuvre and both sides' fire and charges") {
  Battle game = unfrozen();
  std::string phases;
  for (int count = 0; count < 6; ++count) {
    phases += game.see("phase") + ":" + game.see("active.0") + " ";
    game.play(R"({"do":"next"})");
  }
  CHECK(phases ==
        "manoeuvre:confederacy defensive-fire:union offensive-fire:confederacy charges:confederacy "
        "leaders:union manoeuvre:union ");
}

TEST_CASE("A brigade is worn at about three quarters of its stands and spent at about half") {
  Battle game = unfrozen();
  for (const auto& [stands, state] : {std::pair(7, "fresh"), {6, "worn"}, {5, "worn"}, {4, "spent"}}) {
    game.set("waul", "stands", stands);
    CHECK(game.of("waul", "conditions") == fmt::format(R"(["{}"])", state));
  }
}

TEST_CASE("One die settles a brigade's move and its rally with freshness and leaders in reach") {
  Battle game = unfrozen();
  CHECK(game.why_not(Battle::order("move", "bee", R"("to":[15,46])")) ==
        "Bee must make its manoeuvre roll before it moves.");
  // Bee is fresh, and far from any leader.
  for (const auto& [face, outcome] : {std::pair("1", "holds"), {"2", "half"}, {"4", "full"}})
    CHECK(rolled(game, "manoeuvre", "bee", face)["outcome"] == Value(outcome));
  CHECK(tells(rolled(game, "manoeuvre", "polignac", "1"), "+1 fresh, +2 Mouton, +1 exceptional brigadier"));
  CHECK(tells(rolled(game, "manoeuvre", "waul", "1"), "+1 fresh, +1 Walker."));
  game.set("bee", "stands", 2);
  mark(game, "bee", "disordered");
  for (const auto& [face, outcome] :
       {std::pair("2", "runs"), {"4", "falls-back"}, {"6", "holds"}, {"7", "half"}, {"10", "full"}})
    CHECK(rolled(game, "manoeuvre", "bee", face)["outcome"] == Value(outcome));
  game.does("manoeuvre", "bee", R"("dice":[7])");
  CHECK(game.of("bee", "conditions.disordered") == "false");
  CHECK(game.reaches("bee", "16.2,46.2"));
  CHECK_FALSE(game.reaches("bee", "16.5,46.2"));
  CHECK(game.tries("manoeuvre", "bee") == "against-rules");
  CHECK(game.play(R"({"do":"manoeuvre"})")["rolls"].list().size() == 8);
}

TEST_CASE("There are basic and road and rough rates and guns suffer most in the rough") {
  Battle game = unfrozen();
  const auto goes = [&game](const char* unit, const char* from, const char* towards) {
    game.put(unit, from);
    const double start = game.view()["units"][unit]["at"]["x"].real();
    game.does("move", unit, fmt::format(R"("to":"{}","towards":true)", towards));
    const double end = game.view()["units"][unit]["at"]["x"].real();
    game.play(R"({"do":"undo"})");
    return std::lround(std::abs(end - start));
  };
  game.does("form", "walker-battery", R"("formation":"limbered")");
  give_full_move(game, "lane");
  game.does("form", "lane", R"("formation":"march-column")");
  game.on_to("manoeuvre", "confederacy");
  for (const char* unit : {"lane", "scurry"}) give_full_move(game, unit);
  CHECK(goes("scurry", "77,4,90", "95,4") == 6);
  CHECK(goes("scurry", "65.7,24,90", "90,24") == 8);
  CHECK(goes("lane", "68,24.5,90", "89,24") == 16);
  CHECK(goes("walker-battery", "77,4,90", "95,4") == 3);
}

TEST_CASE("Fire pools stands by range and disorders or removes stands") {
  Battle game = unfrozen();
  game.put("gray", "17,18,90");
  game.put("polignac", "15,12,120");
  CHECK(game.tries("fire", "gray", R"("target":"lucas")") == "against-rules");
  game.on_to("offensive-fire");
  const std::string at_lucas = R"("target":"lucas")";
  CHECK(tells(rolled(game, "fire", "gray", "1", at_lucas), "14 points (Gray 7×2 at close range)"));
  CHECK(tells(rolled(game, "fire", "gray", "1", at_lucas + R"(,"with":["polignac"])"), "22 points"));
  for (const auto& [face, outcome] : {std::pair("3", "nothing"), {"4", "disordered"}, {"8", "one-stand"}})
    CHECK(rolled(game, "fire", "gray", face, at_lucas)["outcome"] == Value(outcome));
  mark(game, "gray", "disordered");
  CHECK(tells(rolled(game, "fire", "gray", "1", at_lucas), "7 points"));
  game.does("fire", "gray", at_lucas + R"(,"pool":true,"dice":[9])");
  CHECK(game.of("lucas", "conditions.disordered") == "true");
  CHECK(game.see("tracks.union-casualties") == "1");
  CHECK(game.tries("fire", "polignac", at_lucas) == "against-rules");
}

Battle gray_has_charged() {
  Battle game = unfrozen();
  give_full_move(game, "gray");
  game.put("gray", "17,18,90");
  game.does("charge", "gray", R"("target":"lucas")");
  game.on_to("charges");
  return game;
}

TEST_CASE("A charge is opposed dice whose margin sets losses and retreat and breakthrough") {
  Battle game = gray_has_charged();
  CHECK(game.why_not(R"({"do":"next"})") == "There is a charge still to fight.");
  // Gray adds 3 for being fresh and for Mouton, and Lucas 2 for being fresh and for Lee.
  for (const auto& [dice, outcome] : {std::pair("1,9", "shattered"),
                                      {"2,9", "beaten"},
                                      {"4,5", "stopped"},
                                      {"5,5", "pushed"},
                                      {"9,5", "carried"}})
    CHECK(rolled(game, "melee", "gray", dice)["outcome"] == Value(outcome));
  CHECK(game.odds(Battle::order("melee", "gray"))["odds"]["breakthrough"] == Value("3/20"));
  game.does("melee", "lucas", R"("dice":[9,4])");
  CHECK(game.of("lucas", "stats.stands") == "3");
  CHECK(game.view()["units"]["lucas"]["at"]["x"].real() > 27);
  game.put("emerson", "23.5,17,270");
  game.does("charge", "gray", R"("target":"emerson")");
  CHECK(game.does("melee", "gray", R"("dice":[9,1])")["outcome"] == Value("breakthrough"));
  CHECK_FALSE(game.reaches("gray", "23,18"));
}

TEST_CASE("A brigade falls back straight away from the enemy unless another is behind it") {
  Battle game = unfrozen();
  game.put("waul", "60,40,0");
  game.put("vance", "60,37,180");
  const auto falls_back_to = [&game] {
    game.does("manoeuvre", "waul", R"("result":"falls back")");
    const Value at = game.view()["units"]["waul"]["at"];
    game.play(R"({"do":"undo"})");
    return Point{at["x"].real(), at["y"].real()};
  };
  const Point straight = falls_back_to();
  CHECK(straight.x == 60);
  CHECK(straight.y > 42);
  game.put("emerson", "60,44,0");
  const Point aside = falls_back_to();
  CHECK(std::abs(aside.x - 60) > 3);
  CHECK(aside.y < 44);
}

TEST_CASE("A leader may ride through the enemy's line but not stop beside it") {
  Battle game = unfrozen();
  game.on_to("leaders", "union");
  game.put("waul", "60,37,180");
  game.put("banks", "60,33");
  CHECK(game.reaches("banks", "60,41"));
  CHECK(game.why_not(Battle::order("move", "banks", R"("to":"60,38.5")")) ==
        "Banks cannot stop within an inch of Waul.");
}

TEST_CASE("An extreme roll puts an attached leader on the fallen leader table") {
  Battle game = gray_has_charged();
  CHECK(game.tries("melee", "gray", R"("dice":[5,10])") == "dice-needed");
  CHECK(rolled(game, "melee", "gray", "5,10,5")["story"].list().back().text().ends_with("Unhurt."));
  game.does("melee", "gray", R"("dice":[9,10,6])");
  CHECK(game.of("mouton", "status") == "out");
  CHECK(game.see("tracks.confederacy-casualties") == "1");
}

TEST_CASE("Casualty points are one a stand and two a battery and one a leader") {
  Battle game = unfrozen();
  game.set("dudley", "stands", 2);
  CHECK(game.see("tracks.union-casualties") == "3");
  give_full_move(game, "randal");
  game.put("dudley", "30,40");
  game.put("lee-battery", "30,8");
  game.put("randal", "17,26,90");
  game.does("charge", "randal", R"("target":"lee-second-battery")");
  game.on_to("charges");
  CHECK(tells(game.does("melee", "randal", R"("result":"pushed")"), "is overrun"));
  CHECK(game.see("tracks.union-casualties") == "5");
  game.does("fallen", "banks", R"("result":"killed")");
  CHECK(game.see("tracks.union-casualties") == "6");
}

TEST_CASE("Another rule book's results are entered in any order and the special rules still follow") {
  Battle game = unfrozen("real");
  CHECK(game.does("manoeuvre", "waul", R"("result":"falls back")")["rolls"].list().empty());
  CHECK(game.of("waul", "conditions.disordered") == "true");
  game.does("melee", "gray", R"("target":"lucas","result":"carried","attackers_lost":1,"defenders_lost":3)");
  game.does("fire", "dudley", R"("target":"randal","lost":3)");
  CHECK(game.of("randal", "conditions") == R"(["worn"])");
  CHECK(game.see("tracks") == R"({"wagons-captured":0,"confederacy-casualties":4,"union-casualties":3})");
  CHECK(game.knows("public", "The Federals may now go south-east"));
  CHECK(game.tries("fire", "vance", R"("target":"gray","result":"withering")") == "unknown-name");
  CHECK(tells(
      game.does("fire", "emerson", R"("target":"gray","with":["lee-battery"],"range":["close","long"])"),
      "14 points"));
}

TEST_CASE("On a real table a move that has ended allows no charge and no looting and no leaving") {
  Battle game = unfrozen("real");
  game.does("manoeuvre", "gray", R"("result":"runs")");
  game.does("loot", "waul");
  game.does("melee", "bee", R"("target":"vance","result":"stopped")");
  for (const char* unit : {"gray", "waul", "bee"}) {
    CAPTURE(unit);
    for (const char* verb : {"loot", "leave", "manoeuvre"}) CHECK(game.tries(verb, unit) == "against-rules");
    CHECK(game.tries("melee", "lane", fmt::format(R"("target":"lucas","with":["{}"])", unit)) ==
          "against-rules");
  }
  CHECK(game.why_not(Battle::order("melee", "walker-battery", R"("target":"lucas")")) ==
        "Only brigades charge.");
  game.does("melee", "randal", R"("target":"lucas","result":"breakthrough")");
  game.play(R"({"do":"next"})");
  CHECK(game.tries("melee", "randal", R"("target":"dudley")") == "ok");
  CHECK(game.tries("attach", "mouton") == "against-rules");
}

TEST_CASE("A brigade that might fall back must roll and added stands are no casualties") {
  Battle game = unfrozen();
  game.set("bee", "stands", 9);
  game.set("bee", "stands", 2);
  CHECK(game.see("tracks.confederacy-casualties") == "2");
  CHECK(game.why_not(R"({"do":"next"})") == "Bee must make its manoeuvre roll, since it may fall back.");
  game.set("bee", "stands", 0);
  CHECK_THROWS(game.set("bee", "stands", 1));
}

TEST_CASE("Another brigade battle needs only data and its mistakes are named") {
  Value scenario = load_scenario("sabine-1864")->source;
  const auto with_special = [&scenario](const char* special) {
    Value tables = scenario["tables"];
    tables.erase("commands")
        .set("special", parse_json(special))
        .set("victory", parse_json(R"({"last_turn":2,"ways":[
      {"side":"union","at_once":true,"needs":[{"name":"Blood","track":"confederacy-casualties","at_least":2}]}]})"));
    return to_json(Value(scenario).set("tables", tables));
  };
  const TempFolder folder;
  Battle game(text_of(folder.holding(
      "s.json", with_special(R"({"arrivals":[{"name":"Help","turn":2,"at":[0,40,90],"units":["dwight"]}],
    "restrictions":[{"id":"wait","kind":"frozen","side":"union","from":"charge-combat","until":[{"event":"charge-combat","after":1}],"text":"Stunned."}]})"))));
  game.play(R"({"do":"happened","event":"charge-combat","force":true})");
  CHECK(game.of("vance", "conditions.frozen") == "true");
  game.on_to("leaders", "union");
  game.on_to("leaders", "union");
  CHECK(game.of("vance", "conditions.frozen") == "false");
  CHECK(game.where("dwight") == "3,40");
  game.set("waul", "stands", 6);
  CHECK(game.see("winners") == R"(["union"])");
  CHECK_THROWS_WITH(
      parse_scenario(
          with_special(
              R"({"restrictions":[{"id":"wait","kind":"hold","side":"union","until":["charge-combot"],"text":"Wait."}]})"),
          "s.json"),
      "s.json:1: tables.special.restrictions[0].until[0]: There is no event called \"charge-combot\". Did "
      "you mean \"charge-combat\"?");
}

}  // namespace
}  // namespace sandtable::test::sabine
