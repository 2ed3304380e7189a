#include "engine/sealed.hpp"

#include "engine/bans.hpp"
#include "engine/play.hpp"
#include "model/amendments.hpp"
#include "model/memory.hpp"

namespace sandtable {

// Inline, so that the codec finds these beside the structs.
inline namespace stored {
inline namespace {

// Stored games depend on these keys: add, and never rename.
STORED_FIELDS(SealedEffects, step, audience, effects, fact, forced, said)
STORED_FIELDS(Envelope, by, orders, lodged, argued, deeds)

constexpr std::string_view envelope_mark = "envelope:";

RecordId envelope_id(const RoleId& role) {
  return RecordId(std::string(envelope_mark) + role.str());
}

// It is looked for so often that making its id each time would slow a simulation by a tenth.
const Record* envelope_record(const World& world, const RoleId& role) {
  return first_that(world.records, [&role](const Record& record) {
    const std::string_view id = record.id.str();
    return id.size() == envelope_mark.size() + role.str().size() && id.starts_with(envelope_mark) &&
           same_word(id.substr(envelope_mark.size()), role.str());
  });
}

Envelope& envelope_to_change(World& world, const RoleId& role) {
  const Record* record = envelope_record(world, role);
  if (record != nullptr)
    return memory::edit<Envelope>(*(world.records.begin() + (record - &world.records[0])));
  auto& fresh = memory::edit<Envelope>(memory::record_for(world, envelope_id(role), "envelope"));
  fresh.by = role;
  return fresh;
}

void unseal_steps(World& world) {
  const SharedRoster<Amendment> before = world.amendments;
  for (const Amendment& amendment : before) {
    if (!amendment.sealed_for) continue;
    Amendment& opened = world.amendments.edit(amendment.id);
    opened.sealed_for = {};
    if (opened == Amendment{.id = amendment.id}) world.amendments.erase(amendment.id);
  }
}

}  // namespace
}  // namespace stored

const Value& Envelope::order_for(const UnitId& unit) const {
  static const Value none;
  const auto found = std::ranges::find(
      orders, unit.str(), [](const Value& order) -> const std::string& { return order["unit"].text(); });
  return found != orders.end() ? *found : none;
}

void Envelope::take_lodged(const std::string& claim) {
  if (lodged.empty()) return;
  const auto same = std::ranges::find(lodged, claim, [](const Value& each) { return each["claim"].text(); });
  lodged.erase(same != lodged.end() ? same : lodged.begin());
}

Envelope envelope_of(const World& world, const RoleId& role) {
  const Record* record = envelope_record(world, role);
  return record != nullptr ? memory::recall<Envelope>(*record) : Envelope{.by = role};
}

Envelope envelope_as_known(const World& world, const RoleId& role, const Viewer& viewer) {
  return viewer.is_umpire() || viewer.role == role ? envelope_of(world, role) : Envelope{.by = role};
}

void keep_envelope(World& world, Envelope envelope) {
  const RoleId by = envelope.by;
  envelope_to_change(world, by) = std::move(envelope);
}

void seal_order(World& world, const RoleId& by, Value order) {
  Envelope& envelope = envelope_to_change(world, by);
  std::erase_if(envelope.orders, [&order](const Value& older) { return older["unit"] == order["unit"]; });
  envelope.orders.push_back(std::move(order));
}

void seal_step(Play& play, const RoleId& by) {
  play.world.amendments.put({.id = id_for<AmendmentId>(play.step()), .sealed_for = by});
}

RoleId sealed_for(const World& world, StepId step) {
  const Amendment* amendment = amendment_to(world, step);
  return amendment != nullptr ? amendment->sealed_for : RoleId();
}

bool has_heard(const World& world, StepId step, const Audience& audience, const Viewer& viewer) {
  const Amendment* amendment = amendment_to(world, step);
  if (amendment == nullptr) return audience.includes(viewer);
  return audience.with(amendment->disclosed_to).includes(viewer) &&
         (!amendment->sealed_for || Audience(amendment->sealed_for).includes(viewer));
}

std::vector<Envelope> open_seals(Play& play) {
  World& world = play.world;
  std::vector<Envelope> opened;
  opened.reserve(play.cast().roles.size());
  for (const Role& role : play.cast().roles) {
    Envelope& envelope = opened.emplace_back(Envelope{.by = role.id});
    if (envelope_record(world, role.id) != nullptr) {
      Envelope& sealed = envelope_to_change(world, role.id);
      std::swap(envelope, sealed);
      sealed.lodged = envelope.lodged;
    }
    restore_lost_arguments(world, role, envelope.argued);
    for (SealedEffects& deed : envelope.deeds) {
      deed.audience = as_disclosed(world, {deed.step}, deed.audience);
      if (!deed.fact.empty())
        world.facts.put(
            {id_for<FactId>(deed.step), deed.step, role.id, deed.fact, deed.audience, {}, {}, deed.said});
    }
  }
  unseal_steps(world);
  return opened;
}

void carry_out(Play& play, const std::vector<Envelope>& opened,
               const std::function<bool(const Effect&)>& wanted) {
  for (const Envelope& envelope : opened) {
    for (const SealedEffects& deed : envelope.deeds) {
      bool announced = false;
      Cause cause{envelope.by, deed.audience, deed.said};
      cause.said.push_back(deed.step);
      for (const Value& fields : deed.effects.list()) {
        const Effect effect{{fields}};
        if (!wanted(effect)) continue;
        if (!std::exchange(announced, true))
          play.tell(deed.audience, "takes-effect", Value::object({{"by", envelope.by}}));
        const Value why = play.attempt(effect, cause, deed.forced);
        if (why.is_null()) continue;
        const Value facts = Value::object({{"by", envelope.by}});
        play.tell({{Audience(), "overtaken", Value(facts).set("why", why), {}},
                   {deed.audience, "overtaken", facts, {}}});
      }
    }
  }
}

}  // namespace sandtable
