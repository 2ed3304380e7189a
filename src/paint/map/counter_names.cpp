#include "paint/map/counter_names.hpp"

#include <algorithm>

#include "paint/kit/prose.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable {

QStringList wrapped(const QString& text, const QFont& font, double width, int most_lines) {
  QStringList lines;
  for (const QString& word : text.split(' ', Qt::SkipEmptyParts)) {
    if (!lines.isEmpty() &&
        (lines.size() == most_lines || narrowest(lines.last() + ' ' + word, font) <= width)) {
      lines.last() += ' ' + word;
    } else {
      lines << word;
    }
  }
  return lines;
}

QStringList name_lines(const UnitView& unit, const View& view, const QFont& font, double width,
                       int most_lines) {
  constexpr qsizetype longest = 120;
  const QString name = qs(unit.name).left(longest) + (unit.is(last_seen_condition) ? "?" : "");
  QStringList lines = wrapped(name, font, width, most_lines);
  if (lines.isEmpty() || narrowest(lines.last(), font) <= width) return lines;
  // A commander is known by his surname, and not by his rank.
  if (unit.traits.symbol == Symbol::leader) return {name.section(' ', -1)};
  std::size_t shared = 0;
  for (const UnitView& other : view.units) {
    const auto same =
        static_cast<std::size_t>(std::ranges::mismatch(unit.name, other.name).in1 - unit.name.begin());
    if (other.name != unit.name) shared = std::max(shared, same);
  }
  const std::size_t space = shared > 0 ? unit.name.rfind(' ', shared - 1) : std::string::npos;
  return space == std::string::npos
             ? lines
             : wrapped("…" + qs(unit.name.substr(space + 1)).left(longest), font, width, most_lines);
}

}  // namespace sandtable
