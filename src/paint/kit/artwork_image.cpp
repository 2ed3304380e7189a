#include "paint/kit/artwork_image.hpp"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>
#include <QtMath>
#include <mutex>

#include "board/svg.hpp"
#include "paint/kit/prose.hpp"
#include "paint/kit/safe_svg.hpp"
#include "paint/kit/strings.hpp"
#include "paint/kit/theme.hpp"

namespace sandtable {
namespace {

// 96 MB of a map, which is still four times as sharp as a whole 4K screen of it.
constexpr double most_map_pixels = 24e6;
constexpr double most_counter_pixels = 400 * 400;

QSize within(QSizeF size, double pixels) {
  return (size * std::sqrt(pixels / (size.width() * size.height())))
      .toSize()
      .expandedTo({1, 1})
      .boundedTo({30'000, 30'000});
}

// For one that was stored as an SVG: by 0.1.0, or on Windows.
QImage image_of_svg(const QByteArray& bytes, const Artwork& artwork, double pixels) {
  if (const auto png = draw_svg(bytes.toStdString(), {{}, artwork.width, artwork.height}, pixels))
    return QImage::fromData(QByteArrayView(*png), "png");
  const QSize size = within(QSizeF(artwork.width, artwork.height), pixels);
  QSvgRenderer renderer(safe_svg(bytes));
  if (!renderer.isValid()) return {};
  QImage image(size, QImage::Format_ARGB32_Premultiplied);
  image.fill(Qt::transparent);
  QPainter painter(&image);
  renderer.render(&painter, image.rect());
  return image;
}

// Scaling it whole would first turn a picture with a palette into one four times as large.
QImage scaled_in_strips(const QImage& whole, QSize size) {
  constexpr int strip = 200;
  QImage scaled(size, whole.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
  QPainter painter(&scaled);
  painter.setCompositionMode(QPainter::CompositionMode_Source);
  const auto row_in_whole = [&](int row) {
    return static_cast<int>(qint64{row} * whole.height() / size.height());
  };
  for (int top = 0; top < size.height(); top += strip) {
    const int bottom = std::min(top + strip, size.height());
    painter.drawImage(
        0, top,
        whole.copy(0, row_in_whole(top), whole.width(), row_in_whole(bottom) - row_in_whole(top))
            .scaled(size.width(), bottom - top, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
  }
  return scaled;
}

QImage read_pixels(QByteArray& bytes, double most) {
  QBuffer buffer(&bytes);
  // Qt must not choose the reader, since it would take an SVG too.
  QImageReader reader(&buffer, bytes.startsWith("\x89PNG") ? "png" : "jpeg");
  reader.setAutoDetectImageFormat(false);
  reader.setAutoTransform(true);
  // Qt's own limit is 128 MB. Ours has been checked already.
  QImageReader::setAllocationLimit(1700);
  const QSize stored = reader.size();
  if (stored.isEmpty() || stored.width() > limits::pixels / stored.height()) return {};
  if (static_cast<double>(stored.width()) * stored.height() <= most) return reader.read();
  if (reader.format() == "png" && reader.imageFormat() != QImage::Format_RGB32 &&
      reader.imageFormat() != QImage::Format_ARGB32) {
    const QImage whole = reader.read();
    return whole.isNull() ? whole : scaled_in_strips(whole, within(stored, most));
  }
  reader.setScaledSize(within(stored, most));
  return reader.read();
}

// Each level is half the size of the one before, so that no view of it has to be shrunk by more than that.
struct Decoded {
  std::weak_ptr<const std::string> data;
  Detail detail = Detail::map;
  std::vector<QImage> levels;
  std::string trouble;
};

Decoded decode(const Artwork& artwork, Detail detail) {
  Decoded decoded{artwork.data, detail, {}, {}};
  const double most = detail == Detail::map ? most_map_pixels : most_counter_pixels;
  QImage image;
  try {
    QByteArray bytes = QByteArray::fromBase64(
        QByteArray::fromRawData(std::to_address(artwork.base64().begin()), std::ssize(artwork.base64())));
    image = artwork.is_svg() ? image_of_svg(bytes, artwork, most / 2) : read_pixels(bytes, most);
  } catch (const Error& error) {
    decoded.trouble = error.what();
  }
  if (image.isNull() && decoded.trouble.empty())
    decoded.trouble =
        QCoreApplication::translate("Picture", "This picture is damaged, and cannot be shown.").toStdString();
  if (image.isNull()) return decoded;
  image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
  // Only the pixels are kept, since Qt would write a photo's comments into an exported SVG.
  if (!image.textKeys().isEmpty())
    image = QImage(image.constBits(), image.width(), image.height(), image.format()).copy();
  constexpr int smallest = 64;
  for (decoded.levels.push_back(image); std::min(image.width(), image.height()) > smallest;
       decoded.levels.push_back(image))
    image = image.scaled(image.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
  return decoded;
}

// Exports are painted on another thread.
Decoded decoded_once(const Artwork& artwork, Detail detail) {
  static std::mutex guard;
  static std::vector<Decoded> known;
  const std::scoped_lock lock(guard);
  const auto found = std::ranges::find_if(
      known, [&](const Decoded& each) { return each.detail == detail && each.data.lock() == artwork.data; });
  if (found != known.end()) return *found;
  // One map is on show at a time, and an editor's undo may keep several alive.
  std::erase_if(known, [detail](const Decoded& each) {
    return each.data.expired() || (detail == Detail::map && each.detail == detail);
  });
  return known.emplace_back(decode(artwork, detail));
}

}  // namespace

QImage image_of(const Artwork& artwork, Detail detail) {
  const Decoded decoded = decoded_once(artwork, detail);
  if (decoded.levels.empty()) throw Error(decoded.trouble);
  return decoded.levels.front();
}

void paint_artwork(QPainter& painter, const QRectF& box, const QRectF& shown, const Artwork& artwork,
                   Detail detail) {
  const Decoded decoded = decoded_once(artwork, detail);
  const QRectF part = box & shown;
  if (decoded.levels.empty()) {
    painter.setPen(Theme::light().bad);
    return paint_fitted(painter, part, qs(decoded.trouble), sans(part.width() / 40), Qt::AlignHCenter);
  }
  const double pixels = box.width() * painter.device()->devicePixelRatio();
  const QImage* level = decoded.levels.data();
  for (const QImage& smaller : decoded.levels) level = smaller.width() >= pixels ? &smaller : level;
  const QTransform to_level =
      QTransform::fromScale(level->width() / box.width(), level->height() / box.height());
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  painter.drawImage(part, *level, to_level.mapRect(part.translated(-box.topLeft())));
}

}  // namespace sandtable
