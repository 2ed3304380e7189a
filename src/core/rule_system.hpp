#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/scenario.hpp"
#include "core/situation.hpp"
#include "core/toll.hpp"

namespace sandtable {

class Dice;
class Outlook;
class Play;
struct Cause;
struct Intent;

// Whether offers to argue are wanted.
enum class Arguing : std::uint8_t { included, left_out };

// How one kind of event is worded. {key} stands for a fact of the telling, and a part in [brackets]
// is left out when its fact is absent. "kind/outcome" is looked up before "kind".
struct Phrase {
  std::string_view kind;
  std::string_view body;
  std::string_view heading = {};
  std::string_view working = {};
  std::string_view verdict = {};
  // It starts an entry of its own, as does any with a heading, and is no consequence of the one before.
  bool opens = false;
  // A battle or a melee, to be marked on the debrief's charts.
  bool combat = false;
  // A volley: it counts towards luck, and is too common to mark.
  bool volley = false;
};

constexpr Phrase of_combat(Phrase phrase) {
  phrase.combat = true;
  return phrase;
}

constexpr Phrase of_volley(Phrase phrase) {
  phrase.volley = true;
  return phrase;
}

// Immutable and pure: procedures in C++, with every number taken from the scenario.
class RuleSystem {
 public:
  RuleSystem() = default;
  RuleSystem(const RuleSystem&) = delete;
  RuleSystem& operator=(const RuleSystem&) = delete;
  virtual ~RuleSystem() = default;

  // Raised whenever a command could come out differently, so that `verify` can say why it did.
  [[nodiscard]] virtual int version() const = 0;
  // Its own commands, effects, options and wording, beside the core's.
  [[nodiscard]] virtual Grammar grammar() const = 0;
  [[nodiscard]] virtual std::vector<OptionKind> options() const = 0;
  [[nodiscard]] virtual std::vector<Phrase> phrases() const = 0;
  // Every stream that it may roll in play.
  [[nodiscard]] virtual std::vector<StreamId> streams() const = 0;
  [[nodiscard]] virtual std::vector<std::shared_ptr<const Chart>> charts() const { return {}; }
  // The rules in brief, to print beside the charts.
  [[nodiscard]] virtual std::vector<Passage> play_sheet() const { return {}; }
  // For a combat whose outcome is not the name of a side: whether it is what the attacker hoped for.
  [[nodiscard]] virtual bool went_well(std::string_view /*outcome*/) const { return false; }

  virtual void start(Play& play) const = 0;
  // Carries out `next`, `end` or a command of its own.
  virtual void decide(Play& play, const Command& command) const = 0;
  // Carries out any effect. The core's own go on to apply_core_effect.
  virtual void apply(Play& play, const Effect& effect, const Cause& cause) const = 0;
  // Runs after every step, rulings included: whatever follows by itself, such as victory.
  virtual void settle(Play& play) const = 0;

  // The role has argued in a contest, which may use up its go.
  virtual void spend_argument(Play& /*play*/, const RoleId& /*role*/) const {}
  // A saving argument has undone an effect. This is for what it began that is still to be settled.
  virtual void call_off(Play& /*play*/, const Effect& /*effect*/) const {}
  // Whether closing arguments may name the winner.
  [[nodiscard]] virtual bool ends_by_argument() const { return false; }

  // What the role may do, using only what `knower` knows.
  [[nodiscard]] virtual std::vector<Offer> offers(const World& world, const RoleId& role,
                                                  const Viewer& knower, Arguing arguing) const = 0;
  [[nodiscard]] virtual Situation situation(const World& world, const Viewer& viewer) const = 0;
  // How the steady bot plays. It may use the tables and the board, which every player can read.
  [[nodiscard]] virtual Intent steady(const Outlook& outlook, Dice& whim) const = 0;
  [[nodiscard]] virtual Toll toll(const World& from, const World& now) const = 0;
  [[nodiscard]] virtual bool roles_win() const { return false; }
  // False if no command of a bot's reads Play::before, or is refused. A dry run then copies nothing for a
  // step.
  [[nodiscard]] virtual bool looks_back() const { return true; }

  // The arithmetic of an attack that is on offer, before it is made.
  [[nodiscard]] virtual std::optional<Combat> preview(const World& /*world*/,
                                                      const Command& /*command*/) const {
    return std::nullopt;
  }
  // For a command with too many dice to run the whole step for each: the odds from its procedure alone.
  [[nodiscard]] virtual std::optional<Odds> odds(const World& /*world*/, const Command& /*command*/) const {
    return std::nullopt;
  }
  // On a measured table: how a move would go for each of its units, using only what `knower` knows.
  [[nodiscard]] virtual std::vector<March> marches(const World& /*world*/, const Command& /*command*/,
                                                   const Viewer& /*knower*/) const {
    return {};
  }
};

// What a game has under any rule system, beside the core: contests, injects, objectives and the like.
class CommonRules {
 public:
  CommonRules() = default;
  CommonRules(const CommonRules&) = delete;
  CommonRules& operator=(const CommonRules&) = delete;
  virtual ~CommonRules() = default;

  // These two are false for a command or an effect that is not theirs.
  virtual bool decide(Play& play, const Command& command) const = 0;
  virtual bool apply(Play& play, const Effect& effect, const Cause& cause) const = 0;
  // Returns whether anything came of it.
  virtual bool settle(Play& play) const = 0;
  [[nodiscard]] virtual std::optional<Odds> odds(const Command& command) const = 0;
  // These add to what the rule system has said.
  virtual void offer(const World& world, const RoleId& role, const Viewer& knower,
                     std::vector<Offer>& offers) const = 0;
  virtual void describe(const World& world, const Viewer& viewer, Situation& situation) const = 0;
};

// A scenario with the rules that were built from it.
struct Rulebook {
  // As it was written, for the game file to carry.
  Value source;
  Scenario scenario;
  std::unique_ptr<const RuleSystem> rules;
  std::unique_ptr<const CommonRules> common;
  Grammar grammar;
  std::vector<Phrase> phrases;
};

// Throws Error. `origin` names the file, for messages.
using RulebookMaker = std::function<std::shared_ptr<const Rulebook>(Value source, const std::string& origin)>;

}  // namespace sandtable
