#include "gui/projector/room_view.hpp"

#include <QPaintEvent>
#include <QPainter>
#include <ranges>
#include <stdexcept>

#include "gui/kit/room_text.hpp"
#include "paint/kit/marks.hpp"
#include "paint/kit/strings.hpp"
#include "paint/map/board_picture.hpp"
#include "paint/text/story_text.hpp"
#include "rules/argument/methods.hpp"

namespace sandtable::gui {
namespace {

// An umpire may play on after the end, and the room then needs its map back.
bool closes_on_placings(const View& view) {
  if (!view.turn.over || !view.turn.winners.empty() || view.situation.placings.empty()) return false;
  for (const StoryEntry& entry : std::views::reverse(view.story)) {
    if (entry.kind == "no-winner") break;
    if (!entry.rating.empty() || !entry.arrows.empty() || entry.kind == "turn") return false;
  }
  return true;
}

// Whose go follows this one, so that they can get ready.
QString next_up(const View& view) {
  if (!view.situation.up_next.empty()) return qs(view.situation.up_next);
  Roster<RoleView> roles = view.roles;
  roles.erase_if(std::mem_fn(&RoleView::retired));
  const auto now = std::ranges::find(roles, false, &RoleView::done);
  if (view.situation.planning || now == roles.end() || now + 1 == roles.end()) return qs(roles[0].name);
  return qs((now + 1)->name);
}

// With no map, the facts are on the table already. So is a unit's own bonus, on its counter.
std::vector<Runs> lines_in_effect(const View& view) {
  std::vector<Runs> lines;
  if (view.turn.over) return closing_lines(view);
  for (InEffectLine& line : in_effect_lines(view, 110)) {
    if (line.fact != nullptr ? view.board != nullptr : line.term->kind != "bonus")
      lines.push_back(std::move(line.runs));
  }
  return lines;
}

QString turn_in_words(const View& view) {
  if (view.on_a_table() && !view.time.empty()) return qs(view.time);
  const bool is_in_small_print = view.situation.sealed || view.situation.resolving;
  return view.time.empty() || is_in_small_print ? RoomView::tr("Turn %1").arg(view.turn.number)
                                                : cut_short(qs(view.time), 24);
}

// The name of the team whose go it is, and who is next.
QString small_print(const View& view) {
  if (view.situation.sealed || view.situation.resolving) return qs(view.time);
  QStringList parts;
  if (view.turn.active.size() == 1 && view.situation.combats.empty() && view.situation.lit.empty()) {
    const RoleView& role = view.roles.at(view.turn.active.front());
    if (!role.team.empty() && role.team != role.name && role.side == view.situation.called)
      parts << qs(role.team);
  }
  for (const auto& [role, chits] : view.situation.chits) {
    if (contains(view.turn.active, role)) parts << RoomView::tr("Fail chits: %1").arg(chits);
  }
  if (const QString next = next_up(view); !view.turn.over && !next.isEmpty())
    parts << RoomView::tr("Next: %1").arg(next);
  return parts.join(" · ");
}

}  // namespace

RoomView::RoomView(MapView* borrowed)
    : owns_the_map_(borrowed == nullptr),
      map_(owns_the_map_ ? new MapView : borrowed),
      card_(new HeadlineCard(this)),
      way_in_(new JoinCard(this)),
      stage_(new Stage(this)) {
  map_->setParent(this);
  map_->lower();
  map_->show();
  stage_->hide();
  setAttribute(Qt::WA_OpaquePaintEvent);
}

void RoomView::follow(const GameDocument& document) {
  disconnect(subscription_);
  subscription_ = connect(&document, &GameDocument::room_changed, this, &RoomView::show_view);
  show_view(document.room_view(), false);
}

void RoomView::show_view(std::shared_ptr<const View> view, bool just_played) {
  if (view->viewer != Viewer::room() || view->step)
    throw std::invalid_argument("the projector takes only the public view");
  const std::shared_ptr<const View> old = std::exchange(view_, std::move(view));
  if (owns_the_map_) map_->show_view(view_);
  if (owns_the_map_ && old && old->board != view_->board) map_->follow_the_fighting();
  show_card(just_played);
  if (!slide_) choose_what_is_staged();
  std::vector<Runs> lines = lines_in_effect(*view_);
  QStringList said{qs(view_->situation.call)};
  for (const Runs& line : lines | std::views::take(10)) said << plain_text(line);
  setAccessibleDescription(said.join('\n'));
  const bool other_lines = lines != in_effect_lines_;
  in_effect_lines_ = std::move(lines);
  if (!old || other_lines || old->seed_hash != view_->seed_hash || track_rows(*old) != track_rows(*view_) ||
      old->board != view_->board)
    return lay_out();
  // A wall has a great many pixels, so only what has changed is painted.
  if (turn_in_words(*old) != turn_in_words(*view_)) update(title_.toAlignedRect());
  if (old->tracks != view_->tracks || old->sides != view_->sides) update(tracks_.toAlignedRect());
  if (old->situation.call != view_->situation.call || small_print(*old) != small_print(*view_))
    update(call_.toAlignedRect());
}

void RoomView::show_card(bool just_played) {
  if (!view_) return;
  std::optional<Headline> headline = headline_of(*view_);
  if (!headline && view_->on_a_table())
    headline = Headline{.heading = qs(view_->title), .body = qs(view_->summary)};
  if (!headline)
    headline = Headline{
        .heading = tr("How to play"),
        .body = view_->situation.method == "ladder"
                    ? tr("Say what happens, and why. The umpire says how likely it is. Then a die decides.")
                    : tr("Say what happens, and why.") + " " +
                          qs(argument::method_in_words(view_->situation.method, view_->situation.target))};
  card_->show_headline(std::move(headline), just_played);
}

void RoomView::show_clock(const QString& text, bool run_out) {
  if (text == clock_ && run_out == run_out_) return;
  if (std::exchange(clock_, text).isEmpty() != text.isEmpty()) update(call_.toAlignedRect());
  run_out_ = run_out;
  update(call_.adjusted(call_.width() - (unit_ * 4.6), 0, 0, 0).toAlignedRect());
}

void RoomView::show_slide(std::optional<Slide> slide) {
  if (slide && slide->debrief && slide->debrief->for_the_umpire)
    throw std::invalid_argument("the projector never takes the umpire's own debrief");
  slide_ = std::move(slide);
  choose_what_is_staged();
}

void RoomView::choose_what_is_staged() {
  const bool wanted = slide_ || (view_ && closes_on_placings(*view_));
  // A projector that is off need not follow every jump.
  if (wanted && isVisible()) stage_->show_slide(slide_ ? *slide_ : placings_slide(view_));
  if (std::exchange(staged_, wanted) == wanted) return;
  set_blank(blank_);
}

void RoomView::show_way_in(const QString& address, const QString& room_code) {
  if (!way_in_->set_words(address, room_code)) return;
  lay_out();
  set_blank(blank_);
}

void RoomView::look_at(const QRectF& part) {
  part.isNull() ? map_->follow_the_fighting() : map_->look_at(part);
}

void RoomView::set_blank(bool blank) {
  blank_ = blank;
  map_->setVisible(!blank && !staged_);
  card_->setVisible(!blank && !staged_);
  way_in_->setVisible(!blank && !staged_ && !way_in_->is_empty());
  stage_->setVisible(!blank && staged_);
  update();
}

void RoomView::place_map(QRect room) {
  const int band = way_in_->is_empty() ? 0 : height() / 5;
  map_->setGeometry(room.adjusted(0, 0, 0, -band));
  way_in_->setGeometry(room.adjusted(0, room.height() - band, 0, 0));
}

double RoomView::set_in_effect(double width, double height) {
  in_effect_text_.clear();
  const QFont font = sans(unit_ * 0.78);
  const auto more = [&](std::size_t left) {
    return Prose({{tr("and %1 more").arg(left), Tone::muted}}, font, width, Theme::current());
  };
  double used = 0;
  for (const Runs& line : in_effect_lines_) {
    const std::size_t left = in_effect_lines_.size() - in_effect_text_.size();
    Prose text(line, font, width, Theme::current());
    const bool fits = in_effect_text_.empty() || used + text.height() + (left > 1 ? unit_ : 0) <= height;
    used += in_effect_text_.emplace_back(fits ? std::move(text) : more(left)).height();
    if (!fits) break;
  }
  return used;
}

void RoomView::lay_out() {
  stage_->setGeometry(rect());
  // The map repaints itself if it moves, and is most of the wall.
  update(QRegion(rect()) - (map_->isVisible() ? map_->geometry() : QRect()));
  setProperty(smallest_text_property, qRound(14 * std::sqrt(std::min(width() / 1024.0, height() / 768.0))));
  const SmallestText smallest = smallest_text_in(*this);
  // A map that is wider than it is high gets at least half of the wall.
  const QSize shape =
      view_ && view_->board && !view_->on_a_real_table() ? picture_size(*view_->board, 1000) : QSize(1, 1);
  const double aspect = static_cast<double>(shape.width()) / shape.height();
  const double needed = aspect > 1.05 ? std::sqrt(0.53 * width() * height() * aspect) : 0;
  if (needed > width() * 0.72)
    return lay_out_under_the_map(qRound(std::min(height() * 0.71, width() / std::min(aspect, 1.9))));
  const int map_width = qRound(std::max(needed, std::min(height() * std::max(0.9, aspect), width() * 0.6)));
  place_map({0, 0, map_width, height()});
  unit_ = std::min(height() / 30.0, (width() - map_width) / 18.0);
  const QRectF panel =
      QRectF(map_width, 0, width() - map_width, height()).adjusted(unit_, unit_ * 0.6, -unit_, -unit_ * 0.8);
  const double gap = unit_ * 0.6;
  const int rows = view_ ? track_rows(*view_) : 0;
  const double tracks_height = std::min(rows * unit_ * 1.28, panel.height() * 0.3);
  const double call_height = unit_ * 3.6;
  title_ = {panel.topLeft(), QSizeF(panel.width(), unit_ * 2)};
  call_ = {panel.left(), panel.bottom() - call_height, panel.width(), call_height};
  tracks_ = {panel.left(), call_.top() - gap - tracks_height, panel.width(), tracks_height};
  const double lines = set_in_effect(panel.width() - gap, panel.height() * (rows > 0 ? 0.21 : 0.33));
  in_effect_ = {panel.left(), tracks_.top() - (lines > 0 ? lines + gap : 0), panel.width(), lines};
  card_->setGeometry(QRectF(QPointF(panel.left(), title_.bottom() + (gap / 2)),
                            QPointF(panel.right(), in_effect_.top() - gap))
                         .toRect());
  card_->set_text_size(unit_);
}

void RoomView::lay_out_under_the_map(int map_height) {
  place_map({0, 0, width(), map_height});
  unit_ = std::min((height() - map_height) / 11.5, width() / 52.0);
  const QRectF below =
      QRectF(rect()).adjusted(unit_ * 0.6, map_height + (unit_ * 0.2), -unit_ * 0.6, -unit_ * 0.5);
  const QRectF panel = below.adjusted(below.width() * 0.62, 0, 0, 0);
  title_ = {panel.topLeft(), QSizeF(panel.width(), unit_ * 1.7)};
  call_ = {panel.left(), panel.bottom() - (unit_ * 3.3), panel.width(), unit_ * 3.3};
  tracks_ = {title_.bottomLeft(), call_.topRight() - QPointF(0, unit_ * 0.3)};
  QRectF left = below.adjusted(0, 0, -panel.width() - unit_, 0);
  // Many tracks need the title's room, so it goes over the card.
  if (tracks_.height() < track_rows(*view_) * SmallestText::now() * 1.2) {
    tracks_.setTop(panel.top());
    title_ = {left.topLeft(), QSizeF(left.width(), title_.height())};
    left.setTop(title_.bottom());
  }
  const double lines = set_in_effect(left.width() - unit_, unit_ * (view_->turn.over ? 5.5 : 2.4));
  in_effect_ = {left.left(), left.bottom() - lines, left.width(), lines};
  card_->setGeometry(left.adjusted(0, 0, 0, lines > 0 ? -lines - (unit_ * 0.3) : 0).toRect());
  card_->set_text_size(unit_);
}

void RoomView::paintEvent(QPaintEvent* event) {
  const Theme& theme = Theme::current();
  const SmallestText smallest = smallest_text_in(*this);
  QPainter painter(this);
  painter.fillRect(event->rect(), blank_ ? QColor(Qt::black) : theme.window);
  if (blank_ || !view_) return;
  painter.setRenderHint(QPainter::Antialiasing);
  if (event->region().intersects(title_.toRect())) {
    painter.setPen(theme.ink);
    const QString turn = turn_in_words(*view_);
    const QFont font = sans(unit_ * 1.1, true);
    const double room = std::min(QFontMetricsF(font).horizontalAdvance(turn) + 2, title_.width() * 0.42);
    paint_fitted(painter, title_.adjusted(0, 0, -std::max(unit_ * 4.6, room + (unit_ / 2)), 0),
                 qs(view_->title), serif(unit_ * 1.5), Qt::AlignLeft);
    paint_fitted(painter, title_.adjusted(title_.width() - room, 0, 0, 0), turn, font, Qt::AlignRight);
  }

  if (event->region().intersects(tracks_.toRect()))
    paint_tracks(painter, tracks_, *view_, unit_ * 0.9, theme);
  if (event->region().intersects(in_effect_.toRect())) {
    paint_card(painter, {in_effect_.topLeft(), QSizeF(unit_ * 0.2, in_effect_.height())}, unit_ * 0.1,
               theme.gold);
    QPointF corner = in_effect_.topLeft() + QPointF(unit_ * 0.6, 0);
    for (const Prose& line : in_effect_text_) {
      line.paint(painter, corner);
      corner.ry() += line.height();
    }
  }
  if (event->region().intersects(call_.toRect())) paint_call(painter);
}

void RoomView::paint_call(QPainter& painter) const {
  const Theme& theme = Theme::current();
  paint_card(painter, call_, unit_ * 0.45, theme.highlight);
  const QRectF inside = call_.adjusted(unit_ * 0.7, unit_ * 0.3, -unit_ * 0.7, -unit_ * 0.3);
  const QString aside = small_print(*view_);
  QRectF line = inside;
  if (!aside.isEmpty()) line.setHeight(inside.height() * 0.62);
  painter.setPen(run_out_ ? theme.bad : theme.ink);
  const QFont clock_font = sans(unit_ * 1.35, true);
  const double clock_width = std::min(QFontMetricsF(clock_font).horizontalAdvance(clock_), unit_ * 3.6);
  paint_fitted(painter, inside.adjusted(inside.width() - clock_width - 1, 0, 0, 0), clock_, clock_font,
               Qt::AlignRight);
  // The same room whatever the digits, so that the words do not jump as the clock runs.
  if (!clock_.isEmpty()) line.setRight(line.right() - (unit_ * 3.9));
  if (const Side* side = view_->sides.find(view_->situation.called)) {
    paint_side_mark(painter, {line.left(), line.center().y() - (unit_ * 0.45), unit_ * 0.9, unit_ * 0.9},
                    *side, theme);
    line.setLeft(line.left() + (unit_ * 1.35));
  }
  painter.setPen(theme.ink);
  paint_fitted(painter, line, qs(view_->situation.call), sans(unit_ * 1.2, true), Qt::AlignLeft);
  painter.setPen(blend(theme.muted, theme.ink, 0.4));
  paint_fitted(painter, {line.bottomLeft(), QPointF(line.right(), inside.bottom())}, aside, sans(unit_ * 0.8),
               Qt::AlignLeft);
}

void RoomView::resizeEvent(QResizeEvent* /*event*/) {
  lay_out();
}

void RoomView::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange) lay_out();
}

void RoomView::showEvent(QShowEvent* /*event*/) {
  choose_what_is_staged();
  Q_EMIT visibility_changed();
}

void RoomView::hideEvent(QHideEvent* /*event*/) {
  Q_EMIT visibility_changed();
}

}  // namespace sandtable::gui
