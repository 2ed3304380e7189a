#include "gui/app/console_window.hpp"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QFileDialog>
#include <QKeyEvent>
#include <QShortcut>
#include <QVBoxLayout>

#include "base/hash.hpp"
#include "gui/classes/classes_screen.hpp"
#include "gui/classes/compare_screen.hpp"
#include "gui/classes/marking_screen.hpp"
#include "gui/document/kept_setups.hpp"
#include "gui/editor/kind_screen.hpp"
#include "gui/editor/scenario/schema.hpp"
#include "gui/editor/scenario/starters.hpp"
#include "gui/help/manual_screen.hpp"
#include "gui/kit/focus.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/preferences.hpp"
#include "gui/lab/balance_screen.hpp"
#include "gui/projector/room_question.hpp"
#include "gui/start/quick_screen.hpp"
#include "gui/start/setup_screen.hpp"
#include "gui/start/start_screen.hpp"
#include "paint/kit/strings.hpp"
#include "rules/catalogue/catalogue.hpp"

namespace sandtable::gui {

ConsoleWindow::ConsoleWindow()
    : displays_(*this, projector_, privacy_), trouble_(new Banner("trouble")), screens_(new QStackedLayout) {
  setObjectName("console");
  QBoxLayout* layout = make_column(this, 0);
  layout->setSizeConstraint(QLayout::SetNoConstraint);
  layout->addWidget(trouble_);
  layout->addLayout(screens_, 1);
  setMinimumSize(800, 560);
  add_keys();
  connect(&projector_, &ProjectorWindow::visibility_changed, &awake_,
          [this] { awake_.set_wanted(!projector_.isHidden()); });
  connect(&privacy_, &Privacy::display_changed, this, [this] {
    shown_anyway_ = false;
    guard_secrets();
    if (!waiting_) return;
    trouble_->hide();
    out_of_sight(std::exchange(waiting_, {}));
  });
}

ConsoleWindow::~ConsoleWindow() {
  // The screens refer to members, which go before a widget's children would.
  qDeleteAll(findChildren<PlayScreen*>());
}

void ConsoleWindow::add_keys() {
  const auto add = [this](const QList<QKeySequence>& keys, int change) {
    auto* shortcut = new QShortcut(this);
    shortcut->setKeys(keys);
    connect(shortcut, &QShortcut::activated, this, [change] { scale_text(change); });
  };
  add({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, 25);
  add({Qt::CTRL | Qt::Key_Minus}, -25);
  qApp->installEventFilter(this);
}

bool ConsoleWindow::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() == QEvent::FocusIn && watched->isWidgetType()) {
    const Qt::FocusReason reason = dynamic_cast<QFocusEvent*>(event)->reason();
    if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
      scroll_into_view(*qobject_cast<QWidget*>(watched));
  }
  // F1 reaches this only where no game has taken it as a short cut.
  if (event->type() != QEvent::KeyPress || dynamic_cast<QKeyEvent*>(event)->key() != Qt::Key_F1) return false;
  const auto* widget = qobject_cast<QWidget*>(watched);
  if (widget == nullptr || widget->window() != this) return false;
  for (const auto& [screen, page] : {std::pair{"debrief", "debrief.md"},
                                     {"balance", "balance.md"},
                                     {"classes", "classes.md"},
                                     {"marking", "classes.md"},
                                     {"comparison", "classes.md"},
                                     {"editor", "editor.md"},
                                     {"quick", "editor.md"},
                                     {"army", "figures-guide.md"}}) {
    if (!std::ranges::any_of(findChildren<QWidget*>(screen), &QWidget::isVisible)) continue;
    show_manual(page);
    return true;
  }
  show_manual("teachers-guide.md");
  return true;
}

std::function<void()> ConsoleWindow::cover_with(QWidget* screen) {
  QWidget* under = screens_->currentWidget();
  const QPointer<QWidget> focus = focusWidget();
  screens_->addWidget(screen);
  screens_->setCurrentWidget(screen);
  screen->setFocus();
  return [this, screen, under, focus] {
    if (screens_->currentWidget() != screen) return;
    screens_->setCurrentWidget(under);
    screen->deleteLater();
    (focus != nullptr && focus->isVisible() ? focus.data() : under)->setFocus();
    guard_secrets();
  };
}

void ConsoleWindow::show_manual(const QString& link) {
  if (qobject_cast<ManualScreen*>(screens_->currentWidget()) != nullptr) return;
  auto* manual = new ManualScreen(!privacy_.allows_secrets());
  const std::function<void()> close = cover_with(manual);
  connect(manual, &ManualScreen::closed, this, close);
  // A projector may just have been plugged in.
  connect(&privacy_, &Privacy::changed, manual, close);
  manual->open(link);
}

