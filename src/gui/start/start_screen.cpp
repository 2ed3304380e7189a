#include "gui/start/start_screen.hpp"

#include <QDesktopServices>
#include <QDir>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QLocale>
#include <QMenu>
#include <QUrl>

#include "gui/editor/scenario/autosave.hpp"
#include "gui/kit/focus.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/start/scenario_card.hpp"
#include "paint/kit/strings.hpp"
#include "rules/catalogue/catalogue.hpp"

#include <utility>

namespace sandtable::gui {
namespace {

// The rest are smaller, and come after them.
constexpr std::size_t pictured_scenarios = 5;

}  // namespace

StartScreen::StartScreen()
    : resume_(make_button({}, "resume-latest")), again_(make_button({}, "same-again")) {
  setObjectName("start");
  auto* games = new GameList;
  QPushButton* open = make_button(tr("Open a file…"), "open-file", this, [this] {
    const QString path = QFileDialog::getOpenFileName(this, tr("Open"), games_folder(),
                                                      tr("Games and scenarios (*.sandtable *.json)"));
    if (!path.isEmpty()) Q_EMIT chosen(path);
  });
  connect(games, &GameList::opened, this, &StartScreen::chosen);
  connect(games, &GameList::setup_opened, this, &StartScreen::setup_chosen);
  connect(games, &GameList::scenario_opened, this, &StartScreen::classes_chosen);
  connect(games, &GameList::found_latest, this, &StartScreen::offer_the_latest);
  connect(again_, &QPushButton::clicked, this, [this] { Q_EMIT planned(next_class_); });
  connect(resume_, &QPushButton::clicked, this, [this] { Q_EMIT chosen(latest_); });
  resume_->hide();
  again_->hide();

  QWidget* masthead = column_of(
      {TextLabel::title(tr("Sandtable"), 3.2),
       new TextLabel({{tr("Players argue what happens and why. You say how likely it is. The dice decide."),
                       Tone::muted}})},
      0);
  QWidget* saved_games = column_of({resume_, again_, make_own_scenarios(),
                                    TextLabel::heading(tr("Your games")), games, open, make_place_button()},
                                   10);
  qobject_cast<QBoxLayout*>(saved_games->layout())->setStretchFactor(games, 1);
  saved_games->setContentsMargins(8, 44, 32, 28);
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(scrolling(column_of({masthead, make_welcome(), make_scenarios(), nullptr}, 14), 24), 5);
  QWidget* scrolled = scrolling(column_of({saved_games}), 0);
  scrolled->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

  layout->addWidget(scrolled, 2);
  chain_tab_order(this);
}

QWidget* StartScreen::make_scenarios() {
  QWidget* cards = flow_of({}, 10);
  QWidget* others = column_of({});
  for (const BuiltIn& built_in : built_in_scenarios()) {
    const auto book = load_scenario(std::string(built_in.id));
    const bool pictured = std::cmp_less(cards->layout()->count(), pictured_scenarios);
    QAbstractButton* button =
        pictured ? static_cast<QAbstractButton*>(new ScenarioCard(book))
                 : make_button(for_button(qs(book->scenario.title)), book->scenario.id.c_str());
    if (!pictured) button->setToolTip(for_tooltip(qs(book->scenario.summary)));
    connect(button, &QAbstractButton::clicked, this,
            [this, book] { Q_EMIT planned({book, {}, {}, qs(book->scenario.id)}); });
    if (cards->layout()->count() == 0) start_focus_at(*this, button);
    (pictured ? cards : others)->layout()->addWidget(button);
  }
  cards->layout()->addWidget(with_margins(
      column_of({section(tr("With no battles, to play or copy"), others), nullptr}), {10, 10, 10, 0}));
  return section(tr("Start a new game"), cards);
}

QWidget* StartScreen::make_welcome() const {
  QPushButton* practice = make_button(tr("New to this? Try a guided turn"), "practice");
  QPushButton* manual = make_button(tr("Manual"), "open-manual", this, &StartScreen::manual_asked);
  QPushButton* look = make_button(tr("Text and colours"), "look");
  practice->setToolTip(tr("Ten minutes on your own. Nothing is kept"));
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

void StartScreen::offer_the_latest(const SavedGame& game) {
  latest_ = game.path;
  resume_->setText(for_button(tr("Resume %1").arg(cut_short(game.name, 28))));
  resume_->setToolTip(for_tooltip(tr("%1, in turn %2").arg(game.title, QString::number(game.turn))));
  resume_->setVisible(!game.over);
  next_class_ = game.again;
  const QString name = qs(game.again.setup.name);
  again_->setText(
      for_button(name.isEmpty() ? tr("Same again") : tr("Same again, for %1").arg(cut_short(name, 24))));
  again_->setToolTip(for_tooltip(tr("%1, with the same teams, options and clocks").arg(game.title)));
  again_->show();
  // A teacher goes on to the next class, and anyone else finishes their game.
  const bool resumes = !game.over && name.isEmpty();
  set_look(resume_, resumes ? Look::primary : Look::plain);
  set_look(again_, resumes ? Look::plain : Look::primary);
}

}  // namespace sandtable::gui
