#include "paint/kit/cached_drawing.hpp"

#include <QPaintEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QStringBuilder>

namespace sandtable {

bool can_cache_for(const QPainter& painter) {
  return painter.device()->devType() == QInternal::Widget &&
         painter.paintEngine()->type() == QPaintEngine::Raster;
}

void paint_cached(QPainter& painter, const QRect& box, const QString& key,
                  const std::function<void(QPainter&)>& paint) {
  if (box.isEmpty()) return;
  if (!can_cache_for(painter)) {
    painter.save();
    painter.translate(box.topLeft());
    paint(painter);
    return painter.restore();
  }
  const double ratio = painter.device()->devicePixelRatio();
  const QString whole_key = QString::number(box.width()) % 'x' % QString::number(box.height()) % '@' %
                            QString::number(qRound(ratio * 100)) % '/' % key;
  QPixmap picture;
  if (!QPixmapCache::find(whole_key, &picture)) {
    picture = QPixmap(box.size() * ratio);
    picture.setDevicePixelRatio(ratio);
    picture.fill(Qt::transparent);
    QPainter on_picture(&picture);
    on_picture.setRenderHint(QPainter::Antialiasing);
    paint(on_picture);
    on_picture.end();
    QPixmapCache::insert(whole_key, picture);
  }
  painter.drawPixmap(box.topLeft(), picture);
}

}  // namespace sandtable
