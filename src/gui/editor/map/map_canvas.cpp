#include "gui/editor/map/map_canvas.hpp"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include "gui/editor/forms/mistakes.hpp"
#include "gui/editor/map/edit_tool.hpp"
#include "gui/editor/scenario/draft_view.hpp"
#include "gui/editor/scenario/map_edits.hpp"
#include "gui/editor/scenario/references.hpp"
#include "paint/kit/theme.hpp"

#include <ranges>

namespace sandtable::gui {

MapCanvas::MapCanvas(ScenarioDocument& document)
    : document_(&document), panner_(new MapPanner(*this)), tool_(make_hand_tool(*this)) {
  setObjectName("canvas");
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
  connect(document_, &ScenarioDocument::checked, this, &MapCanvas::refresh);
  connect(document_, &ScenarioDocument::stepped, this, [this] { choose({}); });
  // The map must not follow the units as they are put on it.
  look_at({});
  refresh();
}

void MapCanvas::refresh() {
  View shown = draft_view(*document_, layout_index_);
  if (board() != nullptr && (!shown.board || shown.board->sheet.size() != board()->sheet.size() ||
                             shown.board->picture != board()->picture))
    look_at({});
  show_view(std::make_shared<const View>(std::move(shown)));
  std::map<UnitId, QString> turns;
  for (const Reinforcement& later : document_->book()->scenario.reinforcements)
    turns[later.unit] = tr("Turn %1").arg(later.turn);
  show_badges(turns);
  if (std::ranges::any_of(chosen_, [this](const Address& item) { return document_->at(item).is_null(); }))
    choose({});
  ring_chosen();
}

const BoardLayout& MapCanvas::placing() const {
  const std::optional<BoardLayout>& layout = board_layout();
  if (!layout) throw std::logic_error("there is no map");
  return *layout;
}

void MapCanvas::use(std::shared_ptr<EditTool> tool) {
  tool_ = std::move(tool);
  choose({});
}

void MapCanvas::show_layout(std::size_t layout) {
  layout_index_ = layout;
  choose({});
  refresh();
}

void MapCanvas::ring_chosen() {
  std::vector<UnitId> units;
  for (const Address& item : chosen_) {
    if (item.front() == Address::value_type("units")) units.emplace_back(id_of(document_->at(item)));
  }
  show_selection(units, {});
  update();
}

void MapCanvas::choose(std::vector<Address> items) {
  chosen_ = std::move(items);
  ring_chosen();
  Q_EMIT asking_changed();
}

void MapCanvas::choose_to_name(const Address& list) {
  choose({list / (items_in(document_->at(list)).size() - 1)});
  Q_EMIT naming_asked();
}

void MapCanvas::remove_chosen() {
  if (chosen_.empty()) return;
  const Address list(chosen_.front().begin(), chosen_.front().end() - 1);
  std::set<std::size_t> indices;
  for (const Address& item : chosen_) indices.insert(std::get<std::size_t>(item.back()));
  choose({});
  std::string lost;
  document_->edit([&](Value& source) {
    if (list != shapes()) return static_cast<void>(lost = remove_items(source, list, indices));
    for (const std::size_t index : std::views::reverse(indices)) remove_shape(source, list / index);
  });
  if (!lost.empty()) Q_EMIT news(what_else_went(lost));
}

Address MapCanvas::shapes() const {
  if (board() == nullptr || !board()->table) return {"board", "places"};
  return document_->at({"board", "layouts"}).is_null()
             ? Address{"board", "terrain"}
             : Address{"board", "layouts", layout_index_, "terrain"};
}

Address MapCanvas::shape_under(QPointF pixel) const {
  const Value::List& all = items_in(document_->at(shapes()));
  const Point point = placing().point_at(pixel);
  // The last is on top.
  for (std::size_t index = all.size(); index-- > 0;) {
    Line points = points_of(all[index]);
    if (points.empty() && index < board()->places.size()) points = board()->places[index].outline;
    if (points.size() > 2 && !all[index].has("line") && encloses(points, point)) return shapes() / index;
    for (std::size_t to = 1; to < points.size() && all[index].has("line"); ++to) {
      if ((nearest_on(points[to - 1], points[to], point) - point).length() * placing().scale() < near_enough)
        return shapes() / index;
    }
  }
  return {};
}

Address MapCanvas::address_of(const UnitId& unit) const {
  const Roster<Unit>& units = document_->book()->scenario.start.units.roster();
  return units.find(unit) != nullptr ? Address{"units", units.index_of(unit)} : Address();
}

Address MapCanvas::unit_under(QPointF pixel) const {
  const UnitView* unit = unit_at(pixel);
  return unit != nullptr ? address_of(unit->id) : Address();
}

Address MapCanvas::label_under(QPointF pixel) const {
  for (const Address& list : {Address{"tables", "victory", "places"}, {"board", "scenery"}}) {
    const Value::List& items = items_in(document_->at(list));
    for (std::size_t index = 0; index < items.size(); ++index) {
      const Line at = points_of(Value::object({{"line", Value::List{items[index]["at"]}}}));
      if (items[index].has("at") && !at.empty() &&
          QLineF(placing().at(at[0]), pixel).length() < near_enough * 2)
        return list / index;
    }
  }
  return {};
}

std::optional<QPointF> MapCanvas::middle_of_unit(const std::string& id) const {
  const Piece* piece = first_that(
      pieces(), [&id](const Piece& each) { return each.unit != nullptr && each.unit->id.str() == id; });
  return piece != nullptr ? std::optional(piece->box.center()) : std::nullopt;
}

PlaceId MapCanvas::place_for(QPointF pixel, int facing) const {
  if (!board()->table) return place_at(pixel);
  return placing().field().contains(pixel) ? place_of({point_at(pixel), facing}) : PlaceId();
}

Point MapCanvas::snapped(QPointF pixel, const Address& apart_from) const {
  const Point point = placing().point_at(pixel);
  Point best = point;
  double nearest = near_enough / placing().scale();
  for (std::size_t index = 0; index < board()->places.size(); ++index) {
    const Line& outline = board()->places[index].outline;
    if (shapes() / index == apart_from) continue;
    // A corner is worth reaching further for than an edge.
    const Point corner =
        std::ranges::min(outline, {}, [point](Point each) { return (each - point).length(); });
    for (const auto& [spot, pull] : {std::pair(nearest_on_edge(outline, point), 1.0), {corner, 0.6}}) {
      const double distance = (spot - point).length() * pull;
      if (distance < nearest || (pull < 1 && distance < near_enough / placing().scale() * pull))
        std::tie(best, nearest) = std::pair(spot, pull < 1 ? 0 : distance);
    }
  }
  return best;
}

// A hundredth of the map, however closely it is being looked at.
double MapCanvas::slack() const {
  const QRectF field = placing().field();
  return std::max(field.width(), field.height()) / placing().scale() / 100;
}

void MapCanvas::mousePressEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton || board() == nullptr) return;
  stroke_ = {event->position(), event->position(), true, false};
  // A tool may put itself down, and must outlive that.
  const Tool tool = tool_;
  event->type() == QEvent::MouseButtonDblClick ? tool->press_again(event->modifiers())
                                               : tool->press(event->modifiers());
  update();
}

