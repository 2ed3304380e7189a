#pragma once

#include <QLineEdit>
#include <QSpinBox>

#include "gui/document/picture_well.hpp"
#include "gui/editor/map_canvas.hpp"
#include "gui/kit/chip_row.hpp"
#include "gui/kit/text_label.hpp"

namespace sandtable::gui {

class Chooser;

// The map, with the tools that suit its kind. A picture can be dropped or pasted anywhere on it.
class MapPage final : public QWidget {
  Q_OBJECT

 public:
  explicit MapPage(ScenarioDocument& document);

 Q_SIGNALS:
  void complaint(const QString& message);
  void news(const QString& message);

 protected:
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  struct ToolChoice {
    QString label;
    MapCanvas::Tool tool;
    std::string brush;
    QString help;
  };

  void connect_inputs();
  [[nodiscard]] std::vector<ToolChoice> tools() const;
  void choose_kind(const std::string& kind);
  void take_up(int tool);
  void refresh();
  void show_chosen();
  [[nodiscard]] Artwork picture() const;

  ScenarioDocument* document_;
  MapCanvas* canvas_;
  PictureWell* well_;
  std::vector<std::string> kinds_;
  ChipRow* kind_chips_;
  QSpinBox* columns_;
  QSpinBox* rows_;
  Chooser* layouts_;
  ChipRow* tool_chips_;
  Chooser* units_;
  TextLabel* help_;
  QLineEdit* name_;
  QWidget* chosen_;
  std::string kind_ = "?";
};

}  // namespace sandtable::gui
