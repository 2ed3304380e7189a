#pragma once

#include <QObject>

#include "gui/play/bot_controls.hpp"
#include "gui/play/debrief_launcher.hpp"
#include "gui/play/first_run_help.hpp"
#include "gui/play/private_messages.hpp"
#include "gui/play/team_controls.hpp"

namespace sandtable::gui {

// A game's menu and short cuts.
class PlayMenu final : public QObject {
  Q_OBJECT
 public:
  struct Parts {
    FirstRunHelp* help;
    TeamControls* teams;
    PrivateMessages* messages;
    DebriefLauncher* debrief;
    BotControls* bots;
  };

  PlayMenu(const Console& console, Parts parts);

  [[nodiscard]] const Actions& actions() const { return actions_; }

 Q_SIGNALS:
  void resolving_asked();
  void same_again_asked();
  void leaving_asked();
  void menu_asked();
  // The left column has been turned on or off.
  void columns_changed();

 private:
  // `act` is a function or one of the signals.
  template <typename Act>
  QAction* add_action(const char* name, const QString& text, const QList<QKeySequence>& keys, Act act);
  Actions make_actions();
  void add_choices_menu(QMenu* menu);
  void add_arguments_menu(QMenu* menu);
  void add_game_menu(QMenu* menu);
  void add_map_keys();
  // While play is suspended, only the keys for the displays and the clocks work.
  void allow_play(bool allowed);
  void toggle_secrets();
  void star_the_latest();

  const Console& console_;
  Parts parts_;
  Actions actions_;
};

}  // namespace sandtable::gui
