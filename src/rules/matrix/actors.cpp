#include "rules/matrix/actors.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"

namespace sandtable::matrix {
namespace {

SideId add_side(World& world, const std::string& name) {
  Roster<Side> sides = world.cast->sides;
  const SideId id(slug(name));
  sides.append({id, name, name, {}, side_shapes()[sides.size() % side_shapes().size()]});
  deal_colours(sides);
  world.cast.put(sides.at(id));
  return id;
}

void add_role(Play& play, const Effect& effect) {
  World& world = play.world;
  const std::string& name = effect.text("name");
  const std::optional<Viewer> namesake = world.cast->find_viewer(name);
  Role role{.id = RoleId(slug(name)),
            .name = name,
            .side = effect.side(),
            .briefing = effect.fields["briefing"].texts()};
  if (const Role* earlier = namesake ? world.cast->roles.find(namesake->role) : nullptr;
      earlier != nullptr && earlier->retired) {
    play.require(!role.side || role.side == earlier->side, say("returns-to-its-side", {{"by", earlier->id}}));
    role = *earlier;
    role.retired = false;
    if (effect.has("briefing")) role.briefing = effect.fields["briefing"].texts();
    const bool is_alone = !world.cast->leader_of(role.side);
    for (Unit& unit : world.units) {
      const Unit* at_first = play.scenario().start.units.find(unit.id);
      if (unit.side == role.side && (is_alone || (at_first != nullptr && at_first->role == role.id)))
        unit.role = role.id;
    }
  } else {
    play.require(!namesake && !is_reserved(name), say("name-is-taken", {{"name", name}}));
    play.require(world.cast->roles.size() < limits::roles, say("too-many-roles"), Fault::limit);
    note_plural(world, role.id.str(), role.side ? looks_like_a_plural_role(name) : looks_plural(name));
    if (!role.side) role.side = add_side(world, name);
  }
  world.cast.put(role);
  play.tell(Audience::everyone(), "role-joins",
            Value::object({{"other", role.id}}).set_some("other_side", effect.side()));
}

void introduce_role(const Value& fields, World& world) {
  const std::string& name = fields["name"].text();
  if (world.cast->find_viewer(name)) return;
  const SideId side = fields.has("side") ? fields["side"].id<SideId>() : add_side(world, name);
  world.cast.put(Role{.id = RoleId(slug(name)), .name = name, .side = side});
}

// Its units go to whoever now leads its side. With nobody left, they stay where they are.
void retire_role(Play& play, const Effect& effect) {
  Role role = play.cast().roles.at(effect.role());
  play.require(!role.retired, say("has-retired", {{"by", role.id}}));
  play.require(play.cast().playing_roles().size() > 1, say("last-role"));
  role.retired = true;
  play.world.cast.put(role);
  for (Unit& unit : play.world.units) {
    if (unit.role == role.id) unit.role = play.cast().leader_of(role.side);
  }
  play.tell(Audience::everyone(), "role-leaves", Value::object({{"other", role.id}}));
}

// Each of them stays allied to the others of an alliance that they shared. One side alone leaves it
// altogether.
void end_alliances(Play& play, const std::vector<SideId>& sides, const Cause& cause) {
  const Viewer asker = cause.is_ruling() ? Viewer::umpire() : play.cast().viewer(cause.by);
  bool found = false;
  for (const Alliance& old : Roster(play.world.alliances)) {
    std::vector<SideId> parting;
    std::vector<SideId> others;
    for (const SideId& side : old.sides) (contains(sides, side) ? parting : others).push_back(side);
    if (parting.size() < std::min<std::size_t>(sides.size(), 2) || !old.origin.audience.includes(asker))
      continue;
    found = true;
    play.world.alliances.erase(old.id);
    const auto keep = [&](std::vector<SideId> allies) {
      if (allies.size() > 1)
        play.world.alliances.append({play.new_id(play.world.alliances), std::move(allies), old.origin});
    };
    if (sides.size() == 1) keep(others);
    for (const SideId& side : sides.size() > 1 ? parting : std::vector<SideId>()) {
      std::vector<SideId> allies = others;
      allies.push_back(side);
      keep(std::move(allies));
    }
    play.tell(old.origin.audience, sides.size() > 1 ? "alliance-ends" : "alliance-left",
              Value::object({{"viewers", list_of(sides.size() > 1 ? parting : others)},
                             {"other_side", sides.front()}}));
  }
  play.require(found, say("not-allies"));
}

void ally(Play& play, const Effect& effect, const Cause& cause) {
  std::vector<SideId> sides;
  for (const SideId& side : effect.fields["sides"].ids<SideId>()) {
    if (!contains(sides, side)) sides.push_back(side);
  }
  play.require(sides.size() >= (effect.on() ? 2 : 1), say("needs-two-sides"), Fault::bad_command);
  if (!effect.on()) return end_alliances(play, sides, cause);
  Alliance alliance{play.new_id(play.world.alliances), sides, play.origin(cause)};
  for (const SideId& side : sides) alliance.origin.audience = alliance.origin.audience.with(Audience(side));
  play.tell(alliance.origin.audience, "allied", Value::object({{"viewers", list_of(sides)}}));
  const auto is_the_same = [&alliance](const Alliance& old) {
    return std::ranges::is_permutation(old.sides, alliance.sides) &&
           old.origin.audience == alliance.origin.audience;
  };
  if (std::ranges::none_of(play.world.alliances, is_the_same))
    play.world.alliances.append(std::move(alliance));
}

}  // namespace

Grammar actors_grammar() {
  using enum FieldType;
  using enum Need;
  const auto check = [](const Reader& form) {
    if (!form["name"].text().empty() && slug(form["name"].text()).empty())
      form["name"].complain("This needs a letter or a digit in it.");
  };
  const Form joining{"add-role",
                     "New actor",
                     {{"name", text, required}, {"side", side}, {"briefing", texts}},
                     check,
                     introduce_role};
  const Form leaving{"retire-role", "Retire an actor", {{"role", role, required}}};
  return {{verb_for(joining), verb_for(leaving)},
          {{"ally", "Alliance", {{"sides", sides, required}, {"on", flag}}}, joining, leaving}};
}

bool apply_to_the_cast(Play& play, const Effect& effect, const Cause& cause) {
  if (effect.kind() == "add-role") {
    add_role(play, effect);
  } else if (effect.kind() == "retire-role") {
    retire_role(play, effect);
  } else if (effect.kind() == "ally") {
    ally(play, effect, cause);
  } else {
    return false;
  }
  return true;
}

std::vector<Phrase> actors_phrases() {
  return {{"role-joins", "{other} join{s/} the game[, for {other_side}]"},
          {"role-leaves", "{other} leave{s/} the game"},
          {"allied", "{viewers} are now allies"},
          {"alliance-ends", "The alliance between {viewers} is over"},
          {"alliance-left", "The alliance of {other_side} with {viewers} is over"},
          {"returns-to-its-side", "{by} can come back only to the same side."},

          {"too-many-roles", "This game has reached the limit of 200 roles."},
          {"last-role", "The last role cannot leave. End the game instead."},
          {"not-allies", "They are not allies."},
          {"needs-two-sides", "sides: An alliance needs at least two sides."}};
}

}  // namespace sandtable::matrix
