#pragma once

#include "engine/play.hpp"

// The floor is the argument that has been put to the room and not yet rolled, with what has been said of it.
namespace sandtable::argument {

// Proposing the same argument again keeps its remarks.
void put_on_the_floor(World& world, FilledForm proposal);
// `reason`: any role speaks for or against it.
void add_remark(Play& play, const Command& command);
// `withdraw`: the umpire, or the role that put it, takes it off the floor.
void withdraw(Play& play, const Command& command);
void clear_floor(World& world);
// Null when there is none that the viewer may hear.
const Record* floor_heard_by(const World& world, const Viewer& viewer);
Value remarks_on(const World& world, const FilledForm& argument, const Audience& audience);
// It is offered if the role and `knower` both hear the argument.
void offer_remark(const World& world, const Viewer& role, const Viewer& knower, std::vector<Offer>& offers);

}  // namespace sandtable::argument
