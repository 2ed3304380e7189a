
#include "json/names.hpp"
#include "rules/brigade/special.hpp"

namespace sandtable::brigade {
namespace {

class SpecialReader {
 public:
  SpecialReader(const Scenario& scenario, const Tables& tables) : scenario_(&scenario), tables_(&tables) {}

  Special read(const Reader& tables) {
    const Reader section = tables["special"];
    section.allow({"free_placing", "rolls", "restrictions", "arrivals", "successions", "looting", "exit"});
    special_.events = {"charge-combat", "exit"};
    for (const Side& each : scenario_->sides) special_.events.push_back("charge-by-" + each.id.str());
    for (const Unit& each : scenario_->start.units) {
      if (plays(each.id, Part::leader)) special_.events.push_back(each.id.str() + "-falls");
    }
    if (const Reader placing = section["free_placing"]) {
      placing.allow({"units", "zone"});
      special_.free_units = units(placing["units"].required());
      special_.free_zone =
          zone(placing["zone"].required(),
               special_.free_units.empty() ? SideId() : side_of(special_.free_units.front()));
    }
    for (const Reader& item : section["restrictions"].items(limits::roles)) restriction(item);
    for (const Reader& item : section["rolls"].items(limits::roles)) roll(item);
    for (const Reader& item : section["arrivals"].items(limits::roles)) arrival(item);
    add_reinforcements();
    for (const Reader& item : section["successions"].items(limits::roles)) succession(item);
    if (section["looting"]) looting(section["looting"]);
    if (const Reader exit = section["exit"]) {
      exit.allow({"side", "zone"});
      special_.exit = zone(exit["zone"].required(), side(exit["side"]));
    }
    victory(tables["victory"].required());
    for (const Reader& item : section["arrivals"].items(limits::roles))
      item["turn"].object_unless(
          !item["turn"].value().is_whole() || item["turn"].value().whole() <= special_.last_turn,
          "This is after the last turn, so they would never arrive.");
    // A misspelled event must not quietly become one that never happens.
    for (const auto& [name, where] : awaited_) {
      if (!contains(special_.events, name)) complain_unknown(where, "event", name, special_.events);
    }
    return std::move(special_);
  }

 private:
  [[nodiscard]] SideId side(const Reader& name) const {
    return read_name(name.required(), scenario_->sides, "side");
  }
  [[nodiscard]] UnitId unit(const Reader& name) const {
    return read_name(name.required(), scenario_->start.units.roster(), "unit");
  }
  [[nodiscard]] TrackId track(const Reader& name) const {
    return read_name(name, scenario_->start.tracks, "track");
  }
  [[nodiscard]] SideId side_of(const UnitId& id) const { return scenario_->start.units.at(id).side; }
  [[nodiscard]] bool plays(const UnitId& id, Part part) const {
    const Unit* found = scenario_->start.units.find(id);
    return found != nullptr && tables_->types.contains(found->kind) && tables_->is(*found, part);
  }

  [[nodiscard]] std::vector<UnitId> units(const Reader& list) const {
    std::vector<UnitId> all;
    for (const Reader& name : list.items(limits::units)) {
      if (const UnitId id = unit(name)) all.push_back(id);
    }
    return all;
  }

  static Zone zone(const Reader& item, const SideId& owner) {
    item.allow({"name", "outline"});
    return {item["name"].required().text(), owner, read_line(item["outline"].required(), 3)};
  }

  std::string event(const Reader& name) {
    std::string word = slug(name.text());
    if (!word.empty()) awaited_.emplace_back(word, name);
    return word;
  }

