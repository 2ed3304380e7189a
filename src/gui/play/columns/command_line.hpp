#pragma once

#include <QLineEdit>
#include <QStringListModel>

#include "base/ids.hpp"
#include "gui/document/game_document.hpp"
#include "gui/map/selection.hpp"

namespace sandtable::gui {

// Takes "hooker t" and the like, and completes them from what is on offer.
class CommandLine final : public QLineEdit {
  Q_OBJECT

 public:
  // A line that names no unit is about the one in hand on the map.
  CommandLine(GameDocument& document, const Selection& selection);

 Q_SIGNALS:
  // "next" would open sealed orders, which the go asks about first.
  void closing_asked();
  void undo_asked();
  // The command has been carried out, so the focus can leave the line.
  void done();
  // The command took a unit to this place, and the views show it there.
  void arrived(const sandtable::PlaceId& place);

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void typed(const QString& text);
  void run();

  GameDocument* document_;
  const Selection* selection_;
  QStringListModel completions_;
};

}  // namespace sandtable::gui
