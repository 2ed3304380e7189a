#include "reports/report.hpp"

#include <fmt/core.h>

#include <QCoreApplication>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>
#include <QRegularExpression>

#include "base/text.hpp"
#include "debrief/team_record.hpp"
#include "json/names.hpp"
#include "paint/charts/plots.hpp"
#include "paint/kit/strings.hpp"
#include "paint/map/board_picture.hpp"
#include "paint/map/counters.hpp"
#include "paint/text/story_text.hpp"
#include "reports/report_parts.hpp"
#include "sandtable/error.hpp"
#include "view/viewing.hpp"

namespace sandtable::reports {
namespace {

using debrief::Debrief;

class Reporter {
  Q_DECLARE_TR_FUNCTIONS(Report)

 public:
  Reporter(const ReportMaterial& material, bool maps)
      : dossier_(&material), game_(&material.debrief), view_(&game_->view), maps_(maps && view_->board) {}

  Document write() {
    opening();
    if (view_->viewer.role) marking();
    for (std::size_t index = 0; index < game_->turns.size(); ++index) turn(index);
    secrets();
    numbers();
    if (game_->for_the_umpire) for_the_umpire();
    history();
    const QString name = qs(joined({view_->title, game_->name}, ": "));
    return {.title = name, .sections = std::move(sections_), .footer = name};
  }

 private:
  void add(Block block) { sections_.back().blocks.push_back(std::move(block)); }
  void start(Block block) { sections_.push_back({.blocks = {std::move(block)}, .runs_on = true}); }

  // Colour says that a thing was secret only until it is photocopied.
  [[nodiscard]] Runs told(const StoryEntry& entry) const {
    Runs runs = entry.working_rows.empty() ? entry_runs(entry, *view_)
                                           : result_runs(entry, *view_, 4 * limits::command_bytes);
    if (!entry.working_rows.empty()) {
      for (Run& run : runs) run.text.replace('\n', ' ');
      const Runs working = entry_runs(
          {.working = entry.working, .working_is_secret = entry.working_is_secret, .rolls = entry.rolls},
          *view_);
      runs.push_back({" "});
      runs.insert(runs.end(), working.begin(), working.end());
    }
    if (entry.secret) runs.insert(runs.begin(), {tr("Secret. "), Tone::secret, true});
    return runs;
  }

  static Runs dated(int turn, Runs runs) {
    runs.insert(runs.begin(), {tr("Turn %1. ").arg(turn), Tone::ink, true});
    return runs;
  }

  [[nodiscard]] QString whose_knowledge() const {
    if (game_->for_the_umpire) return tr("This is the umpire's own report, with every secret.");
    if (view_->viewer.is_umpire()) return tr("This report shows every team's secrets.");
    return tr("This report has only what %1 knew, so its sums leave out any numbers that are still secret.")
        .arg(eyes_of(*game_));
  }

  void opening() {
    start(title(qs(joined({view_->title, game_->name}, ": "))));
    QStringList about{how_it_ended(*game_), whose_knowledge()};
    if (view_->line > 0) about << tr("This is what-if %1.").arg(view_->line);
    const Filter& filter = game_->filter;
    if (filter.role) about << tr("It tells only what %1 did.").arg(qs(name_of(view_->roles, filter.role)));
    if (!filter.tag.empty()) about << tr("It tells only what is tagged \"%1\".").arg(qs(filter.tag));
    add(paragraph(about.join(' ')));
    if (!view_->summary.empty()) add(paragraph(qs(view_->summary), Tone::muted));
    who_played();

    Blocks findings;
    for (const StoryEntry& entry : game_->write_ups) {
      if (entry.kind == "finding") findings.push_back(bullet(told(entry)));
    }
    list(tr("Findings"), findings);
    list(tr("Turning points"), turning_points_of(*game_));
    append(sections_.back().blocks, objectives_in(*game_));
    if (maps_) add(subheading(tr("At the start")));
    if (maps_) add(picture(map_at(*game_, 0, "start"), width_of_map(*view_, 0.38)));
  }

