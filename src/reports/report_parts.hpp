#pragma once

#include "debrief/team_record.hpp"
#include "reports/document.hpp"

// What the reports have in common. Their pictures are drawn from the debrief, which must outlive them.
namespace sandtable::reports {

// With their names, these sizes tell an export's pictures from a person's own.
constexpr int figure_width = 1600;
constexpr int map_side = 1200;

QImage figure(int height, const std::function<void(QPainter&, const QRectF&)>& paint);
Picture map_at(const debrief::Debrief& debrief, std::size_t moment, const QString& name);
// In hundredths of the page, for a map that is to take about this share of its height.
int width_of_map(const View& view, double share);
// A chart for each of its plots.
Blocks charts_of(const debrief::Debrief& debrief, int height);
// "Turn 2, April 1862". A name that is only another way to count turns, such as "Week 2", stands alone.
QString turn_in_full(int turn, const std::string& name);
QString turn_in_full(const debrief::Debrief& debrief, int turn);
// How it ended, or where it stopped.
QString how_it_ended(const debrief::Debrief& debrief);
Blocks turning_points_of(const debrief::Debrief& debrief);
// Who is ahead, and a table of the objectives. Empty when there are none.
Blocks objectives_in(const debrief::Debrief& debrief);
// "Strong. A good use of the map", with no word of how it came out.
QString rating_of(const StoryEntry& argument);

}  // namespace sandtable::reports
