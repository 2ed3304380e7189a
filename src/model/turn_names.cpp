#include "model/turn_names.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace sandtable {
namespace {

using NameCycle = std::vector<std::string>;

const std::vector<NameCycle>& name_cycles() {
  static const std::vector<NameCycle> cycles{
      {"January", "February", "March", "April", "May", "June", "July", "August", "September", "October",
       "November", "December"},
      {"Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"},
      {"Spring", "Summer", "Autumn", "Winter"},
      {"Spring", "Summer", "Fall", "Winter"},
      {"Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"}};
  return cycles;
}

// Two turns after "December 1862" is "February 1863", and after "Week 3" is "Week 5".
std::string name_after(const std::string& name, std::int64_t turns) {
  const std::size_t last_word = name.find_last_of(' ') + 1;
  const std::optional<int> number = whole_number(name.substr(last_word));
  const std::string words(trimmed(number ? name.substr(0, last_word) : name));
  for (const NameCycle& cycle : name_cycles()) {
    const auto found = std::ranges::find(cycle, slug(words), slug);
    if (found == cycle.end()) continue;
    const std::int64_t index = (found - cycle.begin()) + turns;
    const std::string& next = cycle[static_cast<std::size_t>(index % std::ssize(cycle))];
    // A smaller number is a day of the month, and nobody has said how long a turn is.
    constexpr int earliest_year = 32;
    if (number && *number < earliest_year) return {};
    return number ? fmt::format("{} {}", next, *number + (index / std::ssize(cycle))) : next;
  }
  // "3 March 1862" ends in a number too, and a year must not pass at each turn.
  if (!number || words.find_first_of(" 0123456789") != std::string::npos) return {};
  return joined({words, std::to_string(*number + turns)}, " ");
}

}  // namespace

void name_turns(World& world, int first, const std::vector<std::string>& names) {
  world.records.put(
      {RecordId("turn-names"), "turn-names", Value::object({{"first", first}, {"names", list_of(names)}})});
}

std::string name_of_turn(const Scenario& scenario, const World& world, int turn) {
  const Record* record = world.records.find(RecordId("turn-names"));
  const bool renamed = record != nullptr && record->fields["first"].number() <= turn;
  const std::vector<std::string> names = renamed ? record->fields["names"].texts() : scenario.turn_names;
  const std::int64_t index = std::int64_t{turn} - (renamed ? record->fields["first"].number() : 1);
  if (names.empty() || index < 0) return {};
  return index < std::ssize(names) ? names[static_cast<std::size_t>(index)]
                                   : name_after(names.back(), index + 1 - std::ssize(names));
}

}  // namespace sandtable
