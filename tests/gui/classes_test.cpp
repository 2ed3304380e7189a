#include <QApplication>
#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

#include "gui/classes/filing.hpp"
#include "gui/lesson.hpp"
#include "gui/misfits.hpp"
#include "gui/rig.hpp"
#include "support/catch.hpp"
#include "support/matchers.hpp"

namespace sandtable::test {
namespace {

std::string wall_words(const Rig& rig) {
  QStringList words;
  for (const QWidget* widget : rig.projector().findChildren<QWidget*>()) {
    if (widget->isVisible()) words << widget->accessibleDescription();
  }
  return words.join('\n').toStdString();
}

void wait_for_row(const Rig& rig, const char* words) {
  Rig::wait_until([&] { return rig.says(words, "games"); });
  rig.settle();
}

void to_the_start_screen(Rig& rig, const char* row) {
  rig.menu("Back to the start screen");
  wait_for_row(rig, row);
}

void begin_class(Rig& rig, const char* name) {
  rig.click("eastern-1862");
  rig.write("class-name", name);
  rig.click("start-game");
}

TEST_CASE("Five classes go from set-up to one marks file with one export") {
  Rig rig;
  const QStringList names{"Period 10", "Period 2", "Period 1", "Period 4", "Period 3"};
  for (const QString& name : names) {
    begin_class(rig, qPrintable(name));
    rig.click("templates", "Their supply");
    rig.type("Our ships stop " + name);
    rig.key(Qt::Key_Tab);
    rig.type("We have more of them");
    roll(rig, "strong", name == "Period 2" ? 1 : 6);
    if (name == "Period 3") rig.menu("End the game now");
    to_the_start_screen(rig, qPrintable(name + ", "));
  }
  wait_for_row(rig, "Period 10, turn 1");
  const std::string listed = rig.words("games");
  CHECK(listed.find("Period 1,") < listed.find("Period 2,"));
  CHECK(listed.find("Period 4,") < listed.find("Period 10,"));

  rig.click_row("games", "Mark, compare");
  rig.click("mark");
  CHECK(misfits_in(rig.window()).empty());
  for (const char* name : {"Period 1", "Period 2", "Period 3", "Period 4", "Period 10"}) {
    CHECK(rig.says(std::string("Our ships stop ") + name + ". Because: We have more of them. Rated: Strong",
                   "marks-mcclellan"));
    CHECK_FALSE(rig.says("happen", "marks-mcclellan"));
    for (int team = 0; team < 7; ++team) {
      rig.type(team == 0 ? "8/10" : "B");
      rig.key(Qt::Key_Return);
      if (team == 0) rig.type(QString("=Good, ") + name);
      rig.key(Qt::Key_Return);
    }
  }
  rig.click("csv");
  rig.choose_file("marks.csv");
  Rig::wait_until([&rig] { return rig.shows("job-outcome"); });
  const std::vector<std::string> rows = lines_of(read_file(rig.folder() / "marks.csv"));
  REQUIRE(rows.size() == 1 + (5 * 7));
  CHECK_THAT(rows[8],
             has_text(R"(Period 2,McClellan,McClellan,Union,8 out of 10,"'=Good, Period 2",1,1,0,67,0,)"));
  CHECK_THAT(rows[35], has_text("Period 10,Porter,Porter,Union,B,"));

  rig.restart();
  wait_for_row(rig, "Period 1,");
  rig.click_row("games", "Mark, compare");
  rig.click("mark");
  CHECK(rig.find<QLineEdit>("marks-mcclellan/team-mark").text() == "8/10");
  rig.click("back");

  rig.click("compare");
  rig.key(Qt::Key_F5);
  CHECK(misfits_in(rig.window()).empty());
  CHECK_THAT(wall_words(rig), has_text("Period 3: Union and Confederacy are tied"));
  rig.click("chapters", "Where they parted");
  CHECK_THAT(wall_words(rig),
             has_text("Confederate Supply: 5 (Period 1, Period 3, Period 4 and Period 10), 6 (Period 2)."));
  rig.click("chapters", "Tracks");
  CHECK_THAT(wall_words(rig), has_text("Period 2 from 6 to 6"));
}

TEST_CASE("A mark that cannot be saved stays on the screen") {
  Rig rig;
  begin_class(rig, "Period 1");
  const Path path = rig.document().path();
  to_the_start_screen(rig, "Period 1");
  rig.click_row("games", "Mark, compare");
  rig.click("mark");
  {
    const auto another_program = open_journal(path);
    rig.write("marks-lee/team-mark", "A");
    rig.click("back");
    CHECK(rig.says("not saved", "marking-trouble"));
  }
  rig.click("back");
  CHECK(rig.shows("classes"));
  CHECK_THAT(read_file(path), has_text(R"("marking":{"role":"lee","mark":"A"})"));
}

TEST_CASE("Marking waits while the room can see the screen") {
  Rig rig(no_projector);
  begin_class(rig, "Period 1");
  rig.click("privacy", "Yes, it is on the projector");
  to_the_start_screen(rig, "Period 1");
  rig.click_row("games", "Mark, compare");
  rig.click("mark");
  CHECK_FALSE(rig.shows("marking"));
  rig.click("trouble", "Show it anyway");
  CHECK(rig.shows("marking"));
}

TEST_CASE("A game is renamed and archived and brought back and put in the trash") {
  Rig rig;
  const QByteArray usual = qgetenv("XDG_DATA_HOME");
  QDir().mkpath(gui::to_text(rig.folder() / "data"));
  qputenv("XDG_DATA_HOME", QByteArray::fromStdString(text_of(rig.folder() / "data")));
  begin_class(rig, "Peirod 1");
  to_the_start_screen(rig, "Peirod 1");
  const auto on_row = [&rig](const char* row, const char* action) {
    wait_for_row(rig, row);
    rig.click_row("games", row, Qt::RightButton);
    rig.pick(action);
  };
  on_row("Peirod 1", "Rename…");
  rig.type("Period 1");
  rig.key(Qt::Key_Return);
  on_row("Period 1, turn 1", "Archive");
  CHECK(gui::saved_paths().isEmpty());
  CHECK(gui::archived_paths().at(0).endsWith("Archive/Period 1 - Eastern Theater 1862.sandtable"));
  rig.click_row("games", "Archived: 1");
  on_row("Period 1, turn 1", "Bring it back");
  rig.click_row("games", "Back from the archive");
  on_row("Period 1, turn 1", "Move to the trash");
  CHECK(gui::saved_paths().isEmpty());
  CHECK(std::filesystem::exists(rig.folder() / "data/Trash/files/Period 1 - Eastern Theater 1862.sandtable"));
  qputenv("XDG_DATA_HOME", usual);
}

TEST_CASE("Set-up that was typed the evening before is there in the morning") {
  Rig rig;
  rig.click("eastern-1862");
  rig.write("class-name", "Period 1");
  rig.write("students", "8");
  rig.write("class-name", "Period 2");
  rig.write("students", "30");
  rig.write("class-name", "Period 1");
  rig.key(Qt::Key_Return);
  CHECK(rig.find<QSpinBox>("students").value() == 8);
  rig.restart();

  wait_for_row(rig, "Period 1, ready to start");
  rig.click_row("games", "Period 2, ready to start");
  rig.click("start-game");
  CHECK(rig.document().setup().students == 30);
  to_the_start_screen(rig, "Period 2, turn 1");
  CHECK_FALSE(rig.says("Period 2, ready", "games"));
  rig.click("eastern-1862");
  CHECK(rig.find<QSpinBox>("students").value() == 8);
  rig.click("trouble", "Start afresh");
  CHECK(rig.find<QLineEdit>("class-name").text().isEmpty());
}

TEST_CASE("The next day opens with a recap on the wall and the last closes on who is ahead") {
  Rig rig;
  begin_class(rig, "Period 1");
  play_turn_one(rig);
  rig.restart();
  wait_for_row(rig, "Period 1, turn 2");
  rig.click_row("games", "Period 1, turn 2");
  rig.key(Qt::Key_F5);
  CHECK_THAT(wall_words(rig), has_text("Confederate Supply goes from 6 to 5"));
  CHECK_THAT(wall_words(rig), has_text("Now it is turn 2. McClellan, you're up."));
  rig.key(Qt::Key_Return);
  CHECK(wall_words(rig).find("story so far") == std::string::npos);
  rig.menu("End the game now");
  CHECK_THAT(wall_words(rig), has_text("Confederacy is ahead"));
  CHECK(rig.says("Met. Confederate Supply: 5.", "go"));
  rig.key(Qt::Key_Z, Qt::ControlModifier);
  CHECK(wall_words(rig).find("ahead") == std::string::npos);
}

TEST_CASE("The Convention is played to its end by roll call") {
  Rig rig;
  rig.click("philadelphia-1787");
  rig.click("start-game");
  rig.key(Qt::Key_F5);
  for (int go = 0; go < 21; ++go) {
    rig.click("templates", go == 0 ? "One of each" : "Veto");
    for (const char* state : {"Virginia", "Connecticut", "Delaware"}) rig.click("roll-call", state);
    if (go == 0) rig.click("roll-call", "New Jersey");
    if (go == 0) CHECK(misfits_in(rig.window()).empty());
    rig.click("roll");
    // The last vote of a turn stays on the wall until the teacher goes on to the news, or to the end.
    if (go % 7 == 6) rig.click("end-go");
  }
  CHECK(rig.see("over") == "true");
  CHECK(rig.see("tracks.seats") == "1");
  CHECK(rig.see("tracks.president") == "0");
  CHECK_THAT(wall_words(rig), has_text("share the lead"));
}

TEST_CASE("Adults have clocks and a hot-wash and a report for their client") {
  Rig rig;
  rig.click("orsa-strait");
  CHECK_FALSE(rig.shows("students"));
  rig.write("go-seconds", "180");
  rig.click("start-game");
  CHECK(rig.says("3:00", "pause"));
  CHECK(rig.says("Week 1 · saved"));
  CHECK_FALSE(rig.says("Turn 1, Week 1"));
  rig.key(Qt::Key_F5);
  for (int go = 0; go < 30; ++go) {
    rig.click("templates", "Clean up");
    rig.write("die", "5 5");
    rig.click("roll");
    if (go % 6 == 5) rig.click("end-go");
  }
  CHECK(rig.see("over") == "true");
  rig.click("open-debrief");
  rig.click("chapters", "Hot-wash");
  rig.key(Qt::Key_Right);
  CHECK_THAT(wall_words(rig), has_text("Korvath has a lasting presence"));
  CHECK_THAT(wall_words(rig), has_text("what surprised you?"));
  rig.click("chapters", "Export");
  rig.choose("reader", "A client: findings first");
  rig.write("marking", "In confidence");
  CHECK(misfits_in(rig.window()).empty());
  rig.click("html");
  rig.choose_file("client.html");
  Rig::wait_until([&rig] { return rig.shows("job-outcome"); });
  CHECK_THAT(read_file(rig.folder() / "client.html"), has_text("In confidence"));
}

}  // namespace
}  // namespace sandtable::test
