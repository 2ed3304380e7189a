#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

#include "gui/document/saved_games.hpp"
#include "gui/kit/preferences.hpp"
#include "gui/lesson.hpp"
#include "gui/rig.hpp"
#include "json/json.hpp"
#include "support/catch.hpp"

namespace sandtable::test::unsent {
namespace {

void reopen(Rig& rig) {
  const QString file = gui::to_text(rig.document().path());
  rig.restart();
  rig.window().open(file);
  rig.settle();
}

void wait_for_the_pause(const Rig& rig, const std::string& words) {
  Rig::wait_until([&] { return to_json(rig.document().game().unsent()).find(words) != std::string::npos; });
}

TEST_CASE("A half-typed argument is there after closing or killing the program") {
  Rig rig;
  rig.start_1862();
  rig.click("templates", "Our supply");
  rig.type("We build a railway");
  rig.click("ratings/strong");
  rig.write("reason", "We have iron");
  SECTION("closed at once") {
    REQUIRE(rig.window().close());
  }
  SECTION("killed after a pause") {
    wait_for_the_pause(rig, "We have iron");
  }
  reopen(rig);
  rig.click("recap", "Carry on");
  CHECK(rig.find<QLineEdit>("claim").text() == "We build a railway");
  CHECK(rig.find<QLineEdit>("reason").text() == "We have iron");
  rig.write("die", "6");
  rig.key(Qt::Key_Return);
  CHECK(rig.see("tracks.union-supply") == "8");

  reopen(rig);
  rig.click("recap", "Carry on");
  CHECK(rig.find<QLineEdit>("claim").text().isEmpty());
}

TEST_CASE("A real die that was typed is there when the latest game is resumed") {
  Rig rig;
  rig.start_1862();
  rig.write("claim", "The blockade bites");
  rig.write("die", "3");
  wait_for_the_pause(rig, "dice");
  rig.restart();
  Rig::wait_until([&rig] { return rig.shows("resume-latest"); });
  rig.click("resume-latest");
  rig.click("recap", "Carry on");
  CHECK(rig.find<QLineEdit>("claim").text() == "The blockade bites");
  CHECK(rig.find<QLineEdit>("die").text() == "3");
}

TEST_CASE("Half-typed words on any page are there on resuming") {
  Rig rig;
  rig.start_1862();
  argue(rig, {"Our supply"}, "strong", 6);
  const QString line =
      GENERATE("ruling/note", "message", "contender-claim", "inject-name", "sequel", "remark");
  CAPTURE(line.toStdString());
  if (line == "ruling/note") rig.key(Qt::Key_F3);
  if (line == "message") rig.key(Qt::Key_F4);
  if (line == "contender-claim") rig.key(Qt::Key_K, Qt::ControlModifier);
  if (line == "sequel") rig.click_row("story", "More food");
  if (line == "inject-name") {
    rig.key(Qt::Key_N, Qt::ControlModifier);
    rig.click("things", "Inject");
  }
  if (line == "remark") {
    rig.click("templates", "Dig in");
    rig.click("propose");
  }
  rig.write(line, "Half a thought");
  wait_for_the_pause(rig, "Half a thought");
  // Closing again without a look at them loses nothing either.
  reopen(rig);
  REQUIRE(rig.window().close());
  reopen(rig);
  rig.click("recap", "Carry on");
  CHECK(rig.find<QLineEdit>(line).text() == "Half a thought");
}

TEST_CASE("Secret words that were kept wait for the projector to be covered") {
  Rig rig(no_projector);
  rig.start_1862();
  rig.click("privacy", "No, only I see it");
  const QString line = GENERATE("effect-fields/text", "ruling/note", "message");
  CAPTURE(line.toStdString());
  if (line == "effect-fields/text") rig.click("templates", "False report");
  if (line == "ruling/note") rig.key(Qt::Key_F3);
  if (line == "message") rig.key(Qt::Key_F4);
  rig.write(line, "Lee has fled");
  REQUIRE(rig.window().close());
  reopen(rig);
  rig.click("privacy", "Yes, it is on the projector");
  rig.click("recap", "Carry on");
  CHECK_FALSE(rig.says("fled"));
  CHECK_FALSE(rig.says("false report"));
  if (rig.shows("veil")) rig.click("veil", "Show it");
  rig.key(Qt::Key_F9);
  if (line == "effect-fields/text") rig.click("effects/chip");
  CHECK(rig.find<QLineEdit>(line).text() == "Lee has fled");
}

}  // namespace
}  // namespace sandtable::test::unsent
