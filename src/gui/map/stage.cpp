#include "gui/map/stage.hpp"

#include <QPaintEvent>
#include <cmath>

#include "gui/kit/look.hpp"
#include "gui/kit/room_text.hpp"
#include "paint/charts/plots.hpp"
#include "paint/kit/marks.hpp"
#include "paint/kit/strings.hpp"
#include "paint/map/board_picture.hpp"
#include "paint/map/framing.hpp"
#include "paint/text/placings.hpp"
#include "paint/text/story_text.hpp"

namespace sandtable::gui {

namespace {

// Cuts the box into equal cells, in as many columns as makes a thing of this shape largest.
std::vector<QRectF> cells_in(const QRectF& box, std::size_t count, double shape) {
  const auto cell_for = [&](std::size_t across) {
    const std::size_t down = (count + across - 1) / across;
    return QSizeF(box.width() / static_cast<double>(across), box.height() / static_cast<double>(down));
  };
  const auto room_for = [&](std::size_t across) {
    return std::min(cell_for(across).width(), cell_for(across).height() * shape);
  };
  std::size_t across = 1;
  for (std::size_t more = 2; more <= count; ++more)
    across = room_for(more) > room_for(across) ? more : across;
  std::vector<QRectF> cells;
  for (std::size_t index = 0; index < count; ++index) {
    const QSizeF cell = cell_for(across);
    const std::size_t row = index / across;
    cells.emplace_back(box.topLeft() + QPointF(cell.width() * static_cast<double>(index % across),
                                               cell.height() * static_cast<double>(row)),
                       cell);
  }
  return cells;
}

}  // namespace

Slide placings_slide(std::shared_ptr<const View> view) {
  const bool decided = view->turn.over && view->situation.placings.size() > 1;
  return {.title = decided ? qs(view->situation.call) : Stage::tr("Objectives"),
          .corner = view->turn.over ? Stage::tr("Points for objectives") : Stage::tr("If it ended now"),
          .figure = Slide::Figure::placings,
          .views = {{{}, std::move(view)}}};
}

Stage::Stage(QWidget* parent) : QWidget(parent), maps_{new MapView(this), new MapView(this)} {
  setObjectName("stage");
  setAttribute(Qt::WA_OpaquePaintEvent);
  for (MapView* map : maps_) map->hide();
}

void Stage::show_slide(Slide slide) {
  const Slide old = std::exchange(slide_, std::move(slide));
  const auto rows = [](const Slide& each) {
    return each.panes.size() == 1 ? track_rows(*each.panes[0].view) : 0;
  };
  if (old.debrief != slide_.debrief || old.figure != slide_.figure || !slide_.views.empty())
    figure_.mark_stale();
  if (old.figure != slide_.figure || rows(old) != rows(slide_) ||
      !std::ranges::equal(old.panes, slide_.panes, {}, &Slide::Pane::caption, &Slide::Pane::caption)) {
    lay_out();
  }
  // Counters that slid would always lag behind the pointer.
  const MapView::Moves moves = pause_.hasExpired() ? MapView::Moves::slide : MapView::Moves::jump;
  pause_.setRemainingTime(120);
  QStringList words{slide_.title, slide_.corner, plain_text(slide_.text)};
  for (std::size_t index = 0; index < slide_.panes.size(); ++index) {
    const Slide::Pane& pane = slide_.panes[index];
    maps_.at(index)->show_routes(pane.routes);
    maps_.at(index)->show_view(pane.view, moves);
    maps_.at(index)->show_trails(pane.trails);
    words << pane.caption;
  }
  if (slide_.figure == Slide::Figure::plots) {
    for (const debrief::Plot& plot : slide_.debrief->plots) words << describe_plot(plot);
  } else if (slide_.figure == Slide::Figure::luck) {
    for (const debrief::Luck& luck : slide_.debrief->luck)
      words << QString::fromStdString(luck.name) + ": " + luck_in_words(luck);
  }
  for (const Slide::Pane& pane : slide_.views)
    words << pane.caption << plain_text(placing_runs(*pane.view)) << plain_text(objective_runs(*pane.view));
  setAccessibleDescription(words.join('\n'));
  // A wall has a great many pixels, so only what has changed is painted.
  if (old.title != slide_.title || old.corner != slide_.corner) update(title_.toAlignedRect());
  update((slide_.figure != Slide::Figure::none ? body_ : text_).toAlignedRect());
  if (rows(slide_) > 0 && (old.panes.empty() || old.panes[0].view->tracks != slide_.panes[0].view->tracks))
    update(tracks_.toAlignedRect());
}

void Stage::lay_out() {
  unit_ = std::min(height() / 30.0, width() / 44.0);
  const QRectF room = QRectF(rect()).adjusted(unit_, unit_ * 0.4, -unit_, -unit_ * 0.6);
  title_ = {room.topLeft(), QSizeF(room.width(), unit_ * 2.2)};
  body_ = room.adjusted(0, unit_ * 2.5, 0, 0);
  text_ = body_;
  tracks_ = {};
  const bool of_a_table =
      !slide_.panes.empty() && slide_.panes[0].view->on_a_table() && !slide_.panes[0].view->on_a_real_table();
  if (slide_.panes.size() == 1 && of_a_table) {
    // A table is wide, so the words go under it.
    maps_[0]->setGeometry(0, 0, width(), qRound(std::min(height() * 0.68, width() * 0.52)));
    title_.moveTop(maps_[0]->height());
    text_.setTop(title_.bottom());
    tracks_ = text_.adjusted(text_.width() * 0.68, 0, 0, 0);
    text_.setRight(tracks_.left() - unit_);
  } else if (slide_.panes.size() == 1) {
    maps_[0]->setGeometry(0, 0, qRound(std::min(height() * 0.9, width() * 0.56)), height());
    title_.setLeft(maps_[0]->width() + unit_);
    text_.setLeft(title_.left());
    tracks_ = text_;
    tracks_.setTop(text_.bottom() -
                   std::min(track_rows(*slide_.panes[0].view) * unit_ * 1.25, text_.height() * 0.35));
    text_.setBottom(tracks_.top() - (unit_ * 0.4));
  } else if (slide_.panes.size() == 2) {
    // On a wide screen the words go beside the maps, and on a squarer one, under them.
    const bool wide = width() > height() * 1.6 && !of_a_table;
    const double each = wide ? body_.width() * 0.38 : (body_.width() - unit_) / 2;
    const QRectF first(body_.left(), body_.top() + (unit_ * 1.5), each,
                       std::min((body_.height() * (wide ? 1 : 0.72)) - (unit_ * 1.5),
                                of_a_table ? each * 0.54 : body_.height()));
    maps_[0]->setGeometry(first.toRect());
    maps_[1]->setGeometry(first.translated(each + (unit_ * 0.6), 0).toRect());
    wide ? text_.setLeft(maps_[1]->geometry().right() + unit_) : text_.setTop(first.bottom() + (unit_ * 0.4));
  }
  for (std::size_t index = 0; index < maps_.size(); ++index)
    maps_.at(index)->setVisible(index < slide_.panes.size());
  figure_.mark_stale();
  update();
}

void Stage::paint_text(QPainter& painter) const {
  // A first guess from its length saves setting it several times.
  const double letters = std::max(1.0, static_cast<double>(plain_text(slide_.text).size()));
  // In a narrow column, large type would have only a word or two on each line.
  double size = std::min(
      {unit_ * 1.2, text_.width() / 11, std::sqrt(text_.width() * text_.height() / (letters * 0.95))});
  Prose prose(slide_.text, sans(size), text_.width(), Theme::current());
  while (prose.height() > text_.height() && size > 7) {
    size *= 0.9;
    prose = Prose(slide_.text, sans(size), text_.width(), Theme::current());
  }
  prose.paint(painter, text_.topLeft());
}

void Stage::paint_plots(QPainter& painter) {
  const debrief::Debrief& debrief = *slide_.debrief;
  // Two keep one above the other, so that time lines up.
  const std::vector<QRectF> cells =
      cells_in(body_, debrief.plots.size(), debrief.plots.size() > 2 ? 1.8 : 100);
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const QRectF& box = cells[index];
    fields_.push_back(paint_plot(painter, box, debrief, debrief.plots[index],
                                 std::min({unit_ * 0.8, box.height() / 12, box.width() / 32}),
                                 Theme::current()));
  }
}

