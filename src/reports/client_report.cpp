#include "reports/client_report.hpp"

#include <QCoreApplication>

#include "base/text.hpp"
#include "paint/text/story_text.hpp"
#include "reports/report_parts.hpp"

namespace sandtable::reports {
namespace {

bool succeeded(const StoryEntry& argument) {
  return argument.outcome == "success";
}

// What a reader who was not there need not follow: a plain move, or a volley that did nothing.
bool is_small(const StoryEntry& entry) {
  return !entry.starred && (entry.is_routine() || entry.kind == "orders" || entry.kind == "order-drawn" ||
                            (entry.volley && entry.consequences.empty()));
}

class ClientReport {
  Q_DECLARE_TR_FUNCTIONS(ClientReport)

 public:
  ClientReport(const debrief::Debrief& debrief, Cover cover)
      : game_(&debrief),
        view_(&debrief.view),
        cover_(std::move(cover)),
        teams_(debrief::team_records(debrief)) {
    for (const debrief::TurnSpan& span : debrief.turns) number_the_arguments(span);
  }

  Document write() {
    const QString name = qs(joined({view_->title, game_->name}, ": "));
    Document report{.title = name,
                    .sections = {{cover_page(), true}, {findings()}},
                    .footer = name,
                    .marking = cover_.marking};
    const auto add = [&report](Blocks blocks) {
      if (blocks.size() > 1) report.sections.push_back({.blocks = std::move(blocks), .runs_on = true});
    };
    add(actors_by_turn());
    for (const debrief::TurnSpan& span : game_->turns) add(turn(span));
    if (cover_.appendix) add(appendix());
    return report;
  }

 private:
  [[nodiscard]] std::vector<const StoryEntry*> entries_in(const debrief::TurnSpan& span) const {
    std::vector<const StoryEntry*> entries;
    for (std::size_t moment = span.first; moment <= span.last; ++moment) {
      for (const StoryEntry& entry : game_->moments[moment].story) entries.push_back(&entry);
    }
    return entries;
  }

  void number_the_arguments(const debrief::TurnSpan& span) {
    int count = 0;
    for (const StoryEntry* entry : entries_in(span)) {
      const auto has_it = [entry](const debrief::TeamRecord& team) {
        return contains(team.arguments, entry);
      };
      if (!entry->rating.empty() || (debrief::is_argument(*entry) && std::ranges::any_of(teams_, has_it)))
        numbers_[entry] = QString("%1.%2").arg(span.turn).arg(++count);
    }
  }

  [[nodiscard]] Blocks cover_page() const {
    Blocks blocks;
    if (!cover_.marking.isEmpty()) blocks.push_back(subheading(cover_.marking));
    append(blocks,
           {title(qs(view_->title)),
            heading(game_->name.empty() ? tr("Report on the game") : tr("Report: %1").arg(qs(game_->name)))});
    for (const QString& line : {cover_.author, cover_.date}) {
      if (!line.isEmpty()) blocks.push_back(paragraph(line));
    }
    if (view_->board)
      append(blocks, {picture(map_at(*game_, 0, "start"), width_of_map(*view_, 0.42)),
                      small_print(tr("At the start"))});
    blocks.push_back(subheading(tr("The game")));
    append(blocks, paragraphs(view_->briefing.empty() ? std::vector{view_->summary} : view_->briefing));
    const std::vector<std::string> actors =
        mapped(teams_, [](const debrief::TeamRecord& each) { return each.team.name; });
    blocks.push_back(
        paragraph(tr("The actors were %1. Each argued what would happen next, and why. What succeeded "
                     "was true from then on. A game shows what could happen, and is no forecast.")
                      .arg(qs(listed(actors)))));
    if (view_->line > 0) blocks.push_back(paragraph(tr("This is what-if %1.").arg(view_->line)));
    if (!game_->credit.empty()) blocks.push_back(small_print(qs(game_->credit)));
    return blocks;
  }

