#pragma once

#include <QObject>
#include <atomic>

#include "gui/kit/worker.hpp"
#include "lab/simulation.hpp"

namespace sandtable::gui {

// Runs one study at a time, off the window's thread.
class StudyRunner final : public QObject {
  Q_OBJECT

 public:
  StudyRunner() = default;
  ~StudyRunner() override;

  // Nothing more is heard of any earlier one.
  void run(const lab::Study& study);
  void cancel() { ++wanted_; }

 Q_SIGNALS:
  void found(const sandtable::lab::Findings& findings, bool finished);
  void failed(const QString& why);

 private:
  std::atomic<int> wanted_ = 0;
  Worker worker_;
};

}  // namespace sandtable::gui