  void restriction(const Reader& item) {
    static const std::vector<std::string> kinds{"frozen", "hold", "must-charge", "must-see", "keep-out"};
    Restriction rule{
        slug(namer_.read(item, {"kind", "side", "units", "except", "zone", "from", "until", "text", "lifted"})
                 .id),
        enum_for<Restriction::Kind>(item["kind"].required().choice(kinds, "hold"), kinds),
        side(item["side"]),
        units(item["units"]),
        {},
        event(item["from"]),
        {},
        item["text"].required().text(),
        item["lifted"].text()};
    const std::vector<UnitId> excepted = units(item["except"]);
    for (const Unit& each : scenario_->start.units) {
      if (!item["units"] && each.side == rule.side && !contains(excepted, each.id) &&
          !plays(each.id, Part::prize))
        rule.units.push_back(each.id);
    }
    if (std::ranges::any_of(
            rule.units, [&](const UnitId& id) { return side_of(id) != rule.side || plays(id, Part::prize); }))
      item["units"].complain("These must all be troops or leaders of the restriction's own side.");
    if (rule.kind == Restriction::Kind::must_see || rule.kind == Restriction::Kind::keep_out)
      rule.zone = zone(item["zone"].required(), rule.side);
    for (const Reader& trigger : item["until"].items(limits::roles)) {
      if (trigger.value().is_object()) trigger.allow({"event", "after", "ask"});
      rule.until.push_back(trigger.value().is_object()
                               ? Trigger{event(trigger["event"].required()),
                                         trigger["after"].number(0, 0, 100), trigger["ask"].text()}
                               : Trigger{event(trigger.required())});
    }
    special_.events.push_back(rule.id + "-lifted");
    if (rule.kind == Restriction::Kind::must_see) special_.events.push_back(rule.id + "-met");
    special_.restrictions.push_back(std::move(rule));
  }

  StartRoll::Outcome outcome(const Reader& item, std::vector<std::string> keys) {
    keys.insert(keys.end(), {"event", "text"});
    item.allow(keys);
    special_.events.push_back(slug(item["event"].required().text()));
    return {item["name"].text("next"), special_.events.back(), item["text"].required().text(),
            item["face"].number(6, 1, 6)};
  }

  void roll(const Reader& item) {
    const auto [id, name] = namer_.read(item, {"side", "during", "dice", "doubles", "otherwise"});
    StartRoll made{slug(id),
                   name,
                   side(item["side"]),
                   slug(item["during"].required().text()),
                   {},
                   {},
                   outcome(item["otherwise"].required(), {})};
    if (std::ranges::count(special_.restrictions, made.during, &Restriction::id) == 0)
      complain_unknown(item["during"], "restriction", made.during,
                       list_of(special_.restrictions, std::mem_fn(&Restriction::id)).texts());
    for (const Reader& each : item["dice"].required().items(4))
      made.dice.push_back(outcome(each.required(), {"name"}));
    for (const Reader& each : item["doubles"].items(6))
      made.doubles.push_back(outcome(each.required(), {"face"}));
    if (made.dice.empty()) item["dice"].complain("A roll needs at least one die.");
    special_.rolls.push_back(std::move(made));
  }

  void arrival(const Reader& item) {
    const auto [id, name] = namer_.read(item, {"turn", "at", "where", "units"});
    Arrival made{id,
                 name,
                 {},
                 item["turn"].required().number(1, 1),
                 spot_of(read_spot(item["at"].required())).value_or(Spot()),
                 item["where"].text("the edge of the table"),
                 units(item["units"].required())};
    if (made.units.empty()) return item["units"].complain("Name the units that arrive.");
    made.side = side_of(made.units.front());
    if (std::ranges::any_of(made.units, [&](const UnitId& each) {
          return side_of(each) != made.side || scenario_->start.units.at(each).at;
        }))
      item["units"].complain(R"(Units that arrive together are of one side, and have no "at" of their own.)");
    special_.arrivals.push_back(std::move(made));
  }