  // The story names roles, while the objectives and the luck name teams.
  void who_played() {
    QStringList teams;
    for (const debrief::TeamRecord& record : debrief::team_records(*game_)) {
      const std::string roles = listed(
          mapped(record.team.roles, [this](const RoleId& role) { return name_of(view_->roles, role); }));
      if (record.team.name != roles) teams << tr("%1 played %2.").arg(qs(record.team.name), qs(roles));
    }
    std::vector<std::string> bots;
    for (const RoleView& role : view_->roles) {
      if (!role.bot.empty()) bots.push_back(role.name);
    }
    if (!bots.empty()) teams << tr("Bots played %1.").arg(qs(listed(bots)));
    if (!teams.isEmpty()) add(paragraph(teams.join(' ')));
  }

  void list(const QString& name, const Blocks& items) {
    if (!items.empty()) add(subheading(name));
    for (const Block& item : items) add(item);
  }

  void marking() {
    const std::string team = game_->team_of(view_->viewer.role);
    std::vector<QStringList> rows{{tr("Turn"), tr("What they argued"), tr("Their reasons"), tr("Rated"),
                                   tr("Result"), tr("Umpire's comment")}};
    for (const debrief::Moment& moment : game_->moments) {
      for (const StoryEntry& entry : moment.story) {
        if (entry.rating.empty() || entry.side != view_->viewer.side || game_->team_of(entry.by) != team)
          continue;
        const std::string argued = joined({entry.body, joined(moment.remarks_on(entry), " ")}, ". ");
        rows.push_back({QString::number(entry.turn), qs(argued), qs(joined(entry.reasons, "; ")),
                        qs(joined({entry.rating, entry.judgement}, ". ")),
                        qs(entry.verdict.empty() ? capitalised(entry.outcome) : entry.verdict),
                        qs(entry.commentary)});
      }
    }
    start(heading(tr("For marking: %1").arg(qs(team))));
    add(paragraph(rows.size() > 1 ? tr("The rating is the measure of an argument. The result is luck.")
                                  : tr("They made no argument."),
                  Tone::muted));
    if (rows.size() > 1) add(table(rows, {7, 25, 25, 16, 12, 15}));
  }

  void turn(std::size_t index) {
    const debrief::TurnSpan& span = game_->turns[index];
    Blocks summaries;
    for (const StoryEntry& entry : game_->write_ups) {
      if (entry.kind == "summary" && entry.turn == span.turn)
        summaries.push_back({Block::Kind::paragraph, told(entry)});
    }
    Blocks story;
    for (std::size_t moment = span.first; moment <= span.last; ++moment) {
      for (const StoryEntry& entry : game_->moments[moment].story) {
        if (entry.kind != "turn") story.push_back(bullet(told(entry)));
      }
    }
    // By turn and not by step, which would say who sent it.
    for (const NoteView& note : view_->notes) {
      if (note.turn == span.turn && !note.from && !view_->viewer.is_umpire())
        story.push_back(
            bullet({{tr("A private note came in this turn: "), Tone::secret, true}, {qs(note.text)}}));
    }
    const bool just_begun = index > 0 && index + 1 == game_->turns.size();
    if (story.empty() && summaries.empty() && (just_begun || game_->filter.narrows())) return;
    start(heading(turn_in_full(*game_, span.turn)));
    for (const Block& summary : summaries) add(summary);
    if (maps_ && map_differs(index > 0 ? game_->turns[index - 1].last : 0, span.last))
      add(picture(map_at(*game_, span.last, QString("turn-%1").arg(index + 1)), width_of_map(*view_, 0.38)));
    for (const Block& item : story) add(item);
  }

  // The tracks are not on it.
  [[nodiscard]] bool map_differs(std::size_t earlier, std::size_t later) const {
    if (game_->moments[later].pieces_since <= earlier) return false;
    const PiecesView before = game_->pieces.at(earlier);
    const PiecesView after = game_->pieces.at(later);
    return before.units != after.units || before.markers != after.markers || before.terrain != after.terrain;
  }

