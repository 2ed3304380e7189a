#include <fmt/core.h>

#include <QApplication>
#include <QClipboard>
#include <QEventLoop>
#include <QTimer>

#include "bench/bench.hpp"
#include "bench/devices.hpp"
#include "bench/screens.hpp"
#include "gui/kit/preferences.hpp"
#include "gui/rig.hpp"
#include "rules/catalogue/catalogue.hpp"

namespace sandtable::bench {
namespace {

constexpr int steps_a_round = 100;
constexpr int rounds_each_way = 3;
constexpr int device_count = 100;
// Far quicker than any umpire.
constexpr std::chrono::milliseconds between_steps{300};

struct TeamTimes {
  std::vector<double> repaints;
  std::vector<double> arrivals;
};

void run_events_for(std::chrono::milliseconds time) {
  QEventLoop loop;
  QTimer::singleShot(time, &loop, &QEventLoop::quit);
  loop.exec();
}

std::vector<QUrl> invite_every_team(test::Rig& rig) {
  std::vector<QUrl> links;
  rig.click("invite-teams");
  for (const Role& role : rig.document().scenario().roles) {
    rig.click_row("devices", QString::fromStdString(role.name));
    rig.pick("Copy the link");
    links.emplace_back(QApplication::clipboard()->text());
  }
  rig.key(Qt::Key_Escape);
  return links;
}

// Every round plays the same game.
void play_round(bool with_devices, TeamTimes& times) {
  // The server must stop first, since that is what ends their threads.
  std::unique_ptr<Devices> devices;
  Flusher flush;
  test::Rig rig;
  gui::preferences::passes_by_itself().set(false);
  Game game = Game::begin(load_scenario("eastern-1862"), "bench", {});
  GameFile file(game);
  file.attach(create_journal(rig.folder() / "bench.sandtable", file.bytes()));
  show_both(rig, {std::move(game), std::move(file), {}});
  if (with_devices) devices = std::make_unique<Devices>(invite_every_team(rig), device_count);
  run_events_for(std::chrono::seconds(2));

  std::mt19937 random(1862);
  for (int count = 0; count < steps_a_round; ++count) {
    if (devices) devices->take_arrivals();
    bool done = false;
    Submission submission{next_command(rig.document().view(), random), [&done] { done = true; }, true};
    const Clock::time_point start = Clock::now();
    rig.document().submit(std::move(submission));
    if (!rig.document().busy()) throw std::runtime_error("an offer was refused");
    while (!done) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    flush();
    times.repaints.push_back(milliseconds_since(start));
    run_events_for(between_steps);
    if (!devices) continue;
    for (const Clock::time_point at : devices->take_arrivals())
      times.arrivals.push_back(std::chrono::duration<double, std::milli>(at - start).count());
  }
  if (devices && devices->has_failed()) throw std::runtime_error("a device was refused or cut off");
}

}  // namespace

bool measure_teams() {
  TeamTimes alone;
  TeamTimes served;
  // They alternate, so that a change in the machine's load falls on both.
  for (int round = 0; round < rounds_each_way; ++round) {
    play_round(false, alone);
    play_round(true, served);
  }
  const double ratio = percentile(served.repaints, 50) / percentile(alone.repaints, 50);
  fmt::print("{} devices on loopback, {} steps each way (ms)\n", device_count, alone.repaints.size());
  fmt::print("  {:<34}{:>6} {:>6} {:>6}\n", "", "median", "99th", "worst");
  print_row("both windows, with no server", alone.repaints);
  print_row("both windows, with the devices", served.repaints,
            fmt::format("({:.2f} times the median; target: 1.25)", ratio).c_str());
  const double wait = percentile(served.arrivals, 99) / percentile(alone.repaints, 99);
  print_row("a device has its new view", served.arrivals,
            fmt::format("({} views; {:.1f} times the windows with no server, at the 99th; target: 8)",
                        served.arrivals.size(), wait)
                .c_str());
  return ratio <= 1.25 && wait <= 8;
}

}  // namespace sandtable::bench
