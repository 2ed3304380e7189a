#include "paint/text/headline.hpp"

#include <QCoreApplication>
#include <ranges>
#include <span>

#include "base/text.hpp"
#include "json/names.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable {
namespace {

struct Stage {
  Q_DECLARE_TR_FUNCTIONS(Stage)
};

// More could not be read from the back of a room. The story keeps it all.
constexpr qsizetype longest_claim = 280;
constexpr qsizetype longest_reasons = 320;
constexpr std::size_t most_remarks = 4;

QColor side_colour(const View& view, const SideId& id) {
  const Side* side = view.sides.find(id);
  return side != nullptr ? QColor(qs(side->colour)) : QColor();
}

// A reason with no weight is only marked as for or against.
Headline::Point point_for(const std::string& words, bool against, std::optional<std::int64_t> weight) {
  const QString sign = against ? QStringLiteral("−") : QStringLiteral("+");
  return {
      {weight == 0 ? QStringLiteral("0") : sign + (weight ? QString::number(std::abs(*weight)) : QString()),
       against ? Tone::bad : Tone::good, true},
      {{cut_short(qs(capitalised(words)), longest_reasons / 2), weight == 0 ? Tone::muted : Tone::ink}}};
}

void add_points(Headline& headline, const std::vector<std::string>& reasons, const std::vector<int>& weights,
                bool against) {
  constexpr std::size_t most = 12;
  for (std::size_t index = 0; index < std::min(reasons.size(), most); ++index)
    headline.points.push_back(point_for(
        reasons[index], against, index < weights.size() ? std::optional(weights[index]) : std::nullopt));
}

void add_points(Headline& headline, const View& view, const Floor& floor, bool against) {
  const bool weighed =
      (floor.rating.has("method") ? floor.rating["method"].text() : view.situation.method) == "pros-cons";
  const std::vector<std::string>& reasons = against ? floor.against : floor.reasons;
  std::vector<int> weights =
      each_of(floor.rating[against ? "against_weights" : "weights"], std::mem_fn(&Value::number));
  weights.resize(weighed ? reasons.size() : 0, 1);
  add_points(headline, reasons, weights, against);
  for (const Term& term : floor.standing) {
    if ((term.value < 0) == against) headline.points.push_back(point_for(term.label, against, term.value));
  }
  for (const Remark& remark : std::span(floor.remarks).last(std::min(floor.remarks.size(), most_remarks))) {
    if (remark.against != against) continue;
    headline.points.push_back(
        point_for(remark.text, against, weighed ? std::optional(remark.weight) : std::nullopt));
    headline.points.back().words.push_back({"  " + qs(name_of(view.roles, remark.by)), Tone::muted});
  }
}

Headline from_floor(const View& view, const Floor& floor) {
  const RoleView& role = view.roles.at(floor.by);
  const bool is_a_motion =
      (floor.rating.has("method") ? floor.rating["method"].text() : view.situation.method) == "majority";
  const QString argues = role.plural ? Stage::tr("%1 argue") : Stage::tr("%1 argues");
  Headline headline{.colour = side_colour(view, role.side),
                    .shape = view.sides.at(role.side).shape,
                    .heading = (is_a_motion ? Stage::tr("A motion from %1") : argues).arg(qs(role.name)),
                    .body = cut_short(qs(floor.claim), longest_claim),

                    .verdict = {Stage::tr("How likely is it?"), Tone::muted, true},
                    .on_the_floor = true};
  for (const bool against : {false, true}) add_points(headline, view, floor, against);
  headline.working = qs(floor.working);
  if (is_a_motion) headline.verdict.text = Stage::tr("Aye or no?");
  if (floor.chance)
    headline.verdict = {Stage::tr("%1% chance").arg(qRound(floor.chance->real() * 100)), Tone::ink, true};
  if (floor.rung) {
    headline.working = qs(floor.rung->name);
    if (floor.rung->needs > 0)
      headline.working = Stage::tr("%1: needs %2").arg(headline.working, needs_in_words(*floor.rung, view));
    headline.verdict = {Stage::tr("%1% chance").arg(qRound(floor.rung->chance.real() * 100)), Tone::ink,
                        true};
  }
  return headline;
}

// They were rolled under seal, so this is the first that the room hears of them.
Runs opened_arguments(const View& view, int turn) {
  Runs runs;
  for (const StoryEntry& entry : view.story) {
    if (entry.turn != turn || (entry.kind != "argument" && entry.kind != "secret-argument")) continue;
    runs.push_back(
        side_run((runs.empty() ? "" : "\n") + qs(entry.heading.empty() ? "" : entry.heading + ": "),
                 view.sides.find(entry.side)));
    runs.push_back({sentence(cut_short(qs(entry.body), longest_claim / 3)) + " ",
                    entry.secret ? Tone::secret : Tone::ink});
    runs.push_back({sentence(qs(entry.verdict)), verdict_tone(entry), true});
  }
  return runs;
}

// The entries of this kind that come just before one: a contest's arguments, or more news of the same turn.
Runs told_with(const View& view, const StoryEntry& entry, std::string_view kind) {
  const auto end = view.story.begin() + (&entry - view.story.data());
  auto first = end;
  while (first != view.story.begin() && (first - 1)->kind == kind && (first - 1)->turn == entry.turn) --first;
  Runs runs;
  for (const StoryEntry& each : std::span(first, end)) {
    runs.push_back(side_run(
        (runs.empty() ? "" : "\n") + qs(each.by ? name_of(view.roles, each.by) : each.heading) + ": ",
        view.sides.find(each.side)));
    runs.push_back({sentence(cut_short(qs(each.body), longest_claim / 2)) + " ",
                    each.secret ? Tone::secret : Tone::ink});
    runs.push_back({qs(each.working), Tone::muted});
  }
  return runs;
}

Headline from_story(const View& view, const StoryEntry& entry) {
  Headline headline{.turn = entry.turn,
                    .colour = side_colour(view, entry.side),
                    .heading = qs(entry.heading),
                    .body = cut_short(qs(entry.body), longest_claim),

                    .working = qs(entry.working),
                    .secret = entry.working_is_secret,
                    .verdict = {qs(entry.verdict), verdict_tone(entry), true}};
  add_points(headline, entry.reasons, entry.weights, false);
  add_points(headline, entry.against, entry.against_weights, true);
  // Each side's sum has a line. A whole side's rolls could not be read from across a room.
  if (entry.combat) headline.working.replace(". ", "\n");
  if (!entry.combat && entry.working_rows.size() > 4) headline.working.clear();
  if (!entry.judgement.empty())
    headline.reasons.push_back(
        {(headline.reasons.empty() ? "" : "\n") +
         cut_short(Stage::tr("The umpire: %1").arg(qs(entry.judgement)), longest_reasons / 2)});
  if (const Side* side = view.sides.find(entry.side); side != nullptr && entry.by)
    headline.shape = side->shape;
  if (entry.ruling && entry.heading.empty()) headline.heading = Stage::tr("Umpire's ruling");
  if (headline.verdict.tone == Tone::ink) headline.verdict.colour = headline.colour;
  for (const RollView& roll : entry.rolls) {
    const std::string owner = qs(roll.stream).section(':', 1).toStdString();
    const UnitView* unit = view.units.find(UnitId(owner));
    const RoleView* role = view.roles.find(RoleId(owner));
    const SideId side = role != nullptr ? role->side : SideId(owner);
    headline.dice.push_back(
        {roll.face, roll.sides,
         entry.rolls.size() > 1 ? side_colour(view, unit != nullptr ? unit->side : side) : QColor()});
    if (owner == "red") headline.dice.back().colour = QColor(0xd62828);
  }
  headline.chart = entry.chart;
  headline.paired = entry.combat;
  if (entry.kind == "orders") headline.reasons = opened_arguments(view, entry.turn);
  if (entry.kind == "contest") headline.reasons = told_with(view, entry, "contender");
  if (entry.kind == "inject") headline.reasons = told_with(view, entry, "inject");
  QStringList consequences;
  for (const Consequence& consequence : entry.consequences) consequences << sentence(qs(consequence.text));
  headline.consequences = cut_short(consequences.join(' '), longest_reasons);
  return headline;
}

}  // namespace

