#include "gui/play/columns/turn_track.hpp"

#include "gui/kit/look.hpp"
#include "paint/kit/marks.hpp"
#include "paint/kit/prose.hpp"
#include "paint/kit/strings.hpp"

#include <ranges>

namespace sandtable::gui {
namespace {

// "1630 +Emory".
QString words_for(const TurnMark& mark) {
  QString words = mark.time.empty() ? QString::number(mark.turn) : qs(mark.time).section(' ', 0, 0);
  for (const std::string& name : mark.arrivals) words += " +" + cut_short(qs(name).section("'s ", 0, 0), 16);
  return words;
}

Runs tracks_in_brief(const View& view) {
  Runs runs;
  std::string last;
  for (const TrackView& track : view.tracks | std::views::take(6)) {
    const bool again = std::exchange(last, track.name) == track.name;
    runs.push_back(
        {again ? " : " : (runs.empty() ? "" : "  ·  ") + cut_short(qs(track.name), 16) + " ", Tone::muted});
    runs.push_back(
        side_run(QString::number(track.value) + (track.mark > 0 ? "/" + QString::number(track.mark) : ""),
                 view.sides.find(track.side)));
  }
  return runs;
}

}  // namespace

TurnTrack::TurnTrack(const GameDocument& document) : document_(&document) {
  setObjectName("turn-track");
  setAccessibleName(tr("Turns and tracks"));
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize TurnTrack::sizeHint() const {
  return {em(10), em(2)};
}

void TurnTrack::refresh() {
  const View& view = document_->view();
  QStringList words{tr("Turn %1").arg(view.turn.number)};
  for (const TurnMark& mark : view.situation.turn_track) words << words_for(mark);
  for (const TrackView& track : view.tracks)
    words << qs(view.track_name(track.id)) + " " + QString::number(track.value);
  if (words.join(", ") == accessibleDescription()) return;
  setAccessibleDescription(words.join(", "));
  update();
}

void TurnTrack::paintEvent(QPaintEvent* /*event*/) {
  const View& view = document_->view();
  const Theme& theme = Theme::current();
  SmoothPainter painter(this);
  // In any other game, the left column has the tracks.
  const Prose tracks(view.is_a_battlefield() ? tracks_in_brief(view) : Runs(), sans(em(0.95)), width() * 4,
                     theme);
  tracks.paint(painter, {width() - tracks.width() - em(0.5), (height() - tracks.height()) / 2});
  const auto font_for = [&view](const TurnMark& mark) {
    return sans(em(0.92), mark.turn == view.turn.number || !mark.arrivals.empty());
  };
  const auto width_of = [&](const TurnMark& mark) {
    return QFontMetricsF(font_for(mark)).horizontalAdvance(words_for(mark)) + em(1);
  };
  const double room = width() - tracks.width() - em(1.5);
  double needed = 0;
  for (const TurnMark& mark : view.situation.turn_track) needed += width_of(mark);
  double left = em(0.4);
  for (const TurnMark& mark : view.situation.turn_track) {
    // Where they will not all fit, the past goes first.
    if (needed > room && mark.turn < view.turn.number) {
      needed -= width_of(mark);
      continue;
    }
    const QRectF box(left, em(0.2), width_of(mark), height() - em(0.3));
    if (box.right() > room + em(1)) break;
    if (mark.turn == view.turn.number) paint_card(painter, box, em(0.3), theme.ink);
    painter.setPen(mark.turn < view.turn.number ? theme.muted : theme.ink);
    if (mark.turn == view.turn.number) painter.setPen(theme.card);
    paint_fitted(painter, box, words_for(mark), font_for(mark), Qt::AlignHCenter);
    left = box.right();
  }
}

}  // namespace sandtable::gui
