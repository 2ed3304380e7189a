#pragma once

#include <QThread>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

namespace sandtable::gui {

// A thread that does one task after another, so that the windows never wait. Make it its owner's last member:
// it then finishes its tasks before anything that they use is destroyed.
//
// Everything that crosses between the threads passes one standard mutex. Unlike Qt's own, ThreadSanitizer can
// see it.
class Worker final : private QThread {
 public:
  using Task = std::function<void()>;

  Worker() = default;
  ~Worker() override;

  void take(Task task);
  // From a task: has this done on the owner's thread, unless the worker has been destroyed by then.
  void send_home(Task news);
  // Waits for every task, and does what they have sent home.
  void catch_up();

 private:
  void run() override;
  void customEvent(QEvent* event) override;

  std::mutex mutex_;
  std::condition_variable stirred_;
  // The first stays here while it is being done.
  std::deque<Task> tasks_;
  std::deque<Task> news_;
  bool closing_ = false;
};

}  // namespace sandtable::gui
