#include "gui/play/pages/story_rows.hpp"

#include <QCoreApplication>
#include <ranges>

#include "base/text.hpp"
#include "json/names.hpp"
#include "paint/kit/strings.hpp"
#include "paint/map/framing.hpp"

namespace sandtable::gui {
namespace {

// The whole of a longer text is on the step's own page.
constexpr qsizetype longest_in_a_row = 400;

bool is_a_miss(const StoryEntry& entry) {
  return entry.volley && entry.consequences.empty() && !entry.starred && !entry.ruling &&
         (entry.outcome == "miss" || entry.outcome == "no-effect");
}

bool folds_with(const StoryEntry& one, const StoryEntry& other) {
  return one.side == other.side && one.turn == other.turn && one.secret == other.secret &&
         ((one.is_routine() && other.is_routine()) || (is_a_miss(one) && is_a_miss(other)));
}

Runs folded_runs(const StoryEntry& entry, std::ptrdiff_t count, const View& view) {
  const QString words = entry.volley ? QCoreApplication::translate("Story", "%1 shots have no effect")
                                     : QCoreApplication::translate("Story", "%1 moves");
  const Side& side = view.side_or_neutral(entry.side);
  return {side_run(qs(side.name) + ": ", &side), {words.arg(count), Tone::muted}};
}

QString state_of(const UnitView& unit, const Unit* at_first) {
  if (unit.status == Status::out) return QCoreApplication::translate("Story", "lost");
  QStringList words;
  if (!unit.stats.empty() && unit.traits.symbol != Symbol::guns && !unit.traits.reach) {
    const StatView& now = unit.stats.front();
    const int full = at_first != nullptr ? at_first->stat(now.id) : 0;
    words << (full > now.value ? QCoreApplication::translate("Story", "%1 of %2").arg(now.value).arg(full)
                               : QString::number(now.value));
  }
  for (const char* state : {"fresh", "worn", "spent", "disordered"}) {
    if (unit.is(state)) words << state;
  }
  if (unit.status == Status::waiting && !unit.figures.carrier)
    words = QStringList{QCoreApplication::translate("Story", "to come")};
  return words.join(", ");
}

Row row_for(const UnitView& unit, const Unit* at_first) {
  return {
      .runs = {{qs(unit.name), unit.status == Status::in_play ? Tone::ink : Tone::muted}},
      .trailing = {state_of(unit, at_first), unit.is("spent") || unit.is("worn") ? Tone::bad : Tone::muted},
      .secret = unit.secret};
}

QString key_of(const std::optional<StepId>& step) {
  return step ? QString::number(number(*step)) : QString();
}

}  // namespace

std::vector<Row> story_rows(const View& view, const std::set<QString>& unfolded) {
  std::vector<Row> rows;
  const bool folds = view.is_a_battlefield();
  for (auto next = view.story.rbegin(); next != view.story.rend();) {
    const auto end = std::find_if_not(next + 1, view.story.rend(), [&](const StoryEntry& other) {
      return folds && folds_with(*next, other);
    });
    const auto run = std::ranges::subrange(std::exchange(next, end), end);
    if (run.size() > 2) {
      const QString key = "+" + key_of(run.back().step);
      const bool is_open = unfolded.contains(key);
      rows.push_back({.key = key,
                      .runs = folded_runs(run.front(), std::ssize(run), view),
                      .trailing = {is_open ? "−" : "+", Tone::muted},
                      .secret = run.front().secret});
      if (!is_open) continue;
    }
    for (const StoryEntry& entry : run) {
      // An order is told again when it is opened.
      if (entry.kind == "sealed-order" && (entry.turn != view.turn.number || !view.situation.sealed))
        continue;
      const bool has_working = !entry.working_rows.empty();
      rows.push_back({.key = key_of(entry.step),
                      .runs = (has_working ? result_runs : entry_runs)(entry, view, longest_in_a_row),
                      .trailing = {has_working ? "›" : "", Tone::muted},
                      .secret = entry.secret});
    }
  }
  return rows;
}

std::vector<Row> working_table(const StoryEntry& entry) {
  const Tone tone = entry.working_is_secret ? Tone::secret : Tone::ink;
  return mapped(entry.working_rows, [tone](const WorkingRow& line) {
    const bool is_a_term = !line.is_total && !line.amount.empty();
    return Row{.runs = {{(is_a_term ? "    " : "") + qs(line.text), tone, line.is_total}},
               .trailing = {qs(line.amount), tone, line.is_total}};
  });
}

std::vector<Row> order_of_battle_rows(const View& view, const Roster<Unit>& at_first) {
  std::vector<Row> rows;
  for (const Side& side : view.sides) {
    std::vector<const UnitView*> units;
    std::vector<std::string> commands;
    for (const UnitView& unit : view.units) {
      if (unit.side != side.id || unit.stats.empty() || unit.traits.symbol == Symbol::camp) continue;
      units.push_back(&unit);
      if (!contains(commands, unit.figures.part_of)) commands.push_back(unit.figures.part_of);
    }
    if (!units.empty()) rows.push_back({.runs = {side_run(qs(side.name), &side)}, .mark = side});
    for (const std::string& command : commands) {
      if (!command.empty()) rows.push_back({.runs = {{qs(command), Tone::muted, true}}});
      for (const UnitView* unit : units) {
        if (unit->figures.part_of == command) rows.push_back(row_for(*unit, at_first.find(unit->id)));
      }
    }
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
    // In its own go, a team has what is left to do beside it, so its name takes a second line.
    if (role.bot.empty() && !role.team.empty() && role.team != role.name &&
        (role.left.empty() || view.turn.active == std::vector{id}))
      row.runs.push_back({(role.left.empty() ? "  " : "\n") + cut_short(qs(role.team), 22), Tone::muted});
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
         .runs = {{cut_short(qs(inject.name.empty() ? inject.text : inject.name), 60)}},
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
