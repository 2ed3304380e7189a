#pragma once

#include "debrief/debrief.hpp"
#include "game/history.hpp"

// The parts of a debrief that are worked out from its moments.
namespace sandtable::debrief {

// The odds that a combat had. They give strengths away, so only the umpire's eyes get any.
struct Gamble {
  Odds odds;
  std::string outcome;
  // Whose luck it was: both sides in a fight, and the firer alone in a volley. Any attacker is first.
  std::vector<SideId> sides = {};
  // When the outcome is not a side's name: the attacker's chance, and whether it came off.
  double chance = 0;
  bool went_well = false;
};
// By moment. A moment in which a whole side fires has several.
using CombatOdds = std::multimap<std::size_t, Gamble>;

// The steps that lead to this one, in order, without the start.
std::vector<const Step*> line_to(const History& history, StepId tip);
// Fills in the debrief's moments, turns and write-ups.
CombatOdds replay(const Game& game, Debrief& debrief, const Request& request);
// The notes that the umpire's debrief tells of. It needs the debrief's moments.
std::vector<Message> find_messages(const Game& game, const Debrief& debrief);
// Leaves in a player's view only the notes that reached them, and that the filter keeps.
void keep_notes_received(const Game& game, Debrief& debrief);
std::vector<Trail> find_trails(const Debrief& debrief);
std::vector<Plot> find_plots(const Debrief& debrief);
std::vector<TurningPoint> find_turning_points(const Debrief& debrief, const CombatOdds& odds);
std::vector<Luck> find_luck(const Debrief& debrief, const CombatOdds& odds);
std::vector<Ratings> find_ratings(const Debrief& debrief);
std::vector<Secret> find_secrets(const Debrief& debrief);

}  // namespace sandtable::debrief
