#include <fmt/core.h>

#include <array>

#include "json/json.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "support/catch.hpp"
#include "support/matchers.hpp"
#include "support/script.hpp"
#include "support/yorktown.hpp"

namespace sandtable::test {
namespace {

std::string order_for(std::string_view role, std::string_view order, std::string_view more = "") {
  return fmt::format(R"({{"do":"order","by":"{}","order":"{}"{}}})", role, order, more);
}

std::string volley(Yorktown& game, std::string_view unit, int face) {
  return game.play(fmt::format(R"({{"do":"fire","unit":"{}","dice":[{}]}})", unit, face))["outcome"].text();
}

TEST_CASE("The Yorktown scripts play") {
  for (const char* name : {"yorktown-storm.jsonl", "yorktown-setbacks.jsonl", "yorktown-recorded-turn.jsonl"})
    run_script(name);
}

TEST_CASE("Yorktown starts with its printed forces and strengths are secret until the end") {
  Yorktown game(Client::Options{{"garrisons", "even"}});
  CHECK(game.state("hamilton") + ", " + game.state("mcpherson") == "approach-10 40 8, parapet-9 10 7");
  CHECK(Yorktown().state("campbell") + ", " + Yorktown().state("mcpherson") ==
        "parapet-10 7 7, parapet-9 12 7");
  CHECK(game.see("units.campbell.stats", "hamilton") == R"({"morale":7})");
  CHECK(game.see("options.garrisons", "hamilton") == "null");
  CHECK(game.see("options.interior-recoil", "hamilton") == "stay");
  CHECK(game.see("time") == "8:00 PM");
  game.next(3);
  CHECK(game.see("time", "public") == "8:02 PM");
  game.play(R"({"do":"end"})");
  CHECK(game.see("units.campbell.stats.strength", "public") == "10");
  CHECK(game.see("options.garrisons", "hamilton") == "even");
  const Yorktown varied(Client::Options{{"attackers", "varied"}});
  CHECK(std::abs(varied.strength("hamilton") - 40) <= 3);
  CHECK((varied.strength("hamilton") != 40 || varied.strength("viomenil") != 40));
}

TEST_CASE("Each of the melee table's 24 cells does what it says") {
  const std::array<std::array<std::string, 4>, 6> table{{{"A1RM", "A1R", "A1R", "A1 D1"},
                                                         {"A1RM", "A1R", "A1 D1", "A1 D1"},
                                                         {"A1R", "A1 D1", "A1 D1", "A1 D1R"},
                                                         {"A1 D1", "A1 D1", "A1 D1R", "D1R"},
                                                         {"A1 D1", "A1 D1R", "A1 D1R", "D2RM"},
                                                         {"A1 D1R", "A1 D1R", "A1 D2RM", "D2RM"}}};
  // The attacker's strength and morale lost and where he ends, and then the defender's.
  const std::map<std::string, std::tuple<int, int, const char*, int, int>> results{
      {"A1RM", {1, 1, "parapet-10", 0, 0}},    {"A1R", {1, 0, "parapet-10", 0, 0}},
      {"A1 D1", {1, 0, "interior-10", 1, 0}},  {"A1 D1R", {1, 0, "interior-10", 1, 0}},
      {"D1R", {0, 0, "interior-10", 1, 0}},    {"D2RM", {0, 0, "interior-10", 2, 1}},
      {"A1 D2RM", {1, 0, "interior-10", 2, 1}}};
  Yorktown game;
  game.put("campbell", "interior-10");
  game.charge_from("hamilton", "parapet-10");
  // Campbell scores 15 with a 1. These make Hamilton's 14, 15, 30 and 45, and then 29 and 44.
  for (const auto& [strength, column] : {std::pair(5, 0U), {6, 1U}, {21, 2U}, {36, 3U}, {20, 1U}, {35, 2U}}) {
    game.set_strength("hamilton", strength);
    for (int face = 1; face <= 6; ++face) {
      const std::string& cell = table.at(static_cast<std::size_t>(face - 1)).at(column);
      CAPTURE(strength, face);
      CHECK(game.fight("campbell", 1, 1, face) == cell);
      const auto& [lost, shaken, place, their_lost, their_shaken] = results.at(cell);
      CHECK(game.state("hamilton") == fmt::format("{} {} {}", place, strength - lost, 8 - shaken));
      CHECK(game.state("campbell") == fmt::format("interior-10 {} {}", 7 - their_lost, 7 - their_shaken));
      game.next();
      // Only a recoil breaks contact, and only then may the garrison fire.
      CHECK((game.verdict(order_for("campbell", "fire")) == "ok") == (cell != "A1 D1"));
      for (int undone = cell != "A1 D1" ? 3 : 2; undone > 0; --undone) game.play(R"({"do":"undo"})");
    }
  }
}

TEST_CASE("Hamilton's odds at the wall are exact and only the umpire has them") {
  Yorktown game;
  game.charge_from("hamilton", "ditch-10");
  const Value odds = game.play(R"({"do":"odds","of":{"do":"fight","unit":"hamilton"}})")["odds"];
  CHECK(std::ranges::is_permutation(
      odds.fields(),
      parse_json(R"({"A1R":"55/216","A1 D1":"1/3","A1 D1R":"1/3","A1 D2RM":"17/216"})").fields()));
  CHECK(game.view()["combats"].list().at(0)["odds"] == odds);
  CHECK(game.see("combats.0.odds", "hamilton") + game.see("combats.0.scores", "hamilton") == "nullnull");
  // 4-1 counts as 3-1, and the parapet makes that 2-1.
  game.set_strength("hamilton", 80);
  CHECK(game.fight("hamilton", 6, 1, 1) == "A1R");
  CHECK(game.knows("umpire", "Odds 3-1, shifted to 2-1 by the parapet"));
  CHECK_FALSE(game.knows("hamilton", "Odds 3-1"));
  game.play(R"({"do":"end"})");
  CHECK(game.knows("public", "Hamilton 94 = strength 80 + morale 8 + die 6"));
}

TEST_CASE("A score is never less than 1 and the lowest column is not shifted") {
  Yorktown game;
  game.charge_from("hamilton", "ditch-10");
  game.rule(R"({"kind":"modifier","unit":"hamilton","add":-99})");
  CHECK(game.fight("hamilton", 1, 1, 2) == "A1RM");
  game.play(R"({"do":"undo"})");
  game.rule(R"({"kind":"modifier","unit":"campbell","add":-99})");
  // 1 against 1 is 1-1, which the parapet makes 1-2.
  CHECK(game.fight("hamilton", 1, 1, 3) == "A1R");
  CHECK(game.knows("umpire", "Odds 1-1, shifted to 1-2"));
}

TEST_CASE("Every row of the recoil table") {
  const std::string rule = GENERATE("stay", "flee");
  Yorktown game(Client::Options{{"interior-recoil", rule}});
  game.charge_from("hamilton", "ditch-10");
  CHECK(game.see("units.hamilton.at") == "scarp-10");
  SECTION("The Allies from the scarp") {
    game.fight("hamilton", 6, 1, 1);
    CHECK(game.state("hamilton") + ", " + game.state("campbell") == "ditch-10 39 8, parapet-10 7 7");
    return;
  }
  game.fight("hamilton", 6, 1, 4);
  CHECK(game.state("hamilton") + ", " + game.state("campbell") == "parapet-10 39 8, interior-10 6 7");
  game.next();
  SECTION("The British from inside") {
    game.charge_from("hamilton", "parapet-10");
    CHECK(game.fight("hamilton", 6, 1, 4) == "D1R");
    CHECK(game.see("units.campbell.status") == (rule == "flee" ? "out" : "in-play"));
    if (rule == "flee") return;
    game.next(3);
    CHECK(game.verdict(R"({"do":"fight","unit":"hamilton"})") == "against-rules");
    game.next();
    game.charge_from("hamilton", "interior-10");
    CHECK(game.fight("hamilton", 6, 1, 4) == "D1R");
    CHECK(game.state("campbell") == "interior-10 4 7");
  }
  SECTION("The Allies from the interior") {
    game.set_strength("hamilton", 10);
    game.charge_from("hamilton", "parapet-10");
    CHECK(game.fight("hamilton", 1, 1, 1) == "A1R");
    CHECK(game.state("hamilton") + ", " + game.state("campbell") == "parapet-10 9 8, interior-10 6 7");
  }
  SECTION("The Allies from the parapet when the British counter-attack") {
    game.charge_from("campbell", "interior-10");
    CHECK(game.fight("hamilton", 6, 1, 6) == "A1 D1R");
    CHECK(game.state("hamilton") + ", " + game.state("campbell") == "ditch-10 38 8, parapet-10 5 7");
    game.next();
    game.charge_from("hamilton", "ditch-10");
    CHECK(game.fight("hamilton", 6, 1, 1) == "A1R");
  }
  SECTION("The British from a counter-attack that fails") {
    game.charge_from("campbell", "interior-10");
    CHECK(game.fight("campbell", 6, 1, 1) == "A1RM");
    CHECK(game.state("hamilton") + ", " + game.state("campbell") == "parapet-10 39 8, interior-10 5 6");
  }
}

TEST_CASE("The Allies are the attacker when both charge or contact lasts") {
  Yorktown game;
  game.put("campbell", "interior-10");
  game.put("hamilton", "parapet-10");
  game.order("campbell", "charge");
  SECTION("Two charges meet in the interior") {
    game.charge_from("hamilton", "parapet-10");
    CHECK(game.see("units.hamilton.at") + game.see("units.campbell.at") == "interior-10interior-10");
  }
  SECTION("A counter-attack that sticks has not won the parapet back") {
    game.next(2);
    CHECK(game.fight("campbell", 1, 1, 4) == "A1 D1");
    game.next();
    // Nobody waits for the orders of those who are in contact.
    CHECK(game.see("roles.campbell.done") + game.see("roles.mcpherson.done") == "truefalse");
    game.order("hamilton", "advance");
    game.next(2);
  }
  CHECK(game.fight("campbell", 6, 1, 5) == "D2RM");
  CHECK(game.see("units.campbell.stats.morale") == "6");
}

TEST_CASE("Fire costs morale on 3 or 4 and strength too on 5 or more") {
  Yorktown game;
  game.order("campbell", "fire");
  game.order("hamilton", "fire");
  CHECK(game.verdict(R"({"do":"fire","unit":"campbell"})") == "not-your-turn");
  game.next();
  CHECK(game.verdict(R"({"do":"fire","unit":"mcpherson"})") == "against-rules");
  CHECK(game.verdict(R"({"do":"fire","unit":"hamilton","dice":[6]})") == "bad-dice");
  CHECK(game.play(R"({"do":"fire","unit":"hamilton"})")["outcome"].text() == "no-effect");
  const std::array results{"miss 40 8",
                           "miss 40 8",
                           "morale 40 7",
                           "morale 40 7",
                           "morale-and-strength 39 7",
                           "morale-and-strength 39 7"};
  for (int face = 1; face <= 6; ++face) {
    const std::string outcome = volley(game, "campbell", face);
    CHECK(outcome + game.state("hamilton").substr(11) == results.at(static_cast<std::size_t>(face - 1)));
    CHECK(game.verdict(R"({"do":"fire","unit":"campbell"})") == "against-rules");
    game.play(R"({"do":"undo"})");
  }
  game.rule(
      R"({"kind":"modifier","unit":"campbell","add":5,"applies":"melee"},{"kind":"modifier","unit":"campbell"})");
  CHECK(volley(game, "campbell", 2) == "morale");
  game.next(2);
  CHECK(game.see("units.campbell.modifiers") == "[]");
  game.put("campbell", "interior-10");
  game.put("hamilton", "parapet-10");
  game.order("campbell", "fire");
  game.next();
  CHECK(game.play(R"({"do":"fire","unit":"campbell"})")["outcome"].text() == "no-effect");
}

TEST_CASE("A charge is fired on before it moves and may be broken by it") {
  Yorktown game;
  game.put("hamilton", "ditch-10");
  game.set_morale("hamilton", 1);
  game.order("hamilton", "charge");
  game.order("campbell", "fire");
  game.next();
  game.play(R"({"do":"next","dice":[3]})");
  CHECK(game.see("units.hamilton.status") + game.see("combats") == "out[]");
}

TEST_CASE("Sappers may be delayed and their battalion may fire while they work") {
  Yorktown game(Client::Options{{"fraise", "on"}});
  game.put("hamilton", "abatis-10");
  game.order("hamilton", "gap");
  game.win("campbell", R"({"kind":"condition","unit":"hamilton","condition":"delayed"})");
  game.next();
  CHECK(game.offer("fire")["by"].text() == "hamilton");
  CHECK(game.next()["rolls"].list().empty());
  game.next();
  CHECK(game.see("units.hamilton.conditions") == "[]");
  for (const char* order : {"gap", "advance", "gap"}) {
    CHECK(game.verdict(order_for("hamilton", "charge")) == "against-rules");
    game.order("hamilton", order);
    game.next(3);
  }
  game.charge_from("hamilton", "ditch-10");
  game.rule(R"({"kind":"condition","unit":"hamilton","condition":"disordered"})");
  CHECK(game.see("combats.0.scores.0.total") == "46");
}

TEST_CASE("An order that the rules forbid is carried out if the umpire forces it") {
  Yorktown game;
  game.put("hamilton", "abatis-10");
  CHECK(game.send(order_for("hamilton", "advance"))["can_force"].flag());
  game.play(order_for("hamilton", "advance", R"(,"force":true)"));
  CHECK(game.verdict(order_for("campbell", "advance")) == "against-rules");
  game.next(2);
  CHECK(game.see("units.hamilton.at") == "ditch-10");
}

TEST_CASE("Each way to win at Yorktown") {
  Yorktown game;
  std::string winners;
  SECTION("The first redoubt to fall, by morale") {
    game.set_morale("mcpherson", 0);
    CHECK(game.verdict(order_for("viomenil", "hold")) == "against-rules");
    game.next(3);
    game.set_morale("campbell", 0);
    winners = R"(["campbell","viomenil"])";
  }
  SECTION("Both in one turn, one of them by strength") {
    game.set_strength("campbell", 0);
    game.next(2);
    game.set_morale("mcpherson", 0);
    winners = R"(["hamilton","viomenil"])";
  }
  SECTION("Both attacks are driven off") {
    game.set_morale("hamilton", 0);
    game.set_strength("viomenil", 0);
    winners = R"(["campbell","mcpherson"])";
  }
  SECTION("One is driven off, and the other takes its redoubt later") {
    game.set_morale("viomenil", 0);
    game.next(6);
    game.set_morale("campbell", 0);
    CHECK_THAT(game.see("prompt", "public"),
               has_text("Redoubt 10 fell in turn 3.") && has_text("Redoubt 9 held out."));
    winners = R"(["hamilton","mcpherson"])";
  }
  SECTION("Sealed arguments break both sides of a lane at once") {
    game.win("hamilton", R"({"kind":"stat","unit":"campbell","stat":"morale","add":-7})");
    game.win("campbell", R"({"kind":"stat","unit":"hamilton","stat":"morale","add":-8})");
    game.next();
    game.set_morale("mcpherson", 0);
    winners = R"(["campbell","viomenil"])";
  }
  SECTION("By agreement, with an argument still under seal") {
    game.win("hamilton", R"({"kind":"stat","unit":"campbell","stat":"morale","add":-7})");
    game.play(R"({"do":"end"})");
    winners = R"(["hamilton","mcpherson"])";
  }
  SECTION("By agreement") {
    game.play(R"({"do":"end"})");
    winners = R"(["campbell","mcpherson"])";
  }
  CHECK(game.see("over") == "true");
  CHECK(game.see("winners", "public") == winners);
}

TEST_CASE("A mistake in the assault tables is named") {
  const std::string sound = to_json(load_scenario("yorktown-1781")->source);
  const auto mistake = [&sound](std::string_view from, std::string_view to) {
    return error_from([&] { parse_scenario(replaced(sound, from, to), "s.json"); });
  };
  CHECK(mistake(R"("A1 D2RM")", R"("a1 d2rm")").empty());
  CHECK(mistake(R"("A1 D2RM")", R"("A1 X")")
            .starts_with("s.json:1: tables.melee.rows[5][2]: A result is A or D"));
  CHECK(mistake(R"("A1 D2RM",)", "").ends_with("A row needs one result for each column."));
  CHECK(mistake(R"("garrison":"campbell")", R"("garrison":"viomenil")").ends_with("on different sides."));
  CHECK(mistake(R"("at":"approach-9")", R"("at":"approach-10")").ends_with("must start in its own lane."));
}

}  // namespace
}  // namespace sandtable::test
