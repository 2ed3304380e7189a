#include "rules/argument/floor.hpp"

#include <fmt/core.h>

#include "json/names.hpp"
#include "model/amendments.hpp"

namespace sandtable::argument {
namespace {

// The floor, if this argument is the same one in other words. What was said in secret must not come out
// because the argument does.
const Record* floor_of(const World& world, const FilledForm& argument, const Audience& audience) {
  const Record* floor = world.records.find(floor_id());
  const bool is_same = floor != nullptr && FilledForm{floor->fields}.by() == argument.by() &&
                       FilledForm{floor->fields}.audience() == audience;
  return is_same ? floor : nullptr;
}

}  // namespace

const Record* floor_heard_by(const World& world, const Viewer& viewer) {
  const Record* floor = world.records.find(floor_id());
  return floor != nullptr && FilledForm{floor->fields}.audience().includes(viewer) ? floor : nullptr;
}

// What the room has said of this argument, as the umpire now weighs it.
Value remarks_on(const World& world, const FilledForm& argument, const Audience& audience) {
  const Record* floor = floor_of(world, argument, audience);
  if (floor == nullptr) return {};
  Value::List remarks = floor->fields["remarks"].list();
  const std::vector<int> weights = argument.numbers("remark_weights");
  for (std::size_t index = 0; index < std::min(weights.size(), remarks.size()); ++index)
    remarks[index].set("weight", weights[index]);
  for (Value& remark : remarks) {
    const Amendment* amendment = amendment_to(world, remark["step"].step());
    if (amendment != nullptr && amendment->struck) remark.set("weight", 0);
  }
  return remarks;
}

void put_on_the_floor(World& world, FilledForm proposal) {
  const Value remarks = remarks_on(world, proposal, proposal.audience());
  proposal.fields.erase("remark_weights").set_some("remarks", remarks);
  if (const Record* earlier = floor_of(world, proposal, proposal.audience()))
    proposal.fields.set("opened", earlier->fields[earlier->fields.has("opened") ? "opened" : "step"]);
  world.records.put({floor_id(), "floor", std::move(proposal.fields)});
}

void add_remark(Play& play, const Command& command) {
  Play::require(floor_heard_by(play.world, play.cast().viewer(command.by())) != nullptr,
                "No argument has been put to the room.");
  Value& floor = play.world.records.at(floor_id()).fields;
  const Value said = Value::object({{"by", command.by()}, {"text", command.text("text")}});
  Value remarks = floor["remarks"];
  floor.set("remarks", remarks.push(Value(said)
                                        .set("step", play.step())
                                        .set_some("against", command.flag("against"))
                                        .set_some("weight", command.fields["weight"])));
  play.tell(FilledForm{floor}.audience(), command.flag("against") ? "remark-against" : "remark-for", said);
}

void withdraw(Play& play, const Command& command) {
  const Record* floor = play.world.records.find(floor_id());
  play.require_unless_forced(
      !command.by() || (floor != nullptr && FilledForm{floor->fields}.by() == command.by()),
      Fault::not_your_turn,
      fmt::format("{} has put no argument to the room.", name_of(play.cast().roles, command.by())));
  clear_floor(play.world);
}

void clear_floor(World& world) {
  world.records.erase(floor_id());
}

void offer_remark(const World& world, const Viewer& role, const Viewer& knower, std::vector<Offer>& offers) {
  if (floor_heard_by(world, role) != nullptr && floor_heard_by(world, knower) != nullptr)
    offers.push_back({"reason", role.role, "Add a reason", {{"text", FieldType::text}}, true});
}

}  // namespace sandtable::argument
