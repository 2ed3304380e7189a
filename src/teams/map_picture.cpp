#include "teams/map_picture.hpp"

#include <QBuffer>
#include <QPainter>

#include "paint/map/board_picture.hpp"
#include "paint/map/counters.hpp"
#include "view/view.hpp"

namespace sandtable::teams {
namespace {

// The map is laid out for a small screen, and painted finely enough to be zoomed.
constexpr int map_longer_side = 1000;
constexpr double map_sharpness = 1.7;
// What the page's first load has room for.
constexpr qsizetype most_map_bytes = 170'000;

// The drawing and its key are both made from this, so they cannot disagree.
View what_is_drawn(const View& view) {
  View drawn;
  drawn.scenario = view.scenario;
  drawn.board = view.board;
  drawn.options = view.options;
  drawn.sides = view.sides;
  drawn.units = view.units;
  drawn.terrain = view.terrain;
  drawn.landmarks = view.landmarks;
  drawn.situation.zones = view.situation.zones;
  drawn.situation.started = view.situation.started;
  drawn.situation.spent = view.situation.spent;
  std::ranges::copy_if(view.facts, std::back_inserter(drawn.facts),
                       [](const FactView& fact) { return static_cast<bool>(fact.at); });
  return drawn;
}

QByteArray saved_as(const QImage& image, const char* format, int quality) {
  QBuffer buffer;
  image.save(&buffer, format, quality);
  return buffer.data();
}

// A photograph for a map loses some quality, and then some size, until it is small enough.
std::string small_picture(QImage image) {
  QByteArray bytes;
  for (int quality = 80; bytes.isEmpty() || bytes.size() > most_map_bytes; quality -= 15) {
    if (quality < 50) image = image.scaledToWidth(image.width() * 4 / 5, Qt::SmoothTransformation);
    bytes = saved_as(image, "JPEG", std::max(quality, 50));
    // JPEG comes from a plugin, which may be missing.
    if (bytes.isEmpty())
      return "data:image/png;base64," + saved_as(image, "PNG", -1).toBase64().toStdString();
  }
  return "data:image/jpeg;base64," + bytes.toBase64().toStdString();
}

Value pixels_of(const QPolygonF& outline) {
  return list_of(outline, [](QPointF point) { return Value::List{qRound(point.x()), qRound(point.y())}; });
}

Value piece_geometry(const Piece& piece, const View& view) {
  Value geometry = Value::object({{"outline", pixels_of(piece.outline())}});
  if (piece.unit == nullptr) return geometry.set("words", describe_piece(piece, view).toStdString());
  if (!piece.caption.isEmpty()) geometry.set("label", pixels_of(piece.caption));
  return geometry.set("unit", piece.unit->id).set("words", describe_piece(piece, view).toStdString());
}

}  // namespace

Value draw_map(const View& view) {
  if (!view.board) return Value::object();
  const View drawn = what_is_drawn(view);
  const QRect box({}, picture_size(*drawn.board, map_longer_side));
  QImage image(box.size() * map_sharpness, QImage::Format_RGB32);
  image.fill(Theme::light().window);
  QPainter painter(&image);
  painter.scale(map_sharpness, map_sharpness);
  paint_board(painter, box, drawn, Theme::light());
  painter.end();

  const BoardLayout layout(*drawn.board, box);
  const QPointF origin = layout.at({0, 0});
  const auto geometry = [&drawn](const Piece& piece) { return piece_geometry(piece, drawn); };
  return Value::object({{"width", box.width()},
                        {"height", box.height()},
                        {"origin", Value::List{origin.x(), origin.y()}},
                        {"scale", layout.scale()},
                        {"cell", layout.cell()},
                        {"pieces", list_of(lay_out_pieces(layout, drawn), geometry)},
                        {"picture", small_picture(std::move(image))}});
}

Value map_key(const View& view) {
  // The view's JSON gives only the size of a picture, and a map that is undone may be laid again with
  // another.
  Value pictures = list_of(view.units, [](const UnitView& unit) { return unit.picture.id; });
  if (view.board) pictures.push(view.board->picture.id);
  return encode_view(what_is_drawn(view)).set("pictures", pictures);
}

}  // namespace sandtable::teams
