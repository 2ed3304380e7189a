#pragma once

#include <QTimer>
#include <functional>

#include "gui/help/advice.hpp"
#include "gui/kit/banner.hpp"

namespace sandtable::gui {

// Stands at a new umpire's elbow for one turn: it says what to do next, and draws a ring round the control.
class Guide final : public QObject {
  Q_OBJECT

 public:
  Guide(QWidget& screen, std::function<Scene()> look);

  [[nodiscard]] Banner* banner() const { return banner_; }
  void start();
  void refresh();

 Q_SIGNALS:
  void answered();
  void manual_asked();

 private:
  void stop();
  void point_at(const QString& control);
  void bring_control_into_view();

  QWidget* screen_;
  std::function<Scene()> look_;
  Banner* banner_;
  QWidget* ring_;
  // Controls move as the layout settles and as the column scrolls, and no one signal says so.
  QTimer watch_;
  std::size_t introduced_ = 0;
  int turn_ = 0;
  Advice shown_;
};

}  // namespace sandtable::gui
