#include "engine/bans.hpp"

#include "base/text.hpp"
#include "engine/groups.hpp"
#include "json/reader.hpp"
#include "model/amendments.hpp"

#include <ranges>

namespace sandtable {
namespace {

// Anyone may come to stand in a place, or to speak of a topic.
Audience those_bound_by(const Ban& ban, const World& world) {
  if (ban.role) return Audience(world.cast->roles.at(ban.role).side);
  if (ban.group.all || !ban.group.places.empty()) return Audience::everyone();
  Audience bound;
  for (const SideId& side : ban.group.sides) bound = bound.with(Audience(side));
  for (const UnitId& unit : ban.group.units) bound = bound.with(Audience(world.units.at(unit).side));
  return bound;
}

// "Aliens, machine guns or magic" is three topics.
bool speaks_of(const std::string& claim, const std::string& topics) {
  std::string topic;
  const std::string list = topics + " or";
  for (const auto word : std::views::split(list, ' ')) {
    const std::string text(word.begin(), word.end());
    const bool is_a_join = slug(text) == "or" || slug(text) == "and";
    if (!is_a_join) topic += " " + text;
    if (!is_a_join && !text.ends_with(',') && !text.ends_with(';')) continue;
    if (mentions(claim, std::exchange(topic, {}))) return true;
  }
  return false;
}

void tell_of_ban(Play& play, const Ban& ban, const char* kind) {
  Value facts = Value::object({{"rule", ban_in_words(ban, ban.group)}});
  if (ban.lose == 0) facts.set("until", word_for(ban.until, until_words()));
  const auto hearers = [&](const Audience& audience) {
    return who_may_hear_of(as_known_to(ban.group, play.world, Viewer::umpire()), play.world, audience);
  };
  if (ban.label.empty() || ban.label_known_to == ban.origin.audience)
    return play.tell(hearers(ban.origin.audience), kind, facts.set_some("label", ban.label));
  play.tell({{hearers(ban.label_known_to), kind, Value(facts).set("label", ban.label), {}},
             {hearers(ban.origin.audience), kind, facts, {}}});
}

// A field that the effect leaves out matches any ban.
void lift_bans(Play& play, const Effect& effect, const Ban& named, const Cause& cause) {
  const Viewer asker = cause.is_ruling() ? Viewer::umpire() : play.cast().viewer(cause.by);
  const auto is_named = [&](const Ban& ban) {
    const auto same_words = [&](const char* key, const std::string& stored, const char* amended_key) {
      return !effect.has(key) ||
             slug(effect.text(key)) ==
                 slug(amended(play.world, ban.origin.step, amended_key, stored, ban.origin.said));
    };
    return ban.what == named.what && ban.origin.audience.includes(asker) &&
           (!named.role || ban.role == named.role) && (!effect.has("units") || ban.group == named.group) &&
           (!named.to || ban.to == named.to) && (named.lose == 0 || ban.lose == named.lose) &&
           same_words("topic", ban.topic, "text") &&
           (!ban.label_known_to.includes(asker) || same_words("label", ban.label, "label"));
  };
  play.require(std::ranges::any_of(play.world.bans, is_named), say("no-such-ban"), Fault::unknown_name);
  for (Ban ban : Roster(play.world.bans)) {
    if (!is_named(ban)) continue;
    play.world.bans.erase(ban.id);
    // Its label is in another step's words, and the story of this one has no need of it.
    ban.label.clear();
    tell_of_ban(play, ban, "ban-lifted");
  }
}

void check_forbid(const Reader& effect) {
  const std::string what = effect["what"].choice(banned_words());
  if (effect["units"] && effect["role"]) effect.complain(R"(Give "units" or "role", and not both.)");
  if (!effect["units"] && !effect["role"] && !effect["topic"] && !effect["to"] && effect["on"].flag(true))
    effect.complain(R"(Say whom it binds, with "units" or "role".)");
  if (effect["to"] && what != "move") effect["to"].complain(R"(This goes with "what": "move".)");
  for (const char* key : {"topic", "lose"}) {
    if (effect[key] && what != "argue") effect[key].complain(R"(This goes with "what": "argue".)");
  }
  if (effect["topic"] && slug(effect["topic"].text()).empty())
    effect["topic"].complain("This needs a letter or a digit in it.");
  if (effect["lose"] && (!effect["role"] || effect["topic"]))
    effect["lose"].complain(R"(This goes with a "role", and no "topic".)");
  std::ignore = effect["lose"].number(1, 1, 100);
}

}  // namespace

Form forbid_form() {
  using enum FieldType;
  using enum Need;
  return {"forbid",
          "Ban something",
          {{"what", choice, required, banned_words()},
           {"units", group},
           {"role", role},
           {"to", place},
           {"topic", text},
           {"lose", number},
           {"until", choice, optional, {"turn", "next-turn", "removed"}},
           {"label", text},
           {"on", flag}},
          check_forbid};
}

void forbid(Play& play, const Effect& effect, const Cause& cause) {
  Ban ban{
      .id = play.new_id(play.world.bans),
      .what = enum_for<Banned>(effect.text("what"), banned_words()),
      .group = effect.has("units") || effect.role() ? group_in(play.world, effect.fields["units"])
                                                    : Group{.all = true},
      .role = effect.role(),
      .to = effect.place("to"),
      .topic = effect.text("topic"),
      .lose = effect.number("lose"),
      .label = effect.text("label"),
      .until = effect.has("until") ? enum_for<Until>(effect.text("until"), until_words()) : Until::removed,
      .origin = play.origin(cause),
      .label_known_to = cause.audience()};
  if (!effect.on()) return lift_bans(play, effect, ban, cause);
  // Whose go it stopped would tell whose army was hiding there.
  play.require(ban.what != Banned::argue || ban.group.places.empty(), say("places-cannot-argue"),
               Fault::bad_command);
  ban.origin.audience = ban.origin.audience.with(those_bound_by(ban, play.world));
  play.world.bans.append(ban);
  tell_of_ban(play, ban, "ban");
}

const Ban* ban_on(const World& world, const Unit& unit, Banned what, const PlaceId& to, const Board* board) {
  return first_that(world.bans, [&](const Ban& ban) {
    return ban.what == what && (!ban.to || is_same_place(world, board, ban.to, to)) &&
           (ban.role ? world.cast->commander_of(unit) == ban.role : is_in(ban.group, unit, world, board));
  });
}

Words refusal_for(const World& world, const Ban& ban, const Unit& unit) {
  const std::string label = amended(world, ban.origin.step, "label", ban.label, ban.origin.said);
  return say(ban.what == Banned::move ? "may-not-move" : "may-not-attack",
             {{"unit", unit.id},
              {"there", static_cast<bool>(ban.to)},
              {"label", ban.label_known_to.is_public() && !ban.label.empty() ? label : ""}});
}

std::string bar_by_ban(const World& world, const Unit& unit, Banned what, const PlaceId& to,
                       const Board* board) {
  const Ban* ban = ban_on(world, unit, what, to, board);
  return ban != nullptr ? Wording(world)(refusal_for(world, *ban, unit)) : std::string();
}

bool binds(const World& world, const Ban& ban, const Role& role) {
  const auto is_its_own = [&](const UnitId& id) {
    const Unit* unit = world.units.find(id);
    return unit != nullptr && world.cast->commander_of(*unit) == role.id;
  };
  return ban.what == Banned::argue &&
         (ban.role == role.id || ban.group.all || contains(ban.group.sides, role.side) ||
          std::ranges::any_of(ban.group.units, is_its_own));
}

bool is_silenced(const World& world, const Role& role) {
  return role.retired || std::ranges::any_of(world.bans, [&](const Ban& ban) {
           return ban.topic.empty() && ban.lose == 0 && binds(world, ban, role);
         });
}

int arguments_of(const World& world, const Role& role) {
  int arguments = is_silenced(world, role) ? 0 : role.arguments;
  for (const Ban& ban : world.bans) arguments -= ban.role == role.id ? ban.lose : 0;
  return std::max(arguments, 0);
}

void restore_lost_arguments(World& world, const Role& role, int made) {
  if (world.bans.empty()) return;
  int lost = role.arguments - made;
  for (const Ban& ban : Roster(world.bans)) {
    if (ban.role != role.id || ban.lose == 0 || lost <= 0) continue;
    world.bans.at(ban.id).lose -= lost;
    if (ban.lose <= lost) world.bans.erase(ban.id);
    lost -= ban.lose;
  }
}

const Ban* ban_on_topic(const World& world, const Role& role, const std::string& claim) {
  return first_that(world.bans,
                    [&](const Ban& ban) { return binds(world, ban, role) && speaks_of(claim, ban.topic); });
}

Words ban_in_words(const Ban& ban, const Group& group) {
  Words words = say("ban-on-" + word_for(ban.what, banned_words()), {{"to", ban.to}});
  if (!ban.topic.empty())
    words =
        say("ban-on-topic", {{"text", ban.topic}, {"said", list_of(ban.origin.said).push(ban.origin.step)}});
  if (ban.lose > 0) words = say("arguments-lost", {{"amount", ban.lose}});
  if (group.all) return {words.set("outcome", "all")};
  const char* whom = ban.what == Banned::argue ? "a-role" : "units-under";
  if (ban.what == Banned::argue && !ban.role && group.units.empty())
    return {words.set("who", say("some-sides", {{"viewers", list_of(group.sides)}}))};
  return {words.set("who", ban.role ? say(whom, {{"by", ban.role}}) : group_in_words(group))};
}

std::optional<World> without_secret_terms(const World& world, const Viewer& viewer) {
  const auto is_known = [&viewer](const auto& term) { return term.origin.audience.includes(viewer); };
  if (std::ranges::all_of(world.bans, is_known) && std::ranges::all_of(world.alliances, is_known))
    return std::nullopt;
  World known = world;
  known.bans.erase_if(std::not_fn(is_known));
  known.alliances.erase_if(std::not_fn(is_known));
  return known;
}

}  // namespace sandtable
