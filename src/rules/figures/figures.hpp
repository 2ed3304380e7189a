#pragma once

#include "rules/figures/combat.hpp"

namespace sandtable::figures {

// The phases of a turn, after the curtain has lifted.
constexpr std::string_view curtain = "curtain";
constexpr std::string_view moving = "move";
constexpr std::string_view volleys = "volleys";
constexpr std::string_view artillery = "artillery";
constexpr std::string_view melees = "melees";

// Single figures, bought with points, set up behind a curtain and moved as face-down cards.
class FiguresRules final : public table::TableRules {
 public:
  FiguresRules(const Scenario& scenario, const Reader& root);

  [[nodiscard]] Grammar grammar() const override;
  [[nodiscard]] std::vector<OptionKind> options() const override;
  [[nodiscard]] std::vector<Phrase> phrases() const override;
  [[nodiscard]] std::vector<StreamId> streams(const Cast& cast) const override;
  [[nodiscard]] std::vector<std::shared_ptr<const Chart>> charts() const override { return charts_; }
  [[nodiscard]] std::vector<Passage> play_sheet() const override;
  [[nodiscard]] bool went_well(std::string_view outcome) const override {
    return outcome.ends_with("-man") || outcome.ends_with("-men");
  }

  void start(Play& play) const override;
  void next(Play& play, const Command& command) const override;
  void end(Play& play) const override;
  [[nodiscard]] std::vector<RoleId> sharing_the_phase(const World& world, const RoleId& role) const override;
  void apply(Play& play, const Effect& effect, const Cause& cause) const override;
  void settle(Play& play) const override;

  [[nodiscard]] Situation situation(const World& world, const Viewer& viewer) const override;
  [[nodiscard]] Intent steady(const BotView& bot_view, Dice& bot_dice) const override;
  [[nodiscard]] Losses losses(const World& from, const World& now) const override {
    return Losses::of_tracks("points", tables_.losses, from, now);
  }
  [[nodiscard]] std::optional<Combat> preview(const World& world, const Command& command) const override;
  [[nodiscard]] std::optional<Odds> odds(const World& world, const Command& command) const override;

 private:
  using Survey = table::Survey;

  // muster.cpp
  [[nodiscard]] Line zone_of(const SideId& side) const;
  [[nodiscard]] Line set_up_zone(const World& world, const Unit& unit) const override;
  void muster(Play& play, const Command& command) const;
  void raise(Play& play, const SideId& side, const Army& army) const;
  void lift_curtain(Play& play, const Command& command) const;
  [[nodiscard]] static int mustered(const World& world, const SideId& side);

  // defaults.cpp
  [[nodiscard]] Spot slot_for(const SideId& side, int rank, int count, bool from_the_flanks) const;
  void deploy(World& world, const SideId& side) const;

  // cards.cpp
  void lay_card(Play& play, const Command& command) const;
  // Returns the troops that were on it. They may take other names, and any that are in `named` are changed
  // too.
  std::vector<UnitId> expose(Play& play, const UnitId& which, const Value& why = {},
                             std::span<UnitId> named = {}) const;
  [[nodiscard]] Spot place_off_card(const World& world, const Unit& card, const Unit& unit,
                                    bool to_the_left) const;
  UnitId face_up(Play& play, const UnitId& id) const override;
  void turn_over(Play& play, const Command& command) const;
  [[nodiscard]] static std::vector<const Unit*> troops_on(const World& world, const Unit& card);

  // detachments.cpp
  // Takes some of a regiment's men for a card, as a unit of their own.
  UnitId detach(Play& play, const UnitId& regiment, int men) const;
  void rejoin_detachments(Play& play) const;

  // moving.cpp
  [[nodiscard]] std::string bar_to_stirring(const Survey& known, const Unit& unit,
                                            bool charging) const override;
  [[nodiscard]] table::Order order_for(const Survey& known, const Unit& unit,
                                       const Unit* target) const override;
  [[nodiscard]] table::Pace pace_of(const Unit& unit) const;
  [[nodiscard]] std::string bar_to_forming(const Survey& known, const Unit& unit,
                                           std::string_view formation) const;
  void form(Play& play, const Command& command) const;
  void re_form(Play& play, const Command& command) const;
  void size_up(Unit& unit) const;

  // turn.cpp
  void begin_move(World& world, const SideId& side) const;
  [[nodiscard]] SideId first_mover(const World& world) const;
  void take_casualties(Play& play) const;

  // victory.cpp
  [[nodiscard]] bool is_broken(const World& world, const SideId& side) const;
  [[nodiscard]] int points_left(const World& world, const SideId& side) const;
  void finish(Play& play) const;
  void explain_result(const World& world, Situation& situation) const;
  // What is still on a card counts only at the end, since the track is there for all to see.
  void count_losses(Play& play, bool at_the_end = false) const;

  // firing.cpp
  [[nodiscard]] int dice_for(const Unit& unit, const Command& command) const;
  [[nodiscard]] std::string bar_to_firing(const Survey& known, const Unit& unit) const;
  [[nodiscard]] table::Shot shot_at(const Survey& known, const Unit& unit, const Unit& target) const;
  [[nodiscard]] const Unit* best_target(const Survey& known, const Unit& unit) const;
  [[nodiscard]] Volley volley_in(const Survey& known, const Command& command, const Viewer& knower) const;
  void fire(Play& play, const Command& given) const;
  void fire_all(Play& play, const Command& command) const;
  void strike(Play& play, const UnitId& target, int hits) const;

  // melees.cpp
  // Those that are still to be fought, each with a unit that charged first.
  [[nodiscard]] static std::vector<std::vector<const Unit*>> open_melees(const Survey& known);
  [[nodiscard]] Melee melee_in(const Survey& known, const Command& command, const Viewer& knower) const;
  [[nodiscard]] Melee melee_among(const Survey& known, const std::vector<const Unit*>& units, bool cover,
                                  const Viewer& knower) const;
  void fight(Play& play, const Command& given) const;
  void after_melee(Play& play, const Melee& melee, const SideId& winner) const;

  // offers.cpp
  void offer_set_up(const Survey& known, const Role& role, std::vector<Offer>& all) const;
  void offer_fire(const Survey& known, const Unit& unit, const RoleId& role, std::vector<Offer>& all) const;
  [[nodiscard]] std::vector<Offer> table_offers(const Survey& known, const Role& role,
                                                const Sought& sought) const override;
  void offer_for_unit(const Survey& known, const Unit& unit, const RoleId& role, const Sought& sought,
                      std::vector<Offer>& all) const;
  void describe_curtain(const World& world, const Viewer& viewer, Situation& situation) const;
  void describe_phase(const Survey& known, Situation& situation) const;
  void describe_units(const Survey& known, const Viewer& viewer, Situation& situation) const;
  [[nodiscard]] std::vector<Check> checklist(const Survey& known) const;

  Tables tables_;
  std::vector<std::shared_ptr<const Chart>> charts_;
};

}  // namespace sandtable::figures
