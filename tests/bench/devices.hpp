#pragma once

#include <QUrl>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

#include "bench/bench.hpp"

namespace sandtable::bench {

// Browsers that follow a game over loopback as the team page does, with one connection for views and one for
// maps.
class Devices {
 public:
  // They are shared out among the links. They stop when the server does.
  Devices(const std::vector<QUrl>& links, int count);

  // When each new view came, since this was last asked.
  std::vector<Clock::time_point> take_arrivals();
  // Whether any has been refused or cut off.
  [[nodiscard]] bool has_failed() const { return has_failed_; }

 private:
  void follow(const QUrl& link, int number);

  std::mutex mutex_;
  std::vector<Clock::time_point> arrivals_;
  std::atomic<bool> has_failed_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace sandtable::bench
