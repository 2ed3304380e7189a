#include "model/cast.hpp"

#include <fmt/core.h>

#include <array>
#include <span>

#include "base/refusal.hpp"
#include "base/text.hpp"
#include "json/names.hpp"
#include "model/world.hpp"

namespace sandtable {
namespace {

// None is purple, which is the colour of secrets, unless it is asked for.
constexpr std::size_t dealt_colours = 7;
constexpr std::array<std::pair<std::string_view, std::string_view>, 15> side_colours{{{"blue", "#24508f"},
                                                                                      {"red", "#a3372b"},
                                                                                      {"green", "#2f6b3f"},
                                                                                      {"orange", "#b85400"},
                                                                                      {"teal", "#146c78"},
                                                                                      {"grey", "#55524a"},
                                                                                      {"brown", "#6b4423"},
                                                                                      {"gray", "#55524a"},
                                                                                      {"yellow", "#c9a400"},
                                                                                      {"gold", "#a67c00"},
                                                                                      {"pink", "#c2447f"},
                                                                                      {"purple", "#6b4596"},
                                                                                      {"violet", "#6b4596"},
                                                                                      {"black", "#1b1b1b"},
                                                                                      {"white", "#f4f1ea"}}};

// "Red", "Team Blue", "The Greens".
std::string colour_named_in(const std::string& name) {
  const std::string words = "-" + slug(name) + "-";
  for (const auto& [word, colour] : side_colours) {
    if (words.find(fmt::format("-{}-", word)) != std::string::npos ||
        words.find(fmt::format("-{}s-", word)) != std::string::npos)
      return std::string(colour);
  }
  return {};
}

}  // namespace

Viewer Cast::viewer(const RoleId& role) const {
  return {ViewerId(role.str()), roles.at(role).side, role};
}

std::optional<Viewer> Cast::find_viewer(std::string_view name) const {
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

Viewer Cast::viewer(std::string_view name) const {
  if (std::optional<Viewer> found = find_viewer(name)) return *found;
  throw Refusal(Fault::unknown_name, fmt::format("There is no viewer called {}.{}", in_quotes(name),
                                                 suggestion(name, viewer_ids())));
}

std::vector<std::string> Cast::viewer_ids() const {
  std::vector<std::string> ids{"umpire", "public"};
  for (const Side& side : sides) ids.push_back(side.id.str());
  for (const Role& role : roles) {
    if (!contains(ids, role.id.str())) ids.push_back(role.id.str());
  }
  return ids;
}

std::string Cast::viewer_name(const ViewerId& viewer) const {
  if (viewer.str() == "public") return "everyone";
  if (viewer.str() == "umpire") return "the umpire";
  const Side* side = sides.find(SideId(viewer.str()));
  return side != nullptr ? side->name : name_of(roles, RoleId(viewer.str()));
}

std::vector<RoleId> Cast::roles_of(const SideId& side) const {
  std::vector<RoleId> ids;
  for (const Role& role : roles) {
    if (role.side == side && !role.retired) ids.push_back(role.id);
  }
  return ids;
}

std::vector<RoleId> Cast::playing_roles() const {
  std::vector<RoleId> ids;
  for (const Role& role : roles) {
    if (!role.retired) ids.push_back(role.id);
  }
  return ids;
}

RoleId Cast::leader_of(const SideId& side) const {
  const Role* first =
      first_that(roles, [&side](const Role& role) { return role.side == side && !role.retired; });
  return first != nullptr ? first->id : RoleId();
}

RoleId Cast::commander_of(const Unit& unit) const {
  return unit.role ? unit.role : leader_of(unit.side);
}

SharedCast::SharedCast() {
  static const auto nobody = std::make_shared<const Cast>();
  cast_ = nobody;
}

void SharedCast::put(Side side) {
  Cast changed = *cast_;
  changed.sides.put(std::move(side));
  *this = SharedCast(std::move(changed));
}

void SharedCast::put(Role role) {
  Cast changed = *cast_;
  changed.roles.put(std::move(role));
  *this = SharedCast(std::move(changed));
}

bool is_reserved(std::string_view id) {
  return contains(std::array{"umpire", "public", "draw"}, slug(id));
}

bool looks_plural(const std::string& name) {
  const std::string id = slug(name);
  const std::array singular{"ss",     "us",    "is",   "texas",  "kansas",      "hamas",      "honduras",
                            "athens", "wales", "laos", "states", "netherlands", "philippines"};
  return id.size() > 3 && id.ends_with('s') && name.find_first_of("'’") == std::string::npos &&
         std::ranges::none_of(singular, [&id](const char* ending) { return id.ends_with(ending); });
}

bool looks_like_a_plural_role(const std::string& name) {
  return slug(name).starts_with("the-") && looks_plural(name);
}

const std::vector<std::string>& side_shapes() {
  static const std::vector<std::string> shapes{"square", "circle", "diamond", "triangle", "hexagon"};
  return shapes;
}

void deal_colours(Roster<Side>& sides) {
  // Those that are nothing but a colour choose first, so that Red is red beside the Red Cross.
  for (const bool exactly : {true, false}) {
    for (Side& side : sides) {
      const std::string named = colour_named_in(side.name);
      const bool is_one_word = slug(side.name).find('-') == std::string::npos;
      if (side.colour.empty() && is_one_word == exactly &&
          std::ranges::count(sides, named, &Side::colour) == 0)
        side.colour = named;
    }
  }
  for (Side& side : sides) {
    if (!side.colour.empty()) continue;
    const auto sides_with = [&sides](const auto& named) {
      return std::ranges::count(sides, named.second, &Side::colour);
    };
    side.colour = std::ranges::min(std::span(side_colours).first(dealt_colours), {}, sides_with).second;
  }
}

}  // namespace sandtable
