#include "json/json.hpp"
#include "support/catch.hpp"
#include "support/yorktown.hpp"

namespace sandtable::test {
namespace {

constexpr std::string_view shake_campbell = R"({"kind":"stat","unit":"campbell","stat":"morale","add":-2})";

std::string views_but_hamiltons(const Client& game) {
  std::string all;
  for (const char* viewer : {"public", "allies", "british", "viomenil", "campbell"})
    all += game.see("", viewer);
  return all;
}

TEST_CASE("Nothing sent under seal changes another view until the phase ends") {
  Yorktown game;
  const std::string before = views_but_hamiltons(game);
  game.order("hamilton", "fire");
  game.order("hamilton", "advance");
  game.play(R"({"do":"propose","by":"hamilton","claim":"They run"})");
  const Value won = game.win("hamilton", shake_campbell);
  game.play(to_json(Value::object({{"do", "narrate"},
                                   {"step", won["step"]},
                                   {"text", "A sentry bolts"},
                                   {"effects", parse_json(shake_campbell)}})));
  CHECK(views_but_hamiltons(game) == before);
  CHECK(game.see("units.campbell.stats.morale") == "7");
  CHECK(game.see("roles.hamilton.done") + game.see("roles.campbell.done") == "truefalse");
  CHECK(game.see("offers.0.fields.0.chosen", "hamilton") == "advance");

  game.next();
  CHECK(game.see("units.campbell.stats.morale", "public") == "3");
  for (const char* words :
       {"Fortune favours us", "A sentry bolts", "Hamilton will advance, Campbell will hold"})
    CHECK(game.knows("public", words));
  CHECK_FALSE(game.knows("viomenil", "sealed order: Fire"));
  game.play(R"({"do":"undo"})");
  CHECK(views_but_hamiltons(game) == before);
}

TEST_CASE("At Yorktown there is one argument a turn and an impossible one is spent") {
  Yorktown game;
  game.play(R"({"do":"argue","by":"hamilton","claim":"A machine gun","rating":"impossible"})");
  CHECK(game.verdict(argument_by("hamilton", 6)) == "against-rules");
  game.next();
  CHECK(game.verdict(argument_by("campbell", 6)) == "not-your-turn");
  game.next(2);
  game.win("hamilton", "", R"("secret":true)");
  CHECK(game.see("facts") == "[]");
  game.next();
  CHECK(game.knows("campbell", "Hamilton makes a secret argument"));
  CHECK_FALSE(game.knows("campbell", "Fortune"));
  CHECK(game.see("facts.0.text", "viomenil") == "Fortune favours us");
}

TEST_CASE("A lodged argument can be changed or withdrawn and is never lost") {
  Yorktown game;
  game.play(R"({"do":"propose","by":"hamilton","claim":"First thoughts"})");
  game.play(R"({"do":"propose","by":"hamilton","claim":"Second thoughts"})");
  CHECK(game.verdict(R"({"do":"propose","by":"hamilton","claim":"A third","another":true})") ==
        "against-rules");
  game.next(3);
  CHECK(game.view("hamilton")["lodged"].list().size() == 1);
  CHECK(game.see("lodged.0.claim") == "Second thoughts");
  CHECK_FALSE(game.knows("viomenil", "thoughts"));
  game.play(R"({"do":"withdraw","by":"hamilton"})");
  CHECK(game.see("lodged") == "null");
}

TEST_CASE("A matrix game can be played under seal") {
  Client table(Client::Options{{"order-of-play", "sealed"}});
  table.put("hooker", "P");
  const std::string before = table.see("", "lee") + table.see("", "mcclellan");
  table.play(R"({"do":"move","by":"hooker","to":"Q"})");
  table.play(R"({"do":"move","by":"hooker","to":"S"})");
  CHECK(table.verdict(R"({"do":"move","by":"hooker","to":"EE"})") == "against-rules");
  CHECK(table.verdict(R"({"do":"move","by":"hooker","unit":"porter","to":"V"})") == "not-your-turn");
  // He argues from where his own order will take him.
  table.win("hooker", R"({"kind":"battle","at":"S"})");
  CHECK(table.see("", "lee") + table.see("", "mcclellan") == before);
  table.win("lee");
  table.win("lee");
  CHECK(table.verdict(argument_by("lee", 6)) == "against-rules");

  SECTION("The battle is fought before the turn ends") {
    table.play(R"({"do":"next"})");
    CHECK(table.see("phase") == "battle");
    CHECK(table.verdict(R"({"do":"next"})") == "against-rules");
    table.play(R"({"do":"fight","dice":[1,1]})");
  }
  SECTION("The enemy has slipped away, and the attack comes to nothing") {
    table.win("jackson", R"({"kind":"condition","unit":"jackson","condition":"hidden"})", R"("secret":true)");
    table.play(R"({"do":"move","by":"jackson","to":"W"})");
    table.play(R"({"do":"next"})");
    CHECK(table.see("units.jackson.at") + table.see("units.jackson.at", "union") == "WS");
    CHECK(table.knows("union", "Part of Hooker's argument comes to nothing."));
  }
  CHECK(table.see("units.hooker.at", "public") == "S");
  table.play(R"({"do":"next"})");
  CHECK(table.see("turn") + table.see("phase") == "2orders");
}

}  // namespace
}  // namespace sandtable::test
