#include "gui/play/play_screen.hpp"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QStackedWidget>

#include "base/diagnostics.hpp"
#include "gui/army/army_builder.hpp"
#include "gui/debrief/debrief_screen.hpp"
#include "gui/help/guide.hpp"
#include "gui/kit/focus.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/preferences.hpp"
#include "gui/map/measured_map.hpp"
#include "gui/map/play_map.hpp"
#include "gui/play/command_line.hpp"
#include "gui/play/go/combat_line.hpp"
#include "gui/play/go/counter_panel.hpp"
#include "gui/play/go/go_page.hpp"
#include "gui/play/map_column.hpp"
#include "gui/play/pages/notes_page.hpp"
#include "gui/play/pages/ruling_page.hpp"
#include "gui/play/question_bar.hpp"
#include "gui/play/state_column.hpp"
#include "gui/play/typing.hpp"
#include "gui/projector/projector_window.hpp"
#include "mail/dispatch.hpp"

namespace sandtable::gui {

PlayScreen::PlayScreen(OpenGame game, Room room, bool resumed)
    : room_(room),
      opening_notes_(game.notes),
      document_(std::move(game), *room.privacy, this),
      clocks_(document_.game().setup(), this),
      bots_(document_, resumed),
      state_(new StateColumn(document_)),
      middle_(new MapColumn(document_)),
      pages_(new QStackedWidget),
      go_(new GoPage(document_)),
      ruling_(new RulingPage(document_)),
      paper_(new PaperScreen),
      screens_(new QStackedWidget),
      eyes_(document_.view().viewer) {
  setObjectName("play");
  auto* privacy_banner = new Banner("privacy");
  auto* saving_banner = new Banner("saving");
  actions_ = make_actions();
  top_ = new TopBar(document_, clocks_, actions_);
  make_guide();
  lay_out(privacy_banner, saving_banner);
  questions_ = new QuestionBar(document_, {&middle_->notice(), privacy_banner, saving_banner}, this);
  wire_up();
  wire_up_keys();
  wire_up_table();
  wire_up_facilitation();
  refresh(false);
  wire_up_unsent();
  wire_up_bots();
  if (resumed) open_recap(opening_notes_);
  if (room_.occasion == Occasion::practice) guide_->start();
  if (!resumed && document_.game().setup().by_email) open_dispatches();
}

PlayScreen::~PlayScreen() {
  for (const QObject* stack : {screens_, pages_}) disconnect(stack, nullptr, nullptr, nullptr);
  delete typing_;
  // The widgets refer to the document, which as a member would go first.
  delete guide_;
  delete screens_;
}

void PlayScreen::lay_out(QWidget* privacy_banner, QWidget* saving_banner) {
  pages_->addWidget(go_);
  pages_->addWidget(ruling_);
  QWidget* columns = row_of({state_, middle_, pages_}, 0);
  // A wrapping label deep inside must not make the window ask for more height than the display has.
  for (QWidget* column : std::initializer_list<QWidget*>{state_, middle_, pages_}) {
    column->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  }
  QSizePolicy keeps_its_room = pages_->sizePolicy();
  keeps_its_room.setRetainSizeWhenHidden(true);
  pages_->setSizePolicy(keeps_its_room);
  QWidget* console = column_of({top_, saving_banner, privacy_banner, guide_->banner()}, 0);
  qobject_cast<QBoxLayout*>(console->layout())->addWidget(columns, 1);
  screens_->addWidget(console);
  screens_->addWidget(paper_);
  fill_with(this, screens_);
  setFocusProxy(&middle_->map());
}

void PlayScreen::wire_up() {
  connect(&document_, &GameDocument::changed, this, &PlayScreen::refresh);
  connect(&document_, &GameDocument::undone, this, [this] {
    const Game& game = document_.game();
    if (std::ranges::any_of(game.mailboxes(),
                            [&game](const Mailbox& mailbox) { return mail::was_overtaken(game, mailbox); }))
      questions_->complain(tr("A dispatch has already gone out that tells of what you have undone."));
  });
  // A button that is lit, has the focus or lies under the pointer would tell the room which secret was
  // chosen.
  connect(room_.privacy, &Privacy::changed, this,
          [this] { pages_->setHidden(room_.privacy->state() == Privacy::State::awaiting_cover); });
  for (const QStackedWidget* stack : {screens_, pages_})
    connect(stack, &QStackedWidget::currentChanged, this, &PlayScreen::hold_the_clock_if_covered);
  connect(&clocks_, &Clocks::worth_keeping, this, &PlayScreen::keep_clock);
  connect(&clocks_, &Clocks::changed, this, [this] {
    room_.projector->show_clock(clocks_.paused() && clocks_.exist() ? tr("Paused") : clocks_.go_text(),
                                clocks_.go_has_run_out());
    actions_.pause->setChecked(clocks_.paused());
  });
  connect(room_.projector, &ProjectorWindow::visibility_changed, this,
          [this] { actions_.projector->setChecked(!room_.projector->isHidden()); });

  for (const Page* page : std::initializer_list<Page*>{go_, ruling_}) {
    connect(page, &Page::finished, this, &PlayScreen::show_go);
    connect(page, &Page::complaint, questions_, &QuestionBar::complain);
  }
  connect(go_, &GoPage::rolled, this, &PlayScreen::rest_focus);
  connect(go_, &GoPage::question, questions_, &QuestionBar::ask);
  connect(go_, &GoPage::resolving_asked, this, &PlayScreen::resolve_turn);
  connect(go_, &GoPage::sealed_asked, this,
          [this] { room_.privacy->with_secrets([this] { document_.look_through(document_.own_eyes()); }); });
  connect(go_, &GoPage::debrief_asked, this, &PlayScreen::open_debrief);
  connect(go_, &GoPage::same_again_asked, this, &PlayScreen::same_again_asked);
  connect(go_, &GoPage::notes_asked, this, [this] {
    if (const Note* note = note_due(document_)) open_note(note->id);
  });
  connect(questions_, &QuestionBar::answered, this, &PlayScreen::rest_focus);
  connect(paper_, &PaperScreen::closed, this, [this] {
    screens_->setCurrentIndex(0);
    go_->refresh();
    rest_focus();
  });

  connect(state_, &StateColumn::role_opened, this, &PlayScreen::open_briefing);
  connect(state_, &StateColumn::step_opened, this, &PlayScreen::open_step);
  connect(state_, &StateColumn::ruling_asked, this, [this](const Effect& effect) {
    ruling_->start_with(effect);
    open_ruling();
  });
  connect(go_, &GoPage::places_wanted, &middle_->map(), &PlayMap::ask_for);
  connect(&middle_->map(), &PlayMap::place_chosen, go_, &GoPage::choose_place);
  connect(&middle_->map(), &PlayMap::arrived, go_, &GoPage::suggest_attack);
  connect(&middle_->map(), &PlayMap::picked, this,
          [this](const UnitId& unit) { middle_->map().show_badges(go_->counter().show_counter(unit)); });
  connect(&middle_->map(), &PlayMap::aimed, &go_->counter(), &CounterPanel::attack);
  // A question about one target is stale once another counter is touched.
  connect(&middle_->map(), &PlayMap::pressed, this, [this] {
    if (!middle_->map().badges().empty()) middle_->notice().hide();
  });
  connect(
      &middle_->map(), &MapView::painted, this, [] { log_info("the map is painted"); },
      Qt::SingleShotConnection);
  connect(&middle_->command_line(), &CommandLine::complaint, questions_, &QuestionBar::complain);
  connect(&middle_->command_line(), &CommandLine::closing_asked, go_, &GoPage::end_go);
  connect(&middle_->command_line(), &CommandLine::done, this, [this](const Value& command) {
    rest_focus();
    const auto suggest = [this, to = command["to"].id<PlaceId>()] { go_->suggest_attack(to); };
    if (command.has("to")) QMetaObject::invokeMethod(this, suggest, Qt::QueuedConnection);
  });
}

void PlayScreen::wire_up_table() {
  MeasuredMap* map = middle_->measured();
  if (map == nullptr) return;
  go_->counter().hold_with([map] { return map->others_in_hand(); });
  connect(go_, &GoPage::army_asked, this, &PlayScreen::open_army);
  connect(map, &MeasuredMap::complaint, questions_, &QuestionBar::complain);
  connect(map, &MeasuredMap::named, this, [this, map](const UnitId& unit) {
    show_go();
    go_->combat_line().isVisible() ? go_->combat_line().name(unit) : map->add_to_hand(unit);
  });
  connect(&go_->combat_line(), &CombatLine::subject_changed, map, &MeasuredMap::pick_up);
}

void PlayScreen::refresh(bool just_played) {
  // What was opened or typed for the umpire's eyes goes as soon as the eyes are anyone else's.
  const bool new_eyes =
      std::exchange(eyes_, document_.view().viewer) != document_.view().viewer && !eyes_.is_umpire();
  if (new_eyes) {
    close_army();
    if (screens_->currentWidget() == paper_) screens_->setCurrentIndex(0);
    const bool harmless = pages_->currentWidget()->objectName() == "recap" ||
                          (pages_->currentWidget() == ruling_ && !ruling_->holds_secret());
    if (!harmless && pages_->currentWidget() != go_) show_go();
  }
  // Anyone who plays on has finished with the recap.
  if (just_played && pages_->currentWidget()->objectName() == "recap") show_go();
  clocks_.follow(document_.view().situation);
  top_->refresh();
  state_->refresh();
  middle_->refresh(just_played);
  go_->refresh();
  if (auto* page = qobject_cast<Page*>(pages_->currentWidget()); page != go_) page->refresh();
  room_.projector->show_view(document_.room_view(), just_played);
  guide_->refresh();
  // A player who takes the laptop with no army has come to buy one.
  const std::optional<Recruiting>& recruiting = document_.view().situation.recruiting;
  if (!recruiting) close_army();
  if (new_eyes && recruiting && document_.game().setup().one_laptop && eyes_.side &&
      !recruiting->armies.contains(eyes_.side))
    open_army(eyes_.side);
}

void PlayScreen::resolve_turn() {
  if (pages_->currentWidget()->objectName() == "reply")
    return questions_->complain(tr("Confirm this reply, or go back, before the turn is resolved."));
  const bool watched = room_.projector->isVisible() || room_.privacy->is_mirrored();
  show_go();
  go_->resolve_turn(std::chrono::milliseconds(watched ? 3500 : 0));
}

void PlayScreen::keep_clock() {
  document_.keep_setup([used = clocks_.period_used()](Setup& setup) { setup.period_used = used; });
}

bool PlayScreen::may_leave(const std::function<void()>& leave) {
  return questions_->may_leave(leave);
}

void PlayScreen::put_away() {
  bots_.set_paused(true);
  clocks_.set_paused(true);
  keep_clock();
  findChild<QTimer*>("unsent")->stop();
  document_.keep_unsent(unsent());
  document_.finish_writing();
  room_.projector->show_slide({});
  disconnect(&document_, nullptr, this, nullptr);
  disconnect(&clocks_, nullptr, this, nullptr);
  for (QAction* action : actions()) action->setEnabled(false);
  if (room_.privacy->is_mirrored()) room_.privacy->set_state(Privacy::State::mirrored);
}

// No team is having its go while the room is taught the rules, or another screen covers the game.
void PlayScreen::hold_the_clock_if_covered() {
  const QWidget* screen = screens_->currentWidget();
  const bool in_play = screens_->currentIndex() == 0 || screen == paper_ || screen == army_;
  clocks_.hold_go(!isVisible() || !in_play || pages_->currentWidget()->objectName() == "how-to-play");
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
  state_->setHidden(preferences::larger_map().get());
  state_->setFixedWidth(std::min(em(wide ? 18.5 : 22), width() * (wide ? 24 : 27) / 100));
  pages_->setFixedWidth(std::min(em(wide ? 26 : 32.5), width() * (wide ? 36 : 43) / 100));
}

void PlayScreen::resizeEvent(QResizeEvent* /*event*/) {
  share_width();
}

void PlayScreen::changeEvent(QEvent* event) {
  if (event->type() == QEvent::FontChange && top_ != nullptr) {
    share_width();
    top_->refresh();
    go_->refresh();
  }
}

}  // namespace sandtable::gui
