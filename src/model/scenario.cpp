#include "model/scenario.hpp"

#include <fmt/core.h>

#include "base/refusal.hpp"
#include "json/names.hpp"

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

Viewer Scenario::viewer(const RoleId& role) const {
  return {ViewerId(role.str()), roles.at(role).side, role};
}

std::optional<Viewer> Scenario::find_viewer(std::string_view name) const {
  const std::string word = slug(name);
  if (word == "umpire") return Viewer::umpire();
  if (word == "public") return Viewer::room();
  const Role* role = find_named(roles, name);
  const Side* side = find_named(sides, name);
  // A side that is its own role has one id for both, and is read as the role.
  if (role != nullptr && (side == nullptr || slug(role->id.str()) == word)) return viewer(role->id);
  if (side != nullptr) return Viewer{ViewerId(side->id.str()), side->id, {}};
  return std::nullopt;
}

Viewer Scenario::viewer(std::string_view name) const {
  if (std::optional<Viewer> found = find_viewer(name)) return *found;
  throw Refusal(Fault::unknown_name, fmt::format("There is no viewer called {}.{}", in_quotes(name),
                                                 suggestion(name, viewer_ids())));
}

std::vector<std::string> Scenario::viewer_ids() const {
  std::vector<std::string> ids{"umpire", "public"};
  for (const Side& side : sides) ids.push_back(side.id.str());
  for (const Role& role : roles) {
    if (!contains(ids, role.id.str())) ids.push_back(role.id.str());
  }
  return ids;
}

std::string Scenario::viewer_name(const ViewerId& viewer) const {
  if (viewer.str() == "public") return "everyone";
  if (viewer.str() == "umpire") return "the umpire";
  const Side* side = sides.find(SideId(viewer.str()));
  return side != nullptr ? side->name : name_of(roles, RoleId(viewer.str()));
}

std::vector<RoleId> Scenario::roles_of(const SideId& side) const {
  std::vector<RoleId> ids;
  for (const Role& role : roles) {
    if (role.side == side) ids.push_back(role.id);
  }
  return ids;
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
