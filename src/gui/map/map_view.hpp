#pragma once

#include <QVariantAnimation>
#include <QWidget>
#include <map>
#include <memory>
#include <optional>

#include "debrief/debrief.hpp"
#include "gui/kit/kept_picture.hpp"
#include "gui/map/changed_parts.hpp"
#include "paint/kit/prose.hpp"
#include "paint/map/arrows.hpp"
#include "paint/map/board_layout.hpp"
#include "paint/map/map_names.hpp"

namespace sandtable::gui {

class MapInset;
class MapTool;

// Where the pointer is on a map, and whether it has been dragged since the press.
struct Pointer {
  QPointF pressed_at;
  QPointF at;
  bool dragged = false;
};

// A counter, or the marker of a step, that follows the pointer.
struct DraggedPiece {
  UnitId unit = {};
  std::optional<StepId> marker = {};
  QPointF at = {};
};

// Shows one view's board and pieces, sliding any counter that has moved. It passes the pointer to its tools,
// if it has any.
class MapView : public QWidget {
  Q_OBJECT

 public:
  explicit MapView(QWidget* parent = nullptr);

  enum class Moves : std::uint8_t { slide, jump };
  // Counters slide only when the view is through the same eyes as the last.
  void show_view(std::shared_ptr<const View> view, Moves moves = Moves::slide);
  // Routes from history, drawn in place of the pieces. Empty to show the game again.
  void show_routes(std::vector<Scenery> routes);
  void show_trails(std::vector<debrief::Trail> trails);
  // A word on each of these counters, such as the odds against it. An empty one is a cross.
  void show_badges(std::map<UnitId, QString> badges);
  const std::map<UnitId, QString>& badges() const { return badges_; }
  // Rings these units and lights these places, in place of those that the view names.
  void show_selection(std::vector<UnitId> units, std::vector<PlaceId> open_places);
  [[nodiscard]] UnitId selected() const { return selected_.empty() ? UnitId() : selected_.front(); }
  void show_dragged(std::optional<DraggedPiece> piece);
  // Shows a measurement beside the pointer.
  void show_reading(QString text, bool barred = false);
  [[nodiscard]] const QString& reading() const { return reading_; }

  void add_tool(MapTool& tool) { tools_.push_back(&tool); }
  // Spreads out the stack that the unit is in. With no unit, it closes again.
  void fan_out(const UnitId& unit);
  // For when the size of counters or of type has changed.
  void lay_out_afresh();
  [[nodiscard]] const Pointer& pointer() const { return pointer_; }
  [[nodiscard]] const View* view() const { return view_.get(); }
  [[nodiscard]] const std::optional<BoardLayout>& board_layout() const { return layout_; }
  [[nodiscard]] PlaceId place_at(QPointF point) const;
  [[nodiscard]] Point point_at(QPointF pixel) const;
  [[nodiscard]] const Piece* piece_at(QPointF point) const { return sandtable::piece_at(pieces_, point); }
  [[nodiscard]] const UnitView* unit_at(QPointF pixel) const;

  [[nodiscard]] const std::vector<Piece>& pieces() const { return pieces_; }
  [[nodiscard]] const MapNames& names() const { return names_; }
  // What a card must not cover: the pieces, their labels, the key and the inset.
  [[nodiscard]] std::vector<QRectF> parts_to_keep_clear() const;
  // Rosters and lists fill whatever room they have, so a console keeps some back under them. Otherwise null.
  [[nodiscard]] QRect room_kept_for_a_card() const;
  [[nodiscard]] QPointF centre_of(const PlaceId& place) const;
  // The part of the board on show, in its own unit. Null for the whole of it.
  [[nodiscard]] const QRectF& part_shown() const { return window_; }
  // It stops following the fighting.
  void look_at(const QRectF& part);
  void follow_the_fighting();
  [[nodiscard]] bool is_following() const { return following_; }
  // Comes so many times closer, keeping what is at the pixel there.
  void look_closer(QPointF pixel, double times) { look_closer_and_slide(pixel, times, {}); }
  void slide_by(QPointF shift) { look_closer_and_slide(rect().center(), 1, shift); }
  // Where the counter in hand may go.
  [[nodiscard]] std::vector<PlaceId> open_places() const {
    return open_places_.value_or(view_->situation.lit);
  }

 Q_SIGNALS:
  void painted();
  void looked();

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void changeEvent(QEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void leaveEvent(QEvent* event) override;

  // It is called before the pieces are painted, and again after.
  virtual void paint_measures(QPainter& painter, bool over) const;
  [[nodiscard]] virtual std::optional<QPointF> held_at(const UnitId& unit) const;
  void update_what_changed();

 private:
  void slide_from(const std::map<UnitId, QRectF>& before);
  void lay_out();
  // Returns whether the part on show has changed.
  bool frame();
  void look_closer_and_slide(QPointF pixel, double times, QPointF shift);
  [[nodiscard]] QRect board_box() const;
  [[nodiscard]] bool is_ringed(const UnitView& unit) const;
  // The places to light, and how strongly.
  [[nodiscard]] std::vector<std::pair<PlaceId, int>> lights() const;
  void forget_the_ground();
  void paint_part(QPainter& painter, const BoardLayout& layout, const QRect& part);
  void paint_pieces(QPainter& painter, const QRect& part);
  [[nodiscard]] Piece where_it_is_now(Piece piece) const;
  [[nodiscard]] QString look_now(std::size_t piece) const;

  std::shared_ptr<const View> view_;
  std::optional<BoardLayout> layout_;
  std::vector<Piece> pieces_;
  std::vector<QString> looks_;
  MapNames names_;
  // What stands in for the board in a game that has none.
  Runs words_;
  std::vector<QRectF> named_around_;
  ChangedParts changed_{*this};
  std::vector<Scenery> routes_;
  std::map<UnitId, QString> badges_;
  std::vector<debrief::Trail> trails_;
  KeptPicture ground_;
  std::size_t ground_look_ = 0;
  QRectF window_;
  std::map<UnitId, QRectF> sliding_from_;
  QVariantAnimation slide_;
  bool following_ = true;
  CounterStyle style_;
  std::vector<DrawnArrow> arrows_;
  MapInset* inset_;
  std::vector<MapTool*> tools_;
  MapTool* pressed_tool_ = nullptr;
  Pointer pointer_;
  std::vector<UnitId> selected_;
  std::optional<std::vector<PlaceId>> open_places_;
  std::optional<DraggedPiece> dragged_;
  QString reading_;
  bool barred_ = false;
};

}  // namespace sandtable::gui
