#include "gui/editor/scenario/pasting.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "gui/editor/scenario/references.hpp"
#include "gui/editor/scenario/schema.hpp"
#include "gui/editor/scenario/unit_edits.hpp"
#include "model/unit_kinds.hpp"

namespace sandtable::gui {
namespace {

using sheets::Entry;
using sheets::Listing;

class Paster {
 public:
  Paster(Value& source, const char* list) : source_(&source), list_(list) {}

  // A side that is only "Side 1" takes a new side's name. One that has none yet may have been given a row.
  void add_sides(const Scenario& scenario, const sheets::Reading& reading, bool units_are_replaced) {
    for (const auto& [side, name] : reading.named_sides) {
      renamed_[scenario.sides.at(side).name] = name;
      rename_item(*source_, {"sides", scenario.sides.index_of(side)}, name);
    }
    std::size_t next = 0;
    for (std::size_t index = 0; index < scenario.sides.size() && next < reading.new_sides.size(); ++index) {
      const Side& side = scenario.sides[index];
      const auto is_its = [&side](const Entry& entry) { return entry.item["side"] == Value(side.name); };
      if (!sheets::is_a_stand_in(side, scenario, units_are_replaced)) continue;
      if (std::ranges::any_of(reading.entries, is_its)) renamed_[side.name] = reading.new_sides[next];
      rename_item(*source_, {"sides", index}, reading.new_sides[next++]);
    }
    for (; next < reading.new_sides.size(); ++next)
      append("sides", Value::object({{"name", reading.new_sides[next]}}));
  }

  void add(const std::vector<Entry>& entries) {
    Value::List items = items_in((*source_)[list_]);
    std::map<std::string, std::size_t> index_of;
    for (const Value& item : items) index_of.emplace(id_of(item), index_of.size());
    for (const Entry& entry : entries) {
      if (entry.item.is_null()) continue;
      Value item = with_ids(entry.item);
      if (list_ == "roles" && slug(item["name"].text()) == slug(entry.item["side"].text())) {
        brief_side(item);
      } else if (const auto known = index_of.find(entry.updates);
                 known != index_of.end() && known->second < items.size()) {
        update(items[known->second], item);
        led_.emplace_back(entry.updates, item["side"].text(), entry.leader);
      } else {
        // Each side may have its 1st Brigade.
        const std::string plain = id_of(item);
        for (int number = 1; index_of.contains(id_of(item)) || is_a_side(id_of(item)); ++number)
          item.set("id", slug(fmt::format("{} {} {}", item["side"].text(), plain,
                                          number > 1 ? std::to_string(number) : "")));
        index_of.emplace(id_of(item), items.size());
        led_.emplace_back(id_of(item), item["side"].text(), entry.leader);
        items.push_back(std::move(item));
        ++added_;
      }
    }
    set_part(*source_, {list_}, items.empty() ? Value() : Value(items));
  }

  // A new leader starts with the first of his brigades.
  void add_leaders() {
    const std::string kind = kind_among((*source_)["tables"]["types"], "leader");
    std::map<std::pair<std::string, std::string>, std::string> leaders;
    Value::List units = items_in((*source_)["units"]);
    std::map<std::string, std::string> kinds;
    for (const Value& unit : units) {
      kinds[id_of(unit)] = text_in(unit["kind"]);
      if (is_a_leader(*source_, unit))
        leaders[{text_in(unit["side"]), slug(text_in(unit["name"]))}] = id_of(unit);
    }
    Value tables =
        Value::object({{"tables", Value::object().set_some("commands", (*source_)["tables"]["commands"])}});
    for (const auto& [unit, side, name] : led_) {
      if (name.empty() || !(*source_)["tables"]["types"].has(kind)) continue;
      std::string& leader = leaders[{side, slug(name)}];
      if (leader.empty()) {
        Value made = Value::object({{"name", name}, {"side", side}, {"kind", kind}});
        if (kinds.contains(slug(name))) made.set("id", slug(fmt::format("{} leader {}", side, name)));
        kinds[leader = id_of(made)] = kind;
        units.push_back(made);
        ++new_leaders_;
      }
      set_leader(tables, unit, leader);
    }
    Value::List commands = items_in(tables["tables"]["commands"]);
    for (Value& command : commands) {
      const auto own = std::ranges::find(units, text_in(command["leader"]), id_of);
      const auto is_a_brigade = [&](const Value& unit) {
        const Value& part = (*source_)["tables"]["types"][kinds[text_in(unit)]]["is"];
        return part.is_null() || part == Value("brigade");
      };
      const Value* escort = first_that(items_in(command["leads"]), is_a_brigade);
      if (new_leaders_ > 0 && own != units.end() && !own->has("at") && !command.has("with") &&
          escort != nullptr)
        command.set("with", Value(*escort));
    }
    if (!commands.empty()) set_part(source_->set("units", units), {"tables", "commands"}, commands);
  }