  void secrets() {
    bool any = false;
    for (const debrief::Secret& secret : game_->secrets) {
      if (!std::exchange(any, true)) start(heading(tr("Secrets")));
      add(subheading(tr("Turn %1: %2").arg(secret.turn).arg(qs(secret.heading))));
      add(paragraph(qs(joined(secret.story, " "))));
      const auto misled = std::ranges::find(dossier_->sides, secret.misled,
                                            [](const Debrief& side) { return side.view.viewer.id; });
      if (!view_->board || misled == dossier_->sides.end()) continue;
      const std::size_t theirs = misled->moment_at(game_->moments[secret.moment].step);
      const auto place = [](const UnitView& unit) { return unit.at; };
      if (std::ranges::equal(misled->pieces.at(theirs).units, game_->pieces.at(secret.moment).units, {},
                             place, place))
        continue;
      // One pair of maps serves a deception and the march that it covered.
      if (last_pair_ == game_->turn_index(secret.moment)) continue;
      last_pair_ = game_->turn_index(secret.moment);
      const QString name = QString("secret-%1-").arg(secret.moment);
      add(columns({{paragraph(tr("What %1 believed").arg(eyes_of(*misled)), Tone::muted),
                    picture(map_at(*misled, theirs, name + "believed"))},
                   {paragraph(tr("What was true"), Tone::muted),
                    picture(map_at(*game_, secret.moment, name + "true"))}},
                  {50, 50}));
    }
  }

  void numbers() {
    const Debrief& game = *game_;
    if (!game.plots.empty()) start(heading(tr("Over time")));
    append(sections_.back().blocks, charts_of(game, 640));
    if (game.luck.empty()) return;
    start(heading(tr("Luck")));
    QStringList teams;
    for (const debrief::Luck& luck : game.luck) teams << qs(luck.name) + ": " + luck_in_words(luck);
    add(picture({"luck", teams.join(". "), [&game] {
                   const int height = std::min(2000, 52 * static_cast<int>(game.luck.size() + 1));
                   return figure(height, [&](QPainter& on, const QRectF& box) {
                     paint_luck(on, box, game, 29, Theme::paper());
                   });
                 }}));
  }

  void for_the_umpire() {
    start(heading(tr("For the umpire only")));
    add(subheading(tr("How each side's arguments were rated")));
    std::vector<QStringList> rows{{QString()}};
    for (const Rung& rung : view_->situation.ladder) rows[0] << qs(rung.name);
    const bool others = std::ranges::any_of(game_->ratings, &debrief::Ratings::off_the_ladder);
    if (others) rows[0] << tr("Other methods");
    rows[0] << tr("Mean chance");
    for (const debrief::Ratings& side : game_->ratings) {
      rows.push_back({qs(name_of(view_->sides, side.side))});
      for (const int count : side.counts) rows.back() << QString::number(count);
      if (others) rows.back() << QString::number(side.off_the_ladder);
      rows.back() << (side.off_the_ladder == 0 &&
                              std::ranges::count(side.counts, 0) == std::ssize(side.counts)
                          ? tr("none")
                          : QString("%1%").arg(qRound(side.mean_chance * 100)));
    }
    std::vector<int> widths(static_cast<std::size_t>(rows[0].size()),
                            82 / static_cast<int>(rows[0].size() - 1));
    widths[0] = 18;
    add(table(rows, widths));
    Blocks rulings;
    for (const debrief::Moment& moment : game_->moments) {
      if (!moment.story.empty() && moment.story.front().ruling)
        rulings.push_back(bullet(dated(moment.turn, told(moment.story.front()))));
    }
    list(tr("Rulings"), rulings);
    Blocks undone;
    for (const StoryEntry& entry : game_->undone) undone.push_back(bullet(dated(entry.turn, told(entry))));
    list(tr("Steps that were undone"), undone);
  }

