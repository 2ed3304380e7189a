#pragma once

#include "debrief/debrief.hpp"
#include "reports/document.hpp"

namespace sandtable::reports {

using debrief::Filter;

// All that an export is made from. It no longer needs the game, so it can be written on another thread.
struct ReportMaterial {
  debrief::Debrief debrief;
  // Only with the umpire's eyes: the same game through each side's.
  std::vector<debrief::Debrief> sides;
};

// Throws Error for a tag that nothing in the viewer's debrief has.
ReportMaterial gather(const Game& game, const debrief::Request& request, const Filter& filter = {});
std::vector<std::string> tags_in(const debrief::Debrief& debrief);

// Its pictures are drawn from the dossier, which must outlive it.
Document write_report(const ReportMaterial& material, bool a_map_each_turn);
// Whether the file has the name and the size of a picture that write_report draws.
bool is_report_picture(const QString& file);
// "The room", "Lee", "The umpire".
QString eyes_of(const debrief::Debrief& debrief);

// A row for each argument and roll.
QByteArray as_csv(const ReportMaterial& material);

}  // namespace sandtable::reports
