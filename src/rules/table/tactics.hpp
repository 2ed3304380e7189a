#pragma once

#include "view/bot_view.hpp"

// What the steady bots of the measured table share.
namespace sandtable::table {

using Troops = std::vector<const UnitView*>;

Point position_of(const UnitView& unit);
// Null when there are none.
const UnitView* nearest_to(Point point, const Troops& troops);
// Those on the table that pass the test.
Troops troops_in(const PiecesView& table, const std::function<bool(const UnitView&)>& test);
bool is_in_woods(const PiecesView& table, Point point);

// As far as it may towards the goal, stopping so many inches short of it, and facing it. Nothing if it is
// there and faces it already.
std::optional<Command> close_on(const Offer& move, const UnitView& unit, Point goal, double short_by);
// The first of the charge's targets, from the weakest, that is worth charging.
std::optional<Command> charge_if(const BotView& bot_view, const UnitView& unit, const StatId& size,
                                 const std::function<bool(const UnitView&)>& worth_it);

}  // namespace sandtable::table
