#include "gui/play/play_menu.hpp"

#include <QAction>
#include <QApplication>
#include <QMenu>
#include <ranges>

#include "gui/kit/focus.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/preferences.hpp"
#include "gui/lab/bots_page.hpp"
#include "gui/map/map_controller.hpp"
#include "gui/play/facilitation.hpp"
#include "gui/play/reading_pages.hpp"
#include "gui/projector/displays.hpp"
#include "gui/projector/projector_window.hpp"
#include "paint/map/framing.hpp"

namespace sandtable::gui {
namespace {

QAction* checkable(QAction* action, bool checked) {
  action->setCheckable(true);
  action->setChecked(checked);
  return action;
}

}  // namespace

template <typename Act>
QAction* PlayMenu::add_action(const char* name, const QString& text, const QList<QKeySequence>& keys,
                              Act act) {
  auto* action = new QAction(text, &console_.screens);
  action->setObjectName(name);
  action->setShortcuts(keys);
  action->setAutoRepeat(false);
  connect(action, &QAction::triggered, this, std::move(act));
  console_.screens.addAction(action);
  return action;
}

PlayMenu::PlayMenu(const Console& console, Parts parts)
    : console_(console), parts_(parts), actions_(make_actions()) {
  connect(&console.screens, &ScreenStack::play_allowed, this, &PlayMenu::allow_play);
  for (const QChar digit : QStringLiteral("0123456789")) {
    const QKeySequence with_ctrl(Qt::CTRL | static_cast<Qt::Key>(digit.unicode()));
    add_action("digit", {}, {short_cut(digit), with_ctrl}, [this, digit] {
      if (!console_.middle.notice().answer(digit))
        console_.pages.go().argument().press_digit(digit.digitValue());
    });
  }
  add_action("star-latest", tr("Star the latest result"), {Qt::CTRL | Qt::Key_T},
             [this] { star_the_latest(); });
  add_map_keys();
  connect(&console_.clocks, &Clocks::changed, this,
          [this] { actions_.pause->setChecked(console_.clocks.paused()); });
  connect(console_.room.projector, &ProjectorWindow::visibility_changed, this,
          [this] { actions_.projector->setChecked(!console_.room.projector->isHidden()); });
}

Actions PlayMenu::make_actions() {
  ProjectorWindow& projector = *console_.room.projector;
  Actions actions{
      .undo = add_action("undo", tr("Undo"), {QKeySequence::Undo}, [this] { parts_.teams->server().undo(); }),
      .redo = add_action("redo", tr("Redo"), {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                         [this] { console_.document.redo(); }),
      .ruling = add_action("open-ruling", tr("Ruling"), {Qt::Key_F3}, [this] { open_ruling(console_); }),
      .add = add_action("open-add", tr("Add"), {QKeySequence::New}, [this] { open_add(console_); }),
      .notes = add_action("open-notes", tr("Private notes"), {Qt::Key_F4},
                          [this] { parts_.messages->open_notes(); }),
      .email = add_action("open-email", tr("Email"), {Qt::CTRL | Qt::Key_E},
                          [this] { parts_.messages->open_dispatches(); }),
      .debrief = add_action("open-debrief", tr("Debrief"), {Qt::CTRL | Qt::Key_D},
                            [this] { parts_.debrief->open(); }),
      .projector = checkable(add_action("toggle-projector", tr("Projector"), {Qt::Key_F5},
                                        [this] { console_.room.displays->toggle_projector(); }),
                             projector.isVisible()),
      .blank = checkable(add_action("blank", tr("Blank the projector"), {Qt::Key_F6},
                                    [&projector] { projector.set_blank(!projector.is_blank()); }),
                         projector.is_blank()),
      .pause = checkable(add_action("pause", tr("Pause the clocks"), {Qt::Key_F7},
                                    [this] { console_.clocks.set_paused(!console_.clocks.paused()); }),
                         false),
      .bots = checkable(
          add_action("pause-bots", tr("Pause the bots"), {Qt::CTRL | Qt::SHIFT | Qt::Key_B},
                     [this] { parts_.bots->driver().set_paused(!parts_.bots->driver().is_paused()); }),
          false),
      .forces = checkable(add_action("order-of-battle", tr("Order of battle"), {Qt::CTRL | Qt::Key_O},
                                     &PlayMenu::columns_changed),
                          false),
      .for_the_room = checkable(
          add_action("for-the-room", tr("For the room"), {Qt::CTRL | Qt::Key_R}, &PlayMenu::columns_changed),
          false),
      .more = new QMenu(&console_.screens),
      .occasion = console_.room.occasion};
  add_action("type", tr("Command line"), {Qt::Key_F2}, [this] {
    console_.middle.command_line().setFocus();
    console_.middle.command_line().selectAll();
  });
  add_action("secrets", tr("Show or hide secrets"), {Qt::Key_F9}, [this] { toggle_secrets(); });
  add_action("open-menu", tr("Menu"), {Qt::Key_F10}, &PlayMenu::menu_asked);

  actions.forces->setVisible(puts_the_map_first(console_.document.view()));
  QMenu* menu = actions.more;
  menu->addAction(add_action("keys", tr("Help"), {Qt::Key_F1}, [this] { parts_.help->open_help(); }));
  menu->addAction(add_action("open-invite", tr("Invite teams"), {}, [this] { parts_.teams->invite(); }));
  menu->addMenu(tr("Plans by email or form"))
      ->addActions(
          {actions.email,
           add_action("open-form", tr("Plans by form"), {}, [this] { parts_.messages->open_form(); }),
           add_action("paste-reply", tr("Paste a reply, or a form's rows"), {QKeySequence::Paste},
                      [this] { parts_.messages->paste(); })});
  menu->addActions(
      {actions.blank, actions.pause,
       add_action("new-period",
                  console_.document.is_a_class() ? tr("Start a new period") : tr("Start a new session"), {},
                  [this] { console_.clocks.new_period(); })});
  add_choices_menu(menu->addMenu(tr("Settings")));
  menu->addSeparator();
  add_game_menu(menu);
  return actions;
}

void PlayMenu::add_choices_menu(QMenu* menu) {
  const auto choice = [this, menu](const char* name, const QString& text,
                                   const Preference<bool>& preference) {
    menu->addAction(checkable(add_action(name, text, {}, [preference] { preference.set(!preference.get()); }),
                              preference.get()));
  };
  choice("passes-by-itself", tr("The go passes on by itself"), preferences::passes_by_itself());
  choice("real-dice", tr("Always ask for real dice"), preferences::real_dice());
  QAction* mirrored = checkable(
      add_action("mirrored", tr("The room can see this screen"), {},
                 [this] { console_.document.privacy().answer(!console_.document.privacy().is_mirrored()); }),
      console_.document.privacy().is_mirrored());
  connect(&console_.document.privacy(), &Privacy::changed, mirrored,
          [this, mirrored] { mirrored->setChecked(console_.document.privacy().is_mirrored()); });
  // With two players at one laptop, they both can.
  mirrored->setVisible(!console_.document.setup().one_laptop);
  menu->addAction(mirrored);
  QAction* swap =
      add_action("swap-displays", tr("Swap the displays"), {}, [this] { console_.room.displays->swap(); });
  connect(menu, &QMenu::aboutToShow, swap,
          [this, swap] { swap->setVisible(static_cast<bool>(console_.document.privacy().display_swap())); });
  menu->addAction(swap);
  // On a shared screen, the layout for the room has the projector's button.
  QAction* window =
      menu->addAction(tr("A projector window (F5)"), this, [this] { actions_.projector->trigger(); });
  connect(menu, &QMenu::aboutToShow, window,
          [this, window] { window->setVisible(actions_.for_the_room->isVisible()); });
  const auto widen = [this] {
    preferences::larger_map().set(!preferences::larger_map().get());
    Q_EMIT columns_changed();
  };
  menu->addAction(checkable(
      add_action("larger-map", tr("A larger map, without the left column"), {Qt::CTRL | Qt::Key_L}, widen),
      preferences::larger_map().get()));
  menu->actions().constLast()->setVisible(!puts_the_map_first(console_.document.view()));
  QMenu* sizes = menu->addMenu(tr("Size of counters"));
  for (const int percent : {70, 100, 140, 200}) {
    sizes->addAction(tr("%1%").arg(percent), this, [percent] {
      preferences::counter_percent().set(percent);
      for (QWidget* widget : QApplication::allWidgets()) {
        if (auto* map = qobject_cast<MapView*>(widget)) map->lay_out_afresh();
      }
    });
  }
  connect(menu, &QMenu::aboutToShow, sizes, [this, sizes] {
    sizes->menuAction()->setVisible(console_.document.view().board && console_.document.view().board->free);
  });
  add_look_choices(*menu->addMenu(tr("Text size and theme")));
}

void PlayMenu::add_arguments_menu(QMenu* menu) {
  menu->addActions({add_action("out-of-turn", tr("Argue out of turn"), {},
                               [this] {
                                 console_.pages.show_go();
                                 console_.pages.go().argument().argue_out_of_turn();
                               }),
                    add_action("open-contest", tr("A contest"), {Qt::CTRL | Qt::Key_K},
                               [this] { open_contest(console_, false); }),
                    add_action("saving-argument", tr("A saving argument"), {},
                               [this] {
                                 console_.pages.show_go();
                                 console_.pages.go().argument().special().begin_saving({});
                               }),
                    add_action("open-waiting", tr("Injects and triggered secrets"), {Qt::CTRL | Qt::Key_I},
                               [this] { open_waiting(console_); })});
}

void PlayMenu::add_game_menu(QMenu* menu) {
  const bool in_class = console_.document.is_a_class();
  menu->addActions({
      add_action("next", tr("End the go"), {Qt::Key_F8}, [this] { console_.pages.go().ending().end_go(); }),
      add_action("resolve-turn", tr("Resolve the turn"), {Qt::Key_F12}, &PlayMenu::resolving_asked),
  });
  add_arguments_menu(menu->addMenu(tr("Other arguments, and injects")));
  menu->addActions({
      add_action("open-bots", tr("Bots"), {Qt::CTRL | Qt::Key_B},
                 [this] { console_.pages.show_page(new BotsPage(console_.document)); }),
      add_action("open-balance", tr("Balance: who would win from here?"), {},
                 [this] { console_.questions.as_umpire([this] { parts_.bots->show_balance(); }); }),
      add_action("open-how-to-play", tr("Show the room how to play"), {},
                 [this] { parts_.help->open_how_to_play(); }),
      add_action("open-class-pack", in_class ? tr("The class pack") : tr("Handouts"), {QKeySequence::Print},
                 [this] { open_class_pack(console_); }),
      add_action("open-recap", tr("The story so far"), {}, [this] { open_story_so_far(console_); }),
      add_action("open-seed", tr("Fair dice"), {}, [this] { open_seed(console_); }),
      add_action("end-game", tr("End the game now"), {},
                 [this] { console_.document.submit({Value::object({{"do", "end"}})}); }),
  });
  if (console_.document.rules().traits().ends_by_argument)
    menu->addAction(add_action("closing-arguments", tr("End with closing arguments"), {},
                               [this] { open_contest(console_, true); }));
  if (!console_.document.rules().play_sheet().empty())
    menu->addAction(add_action("open-tables", tr("The rules and tables"), {Qt::Key_F11},
                               [this] { open_tables(console_); }));
  if (console_.document.view().on_a_table())
    menu->addAction(add_action("open-table-pack", tr("Rosters, labels and cards"), {},
                               [this] { open_table_pack(console_); }));
  menu->addSeparator();
  menu->addActions({
      add_action("save-elsewhere", tr("Save in another place…"), {},
                 [this] { console_.questions.save_elsewhere(); }),
      add_action("again", in_class ? tr("Same again, for the next class") : tr("Same again"), {},
                 &PlayMenu::same_again_asked),
      add_action("leave",
                 console_.room.occasion == Occasion::trial ? tr("Back to the editor")
                                                           : tr("Back to the start screen"),
                 {}, &PlayMenu::leaving_asked),
  });
}

void PlayMenu::allow_play(bool allowed) {
  const QStringList always{"toggle-projector", "blank", "pause"};
  for (QAction* action : console_.screens.actions())
    action->setEnabled(allowed || always.contains(action->objectName()));
}

void PlayMenu::star_the_latest() {
  const std::vector<StoryEntry>& story = console_.document.view().story;
  const auto latest = std::ranges::find_if(std::views::reverse(story),
                                           [](const StoryEntry& entry) { return entry.kind != "turn"; });
  if (latest == story.rend()) return;
  console_.document.submit({Value::object(
      {{"do", "amend"}, {"step", latest->step.value_or(StepId::start)}, {"star", !latest->starred}})});
}

void PlayMenu::toggle_secrets() {
  using State = Privacy::State;
  Privacy& privacy = console_.document.privacy();
  switch (privacy.state()) {
    case State::mirrored:
      if (!console_.document.setup().one_laptop) return privacy.with_secrets([] {});
      return console_.document.take_seat(
          console_.document.view().viewer.side ? SideId() : console_.document.view().situation.private_to);
    case State::awaiting_cover: return privacy.set_state(State::covered);
    case State::covered: return privacy.set_state(State::mirrored);
    // With a student at the umpire's shoulder, the same key hides the secrets at once.
    case State::unseen:
      return console_.document.look_through(console_.document.view().viewer == console_.document.own_eyes()
                                                ? Viewer::room()
                                                : console_.document.own_eyes());
    case State::unasked: return;
  }
}

void PlayMenu::add_map_keys() {
  MapController* map = &console_.middle.controller();
  const auto add = [this](const QList<QKeySequence>& keys, const std::function<void()>& act) {
    add_action("map-key", {}, keys, [this, act] {
      if (console_.middle.map().isVisible()) act();
    })->setAutoRepeat(true);
  };
  add({short_cut('+'), short_cut('=')}, [map] { map->zoom(1.5); });
  add({short_cut('-')}, [map] { map->zoom(1 / 1.5); });
  add({Qt::CTRL | Qt::Key_Space}, [map] { map->pick_up_next(false); });
  add({Qt::CTRL | Qt::SHIFT | Qt::Key_Space}, [map] { map->pick_up_next(true); });
  if (!console_.document.view().on_a_table()) return;
  add({Qt::ALT | Qt::Key_Left, short_cut('[')}, [map] { map->wheel(-15); });
  add({Qt::ALT | Qt::Key_Right, short_cut(']')}, [map] { map->wheel(15); });
}

}  // namespace sandtable::gui
