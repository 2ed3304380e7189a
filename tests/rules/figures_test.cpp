#include <fmt/core.h>

#include "support/brom.hpp"
#include "support/catch.hpp"

namespace sandtable::test::brom {
namespace {

// The men that it hits, firing along the top of the table at this range. The shot is then taken back.
int hits_at(Battle& game, const char* unit, double range, const char* dice) {
  game.put(unit, "4,5,90");
  game.put(rebels, fmt::format("{},5,270", range + (std::string_view(unit) == gun ? 5.2 : 5)));
  const int hits =
      game.does("fire", unit, fmt::format(R"("target":"15th Alabama","dice":[{}])", dice))["hits"].number();
  game.play(R"({"do":"undo"})");
  return hits;
}

TEST_CASE("A volley's working has a modifier's label as it was amended") {
  Battle game = unveiled();
  game.win("union", R"({"kind":"modifier","unit":"24th Michigan","label":"Rude words"})");
  game.play(fmt::format(R"({{"do":"amend","step":{},"label":"Steady aim"}})", game.see("step")));
  game.on_to("volleys");
  game.put(foot, "4,5,90");
  game.put(rebels, "9,5,270");
  game.does("fire", foot, R"("target":"15th Alabama","dice":[4,4])");
  const std::string told = shown(game.view("public")["story"].list().back());
  CHECK(told.find("Steady aim") != std::string::npos);
  CHECK_FALSE(game.knows("public", "Rude words"));
}

// The Union's unit has charged the 15th Alabama, and the melees have come.
Battle in_contact(const char* unit, int own, int theirs, const char* at = "8,5,270") {
  Battle game = unveiled();
  game.set(unit, "men", own);
  game.set(rebels, "men", theirs);
  game.put(rebels, at);
  game.put(unit, fmt::format("{},{},90", game.view()["units"][rebels]["at"]["x"].real() - 3,
                             game.of(rebels, "at.y")));
  game.does("charge", unit, R"("target":"15th Alabama")");
  game.on_to("melees");
  return game;
}

TEST_CASE("A card takes a few of a regiment's men and they rejoin it at a touch") {
  Battle game = mustered();
  const std::string card = game.does("card", foot, R"("men":2)")["card"].text();
  CHECK(game.of(foot, "stats.men") == "8");
  game.play(R"({"do":"next"})");
  CHECK_FALSE(game.knows("confederacy", "etachment"));
  game.does("expose", card);
  game.put("union-1st-detachment", "30,20,0");
  game.set("union-1st-detachment", "men", 1);
  game.put(foot, "10,20,0");
  game.put("union-1st-detachment", "10,21.2,0");
  CHECK(game.of(foot, "stats.men") == "9");
  CHECK(game.of("union-1st-detachment", "status") == "out");
  CHECK(game.view()["tracks"].fields().front().value.number() == 1);
}

TEST_CASE("Men who rejoin a regiment get no second move and a new muster keeps their card") {
  Battle game = mustered();
  game.put(foot, "45,39,0");
  game.does("card", foot, R"("men":9,"at":[45,46])");
  game.play(R"({"do":"muster","side":"union","army":"A"})");
  CHECK(game.of(foot, "stats.men") == "1");
  game.play(R"({"do":"next"})");
  game.put("union-card-1", "45,35,0");
  game.put(foot, "45,29,0");
  game.does("expose", "union-card-1");
  game.does("move", "union-1st-detachment", R"("to":[45,30.1])");
  CHECK(game.of(foot, "stats.men") == "10");
  CHECK(game.verdict(fmt::format(R"({{"do":"move","unit":"{}","to":[45,24]}})", foot)) == "against-rules");
}

TEST_CASE("A brigade is set up side by side") {
  Battle game = mustered();
  const Value units = game.view()["units"];
  std::map<std::string, std::vector<double>> brigades;
  for (const auto& [id, unit] : units.fields()) {
    if (unit["side"].text() == "union" && unit.has("part_of"))
      brigades[unit["part_of"].text()].push_back(unit["at"]["x"].real());
  }
  REQUIRE(brigades.size() == 3);
  for (const auto& [name, places] : brigades)
    CHECK(std::ranges::max(places) - std::ranges::min(places) <= 12);
}

TEST_CASE("A turn is two moves and volleys and artillery and melees and no side moves twice running") {
  Battle game = unveiled();
  std::string phases;
  for (int count = 0; count < 7; ++count) {
    phases += game.see("turn") + game.see("phase") + game.see("active") + " ";
    game.play(R"({"do":"next"})");
  }
  CHECK(
      phases ==
      R"(1move["union"] 1move["confederacy"] 1volleys["union","confederacy"] 1artillery["union","confederacy"] )"
      R"(1melees["union","confederacy"] 2move["union"] 2move["confederacy"] )");
  game.put(foot, "4,5,90");
  game.put(rebels, "9,5,270");
  game.put(gun, "4,9,90");
  CHECK(game.tries("fire", gun, R"("target":"15th Alabama")") == "against-rules");
  CHECK(game.tries("fire", horse, R"("target":"15th Alabama")") == "against-rules");
  game.does("fire", foot, R"("target":"15th Alabama")");
  CHECK(game.why_not(Battle::order("fire", foot, R"("target":"15th Alabama")")) ==
        "24th Michigan has already fired in this turn.");
}

TEST_CASE("A volley is a die for each five men or part of five beyond two") {
  Battle game = unveiled();
  game.on_to("volleys");
  for (const auto& [men, dice] :
       {std::pair(1, "6"), {2, "6"}, {7, "6"}, {8, "6,6"}, {12, "6,6"}, {13, "6,6,6"}}) {
    game.set(foot, "men", men);
    CHECK(hits_at(game, foot, 3, dice) == 2 * (static_cast<int>(std::string_view(dice).size()) + 1));
  }
}

TEST_CASE("Range comes off each die and sharpshooters reach further and hit harder") {
  Battle game = unveiled();
  game.on_to("volleys");
  CHECK(hits_at(game, foot, 6, "6,1") == 4);
  CHECK(hits_at(game, foot, 6.1, "6,4") == 4);
  CHECK(hits_at(game, foot, 12, "6,3") == 3);
  CHECK(hits_at(game, foot, 12.1, "6,5") == 3);
  game.put(foot, "4,44");
  CHECK(hits_at(game, marksmen, 6, "6,2") == 6);
  CHECK(hits_at(game, marksmen, 24, "6,4") == 4);
  CHECK_THROWS(hits_at(game, marksmen, 24.1, "6,4"));
}

TEST_CASE("Cover halves a volley and a column fires one die") {
  Battle game = unveiled();
  game.does("form", more_foot, R"("formation":"column")");
  game.on_to("volleys");
  game.put(foot, "27,31,90");
  game.put(rebels, "32.5,31,270");
  CHECK(game.does("fire", foot, R"("target":"15th Alabama","dice":[6,5])")["hits"] == Value(3));
  CHECK(hits_at(game, more_foot, 3, "6") == 4);
}

TEST_CASE("A regiment wiped out by a volley still fires its own") {
  Battle game = unveiled();
  game.set(rebels, "men", 8);
  game.put(foot, "4,5,90");
  game.put(rebels, "9,5,270");
  game.on_to("volleys");
  game.does("fire", foot, R"("target":"15th Alabama","dice":[6,6])");
  CHECK(game.of(rebels, "stats") == R"({"men":8,"hit":8})");
  CHECK(game.does("fire", rebels, R"("target":"24th Michigan","dice":[5,4])")["hits"] == Value(5));
  game.play(R"({"do":"next"})");
  CHECK(game.of(rebels, "status") == "out");
  CHECK(game.of(foot, "stats") == R"({"men":5})");
  CHECK(game.see("tracks") == R"({"union-losses":5,"confederacy-losses":10})");
}

TEST_CASE("A gun hits by range and then takes a die of men halved beyond twelve inches") {
  Battle game = unveiled();
  game.on_to("artillery");
  CHECK(hits_at(game, gun, 12, "1") == 0);
  CHECK(hits_at(game, gun, 12, "2,5") == 5);
  CHECK(hits_at(game, gun, 13, "3") == 0);
  CHECK(hits_at(game, gun, 24, "4,6") == 3);
  CHECK(hits_at(game, gun, 25, "5") == 0);
  CHECK(hits_at(game, gun, 36, "6,1") == 1);
  CHECK_THROWS(hits_at(game, gun, 37, "6,1"));
}

TEST_CASE("In a melee the lower die falls and the side with more men left wins") {
  Battle game = in_contact(foot, 5, 4);
  CHECK(game.why_not(R"({"do":"next"})") == "There is a melee still to fight.");
  const Value result = game.does("melee", foot, R"("dice":[6,1, 2,5, 3,3, 4,2])");
  CHECK(result["outcome"] == Value("union"));
  CHECK(game.of(foot, "stats.men") == "4");
  CHECK(game.of(rebels, "stats.men") == "2");
  CHECK(game.knows("public", "6:1, 2:5, 3:3, 4:2"));
  CHECK(game.where(rebels) == "11,5");
  CHECK(game.of(rebels, "formation") == "stragglers");

  CHECK(game.tries("melee", foot) == "against-rules");
  CHECK(game.why_not(Battle::order("charge", foot, R"("target":"15th Alabama")")) ==
        "A bonus move cannot start another melee.");
  CHECK(game.reaches(foot, "4,5"));
  CHECK_FALSE(game.reaches(foot, "3.7,5"));

  game.on_to("move", "confederacy");
  CHECK_FALSE(game.reaches(rebels, "14.2,5"));
  game.does("move", rebels, R"("to":[14,5])");
  game.on_to("move", "confederacy");
  CHECK(game.of(rebels, "formation") == "stragglers");
  game.play(R"({"do":"next"})");
  CHECK(game.of(rebels, "formation") == "line");
}

TEST_CASE("A loser at the edge of the table falls back along it and a ruling on the turn skips no move") {
  Battle game = unveiled();
  game.put(foot, "20,4,0");
  game.put(rebels, "20,0.5,180");
  game.does("charge", foot, R"("target":"15th Alabama")");
  game.rule(R"({"kind":"turn","set":2})");
  game.play(R"({"do":"next"})");
  CHECK(game.see("active") == R"(["confederacy"])");
  game.on_to("melees");
  game.does("melee", foot, R"("attackers_lost":0,"defenders_lost":1)");
  CHECK(std::abs(game.view()["units"][rebels]["at"]["x"].real() - 20) > 5);
}

TEST_CASE("Being mounted or defending cover adds one and equal survivors both fall back") {
  Battle mounted = in_contact(horse, 1, 1);
  CHECK(mounted.odds(Battle::order("melee", horse))["odds"] ==
        Value::object({{"union", "7/12"}, {"draw", "5/36"}, {"confederacy", "5/18"}}));
  Battle covered = in_contact(foot, 2, 2, "34,31,270");
  CHECK(covered.does("melee", foot, R"("dice":[4,3, 2,1])")["outcome"] == Value("draw"));
  CHECK(covered.of(foot, "formation") == "stragglers");
  CHECK(covered.where(rebels) == "37,31");
  CHECK_FALSE(covered.reaches(foot, "29,31"));
}

TEST_CASE("A melee of thirty pairs is one action whose odds are an estimate or whose totals are entered") {
  Battle game = unveiled();
  int x = 4;
  for (const auto& [own, theirs] :
       {std::pair(foot, rebels), {more_foot, more_rebels}, {third_foot, third_rebels}}) {
    game.put(own, fmt::format("{},8,0", x));
    game.put(theirs, fmt::format("{}.3,4,180", x));
    game.does("charge", own, fmt::format(R"("target":"{}")", theirs));
    x += 5;
  }
  game.on_to("melees");
  const Value odds = game.odds(Battle::order("melee", foot));
  CHECK(odds["exact"] == Value(false));
  CHECK(odds["odds"].fields().size() == 3);
  CHECK(game.does("melee", rebels)["rolls"].list().size() == 60);
  CHECK(game.view("public")["story"].list().back()["rolls"].list().size() == 60);
  game.play(R"({"do":"undo"})");
  CHECK(game.tries("melee", foot, R"("attackers_lost":20,"defenders_lost":11)") == "against-rules");
  CHECK(game.tries("melee", foot, R"("attackers_lost":2)") == "bad-command");
  CHECK(game.does("melee", foot, R"("attackers_lost":13,"defenders_lost":9)")["outcome"] ==
        Value("confederacy"));
  CHECK(game.see("tracks") == R"({"union-losses":13,"confederacy-losses":9})");
  CHECK(game.of(third_rebels, "stats.men") == "7");
}

TEST_CASE("A side loses when half its points are gone and at the end more points left wins") {
  Battle game = unveiled();
  game.play(R"({"do":"end"})");
  CHECK(game.see("winners") == "[]");
  game.play(R"({"do":"undo"})");
  game.set(gun, "men", 4);
  game.play(R"({"do":"end"})");
  CHECK(game.see("winners") == R"(["confederacy"])");
  CHECK(game.see("prompt", "public").starts_with("Victory for Confederacy. Points left: Union "));
  game.play(R"({"do":"undo"})");
  for (const char* unit : {rebel_horse, "29th Texas Cavalry", rebels}) game.set(unit, "men", 0);
  game.set(more_rebels, "men", 6);
  CHECK(game.see("over") == "false");
  game.set(more_rebels, "men", 5);
  CHECK(game.see("prompt", "public") == "Victory for Union. Confederacy has lost half its points.");
  CHECK(game.see("winners") == R"(["union"])");
}

}  // namespace
}  // namespace sandtable::test::brom
