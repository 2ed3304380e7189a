#include <qpa/qwindowsysteminterface.h>

#include <QAbstractButton>
#include <QApplication>
#include <QBackingStore>
#include <QLineEdit>
#include <QScreen>

#include <QMenu>
#include <QScopeGuard>
#include "gui/kit/look.hpp"
#include "gui/kit/preferences.hpp"
#include "gui/kit/repeat_guard.hpp"
#include "gui/lesson.hpp"
#include "gui/map/map_view.hpp"
#include "gui/misfits.hpp"
#include "support/catch.hpp"

namespace sandtable::test {
namespace {

void mirror(Rig& rig) {
  rig.start_1862();
  rig.click("privacy", "Yes, it is on the projector");
}

// The same public game whichever secrets it is given.
void plant_secrets(Rig& rig, const std::string& place, const std::string& words, int strength) {
  rig.send(R"({"do":"argue","by":"mcclellan","claim":")" + words +
           R"(","rating":"weak","secret":true,"dice":[6],
               "effects":[{"kind":"modifier","unit":"hooker","label":")" +
           words + R"("}]})");
  rig.send(R"({"do":"rule","effects":[{"kind":"condition","unit":"jackson","condition":"hidden"}]})");
  rig.send(R"({"do":"rule","note":")" + words + R"(","effects":[{"kind":"move","unit":"jackson","to":")" +
           place + R"("},{"kind":"stat","unit":"porter","stat":"strength","set":)" +
           std::to_string(strength) + "}]}");
  rig.send(
      R"({"do":"rule","effects":[{"kind":"move","unit":"porter","to":"EE"},{"kind":"battle","at":"EE"}]})");
}

struct Pictures {
  QImage console;
  QImage projector;
  std::string words;
};

// Opened afresh, so that nothing is in mid-animation and the clocks are paused.
Pictures pictures_of(const std::string& place, const std::string& words, int strength,
                     const QString& answer) {
  Rig rig(no_projector);
  rig.start_1862();
  plant_secrets(rig, place, words, strength);
  const QString file = gui::to_text(rig.document().path());
  rig.restart();
  rig.window().open(file);
  rig.settle();
  if (!answer.isEmpty()) rig.click("privacy", answer);
  rig.find("status").setToolTip({});
  return {rig.window().grab().toImage(), rig.projector().grab().toImage(), rig.words()};
}

// Clipping shifts an antialiased edge by a shade or two, which nobody could see.
int differing_pixels(const QImage& one, const QImage& other) {
  int count = 0;
  for (int y = 0; y < other.height(); ++y) {
    for (int x = 0; x < other.width(); ++x)
      count += std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > 40 ? 1 : 0;
  }
  return count;
}

void check_nothing_collides(const gui::MapView& map) {
  std::vector<std::pair<QString, std::vector<QRectF>>> things;
  for (const MapName& name : map.names().names) things.emplace_back(name.text, name.footprint());
  for (const Piece& piece : map.pieces()) things.emplace_back("a counter", std::vector{piece.box});
  QStringList collisions;
  for (std::size_t a = 0; a < things.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      const auto touches = [&](const QRectF& box) {
        return std::ranges::any_of(things[b].second,
                                   [&box](const QRectF& other) { return other.intersects(box); });
      };
      if (std::ranges::any_of(things[a].second, touches))
        collisions << things[a].first + " and " + things[b].first;
    }
  }
  CHECK(collisions.join(", ").toStdString().empty());
  for (const char* needed : {"Washington", "Richmond", "A", "EE", "GG"}) {
    CAPTURE(needed);
    CHECK(std::ranges::count(map.names().names, needed, &MapName::text) == 1);
  }
}

}  // namespace

TEST_CASE("With one display no secret is painted until the umpire says that the room cannot see") {
  const QString answer = GENERATE(as<QString>(), "", "Yes, it is on the projector", "No, only I see it");
  const Pictures one = pictures_of("W", "Balloons", 3, answer);
  const Pictures other = pictures_of("X", "Ironclads", 9, answer);
  const bool is_private = answer.startsWith("No");
  CHECK((one.console != other.console) == is_private);
  CHECK((one.words != other.words) == is_private);
  CHECK(one.projector == other.projector);
}

TEST_CASE("A mirrored console is fully usable and asks for cover before each secret") {
  Rig rig(no_projector);
  mirror(rig);
  argue(rig, {"Our supply"}, "strong", 6);
  CHECK(rig.see("tracks.union-supply") == "8");
  CHECK(rig.shows("headline"));
  CHECK_FALSE(rig.shows("privacy"));

  const int way = GENERATE(0, 1, 2, 3, 4);
  CAPTURE(way);
  if (way == 0) rig.click("templates", "False report");
  if (way == 1) rig.click("secret");
  if (way == 2) rig.key(Qt::Key_F4);
  if (way == 3) rig.click_row("order", "Lee");
  if (way == 4) rig.click("peek");
  CHECK(rig.says("Freeze or cover the projector", "privacy"));
  CHECK_FALSE(rig.says("strength"));
  CHECK_FALSE(rig.says("marching"));
  rig.key(Qt::Key_F9);
  CHECK(rig.says("strength"));
  rig.key(Qt::Key_F9);
  CHECK_FALSE(rig.says("strength"));
  CHECK_FALSE(rig.says("marching"));
}

