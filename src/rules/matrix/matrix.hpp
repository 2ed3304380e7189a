#pragma once

#include "engine/rule_system.hpp"
#include "engine/sealed.hpp"
#include "rules/argument/arguments.hpp"
#include "rules/argument/templates.hpp"
#include "rules/matrix/records.hpp"
#include "rules/matrix/theater.hpp"

namespace sandtable::matrix {

// Roles take goes in turn, and in each may move an army and argue. Map, units and battles are
// optional.
class MatrixRules final : public RuleSystem {
 public:
  MatrixRules(const Scenario& scenario, const Reader& root);

  [[nodiscard]] Grammar grammar() const override;
  [[nodiscard]] std::vector<OptionKind> options() const override;
  [[nodiscard]] std::vector<Phrase> phrases() const override;
  [[nodiscard]] std::vector<StreamId> streams(const Cast& cast) const override;

  [[nodiscard]] std::vector<Passage> play_sheet() const override;

  void start(Play& play) const override;
  void next(Play& play, const Command& command) const override;
  void end(Play& play) const override;
  void apply(Play& play, const Effect& effect, const Cause& cause) const override;
  void settle(Play& play) const override;
  void spend_argument(Play& play, const RoleId& role) const override;
  void call_off(Play& play, const Effect& effect) const override;

  [[nodiscard]] std::vector<Offer> offers(const World& world, const RoleId& role, const Viewer& knower,
                                          Arguing arguing) const override;
  [[nodiscard]] Plan plan(const World& world, const Role& role) const override;
  [[nodiscard]] Situation situation(const World& world, const Viewer& viewer) const override;
  [[nodiscard]] std::vector<Rung> ladder(const World& /*world*/) const override {
    return {arguments_.ladder().begin(), arguments_.ladder().end()};
  }
  [[nodiscard]] std::optional<std::vector<RoleId>> roles_to_ask(const World& world) const override;
  [[nodiscard]] Intent steady(const BotView& bot_view, Dice& bot_dice) const override;
  [[nodiscard]] Losses losses(const World& from, const World& now) const override {
    return Losses::of_stat("strength", tables_.strength, from, now);
  }

 private:
  // go.cpp
  [[nodiscard]] Theater theater(const World& world) const { return {*scenario_, tables_, world}; }
  [[nodiscard]] std::string whose_go(const World& world) const;
  static void open_turn(Play& play);
  [[nodiscard]] static Go first_go(Play& play);
  static std::vector<RoleId> order_in(const World& world, const Go& go);
  // Empty after the last.
  static RoleId role_after(const World& world, const Go& go);
  void pass_the_go(Play& play) const;
  void end_turn(Play& play) const;
  [[nodiscard]] std::string bar_to_march(const World& world, const Unit& army, const PlaceId& to) const;
  void move(Play& play, const Command& command) const;
  bool require_may_argue(const Play& play, const RoleId& by) const;
  void argue(Play& play, const Command& command) const;
  static void direct(Play& play, const Command& command);
  void propose(Play& play, const Command& command) const;
  void finish(Play& play) const;

  static UnitId unit_to_move(const Play& play, const Command& command);

  // sealed_turn.cpp
  static bool is_sealing(const World& world);
  // The outcome of a battle is argued in the open.
  static bool argues_under_seal(const World& world) { return is_sealing(world) && !argued_battle(world); }
  // A role argues from where its own orders will take it.
  static World after_own_moves(World world, const Envelope& envelope);
  void seal_move(Play& play, const Command& command) const;
  static void open_orders(Play& play);
  [[nodiscard]] std::vector<Offer> sealed_offers(const World& world, const Role& role, const Viewer& knower,
                                                 Arguing arguing) const;
  void describe_sealed(const World& world, const Viewer& viewer, Situation& situation) const;

  // offers.cpp
  [[nodiscard]] std::vector<PlaceId> moves_left(const World& world, const Go& go, const Unit& army) const;
  [[nodiscard]] std::vector<Offer> move_offers(const World& world, const Role& role,
                                               const Viewer& knower) const;
  [[nodiscard]] Offer argue_offer(const World& world, const Role& role, const Viewer& knower,
                                  Arguing arguing = Arguing::included) const;
  [[nodiscard]] std::string what_is_left(const World& world, const Viewer& viewer) const;
  void set_prompt(const World& world, const Viewer& viewer, Situation& situation) const;

  const Scenario* scenario_;
  Tables tables_;
  argument::Arguments arguments_;
  argument::Templates templates_;
};

}  // namespace sandtable::matrix
