#include "support/catch.hpp"
#include "support/client.hpp"
#include "support/files.hpp"

namespace sandtable::test {
namespace {

Client game_of(const TempFolder& folder, std::string_view scenario) {
  return Client(
      Session::start({.scenario = text_of(folder.holding("scenario.json", scenario)), .seed = "example"}));
}

TEST_CASE("A new role goes last and a retired one has no more goes") {
  const std::string order = GENERATE("fixed", "shuffled");
  Client game(Client::Options{{"order-of-play", order}});
  game.play(R"({"do":"add-role","name":"The Abolitionists","briefing":"End slavery."})");
  CHECK(game.knows("public", "The Abolitionists join the game"));
  CHECK(game.knows("the-abolitionists", "End slavery."));
  CHECK_FALSE(game.knows("union", "End slavery."));
  game.pass_to("the-abolitionists");
  CHECK(game.see("turn") == "1");
  game.play(R"({"do":"retire-role","role":"the-abolitionists"})");
  CHECK(game.see("turn") == "2");
  CHECK(game.see("standings").find("abolitionists") == std::string::npos);
  CHECK(game.verdict(R"({"do":"submit","from":"the-abolitionists","claim":"We march"})") == "against-rules");
}

TEST_CASE("A retired general's army goes to his chief and he can come back") {
  Client game;
  game.play(R"({"do":"retire-role","role":"hooker"})");
  CHECK(game.verdict(R"({"do":"move","from":"mcclellan","unit":"hooker","to":"Q"})") == "ok");
  game.play(R"({"do":"add-role","name":"Hooker"})");
  game.pass_to("hooker");
  CHECK(game.verdict(R"({"do":"add-role","name":"Lee"})") == "against-rules");
  CHECK(game.verdict(R"({"do":"add-role","name":"Umpire"})") == "against-rules");
}

TEST_CASE("A plan from a role whose joining is undone waits unseen until it is redone") {
  Client game;
  game.play(R"({"do":"add-role","name":"Britain"})");
  game.play(R"({"do":"submit","from":"britain","claim":"We send a fleet"})");
  game.play(R"({"do":"undo"})");
  CHECK(game.see("inbox") == "[]");
  CHECK(game.verdict(R"({"do":"view","from":"britain"})") == "not-allowed");
  game.play(R"({"do":"redo"})");
  CHECK(game.see("inbox.0.claim") == "We send a fleet");
}

TEST_CASE("Allies do not fight or take each other's capitals until they fall out") {
  Client game;
  game.play(R"({"do":"add-role","name":"Britain"})");
  game.rule(
      R"({"kind":"ally","sides":["britain","confederacy"]},{"kind":"create","name":"Marines","side":"britain","to":"EE","stats":{"strength":3}})");
  CHECK(game.see("in_effect.0.text", "public") == "Britain and Confederacy are allies");
  CHECK(game.verdict(R"({"do":"rule","effects":{"kind":"battle","at":"EE"}})") == "against-rules");
  game.rule(
      R"({"kind":"remove","unit":"richmond-garrison"},{"kind":"move","unit":"longstreet","to":"Y"},{"kind":"move","unit":"hooker","to":"EE"})");
  CHECK(game.see("over") == "false");
  game.put("hooker", "K");
  game.rule(R"({"kind":"ally","sides":["britain","confederacy"],"on":false})");
  CHECK(game.see("winners") == R"(["britain"])");
}

TEST_CASE("A spy hands over a secret argument in its own words and the victim learns nothing") {
  Client game;
  game.play(
      R"({"do":"argue","by":"mcclellan","claim":"We land at Urbanna","reasons":"The river is deep","secret":true,"rating":"strong","dice":[6]})");
  game.pass_to("lee");
  const std::string spy = R"({"kind":"spy","role":"mcclellan","audience":"confederacy"})";
  game.win("lee", spy, R"("secret":true)");
  CHECK(game.see("notes.0.text", "jackson") ==
        R"(McClellan's secret, from turn 1: "We land at Urbanna". Because: The river is deep. It happened.)");
  CHECK_FALSE(game.knows("union", "A spy"));
  CHECK_FALSE(game.knows("public", "Urbanna"));
  game.win("lee", spy, R"("secret":true)");
  CHECK(game.see("notes.1.text", "jackson") == "Your spy finds no secret of McClellan that you do not know.");
  game.play(R"({"do":"amend","step":1,"strike":true})");
  CHECK_FALSE(game.knows("jackson", "Urbanna"));
}

TEST_CASE("A deal is on record for those who made it and for nobody else") {
  Client game;
  game.play(R"({"do":"deal","audience":["lee","hooker"],"text":"No fighting on Sunday"})");
  CHECK(game.see("facts.0.text", "lee") == "A deal between Lee and Hooker: No fighting on Sunday");
  for (const char* viewer : {"public", "union", "jackson", "mcclellan"})
    CHECK_FALSE(game.knows(viewer, "deal between"));
  game.play(R"({"do":"disclose","step":1})");
  CHECK(game.knows("public", "No fighting on Sunday"));
}

TEST_CASE("A scenario can have areas and neutrals without battles or movement rules") {
  const TempFolder folder;
  Client game = game_of(
      folder, R"({"title":"Crisis","rules":"matrix","sides":["Turkey","Syria"],"turn_names":"November 2014",
    "board":{"places":["North","Middle","South"]},"tables":{"battles":false,"movement_rules":false},
    "units":[{"name":"Army","side":"turkey","at":"North"},{"name":"Guard","side":"syria","at":"South"},{"name":"Refugees","at":"Middle"}]})");
  game.play(R"({"do":"move","unit":"guard","to":"North"})");
  CHECK(game.offer("move").is_null());
  CHECK_FALSE(game.knows("umpire", "We attack"));
  CHECK(game.verdict(R"({"do":"rule","effects":{"kind":"battle","at":"North"}})") == "bad-command");
  CHECK(game.see("time") == "November 2014");
  game.pass_to("turkey");
  game.pass_to("turkey");
  CHECK(game.knows("public", "Turn 3 begins: January 2015"));
}

TEST_CASE("An effect may name what an earlier one in its list makes") {
  Client game;
  game.rule(R"({"kind":"create","name":"Fleet"},{"kind":"remove","unit":"Fleet"})");
  game.rule(R"({"kind":"add-role","name":"Britain"},{"kind":"ally","sides":["Britain","confederacy"]},
               {"kind":"create","name":"Fleet","side":"britain","to":"GG"},{"kind":"modifier","unit":"Fleet"})");
  CHECK(game.see("units.fleet.modifiers") == "[]");
  CHECK(game.see("units.fleet-2.modifiers.0.add") == "1");
  CHECK(game.see("units.fleet-2.side") == "britain");
}

TEST_CASE("A new name must not be another's and a role that comes back has its army") {
  Client game;
  for (const char* name : {"public", "Porter"})
    CHECK(game.verdict(R"({"do":"rule","effects":{"kind":"rename","role":"hooker","name":")" +
                       std::string(name) + R"("}})") != "ok");
  game.play(R"({"do":"retire-role","role":"burnside"})");
  game.play(R"({"do":"add-role","name":"Burnside"})");
  CHECK(game.see("units.burnside.role") == "burnside");
}

