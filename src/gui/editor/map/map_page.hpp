#pragma once

#include <QLineEdit>
#include <QSpinBox>

#include "gui/document/picture_well.hpp"
#include "gui/editor/map/map_canvas.hpp"
#include "gui/kit/chip_row.hpp"
#include "gui/kit/text_label.hpp"

namespace sandtable::gui {

class Chooser;

// The map, with the tools that suit its kind. A picture can be dropped or pasted anywhere on it.
class MapPage final : public QWidget {
  Q_OBJECT

 public:
  explicit MapPage(ScenarioDocument& document);

  // By a ToolChoice's id. One that is not on offer gives the hand.
  void take_up(const std::string& tool);

 Q_SIGNALS:
  void complaint(const QString& message);
  void news(const QString& message);

 protected:
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void connect_inputs();
  void add_picture_actions();
  void choose_kind(const std::string& kind);
  void resize_board();
  void refresh();
  void show_tools();
  [[nodiscard]] Artwork picture() const;

  ScenarioDocument* document_;
  MapCanvas* canvas_;
  PictureWell* well_;
  std::vector<QAction*> picture_actions_;
  std::vector<std::string> kinds_;
  ChipRow* kind_chips_;
  // A grid's columns and rows, or a table's inches.
  QSpinBox* columns_;
  QSpinBox* rows_;
  Chooser* layouts_;
  ChipRow* tool_chips_;
  ChipRow* terrain_chips_;
  std::string tool_;
  std::string kind_ = "?";
};

}  // namespace sandtable::gui
