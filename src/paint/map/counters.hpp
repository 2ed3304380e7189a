#pragma once

#include "paint/kit/theme.hpp"
#include "paint/map/board_layout.hpp"

class QPainter;

namespace sandtable {

// A counter with this condition is drawn as its other face. What that means is for the players to say.
constexpr std::string_view flipped_condition = "flipped";

// The unit's conditions or modifiers in a few words. Empty if it has none.
QString caption_for(const UnitView& unit);
void paint_stat(QPainter& painter, const QRectF& disc, const StatView& stat, const Theme& theme);
void paint_stack_count(QPainter& painter, QPointF centre, double size, int count, const Theme& theme);
void paint_tag(QPainter& painter, const QRectF& room, const QString& text, bool secret, const QColor& edge,
               const Theme& theme);
// The type of a name on a counter that is this wide and one line high.
QFont counter_font(double width, double line);

// `ringed` marks a counter whose go it is, or which has been picked up.
void paint_piece(QPainter& painter, const Piece& piece, const View& view, bool ringed, const Theme& theme);

// Differs whenever the piece would be painted differently in a box of the same size.
QString look_of(const Piece& piece, const View& view);

// All that the view says of a unit, for a tooltip or a screen reader.
QString describe_unit(const UnitView& unit, const View& view);
QString describe_piece(const Piece& piece, const View& view);

// A word on each of these counters. An empty one is a cross.
void paint_badges(QPainter& painter, const std::vector<Piece>& pieces,
                  const std::map<UnitId, QString>& badges, double cell, const Theme& theme);

}  // namespace sandtable
