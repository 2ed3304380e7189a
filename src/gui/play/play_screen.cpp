#include "gui/play/play_screen.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>

#include "base/diagnostics.hpp"
#include "gui/help/guide.hpp"
#include "gui/kit/focus.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/preferences.hpp"
#include "gui/map/map_controller.hpp"
#include "gui/map/map_view.hpp"
#include "gui/play/bot_controls.hpp"
#include "gui/play/command_line.hpp"
#include "gui/play/debrief_launcher.hpp"
#include "gui/play/facilitation.hpp"
#include "gui/play/first_run_help.hpp"
#include "gui/play/go/counter_panel.hpp"
#include "gui/play/go/go_page.hpp"
#include "gui/play/map_column.hpp"
#include "gui/play/page_stack.hpp"
#include "gui/play/pages/ruling_page.hpp"
#include "gui/play/play_focus.hpp"
#include "gui/play/play_menu.hpp"
#include "gui/play/private_messages.hpp"
#include "gui/play/question_bar.hpp"
#include "gui/play/reading_pages.hpp"
#include "gui/play/screen_stack.hpp"
#include "gui/play/state_column.hpp"
#include "gui/play/table_actions.hpp"
#include "gui/play/team_controls.hpp"
#include "gui/play/unsent_words.hpp"
#include "gui/projector/projector_window.hpp"
#include "gui/teams/teams_bar.hpp"

