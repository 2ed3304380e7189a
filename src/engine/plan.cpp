#include "engine/rule_system.hpp"

namespace sandtable {

Plan RuleSystem::plan(const World& world, const Role& role) const {
  Plan plan{world.turn.number, role.arguments};
  for (Offer& offer :
       offers(world, role.id, {ViewerId(role.id.str()), role.side, role.id}, Arguing::included)) {
    if (offer.verb == "argue") plan.templates = std::move(offer.templates);
    const OfferField* orders = offer.field("order");
    for (std::size_t i = 0; orders != nullptr && i < orders->choices.size(); ++i) {
      const std::string& order = orders->choices[i];
      plan.moves.push_back({.order = order, .label = i < orders->labels.size() ? orders->labels[i] : order});
    }
  }
  return plan;
}

}  // namespace sandtable
