#pragma once

#include "rules/brigade/special.hpp"
#include "rules/brigade/throws.hpp"

namespace sandtable::brigade {

// The phases of a player's turn, which the first may have a set-up before.
constexpr std::string_view setting_up = "set-up";
constexpr std::string_view leaders = "leaders";
constexpr std::string_view manoeuvring = "manoeuvre";
constexpr std::string_view defensive_fire = "defensive-fire";
constexpr std::string_view offensive_fire = "offensive-fire";
constexpr std::string_view charges = "charges";

// Brigades of stands, their leaders and their guns, with ten-sided dice and the scenario's own tables.
class BrigadeRules final : public table::TableRules {
 public:
  BrigadeRules(const Scenario& scenario, const Reader& root);

  [[nodiscard]] Grammar grammar() const override;
  [[nodiscard]] std::vector<Phrase> phrases() const override;
  [[nodiscard]] std::vector<StreamId> streams(const Cast& cast) const override;
  [[nodiscard]] std::vector<std::shared_ptr<const Chart>> charts() const override;
  [[nodiscard]] std::vector<Passage> play_sheet() const override;
  [[nodiscard]] bool went_well(std::string_view outcome) const override;

  void start(Play& play) const override;
  void next(Play& play, const Command& command) const override;
  void end(Play& play) const override { finish(play, way_won(play.world, true)); }
  void settle(Play& play) const override;

  [[nodiscard]] Situation situation(const World& world, const Viewer& viewer) const override;
  [[nodiscard]] Intent steady(const BotView& bot_view, Dice& bot_dice) const override;
  [[nodiscard]] Losses losses(const World& from, const World& now) const override {
    return Losses::of_tracks("casualty points", tables_.casualties, from, now);
  }
  [[nodiscard]] std::optional<Combat> preview(const World& world, const Command& command) const override;
  [[nodiscard]] std::optional<Odds> odds(const World& world, const Command& command) const override;

 private:
  using Survey = table::Survey;
  using Units = std::vector<const Unit*>;

  [[nodiscard]] std::string looting_rule() const;
  [[nodiscard]] std::string time_or_turn(int turn) const;

  // turn.cpp
  void begin_turn(Play& play, const SideId& side) const;
  void begin_manoeuvre(Play& play) const;
  void count_casualties(Play& play) const;
  void take_stock(const World& world, Unit& unit) const;

  // moving.cpp
  [[nodiscard]] Line set_up_zone(const World& world, const Unit& unit) const override;
  [[nodiscard]] std::string bar_to_stirring(const Survey& known, const Unit& unit,
                                            bool charging) const override;
  [[nodiscard]] table::Order order_for(const Survey& known, const Unit& unit,
                                       const Unit* target) const override;
  void has_marched(Play& play, const UnitId& id, const UnitId& target,
                   const UnitId& stopped_by) const override;
  // Those that it could change to.
  [[nodiscard]] std::vector<std::string> formations_for(const Unit& unit) const;
  [[nodiscard]] std::string bar_to_forming(const Survey& known, const Unit& unit) const;
  void form(Play& play, const Command& command) const;
  [[nodiscard]] std::string bar_to_attaching(const Survey& known, const Unit& leader,
                                             const Unit& brigade) const;
  void attach(Play& play, const Command& command) const;
  // Its own leader, or his heir if he has fallen. Null if it has none.
  [[nodiscard]] const Unit* leader_over(const World& world, const UnitId& id) const;
  // Its own leader first, and then his, counting an heir in a fallen leader's place.
  [[nodiscard]] Units chain_of(const World& world, const Unit& unit) const;
  [[nodiscard]] bool has_to_roll(const Survey& known, const Unit& unit) const;
  [[nodiscard]] Throw manoeuvre_throw(const Survey& known, const Unit& unit, bool apart,
                                      const Viewer& knower) const;
  void manoeuvre(Play& play, const Command& command) const;
  void take_manoeuvre(Play& play, const Unit& unit, const Fate& fate) const;
  void manoeuvre_all(Play& play, const Command& command) const;

  // firing.cpp
  [[nodiscard]] std::string bar_to_firing(const Survey& known, const Unit& unit) const;
  [[nodiscard]] table::Shot shot_at(const Survey& known, const Unit& unit, const Unit& target) const;
  [[nodiscard]] Units firers_in(const Survey& known, const Command& command) const;
  [[nodiscard]] Throw fire_throw(const Survey& known, const Command& command, const Viewer& knower) const;
  void fire(Play& play, const Command& command) const;
  void fire_all(Play& play, const Command& command) const;

