#include <fmt/core.h>

#include "json/names.hpp"
#include "model/scenario.hpp"
#include "model/unit_kinds.hpp"

namespace sandtable {
namespace {

SeenBy read_seen_by(const Reader& reader) {
  static const std::vector<std::string> words{"public", "side", "umpire"};
  return enum_for<SeenBy>(reader.choice(words, "public"), words);
}

// For what may have no owner, where "side" would quietly hide it from every player.
SeenBy read_who_sees(const Reader& item) {
  const SeenBy seen_by = read_seen_by(item["seen_by"]);
  if (seen_by == SeenBy::own_side && !item["side"])
    item["seen_by"].complain(R"(Only its side would see it, and it has none. Give it a "side".)");
  return seen_by;
}

void refuse_reserved(const Reader& item, const std::string& id) {
  if (is_reserved(id)) {
    item.complain(fmt::format("The id {} is reserved. Give this an \"id\" of its own.", in_quotes(id)));
  }
}

std::string read_colour(const Reader& reader) {
  std::string colour = reader.text();
  if (!colour.empty() && !is_colour(colour)) reader.complain("A colour is written like \"#24508f\".");
  return colour;
}

void read_sides(const Reader& list, Scenario& scenario) {
  const std::vector<std::string>& shapes = side_shapes();
  Namer namer;
  for (const Reader& item : list.required().items(limits::roles)) {
    const auto [id, name] =
        namer.read(item, {"adjective", "colour", "color", "shape", "briefing", "objectives", "plural"});
    if (item["plural"].flag(looks_plural(name))) scenario.plurals.emplace_back(id);
    refuse_reserved(item, id);
    const std::size_t index = scenario.sides.size();
    Side side{SideId(id), name, item["adjective"].text(name), read_colour(colour_in(item)),
              item["shape"].choice(shapes, shapes[index % shapes.size()])};

    scenario.sides.append(std::move(side));
  }
  deal_colours(scenario.sides);
  if (list.value().is_list() && list.value().list().empty()) list.complain("A game needs at least one side.");
}

void read_roles(const Reader& root, Scenario& scenario) {
  Namer namer;
  for (const Reader& item : root["roles"].items(limits::roles)) {
    const auto [id, name] =
        namer.read(item, {"side", "commands", "arguments", "chief", "briefing", "objectives", "plural"});
    if (item["plural"].flag(looks_like_a_plural_role(name))) scenario.plurals.emplace_back(id);
    refuse_reserved(item, id);
    // One id could not tell a role's own secrets from its side's.
    if (std::ranges::any_of(scenario.sides,
                            [&id = id](const Side& side) { return slug(side.id.str()) == slug(id); })) {
      item.complain(fmt::format("The id {} is already a side's.", in_quotes(id)));
    }
    scenario.roles.append({RoleId(id), name, read_name(item["side"].required(), scenario.sides, "side"),
                           item["commands"].text(), item["arguments"].number(1, 0, 100), item["chief"].flag(),
                           item["briefing"].texts(), item["objectives"].texts()});
  }
  const std::vector<Reader> sides = root["sides"].items();
  for (std::size_t i = 0; i < scenario.sides.size(); ++i) {
    const Side& side = scenario.sides[i];
    if (scenario.roles_of(side.id).empty()) {
      scenario.roles.append({RoleId(side.id.str()), side.name, side.id, {}, 1, false, {}});
    }
    const std::vector<std::string> shared = sides[i]["briefing"].texts();
    const std::vector<std::string> aims = sides[i]["objectives"].texts();
    for (Role& role : scenario.roles) {
      if (role.side != side.id) continue;
      role.briefing.insert(role.briefing.end(), shared.begin(), shared.end());
      role.objectives.insert(role.objectives.end(), aims.begin(), aims.end());
    }
  }
}

void read_tracks(const Reader& list, Scenario& scenario) {
  Namer namer;
  for (const Reader& item : list.items(limits::tracks)) {
    const auto [id, name] = namer.read(item, {"side", "min", "max", "start", "mark", "seen_by"});
    scenario.start.tracks.append(read_track(item, id, name, scenario));
  }
}

void read_stat_kinds(const Reader& list, Scenario& scenario) {
  Namer namer;
  for (const Reader& item : list.items(limits::tracks)) {
    const auto [id, name] = namer.read(item, {"seen_by", "public_at_end", "charted"});
    scenario.stats.append({StatId(id), name, read_seen_by(item["seen_by"]), item["public_at_end"].flag(),
                           item["charted"].flag(true)});
  }
}

// With a "stats" list, a misspelled secret stat must not become a new and public one.
Roster<Stat> read_stats(const Reader& object, Scenario& scenario, bool declared) {
  Roster<Stat> stats;
  for (const auto& [key, entry] : object.entries()) {
    if (!declared && find_named(scenario.stats, key) == nullptr && scenario.stats.size() < limits::tracks) {
      scenario.stats.append({StatId(slug(key)), slug(key), SeenBy::everyone});
    }
    const Value name(key);
    stats.put({read_name(entry.holding(name).required(), scenario.stats, "stat"), entry.number(0, 0)});
  }
  return stats;
}

void read_figures(const Reader& item, const Board& board, Unit& unit) {
  unit.figures.label = item["label"].text();
  unit.figures.formation = slug(item["formation"].text());
  const std::optional<Spot> spot = spot_of(read_spot(item["at"]));
  if (!spot || !board.table) return;
  if (!board.table->holds(spot->at)) item["at"].complain("This is off the table.");
  unit.at = place_of({spot->at, spot->facing.value_or(0)});
}

void add_layout_option(const Tabletop& table, Scenario& scenario) {
  OptionKind option = open_option("layout", "The ground", {});
  for (const Layout& layout : table.layouts)
    option.choices.append({decltype(Choice::id)(layout.id.str()), layout.name, {}});
  if (table.layouts.size() > 1) scenario.options.put(std::move(option));
}

// Its place is then where it comes on.
void hold_back(const Reader& item, Unit& unit, Scenario& scenario) {
  const int turn = item["arrives"].number(1, 1);
  item["arrives"].object_unless(static_cast<bool>(item["at"]),
                                "It arrives, and has no place to come on. Put it on the map.");
  if (unit.at) scenario.reinforcements.push_back({unit.id, turn, std::exchange(unit.at, {})});
}

// With no role named, a unit belongs to the role of its own name.
RoleId read_commander(const Reader& name, const Unit& unit, const Scenario& scenario) {
  RoleId role = read_name(name, scenario.roles, "role");
  const Role* namesake = scenario.roles.find(RoleId(unit.id.str()));
  if (!role && namesake != nullptr && namesake->side == unit.side) role = namesake->id;
  if (role && unit.side && scenario.roles.at(role).side != unit.side)
    name.complain("This role is on another side than the unit.");
  return role;
}

void read_units(const Reader& root, Scenario& scenario, Pictures& pictures) {
  const Board* board = scenario.board.get();
  const bool on_a_table = scenario.board && scenario.board->table;
  std::vector<std::string> keys{"kind", "side", "role", "at", "stats", "conditions", "picture"};
  const bool has_neutrals = root["rules"].value().is_text() && slug(root["rules"].value().text()) == "matrix";
  if (board != nullptr && !board->night_scene) keys.emplace_back("arrives");
  if (on_a_table) keys.insert(keys.end(), {"label", "formation"});
  if (board != nullptr && board->night_scene) keys.emplace_back("coat");
  Namer namer;
  for (const Reader& item : root["units"].items(limits::units)) {
    auto [id, name] = namer.read(item, keys);
    Unit unit;
    unit.id = UnitId(std::move(id));
    unit.name = std::move(name);
    unit.kind = kind_among(root.value()["tables"]["types"], item["kind"].text());
    unit.side = read_name(has_neutrals && !item["role"] ? item["side"] : item["side"].required(),
                          scenario.sides, "side");
    unit.role = read_commander(item["role"], unit, scenario);
    // A board that could not be read has been complained of already.
    if (board == nullptr || board->free || !board->places.empty()) unit.at = read_place(item["at"], board);
    unit.picture = pictures.read(item["picture"]).id;
    if (on_a_table) read_figures(item, *scenario.board, unit);
    unit.figures.colour = read_colour(item["coat"]);
    if (item["arrives"]) hold_back(item, unit, scenario);
    if (scenario.board && !unit.at) unit.status = Status::waiting;
    for (const std::string& condition : item["conditions"].texts()) unit.set_condition(slug(condition), true);
    unit.stats = read_stats(item["stats"], scenario, static_cast<bool>(root["stats"]));
    scenario.start.units.append(std::move(unit));
  }
}

Variation read_variation(const Reader& reader, const char* key, int amount, const Scenario& scenario) {
  reader.allow({"stat", key, "units"});
  Variation variation{read_name(reader["stat"].required(), scenario.stats, "stat"), amount, {}};
  for (const Reader& name : reader["units"].required().items(limits::units)) {
    const UnitId unit = read_name(name.required(), scenario.start.units.roster(), "unit");
    if (unit && variation.stat && scenario.start.units.at(unit).stats.find(variation.stat) == nullptr) {
      name.complain("This unit has no such stat.");
    }
    variation.units.push_back(unit);
  }
  return variation;
}

void read_options(const Reader& list, Scenario& scenario) {
  Namer namer;
  for (const Reader& item : list.items(limits::roles)) {
    const auto [id, name] = namer.read(item, {"seen_by", "side", "public_at_end", "choices", "sets"});
    OptionKind option{OptionId(id), name, read_who_sees(item), {}};
    option.side = read_name(item["side"], scenario.sides, "side");
    option.public_at_end = item["public_at_end"].flag();
    Namer choice_namer;
    for (const Reader& entry : item["choices"].items(limits::roles)) {
      const auto named = choice_namer.read(entry, {"vary", "set", "briefing"});
      Choice choice{decltype(Choice::id)(named.id), named.name, {}};
      if (const Reader vary = entry["vary"])
        choice.vary = read_variation(vary, "by", vary["by"].number(1, 1, 1000), scenario);
      if (const Reader set = entry["set"])
        choice.set = read_variation(set, "to", set["to"].required().number(0, 0), scenario);
      choice.briefing = entry["briefing"].texts();
      option.choices.append(std::move(choice));
    }
    if (const Reader sets = item["sets"]) {
      if (!option.choices.empty()) sets.complain(R"(Give "sets" or "choices", and not both.)");
      option.most = sets["most"].number(100, 1, limits::number);
      option.sets = read_variation(sets, "most", option.most, scenario);
      option.choices.put({decltype(Choice::id)("0"), "0", {}});
    }
    if (option.choices.empty()) item["choices"].complain("An option needs at least one choice.");
    scenario.options.append(std::move(option));
  }
}

void resolve_names(std::vector<Scenery>& scenery, const Reader& list, const Scenario& scenario) {
  auto drawn = scenery.begin();
  for (const Reader& item : list.items()) {
    // A board that was refused has none.
    if (drawn == scenery.end()) return;
    drawn->side = read_name(item["side"], scenario.sides, "side");
    (drawn++)->when.unit = read_name(item["when"]["unit"], scenario.start.units.roster(), "unit");
  }
}

TurnClock read_clock(const Reader& reader) {
  reader.allow({"hour", "minute", "minutes_a_turn", "military"});
  return {(reader["hour"].required().number(0, 0, 23) * 60) + reader["minute"].number(0, 0, 59),
          reader["minutes_a_turn"].required().number(1, 1, 24 * 60), reader["military"].flag()};
}

std::vector<Scenery> read_marches(const Reader& list, const Scenario& scenario) {
  std::vector<Scenery> scenery = mapped(list.items(), read_scenery);
  resolve_names(scenery, list, scenario);
  return scenery;
}

Background read_history(const Reader& reader, const Scenario& scenario) {
  reader.allow({"passages", "questions", "scenery"});
  Background history;
  for (const Reader& item : reader["passages"].items()) {
    item.allow({"heading", "text", "scenery"});
    history.passages.push_back(
        {{item["heading"].text(), item["text"].required().text()}, read_marches(item["scenery"], scenario)});
  }
  history.questions = reader["questions"].texts();
  history.scenery = read_marches(reader["scenery"], scenario);
  return history;
}

}  // namespace

Track read_track(const Reader& item, std::string id, std::string name, const Scenario& scenario) {
  Track track{TrackId(std::move(id)),
              std::move(name),
              read_name(item["side"], scenario.sides, "side"),
              item["min"].number(0),
              item["max"].number(10),
              0,
              {}};
  if (track.max <= track.min) {
    item["max"].complain(
        fmt::format("A track must go up, and this goes from {} to {}.", track.min, track.max));
  } else {
    track.value = item["start"].number(track.min, track.min, track.max);
    track.mark = item["mark"].number(0, track.min, track.max);
  }
  track.audience = audience_for(read_who_sees(item), track.side);
  return track;
}

void object_to_secrets(const Reader& root, const Scenario& scenario, const std::vector<StatId>& stats,
                       const std::vector<TrackId>& tracks) {
  const auto check = [](const Reader& list, const auto& rows, const auto& shown) {
    const std::vector<Reader> items = list.items();
    for (std::size_t index = 0; index < std::min(items.size(), rows.size()); ++index) {
      const Reader seen_by = items[index]["seen_by"];
      seen_by.object_unless(
          !contains(shown, rows[index].id) || read_seen_by(seen_by) == SeenBy::everyone,
          fmt::format(
              "These rules cannot hide {}, since the table and their working show it. Make it public.",
              in_quotes(rows[index].name)));
    }
  };
  check(root["stats"], scenario.stats, stats);
  check(root["tracks"], scenario.start.tracks, tracks);
}

void read_defaults(const Reader& section, Scenario& scenario) {
  for (const auto& [key, entry] : section.entries()) {
    const Value name(key);
    const OptionId id = read_name(entry.holding(name).required(), scenario.options, "option");
    if (!id || scenario.options.at(id).choices.empty()) continue;
    OptionKind& option = scenario.options.at(id);
    if (option.most > 0) {
      option.choices =
          number_option("", "", entry.required().number(option.least, option.least, option.most), 0, 0)
              .choices;
    } else if (const auto choice = read_name(entry.required(), option.choices, "choice")) {
      const auto usual = std::ranges::find(option.choices, choice, &Choice::id);
      std::rotate(option.choices.begin(), usual, usual + 1);
    }
  }
}

Scenario read_scenario(const Reader& root, Pictures& pictures) {
  root.allow({"format",   "id",      "title",      "rules",    "summary",   "credit",    "sides",
              "roles",    "tracks",  "stats",      "units",    "options",   "arguments", "tables",
              "history",  "board",   "setting",    "clock",    "lesson",    "injects",   "defaults",
              "pictures", "$schema", "turn_names", "briefing", "objectives"});
  pictures.take_in(root["pictures"]);
  Scenario scenario;
  scenario.title = root["title"].required().text();
  scenario.id = slug(root["id"].text(scenario.title));
  scenario.summary = root["summary"].text();
  scenario.credit = root["credit"].text();
  scenario.briefing = root["briefing"].texts();
  scenario.for_a_class = root["setting"].choice({"class", "table"}, "class") == "class";
  if (root["clock"]) scenario.clock = read_clock(root["clock"]);
  scenario.turn_names = root["turn_names"].texts();
  read_sides(root["sides"], scenario);
  read_roles(root, scenario);

  const auto board = root["board"] ? std::make_shared<Board>(read_board(root["board"], pictures)) : nullptr;
  scenario.board = board;
  read_tracks(root["tracks"], scenario);
  read_stat_kinds(root["stats"], scenario);
  read_units(root, scenario, pictures);
  // For counters that are added in play.
  if (scenario.stats.empty() && !root["stats"]) scenario.stats.append({StatId("strength"), "strength"});
  scenario.pictures = pictures.all();
  read_measured_objectives(root["objectives"], scenario);
  scenario.start.cast = SharedCast({scenario.sides, scenario.roles});
  read_options(root["options"], scenario);
  if (const std::optional<Tabletop> table = board ? board->table : std::nullopt)
    add_layout_option(*table, scenario);
  if (board) resolve_names(board->scenery, root["board"]["scenery"], scenario);
  scenario.history = read_history(root["history"], scenario);
  scenario.lesson = read_lesson(root["lesson"], scenario);

  return scenario;
}

}  // namespace sandtable
