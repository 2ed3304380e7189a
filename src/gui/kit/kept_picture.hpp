#pragma once

#include <QPixmap>
#include <functional>

class QWidget;

namespace sandtable::gui {

// A picture of whatever in a widget is slow to draw and seldom changes.
class KeptPicture {
 public:
  void mark_stale() { stale_ = true; }
  [[nodiscard]] bool is_stale() const { return stale_; }
  // It is drawn again only if it is stale, or no longer fits the widget.
  const QPixmap& picture(const QWidget& widget, const std::function<void(QPainter&)>& draw);

 private:
  QPixmap picture_;
  bool stale_ = true;
};

}  // namespace sandtable::gui
