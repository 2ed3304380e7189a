#include "cli/exports.hpp"

#include <fmt/core.h>

#include <iostream>

#include "base/text.hpp"
#include "cli/drawing.hpp"
#include "game/game.hpp"
#include "reports/class_pack.hpp"
#include "reports/export.hpp"
#include "sandtable/error.hpp"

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

}  // namespace

void write_debrief(const Game& game, const std::string& viewer, const ExportFlags& flags) {
  const Path path = path_from(flags.output);
  const std::string kind = reports::kind_of(path, {"html", "pdf", "odt", "md", "csv", "png", "svg"});
  const bool is_map = kind == "png" || kind == "svg";
  if (flags.turn && !is_map) throw Error("--turn is for a map, in a .png or .svg file.");
  const debrief::Request request{game.cast().viewer(viewer), flags.for_the_class};
  if (flags.for_the_class && !request.viewer.is_umpire()) throw Error("--for-class goes with --as umpire.");
  const reports::Filter filter{flags.role.empty() ? RoleId() : game.cast().viewer(flags.role).role,
                               flags.tag};
  if (!flags.role.empty() && !filter.role) throw Error(in_quotes(flags.role) + " is not a role.");

  const Drawing drawing;
  const reports::ReportMaterial material = reports::gather(game, request, filter);
  if (is_map) {
    reports::export_map(material.debrief, end_of_turn(material.debrief, flags.turn), path);
  } else {
    reports::export_debrief(material, path, paper_for(flags), quietly);
  }
  if (request.viewer.is_umpire() && !game.world().turn.over)
    std::cerr << "The game is not over, and " << flags.output << " holds every side's secrets.\n";
}

void write_handouts(const Game& game, bool rehearsal, const ExportFlags& flags) {
  const Path path = path_from(flags.output);
  reports::kind_of(path, {"pdf"});
  const Drawing drawing;
  reports::write_whole(
      {{path, reports::as_pdf(reports::class_pack(game, rehearsal), paper_for(flags), quietly)}});
}

}  // namespace sandtable::cli
