#include "engine/renaming.hpp"

#include "base/text.hpp"
#include "json/reader.hpp"
#include "model/amendments.hpp"

namespace sandtable {
namespace {

void rename_unit(Play& play, Unit& unit, const std::string& name) {
  keep_former_name(play, "unit", unit.id.str(), std::exchange(unit.name, name));
}

// A side that is its own role has one name for both.
void rename_side(Play& play, Side side, const std::string& name) {
  keep_former_name(play, "side", side.id.str(), std::exchange(side.name, name));
  keep_former_name(play, "adjective", side.id.str(),
                   std::exchange(side.adjective, slug(name).starts_with("the-") ? name.substr(4) : name));
  note_plural(play.world, side.id.str(), looks_plural(name));
  play.world.cast.put(side);
}

// A general's army goes by his name.
void rename_role(Play& play, Role role, const std::string& name) {
  for (Unit& unit : play.world.units) {
    if (unit.role == role.id && unit.name == role.name) rename_unit(play, unit, name);
  }
  keep_former_name(play, "role", role.id.str(), std::exchange(role.name, name));
  note_plural(play.world, role.id.str(), looks_like_a_plural_role(name));
  play.world.cast.put(role);
}

template <class Row>
void strike_name(World& world, const Roster<Row>& rows, const Row& named, bool struck) {
  Row row = rows.at(named.id);
  if (struck ? row.name != named.name
             : !row.name.starts_with(struck_words.substr(0, struck_words.size() - 1)))
    return;
  row.name = unless_struck(world, named.name);
  if constexpr (std::is_same_v<Row, Side>) row.adjective = row.name;
  if (row.name != rows.at(named.id).name) world.cast.put(std::move(row));
}

}  // namespace

void keep_former_name(Play& play, std::string_view kind, const std::string& id, const std::string& name) {
  play.world.former_names.append(
      {play.new_id(play.world.former_names), std::string(kind) + ":" + id, name, play.step()});
}

Form rename_form() {
  using enum FieldType;
  using enum Need;
  const auto check = [](const Reader& effect) {
    if (!effect["name"].text().empty() && slug(effect["name"].text()).empty())
      effect["name"].complain("This needs a letter or a digit in it.");
  };
  return {"rename",
          "Rename",
          {{"unit", unit, subject},
           {"role", role, subject},
           {"side", side, subject},
           {"track", track, subject},
           {"name", text, required}},
          check};
}

void rename(Play& play, const Effect& effect, const Cause& /*cause*/) {
  World& world = play.world;
  const std::string& name = effect.text("name");
  Value facts = Value::object({{"name", name}});
  Audience told = Audience::everyone();
  if (effect.has("unit")) {
    Unit& unit = world.units.at(effect.unit());
    const auto has_the_name = [&](const Unit& other) {
      return other.id != unit.id && other.status != Status::out && !other.secret &&
             slug(other.name) == slug(name);
    };
    play.require(std::ranges::none_of(world.units, has_the_name), say("name-is-taken", {{"name", name}}));
    rename_unit(play, unit, name);
    facts.set("unit", unit.id);
    if (unit.secret) told = unit.onlookers();
  } else if (effect.has("track")) {
    Track& track = world.tracks.at(effect.fields["track"].id<TrackId>());
    keep_former_name(play, "track", track.id.str(), std::exchange(track.name, name));
    facts.set("track", track.id);
    told = track.audience;
  } else {
    const std::string id = effect.role() ? effect.role().str() : effect.side().str();
    // A name also says whom a note is for.
    const std::optional<Viewer> namesake = world.cast->find_viewer(name);
    play.require(!is_reserved(name) && (!namesake || namesake->id.str() == id),
                 say("name-is-taken", {{"name", name}}));
    if (const Role* role = world.cast->roles.find(RoleId(id))) rename_role(play, *role, name);
    if (const Side* side = world.cast->sides.find(SideId(id))) rename_side(play, *side, name);
    facts.set("viewers", id);
  }
  play.tell(told, "renamed", facts);
}

void strike_from_the_cast(World& world, const Step& step, bool struck) {
  for (const Change& change : step.changes) {
    if (const auto* role = std::get_if<Role>(&change)) strike_name(world, world.cast->roles, *role, struck);
    if (const auto* side = std::get_if<Side>(&change)) strike_name(world, world.cast->sides, *side, struck);
  }
}

}  // namespace sandtable