  [[nodiscard]] Blocks findings() const {
    Blocks blocks{heading(tr("Findings"))};
    for (const StoryEntry& entry : game_->write_ups) {
      if (entry.kind != "finding") continue;
      blocks.push_back(bullet({{sentence(qs(entry.body))}}));
      if (entry.by)
        blocks.back().text.insert(blocks.back().text.begin(),
                                  {qs(game_->team_of(entry.by)) + ": ", Tone::ink, true});
    }
    append(blocks, {subheading(tr("How it ended")), paragraph(how_it_ended(*game_))});
    if (!game_->turning_points.empty()) blocks.push_back(subheading(tr("Turning points")));
    append(blocks, turning_points_of(*game_));
    append(blocks, objectives_in(*game_));
    append(blocks, charts_of(*game_, 600));
    if (view_->board)
      append(blocks, {subheading(tr("At the end")),
                      picture(map_at(*game_, game_->moments.size() - 1, "end"), width_of_map(*view_, 0.34))});
    return blocks;
  }

  [[nodiscard]] QString argued_in(const debrief::TeamRecord& team, int turn) const {
    QStringList lines;
    for (const StoryEntry* argument : team.arguments) {
      if (argument->turn != turn) continue;
      const QString failed = argument->rating.empty() ? tr(" (Lodged)") : tr(" (Failed)");
      lines << numbers_.at(argument) + " " + sentence(cut_short(qs(argument->body), 110)) +
                   (succeeded(*argument) ? "" : failed);
    }
    return lines.isEmpty() ? QString("–") : lines.join('\n');
  }

  [[nodiscard]] Blocks actors_by_turn() const {
    std::vector<int> turns = mapped(numbers_, [](const auto& numbered) { return numbered.first->turn; });
    std::ranges::sort(turns);
    turns.erase(std::ranges::unique(turns).begin(), turns.end());
    // A page has room for four turns, and the tables are kept about as wide as each other.
    const std::size_t tables = std::max<std::size_t>(1, (turns.size() + 3) / 4);
    const std::size_t across = (turns.size() + tables - 1) / tables;
    Blocks blocks{heading(tr("Who argued what"))};
    for (std::size_t first = 0; first < turns.size(); first += across) {
      const auto some = std::span(turns).subspan(first, std::min(across, turns.size() - first));
      std::vector<QStringList> rows{{tr("Actor")}};
      for (const int turn : some) rows[0] << turn_in_full(*game_, turn);
      for (const debrief::TeamRecord& team : teams_) {
        rows.push_back({qs(team.team.name)});
        for (const int turn : some) rows.back() << argued_in(team, turn);
      }
      std::vector<int> widths(some.size() + 1, 84 / static_cast<int>(some.size()));
      widths[0] = 16;
      blocks.push_back(table(rows, widths));
    }
    return blocks;
  }

  [[nodiscard]] static QString consequences_of(const StoryEntry& entry) {
    return qs(joined(
        mapped(entry.consequences, [](const Consequence& each) { return as_sentence(each.text); }), " "));
  }

  // `following` starts with any remarks that were made on it.
  [[nodiscard]] Blocks argument(const StoryEntry& entry, std::span<const StoryEntry> following) const {
    std::vector<std::string> pros = entry.reasons;
    std::vector<std::string> cons = entry.against;
    for (const StoryEntry& remark : following) {
      if (!debrief::is_remark(remark)) break;
      (remark.kind == "remark-for" ? pros : cons)
          .push_back(remark.body + " (" + game_->team_of(remark.by) + ")");
    }
    Blocks blocks{subheading(numbers_.at(&entry) + "  " + qs(game_->team_of(entry.by)) +
                             (entry.secret ? tr(", in secret") : "") + ": " + sentence(qs(entry.body)))};
    const auto add = [&blocks](const QString& lead, const QString& text) {
      if (!text.isEmpty()) blocks.push_back(bullet({{lead + " ", Tone::ink, true}, {sentence(text)}}));
    };
    add(tr("For:"), qs(joined(pros, "; ")));
    add(tr("Against:"), qs(joined(cons, "; ")));
    // Where no dice were rolled, the working is the count of the votes, and no arithmetic.
    add(tr("Judged:"),
        qs(joined({rating_of(entry).toStdString(), entry.rolls.empty() ? entry.working : ""}, ". ")));
    if (!entry.rating.empty())
      blocks.push_back(
          bullet({{succeeded(entry) ? tr("It happened. ") : tr("It did not happen. "), Tone::ink, true},
                  {consequences_of(entry)}}));
    return blocks;
  }

