#include "paint/map/no_board.hpp"

#include <set>
#include <span>

#include "json/names.hpp"
#include "paint/kit/prose.hpp"
#include "paint/kit/strings.hpp"
#include "paint/map/counters.hpp"

namespace sandtable {
namespace {

std::vector<const StoryEntry*> standing_motions(const View& view) {
  std::vector<const StoryEntry*> motions;
  for (const StoryEntry& entry : view.story) {
    if (view.situation.method != "majority" || entry.rating.empty() || entry.outcome != "success") continue;
    std::erase_if(motions, [&entry](const StoryEntry* earlier) {
      return earlier->body == entry.body ||
             std::ranges::find_first_of(earlier->settles, entry.settles) != earlier->settles.end();
    });
    if (!entry.struck) motions.push_back(&entry);
  }
  return motions;
}

}  // namespace

Runs what_is_settled(const View& view) {
  std::vector<Runs> lines;
  const auto add = [&](const RoleId& by, const std::string& text, bool secret) {
    lines.push_back(
        {{(lines.empty() ? "\n\n" : "\n") + (by ? qs(name_of(view.roles, by)) + ": " : ""), Tone::muted},
         {cut_short(qs(text), 200), secret ? Tone::secret : Tone::ink}});
  };
  std::set<std::string_view> passed;
  for (const StoryEntry* motion : standing_motions(view)) {
    passed.insert(motion->body);
    add(motion->by, motion->body, motion->secret);
  }
  for (const FactView& fact : view.facts) {
    if (!passed.contains(fact.text)) add(fact.by, fact.text, fact.secret);
  }
  Runs runs;
  for (const Runs& line :
       std::span(lines).last(std::min<std::size_t>(lines.size(), passed.empty() ? 10 : 21)))
    runs.insert(runs.end(), line.begin(), line.end());
  return runs;
}

Runs words_without_board(const View& view) {
  Runs runs{{qs(view.title)}};
  const Runs settled = what_is_settled(view);
  if (settled.empty() && !view.summary.empty()) runs.push_back({"\n" + qs(view.summary), Tone::muted});
  for (const UnitView& unit : view.units) {
    if (unit.status != Status::out) runs.push_back({"\n" + describe_unit(unit, view)});
  }
  runs.insert(runs.end(), settled.begin(), settled.end());
  return runs;
}

void paint_without_board(QPainter& painter, QSizeF room, const Runs& runs, const Theme& theme) {
  double size = room.height() / 20.0;
  Prose prose(runs, serif(size), room.width() * 0.84, theme, Qt::AlignHCenter);
  while (prose.height() > room.height() * 0.9 && size > 9) {
    size *= 0.85;
    prose = Prose(runs, serif(size), room.width() * 0.84, theme, Qt::AlignHCenter);
  }
  prose.paint(painter, {room.width() * 0.08, std::max(0.0, (room.height() - prose.height()) / 2)});
}

}  // namespace sandtable
