#include "cli/exports.hpp"

#include <fmt/core.h>

#include <iostream>

#include "base/text.hpp"
#include "cli/drawing.hpp"
#include "game/game.hpp"
#include "reports/client_report.hpp"
#include "reports/export.hpp"
#include "reports/pack.hpp"
#include "reports/recap.hpp"
#include "reports/several_games.hpp"
#include "sandtable/error.hpp"
#include "view/viewing.hpp"

#include <QDate>
#include <QLocale>

namespace sandtable::cli {
namespace {

QPageSize::PageSizeId paper_for(const ExportFlags& flags) {
  const std::string paper = slug(flags.paper);
  if (paper.empty()) return reports::local_paper();
  if (paper != "a4" && paper != "letter")
    throw Error(fmt::format("The paper is a4 or letter, not {}.", in_quotes(flags.paper)));
  return paper == "a4" ? QPageSize::A4 : QPageSize::Letter;
}

std::size_t end_of_turn(const debrief::Debrief& debrief, std::optional<int> turn) {
  if (!turn) return debrief.moments.size() - 1;
  if (*turn == 0) return 0;
  const auto span = std::ranges::find(debrief.turns, *turn, &debrief::TurnSpan::turn);
  if (span == debrief.turns.end()) throw Error(fmt::format("The game has no turn {}.", *turn));
  return span->last;
}

void quietly(double /*done*/) {}

reports::Cover cover_from(const ExportFlags& flags) {
  return {flags.date.empty() ? QLocale().toString(QDate::currentDate(), "d MMMM yyyy") : qs(flags.date),
          qs(flags.author), qs(flags.marking), !flags.no_appendix};
}

// A team is named by any of its roles.
reports::Document chosen_part(const Game& game, reports::Document pack, std::string name, bool of_a_team) {
  if (name.empty()) return pack;
  for (const Team& team : of_a_team ? game.setup().teams : std::vector<Team>()) {
    if (contains(team.roles, RoleId(slug(name)))) name = team.roles.front().str();
  }
  std::vector<std::string> known;
  for (const reports::Part& part : reports::parts_of(pack)) {
    if (part.is_a_team != of_a_team) continue;
    known.push_back(part.id.toStdString());
    if (slug(known.back()) == slug(name) || slug(part.name.toStdString()) == slug(name))
      return reports::only(std::move(pack), part);
  }
  throw Error(fmt::format("These pages have no {} called {}.{}", of_a_team ? "team" : "part", in_quotes(name),
                          suggestion(name, known)));
}

bool is_a_spreadsheet(const Path& path) {
  return reports::kind_of(path, {"pdf", "html", "odt", "csv"}) == "csv";
}

}  // namespace

void write_debrief(const Game& game, const std::string& viewer, const ExportFlags& flags) {
  const Path path = path_from(flags.output);
  const std::string kind = reports::kind_of(path, {"html", "pdf", "odt", "md", "csv", "png", "svg"});
  const bool is_map = kind == "png" || kind == "svg";
  if (flags.turn && !is_map) throw Error("--turn is for a map, in a .png or .svg file.");
  // A client is never given the umpire's private notes.
  const debrief::Request request{game.cast().viewer(viewer), flags.for_the_class || flags.for_a_client,
                                 kind == "csv"};
  if (flags.for_the_class && !request.viewer.is_umpire()) throw Error("--for-class goes with --as umpire.");
  const reports::Filter filter{flags.role.empty() ? RoleId() : game.cast().viewer(flags.role).role,
                               flags.tag};
  if (!flags.role.empty() && !filter.role) throw Error(in_quotes(flags.role) + " is not a role.");

  const Drawing drawing;
  const reports::ReportMaterial material = reports::gather(game, request, filter);
  if (flags.for_a_client) {
    reports::export_document(reports::client_report(material.debrief, cover_from(flags)), path,
                             paper_for(flags), quietly);
  } else if (is_map) {
    reports::export_map(material.debrief, end_of_turn(material.debrief, flags.turn), path);
  } else {
    reports::export_debrief(material, path, paper_for(flags), quietly);
  }
  if (request.viewer.is_umpire() && !game.world().turn.over)
    std::cerr << "The game is not over, and " << flags.output << " holds every side's secrets.\n";
}

void write_recap(const Game& game, const ExportFlags& flags) {
  const Path path = path_from(flags.output);
  reports::kind_of(path, {"pdf"});
  const Drawing drawing;
  reports::export_document(reports::recap_page(view_of(game, {Viewer::room()}), game.setup().name), path,
                           paper_for(flags), quietly);
}

void write_comparison(const std::vector<debrief::NamedGame>& games, const ExportFlags& flags) {
  const Path path = path_from(flags.output);
  const Drawing drawing;
  const debrief::Comparison comparison = debrief::compare(games);
  if (is_a_spreadsheet(path)) return reports::write_whole({{path, reports::comparison_csv(comparison)}});
  reports::export_document(reports::comparison_report(comparison), path, paper_for(flags), quietly);
}

void write_marks(const std::vector<debrief::NamedGame>& games, const ExportFlags& flags) {
  const Path path = path_from(flags.output);
  const Drawing drawing;
  const std::vector<debrief::Markbook> books = reports::markbooks_of(games);
  if (is_a_spreadsheet(path)) return reports::write_whole({{path, reports::teams_csv(books)}});
  reports::export_document(reports::marks_report(books), path, paper_for(flags), quietly);
}

void write_handouts(const Game& game, bool rehearsal, const ExportFlags& flags) {
  const Path path = path_from(flags.output);
  reports::kind_of(path, {"pdf"});
  const Drawing drawing;
  const reports::Document teams = chosen_part(game, reports::pack_for(game, rehearsal), flags.team, true);
  reports::export_document(chosen_part(game, teams, flags.part, false), path, paper_for(flags), quietly);
}

}  // namespace sandtable::cli
