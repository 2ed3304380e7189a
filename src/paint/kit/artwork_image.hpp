#pragma once

#include <QImage>

#include "board/artwork.hpp"

class QPainter;

namespace sandtable {

enum class Detail : std::uint8_t { map, counter };

// Decoded, and scaled down if it is larger than such a thing needs. It is kept while the artwork is.
// Throws Error for one that is damaged.
QImage image_of(const Artwork& artwork, Detail detail);

// Stretched over the box, of which only the part in `shown` is worked on. A damaged one says so in its place.
void paint_artwork(QPainter& painter, const QRectF& box, const QRectF& shown, const Artwork& artwork,
                   Detail detail);

}  // namespace sandtable
