#include "gui/kit/worker.hpp"

#include <QCoreApplication>
#include <QEvent>
#include <utility>

namespace sandtable::gui {

Worker::~Worker() {
  {
    std::unique_lock lock(mutex_);
    stirred_.wait(lock, [this] { return tasks_.empty(); });
    closing_ = true;
    stirred_.notify_all();
  }
  wait();
  // Shows ThreadSanitizer, which cannot see into Qt, that the thread has finished with this.
  const std::scoped_lock lock(mutex_);
}

void Worker::take(Task task) {
  if (!isRunning()) start();
  const std::scoped_lock lock(mutex_);
  tasks_.push_back(std::move(task));
  stirred_.notify_all();
}

void Worker::send_home(Task news) {
  const std::scoped_lock lock(mutex_);
  news_.push_back(std::move(news));
  QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

void Worker::catch_up() {
  {
    std::unique_lock lock(mutex_);
    stirred_.wait(lock, [this] { return tasks_.empty(); });
  }
  QCoreApplication::sendPostedEvents(this, QEvent::User);
}

void Worker::run() {
  std::unique_lock lock(mutex_);
  while (true) {
    stirred_.wait(lock, [this] { return closing_ || !tasks_.empty(); });
    if (closing_) return;
    Task task = std::move(tasks_.front());
    lock.unlock();
    std::exchange(task, {})();
    lock.lock();
    tasks_.pop_front();
    stirred_.notify_all();
  }
}

void Worker::customEvent(QEvent* /*event*/) {
  std::unique_lock lock(mutex_);
  const Task news = std::move(news_.front());
  news_.pop_front();
  lock.unlock();
  news();
}

}  // namespace sandtable::gui
