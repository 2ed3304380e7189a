#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/ids.hpp"
#include "base/roster.hpp"
#include "model/audience.hpp"

namespace sandtable {

struct Unit;

struct Side {
  static constexpr std::string_view part = "side";
  SideId id;
  std::string name;
  // As in "the Confederate army".
  std::string adjective;
  // Sides differ in shape as well as colour.
  std::string colour;
  std::string shape;

  bool operator==(const Side&) const = default;
};

struct Role {
  static constexpr std::string_view part = "role";
  RoleId id;
  std::string name;
  SideId side;
  std::string commands;
  int arguments = 1;
  // A chief may send directions to the rest of the side.
  bool chief = false;
  std::vector<std::string> briefing;
  std::vector<std::string> objectives = {};
  // It has no more goes. It stays in the cast, since the story names it.
  bool retired = false;

  bool operator==(const Role&) const = default;
};

// The sides and the roles. A scenario has those that start, and a world has them as they now stand.
struct Cast {
  Roster<Side> sides;
  // In order of play.
  Roster<Role> roles;

  // Throws Refusal when there is no such viewer.
  [[nodiscard]] Viewer viewer(std::string_view name) const;
  [[nodiscard]] std::optional<Viewer> find_viewer(std::string_view name) const;
  [[nodiscard]] Viewer viewer(const RoleId& role) const;
  [[nodiscard]] std::vector<std::string> viewer_ids() const;
  [[nodiscard]] std::string viewer_name(const ViewerId& viewer) const;
  // These two leave out any that have retired.
  [[nodiscard]] std::vector<RoleId> playing_roles() const;
  [[nodiscard]] std::vector<RoleId> roles_of(const SideId& side) const;
  // A side's first role speaks for it, and commands any unit that has no role of its own.
  [[nodiscard]] RoleId leader_of(const SideId& side) const;
  [[nodiscard]] bool leads(const Role& role) const { return leader_of(role.side) == role.id; }
  // Empty for a unit that nobody commands.
  [[nodiscard]] RoleId commander_of(const Unit& unit) const;

  bool operator==(const Cast&) const = default;
};

// Worlds are copied at every step and their casts seldom change, so copies share one.
class SharedCast {
 public:
  SharedCast();
  explicit SharedCast(Cast cast) : cast_(std::make_shared<const Cast>(std::move(cast))) {}

  const Cast& operator*() const { return *cast_; }
  const Cast* operator->() const { return cast_.get(); }
  [[nodiscard]] bool is_shared_with(const SharedCast& other) const { return cast_ == other.cast_; }
  // These leave any reference to a side or a role out of date.
  void put(Side side);
  void put(Role role);

  bool operator==(const SharedCast& other) const { return is_shared_with(other) || *cast_ == *other.cast_; }

 private:
  std::shared_ptr<const Cast> cast_;
};

// A scenario or a command cannot give a side or a role this id.
bool is_reserved(std::string_view id);
// A guess, for when nobody says: "Kurds" and "The Rebels", but not "Congress" or "Texas".
bool looks_plural(const std::string& name);
// The same for a role, which is as likely to be a person, such as Banks.
bool looks_like_a_plural_role(const std::string& name);
const std::vector<std::string>& side_shapes();
// Gives a colour to each side that has none.
void deal_colours(Roster<Side>& sides);

}  // namespace sandtable
