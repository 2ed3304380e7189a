
#include <QLineEdit>
#include <QSemaphore>

#include "gui/debrief/job_bar.hpp"

#include <QRegularExpression>
#include "gui/document/saved_games.hpp"
#include "gui/rig.hpp"
#include "support/catch.hpp"
#include "support/script.hpp"

namespace sandtable::test {
namespace {

// The classroom lesson, at its debrief, with the projector on.
class Debriefing : public Rig {
 public:
  explicit Debriefing(QSize wall = {1920, 1080}) : Rig(wall) {
    {
      Client lesson = run_script("eastern-classroom.jsonl", folder() / "lesson.sandtable");
      lesson.play(R"({"do":"deliver","note":")" + lesson.see("notes.1.id") + "\"}");
    }
    window().open(gui::to_text(folder() / "lesson.sandtable"));
    settle();
    if (!wall.isEmpty()) key(Qt::Key_F5);
    if (wall.isEmpty()) click("privacy", "Yes, it is on the projector");
    click("open-debrief");
  }

  [[nodiscard]] QString wall() const {
    QStringList words;
    for (const QWidget* widget : projector().findChildren<QWidget*>()) {
      if (widget->isVisible()) words << widget->accessibleDescription();
    }
    return words.join('\n');
  }

  void save_as(const char* name) {
    choose_file(name);
    wait_until([this] { return shows("job-outcome"); });
    settle();
  }
};

TEST_CASE("The debrief shows no secret until the umpire lifts them") {
  Debriefing rig;
  std::string seen;
  for (const char* chapter : {"Replay", "Turning points", "Secrets", "Charts", "Luck", "History"}) {
    rig.click("chapters", chapter);
    for (int step = 0; step < (seen.empty() ? 40 : 7); ++step) {
      rig.key(Qt::Key_Right);

      CHECK_FALSE(rig.wall().contains(QRegularExpression("planted|by night|in DD|one point|strength \\d")));
    }
    seen += rig.wall().toStdString();
  }
  for (const char* words : {"Jackson, last seen in X", "Confederate Supply from 6 to 5", "Lee: 2 of 2",
                            "What was your team's plan"})
    CHECK(seen.find(words) != std::string::npos);

  rig.click("chapters", "Secrets");
  CHECK(rig.says("The game is not over", "debrief-notice"));
  rig.click("debrief-notice", "Lift the secrets");
  rig.click_row("items", "Lee's message to Union");
  for (const char* words : {"A planted order fools McClellan", "What Union believed",
                            "Jackson, last seen in X", "Jackson, in DD"})
    CHECK(rig.wall().contains(words));
  rig.click("chapters", "Luck");
  CHECK(rig.says("Confederacy: 4 strong, 1 average, 2 weak", "aside"));
  CHECK(rig.says("took only one point", "aside"));
  CHECK_FALSE(rig.wall().contains("strong"));

  rig.click("chapters", "Replay");
  rig.choose("debrief-eyes", "As Hooker saw it");
  CHECK(rig.wall().contains("They last saw Jackson in X. The truth was DD."));
  rig.click("leave-debrief");
  CHECK_FALSE(rig.wall().contains("in DD"));
}

TEST_CASE("On a mirrored screen the umpire's judgement stays out of the debrief") {
  Debriefing rig(no_projector);
  rig.click("lift");
  rig.click("debrief-notice", "Lift the secrets");
  rig.click("chapters", "Luck");
  CHECK(rig.says("Lee: 3 of 3"));
  CHECK_FALSE(rig.says("one point"));
  CHECK_FALSE(rig.says("Mean chance"));
}

TEST_CASE("The timeline is played and scrubbed and a what-if goes on from it") {
  Debriefing rig;
  rig.key(Qt::Key_Space);
  Rig::wait_until([&rig] { return rig.wall().contains("Our blockade"); });
  rig.key(Qt::Key_Space);
  rig.click("timeline");
  CHECK(rig.wall().contains("Turn 2"));
  rig.key(Qt::Key_PageUp);
  CHECK(rig.wall().contains("Porter moves from R to V"));
  rig.click("star");
  rig.click("what-if");
  CHECK(rig.says("What-if 1 · Turn 1", "status"));
  CHECK(gui::read_saved(gui::to_text(rig.document().path())).name_and_turn().endsWith("turn 1 of a what-if"));
  rig.key(Qt::Key_F8);
  rig.key(Qt::Key_D, Qt::ControlModifier);
  rig.click("lines", "Back to the original game");
  CHECK(rig.see("turn") == "4");
  rig.key(Qt::Key_D, Qt::ControlModifier);
  rig.click("chapters", "Turning points");
  CHECK(rig.wall().contains("Starred by the umpire"));
}

TEST_CASE("A summary is written and exported from the console") {
  Debriefing rig;
  rig.click("chapters", "Write-up");
  rig.write("words", "A <b>slow start");
  // Half-written words are still there after a look at the game.
  rig.click("leave-debrief");
  rig.click("open-debrief");
  rig.click("chapters", "Write-up");
  rig.click("add-summary");
  rig.click("chapters", "Export");
  rig.click("md");
  rig.save_as("report.md");
  const std::string report = read_file(rig.folder() / "report.md");
  CHECK(report.find("**Turn 1 in brief:** A &#60;b&#62;slow start.") != std::string::npos);
  CHECK(report.find("planted") == std::string::npos);
  rig.click("chapters", "Replay");
  rig.click("save-map");
  rig.save_as("map.png");
  CHECK(QImage(gui::to_text(rig.folder() / "map.png")).height() == 2000);

  QSemaphore clicked;
  rig.find<gui::JobBar>("job").run(
      [&clicked](const reports::Progress& progress) {
        progress(0.5);
        clicked.tryAcquire(1, 20'000);
        progress(0.6);
      },
      {});
  rig.settle();
  rig.click("cancel-job");
  clicked.release();
  Rig::wait_until([&rig] { return rig.shows("job-outcome"); });
  CHECK(rig.says("Cancelled", "job-outcome"));
}

TEST_CASE("The class pack is saved and three screens show the room how to play") {
  Debriefing rig;
  rig.key(Qt::Key_Escape);
  rig.menu("The class pack");
  rig.click("save-pack");
  rig.save_as("pack.pdf");
  CHECK(read_file(rig.folder() / "pack.pdf").starts_with("%PDF"));
  rig.menu("Show the room how to play");
  for (const char* words : {"Say what happens, and why", "Strong: 3 or more", "Take the enemy capital"}) {
    CHECK(rig.wall().contains(words));
    rig.key(Qt::Key_Return);
  }
  CHECK(rig.shows("go"));
  CHECK_FALSE(rig.wall().contains("Take the enemy capital"));
  rig.key(Qt::Key_T, Qt::ControlModifier);
  CHECK(rig.says("★ Porter retreats", "story"));
}

}  // namespace
}  // namespace sandtable::test