void MapCanvas::mouseMoveEvent(QMouseEvent* event) {
  if (board() == nullptr) return;
  const QPointF last = std::exchange(stroke_.now, event->position());
  const bool was_dragged = stroke_.dragged;
  stroke_.dragged = stroke_.is_down && (was_dragged || (stroke_.now - stroke_.pressed).manhattanLength() >=
                                                           QApplication::startDragDistance());
  if (const Tool tool = tool_; stroke_.dragged)
    tool->drag({was_dragged ? last : stroke_.pressed, stroke_.now});
  update();
}

void MapCanvas::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton || !std::exchange(stroke_.is_down, false) || board() == nullptr)
    return;
  const Tool tool = tool_;
  tool->release();
  stroke_.dragged = false;
  document_->end_run();
  update();
}

bool MapCanvas::event(QEvent* event) {
  const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
  if (key == nullptr || !key->matches(QKeySequence::Undo) || !tool_->has_unfinished_clicks())
    return MapView::event(event);
  event->accept();
  return true;
}

void MapCanvas::keyPressEvent(QKeyEvent* event) {
  const bool rubs_out = event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace;
  if ((rubs_out || event->matches(QKeySequence::Undo)) && tool_->has_unfinished_clicks()) {
    tool_->take_back_click();
    return update();
  }
  if (const Tool tool = tool_; board() != nullptr && tool->take_key(*event)) return update();
  if (rubs_out && !stroke_.is_down) return remove_chosen();
  if (event->key() == Qt::Key_Escape) Q_EMIT tool_finished();
  MapView::keyPressEvent(event);
}

