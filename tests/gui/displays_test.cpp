#include <QApplication>
#include <QWindow>

#include "gui/kit/preferences.hpp"
#include "gui/rig.hpp"

#include "support/catch.hpp"

namespace sandtable::test {
namespace {

constexpr QSize wall_size(1920, 1080);

class NewRoom : public Rig {
 public:
  NewRoom() {
    gui::preferences::private_displays().set({});
    restart();
  }

  void drag_console_to(int left) const {
    window().setWindowState(Qt::WindowNoState);
    window().setGeometry({QPoint(left, 0), laptop});
    settle();
  }

  [[nodiscard]] bool asks() const { return says("Can the room see this screen?"); }
};

TEST_CASE("With two displays no secret shows until the umpire says which is theirs") {
  NewRoom rig;
  rig.start_1862();
  CHECK(rig.asks());
  CHECK_FALSE(rig.says("strength"));
  rig.click("privacy", "No, only I see it");
  CHECK(rig.says("strength"));

  rig.restart();
  rig.start_1862();
  CHECK_FALSE(rig.asks());
  plug_in({{"laptop", laptop}, {"hall", {1024, 768}}});
  rig.settle();
  CHECK(rig.asks());
  CHECK_FALSE(rig.says("strength"));
  plug_in({{"laptop", laptop}, {"wall", wall_size}});
  rig.settle();
  CHECK(rig.says("strength"));
}

TEST_CASE("A lone display is asked about every time") {
  Rig rig(no_projector);
  rig.window().privacy().answer(false);
  rig.restart();
  rig.start_1862();
  CHECK(rig.says("Can the room see this screen?"));
}

TEST_CASE("A display that another mirrors is never remembered as private") {
  NewRoom rig;
  plug_in({{"laptop", laptop}, {"monitor", wall_size}, {"copy", wall_size}});
  rig.start_1862();
  rig.drag_console_to(laptop.width());
  rig.click("privacy", "No, only I see it");
  rig.drag_console_to(0);
  rig.drag_console_to(laptop.width());
  CHECK(rig.asks());
}

TEST_CASE("The displays can be swapped and the console then opens on the umpire's own") {
  NewRoom rig;
  rig.start_1862();
  rig.key(Qt::Key_F5);
  rig.click("privacy", "Swap the displays");
  CHECK(rig.window().screen()->name() == "wall");
  CHECK(rig.projector().isVisible());
  CHECK(rig.projector().screen()->name() == "laptop");
  CHECK_FALSE(rig.says("strength"));
  rig.click("privacy", "No, only I see it");
  rig.restart();
  rig.start_1862();
  CHECK(rig.window().screen()->name() == "wall");
  CHECK(rig.says("strength"));
  rig.menu("Settings > Swap the displays");
  CHECK(rig.window().screen()->name() == "laptop");
  CHECK_FALSE(rig.says("strength"));
}

TEST_CASE("Secrets go as soon as the console's edge is dragged onto the wall") {
  NewRoom rig;
  rig.start_1862();
  rig.click("privacy", "No, only I see it");
  rig.drag_console_to(GENERATE(200, laptop.width()));
  CHECK(rig.asks());
  CHECK_FALSE(rig.says("strength"));
  rig.drag_console_to(0);
  CHECK(rig.says("strength"));
}

TEST_CASE("The editor and a balance study are covered when the displays change") {
  Rig rig;
  const auto [button, screen] =
      GENERATE(std::pair{"edit-scenario", "editor"}, std::pair{"open-balance", "balance"});
  rig.click("yorktown-1781");
  rig.click(button);
  REQUIRE(rig.shows(screen));
  rig.key(Qt::Key_F1);
  plug_in({{"laptop", laptop}});
  rig.settle();
  CHECK_FALSE(rig.shows(screen));
  rig.click("cover", "Yes, it is on the projector");
  CHECK_FALSE(rig.shows(screen));
  rig.click("cover", "Show it anyway");
  CHECK(rig.shows(screen));
}

TEST_CASE("Secret options and the editor wait for the question about the room") {
  NewRoom rig;
  rig.click("yorktown-1781");
  CHECK_FALSE(rig.shows("option-garrisons"));
  const auto [button, shown] =
      GENERATE(std::pair{"edit-scenario", "editor"}, std::pair{"secret-options", "option-garrisons"});
  rig.click(button);
  CHECK_FALSE(rig.shows(shown));
  rig.click("trouble", "No, only I see it");
  CHECK(rig.shows(shown));
}

TEST_CASE("A known projector shows no secret to two players at one laptop") {
  Rig rig;
  rig.click("brom-points");
  rig.click("start-game");
  plug_in({{"laptop", laptop}});
  plug_in({{"laptop", laptop}, {"wall", wall_size}});
  rig.settle();
  CHECK(rig.document().view().viewer == Viewer::room());
}

}  // namespace
}  // namespace sandtable::test
