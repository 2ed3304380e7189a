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
#include "gui/play/columns/command_line.hpp"
#include "gui/play/facilitation.hpp"
#include "gui/play/go/counter_panel.hpp"
#include "gui/play/reading_pages.hpp"
#include "gui/projector/projector_window.hpp"
#include "paint/map/framing.hpp"

namespace sandtable::gui {

PlayScreen::PlayScreen(OpenGame game, Room room, bool resumed)
    : opening_notes_(game.notes),
      document_(std::move(game), *room.privacy, this),
      clocks_(document_.setup(), this),
      eyes_(document_.view().viewer),
      screens_(new ScreenStack),
      state_(new StateColumn(document_)),
      middle_(new MapColumn(document_)),
      pages_(new PageStack(document_)),
      banners_{&middle_->notice(), new Banner("privacy", &screens_->console()),
               new Banner("saving", &screens_->console())},
      console_{document_, clocks_,
               *screens_, *middle_,
               *pages_,   *new QuestionBar(document_, banners_, screens_),
               room,      std::bind_front(&PlayScreen::stage, this)},
      help_(console_, *this),
      teams_(console_),
      messages_(console_),
      table_(console_),
      map_menu_(console_),
      debrief_(console_),
      bots_(console_, resumed),
      menu_(console_, {&help_, &teams_, &messages_, &debrief_, &bots_}),
      top_(new TopBar(document_, clocks_, menu_.actions())) {
  setObjectName("play");
  lay_out();
  focus_ = std::make_unique<PlayFocus>(console_);
  connect(&document_, &GameDocument::changed, this, &PlayScreen::refresh);
  connect_columns();
  connect_map();
  connect_room();
  connect_menu();
  refresh(false);
  unsent_ = std::make_unique<UnsentWords>(console_, messages_);
  start_bots();
  if (resumed && teams_.server().was_on()) teams_.server().start();
  if (resumed) open_recap(console_, opening_notes_, [this] { unsent_->carry_on(); });
  if (console_.room.occasion == Occasion::practice) help_.guide().start();
  if (!resumed && document_.setup().by_email) messages_.open_dispatches();
}

PlayScreen::~PlayScreen() {
  screens_->blockSignals(true);
  pages_->blockSignals(true);
  focus_.reset();
  // The widgets refer to the document, which as a member would go first.
  delete &help_.guide();
  delete screens_;
}

void PlayScreen::lay_out() {
  // A wrapping label deep inside must not make the window ask for more height than the display has.
  left_ = column_of({state_, &teams_.bar()}, 0);
  centre_ = column_of({middle_}, 0);
  right_ = column_of({}, 0);
  qobject_cast<QBoxLayout*>(right_->layout())->addWidget(pages_, 2);
  for (QWidget* column : std::initializer_list<QWidget*>{state_, middle_, left_, centre_, right_})
    column->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  auto* console = qobject_cast<QBoxLayout*>(screens_->console().layout());
  for (QWidget* row :
       std::initializer_list<QWidget*>{top_, banners_.saving, banners_.privacy, help_.guide().banner()})
    console->addWidget(row);
  console->addWidget(row_of({left_, centre_, right_}, 0), 1);
  fill_with(this, screens_);
  start_focus_at(*this, &middle_->map());
}

void PlayScreen::connect_columns() {
  GoPage* go = &pages_->go();
  connect(go, &GoPage::resolving_asked, this, &PlayScreen::resolve_turn);
  connect(&go->argument(), &GoArgument::sealed_asked, this, [this] {
    console_.room.privacy->with_secrets([this] { document_.look_through(document_.own_eyes()); });
  });
  connect(&go->reminder(), &GoReminder::same_again_asked, this, &PlayScreen::same_again_asked);
  connect(state_, &StateColumn::role_opened, &messages_, &PrivateMessages::open_briefing);
  connect(&go->reminder(), &GoReminder::objectives_asked, this, [this] { open_objectives(console_); });
  connect(&go->argument(), &GoArgument::contest_asked, this, [this] { open_contest(console_, false); });
  connect(state_, &StateColumn::step_opened, this, [this](StepId step) { open_step(console_, step); });
  connect(state_, &StateColumn::waiting_opened, this, [this] { open_waiting(console_); });
  connect(state_, &StateColumn::ruling_asked, this, [this](const Effect& effect) {
    pages_->ruling().start_with(effect);
    open_ruling(console_);
  });
  connect(&help_, &FirstRunHelp::manual_asked, this, &PlayScreen::manual_asked);
  connect(&teams_, &TeamControls::manual_asked, this, &PlayScreen::manual_asked);
  connect(&teams_, &TeamControls::form_asked, &messages_, &PrivateMessages::open_form);
  connect(&help_.guide(), &Guide::answered, focus_.get(), &PlayFocus::rest);
  connect(&table_, &TableActions::focus_released, focus_.get(), &PlayFocus::rest);
}

void PlayScreen::connect_map() {
  GoPage* go = &pages_->go();
  MapController* map = &middle_->controller();
  connect(&go->argument().move_hint(), &MoveHint::places_wanted, &map->selection(), &Selection::ask_for);
  connect(&map->selection(), &Selection::picked, this,
          [this, go](const UnitId& unit) { middle_->map().show_badges(go->pick_up(unit)); });
  connect(map, &MapController::place_chosen, &go->argument().move_hint(), &MoveHint::choose_place);
  connect(map, &MapController::arrived, &go->argument().form(), &ArgumentForm::suggest_attack);
  connect(map, &MapController::aimed, &go->counter(), &CounterPanel::attack);
  // A refusal, or a question about one target, is stale once another counter is touched.
  connect(map, &MapController::touched, this, [this] {
    if (!middle_->map().badges().empty() || middle_->notice().mood() == Banner::Mood::trouble)
      middle_->notice().hide();
  });
  connect(
      &middle_->map(), &MapView::painted, this, [] { log_info("the map is painted"); },
      Qt::SingleShotConnection);
  const CommandLine* line = &middle_->command_line();
  connect(line, &CommandLine::undo_asked, this, [this] { teams_.server().undo(); });
  connect(line, &CommandLine::closing_asked, &go->ending(), &GoEnding::end_go);
  connect(line, &CommandLine::arrived, &go->argument().form(), &ArgumentForm::suggest_attack);
}

// The projector follows the game by itself. These are the clock, the slides and the part of the map that the
// umpire shares.
void PlayScreen::connect_room() {
  for (const QStackedWidget* stack : std::initializer_list<QStackedWidget*>{screens_, pages_})
    connect(stack, &QStackedWidget::currentChanged, this, &PlayScreen::hold_the_clock_if_covered);
  connect(&clocks_, &Clocks::worth_keeping, this, &PlayScreen::keep_clock);
  connect(&clocks_, &Clocks::changed, this, [this] {
    const QString time = clocks_.paused() && clocks_.exist() ? tr("Paused") : clocks_.go_text();
    console_.room.projector->show_clock(time, clocks_.go_has_run_out());
    middle_->show_clock(time, clocks_.go_has_run_out());
  });
  connect(console_.room.privacy, &Privacy::changed, this, &PlayScreen::share_width);
  connect(pages_, &QStackedWidget::currentChanged, this, &PlayScreen::share_width);
  connect(pages_, &PageStack::leaving, this, [this] { stage({}); });
  connect(middle_, &MapColumn::part_shared, console_.room.projector, &ProjectorWindow::look_at);
}

// A slide also goes over the map, for a room that is looking at this screen.
void PlayScreen::stage(const std::optional<Slide>& slide) {
  if (slide || !debrief_.is_open()) console_.room.projector->show_slide(slide);
  middle_->show_slide(slide);
}

void PlayScreen::connect_menu() {
  const PlayMenu* menu = &menu_;
  connect(menu, &PlayMenu::menu_asked, top_, &TopBar::open_menu);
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

void PlayScreen::start_bots() {
  BotDriver* driver = &bots_.driver();
  const auto show_bots = [this, driver] {
    menu_.actions().bots->setVisible(driver->has_bots() && !document_.view().turn.over);
    menu_.actions().bots->setChecked(driver->is_paused());
    top_->refresh();
  };
  connect(driver, &BotDriver::changed, this, show_bots);
  connect(&document_, &GameDocument::changed, this, [driver, show_bots] {
    if (driver->has_bots()) show_bots();
  });

  bots_.take_lone_side();
  show_bots();
}

void PlayScreen::refresh(bool just_played) {
  // What was opened or typed for the umpire's eyes goes as soon as the eyes are anyone else's.
  const bool new_eyes =
      std::exchange(eyes_, document_.view().viewer) != document_.view().viewer && !eyes_.is_umpire();
  if (new_eyes) {
    table_.close_army();
    messages_.hide_secrets();
    pages_->hide_secrets();
  }
  // Anyone who plays on has finished with the recap.
  if (just_played && pages_->shows("recap")) pages_->show_go();
  clocks_.follow(document_.view().situation);
  top_->refresh();
  state_->refresh();
  middle_->refresh(just_played);
  pages_->refresh();
  help_.guide().refresh();
  table_.refresh(new_eyes);
}

void PlayScreen::resolve_turn() {
  if (pages_->shows("reply"))
    return console_.questions.complain(tr("Confirm this reply, or go back, before the turn is resolved."));
  const bool watched = console_.room.projector->isVisible() || console_.room.privacy->is_mirrored();
  pages_->show_go();
  pages_->go().ending().resolve_turn(std::chrono::milliseconds(watched ? 3500 : 0));
}

void PlayScreen::keep_clock() {
  document_.keep_setup([used = clocks_.period_used()](Setup& setup) { setup.period_used = used; });
}

bool PlayScreen::may_leave(const std::function<void()>& leave) {
  return console_.questions.may_leave(leave);
}

void PlayScreen::put_away() {
  teams_.server().put_away();
  bots_.driver().set_paused(true);
  clocks_.set_paused(true);
  keep_clock();
  unsent_->put_away();
  document_.finish_writing();
  console_.room.projector->show_slide({});
  disconnect(&document_, nullptr, this, nullptr);
  disconnect(&clocks_, nullptr, this, nullptr);
  for (QAction* action : screens_->actions()) action->setEnabled(false);
  if (console_.room.privacy->is_mirrored()) console_.room.privacy->set_state(Privacy::State::mirrored);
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

// With large type there is no room for it under the go. Any other page is read at its full height.
void PlayScreen::place_the_story(bool on_the_right) {
  if (!on_the_right) return state_->take_back_the_news();
  QWidget& news = state_->news();
  if (news.parentWidget() != right_) {
    news.setContentsMargins(10, 4, 6, 4);
    news.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    qobject_cast<QBoxLayout*>(right_->layout())->insertWidget(1, &news, 1);
  }
  news.setVisible(pages_->shows_go());
}

void PlayScreen::share_width() {
  // A table is twice as wide as it is deep.
  const bool wide = document_.view().on_a_table();
  const bool map_first = puts_the_map_first(document_.view());
  QAction* for_the_room = menu_.actions().for_the_room;
  for_the_room->setVisible(console_.room.privacy->is_mirrored() && !document_.setup().one_laptop);
  middle_->lay_out_for_the_room(for_the_room->isVisible() && for_the_room->isChecked());
  const bool larger_map = map_first ? !menu_.actions().forces->isChecked()
                                    : preferences::larger_map().get() || middle_->is_for_the_room();
  QWidget* bars_column = larger_map ? centre_ : left_;
  if (larger_map && map_first) bars_column = right_;
  if (teams_.bar().parentWidget() != bars_column) bars_column->layout()->addWidget(&teams_.bar());
  teams_.bar().set_compact(larger_map);
  const bool comes_out = left_->isHidden() && !larger_map;
  left_->setHidden(larger_map);
  if (comes_out) state_->refresh();
  place_the_story(map_first && height() > em(40));
  const bool narrow = wide || map_first || middle_->is_for_the_room();
  left_->setFixedWidth(std::min(em(wide ? 20 : 22), width() * (wide ? 24 : 27) / 100));
  right_->setFixedWidth(std::min(em(narrow ? 26 : 32.5), width() * (narrow ? 36 : 43) / 100));
  top_->refresh();
}

void PlayScreen::resizeEvent(QResizeEvent* /*event*/) {
  share_width();
}

void PlayScreen::changeEvent(QEvent* event) {
  if (event->type() == QEvent::FontChange && left_ != nullptr) {
    share_width();
    pages_->go().refresh();
  }
}

}  // namespace sandtable::gui
