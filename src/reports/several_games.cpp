#include "reports/several_games.hpp"

#include <QCoreApplication>
#include <QRegularExpression>

#include "base/text.hpp"
#include "json/names.hpp"
#include "paint/text/story_text.hpp"
#include "reports/csv.hpp"
#include "reports/report_parts.hpp"

namespace sandtable::reports {
namespace {

struct Several {
  Q_DECLARE_TR_FUNCTIONS(Several)
};

Block how_each_stands(const debrief::Comparison& comparison) {
  std::vector<QStringList> rows{
      {Several::tr("Game"), Several::tr("How it stands"), Several::tr("Its biggest moment")}};
  for (const debrief::Debrief& game : comparison.games) {
    const auto biggest = std::ranges::max_element(game.turning_points, {}, &debrief::TurningPoint::weight);
    rows.push_back(
        {qs(game.name), sentence(qs(debrief::standing_of(game))) + " " + plain_text(placing_runs(game.view)),
         biggest == game.turning_points.end()
             ? QString()
             : Several::tr("Turn %1. %2").arg(game.moments[biggest->moment].turn).arg(qs(biggest->what))});
  }
  return table(rows, {16, 38, 46});
}

Blocks maps_side_by_side(const debrief::Comparison& comparison) {
  const View& first = comparison.games.front().view;
  const bool wide = first.board && width_of_map(first, 0.3) > 50;
  const std::size_t across = wide || comparison.games.size() == 2 || comparison.games.size() == 4 ? 2 : 3;
  Blocks rows;
  for (const debrief::Debrief& game : comparison.games) {
    if (!game.view.board) continue;
    if (rows.empty() || rows.back().columns.size() == across)
      rows.push_back(columns({}, std::vector(across, 100 / static_cast<int>(across))));
    rows.back().columns.push_back(
        {picture(map_at(game, game.moments.size() - 1, "end")), small_print(qs(game.name))});
  }
  if (!rows.empty()) rows.back().columns.resize(across);
  if (!rows.empty()) rows.insert(rows.begin(), heading(Several::tr("The maps, as they now stand")));
  return rows;
}

// A spreadsheet would take 8/10 for a date.
std::string mark_for_a_spreadsheet(const std::string& mark) {
  static const QRegularExpression fraction(R"(^(\d+)\s*/\s*(\d+)$)");
  return qs(mark).replace(fraction, Several::tr(R"(\1 out of \2)")).toStdString();
}

// Programs depend on these columns: add at the end, and never rename.
constexpr const char* team_columns =
    "game,role,team,side,mark,comment,arguments,reasons,remarks,mean_chance_percent,successes,"
    "objective_points,objectives_out_of,standing";

std::vector<std::string> row_of(const debrief::Debrief& game, const debrief::TeamRecord& record,
                                const TeamMark& mark) {
  std::size_t reasons = 0;
  int rated = 0;
  int successes = 0;
  double expected = 0;
  for (const StoryEntry* argument : record.arguments) {
    reasons += argument->reasons.size();
    successes += argument->outcome == "success" ? 1 : 0;
    const std::optional<double> chance = game.chance_of(*argument);
    rated += chance ? 1 : 0;
    expected += chance.value_or(0);
  }
  int points = 0;
  int out_of = 0;
  for (const Objective& objective : record.objectives) {
    points += objective.points_won();
    out_of += objective.points;
  }
  const auto role_name = [&game](const RoleId& role) { return name_of(game.view.roles, role); };
  return {game.name,
          listed(mapped(record.team.roles, role_name)),
          record.team.name,
          name_of(game.view.sides, record.side),
          mark_for_a_spreadsheet(mark.mark),
          mark.comment,
          std::to_string(record.arguments.size()),
          std::to_string(reasons),
          std::to_string(record.remarks.size()),
          rated > 0 ? std::to_string(qRound(100 * expected / rated)) : "",
          std::to_string(successes),
          out_of > 0 ? std::to_string(points) : "",
          out_of > 0 ? std::to_string(out_of) : "",
          debrief::standing_of(game)};
}

}  // namespace

Runs parting_runs(const debrief::Parting& parting) {
  Runs runs{{qs(parting.subject) + ": ", Tone::ink, true}};
  for (const debrief::Parting::Way& way : parting.ways) {
    runs.push_back({qs(way.state)});
    runs.push_back(
        {" (" + qs(listed(way.games)) + (&way == &parting.ways.back() ? ")." : "), "), Tone::muted});
  }
  return runs;
}

Document comparison_report(const debrief::Comparison& comparison) {
  const QString name = Several::tr("%1: the games side by side").arg(qs(comparison.title()));
  Blocks blocks{title(name),
                paragraph(Several::tr("It has only what each room saw, and no secrets."), Tone::muted),
                how_each_stands(comparison)};
  append(blocks, maps_side_by_side(comparison));
  blocks.push_back(heading(Several::tr("Where they parted")));
  if (comparison.partings.empty())
    blocks.push_back(
        paragraph(Several::tr("At the end of each turn, their counters and tracks were the same.")));
  int turn = 0;
  for (const debrief::Parting& parting : comparison.partings) {
    if (std::exchange(turn, parting.turn) != parting.turn)
      blocks.push_back(subheading(Several::tr("In turn %1").arg(turn)));
    blocks.push_back(bullet(parting_runs(parting)));
  }
  if (!comparison.chart.plots.empty()) blocks.push_back(heading(Several::tr("The tracks")));
  append(blocks, charts_of(comparison.chart, 480));
  return {.title = name, .sections = {{blocks}}, .footer = name};
}

std::vector<debrief::Markbook> markbooks_of(const std::vector<debrief::NamedGame>& games) {
  std::vector<debrief::Markbook> classes;
  for (const std::string& name : debrief::names_to_compare(games))
    classes.push_back(debrief::markbook_of(*games[classes.size()].game, name));
  return classes;
}

Runs argument_for_marking(const StoryEntry& entry) {
  Runs runs{{Several::tr("Turn %1. ").arg(entry.turn), Tone::muted}};
  if (debrief::is_remark(entry)) {
    runs.push_back({entry.kind == "remark-for" ? Several::tr("For another's argument: ")
                                               : Several::tr("Against another's argument: "),
                    Tone::muted});
    runs.push_back({sentence(qs(entry.body))});
    return runs;
  }
  runs.push_back({sentence(qs(entry.body)), Tone::ink, true});
  runs.push_back(entry.reasons.empty()
                     ? Run{" " + Several::tr("No reason was written down."), Tone::muted}
                     : Run{" " + sentence(Several::tr("Because: %1").arg(qs(joined(entry.reasons, "; "))))});
  // With no dice and no comment, only the name of the method would be left.
  const QString rating = rating_of(entry);
  if (!entry.rolls.empty() || entry.outcome == "impossible" || rating != qs(entry.rating))
    runs.push_back({" " + sentence(Several::tr("Rated: %1").arg(rating)), Tone::good});
  return runs;
}

Document marks_report(const std::vector<debrief::Markbook>& classes) {
  const QString name = Several::tr("%1: marks").arg(qs(classes.front().debrief->view.title));
  Document report{.title = name, .sections = {}, .footer = name};
  for (const debrief::Markbook& book : classes) {
    Blocks blocks{heading(Several::tr("%1: marks").arg(qs(book.debrief->name)))};
    for (const debrief::TeamRecord& record : book.teams) {
      const TeamMark mark = book.mark_of(record);
      blocks.push_back(subheading(qs(joined({record.team.name, mark.mark}, ": "))));
      if (!mark.comment.empty()) blocks.push_back(paragraph(qs(mark.comment)));
      if (record.arguments.empty())
        blocks.push_back(paragraph(Several::tr("They made no argument."), Tone::muted));
      for (const auto* entries : {&record.arguments, &record.remarks})
        append(blocks, mapped(*entries,
                              [](const StoryEntry* entry) { return bullet(argument_for_marking(*entry)); }));
    }

    report.sections.push_back({blocks});
  }
  return report;
}

QByteArray comparison_csv(const debrief::Comparison& comparison) {
  Csv sheet(team_columns);
  for (const debrief::Debrief& game : comparison.games) {
    for (const debrief::TeamRecord& record : debrief::team_records(game))
      sheet.add_row(row_of(game, record, {}));
  }
  return sheet.bytes();
}

QByteArray teams_csv(const std::vector<debrief::Markbook>& classes) {
  Csv sheet(team_columns);
  for (const debrief::Markbook& book : classes) {
    for (const debrief::TeamRecord& record : book.teams)
      sheet.add_row(row_of(*book.debrief, record, book.mark_of(record)));
  }
  return sheet.bytes();
}

}  // namespace sandtable::reports
