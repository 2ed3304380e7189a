#pragma once

#include <QWidget>

#include "gui/editor/scenario/scenario_document.hpp"
#include "gui/kit/banner.hpp"

namespace sandtable::gui {

// The editor's map page by itself, for a map that is added in mid-game.
class MapScreen final : public QWidget {
  Q_OBJECT

 public:
  MapScreen();
  ~MapScreen() override;

  void complain(const QString& message);

 Q_SIGNALS:
  // As a scenario's "board", with its picture in it.
  void made(const sandtable::Value& board);
  void cancelled();

 private:
  void finish();

  ScenarioDocument document_;
  Banner* notice_;
  QWidget* content_;
};

// Buttons for the document's undo and redo, whose keys work anywhere in `screen`.
QWidget* make_undo_buttons(ScenarioDocument& document, QWidget& screen);

}  // namespace sandtable::gui
