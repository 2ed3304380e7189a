#include <fmt/core.h>

#include <fstream>
#include "json/json.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "sandtable/error.hpp"
#include "support/catch.hpp"
#include "support/client.hpp"
#include "support/creek.hpp"
#include "support/files.hpp"
#include "support/script.hpp"

namespace sandtable::test {
namespace {

class Creek : public Client {
 public:
  Creek() : Client(Session::start({.scenario = "wilsons-creek-1861", .seed = "example"})) {
    play(close_quarters());
  }

  std::string act(std::string_view verb, std::string_view unit, std::string_view dice,
                  std::string_view target = "") {
    const std::string aim = target.empty() ? "" : fmt::format(R"(,"target":"{}")", target);
    const Value reply =
        send(fmt::format(R"({{"do":"{}","unit":"{}","dice":[{}]{}}})", verb, unit, dice, aim));
    return reply.has("error") ? reply["message"].text() : reply["outcome"].text();
  }
  std::string march(std::string_view unit, std::string_view to) {
    return verdict(fmt::format(R"({{"do":"move","unit":"{}","to":"{}"}})", unit, to));
  }
  std::string chance(std::string_view verb, std::string_view unit, std::string_view target,
                     std::string_view outcome) {
    return play(fmt::format(R"({{"do":"odds","of":{{"do":"{}","unit":"{}","target":"{}"}}}})", verb, unit,
                            target))["odds"][outcome]
        .text();
  }
  // Steele, with Hébert two hexes south of him in open ground.
  void face_off(std::string_view enemy_at = "A3") {
    put("steele", "A1");
    put("hebert", enemy_at);
  }
  void disorder(std::string_view unit) {
    rule(fmt::format(R"({{"kind":"condition","unit":"{}","condition":"disordered"}})", unit));
  }
  void lose(std::string_view side, int units) {
    rule(fmt::format(R"({{"kind":"track","track":"{}-losses","set":{}}})", side, units));
  }
  void next(int goes = 1) {
    while (goes-- > 0) play(R"({"do":"next"})");
  }
  [[nodiscard]] std::string at(std::string_view unit) const { return see(fmt::format("units.{}.at", unit)); }
};

TEST_CASE("The Wilson's Creek script plays") {
  run_script("wilsons-creek-morale.jsonl");
}

TEST_CASE("Each arm has its move, and a road adds a hex") {
  Creek game;
  for (const auto& [unit, furthest, too_far] : {std::tuple("steele", "A3", "A4"),
                                                {"totten", "A2", "A3"},
                                                {"sigel-cavalry", "A4", "A5"},
                                                {"lyon", "A4", "A5"}}) {
    CAPTURE(unit);
    game.put(unit, "A1");
    CHECK(game.march(unit, too_far) == "against-rules");
    CHECK(game.march(unit, furthest) == "ok");
    CHECK(game.march(unit, "A1") == "against-rules");
  }
  game.put("plummer", "L1");
  CHECK(game.march("plummer", "L4") == "against-rules");
  CHECK(game.march("plummer", "K4") == "ok");
}

TEST_CASE("Woods corn the creek and an enemy alongside end a move") {
  const auto [from, through, beyond] = GENERATE(std::tuple("A4", "A5", "A6"), std::tuple("J1", "J2", "J3"),
                                                std::tuple("G3", "H3", "I4"), std::tuple("M1", "M2", "M3"));
  Creek game;
  game.put("camp-1", "L2");
  game.put("plummer", from);
  CHECK(game.march("plummer", beyond) == "against-rules");
  CHECK(game.march("plummer", through) == "ok");
}

TEST_CASE("Sides alternate and each unit acts once") {
  Creek game;
  game.face_off();
  CHECK(game.march("hebert", "A4") == "not-your-turn");
  CHECK(game.act("fire", "steele", "1", "hebert") == "miss");
  CHECK(game.act("fire", "steele", "1", "hebert") == "Steele has finished for this go.");
  CHECK(game.march("steele", "A2") == "against-rules");
  game.next();
  CHECK(game.march("hebert", "A4") == "ok");
  game.next();
  CHECK(game.see("turn") == "2");
  CHECK(game.march("steele", "A2") == "ok");
}

TEST_CASE("Dismounting takes a move and makes infantry of combat 2") {
  Creek game;
  game.put("sigel-cavalry", "A1");
  game.put("hebert", "A4");
  CHECK(game.act("fire", "sigel-cavalry", "1", "hebert") ==
        "Hébert is 3 away, and Sigel's horse's range is 2.");
  game.play(R"({"do":"dismount","unit":"sigel-cavalry"})");
  CHECK(game.march("sigel-cavalry", "A2") == "against-rules");
  CHECK(game.act("fire", "sigel-cavalry", "1", "hebert") == "miss");
  CHECK(game.see("units.sigel-cavalry.stats.combat") == "2");
}

TEST_CASE("Fire hits on 6 with each of its modifiers") {
  Creek game;
  game.face_off();
  const auto misses = [&game] { return game.chance("fire", "steele", "hebert", "miss"); };
  CHECK(misses() == "2/3");
  game.put("lyon", "A1");
  CHECK(misses() == "1/2");
  game.disorder("steele");
  CHECK(misses() == "2/3");
  game.put("hebert", "B2");
  CHECK(misses() == "5/6");
  game.put("hebert", "A4");
  game.put("lyon", "A2");
  CHECK(game.march("steele", "A2") == "ok");
  CHECK(misses() == "5/6");
  CHECK(game.act("fire", "steele", "6,4", "hebert") == "retreats");
}

TEST_CASE("Friends enemies woods and hills block fire, even a gun's") {
  Creek game;
  game.put("totten", "A1");
  game.put("hebert", "A7");
  CHECK(game.act("fire", "totten", "1", "hebert") == "The line of fire is blocked by the woods in A5.");
  game.put("hebert", "A4");
  game.put("gratiot", "A3");
  CHECK(game.act("fire", "totten", "1", "hebert") == "Gratiot is in the way.");
  game.put("first-iowa", "A2");
  CHECK(game.act("fire", "totten", "1", "hebert") == "1st Iowa is in the way.");
  CHECK(game.act("fire", "first-kansas", "1", "camp-6") == "The line of fire is blocked by the hill in F3.");
  game.put("totten", "F4");
  CHECK(game.act("fire", "totten", "1", "camp-6") == "miss");
}

TEST_CASE("In close combat exactly one side is hit and a tie goes to the defender") {
  const auto [dice, outcome] =
      GENERATE(std::pair("3,3,3", "attacker-retreats"), std::pair("4,3,4", "defender-retreats"),
               std::pair("4,3,3,4", "defender-disordered"), std::pair("1,6,2,2", "attacker-routs"));
  Creek game;
  game.face_off("A2");
  CHECK(game.act("fight", "steele", dice, "hebert") == outcome);
}

TEST_CASE("Close combat counts ground commanders disorder and two friends") {
  Creek game;
  game.put("steele", "B8");
  game.put("hebert", "B9");
  // Hébert routs after one defeat in four.
  const auto routs = [&game](std::string_view target = "hebert") {
    return game.chance("fight", "steele", target, "defender-routs");
  };
  CHECK(routs() == "5/48");
  game.put("lyon", "B8");
  CHECK(routs() == "7/48");
  game.disorder("steele");
  CHECK(routs() == "5/48");
  game.put("steele", "B4");
  game.put("lyon", "B4");
  game.put("hebert", "A5");
  CHECK(routs() == "5/72");
  game.put("steele", "D3");
  game.put("lyon", "D3");
  game.put("hebert", "C4");
  CHECK(routs() == "7/48");
  game.put("plummer", "B3");
  CHECK(routs() == "13/72");
  game.put("totten", "B4");
  CHECK(routs() == "5/24");
  game.put("second-kansas", "C3");
  CHECK(routs() == "5/24");
}

TEST_CASE("A unit retreats one hex or through friends and fails with nowhere to go") {
  Creek game;
  game.face_off();
  CHECK(game.act("fire", "steele", "6,4", "hebert") == "retreats");
  CHECK(game.at("hebert") == "A4");

  game.put("hebert", "M9");
  game.put("plummer", "L9");
  game.put("totten", "L8");
  game.put("gratiot", "M8");
  CHECK(game.act("hit", "hebert", "6") == "retreats");
  CHECK(game.at("hebert") == "M7");
  game.put("hebert", "M9");
  game.put("gratiot", "A9");
  game.put("first-iowa", "M8");
  CHECK(game.act("hit", "hebert", "6,6") == "disordered");
  CHECK(game.act("hit", "hebert", "6") == "routs");
  CHECK(game.see("tracks.confederacy-losses") == "1");
}

TEST_CASE("A rally is helped by a commander and hindered by the enemy") {
  const auto [commander, enemy, needs] = GENERATE(std::tuple("M1", "M9", 3), std::tuple("A1", "M9", 2),
                                                  std::tuple("B1", "M9", 2), std::tuple("M1", "A2", 4));
  Creek game;
  game.face_off(enemy);
  game.put("lyon", commander);
  game.disorder("steele");
  CHECK(game.act("rally", "steele", std::to_string(needs - 1)) == "stays-disordered");
  CHECK(game.act("rally", "steele", "6") == "Steele has already tried to rally in this go.");
  game.next(2);
  CHECK(game.act("rally", "steele", std::to_string(needs)) == "rallies");
  CHECK(game.see("units.steele.conditions.disordered") == "false");
}

TEST_CASE("A camp wakes on 5 or on 4 near the enemy and does nothing else") {
  Creek game;
  game.put("camp-1", "M9");
  game.put("camp-3", "M8");
  game.put("plummer", "G3");
  game.next();
  CHECK(game.march("camp-2", "H4") == "against-rules");
  CHECK(game.act("fire", "camp-2", "6", "plummer") == "Camp 2 cannot fire.");
  CHECK(game.act("fight", "camp-2", "6,1,1,1", "plummer") == "A camp cannot start a close combat.");
  CHECK(game.act("wake", "camp-1", "4") == "sleeps");
  CHECK(game.act("wake", "camp-3", "5") == "wakes");
  CHECK(game.act("wake", "camp-6", "3") == "sleeps");
  CHECK(game.act("wake", "camp-2", "4") == "wakes");
  CHECK(game.knows("public", "turns out in G4"));
  game.play(R"({"do":"wake"})");
  CHECK(game.knows("public", "Nine camps may wake"));
  CHECK(game.verdict(R"({"do":"wake"})") == "against-rules");
}

TEST_CASE("A camp can win a close combat or wake and retreat or be overrun with its unit") {
  Creek game;
  for (const auto& [unit, place] : {std::pair("plummer", "G3"), {"steele", "F4"}, {"totten", "I3"}})
    game.put(unit, place);
  CHECK(game.act("fight", "totten", "1,6,6", "camp-1") == "attacker-retreats");
  CHECK(game.act("fight", "plummer", "6,1,5", "camp-2") == "defender-retreats");
  CHECK(game.knows("public", "turns out in G4"));
  CHECK(game.see("tracks.confederacy-losses") == "0");
  CHECK(game.act("fight", "steele", "6,1,4,4", "camp-6") == "defender-routs");
  CHECK(game.knows("public", "was in it, and is lost"));
  CHECK(game.see("tracks.confederacy-losses") == "1");
}

TEST_CASE("An exhausted side may fire and fall back but not close") {
  Creek game;
  game.face_off();
  game.put("plummer", "B3");
  game.lose("union", 3);
  CHECK(game.march("steele", "A2") == "against-rules");
  CHECK(game.act("fight", "plummer", "6,1,6", "hebert") ==
        "Plummer's side is exhausted, and may not start a close combat.");
  CHECK(game.act("fire", "steele", "1", "hebert") == "miss");
  CHECK(game.march("plummer", "B2") == "ok");
}

TEST_CASE("An exhausted army fights on until it loses Bloody Hill and a pursuit may follow") {
  const auto [northern, southern, on_the_hill, goes, winners] = GENERATE(
      std::tuple(3, 4, "hebert", 2, R"(["confederacy"])"), std::tuple(2, 5, "steele", 2, R"(["union"])"),
      std::tuple(3, 4, "steele", 26, R"(["union"])"), std::tuple(3, 0, "lyon", 26, R"(["confederacy"])"),
      std::tuple(3, 5, "hebert", 2, R"(["confederacy"])"), std::tuple(0, 0, "steele", 26, R"(["union"])"),
      std::tuple(0, 0, "lyon", 26, "[]"));
  Creek game;
  game.lose("union", northern);
  game.lose("confederacy", southern);
  game.put(on_the_hill, "D3");
  game.next(goes - 1);
  CHECK(game.see("over") == "false");
  game.next();
  CHECK(game.see("over") == "true");
  CHECK(game.see("winners") == winners);
  game.play(R"({"do":"pursue"})");
  game.next(2);
  CHECK(game.see("over") == "false");
}

TEST_CASE("A commander moves with his men unless he has moved first") {
  Creek game;
  CHECK(game.march("first-missouri", "E3") == "ok");
  CHECK(game.at("lyon") == "E3");
  CHECK(game.march("lyon", "E4") == "against-rules");
  CHECK(game.march("sigel", "D9") == "ok");
  CHECK(game.march("sigel-cavalry", "C9") == "ok");
  CHECK(game.at("sigel") == "D9");
}

TEST_CASE("Two commanders in one hex both go with their men") {
  Creek game;
  game.put("sigel", "E2");
  CHECK(game.march("first-missouri", "E3") == "ok");
  CHECK(game.at("lyon") + game.at("sigel") == "E3E3");
  game.put("cawthorn", "E4");
  game.play(R"({"do":"fire","unit":"cawthorn","target":"first-missouri","force":true,"dice":[6,6]})");
  CHECK(game.at("first-missouri") != "E3");
  CHECK(game.at("lyon") + game.at("sigel") == game.at("first-missouri") + game.at("first-missouri"));
}

TEST_CASE("A modifier won for one clash waits for the unit's next of that kind") {
  Creek game;
  game.face_off();
  game.next();
  game.win("confederacy",
           R"({"kind":"modifier","unit":"steele","add":-1,"until":"battle","applies":"fire"})");
  game.next();
  CHECK(game.act("fire", "steele", "5", "hebert") == "miss");
  game.next(2);
  CHECK(game.act("fire", "steele", "5,6", "hebert") == "retreats");
}

TEST_CASE("An argued move onto a hidden unit finds it and halts") {
  Creek game;
  game.face_off();
  game.win("union", R"({"kind":"condition","unit":"steele","condition":"hidden"})", R"("secret":true)");
  CHECK(game.march("steele", "B1") == "ok");
  game.win("confederacy", R"({"kind":"move","unit":"hebert","to":"B1"})");
  CHECK(game.at("hebert") == "A3");
  CHECK(game.see("units.steele.at", "confederacy") == "B1");
}

TEST_CASE("A hex scenario's mistakes are named") {
  const auto [from, to, complaint] =
      GENERATE(std::tuple(R"("at":"K1")", R"("at":"F1")", "Plummer is already in F1."),
               std::tuple(R"("name":"Hébert")", R"("name":"Hébert","at":"M9")", "13 camps, and 12 units"),
               std::tuple(R"("confederacy":"confederacy-losses")", R"("confederacy":"union-losses")",
                          "a track of its own"));
  std::string text = to_json(load_scenario("wilsons-creek-1861")->source);
  text.replace(text.find(from), std::string_view(from).size(), to);
  const TempFolder folder;
  const Path path = folder.holding("creek.json", text);
  std::string said;
  try {
    load_scenario(text_of(path));
  } catch (const Error& error) {
    said = error.what();
  }
  CAPTURE(said);
  CHECK(said.find(complaint) != std::string::npos);
}

TEST_CASE("An argument that succeeds changes a combat") {
  Creek game;
  game.face_off("A2");
  CHECK(game.chance("fight", "steele", "hebert", "defender-routs") == "5/48");
  game.win("confederacy",
           R"({"kind":"modifier","unit":"steele","add":-2,"label":"Took them for Iowans","until":"turn"})");
  CHECK(game.chance("fight", "steele", "hebert", "defender-routs") == "1/24");
  game.next(2);
  CHECK(game.chance("fight", "steele", "hebert", "defender-routs") == "5/48");
}

}  // namespace
}  // namespace sandtable::test
