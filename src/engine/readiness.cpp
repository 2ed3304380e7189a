#include "engine/readiness.hpp"

namespace sandtable {
namespace {

const RecordId& ready_id() {
  static const RecordId id("ready");
  return id;
}

}  // namespace

std::vector<RoleId> RuleSystem::sharing_the_phase(const World& world, const RoleId& /*role*/) const {
  return world.turn.active.empty() ? world.cast->playing_roles() : world.turn.active;
}

std::vector<RoleId> ready_roles(const World& world) {
  const Record* record = world.records.find(ready_id());
  // A battle or a ruling may have changed the phase, with no `next`.
  const bool current = record != nullptr && record->fields["turn"].number() == world.turn.number &&
                       record->fields["phase"].text() == world.turn.phase;
  return current ? record->fields["roles"].ids<RoleId>() : std::vector<RoleId>();
}

void end_go_or_get_ready(Play& play, const Command& command) {
  World& world = play.world;
  if (const RoleId sender = command.from()) {
    play.require_in_progress();
    std::vector<RoleId> ready = ready_roles(world);
    if (!contains(ready, sender)) ready.push_back(sender);
    const auto is_ready = [&ready](const RoleId& role) { return contains(ready, role); };
    // Only the umpire opens sealed orders.
    if (!std::ranges::all_of(play.rules().sharing_the_phase(world, sender), is_ready) ||
        play.rules().situation(world, Viewer::room()).sealed) {
      return world.records.put(
          {ready_id(), "ready",
           Value::object(
               {{"turn", world.turn.number}, {"phase", world.turn.phase}, {"roles", list_of(ready)}})});
    }
  }
  world.records.erase(ready_id());
  play.rules().next(play, command);
}

}  // namespace sandtable