  [[nodiscard]] Block event(const StoryEntry& entry) const {
    Runs runs = result_runs(entry, *view_, 4 * limits::command_bytes);
    for (Run& run : runs) run.text.replace('\n', ' ');
    if (entry.secret) runs.insert(runs.begin(), {tr("In secret. "), Tone::ink, true});
    return {Block::Kind::paragraph, runs};
  }

  [[nodiscard]] Blocks turn(const debrief::TurnSpan& span) const {
    Blocks blocks{heading(turn_in_full(*game_, span.turn))};
    for (const StoryEntry& entry : game_->write_ups) {
      if (entry.kind == "summary" && entry.turn == span.turn) blocks.push_back(paragraph(qs(entry.body)));
    }
    for (std::size_t moment = span.first; moment <= span.last; ++moment)
      append(blocks, told(game_->moments[moment].story));
    return blocks;
  }

  [[nodiscard]] Blocks told(std::span<const StoryEntry> story) const {
    Blocks blocks;
    bool after_an_argument = false;
    for (std::size_t index = 0; index < story.size(); ++index) {
      const StoryEntry& entry = story[index];
      if (after_an_argument && debrief::is_remark(entry)) continue;
      after_an_argument = numbers_.contains(&entry);
      if (after_an_argument) {
        append(blocks, argument(entry, story.subspan(index + 1)));
      } else if (entry.kind != "turn" && !is_small(entry)) {
        blocks.push_back(event(entry));
      }
    }
    return blocks;
  }

  [[nodiscard]] Blocks appendix() const {
    std::vector<QStringList> sums{{tr("Turn"), tr("What"), tr("How it was settled")}};
    std::vector<QStringList> moves{{tr("Turn"), tr("Moves")}};
    for (const debrief::TurnSpan& span : game_->turns) {
      std::vector<std::string> small;
      for (const StoryEntry* entry : entries_in(span)) {
        if (entry->kind != "turn" && is_small(*entry)) small.push_back(entry->gist());
        if (entry->working.empty() || (entry->rolls.empty() && !numbers_.contains(entry))) continue;
        const QString what =
            numbers_.contains(entry) ? tr("Argument %1").arg(numbers_.at(entry)) : qs(entry->heading);
        const StoryEntry sum{.working = entry->working, .verdict = entry->verdict, .rolls = entry->rolls};
        sums.push_back({QString::number(span.turn), what, plain_text(entry_runs(sum, *view_))});
      }
      if (!small.empty()) moves.push_back({QString::number(span.turn), qs(joined(small, " "))});
    }
    Blocks blocks{heading(tr("Appendix"))};
    if (sums.size() > 1) {
      blocks.push_back(subheading(tr("The arithmetic")));
      if (!view_->viewer.is_umpire())
        blocks.push_back(paragraph(tr("Any secret numbers are left out."), Tone::muted));
      blocks.push_back(table(sums, {8, 20, 72}));
    }
    if (moves.size() > 1) append(blocks, {subheading(tr("Small moves")), table(moves, {8, 92})});
    return blocks;
  }

  const debrief::Debrief* game_;
  const View* view_;
  Cover cover_;
  std::vector<debrief::TeamRecord> teams_;
  // "2.3" is the third argument of turn 2.
  std::map<const StoryEntry*, QString> numbers_;
};

}  // namespace

Document client_report(const debrief::Debrief& debrief, const Cover& cover) {
  return ClientReport(debrief, cover).write();
}

}  // namespace sandtable::reports