void Stage::paint_maps(QPainter& painter) const {
  const Theme& theme = Theme::current();
  const View& first = *slide_.views.front().view;
  const QSizeF shape = first.board ? picture_size(*first.board, 1000) : QSizeF(1500, 1000);
  const std::vector<QRectF> cells =
      cells_in(body_, slide_.views.size(), shape.width() / (shape.height() * 1.12));
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const Slide::Pane& pane = slide_.views[index];
    const double line = std::min(unit_ * 1.3, cells[index].height() / 6);
    const QRectF room = cells[index].adjusted(unit_ * 0.2, line, -unit_ * 0.2, -unit_ * 0.2);
    painter.setPen(theme.ink);
    paint_fitted(painter, {room.left(), cells[index].top(), room.width(), line}, pane.caption,
                 sans(line * 0.65, true), Qt::AlignHCenter);
    if (!pane.view->board) {
      paint_tracks(painter, room.adjusted(unit_ / 2, 0, -unit_ / 2, -room.height() * 0.2), *pane.view,
                   unit_ * 0.8, theme);
      continue;
    }
    // Several maps share the wall, so their names keep their proportions.
    const SmallestText any_size(0);
    const QImage map = board_picture(*pane.view, 1000, theme,
                                     {pane.trails, {}, frame_the_fighting(*pane.view, shape.toSize())});
    QRectF box({}, shape.scaled(room.size(), Qt::KeepAspectRatio));
    box.moveCenter({room.center().x(), room.top() + (box.height() / 2)});
    painter.drawImage(box, map.scaled((box.size() * devicePixelRatio()).toSize(), Qt::IgnoreAspectRatio,
                                      Qt::SmoothTransformation));
  }
}

