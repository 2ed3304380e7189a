#pragma once

#include "gui/rig.hpp"

// The three turns of scripts/eastern-classroom.jsonl, played by mouse and keyboard.
namespace sandtable::test {

// A rating and a real die, for the argument in the form.
void roll(Rig& rig, const QString& rating, int face);
// The same, after a template and any of its choices.
void argue(Rig& rig, const QStringList& chips, const QString& rating, int face);

void play_turn_one(Rig& rig);
// As far as the call to battle in T.
void play_turn_two_to_the_battle(Rig& rig);
void play_rest_of_turn_two(Rig& rig);
// Until Porter has marched on Richmond, and has yet to argue.
void play_turn_three_to_richmond(Rig& rig);

}  // namespace sandtable::test
