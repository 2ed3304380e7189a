#include <QApplication>
#include <QLineEdit>
#include <QSemaphore>
#include <QSpinBox>

#include "gui/document/clocks.hpp"
#include "gui/document/saved_games.hpp"
#include "gui/kit/preferences.hpp"
#include "gui/lesson.hpp"
#include "gui/play/columns/question_bar.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "sandtable/session.hpp"
#include "support/catch.hpp"

namespace sandtable::test {
namespace {

using namespace std::chrono_literals;

// A disk that takes each line only when the test lets it, or not at all.
struct Gate {
  QSemaphore passes;
  std::atomic<bool> full = false;
};

class GatedJournal final : public Journal {
 public:
  explicit GatedJournal(Gate& gate) : gate_(&gate) {}
  [[nodiscard]] std::string contents() const override { return {}; }
  void check_holds(std::string_view /*bytes*/) override {}
  void append(std::string_view /*bytes*/) override {
    gate_->passes.acquire();
    if (gate_->full) throw Error("No space left on device.");
  }
  void truncate(std::uint64_t /*size*/) override {}

 private:
  Gate* gate_;
};

void play_behind(Rig& rig, Gate& gate) {
  Game game = Game::begin(load_scenario("eastern-1862"), "example", {});
  GameFile file(game);
  file.attach(std::make_unique<GatedJournal>(gate));
  rig.window().play({std::move(game), std::move(file), {}}, false);
  rig.settle();
}

gui::Clocks& clocks_of(const Rig& rig) {
  return *rig.window().findChild<gui::Clocks*>();
}

void resume(Rig& rig, const QString& row) {
  rig.restart();
  Rig::wait_until([&] { return rig.says(row.toStdString(), "games"); });
  rig.click_row("games", row);
}

}  // namespace

TEST_CASE("Set-up merges roles for a small class and offers the same again") {
  Rig rig;
  rig.click("eastern-1862");
  CHECK(rig.window().findChildren<QLineEdit*>("team-name").size() == 7);
  rig.write("class-name", "Period 3");
  rig.write("students", "8");
  CHECK(rig.window().findChildren<QLineEdit*>("team-name").size() == 4);
  CHECK(rig.says("McClellan and Burnside  2 students"));
  rig.write("team-name", "The Owls");
  rig.choose("option-strengths", "Varied by the seed");
  rig.click("start-game");
  CHECK(rig.see("roles.burnside.team", "public") == "The Owls");
  const std::string first_seed = rig.see("seed_hash");

  rig.menu("Back to the start screen");
  Rig::wait_until([&rig] { return rig.shows("same-again"); });
  CHECK(rig.says("Period 3, turn 1", "games"));
  rig.click("same-again");
  rig.key(Qt::Key_Return);
  CHECK(rig.says("Period 4 · Turn 1", "status"));
  CHECK(rig.see("roles.burnside.team") == "The Owls");
  CHECK(rig.see("options.strengths") == "varied");
  CHECK(rig.see("seed_hash") != first_seed);
}

TEST_CASE("Clocks pause with one key and running out passes no go") {
  Rig rig;
  rig.click("eastern-1862");
  rig.choose("option-planning", "Yes");
  rig.write("planning-minutes", "50");
  rig.write("go-seconds", "1800");
  rig.write("period-minutes", "200");
  rig.click("start-game");
  gui::Clocks& clocks = clocks_of(rig);
  CHECK(rig.says("All teams plan together", "prompt"));
  clocks.advance(49min);
  CHECK_FALSE(clocks.go_has_run_out());
  clocks.advance(2min);
  rig.settle();
  CHECK(clocks.go_has_run_out());
  CHECK(rig.see("phase") == "planning");

  rig.key(Qt::Key_F7);
  rig.key(Qt::Key_Return);
  clocks.advance(10min);
  CHECK(clocks.go_text() == "30:00");
  CHECK(rig.says("Paused", "pause"));
  rig.key(Qt::Key_F7);
  clocks.advance(200min);
  rig.settle();
  CHECK(rig.says("Time! · period over", "pause"));
  CHECK(rig.see("active") == R"(["mcclellan"])");
}

TEST_CASE("Games stay listed when they are to be kept in another place") {
  Rig rig;
  rig.start_1862();
  const QString first = gui::to_text(rig.document().path());
  rig.restart();
  CHECK(error_from([&first] { gui::keep_games_in(first + "/inside"); }).ends_with("cannot be written to."));
  gui::keep_games_in(gui::to_text(rig.folder() / "stick"));
  rig.start_1862();
  CHECK(rig.document().path().parent_path() == rig.folder() / "stick");
  CHECK(gui::saved_paths().contains(first));
}

TEST_CASE("Closing the lid in mid-battle loses nothing") {
  Rig rig;
  rig.click("eastern-1862");
  rig.write("class-name", "Period 3");
  rig.click("start-game");
  play_turn_one(rig);
  play_turn_two_to_the_battle(rig);
  clocks_of(rig).advance(25min);
  rig.settle();
  const int used = rig.document().game().setup().period_used;
  const World before = rig.document().game().world();

  resume(rig, "Period 3, turn 2");
  CHECK(rig.document().game().world() == before);
  CHECK(rig.says("The battle in T must be fought", "recap"));
  CHECK(rig.says("We attack Jackson", "recap"));
  CHECK(clocks_of(rig).paused());
  CHECK(used >= 25 * 60);
  CHECK(clocks_of(rig).period_used() == used);
  rig.click("recap", "Carry on in a new period");
  CHECK(clocks_of(rig).period_used() < used);
  play_rest_of_turn_two(rig);
  CHECK(rig.see("units.jackson.at") == "X");
}

TEST_CASE("A step is shown only once it is on disk and the window stays alive meanwhile") {
  Gate gate;
  Rig rig;
  play_behind(rig, gate);
  rig.document().submit({Value::object({{"do", "rule"}, {"note", "Rain"}, {"audience", "public"}})});
  auto& claim = rig.find<QLineEdit>("claim");
  claim.insert("Typed while the disk is busy");
  QApplication::processEvents();
  CHECK(rig.document().busy());
  CHECK_FALSE(rig.says("Rain"));
  CHECK(rig.projector().view()->story.empty());
  gate.passes.release(100);
  rig.settle();
  CHECK(rig.says("Rain", "story"));
  CHECK(claim.text() == "Typed while the disk is busy");
}

TEST_CASE("A full disk is shown at once and the game goes on in another place") {
  Gate gate;
  gate.passes.release(100);
  Rig rig;
  play_behind(rig, gate);
  argue(rig, {"Our supply"}, "strong", 6);
  gate.full = true;
  argue(rig, {"Our spirit"}, "strong", 6);
  CHECK(rig.says("No space left on device", "saving"));
  CHECK(rig.says("NOT SAVED", "status"));
  CHECK(rig.see("tracks.union-spirit") == "5");
  CHECK_FALSE(rig.window().close());

  SECTION("in a new file") {
    const Path elsewhere = rig.folder() / "elsewhere.sandtable";
    rig.window().findChild<gui::QuestionBar*>()->save_as(gui::to_text(elsewhere));
    rig.settle();
    CHECK(Session::read(elsewhere).view("public").find(R"("union-spirit":6,"union-supply":8)") !=
          std::string::npos);
  }
  SECTION("or in the same one when there is room again") {
    gate.full = false;
    rig.click("saving", "Try again");
  }
  CHECK(rig.see("tracks.union-spirit") == "6");
  CHECK_FALSE(rig.shows("saving"));
}

TEST_CASE("A pulled USB stick is noticed before the next step") {
  Rig rig;
  rig.start_1862();
  std::filesystem::remove_all(rig.folder() / "games");
  Rig::wait_until([&rig] { return rig.shows("saving"); });
  CHECK(rig.says("has gone", "saving"));
}

TEST_CASE("Files that cannot be used are explained in the window") {
  Rig rig;
  rig.start_1862();
  rig.key(Qt::Key_F8);
  const std::string game = read_file(rig.document().path());
  rig.restart();
  const auto open = [&rig](const Path& path) {
    rig.window().open(gui::to_text(path));
    rig.settle();
  };
  SECTION("a torn last line") {
    open(rig.folder().holding("torn.sandtable", game + R"({"step":2,"par)"));
    CHECK(rig.says("torn", "recap"));
    CHECK(rig.see("active") == R"(["lee"])");
  }
  SECTION("a game that is open elsewhere") {
    const Path path = rig.folder().holding("busy.sandtable", game);
    const Session other = Session::open(path);
    open(path);
    CHECK(rig.says("open in another program", "trouble"));
  }
  SECTION("a scenario with a mistake") {
    open(rig.folder().holding("bad.json", R"({"title":"T","rules":"matrix","sides":["A"],"trakcs":[]})"));
    CHECK(rig.says("Did you mean \"tracks\"?", "trouble"));
  }
  SECTION("a games folder that cannot be made") {
    gui::preferences::games_folder().set(gui::to_text(rig.folder().holding("file", "") / "games"));
    rig.start_1862();
    CHECK(rig.says("Keep games in another folder", "trouble"));
  }
}

}  // namespace sandtable::test
