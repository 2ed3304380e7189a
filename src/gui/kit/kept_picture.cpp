#include "gui/kit/kept_picture.hpp"

#include <QPainter>
#include <QWidget>

#include "paint/kit/theme.hpp"

namespace sandtable::gui {

const QPixmap& KeptPicture::picture(const QWidget& widget, const std::function<void(QPainter&)>& draw) {
  const double ratio = widget.devicePixelRatio();
  // The memory is kept where it can be, since a projector's worth takes the system a millisecond to hand out.
  if (picture_.size() != widget.size() * ratio || picture_.devicePixelRatio() != ratio) {
    picture_ = QPixmap(widget.size() * ratio);
    picture_.setDevicePixelRatio(ratio);
    stale_ = true;
  }
  if (std::exchange(stale_, false)) {
    picture_.fill(Theme::current().window);
    QPainter painter(&picture_);
    painter.setRenderHint(QPainter::Antialiasing);
    draw(painter);
  }
  return picture_;
}

}  // namespace sandtable::gui