TEST_CASE("A hidden army is moved under cover on a mirrored screen") {
  Rig rig(no_projector);
  mirror(rig);
  for (int go = 0; go < 3; ++go) rig.key(Qt::Key_F8);
  rig.click("templates", "Secret move");
  rig.click("privacy", "It is covered (F9)");
  rig.key(Qt::Key_2, Qt::AltModifier);
  rig.write("die", "6");
  rig.key(Qt::Key_Return);
  rig.key(Qt::Key_F9);
  CHECK(rig.see("active") == R"(["jackson"])");
  CHECK_FALSE(rig.shows("offers"));
  rig.click_counter("jackson");
  rig.key(Qt::Key_F9);
  rig.click_place("X");
  rig.key(Qt::Key_F9);
  CHECK(rig.see("units.jackson.at") == "X");
  CHECK(rig.says("Jackson, last seen in S", "map"));
  CHECK_FALSE(rig.says("to X"));
}

TEST_CASE("A half-written secret is veiled and not lost when the secrets are hidden") {
  Rig rig(no_projector);
  mirror(rig);
  rig.click("secret");
  rig.key(Qt::Key_F9);
  rig.write("claim", "We land at Urbanna");
  rig.key(Qt::Key_F9);
  CHECK_FALSE(rig.says("Urbanna"));
  rig.click("veil", "Show it");
  rig.key(Qt::Key_F9);
  CHECK(rig.find<QLineEdit>("claim").text() == "We land at Urbanna");
}

TEST_CASE("A held key cannot run past the prompt that guards the secrets") {
  Rig rig(no_projector);
  mirror(rig);
  gui::RepeatGuard guard;
  qApp->installEventFilter(&guard);
  const auto send = [&rig](QEvent::Type type, ulong time) {
    QWindowSystemInterface::handleKeyEvent<QWindowSystemInterface::SynchronousDelivery>(
        rig.window().windowHandle(), time, type, Qt::Key_F9, {});
  };
  send(QEvent::KeyPress, 1000);
  send(QEvent::KeyRelease, 1600);
  send(QEvent::KeyPress, 1600);
  send(QEvent::KeyRelease, 1620);
  CHECK(rig.says("Freeze or cover", "privacy"));
  send(QEvent::KeyPress, 1900);
  CHECK(rig.says("Secrets are showing", "privacy"));
}

TEST_CASE("A double click does not answer the question that its first click raised") {
  Rig rig(no_projector);
  mirror(rig);
  gui::RepeatGuard guard;
  qApp->installEventFilter(&guard);
  rig.click("open-debrief");
  const QPoint at = rig.find("lift").mapTo(&rig.window(), rig.find("lift").rect().center());
  const int usual = QApplication::doubleClickInterval();
  QApplication::setDoubleClickInterval(400);
  const auto restore = qScopeGuard([usual] { QApplication::setDoubleClickInterval(usual); });
  // QTest would keep two clicks apart in time.
  for (const ulong time : {1'000'000UL, 1'000'150UL}) {
    REQUIRE(qobject_cast<QAbstractButton*>(rig.window().childAt(at)) != nullptr);
    for (const bool down : {true, false})
      QWindowSystemInterface::handleMouseEvent<QWindowSystemInterface::SynchronousDelivery>(
          rig.window().windowHandle(), time, at, rig.window().mapToGlobal(at),
          down ? Qt::LeftButton : Qt::NoButton, Qt::LeftButton,
          down ? QEvent::MouseButtonPress : QEvent::MouseButtonRelease);
    rig.settle();
  }
  CHECK(rig.shows("debrief-notice"));
  rig.click("debrief-notice", "Lift the secrets");
  CHECK_FALSE(rig.shows("debrief-notice"));
}

TEST_CASE("The menu fits a laptop in one column") {
  Rig rig(no_projector);
  rig.click(GENERATE("eastern-1862", "sabine-1864", "orsa-strait"));
  rig.click("start-game");
  rig.key(Qt::Key_F10);
  auto& menu = dynamic_cast<QMenu&>(*QApplication::activePopupWidget());
  CHECK(menu.actionGeometry(menu.actions().constLast()).left() ==
        menu.actionGeometry(menu.actions().constFirst()).left());
  CHECK(menu.height() < laptop.height() - 60);
  menu.close();
}

TEST_CASE("Ctrl+Z in a field brings no secret back") {
  Rig rig(no_projector);
  mirror(rig);
  rig.click("secret");
  rig.key(Qt::Key_F9);
  rig.write("claim", "We land at Urbanna");
  rig.click("ratings/weak");
  rig.click("roll");
  rig.key(Qt::Key_F9);
  rig.click("claim");
  rig.key(Qt::Key_Z, Qt::ControlModifier);
  CHECK_FALSE(rig.says("Urbanna"));
}

