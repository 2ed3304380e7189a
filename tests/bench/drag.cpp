#include <fmt/core.h>

#include <QTest>

#include "bench/bench.hpp"
#include "bench/screens.hpp"
#include "gui/map/map_view.hpp"
#include "json/json.hpp"
#include "rules/catalogue/catalogue.hpp"

namespace sandtable::bench {

bool measure_drag() {
  constexpr int frames = 1000;
  Flusher flush;
  BlankWindows blank;

  test::Rig rig;
  Game game = Game::begin(load_scenario("brom-points"), "bench", Value::object({{"points", "370"}}));
  for (const char* command :
       {R"({"do":"muster","side":"union","army":"Full army"})",
        R"({"do":"muster","side":"confederacy","army":"Full army"})", R"({"do":"next"})"})
    game.commit(game.prepare(game.read(parse_json(command))));
  GameFile file(game);
  show_both(rig, {std::move(game), std::move(file), {}});
  const auto& map = rig.find<gui::MapView>("map");
  const auto pixel = [&](const PlaceId& place) {
    return map.mapTo(&rig.window(), map.centre_of(place).toPoint());
  };
  const UnitId dragged("union-6th-pennsylvania-cavalry");
  QWindow* window = rig.window().windowHandle();
  QTest::mousePress(window, Qt::LeftButton, {}, pixel(rig.document().view().units.at(dragged).at));
  std::vector<double> times;
  for (int frame = 0; frame < frames; ++frame) {
    // Over the whole table, so that the path crosses every kind of ground and both armies.
    const QPoint to =
        pixel(place_of({Point{48, 24} + Point{heading(frame * 3).x * 44, heading(frame * 7).y * 20}}));
    const Clock::time_point start = Clock::now();
    QTest::mouseMove(window, to);
    flush();
    times.push_back(milliseconds_since(start));
    blank.repaint(flush);
    if (map.reading().isEmpty()) throw std::runtime_error("the drag measured nothing");
  }
  fmt::print("Dragging a unit with two full armies, {} units in all, {} frames (ms)\n", map.pieces().size(),
             frames);
  fmt::print("  {:<34}{:>6} {:>6} {:>6}\n", "", "median", "99th", "worst");
  return blank.print_against("a frame of the drag", times, 2);
}

}  // namespace sandtable::bench
