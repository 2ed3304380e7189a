// The games in tests/scripts stand for every game that has been saved, so neither they nor their views may
// ever be made again.

#include <fmt/core.h>

#include "json/json.hpp"
#include "support/catch.hpp"
#include "support/client.hpp"
#include "support/files.hpp"

namespace sandtable::test {
namespace {

// A later version may add keys to a view, and change nothing that was there.
void check_unchanged(const Value& was, const Value& now, const std::string& path) {
  CAPTURE(path);
  if (was.is_object() && now.is_object()) {
    for (const auto& [key, value] : was.fields())
      check_unchanged(value, now[key], fmt::format("{}.{}", path, key));
  } else if (was.is_list() && now.is_list() && was.list().size() == now.list().size()) {
    for (std::size_t index = 0; index < was.list().size(); ++index)
      check_unchanged(was.list()[index], now.list()[index], fmt::format("{}.{}", path, index));
  } else if (was != now) {
    FAIL_CHECK(to_json(was) << " has become " << to_json(now));
  }
}

TEST_CASE("Each stored game shows every viewer what it showed when it was stored") {
  const std::string name = GENERATE("battle", "harbour", "yorktown", "wilsons-creek", "brom", "sabine",
                                    "anything", "convention", "trenches");
  const Client game(Session::read(script_path("mid-" + name + ".sandtable")));
  const std::vector<std::string> lines = lines_of(read_file(script_path("mid-" + name + ".views.jsonl")));
  REQUIRE(lines.size() == 4);
  for (const std::string& line : lines) {
    const Value was = parse_json(line);
    check_unchanged(was, game.view(was["viewer"].text()), name + " as " + was["viewer"].text());
  }
}

TEST_CASE("A game stored in mid-battle in format 1 opens and plays on") {
  const TempFolder folder;
  Client table(
      Session::open(folder.holding("game.sandtable", read_file(script_path("mid-battle.sandtable")))));
  CHECK(table.session().notes().empty());
  CHECK(table.see("units.longstreet.at", "union") == "EE");
  CHECK(table.see("units.longstreet.at", "lee") == "Z");
  CHECK(table.see("facts.0.label", "public") == "Fords");
  CHECK(table.see("notes.0.text", "union") == "Jackson is marching on Washington.");
  CHECK(table.see("combats.0.odds.union") == "5/18");
  table.play(R"({"do":"fight","dice":[6,2]})");
  table.play(R"({"do":"retreat","unit":"jackson","to":"X"})");
  table.pass_to("longstreet");
  CHECK(table.strength("jackson") == 3);
}

// It holds an inject, an objective, a project, a fail chit, a triggered secret and additions.
TEST_CASE("A game with the other methods stored in format 1 opens and plays on") {
  const TempFolder folder;
  Client game(
      Session::open(folder.holding("game.sandtable", read_file(script_path("mid-harbour.sandtable")))));
  CHECK(game.session().notes().empty());
  CHECK(game.see("tracks.project-dockers-barricade") == "1");
  CHECK(game.see("units.tug.at") == "quay");
  CHECK(game.knows("owners", "If the pickets march"));
  CHECK_FALSE(game.knows("dockers", "If the pickets march"));
  game.play(
      R"({"do":"argue","by":"dockers","claim":"We finish it","rating":"strong","force":true,"dice":[6],"effects":[{"kind":"project","name":"Barricade"}]})");
  CHECK(game.see("tracks.project-dockers-barricade") == "2");
}

// It holds a ban, an alliance, a new counter, a new role, a former name, a role's modifier, a triggered
// secret, long lists that were stored a piece at a time, and an argument that waits in the inbox.
TEST_CASE("A game with the effects and the inbox of 0.2.0 opens and plays on") {
  const TempFolder folder;
  Client game(
      Session::open(folder.holding("game.sandtable", read_file(script_path("mid-anything.sandtable")))));
  CHECK(game.session().notes().empty());
  CHECK(game.view()["units"]["hooker"]["modifiers"].list().size() >= 12);
  CHECK(game.knows("lee", "If Hooker crosses"));
  CHECK_FALSE(game.knows("union", "If Hooker crosses"));
  game.rule(R"({"kind":"modifier","unit":"hooker","label":"Trench 3","set":0})");
  CHECK_FALSE(game.knows("public", R"("label":"Trench 3")"));
  CHECK(game.knows("public", R"("label":"Trench 12")"));
  game.play(R"({"do":"accept","item":1,"rating":"average","dice":[6],"force":true})");
  CHECK(game.knows("public", "We buy boots"));
}

// Two of twenty modifiers were ended, so it holds lists of which only the middle was stored.
TEST_CASE("A game stored in format 2 opens and plays on") {
  const TempFolder folder;
  Client game(
      Session::open(folder.holding("game.sandtable", read_file(script_path("mid-trenches.sandtable")))));
  CHECK(game.session().notes().empty());
  game.rule(R"({"kind":"modifier","unit":"hooker","label":"Trench 2","set":0})");
  CHECK(game.view()["units"]["hooker"]["modifiers"].list().size() == 17);
  CHECK(game.see("units.hooker.modifiers.7.label") == "Trench 11");
}

TEST_CASE("A game of each other scenario stored in mid-combat in format 1 opens and plays on") {
  const auto [name, path, before, command, after] =
      GENERATE(table<const char*, const char*, const char*, const char*, const char*>(
          {{"yorktown", "phase", "fire", R"({"do":"next"})", "melee"},
           {"wilsons-creek", "units.camp-2.status", "in-play",
            R"({"do":"fight","unit":"first-kansas","target":"camp-2","dice":[6,1,1,1]})", "out"},
           {"brom", "units.confederacy-15th-alabama.stats", R"({"men":10,"hit":4})", R"({"do":"next"})",
            R"({"men":6})"},
           {"sabine", "units.lucas.stats.stands", "5", R"({"do":"melee","unit":"gray","dice":[9,5]})",
            "4"}}));
  CAPTURE(name);
  const TempFolder folder;
  Client game(Session::open(
      folder.holding("game.sandtable", read_file(script_path("mid-" + std::string(name) + ".sandtable")))));
  CHECK(game.session().notes().empty());
  CHECK(game.see(path) == before);
  game.play(command);
  CHECK(game.see(path) == after);
}

}  // namespace
}  // namespace sandtable::test
