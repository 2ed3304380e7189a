// Arguments that are made under seal.

#include <fmt/core.h>

#include "base/text.hpp"
#include "engine/bans.hpp"
#include "engine/play.hpp"
#include "engine/sealed.hpp"
#include "rules/argument/arguments.hpp"

namespace sandtable::argument {

bool Arguments::may_argue_sealed(const World& world, const Role& role, const Viewer& knower) {
  return envelope_as_known(world, role.id, knower).argued < arguments_of(world, role);
}

void Arguments::check_sealed(const Play& play, const Command& command, const World& expected) const {
  const Role& role = play.cast().roles.at(command.by());
  play.require_unless_forced(may_argue_sealed(play.world, role, Viewer::umpire()),
                             say("no-argument-left", {{"by", role.id}}));
  Play trial = play;
  trial.world = expected;
  check(trial, command);
}

void Arguments::resolve_sealed(Play& play, const Command& command, const World& expected) const {
  check_sealed(play, command, expected);
  const Outcome outcome = roll_and_tell(play, command);
  seal_step(play, command.by());
  Envelope envelope = envelope_of(play.world, command.by());
  if (is_spent(outcome)) ++envelope.argued;
  envelope.take_lodged(command.text("claim"));
  keep_envelope(play.world, envelope);
  if (outcome == Outcome::success) take_effect(play, command, true);
}

void Arguments::lodge(Play& play, const Command& command, const World& expected) const {
  check_sealed(play, command, expected);
  const Role& role = play.cast().roles.at(command.by());
  Envelope envelope = envelope_of(play.world, role.id);
  if (!command.flag("another")) envelope.lodged.clear();
  play.require_unless_forced(envelope.argued + std::ssize(envelope.lodged) < arguments_of(play.world, role),
                             say("no-argument-left", {{"by", role.id}}));
  envelope.lodged.push_back(proposal_in(play, command));
  keep_envelope(play.world, envelope);
}

void Arguments::withdraw_lodged(Play& play, const Command& command) {
  if (!command.by()) throw Refusal(Fault::bad_command, "by: Say whose sealed argument is withdrawn.");
  Envelope envelope = envelope_of(play.world, command.by());
  Play::require(!envelope.lodged.empty(), fmt::format("{} has no argument that waits to be rated.",
                                                      play.cast().roles.at(command.by()).name));
  envelope.lodged.clear();
  keep_envelope(play.world, envelope);
}

Standing Arguments::sealed_standing(const World& world, const Role& role, bool owes_an_order,
                                    const Viewer& viewer) {
  if (!viewer.is_umpire() && viewer.role != role.id) return {role.id, false, {}};
  const Envelope envelope = envelope_of(world, role.id);
  std::vector<std::string> sent;
  if (!envelope.orders.empty()) sent.emplace_back("order in");
  if (!envelope.lodged.empty()) sent.emplace_back("to rate");
  if (envelope.argued > 0 && envelope.lodged.empty()) sent.emplace_back("argued");
  const bool done =
      owes_an_order ? !envelope.orders.empty() : envelope.argued > 0 || !envelope.lodged.empty();
  return {role.id, done, sent.empty() ? "nothing yet" : joined(sent, " · ")};
}

void Arguments::describe_lodged(const World& world, const Viewer& viewer, Situation& situation) const {
  for (const Role& role : world.cast->roles) {
    for (const Value& proposal : envelope_as_known(world, role.id, viewer).lodged)
      situation.lodged.push_back(floor_from(world, {proposal}, viewer));
  }
}

}  // namespace sandtable::argument
