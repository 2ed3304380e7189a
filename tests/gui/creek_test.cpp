#include "support/creek.hpp"
#include "gui/map/map_view.hpp"
#include "gui/rig.hpp"
#include "support/catch.hpp"

namespace sandtable::test {
namespace {

void start_the_creek(Rig& rig) {
  rig.click("wilsons-creek-1861");
  rig.click("start-game");
  rig.send(close_quarters());
}

TEST_CASE("Two turns of Wilson's Creek are played by mouse") {
  Rig rig;
  start_the_creek(rig);
  CHECK(rig.says("more units on Bloody Hill after turn 13", "counter"));
  const auto& map = rig.find<gui::MapView>("map");
  rig.click_counter("first-kansas");
  CHECK(contains(map.open_places(), PlaceId("F3")));
  CHECK(rig.says("Camp 6: The line of fire is blocked by the hill in F3.", "targets"));
  rig.click_place("F3");
  // It stays in hand, with its targets marked.
  CHECK(map.badges().at(UnitId("camp-2")) == "83%");
  rig.write("counter-dice", "6 1 1 1");
  rig.click_counter("camp-2");
  rig.click("notice", "Close combat (83%)");
  CHECK(rig.see("tracks.confederacy-losses") == "1");
  CHECK(map.badges().empty());
  rig.drag("sigel-infantry", "F8");
  rig.write("counter-dice", "1");
  rig.click_row("targets", "Fire: Camp 12");
  CHECK(rig.document().view().situation.spent.size() == 3);
  rig.click("end-go");

  rig.click("end-go");
  rig.click("notice", "Roll for all the camps");
  INFO(rig.words("story"));
  CHECK(rig.says("12 camps may wake"));
  if (rig.see("turn") == "1") rig.click("end-go");
  REQUIRE(rig.see("turn") == "2");
  rig.drag("plummer", "J2");
  rig.drag("lyon", "F3");
  CHECK(rig.see("units.lyon.at") == "F3");
  rig.click("end-go");
  rig.key(Qt::Key_Return);
  CHECK_FALSE(rig.shows("deeds"));
  rig.click("end-go");
  CHECK(rig.says("Turn 3, 6:30 AM", "status"));
}

TEST_CASE("A click on an enemy does not ask about an attack that has no chance, when another has one") {
  Rig rig;
  start_the_creek(rig);
  rig.send(R"({"do":"rule","effects":{"kind":"modifier","unit":"first-kansas","add":-6,"applies":"fire"}})");
  rig.click_counter("first-kansas");
  rig.click_place("F3");
  rig.write("counter-dice", "6 1 1 1");
  rig.click_counter("camp-2");
  CHECK(rig.see("tracks.confederacy-losses") == "1");
}

TEST_CASE("A barred target says why and an argument changes the odds on another") {
  Rig rig;
  start_the_creek(rig);
  rig.send(
      R"({"do":"rule","effects":[{"kind":"move","unit":"hebert","to":"D4"},{"kind":"move","unit":"gratiot","to":"B1"}]})");
  rig.click_counter("second-kansas");
  rig.click_counter("hebert");
  CHECK(rig.says("1st Iowa is in the way.", "notice"));
  rig.click("notice", "OK");
  const auto& map = rig.find<gui::MapView>("map");
  CHECK(map.badges().at(UnitId("gratiot")) == "33%");

  rig.click("argue");
  rig.choose("arguer", "Confederacy");
  rig.click("templates", "Mistaken for friends");
  rig.click("drafts", "2nd Kansas");
  rig.click("ratings/strong");
  rig.write("die", "6");
  rig.click("roll");
  CHECK(map.badges().at(UnitId("gratiot")) == "0%");
}

}  // namespace
}  // namespace sandtable::test
