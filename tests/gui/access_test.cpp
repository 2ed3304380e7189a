// Each scenario is set up, played and debriefed by keyboard alone, on a 1366x768 laptop.

#include <QDir>
#include <QTest>

#include "gui/kit/look.hpp"
#include "gui/kit/preferences.hpp"
#include "gui/map/map_view.hpp"
#include "gui/misfits.hpp"
#include "gui/rig.hpp"
#include "support/catch.hpp"

namespace sandtable::test {
namespace {

class Tour : public Rig {
 public:
  // The hard way is at 200%, in the dark theme, on a mirrored screen.
  Tour(QString name, bool hard)
      : Rig(hard ? no_projector : QSize(1024, 768)), name_(std::move(name)), hard_(hard) {
    gui::preferences::text_percent().set(hard ? 200 : 100);
    gui::preferences::dark_theme().set(hard);
    gui::apply_look();
    restart();
  }

  void look(const QString& stage) {
    settle();
    CAPTURE(name_.toStdString(), stage.toStdString(), hard_);
    CHECK(window().size() == laptop);
    const std::string misfits = misfits_in(window());
    CAPTURE(misfits);
    CHECK(misfits.empty());
    keep_a_picture(stage);
    const std::string missed = missed_by_tab(window());
    CAPTURE(missed);
    CHECK(missed.empty());
  }

  void begin() {
    press(name_);
    look("setup");
    press("start-game");
    look("opening");
    answer_about_the_room();
  }

  void answer_about_the_room() {
    if (says("Can the room see this screen?")) press("privacy", "Yes, it is on the projector");
  }

  void show_it_anyway() {
    if (hard_) press("trouble", "Show it anyway");
  }

  // Presses F9 if a secret is waiting for the projector to be covered.
  void cover() {
    if (shows("privacy") && says("Freeze or cover", "privacy")) key(Qt::Key_F9);
  }

  void visit(const QString& stage, Qt::Key opener, Qt::KeyboardModifiers modifiers = {}) {
    key(opener, modifiers);
    cover();
    look(stage);
    key(Qt::Key_Escape);
  }

  void finish() {
    visit("help", Qt::Key_F1);
    visit("bots", Qt::Key_B, Qt::ControlModifier);
    menu("End the game now");
    look("end");
    visit("debrief", Qt::Key_D, Qt::ControlModifier);
  }

  [[nodiscard]] const gui::MapView& map() const { return find<gui::MapView>("play/map"); }

 private:
  void keep_a_picture(const QString& stage) {
    const QString folder = qEnvironmentVariable("SANDTABLE_PICTURES");
    if (folder.isEmpty()) return;
    QTest::qWait(700);
    const QString file = QString("%1-%2-%3-%4.png")
                             .arg(name_, hard_ ? "hard" : "usual")
                             .arg(++looks_, 2, 10, QChar('0'))
                             .arg(stage);
    CHECK(window().grab().save(QDir(folder).filePath(file)));
  }

