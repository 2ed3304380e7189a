#include "gui/document/additions.hpp"

#include "base/text.hpp"
#include "rules/catalogue/catalogue.hpp"

namespace sandtable::gui {
namespace {

// A scenario's keys may be in any letter case.
std::string key_in(const Value& object, const std::string& key) {
  for (const auto& [written, value] : object.fields()) {
    if (slug(written) == key) return written;
  }
  return key;
}

void append_to(Value& object, const std::string& key, Value item) {
  const Value& old = object[key_in(object, key)];
  Value list = old.is_list() || old.is_null() ? old : Value(Value::List{old});
  object.set(key_in(object, key), list.push(std::move(item)));
}

Value only(const Value& command, std::initializer_list<const char*> keys) {
  Value item = Value::object();
  for (const char* key : keys) {
    if (command.has(key)) item.set(key, command[key]);
  }
  return item;
}

class AdditionFolder {
 public:
  explicit AdditionFolder(const Game& game) : game_(&game), source_(game.book().source) {}

  [[nodiscard]] const Value& source() const { return source_; }

  void take(const Value& command) {
    const std::string& verb = command["do"].text();
    // A role that has joined a side cannot be written down without changing who else plays that side.
    const bool is_of_the_scenario =
        (!command.has("side") || cast_.sides.find(command["side"].id<SideId>()) != nullptr) &&
        (!command.has("by") || cast_.roles.find(command["by"].id<RoleId>()) != nullptr);
    if (!is_of_the_scenario) return;
    if (verb == "add-role" && !command.has("side") && !cast_.find_viewer(command["name"].text())) {
      const std::string id = slug(command["name"].text());
      cast_.sides.append({SideId(id)});
      cast_.roles.append({RoleId(id), {}, SideId(id)});
      append_to(source_, "sides", only(command, {"name", "briefing"}));
    } else if (verb == "add-track") {
      append_to(source_, "tracks",
                only(command, {"name", "side", "min", "max", "start", "seen_by"})
                    .set("id", slug(command["side"].text() + " " + command["name"].text())));
    } else if (verb == "add-counter") {
      Value counter = only(command, {"name", "side", "role", "kind", "stats", "picture"});
      if (cast_.roles.find(command["role"].id<RoleId>()) == nullptr) counter.erase("role");
      const Value& units = source_[key_in(source_, "units")];
      const auto has_its_name = [&counter](const Value& unit) {
        return unit.is_object() && slug(unit[key_in(unit, "name")].text()) == slug(counter["name"].text());
      };
      if (!units.is_list() || std::ranges::none_of(units.list(), has_its_name))
        append_to(source_, "units", with_picture(counter));
    } else if (verb == "name-turns" && command["turn"].number() == 1) {
      source_.set(key_in(source_, "turn_names"), command["names"]);
    } else if (verb == "add-map") {
      Value board = command.has("board") ? command["board"] : Value::object();
      board.set_some("picture", command["picture"]);
      source_.set("board", board.fields().empty() ? board.set("kind", "free") : with_picture(board));
      placed_ = 0;
    } else if (verb == "add-objective") {
      const Role& role = cast_.roles.at(command["by"].id<RoleId>());
      const bool is_a_side = role.id.str() == role.side.str();
      change(is_a_side ? "sides" : "roles",
             is_a_side ? cast_.sides.index_of(role.side) : cast_.roles.index_of(role.id),
             [&](Value& item) { append_to(item, "objectives", command["text"]); });
    } else if (verb == "inject" && command.has("text") && (command["hold"].flag() || command.has("turn"))) {
      Value inject = only(command, {"name", "text", "turn", "audience", "effects"});
      inject.set("id", "added-" + std::to_string(source_[key_in(source_, "injects")].list().size() + 1));
      append_to(source_, "injects", inject);
    }
  }

  // New counters start where they stood when play next went on, and so do all of them on a new map.
  void place_counters(StepId step) {
    const Value& units = source_[key_in(source_, "units")];
    const std::size_t count = units.is_list() ? units.list().size() : 0;
    if (placed_ >= count) return;
    const World world = game_->history().world_after(step);
    for (; placed_ < count; ++placed_) {
      change("units", placed_, [&](Value& item) {
        const Unit* unit =
            world.units.find(UnitId(slug(item[key_in(item, item.has("id") ? "id" : "name")].text())));
        if (unit != nullptr && unit->at) item.set("at", unit->at);
      });
    }
  }

 private:
  Value with_picture(Value item) {
    if (item["picture"].picture() == nullptr) return item;
    const std::string key = key_in(source_, "pictures");
    const std::string name = "added-" + std::to_string(source_[key].fields().size() + 1);
    source_.set(key, Value(source_[key]).set(name, item["picture"]));
    return item.set("picture", name);
  }

  void change(const std::string& key, std::size_t index, const std::function<void(Value&)>& edit) {
    Value::List items = source_[key_in(source_, key)].list();
    if (items.at(index).is_text()) items[index] = Value::object({{"name", items[index]}});
    edit(items[index]);
    source_.set(key_in(source_, key), std::move(items));
  }

  const Game* game_;
  Value source_;
  Cast cast_ = game_->scenario();
  std::size_t placed_ = game_->scenario().start.units.size();
};

}  // namespace

Additions additions_to(const Game& game) {
  const History& history = game.history();
  std::vector<const Step*> steps;
  for (StepId id = history.head(); id != StepId::start; id = history.at(id).parent)
    steps.push_back(&history.at(id));
  std::ranges::reverse(steps);
  const bool built_in = std::ranges::count(built_in_scenarios(), game.scenario().id, &BuiltIn::id) > 0;
  Additions additions{game.shared_book(), {}};
  AdditionFolder folder(game);
  StepId last = StepId::start;
  for (const Step* step : steps) {
    const std::string& verb = step->command["do"].text();
    if (verb == "argue" || verb == "next") {
      folder.place_counters(step->parent);
      if (built_in) break;
    }
    // The scenario's own map has its capitals and its scenery, so it is kept.
    if (verb == "add-map" && game.scenario().board) break;
    last = step->id;
    folder.take(step->command);
    if (verb == "add-place") additions.markers.push_back(step->command);
    const Fact* marker = verb == "add-marker" ? game.world().facts.find(id_for<FactId>(step->id)) : nullptr;
    if (marker != nullptr && (!game.scenario().board || game.world().maps.empty()))
      additions.markers.push_back(Value(step->command).set_some("to", marker->at.str()));
  }
  folder.place_counters(last);
  if (folder.source() != game.book().source)
    additions.book = make_rulebook(folder.source(), game.scenario().title);
  return additions;
}

}  // namespace sandtable::gui
