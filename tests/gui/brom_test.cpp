
#include <QAction>
#include <QTest>

#include "gui/army/army_builder.hpp"
#include "gui/army/army_files.hpp"
#include "gui/map/map_view.hpp"
#include "gui/projector/projector_window.hpp"
#include "gui/rig.hpp"
#include "support/brom.hpp"
#include "support/catch.hpp"

namespace sandtable::test::brom {
namespace {

void start_on_a_real_table(Rig& rig) {
  rig.click("brom-points");
  rig.choose("setting", "At a table");
  rig.choose("option-table", "On a real table");
  rig.click("start-game");
  rig.send(R"({"do":"muster","side":"union","army":"A"})");
  rig.send(R"({"do":"muster","side":"confederacy","army":"B"})");
  for (int phase = 0; phase < 3; ++phase) rig.send(R"({"do":"next"})");
}

// Every unit goes for the nearest enemy, and everything that can be rolled is.
void play_a_phase(Rig& rig) {
  const std::shared_ptr<const View> view = rig.document().shared_view();
  if (view->situation.private_to && !view->viewer.side) return rig.key(Qt::Key_F9);
  if (rig.shows("deeds")) return rig.click("deeds/chip");
  for (const Offer& offer : view->turn.phase == "move" ? view->offers : std::vector<Offer>()) {
    if (offer.verb != "move" && offer.verb != "charge") continue;
    const bool may_charge = std::ranges::any_of(view->offers, [&offer](const Offer& other) {
      return other.counter == offer.counter && other.verb == "charge";
    });
    const std::string& choice = offer.fields.front().choices.front();
    rig.key(Qt::Key_Escape);
    if (offer.verb == "charge" || !may_charge)
      rig.drag(offer.counter.str(), may_charge ? view->units.at(UnitId(choice)).at.str() : choice);
  }
  rig.key(Qt::Key_F8);
}

TEST_CASE("Two players at one laptop fight Army A against Army B") {
  Rig rig;
  rig.click("brom-points");
  rig.click("start-game");
  rig.click("privacy", "I am Union (F9)");
  rig.click("ready-armies", "Army A (150)");
  CHECK(rig.says("150 of 150 points. 3 brigades, 1 division", "total"));
  rig.click("muster");
  rig.click_counter(horse);
  rig.click("counter-deeds", "Put on a card");
  CHECK(rig.says("hiding 6th Pennsylvania Cavalry", "play/map"));
  rig.key(Qt::Key_F8);
  CHECK(rig.says("Pass the laptop to Confederacy"));
  CHECK_FALSE(rig.says("Maine"));

  rig.key(Qt::Key_F9);
  rig.click("ready-armies", "Army B (150)");
  rig.click("muster");
  CHECK_FALSE(rig.says("Maine"));
  rig.key(Qt::Key_F8);
  CHECK(rig.says("20th Maine"));
  CHECK_FALSE(rig.says("6th Pennsylvania"));
  rig.click_counter("union-card-1");
  CHECK(rig.says("That is Union's secret.", "notice"));
  rig.command("card 1 expose");
  CHECK(rig.says("That is Union's secret.", "notice"));
  CHECK_FALSE(rig.says("6th Pennsylvania"));
  CHECK_FALSE(rig.window().findChild<QAction*>("mirrored")->isVisible());

  for (int count = 0; count < 200 && !rig.document().view().turn.over; ++count) play_a_phase(rig);
  CHECK(rig.says("has lost half its points"));
  // The dice may cost a side half its points and yet no whole regiment.
  const bool any_gone = std::ranges::any_of(rig.document().view().units, [](const UnitView& unit) {
    return unit.status == Status::out && !unit.stats.empty();
  });
  CHECK(rig.says(any_gone ? "Lost: " : "No unit was lost", "counter"));
  rig.click("reminder", "Debrief");
  CHECK(rig.shows("stage"));
}

TEST_CASE("A key that was meant for a phase with nothing in it does not cost a side its move") {
  Rig rig;
  rig.click("brom-points");
  rig.click("start-game");
  for (const std::string side : {"union", "confederacy"})
    rig.send(R"({"do":"muster","army":{"infantry":20},"side":")" + side + "\"}");
  rig.send(R"({"do":"next"})");
  // Both sides stand, out of range, so the volleys, the guns and the melees all pass by themselves.
  for (int side = 0; side < 2; ++side) rig.key(Qt::Key_F8);
  const std::string go = rig.document().view().situation.go;
  REQUIRE(go == "2/move/union");
  rig.key(Qt::Key_F8);
  CHECK(rig.document().view().situation.go == go);
  rig.click("notice", "End it anyway");
  CHECK(rig.document().view().situation.go == "2/move/confederacy");
}

TEST_CASE("A drag shows its cost and one that is too long can be overruled") {
  Rig rig;
  rig.click("brom-points");
  rig.click("start-game");
  rig.send(R"({"do":"muster","side":"union","army":"A"})");
  rig.send(R"({"do":"muster","side":"confederacy","army":"B"})");
  rig.send(R"({"do":"next"})");
  rig.send(R"({"do":"rule","effects":[{"kind":"move","unit":"24th Michigan","to":[36,37]}]})");
  auto& map = rig.find<gui::MapView>("map");
  rig.click_counter(foot);
  QTest::mouseMove(rig.window().windowHandle(),
                   map.mapTo(&rig.window(), map.centre_of(PlaceId("36,26")).toPoint()));
  CHECK(map.reading().contains("in of woods as"));
  rig.drag(foot, "36,26");
  CHECK(rig.says("Infantry in line moves 6 inches.", "notice"));
  rig.click("notice", "Do it anyway");
  CHECK(rig.see("units." + std::string(foot) + ".at.y").starts_with("2"));
  rig.key(Qt::Key_Escape);
  rig.command("8 ahead 4");
  rig.command("8 right 30");
  CHECK(rig.see("units.union-8th-ohio.at.facing") == "30");
  rig.send(R"({"do":"rule","effects":[{"kind":"move","unit":"15th Alabama","to":[9,38]}]})");
  rig.drag(horse, "9,38");

  while (rig.see("phase") != "melees") rig.send(R"({"do":"next"})");
  CHECK(rig.says("about", "combat"));
  rig.type("=2 6");
  rig.click("deeds/chip");
  CHECK(rig.says("Union wins, with 8 left to 4", "story"));
  rig.click("move-terrain");
  rig.drag_ground("22,22", "22,12");
  CHECK(rig.says("Signal Hill is moved"));
}

TEST_CASE("On a real table a volley takes at most ten keys") {
  Rig rig;
  start_on_a_real_table(rig);
  const int before = rig.inputs();
  rig.type("24 15 m c");
  CHECK(rig.says("2 dice for 10 men at medium range, each −3 for range, halved in cover", "combat-working"));
  rig.key(Qt::Key_Return);
  CHECK(rig.inputs() - before == 10);
  CHECK(rig.says("24th Michigan fires", "story"));

  rig.click_counter(rebels);
  rig.click_counter(more_foot);
  rig.click("ticks", "Long, to 18 in");
  rig.click("ticks", "Short, to 6 in");
  rig.type(":6 5");
  rig.click("roll-combat");
  CHECK(rig.see("units." + std::string(more_foot) + ".stats.hit") == "7");
  for (const char* line : {"5 20=3", "tex -2 stragglers"}) {
    rig.write("combat-line", line);
    rig.key(Qt::Key_Return);
  }
  CHECK(rig.see("units." + std::string(light_foot) + ".stats.hit") == "3");
  CHECK(rig.says("\"tex\" could be 5th Texas, 29th Texas Cavalry or 35th Texas Cavalry.", "notice"));
  rig.write("combat-line", "5 -2 stragglers");
  rig.key(Qt::Key_Return);
  CHECK(rig.see("units." + std::string(third_rebels) + ".formation") == "stragglers");
  CHECK(rig.see("tracks.confederacy-losses") == "2");
}

TEST_CASE("An army is built with a running total and saved and used again") {
  Rig rig;
  rig.click("brom-points");
  rig.click("start-game");
  rig.key(Qt::Key_F9);
  rig.click("famous", "Duryée's Zouaves (10)");
  rig.write("regiment/men", "7");
  rig.click("arms", "Cavalry: a regiment (30)");
  CHECK(rig.says("37 of 150 points. 113 still to spend.", "total"));
  rig.write("army-name", "Red/legs");
  rig.click("save-army");
  CHECK(gui::saved_armies(SideId("confederacy")).isEmpty());
  rig.click("ready-armies", "Full army (370)");
  rig.click("muster");
  CHECK(rig.says("This army costs 370 points, and the agreed size is 150.", "army-message"));
  rig.click("saved-armies/chip");
  CHECK(rig.says("37 of 150 points", "total"));

  auto& builder = rig.find<gui::ArmyBuilder>("army");
  builder.open_file(gui::to_text(rig.folder().holding("bad.json", R"({"infantry": "many"})")));
  CHECK(rig.says("bad.json is no army for this game. army.infantry: This must be a whole number",
                 "army-message"));
  CHECK(rig.says("37 of 150 points", "total"));
  builder.open_file(gui::to_text(
      rig.folder().holding("typed.json", "\xEF\xBB\xBF{\r\n// Mine\r\n\"Infantry\": \"25\",\r\n}")));
  CHECK(rig.says("25 of 150 points", "total"));
  rig.click("saved-armies/chip");
  rig.click("muster");
  CHECK(rig.see("units.union-duryées-zouaves.stats.men") == "7");
}

}  // namespace
}  // namespace sandtable::test::brom
