#include <fmt/core.h>

#include "json/json.hpp"
#include "support/brom.hpp"
#include "support/catch.hpp"
#include "support/creek.hpp"
#include "support/sabine.hpp"
#include "support/yorktown.hpp"

namespace sandtable::test {
namespace {

void strike_out(Client& game, const Value& reply, bool struck = true) {
  game.play(fmt::format(R"({{"do":"amend","step":{},"strike":{}}})", reply["step"].number(), struck));
}

bool hears_rudeness(const Client& game, std::string_view viewer) {
  return game.knows(viewer, "RUDE") || game.knows(viewer, "rude");
}

TEST_CASE("Offers after a sealed move are the same wherever a hidden army is") {
  const auto jacksons_view = [](const char* place) {
    Client game(Client::Options{{"order-of-play", "sealed"}});
    game.rule(R"({"kind":"condition","unit":"hooker","condition":"hidden"})");
    game.put("hooker", place);
    game.play(R"({"do":"move","by":"jackson","to":"W"})");
    return game.see("", "jackson");
  };
  CHECK(jacksons_view("W") == jacksons_view("A"));
}

TEST_CASE("Words that are struck under seal stay struck when the seals are opened and in later sums") {
  const bool struck_first = GENERATE(true, false);
  Yorktown game;
  const Value argued = game.win(
      "hamilton",
      R"({"kind":"modifier","unit":"hamilton","label":"RUDE label"},{"kind":"tell","audience":"campbell","text":"RUDE note"})");
  game.order("hamilton", "fire");
  if (struck_first) strike_out(game, argued);
  game.next();
  game.play(R"({"do":"fire","unit":"hamilton","force":true})");
  CHECK(hears_rudeness(game, "campbell") == !struck_first);
  if (!struck_first) strike_out(game, argued);
  for (const char* viewer : {"campbell", "hamilton", "public"}) CHECK_FALSE(hears_rudeness(game, viewer));
  strike_out(game, argued, false);
  CHECK(game.knows("campbell", "RUDE note"));
}

TEST_CASE("A struck label leaves the sums of a hex battle and of a table") {
  Client creek(Session::start({.scenario = "wilsons-creek-1861", .seed = "example"}));
  creek.play(close_quarters());
  Battle brigades = sabine::unfrozen();
  Battle figures = brom::unveiled();
  figures.put(brom::foot, "10,10,0");
  figures.put(brom::rebels, "10,4,180");
  for (const auto& [game, unit, command] : std::vector<std::tuple<Client*, std::string, std::string>>{
           {&creek, "first-kansas", R"({"do":"fight","unit":"first-kansas","target":"camp-2","force":true})"},
           {&brigades, "gray", R"({"do":"manoeuvre","unit":"gray"})"},
           {&figures, brom::foot,
            Battle::order("fire", brom::foot, fmt::format(R"("target":"{}","force":true)", brom::rebels))}}) {
    CAPTURE(unit);
    const Value ruled = game->rule(fmt::format(R"({{"kind":"modifier","unit":"{}","label":"RUDE"}})", unit));
    CHECK(shown(game->play(command)["story"]).find("RUDE") != std::string::npos);
    strike_out(*game, ruled);
    CHECK_FALSE(hears_rudeness(*game, "public"));
  }
}

TEST_CASE("Struck words leave projects and conditions and injects and triggers and the floor") {
  const auto [first, then] = GENERATE(table<std::string, std::string>(
      {{argument_by("mcclellan", 6, R"({"kind":"project","name":"RUDE wall"})"),
        argument_by("mcclellan", 6, R"({"kind":"project","name":"RUDE wall"})")},
       {argument_by(
            "mcclellan", 6,
            R"({"kind":"project","name":"Wall","needs":2,"effects":[{"kind":"modifier","unit":"hooker","label":"RUDE"}]})"),
        argument_by("mcclellan", 6, R"({"kind":"project","name":"Wall"})")},
       {argument_by("mcclellan", 6, R"({"kind":"condition","unit":"hooker","condition":"RUDE"})"),
        R"({"do":"next"})"},
       {argument_by("mcclellan", 6, R"({"kind":"modifier","unit":"hooker","label":"RUDE"})"),
        R"({"do":"rule","effects":[{"kind":"modifier","unit":"hooker","label":"rude","set":2}]})"},
       {R"({"do":"inject","name":"RUDE name","text":"RUDE news","hold":true,"audience":"confederacy"})",
        R"({"do":"inject","inject":"step:1"})"},
       {R"({"do":"argue","by":"mcclellan","claim":"RUDE","reasons":["RUDE"],"trigger":"RUDE"})",
        R"({"do":"trigger","step":1,"rating":"strong","dice":[6]})"},
       {R"({"do":"propose","by":"mcclellan","claim":"RUDE","reasons":["RUDE"],"against":["RUDE"]})",
        R"({"do":"reason","by":"lee","text":"No"})"},
       {R"({"do":"add-track","name":"RUDE track"})", R"({"do":"next"})"}}));
  CAPTURE(first);
  Client game;
  const Value said = game.play(first);
  game.play(to_json(parse_json(then).set("force", true)));
  REQUIRE(hears_rudeness(game, "lee"));
  strike_out(game, said);
  for (const char* viewer : {"lee", "mcclellan", "public"}) CHECK_FALSE(hears_rudeness(game, viewer));
}

TEST_CASE("A marker's label can be struck") {
  Client game;
  game.play(R"({"do":"add-marker","text":"A fort","to":"A"})");
  const Value pinned = game.play(R"({"do":"pin","step":1,"to":"B","label":"RUDE"})");
  REQUIRE(hears_rudeness(game, "lee"));
  strike_out(game, pinned);
  CHECK_FALSE(hears_rudeness(game, "lee"));
}

TEST_CASE("A condition in a player's own word is as secret as what gave it") {
  const std::string bribed = R"({"kind":"condition","unit":"hooker","condition":"bribed"})";
  Client game;
  game.win("mcclellan", bribed, R"("secret":true)");
  CHECK(game.see("units.hooker.conditions.bribed", "union") == "true");
  for (const char* viewer : {"lee", "public"}) CHECK_FALSE(game.knows(viewer, "bribed"));
  SECTION("until it is disclosed") {
    game.play(R"({"do":"disclose","step":1})");
  }
  SECTION("until it is given in the open") {
    game.rule(bribed);
  }
  CHECK(game.see("units.hooker.conditions.bribed", "lee") == "true");
}

TEST_CASE("Work goes on at a project whose name was struck") {
  Client game;
  strike_out(game, game.win("mcclellan", R"({"kind":"project","name":"RUDE wall"})"));
  game.win("mcclellan", R"x({"kind":"project","name":"(struck out)"})x", R"("force":true)");
  CHECK(game.see("tracks.project-union-rude-wall") == "2");
}

TEST_CASE("What a project does is as secret as the argument that said so") {
  const bool planned_last = GENERATE(true, false);
  const std::string plain = R"({"kind":"project","name":"Mine","needs":2})";
  const std::string planned =
      R"({"kind":"project","name":"Mine","needs":2,"effects":[{"kind":"modifier","unit":"hooker","label":"Powder"},{"kind":"reveal","unit":"jackson","audience":"union"}]})";
  Client game;
  for (const bool plans : {!planned_last, planned_last})
    game.win("mcclellan", plans ? planned : plain, fmt::format(R"("force":true,"secret":{})", plans));
  CHECK(game.knows("union", "Powder"));
  CHECK(game.knows("lee", "Mine is finished"));
  CHECK_FALSE(game.knows("lee", "Powder"));
  CHECK_FALSE(game.knows("lee", "A report on"));
}

TEST_CASE("A ruling's audience covers its effects") {
  Client game;
  game.play(
      R"({"do":"rule","audience":"union","effects":[{"kind":"modifier","unit":"hooker","label":"New rifles"}]})");
  game.play(
      R"({"do":"rule","note":"Mine alone","effects":[{"kind":"modifier","unit":"hooker","label":"Dry boots"}]})");
  CHECK(game.knows("union", "New rifles"));
  CHECK_FALSE(game.knows("lee", "New rifles"));
  CHECK(game.knows("lee", "Dry boots"));
  CHECK_FALSE(game.knows("union", "Mine alone"));
}

TEST_CASE("Public working reads the same with a secret modifier and without") {
  const auto heard = [](Battle game, const char* unit, const std::string& command, bool secret) {
    if (secret)
      game.play(fmt::format(
          R"({{"do":"rule","audience":"umpire","effects":[{{"kind":"modifier","unit":"{}","label":"Luck"}}]}})",
          unit));
    game.play(command);
    return game.see("story", "public");
  };
  const auto in_range = [] {
    Battle game = brom::unveiled();
    game.put(brom::gun, "10,10,0");
    game.put(brom::rebels, "10,4,180");
    return game;
  };
  const std::string fire = Battle::order(
      "fire", brom::gun, fmt::format(R"("target":"{}","force":true,"dice":[6,3])", brom::rebels));
  const std::string roll = Battle::order("manoeuvre", "gray", R"("dice":[10])");
  CHECK(heard(in_range(), brom::gun, fire, true) == heard(in_range(), brom::gun, fire, false));
  CHECK(heard(sabine::unfrozen(), "gray", roll, true) == heard(sabine::unfrozen(), "gray", roll, false));
  CHECK(heard(in_range(), brom::gun, fire, false).find("Any secret numbers are left out") !=
        std::string::npos);
}

TEST_CASE("A hidden camp's roll does not tell how near the enemy it is") {
  Client game(Session::start({.scenario = "wilsons-creek-1861", .seed = "example"}));
  game.rule(R"({"kind":"condition","unit":"camp-2","condition":"hidden"})");
  const std::string before = game.see("story", "union");
  game.play(R"({"do":"wake","unit":"camp-2","force":true,"dice":[1]})");
  CHECK(game.see("story", "union") == before);
  CHECK(game.knows("confederacy", "Nobody stirs"));
}

// The Union's army, with each list of regiments on a card, and the curtain lifted.
Battle carded(const std::string& army, const std::vector<std::string>& cards) {
  Battle game("brom-points");
  game.play(R"({"do":"muster","side":"confederacy","army":"Army A"})");
  game.play(R"({"do":"muster","side":"union","army":)" + army + "}");
  for (const std::string& unit : cards) game.does("card", unit);
  game.play(R"({"do":"next"})");
  return game;
}

TEST_CASE("Default names and colours and places do not tell what is on a card") {
  const Battle horse_hidden = carded(R"({"infantry":30,"cavalry":20})", {brom::horse});
  const Battle foot_hidden = carded(R"({"infantry":40,"cavalry":10})", {brom::light_foot});
  CHECK(horse_hidden.see("", "confederacy") == foot_hidden.see("", "confederacy"));
  CHECK(horse_hidden.knows("union", "So that no gap in their names betrays a card"));
}

TEST_CASE("Turning one card over does not tell what is on another") {
  Battle one = carded(R"({"infantry":30,"cavalry":10})", {brom::light_foot, "union-2nd-wisconsin"});
  Battle other = carded(R"({"infantry":20,"cavalry":20})", {brom::horse, brom::light_foot});
  for (Battle* game : {&one, &other}) game->does("expose", "union-card-2");
  CHECK(one.see("", "confederacy") == other.see("", "confederacy"));
}

TEST_CASE("A regiment keeps a name that its player chose and takes its stored effects to a new one") {
  Battle game("brom-points");
  game.play(R"({"do":"muster","side":"confederacy","army":"Army A"})");
  game.play(
      R"({"do":"muster","side":"union","army":{"regiments":[{"name":"Bucktails"},{"men":7},{"men":9}]}})");
  game.play(
      R"({"do":"inject","name":"Late","text":"Late","hold":true,"effects":[{"kind":"stat","unit":"union-69th-new-york","stat":"men","add":-1}]})");
  game.does("card", brom::light_foot, R"("with":"union-bucktails")");
  game.play(R"({"do":"next"})");
  game.play(R"({"do":"inject","inject":"Late"})");
  CHECK(game.of(brom::light_foot, "stats.men") == "8");
  CHECK(game.of("union-bucktails", "carrier") == "union-card-1");
  CHECK(game.see("tracks") == R"({"union-losses":1,"confederacy-losses":0})");
}

}  // namespace
}  // namespace sandtable::test
