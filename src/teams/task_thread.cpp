#include "teams/task_thread.hpp"

#include <utility>

namespace sandtable::teams {

void TaskThread::take(Task task) {
  const std::scoped_lock lock(mutex_);
  tasks_.push_back(std::move(task));
  stirred_.notify_one();
}

void TaskThread::stop() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
    stirred_.notify_one();
  }
  if (thread_.joinable()) thread_.join();
}

void TaskThread::run() {
  std::unique_lock lock(mutex_);
  while (true) {
    stirred_.wait(lock, [this] { return stopping_ || !tasks_.empty(); });
    if (stopping_) return;
    Task task = std::move(tasks_.front());
    tasks_.pop_front();
    lock.unlock();
    std::exchange(task, {})();
    lock.lock();
  }
}

}  // namespace sandtable::teams
