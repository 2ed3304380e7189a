#include <private/qguiapplication_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>

#include "base/text.hpp"
#include "gui/document/clocks.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/preferences.hpp"
#include "gui/lesson.hpp"
#include "gui/map/map_view.hpp"
#include "gui/rig.hpp"
#include "paint/map/counters.hpp"
#include "support/catch.hpp"
#include "support/matchers.hpp"

namespace sandtable::test::go {
namespace {

void pass_to(Rig& rig, const std::string& role) {
  while (rig.see("active.0") != role) rig.key(Qt::Key_F8);
}

TEST_CASE("Nothing shows which secret was chosen until the projector is covered") {
  const auto seen_after = [](const std::function<void(Rig&)>& choose) {
    Rig rig(no_projector);
    rig.start_1862();
    rig.click("privacy", "Yes, it is on the projector");
    choose(rig);
    REQUIRE(rig.says("Freeze or cover", "privacy"));
    CHECK_FALSE(rig.shows("templates"));
    const QImage seen = rig.window().grab().toImage();
    rig.key(Qt::Key_Escape);
    CHECK(rig.shows("templates"));
    return seen;
  };
  const QImage bluff = seen_after([](Rig& rig) { rig.click("templates", "False report"); });
  CHECK(bluff == seen_after([](Rig& rig) { rig.click("templates", "Secret move"); }));
  CHECK(bluff == seen_after([](Rig& rig) { rig.press("templates", "False report"); }));
  CHECK(bluff == seen_after([](Rig& rig) { rig.click("secret"); }));
}

TEST_CASE("A secret move offers to take back a move that the room has seen") {
  Rig rig;
  rig.start_1862();
  pass_to(rig, "jackson");
  const std::string start = rig.see("units.jackson.at");
  rig.click("templates", "Secret move");
  CHECK_FALSE(rig.shows("move-hint"));
  rig.drag("jackson", "O");
  rig.click("templates", "Dig in");
  CHECK_FALSE(rig.shows("move-hint"));
  const bool ruled_since = GENERATE(false, true);
  if (ruled_since) rig.command("union supply +1");
  rig.click("templates", "Secret move");
  rig.click("move-hint", ruled_since ? "Take back the last 2 steps" : "Take that move back");
  CHECK_FALSE(rig.shows("move-hint"));
  roll(rig, "strong", 6);
  rig.drag("jackson", "T");
  CHECK(rig.see("units.jackson.at") == "T");
  CHECK(rig.see("units.jackson.at", "public") == start);
}

TEST_CASE("A forced march asks where on the map") {
  Rig rig;
  rig.start_1862();
  pass_to(rig, "burnside");
  rig.click("templates", "Forced march");
  rig.click_place("P");
  CHECK(rig.says("Burnside moves to P", "effects"));
  // That choice was made from where he stood before.
  rig.drag("burnside", "P");
  CHECK(rig.says("Where to?", "move-hint"));
  CHECK(contains(rig.find<gui::MapView>("play/map").open_places(), PlaceId("U")));
  SECTION("before the roll") {
    rig.click_place("U");
    roll(rig, "strong", 6);
  }
  SECTION("by dragging the counter") {
    rig.drag("burnside", "U");
    CHECK(rig.see("units.burnside.at") == "P");
    roll(rig, "strong", 6);
  }
  SECTION("or when Roll is pressed") {
    roll(rig, "strong", 6);
    CHECK(rig.see("units.burnside.at") == "P");
    rig.click_place("U");
  }
  CHECK(rig.see("units.burnside.at") == "U");
  CHECK_FALSE(rig.shows("move-hint"));
}

TEST_CASE("The story follows play again after it has been scrolled") {
  Rig rig;
  rig.start_1862();
  for (int note = 0; note < 20; ++note)
    rig.send(R"({"do":"rule","note":"Note )" + std::to_string(note) + "\"}");
  QScrollBar& bar = *rig.find<QListWidget>("story").verticalScrollBar();
  bar.setValue(40);
  REQUIRE(bar.value() == 40);
  argue(rig, {"Our supply"}, "strong", 6);
  CHECK(bar.value() == 0);
}

TEST_CASE("Opening sealed orders at a table names who has given none") {
  Rig rig;
  rig.click("yorktown-1781");
  rig.click("start-game");
  rig.click("orders/hamilton", "Advance");
  const Qt::Key key = GENERATE(Qt::Key_F8, Qt::Key_F12, Qt::Key_F2);
  key == Qt::Key_F2 ? rig.command("next") : rig.key(key);
  CHECK(rig.says("Campbell", "notice"));
  CHECK_FALSE(rig.says("Hamilton", "notice"));
  CHECK(rig.document().view().situation.sealed);
  CHECK(rig.see("turn") == "1");
}

TEST_CASE("After a forced argument the form goes back to whoever has the go") {
  Rig rig;
  rig.start_1862();
  rig.choose("arguer", "Lee");
  rig.write("claim", "We cut in");
  roll(rig, "strong", 6);
  rig.click("notice", "Do it anyway");
  CHECK(rig.find<QComboBox>("arguer").currentText() == "McClellan");
}

TEST_CASE("The go's clock waits for the slides and the debrief and a clicker turns the slides") {
  Rig rig;
  rig.click("eastern-1862");
  rig.write("go-seconds", "600");
  rig.click("start-game");
  gui::Clocks& clocks = *rig.window().findChild<gui::Clocks*>();
  const auto runs_out = [&clocks] {
    clocks.advance(std::chrono::minutes(11));
    return clocks.go_has_run_out();
  };
  rig.key(Qt::Key_D, Qt::ControlModifier);
  CHECK_FALSE(runs_out());
  rig.key(Qt::Key_Escape);
  rig.menu("Show the room how to play");
  CHECK_FALSE(runs_out());
  CHECK(clocks.period_used() >= 22 * 60);
  rig.key(Qt::Key_PageDown);
  CHECK(rig.says("Screen 2 of 3"));
  rig.key(Qt::Key_PageUp);
  CHECK(rig.says("Screen 1 of 3"));
  for (int screen = 0; screen < 3; ++screen) rig.key(Qt::Key_PageDown);
  CHECK(rig.shows("go"));
  CHECK(runs_out());
}

TEST_CASE("Roll stays on a small mirrored screen at the largest text") {
  Rig rig(no_projector);
  gui::preferences::text_percent().set(200);
  gui::apply_look();
  rig.restart();
  const QString scenario = GENERATE("eastern-1862", "yorktown-1781");
  rig.press(scenario);
  rig.press("start-game");
  rig.click("privacy", "Yes, it is on the projector");
  if (rig.shows("veil")) {
    rig.click("veil", "Enter them");
    rig.key(Qt::Key_F9);
  }
  for (const char* stage : {"blank", "chosen"}) {
    const QWidget& button = rig.find("roll");
    CHECK(button.visibleRegion().boundingRect() == button.rect());
    if (const QString folder = qEnvironmentVariable("SANDTABLE_PICTURES"); !folder.isEmpty())
      CHECK(rig.window().grab().save(folder + "/roll-" + scenario + "-" + stage + ".png"));
    rig.click("templates/chip");
  }
}

TEST_CASE("A note that is delivered late says which turn it is from") {
  Rig rig;
  rig.start_1862();
  argue(rig, {"Scout"}, "strong", 6);
  rig.click("reminder", "Deliver");
  CHECK_FALSE(rig.says("From turn"));
  rig.key(Qt::Key_Escape);
  while (rig.see("turn") == "1") rig.key(Qt::Key_F8);
  rig.click("reminder", "Deliver");
  CHECK(rig.says("From turn 1", "paper"));
}

TEST_CASE("Undo says whether it takes back a pass or a phase") {
  Rig rig;
  const auto [scenario, words] =
      GENERATE(table<const char*, const char*>({{"eastern-1862", "Undo the pass"},
                                                {"planning", "Undo starting the turn"},
                                                {"sabine-1864", "Undo ending the phase"}}));
  const bool planning = std::string_view(scenario) == "planning";
  rig.click(planning ? "eastern-1862" : scenario);
  if (planning) rig.choose("option-planning", "Yes");
  rig.click("start-game");
  rig.key(Qt::Key_F8);
  CHECK_THAT(rig.words("undo"), has_text(words));
}

TEST_CASE("Bonuses to fire are not said to count in battle") {
  UnitView unit;
  unit.modifiers.assign(9, {.label = "Aim", .add = 1, .applies = "fire"});
  CHECK(describe_unit(unit, {}).endsWith("+9 to fire"));
  unit.modifiers.push_back({.label = "Mud", .add = -1, .applies = "melee"});
  CHECK(
      describe_unit(unit, {}).endsWith("+9 to fire, " + QString::fromStdString(with_sign(-1)) + " in melee"));
}

TEST_CASE("A ruling's page says truly who is told") {
  Rig rig;
  rig.start_1862();
  rig.key(Qt::Key_F3);
  rig.click("kinds", "Change a track");
  SECTION("by default the change is open and the note is private") {
    rig.write("ruling/note", "A quiet word");
    CHECK(rig.says("Everyone is told what changes. Only you can read the note.", "who-hears"));
    rig.click("make-ruling");
    CHECK_FALSE(rig.document().undoable()->command.has("audience"));
    CHECK_THAT(rig.see("story", "public"), has_text("Union"));
    CHECK_THAT(rig.see("story", "public"), !has_text("quiet"));
  }
  SECTION("an audience counts without a note") {
    rig.find<QPushButton>("ruling/audience").menu()->popup({});
    rig.pick("Lee");
    CHECK(rig.says("Only these are told what changes", "who-hears"));
    rig.click("make-ruling");
    CHECK(rig.document().undoable()->command["audience"].texts() == std::vector<std::string>{"lee"});
  }
}

TEST_CASE("A banner is given to a screen reader once for each message") {
  static QStringList spoken;
  Rig rig;
  rig.start_1862();
  QPlatformAccessibility& reader = *QGuiApplicationPrivate::platformIntegration()->accessibility();
  reader.setActive(true);
  const QAccessible::UpdateHandler usual = QAccessible::installUpdateHandler([](QAccessibleEvent* event) {
    const QAccessibleInterface* source = event->accessibleInterface();
    if (source != nullptr && source->role() == QAccessible::Notification &&
        event->type() != QAccessible::Alert && event->type() != QAccessible::NameChanged &&
        event->type() != QAccessible::LocationChanged && event->type() != QAccessible::ObjectHide)
      spoken << source->text(QAccessible::Name);
  });
  auto& notice = *rig.window().findChild<gui::Banner*>("notice");
  notice.mention(gui::Banner::Mood::news, "First");
  spoken.clear();
  for (const char* message : {"Second", "Second", "Third"}) notice.mention(gui::Banner::Mood::news, message);
  QAccessible::installUpdateHandler(usual);
  reader.setActive(false);
  CHECK(spoken == QStringList{"Second", "Third"});
}

}  // namespace
}  // namespace sandtable::test::go
