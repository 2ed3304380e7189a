#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>
#include <chrono>

#include "model/step.hpp"
#include "view/view.hpp"

namespace sandtable::gui {

// A clock for each go and one for the period. They only tell the time: running out passes no go.
class Clocks final : public QObject {
  Q_OBJECT

 public:
  explicit Clocks(Setup setup, QObject* parent = nullptr);

  // Starts the go's clock afresh when the go has changed.
  void follow(const Situation& situation);
  void set_paused(bool paused);
  // Stops the go's clock alone, for time that is part of the period and of nobody's go.
  void hold_go(bool held) { go_held_ = held; }
  void new_period();
  void advance(std::chrono::milliseconds time);

  [[nodiscard]] bool exist() const {
    return setup_.go_time > 0 || setup_.period_time > 0 || allowed_.count() > 0;
  }
  [[nodiscard]] bool paused() const { return paused_; }
  [[nodiscard]] bool go_has_run_out() const { return allowed_.count() > 0 && go_used_ >= allowed_; }
  [[nodiscard]] int period_used() const;
  [[nodiscard]] int period_minutes_left() const;
  // Empty for a clock that is not in use.
  [[nodiscard]] QString go_text() const;
  [[nodiscard]] QString period_text() const;

 Q_SIGNALS:
  void changed();
  // The period's clock has reached a time that is worth keeping.
  void worth_keeping();

 private:
  Setup setup_;
  std::string go_;
  std::chrono::milliseconds allowed_{};
  std::chrono::milliseconds go_used_{};
  std::chrono::milliseconds period_used_;
  bool paused_ = false;
  bool go_held_ = false;
  QTimer tick_;
  QElapsedTimer since_tick_;
};

}  // namespace sandtable::gui
