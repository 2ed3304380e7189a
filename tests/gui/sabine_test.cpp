
#include "gui/rig.hpp"
#include "support/catch.hpp"

namespace sandtable::test::sabine {
namespace {

// With real dice, so that the battle goes the same way each time.
void roll(Rig& rig, const QString& dice) {
  rig.type(dice);
  rig.click("deeds/chip");
}

void end_phases_until(Rig& rig, const std::string& phase, const std::string& side) {
  for (int count = 0; count < 12 && (rig.see("phase") != phase || rig.see("active.0") != side); ++count) {
    rig.key(Qt::Key_F8);
    if (rig.shows("notice")) rig.click("notice", "Go on without");
  }
  REQUIRE(rig.see("phase") + rig.see("active.0") == phase + side);
}

TEST_CASE("Sabine Crossroads is played from the frozen start to the first looted wagon") {
  Rig rig;
  rig.click("sabine-1864");
  rig.click("start-game");
  rig.click("order-of-battle");
  CHECK(rig.says("Wagons: 0 of 4", "victory"));
  rig.drag("green-battery", "11,44");
  CHECK(rig.see("units.green-battery.at.y").starts_with("4"));
  rig.key(Qt::Key_F8);
  roll(rig, "4 5");
  CHECK(rig.says("The line stays frozen"));

  end_phases_until(rig, "manoeuvre", "union");
  roll(rig, "9 9 9 9 9");
  rig.key(Qt::Key_F8);
  CHECK(rig.says("Vance has yet to.", "notice"));
  rig.click("checklist", "Send Vance");
  rig.click("checklist", "Send Emerson");
  CHECK(rig.says("Dudley and Lucas are free to move", "story"));
  end_phases_until(rig, "leaders", "confederacy");
  roll(rig, "5 2");
  CHECK(rig.says("Taylor orders the attack"));

  // Bee mounts, and rides round the flank.
  for (int turn = 2; turn <= 9; ++turn) {
    end_phases_until(rig, "manoeuvre", "confederacy");
    roll(rig, "9 9 9 9 9 9 9 9 9");
    rig.click_counter("bee");
    turn == 2 ? rig.click("counter-deeds", "Mount") : rig.click_place(turn < 6 ? "44,42" : "47,27.5");
    rig.key(Qt::Key_Escape);
    if (rig.see("tracks.wagons-captured") == "1") break;
    end_phases_until(rig, "manoeuvre", "union");
  }
  CHECK(rig.says("Bee halts to loot Wagon", "story"));
  CHECK(rig.says("Wagons: 1 of 4", "victory"));
  CHECK(rig.see("units.flory.status") == "in-play");
  rig.key(Qt::Key_F11);
  CHECK(rig.says("A double six lifts", "tables"));
}

TEST_CASE("At a club's own table the checklist brings up the rules and results are typed") {
  Rig rig;
  rig.click("sabine-1864");
  rig.choose("option-table", "On a real table");
  rig.click("start-game");
  CHECK(rig.says("anywhere along the Confederate line", "checklist"));
  rig.key(Qt::Key_F8);
  rig.write("offers/dice", "6 1");
  rig.click("deeds/chip");
  rig.key(Qt::Key_F8);
  rig.click("checklist", "Scurry");
  CHECK(rig.says("Wagons: 1 of 4", "victory"));
  rig.key(Qt::Key_F8);
  for (const char* line :
       {"waul -1 disordered", "du ra c w:9", "gray charges lucas=carried 0 3", "b4 b5 pol m=2 d"}) {
    rig.write("combat-line", line);
    rig.key(Qt::Key_Return);
    CHECK_FALSE(rig.shows("notice"));
  }
  CHECK(rig.see("units.waul.conditions.disordered") == "true");
  CHECK(rig.see("story").find("+1 by a defender in woods") != std::string::npos);
  CHECK(rig.says("Casualties: 3 inflicted and 4 suffered", "victory"));
  CHECK(rig.says("with the attacker losing 0 and the defender 3", "story"));
  rig.write("combat-line", "du ra c");
  rig.key(Qt::Key_F8);
  CHECK(rig.see("phase") == "defensive-fire");
  rig.click("notice", "Enter it");
  CHECK(rig.says("Dudley has already fired", "notice"));
  for (const char* line : {"mouton =killed", "lane column"}) {
    rig.write("combat-line", line);
    rig.key(Qt::Key_Return);
  }
  CHECK(rig.see("units.mouton.status") == "out");
  CHECK(rig.see("units.lane.formation") == "march-column");
}

}  // namespace
}  // namespace sandtable::test::sabine
