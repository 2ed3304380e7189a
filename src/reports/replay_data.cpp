#include <QBuffer>
#include <QJsonArray>
#include <QPainter>

#include "base/text.hpp"
#include "paint/kit/strings.hpp"
#include "paint/map/board_picture.hpp"
#include "paint/map/counters.hpp"
#include "paint/map/ground.hpp"
#include "paint/map/trails.hpp"
#include "paint/text/story_text.hpp"
#include "reports/html.hpp"

namespace sandtable::reports {
namespace {

using debrief::Debrief;

constexpr int longer_side = 1200;

// Each different thing is stored once, and known by its position.
template <class Key>
class Store {
 public:
  template <class Make>
  int index_of(const Key& key, Make make) {
    const auto [found, is_new] = known_.emplace(key, static_cast<int>(items.size()));
    if (is_new) items << make();
    return found->second;
  }

  QJsonArray items;

 private:
  std::map<Key, int> known_;
};

// The moments that the replay stops at. With a filter, those are the start and what the filter has kept.
std::vector<std::size_t> frames_of(const Debrief& debrief) {
  std::vector<std::size_t> frames{0};
  for (std::size_t moment = 1; moment < debrief.moments.size(); ++moment) {
    if (!debrief.filter.narrows() || !debrief.moments[moment].story.empty()) frames.push_back(moment);
  }
  return frames;
}

class Recorder {
 public:
  explicit Recorder(const Debrief& debrief)
      : main_(&debrief),
        frames_(frames_of(debrief)),
        size_(debrief.view.board ? picture_size(*debrief.view.board, longer_side) : QSize()) {}

  // The table at each of the main debrief's frames, as these eyes saw it.
  QJsonObject record(const Debrief& eyes, const std::function<void()>& tick) {
    QJsonArray at;
    QJsonArray beliefs;
    for (const std::size_t frame : frames_) {
      const debrief::Moment& moment = main_->moments[frame];
      tick();
      const std::size_t theirs = eyes.moment_at(moment.step);
      at << tables_.index_of(&eyes.moments[eyes.moments[theirs].pieces_since],
                             [&] { return table(eyes.view_at(theirs)); });
      if (&eyes == main_) continue;
      QString text = qs(joined(debrief::misbeliefs(eyes, *main_, moment.step), " "));
      beliefs << beliefs_.index_of(text, [&text] { return text; });
    }
    return {{"name", eyes_of(eyes)}, {"tables", at}, {"beliefs", beliefs}, {"trails", trails(eyes)}};
  }

  [[nodiscard]] QJsonObject stores() const {
    return {{"width", size_.width()},    {"height", size_.height()}, {"grounds", grounds_.items},
            {"sprites", sprites_.items}, {"tables", tables_.items},  {"beliefs", beliefs_.items}};
  }

 private:
  [[nodiscard]] BoardLayout layout() const { return {*main_->view.board, QRect({}, size_)}; }

  QJsonObject table(const View& view) {
    QJsonArray tracks;
    for (const TrackView& track : view.tracks)
      tracks << QJsonObject{{"name", qs(view.track_name(track.id))},
                            {"min", track.min},
                            {"max", std::max(track.full(), track.value)},
                            {"value", track.value}};
    QJsonObject table{{"tracks", tracks}, {"pieces", QJsonArray()}, {"ground", -1}};
    if (!view.board) return table;
    QJsonArray pieces;
    for (const Piece& piece : lay_out_pieces(layout(), view)) {
      if (piece.stacked > 0) pieces << place(piece, view);
    }
    table["pieces"] = pieces;
    table["ground"] = grounds_.index_of(look_of_ground(view), [&view] {
      return data_url(board_picture(bare_ground(view, false), longer_side, Theme::light()));
    });
    return table;
  }

  QJsonObject place(const Piece& piece, const View& view) {
    const QRect reach = (piece.box | piece.caption).toAlignedRect().adjusted(-12, -12, 12, 12);
    const int sprite = sprites_.index_of(
        QString("%1x%2/").arg(reach.width()).arg(reach.height()) + look_of(piece, view), [&] {
          QImage image(reach.size(), QImage::Format_ARGB32_Premultiplied);
          image.fill(Qt::transparent);
          QPainter painter(&image);
          painter.setRenderHint(QPainter::Antialiasing);
          painter.translate(-reach.topLeft());
          paint_piece(painter, piece, view, false, Theme::light());
          painter.end();
          return data_url(image);
        });
    const QString words = describe_piece(piece, view);
    return {{"id", piece.unit != nullptr ? "unit " + qs(piece.unit->id) : "other " + words},
            {"words", words},
            {"sprite", sprite},
            {"x", reach.x()},
            {"y", reach.y()},
            {"width", reach.width()}};
  }

  [[nodiscard]] QJsonArray trails(const Debrief& eyes) const {
    QJsonArray all;
    for (const debrief::Trail& trail : eyes.trails) {
      QJsonArray stops;
      for (const auto& [moment, place] : trail.stops) {
        const QPoint at = trail_point(layout(), eyes.view, trail.unit, place).toPoint();
        const auto frame = std::ranges::lower_bound(frames_, main_->moment_at(eyes.moments[moment].step));
        if (frame == frames_.end()) break;
        stops << QJsonObject{
            {"frame", static_cast<int>(frame - frames_.begin())}, {"x", at.x()}, {"y", at.y()}};
      }
      const Theme& ground = eyes.view.board->night_scene ? Theme::dark() : Theme::light();
      all << QJsonObject{
          {"colour", ground.readable(QColor(qs(eyes.view.side_or_neutral(trail.side).colour))).name()},
          {"stops", stops}};
    }
    return all;
  }

  const Debrief* main_;
  std::vector<std::size_t> frames_;
  QSize size_;
  Store<std::size_t> grounds_;
  Store<QString> sprites_;
  // Each is known by the first moment that had it.
  Store<const debrief::Moment*> tables_;
  Store<QString> beliefs_;
};

}  // namespace

QString data_url(const QImage& image) {
  const bool lossless = image.hasAlphaChannel();
  QBuffer buffer;
  // JPEG comes from a plugin, which may be missing.
  const bool jpeg = !lossless && image.save(&buffer, "JPEG", 88);
  if (!jpeg) image.save(&buffer, "PNG");
  return QString(jpeg ? "data:image/jpeg;base64," : "data:image/png;base64,") + buffer.data().toBase64();
}

QJsonObject replay_data(const ReportMaterial& material, const Progress& progress) {
  const Debrief& main = material.debrief;
  const std::vector<std::size_t> shown = frames_of(main);
  const auto total = static_cast<double>(shown.size() * (material.sides.size() + 1));
  const std::function<void()> tick = [&progress, total, done = 0.0]() mutable { progress(done++ / total); };
  Recorder recorder(main);
  QJsonArray eyes{recorder.record(main, tick)};
  for (const Debrief& side : material.sides) eyes << recorder.record(side, tick);
  QJsonArray frames;
  for (const std::size_t frame : shown) {
    const debrief::Moment& moment = main.moments[frame];
    QJsonArray story;
    for (const StoryEntry& entry : moment.story)
      story << QJsonObject{{"text", plain_text(entry_runs(entry, main.view))}, {"secret", entry.secret}};
    frames << QJsonObject{{"turn", moment.turn}, {"story", story}};
  }
  QJsonObject data = recorder.stores();
  data["eyes"] = eyes;
  data["frames"] = frames;
  return data;
}

}  // namespace sandtable::reports
