#include "gui/debrief/timeline.hpp"

#include <QMouseEvent>

#include "gui/kit/look.hpp"
#include "paint/kit/marks.hpp"

namespace sandtable::gui {

Timeline::Timeline() {
  setObjectName("timeline");
  setAccessibleName(tr("Timeline"));
  setOrientation(Qt::Horizontal);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
  setCursor(Qt::PointingHandCursor);
}

void Timeline::show_debrief(SharedDebrief debrief) {
  if (debrief == debrief_) return;
  debrief_ = std::move(debrief);
  marks_.mark_stale();
  setMaximum(static_cast<int>(debrief_->moments.size()) - 1);
  update();
}

QSize Timeline::sizeHint() const {
  return {em(14), em(3.2)};
}

double Timeline::x_of(std::size_t moment) const {
  return em(1) + ((width() - em(2)) * static_cast<double>(moment) / std::max(1, maximum()));
}

void Timeline::paint_marks(QPainter& painter) const {
  const Theme& theme = Theme::current();
  paint_card(painter, QRectF(em(1), em(1.35), width() - em(2), em(0.4)), em(0.2), theme.line);
  const QFont font = sans(em(0.85));
  const auto width_of = [&font](const QString& name) {
    return QFontMetricsF(font).horizontalAdvance(name) + em(0.6);
  };
  double taken = 0;
  for (auto span = debrief_->turns.begin(); span != debrief_->turns.end(); ++span) {
    const double left = x_of(span->first);
    if (left < taken) continue;
    // A short turn has only its number, so as to leave room for the next.
    const double room = (span + 1 != debrief_->turns.end() ? x_of((span + 1)->first) : width()) - left;
    QString name = tr("Turn %1").arg(span->turn);
    if (width_of(name) > room) name = QString::number(span->turn);
    const QRectF box(left, em(2), width_of(name), em(1.2));
    taken = box.right();
    painter.fillRect(QRectF(left, em(1.2), 1, em(1.9)), theme.muted);
    painter.setPen(theme.muted);
    if (box.right() <= width()) paint_fitted(painter, box, name, font, Qt::AlignHCenter);
  }
  painter.setPen(Qt::NoPen);
  painter.setBrush(theme.gold);
  for (const debrief::TurningPoint& point : debrief_->turning_points)
    paint_star(painter, {x_of(point.moment), em(0.55) * 1.0}, em(0.5));
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
  if (!debrief_) return;
  QPainter painter(this);
  painter.drawPixmap(0, 0, marks_.picture(*this, [this](QPainter& on) { paint_marks(on); }));
  painter.setRenderHint(QPainter::Antialiasing);
  const QPointF at(x_of(static_cast<std::size_t>(value())), em(1.55));
  paint_card(painter, QRectF(em(1), em(1.35), at.x() - em(1), em(0.4)), em(0.2), Theme::current().ink);
  painter.drawEllipse(at, em(0.55), em(0.55));
}

void Timeline::mousePressEvent(QMouseEvent* event) {
  mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
  setValue(qRound((event->position().x() - em(1)) / (width() - em(2)) * maximum()));
}

void Timeline::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange) marks_.mark_stale();
  QAbstractSlider::changeEvent(event);
}

}  // namespace sandtable::gui
