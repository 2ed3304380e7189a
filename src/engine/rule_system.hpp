#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/situation.hpp"
#include "engine/wording.hpp"
#include "model/losses.hpp"
#include "model/scenario.hpp"
#include "model/unit_traits.hpp"

namespace sandtable {

class Dice;
class BotView;
class Play;
struct Cause;
struct Intent;

// Whether offers to argue are wanted. A bot has no use for the templates that are kept under "Anything else".
enum class Arguing : std::uint8_t { included, usual_only, left_out };

// Which offers are wanted. With no verb, they all are.
struct Sought {
  std::string_view verb = {};
  UnitId counter = {};

  [[nodiscard]] bool is_all() const { return verb.empty(); }
  [[nodiscard]] bool has(std::string_view other) const { return is_all() || same_word(verb, other); }
  [[nodiscard]] bool has(const Unit& unit) const { return !counter || counter == unit.id; }

  [[nodiscard]] std::vector<Offer> among(std::vector<Offer> offers) const {
    std::erase_if(offers, [this](const Offer& offer) {
      return !has(offer.verb) || (counter && counter != offer.counter);
    });
    return offers;
  }
};

// What the engine must know of a rule system, beside its procedures.
struct RuleTraits {
  // Raised whenever a command could come out differently, so that `verify` can say why it did.
  int version = 0;
  // The conditions that mean something to these rules. Any other is a player's own word.
  std::vector<std::string_view> conditions = {};
  // The stats of which less is better, such as the die that a unit needs.
  std::vector<StatId> better_when_lower = {};
  // Whether closing arguments may name the winner.
  bool ends_by_argument = false;
  // Whether a number can be set on a counter that was made without it.
  bool counters_take_any_stat = false;
  // Whether roles win, and not sides.
  bool roles_win = false;
  // False if no command of a bot's reads Play::before, or is refused. A dry run then copies nothing for a
  // step.
  bool looks_back = true;
  // True if most commands change few units, and the rules find units by place and by role. A dry run then
  // keeps an index of them.
  bool indexes_units = false;
};

// Immutable and pure: procedures in C++, with every number taken from the scenario.
class RuleSystem {
 public:
  explicit RuleSystem(RuleTraits traits) : traits_(std::move(traits)) {}
  RuleSystem(const RuleSystem&) = delete;
  RuleSystem& operator=(const RuleSystem&) = delete;
  virtual ~RuleSystem() = default;

  [[nodiscard]] const RuleTraits& traits() const { return traits_; }
  [[nodiscard]] UnitTraits traits_of(const std::string& kind) const {
    const auto found = kinds_.find(kind);
    return found != kinds_.end() ? found->second : UnitTraits();
  }
  // Its own commands, effects, options and wording, beside the core's.
  [[nodiscard]] virtual Grammar grammar() const = 0;
  [[nodiscard]] virtual std::vector<OptionKind> options() const = 0;
  [[nodiscard]] virtual std::vector<Phrase> phrases() const = 0;
  // Every stream that it may roll in play.
  [[nodiscard]] virtual std::vector<StreamId> streams(const Cast& cast) const = 0;
  [[nodiscard]] virtual std::vector<std::shared_ptr<const Chart>> charts() const { return {}; }
  // The rules in brief, to print beside the charts.
  [[nodiscard]] virtual std::vector<Passage> play_sheet() const { return {}; }
  // For a combat whose outcome is not the name of a side: whether it is what the attacker hoped for.
  [[nodiscard]] virtual bool went_well(std::string_view /*outcome*/) const { return false; }

  virtual void start(Play& play) const = 0;
  // These carry out `next` and `end`. Its own commands have their handlers in its grammar.
  virtual void next(Play& play, const Command& command) const = 0;
  virtual void end(Play& play) const = 0;
  // The roles that must all be ready before this one's `next` takes effect.
  [[nodiscard]] virtual std::vector<RoleId> sharing_the_phase(const World& world, const RoleId& role) const;
  // Carries out any effect. The core's own go on to apply_core_effect.
  virtual void apply(Play& play, const Effect& effect, const Cause& cause) const = 0;
  // Runs after every step, rulings included: whatever follows by itself, such as victory.
  virtual void settle(Play& play) const = 0;

  // The role has argued in a contest, which may use up its go.
  virtual void spend_argument(Play& /*play*/, const RoleId& /*role*/) const {}
  // A saving argument has undone an effect. This is for what it began that is still to be settled.
  virtual void call_off(Play& /*play*/, const Effect& /*effect*/) const {}

  // What the role may do, using only what `knower` knows.
  [[nodiscard]] virtual std::vector<Offer> offers(const World& world, const RoleId& role,
                                                  const Viewer& knower, Arguing arguing) const = 0;
  // Only the offers of one verb, and of one counter if it is named. Where working them all out is slow, a bot
  // asks for just what it needs. A move need not suggest any place, since a bot can pick its own.
  [[nodiscard]] virtual std::vector<Offer> offers_of(const World& world, const RoleId& role,
                                                     const Viewer& knower, const Sought& sought) const;

  // By default it has the orders and templates that are on offer now, since other moves are played at once.
  [[nodiscard]] virtual Plan plan(const World& world, const Role& role) const;
  [[nodiscard]] virtual Situation situation(const World& world, const Viewer& viewer) const = 0;
  // The ratings for an argument.
  [[nodiscard]] virtual std::vector<Rung> ladder(const World& world) const {
    return situation(world, Viewer::umpire()).ladder;
  }
  // Every role that may have a choice to make now, for rules that can tell without asking each.
  [[nodiscard]] virtual std::optional<std::vector<RoleId>> roles_to_ask(const World& /*world*/) const {
    return std::nullopt;
  }
  // How the steady bot plays. It may use the tables and the board, which every player can read.
  [[nodiscard]] virtual Intent steady(const BotView& bot_view, Dice& bot_dice) const = 0;
  [[nodiscard]] virtual Losses losses(const World& from, const World& now) const = 0;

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

 protected:
  void describe_kind(const std::string& kind, UnitTraits traits) { kinds_[kind] = traits; }
  template <class Rules>
  [[nodiscard]] Handler own(void (Rules::*handler)(Play&, const Command&) const) const {
    return std::bind_front(handler, static_cast<const Rules*>(this));
  }

 private:
  RuleTraits traits_;
  // These kinds have their symbols under any rules that do not say otherwise.
  std::map<std::string, UnitTraits> kinds_{{"infantry", {Symbol::foot}},
                                           {"mounted", {Symbol::horse}},
                                           {"cavalry", {Symbol::horse}},
                                           {"artillery", {Symbol::guns}},
                                           {"camp", {Symbol::camp}}};
};

// What a game has under any rule system, beside the core: contests, injects, objectives and the like.
class CommonRules {
 public:
  CommonRules() = default;
  CommonRules(const CommonRules&) = delete;
  CommonRules& operator=(const CommonRules&) = delete;
  virtual ~CommonRules() = default;

  // False for an effect that is not one of its own.
  virtual bool apply(Play& play, const Effect& effect, const Cause& cause) const = 0;
  // Returns whether anything came of it.
  virtual bool settle(Play& play) const = 0;
  [[nodiscard]] virtual std::optional<Odds> odds(const World& world, const Command& command) const = 0;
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

  [[nodiscard]] Wording wording(const World& world, StepId at = StepId::last) const {
    return {phrases, scenario, world, at};
  }
};

// Throws Error. `origin` names the file, for messages.
using RulebookMaker = std::function<std::shared_ptr<const Rulebook>(Value source, const std::string& origin)>;

}  // namespace sandtable
