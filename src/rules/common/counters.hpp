#pragma once

#include "engine/play.hpp"

// Counters that come into a game, or change hands, after it has begun.
namespace sandtable {

// `kind_key` is "kind" in a command, and "unit_kind" in an effect, whose own kind is "create".
Form counter_form(std::string name, const char* kind_key);
// The effect `create`. Rules that are not matrix rules check the counter before they call it.
void create_counter(Play& play, const Effect& effect, const Cause& cause);
// The command `add-counter`.
void add_counter(Play& play, const Command& command);
// Somewhere to stand until it is dragged: with its side's others, or else apart from everyone's.
PlaceId first_place(const Play& play, const Unit& counter);

Form give_form();
void give_counter(Play& play, const Effect& effect);

std::vector<Phrase> counter_phrases();

}  // namespace sandtable
