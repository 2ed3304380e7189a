#include "rules/argument/contest.hpp"

#include <fmt/core.h>

#include <numeric>
#include <stdexcept>

#include "dice/dice.hpp"
#include "engine/sealed.hpp"
#include "json/names.hpp"
#include "rules/argument/arguments.hpp"
#include "rules/argument/fail_chits.hpp"
#include "rules/argument/methods.hpp"

namespace sandtable::argument {
namespace {

using DieRoller = std::function<int(int sides)>;

struct Contender {
  FilledForm argument;
  std::string method;
  // For the ladder only.
  std::optional<Rung> rung = {};
  // Of getting through one round.
  Fraction chance = {};

  [[nodiscard]] bool gets_through(const Arguments& arguments, const DieRoller& roll) const {
    return rung ? roll(arguments.die()) >= rung->needs
                : judge(argument, method, arguments.target(), roll).succeeds;
  }
};

// An argument that names no method has the one that its fields belong to, or else the usual one.
std::string method_implied_by(const std::function<bool(const char*)>& has, const std::string& usual) {
  if (has("rating")) return "ladder";
  if (has("votes") || ((has("ayes") || has("noes")) && usual != "majority")) return "vote";
  return has("succeeds") ? "umpired" : usual;
}

std::vector<Contender> contenders_in(const World& world, const Arguments& arguments, const Command& command) {
  return each_of(command.fields["arguments"], [&](const Value& fields) {
    const std::string usual = command.has("method") ? command.text("method") : arguments.usual_method();
    Contender each{Arguments::with_standing(world, {fields}),
                   fields.has("method")
                       ? fields["method"].text()
                       : method_implied_by([&fields](const char* key) { return fields.has(key); }, usual)};
    if (each.method == "ladder") each.rung = arguments.rung_of(each.argument);
    const std::optional<Fraction> chance =
        each.rung ? each.rung->chance : weigh(each.argument, each.method, arguments.target()).chance;
    // A method that has no chance rolls no die.
    each.chance =
        chance ? *chance : Fraction(each.gets_through(arguments, [](int /*sides*/) { return 1; }) ? 1 : 0, 1);
    return each;
  });
}

std::vector<std::size_t> in_the_running(const std::vector<Contender>& contenders) {
  std::vector<std::size_t> left;
  for (std::size_t index = 0; index < contenders.size(); ++index) {
    if (contenders[index].chance != Fraction()) left.push_back(index);
  }
  return left;
}

// `gets_through` is given a contender's position, and `new_round` is called before each round.
std::size_t winner_of(const std::vector<Contender>& contenders,
                      const std::function<bool(std::size_t)>& gets_through,
                      const std::function<void()>& new_round) {
  std::vector<std::size_t> left = in_the_running(contenders);
  while (left.size() > 1) {
    new_round();
    std::vector<std::size_t> through;
    for (const std::size_t index : left) {
      if (gets_through(index)) through.push_back(index);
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
std::uint64_t ways_to_leave(unsigned through, unsigned set, const std::vector<Fraction>& each) {
  std::uint64_t ways = 1;
  for (unsigned index = 0; index < each.size(); ++index) {
    if (((set >> index) & 1U) == 0) continue;
    const std::uint64_t passing = each[index].numerator();
    ways = Ratio::times(ways, ((through >> index) & 1U) != 0 ? passing : each[index].denominator() - passing);
  }
  return ways;
}

// A round that all pass or all fail changes nothing, so only the others are counted.
std::vector<Fraction> exact_chances(const std::vector<Fraction>& each) {
  constexpr std::size_t most = 10;
  if (each.size() > most) throw std::overflow_error("too many contenders");
  std::vector<Ratio> reached(std::size_t{1} << each.size());
  reached.back() = {1, 1};
  for (auto set = static_cast<unsigned>(reached.size() - 1); set > 0; --set) {
    std::uint64_t telling = 0;
    for (unsigned part = (set - 1) & set; part > 0; part = (part - 1) & set)
      telling += ways_to_leave(part, set, each);
    for (unsigned part = (set - 1) & set; part > 0 && telling > 0; part = (part - 1) & set)
      reached[part].add({Ratio::times(reached[set].over, ways_to_leave(part, set, each)),
                         Ratio::times(reached[set].under, telling)});
  }
  std::vector<Fraction> chances;
  chances.reserve(each.size());
  for (unsigned index = 0; index < each.size(); ++index)
    chances.emplace_back(reached[1U << index].over, reached[1U << index].under);
  return chances;
}

void check_contest(Play& play, const Arguments& arguments, const std::vector<Contender>& contenders) {
  std::vector<RoleId> roles;
  for (const Contender& each : contenders) {
    Play::require(!contains(roles, each.argument.by()),
                  fmt::format("{} can have only one argument in a contest.",
                              name_of(play.cast().roles, each.argument.by())));
    roles.push_back(each.argument.by());
    arguments.check(play, each.argument);
  }
  Play::require(!in_the_running(contenders).empty(), "Every one of these is impossible, so none can win.");
  Play::require(std::ranges::count_if(
                    contenders, [](const Contender& each) { return each.chance == Fraction(1, 1); }) < 2,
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
  std::vector<FormField> each{{"by", role, required},
                              {"claim", text, required},
                              {"rating", choice, optional, ids_of(arguments.ladder())},
                              {"reasons", texts},
                              {"effects", effects},
                              {"set_aside", texts}};
  std::ranges::move(method_fields(), std::back_inserter(each));
  const auto check = [usual = arguments.usual_method()](const Reader& command) {
    if (command["arguments"] && command["arguments"].items().size() < 2)
      command["arguments"].complain("A contest needs at least two arguments.");
    for (const Reader& argument : command["arguments"].items()) {
      const auto has = [&argument](const char* key) { return static_cast<bool>(argument[key]); };
      check_method(argument, method_implied_by(has, command["method"].choice(method_words(), usual)), true);
    }
  };
  return {"contest",
          "Contest",
          {{"arguments", slips, required, {}, each},
           {"closing", flag},
           {"method", choice, optional, method_words()}},
          check};
}

Odds contest_odds(const World& world, const Arguments& arguments, const Command& command) {
  const std::vector<Contender> contenders = contenders_in(world, arguments, command);
  const std::vector<std::size_t> running = in_the_running(contenders);
  try {
    Odds odds;
    for (const Fraction& chance :
         exact_chances(mapped(running, [&](std::size_t index) { return contenders[index].chance; })))
      odds.chances.push_back({contenders[running[odds.chances.size()]].argument.by().str(), chance});
    std::erase_if(odds.chances, [](const Chance& each) { return each.chance == Fraction(); });
    return odds;
  } catch (const std::overflow_error&) {
    return sampled_odds([&](Dice& dice) {
      const auto gets_through = [&](std::size_t index) {
        return contenders[index].gets_through(arguments, [&dice](int sides) { return dice.face(sides); });
      };
      return contenders[winner_of(contenders, gets_through, [] {})].argument.by().str();
    });
  }
}

void hold_contest(Play& play, const Arguments& arguments, const Command& command) {
  const std::vector<Contender> contenders = contenders_in(play.world, arguments, command);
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
    Value::List thrown;
    const bool through = contenders[index].gets_through(arguments, [&](int sides) {
      thrown.emplace_back(play.roll(stream_of(role.id), sides, role.name));
      positions[index].push_back(play.last_rolls(1).front());
      return thrown.back().number();
    });
    if (!thrown.empty())
      faces[index].push_back(thrown.size() > 1 ? say("dice", {{"faces", thrown}}) : thrown.front());
    return through;
  };
  const std::size_t won = winner_of(contenders, roll, [&] {
    ++rounds;
    last_round = play.rolls.size();
  });

  // 2. Each is told with its own dice, and the contest with those of its last round.
  const Odds odds = contest_odds(play.world, arguments, command);
  for (std::size_t index = 0; index < contenders.size(); ++index) {
    const auto& [argument, method, rung, chance] = contenders[index];
    const Weighing weighing = rung ? Weighing{{rung->name}} : weigh(argument, method, arguments.target());
    Value facts = Value::object({{"by", argument.by()},
                                 {"claim", argument.text("claim")},
                                 {"rating", weighing.name},
                                 {"outcome", index == won ? "success" : "failure"},
                                 {"chance", odds.of(argument.by().str()).real()}});
    facts.set_some("reasons", argument.fields["reasons"])
        .set_some("faces", rounds > 1 || positions[index].size() > 1 ? faces[index] : Value::List())
        .set_some("needs", rung && rung->needs > 0 ? arguments.needs_in_words(*rung) : Value())
        .set_some("sums", weighing.working)
        .set_some("against", argument.fields["against"])
        .set_some("standing", argument.fields["standing"]);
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
  clear_floor(play.world);
  Arguments::take_effect(play, winner, false);
  if (closing) close_the_game(play, play.cast().roles.at(winner.by()).side);
}

}  // namespace sandtable::argument