GameDocument* ConsoleWindow::document() const {
  return play_ != nullptr ? &play_->document() : nullptr;
}

void ConsoleWindow::show_fitted() {
  if (screens_->count() == 0) show_start();
  displays_.show_console();
}

void ConsoleWindow::show_screen(QWidget* screen) {
  if (play_ != nullptr) play_->put_away();
  const auto* game = qobject_cast<PlayScreen*>(screen);
  if (screen != editor_ && (game == nullptr || !game->is_a_trial())) editor_ = nullptr;
  for (int index = screens_->count(); index-- > 0;) {
    QWidget* old = screens_->widget(index);
    if (old == editor_) continue;
    screens_->removeWidget(old);
    old->hide();
    old->deleteLater();
  }
  play_ = nullptr;
  waiting_ = {};
  cover_.clear();
  if (game == nullptr) privacy_.set_shared(false);
  trouble_->hide();
  setWindowTitle(tr("Sandtable"));
  if (screens_->indexOf(screen) < 0) screens_->addWidget(screen);
  screens_->setCurrentWidget(screen);
  screen->setFocus();
  guard_secrets();
}

void ConsoleWindow::show_start() {
  auto* start = new StartScreen;
  connect(start, &StartScreen::planned, this, &ConsoleWindow::set_up);
  connect(start, &StartScreen::chosen, this, &ConsoleWindow::open);
  connect(start, &StartScreen::place_chosen, this, [this](const QString& folder) {
    try {
      if (!folder.isEmpty()) keep_games_in(folder);
      show_start();
      if (!folder.isEmpty())
        trouble_->mention(Banner::Mood::news,
                          tr("New games will be kept in %1. Earlier ones stay where they are.")
                              .arg(QDir::toNativeSeparators(folder)));
    } catch (const Error& error) {
      show_trouble(qs(error.what()));
    }
  });
  connect(start, &StartScreen::classes_chosen, this, &ConsoleWindow::show_classes);
  connect(start, &StartScreen::setup_chosen, this, [this](const KeptSetup& kept) {
    try {
      show_setup({load_scenario(kept.origin.toStdString()), kept.options, kept.setup, kept.origin});
    } catch (const Error& error) {
      show_trouble(qs(error.what()));
    }
  });
  connect(start, &StartScreen::quick_game_asked, this, &ConsoleWindow::show_quick_game);
  connect(start, &StartScreen::new_scenario_asked, this, [this] {
    auto* kinds = new KindScreen;
    connect(kinds, &KindScreen::cancelled, this, &ConsoleWindow::show_start);
    connect(kinds, &KindScreen::chosen, this, [this](const std::string& rules) {
      // A blank one has no secret yet.
      shown_anyway_ = true;
      show_editor([rules] { return Draftwork{empty_scenario(rules)}; });
    });
    show_screen(kinds);
  });
  connect(start, &StartScreen::practice_asked, this, [this] {
    try_out(load_scenario(std::string(built_in_scenarios().front().id)), Occasion::practice);
  });
  connect(start, &StartScreen::manual_asked, this, [this] { show_manual("teachers-guide.md"); });
  show_screen(start);
}

void ConsoleWindow::show_trouble(const QString& message, std::vector<Answer> answers) {
  if (screens_->count() == 0) show_start();
  waiting_ = {};
  const QStringList lines = message.split('\n');
  constexpr qsizetype most = 6;
  const QString more = lines.size() > most ? "\n" + tr("…and %1 more.").arg(lines.size() - most) : "";
  trouble_->mention(Banner::Mood::trouble, lines.mid(0, most).join('\n') + more, std::move(answers));
}

void ConsoleWindow::open(const QString& name) {
  const auto work = [name] { return open_for_editing(name.toStdString()); };
  try {
    if (!names_a_game(name.toStdString())) return set_up({load_scenario(name.toStdString()), {}, {}, name});
    play(GameFile::open(to_path(name), make_rulebook), true);
  } catch (const std::exception& error) {
    if (names_a_game(name.toStdString()) || !QFileInfo::exists(name)) return show_trouble(qs(error.what()));
    // One of the editor's own is only unfinished.
    if (name.startsWith(scenarios_folder())) return edit(work);
    show_trouble(qs(error.what()), {{tr("Mend a copy in the editor"), [this, work] { edit(work); }}});
  }
}

void ConsoleWindow::show_quick_game() {
  auto* quick = new QuickScreen;
  connect(quick, &QuickScreen::cancelled, this, &ConsoleWindow::show_start);
  connect(quick, &QuickScreen::planned, this, &ConsoleWindow::begin);
  show_screen(quick);
}

