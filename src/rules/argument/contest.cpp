#include "rules/argument/contest.hpp"

#include <fmt/core.h>

#include <numeric>
#include <stdexcept>

#include "dice/dice.hpp"
#include "engine/sealed.hpp"
#include "json/names.hpp"
#include "rules/argument/arguments.hpp"
#include "rules/argument/fail_chits.hpp"

namespace sandtable::argument {
namespace {

struct Contender {
  FilledForm argument;
  Rung rung;
};

std::vector<Contender> contenders_in(const Arguments& arguments, const Command& command) {
  return each_of(command.fields["arguments"], [&arguments](const Value& fields) {
    return Contender{{fields}, arguments.ladder().at(fields["rating"].id<decltype(Rung::id)>())};
  });
}

std::vector<std::size_t> in_the_running(const std::vector<Contender>& contenders) {
  std::vector<std::size_t> left;
  for (std::size_t index = 0; index < contenders.size(); ++index) {
    if (contenders[index].rung.needs > 0) left.push_back(index);
  }
  return left;
}

// `roll` is given a contender's position, and `new_round` is called before each round.
std::size_t winner_of(const std::vector<Contender>& contenders, const std::function<int(std::size_t)>& roll,
                      const std::function<void()>& new_round) {
  std::vector<std::size_t> left = in_the_running(contenders);
  while (left.size() > 1) {
    new_round();
    std::vector<std::size_t> through;
    for (const std::size_t index : left) {
      if (roll(index) >= contenders[index].rung.needs) through.push_back(index);
    }
    if (!through.empty()) left = std::move(through);
  }
  return left.front();
}

// Throws std::overflow_error, and then the odds are sampled.
struct Ratio {
  std::uint64_t over = 0;
  std::uint64_t under = 1;

  static std::uint64_t times(std::uint64_t one, std::uint64_t other) {
    if (other != 0 && one > (std::uint64_t{1} << 62U) / other) throw std::overflow_error("too many ways");
    return one * other;
  }

