#include "gui/editor/scenario/references.hpp"

#include <map>

#include "base/text.hpp"
#include "gui/editor/scenario/schema.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

Value rewritten(const Value& value, const Value& schema, const Rewrite& rewrite) {
  if (schema.is_null() || value.picture()) return value;
  if (value.is_text())
    return schema.has("x-names") ? Value(rewrite(schema["x-names"].text(), value.text())) : value;
  if (value.is_list()) {
    const Value item = schema_of_items(schema);
    return list_of(value.list(), [&](const Value& each) { return rewritten(each, item, rewrite); });
  }
  if (!value.is_object()) return value;
  Value::Fields fields;
  for (const auto& [key, item] : value.fields())
    fields.push_back({schema.has("x-keys") ? rewrite(schema["x-keys"].text(), key) : key,
                      item.is_number() ? item : rewritten(item, schema_of_key(schema, key), rewrite)});
  return fields;
}

// Each is a kind, such as "unit", and an id.
using Things = std::set<std::pair<std::string, std::string>>;

Things things_in(const Value& source) {
  Things things;
  for (const char* kind : {"side", "role", "unit", "track", "stat", "place"}) {
    for (const Named& thing : things_named(source, kind)) things.emplace(kind, thing.id.toStdString());
  }
  return things;
}

// Takes out whatever speaks of things that are gone, and whatever makes no sense without them.
class Sweeper {
 public:
  void sweep(Value& source, Things gone) {
    while (!gone.empty()) {
      const Things before = things_in(source);
      gone_ = std::exchange(gone, {});
      source = swept(source, scenario_schema(text_in(source["rules"]))).value_or(source);
      std::ranges::set_difference(before, things_in(source), std::inserter(gone, gone.end()));
    }
  }

  [[nodiscard]] std::string losses() const {
    return listed(
        mapped(taken_, [](const auto& kind) { return counted(kind.second, kind.first, kind.first + "s"); }));
  }

 private:
  [[nodiscard]] bool is_gone(const std::string& kind, const std::string& id) const {
    // A side with no roles plays as one.
    return gone_.contains({kind, id}) || (kind == "viewer" && gone_.contains({"role", id})) ||
           ((kind == "viewer" || kind == "role") && gone_.contains({"side", id}));
  }

  // Nothing if the value must go.
  std::optional<Value> swept(const Value& value, const Value& schema) {
    if (schema.is_null() || schema["x-drawn"].flag()) return value;
    if (value.is_text())
      return is_gone(schema["x-names"].text(), value.text()) ? std::nullopt : std::optional(value);
    if (value.is_list()) return swept_list(value.list(), schema_of_items(schema));
    if (!value.is_object()) return value;
    Value::Fields kept;
    for (const auto& [key, item] : value.fields()) {
      if (is_gone(schema["x-keys"].text(), key)) continue;
      const Value inner = item.is_number() ? Value() : schema_of_key(schema, key);
      // Without one of these, a secret would be everyone's, or a rule would bind every unit.
      const bool is_needed = contains(schema["required"].texts(), key) || inner.has("x-when") ||
                             contains(std::array{"side", "audience", "for", "units"}, key);
      std::optional<Value> left = swept(item, inner);
      if (!left && is_needed) return std::nullopt;
      if (left) kept.push_back({key, std::move(*left)});
    }
    return Value(kept);
  }

  std::optional<Value> swept_list(const Value::List& items, const Value& schema) {
    Value::List kept;
    for (const Value& item : items) {
      std::optional<Value> left = swept(item, schema);
      if (left) kept.push_back(std::move(*left));
      if (!left && schema.has("title")) ++taken_[qs(schema["title"].text()).toLower().toStdString()];
    }
    return kept.empty() && !items.empty() && schema.has("x-names") ? std::nullopt
                                                                   : std::optional<Value>(kept);
  }

  Things gone_;
  std::map<std::string, int> taken_;
};

}  // namespace

void rewrite_references(Value& source, const Rewrite& rewrite) {
  source = rewritten(source, scenario_schema(text_in(source["rules"])), rewrite);
}

void rename_item(Value& source, const Address& item, const std::string& name) {
  const std::string old_id = id_of(part_at(source, item));
  const bool follows_its_name = !part_at(source, item).has("id");
  set_part(source, item / "name", name);
  const auto* list = item.size() > 1 ? std::get_if<std::string>(&item[item.size() - 2]) : nullptr;
  if (!follows_its_name || list == nullptr || old_id.empty() ||
      !contains(std::array{"sides", "roles", "units", "stats", "tracks", "places"}, *list))
    return;

  // On the way to its new name it may pass through no name, or through another's, and must not take on that
  // one's references. So it keeps its id if anything has any.
  const std::string kind = list->substr(0, list->size() - 1);
  const bool is_viewer = kind == "side" || kind == "role";
  const bool taken =
      slug(name).empty() ||
      std::ranges::count(things_named(source, is_viewer ? "viewer" : kind), qs(slug(name)), &Named::id) > 1;
  const bool shared =
      std::ranges::count(things_named(source, is_viewer ? "viewer" : kind), qs(old_id), &Named::id) > 0 &&
      old_id != slug(name);
  bool spoken_of = false;
  rewrite_references(source, [&](const std::string& to, const std::string& id) {
    const bool is_it =
        !shared && id == old_id && (to == kind || (is_viewer && (to == "viewer" || to == "role")));
    spoken_of = spoken_of || is_it;
    return is_it && !taken ? slug(name) : id;
  });
  if (taken && spoken_of) set_part(source, item / "id", old_id);
}

std::string remove_items(Value& source, const Address& list, const std::set<std::size_t>& indices) {
  const Things before = things_in(source);
  Value::List kept;
  std::size_t index = 0;
  for (const Value& item : items_in(part_at(source, list))) {
    if (!indices.contains(index++)) kept.push_back(item);
  }
  set_part(source, list, kept.empty() ? Value() : Value(kept));
  Things gone;
  std::ranges::set_difference(before, things_in(source), std::inserter(gone, gone.end()));
  Sweeper sweeper;
  sweeper.sweep(source, gone);
  prune_pictures(source);
  return sweeper.losses();
}

void forget_places(Value& source, const std::vector<PlaceId>& places) {
  Things gone;
  for (const PlaceId& place : places) gone.emplace("place", place.str());
  Sweeper().sweep(source, gone);
}

}  // namespace sandtable::gui