namespace sandtable::gui {

PlayScreen::PlayScreen(OpenGame game, Room room, bool resumed)
    : room_(room),
      opening_notes_(game.notes),
      document_(std::move(game), *room.privacy, this),
      clocks_(document_.setup(), this),
      eyes_(document_.view().viewer),
      screens_(new ScreenStack),
      state_(new StateColumn(document_)),
      middle_(new MapColumn(document_)),
      pages_(new PageStack(document_)) {
  setObjectName("play");
  auto* privacy_banner = new Banner("privacy");
  auto* saving_banner = new Banner("saving");
  menu_ = std::make_unique<PlayMenu>(document_, *pages_, *middle_, clocks_, room_, *screens_);
  top_ = new TopBar(document_, clocks_, menu_->actions());
  help_ = std::make_unique<FirstRunHelp>(document_, *pages_, *this, room_.occasion == Occasion::practice);
  teams_ = std::make_unique<TeamControls>(document_, *pages_, *screens_, room_);
  lay_out(privacy_banner, saving_banner);
  questions_ = new QuestionBar(document_, {&middle_->notice(), privacy_banner, saving_banner}, screens_);
  focus_ = std::make_unique<PlayFocus>(document_, *pages_, *screens_, *middle_, *questions_);
  facilitation_ = std::make_unique<Facilitation>(document_, *pages_, *screens_, *questions_);
  messages_ = std::make_unique<PrivateMessages>(document_, *pages_, *screens_, *questions_);
  reading_ = std::make_unique<ReadingPages>(document_, *pages_, clocks_);
  table_ = std::make_unique<TableActions>(document_, *pages_, *screens_, middle_->controller());
  debrief_ = std::make_unique<DebriefLauncher>(document_, *pages_, *screens_);
  bots_ = std::make_unique<BotControls>(document_, *pages_, *screens_, *questions_, resumed);
  connect(&document_, &GameDocument::changed, this, &PlayScreen::refresh);
  connect_columns();
  connect_map();
  connect_room();
  connect_menu();
  connect_teams();
  refresh(false);
  start_unsent_words();
  start_bots();
  if (resumed) teams_->resume();
  if (resumed) reading_->open_recap(opening_notes_);
  if (room_.occasion == Occasion::practice) help_->guide().start();
  if (!resumed && document_.setup().by_email) messages_->open_dispatches();
}

PlayScreen::~PlayScreen() {
  screens_->blockSignals(true);
  pages_->blockSignals(true);
  focus_.reset();
  // The widgets refer to the document, which as a member would go first.
  delete &help_->guide();
  delete screens_;
}

void PlayScreen::lay_out(QWidget* privacy_banner, QWidget* saving_banner) {
  // A wrapping label deep inside must not make the window ask for more height than the display has.
  left_ = column_of({state_, &teams_->bar()}, 0);
  centre_ = column_of({middle_}, 0);
  for (QWidget* column : std::initializer_list<QWidget*>{state_, middle_, left_, centre_})
    column->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  auto* console = qobject_cast<QBoxLayout*>(screens_->console().layout());
  for (QWidget* row :
       std::initializer_list<QWidget*>{top_, saving_banner, privacy_banner, help_->guide().banner()})
    console->addWidget(row);
  console->addWidget(row_of({left_, centre_, pages_}, 0), 1);
  fill_with(this, screens_);
  start_focus_at(*this, &middle_->map());
}

void PlayScreen::connect_columns() {
  const GoPage* go = &pages_->go();
  connect(go, &GoPage::resolving_asked, this, &PlayScreen::resolve_turn);
  connect(go, &GoPage::sealed_asked, this,
          [this] { room_.privacy->with_secrets([this] { document_.look_through(document_.own_eyes()); }); });
  connect(&go->reminder(), &GoReminder::same_again_asked, this, &PlayScreen::same_again_asked);
  connect(state_, &StateColumn::role_opened, messages_.get(), &PrivateMessages::open_briefing);
  connect(state_, &StateColumn::step_opened, facilitation_.get(), &Facilitation::open_step);
  connect(state_, &StateColumn::waiting_opened, facilitation_.get(), &Facilitation::open_waiting);
  connect(state_, &StateColumn::ruling_asked, this, [this](const Effect& effect) {
    pages_->ruling().start_with(effect);
    facilitation_->open_ruling();
  });
  connect(help_.get(), &FirstRunHelp::manual_asked, this, &PlayScreen::manual_asked);
  connect(&help_->guide(), &Guide::answered, focus_.get(), &PlayFocus::rest);
  connect(table_.get(), &TableActions::focus_released, focus_.get(), &PlayFocus::rest);
}

void PlayScreen::connect_map() {
  GoPage* go = &pages_->go();
  MapController* map = &middle_->controller();
  connect(&go->move_hint(), &MoveHint::places_wanted, &map->selection(), &Selection::ask_for);
  connect(&map->selection(), &Selection::picked, this,
          [this, go](const UnitId& unit) { middle_->map().show_badges(go->counter().show_counter(unit)); });
  connect(map, &MapController::place_chosen, &go->move_hint(), &MoveHint::choose_place);
  connect(map, &MapController::arrived, &go->form(), &ArgumentForm::suggest_attack);
  connect(map, &MapController::aimed, &go->counter(), &CounterPanel::attack);
  // A question about one target is stale once another counter is touched.
  connect(map, &MapController::touched, this, [this] {
    if (!middle_->map().badges().empty()) middle_->notice().hide();
  });
  connect(
      &middle_->map(), &MapView::painted, this, [] { log_info("the map is painted"); },
      Qt::SingleShotConnection);
  const CommandLine* line = &middle_->command_line();
  connect(line, &CommandLine::closing_asked, &go->ending(), &GoEnding::end_go);
  connect(line, &CommandLine::arrived, &go->form(), &ArgumentForm::suggest_attack);
}

// The projector follows the game by itself. These are the clock, the slides and the part of the map that the
// umpire shares.
void PlayScreen::connect_room() {
  for (const QStackedWidget* stack : std::initializer_list<QStackedWidget*>{screens_, pages_})
    connect(stack, &QStackedWidget::currentChanged, this, &PlayScreen::hold_the_clock_if_covered);
  connect(&clocks_, &Clocks::worth_keeping, this, &PlayScreen::keep_clock);
  connect(&clocks_, &Clocks::changed, this, [this] {
    room_.projector->show_clock(clocks_.paused() && clocks_.exist() ? tr("Paused") : clocks_.go_text(),
                                clocks_.go_has_run_out());
  });
  // A slide also goes over the map, for a room that is looking at this screen.
  const auto stage = [this](const std::optional<Slide>& slide) {
    if (slide || !debrief_->is_open()) room_.projector->show_slide(slide);
    middle_->show_slide(slide);
  };
  connect(facilitation_.get(), &Facilitation::staged, this, stage);
  connect(help_.get(), &FirstRunHelp::staged, this, stage);
  connect(pages_, &PageStack::leaving, this, [stage] { stage({}); });
  connect(debrief_.get(), &DebriefLauncher::staged, room_.projector, &ProjectorWindow::show_slide);
  connect(middle_, &MapColumn::part_shared, room_.projector, &ProjectorWindow::look_at);
}

void PlayScreen::connect_menu() {
  const PlayMenu* menu = menu_.get();
  connect(screens_, &ScreenStack::play_allowed, menu, &PlayMenu::allow_play);
  connect(menu, &PlayMenu::ruling_asked, facilitation_.get(), &Facilitation::open_ruling);
  connect(menu, &PlayMenu::contest_asked, facilitation_.get(), &Facilitation::open_contest);
  connect(menu, &PlayMenu::waiting_asked, facilitation_.get(), &Facilitation::open_waiting);
  connect(menu, &PlayMenu::notes_asked, messages_.get(), &PrivateMessages::open_notes);
  connect(menu, &PlayMenu::dispatches_asked, messages_.get(), &PrivateMessages::open_dispatches);
  connect(menu, &PlayMenu::paste_asked, messages_.get(), &PrivateMessages::paste);
  connect(menu, &PlayMenu::form_asked, messages_.get(), &PrivateMessages::open_form);
  connect(menu, &PlayMenu::debrief_asked, debrief_.get(), &DebriefLauncher::open);
  connect(menu, &PlayMenu::help_asked, help_.get(), &FirstRunHelp::open_help);
  connect(menu, &PlayMenu::how_to_play_asked, help_.get(), &FirstRunHelp::open_how_to_play);
  connect(menu, &PlayMenu::class_pack_asked, reading_.get(), &ReadingPages::open_class_pack);
  connect(menu, &PlayMenu::seed_asked, reading_.get(), &ReadingPages::open_seed);
  connect(menu, &PlayMenu::tables_asked, table_.get(), &TableActions::open_tables);
  connect(menu, &PlayMenu::table_pack_asked, table_.get(), &TableActions::open_table_pack);
  connect(menu, &PlayMenu::add_asked, this, [this] { facilitation_->open_add(AddPage::Thing::track); });
  connect(menu, &PlayMenu::menu_asked, top_, &TopBar::open_menu);
  connect(menu, &PlayMenu::save_elsewhere_asked, questions_, &QuestionBar::save_elsewhere);
  connect(menu, &PlayMenu::resolving_asked, this, &PlayScreen::resolve_turn);
  connect(menu, &PlayMenu::columns_changed, this, &PlayScreen::share_width);
  const auto leaving_by = [this](void (PlayScreen::*signal)()) {
    return [this, signal] {
      const auto leave = [this, signal] { Q_EMIT(this->*signal)(); };
      if (may_leave(leave)) leave();
    };
  };
  connect(menu, &PlayMenu::same_again_asked, this, leaving_by(&PlayScreen::same_again_asked));
  connect(menu, &PlayMenu::leaving_asked, this, leaving_by(&PlayScreen::left));
}

void PlayScreen::connect_teams() {
  const TeamControls* teams = teams_.get();
  connect(menu_.get(), &PlayMenu::invitation_asked, teams, &TeamControls::invite);
  connect(menu_.get(), &PlayMenu::undo_asked, teams, &TeamControls::undo);
  connect(&middle_->command_line(), &CommandLine::undo_asked, teams, &TeamControls::undo);
  connect(teams, &TeamControls::form_asked, messages_.get(), &PrivateMessages::open_form);
  connect(teams, &TeamControls::manual_asked, this, &PlayScreen::manual_asked);
}

void PlayScreen::start_unsent_words() {
  unsent_ = std::make_unique<UnsentWords>(document_, *pages_);
  const UnsentWords* words = unsent_.get();
  connect(reading_.get(), &ReadingPages::carried_on, words, &UnsentWords::carry_on);
  connect(words, &UnsentWords::contest_wanted, facilitation_.get(), &Facilitation::open_contest);
  connect(words, &UnsentWords::step_wanted, facilitation_.get(), &Facilitation::open_step);
  connect(words, &UnsentWords::objectives_wanted, facilitation_.get(), &Facilitation::open_objectives);
  connect(words, &UnsentWords::ruling_wanted, facilitation_.get(), &Facilitation::open_ruling);
  connect(words, &UnsentWords::notes_wanted, messages_.get(), &PrivateMessages::open_notes);
  connect(words, &UnsentWords::replies_wanted, messages_.get(), &PrivateMessages::open_replies);
  connect(words, &UnsentWords::add_wanted, this, [this] { facilitation_->open_add(AddPage::Thing::track); });
}

void PlayScreen::start_bots() {
  BotDriver* driver = &bots_->driver();
  const auto show_bots = [this, driver] {
    menu_->actions().bots->setVisible(driver->has_bots() && !document_.view().turn.over);
    menu_->actions().bots->setChecked(driver->is_paused());
    top_->refresh();
  };
  connect(driver, &BotDriver::changed, this, show_bots);
  connect(&document_, &GameDocument::changed, this, [driver, show_bots] {
    if (driver->has_bots()) show_bots();
  });
  connect(menu_.get(), &PlayMenu::bot_pause_asked, driver,
          [driver] { driver->set_paused(!driver->is_paused()); });
  connect(menu_.get(), &PlayMenu::bots_asked, bots_.get(), &BotControls::open_bots);
  connect(menu_.get(), &PlayMenu::balance_asked, bots_.get(), &BotControls::open_balance);
  bots_->take_lone_side();
  show_bots();
}

void PlayScreen::refresh(bool just_played) {
  // What was opened or typed for the umpire's eyes goes as soon as the eyes are anyone else's.
  const bool new_eyes =
      std::exchange(eyes_, document_.view().viewer) != document_.view().viewer && !eyes_.is_umpire();
  if (new_eyes) {
    table_->close_army();
    messages_->hide_secrets();
    pages_->hide_secrets();
  }
  // Anyone who plays on has finished with the recap.
  if (just_played && pages_->shows("recap")) pages_->show_go();
  clocks_.follow(document_.view().situation);
  top_->refresh();
  state_->refresh();
  middle_->refresh(just_played);
  pages_->refresh();
  help_->guide().refresh();
  table_->refresh(new_eyes);
}

void PlayScreen::resolve_turn() {
  if (pages_->shows("reply"))
    return questions_->complain(tr("Confirm this reply, or go back, before the turn is resolved."));
  const bool watched = room_.projector->isVisible() || room_.privacy->is_mirrored();
  pages_->show_go();
  pages_->go().ending().resolve_turn(std::chrono::milliseconds(watched ? 3500 : 0));
}

void PlayScreen::keep_clock() {
  document_.keep_setup([used = clocks_.period_used()](Setup& setup) { setup.period_used = used; });
}

bool PlayScreen::may_leave(const std::function<void()>& leave) {
  return questions_->may_leave(leave);
}

void PlayScreen::put_away() {
  teams_->put_away();
  bots_->driver().set_paused(true);
  clocks_.set_paused(true);
  keep_clock();
  unsent_->put_away();
  document_.finish_writing();
  room_.projector->show_slide({});
  disconnect(&document_, nullptr, this, nullptr);
  disconnect(&clocks_, nullptr, this, nullptr);
  for (QAction* action : screens_->actions()) action->setEnabled(false);
  if (room_.privacy->is_mirrored()) room_.privacy->set_state(Privacy::State::mirrored);
}

// No team is having its go while the room is taught the rules, or another screen covers the game.
void PlayScreen::hold_the_clock_if_covered() {
  clocks_.hold_go(!isVisible() || !screens_->is_in_play() || pages_->shows("how-to-play"));
}

void PlayScreen::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) return focus_->step_back();
  // A page that is covered takes no Enter.
  if (is_enter(*event) && !click_focused_button() && pages_->isVisible()) pages_->current().confirm();
}

