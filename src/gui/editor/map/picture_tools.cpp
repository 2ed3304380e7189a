// The tools that crop the editor's picture, and line a grid up with it.
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

#include "gui/document/choosers.hpp"
#include "gui/editor/map/edit_tool.hpp"
#include "gui/editor/scenario/grid_edits.hpp"
#include "gui/editor/scenario/picture_edits.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/sizes.hpp"
#include "paint/kit/artwork_image.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

// In shares of the picture's width and height.
QPointF share_of_picture(const MapCanvas& canvas, QPointF pixel) {
  const QRectF box = canvas.placing().picture_box();
  return {(pixel.x() - box.left()) / box.width(), (pixel.y() - box.top()) / box.height()};
}

class MatchingTool final : public EditTool {
 public:
  explicit MatchingTool(MapCanvas& canvas) : EditTool(canvas), picture_(canvas.board()->picture) {}

  [[nodiscard]] QString help() const override {
    const std::array steps{MapCanvas::tr("1 of 5. Click the middle of the top left cell."),
                           MapCanvas::tr("2 of 5. Click the middle of the second cell in the top row, which "
                                         "may be a little higher or lower."),
                           MapCanvas::tr("3 of 5. Click the middle of the first cell in the second row."),
                           MapCanvas::tr("4 of 5. Click the middle of the last cell in the top row."),
                           MapCanvas::tr("5 of 5. Click the middle of the last cell in the bottom row.")};
    if (count_ < steps.size()) return steps.at(count_);
    const Grid grid = grid_in(source());
    return MapCanvas::tr(
               "%1 columns and %2 rows, from %3 to %4. If the map has printed numbers, type these two and "
               "press Enter.")
        .arg(grid.columns())
        .arg(grid.rows())
        .arg(qs(grid.name_of(Cell{0})), qs(grid.name_of(static_cast<Cell>(grid.size() - 1))));
  }

  QWidget* make_controls() override {
    if (count_ < clicks_.size()) return nullptr;
    QLineEdit* first = make_line("first-number", "0101");
    QLineEdit* last = make_line("last-number", {});
    for (const auto& [line, typed] : {std::pair(first, &first_), {last, &last_}}) {
      line->setText(*typed);
      fix_width(line, 9);
      connect(line, &QLineEdit::textEdited, this,
              [typed = typed](const QString& text) { *typed = text.trimmed(); });
    }
    connect(first, &QLineEdit::returnPressed, last, [last] { last->setFocus(); });
    connect(
        last, &QLineEdit::returnPressed, this,
        [this] {
          if (lay()) Q_EMIT canvas().tool_finished();
        },
        Qt::QueuedConnection);
    return row_of(
        {section(MapCanvas::tr("Top left number"), first), section(MapCanvas::tr("Bottom right"), last)});
  }

  void release() override {
    if (count_ == clicks_.size()) return;
    const QPointF share = share_of_picture(canvas(), stroke().now);
    clicks_.at(count_++) = {share.x() * picture_.width, share.y() * picture_.height};
    if (count_ == clicks_.size() && !lay()) count_ = 0;
    Q_EMIT canvas().asking_changed();
    if (count_ == clicks_.size()) Q_EMIT canvas().naming_asked();
  }

  [[nodiscard]] bool has_unfinished_clicks() const override { return count_ > 0 && count_ < clicks_.size(); }

  void take_back_click() override {
    --count_;
    Q_EMIT canvas().asking_changed();
  }

  // Until it is matched, our own grid would only be in the way.
  void paint(QPainter& painter) const override {
    if (count_ == clicks_.size()) return;
    const QRectF box = canvas().placing().picture_box();
    paint_artwork(painter, box, canvas().rect(), picture_, Detail::map);
    for (const QPointF click : std::span(clicks_).first(count_))
      MapCanvas::paint_sketch(
          painter,
          QPolygonF({box.topLeft() + QPointF(click.x() / picture_.width * box.width(),
                                             click.y() / picture_.height * box.height())}),
          true, true);
  }

 private:
  bool lay() {
    try {
      const GridMatch match =
          match_grid(clicks_, (first_.isEmpty() && !last_.isEmpty() ? "0101" : first_).toStdString(),
                     last_.toStdString());
      document().edit([&](Value& source) { lay_matched_grid(source, picture_, match); });
    } catch (const Error& error) {
      Q_EMIT canvas().complaint(qs(error.what()));
      return false;
    }
    return true;
  }

  // As it was when it was clicked on, before any straightening.
  Artwork picture_;
  GridClicks clicks_;
  std::size_t count_ = 0;
  QString first_;
  QString last_;
};

class SlidingTool final : public EditTool {
 public:
  using EditTool::EditTool;
  [[nodiscard]] QString help() const override {
    return MapCanvas::tr("Drag the grid over the picture, to line them up.");
  }

  void release() override {
    const Line sheet = canvas().board()->sheet;
    const Point by = point() - canvas().point_at(stroke().pressed);
    if (stroke().dragged && sheet.size() == 2)
      document().edit([&](Value& source) { set_sheet(source, sheet[0] - by, sheet[1] - by); });
  }
  void paint(QPainter& painter) const override {
    if (stroke().dragged)
      MapCanvas::paint_sketch(painter, QPolygonF({stroke().pressed, stroke().now}), true, false);
  }
};

class CroppingTool final : public EditTool {
 public:
  using EditTool::EditTool;
  [[nodiscard]] QString help() const override {
    return MapCanvas::tr("Drag a box round the part of the picture to keep.");
  }

  void release() override {
    const QRectF part =
        QRectF(share_of_picture(canvas(), stroke().pressed), share_of_picture(canvas(), stroke().now))
            .normalized() &
        QRectF(0, 0, 1, 1);
    const Board board = *canvas().board();
    if (!board.picture || part.width() * board.picture.width < 16 ||
        part.height() * board.picture.height < 16)
      return;
    try {
      document().edit([&](Value& source) { crop_picture(source, board, part); });
    } catch (const Error& error) {
      Q_EMIT canvas().complaint(qs(error.what()));
    }
    Q_EMIT canvas().tool_finished();
  }
  void paint(QPainter& painter) const override {
    if (stroke().dragged)
      MapCanvas::paint_sketch(painter, QRectF(stroke().pressed, stroke().now), false, false);
  }
};

}  // namespace

Tool make_matching_tool(MapCanvas& canvas) {
  return std::make_shared<MatchingTool>(canvas);
}
Tool make_sliding_tool(MapCanvas& canvas) {
  return std::make_shared<SlidingTool>(canvas);
}
Tool make_cropping_tool(MapCanvas& canvas) {
  return std::make_shared<CroppingTool>(canvas);
}

}  // namespace sandtable::gui
