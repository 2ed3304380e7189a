#include "lab/bots.hpp"

#include <fmt/core.h>

#include <QEventLoop>
#include <QTimer>

#include "bench.hpp"
#include "gui/kit/preferences.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "screens.hpp"

namespace sandtable::bench {
namespace {

constexpr int pause = 40;

// How long a key would have waited, from the gaps in a timer that should tick each millisecond.
std::vector<double> waits_until(const std::function<bool()>& done) {
  std::vector<double> waits;
  const Clock::time_point start = Clock::now();
  Clock::time_point last = start;
  QEventLoop loop;
  QTimer tick;
  tick.setTimerType(Qt::PreciseTimer);
  QObject::connect(&tick, &QTimer::timeout, &loop, [&] {
    waits.push_back(milliseconds_since(std::exchange(last, Clock::now())));
    if (done() || milliseconds_since(start) > 8000) loop.quit();
  });
  tick.start(1);
  loop.exec();
  return waits;
}

// The baseline: the same steps shown again at the same pace, with no bot thinking.
std::vector<double> waits_while_redoing(gui::GameDocument& document) {
  document.keep_setup([](Setup& setup) { setup.bots.clear(); });
  document.finish_writing();
  while (document.undoable() != nullptr) {
    document.undo();
    document.finish_writing();
  }
  QTimer pace;
  QObject::connect(&pace, &QTimer::timeout, &document, &gui::GameDocument::redo);
  pace.start(pause);
  return waits_until([&document] { return !document.redoable(); });
}

}  // namespace

bool measure_bots() {
  fmt::print("How long the window goes without answering while bots play everyone, for 8 seconds (ms)\n");
  fmt::print("  {:<34}{:>6} {:>6} {:>6}\n", "", "median", "99th", "worst");
  print_row("with nothing happening", waits_until([ticks = 0]() mutable { return ++ticks == 1000; }));
  bool met = true;
  for (const BuiltIn& built_in : built_in_scenarios()) {
    test::Rig rig;
    gui::preferences::bot_pause().set(pause);
    Game game = Game::begin(load_scenario(std::string(built_in.id)), "bench", {});
    GameFile file(game);
    show_both(rig, {std::move(game), std::move(file), {}});
    rig.document().keep_setup([chairs = lab::chairs_for(rig.document().game().scenario(), "steady")](
                                  Setup& setup) { setup.bots = chairs; });
    const std::vector<double> waits = waits_until([&rig] { return rig.document().view().turn.over; });
    const int steps = number(rig.document().game().history().head());
    const double baseline = percentile(waits_while_redoing(rig.document()), 100);
    const double ratio = percentile(waits, 100) / baseline;
    print_row(std::string(built_in.id).c_str(), waits,
              fmt::format("{} steps; {:.1f} times the worst with no bots, {:.1f} (target: 4)", steps, ratio,
                          baseline)
                  .c_str());
    met = met && steps > 10 && ratio <= 4;
  }
  return met;
}

}  // namespace sandtable::bench
