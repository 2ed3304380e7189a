#include "gui/start/start_screen.hpp"

#include <QDesktopServices>
#include <QDir>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QLocale>
#include <QMenu>
#include <QUrl>

#include "gui/editor/autosave.hpp"
#include "gui/kit/focus.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/start/scenario_card.hpp"
#include "paint/kit/strings.hpp"
#include "rules/catalogue/catalogue.hpp"

namespace sandtable::gui {
namespace {

Row row_for(const SavedGame& game) {
  const bool today = game.played.date() == QDate::currentDate();
  const Run when{today ? QLocale().toString(game.played.time(), "HH:mm")
                       : QLocale().toString(game.played.date(), "d MMM"),
                 Tone::muted};
  if (!game.trouble.isEmpty())
    return {game.path,
            {{game.name, Tone::ink, true}, {"\n" + StartScreen::tr("Cannot be read"), Tone::bad}},
            when};
  const QString state =
      game.over ? StartScreen::tr("%1, finished on turn %2") : StartScreen::tr("%1, turn %2");
  return {
      game.path,
      {{state.arg(game.name, QString::number(game.turn)), Tone::ink, true}, {"\n" + game.title, Tone::muted}},
      when};
}

}  // namespace

StartScreen::StartScreen()
    : games_(new RowList("games")),
      no_games_(new TextLabel(
          {{tr("None yet. Every step of a game is saved as you play, and it will be waiting here."),
            Tone::muted}})),
      again_(make_button({}, "same-again", Look::primary)) {
  setObjectName("start");
  QWidget* cards = flow_of({}, 10);
  for (const BuiltIn& built_in : built_in_scenarios()) {
    const auto book = load_scenario(std::string(built_in.id));
    auto* card = new ScenarioCard(book);
    connect(card, &ScenarioCard::clicked, this,
            [this, book] { Q_EMIT planned({book, {}, {}, qs(book->scenario.id)}); });
    cards->layout()->addWidget(card);
    if (cards->layout()->count() == 1) start_focus_at(*this, card);
  }
  QPushButton* open = make_button(tr("Open a file…"), "open-file", this, [this] {
    const QString path = QFileDialog::getOpenFileName(this, tr("Open"), games_folder(),
                                                      tr("Games and scenarios (*.sandtable *.json)"));
    if (!path.isEmpty()) Q_EMIT chosen(path);
  });
  connect(games_, &RowList::opened, this, &StartScreen::chosen);
  again_->hide();
  games_->setAccessibleName(tr("Games in progress"));

  QWidget* masthead = column_of(
      {TextLabel::title(tr("Sandtable"), 3.2),
       new TextLabel({{tr("Players argue what happens and why. You say how likely it is. The dice decide."),
                       Tone::muted}})},
      0);
  QWidget* saved_games = column_of({again_, make_own_scenarios(), TextLabel::heading(tr("Games in progress")),
                                    no_games_, games_, open, make_place_button()},
                                   10);
  saved_games->setContentsMargins(8, 44, 32, 28);
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(
      scrolling(column_of({masthead, make_welcome(), section(tr("Start a new game"), cards), nullptr}, 14),
                24),
      5);
  QWidget* scrolled = scrolling(column_of({saved_games}), 0);
  scrolled->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  games_->setMinimumHeight(em(8));
  layout->addWidget(scrolled, 2);
  chain_tab_order(this);
  read_shelf();
}

QWidget* StartScreen::make_welcome() const {
  QPushButton* practice = make_button(tr("New to this? Try a guided turn"), "practice");
  QPushButton* manual = make_button(tr("Manual"), "open-manual", this, &StartScreen::manual_asked);
  QPushButton* look = make_button(tr("Text and colours"), "look");
  practice->setToolTip(tr("Five minutes on your own. Nothing is kept"));
  manual->setToolTip(tr("Key: F1"));
  connect(practice, &QPushButton::clicked, this, &StartScreen::practice_asked);
  auto* menu = new QMenu(look);
  add_look_choices(*menu);
  look->setMenu(menu);
  return flow_of({practice, manual, look});
}

QWidget* StartScreen::make_own_scenarios() {
  QPushButton* quick = make_button(tr("A quick game"), "quick-game", this, &StartScreen::quick_game_asked);
  QPushButton* write = make_button(tr("Write a scenario"), "new-scenario");
  quick->setToolTip(tr("A title and a few team names, and play begins"));
  connect(write, &QPushButton::clicked, this, &StartScreen::new_scenario_asked);
  std::vector<Row> rows;
  for (const QFileInfo& file : QDir(scenarios_folder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time))
    rows.push_back({file.absoluteFilePath(), {{file.completeBaseName(), Tone::ink, true}}});
  auto* list = new RowList("scenarios", 7);
  list->setAccessibleName(tr("Your scenarios"));
  list->set_rows(rows);
  connect(list, &RowList::opened, this, &StartScreen::chosen);
  QPushButton* folder = make_button(tr("Show their folder"), "scenarios-folder", Look::quiet);
  folder->setToolTip(tr("To copy, rename or delete them"));
  connect(folder, &QPushButton::clicked, this,
          [] { QDesktopServices::openUrl(QUrl::fromLocalFile(scenarios_folder())); });
  QWidget* own =
      section(tr("Your own"), column_of({flow_of({widening(quick), widening(write)}), list, folder}));
  folder->setVisible(!rows.empty());
  list->setVisible(!rows.empty());
  return own;
}

QWidget* StartScreen::make_place_button() {
  QPushButton* button = make_button(tr("Where games are kept"), "games-place", Look::quiet);
  button->setToolTip(for_tooltip(QDir::toNativeSeparators(games_folder())));
  auto* menu = new QMenu(button);
  const auto offer = [&](const QString& label, bool in_use, const std::function<QString()>& folder) {
    QAction* action = menu->addAction(label, this, [this, folder] { Q_EMIT place_chosen(folder()); });
    action->setCheckable(true);
    action->setChecked(in_use);
  };
  const QString now = games_folder();
  offer(tr("In Documents"), now == documents_folder(), documents_folder);
  offer(tr("Beside the program, as on a USB stick"), now == portable_folder(), portable_folder);
  offer(tr("In another folder…"), now != documents_folder() && now != portable_folder(),
        [this, now] { return QFileDialog::getExistingDirectory(this, tr("Keep games in"), now); });
  menu->addSeparator();
  menu->addAction(tr("Show the folder"), this, [now] {
    QDir().mkpath(now);
    QDesktopServices::openUrl(QUrl::fromLocalFile(now));
  });
  button->setMenu(menu);
  return button;
}

StartScreen::~StartScreen() {
  closing_ = true;
}

void StartScreen::read_shelf() {
  reader_.take([this] {
    for (const QString& path : saved_paths()) {
      if (closing_) return;
      reader_.send_home([this, game = read_saved(path)] { list(game); });
    }
  });
}

void StartScreen::list(const SavedGame& game) {
  if (again_->isHidden() && game.again.book) {
    const QString name = qs(game.again.setup.name);
    again_->setText(
        for_button(name.isEmpty() ? tr("Same again") : tr("Same again, for %1").arg(cut_short(name, 24))));
    again_->setToolTip(for_tooltip(tr("%1, with the same teams, options and clocks").arg(game.title)));
    connect(again_, &QPushButton::clicked, this, [this, plan = game.again] { Q_EMIT planned(plan); });
    again_->show();
  }
  rows_.push_back(row_for(game));
  games_->set_rows(rows_);
  no_games_->hide();
}

}  // namespace sandtable::gui
