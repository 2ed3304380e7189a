#pragma once

#include "engine/form.hpp"
#include "model/world.hpp"

// Sealed, simultaneous play, for any rule system. Until the seals are opened, nothing that a role sends
// changes what another viewer sees, not even a viewer of its own side.
namespace sandtable {

class Play;

// What a successful argument will do once the seals are opened.
struct SealedEffects {
  StepId step{};
  Audience audience;
  Value effects;
  // The standing fact that it leaves, if any.
  std::string fact;
  bool forced = false;
  Steps said = {};
};

// All that one role has sent in this phase.
struct Envelope {
  RoleId by;
  // The latest command for each unit.
  std::vector<Value> orders;
  // Arguments that wait for the umpire's rating. They outlast the phase, so that none is lost.
  std::vector<Value> lodged;
  int argued = 0;
  std::vector<SealedEffects> deeds;

  // Null when there is none.
  [[nodiscard]] const Value& order_for(const UnitId& unit) const;
  // The umpire may have reworded the claim, and then it is the one that has waited longest.
  void take_lodged(const std::string& claim);
};

Envelope envelope_of(const World& world, const RoleId& role);
// Empty unless the viewer is that role or the umpire.
Envelope envelope_as_known(const World& world, const RoleId& role, const Viewer& viewer);
void keep_envelope(World& world, Envelope envelope);

// The order names its "unit", and replaces any earlier one for it.
void seal_order(World& world, const RoleId& by, Value order);
// Only this role hears the step that is being played, until the seals are opened.
void seal_step(Play& play, const RoleId& by);
// The role that a step is still sealed for, if any.
RoleId sealed_for(const World& world, StepId step);
// Whether the viewer knows of what a step told this audience, or has had it disclosed, and no seal is in the
// way.
bool has_heard(const World& world, StepId step, const Audience& audience, const Viewer& viewer);

// Lets every sealed step be heard, and hands over the envelopes in order of play.
std::vector<Envelope> open_seals(Play& play);
// Applies the effects that `wanted` picks. One that has been overtaken by events comes to nothing.
void carry_out(Play& play, const std::vector<Envelope>& opened,
               const std::function<bool(const Effect&)>& wanted);

}  // namespace sandtable
