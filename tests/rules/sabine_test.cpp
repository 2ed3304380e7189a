#include "support/sabine.hpp"

#include <map>
#include "rules/catalogue/catalogue.hpp"
#include "support/catch.hpp"
#include "support/script.hpp"

namespace sandtable::test::sabine {
namespace {

bool checklist_has(const Battle& game, std::string_view words) {
  return game.see("checklist", "public").find(words) != std::string::npos;
}

// Presses the checklist's button with this label.
void tick(Battle& game, const std::string& label) {
  const Value checks = game.view()["checklist"];
  for (const Value& check : checks.list()) {
    for (const Value& deed : check["deeds"].list()) {
      if (deed["label"].text() == label) return void(game.play(shown(deed["command"])));
    }
  }
  FAIL("no button " << label << " in " << shown(checks));
}

// The Confederates have stayed frozen, and the Union is to manoeuvre.
Battle union_to_move(const char* table = "screen", const char* dice = "5,5") {
  Battle game = begun(table);
  initial_action(game, dice);
  game.on_to("manoeuvre", "union");
  return game;
}

TEST_CASE("The article's worked example plays") {
  run_script("sabine-initial-action.jsonl");
}

TEST_CASE("The forces match the order of battle") {
  std::map<std::string, int> stands;
  const Value units = begun().view()["units"];
  for (const auto& [id, unit] : units.fields())
    stands[unit["side"].text() + " " + unit["kind"].text()] += unit["stats"]["stands"].number();
  CHECK(stands["union infantry"] == 51);
  CHECK(stands["union artillery"] == 4);
  CHECK(stands["confederacy infantry"] == 40);
  CHECK(stands["confederacy cavalry"] == 15);
  CHECK(stands["confederacy artillery"] == 3);
  CHECK(units["wagon-10"]["at"]["x"].real() - units["wagon-1"]["at"]["x"].real() == 18);
}

TEST_CASE("The battle runs from the Confederate 1400 turn to the Confederate 2000 turn") {
  Battle game = unfrozen("real");
  CHECK(game.see("time") == "1400");
  std::map<std::string, int> turns;
  while (game.see("over") == "false") {
    if (game.see("phase") == "manoeuvre") ++turns[game.see("active.0")];
    game.play(R"({"do":"next"})");
  }
  CHECK(turns == std::map<std::string, int>{{"confederacy", 13}, {"union", 12}});
  CHECK(game.see("time") == "2000");
  CHECK(game.see("winners") == R"(["union"])");
}

TEST_CASE("Mouton's and Green's batteries are placed anywhere along the Confederate line") {
  Battle game("sabine-1864");
  CHECK(game.reaches("mouton-battery", "11,44"));
  CHECK(game.reaches("green-battery", "14.6,27"));
  CHECK_FALSE(game.reaches("green-battery", "18,27"));
  CHECK_FALSE(game.reaches("walker-battery", "11,44"));
  game.play(R"({"do":"next"})");
  CHECK_FALSE(game.reaches("mouton-battery", "11,44"));
  CHECK(checklist_has(
      Battle("sabine-1864", {{"table", "real"}}),
      "Place Mouton's battery (Bty 1) and Green's battery (Bty 3) anywhere along the Confederate line."));
}

TEST_CASE("The frozen fight normally but cannot move or mount") {
  const std::string table = GENERATE("screen", "real");
  Battle game = begun(table.c_str());
  CHECK(game.why_not(R"({"do":"next"})") == "Initial action must be rolled first.");
  CHECK(initial_action(game, "2,2")["outcome"] == Value("frozen"));
  CHECK(game.verdict(R"({"do":"initial-action"})") == "against-rules");
  game.play(R"({"do":"next"})");
  CHECK(checklist_has(game, "cannot move or mount"));
  CHECK(game.of("lane", "conditions.dismounted") == "true");
  CHECK(game.why_not(Battle::order("form", "lane", R"("formation":"mounted")")) ==
        "Lane is frozen: it can fight, and cannot move.");
  CHECK_FALSE(game.reaches("walker-battery", "14,37.5"));
  game.on_to("offensive-fire");
  CHECK(game.tries("fire", "gray",
                   table == "real" ? R"("target":"lucas","range":"long")" : R"("target":"lucas")") == "ok");

  game.on_to("leaders", "confederacy");
  CHECK(initial_action(game, "3,2")["outcome"] == Value("taylor-orders"));
  CHECK_FALSE(game.knows("public", R"("frozen"])"));
  game.play(R"({"do":"next"})");
  give_full_move(game, "lane");
  game.does("form", "lane", R"("formation":"mounted")");
  CHECK(game.of("lane", "conditions.dismounted") == "false");
  game.on_to("leaders", "confederacy");
  CHECK(game.offer("initial-action").is_null());
}

TEST_CASE("On the red die Polignac and Gray go for the closest Federals and the rest follow a turn later") {
  Battle game = begun();
  CHECK(initial_action(game, "1,1")["outcome"] == Value("mouton-charges"));
  game.play(R"({"do":"next"})");
  CHECK(game.of("waul", "conditions.frozen") == "true");
  CHECK(game.why_not(R"({"do":"next"})").ends_with("Polignac has yet to."));
  CHECK_FALSE(game.reaches("polignac", "10,13.6"));
  CHECK_FALSE(game.reaches("polignac", "12.7,11"));
  CHECK_FALSE(game.reaches("gray", "15,19.5"));
  tick(game, "Charge with Gray");
  tick(game, checklist_has(game, "Charge with Polignac") ? "Charge with Polignac" : "Send Polignac");
  CHECK(game.verdict(R"({"do":"next"})") == "ok");
  game.on_to("manoeuvre", "union");
  CHECK(game.of("waul", "conditions.frozen") == "true");
  game.on_to("leaders", "confederacy");
  CHECK(game.of("waul", "conditions.frozen") == "false");
  CHECK(game.offer("initial-action").is_null());

  Battle real = begun("real");
  initial_action(real, "1,6");
  real.play(R"({"do":"next"})");
  CHECK(checklist_has(real, "Polignac and Gray must go for the closest Federals"));
}

TEST_CASE("A Union charge unfreezes all the Confederates") {
  Battle game = union_to_move();
  give_full_move(game, "robinson");
  game.put("robinson", "17,33,270");
  game.does("charge", "robinson", R"("target":"waul")");
  for (const char* unit : {"gray", "bee"}) CHECK(game.of(unit, "conditions.frozen") == "false");
  Battle real = union_to_move("real");
  tick(real, "A Union brigade has charged");
  CHECK(real.of("gray", "conditions.frozen") == "false");
}

TEST_CASE("Vance and Emerson go to see into the clearing and Dudley and Lucas hold until they do") {
  Battle game = union_to_move();
  CHECK(game.why_not(R"({"do":"next"})").ends_with("Vance has yet to."));
  for (const char* unit : {"vance", "emerson", "dudley"}) give_full_move(game, unit);
  CHECK_FALSE(game.reaches("vance", "35,32"));
  CHECK(game.tries("form", "vance", R"("formation":"supported-line")") == "against-rules");
  tick(game, "Send Vance");
  CHECK(game.why_not(Battle::order("move", "dudley", R"("to":[22,29.6])"))
            .starts_with("Dudley and Lucas hold their places"));
  CHECK(game.verdict(R"({"do":"next"})") == "against-rules");
  tick(game, "Send Emerson");
  CHECK(game.reaches("dudley", "22,29.6"));
  CHECK(game.verdict(R"({"do":"next"})") == "ok");

  Battle real = union_to_move("real");
  CHECK(checklist_has(real, "Vance and Emerson must move without delay"));
  tick(real, "Vance and Emerson can see in");
  CHECK_FALSE(checklist_has(real, "Dudley and Lucas hold"));
}

TEST_CASE("Unfreezing frees Vance and Dudley and a double six frees the whole Union army") {
  const std::string dice = GENERATE("6,1", "6,6");
  Battle game = union_to_move("screen", dice.c_str());
  for (const char* unit : {"vance", "dudley", "robinson"}) give_full_move(game, unit);
  CHECK(game.reaches("vance", "35,32"));
  CHECK(game.reaches("dudley", "22,29.6"));
  game.put("robinson", "73,30");
  CHECK(game.reaches("robinson", "78,30") == (dice == "6,6"));
  CHECK(game.of("waul", "conditions.frozen") == (dice == "6,6" ? "true" : "false"));
}

TEST_CASE(
    "No Federal goes beyond the crossroads before a charge combat but reinforcements may until they cross") {
  Battle game = union_to_move("screen", "6,1");
  game.on_to("manoeuvre", "union");
  give_full_move(game, "flory");
  game.put("flory", "78,24,270");
  CHECK(game.reaches("flory", "82,24"));
  game.does("move", "flory", R"("to":[72,24.2])");
  CHECK(game.why_not(Battle::order("move", "flory", R"("to":[77,24])"))
            .starts_with("Until there has been a charge combat"));
  game.does("melee", "lucas", R"("target":"gray","result":"stopped","force":true)");
  CHECK(game.reaches("flory", "77,24"));
  CHECK(checklist_has(union_to_move("real", "6,1"), "no Federal unit may go south-east"));
}

TEST_CASE("Cameron arrives at 1430 and Emory at 1630 in march column at point A") {
  const std::string table = GENERATE("screen", "real");
  Battle game = unfrozen(table.c_str());
  std::string arrivals;
  for (int turn = 1; turn <= 7; ++turn) {
    game.on_to("leaders", "union");
    if (checklist_has(game, "now arrives, in march column at point A")) arrivals += game.see("time") + " ";
    CHECK((game.of("franklin", "status") == "in-play") == (turn >= 2));
    CHECK((game.of("benedict", "status") == "in-play") == (turn >= 6));
    if (turn == 2 && table == "screen") CHECK(game.where("raynor") == "94.8,24");
  }
  CHECK(arrivals == "1430 1630 ");
  CHECK(game.of("dwight", "formation") == "march-column");
  CHECK(game.of("emory-battery", "conditions.limbered") == "true");
}

TEST_CASE("Defenders in woods get one in all combat") {
  Battle game = unfrozen();
  game.put("dudley", "18,41.4,270");
  give_full_move(game, "scurry");
  game.does("charge", "scurry", R"("target":"dudley")");
  game.on_to("defensive-fire");
  CHECK(tells(game.does("fire", "dudley", R"("target":"scurry","dice":[1])"), "+1 by a defender in woods"));
  game.on_to("offensive-fire");
  CHECK(tells(game.does("fire", "scurry", R"("target":"dudley","dice":[1])"), "−1 at a defender in woods"));
  game.on_to("charges");
  CHECK(tells(game.does("melee", "scurry", R"("dice":[5,5])"),
              "Dudley: 7 (die 5, +1 fresh, +1 defending woods)"));

  Battle real = unfrozen("real");
  real.on_to("charges");
  CHECK(checklist_has(real, "If the Union unit is in woods"));
  CHECK(tells(real.does("melee", "scurry", R"("target":"dudley","woods":true,"dice":[5,5])"),
              "+1 defending woods"));
}

TEST_CASE("Where wagons stand the road gives brigades the basic rate and guns the rough") {
  Battle game = union_to_move("screen", "6,1");
  game.on_to("manoeuvre", "union");
  give_full_move(game, "flory");
  game.put("flory", "42,25,90");
  CHECK(game.reaches("flory", "51,25"));
  CHECK_FALSE(game.reaches("flory", "51.3,25"));
  game.put("landram-battery", "54,25,90");
  CHECK(game.reaches("landram-battery", "57,25"));
  CHECK_FALSE(game.reaches("landram-battery", "57.3,25"));
  // Once they are taken, their stretch is a road again.
  for (int wagon = 0; wagon < 10; ++wagon) game.does("loot", "waul", R"("force":true)");
  CHECK(game.reaches("flory", "58,25"));
  CHECK(checklist_has(union_to_move("real", "6,1"), "Where a wagon stands"));
}

TEST_CASE("A wagon stops the first Confederate brigade within two inches unless it charges or retreats") {
  Battle game = unfrozen();
  game.put("robinson", "60,40");
  give_full_move(game, "waul");
  game.put("waul", "46,18,180");
  SECTION("looting") {
    game.does("move", "waul", R"("to":[46,23.5])");
    CHECK(game.where("waul") == "46,21.9");
    CHECK(game.see("tracks.wagons-captured") == "1");
    CHECK(game.see("tracks.union-casualties") == "0");
    CHECK(game.why_not(Battle::order("move", "waul", R"("to":[46,20])")) == "Waul has used up its move.");
    CHECK(game.knows("public", R"("name":"Wagon 4","kind":"wagon","side":"union","status":"out")"));
    return;
  }
  SECTION("charging") {
    game.put("robinson", "46,24,0");
    game.does("charge", "waul", R"("target":"robinson")");
  }
  SECTION("retreating") {
    game.put("robinson", "55,15,180");
    game.put("gray", "55,19,0");
    game.does("manoeuvre", "gray", R"("result":"falls-back")");
    CHECK(game.where("gray") == "55,25");
  }
  SECTION("guns") {
    game.put("walker-battery", "50,22,180");
    game.does("move", "walker-battery", R"("to":[50,23])");
  }
  CHECK(game.see("tracks.wagons-captured") == "0");
}

TEST_CASE("An heir may stand above the leader whom he succeeds") {
  Value source = read_scenario_file("sabine-1864").source;
  Value::List commands = source["tables"]["commands"].list();
  commands.front().set("leads", Value::List{"walker", "green"});
  commands.push_back(Value::object({{"leader", "general-polignac"}, {"leads", Value::List{"mouton"}}}));
  source.set("tables", Value(source["tables"]).set("commands", commands));
  const auto book = parse_scenario(to_json(source), "senior heir");
  Game game = Game::begin(book, "example", {});
  game.commit(game.prepare(game.read(Value::object({{"do", "next"}}))));
  CHECK_FALSE(
      book->rules->offers(game.world(), RoleId("confederacy"), Viewer::umpire(), Arguing::left_out).empty());
}

TEST_CASE("On a real table the checklist asks who has looted") {
  Battle game = unfrozen("real");
  tick(game, "Waul");
  CHECK(game.see("tracks.wagons-captured") == "1");
  CHECK(game.tries("loot", "waul") == "against-rules");
  CHECK(game.tries("loot", "vance") == "against-rules");
}

TEST_CASE("When Mouton falls his division is leaderless for a turn and then Polignac leads it") {
  Battle game = unfrozen(GENERATE("screen", "real"));
  if (GENERATE(false, true)) game.on_to("charges", "union");
  game.does("fallen", "mouton", R"("dice":[10])");
  game.on_to("leaders", "confederacy");
  CHECK(checklist_has(game, "Mouton's command is leaderless in this turn."));
  game.on_to("manoeuvre", "confederacy");
  CHECK(tells(game.does("manoeuvre", "polignac"), "+1 fresh, +1 exceptional brigadier."));
  game.on_to("manoeuvre", "confederacy");
  CHECK(game.of("polignac", "conditions") == R"(["fresh"])");
  CHECK(tells(game.does("manoeuvre", "gray"), "+2 General Polignac"));
}

TEST_CASE("Four wagons and twice the casualty points win at the end and the panel says what is needed") {
  Battle game = unfrozen("real");
  for (const char* unit : {"waul", "gray", "bee"}) game.does("loot", unit);
  game.set("dwight", "stands", 3);
  game.set("scurry", "stands", 3);
  CHECK(
      game.see("victory.0.needs", "public") ==
      R"([{"text":"Wagons: 3 of 4","met":false},{"text":"Casualties: 9 inflicted and 5 suffered (1.8 to 1), which is 1 short of 2 to 1","met":false}])");
  game.set("dwight", "stands", 2);
  CHECK(tells(game.play(R"({"do":"end"})"), "Victory for Union"));
  CHECK(game.see("prompt", "public") ==
        "Victory for Union. Confederacy fell short. Wagons: 3 of 4. Casualties: 10 inflicted and 5 suffered "
        "(2 to 1).");
  game.play(R"({"do":"undo"})");
  game.does("loot", "lane");
  CHECK(game.see("over") == "false");
  CHECK(game.see("victory.2.needs.0.text") == "Casualties: it must inflict 1 more");
  game.rule(R"({"kind":"track","track":"wagons-captured","set":5})");
  CHECK(game.see("victory.0.needs.0.text") == "Wagons: 5, with 4 needed");
  game.play(R"({"do":"undo"})");
  CHECK(tells(game.play(R"({"do":"end"})"), "Victory for Confederacy"));
}

TEST_CASE("Seven wagons and a brigade that is not spent off the south-east edge win at once") {
  const std::string table = GENERATE("screen", "real");
  Battle game = unfrozen(table.c_str());
  game.rule(R"({"kind":"track","track":"wagons-captured","set":7})");
  for (const char* unit : {"lane", "bee"}) give_full_move(game, unit);
  if (table == "screen") {
    CHECK(game.tries("leave", "bee") == "against-rules");
    game.put("lane", "92,5");
    game.put("bee", "92,40");
  }
  game.set("lane", "stands", 2);
  game.does("leave", "lane");
  CHECK(game.see("over") == "false");
  CHECK(game.see("tracks.confederacy-casualties") == "2");
  CHECK(checklist_has(game, "Who leaves by the south-east edge?"));
  game.rule(R"({"kind":"track","track":"wagons-captured","set":6})");
  game.does("leave", "bee");
  CHECK(game.see("over") == "false");
  game.rule(R"({"kind":"track","track":"wagons-captured","set":7})");
  CHECK(game.see("winners") == R"(["confederacy"])");
}

TEST_CASE("A win at once is told as that way though another way is met too") {
  Battle game = unfrozen("real");
  game.rule(
      R"({"kind":"track","track":"wagons-captured","set":7},{"kind":"track","track":"union-casualties","set":9})");
  give_full_move(game, "bee");
  const Value reply = game.does("leave", "bee");
  CHECK(tells(reply, "off the south-east edge"));
  CHECK_FALSE(tells(reply, "Casualties"));
}

TEST_CASE("Both of Mouton's brigades reach the enemy on turn 1 and his guns stand anywhere on the line") {
  Battle game("sabine-1864");
  for (int y = 2; y < 48; y += 3) {
    CAPTURE(y);
    CHECK(
        rehearsed(game, R"({"do":"move","unit":"green-battery","to":[13.2,)" + std::to_string(y) + "]}")["ok"]
            .flag());
  }
  game.play(R"({"do":"next"})");
  initial_action(game, "1,6");
  game.play(R"({"do":"next"})");
  for (const char* brigade : {"gray", "polignac"})
    CHECK(tells(game.does("charge", brigade, R"("target":"lucas")"), "charges Lucas"));
}

}  // namespace
}  // namespace sandtable::test::sabine