bool PlayScreen::focusNextPrevChild(bool next) {
  // Qt also calls this as the widgets are deleted.
  return focus_ != nullptr && focus_->tab(next, [this, next] { return QWidget::focusNextPrevChild(next); });
}

void PlayScreen::showEvent(QShowEvent* /*event*/) {
  hold_the_clock_if_covered();
}

void PlayScreen::hideEvent(QHideEvent* /*event*/) {
  hold_the_clock_if_covered();
}

void PlayScreen::share_width() {
  // A table is twice as wide as it is deep.
  const bool wide = document_.view().on_a_table();
  const bool larger_map = preferences::larger_map().get();
  QWidget* bars_column = larger_map ? centre_ : left_;
  if (teams_->bar().parentWidget() != bars_column) bars_column->layout()->addWidget(&teams_->bar());
  teams_->bar().set_compact(larger_map);
  left_->setHidden(larger_map);
  left_->setFixedWidth(std::min(em(wide ? 18.5 : 22), width() * (wide ? 24 : 27) / 100));
  pages_->setFixedWidth(std::min(em(wide ? 26 : 32.5), width() * (wide ? 36 : 43) / 100));
}

void PlayScreen::resizeEvent(QResizeEvent* /*event*/) {
  share_width();
}

void PlayScreen::changeEvent(QEvent* event) {
  if (event->type() == QEvent::FontChange && top_ != nullptr) {
    share_width();
    top_->refresh();
    pages_->go().refresh();
  }
}

}  // namespace sandtable::gui
