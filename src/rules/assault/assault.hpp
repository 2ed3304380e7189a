#pragma once

#include "engine/rule_system.hpp"
#include "rules/argument/arguments.hpp"
#include "rules/argument/templates.hpp"
#include "rules/assault/front.hpp"

namespace sandtable::assault {

// Storming parties race for redoubts. Each turn has sealed orders and arguments, then fire, moves and melee.
class AssaultRules final : public RuleSystem {
 public:
  AssaultRules(const Scenario& scenario, const Reader& root);

  [[nodiscard]] Grammar grammar() const override;
  [[nodiscard]] std::vector<OptionKind> options() const override;
  [[nodiscard]] std::vector<Phrase> phrases() const override;
  [[nodiscard]] std::vector<StreamId> streams(const Cast& cast) const override;
  [[nodiscard]] bool went_well(std::string_view outcome) const override;
  [[nodiscard]] std::vector<Passage> play_sheet() const override;
  [[nodiscard]] std::vector<std::shared_ptr<const Chart>> charts() const override {
    return {tables_.melee.chart};
  }

  void start(Play& play) const override;
  void next(Play& play, const Command& command) const override;
  void end(Play& play) const override;
  void apply(Play& play, const Effect& effect, const Cause& cause) const override;
  void settle(Play& play) const override;
  void call_off(Play& play, const Effect& effect) const override;

  [[nodiscard]] std::vector<Offer> offers(const World& world, const RoleId& role, const Viewer& knower,
                                          Arguing arguing) const override;
  [[nodiscard]] std::vector<Offer> offers_of(const World& world, const RoleId& role, const Viewer& knower,
                                             const Sought& sought) const override;
  [[nodiscard]] Situation situation(const World& world, const Viewer& viewer) const override;
  [[nodiscard]] Intent steady(const BotView& bot_view, Dice& bot_dice) const override;
  [[nodiscard]] Losses losses(const World& from, const World& now) const override {
    return Losses::of_stat("strength", tables_.strength, from, now);
  }

 private:
  // turn.cpp
  [[nodiscard]] std::vector<Front> fronts(const World& world) const;
  static const Unit& unit_of(const World& world, const RoleId& role);
  void give_order(Play& play, const Command& command) const;
  void argue(Play& play, const Command& command) const;
  void engage(Play& play, const Command& command) const;
  void open_orders(Play& play) const;
  void end_fire(Play& play) const;
  void end_melee(Play& play) const;
  void finish(Play& play) const;

  // offers.cpp
  [[nodiscard]] Offer argue_offer(const World& world, const Front& front, const Unit& unit,
                                  const Viewer& knower) const;
  [[nodiscard]] Combat fire_combat(const World& world, const Front& front, const Unit& unit,
                                   const Viewer& viewer) const;
  [[nodiscard]] Combat melee_combat(const World& world, const Front& front, const Viewer& viewer) const;
  void set_prompt(const World& world, Situation& situation) const;

  const Scenario* scenario_;
  Tables tables_;
  argument::Arguments arguments_;
  argument::Templates templates_;
};

}  // namespace sandtable::assault