  QString name_;
  bool hard_;
  int looks_ = 0;
};

TEST_CASE("A control of a fixed size grows with the text") {
  Rig rig;
  rig.start_1862();
  const QWidget& chooser = rig.find("method");
  const int usual = chooser.height();
  for (int step = 0; step < 4; ++step) rig.key(Qt::Key_Plus, Qt::ControlModifier);
  CHECK(chooser.height() == 2 * usual);
}

TEST_CASE("The scenarios' cards are all one width, however they wrap") {
  const Rig rig;
  const QWidget& first = rig.find("eastern-1862");
  const QWidget& last = rig.find("sabine-1864");
  for (const int width : {1366, 1920}) {
    rig.window().resize(width, 768);
    rig.settle();
    CAPTURE(width);
    REQUIRE(last.y() > first.y());
    CHECK(last.width() == first.width());
  }
}

TEST_CASE("By keyboard: the screens before a game") {
  Tour tour("start", GENERATE(false, true));
  tour.look("start");
  tour.visit("manual", Qt::Key_F1);
  tour.press("practice");
  tour.answer_about_the_room();
  Rig::wait_until([&tour] { return tour.shows("guide"); });
  tour.look("guide");
  tour.press("leave");
  tour.press("yorktown-1781");
  tour.press("open-balance");
  tour.show_it_anyway();
  Rig::wait_until([&tour] { return !tour.shows("cancel-study"); });
  tour.look("balance");
  tour.key(Qt::Key_Escape);
  tour.press("edit-scenario");
  tour.show_it_anyway();
  for (const char* part : {"about", "sides", "tracks", "map", "units", "arguments"}) {
    tour.look(part);
    tour.tab_to("parts");
    tour.key(Qt::Key_Down);
    tour.key(Qt::Key_Return);
  }
  tour.press("leave-editor");
  tour.press("quick-game");
  tour.look("quick");
}

TEST_CASE("By keyboard: Eastern Theater 1862") {
  Tour tour("eastern-1862", GENERATE(false, true));
  tour.begin();
  tour.press("templates", "Their supply");
  tour.key(Qt::Key_2, Qt::AltModifier);
  tour.look("argument");
  tour.tab_to("die");
  tour.type("6");
  tour.key(Qt::Key_Return);
  CHECK(tour.see("tracks.confederacy-supply") == "5");
  tour.look("rolled");
  for (int go = 0; go < 2; ++go) tour.key(Qt::Key_F8);
  tour.key(Qt::Key_Space);
  tour.look("move");
  tour.command("p");
  CHECK(tour.see("units.burnside.at") == "P");
  tour.visit("ruling", Qt::Key_F3);
  tour.visit("notes", Qt::Key_F4);
  tour.visit("add", Qt::Key_N, Qt::ControlModifier);
  tour.visit("contest", Qt::Key_K, Qt::ControlModifier);
  tour.visit("pack", Qt::Key_P, Qt::ControlModifier);
  tour.finish();
}

TEST_CASE("By keyboard: Yorktown") {
  Tour tour("yorktown-1781", GENERATE(false, true));
  tour.begin();
  for (const char* order : {"Advance", "Cut a gap", "Advance", "Charge"}) {
    if (tour.shows("veil")) tour.press("veil", "Enter them");
    tour.cover();
    tour.press("orders/hamilton", order);
    if (tour.see("turn") == "4") tour.look("orders");
    tour.key(Qt::Key_F8);
    tour.press("notice", "Open the orders anyway");
  }
  tour.look("melee");
  tour.type("6 1 6");
  tour.key(Qt::Key_Return);
  CHECK(tour.says("Melee at Redoubt 10", "story"));
  tour.look("result");
  tour.visit("email", Qt::Key_E, Qt::ControlModifier);
  tour.finish();
}

TEST_CASE("By keyboard: Wilson's Creek") {
  Tour tour("wilsons-creek-1861", GENERATE(false, true));
  tour.begin();
  tour.command("steele f3");
  for (int presses = 0; presses < 20 && tour.map().selected() != UnitId("steele"); ++presses)
    tour.key(Qt::Key_Space);
  CHECK_FALSE(tour.map().badges().empty());
  tour.look("targets");
  tour.press("targets");
  tour.key(Qt::Key_O, Qt::ControlModifier);
  CHECK(tour.says("Steele", "story"));
  CHECK(tour.document().view().situation.spent == std::vector{UnitId("steele")});
  tour.look("fired");
  const int narrow = tour.map().width();
  tour.key(Qt::Key_O, Qt::ControlModifier);
  CHECK(tour.map().width() > narrow * 1.3);
  tour.key(Qt::Key_Escape);
  tour.key(Qt::Key_Plus, Qt::AltModifier);
  tour.key(Qt::Key_Plus, Qt::AltModifier);
  tour.key(Qt::Key_Space, Qt::ShiftModifier);
  const PlaceId place = tour.document().view().units.at(tour.map().selected()).at;
  CHECK(tour.map().rect().contains(tour.map().centre_of(place).toPoint()));
  tour.look("closer");
  tour.key(Qt::Key_F8);
  tour.key(Qt::Key_Return);
  tour.look("alarm");
  tour.finish();
}

TEST_CASE("By keyboard: Brom's points battles") {
  Tour tour("brom-points", GENERATE(false, true));
  tour.begin();
  for (const char* army : {"Army A (150)", "Army B (150)"}) {
    tour.key(Qt::Key_F9);
    tour.press("ready-armies", army);
    tour.look("army");
    tour.press("muster");
    tour.key(Qt::Key_F8);
  }
  tour.key(Qt::Key_Space);
  tour.look("move");
  const UnitId unit = tour.map().selected();
  const PlaceId before = tour.document().view().units.at(unit).at;
  tour.command("ahead 1");
  CHECK(tour.document().view().units.at(unit).at != before);
  const auto across = [&tour] { return tour.map().point_at({100, 0}).x - tour.map().point_at({0, 0}).x; };
  const double before_zooming = across();
  tour.key(Qt::Key_Plus, Qt::AltModifier);
  tour.key(Qt::Key_Plus, Qt::AltModifier);
  const QRectF closer = tour.map().part_shown();
  CHECK(across() < before_zooming / 2);
  tour.key(Qt::Key_Right);
  CHECK(tour.map().part_shown().left() > closer.left());
  tour.look("closer");
  tour.visit("tables", Qt::Key_F11);
  tour.finish();
}

TEST_CASE("By keyboard: Sabine Crossroads") {
  Tour tour("sabine-1864", GENERATE(false, true));
  tour.begin();
  tour.key(Qt::Key_F8);
  tour.type("4 1");
  tour.key(Qt::Key_Return);
  tour.look("orders");
  if (tour.see("phase") != "manoeuvre") tour.key(Qt::Key_F8);
  tour.type("9 9 9 9 9 9 9 9 9");
  tour.key(Qt::Key_Return);
  tour.look("manoeuvre");
  const std::string before = tour.see("units.randal.at");
  tour.command("randal ahead 3");
  CHECK(tour.see("units.randal.at") != before);
  tour.key(Qt::Key_L, Qt::ControlModifier);
  tour.key(Qt::Key_Space);
  tour.look("move");
  tour.finish();
}

}  // namespace
}  // namespace sandtable::test
