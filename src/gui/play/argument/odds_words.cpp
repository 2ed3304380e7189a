#include "gui/play/argument/odds_words.hpp"

#include <QCoreApplication>

#include "base/text.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

struct Chances {
  Q_DECLARE_TR_FUNCTIONS(Chances)
};

}  // namespace

std::optional<int> chance_of(const Combat& combat) {
  if (!combat.odds || combat.odds->chances.empty()) return std::nullopt;
  double chance = 0;
  for (const auto& [outcome, side] : combat.favours)
    chance += side == combat.sides.front() ? combat.odds->of(outcome).real() : 0;
  return qRound(chance * 100);
}

Runs working_and_odds(const Combat& combat) {
  Runs runs;
  for (const Score& score : combat.scores)
    runs.push_back({"\n" + Chances::tr("%1 adds %2 (%3)")
                               .arg(qs(score.name), QString::number(score.total()), qs(score.working()))});
  if (combat.scores.empty()) runs.push_back({"\n" + qs(combat.rule)});
  Odds odds = combat.odds.value_or(Odds());
  // Counts of men go in order, and anything else has the likeliest first.
  std::ranges::sort(odds.chances, {}, [](const Chance& each) {
    return std::tuple(qs(each.outcome).section('-', 0, 0).toInt(), -each.chance.real(), each.outcome);
  });
  QStringList outcomes;
  for (const Chance& each : odds.chances) {
    const double percent = each.chance.real() * 100;
    outcomes << qs(contains(combat.sides, SideId(each.outcome)) ? capitalised(each.outcome) : each.outcome)
                        .replace('-', QChar::Nbsp) +
                    QChar::Nbsp +
                    (percent < 0.5 ? Chances::tr("under 1%") : Chances::tr("%1%").arg(qRound(percent)));
  }
  if (!outcomes.isEmpty())
    runs.push_back(
        {"\n" + (odds.exact ? "" : Chances::tr("Estimated: ")) + outcomes.join(", "), Tone::muted});
  return runs;
}

}  // namespace sandtable::gui
