#pragma once

#include <QFont>
#include <QRegion>
#include <vector>

#include "paint/kit/theme.hpp"
#include "paint/map/board_layout.hpp"

class QPainter;

namespace sandtable {

struct MapName {
  QString text;
  QFont font;
  QColor colour;
  // Unturned. It is drawn turned about its centre.
  QRectF box;
  double angle = 0;
  // Names stand on a halo of the ground's colour, so that no river runs through them.
  QColor halo;

  // What it covers, as a few boxes.
  [[nodiscard]] std::vector<QRectF> footprint() const;
  // Every pixel that painting it may touch.
  [[nodiscard]] QRect reach() const;
};

struct TownMark {
  QPointF at;
  double radius = 0;
  QColor colour;
  bool capital = false;

  [[nodiscard]] QRect reach() const;
};

struct MapNames {
  std::vector<MapName> names;
  std::vector<TownMark> towns;
};

// Puts each name where it touches no piece and no other name. A lesser name with no such room is left off.
MapNames place_names(const BoardLayout& layout, const std::vector<Piece>& pieces, const View& view,
                     const Theme& theme);
void paint_names(QPainter& painter, const MapNames& names, const QRegion& region);

}  // namespace sandtable
