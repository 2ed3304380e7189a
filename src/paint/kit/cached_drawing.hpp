#pragma once

#include <QRect>
#include <QString>
#include <functional>

class QPainter;

namespace sandtable {

// True only for a window. In a file a cached drawing would blur when enlarged, and files are written on
// another thread.
bool can_cache_for(const QPainter& painter);

// Paints something that recurs from a picture of it, which is made the first time. `key` must differ
// whenever its look does. `paint` draws with the box's top left corner as its origin.
void paint_cached(QPainter& painter, const QRect& box, const QString& key,
                  const std::function<void(QPainter&)>& paint);

}  // namespace sandtable
