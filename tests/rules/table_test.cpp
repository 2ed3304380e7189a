#include "support/brom.hpp"
#include "support/catch.hpp"

namespace sandtable::test::brom {
namespace {

void form_column(Battle& game, const char* unit) {
  game.does("form", unit, R"("formation":"column")");
  game.on_to("move", "union");
}

TEST_CASE("Each arm and formation has its own move") {
  struct Case {
    const char* unit;
    bool column;
    bool road;
    double inches;
  };
  const Case rule =
      GENERATE(Case{foot, false, false, 6}, Case{foot, true, false, 9}, Case{foot, true, true, 12},
               Case{foot, false, true, 6}, Case{marksmen, false, false, 6}, Case{marksmen, true, true, 12},
               Case{light_foot, false, false, 9}, Case{light_foot, true, true, 15},
               Case{horse, false, false, 12}, Case{horse, true, false, 15}, Case{horse, true, true, 18},
               Case{gun, false, false, 6}, Case{gun, false, true, 12});
  CAPTURE(rule.unit, rule.column, rule.road);
  Battle game = unveiled();
  if (rule.column) form_column(game, rule.unit);
  // The pike is turned to run along the top of the table.
  if (rule.road) game.rule(R"({"kind":"terrain","feature":"pike","to":[24,5,94]})");
  const Value pike = game.view()["terrain"]["pike"]["line"];
  const Value& start = pike.list().back();
  const double y = rule.road ? start.list()[1].real() : 5;
  game.put(rule.unit, "1," + std::to_string(y) + ",90");
  game.does(
      "move", rule.unit,
      R"("towards":true,"to":[)" +
          (rule.road ? shown(pike.list()[2].list()[0]) + "," + shown(pike.list()[2].list()[1]) : "40,5") +
          "]");
  CHECK(std::abs(game.view()["units"][rule.unit]["at"]["x"].real() - 1 - rule.inches) < 0.35);
}

TEST_CASE("A move that is too long is refused with the rule and can be overruled") {
  Battle game = unveiled();
  game.put(foot, "4,5,90");
  CHECK(game.why_not(Battle::order("move", foot, R"("to":{"x":11,"y":5})")) ==
        "Infantry in line moves 6 inches. 24th Michigan has 6 left, and this costs 7.");
  game.does("move", foot, R"("to":[8,5])");
  CHECK(game.reaches(foot, "10,5"));
  CHECK_FALSE(game.reaches(foot, "10.2,5"));
  game.does("move", foot, R"("to":{"x":30,"y":5,"facing":45},"force":true)");
  CHECK(game.of(foot, "at") == R"({"x":30.0,"y":5.0,"facing":45})");
  CHECK(game.tries("move", foot, R"("to":[30,-1],"force":true)") == "against-rules");
  CHECK(game.tries("move", foot, R"("to":"yonder")") == "bad-command");
  CHECK(game.tries("move", rebels, R"("to":[60,5])") == "not-your-turn");
}

TEST_CASE("Woods and streams halve a move and changing formation takes half") {
  Battle game = unveiled();
  game.put(foot, "34,31,90");
  CHECK(game.reaches(foot, "37,31"));
  CHECK_FALSE(game.reaches(foot, "37.2,31"));
  game.put(foot, "4,5,90");
  game.does("form", foot, R"("formation":"column")");
  CHECK(game.of(foot, "front") == "1.0");
  CHECK(game.reaches(foot, "8.5,5"));
  CHECK_FALSE(game.reaches(foot, "8.7,5"));
  game.does("move", foot, R"("to":[5,5])");
  CHECK(game.tries("form", foot, R"("formation":"line")") == "against-rules");

  Battle creek = unveiled({{"layout", "creek"}});
  creek.put(foot, "16,28,0");
  CHECK(creek.reaches(foot, "16,23"));
  CHECK_FALSE(creek.reaches(foot, "16,22.7"));
}

TEST_CASE("A group moves together and nobody ends on a friend or within an inch of the enemy") {
  Battle game = unveiled();
  game.put(foot, "4,3,90");
  game.put(more_foot, "4,9,90");
  game.put(rebels, "10.5,3,270");
  CHECK(game.why_not(Battle::order("move", foot, R"("to":[4,7])")) ==
        "24th Michigan would end on top of 54th Massachusetts.");
  CHECK(game.why_not(Battle::order("move", foot, R"("to":[9,3])")) ==
        "Only a charge may come within an inch of 15th Alabama.");
  game.does("move", foot, R"("to":[7,4],"with":["54th Massachusetts"])");
  CHECK(game.where(more_foot) == "7,10");
  game.does("charge", foot, R"("target":"15th Alabama")");
  CHECK(game.of(foot, "at.facing") == "90");
  game.on_to("move", "confederacy");
  CHECK(game.why_not(Battle::order("move", rebels, R"("to":[14,3])")) ==
        "15th Alabama is in a melee, and must fight it out.");
}

TEST_CASE("Fire needs range and arc and a line of sight") {
  Battle game = unveiled();
  game.on_to("volleys");
  const auto why = [&game](const char* from, const char* to) {
    game.put(foot, from);
    game.put(rebels, to);
    const Value reply =
        game.send(R"({"do":"odds","of":)" + Battle::order("fire", foot, R"("target":"15th Alabama")") + "}");
    return reply["ok"].flag() ? "ok" : reply["message"].text();
  };
  CHECK(why("4,5,90", "23,5,270") == "ok");
  CHECK(why("4,5,90", "23.5,5,270") == "15th Alabama is 18.5 inches away, and 24th Michigan's range is 18.");
  CHECK(why("4,5,180", "20,5,270") == "15th Alabama is not within 45 degrees of 24th Michigan's front.");
  CHECK(why("22,29,0", "22,14,180") == "Signal Hill is in the way.");
  CHECK(why("22,22,0", "22,12,180") == "ok");
  CHECK(why("28,31,90", "44,32,270") == "Nobody can see through more than 2 inches of woods.");
  CHECK(why("24,31,90", "32.5,31,270") == "ok");
  game.put(more_foot, "10,5,90");
  CHECK(why("4,5,90", "20,5,270") == "54th Massachusetts is in the way.");
}

TEST_CASE("The umpire moves terrain and the rules follow it") {
  Battle game = unveiled();
  game.put(foot, "18,5,90");
  REQUIRE(game.reaches(foot, "24,5"));
  game.rule(R"({"kind":"terrain","feature":"Oak Wood","to":[20,5]})");
  CHECK_FALSE(game.reaches(foot, "22,5"));
  CHECK(game.knows("public", "Oak Wood is moved to (20, 5)"));
  CHECK(game.verdict(R"({"do":"rule","effects":[{"kind":"terrain","feature":"lake","to":[1,1]}]})") ==
        "unknown-name");
}

TEST_CASE("A real table has no positions and takes its facts from the umpire") {
  Battle game = unveiled({{"table", "real"}});
  CHECK(game.of(foot, "status") == "in-play");
  CHECK(game.of(foot, "at") == "null");
  CHECK(game.tries("move", foot, R"("to":[4,5])") == "against-rules");
  game.on_to("volleys");
  CHECK(game.why_not(Battle::order("fire", foot, R"("target":"15th Alabama")")) ==
        "range: Say whether it is short, medium or long.");
  CHECK(game.why_not(Battle::order("fire", rebels, R"("target":"24th Michigan","column":true,"hits":7)"))
            .find("more than 6 men") != std::string::npos);
  CHECK(game.does("fire", rebels,
                  R"("target":"24th Michigan","range":"Short","column":true,"dice":[6])")["hits"] ==
        Value(4));
  CHECK(game.does("fire", foot,
                  R"("target":"15th Alabama","range":"medium","cover":true,"dice":[6,6])")["hits"] ==
        Value(3));
  CHECK(game.does("fire", more_foot, R"("target":"5th Texas","hits":2)")["rolls"].list().empty());
  game.on_to("melees");
  CHECK(game.does("melee", horse,
                  R"("target":"15th Alabama","attackers_lost":1,"defenders_lost":4)")["outcome"] ==
        Value("union"));
  game.on_to("move", "confederacy");
  CHECK(game.see("checklist.1.deeds.0.label", "public") == "15th Alabama");
  game.does("re-form", rebels);
  CHECK(game.of(rebels, "formation") == "line");

  Battle screen = unveiled();
  screen.on_to("volleys");
  CHECK(screen.why_not(Battle::order("fire", foot, R"("target":"15th Alabama","range":"short")")) ==
        "On screen, \"range\" is worked out from the map.");
}

}  // namespace
}  // namespace sandtable::test::brom
