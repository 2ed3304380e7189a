#include "paint/map/stacks.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "paint/kit/theme.hpp"
#include "paint/map/counter_names.hpp"
#include "paint/map/counters.hpp"

namespace sandtable {
namespace {

using Pieces = std::vector<Piece>;

constexpr double caption_share = 0.62;

// On whole pixels, so that a counter looks the same wherever it stands.
QRectF on_pixels(const QRectF& box) {
  return QRect(box.topLeft().toPoint(), box.size().toSize());
}

// Leaves one counter of each side, with the count of its stack, and returns the others.
Pieces stack_by_side(Pieces& pieces, const View& view, const std::function<bool(const Piece&)>& stacks) {
  Pieces tops;
  Pieces buried;
  for (Piece& piece : pieces) {
    const auto top = std::ranges::find_if(tops, [&](const Piece& other) {
      return stacks(piece) && stacks(other) && other.unit->side == piece.unit->side;
    });
    if (top == tops.end()) {
      tops.push_back(std::move(piece));
      continue;
    }
    // The one whose go it is must be in sight.
    if (contains(view.situation.acting, piece.unit->id)) std::swap(piece.unit, top->unit);
    ++top->stacked;
    buried.push_back({.unit = piece.unit, .stacked = 0});
  }
  pieces = std::move(tops);
  return buried;
}

void put_under(Pieces& pieces, Pieces buried) {
  for (Piece& piece : buried)
    piece.box = std::ranges::find_if(pieces, [&](const Piece& top) {
                  return top.stacked > 1 && top.unit->side == piece.unit->side;
                })->box;
  pieces.insert(pieces.begin(), buried.begin(), buried.end());
}

double towns_hidden(const BoardLayout& layout, const QRectF& stack) {
  const double margin = layout.cell() * 0.12;
  double hidden = 0;
  for (const Scenery& town : layout.board().scenery) {
    if (town.kind != Scenery::Kind::town) continue;
    const QPointF at = layout.at(town.lines[0][0]);
    if (stack.adjusted(0, -margin, 0, margin).contains(at)) hidden += town.side ? 3 : 1;
    if (stack.contains(at)) hidden += 1;
  }
  return hidden;
}

// A list of counters down an area. As it fills, captions go, then second lines, and then counters are
// stacked.
class AreaList {
 public:
  AreaList(const BoardLayout& layout, const Place& place, const View& view)
      : layout_(&layout), place_(&place), view_(&view), room_(layout.room_in(place)) {
    room_.setTop(layout.name_strip(place).bottom());
    room_.adjust(room_.width() * 0.035, 0, -room_.width() * 0.035, -layout.cell() * 0.02);
    full_ = std::min(layout.cell() * (place.clearance > 0 ? 0.29 : 0.335), room_.width() * 0.36);
    width_ = std::min(room_.width(), full_ * 4);
    // A small map, such as a thumbnail, has nothing to read at any pitch.
    least_ = std::min(full_ * 0.62, std::max(11.0, SmallestText::now() + 0.5));
    caption_ = std::max(caption_share, SmallestText::now() * 1.15 / full_);
  }

  void arrange(Pieces& pieces, bool fanned) {
    set_names(pieces, 3);
    captions_ = fanned ||
                rows(pieces) * std::max(full_ * 0.8, SmallestText::now() * 1.1 / caption_) <= room_.height();
    const auto is_crowded = [&] { return !fanned && rows(pieces) * least_ > room_.height(); };
    for (int lines = 2; lines > 0 && is_crowded(); --lines) set_names(pieces, lines);
    Pieces buried;
    if (is_crowded()) {
      buried = stack_by_side(pieces, *view_, [](const Piece& piece) { return piece.unit != nullptr; });
      set_names(pieces, 1);
    }
    put_down(pieces, fanned ? full_ * 0.85 : std::min(full_, room_.height() / rows(pieces)));
    put_under(pieces, std::move(buried));
  }

