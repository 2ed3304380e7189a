#include "json/json.hpp"
#include "support/brom.hpp"
#include "support/catch.hpp"
#include "support/sabine.hpp"
#include "support/yorktown.hpp"

namespace sandtable::test {
namespace {

TEST_CASE("What is the umpire's is refused from its verb and its keys before anything is read") {
  Client game;
  for (const char* command :
       {R"({"do":"next","from":null})", R"({"do":"next","from":"umpire"})", R"({"do":"next","from":"union"})",
        R"({"do":"next","FROM":7})", R"({"do":"next","from":"lee","From":"mcclellan"})",
        R"({"do":"zzz","from":"lee"})", R"({"from":"lee"})",
        R"({"do":"move","from":"lee","to":"nowhere","force":false})",
        R"({"do":"next","from":"mcclellan","automatic":true})", R"({"do":"fight","from":"mcclellan"})",
        R"({"do":"view","from":"lee","as":"confederacy"})", R"({"do":"view","from":"lee","as":"umpire"})",
        R"({"do":"add-map","from":"lee","picture":"private.png"})",
        R"({"do":"odds","from":"lee","of":{"do":"next"}})",
        R"({"do":"next","do":"end","from":"mcclellan"})"}) {
    CAPTURE(command);
    CHECK(game.verdict(command) == "not-allowed");
  }
  CHECK(game.verdict(R"({"do":"rule","from":"lee","note":")" + std::string(10'001, 'x') + R"("})") ==
        "limit");
  CHECK(game.see("step") == "0");
  CHECK(to_json(game.send(R"({"Do":"NEXT","From":"McClellan"})")) == R"({"ok":true})");
}

TEST_CASE("A program can hand on whatever a player wrote") {
  Session session = Session::start({.scenario = "eastern-1862"});
  for (const char* command :
       {R"({"do":"end"})", R"({"do":"next","from":"mcclellan"})", "[]", R"({"do":"view","as":"umpire"})"})
    CHECK(parse_json(session.play_from("lee", command))["error"].text() == "not-allowed");
  CHECK(parse_json(session.play_from("lee", R"({"do":"view"})"))["view"]["viewer"].text() == "lee");
}

TEST_CASE("A mistyped name lists only what its sender knows") {
  Battle game("brom-points");
  game.play(R"({"do":"muster","from":"union","army":"Army A"})");
  for (const char* name : {"zzz", "union-20th-main", brom::light_foot}) {
    const Value reply = game.send(Battle::order("move", name, R"("from":"confederacy","to":[5,5])"));
    CHECK(reply["error"].text() == "unknown-name");
    CHECK(reply["message"].text() == "unit: There is no unit called \"" + std::string(name) + "\".");
  }
}

TEST_CASE("A shared phase ends when every role is ready") {
  Client game(Client::Options{{"planning", "on"}});
  for (const char* role : {"mcclellan", "lee", "burnside", "jackson", "hooker", "longstreet"}) {
    game.play(R"({"do":"next","from":")" + std::string(role) + R"("})");
    CHECK(game.see("phase") == "planning");
  }
  CHECK(game.see("roles.lee.ready", "public") == "true");
  const Value roles = game.view()["roles"];
  for (const auto& [role, about] : roles.fields()) {
    if (!about["ready"].flag()) game.play(R"({"do":"next","from":")" + role + R"("})");
  }
  CHECK(game.see("phase") == "go");
  CHECK(game.see("roles.lee.ready") == "null");
}

TEST_CASE("Roles never open sealed orders and only the umpire sees who is ready") {
  Yorktown game;
  const std::string before = game.see("", "campbell");
  const Value active = game.view()["active"];
  for (const Value& role : active.list()) game.play(to_json(Value::object({{"do", "next"}, {"from", role}})));
  CHECK(game.see("phase") == "orders");
  CHECK(game.see("roles.hamilton.ready") == "true");
  CHECK(game.see("", "campbell") == before);
}

TEST_CASE("A name that a player typed for a regiment waits for the umpire") {
  Battle game("brom-points");
  game.play(
      R"({"do":"muster","from":"union","army":{"name":"RUDE","regiments":[{"name":"RUDE men"},{"number":5,"state":"RUDE"},{"name":"Hawkins's Zouaves"}]}})");
  CHECK(to_json(game.view("union").erase("submitted")).find("RUDE") == std::string::npos);
  CHECK(game.knows("umpire", "RUDE men"));
  CHECK(game.of("union-hawkinss-zouaves", "stats.men") == "10");
  CHECK(game.of(brom::light_foot, "stats.men") == "10");
}

TEST_CASE("The facts of a real table and an offer's totals are never a role's") {
  Battle game = sabine::unfrozen("real");
  for (const char* command : {R"({"do":"manoeuvre","unit":"gray","result":"full")",
                              R"({"do":"manoeuvre","unit":"gray","apart":false)",
                              R"({"do":"melee","unit":"gray")", R"({"do":"leave","unit":"gray")",
                              R"({"do":"loot","unit":"gray")", R"({"do":"fallen","unit":"mouton")"})
    CHECK(game.verdict(std::string(command) + R"(,"from":"confederacy"})") == "not-allowed");
  CHECK(game.tries("manoeuvre", "gray", R"("from":"confederacy")") == "ok");
}

TEST_CASE("A view has all that another program needs to show a game") {
  Client game;
  game.win("mcclellan", R"({"kind":"track","track":"union-supply","add":1})", R"("reasons":["Ships"])");
  for (const auto& [path, value] : {std::pair("board.kind", "areas"),
                                    {"board.places.A.adjacent.B", "true"},
                                    {"sides.union.shape", "square"},
                                    {"track_details.union-supply.name", "Supply"},
                                    {"track_details.union-supply.max", "12"},
                                    {"ladder.1.chance", "2/3"},
                                    {"story.0.heading", "McClellan argues"},
                                    {"story.0.reasons.0", "Ships"},
                                    {"story.0.verdict", "It happens"},
                                    {"board.scenery", "null"}})
    CHECK(game.see(path, "public") == value);
  CHECK(game.see("sides.union.colour", "public").starts_with("#"));
  CHECK_FALSE(
      game.play(R"({"do":"view","from":"lee","drawing":true})")["view"]["board"]["scenery"].list().empty());

  Battle figures = brom::mustered();
  figures.does("card", brom::foot);
  CHECK(figures.of("union-card-1", "conceals") == "true");
  CHECK(figures.of(brom::horse, "symbol") == "horse");
}

}  // namespace
}  // namespace sandtable::test
