#pragma once

#include <cstdint>

#include "gui/document/game_document.hpp"
#include "gui/map/map_panner.hpp"
#include "gui/map/map_tool.hpp"
#include "gui/map/selection.hpp"

namespace sandtable::gui {

// Selects, moves and turns units on a measured table, and shows what a move would cost before it is made.
class FigureTool final : public MapTool {
  Q_OBJECT

 public:
  FigureTool(MapView& map, GameDocument& document, Selection& selection, const MapPanner& panner);

  bool press(const QMouseEvent& event) override;
  void move() override;
  void release() override;
  void leave() override;
  void paint(QPainter& painter, bool over) const override;
  // Turns the selection on the spot.
  void wheel(int degrees);

 Q_SIGNALS:
  void aimed(const sandtable::UnitId& target);

 private:
  enum class Drag : std::uint8_t { none, units, lasso, view };

  [[nodiscard]] Spot held_spot() const;
  [[nodiscard]] bool may_move(const UnitId& unit) const;
  [[nodiscard]] Value move_to(const Spot& to) const;
  // The command that letting go here would send. It is null if there is none.
  [[nodiscard]] Value command_at(QPointF pixel, bool dragged) const;
  void press_on(const UnitView& unit, bool adds);
  void press_on_general(const UnitView& regiment);
  void lasso(const QRectF& box);
  void measure();
  void forget_measures();
  void send(const Value& command);

  GameDocument* document_;
  Selection* selection_;
  const MapPanner* panner_;
  Drag drag_ = Drag::none;
  // From the pointer to the middle of what it holds.
  Point grip_;
  std::vector<March> marches_;
};

}  // namespace sandtable::gui