 private:
  void set_names(Pieces& pieces, int most_lines) const {
    for (Piece& piece : pieces) {
      if (piece.unit != nullptr)
        piece.name = name_lines(*piece.unit, *view_, counter_font(width_, full_ * 0.88),
                                width_ * (piece.unit->stats.empty() ? 0.9 : 0.76),
                                piece.unit->picture ? 1 : most_lines);
    }
  }

  [[nodiscard]] bool has_caption(const Piece& piece) const {
    return captions_ && piece.unit != nullptr &&
           (!piece.unit->conditions.empty() || !piece.unit->modifiers.empty());
  }

  [[nodiscard]] double rows_of(const Piece& piece) const {
    if (piece.unit == nullptr) return caption_ + 0.12;
    return piece.unit->picture ? 2.6
                               : 1 + (std::max(0.55, caption_) *
                                      static_cast<double>(std::max<qsizetype>(0, piece.name.size() - 1)));
  }

  [[nodiscard]] double rows(const Pieces& pieces) const {
    double sum = 0;
    for (const Piece& piece : pieces) sum += rows_of(piece) + (has_caption(piece) ? caption_ : 0);
    return sum;
  }

  void put_down(Pieces& pieces, double pitch) const {
    const QSizeF size(width_, pitch * rows(pieces));
    QRectF best;
    for (const double share : {place_->clearance > 0 ? 0.0 : 0.5, 0.75, 0.25, 1.0, 0.0}) {
      const QRectF stack(
          {room_.center().x() - (width_ / 2), room_.top() + ((room_.height() - size.height()) * share)},
          size);
      if (best.isNull() || towns_hidden(*layout_, stack) < towns_hidden(*layout_, best)) best = stack;
    }
    // One that is spread out is longer than its area, and must stay on the sheet.
    double top = size.height() > room_.height() + 1
                     ? std::max(layout_->sheet().top(),
                                std::min(best.top(), layout_->sheet().bottom() - size.height()))
                     : best.top();
    for (Piece& piece : pieces) {
      piece.box = on_pixels({best.left(), top, width_, pitch * (rows_of(piece) - 0.12)});
      if (has_caption(piece))
        piece.caption =
            on_pixels({best.left(), piece.box.bottom() + (pitch * 0.04), width_, pitch * caption_});
      top += pitch * (rows_of(piece) + (has_caption(piece) ? caption_ : 0));
    }
  }

