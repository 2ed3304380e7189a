#include "support/catch.hpp"
#include "support/client.hpp"

namespace sandtable::test {
namespace {

TEST_CASE("A ban on moving is followed by offers and refusals until its time is up") {
  const auto [until, turns] = GENERATE(table<std::string, int>({{"turn", 1}, {"next-turn", 2}}));
  Client game;
  game.rule(R"({"kind":"forbid","what":"move","units":"all","label":"Mud","until":")" + until + R"("})");
  for (int turn = 1; turn <= turns; ++turn) {
    game.pass_to("burnside");
    CHECK(game.offer("move").is_null());
    const Value refusal = game.send(R"({"do":"move","by":"burnside","to":"P"})");
    CHECK(refusal["message"].text() == "Burnside cannot move now: Mud.");
    CHECK(refusal["can_force"].flag());
    CHECK(game.see("in_effect.0.text", "public") == "Mud: no unit can move");
  }
  game.pass_to("burnside");
  CHECK(game.see("in_effect") == "null");
  CHECK(game.verdict(R"({"do":"move","by":"burnside","to":"P"})") == "ok");
}

TEST_CASE("A ban on one place leaves the other moves open and is lifted by the effect that its view gives") {
  Client game;
  game.rule(R"({"kind":"forbid","what":"move","to":"P","label":"The bridge is down"})");
  game.pass_to("burnside");
  CHECK(game.verdict(R"({"do":"move","by":"burnside","to":"P"})") == "against-rules");
  CHECK(lookup(game.offer("move"), "fields.0.choices.Q") == Value(true));
  game.rule(game.see("in_effect.0.change"));
  CHECK(game.verdict(R"({"do":"move","by":"burnside","to":"P"})") == "ok");
}

TEST_CASE("An army that may not attack can still be attacked") {
  Client game;
  game.put("jackson", "J");
  game.rule(R"({"kind":"forbid","what":"battle","units":"union"})");
  CHECK_FALSE(game.knows("mcclellan", "We attack the enemy"));
  CHECK(game.verdict(argument_by("mcclellan", 6, R"({"kind":"battle","at":"J"})")) == "against-rules");
  game.pass_to("lee");
  game.win("lee", R"({"kind":"battle","at":"J"})");
  CHECK(game.see("phase") == "battle");
}

TEST_CASE("A team that loses an argument loses it in one go only") {
  Client game;
  game.win("mcclellan", R"({"kind":"forbid","what":"argue","role":"lee","lose":1})");
  for (const char* left : {"1 argument", "2 arguments"}) {
    game.pass_to("lee");
    CHECK(game.see("roles.lee.left", "public") == left);
  }
}

TEST_CASE("A topic that is impossible is refused in any words that name it unless it is ruled out") {
  Client game;
  game.rule(R"({"kind":"forbid","what":"argue","topic":"foreign fleets"})");
  const std::string argument =
      R"({"do":"argue","by":"mcclellan","claim":"A FLEET of foreign ships arrives",)";
  CHECK(game.verdict(argument + R"("rating":"weak"})") == "against-rules");
  CHECK(game.verdict(argument + R"("rating":"impossible"})") == "ok");
  CHECK(game.verdict(
            R"({"do":"argue","by":"mcclellan","claim":"A foreign visit to Fleetwood","rating":"weak"})") ==
        "ok");
  CHECK(game.see("in_effect.0.text", "public") == "Impossible: foreign fleets");
}

TEST_CASE("A list of topics bans each of them") {
  Client game;
  game.rule(R"({"kind":"forbid","what":"argue","topic":"aliens, machine guns or magic"})");
  for (const std::string claim : {"We buy a machine gun", "An alien lands", "Magic!", "We buy guns"})
    CHECK((game.verdict(R"({"do":"odds","of":{"do":"argue","by":"mcclellan","rating":"weak","claim":")" +
                        claim + R"("}})") == "ok") == (claim == "We buy guns"));
}

TEST_CASE("On the ladder each point of a standing modifier is one face of the die") {
  Client game;
  game.rule(R"({"kind":"modifier","side":"union","label":"Guides"})");
  const std::string argument = R"({"do":"argue","by":"mcclellan","claim":"We find a ford",)";
  CHECK(game.play(argument + R"("rating":"average","dice":[3]})")["outcome"].text() == "success");
  CHECK(game.knows("public", "Average: needs 3 or more"));
  CHECK(game.play(argument + R"("rating":"very-strong","dice":[1]})")["outcome"].text() == "failure");
}

TEST_CASE("A spy cannot follow a secret counter once it has moved") {
  Client game;
  game.win("mcclellan", R"({"kind":"create","name":"Partisans","side":"union","to":"A"})",
           R"("secret":true)");
  game.rule(R"({"kind":"spy","side":"union","audience":"confederacy"})");
  CHECK(game.see("units.partisans.at", "lee") == "A");
  game.put("partisans", "B");
  CHECK(game.see("units.partisans", "lee") == "null");
}

TEST_CASE("A secret ban is known to those whom it binds and not to the room") {
  Client game;
  game.win("mcclellan", R"({"kind":"forbid","what":"move","units":"jackson","label":"Sabotage"})",
           R"("secret":true)");
  game.pass_to("jackson");
  CHECK(game.knows("lee", "Jackson cannot move"));
  CHECK_FALSE(game.knows("public", "Sabotage"));
  CHECK(game.see("roles.jackson.left", "public") == "move · 1 argument");
  CHECK(game.send(R"({"do":"move","from":"jackson","to":"T"})")["message"].text() ==
        "Jackson cannot move now.");
}

TEST_CASE("Under seal a ban that is won stops the marches of the same turn") {
  Client game(Client::Options{{"order-of-play", "sealed"}});
  game.play(R"({"do":"move","by":"hooker","to":"Q"})");
  game.win("lee", R"({"kind":"forbid","what":"move","units":"union","until":"turn"})");
  game.play(R"({"do":"next"})");
  CHECK(game.see("units.hooker.at") == "K");
  CHECK(game.knows("hooker", "Hooker cannot march after all"));
}

TEST_CASE("Bans take orders and moves off the offers of the other rules") {
  const auto [scenario, offered] = GENERATE(table<const char*, const char*>(
      {{"yorktown-1781", R"("choices":["advance")"}, {"wilsons-creek-1861", R"("do":"move")"}}));
  Client game(Session::start({.scenario = scenario, .seed = "example"}));
  REQUIRE(game.see("offers").find(offered) != std::string::npos);
  game.rule(R"({"kind":"forbid","what":"move","units":"all"})");
  CHECK(game.see("offers").find(offered) == std::string::npos);
}

TEST_CASE("A role's standing modifier counts by itself as a pro or a con unless it is set aside or secret") {
  Client game;
  game.rule(
      R"({"kind":"modifier","role":"mcclellan","add":2,"label":"Railroads"},{"kind":"modifier","role":"mcclellan","add":-1,"label":"Caution"})");
  game.play(
      R"({"do":"rule","audience":"union","effects":{"kind":"modifier","role":"mcclellan","add":3,"label":"Gold"}})");
  const std::string argument =
      R"({"do":"argue","by":"mcclellan","claim":"We march","method":"pros-cons","dice":[3,3],"force":true)";
  CHECK(game.play(argument + "}")["margin"].number() == 0);
  CHECK(game.knows("public", "Because: Railroads (+2). Against: Caution (−1)."));
  CHECK(game.play(argument + R"(,"set_aside":"railroads"})")["margin"].number() == -2);
  CHECK(game.play(argument + R"(,"secret":true})")["margin"].number() == 3);
  CHECK_FALSE(game.knows("public", "Gold"));
}

}  // namespace
}  // namespace sandtable::test