  // charges.cpp
  // The attackers and the defenders, each with its largest unit first.
  [[nodiscard]] std::array<Units, 2> parties_of(const Units& units, const SideId& attacker) const;
  [[nodiscard]] std::array<Units, 2> parties_in(const Survey& known, const Command& command) const;
  [[nodiscard]] static std::vector<Units> open_charges(const Survey& known);
  [[nodiscard]] Score charge_score(const World& world, const Units& party, const Units& enemy,
                                   const Viewer& knower) const;
  [[nodiscard]] Throw charge_throw(const Survey& known, const std::array<Units, 2>& parties,
                                   const Command& command, const Viewer& knower) const;
  void fight(Play& play, const Command& command) const;
  void break_through(Play& play, const Units& attackers, int share) const;
  // `from` is what the party retreats from, if it must.
  void suffer(Play& play, const Units& party, const Fate& fate, const Units& from) const;
  void risk_leaders(Play& play, const Units& party) const;
  void risk_leader(Play& play, const Command& command) const;

  // special.cpp
  [[nodiscard]] std::vector<const Restriction*> restrictions_on(const World& world, const Unit& unit,
                                                                Restriction::Kind kind) const;
  [[nodiscard]] static bool sees_into(const Survey& known, const table::Stand& stand, const Zone& zone);
  void restrict(const Survey& known, table::Order& order) const;
  // The prize that is near enough to halt a looter there, if any.
  [[nodiscard]] const Unit* prize_by(const Survey& known, const table::Stand& now) const;
  // The move that a restriction still demands of it. Null when there is none.
  [[nodiscard]] Value owed_move(const Survey& known, const Unit& unit) const;
  [[nodiscard]] const StartRoll* owed_roll(const World& world) const;
  // Why the phase cannot end yet, if it cannot.
  [[nodiscard]] std::string still_owed(const Survey& known) const;
  void make_roll(Play& play, const Command& command) const;
  static void note_event(Play& play, const Command& command);
  // Whether anything came of it.
  bool settle_restriction(Play& play, const Restriction& rule) const;
  void settle_restrictions(Play& play) const;
  // Returns those that came, from the head of the column.
  std::vector<UnitId> bring_on(World& world, const Arrival& arrival) const;
  void bring_arrivals(Play& play, const SideId& side) const;
  void pass_on_commands(Play& play, const SideId& side) const;
  [[nodiscard]] std::string bar_to_looting(const Survey& known, const Unit& unit) const;
  void loot(Play& play, const Command& command) const;
  void capture(Play& play, const UnitId& looter, const UnitId& prize) const;
  [[nodiscard]] std::string bar_to_leaving(const Survey& known, const Unit& unit) const;
  void leave(Play& play, const Command& command) const;

  // victory.cpp
  [[nodiscard]] const WayToWin* way_won(const World& world, bool at_the_end) const;
  // Some way to win needs nothing more than a brigade off the table.
  [[nodiscard]] bool wants_an_exit(const World& world) const;
  [[nodiscard]] std::string title_of(const WayToWin& way) const;
  // What decided the battle: the way that was won, or else how near each came and who holds the ground.
  [[nodiscard]] Value::List grounds_of_result(const World& world, const WayToWin* won) const;
  void finish(Play& play, const WayToWin* won) const;
  void explain_result(const World& world, Situation& situation) const;
  [[nodiscard]] std::vector<Aim> aims(const World& world) const;
  // The side that holds more of the victory places, if either does.
  [[nodiscard]] SideId master_of_the_field(const World& world) const;
  void settle_places(Play& play) const;
  void hold_place(Play& play, const Command& command) const;
  void describe_places(const World& world, Situation& situation) const;

  // offers.cpp
  [[nodiscard]] std::vector<Offer> table_offers(const Survey& known, const Role& role,
                                                const Sought& sought) const override;
  void offer_deeds(const Survey& known, const Unit& unit, const RoleId& role, const Sought& sought,
                   std::vector<Offer>& all) const;
  void offer_fire(const Survey& known, const Role& role, std::vector<Offer>& all) const;
  void offer_real_charge(const Survey& known, const Unit& unit, const RoleId& role,
                         std::vector<Offer>& all) const;
  void offer_for_the_side(const Survey& known, const Role& role, const Sought& sought,
                          std::vector<Offer>& all) const;

  // situation.cpp
  void describe_phase(const Survey& known, Situation& situation) const;
  void describe_units(const Survey& known, Situation& situation) const;
  void describe_charges(const Survey& known, const Viewer& viewer, Situation& situation) const;
  void offer_owed_moves(const Survey& known, const Restriction& rule, Check& check) const;
  void check_restrictions(const Survey& known, Situation& situation) const;
  void check_the_turn(const Survey& known, std::vector<Check>& checks) const;
  void check_the_ground(const Survey& known, std::vector<Check>& checks) const;

  Tables tables_;
  Special special_;
};

}  // namespace sandtable::brigade
