#pragma once

#include <optional>

#include <map>
#include "engine/rule_system.hpp"
#include "view/view.hpp"

namespace sandtable {

// All that a bot is given: the parts of its role's view, each made only if it is asked for.
class BotView {
 public:
  BotView(const Rulebook& book, const World& world, const Role& role)
      : book_(&book), world_(&world), role_(&role) {}

  [[nodiscard]] const Role& role() const { return *role_; }
  [[nodiscard]] const Turn& turn() const { return world_->turn; }
  // False for an ally and for a neutral.
  [[nodiscard]] bool is_enemy(const SideId& side) const { return world_->are_enemies(role_->side, side); }
  [[nodiscard]] const PiecesView& pieces() const;
  // These are parts of the pieces, for a bot that need not look over the whole table. A unit is null if
  // the role does not know of it.
  [[nodiscard]] const UnitView* unit(const UnitId& id) const;
  [[nodiscard]] std::vector<const UnitView*> units_in(const PlaceId& place) const;
  // Where it comes in the order of battle, for a unit of the role's own side.
  [[nodiscard]] std::size_t rank_of(const UnitId& id) const { return world_->units.index_of(id); }
  // The first few of its side's units of this kind that are on the map.
  [[nodiscard]] std::vector<const UnitView*> friends_of_kind(const std::string& kind, std::size_t most) const;
  [[nodiscard]] Roster<TrackView> tracks() const;
  [[nodiscard]] Situation situation() const;
  [[nodiscard]] std::vector<Rung> ladder() const { return book_->rules->ladder(*world_); }
  // Apart from arguing, whose templates are slow to fill.
  [[nodiscard]] const std::vector<Offer>& offers() const;
  // Worked out afresh, and by themselves.
  [[nodiscard]] std::vector<Offer> offers_of(const Sought& sought) const;
  // The first with this verb, for the counter or for none. Null when there is none.
  [[nodiscard]] const Offer* offer(std::string_view verb, const UnitId& counter = {}) const;
  // Nothing unless the role has an argument of its turn to make.
  [[nodiscard]] std::optional<Offer> argument() const;

 private:
  [[nodiscard]] Viewer viewer() const { return {ViewerId(role_->id.str()), role_->side, role_->id}; }

  [[nodiscard]] const UnitView* see(const Unit& unit) const;

  const Rulebook* book_;
  const World* world_;
  const Role* role_;
  mutable std::optional<PiecesView> pieces_;
  mutable std::map<const Unit*, std::optional<UnitView>> units_;
  mutable std::optional<std::vector<Offer>> offers_;
};

// What a bot means to do. One command may spoil a later one, which is then left out.
struct Intent {
  std::vector<Command> commands = {};
  // It need not be asked again in this phase.
  bool done = false;

  static Intent only(Command command);
  static Intent nothing() { return {{}, true}; }
};

// Each field has its first choice, or with `bot_dice`, any.
Command take(const Offer& offer, Dice* bot_dice = nullptr);
Command take(const Offer& offer, std::string_view field, Value choice);
// Nobody is there to judge a bot's argument, so it gets the rating nearest to evens, an even vote or the toss
// of a coin.
Command argue(const BotView& bot_view, const Offer& offer, const TemplateOffer& pattern, const Draft& draft,
              Dice& bot_dice);
// Zero when the viewer does not know it.
int stat_of(const UnitView& unit, const StatId& stat);

}  // namespace sandtable
