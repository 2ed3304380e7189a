#pragma once

#include <QAbstractSlider>

#include "gui/debrief/slides.hpp"
#include "gui/kit/kept_picture.hpp"

namespace sandtable::gui {

// A debrief's moments from left to right, with its turns and turning points marked.
class Timeline final : public QAbstractSlider {
 public:
  Timeline();
  void show_debrief(SharedDebrief debrief);
  [[nodiscard]] QSize sizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  [[nodiscard]] double x_of(std::size_t moment) const;
  void paint_marks(QPainter& painter) const;

  SharedDebrief debrief_;
  KeptPicture marks_;
};

}  // namespace sandtable::gui
