#pragma once

#include <QWidget>

#include "gui/document/game_document.hpp"
#include "gui/kit/chip_row.hpp"

namespace sandtable::gui {

// The rules that apply in this phase, each with a button for what the table may say. Nothing waits for it.
class Checklist final : public QWidget {
  Q_OBJECT

 public:
  explicit Checklist(GameDocument& document);
  void refresh();

 private:
  struct Line {
    TextLabel* text;
    ChipRow* deeds;
  };

  GameDocument* document_;
  QWidget* list_;
  std::vector<Line> lines_;
};

}  // namespace sandtable::gui