std::optional<QPointF> MapCanvas::held_at(const UnitId& unit) const {
  const std::optional<QPointF> shift = tool_->shift_of(unit);
  const std::optional<QPointF> middle = shift ? middle_of_unit(unit.str()) : std::nullopt;
  return shift && middle ? std::optional(*middle + *shift) : std::nullopt;
}

void MapCanvas::paint_borders(QPainter& painter) const {
  const Roster<Place>& places = board()->places;
  const auto middle = [this](const Place& place) { return placing().room_in(place).center(); };
  for (std::size_t index = 0; index < places.size(); ++index) {
    const bool lit = contains(chosen_, shapes() / index);
    if (!lit && !tool_->shows_all_borders()) continue;
    for (const PlaceId& neighbour : places[index].adjacent) {
      const QLineF link(middle(places[index]), middle(places.at(neighbour)));
      // Only where it crosses the border, so that the names stay clear.
      const QLineF part(link.pointAt(0.25), link.pointAt(0.75));
      painter.setPen(QPen(Qt::white, lit ? 7 : 5, Qt::SolidLine, Qt::RoundCap));
      painter.drawLine(part);
      painter.setPen(QPen(Theme::light().good, lit ? 4 : 2, Qt::SolidLine, Qt::RoundCap));
      painter.drawLine(part);
    }
  }
}

void MapCanvas::paint_commands(QPainter& painter) const {
  for (const Value& command : items_in(document_->at({"tables", "commands"}))) {
    const std::string leader = text_in(command["leader"]);
    const std::optional<QPointF> from = middle_of_unit(leader);
    const bool lit = contains(chosen_, address_of(UnitId(leader)));
    painter.setPen(lit ? QPen(Theme::light().gold, 3)
                       : QPen(with_alpha(Theme::current().map_ink, 130), 1.2, Qt::DashLine));
    for (const Value& unit : items_in(command["leads"])) {
      if (const std::optional<QPointF> to = middle_of_unit(text_in(unit)); from && to)
        painter.drawLine(*from, *to);
    }
  }
}

void MapCanvas::paint_sketch(QPainter& painter, const QPolygonF& shape, bool is_a_line, bool with_corners) {
  const Theme& theme = Theme::light();
  painter.setPen(QPen(theme.gold, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  painter.setBrush(with_alpha(theme.gold, 45));
  is_a_line ? painter.drawPolyline(shape) : painter.drawPolygon(shape);
  painter.setPen(QPen(theme.ink, 1.2));
  painter.setBrush(Qt::white);
  for (const QPointF corner : with_corners ? shape : QPolygonF()) painter.drawEllipse(corner, 4, 4);
}

void MapCanvas::paint_measures(QPainter& painter, bool over) const {
  if (!over) {
    if (!board()->grid) paint_borders(painter);
    return paint_commands(painter);
  }
  for (const Address& address : chosen_) {
    const Value& item = document_->at(address);
    const bool is_a_label = item.has("at") && address.front() != Address::value_type("units");
    paint_sketch(
        painter,
        placing().polygon(points_of(is_a_label ? Value::object({{"line", Value::List{item["at"]}}}) : item)),
        item.has("line"), chosen_.size() == 1 || is_a_label);
  }
  tool_->paint(painter);
}

}  // namespace sandtable::gui
