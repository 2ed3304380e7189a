#include "paint/text/story_text.hpp"

#include <QCoreApplication>

#include "base/text.hpp"
#include "paint/kit/strings.hpp"
#include "paint/text/headline.hpp"

#include <ranges>

namespace sandtable {
namespace {

struct Story {
  Q_DECLARE_TR_FUNCTIONS(Story)
};

}  // namespace

QString score_in_words(const std::string& score) {
  if (score.empty()) return Story::tr("Not scored");
  if (score == "partly") return Story::tr("Partly met");
  return score == "met" ? Story::tr("Met") : Story::tr("Missed");
}

std::vector<InEffectLine> in_effect_lines(const View& view, qsizetype longest) {
  std::vector<InEffectLine> lines;
  const auto add_terms = [&](bool bonuses) {
    for (const InEffect& term : view.in_effect) {
      if ((term.kind == "bonus") != bonuses) continue;
      Runs runs{{cut_short(qs(term.text), longest), Tone::ink, term.subject.empty()}};
      if (!term.subject.empty())
        runs.insert(runs.begin(),
                    side_run(cut_short(qs(term.subject), longest) + " ", view.sides.find(term.side)));
      if (!term.lasts.empty()) runs.push_back({" " + qs(term.lasts), Tone::muted});
      lines.push_back({&term, nullptr, std::move(runs)});
    }
  };
  add_terms(false);
  for (const FactView& fact : std::views::reverse(view.facts)) {
    Runs runs{{cut_short(qs(fact.text), longest)}};
    if (const RoleView* role = view.roles.find(fact.by))
      runs.insert(runs.begin(), side_run(qs(role->name) + ": ", view.sides.find(role->side)));
    lines.push_back({nullptr, &fact, std::move(runs)});
  }
  add_terms(true);
  return lines;
}

Runs result_runs(const StoryEntry& entry, const View& view, qsizetype longest) {
  StoryEntry deed;
  std::tie(deed.heading, deed.body, deed.side, deed.starred, deed.ruling, deed.struck) =
      std::tie(entry.heading, entry.body, entry.side, entry.starred, entry.ruling, entry.struck);
  Runs runs = entry_runs(deed, view, longest);
  StoryEntry result;
  std::tie(result.verdict, result.consequences, result.overruled, result.commentary, result.tags) =
      std::tie(entry.verdict, entry.consequences, entry.overruled, entry.commentary, entry.tags);
  Runs rest = entry_runs(result, view, longest);
  if (!rest.empty()) rest.front().text.prepend('\n');
  runs.insert(runs.end(), rest.begin(), rest.end());
  return runs;
}

namespace {

// What each side has lost: its tracks, and the units that are gone.
std::vector<Runs> losses_of(const View& view) {
  std::vector<Runs> lines;
  for (const Side& side : view.sides) {
    QStringList parts;
    for (const TrackView& track : view.tracks) {
      if (track.side == side.id) parts << qs(track.name) + " " + QString::number(track.value);
    }
    std::vector<std::string> gone;
    for (const UnitView& unit : view.units) {
      // A camp that has woken, a card that has been turned over and men who have rejoined are no loss.
      const bool counts =
          unit.traits.symbol == Symbol::leader || (!unit.stats.empty() && unit.traits.symbol != Symbol::camp);
      if (unit.side == side.id && unit.status == Status::out && counts) gone.push_back(unit.name);
    }
    parts << (gone.empty() ? Story::tr("No unit was lost")
                           : Story::tr("Lost: %1").arg(cut_short(qs(listed(gone)), 300)));
    lines.push_back({side_run(qs(side.name) + ". ", &side), {sentence(parts.join(". "))}});
  }
  return lines;
}

Runs placing_line(const Placing& placing, const View& view) {
  const Side& side = view.sides.at(placing.side);
  return {side_run(qs(side.name) + ": ", &side),
          {Story::tr("%1 of %2 points. ").arg(placing.points).arg(placing.out_of)}};
}

}  // namespace

std::vector<Runs> closing_lines(const View& view) {
  if (!view.turn.over) return {};
  if (view.is_a_battlefield()) return losses_of(view);
  return mapped(view.situation.placings,
                [&view](const Placing& placing) { return placing_line(placing, view); });
}

Runs placing_runs(const View& view) {
  Runs runs;
  for (const Placing& placing : view.situation.placings)
    std::ranges::move(placing_line(placing, view), std::back_inserter(runs));
  return runs;
}

Runs objective_runs(const Objective& objective) {
  Runs runs{{sentence(qs(objective.text))}};
  const auto add_score = [&runs](const QString& whose, const std::string& score) {
    if (score.empty()) return;
    const Tone tone = score == "met" ? Tone::good : Tone::bad;
    runs.push_back({" " + whose, Tone::muted});
    runs.push_back({score_in_words(score) + ".", score == "partly" ? Tone::ink : tone, true});
  };
  add_score(Story::tr("They say: "), objective.own);
  add_score(objective.umpire.empty() ? QString() : Story::tr("The umpire: "), objective.score());
  if (const std::string why = joined({objective.why, objective.note}, ". "); !why.empty())
    runs.push_back({" " + sentence(qs(why)), Tone::muted});
  return runs;
}

Runs objective_runs(const View& view) {
  Runs runs;
  RoleId last;
  for (const Objective& objective : view.situation.objectives) {
    const RoleView& role = view.roles.at(objective.role);
    if (std::exchange(last, role.id) != role.id)
      runs.push_back(side_run((runs.empty() ? "" : "\n") + qs(role.name), view.sides.find(role.side)));
    runs.push_back({"\n• "});
    std::ranges::move(objective_runs(objective), std::back_inserter(runs));
  }
  return runs;
}

Runs entry_runs(const StoryEntry& entry, const View& view, qsizetype longest) {
  Runs runs;
  const auto add = [&runs, longest](const QString& text, Tone tone, bool bold = false) {
    if (!text.isEmpty())
      runs.push_back({(runs.empty() ? "" : " ") + sentence(cut_short(text, longest)), tone, bold});
  };
  if (entry.kind == "turn") return {{qs(entry.body), Tone::muted, true}};
  if (entry.starred) runs.push_back({"★", Tone::ink, true});
  if (entry.ruling) runs.push_back({(runs.empty() ? "" : " ") + Story::tr("Ruling:"), Tone::ink, true});
  if (!entry.heading.empty())
    runs.push_back(
        side_run((runs.empty() ? "" : " ") + qs(entry.heading) + ":", view.sides.find(entry.side)));
  add(qs(entry.body), entry.struck ? Tone::muted : Tone::ink);
  if (!entry.reasons.empty()) add(Story::tr("Because: %1").arg(qs(joined(entry.reasons, "; "))), Tone::muted);
  if (!entry.against.empty()) add(Story::tr("Against: %1").arg(qs(joined(entry.against, "; "))), Tone::muted);
  if (!entry.judgement.empty())
    add(Story::tr("The umpire's rating: %1").arg(qs(entry.judgement)), Tone::muted);
  // A working of several sentences gives the die a sentence of its own.
  add(entry.rolls.size() == 1 ? (entry.working.find(". ") == std::string::npos ? Story::tr("%1, rolled %2")
                                                                               : Story::tr("%1. Rolled %2"))
                                    .arg(qs(entry.working), QString::number(entry.rolls[0].face))
                              : qs(entry.working),
      entry.working_is_secret ? Tone::secret : Tone::muted);
  add(qs(entry.verdict), verdict_tone(entry), true);
  for (const Consequence& consequence : entry.consequences)
    add(qs(consequence.text), consequence.secret ? Tone::secret : Tone::ink);
  if (!entry.overruled.empty()) add(Story::tr("Overruled: %1").arg(qs(entry.overruled)), Tone::secret);
  if (!entry.commentary.empty()) add(Story::tr("Umpire: %1").arg(qs(entry.commentary)), Tone::muted);
  for (const std::string& tag : entry.tags) runs.push_back({" #" + qs(tag), Tone::muted});
  return runs;
}

}  // namespace sandtable
