#include <fmt/core.h>

#include "json/json.hpp"
#include "support/catch.hpp"
#include "support/client.hpp"

namespace sandtable::test {
namespace {

constexpr std::string_view battle_in_t = R"({"kind":"battle","at":"T"})";
constexpr std::string_view jackson_digs = R"({"kind":"modifier","unit":"jackson","add":1,"label":"Dug in"})";

// Both sides total 18 there: 5 + 7 + 6 against 7 + 6 + 5.
Client hooker_meets_jackson(Client::Options options = {}) {
  Client table(std::move(options));
  table.put("hooker", "T");
  table.put("jackson", "T");
  return table;
}

std::string fight(Client& table, int northern, int southern) {
  return table.play(fmt::format(R"({{"do":"fight","dice":[{},{}]}})", northern, southern))["outcome"].text();
}

std::string totals(const Client& table) {
  return table.see("combats.0.scores.0.total") + " to " + table.see("combats.0.scores.1.total");
}

std::string retreats_on_offer(const Client& table) {
  return shown(lookup(table.offer("retreat"), "fields.0.choices"));
}

TEST_CASE("A battle needs enemies in one area and a successful argument") {
  Client table = hooker_meets_jackson();
  CHECK(table.verdict(R"({"do":"fight","at":"T"})") == "against-rules");
  CHECK(table.verdict(argument_by("mcclellan", 1, R"({"kind":"battle","at":"J"})")) == "against-rules");
  table.play(argument_by("mcclellan", 1, battle_in_t));
  CHECK(table.verdict(R"({"do":"fight","at":"T"})") == "against-rules");
  table.win("mcclellan", battle_in_t);
  CHECK(table.see("phase") == "battle");
  CHECK(table.verdict(R"({"do":"next"})") == "against-rules");
  CHECK(table.verdict(R"({"do":"fight","at":"T"})") == "ok");
}

TEST_CASE("The winner loses one and the loser loses two and retreats") {
  Client table = hooker_meets_jackson();
  table.rule(battle_in_t);
  CHECK(fight(table, 4, 3) == "union");
  CHECK(table.strength("hooker") == 5);
  CHECK(table.strength("jackson") == 3);
  CHECK(table.verdict(R"({"do":"next"})") == "against-rules");
  CHECK(table.verdict(argument_by("mcclellan", 6, battle_in_t)) == "against-rules");
  CHECK(table.verdict(R"({"do":"retreat","unit":"hooker","to":"P"})") == "against-rules");
  CHECK(table.verdict(R"({"do":"retreat","by":"hooker","unit":"jackson","to":"X"})") == "not-your-turn");
  table.play(R"({"do":"retreat","unit":"jackson","to":"X"})");
  table.pass_to("jackson");
  CHECK(table.verdict(R"({"do":"move","unit":"jackson","to":"W"})") == "ok");
}

TEST_CASE("A tie costs each side one and nobody retreats") {
  Client table = hooker_meets_jackson();
  table.rule(battle_in_t);
  CHECK(fight(table, 3, 3) == "draw");
  CHECK(table.strength("hooker") == 5);
  CHECK(table.strength("jackson") == 4);
  CHECK(table.see("phase") == "go");
}

std::vector<std::string> keys_of(const Value& object) {
  std::vector<std::string> keys;
  for (const auto& field : object.fields()) keys.push_back(field.key);
  std::ranges::sort(keys);
  return keys;
}

TEST_CASE("The room sees a battle's dice and losses but no totals or odds") {
  Client table = hooker_meets_jackson();
  table.rule(battle_in_t);
  CHECK(table.see("combats.0.odds.draw") == "1/6");
  CHECK(table.see("combats.0.at", "public") == "T");
  CHECK(keys_of(table.view("public")["combats"].list().at(0)) ==
        std::vector<std::string>{"at", "dice", "roll", "sides", "title"});
  CHECK(table.see("combats", "union") == table.see("combats", "public"));
  fight(table, 2, 6);
  CHECK(table.knows("umpire", "Union 20 = Fighting Spirit 5 + Supply 7 + Hooker 6 + die 2"));
  CHECK(table.view("public")["story"].list().back()["text"].text() ==
        "Battle in T: Union and Confederacy fight it out. Union: Fighting Spirit 5 + Supply 7 + secret "
        "strength + die 2. Confederacy: Fighting Spirit 7 + Supply 6 + secret strength + die 6. Any secret "
        "numbers "
        "are left out. Confederacy "
        "wins. "
        "Union loses 2 strength. Confederacy loses 1 strength.");
}

TEST_CASE("A modifier counts if it was won before the battle was called") {
  Client table = hooker_meets_jackson();
  table.pass_to("lee");
  table.win("lee", jackson_digs);
  table.pass_to("mcclellan");
  table.win("mcclellan", battle_in_t);
  CHECK(totals(table) == "18 to 19");
  table.win("mcclellan", R"({"kind":"modifier","unit":"hooker","add":1})");
  CHECK(totals(table) == "18 to 19");
  table.rule(R"({"kind":"modifier","unit":"jackson","label":"Dug in","set":3},
                {"kind":"modifier","unit":"hooker","add":-1,"label":"Mud","until":"battle"},
                {"kind":"modifier","unit":"porter","add":4})");
  CHECK(totals(table) == "17 to 21");
  fight(table, 5, 1);
  CHECK(table.see("units.hooker.modifiers.1") == "null");
}

TEST_CASE("A modifier from the same turn counts only under the default timing") {
  for (const auto& [timing, expected] :
       Client::Options{{"before-battle", "18 to 19"}, {"earlier-turn", "18 to 18"}}) {
    Client table = hooker_meets_jackson({{"modifiers", timing}});
    table.pass_to("jackson");
    table.win("jackson", jackson_digs);
    table.pass_to("hooker");
    table.win("hooker", battle_in_t);
    CHECK(totals(table) == expected);
    table.play(R"({"do":"undo"})");
    table.pass_to("hooker");
    table.win("hooker", battle_in_t);
    CHECK(totals(table) == "18 to 19");
  }
}

TEST_CASE("Losses fall one at a time on the strongest army and the first among equals") {
  Client table = hooker_meets_jackson();
  table.put("burnside", "T");
  table.put("porter", "T");
  table.set_strength("porter", 7);
  table.set_strength("jackson", 40);
  table.rule(battle_in_t);
  CHECK(fight(table, 6, 1) == "confederacy");
  CHECK(table.strength("porter") == 6);
  CHECK(table.strength("burnside") == 5);
  CHECK(table.strength("hooker") == 6);
}

TEST_CASE("A garrison takes losses last and surrenders when beaten") {
  Client table;
  table.put("porter", "EE");
  table.set_strength("porter", 20);
  table.set_strength("longstreet", 1);
  table.rule(R"({"kind":"battle","at":"EE"})");
  CHECK(fight(table, 1, 6) == "union");
  CHECK(table.see("units.longstreet.status") == "out");
  CHECK(table.strength("richmond-garrison") == 3);
  CHECK(table.see("units.richmond-garrison.status") == "out");
  CHECK(table.knows("public", "Richmond garrison surrenders"));
  CHECK(table.see("winners") == R"(["union"])");
}

TEST_CASE("A general whose army is gone still argues") {
  Client table;
  table.set_strength("jackson", 0);
  table.pass_to("jackson");
  CHECK(table.see("units.jackson.at", "public") == "null");
  CHECK(table.verdict(R"({"do":"move","unit":"jackson","to":"T"})") == "against-rules");
  CHECK(table.verdict(argument_by("jackson", 6)) == "ok");
}

TEST_CASE("A retreat avoids enemies in sight and comes no nearer their capital") {
  Client table = hooker_meets_jackson();
  table.put("porter", "X");
  table.put("burnside", "W");
  table.rule(R"({"kind":"condition","unit":"burnside","condition":"hidden"})");
  table.rule(battle_in_t);
  fight(table, 6, 1);
  CHECK(retreats_on_offer(table) == R"(["O","P","S","W","Y"])");
  for (const char* barred : {"X", "Q", "EE", "T"}) {
    CHECK(table.verdict(fmt::format(R"({{"do":"retreat","unit":"jackson","to":"{}"}})", barred)) ==
          "against-rules");
  }
  table.play(R"({"do":"retreat","unit":"jackson","to":"W"})");
  CHECK(table.see("units.burnside.conditions", "lee") == "[]");
}

TEST_CASE("A cornered army retreats forwards and a surrounded one stays and loses one more") {
  Client table;
  table.put("hooker", "BB");
  table.put("jackson", "BB");
  table.put("porter", "CC");
  table.rule(R"({"kind":"battle","at":"BB"})");
  fight(table, 6, 1);
  CHECK(retreats_on_offer(table) == R"(["W"])");
  table.play(R"({"do":"undo"})");
  table.put("burnside", "W");
  fight(table, 6, 1);
  CHECK(table.see("units.jackson.at") == "BB");
  CHECK(table.strength("jackson") == 2);
  CHECK(table.see("phase") == "go");
}

TEST_CASE("A battle is off when a ruling takes one side away") {
  Client table = hooker_meets_jackson();
  table.rule(battle_in_t);
  table.put("jackson", "S");
  CHECK(table.see("combats") == "[]");
  CHECK(table.verdict(R"({"do":"next"})") == "ok");
}

TEST_CASE("The stronger side argues a battle's outcome without spending an argument") {
  Client table = hooker_meets_jackson({{"battle", "argument"}});
  table.set_strength("hooker", 7);
  table.win("mcclellan", battle_in_t);
  CHECK(table.play(R"({"do":"fight"})")["rolls"].list().empty());
  CHECK(table.verdict(argument_by("lee", 6)) == "not-your-turn");
  CHECK(table.verdict(argument_by("porter", 6, R"({"kind":"losses","side":"confederacy","lose":3})")) ==
        "against-rules");
  table.play(R"({"do":"argue","by":"porter","claim":"They vanish","rating":"impossible"})");
  table.win("mcclellan",
            R"({"kind":"losses","side":"confederacy","lose":2},{"kind":"retreat","side":"confederacy"})");
  CHECK(table.strength("hooker") == 7);
  CHECK(table.strength("jackson") == 3);
  table.play(R"({"do":"retreat","unit":"jackson","to":"X"})");
  CHECK(table.see("roles.mcclellan.left") == "1 argument");
}

TEST_CASE("With equal totals the defender argues first and the attacker answers") {
  Client table = hooker_meets_jackson({{"battle", "argument"}});
  table.pass_to("jackson");
  table.win("jackson", battle_in_t);
  table.play(R"({"do":"fight"})");
  CHECK(table.see("active") == R"(["mcclellan","burnside","hooker","porter"])");
  table.play(argument_by("hooker", 1));
  CHECK(table.verdict(R"({"do":"next"})") == "against-rules");
  const Value offer = table.offer("argue", "lee");
  CHECK(offer["templates"].list().size() == 6);
  for (const Value& pattern : offer["templates"].list()) {
    table.play(
        to_json(parse_json(argument_by("lee", 6)).set("effects", lookup(pattern, "drafts.0.effects"))));
    CHECK(table.see("combats") == "[]");
    table.play(R"({"do":"undo"})");
  }
  table.play(argument_by("lee", 1));
  CHECK(table.strength("hooker") == 5);
  CHECK(table.strength("jackson") == 4);
  CHECK(table.see("active") == R"(["jackson"])");
}

}  // namespace
}  // namespace sandtable::test
