#pragma once

#include <QApplication>
#include <random>

#include "gui/rig.hpp"

// What the benchmarks of the two windows share.
namespace sandtable::bench {

constexpr QRect console_place(0, 0, 1366, 768);
constexpr QRect projector_place(1366, 0, 1920, 1080);

// Runs what is posted until nothing is left to lay out or paint, and waits for the display server to take it.
class Flusher final : public QObject {
 public:
  Flusher() { qApp->installEventFilter(this); }
  void operator()() {
    for (stirred_ = true; std::exchange(stirred_, false);) QApplication::sendPostedEvents();
    QGuiApplication::sync();
  }

 protected:
  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    stirred_ = stirred_ || event->type() == QEvent::LayoutRequest || event->type() == QEvent::UpdateRequest ||
               event->type() == QEvent::MetaCall;
    return false;
  }

 private:
  bool stirred_ = false;
};

// The baseline: two windows of the same sizes, under the real ones. They are repainted once for each
// measurement, so that a burst of noise falls on both.
class BlankWindows {
 public:
  BlankWindows();

  void repaint(Flusher& flush);
  // Returns whether the 99th percentile is within the target. The blank windows' times then start afresh.
  bool print_against(const char* name, const std::vector<double>& times, double most_times);

 private:
  class Window final : public QWidget {
   public:
    explicit Window(const QRect& place);

   protected:
    void paintEvent(QPaintEvent* event) override;
  };

  Window console_;
  Window projector_;
  std::vector<double> times_;
};

// Puts the game in the rig's console, and both windows in their places.
void show_both(test::Rig& rig, OpenGame game);
void show_both(test::Rig& rig);

// Any offer, with any template and choice. One time in twelve, or once the game is over, an undo.
Value next_command(const View& view, std::mt19937& random);
// One line of play in Eastern Theater 1862, of this many steps.
OpenGame long_game(int steps);

void print_row(const char* name, const std::vector<double>& times, const char* note = "");

}  // namespace sandtable::bench
