#include "gui/classes/game_list.hpp"

#include <QFileInfo>
#include <QLocale>
#include <QMenu>

#include "gui/classes/filing.hpp"
#include "gui/kit/inline_line.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "paint/kit/strings.hpp"
#include "rules/catalogue/catalogue.hpp"

namespace sandtable::gui {
namespace {

// No path starts with one of these.
constexpr QLatin1StringView scenario_key("scenario?");
constexpr QLatin1StringView setup_key("setup?");
constexpr QLatin1StringView archive_key("archive?");

// A row, with what it is sorted by.
struct Listed {
  std::string scenario;
  QString title;
  QString name;
  Row row;
};

bool is_listed_before(const Listed& one, const Listed& other) {
  const auto rank = [](const Listed& each) {
    const auto all = built_in_scenarios();
    return std::pair(each.scenario.empty(),
                     std::ranges::find(all, each.scenario, &BuiltIn::id) - all.begin());
  };
  if (rank(one) != rank(other)) return rank(one) < rank(other);
  if (one.scenario != other.scenario) return one.scenario < other.scenario;
  return one.name != other.name ? comes_before(one.name, other.name) : one.row.key < other.row.key;
}

Listed listing_of(const SavedGame& game) {
  const bool today = game.played.date() == QDate::currentDate();
  const Run when{today ? QLocale().toString(game.played.time(), "HH:mm")
                       : QLocale().toString(game.played.date(), "d MMM"),
                 Tone::muted};
  if (!game.trouble.isEmpty())
    return {{}, GameList::tr("Cannot be read"), game.name, {game.path, {{game.name, Tone::bad, true}}, when}};
  return {game.scenario, game.title, game.name, {game.path, {{game.name_and_turn(), Tone::ink, true}}, when}};
}

}  // namespace

GameList::GameList()
    : rows_(new RowList("games")),
      none_(new TextLabel(
          {{tr("None yet. Every step of a game is saved as you play, and it will be waiting here."),
            Tone::muted}})),
      notice_(new Banner("filing-notice")) {
  rows_->setAccessibleName(tr("Your games"));
  rows_->setToolTip(tr("Right-click a game to rename it, archive it or move it to the trash"));
  rows_->setMinimumHeight(em(8));
  rows_->setContextMenuPolicy(Qt::CustomContextMenu);
  fill_with(this, column_of({none_, notice_, rows_}, 8));
  connect(rows_, &RowList::opened, this, &GameList::open_row);
  connect(rows_, &QWidget::customContextMenuRequested, this, &GameList::open_menu);
  read_games();
}

GameList::~GameList() {
  ++reading_;
}

void GameList::read_games() {
  games_.clear();
  setups_ = shows_archive_ ? std::vector<KeptSetup>() : kept_setups();
  std::erase_if(setups_, [](const KeptSetup& kept) { return kept.origin.isEmpty(); });
  show_rows();
  reader_.take([this, reading = ++reading_, archived = shows_archive_] {
    for (const QString& path : archived ? archived_paths() : saved_paths()) {
      if (reading_ != reading) return;
      if (!archived && QFileInfo(path).absolutePath() == archive_folder()) continue;
      reader_.send_home([this, reading, game = read_saved(path)] {
        if (reading_ != reading) return;
        const auto is_sound = [](const SavedGame& each) { return each.trouble.isEmpty(); };
        if (!shows_archive_ && is_sound(game) && std::ranges::none_of(games_, is_sound))
          Q_EMIT found_latest(game);
        games_.push_back(game);
        show_rows();
      });
    }
  });
}

void GameList::show_rows() {
  std::vector<Listed> listed = mapped(games_, listing_of);
  for (std::size_t index = 0; index < setups_.size(); ++index) {
    const KeptSetup& kept = setups_[index];
    const QString name = kept.setup.name.empty() ? kept.title : qs(kept.setup.name);
    listed.push_back({kept.scenario,
                      kept.title,
                      name,
                      {setup_key + QString::number(index), {{tr("%1, ready to start").arg(name)}}}});
  }
  std::ranges::sort(listed, is_listed_before);
  std::vector<Row> rows;
  for (auto each = listed.begin(); each != listed.end(); ++each) {
    if (each == listed.begin() || (each - 1)->scenario != each->scenario) {
      const bool has_games =
          !each->scenario.empty() && std::ranges::count(games_, each->scenario, &SavedGame::scenario) > 0;
      rows.push_back({.key = has_games ? scenario_key + qs(each->scenario) : QString(),
                      .runs = {{each->title, Tone::muted, true}},
                      .trailing = {has_games ? tr("Mark, compare ›") : QString()},
                      .lit = true});
    }
    rows.push_back(each->row);
  }
  if (shows_archive_) {
    rows.insert(rows.begin(), {archive_key, {{tr("‹ Back from the archive")}}});
  } else if (const qsizetype archived = archived_paths().size(); archived > 0) {
    rows.push_back({archive_key, {{tr("Archived: %1 ›").arg(archived), Tone::muted}}});
  }
  rows_->set_rows(rows);
  none_->setVisible(rows.empty());
}

void GameList::open_row(const QString& key) {
  if (key == archive_key) {
    shows_archive_ = !shows_archive_;
    notice_->hide();
    read_games();
  } else if (key.startsWith(setup_key)) {
    Q_EMIT setup_opened(setups_.at(key.mid(setup_key.size()).toUInt()));
  } else if (key.startsWith(scenario_key)) {
    reader_.catch_up();
    std::vector<SavedGame> games = games_;
    std::erase_if(games, [id = key.mid(scenario_key.size()).toStdString()](const SavedGame& game) {
      return game.scenario != id;
    });
    std::ranges::sort(games, comes_before, &SavedGame::name);
    Q_EMIT scenario_opened(games);
  } else {
    Q_EMIT opened(key);
  }
}

void GameList::open_menu(QPoint point) {
  const QString key = rows_->key_at(point);
  const auto found = std::ranges::find(games_, key, &SavedGame::path);
  if (found == games_.end() && !key.startsWith(setup_key)) return;
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  const auto offer = [this, menu](const QString& label, const std::function<void()>& change,
                                  const QString& news) {
    menu->addAction(label, this, [this, change, news] { file_away(change, news); });
  };
  if (found == games_.end()) {
    const KeptSetup kept = setups_.at(key.mid(setup_key.size()).toUInt());
    offer(tr("Forget this set-up"), [kept] { forget_setup(kept.scenario, kept.setup.name); }, {});
    return menu->popup(rows_->viewport()->mapToGlobal(point));
  }
  const SavedGame& game = *found;
  menu->addAction(tr("Rename…"), this,
                  [this, game, point] {
                    ask_for_words(
                        *this, rows_->viewport()->mapTo(this, point), tr("Its new name"), game.name,
                        [this, game](const std::string& name) {
                          file_away([&] { rename_saved(game.path, start_of(qs(name), 60).toStdString()); },
                                    {});
                        });
                  })
      ->setEnabled(game.trouble.isEmpty());
  if (shows_archive_) {
    offer(
        tr("Bring it back"), [game] { move_saved(game.path, games_folder()); },
        tr("%1 is among your games again.").arg(game.name));
  } else {
    offer(
        tr("Archive"), [game] { move_saved(game.path, archive_folder()); },
        tr("%1 is in the archive.").arg(game.name));
  }
  offer(
      tr("Move to the trash"), [game] { trash_saved(game.path); },
      tr("%1 is in this computer's trash, and can be restored from there.").arg(game.name));
  menu->popup(rows_->viewport()->mapToGlobal(point));
}

void GameList::file_away(const std::function<void()>& change, const QString& news) {
  reader_.catch_up();
  try {
    change();
    news.isEmpty() ? notice_->hide() : notice_->mention(Banner::Mood::news, news);
  } catch (const std::exception& error) {
    notice_->mention(Banner::Mood::trouble, qs(error.what()));
  }
  read_games();
}

}  // namespace sandtable::gui
