#include "gui/play/play_menu.hpp"

#include <QAction>
#include <QMenu>
#include <ranges>

#include "gui/document/clocks.hpp"
#include "gui/document/game_document.hpp"
#include "gui/kit/banner.hpp"
#include "gui/kit/focus.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/preferences.hpp"
#include "gui/map/map_controller.hpp"
#include "gui/map/map_view.hpp"
#include "gui/play/command_line.hpp"
#include "gui/play/go/go_page.hpp"
#include "gui/play/map_column.hpp"
#include "gui/play/page_stack.hpp"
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

template <typename Act>
QAction* PlayMenu::add_action(const char* name, const QString& text, const QList<QKeySequence>& keys,
                              Act act) {
  auto* action = new QAction(text, host_);
  action->setObjectName(name);
  action->setShortcuts(keys);
  action->setAutoRepeat(false);
  connect(action, &QAction::triggered, this, std::move(act));
  host_->addAction(action);
  return action;
}

PlayMenu::PlayMenu(GameDocument& document, PageStack& pages, MapColumn& middle, Clocks& clocks, Room room,
                   QWidget& host)
    : document_(&document),
      pages_(&pages),
      middle_(&middle),
      clocks_(&clocks),
      room_(room),
      host_(&host),
      actions_(make_actions()) {
  for (const QChar digit : QStringLiteral("0123456789")) {
    const QKeySequence with_ctrl(Qt::CTRL | static_cast<Qt::Key>(digit.unicode()));
    add_action("digit", {}, {short_cut(digit), with_ctrl}, [this, digit] {
      if (!middle_->notice().answer(digit)) pages_->go().press_digit(digit.digitValue());
    });
  }
  add_action("star-latest", tr("Star the latest result"), {Qt::CTRL | Qt::Key_T},
             [this] { star_the_latest(); });
  add_map_keys();
  connect(clocks_, &Clocks::changed, this, [this] { actions_.pause->setChecked(clocks_->paused()); });
  connect(room_.projector, &ProjectorWindow::visibility_changed, this,
          [this] { actions_.projector->setChecked(!room_.projector->isHidden()); });
}