void Stage::paint_figure(QPainter& painter) {
  const Theme& theme = Theme::current();
  if (slide_.figure == Slide::Figure::placings) {
    const SmallestText smallest = smallest_text_in(*this);
    return paint_placings(painter, body_, *slide_.views.front().view, unit_, theme);
  }
  const QPixmap& figure = figure_.picture(*this, [&](QPainter& on) {
    fields_.clear();
    if (slide_.figure == Slide::Figure::luck) paint_luck(on, body_, *slide_.debrief, unit_, theme);
    if (slide_.figure == Slide::Figure::plots) paint_plots(on);
    if (slide_.figure == Slide::Figure::maps) paint_maps(on);
  });
  const QRect body = body_.toAlignedRect();
  painter.drawPixmap(body, figure,
                     QRect(body.topLeft() * devicePixelRatio(), body.size() * devicePixelRatio()));
  paint_cursor(painter);
}

void Stage::paint_cursor(QPainter& painter) const {
  for (const QRectF& field : fields_) {
    const double share =
        slide_.debrief->time_of(slide_.moment) / static_cast<double>(slide_.debrief->turns.size());
    painter.fillRect(QRectF(field.left() + (field.width() * share) - 1, field.top(), 2, field.height()),
                     with_alpha(Theme::current().ink, 150));
  }
}

void Stage::paintEvent(QPaintEvent* event) {
  const Theme& theme = Theme::current();
  QPainter painter(this);
  for (const QRect& part : event->region()) painter.fillRect(part, theme.window);
  painter.setRenderHint(QPainter::Antialiasing);
  if (event->region().intersects(title_.toRect())) {
    const QFont font = sans(unit_ * 0.8);
    const double corner =
        std::min(QFontMetricsF(font).horizontalAdvance(slide_.corner) + 2, title_.width() * 0.55);
    painter.setPen(theme.muted);
    paint_fitted(painter, title_.adjusted(title_.width() - corner, 0, 0, 0), slide_.corner, font,
                 Qt::AlignRight);
    painter.setPen(theme.ink);
    paint_fitted(painter, title_.adjusted(0, 0, -corner - (unit_ / 2), 0), slide_.title, serif(unit_ * 1.7),
                 Qt::AlignLeft);
  }
  if (slide_.figure != Slide::Figure::none) return paint_figure(painter);
  for (std::size_t index = 0; index < 2 && slide_.panes.size() == 2; ++index) {
    const QRectF caption(maps_.at(index)->x(), body_.top(), maps_.at(index)->width(), unit_ * 1.4);
    painter.setPen(theme.ink);
    if (event->region().intersects(caption.toRect()))
      paint_fitted(painter, caption, slide_.panes[index].caption, sans(unit_ * 0.95, true), Qt::AlignHCenter);
  }
  if (event->region().intersects(text_.toRect())) paint_text(painter);
  if (slide_.panes.size() == 1 && event->region().intersects(tracks_.toRect()))
    paint_tracks(painter, tracks_, *slide_.panes[0].view, unit_ * 0.9, theme);
}

void Stage::resizeEvent(QResizeEvent* /*event*/) {
  lay_out();
}

void Stage::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange) lay_out();
}

}  // namespace sandtable::gui
