#include "lab/summary.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "json/names.hpp"

namespace sandtable::lab {
namespace {

Value encode_spread(const Spread& spread) {
  Value games = Value::object();
  for (const auto& [value, count] : spread.games) games.set(std::to_string(value), count);
  return Value::object({{"mean", spread.mean()}, {"median", spread.quantile(0.5)}, {"games", games}});
}

Value encode_tally(const Tally& tally, const Findings& findings) {
  Value wins = Value::object();
  Value intervals = Value::object();
  for (const ViewerId& id : findings.contenders) {
    const Rate rate = rate_of(tally.wins.at(id), tally.games);
    wins.set(id.str(), tally.wins.at(id));
    intervals.set(id.str(), Value::List{rate.low, rate.high});
  }
  const auto by_id = [](const auto& spreads) {
    Value all = Value::object();
    for (const auto& [id, spread] : spreads) all.set(id.str(), encode_spread(spread));
    return all;
  };
  return Value::object({{"games", tally.games},
                        {"wins", wins},
                        {"intervals", intervals},
                        {"undecided", tally.undecided},
                        {"cut_short", tally.cut_short},
                        {"stuck", tally.stuck},
                        {"turns", encode_spread(tally.turns)},
                        {"losses", by_id(tally.losses)},
                        {"tracks", by_id(tally.tracks)}});
}

std::vector<std::string> lines_for(const Study& study, const Findings& findings, const Tally& tally) {
  const Scenario& scenario = study.position.book->scenario;
  std::vector<std::string> lines;
  const auto add_rate = [&](const std::string& name, std::int64_t count) {
    const Rate rate = rate_of(count, tally.games);
    lines.push_back(fmt::format("  {:<22}{:>7}  ({})", name, percent(rate.share), range_of(rate)));
  };
  for (const ViewerId& id : findings.contenders)
    add_rate(study.position.cast().viewer_name(id) + " wins", tally.wins.at(id));
  if (tally.undecided > 0) add_rate("Nobody wins", tally.undecided);
  lines.push_back("  " + joined({fairness_in_words(study, tally), length_in_words(tally),
                                 cut_short_in_words(study, tally)},
                                " "));
  std::vector<std::string> means;
  means.reserve(tally.losses.size());
  for (const auto& [side, spread] : tally.losses)
    means.push_back(fmt::format("{} {:.1f}", name_of(study.position.cast().sides, side), spread.mean()));
  if (!means.empty())
    lines.push_back(
        fmt::format("  Mean losses, in {}: {}.", findings.losses_counted_in, joined(means, ", ")));
  const World& from = study.position.world ? *study.position.world : scenario.start;
  for (const Track& track : from.tracks) {
    if (const auto spread = tally.tracks.find(track.id);
        spread != tally.tracks.end() && (means.empty() || tally.undecided == tally.games))
      lines.push_back(fmt::format(
          "  {} ends at {:.1f}, on average.",
          joined({track.side ? study.position.cast().sides.at(track.side).adjective : "", track.name}, " "),
          spread->second.mean()));
  }
  return lines;
}

}  // namespace

std::string percent(double share) {
  return fmt::format("{:.1f}%", share * 100);
}

std::string range_of(const Rate& rate) {
  return percent(rate.low) + " to " + percent(rate.high);
}

std::string name_of_setting(const Study& study, std::size_t index) {
  return study.knob ? name_of(study.knob->choices, decltype(Choice::id)(study.settings.at(index))) : "";
}

std::string length_in_words(const Tally& tally) {
  const int early = tally.turns.quantile(0.1);
  const int late = tally.turns.quantile(0.9);
  if (early == late) return fmt::format("Most games end on turn {}.", early);
  return fmt::format("Most games end on turns {} to {}, and the middle one on turn {}.", early, late,
                     tally.turns.quantile(0.5));
}

std::string fairness_in_words(const Study& study, const Tally& tally) {
  if (tally.wins.size() != 2 || study.position.book->rules->traits().roles_win) return {};
  const auto& [leader, wins] =
      *std::ranges::max_element(tally.wins, {}, [](const auto& each) { return each.second; });
  if (wins == 0) return {};
  const Rate rate = rate_of(wins, tally.wins.begin()->second + tally.wins.rbegin()->second);
  // A lead that the interval does not bear out is no finding.
  if (rate.low <= 0.5 && rate.high > 0.6) return "In these games, neither side is clearly ahead.";
  const std::string lead = fmt::format("{:.0f}% of decided games go to {}", rate.share * 100,
                                       study.position.cast().viewer_name(leader));
  if (rate.share <= 0.55) return "It is close to even: " + lead + ".";
  return (rate.share <= 2.0 / 3 ? "Either side can win, but " : "It is one-sided: ") + lead + ".";
}

std::string sweep_in_words(const Study& study, const Findings& findings) {
  if (findings.tallies.size() < 2 || contains(mapped(findings.tallies, std::mem_fn(&Tally::games)), 0))
    return {};
  // It speaks of the contender whose wins differ most from one setting to another.
  std::string words;
  double widest = 0;
  for (const ViewerId& id : findings.contenders) {
    const std::vector<Rate> rates = mapped(
        findings.tallies, [&id](const Tally& tally) { return rate_of(tally.wins.at(id), tally.games); });
    const auto [worst, best] = std::ranges::minmax_element(rates, {}, &Rate::share);
    if (best->share == 0 || (!words.empty() && best->share - worst->share <= widest + 1e-9)) continue;
    widest = best->share - worst->share;
    const auto at = [&](auto rate) {
      return name_of_setting(study, static_cast<std::size_t>(rate - rates.begin()));
    };
    if (best->low > worst->high) {
      words = fmt::format("This changes who wins. {} wins {:.0f}% of games at {}, and {:.0f}% at {}.",
                          study.position.cast().viewer_name(id), worst->share * 100, at(worst),
                          best->share * 100, at(best));
    } else {
      words = best->high - worst->low < 0.1 ? "This makes little difference to who wins."
                                            : "In these games, it makes no clear difference to who wins.";
    }
  }
  return words;
}

std::string cut_short_in_words(const Study& study, const Tally& tally) {
  std::vector<std::string> parts;
  if (tally.cut_short > 0)
    parts.push_back(fmt::format("{} stopped at the limit of {}.",
                                counted(tally.cut_short, "game was", "games were"),
                                counted(study.turns, "turn", "turns")));
  if (tally.cut_short == tally.games && tally.undecided == tally.games)
    parts.emplace_back("The rules found no winner in that time, so go by the tracks and the losses.");
  if (tally.stuck > 0)
    parts.push_back(fmt::format("{} stopped early, because the bots could find nothing that the rules allow.",
                                counted(tally.stuck, "game was", "games were")));
  return joined(parts, " ");
}

std::string findings_in_words(const Study& study, const Findings& findings) {
  std::vector<std::string> lines{fmt::format("{}: {}{}, with the seed {}.",
                                             study.position.book->scenario.title,
                                             counted(findings.tallies.back().games, "game", "games"),
                                             study.knob ? " at each setting" : "", in_quotes(study.seed))};
  for (std::size_t index = 0; index < findings.tallies.size(); ++index) {
    if (study.knob) lines.push_back(fmt::format("{}: {}", study.knob->name, name_of_setting(study, index)));
    std::ranges::move(lines_for(study, findings, findings.tallies[index]), std::back_inserter(lines));
  }
  if (std::string sweep = sweep_in_words(study, findings); !sweep.empty()) lines.push_back(std::move(sweep));
  lines.emplace_back("The ranges are 95% confidence intervals.");
  lines.emplace_back(bots_are_not_people);
  return joined(lines, "\n");
}

Value encode_findings(const Study& study, const Findings& findings) {
  Tally all;
  Value settings;
  for (const Tally& tally : findings.tallies) {
    all.add(tally);
    if (study.knob)
      settings.push(encode_tally(tally, findings).set("setting", study.settings.at(settings.list().size())));
  }
  Value bots = Value::object();
  for (const Chair& chair : study.chairs) bots.set(chair.id.str(), chair.bot);
  Value value = encode_tally(all, findings);
  if (study.knob) value.set("sweep", Value::object({{"of", study.knob->id}, {"settings", settings}}));
  return value.set("losses_in", findings.losses_counted_in)
      .set("bots", bots)
      .set("seed", study.seed)
      .set("note", bots_are_not_people);
}

}  // namespace sandtable::lab
