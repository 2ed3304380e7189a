#pragma once

#include <QPushButton>
#include <QWidget>

#include "gui/document/game_document.hpp"
#include "gui/kit/banner.hpp"

namespace sandtable::gui {

class TeamServer;

// The way to the Invite teams page, and news of the server. It grows upwards into the story, so that no
// control moves, and it never takes the focus or a key.
class TeamsBar final : public QWidget {
  Q_OBJECT

 public:
  TeamsBar(GameDocument& document, TeamServer& server);

  // Under the map it keeps to one line, and shows only while the teams are served.
  void set_compact(bool compact);

 Q_SIGNALS:
  void page_asked();
  void form_asked();
  void manual_asked(const QString& page);

 private:
  void refresh();
  void show_news();

  GameDocument* document_;
  TeamServer* server_;
  Banner* news_;
  QPushButton* button_;
  // It stays until it has been read.
  QString trouble_;
  bool compact_ = false;
};

}  // namespace sandtable::gui
