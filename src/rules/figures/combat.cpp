#include "rules/figures/combat.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "rules/fighting.hpp"

namespace sandtable::figures {
namespace {

Roller roller_of(Dice& dice) {
  return [&dice, die = Roll()](std::size_t /*party*/, std::string_view whose) mutable {
    dice.roll(die, whose);
    return die.face;
  };
}

}  // namespace

std::string Volley::rule() const {
  std::string text = opening;
  if (needs > 0) text += fmt::format(" hits on {} or more", needs);
  if (!terms.empty()) text += (needs > 0 ? ", with " : ", each ") + listed(signed_terms(terms, " for "));
  if (needs > 0) text += ", and then takes a die of men";
  return halved.empty() ? text : text + ", halved " + halved;
}

int fire_volley(const Volley& volley, const Roller& roll) {
  const auto add = static_cast<int>(std::clamp<std::int64_t>(Score{{}, volley.terms}.total(), -100, 100));
  if (volley.needs > 0) {
    if (roll(0, "the gun's aim") + add < volley.needs) return 0;
    const int men = roll(0, "the men that it hits");
    // A hit always costs a man.
    return volley.halved.empty() ? men : (men + 1) / 2;
  }
  int hits = 0;
  for (int die = 0; die < volley.dice; ++die) hits += std::max(0, roll(0, "the volley") + add);
  return volley.halved.empty() ? hits : hits / 2;
}

std::string outcome_of_hits(int hits) {
  return hits == 0 ? "miss" : slug(counted(hits, "man", "men"));
}

std::string Melee::working(const World& world) const {
  std::vector<std::string> parts;
  for (const Party& party : parties) {
    for (const Body& body : party.bodies) {
      for (const Term& term : body.terms)
        parts.push_back(
            fmt::format("{} {} {}", world.units.at(body.unit).name, with_sign(term.value), term.label));
    }
  }
  return fmt::format("{} against {}, so {}{}", counted(parties[0].men, "man", "men"), parties[1].men,
                     counted(pairs(), "pair", "pairs"),
                     parts.empty() ? "" : " (" + joined(parts, ", ") + ")");
}

std::vector<std::size_t> Melee::ranks(std::size_t party) const {
  std::vector<std::size_t> order;
  const Party& own = parties.at(party);
  for (int man = 0; std::ssize(order) < own.men; ++man) {
    for (std::size_t body = 0; body < own.bodies.size(); ++body) {
      if (man < own.bodies[body].men) order.push_back(body);
    }
  }
  return order;
}

std::array<int, 2> fight_melee(const Melee& melee, const std::array<std::vector<std::size_t>, 2>& ranks,
                               const Roller& roll,
                               const std::function<void(std::size_t party, std::size_t body)>& falls) {
  std::array<int, 2> lost{};
  for (std::size_t pair = 0; std::cmp_less(pair, melee.pairs()); ++pair) {
    const int attack = roll(0, "the attacker in this pair") + melee.parties[0].bodies[ranks[0][pair]].add;
    const int defence = roll(1, "the defender in this pair") + melee.parties[1].bodies[ranks[1][pair]].add;
    if (attack == defence) continue;
    const std::size_t lower = attack < defence ? 0 : 1;
    ++lost.at(lower);
    if (falls) falls(lower, ranks.at(lower)[pair]);
  }
  return lost;
}

SideId winner_of(const Melee& melee, const std::array<int, 2>& lost) {
  const int lead = (melee.parties[0].men - lost[0]) - (melee.parties[1].men - lost[1]);
  return lead == 0 ? SideId() : melee.parties.at(lead > 0 ? 0 : 1).side;
}

Odds odds_of_volley(const Volley& volley) {
  return odds_of([&volley](Dice& dice) { return outcome_of_hits(fire_volley(volley, roller_of(dice))); });
}

Odds odds_of_melee(const Melee& melee) {
  const std::array ranks{melee.ranks(0), melee.ranks(1)};
  return odds_of([&](Dice& dice) {
    const SideId winner = winner_of(melee, fight_melee(melee, ranks, roller_of(dice), {}));
    return winner ? winner.str() : "draw";
  });
}

}  // namespace sandtable::figures
