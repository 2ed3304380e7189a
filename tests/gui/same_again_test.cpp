#include <QApplication>
#include <QClipboard>
#include <QLineEdit>

#include "gui/editor/editor_screen.hpp"
#include "gui/rig.hpp"
#include "paint/kit/strings.hpp"
#include "support/catch.hpp"
#include "support/client.hpp"

namespace sandtable::test {
namespace {

void press_same_again(Rig& rig) {
  rig.restart();
  Rig::wait_until([&rig] { return rig.shows("same-again"); });
  rig.settle();
  rig.click("same-again");
}

void start_class(Rig& rig, const QString& name) {
  rig.restart();
  rig.click("eastern-1862");
  rig.write("class-name", name);
  rig.click("start-game");
}

TEST_CASE("Same again keeps what was added to a quick game") {
  Rig rig;
  rig.click("quick-game");
  rig.write("team-1", "Red");
  rig.write("team-2", "Blue");
  rig.click("start-game");
  CHECK_FALSE(rig.document().game().book().source["sides"].list()[0].has("colour"));
  for (const char* command :
       {R"({"do":"add-track","name":"Unrest","side":"red","start":3,"seen_by":"side"})",
        R"({"do":"add-counter","name":"Harbour Guard","side":"blue","stats":{"strength":4}})",
        R"({"do":"add-marker","text":"Bridge down"})", R"({"do":"add-map"})",
        R"({"do":"rule","effects":[{"kind":"move","unit":"harbour-guard","to":"20,30"}]})",
        R"({"do":"add-objective","by":"red","text":"Hold the port"})",
        R"({"do":"inject","text":"A storm","turn":3})", R"({"do":"next"})",
        R"({"do":"rule","effects":[{"kind":"move","unit":"harbour-guard","to":"5,5"},
                                   {"kind":"track","track":"red-unrest","add":2}]})"})
    rig.send(command);
  press_same_again(rig);

  SECTION("to play") {
    rig.click("start-game");
    CHECK(rig.see("tracks.red-unrest") == "3");
    CHECK(rig.document().room_view()->tracks.empty());
    CHECK(rig.see("units.harbour-guard.stats.strength") == "4");
    CHECK(rig.document().view().units.at(UnitId("harbour-guard")).at == PlaceId("20,30"));
    CHECK(rig.says("Bridge down"));
    CHECK(rig.document().game().cast().roles[0].objectives == std::vector<std::string>{"Hold the port"});
  }
  SECTION("to change") {
    rig.click("edit-scenario");
    const Value& source = rig.find<gui::EditorScreen>("editor").document().source();
    CHECK(shown(lookup(source, "units.0.name")) == "Harbour Guard");
    CHECK(shown(lookup(source, "tracks.0.name")) == "Unrest");
    CHECK(shown(lookup(source, "injects.0.text")) == "A storm");
    CHECK(source.has("board"));
  }
}

TEST_CASE("Same again offers to resume a class that is in the middle of the game") {
  Rig rig;
  start_class(rig, "Period 4");
  const Path fourth = rig.document().path();
  start_class(rig, "Period 3");
  std::filesystem::last_write_time(fourth, std::filesystem::last_write_time(fourth) - std::chrono::hours(1));
  press_same_again(rig);
  CHECK(rig.says("Period 4 is on turn 1 of this game already.", "trouble"));
  rig.click("start-game");
  rig.click("trouble", "Resume it");
  CHECK(rig.document().path() == fourth);
}

TEST_CASE("A class's name is never cut in the middle of a character") {
  Rig rig;
  rig.click("eastern-1862");
  const QString letters(29, 'a');
  QApplication::clipboard()->setText(letters + "😀" + QString(28, 'b') + "😀");
  rig.key(Qt::Key_V, Qt::ControlModifier);
  CHECK(rig.find<QLineEdit>("class-name").text().endsWith('b'));
  rig.click("start-game");
  CHECK(gui::to_text(rig.document().path().stem()) == letters + " - Eastern Theater 1862");
  CHECK(cut_short("ab🇫🇷c", 4) == "ab…");
  CHECK(cut_short("Lucas falls back. Gray follows.", 18) == "Lucas falls back…");
}

}  // namespace
}  // namespace sandtable::test
