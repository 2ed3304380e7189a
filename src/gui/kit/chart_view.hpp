#pragma once

#include <QWidget>

#include "dice/chart.hpp"

namespace sandtable::gui {

// A results table with its key, lit as far as the viewer may know.
class ChartView final : public QWidget {
 public:
  ChartView();
  // With nothing, it hides.
  void show_reading(const std::optional<ChartReading>& reading);
  [[nodiscard]] QSize sizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  ChartReading reading_;
};

}  // namespace sandtable::gui