  // Those that come on at one place in one turn make a column, with any leader who starts with one of them.
  void add_reinforcements() {
    // Those who come on hidden have a column of their own, of which the enemy is not told.
    std::map<std::tuple<int, SideId, PlaceId, bool>, Arrival> columns;
    for (const Reinforcement& due : scenario_->reinforcements) {
      const Unit& coming = scenario_->start.units.at(due.unit);
      Arrival& column = columns
                            .try_emplace({due.turn, coming.side, due.at, coming.out_of_sight()},
                                         Arrival{coming.id.str(),
                                                 coming.name,
                                                 coming.side,
                                                 due.turn,
                                                 spot_of(due.at).value_or(Spot()),
                                                 scenario_->board->name_of(due.at),
                                                 {}})
                            .first->second;
      if (!column.units.empty())
        column.name = name_of(scenario_->start.units.roster(), UnitId(column.id)) + "'s column";
      for (const auto& [leader, brigade] : tables_->attached) {
        if (brigade == due.unit && !scenario_->start.units.at(leader).at) column.units.push_back(leader);
      }
      if (!contains(column.units, due.unit)) column.units.push_back(due.unit);
    }
    for (auto& [key, column] : columns) special_.arrivals.push_back(std::move(column));
  }

  void succession(const Reader& item) {
    item.allow({"leader", "heir", "from", "leaderless"});
    const Succession made{unit(item["leader"]), unit(item["heir"]), unit(item["from"]),
                          item["leaderless"].number(1, 0, 100)};
    if (!plays(made.leader, Part::leader) || !plays(made.heir, Part::leader) ||
        !plays(made.brigade, Part::brigade) || scenario_->start.units.at(made.heir).at ||
        side_of(made.heir) != side_of(made.leader))
      return item.complain(
          R"(This needs a leader, an heir of his side who is a leader with no "at", and the brigade that he comes from.)");
    special_.successions.push_back(made);
  }

  void looting(const Reader& item) {
    item.allow({"kind", "side", "within", "track"});
    special_.looting = {slug(item["kind"].required().text()), side(item["side"]),
                        item["within"].number(2, 0, 100), track(item["track"].required())};
    const auto type = tables_->types.find(special_.looting.kind);
    if (type == tables_->types.end() || type->second.part != Part::prize)
      item["kind"].complain(R"(This must be a type that "is" a "prize".)");
  }

  void victory(const Reader& section) {
    section.allow({"last_turn", "last_side", "ways", "places", "within", "otherwise"});
    special_.holds_within = section["within"].number(4, 1, 100);
    Namer place_namer;
    for (const Reader& item : section["places"].items(limits::roles)) {
      const auto [id, name] = place_namer.read(item, {"at", "side"});
      special_.places.append({decltype(VictoryPlace::id)(id), name, read_point(item["at"]),
                              read_name(item["side"], scenario_->sides, "side")});
      const Board* board = scenario_->board.get();
      item["at"].object_unless(
          board == nullptr || !board->table || board->table->holds(read_point(item["at"])),
          "This is off the table.");
    }
    special_.last_turn = section["last_turn"].required().number(1, 1);
    special_.last_side = section["last_side"] || scenario_->sides.empty()
                             ? side(section["last_side"])
                             : scenario_->sides[scenario_->sides.size() - 1].id;
    special_.otherwise = read_name(section["otherwise"], scenario_->sides, "side");
    for (const Reader& item : section["ways"].items(limits::roles)) {
      item.allow({"side", "at_once", "needs"});
      WayToWin way{side(item["side"]), item["at_once"].flag(), {}};
      for (const Reader& need : item["needs"].required().items(limits::roles)) {
        need.allow({"name", "track", "at_least", "times", "of", "event"});
        way.needs.push_back({need["name"].required().text(), track(need["track"]),
                             need["at_least"].number(0, 0), need["of"] ? need["times"].number(1, 1, 100) : 0,
                             track(need["of"]), event(need["event"])});
        if (!way.needs.back().track == way.needs.back().event.empty())
          need.complain(R"(Give a "track" or an "event".)");
      }
      if (way.needs.empty()) item["needs"].complain("A way to win needs something.");
      special_.ways.push_back(std::move(way));
    }
  }

  const Scenario* scenario_;
  const Tables* tables_;
  Special special_;
  Namer namer_;
  std::vector<std::pair<std::string, Reader>> awaited_;
};

}  // namespace

Special read_special(const Reader& section, const Scenario& scenario, const Tables& tables) {
  return SpecialReader(scenario, tables).read(section);
}

}  // namespace sandtable::brigade