Tone verdict_tone(const StoryEntry& entry) {
  if (entry.kind != "argument") return Tone::ink;
  return entry.outcome == "success" ? Tone::good : Tone::bad;
}

QString needs_in_words(const Rung& rung, const View& view) {
  return rung.needs < view.situation.argument_die ? Stage::tr("%1 or more").arg(rung.needs)
                                                  : QString::number(rung.needs);
}

std::optional<Headline> headline_of(const View& view) {
  if (view.situation.floor) return from_floor(view, *view.situation.floor);
  // A battle that ends the game keeps the card, so that its dice can be seen.
  if (view.turn.over && (view.story.empty() || view.story.back().rolls.empty())) {
    return Headline{.heading = Stage::tr("The game is over"), .body = qs(view.situation.prompt)};
  }
  const auto found = std::ranges::find_if(std::views::reverse(view.story), [](const StoryEntry& entry) {
    return !entry.verdict.empty() ||
           contains(
               std::array{"secret-argument", "lodged-secret", "narration", "orders", "casualties", "inject"},
               entry.kind) ||
           (entry.ruling && !entry.secret);
  });
  if (found == view.story.rend()) return std::nullopt;
  Headline headline = from_story(view, *found);
  headline.place_in_turn = static_cast<int>(std::count_if(
      found, view.story.rend(), [&](const StoryEntry& entry) { return entry.turn == found->turn; }));
  return headline;
}

}  // namespace sandtable
