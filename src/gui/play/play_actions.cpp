// The play screen's keys and its menu.

#include <QAction>
#include <QMenu>
#include <QStackedWidget>

#include <ranges>
#include "gui/kit/look.hpp"
#include "gui/kit/preferences.hpp"
#include "gui/play/command_line.hpp"
#include "gui/play/go/go_page.hpp"
#include "gui/play/map_column.hpp"
#include "gui/play/pages/reading_page.hpp"
#include "gui/play/play_screen.hpp"
#include "gui/play/question_bar.hpp"
#include "gui/projector/displays.hpp"
#include "gui/projector/projector_window.hpp"

namespace sandtable::gui {
namespace {

QAction* checkable(QAction* action, bool checked) {
  action->setCheckable(true);
  action->setChecked(checked);
  return action;
}

}  // namespace

QAction* PlayScreen::add_action(const char* name, const QString& text, const QList<QKeySequence>& keys,
                                std::function<void()> act) {
  auto* action = new QAction(text, this);
  action->setObjectName(name);
  action->setShortcuts(keys);

  action->setAutoRepeat(false);
  connect(action, &QAction::triggered, this, std::move(act));
  addAction(action);
  return action;
}

Actions PlayScreen::make_actions() {
  ProjectorWindow& projector = *room_.projector;
  Actions actions{
      .undo = add_action("undo", tr("Undo"), {QKeySequence::Undo}, [this] { document_.undo(); }),
      .redo = add_action("redo", tr("Redo"), {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                         [this] { document_.redo(); }),
      .ruling = add_action("open-ruling", tr("Ruling"), {Qt::Key_F3}, [this] { open_ruling(); }),
      .add =
          add_action("open-add", tr("Add"), {QKeySequence::New}, [this] { open_add(AddPage::Thing::track); }),
      .notes = add_action("open-notes", tr("Private notes"), {Qt::Key_F4}, [this] { open_notes(); }),
      .email = add_action("open-email", tr("Email"), {Qt::CTRL | Qt::Key_E}, [this] { open_dispatches(); }),
      .debrief =
          add_action("open-debrief", tr("Debrief"), {Qt::CTRL | Qt::Key_D}, [this] { open_debrief(); }),
      .projector = checkable(add_action("toggle-projector", tr("Projector"), {Qt::Key_F5},
                                        [this] { room_.displays->toggle_projector(); }),
                             projector.isVisible()),
      .blank = checkable(add_action("blank", tr("Blank the projector"), {Qt::Key_F6},
                                    [&projector] { projector.set_blank(!projector.is_blank()); }),
                         projector.is_blank()),
      .pause = checkable(add_action("pause", tr("Pause the clocks"), {Qt::Key_F7},
                                    [this] { clocks_.set_paused(!clocks_.paused()); }),
                         false),
      .bots = checkable(add_action("pause-bots", tr("Pause the bots"), {Qt::CTRL | Qt::SHIFT | Qt::Key_B},
                                   [this] { bots_.set_paused(!bots_.is_paused()); }),
                        false),
      .more = new QMenu(this),
      .occasion = room_.occasion};
  add_action("type", tr("Command line"), {Qt::Key_F2}, [this] {
    middle_->command_line().setFocus();
    middle_->command_line().selectAll();
  });
  add_action("secrets", tr("Show or hide secrets"), {Qt::Key_F9}, [this] { toggle_secrets(); });
  add_action("open-menu", tr("Menu"), {Qt::Key_F10}, [this] { top_->open_menu(); });

  QMenu* menu = actions.more;
  add_help_menu(menu);
  menu->addActions(
      {actions.blank, actions.pause,
       add_action("new-period", tr("Start a new period"), {}, [this] { clocks_.new_period(); })});
  menu->addSeparator();
  add_choices_menu(menu);
  menu->addSeparator();
  add_game_menu(menu);
  menu->insertActions(menu->actions().at(1),
                      {actions.email, add_action("paste-reply", tr("Paste a player's reply"),
                                                 {QKeySequence::Paste}, [this] { open_replies(); })});
  return actions;
}

void PlayScreen::add_choices_menu(QMenu* menu) {
  const auto choice = [this, menu](const char* name, const QString& text,
                                   const Preference<bool>& preference) {
    menu->addAction(checkable(add_action(name, text, {}, [preference] { preference.set(!preference.get()); }),
                              preference.get()));
  };
  choice("passes-by-itself", tr("The go passes on by itself"), preferences::passes_by_itself());
  choice("real-dice", tr("Always ask for real dice"), preferences::real_dice());
  QAction* mirrored = checkable(add_action("mirrored", tr("The room can see this screen"), {},
                                           [this] { room_.privacy->answer(!room_.privacy->is_mirrored()); }),
                                room_.privacy->is_mirrored());
  connect(room_.privacy, &Privacy::changed, mirrored,
          [this, mirrored] { mirrored->setChecked(room_.privacy->is_mirrored()); });
  // With two players at one laptop, they both can.
  mirrored->setVisible(!document_.game().setup().one_laptop);
  menu->addAction(mirrored);
  QAction* swap =
      add_action("swap-displays", tr("Swap the displays"), {}, [this] { room_.displays->swap(); });
  connect(menu, &QMenu::aboutToShow, swap,
          [this, swap] { swap->setVisible(static_cast<bool>(room_.privacy->display_swap())); });
  menu->addAction(swap);
  const auto widen = [this] {
    preferences::larger_map().set(!preferences::larger_map().get());
    share_width();
  };
  menu->addAction(checkable(
      add_action("larger-map", tr("A larger map, without the left column"), {Qt::CTRL | Qt::Key_L}, widen),
      preferences::larger_map().get()));
  add_look_choices(*menu);
}

void PlayScreen::add_arguments_menu(QMenu* menu) {
  menu->addActions(
      {add_action("out-of-turn", tr("Argue out of turn"), {},
                  [this] {
                    show_go();
                    go_->argue_out_of_turn();
                  }),
       add_action("open-contest", tr("A contest"), {Qt::CTRL | Qt::Key_K}, [this] { open_contest(false); }),
       add_action("saving-argument", tr("A saving argument"), {},
                  [this] {
                    show_go();
                    go_->begin_saving({});
                  }),
       add_action("open-sleeve", tr("Injects and triggered secrets"), {Qt::CTRL | Qt::Key_I},
                  [this] { open_sleeve(); })});
  if (document_.game().book().rules->traits().ends_by_argument)
    menu->addAction(add_action("closing-arguments", tr("End with closing arguments"), {},
                               [this] { open_contest(true); }));
}

void PlayScreen::add_game_menu(QMenu* menu) {
  const bool in_class = document_.game().scenario().for_a_class || document_.game().setup().pupils > 0;
  const auto leaving_by = [this](void (PlayScreen::*signal)()) {
    return [this, signal] {
      const auto leave = [this, signal] { Q_EMIT(this->*signal)(); };
      if (may_leave(leave)) leave();
    };
  };
  menu->addActions({
      add_action("next", tr("End the go"), {Qt::Key_F8}, [this] { go_->end_go(); }),
      add_action("resolve-turn", tr("Resolve the turn"), {Qt::Key_F12}, [this] { resolve_turn(); }),
  });
  add_arguments_menu(menu);
  add_lab_menu(menu);
  menu->addActions({
      add_action("open-how-to-play", tr("Show the room how to play"), {}, [this] { open_how_to_play(); }),
      add_action("open-class-pack", in_class ? tr("The class pack") : tr("Handouts"), {QKeySequence::Print},
                 [this] { open_class_pack(); }),
      add_action("open-seed", tr("Fair dice"), {}, [this] { open_seed(); }),
      add_action("end-game", tr("End the game now"), {},
                 [this] { document_.submit({Value::object({{"do", "end"}})}); }),
  });
  if (document_.view().on_a_table()) {
    menu->addActions(
        {add_action("open-tables", tr("The rules and tables"), {Qt::Key_F11}, [this] { open_tables(); }),
         add_action("open-table-pack", tr("Rosters, labels and cards"), {}, [this] { open_table_pack(); })});
  }
  menu->addSeparator();
  menu->addActions({
      add_action("save-elsewhere", tr("Go on in another place…"), {},
                 [this] { questions_->save_elsewhere(); }),
      add_action("again", in_class ? tr("Same again, for the next class") : tr("Same again"), {},
                 leaving_by(&PlayScreen::same_again_asked)),
      add_action("leave", is_a_trial() ? tr("Back to the editor") : tr("Back to the start screen"), {},
                 leaving_by(&PlayScreen::left)),
  });
}

void PlayScreen::allow_play(bool allowed) {
  const QStringList always{"toggle-projector", "blank", "pause"};
  for (QAction* action : actions()) action->setEnabled(allowed || always.contains(action->objectName()));
}

void PlayScreen::star_the_latest() {
  const std::vector<StoryEntry>& story = document_.view().story;
  const auto latest = std::ranges::find_if(std::views::reverse(story),
                                           [](const StoryEntry& entry) { return entry.kind != "turn"; });
  if (latest == story.rend()) return;
  document_.submit({Value::object(
      {{"do", "amend"}, {"step", latest->step.value_or(StepId::start)}, {"star", !latest->starred}})});
}

void PlayScreen::toggle_secrets() {
  using State = Privacy::State;
  Privacy& privacy = *room_.privacy;
  switch (privacy.state()) {
    case State::mirrored:
      if (!document_.game().setup().one_laptop) return privacy.with_secrets([] {});
      return document_.take_seat(document_.view().viewer.side ? SideId()
                                                              : document_.view().situation.private_to);
    case State::awaiting_cover: return privacy.set_state(State::covered);
    case State::covered: return privacy.set_state(State::mirrored);
    // With a pupil at the umpire's shoulder, the same key hides the secrets at once.
    case State::unseen:
      return document_.look_through(document_.view().viewer == document_.own_eyes() ? Viewer::room()
                                                                                    : document_.own_eyes());
    case State::unasked: return;
  }
}

}  // namespace sandtable::gui
