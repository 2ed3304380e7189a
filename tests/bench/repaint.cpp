#include <fmt/core.h>

#include <QApplication>
#include <QPainter>
#include <QTest>
#include <atomic>
#include <random>
#include <thread>

#include "bench/bench.hpp"
#include "bench/screens.hpp"
#include "gui/kit/preferences.hpp"
#include "gui/play/go/offer_panel.hpp"
#include "gui/rig.hpp"
#include "rules/catalogue/catalogue.hpp"

namespace sandtable::bench {
namespace {

constexpr int commands = 500;

struct DiskTimes {
  std::atomic<double> last = 0;
  // Added to each write, to stand for a slow USB stick.
  std::atomic<int> delay = 0;
};

class TimedJournal final : public Journal {
 public:
  TimedJournal(std::unique_ptr<Journal> real, DiskTimes& times) : real_(std::move(real)), times_(&times) {}
  [[nodiscard]] std::string contents() const override { return real_->contents(); }
  void check_holds(std::string_view bytes) override { real_->check_holds(bytes); }
  void append(std::string_view bytes) override {
    const Clock::time_point start = Clock::now();
    real_->append(bytes);
    std::this_thread::sleep_for(std::chrono::milliseconds(times_->delay));
    times_->last = milliseconds_since(start);
  }
  void truncate(std::uint64_t size) override { real_->truncate(size); }

 private:
  std::unique_ptr<Journal> real_;
  DiskTimes* times_;
};

void start_a_game(test::Rig& rig, const std::string& scenario, std::size_t number, DiskTimes& disk) {
  const std::string name = fmt::format("bench-{}", number);
  Game game = Game::begin(load_scenario(scenario), name, {});
  GameFile file(game);
  file.attach(std::make_unique<TimedJournal>(
      create_journal(rig.folder() / (name + ".sandtable"), file.bytes()), disk));
  show_both(rig, {std::move(game), std::move(file), {}});
}

// Returns whether it met its target.
bool measure_scenario(const std::string& scenario, BlankWindows& blank, Flusher& flush) {
  DiskTimes disk;
  test::Rig rig;
  gui::preferences::passes_by_itself().set(false);
  std::mt19937 random(1862);
  std::vector<double> shown;
  std::vector<double> unpainted;
  while (std::ssize(shown) < commands) {
    // Otherwise a short game would spend half of its commands on undoing its end.
    if (shown.empty() || rig.document().view().turn.over) start_a_game(rig, scenario, shown.size(), disk);
    gui::GameDocument& document = rig.document();
    bool done = false;
    Submission submission{next_command(document.view(), random), [&done] { done = true; }, true};
    const QObject listener;
    const Clock::time_point start = Clock::now();
    // The last to connect is the last to be told, so both windows have taken in their views by then.
    QObject::connect(&document, &gui::GameDocument::changed, &listener,
                     [&] { unpainted.push_back(milliseconds_since(start) - disk.last); });
    document.submit(std::move(submission));
    if (!document.busy()) throw std::runtime_error("an offer was refused");
    while (!done) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    flush();
    shown.push_back(milliseconds_since(start) - disk.last);

    blank.repaint(flush);
  }
  const bool met = blank.print_against(scenario.c_str(), shown, 2);
  print_row("  before anything is painted", unpainted);
  if (scenario != "eastern-1862") return met;

  disk.delay = 1000;
  gui::GameDocument& document = rig.document();
  std::vector<double> pauses;
  document.submit({next_command(document.view(), random), {}, true});
  while (document.busy()) {
    const Clock::time_point start = Clock::now();
    rig.window().update();
    flush();
    pauses.push_back(milliseconds_since(start));
    blank.repaint(flush);
  }
  return blank.print_against("console frames in a 1 s sync", pauses, 2) && met;
}

}  // namespace

bool measure_repaint() {
  Flusher flush;
  BlankWindows blank;
  fmt::print("From a command to both windows repainted, less the disk's time, over {} commands (ms)\n",
             commands);
  fmt::print("  {:<34}{:>6} {:>6} {:>6}\n", "", "median", "99th", "worst");

  bool met = true;
  for (const BuiltIn& built_in : built_in_scenarios())
    met = measure_scenario(std::string(built_in.id), blank, flush) && met;
  return met;
}

}  // namespace sandtable::bench