  void history() {
    const Background& history = game_->history;
    if (!history.passages.empty() || !history.questions.empty()) start(heading(tr("What really happened")));
    const auto marches = [this](const std::vector<Scenery>& scenery, const QString& name) {
      const auto draw = [game = game_, &scenery] {
        return board_picture(ground_in_history(game->view_at(0), scenery), map_side, Theme::paper(),
                             {{}, scenery});
      };
      return picture({name, routes_in_words(scenery), draw});
    };
    if (view_->board && !history.scenery.empty()) {
      const Block routes = marches(history.scenery, "history");
      add(columns({{paragraph(tr("In the game"), Tone::muted),
                    picture(map_at(*game_, game_->moments.size() - 1, "end"))},
                   {paragraph(tr("In history: %1").arg(routes.picture.description), Tone::muted), routes}},
                  {50, 50}));
    }
    for (const Background::Chapter& passage : history.passages) {
      Blocks words{paragraph(qs(passage.text))};
      if (!passage.heading.empty()) words.insert(words.begin(), subheading(qs(passage.heading)));
      const QString name = QString("history-%1").arg(&passage - history.passages.data() + 1);
      append(
          sections_.back().blocks,
          view_->board && !passage.scenery.empty()
              ? Blocks{columns(
                    {words, {marches(passage.scenery, name), small_print(routes_in_words(passage.scenery))}},
                    {58, 42})}
              : words);
    }
    Blocks questions;
    for (const std::string& question : history.questions) questions.push_back(bullet({{qs(question)}}));
    list(tr("To talk about"), questions);
    if (!game_->credit.empty()) add(paragraph(qs(game_->credit), Tone::muted));
  }

  const ReportMaterial* dossier_;
  const Debrief* game_;
  const View* view_;
  bool maps_;
  std::vector<Section> sections_;
  std::optional<std::size_t> last_pair_;
};

}  // namespace

bool is_report_picture(const QString& file) {
  static const QRegularExpression names(
      R"(^_*(?:(luck|chart-\d+)|start|end|history(?:-\d+)?|turn-\d+|secret-\d+-(?:believed|true))\.png$)");
  const QRegularExpressionMatch name = names.match(QFileInfo(file).fileName());
  if (!name.hasMatch()) return false;
  const QSize size = QImageReader(file, "png").size();
  return name.hasCaptured(1) ? size.width() == figure_width
                             : std::max(size.width(), size.height()) == map_side;
}

std::vector<std::string> tags_in(const Debrief& debrief) {
  std::map<std::string, std::string> tags;
  const auto collect = [&tags](const std::vector<StoryEntry>& entries) {
    for (const StoryEntry& entry : entries) {
      for (const std::string& tag : entry.tags) tags.emplace(slug(tag), tag);
    }
  };
  collect(debrief.write_ups);
  for (const debrief::Moment& moment : debrief.moments) collect(moment.story);
  return list_of(tags, [](const auto& pair) { return pair.second; }).texts();
}

ReportMaterial gather(const Game& game, const debrief::Request& request, const Filter& filter) {
  if (!filter.tag.empty()) {
    const std::vector<std::string> tags = tags_in(debrief::make_debrief(game, request));
    if (!Filter{{}, filter.tag}.passes({.tags = tags}))
      throw Error(fmt::format("Nothing that this viewer may see is tagged {}.{}", in_quotes(filter.tag),
                              suggestion(filter.tag, tags)));
  }
  ReportMaterial material{debrief::make_debrief(game, request, filter), {}};
  for (const Side& side : game.cast().sides) {
    if (request.viewer.is_umpire() && !request.story_only)
      material.sides.push_back(debrief::make_debrief(game, {game.cast().viewer(side.id.str())}, filter));
  }
  return material;
}

QString eyes_of(const Debrief& debrief) {
  const Viewer& viewer = debrief.view.viewer;
  if (viewer.is_umpire())
    return debrief.for_the_umpire ? Reporter::tr("the umpire")
                                  : Reporter::tr("everyone, with the secrets lifted");
  return viewer.side ? qs(debrief.view.viewer_name(viewer.id)) : Reporter::tr("the room");
}

Document write_report(const ReportMaterial& material, bool a_map_each_turn) {
  return Reporter(material, a_map_each_turn).write();
}

}  // namespace sandtable::reports