TEST_CASE("A named place takes in what is near it and the story keeps the names of its day") {
  const TempFolder folder;
  Client game = game_of(folder, R"({"title":"Crisis","rules":"matrix","sides":["Turkey","Syria"]})");
  for (const char* command :
       {R"({"do":"add-map"})", R"({"do":"add-counter","name":"Army","side":"turkey","to":[900,500]})",
        R"({"do":"add-place","name":"Kobane","at":[100,100]})",
        R"({"do":"move","unit":"army","to":[110,100]})", R"({"do":"add-place","name":"Kobane","drop":true})",
        R"({"do":"add-place","name":"Ayn","at":[100,100]})"})
    game.play(command);
  CHECK(game.knows("public", "to Kobane"));
  game.rule(R"({"kind":"forbid","what":"move","units":"Ayn"})");
  CHECK(game.verdict(R"({"do":"move","unit":"army","to":[500,500]})") == "against-rules");
}

TEST_CASE("A secret ban's label is not told to those whom it binds") {
  Client game;
  game.win("mcclellan", R"({"kind":"forbid","what":"move","to":"T","label":"Our minefield"})",
           R"("secret":true)");
  CHECK(game.knows("hooker", "minefield"));
  CHECK(game.knows("public", "can move to T"));
  CHECK_FALSE(game.knows("lee", "minefield"));
}

TEST_CASE("Turns' names go on by themselves only where it is plain what comes next") {
  const auto [name, third] = GENERATE(table<std::string, const char*>({{"Fall 1862", "Spring 1863"},
                                                                       {"Week 9", "Week 11"},
                                                                       {"saturday", "Monday"},
                                                                       {"1914", "1916"},
                                                                       {"March 3", "null"},
                                                                       {"3 March 1862", "null"},
                                                                       {"The eve of war", "null"}}));
  Client game;
  game.play(R"({"do":"name-turns","names":")" + name + R"("})");
  game.rule(R"({"kind":"turn","set":3})");
  CHECK(game.see("time") == third);
}

TEST_CASE("A named place gives its name to moves and outlasts a change of map") {
  const TempFolder folder;
  Client game =
      game_of(folder, R"({"title":"Crisis","rules":"matrix","sides":["Kurds","ISIS"],"board":{"kind":"free"},
    "units":[{"name":"Column","side":"isis","at":[900,700]}]})");
  game.play(R"({"do":"add-place","name":"Kobane","at":[200,100]})");
  game.play(R"({"do":"move","unit":"column","to":[230,140]})");
  CHECK(game.knows("public", "Column moves from the south-east to Kobane"));
  game.rule(R"({"kind":"modifier","units":"kobane","add":-1,"label":"Air strikes"})");
  CHECK(game.see("units.column.modifiers.0.label") == "Air strikes");

  game.play(R"({"do":"add-map","board":{"places":["Aleppo","Mosul","Homs","Baghdad"]}})");
  CHECK(game.see("units.column.at") == "aleppo");
  CHECK(game.knows("public", "Column moves from the south-east to Kobane"));
  game.play(R"({"do":"undo"})");
  game.put("column", "south");
  game.put("column", "Kobane");
  CHECK(game.see("units.column.at.x") == "200.0");
}

}  // namespace
}  // namespace sandtable::test