void ConsoleWindow::show_classes(const std::vector<SavedGame>& games) {
  auto* classes = new ClassesScreen(games);
  connect(classes, &ClassesScreen::closed, this, &ConsoleWindow::show_start);
  connect(classes, &ClassesScreen::comparing_asked, this, &ConsoleWindow::show_comparison);
  connect(classes, &ClassesScreen::marking_asked, this,
          [this](const QStringList& paths) { out_of_sight([this, paths] { show_marking(paths); }); });
  show_screen(classes);
}

void ConsoleWindow::show_marking(const QStringList& paths) {
  try {
    auto* marking = new MarkingScreen(paths);
    connect(marking, &MarkingScreen::closed, this, cover_with(marking));
  } catch (const std::exception& error) {
    show_trouble(qs(error.what()));
  }
}

void ConsoleWindow::show_comparison(const QStringList& paths) {
  try {
    auto* comparison = new CompareScreen(paths);
    connect(comparison, &CompareScreen::staged, &projector_, &ProjectorWindow::show_slide);
    connect(comparison, &CompareScreen::projector_asked, &displays_, &Displays::toggle_projector);
    connect(comparison, &CompareScreen::closed, this, [this, close = cover_with(comparison)] {
      projector_.show_slide({});
      close();
    });
    comparison->show_page();
  } catch (const std::exception& error) {
    show_trouble(qs(error.what()));
  }
}

void ConsoleWindow::show_balance(const Plan& plan) {
  // Bots need the figures on screen, whatever the people will use.
  auto* balance =
      new BalanceScreen(lab::Position::at_the_start(
                            plan.book, plan.book->scenario.options.find(OptionId("table")) != nullptr &&
                                               plan.book->scenario.board && plan.book->scenario.board->table
                                           ? Value(plan.options).set("table", "screen")
                                           : plan.options),
                        std::nullopt);
  connect(balance, &BalanceScreen::closed, this, cover_with(balance));
}

void ConsoleWindow::out_of_sight(const std::function<void()>& show) {
  if (privacy_.allows_secrets()) return show();
  if (screens_->count() == 0) show_start();
  waiting_ = show;
  ask_before_showing(*trouble_, show, {tr("Cancel"), [this] { waiting_ = {}; }});
}

void ConsoleWindow::ask_before_showing(Banner& banner, const std::function<void()>& show,
                                       const Answer& give_up) {
  if (privacy_.state() == Privacy::State::unasked) return ask_about_the_room(banner, privacy_, {}, {give_up});
  const auto anyway = [this, show] {
    waiting_ = {};
    shown_anyway_ = true;
    show();
  };
  banner.say(Banner::Mood::secret,
             {{tr("The room can see this screen, and this shows every side's secrets.")}},
             {{tr("Show it anyway"), anyway}, give_up});
}

void ConsoleWindow::guard_secrets() {
  QWidget* top = screens_->currentWidget();
  const bool covered = cover_ != nullptr && top == cover_->parentWidget();
  if (privacy_.allows_secrets() || shown_anyway_) {
    if (covered) std::exchange(lift_cover_, {})();
    return;
  }
  if (qobject_cast<EditorScreen*>(top) != nullptr || qobject_cast<BalanceScreen*>(top) != nullptr ||
      qobject_cast<MarkingScreen*>(top) != nullptr) {
    cover_ = new Banner("cover");
    lift_cover_ = cover_with(column_of({cover_, nullptr}));
  } else if (!covered) {
    return;
  }
  ask_before_showing(*cover_, [this] { guard_secrets(); }, {tr("Leave"), [this] { leave_secrets(); }});
}

void ConsoleWindow::leave_secrets() {
  // Work that cannot be saved stays open behind the cover.
  if (editor_ != nullptr && !editor_->may_leave([this] { show_start(); })) return guard_secrets();
  show_start();
}

void ConsoleWindow::edit(const std::function<Draftwork()>& open_work) {
  out_of_sight([this, open_work] { show_editor(open_work); });
}

void ConsoleWindow::show_editor(const std::function<Draftwork()>& open_work) {
  try {
    auto* editor = new EditorScreen(open_work());
    connect(editor, &EditorScreen::left, this, &ConsoleWindow::show_start);
    connect(editor, &EditorScreen::tried, this,
            [this](const std::shared_ptr<const Rulebook>& book) { try_out(book, Occasion::trial); });
    connect(editor, &EditorScreen::balance_asked, this,
            [this](const std::shared_ptr<const Rulebook>& book) { show_balance({book, {}, {}}); });
    connect(editor, &EditorScreen::played, this, [this, editor](const std::shared_ptr<const Rulebook>& book) {
      set_up({book, {}, {}, to_text(editor->path())});
    });
    show_screen(editor);
    editor_ = editor;
  } catch (const Error& error) {
    show_trouble(qs(error.what()));
  }
}

void ConsoleWindow::try_out(const std::shared_ptr<const Rulebook>& book, Occasion occasion) {
  Game game = Game::begin(book, random_seed(), {});
  GameFile file(game);
  play({std::move(game), std::move(file), {}}, false, occasion);
}

