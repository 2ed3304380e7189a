#pragma once

#include "game/game.hpp"
#include "view/story.hpp"
#include "view/view.hpp"

namespace sandtable {

View view_of(const Game& game, const ViewRequest& request);
// What the role may do, as far as `knower` knows.
std::vector<Offer> offers_to(const Game& game, const RoleId& role, const Viewer& knower, Arguing arguing);
// In today's wording.
std::string text_of(const Game& game, const Note& note);
// Setting out is not told, apart from the injects of turn 1.
std::vector<StoryEntry> opening_story(const Game& game, const Listener& listener);
// Nothing if the viewer does not know that the unit exists.
std::optional<UnitView> unit_as_seen(const Rulebook& book, const World& world, const Unit& unit,
                                     const Viewer& viewer);
Roster<TrackView> tracks_as_seen(const World& now, const World& world, const Viewer& viewer);
// What the viewer could see on the table in an earlier world of this game, in today's wording.
PiecesView pieces_in(const Rulebook& book, const World& now, const World& world, const Viewer& viewer);
inline PiecesView pieces_in(const Game& game, const World& world, const Viewer& viewer) {
  return pieces_in(game.book(), game.world(), world, viewer);
}

}  // namespace sandtable
