#include <fmt/core.h>

#include "json/json.hpp"
#include "support/catch.hpp"
#include "support/client.hpp"
#include "support/files.hpp"

namespace sandtable::test {
namespace {

constexpr std::string_view raise_spirit = R"({"kind":"track","track":"union-spirit","add":1})";
constexpr std::string_view in_secret = R"("secret":true)";
constexpr std::string_view claim = "Fortune favours us";

TEST_CASE("Each rating succeeds from its own face upwards and shows the odds that it has") {
  Client table;
  int needs = 2;
  for (const auto& [rating, chance] : Client::Options{{"very-strong", "5/6"},
                                                      {"strong", "2/3"},
                                                      {"average", "1/2"},
                                                      {"weak", "1/3"},
                                                      {"very-weak", "1/6"}}) {
    const std::string fields = fmt::format(R"("by":"mcclellan","claim":"Rain","rating":"{}")", rating);
    for (int face = 1; face <= 6; ++face) {
      const Value reply = table.play(fmt::format(R"({{"do":"argue",{},"dice":[{}]}})", fields, face));
      CHECK(reply["outcome"].text() == (face >= needs ? "success" : "failure"));
      table.play(R"({"do":"undo"})");
    }
    const Value odds = table.play(fmt::format(R"({{"do":"odds","of":{{"do":"argue",{}}}}})", fields));
    CHECK(odds["exact"].flag());
    CHECK(odds["odds"]["success"].text() == chance);
    table.play(fmt::format(R"({{"do":"propose",{}}})", fields));
    CHECK(table.see("floor.chance", "public") == chance);
    ++needs;
  }
}

TEST_CASE("A failure is recorded and spent but has no effect") {
  Client table;
  table.play(argument_by("mcclellan", 3, raise_spirit));
  CHECK(table.see("tracks.union-spirit") == "5");
  CHECK(table.see("story.0.outcome", "public") == "failure");
  table.play(argument_by("mcclellan", 4, raise_spirit));
  CHECK(table.see("tracks.union-spirit") == "6");
  CHECK(table.verdict(argument_by("mcclellan", 6)) == "against-rules");
}

TEST_CASE("An impossible argument takes no die and is not spent") {
  Client table;
  table.pass_to("burnside");
  const std::string flight = R"({"do":"argue","by":"burnside","claim":"We fly","rating":"impossible"})";
  CHECK(shown(table.play(R"({"do":"odds","of":)" + flight + "}")["odds"]) == R"({"impossible":"1"})");
  CHECK(table.verdict(replaced(flight, "}", R"(,"dice":[6]})")) == "bad-dice");
  CHECK(table.play(flight)["rolls"].list().empty());
  CHECK(table.verdict(argument_by("burnside", 6)) == "ok");
  CHECK(table.verdict(argument_by("burnside", 6)) == "against-rules");
}

TEST_CASE("A scenario can spend impossible arguments and limit reasons") {
  const TempFolder folder;
  const Path file = folder.holding(
      "s.json",
      R"({"title":"T","rules":"matrix","sides":["A"],"arguments":{"impossible":"spent","most_reasons":1}})");
  Client table(Session::start({.scenario = text_of(file), .seed = "example"}));
  CHECK(table.verdict(argument_by("a", 6, "", R"("reasons":["One","Two"])")) == "against-rules");
  table.play(R"({"do":"argue","by":"a","claim":"We fly","rating":"impossible","reasons":["One"]})");
  CHECK(table.verdict(argument_by("a", 6)) == "against-rules");
}

TEST_CASE("Others learn only that a secret argument was made and what it did in public") {
  Client table;
  table.win("mcclellan", raise_spirit, in_secret);
  CHECK(table.knows("porter", claim));
  CHECK(table.see("story.0.text", "lee") ==
        "McClellan makes a secret argument. Union Fighting Spirit goes from 5 to 6.");
  CHECK(table.see("story.0.rolls", "lee") == "null");
  CHECK(table.see("story.0.outcome", "lee") == "null");
}

TEST_CASE("A pact is heard by its audience until the umpire discloses it") {
  Client table;
  table.win("mcclellan", R"({"kind":"modifier","unit":"hooker","label":"Maps"})", R"("audience":["lee"])");
  CHECK(table.knows("mcclellan", claim));
  CHECK(table.knows("lee", claim));
  CHECK_FALSE(table.knows("porter", claim));
  table.play(R"({"do":"disclose","step":1,"audience":["porter"]})");
  CHECK(table.knows("porter", claim));
  CHECK_FALSE(table.knows("public", "Maps"));
  table.play(R"({"do":"disclose","step":1})");
  CHECK(table.knows("public", claim));
  CHECK(table.see("units.hooker.modifiers.0.label", "public") == "Maps");
  CHECK(table.verdict(R"({"do":"disclose","step":1})") == "against-rules");
}

TEST_CASE("Any role can speak to an argument on the floor") {
  Client table;
  const std::string_view objection =
      R"({"do":"reason","by":"lee","text":"The roads are mud","against":true})";
  CHECK(table.verdict(objection) == "against-rules");
  CHECK(table.verdict(R"({"do":"propose","by":"lee","claim":"We march"})") == "not-your-turn");
  table.play(R"({"do":"propose","by":"mcclellan","claim":"We march"})");
  table.play(objection);
  table.play(R"({"do":"propose","by":"mcclellan","claim":"We march","rating":"weak"})");
  CHECK(table.see("floor.remarks", "public") ==
        R"([{"by":"lee","text":"The roads are mud","against":true,"weight":1}])");
  CHECK(table.see("floor.chance", "public") == "1/3");
  CHECK(table.verdict(R"({"do":"withdraw","by":"lee"})") == "not-your-turn");
  for (const std::string& ending :
       {std::string(R"({"do":"withdraw"})"), std::string(R"({"do":"withdraw","by":"mcclellan"})"),
        std::string(R"({"do":"next"})"), argument_by("mcclellan", 1)}) {
    table.play(ending);
    CHECK(table.see("floor") == "null");
    table.play(R"({"do":"undo"})");
  }
}

TEST_CASE("Remarks on a secret proposal stay secret when it is put openly") {
  Client table;
  table.play(R"({"do":"propose","by":"mcclellan","claim":"We march","secret":true})");
  CHECK(table.see("floor", "lee") == "null");
  CHECK(table.verdict(R"({"do":"reason","by":"lee","text":"No"})") == "against-rules");
  table.play(R"({"do":"reason","by":"porter","text":"Boats are ready"})");
  table.play(R"({"do":"propose","by":"mcclellan","claim":"We march"})");
  CHECK_FALSE(table.knows("lee", "Boats"));
}

TEST_CASE("The umpire can say what came of a failure to those who heard it") {
  Client table;
  table.play(argument_by("mcclellan", 1, "", in_secret));
  table.play(
      fmt::format(R"({{"do":"narrate","step":1,"text":"The boats sink","effects":[{}]}})", raise_spirit));
  CHECK(table.see("tracks.union-spirit", "public") == "6");
  CHECK(table.knows("union", "The boats sink"));
  CHECK_FALSE(table.knows("lee", "The boats sink"));
  CHECK(table.verdict(R"({"do":"narrate","step":2,"text":"More"})") == "against-rules");
}

TEST_CASE("A success with no effect stands as a fact until it is retired") {
  Client table;
  table.win("mcclellan");
  table.win("mcclellan", raise_spirit);
  CHECK(table.verdict(R"({"do":"pin","step":2,"to":"Q"})") == "unknown-name");
  table.play(R"({"do":"pin","step":1,"to":"q","label":"Fords"})");
  table.pass_to("mcclellan");
  CHECK(table.see("facts", "public") ==
        R"([{"by":"mcclellan","text":"Fortune favours us","at":"Q","label":"Fords"}])");
  table.play(R"({"do":"retire","step":1})");
  CHECK(table.see("facts") == "[]");
}

TEST_CASE("Amending changes words wherever they show and nothing else") {
  Client table;
  table.win("mcclellan", "", R"("reasons":["A rude word"])");
  table.play(
      R"({"do":"amend","step":1,"claim":"It rains","reasons":["April"],"commentary":"It really did"})");
  CHECK(table.see("story.0.text", "public") ==
        "McClellan argues: It rains. Because: April. Average: needs 4 or more. It happens. "
        "Umpire's comment: It really did.");
  CHECK(table.see("facts.0.text", "public") == "It rains");
  CHECK(table.see("story.0.rolls.0.face", "public") == "6");
  table.play(R"({"do":"amend","step":1,"strike":true})");
  CHECK_FALSE(table.knows("public", "rains"));
  CHECK_FALSE(table.knows("public", "April"));
  table.play(R"({"do":"amend","step":1,"strike":false})");
  CHECK(table.knows("public", "rains"));
  CHECK(table.verdict(R"({"do":"amend","step":1,"rating":"weak"})") == "bad-command");
  CHECK(table.verdict(R"({"do":"amend","step":1})") == "bad-command");
  CHECK(table.verdict(R"({"do":"amend","step":1,"note":"None"})") == "against-rules");
  CHECK(table.verdict(R"({"do":"amend","step":99,"strike":true})") == "unknown-name");
}

TEST_CASE("Amending a secret argument tells others nothing") {
  Client table;
  table.win("mcclellan", "", in_secret);
  const std::string before = table.see("", "lee");
  table.play(R"({"do":"amend","step":1,"claim":"By sea","commentary":"Bold","strike":true})");
  CHECK(table.see("", "lee") == before);
}

TEST_CASE("A modifier is weighed and ended by the label that it now has") {
  Client table;
  table.win("mcclellan", R"({"kind":"modifier","unit":"hooker","label":"Rude"})");
  table.play(R"({"do":"amend","step":1,"label":"Drilled"})");
  table.rule(R"({"kind":"modifier","unit":"hooker","label":"Drilled","set":3})");
  CHECK(table.see("units.hooker.modifiers.0.add") == "3");
  CHECK_FALSE(table.knows("public", "Rude"));
  table.rule(R"({"kind":"modifier","unit":"hooker","label":"Drilled","set":0})");
  CHECK(table.see("units.hooker.modifiers") == "[]");
}

TEST_CASE("A message arrives unsigned and can be held back") {
  Client table;
  table.win("mcclellan", R"({"kind":"tell","audience":["lee"],"text":"We come by river"})", in_secret);
  CHECK(table.see("notes", "lee") == R"([{"turn":1,"text":"We come by river"}])");
  CHECK_FALSE(table.knows("jackson", "by river"));
  table.play(R"({"do":"deliver","note":"1-1","hold":true})");
  CHECK_FALSE(table.knows("lee", "by river"));
  table.play(R"({"do":"deliver","note":"1-1"})");
  CHECK(table.knows("lee", "by river"));
  CHECK(table.see("notes.0.delivered") == "true");
  CHECK(table.verdict(R"({"do":"deliver","note":"1-1"})") == "against-rules");
  CHECK(table.verdict(R"({"do":"deliver","note":"1-2"})") == "unknown-name");
}

TEST_CASE("A ruling's note is the umpire's alone unless it has an audience") {
  Client table;
  table.play(R"({"do":"rule","note":"Too easy"})");
  table.play(R"({"do":"rule","note":"Mud ahead","audience":"union"})");
  CHECK(table.knows("umpire", "Too easy"));
  CHECK_FALSE(table.knows("union", "Too easy"));
  CHECK(table.knows("hooker", "Mud ahead"));
  CHECK(table.see("story", "lee") == "[]");
  table.set_strength("hooker", 9);
  CHECK(table.see("story.2.secret") == "true");
}

TEST_CASE("Every draft of every template can be won by every role") {
  Client table;
  table.put("hooker", "S");
  table.put("porter", "EE");
  const Value start = table.view();
  for (const auto& role : start["roles"].fields()) {
    const Value offer = table.offer("argue", role.key);
    CAPTURE(role.key);
    CHECK(offer["templates"].list().size() == 18);
    for (const Value& pattern : offer["templates"].list()) {
      for (const Value& draft : pattern["drafts"].list()) {
        CHECK(draft["claim"].text().find('{') == std::string::npos);
        const Value command = parse_json(argument_by(role.key, 6)).set("effects", draft["effects"]);
        CHECK(table.play(to_json(command))["outcome"].text() == "success");
        table.play(R"({"do":"undo"})");
      }
    }
    table.play(R"({"do":"next"})");
  }
}

}  // namespace
}  // namespace sandtable::test