  void add(Ratio more) {
    const std::uint64_t shared = std::gcd(under, more.under);
    over = times(over, more.under / shared) + times(more.over, under / shared);
    under = times(under, more.under / shared);
    const std::uint64_t common = std::gcd(over, under);
    over /= common;
    under /= common;
  }
};

// Of all the ways that a round among `set` can fall, those that leave just `through`.
std::uint64_t ways_to_leave(unsigned through, unsigned set, const std::vector<int>& needs, int die) {
  std::uint64_t ways = 1;
  for (unsigned index = 0; index < needs.size(); ++index) {
    if (((set >> index) & 1U) != 0)
      ways =
          Ratio::times(ways, static_cast<std::uint64_t>(
                                 ((through >> index) & 1U) != 0 ? die - needs[index] + 1 : needs[index] - 1));
  }
  return ways;
}

// A round that all pass or all fail changes nothing, so only the others are counted.
std::vector<Fraction> exact_chances(const std::vector<int>& needs, int die) {
  constexpr std::size_t most = 10;
  if (needs.size() > most) throw std::overflow_error("too many contenders");
  std::vector<Ratio> reached(std::size_t{1} << needs.size());
  reached.back() = {1, 1};
  for (auto set = static_cast<unsigned>(reached.size() - 1); set > 0; --set) {
    std::uint64_t telling = 0;
    for (unsigned part = (set - 1) & set; part > 0; part = (part - 1) & set)
      telling += ways_to_leave(part, set, needs, die);
    for (unsigned part = (set - 1) & set; part > 0 && telling > 0; part = (part - 1) & set)
      reached[part].add({Ratio::times(reached[set].over, ways_to_leave(part, set, needs, die)),
                         Ratio::times(reached[set].under, telling)});
  }
  std::vector<Fraction> chances;
  chances.reserve(needs.size());
  for (unsigned index = 0; index < needs.size(); ++index)
    chances.emplace_back(reached[1U << index].over, reached[1U << index].under);
  return chances;
}

void check_contest(const Play& play, const Arguments& arguments, const std::vector<Contender>& contenders) {
  std::vector<RoleId> roles;
  for (const Contender& each : contenders) {
    Play::require(!contains(roles, each.argument.by()),
                  fmt::format("{} can have only one argument in a contest.",
                              name_of(play.cast().roles, each.argument.by())));
    roles.push_back(each.argument.by());
    arguments.check(play, each.argument);
  }
  Play::require(!in_the_running(contenders).empty(), "Every one of these is impossible, so none can win.");
  Play::require(
      std::ranges::count_if(contenders, [](const Contender& each) { return each.rung.needs == 1; }) < 2,
      "Two of these cannot fail, so the contest would never end.");
}

// One that was waiting under seal to be rated has now had its roll.
void use_up(Play& play, const FilledForm& argument) {
  play.rules().spend_argument(play, argument.by());
  note_for_chits(play, argument, {}, false, false);
  Envelope envelope = envelope_of(play.world, argument.by());
  if (envelope.lodged.empty()) return;
  envelope.take_lodged(argument.text("claim"));
  ++envelope.argued;
  keep_envelope(play.world, envelope);
}

void close_the_game(Play& play, const SideId& winner) {
  play.rules().end(play);
  // Effects that took a capital have won it outright.
  if (!play.world.turn.winners.empty()) return;
  play.world.turn.winners = {ViewerId(winner.str())};
  play.story.back() = {
      {Audience::everyone(), "victory", Value::object({{"viewers", Value::List{winner}}}), {}}};
}

}  // namespace

Form contest_form(const Arguments& arguments) {
  using enum FieldType;
  using enum Need;
  const std::vector<FormField> each{{"by", role, required},
                                    {"claim", text, required},
                                    {"rating", choice, required, ids_of(arguments.ladder())},
                                    {"reasons", texts},
                                    {"effects", effects}};
  const auto check = [](const Reader& command) {
    if (command["arguments"] && command["arguments"].items().size() < 2)
      command["arguments"].complain("A contest needs at least two arguments.");
  };
  return {"contest", "Contest", {{"arguments", slips, required, {}, each}, {"closing", flag}}, check};
}

Odds contest_odds(const Arguments& arguments, const Command& command) {
  const std::vector<Contender> contenders = contenders_in(arguments, command);
  const std::vector<std::size_t> running = in_the_running(contenders);
  std::vector<int> needs;
  needs.reserve(running.size());
  for (const std::size_t index : running) needs.push_back(contenders[index].rung.needs);
  try {
    Odds odds;
    for (const Fraction& chance : exact_chances(needs, arguments.die()))
      odds.chances.push_back({contenders[running[odds.chances.size()]].argument.by().str(), chance});
    std::erase_if(odds.chances, [](const Chance& each) { return each.chance == Fraction(); });
    return odds;
  } catch (const std::overflow_error&) {
    return sampled_odds([&](Dice& dice) {
      return contenders[winner_of(
                            contenders, [&](std::size_t /*index*/) { return dice.face(arguments.die()); },
                            [] {})]
          .argument.by()
          .str();
    });
  }
}

void hold_contest(Play& play, const Arguments& arguments, const Command& command) {
  const std::vector<Contender> contenders = contenders_in(arguments, command);
  const bool closing = command.flag("closing");
  Play::require(!closing || play.rules().traits().ends_by_argument,
                "These rules have victory conditions of their own, so there are no closing arguments.");
  Play::require(!closing || !play.world.turn.over, "The game is over.");
  play.require_in_progress_unless_forced();
  play.require_unless_forced(closing || play.world.turn.phase != "battle",
                             "The battle must be settled first.");
  check_contest(play, arguments, contenders);

  // 1. They roll, in the order given, until one is left.
  std::vector<Value::List> faces(contenders.size());
  std::vector<std::vector<int>> positions(contenders.size());
  int rounds = 0;
  std::size_t last_round = play.rolls.size();
  const auto roll = [&](std::size_t index) {
    const Role& role = play.cast().roles.at(contenders[index].argument.by());
    const int face = play.roll(stream_of(role.id), arguments.die(), role.name);
    faces[index].emplace_back(face);
    positions[index].push_back(play.last_rolls(1).front());
    return face;
  };
  const std::size_t won = winner_of(contenders, roll, [&] {
    ++rounds;
    last_round = play.rolls.size();
  });

  // 2. Each is told with its own dice, and the contest with those of its last round.
  const Odds odds = contest_odds(arguments, command);
  for (std::size_t index = 0; index < contenders.size(); ++index) {
    const auto& [argument, rung] = contenders[index];
    Value facts = Value::object({{"by", argument.by()},
                                 {"claim", argument.text("claim")},
                                 {"rating", rung.name},
                                 {"outcome", index == won ? "success" : "failure"},
                                 {"chance", odds.of(argument.by().str()).real()}});
    facts.set_some("reasons", argument.fields["reasons"])
        .set_some("faces", rounds > 1 ? faces[index] : Value::List())
        .set_some("needs", rung.needs > 0 ? arguments.needs_in_words(rung) : Value());
    play.tell({{Audience::everyone(), "contender", std::move(facts), positions[index]}});
    use_up(play, argument);
  }
  const FilledForm& winner = contenders[won].argument;
  play.outcome = winner.by().str();
  const Value facts =
      Value::object(
          {{"by", winner.by()},
           {"name", say(closing ? "closing-arguments" : "a-contest")},
           {"roles", list_of(contenders, [](const Contender& each) { return each.argument.by(); })}})
          .set_some("rounds", rounds > 0 ? Value(rounds) : Value());
  play.tell({{Audience::everyone(), "contest", facts,
              play.last_rolls(static_cast<int>(play.rolls.size() - last_round))}});

  // 3. Only the winner's happens.
  Arguments::clear_floor(play.world);
  Arguments::take_effect(play, winner, false);
  if (closing) close_the_game(play, play.cast().roles.at(winner.by()).side);
}

}  // namespace sandtable::argument
