#include <fmt/core.h>

#include <QApplication>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>
#include <QProcess>
#include <QTest>

#include "bench.hpp"
#include "gui/document/saved_games.hpp"
#include "gui/map/map_view.hpp"
#include "json/json.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "screens.hpp"

namespace sandtable::bench {
namespace {

// Fine lines all over, so that it packs no better than a scanned map does.
QImage draw_map(QSize size) {
  QImage image(size, QImage::Format_RGB32);
  image.fill(QColor(236, 224, 196));
  QPainter painter(&image);
  std::mt19937 random(1);
  const auto below = [&random](int most) { return static_cast<int>(random() % static_cast<unsigned>(most)); };
  for (int stroke = 0; stroke < 400'000; ++stroke) {
    const QPoint from{below(size.width()), below(size.height())};
    painter.setPen(QColor::fromHsv(below(360), 120, 130));
    painter.drawLine(from, from + QPoint{below(81) - 40, below(81) - 40});
  }
  return image;
}

QString scenario_on(const test::TempFolder& folder, const std::string& picture) {
  return gui::to_text(folder.holding(
      picture + ".json",
      R"({"title":"A map","rules":"matrix","sides":["A","B"],"board":{"picture":")" + picture + R"("}})"));
}

}  // namespace

bool pan_big_map(const QString& scenario) {
  Flusher flush;
  BlankWindows blank;
  test::Rig rig;
  const Clock::time_point opened = Clock::now();
  rig.window().open(scenario);
  rig.settle();
  const double opening = milliseconds_since(opened);
  rig.click("start-game");
  show_both(rig);
  auto& map = rig.find<gui::MapView>("play/map");
  std::vector<double> times;
  for (int frame = 0; frame < 600; ++frame) {
    if (frame % 100 == 0) map.look_closer(map.rect().center(), 1.5);
    const QRectF before = map.part_shown();
    const Clock::time_point start = Clock::now();
    map.slide_by(QPointF(6, 4) * (frame % 20 < 10 ? 1 : -1));
    flush();
    times.push_back(milliseconds_since(start));
    blank.repaint(flush);
    if (map.part_shown() == before) throw std::runtime_error("the map did not move");
  }
  const double megabytes = peak_megabytes();
  fmt::print("  it opens in {:.0f} ms, and takes {:.0f} MB at most (target: 500 MB)\n", opening, megabytes);
  return blank.print_against("a frame of panning", times, 4) && megabytes < 500;
}

bool measure_big_map() {
  const test::TempFolder folder;
  fmt::print("A map of 10275 by 6675, with the projector on, 600 frames (ms)\n");
  fmt::print("  {:<34}{:>6} {:>6} {:>6}\n", "", "median", "99th", "worst");

  bool met = true;
  for (const std::string name : {"map.jpg", "map.png"}) {
    const QString path = gui::to_text(folder / name);
    if (!draw_map({10'275, 6'675}).save(path, nullptr, name == "map.jpg" ? 85 : -1))
      throw std::runtime_error("cannot write " + name);
    QImageReader::setAllocationLimit(0);
    const Clock::time_point start = Clock::now();
    const qsizetype bytes = QImage(path).sizeInBytes();
    fmt::print("  {}, {} MB: merely decoding it takes {:.0f} ms and {} MB\n", name,
               QFileInfo(path).size() / 1'000'000, milliseconds_since(start), bytes / 1'000'000);
    // In a process of its own, whose peak is not that of drawing the map.
    std::ignore = std::fflush(stdout);
    met = QProcess::execute(QApplication::applicationFilePath(), {"pan", scenario_on(folder, name)}) == 0 &&
          met;
  }

  QImage too_large(20'000, 10'001, QImage::Format_Mono);
  too_large.fill(0);
  too_large.save(gui::to_text(folder / "large.png"));
  const std::string scenario = scenario_on(folder, "large.png").toStdString();
  const Clock::time_point start = Clock::now();
  const bool refused = test::error_from([&] { load_scenario(scenario); }).ends_with("200 megapixels.");
  fmt::print("  one of 20000 by 10001 is {} in {:.1f} ms\n", refused ? "refused" : "NOT refused",
             milliseconds_since(start));
  return met && refused;
}

}  // namespace sandtable::bench
