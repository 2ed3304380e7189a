#pragma once

#include <QObject>

#include "gui/play/console.hpp"
#include "gui/teams/team_server.hpp"
#include "gui/teams/teams_bar.hpp"

namespace sandtable::gui {

// Joins the teams' server to the play screen and the projector.
class TeamControls final : public QObject {
  Q_OBJECT

 public:
  explicit TeamControls(const Console& console);

  [[nodiscard]] TeamsBar& bar() const { return *bar_; }
  // Starts the server if it is off, and opens its page.
  void invite();
  [[nodiscard]] TeamServer& server() { return server_; }

 Q_SIGNALS:
  void form_asked();
  void manual_asked(const QString& page);

 private:
  void show_the_room();

  const Console& console_;
  TeamServer server_;
  TeamsBar* bar_;
  bool was_on_the_projector_ = false;
};

}  // namespace sandtable::gui
