#include <fmt/core.h>

#include <set>

#include "json/json.hpp"
#include "support/catch.hpp"
#include "support/harbour.hpp"

namespace sandtable::test {
namespace {

std::string saving_by(std::string_view by, int face) {
  return replaced(argument_by(by, face), R"("argue")", R"("save")");
}

TEST_CASE("A saving argument undoes what a success did and leaves what came after") {
  Client table = harbour();
  table.win(
      "dockers",
      std::string(stir_up) +
          R"(,{"kind":"stat","unit":"guards","stat":"strength","add":-2},{"kind":"modifier","unit":"pickets","label":"Barricade"})");
  table.rule(R"({"kind":"track","track":"unrest","add":1})");
  CHECK(table.verdict(saving_by("dockers", 6)) == "against-rules");
  table.play(saving_by("owners", 6));
  CHECK(table.see("tracks.unrest") == "4");
  CHECK(table.strength("guards") == 2);
  CHECK(table.see("units.guards.at") == "hill");
  CHECK(table.view()["units"]["pickets"]["modifiers"].list().empty());
}

TEST_CASE("The victim gets one saving argument") {
  Client table = harbour();
  table.win("dockers", stir_up);
  table.play(saving_by("owners", 1));
  CHECK(table.verdict(saving_by("owners", 6)) == "against-rules");
  CHECK(table.see("tracks.unrest") == "5");
}

TEST_CASE("A saving argument brings back a modifier that the success ended") {
  Client table = harbour();
  table.rule(R"({"kind":"modifier","unit":"guards","label":"Barricade","until":"moved"})");
  table.win("dockers", R"({"kind":"move","unit":"guards","to":"marsh"})");
  table.play(saving_by("owners", 6));
  CHECK(table.see("units.guards.modifiers.0.label") == "Barricade");
}

TEST_CASE("A save against a secret success gives nothing of it away") {
  Client table = harbour();
  table.win("dockers", R"({"kind":"project","name":"Tunnel"})", R"("audience":["mayor"])");
  table.play(saving_by("mayor", 6));
  CHECK(table.knows("owners", "Mayor makes a secret argument"));
  for (const char* words : {"Tunnel", "undo"}) CHECK(!table.knows("owners", words));
}

TEST_CASE("A private inject leaves only private marks and can be struck out") {
  Client table = harbour();
  table.play(
      R"({"do":"inject","text":"A bribe","audience":["mayor"],"effects":[{"kind":"modifier","unit":"pickets","label":"Bought"},{"kind":"project","name":"Villa","side":"mayor"}]})");
  table.rule(R"({"kind":"project","name":"Villa","side":"mayor"})");
  for (const char* words : {"bribe", "Bought", "Villa"}) {
    CHECK(table.knows("mayor", words));
    CHECK(!table.knows("owners", words));
  }
  table.play(R"({"do":"amend","step":1,"strike":true})");
  CHECK(!table.knows("mayor", "bribe"));
}

TEST_CASE("An argument that was won under seal counts when the game is ended") {
  Client table = harbour({{"order-of-play", "sealed"}});
  table.win("mayor", stir_up);
  table.play(R"({"do":"end"})");
  CHECK(table.see("tracks.unrest") == "5");
}

TEST_CASE("A failure earns a chit that buys one later re-roll") {
  Client table = harbour({{"fail-chits", "on"}});
  const std::string reroll = R"({"do":"reroll","by":"dockers","dice":[6]})";
  table.play(argument_by("dockers", 1));
  CHECK(table.see("chits.dockers", "public") == "1");
  CHECK(table.verdict(reroll) == "against-rules");
  table.pass_to("dockers");
  const int unrest = table.view()["tracks"]["unrest"].number();
  table.play(argument_by("dockers", 1, stir_up));
  CHECK(!table.offer("reroll", "dockers").is_null());
  table.play(reroll);
  CHECK(table.view()["tracks"]["unrest"].number() == unrest + 2);
  CHECK(table.see("chits.dockers") == "1");
  CHECK(table.verdict(reroll) == "against-rules");
}

TEST_CASE("A secret failure's chit is as secret") {
  Client table = harbour({{"fail-chits", "on"}});
  table.play(argument_by("dockers", 1, "", R"("secret":true)"));
  CHECK(table.see("chits.dockers", "dockers") == "1");
  CHECK(!table.view("owners").has("chits"));
}

TEST_CASE("A big project shows its progress and takes effect with its last success") {
  Client table = harbour();
  const std::string work =
      R"({"kind":"project","name":"Union hall","needs":2,"effects":{"kind":"stat","unit":"pickets","stat":"strength","add":4}})";
  table.win("dockers", work);
  CHECK(table.see("projects.project-dockers-union-hall.done", "public") == "1");
  CHECK(table.strength("pickets") == 3);
  table.pass_to("dockers");
  table.win("dockers", R"({"kind":"project","name":"union HALL"})");
  CHECK(table.strength("pickets") == 7);
  table.pass_to("dockers");
  CHECK(table.verdict(argument_by("dockers", 6, work)) == "against-rules");
  CHECK(table.verdict(argument_by("dockers", 6, R"({"kind":"project","name":"Pier","needs":4})")) ==
        "bad-command");
}

TEST_CASE("A triggered secret waits unrolled and unseen until the umpire says") {
  Client table = harbour();
  const Value lodged = table.play(fmt::format(
      R"({{"do":"argue","by":"dockers","claim":"We cut the ropes","trigger":"Blacklegs land","effects":[{}]}})",
      stir_up));
  CHECK(lodged["rolls"].list().empty());
  CHECK(table.knows("dockers", "Blacklegs"));
  CHECK(!table.knows("owners", "Blacklegs"));
  CHECK(!table.knows("owners", "ropes"));
  const std::string pull =
      fmt::format(R"({{"do":"trigger","step":{},"rating":"weak","dice":[5]}})", lodged["step"].number());
  CHECK(table.play(pull)["outcome"].text() == "success");
  CHECK(table.see("tracks.unrest") == "5");
  CHECK(table.knows("owners", "We cut the ropes"));
  CHECK(table.verdict(pull) == "unknown-name");
}

TEST_CASE("An inject comes in its turn or at will and is secret until then") {
  Client table = harbour();
  table.play(R"({"do":"inject","text":"A ship is sighted","turn":3})");
  for (const char* words : {"gale", "troops", "sighted"}) CHECK(!table.knows("mayor", words));
  table.pass_to("dockers");
  CHECK(table.knows("public", "A gale shuts the port"));
  CHECK(table.see("tracks.unrest") == "4");
  table.play(R"({"do":"inject","inject":"TELEGRAM"})");
  CHECK(table.knows("mayor", "no troops"));
  CHECK(!table.knows("owners", "no troops"));
  CHECK(table.verdict(R"({"do":"inject","inject":"telegram"})") == "unknown-name");
  table.pass_to("dockers");
  CHECK(table.knows("public", "sighted"));
  CHECK(table.see("tracks.unrest") == "4");
}

TEST_CASE("Objectives are private in play and are scored twice at the end") {
  Client table = harbour();
  table.play(R"({"do":"add-objective","by":"mayor","text":"Be knighted"})");
  CHECK(table.knows("dockers", "sixpence"));
  CHECK(!table.knows("owners", "sixpence"));
  CHECK(!table.knows("public", "knighted"));
  const std::string score = R"({"do":"score","by":"dockers","objective":2,"own":"met"})";
  CHECK(table.verdict(score) == "against-rules");
  table.play(R"({"do":"end"})");
  table.play(score);
  table.play(R"({"do":"score","by":"dockers","objective":2,"umpire":"partly"})");
  CHECK(table.see("objectives.1.own", "public") == "met");
  CHECK(table.see("objectives.1.umpire", "public") == "partly");
  CHECK(table.verdict(replaced(score, "2", "3")) == "unknown-name");
}

TEST_CASE("A shuffled order gives each role one go a turn in an order that changes") {
  Client table = harbour({{"order-of-play", "shuffled"}});
  std::set<std::string> orders;
  for (int turn = 1; turn <= 60; ++turn) {
    REQUIRE(table.see("turn") == std::to_string(turn));
    const Value order = table.view("public")["order"];
    REQUIRE(order.list().size() == 3);
    for (const Value& role : order.list()) {
      REQUIRE(table.see("active.0") == role.text());
      table.play(R"({"do":"next"})");
    }
    orders.insert(to_json(order));
  }
  CHECK(orders.size() == 6);
}

TEST_CASE("Tracks and counters and markers and a map can be added in play and are kept") {
  const TempFolder folder;
  {
    Client table(
        Session::start({.scenario = text_of(script_path("tea-party.json")), .save = folder / "game"}));
    table.play(R"({"do":"add-track","name":"Spies","side":"parliament","start":2,"seen_by":"side"})");
    table.play(R"({"do":"add-counter","name":"Dartmouth","side":"parliament"})");
    CHECK(table.verdict(R"({"do":"add-counter","name":"DARTMOUTH","side":"parliament"})") == "against-rules");
    table.play(R"({"do":"add-map","board":{"places":["Wharf",{"name":"Common","adjacent":"wharf"}]}})");
    CHECK(table.verdict(R"({"do":"add-map"})") == "against-rules");
    table.play(R"({"do":"add-marker","text":"Tea afloat","to":"wharf"})");
    table.play(R"({"do":"move","unit":"dartmouth","to":"common"})");
  }
  Client table(Session::open(folder / "game"));
  CHECK(table.see("units.dartmouth.at", "public") == "common");
  CHECK(table.see("tracks.parliament-spies", "parliament") == "2");
  CHECK(!table.knows("public", "Spies"));
  CHECK(table.knows("public", "Tea afloat"));
  for (int step = 0; step < 3; ++step) table.play(R"({"do":"undo"})");
  CHECK(table.verdict(R"({"do":"add-marker","text":"Tea afloat","to":"wharf"})") == "unknown-name");
}

}  // namespace
}  // namespace sandtable::test