  const BoardLayout* layout_;
  const Place* place_;
  const View* view_;
  QRectF room_;
  double full_ = 0;
  double width_ = 0;
  double least_ = 0;
  double caption_ = 0;
  bool captions_ = true;
};

bool is_a_counter(const Piece& piece) {
  return piece.unit != nullptr &&
         (!piece.unit->stats.empty() || piece.unit->picture || piece.unit->kind.empty());
}

// Where the type cannot shrink, a counter takes the room of its cell's name too.
bool is_tight(const BoardLayout& layout) {
  return layout.cell() * 0.2 < SmallestText::now();
}

// In cells, about the centre of one. A stack that is spread out covers the cells round it.
QRectF counter_box(const BoardLayout& layout, int index, int counters, bool fanned) {
  const int across = fanned ? static_cast<int>(std::ceil(std::sqrt(counters))) : 1;
  const int down = (counters + across - 1) / across;
  const int row = index / across;
  const QSizeF size(is_tight(layout) ? 0.86 : 0.82,
                    (is_tight(layout) ? 0.76 : 0.68) / (fanned ? 1 : counters));
  return {QPointF(((size.width() + 0.04) * ((index % across) - (across / 2.0))) + 0.02,
                  (size.height() * (row - (down / 2.0))) + (is_tight(layout) ? 0 : 0.035)),
          size - QSizeF(0, down > 1 ? 0.03 : 0)};
}

// A cell holds one counter, or one stack of each side. Leaders and markers lie along its foot.
void place_in_cell(const BoardLayout& layout, const Place& place, const View& view, Pieces& pieces,
                   bool fanned) {
  const QPointF centre = layout.polygon(place.outline).boundingRect().center();
  const double cell = layout.cell();
  Pieces buried = fanned ? Pieces() : stack_by_side(pieces, view, is_a_counter);
  Pieces others;
  std::ranges::remove_copy_if(pieces, std::back_inserter(others), is_a_counter);
  std::erase_if(pieces, std::not_fn(is_a_counter));
  pieces.insert(pieces.end(), others.begin(), others.end());
  const auto counters = static_cast<int>(std::ranges::count_if(pieces, is_a_counter));
  const int tabs = std::max(1, static_cast<int>(pieces.size()) - counters);
  for (int index = 0; index < std::ssize(pieces); ++index) {
    Piece& piece = pieces[static_cast<std::size_t>(index)];
    // Several leaders share the foot of a cell, since below it is the next cell's counter.
    QRectF box(-0.42 + (0.84 * (index - counters) / tabs), 0.385, 0.84 / tabs, 0.225);
    if (counters == 0) box = {-0.42, 0.25 * (index - (tabs / 2.0)), 0.84, 0.23};
    if (index < counters) box = counter_box(layout, index, counters, fanned);
    piece.box = on_pixels({centre + (box.topLeft() * cell), box.size() * cell});
    if (piece.unit == nullptr) continue;
    int lines = is_tight(layout) && !piece.unit->is("disordered") ? 2 : 1;
    if (piece.unit->stats.empty()) lines = 3;
    piece.name = name_lines(*piece.unit, view, sans(cell * 0.17, true), piece.box.width() - 3,
                            box.height() > 0.5 ? lines : 1);
  }
  put_under(pieces, std::move(buried));
}

// Troops stand side by side, and markers at their feet.
void line_up_in(const BoardLayout& layout, const Place& place, Pieces& pieces) {
  const QRectF room = layout.polygon(place.outline).boundingRect();
  const double pitch = std::min(room.width() / static_cast<double>(pieces.size()), layout.cell() * 1.85);
  const double height = std::min(room.height(), layout.cell()) * 0.96;
  double left = room.center().x() - (pitch * static_cast<double>(pieces.size()) / 2);
  for (Piece& piece : pieces) {
    const double tall = piece.unit != nullptr ? height : height * 0.24;
    piece.box = QRectF(left + (pitch * 0.02), room.bottom() - tall, pitch * 0.96, tall).toRect();
    left += pitch;
  }
}

}  // namespace

std::vector<Piece> lay_out_in_places(const BoardLayout& layout, const View& view, const CounterStyle& style) {
  std::map<PlaceId, Pieces> by_place;
  for (const UnitView& unit : view.units) {
    if (unit.at) by_place[unit.at].push_back({.unit = &unit});
  }
  for (auto& [id, here] : by_place)
    std::ranges::sort(here, {}, [&view](const Piece& piece) {
      return std::pair(piece.unit->side ? view.sides.index_of(piece.unit->side) : view.sides.size(),
                       piece.unit);
    });
  for (const FactView& fact : view.facts) {
    if (fact.at) by_place[fact.at].push_back({.fact = &fact});
  }
  Pieces pieces;
  Pieces on_top;
  for (auto& [id, here] : by_place) {
    const Place* place = layout.board().places.find(id);
    if (place == nullptr) continue;
    const bool fanned = std::ranges::any_of(here, [&style](const Piece& piece) {
      return piece.unit != nullptr && contains(style.fanned, piece.unit->id);
    });
    if (layout.board().night_scene) {
      line_up_in(layout, *place, here);
    } else if (layout.board().grid) {
      place_in_cell(layout, *place, view, here, fanned);
    } else {
      AreaList(layout, *place, view).arrange(here, fanned);
    }
    std::ranges::move(here, std::back_inserter(fanned ? on_top : pieces));
  }
  std::ranges::move(on_top, std::back_inserter(pieces));
  return pieces;
}

}  // namespace sandtable
