#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/scenario.hpp"

// Steps store facts. This turns them into English when a view is built.
namespace sandtable {

// How one kind of event, or one part of its working, is worded. "kind/outcome" is looked up before "kind".
//
//   {key}           A fact. Its key says what it names: a role, a unit, a place and so on.
//   [ with {key}]   Left out when the fact is absent.
//   {+key} {^key}   With its sign; with a capital.
//   {~key} {=key}   A small number as a word; a list of terms as a sum.
//   {key#man/men}   A count.
//   {key@kind}      Each item of a list, in the words of another phrase.
//   {key|; }        A list with this between its items, in place of commas and "and".
//   {is/are}        Agrees with the last role or side that was named.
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

// Those that every game has.
const std::vector<Phrase>& core_phrases();

// A phrase's kind with the facts for its blanks. It may itself be a fact of another.
struct Words : Value {};

Words say(std::string_view kind, std::initializer_list<Value::Field> facts = {});
// With a full stop between each and the next.
Words sentences(Value::List parts);

// Whether a role or a side takes a plural verb, as "the Kurds" do.
bool is_plural(const World& world, std::string_view id);
void note_plural(World& world, const std::string& id, bool plural);
void note_plurals(World& world, const Scenario& scenario);

class Wording {
 public:
  // The core's phrases need not be among `phrases`. All three arguments must outlive it.
  // Things are called what they were called at the step `at`.
  Wording(std::span<const Phrase> phrases, const Scenario& scenario, const World& world,
          StepId at = StepId::last)
      : phrases_(phrases), scenario_(&scenario), world_(&world), at_(at) {}
  // For the core's phrases that name no place and no stat.
  explicit Wording(const World& world) : Wording(std::span<const Phrase>()) { world_ = &world; }
  // For words that name nothing in a game.
  explicit Wording(std::span<const Phrase> phrases);

  [[nodiscard]] Phrase phrase_for(std::string_view kind, const Value& facts) const;
  [[nodiscard]] std::string fill(std::string_view pattern, const Value& facts) const;
  // Words, or text, which stays as it is.
  [[nodiscard]] std::string operator()(const Value& words) const { return word({}, words); }

 private:
  [[nodiscard]] std::string blank(std::string_view form, const Value& facts) const;
  [[nodiscard]] std::string word(std::string_view key, const Value& fact) const;
  [[nodiscard]] std::string in_phrase(std::string_view kind, const Value& facts) const;
  [[nodiscard]] std::string name(std::string_view key, const Value& fact) const;

  [[nodiscard]] const FormerName* former(std::string_view kind, const std::string& id) const;
  [[nodiscard]] std::string called(std::string_view kind, const std::string& id,
                                   const std::string& now) const;
  [[nodiscard]] bool takes_a_plural(const std::string& id) const;

  std::span<const Phrase> phrases_;
  const Scenario* scenario_;
  const World* world_;
  StepId at_ = StepId::last;
};

}  // namespace sandtable
