#include "gui/lesson.hpp"

#include <QApplication>
#include <QScreen>

#include "gui/kit/headline_card.hpp"
#include "gui/map/map_view.hpp"
#include "json/json.hpp"
#include "sandtable/session.hpp"
#include "support/catch.hpp"
#include "support/client.hpp"

namespace sandtable::test {
namespace {

// The script's commands, through the protocol and with no widget.
Client scripted_game() {
  Client table;
  const std::vector<std::string> lines = lines_of(read_file(script_path("eastern-classroom.jsonl")));
  for (std::size_t line = 1; line < lines.size(); ++line) {
    table.send(to_json(parse_json(lines[line]).erase("expect").erase("then").erase("seen")));
  }
  return table;
}

std::string on_the_wall(const Rig& rig) {
  return to_json(encode_view(*rig.projector().view()));
}

std::vector<std::string> arguments_in(const Value& view) {
  std::vector<std::string> told;
  for (const Value& entry : view["story"].list()) {
    if (entry["kind"] == Value("argument") || entry["kind"] == Value("battle"))
      told.push_back(entry["text"].text());
  }
  return told;
}

}  // namespace

TEST_CASE("The classroom lesson is played by mouse and keyboard on two screens") {
  Rig rig;
  rig.start_1862();
  CHECK(rig.inputs() == 2);
  rig.key(Qt::Key_F5);
  REQUIRE(rig.projector().isFullScreen());
  CHECK(rig.projector().screen()->name() == "wall");
  CHECK(rig.window().screen()->name() == "laptop");
  CHECK_FALSE(rig.shows("privacy"));

  rig.drag("hooker", "Q");
  CHECK(rig.says("It is McClellan's turn to play", "notice"));
  rig.key(Qt::Key_Escape);
  play_turn_one(rig);
  CHECK(rig.see("turn") == "2");
  CHECK(rig.says("Confederate Fighting Spirit 8, Confederate Supply 5", "tracks"));

  play_turn_two_to_the_battle(rig);
  CHECK(rig.says("Union 28% (5/18), Draw 14% (5/36), Confederacy 58% (7/12)", "combat"));
  CHECK(rig.says("Confederacy 19 = Fighting Spirit 8 + Supply 5 + Jackson 5 + Entrenched 1", "combat"));
  play_rest_of_turn_two(rig);
  rig.click_row("story", "Battle in");
  for (const char* row : {"Union 24", "Fighting Spirit +5", "Hooker +6", "Die +6"})
    CHECK(rig.says(row, "working"));
  rig.key(Qt::Key_Escape);
  CHECK(rig.see("units.jackson.stats.strength") == "4");

  play_turn_three_to_richmond(rig);
  CHECK(rig.says("Union 42% (5/12), Draw 17% (1/6), Confederacy 42% (5/12)", "forecast"));
  CHECK(rig.says("Jackson, in DD", "map"));
  CHECK(rig.projector().findChild<gui::MapView*>()->accessibleDescription().contains(
      "Jackson, last seen in X"));
  for (const char* secret : {"surround", "planted", "marching on", "slip away", "one point"}) {
    CHECK(on_the_wall(rig).find(secret) == std::string::npos);
    CHECK(rig.says(secret));
  }

  rig.click("ratings/strong");
  rig.write("die", "3");
  rig.key(Qt::Key_Return);
  rig.command("fight 5 2");
  rig.drag("longstreet", "FF");
  CHECK(rig.see("winners") == R"(["union"])");
  CHECK(rig.projector().accessibleDescription().startsWith("Victory for Union\nUnion: "));

  rig.key(Qt::Key_Z, Qt::ControlModifier);
  rig.click("undo");
  rig.write("offers/dice", "2 5");
  rig.click("deeds", "Fight in EE");
  CHECK(rig.projector().findChild<gui::HeadlineCard*>()->accessibleName().endsWith(
      "secret strength + die 5\nAny secret numbers are left out. Confederacy wins"));
  rig.click_place("Y");
  rig.command("porter y");

  const Client script = scripted_game();
  for (const char* viewer : {"umpire", "public", "union", "lee"}) {
    for (const char* part : {"turn", "active", "over", "tracks", "units"})
      CHECK(rig.see(part, viewer) == script.see(part, viewer));
  }
  CHECK(arguments_in(encode_view(rig.document().view())) == arguments_in(script.view()));
  CHECK(rig.see("turn") == "4");
  CHECK(verify_game(rig.document().path()).faults.empty());
}

TEST_CASE("Every common argument takes at most four clicks or keys and no typing") {
  Rig rig;
  rig.start_1862();
  rig.send(R"({"do":"rule","effects":[{"kind":"move","unit":"jackson","to":"J"}]})");
  rig.key(Qt::Key_F8);
  rig.key(Qt::Key_F8);
  const std::vector<TemplateOffer> templates = rig.document().view().offer("argue")->templates;
  REQUIRE(std::ranges::count(templates, false, &TemplateOffer::rare) == 14);
  for (const TemplateOffer& kind : templates) {
    if (kind.rare || kind.drafts.back().claim.empty()) continue;
    CAPTURE(kind.label);
    const int before = rig.inputs();
    rig.click("templates", QString::fromStdString(kind.label));
    // The last choice is the dearest, since the first is already made.
    if (kind.drafts.size() > 1) rig.click("drafts", QString::fromStdString(kind.drafts.back().choice));
    rig.click("ratings/average");
    rig.click("roll");
    if (rig.shows("notice")) FAIL(rig.words("notice"));
    CHECK(rig.inputs() - before <= 4);
    const Command made{{rig.document().undoable()->command}};
    CHECK(made.text("claim") == kind.drafts.back().claim);
    CHECK(made.effects() == kind.drafts.back().effects);
    CHECK(made.flag("secret") == kind.secret);
    rig.click("undo");
  }

  const int before = rig.inputs();
  rig.key(Qt::Key_D, Qt::AltModifier);
  rig.key(Qt::Key_3, Qt::AltModifier);
  rig.key(Qt::Key_Return);
  CHECK(rig.inputs() - before == 3);
  CHECK(rig.says("Burnside's men dig trenches. Average", "story"));
}

TEST_CASE("Picking up a counter lights just its legal places") {
  Rig rig;
  rig.start_1862();
  rig.send(R"({"do":"rule","effects":[{"kind":"move","unit":"jackson","to":"J"}]})");
  rig.command("next");
  rig.command("pass");
  rig.click_counter("burnside");
  // No leapfrogging past Jackson, to O, P or Q.
  CHECK(to_json(list_of(rig.find<gui::MapView>("map").open_places())) == R"(["B","C","D","I","K"])");
  rig.click_place("P");
  CHECK(rig.says("No leapfrogging", "notice"));
  CHECK(rig.see("units.burnside.at") == "J");
}

TEST_CASE("A battle by argument is settled in the argument panel") {
  Rig rig;
  rig.click("eastern-1862");
  rig.choose("option-battle", "Argument");
  rig.click("start-game");
  rig.send(R"({"do":"rule","effects":[{"kind":"move","unit":"hooker","to":"S"}]})");
  argue(rig, {"Battle"}, "strong", 6);
  rig.key(Qt::Key_Return);
  CHECK(rig.says("Confederacy says how the battle in S ends", "prompt"));
  rig.choose("arguer", "Jackson");
  argue(rig, {"Hold our ground"}, "weak", 1);
  argue(rig, {"Drive them back"}, "average", 4);
  rig.click("offers/places", "W");
  CHECK(rig.see("units.jackson.at") == "W");
  CHECK(rig.see("units.jackson.stats.strength") == "3");
  CHECK(rig.see("units.hooker.stats.strength") == "5");
  CHECK(rig.says("Jackson argues: We hold our ground", "story"));
}

TEST_CASE("A scenario with no map is played from its file") {
  Rig rig;
  rig.window().open(gui::to_text(script_path("tea-party.json")));
  rig.settle();
  rig.key(Qt::Key_Return);
  argue(rig, {"Raise"}, "average", 4);
  CHECK(rig.see("tracks.unrest") == "4");
  CHECK(rig.see("active") == R"(["sons-of-liberty"])");
}

}  // namespace sandtable::test
