// What the editor's map shows.

#include "gui/editor/map_canvas.hpp"

#include <QPainter>

#include "board/outline.hpp"
#include "gui/editor/map_edits.hpp"
#include "paint/kit/theme.hpp"
#include "view/viewing.hpp"

namespace sandtable::gui {
namespace {

bool can_be_drawn(const Board& board) {
  const auto sound_line = [](const Line& line) { return line.size() > 1; };
  const auto sound = [&](const Scenery& item) {
    using enum Scenery::Kind;
    return !item.lines.empty() &&
           (contains(std::array{town, label, sea_label, compass, scale}, item.kind) ||
            std::ranges::all_of(item.lines, sound_line)) &&
           item.size > 0;
  };
  const auto sound_layout = [&](const Layout& layout) {
    return std::ranges::all_of(layout.terrain, sound_line, &Feature::line);
  };
  return std::ranges::all_of(board.places, sound_line, &Place::outline) &&
         std::ranges::all_of(board.scenery, sound) &&
         (!board.table || std::ranges::all_of(board.table->layouts, sound_layout));
}

// For a scenario that has mistakes, and so cannot be begun.
View view_as_written(const Rulebook& book, std::size_t layout) {
  const Scenario& scenario = book.scenario;
  View view;
  view.sides = scenario.sides;
  const auto table = scenario.board ? scenario.board->table : std::nullopt;
  if (table && layout < table->layouts.size()) view.terrain = table->layouts[layout].terrain;
  for (const Unit& unit : scenario.start.units) {
    if (!unit.at || scenario.sides.find(unit.side) == nullptr) continue;
    UnitView seen{unit.id, unit.name, unit.kind, unit.side, unit.role, unit.status, unit.at};
    for (const Stat& stat : unit.stats) seen.stats.push_back({stat.id, stat.id.str(), stat.value});
    seen.figures = {.label = unit.figures.label, .front = 3, .depth = 1};
    if (book.rules) seen.traits = book.rules->traits_of(unit.kind);
    if (const Artwork* picture = scenario.pictures.find(unit.picture)) seen.picture = *picture;
    view.units.append(std::move(seen));
  }
  return view;
}

}  // namespace

MapCanvas::MapCanvas(ScenarioDocument& document) : document_(&document), panner_(new MapPanner(*this)) {
  setObjectName("canvas");
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
  connect(document_, &ScenarioDocument::checked, this, &MapCanvas::refresh);
  refresh();
}

void MapCanvas::refresh() {
  const std::shared_ptr<const Rulebook>& book = document_->book();
  const std::shared_ptr<const Board>& written = book->scenario.board;
  View shown = view_as_written(*book, layout_index_);
  if (written && written->table && document_->problems().empty()) {
    // Only the rules know how much room a unit takes.
    shown.units = view_of(Game::begin(book, "preview", {}), {Viewer::umpire(), 0}).units;
  }
  shown.title = tr("No map").toStdString();
  shown.summary = tr("Drop a picture here, or paste one. A game needs no map.").toStdString();
  if (written && can_be_drawn(*written)) {
    Board copy = *written;
    copy.shows_whole_sheet = !copy.grid && !copy.table && (copy.places.empty() || copy.sheet.size() > 1);
    if (copy.shows_whole_sheet && copy.sheet.size() < 2) copy.sheet = {{0, 0}, {1000, 750}};
    shown.board = std::make_shared<const Board>(std::move(copy));
  } else {
    shown.units = {};
    if (written)
      shown.summary = tr("It has a mistake, and cannot be drawn until that is mended.").toStdString();
  }
  if (board() != nullptr && (!shown.board || shown.board->sheet.size() != board()->sheet.size() ||
                             shown.board->picture != board()->picture))
    look_at({});
  show_view(std::make_shared<const View>(std::move(shown)));
  if (chosen_ && document_->at(chosen()).is_null()) choose({});
}

const BoardLayout& MapCanvas::placing() const {
  const std::optional<BoardLayout>& layout = board_layout();
  if (!layout) throw std::logic_error("there is no map");
  return *layout;
}

void MapCanvas::use(Tool tool, std::string brush) {
  tool_ = tool;
  brush_ = std::move(brush);
  sketch_.clear();
  setCursor(tool == Tool::hand ? Qt::ArrowCursor : Qt::CrossCursor);
  choose({});
}

void MapCanvas::show_layout(std::size_t layout) {
  layout_index_ = layout;
  choose({});
  refresh();
}

void MapCanvas::choose(std::optional<std::size_t> shape) {
  chosen_ = shape;
  update();
  Q_EMIT choice_changed();
}

Address MapCanvas::shapes() const {
  if (board() == nullptr || !board()->table) return {"board", "places"};
  return document_->at({"board", "layouts"}).is_null()
             ? Address{"board", "terrain"}
             : Address{"board", "layouts", layout_index_, "terrain"};
}

Address MapCanvas::chosen() const {
  return chosen_ ? shapes() / *chosen_ : Address();
}

void MapCanvas::remove_chosen() {
  const Address shape = chosen();
  choose({});
  if (!shape.empty()) document_->edit([&](Value& source) { remove_shape(source, shape); });
}

std::optional<std::size_t> MapCanvas::shape_at(QPointF pixel) const {
  const Value::List& all = items_in(document_->at(shapes()));
  const Point point = placing().point_at(pixel);
  // The last is on top.
  for (std::size_t index = all.size(); index-- > 0;) {
    Line points = points_of(all[index]);
    if (points.empty() && index < board()->places.size()) points = board()->places[index].outline;
    if (points.size() > 2 && !all[index].has("line") && encloses(points, point)) return index;
    for (std::size_t to = 1; to < points.size() && all[index].has("line"); ++to) {
      if ((nearest_on(points[to - 1], points[to], point) - point).length() * placing().scale() < 8)
        return index;
    }
  }
  return std::nullopt;
}

Point MapCanvas::snapped(QPointF pixel) const {
  const Point point = placing().point_at(pixel);
  Point best = point;
  double nearest = 9 / placing().scale();
  for (std::size_t index = 0; index < board()->places.size(); ++index) {
    const Line& outline = board()->places[index].outline;
    if (tool_ == Tool::hand && index == chosen_) continue;
    // A corner is worth reaching further for than an edge.
    const Point corner =
        std::ranges::min(outline, {}, [point](Point each) { return (each - point).length(); });
    for (const auto& [spot, pull] : {std::pair(nearest_on_edge(outline, point), 1.0), {corner, 0.6}}) {
      const double distance = (spot - point).length() * pull;
      if (distance < nearest || (pull < 1 && distance < 9 / placing().scale() * pull))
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

void MapCanvas::paint_borders(QPainter& painter) const {
  const Roster<Place>& places = board()->places;
  const auto middle = [this](const Place& place) { return placing().room_in(place).center(); };
  for (std::size_t index = 0; index < places.size(); ++index) {
    const bool lit = index == chosen_;
    if (!lit && tool_ == Tool::hand) continue;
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

void MapCanvas::paint_measures(QPainter& painter, bool over) const {
  const Theme& theme = Theme::light();
  if (!over) {
    if (!board()->grid) paint_borders(painter);
    return;
  }
  Line points = sketch_.empty() && chosen_ ? points_of(document_->at(chosen())) : sketch_;
  if (tool_ == Tool::draw && !sketch_.empty() && !is_down_) points.push_back(snapped(pointer_));
  QPolygonF shape = placing().polygon(points);
  for (const PlaceId& cell : cells_) shape << centre_of(cell);
  const bool is_line = !cells_.empty() || (sketch_.empty() || tool_ == Tool::hand
                                               ? chosen_ && document_->at(chosen()).has("line")
                                               : draws_a_line());
  painter.setPen(QPen(theme.gold, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  painter.setBrush(with_alpha(theme.gold, 45));
  is_line ? painter.drawPolyline(shape) : painter.drawPolygon(shape);
  if (tool_ == Tool::slide && dragged_) painter.drawLine(pressed_, pointer_);
  painter.setPen(QPen(theme.ink, 1.2));
  painter.setBrush(Qt::white);
  if (tool_ == Tool::hand || (tool_ == Tool::draw && !sketch_.empty() && !dragged_)) {
    for (const QPointF corner : shape) painter.drawEllipse(corner, 4, 4);
  }
  if (tool_ == Tool::draw && underMouse()) painter.drawEllipse(placing().at(snapped(pointer_)), 3, 3);
}

}  // namespace sandtable::gui
