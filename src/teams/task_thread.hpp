#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace sandtable::teams {

using Task = std::function<void()>;
// Has a task done later, on one particular thread. Any thread may call it.
using Post = std::function<void(Task)>;

// A thread that does one task after another. A task must not throw.
class TaskThread {
 public:
  TaskThread() : thread_([this] { run(); }) {}
  TaskThread(const TaskThread&) = delete;
  TaskThread& operator=(const TaskThread&) = delete;
  ~TaskThread() { stop(); }

  void take(Task task);
  // Waits for the task under way. No other is done.
  void stop();

 private:
  void run();

  std::mutex mutex_;
  std::condition_variable stirred_;
  std::deque<Task> tasks_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace sandtable::teams