TEST_CASE("The umpire can look through any viewer's eyes") {
  Rig rig;
  rig.start_1862();
  plant_secrets(rig, "W", "Balloons", 3);
  rig.choose("eyes", "As seen by Lee");
  CHECK(rig.says("Jackson, in W, strength 5", "map"));
  CHECK_FALSE(rig.says("Balloons"));
  rig.choose("eyes", "As seen by Union");
  CHECK(rig.says("Jackson, last seen in S", "map"));
  CHECK(rig.says("Balloons"));
}

TEST_CASE("One key blanks the projector and one takes it away") {
  Rig rig({1024, 768});
  rig.start_1862();
  rig.key(Qt::Key_F5);
  CHECK(rig.projector().size() == QSize(1024, 768));
  QImage black(1024, 768, QImage::Format_RGB32);
  black.fill(Qt::black);
  const auto wall = [&rig] { return rig.projector().grab().toImage().convertToFormat(QImage::Format_RGB32); };
  rig.key(Qt::Key_F6);
  CHECK(wall() == black);
  rig.key(Qt::Key_F6);
  CHECK(wall() != black);
  rig.key(Qt::Key_F5);
  CHECK_FALSE(rig.projector().isVisible());
  CHECK_THROWS_AS(rig.projector().show_view(rig.document().shared_view(), false), std::invalid_argument);
}

TEST_CASE("Unplugging either display strands no window and shows no secret") {
  Rig rig;
  rig.start_1862();
  rig.key(Qt::Key_F5);
  REQUIRE(rig.says("strength"));
  const char* remaining = GENERATE("laptop", "wall");
  plug_in({{remaining, std::string_view(remaining) == "laptop" ? laptop : QSize(1920, 1080)}});
  rig.settle();
  CHECK_FALSE(rig.projector().isVisible());
  CHECK(QApplication::primaryScreen()->geometry().contains(rig.window().geometry().center()));
  CHECK(rig.says("Can the room see this screen?", "privacy"));
  CHECK_FALSE(rig.says("strength"));
}

TEST_CASE("No name on the map touches another or a counter") {
  Rig rig(GENERATE(QSize(1024, 768), QSize(1920, 1080), QSize(3840, 2160)));
  rig.start_1862();
  rig.key(Qt::Key_F5);
  for (const char* unit : {"burnside", "hooker", "porter", "jackson"}) {
    check_nothing_collides(rig.find<gui::MapView>("map"));
    check_nothing_collides(*rig.projector().findChild<gui::MapView*>());
    rig.send(R"({"do":"rule","effects":[{"kind":"move","to":"EE","unit":")" + std::string(unit) + "\"}]}");
  }
}

TEST_CASE("Repainting only what changed leaves no stale pixel") {
  Rig rig;
  rig.start_1862();
  rig.key(Qt::Key_F5);
  rig.key(Qt::Key_F7);
  const auto check_both_windows = [&rig] {
    for (QWidget* window : std::initializer_list<QWidget*>{&rig.window(), &rig.projector()}) {
      // Until the dice and the counters have come to rest.
      CHECK_NOTHROW(Rig::wait_until([window] {
        const QImage* shown = dynamic_cast<QImage*>(window->backingStore()->paintDevice());
        return differing_pixels(*shown, window->grab().toImage()) == 0;
      }));
    }
  };
  for (const auto stage :
       {play_turn_one, play_turn_two_to_the_battle, play_rest_of_turn_two, play_turn_three_to_richmond}) {
    stage(rig);
    check_both_windows();
  }
  rig.key(Qt::Key_F9);
  check_both_windows();
}

TEST_CASE("At any text size every control is named and fits across the window") {
  Rig rig;
  gui::preferences::text_percent().set(GENERATE(100, 200));
  gui::preferences::dark_theme().set(true);
  gui::apply_look();
  rig.start_1862();
  argue(rig, {"Scout", "Longstreet"}, "strong", 6);
  rig.click("templates", "False report");
  CHECK(rig.window().size() == laptop);
  const std::string misfits = misfits_in(rig.window());
  CAPTURE(misfits);
  CHECK(misfits.empty());
}

TEST_CASE("Tab reaches a refusal's answer first") {
  Rig rig;
  rig.start_1862();
  rig.command("hooker ee");
  rig.key(Qt::Key_Tab);
  rig.key(Qt::Key_Return);
  CHECK(rig.see("units.hooker.at") == "EE");
  CHECK(rig.says("Ruling: Hooker moves", "story"));
}

TEST_CASE("Typed markup stays text") {
  Rig rig;
  rig.click("eastern-1862");
  rig.write("class-name", "<b>7&8</b>/ü");
  rig.click("start-game");
  rig.write("claim", "<img src=x> & %1");
  rig.click("ratings/impossible");
  rig.click("roll");
  CHECK(rig.says("<b>7&8</b>/ü · Turn 1", "status"));
  CHECK(rig.says("McClellan argues: <img src=x> & %1.", "story"));
  CHECK(text_of(rig.document().path().filename()) == "b 7&8 b ü - Eastern Theater 1862.sandtable");
}

}  // namespace sandtable::test
