#include "gui/play/pages/story_rows.hpp"

#include <QCoreApplication>
#include <ranges>

#include "base/text.hpp"
#include "json/names.hpp"
#include "paint/kit/strings.hpp"
#include "paint/text/headline.hpp"

namespace sandtable::gui {
namespace {

// The whole of a longer text is on the step's own page.
constexpr qsizetype longest_in_a_row = 400;

QString key_of(const std::optional<StepId>& step) {
  return step ? QString::number(number(*step)) : QString();
}

}  // namespace

std::vector<Row> story_rows(const View& view) {
  std::vector<Row> rows;
  for (const StoryEntry& entry : std::views::reverse(view.story)) {
    // An order is told again when it is opened.
    if (entry.kind == "sealed-order" && (entry.turn != view.turn.number || !view.situation.sealed)) continue;
    rows.push_back({.key = key_of(entry.step),
                    .runs = entry_runs(entry, view, longest_in_a_row),
                    .secret = entry.secret});
  }
  return rows;
}

std::vector<Row> order_rows(const View& view) {
  std::vector<Row> rows;
  const std::vector<RoleId>& drawn = view.situation.order;
  for (const RoleId& id : drawn.empty() ? list_of(ids_of(view.roles)).ids<RoleId>() : drawn) {
    const RoleView& role = view.roles.at(id);
    if (role.retired) continue;
    const bool sent = view.situation.sealed && role.done;
    const bool acting = contains(view.turn.active, role.id) && !sent;
    Row row{.key = qs(role.id),
            .runs = {{qs(role.name), role.done && !acting ? Tone::muted : Tone::ink, acting}},
            .trailing = {role.done ? (qs(role.left) + " ✓").trimmed() : qs(role.left),
                         role.done ? Tone::muted : Tone::ink, acting},
            .mark = view.sides.at(role.side),
            .lit = acting};
    if (!role.bot.empty())
      row.runs.push_back({"  " + QCoreApplication::translate("Story", "bot"), Tone::muted});
    if (role.bot.empty() && role.left.empty() && !role.team.empty() && role.team != role.name)
      row.runs.push_back({"  " + cut_short(qs(role.team), 22), Tone::muted});
    if (const auto chits = view.situation.chits.find(id); chits != view.situation.chits.end())
      row.runs.push_back(
          {" " + (chits->second == 1 ? QCoreApplication::translate("Story", "1 chit")
                                     : QCoreApplication::translate("Story", "%1 chits").arg(chits->second)),
           Tone::good, true});
    rows.push_back(std::move(row));
  }
  return rows;
}

std::vector<Row> waiting_rows(const View& view) {
  std::vector<Row> rows;
  for (const Trigger& trigger : view.situation.triggers) {
    const RoleView& role = view.roles.at(trigger.by);
    rows.push_back({.key = key_of(trigger.step),
                    .runs = {side_run(qs(role.name) + ": ", view.sides.find(role.side)),
                             {cut_short(qs(trigger.when), 80)}},
                    .secret = true});
  }
  for (const Inject& inject : view.situation.injects)
    rows.push_back(
        {.key = "/" + qs(inject.id),
         .runs = {{cut_short(qs(inject.name), 60)}, {" " + cut_short(qs(inject.text), 40), Tone::muted}},
         .trailing = {inject.turn > 0 ? QCoreApplication::translate("Story", "turn %1").arg(inject.turn)
                                      : QString(),
                      Tone::muted},
         .secret = true});
  return rows;
}

std::vector<Row> in_effect_rows(const View& view) {
  std::vector<Row> rows;
  for (InEffectLine& line : in_effect_lines(view, 120)) {
    rows.push_back({.key = line.fact != nullptr ? key_of(line.fact->step)
                                                : "/" + QString::number(line.term - view.in_effect.data()),
                    .runs = std::move(line.runs),
                    .secret = line.fact != nullptr ? line.fact->secret : line.term->secret});
  }
  return rows;
}

}  // namespace sandtable::gui
