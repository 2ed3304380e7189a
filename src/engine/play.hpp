#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/refusal.hpp"
#include "engine/rule_system.hpp"
#include "model/step.hpp"

namespace sandtable {

constexpr std::string_view set_out_verb = "set-out";

// Who asked for an effect, and who heard them ask.
struct Cause {
  // Empty for the umpire.
  RoleId by;
  Audience witnesses;
  // For an effect that has waited: the steps in which it was asked for.
  Steps said = {};

  [[nodiscard]] bool is_ruling() const { return !by; }
  // Who knows of what it leaves on the table. A ruling's marks are open, unless it is private news.
  [[nodiscard]] Audience audience() const {
    return is_ruling() && witnesses.viewers().empty() ? Audience::everyone() : witnesses;
  }
};

// One step being worked out, on a copy of the world. A Refusal drops the copy, so nothing changes.
class Play {
 public:
  struct Setting {
    const Rulebook* book;
    const World* before;
    StepId step;
    Dice* dice;
    // Draws are always seeded, whatever the source of the dice.
    Dice* draws;
    bool forced;
    // A step on this line of play, or null.
    std::function<const Step*(StepId)> past;
    std::function<World(StepId)> world_after;
    StepId parent;
    // Nobody will read the story.
    bool unheard = false;
    // Any step, with no check of its line of play. A dry run has none.
    std::function<const Step&(StepId)> numbered = {};
  };

  explicit Play(Setting setting) : world(*setting.before), setting_(std::move(setting)) {}

  // Carries out a command, and whatever follows from it.
  void run(const Command& command);
  // For a dry run, which works out one step after another on the same world.
  void go_on();
  // Rules that run very often word nothing when this is false. It must change nothing else that they do.
  [[nodiscard]] bool is_heard() const { return !setting_.unheard; }

  [[nodiscard]] const Scenario& scenario() const { return setting_.book->scenario; }
  [[nodiscard]] const Cast& cast() const { return *world.cast; }
  [[nodiscard]] const RuleSystem& rules() const { return *setting_.book->rules; }
  [[nodiscard]] const World& before() const { return *setting_.before; }
  [[nodiscard]] StepId step() const { return setting_.step; }
  [[nodiscard]] const Step& past(StepId id) const;
  // The latest on this line of play that passes the test, or null.
  [[nodiscard]] const Step* latest_that(const std::function<bool(const Step&)>& test) const;
  // The step before this one.
  [[nodiscard]] StepId parent() const { return setting_.parent; }
  [[nodiscard]] World world_before(const Step& earlier) const { return setting_.world_after(earlier.parent); }
  [[nodiscard]] const Board* board() const { return scenario().board_in(world).get(); }

  [[nodiscard]] Origin origin(const Cause& cause) const {
    return {step(), cause.by, cause.audience(), cause.said};
  }
  // An id that no row has, made of this step's number.
  template <class Rows>
  [[nodiscard]] auto new_id(const Rows& rows) const {
    for (int count = 1;; ++count) {
      typename Rows::Key id(std::to_string(number(step())) + "-" + std::to_string(count));
      if (rows.find(id) == nullptr) return id;
    }
  }

  // Refuses unless the rule is kept or the umpire forces it. Returns whether it was kept.
  bool require_unless_forced(bool kept, Fault fault, std::string_view message) const;
  bool require_unless_forced(bool kept, std::string_view message) const {
    return require_unless_forced(kept, Fault::against_rules, message);
  }
  // Refuses what makes no sense even when forced.
  static void require(bool holds, std::string_view message);
  // An effect is refused in Words, since a step stores why one that has waited comes to nothing.
  void require_unless_forced(bool kept, const Words& why) const;
  void require(bool holds, const Words& why, Fault fault = Fault::against_rules) const;
  void require_in_progress_unless_forced() const;
  void require_in_progress() const { require(!world.turn.over, "The game is over."); }

  // `whose` names the roller, for asking the umpire.
  int roll(const StreamId& stream, int sides, std::string_view whose);
  int draw(const StreamId& stream, int sides);
  // The positions of the last few dice, to show with a telling.
  [[nodiscard]] std::vector<int> last_rolls(int count) const;

  void apply(const std::vector<Effect>& effects, const Cause& cause);
  // Applies a part of a larger effect if it can be, and tells nobody.
  void apply_unheard(const Effect& effect, const Cause& cause);
  // Refuses effects that could not be applied, so that a refusal never depends on a die. It changes nothing,
  // but a reference to a unit must not be held across it.
  void rehearse(const std::vector<Effect>& effects, const Cause& cause);
  // Applies an effect if it can be, and returns null. Otherwise changes nothing, and returns why not.
  Value attempt(const Effect& effect, const Cause& cause, bool forced);
  // For effects that were settled on long ago: tells the umpire of any that have been overtaken by events.
  void apply_what_can_be(const std::vector<Effect>& effects, const Cause& cause);

  void tell(Event event) { story.push_back(std::move(event)); }
  void tell(Audience audience, std::string kind, Value facts = Value::object());
  void send_note(Note note);

  // The step only put something under seal, so nothing can follow from it by itself.
  bool only_sealed = false;
  World world;
  std::string outcome;
  Value results;
  std::vector<Roll> rolls;
  std::vector<Event> story;

 private:
  int take(Dice& dice, const StreamId& stream, int sides, std::string_view whose);

  Setting setting_;
};

}  // namespace sandtable