void ConsoleWindow::set_up(const Plan& plan) {
  const std::optional<Plan> typed = as_typed_earlier(plan);
  show_setup(typed.value_or(plan));
  if (typed && trouble_->isHidden())
    trouble_->mention(Banner::Mood::news, tr("This is the set-up that you typed earlier."),
                      {{tr("Start afresh"), [this, plan] {
                          forget_setup(plan.book->scenario.id, plan.setup.name);
                          show_setup(plan);
                        }}});
}

void ConsoleWindow::show_setup(const Plan& plan) {
  auto* setup = new SetupScreen(plan);
  const auto fit_secrets = [this, setup] { setup->show_secrets(privacy_.allows_secrets()); };
  connect(&privacy_, &Privacy::changed, setup, fit_secrets);
  fit_secrets();
  connect(setup, &SetupScreen::secrets_asked, this,
          [this, setup] { out_of_sight([setup] { setup->show_secrets(true); }); });
  connect(setup, &SetupScreen::cancelled, this, &ConsoleWindow::show_start);
  connect(setup, &SetupScreen::named_as_kept, this, &ConsoleWindow::set_up);
  connect(setup, &SetupScreen::planned, this, [this](const Plan& as_set) {
    if (!offer_to_resume(as_set, [this, as_set] { begin(as_set); })) begin(as_set);
  });
  connect(setup, &SetupScreen::balance_asked, this,
          [this](const Plan& asked) { out_of_sight([this, asked] { show_balance(asked); }); });
  connect(setup, &SetupScreen::edit_asked, this, [this, plan] {
    edit([plan] {
      return plan.origin.isEmpty() ? Draftwork{tidied(plan.book->source)}
                                   : open_for_editing(plan.origin.toStdString());
    });
  });
  show_screen(setup);
  offer_to_resume(plan, {});
}

bool ConsoleWindow::offer_to_resume(const Plan& plan, const std::function<void()>& start_another) {
  const std::optional<SavedGame> game = game_in_progress(plan);
  if (!game) return false;
  std::vector<Answer> answers{{tr("Resume it"), [this, path = game->path] { open(path); }}};
  if (start_another) answers.push_back({tr("Start another"), start_another});
  waiting_ = {};
  trouble_->mention(Banner::Mood::news,
                    tr("%1 is on turn %2 of this game already.").arg(game->name, QString::number(game->turn)),
                    std::move(answers));
  return true;
}

void ConsoleWindow::begin(const Plan& plan) {
  try {
    play(save_new_game(plan), false);
    forget_setup(plan.book->scenario.id, plan.setup.name);
  } catch (const std::exception& error) {
    const auto elsewhere = [this, plan] {
      const QString folder = QFileDialog::getExistingDirectory(this, tr("Keep games in"));
      if (folder.isEmpty()) return;
      preferences::games_folder().set(folder);
      begin(plan);
    };
    trouble_->mention(Banner::Mood::trouble, qs(error.what()),
                      {{tr("Keep games in another folder…"), elsewhere}});
  }
}

void ConsoleWindow::play(OpenGame game, bool resumed, Occasion occasion) {
  if (!game.file.path().empty()) remember_game(game.file.path());
  const QString title = qs(game.game.scenario().title);

  auto* screen =
      new PlayScreen(std::move(game), {&privacy_, &projector_, &displays_, &serving_, occasion}, resumed);
  projector_.follow(screen->document());
  connect(screen, &PlayScreen::left, this,
          [this] { editor_ != nullptr ? show_screen(editor_) : show_start(); });
  connect(screen, &PlayScreen::manual_asked, this, &ConsoleWindow::show_manual);
  connect(screen, &PlayScreen::same_again_asked, this,
          [this, screen] { set_up(same_again(screen->document().game())); });
  show_screen(screen);
  play_ = screen;
  setWindowTitle(tr("%1 – Sandtable").arg(title));
}

void ConsoleWindow::keyPressEvent(QKeyEvent* event) {
  if (is_enter(*event)) click_focused_button();
  if (event->key() != Qt::Key_Escape) return;
  waiting_ = {};
  trouble_->hide();
}

void ConsoleWindow::closeEvent(QCloseEvent* event) {
  if (play_ != nullptr && !play_->may_leave([this] { close(); })) return event->ignore();
  if (editor_ != nullptr && !editor_->may_leave([this] { close(); })) {
    show_screen(editor_);
    return event->ignore();
  }
  if (auto* marking = findChild<MarkingScreen*>(); marking != nullptr && !marking->save_marks())
    return event->ignore();
  if (play_ != nullptr) play_->put_away();
  projector_.close();
}

}  // namespace sandtable::gui
