#include "model/landmarks.hpp"

#include <fmt/format.h>

namespace sandtable {
namespace {

constexpr const char* former_landmark = "former-landmark";

}  // namespace

void drop_landmark(World& world, const decltype(Landmark::id)& id, StepId step) {
  const Landmark* point = world.landmarks.find(id);
  if (point == nullptr) return;
  world.records.put({RecordId(fmt::format("{}-{}", former_landmark, number(step))), former_landmark,
                     Value::object({{"name", point->name},
                                    {"at", place_of({point->at})},
                                    {"named", point->named},
                                    {"dropped", step}})});
  world.landmarks.erase(id);
}

Landmarks landmarks_at(const World& world, StepId step) {
  Landmarks then = world.landmarks;
  then.erase_if([step](const Landmark& point) { return point.named > step; });
  for (const Record& record : world.records) {
    const Value& was = record.fields;
    if (record.kind == former_landmark && was["named"].number() <= number(step) &&
        number(step) < was["dropped"].number())
      then.put({decltype(Landmark::id)(record.id.str()), was["name"].text(),
                spot_of(was["at"].id<PlaceId>()).value_or(Spot()).at});
  }
  return then;
}

}  // namespace sandtable
