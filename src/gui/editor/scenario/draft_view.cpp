#include "gui/editor/scenario/draft_view.hpp"

#include <QCoreApplication>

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

UnitView unit_as_written(const Rulebook& book, const Unit& unit, const PlaceId& at) {
  UnitView seen{unit.id, unit.name, unit.kind, unit.side, unit.role, Status::in_play, at};
  for (const Stat& stat : unit.stats) seen.stats.push_back({stat.id, stat.id.str(), stat.value});
  if (book.rules) seen.traits = book.rules->traits_of(unit.kind);
  const int stands = unit.stat(StatId("stands"));
  seen.figures = {.label = unit.figures.label, .front = std::clamp(stands * 0.75, 1.2, 30.0), .depth = 1};
  if (const Artwork* picture = book.scenario.pictures.find(unit.picture)) seen.picture = *picture;
  return seen;
}

std::vector<MapMark> victory_marks(const Value& source, const Board& board) {
  std::vector<MapMark> marks;
  for (const Value& place : items_in(source["tables"]["victory"]["places"])) {
    Problems ignored;
    if (board.table) {
      marks.push_back({"victory", text_in(place["name"]), SideId(text_in(place["side"])),
                       read_point(Reader(place["at"], ignored))});
    } else if (const Place* cell = board.place_called(text_in(place))) {
      marks.push_back({"victory", {}, {}, board.middle_of(cell->id)});
    }
  }
  return marks;
}

}  // namespace

View draft_view(const ScenarioDocument& document, std::size_t layout) {
  const Rulebook& book = *document.book();
  const Scenario& scenario = book.scenario;
  View view;
  view.sides = scenario.sides;
  view.title = QCoreApplication::translate("Editor", "No map").toStdString();
  view.summary =
      (scenario.board
           ? QCoreApplication::translate("Editor",
                                         "It has a mistake, and cannot be drawn until that is mended.")
           : QCoreApplication::translate("Editor", "Drop a picture here, or paste one. A game needs no map."))
          .toStdString();
  if (!scenario.board || !can_be_drawn(*scenario.board)) return view;

  Board board = *scenario.board;
  board.shows_whole_sheet = !board.grid && !board.table && (board.places.empty() || board.sheet.size() > 1);
  if (board.shows_whole_sheet && board.sheet.size() < 2) board.sheet = {{0, 0}, {1000, 750}};
  if (board.table && layout < board.table->layouts.size())
    view.terrain = board.table->layouts[layout].terrain;
  view.situation.map_marks = victory_marks(document.source(), board);
  if (board.table && document.problems().empty()) {
    // Only the rules know how much room a unit takes, and where a leader rides.
    const View opening = view_of(Game::begin(document.book(), "preview", {}), {Viewer::umpire(), 0});
    for (const UnitView& unit : opening.units) {
      if (unit.at && find_by(scenario.reinforcements, unit.id, &Reinforcement::unit) == nullptr)
        view.units.append(unit);
    }
    if (scenario.reinforcements.empty()) view.situation.map_marks = opening.situation.map_marks;
  }
  for (const Unit& unit : scenario.start.units) {
    const Reinforcement* later = find_by(scenario.reinforcements, unit.id, &Reinforcement::unit);
    const PlaceId& at = later != nullptr ? later->at : unit.at;
    const bool has_a_side =
        !unit.side ? document.rules() == "matrix" : scenario.sides.find(unit.side) != nullptr;
    if (at && has_a_side && view.units.find(unit.id) == nullptr)
      view.units.append(unit_as_written(book, unit, at));
  }
  view.board = std::make_shared<const Board>(std::move(board));
  return view;
}

}  // namespace sandtable::gui
