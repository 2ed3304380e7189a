#pragma once

#include <QString>
#include <algorithm>
#include <chrono>
#include <cmath>
#include <fstream>
#include <string>
#include <vector>

namespace sandtable::bench {

using Clock = std::chrono::steady_clock;

inline double milliseconds_since(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

// By nearest rank.
inline double percentile(std::vector<double> samples, double percent) {
  std::ranges::sort(samples);
  const auto rank = static_cast<std::size_t>(std::ceil(static_cast<double>(samples.size()) * percent / 100));
  return samples.at(std::max<std::size_t>(rank, 1) - 1);
}

// The most memory that a process has held.
inline double peak_megabytes(const std::string& process = "self") {
  std::ifstream status("/proc/" + process + "/status");
  std::string word;
  while (status >> word && word != "VmHWM:") {
  }
  double kibibytes = 0;
  status >> kibibytes;
  return kibibytes * 1024 / 1e6;
}

// Each prints its figures, and returns whether they met their targets.
bool measure_launch();
bool measure_repaint();
bool measure_timeline();
bool measure_drag();
bool measure_big_map();
bool pan_big_map(const QString& scenario);

}  // namespace sandtable::bench
