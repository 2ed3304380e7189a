#pragma once

#include <QWidget>

#include "gui/document/game_document.hpp"
#include "gui/kit/row_list.hpp"

namespace sandtable::gui {

class TeamServer;

// The devices that wait to be let in, and then each team's. A click opens what can be done about them.
class DeviceList final : public QWidget {
  Q_OBJECT

 public:
  DeviceList(GameDocument& document, TeamServer& server);

  void refresh();

 private:
  void open(const QString& key);

  GameDocument* document_;
  TeamServer* server_;
  RowList* rows_;
};

}  // namespace sandtable::gui
