#pragma once

#include <QObject>

#include "gui/play/room.hpp"

namespace sandtable::gui {

class Clocks;
class GameDocument;
class MapColumn;
class PageStack;

// A game's menu and short cuts. It carries out the simple ones itself, and signals the rest.
class PlayMenu final : public QObject {
  Q_OBJECT

 public:
  PlayMenu(GameDocument& document, PageStack& pages, MapColumn& middle, Clocks& clocks, Room room,
           QWidget& host);

  [[nodiscard]] const Actions& actions() const { return actions_; }
  // While play is suspended, only the keys for the displays and the clocks work.
  void allow_play(bool allowed);

 Q_SIGNALS:
  void undo_asked();
  void invitation_asked();
  void ruling_asked();
  void add_asked();
  void notes_asked();
  void dispatches_asked();
  void paste_asked();
  void form_asked();
  void debrief_asked();
  void help_asked();
  void how_to_play_asked();
  void class_pack_asked();
  void seed_asked();
  void tables_asked();
  void table_pack_asked();
  void waiting_asked();
  void bots_asked();
  void balance_asked();
  void bot_pause_asked();
  void resolving_asked();
  void save_elsewhere_asked();
  void same_again_asked();
  void leaving_asked();
  void menu_asked();
  void contest_asked(bool closing);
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
  void toggle_secrets();
  void star_the_latest();

  GameDocument* document_;
  PageStack* pages_;
  MapColumn* middle_;
  Clocks* clocks_;
  Room room_;
  // The short cuts work while this widget is visible.
  QWidget* host_;
  Actions actions_;
};

}  // namespace sandtable::gui
