#include <fmt/core.h>

#include <QAbstractSlider>
#include <QTest>

#include "bench/bench.hpp"
#include "bench/screens.hpp"
#include "rules/catalogue/catalogue.hpp"

namespace sandtable::bench {
namespace {

constexpr int steps = 10'000;
constexpr int jumps = 1000;

bool jump_about(const char* name, QAbstractSlider& timeline, BlankWindows& blank, Flusher& flush) {
  std::mt19937 random(1863);
  std::vector<double> times;
  for (int jump = 0; jump < jumps; ++jump) {
    const auto moment = static_cast<int>(random() % static_cast<unsigned>(timeline.maximum() + 1));
    const Clock::time_point start = Clock::now();
    timeline.setValue(moment);
    flush();
    times.push_back(milliseconds_since(start));
    blank.repaint(flush);
  }
  return blank.print_against(name, times, 2);
}

}  // namespace

bool measure_timeline() {
  Flusher flush;
  BlankWindows blank;
  test::Rig rig;
  show_both(rig, long_game(steps));
  const Clock::time_point start = Clock::now();
  rig.click("open-debrief");
  const double opening = milliseconds_since(start);
  rig.click("lift");
  rig.click("debrief-notice", "Lift the secrets");
  QTest::qWait(300);
  auto& timeline = rig.find<QAbstractSlider>("timeline");
  fmt::print("A jump along the timeline of {} steps ({} moments), until it is painted (ms)\n", steps,
             timeline.maximum() + 1);
  fmt::print("  {:<34}{:>6} {:>6} {:>6}\n", "", "median", "99th", "worst");

  bool met = true;
  for (const auto& [eyes, name] :
       {std::pair("Everything", "one map"), {"As Union saw it", "belief beside truth"}}) {
    rig.choose("debrief-eyes", eyes);
    rig.projector().hide();
    QTest::qWait(300);
    met = jump_about(name, timeline, blank, flush) && met;
    rig.projector().show();
    QTest::qWait(300);
    met = jump_about("  and on the projector too", timeline, blank, flush) && met;
  }
  fmt::print("  opening the debrief took {:.0f} ms\n", opening);
  return met;
}

}  // namespace sandtable::bench
