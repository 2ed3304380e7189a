#include "lab/tally.hpp"

#include <algorithm>
#include <cmath>

namespace sandtable::lab {
namespace {

double count_of(const Spread& spread) {
  double count = 0;
  for (const auto& [value, games] : spread.games) count += static_cast<double>(games);
  return count;
}

}  // namespace

void Spread::add(const Spread& more) {
  for (const auto& [value, count] : more.games) games[value] += count;
}

double Spread::mean() const {
  double sum = 0;
  for (const auto& [value, count] : games) sum += static_cast<double>(value) * static_cast<double>(count);
  return games.empty() ? 0 : sum / count_of(*this);
}

int Spread::quantile(double share) const {
  double left = share * count_of(*this);
  for (const auto& [value, count] : games) {
    left -= static_cast<double>(count);
    if (left <= 0) return value;
  }
  return 0;
}

Rate rate_of(std::int64_t count, std::int64_t games) {
  if (games == 0) return {};
  constexpr double z = 1.959964;
  const auto trials = static_cast<double>(games);
  const double share = static_cast<double>(count) / trials;
  const double pull = z * z / trials;
  const double middle = (share + (pull / 2)) / (1 + pull);
  const double reach = z * std::sqrt(((share * (1 - share)) + (pull / 4)) / trials) / (1 + pull);
  return {share, std::max(0.0, middle - reach), std::min(1.0, middle + reach)};
}

void Tally::add(const Tally& more) {
  games += more.games;
  undecided += more.undecided;
  cut_short += more.cut_short;
  stuck += more.stuck;
  turns.add(more.turns);
  for (const auto& [winner, count] : more.wins) wins[winner] += count;
  for (const auto& [side, spread] : more.losses) losses[side].add(spread);
  for (const auto& [track, spread] : more.tracks) tracks[track].add(spread);
}

}  // namespace sandtable::lab
