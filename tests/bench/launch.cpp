#include <fmt/core.h>

#include <QCoreApplication>
#include <QFile>
#include <QProcess>

#include <thread>

#include "bench/bench.hpp"
#include "gui/document/saved_games.hpp"
#include "json/json.hpp"
#include "sandtable/session.hpp"
#include "support/files.hpp"

namespace sandtable::bench {
namespace {

using gui::to_text;

QByteArray contents(const QString& path) {
  QFile file(path);
  return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

struct Launches {
  std::vector<double> milliseconds;
  std::vector<double> megabytes;

  // Each program says in a file when it has painted: the console, in its diagnostics.
  void add(const QString& program, const QString& argument, const QString& report, const QString& home) {
    QFile::remove(report);
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"XDG_STATE_HOME", "XDG_CONFIG_HOME"}) environment.insert(name, home);
    process.setProcessEnvironment(environment);
    const Clock::time_point start = Clock::now();
    process.start(QCoreApplication::applicationDirPath() + "/" + program, {argument});
    while (!contents(report).contains("painted")) {
      if (milliseconds_since(start) > 30'000)
        throw std::runtime_error(program.toStdString() + " never painted");
      std::this_thread::sleep_for(std::chrono::microseconds(500));
    }
    milliseconds.push_back(milliseconds_since(start));
    std::this_thread::sleep_for(std::chrono::milliseconds(300));
    megabytes.push_back(peak_megabytes(std::to_string(process.processId())));
    process.kill();
    process.waitForFinished();
  }
};

void save_the_lesson(const Path& path) {
  Session session = Session::start({.scenario = "eastern-1862", .save = path});
  const std::vector<std::string> lines =
      test::lines_of(read_file(test::script_path("eastern-classroom.jsonl")));
  for (std::size_t line = 1; line < lines.size(); ++line) {
    session.play(to_json(parse_json(lines[line]).erase("expect").erase("then").erase("seen")));
  }
}

}  // namespace

bool measure_launch() {
  constexpr int runs = 15;
  const test::TempFolder folder;
  save_the_lesson(folder / "lesson.sandtable");
  const QString home = to_text(folder.path());
  Launches empty;
  Launches console;
  for (int run = 0; run < runs; ++run) {
    empty.add("empty-window", home + "/empty.log", home + "/empty.log", home);
    console.add("sandtable", home + "/lesson.sandtable", home + "/sandtable/sandtable.log", home);
  }
  const double ratio = percentile(console.milliseconds, 50) / percentile(empty.milliseconds, 50);
  const double memory = percentile(console.megabytes, 100);
  fmt::print("Launch to first paint, median of {} (peak memory, the largest)\n", runs);
  fmt::print("  empty Qt window         {:7.1f} ms  {:5.0f} MB\n", percentile(empty.milliseconds, 50),
             percentile(empty.megabytes, 100));
  fmt::print("  a three-turn game's map {:7.1f} ms  {:5.0f} MB   {:.1f} times (targets: 5 times, 150 MB)\n",
             percentile(console.milliseconds, 50), memory, ratio);
  return ratio <= 5 && memory > 0 && memory < 150;
}

}  // namespace sandtable::bench
