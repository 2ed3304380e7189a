#include "model/scenario.hpp"

#include <fmt/core.h>

#include "json/reader.hpp"

namespace sandtable {

Audience audience_for(SeenBy seen_by, const SideId& owner) {
  if (seen_by == SeenBy::everyone) return Audience::everyone();
  return seen_by == SeenBy::own_side && owner ? Audience(owner) : Audience();
}

OptionKind open_option(const char* id, const char* name,
                       std::initializer_list<std::pair<const char*, const char*>> choices) {
  OptionKind kind{OptionId(id), name, SeenBy::everyone, {}};
  for (const auto& [choice, label] : choices) kind.choices.append({decltype(Choice::id)(choice), label, {}});
  return kind;
}

OptionKind number_option(const char* id, const char* name, int usual, int least, int most) {
  const std::string number = std::to_string(usual);
  OptionKind kind = open_option(id, name, {{number.c_str(), number.c_str()}});
  kind.least = least;
  kind.most = most;
  return kind;
}

bool is_colour(std::string_view text) {
  return text.size() == 7 && text[0] == '#' &&
         text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos;
}

Reader colour_in(const Reader& item) {
  if (item["colour"] && item["color"]) item["color"].complain(R"(Give "color" or "colour", and not both.)");
  return item["color"] ? item["color"] : item["colour"];
}

const Board* Scenario::board_at(const World& world, StepId step) const {
  const Board* then = board.get();
  for (const LaidMap& map : world.maps) then = map.step <= step ? map.board.get() : then;
  return then;
}

std::string Scenario::time_of(int turn) const {
  if (!clock) return {};
  const std::int64_t minutes = (clock->start + (std::int64_t{turn - 1} * clock->each_turn)) % (24L * 60);
  if (clock->military) return fmt::format("{:02}{:02}", minutes / 60, minutes % 60);
  return fmt::format("{}:{:02} {}", (((minutes / 60) + 11) % 12) + 1, minutes % 60,
                     minutes < 12L * 60 ? "AM" : "PM");
}

Audience Scenario::audience_of(const StatId& stat, const Unit& unit) const {
  const StatKind* kind = stats.find(stat);
  return audience_for(kind != nullptr ? kind->seen_by : SeenBy::own_side, unit.side);
}

}  // namespace sandtable
