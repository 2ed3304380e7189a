#include <fmt/core.h>

#include "json/json.hpp"
#include "support/catch.hpp"
#include "support/client.hpp"
#include "support/files.hpp"
#include "support/script.hpp"

namespace sandtable::test {
namespace {

constexpr std::string_view hide_jackson =
    R"({"kind":"condition","unit":"jackson","condition":"hidden","on":true})";

std::string march(std::string_view unit, std::string_view to) {
  return fmt::format(R"({{"do":"move","unit":"{}","to":"{}"}})", unit, to);
}

std::string moves_on_offer(const Client& table) {
  return shown(lookup(table.offer("move"), "fields.0.choices"));
}

TEST_CASE("The article's classroom game comes out as it was reported") {
  run_script("eastern-classroom.jsonl");
}

TEST_CASE("The script of small rules plays") {
  run_script("eastern-fine-print.jsonl");
}

TEST_CASE("The script of an argued battle plays") {
  run_script("eastern-argued-battle.jsonl");
}

TEST_CASE("The 1862 game starts with its printed forces") {
  const Client table;
  CHECK(table.see("tracks", "public") ==
        R"({"union-spirit":5,"union-supply":7,"confederacy-spirit":7,"confederacy-supply":6})");
  std::string forces;
  const Value view = table.view();
  for (const auto& unit : view["units"].fields()) {
    forces += fmt::format("{} {} {}; ", unit.key, unit.value["at"].text(), table.strength(unit.key));
    const std::string path = "units." + unit.key + ".stats";
    const bool northern = unit.value["side"].text() == "union";
    CHECK(table.see(path, northern ? "lee" : "mcclellan") == "{}");
    CHECK(table.see(path, northern ? "mcclellan" : "lee") == table.see(path));
    CHECK(table.see(path, "public") == "{}");
  }
  CHECK(forces ==
        "burnside J 6; jackson S 5; hooker K 6; longstreet EE 5; porter R 6; washington-garrison R 4; "
        "richmond-garrison EE 4; ");
  CHECK(table.knows("lee", "You are General Robert E. Lee"));
  CHECK_FALSE(table.knows("jackson", "You are General Robert E. Lee"));
}

TEST_CASE("Chiefs have two arguments and generals one and only next ends a go") {
  Client table;
  std::string order;
  while (table.see("turn") == "1") {
    const std::string role = table.see("active.0");
    int arguments = 0;
    while (arguments < 3 && table.verdict(argument_by(role, 1)) == "ok") ++arguments;
    order += fmt::format("{} {}; ", table.see("active.0"), arguments);
    table.play(R"({"do":"next"})");
  }
  CHECK(order == "mcclellan 2; lee 2; burnside 1; jackson 1; hooker 1; longstreet 1; porter 1; ");
}

TEST_CASE("A general moves one area once in a go before or after arguing") {
  Client table;
  CHECK(table.offer("move").is_null());
  table.pass_to("jackson");
  CHECK(moves_on_offer(table) == R"(["O","P","T","W","X"])");
  CHECK(table.send(march("jackson", "U"))["message"].text() == "Jackson is in S, and U is two areas away.");
  CHECK(table.verdict(march("jackson", "S")) == "against-rules");
  CHECK(table.verdict(march("longstreet", "FF")) == "not-your-turn");
  table.win("jackson");
  table.play(R"({"do":"move","by":"jackson","to":"P"})");
  CHECK(table.verdict(march("jackson", "O")) == "against-rules");
  table.pass_to("hooker");
  table.play(march("hooker", "P"));
  CHECK(table.see("combats") == "[]");
  CHECK(table.verdict(argument_by("hooker", 6)) == "ok");
}

TEST_CASE("A garrison moves neither by order nor by argument") {
  Client table;
  CHECK(table.verdict(march("washington-garrison", "Q")) == "against-rules");
  CHECK(table.verdict(argument_by(
            "mcclellan", 1, R"({"kind":"move","unit":"washington-garrison","to":"Q"})")) == "against-rules");
}

TEST_CASE("An army cannot leapfrog an enemy army but may pass a garrison") {
  Client table;
  table.put("hooker", "T");
  table.put("jackson", "T");
  table.pass_to("jackson");
  CHECK(moves_on_offer(table) == R"(["O","P","S","W","X","Y"])");
  table.pass_to("hooker");
  CHECK(moves_on_offer(table) == R"(["O","P","Q","S","U","W"])");
  CHECK(table.verdict(march("hooker", "X")) == "against-rules");
  table.put("jackson", "S");
  table.put("richmond-garrison", "T");
  CHECK(table.verdict(march("hooker", "X")) == "ok");
}

TEST_CASE("Modifiers end with a move or the turn as they were told to") {
  Client table;
  table.rule(R"({"kind":"modifier","unit":"jackson","label":"Dug in","until":"moved"},
                {"kind":"modifier","unit":"jackson","label":"Rested","until":"turn"},
                {"kind":"modifier","unit":"jackson","label":"Trained"})");
  table.pass_to("jackson");
  table.play(march("jackson", "T"));
  table.pass_to("porter");
  CHECK(table.see("units.jackson.modifiers.0.label") == "Rested");
  table.pass_to("mcclellan");
  CHECK(table.see("units.jackson.modifiers") == R"([{"label":"Trained","add":1,"until":"removed"}])");
}

TEST_CASE("A track stops at its ends and strength may pass its start") {
  Client table;
  table.rule(
      R"({"kind":"track","track":"union-spirit","add":50},{"kind":"track","track":"union-supply","set":-3},
                {"kind":"stat","unit":"hooker","stat":"strength","add":20},{"kind":"turn","set":4})");
  CHECK(table.see("tracks.union-spirit") == "12");
  CHECK(table.see("tracks.union-supply") == "1");
  CHECK(table.strength("hooker") == 26);
  CHECK(table.see("turn") == "4");
}

TEST_CASE("A hidden army stands where it was last seen until it meets an enemy") {
  Client table;
  table.rule(hide_jackson);
  table.put("jackson", "P");
  CHECK(table.see("units.jackson.at", "union") == "S");
  CHECK(table.see("units.jackson.conditions", "public") == R"(["last-seen"])");
  CHECK(table.see("units.jackson.at", "longstreet") == "P");
  table.pass_to("burnside");
  table.play(march("burnside", "P"));
  CHECK(table.see("units.jackson.at", "public") == "P");
  CHECK(table.see("units.jackson.conditions", "public") == "[]");
}

TEST_CASE("A refusal does not say where a hidden army is") {
  const auto replies_with_jackson_in = [](std::string_view place) {
    Client table;
    table.rule(hide_jackson);
    table.put("jackson", place);
    return shown(table.send(R"({"do":"move","by":"mcclellan","unit":"jackson","to":"Q"})")) +
           shown(table.send(R"({"do":"retreat","by":"mcclellan","unit":"jackson","to":"Q"})")) +
           shown(table.send(argument_by(
               "mcclellan", 6, R"({"kind":"move","unit":"hooker","to":"Q"},{"kind":"battle","at":"Q"})")));
  };
  CHECK(replies_with_jackson_in("Q") == replies_with_jackson_in("W"));
}

TEST_CASE("A scouting report is true of its moment and for its audience") {
  Client table;
  table.rule(hide_jackson);
  table.put("jackson", "T");
  table.win("mcclellan", R"({"kind":"reveal","unit":"jackson","audience":["hooker"]})");
  table.put("jackson", "W");
  table.set_strength("jackson", 9);
  CHECK(table.see("units.jackson.at", "hooker") == "T");
  CHECK(table.see("units.jackson.stats.strength", "hooker") == "5");
  CHECK(table.see("notes.0.text", "hooker") == "Jackson is in T, with strength 5.");
  CHECK(table.see("units.jackson.at", "porter") == "S");
  CHECK(table.see("units.jackson.stats", "porter") == "{}");
  table.rule(R"({"kind":"reveal","unit":"jackson","audience":["public"]})");
  CHECK(table.see("units.jackson.at", "porter") == "W");
  CHECK(table.see("units.jackson.conditions") == "[]");
}

TEST_CASE("Varied strengths follow the seed") {
  // From sha256sum of "example/vary:UNIT/0", mod 3, less 1.
  const Client table(Client::Options{{"strengths", "varied"}});
  CHECK(table.strength("burnside") == 7);
  CHECK(table.strength("jackson") == 4);
  CHECK(table.strength("hooker") == 6);
  CHECK(table.strength("longstreet") == 6);
  CHECK(table.strength("porter") == 5);
  CHECK(table.strength("richmond-garrison") == 4);
}

TEST_CASE("With planning each turn opens with nobody's go") {
  Client table(Client::Options{{"planning", "on"}});
  CHECK(table.see("phase") == "planning");
  CHECK(table.verdict(argument_by("mcclellan", 6)) == "not-your-turn");
  table.pass_to("porter");
  table.play(R"({"do":"next"})");
  CHECK(table.see("turn") == "2");
  CHECK(table.see("active") == "[]");
}

TEST_CASE("A chief directs his own side at any time for nothing") {
  Client table;
  table.play(R"({"do":"direct","by":"lee","text":"Hold the Valley","audience":["jackson"]})");
  CHECK(table.see("notes.0.from", "jackson") == "lee");
  CHECK_FALSE(table.knows("longstreet", "Hold the Valley"));
  CHECK(table.see("story", "union") == "[]");
  CHECK(table.verdict(R"({"do":"direct","by":"lee","text":"Go home","audience":["hooker"]})") ==
        "against-rules");
  CHECK(table.verdict(R"({"do":"direct","by":"jackson","text":"Follow me"})") == "against-rules");
  table.pass_to("lee");
  CHECK(table.see("roles.lee.left") == "2 arguments");
}

TEST_CASE("A capital falls once no unit of its side is left in it") {
  Client table;
  table.put("jackson", "R");
  table.put("porter", "V");
  CHECK(table.see("over") == "false");
  table.set_strength("washington-garrison", 0);
  CHECK(table.see("winners", "public") == R"(["confederacy"])");
  CHECK(table.see("offers") == "[]");
  CHECK(table.verdict(R"({"do":"next"})") == "against-rules");
  table.play(R"({"do":"undo"})");
  CHECK(table.see("over") == "false");
}

TEST_CASE("A hidden army that takes a capital is seen there") {
  Client table;
  table.put("porter", "V");
  table.set_strength("washington-garrison", 0);
  table.rule(hide_jackson);
  table.put("jackson", "R");
  CHECK(table.see("winners") == R"(["confederacy"])");
  CHECK(table.see("units.jackson.at", "public") == "R");
}

TEST_CASE("A lesson can end with no winner") {
  Client table;
  table.play(R"({"do":"end"})");
  CHECK(table.see("over") == "true");
  CHECK(table.see("winners") == "[]");
  CHECK(table.verdict(R"({"do":"end"})") == "against-rules");
}

TEST_CASE("A scenario of only sides and a track plays") {
  Client table(Session::start({.scenario = text_of(script_path("tea-party.json")), .seed = "example"}));
  table.pass_to("sons-of-liberty");
  table.win("Sons of Liberty", R"({"kind":"track","track":"Unrest","add":2})");
  CHECK(table.see("tracks", "parliament") == R"({"unrest":5})");
  CHECK(table.verdict(argument_by("sons-of-liberty", 6)) == "against-rules");
  CHECK(table.verdict(R"({"do":"move","to":"Boston"})") == "unknown-name");
  CHECK(table.verdict(R"({"do":"fight"})") == "against-rules");
  table.pass_to("parliament");
  CHECK(table.see("turn") == "2");
}

}  // namespace
}  // namespace sandtable::test