Actions PlayMenu::make_actions() {
  ProjectorWindow& projector = *room_.projector;
  Actions actions{
      .undo = add_action("undo", tr("Undo"), {QKeySequence::Undo}, &PlayMenu::undo_asked),
      .redo = add_action("redo", tr("Redo"), {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                         [this] { document_->redo(); }),
      .ruling = add_action("open-ruling", tr("Ruling"), {Qt::Key_F3}, &PlayMenu::ruling_asked),
      .add = add_action("open-add", tr("Add"), {QKeySequence::New}, &PlayMenu::add_asked),
      .notes = add_action("open-notes", tr("Private notes"), {Qt::Key_F4}, &PlayMenu::notes_asked),
      .email = add_action("open-email", tr("Email"), {Qt::CTRL | Qt::Key_E}, &PlayMenu::dispatches_asked),
      .debrief = add_action("open-debrief", tr("Debrief"), {Qt::CTRL | Qt::Key_D}, &PlayMenu::debrief_asked),
      .projector = checkable(add_action("toggle-projector", tr("Projector"), {Qt::Key_F5},
                                        [this] { room_.displays->toggle_projector(); }),
                             projector.isVisible()),
      .blank = checkable(add_action("blank", tr("Blank the projector"), {Qt::Key_F6},
                                    [&projector] { projector.set_blank(!projector.is_blank()); }),
                         projector.is_blank()),
      .pause = checkable(add_action("pause", tr("Pause the clocks"), {Qt::Key_F7},
                                    [this] { clocks_->set_paused(!clocks_->paused()); }),
                         false),
      .bots = checkable(add_action("pause-bots", tr("Pause the bots"), {Qt::CTRL | Qt::SHIFT | Qt::Key_B},
                                   &PlayMenu::bot_pause_asked),
                        false),
      .more = new QMenu(host_),
      .occasion = room_.occasion};
  add_action("type", tr("Command line"), {Qt::Key_F2}, [this] {
    middle_->command_line().setFocus();
    middle_->command_line().selectAll();
  });
  add_action("secrets", tr("Show or hide secrets"), {Qt::Key_F9}, [this] { toggle_secrets(); });
  add_action("open-menu", tr("Menu"), {Qt::Key_F10}, &PlayMenu::menu_asked);

  QMenu* menu = actions.more;
  menu->addAction(add_action("keys", tr("Help"), {Qt::Key_F1}, &PlayMenu::help_asked));
  menu->addActions(
      {actions.blank, actions.pause,
       add_action("new-period", tr("Start a new period"), {}, [this] { clocks_->new_period(); })});
  menu->addSeparator();
  add_choices_menu(menu);
  menu->addSeparator();
  add_game_menu(menu);
  menu->insertActions(menu->actions().at(1),
                      {add_action("open-invite", tr("Invite teams"), {}, &PlayMenu::invitation_asked),
                       actions.email, add_action("open-form", tr("Plans by form"), {}, &PlayMenu::form_asked),
                       add_action("paste-reply", tr("Paste a reply, or a form's rows"), {QKeySequence::Paste},
                                  &PlayMenu::paste_asked)});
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
  QAction* mirrored =
      checkable(add_action("mirrored", tr("The room can see this screen"), {},
                           [this] { document_->privacy().answer(!document_->privacy().is_mirrored()); }),
                document_->privacy().is_mirrored());
  connect(&document_->privacy(), &Privacy::changed, mirrored,
          [this, mirrored] { mirrored->setChecked(document_->privacy().is_mirrored()); });
  // With two players at one laptop, they both can.
  mirrored->setVisible(!document_->setup().one_laptop);
  menu->addAction(mirrored);
  QAction* swap =
      add_action("swap-displays", tr("Swap the displays"), {}, [this] { room_.displays->swap(); });
  connect(menu, &QMenu::aboutToShow, swap,
          [this, swap] { swap->setVisible(static_cast<bool>(document_->privacy().display_swap())); });
  menu->addAction(swap);
  const auto widen = [this] {
    preferences::larger_map().set(!preferences::larger_map().get());
    Q_EMIT columns_changed();
  };
  menu->addAction(checkable(
      add_action("larger-map", tr("A larger map, without the left column"), {Qt::CTRL | Qt::Key_L}, widen),
      preferences::larger_map().get()));
  add_look_choices(*menu);
}

void PlayMenu::add_arguments_menu(QMenu* menu) {
  menu->addActions({add_action("out-of-turn", tr("Argue out of turn"), {},
                               [this] {
                                 pages_->show_go();
                                 pages_->go().argue_out_of_turn();
                               }),
                    add_action("open-contest", tr("A contest"), {Qt::CTRL | Qt::Key_K},
                               [this] { Q_EMIT contest_asked(false); }),
                    add_action("saving-argument", tr("A saving argument"), {},
                               [this] {
                                 pages_->show_go();
                                 pages_->go().special().begin_saving({});
                               }),
                    add_action("open-waiting", tr("Injects and triggered secrets"), {Qt::CTRL | Qt::Key_I},
                               &PlayMenu::waiting_asked)});
  if (document_->rules().traits().ends_by_argument)
    menu->addAction(add_action("closing-arguments", tr("End with closing arguments"), {},
                               [this] { Q_EMIT contest_asked(true); }));
}

void PlayMenu::add_game_menu(QMenu* menu) {
  const bool in_class = document_->scenario().for_a_class || document_->setup().pupils > 0;
  menu->addActions({
      add_action("next", tr("End the go"), {Qt::Key_F8}, [this] { pages_->go().ending().end_go(); }),
      add_action("resolve-turn", tr("Resolve the turn"), {Qt::Key_F12}, &PlayMenu::resolving_asked),
  });
  add_arguments_menu(menu);
  menu->addActions({
      add_action("open-bots", tr("Bots"), {Qt::CTRL | Qt::Key_B}, &PlayMenu::bots_asked),
      add_action("open-balance", tr("Balance: who would win from here?"), {}, &PlayMenu::balance_asked),
      add_action("open-how-to-play", tr("Show the room how to play"), {}, &PlayMenu::how_to_play_asked),
      add_action("open-class-pack", in_class ? tr("The class pack") : tr("Handouts"), {QKeySequence::Print},
                 &PlayMenu::class_pack_asked),
      add_action("open-seed", tr("Fair dice"), {}, &PlayMenu::seed_asked),
      add_action("end-game", tr("End the game now"), {},
                 [this] { document_->submit({Value::object({{"do", "end"}})}); }),
  });
  if (!document_->rules().play_sheet().empty()) {
    menu->addActions(
        {add_action("open-tables", tr("The rules and tables"), {Qt::Key_F11}, &PlayMenu::tables_asked),
         add_action("open-table-pack", tr("Rosters, labels and cards"), {}, &PlayMenu::table_pack_asked)});
  }
  menu->addSeparator();
  menu->addActions({
      add_action("save-elsewhere", tr("Go on in another place…"), {}, &PlayMenu::save_elsewhere_asked),
      add_action("again", in_class ? tr("Same again, for the next class") : tr("Same again"), {},
                 &PlayMenu::same_again_asked),
      add_action(
          "leave",
          room_.occasion == Occasion::trial ? tr("Back to the editor") : tr("Back to the start screen"), {},
          &PlayMenu::leaving_asked),
  });
}

void PlayMenu::allow_play(bool allowed) {
  const QStringList always{"toggle-projector", "blank", "pause"};
  for (QAction* action : host_->actions())
    action->setEnabled(allowed || always.contains(action->objectName()));
}

void PlayMenu::star_the_latest() {
  const std::vector<StoryEntry>& story = document_->view().story;
  const auto latest = std::ranges::find_if(std::views::reverse(story),
                                           [](const StoryEntry& entry) { return entry.kind != "turn"; });
  if (latest == story.rend()) return;
  document_->submit({Value::object(
      {{"do", "amend"}, {"step", latest->step.value_or(StepId::start)}, {"star", !latest->starred}})});
}

void PlayMenu::toggle_secrets() {
  using State = Privacy::State;
  Privacy& privacy = document_->privacy();
  switch (privacy.state()) {
    case State::mirrored:
      if (!document_->setup().one_laptop) return privacy.with_secrets([] {});
      return document_->take_seat(document_->view().viewer.side ? SideId()
                                                                : document_->view().situation.private_to);
    case State::awaiting_cover: return privacy.set_state(State::covered);
    case State::covered: return privacy.set_state(State::mirrored);
    // With a pupil at the umpire's shoulder, the same key hides the secrets at once.
    case State::unseen:
      return document_->look_through(
          document_->view().viewer == document_->own_eyes() ? Viewer::room() : document_->own_eyes());
    case State::unasked: return;
  }
}

void PlayMenu::add_map_keys() {
  MapController* map = &middle_->controller();
  const auto add = [this](const QList<QKeySequence>& keys, const std::function<void()>& act) {
    add_action("map-key", {}, keys, [this, act] {
      if (middle_->map().isVisible()) act();
    })->setAutoRepeat(true);
  };
  add({short_cut('+'), short_cut('=')}, [map] { map->zoom(1.5); });
  add({short_cut('-')}, [map] { map->zoom(1 / 1.5); });
  add({Qt::CTRL | Qt::Key_Space}, [map] { map->pick_up_next(false); });
  add({Qt::CTRL | Qt::SHIFT | Qt::Key_Space}, [map] { map->pick_up_next(true); });
  if (!document_->view().on_a_table()) return;
  add({Qt::ALT | Qt::Key_Left, short_cut('[')}, [map] { map->wheel(-15); });
  add({Qt::ALT | Qt::Key_Right, short_cut(']')}, [map] { map->wheel(15); });
}

}  // namespace sandtable::gui
