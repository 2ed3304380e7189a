#include <QLineEdit>
#include <QTest>

#include "gui/map/map_view.hpp"
#include "gui/rig.hpp"
#include "support/catch.hpp"

namespace sandtable::test {
namespace {

TEST_CASE("A box round a division moves it with the leader who rides with it") {
  Rig rig;
  rig.click("sabine-1864");
  rig.click("start-game");
  for (int count = 0; count < 20 && rig.see("phase") + rig.see("active.0") != "manoeuvreconfederacy"; ++count)
    rig.send(R"({"do":"next","force":true})");
  // They are set down well clear of everyone else.
  rig.send(R"({"do":"rule","effects":[{"kind":"move","unit":"waul","to":"20,44,0"},
    {"kind":"move","unit":"scurry","to":"30,44,0"},{"kind":"move","unit":"randal","to":"10,44,0"},
    {"kind":"condition","unit":"waul","condition":"frozen","on":false},
    {"kind":"condition","unit":"scurry","condition":"frozen","on":false}]})");
  rig.send(R"({"do":"attach","unit":"walker","brigade":"waul","force":true})");
  rig.send(R"({"do":"manoeuvre","unit":"waul","dice":[9],"force":true})");
  rig.send(R"({"do":"manoeuvre","unit":"scurry","dice":[9],"force":true})");
  const std::string leader_was = rig.see("units.walker.at");
  rig.drag_ground("16,41", "34,47.5");
  rig.drag("waul", "20,42");
  CHECK_FALSE(rig.shows("notice"));
  CHECK(rig.document().view().units.at(UnitId("scurry")).at != PlaceId("30,44,0"));
  CHECK(rig.see("units.walker.at") != leader_was);
}

TEST_CASE("On a table Ctrl measures, and the right button looks around or turns a unit") {
  Rig rig;
  rig.click("brom-points");
  rig.click("start-game");
  rig.send(R"({"do":"muster","side":"union","army":"A"})");
  rig.send(R"({"do":"muster","side":"confederacy","army":"B"})");
  rig.send(R"({"do":"next"})");
  rig.send(R"({"do":"rule","effects":[{"kind":"move","unit":"24th Michigan","to":[36,37]}]})");
  rig.click_counter("union-24th-michigan");
  const auto& map = rig.find<gui::MapView>("play/map");
  QWindow* window = rig.window().windowHandle();
  const auto at = [&](const char* place) {
    return map.mapTo(&rig.window(), map.centre_of(PlaceId(place)).toPoint());
  };
  const StepId before = rig.document().head();
  rig.find<gui::MapView>("play/map").look_at({});

  QTest::mousePress(window, Qt::LeftButton, Qt::ControlModifier, at("10,20"));
  QTest::mouseMove(window, at("30,20"));
  CHECK(map.reading().section(' ', 0, 0).toDouble() == Approx(20).margin(0.3));
  QTest::mouseRelease(window, Qt::LeftButton, Qt::ControlModifier, at("30,20"));
  CHECK(map.reading().isEmpty());

  rig.click("zoom-in");
  const QRectF closer = map.part_shown();
  const QPoint from = at("36,30");
  QTest::mousePress(window, Qt::RightButton, {}, from);
  QTest::mouseMove(window, from - QPoint(40, 0));
  QTest::mouseRelease(window, Qt::RightButton, {}, from - QPoint(40, 0));
  rig.settle();
  CHECK(map.part_shown().left() > closer.left());
  CHECK(rig.document().head() == before);

  rig.click("zoom-out");
  CHECK(map.part_shown().isNull());
  QTest::mouseClick(window, Qt::RightButton, {}, at("46,27"));
  rig.settle();
  CHECK(std::stod(rig.see("units.union-24th-michigan.at.facing")) == Approx(45).margin(2));
}

TEST_CASE("The army builder sends only what the player chose") {
  Rig rig;
  rig.click("brom-points");
  rig.click("start-game");
  rig.click("privacy", "I am Union (F9)");
  for (int count = 0; count < 2; ++count) rig.click("arms", "Cavalry: a regiment (30)");
  CHECK(rig.find<QLineEdit>("regiment/state").placeholderText() == "Pennsylvania");
  rig.write("regiment/state", "Ohio");
  for (const bool reopened : {false, true}) {
    if (reopened) rig.press("offers", "Union's army…");
    CAPTURE(reopened, rig.words());
    rig.click("muster");
    const History& history = rig.document().game().history();
    const Value& regiments = history.at(history.head()).command["army"]["regiments"];
    REQUIRE(regiments.list().size() == 2);
    CHECK(regiments.list()[0] == Value::object({{"arm", "cavalry"}, {"men", 10}, {"state", "Ohio"}}));
    CHECK(regiments.list()[1] == Value::object({{"arm", "cavalry"}, {"men", 10}}));
  }
}

TEST_CASE("F2 selects a line that was refused") {
  Rig rig;
  rig.start_1862();
  rig.command("nonsense");
  rig.key(Qt::Key_F2);
  CHECK(rig.find<QLineEdit>("command").selectedText() == "nonsense");
}

}  // namespace
}  // namespace sandtable::test
