#pragma once

#include <optional>
#include <string>

#include "engine/play.hpp"

// Bans on moving, attacking and arguing. A secret one is known to those whom it binds, since they would find
// it out.
namespace sandtable {

Form forbid_form();
void forbid(Play& play, const Effect& effect, const Cause& cause);

// The first that stops the unit, or null. A ban on entering one place counts only if that is `to`.
// Rules that allow a map with no areas must give the board.
const Ban* ban_on(const World& world, const Unit& unit, Banned what, const PlaceId& to = {},
                  const Board* board = nullptr);
// Why that ban stops it. A secret ban's label is left out, since the room may be reading.
Words refusal_for(const World& world, const Ban& ban, const Unit& unit);
// The same as a sentence, which is empty when there is no ban.
std::string bar_by_ban(const World& world, const Unit& unit, Banned what, const PlaceId& to = {},
                       const Board* board = nullptr);

bool binds(const World& world, const Ban& ban, const Role& role);
// Whether the role may make no argument at all.
bool is_silenced(const World& world, const Role& role);
// How many it has in a go, less any that it has lost.
int arguments_of(const World& world, const Role& role);
// The role's go has ended. An argument that it lost is made up for, unless it had made them all already.
void restore_lost_arguments(World& world, const Role& role, int made);
// The ban on a topic that the claim speaks of, or null.
const Ban* ban_on_topic(const World& world, const Role& role, const std::string& claim);

// "No unit can move", "Lee cannot argue".
Words ban_in_words(const Ban& ban, const Group& group);
// Nothing if the viewer knows of every ban and alliance. Offers and prompts are worked out from it.
std::optional<World> without_secret_terms(const World& world, const Viewer& viewer);

}  // namespace sandtable
