#pragma once

#include "gui/document/game_document.hpp"
#include "gui/map/map_tool.hpp"

namespace sandtable::gui {

// Drags a hill, a wood, a house or a road across a table, as a ruling.
class TerrainTool final : public MapTool {
 public:
  TerrainTool(MapView& map, GameDocument& document) : MapTool(map), document_(&document) {}

  bool press(const QMouseEvent& event) override;
  void move() override;
  void release() override;
  void paint(QPainter& painter, bool over) const override;

 private:
  [[nodiscard]] const Feature* feature_at(Point point) const;

  GameDocument* document_;
  FeatureId held_;
  // From the pointer to the middle of the feature.
  Point grip_;
};

}  // namespace sandtable::gui