  [[nodiscard]] std::string report(const char* one, const char* many) const {
    return joined({added_ > 0 ? fmt::format("Added {}.", counted(added_, one, many)) : "",
                   changed_ > 0 ? fmt::format("Filled in {} that had the same name.", changed_) : "",
                   new_leaders_ > 0 ? fmt::format("Made {}, one for each command.",
                                                  counted(new_leaders_, "leader", "leaders"))
                                    : ""},
                  " ");
  }

 private:
  void append(const std::string& list, const Value& item) {
    set_part(*source_, Address{list} / items_in((*source_)[list]).size(), item);
  }

  [[nodiscard]] bool is_a_side(const std::string& id) const {
    return list_ == "roles" && std::ranges::count(items_in((*source_)["sides"]), id, id_of) > 0;
  }

  [[nodiscard]] std::string id_in(const char* list, const std::string& name) const {
    const Value* item = first_that(items_in((*source_)[list]), [&name](const Value& each) {
      return slug(text_in(each["name"])) == slug(name) || id_of(each) == slug(name);
    });
    return item != nullptr ? id_of(*item) : "";
  }

  Value with_ids(Value item) {
    if (const std::string side = item["side"].text(); !side.empty())
      item.set("side", id_in("sides", renamed_.contains(side) ? renamed_.at(side) : side));
    Value stats;
    for (const auto& [name, count] : item["stats"].fields()) {
      // Stats that only the units named must be listed too, once there is a list.
      if (!source_->has("stats"))
        source_->set("stats", list_of(things_named(*source_, "stat"), [](const Named& stat) {
                       return Value::object({{"name", stat.name.toStdString()}});
                     }));
      if (id_in("stats", name).empty()) append("stats", Value::object({{"name", name}}));
      stats.set(id_in("stats", name), count);
    }
    return item.set_some("stats", stats);
  }

  void update(Value& known, Value item) {
    for (const auto& [stat, count] : item["stats"].fields()) set_part(known, {"stats", stat}, count);
    for (const auto& [key, value] : item.erase("stats").erase("id").erase("name").fields())
      known.set(key, value);
    ++changed_;
  }

  void brief_side(Value item) {
    Value::List sides = items_in((*source_)["sides"]);
    const auto side = std::ranges::find(sides, item["side"].text(), id_of);
    if (side != sides.end()) update(*side, item.erase("side"));
    source_->set("sides", sides);
  }

  Value* source_;
  std::string list_;
  std::map<std::string, std::string> renamed_;
  // A unit's id, its side's, and its leader's name.
  std::vector<std::tuple<std::string, std::string, std::string>> led_;
  int added_ = 0;
  int changed_ = 0;
  int new_leaders_ = 0;
};

}  // namespace

std::string add_entries(Value& source, const Scenario& scenario, Listing lists,
                        const sheets::Reading& reading, bool replace) {
  constexpr std::array<std::array<const char*, 2>, 3> nouns{
      {{"unit", "units"}, {"role", "roles"}, {"inject", "injects"}}};
  const auto [one, list] = nouns.at(static_cast<std::size_t>(lists));
  std::set<std::size_t> old;
  while (replace && old.size() < items_in(source[list]).size()) old.insert(old.size());
  const std::string lost = old.empty() ? "" : remove_items(source, {list}, old);

  Paster paster(source, list);
  paster.add_sides(scenario, reading, replace && lists == Listing::units);
  paster.add(reading.entries);
  if (source["rules"] == Value("brigade") && lists == Listing::units) paster.add_leaders();
  if (const std::optional<TurnClock>& clock = reading.clock)
    source.set("clock", Value::object({{"hour", clock->start / 60},
                                       {"minute", clock->start % 60},
                                       {"minutes_a_turn", clock->each_turn}}));
  if (lists == Listing::units) leave_time_for_arrivals(source);

  const auto doubts =
      std::ranges::count_if(reading.entries, [](const Entry& entry) { return !entry.doubts.empty(); });
  return joined(
      {paster.report(one, list),
       reading.new_sides.empty() ? "" : fmt::format("New sides: {}.", listed(reading.new_sides)),
       lost.empty() ? "" : fmt::format("With the old {} went {}.", list, lost),
       doubts > 0 ? fmt::format("{} a cell that could not be used.", counted(doubts, "row had", "rows had"))
                  : ""},
      " ");
}

}  // namespace sandtable::gui
