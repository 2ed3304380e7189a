#pragma once

#include <cstdint>
#include <vector>

#include "rules/argument/floor.hpp"

namespace sandtable::argument {

enum class Outcome : std::uint8_t { success, failure, impossible, lodged };

StreamId stream_of(const RoleId& role);
// One for each role.
std::vector<StreamId> streams_of(const Cast& cast);

// A player says what happens and why, the umpire rates it, and a die decides. Every rule system uses
// this, and adds only its own word on who may argue when.
class Arguments {
 public:
  // Reads the scenario's "arguments", apart from its templates.
  explicit Arguments(const Reader& section);

  // With the rule system's own word on who may do each of these, and when.
  [[nodiscard]] Grammar grammar(Handler argue, Handler propose, Handler withdraw) const;
  // For rules under which anyone may argue whenever they like.
  [[nodiscard]] Grammar grammar() const;
  static std::vector<Phrase> phrases();

  // `argue`: rolls, tells the story, and applies the effects of a success.
  Outcome resolve(Play& play, const Command& command) const;
  [[nodiscard]] bool is_spent(Outcome outcome) const {
    return outcome != Outcome::impossible || impossible_is_spent_;
  }

  // `propose`: puts an argument to the room before it is rolled.
  void propose(Play& play, const Command& command) const;

  // The same under seal. `expected` is the world as the role's own sealed orders would leave it.
  // `argue` rolls now, and its effects wait for the seals to be opened.
  void resolve_sealed(Play& play, const Command& command, const World& expected) const;
  // `propose` lodges an argument for the umpire to rate, in place of any earlier one.
  void lodge(Play& play, const Command& command, const World& expected) const;
  static void withdraw_lodged(Play& play, const Command& command);
  static bool may_argue_sealed(const World& world, const Role& role, const Viewer& knower);
  // What the role has sent, as far as the viewer may know.
  static Standing sealed_standing(const World& world, const Role& role, bool owes_an_order,
                                  const Viewer& viewer);
  void describe_lodged(const World& world, const Viewer& viewer, Situation& situation) const;

  [[nodiscard]] Offer argue_offer(const RoleId& role) const;
  // Adds the ladder, and the floor if the viewer may hear it.
  void describe(const World& world, const Viewer& viewer, Situation& situation) const;

  // Who hears an argument: everyone, or for a secret one its side or the audience that it names.
  static Audience audience_of(const Cast& cast, const FilledForm& argument);

  // The form of a command that holds an argument. One that is not to be rolled yet needs no rating.
  [[nodiscard]] Form form(std::string name, std::string label, bool to_be_rolled) const;
  [[nodiscard]] const Roster<Rung>& ladder() const { return ladder_; }
  [[nodiscard]] int die() const { return die_; }
  [[nodiscard]] int target() const { return target_; }
  [[nodiscard]] const std::string& usual_method() const { return method_; }
  // With "standing": the role's own pros and cons, less any that the umpire has set aside.
  static FilledForm with_standing(const World& world, FilledForm argument);
  // Each point of those terms is one face of the die, short of making it certain or impossible.
  static Rung with_standing(const Rung& rung, const Value& standing, int die);
  [[nodiscard]] Rung rung_of(const FilledForm& argument) const;
  [[nodiscard]] Words needs_in_words(const Rung& rung) const;
  void check(Play& play, const FilledForm& argument) const;
  // Rolls by the argument's method, and tells its audience. `facts` are told with it.
  Outcome roll(Play& play, const FilledForm& as_given, Value facts) const;
  static Cause cause_of(const Cast& cast, const FilledForm& argument);
  // Applies a success's effects, or if it is sealed, keeps them until the seals are opened.
  static void take_effect(Play& play, const FilledForm& argument, bool sealed);
  // A success that leaves no other mark on the table is kept in sight as a standing fact.
  static bool leaves_a_fact(const FilledForm& argument);
  // Those who do not hear the event learn who made it.
  static void announce(Play& play, std::size_t event, const RoleId& by, const Audience& audience);

 private:
  [[nodiscard]] std::string method_of(const FilledForm& argument) const {
    return argument.has("method") ? argument.text("method") : method_;
  }
  Outcome roll_on_the_ladder(Play& play, const FilledForm& argument, Value& facts) const;
  Outcome roll_by_method(Play& play, const FilledForm& argument, Value& facts) const;
  void check_sealed(const Play& play, const Command& command, const World& expected) const;
  Outcome roll_and_tell(Play& play, const Command& command) const;
  [[nodiscard]] Floor floor_from(const World& world, const FilledForm& proposal, const Viewer& viewer) const;

  static Value proposal_in(const Play& play, const Command& command);

  int die_;
  Roster<Rung> ladder_;
  bool impossible_is_spent_;
  int most_reasons_;
  std::string method_;
  int target_;
};

}  // namespace sandtable::argument
