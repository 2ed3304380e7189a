#include "gui/editor/scenario/schema.hpp"

#include <QFile>
#include <map>

#include "gui/editor/scenario/references.hpp"
#include "json/json.hpp"
#include "json/names.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

const Value& published() {
  static const Value schema = [] {
    QFile file(":/scenario.schema.json");
    return file.open(QIODevice::ReadOnly) ? parse_json(file.readAll().toStdString()) : Value();
  }();
  return schema;
}

// A reference with words of its own is written as an "allOf" of one.
Value followed(const Value& schema) {
  const Value& reference = schema.has("allOf") ? schema["allOf"].list().front()["$ref"] : schema["$ref"];
  if (reference.is_null()) return schema;
  Value whole = published()["definitions"][reference.text().substr(reference.text().rfind('/') + 1)];
  for (const auto& [key, value] : schema.fields()) {
    if (key != "allOf" && key != "$ref") whole.set(key, value);
  }
  return whole;
}

std::string spelled_as_in(const std::vector<std::string>& known, const std::string& word) {
  const auto found = std::ranges::find(known, slug(word), slug);
  return found != known.end() ? *found : word;
}

Value tidy(const Value& value, const Value& schema);

Value tidy_object(const Value& value, const Value& schema) {
  const std::vector<std::string> keys =
      list_of(schema["properties"].fields(), std::mem_fn(&Value::Field::key)).texts();
  Value object = Value::object();
  for (const auto& [given, item] : value.fields()) {
    std::string key = spelled_as_in(keys, given);
    if (const Value& usual = schema["properties"][key]["x-same-as"]; usual.is_text()) key = usual.text();
    // So that it can be seen, and taken out.
    while (object.has(key)) key += " (again)";
    if (!item.is_null()) object.set(key, tidy(item, schema_of_key(schema, key)));
  }
  return object;
}

Value tidy(const Value& value, const Value& schema) {
  for (const Value& way : schema["anyOf"].list()) {
    if (is_of_type(way, value.is_list() ? "array" : "object")) return tidy(value, way);
  }
  if (schema["type"] == Value("array"))
    return list_of(value.is_list() ? value.list() : Value::List{value},
                   [&schema](const Value& each) { return tidy(each, schema_of_items(schema)); });
  if (schema.has("properties") && is_of_type(schema, "string") && !text_in(value).empty())
    return Value::object({{schema.has("x-bare") ? schema["x-bare"].text() : "name", text_in(value)}});
  if (value.is_object() && schema.has("additionalProperties")) return tidy_object(value, schema);
  if (!value.is_text() || value.picture()) return value;

  Problems problems;
  const Reader reader(value, problems);
  Value read = reader.text();
  if (schema["type"] == Value("integer")) read = reader.number();
  if (schema["type"] == Value("number")) read = reader.real();
  if (schema["type"] == Value("boolean")) read = reader.flag();
  if (schema.has("enum")) read = spelled_as_in(schema["enum"].texts(), read.text());
  return problems.empty() ? read : value;
}

void add_all(std::vector<Named>& names, const Value& list) {
  for (const Value& item : items_in(list)) {
    const std::string name = text_in(item["name"]);
    if (!id_of(item).empty()) names.push_back({qs(id_of(item)), qs(name.empty() ? id_of(item) : name)});
  }
}

// A side with no roles plays as one.
void add_sides_without_roles(std::vector<Named>& names, const Value& source) {
  for (const Named& side : things_named(source, "side")) {
    const auto is_its = [&side](const Value& role) { return qs(slug(text_in(role["side"]))) == side.id; };
    if (std::ranges::none_of(items_in(source["roles"]), is_its)) names.push_back(side);
  }
}

}  // namespace

bool is_of_type(const Value& schema, std::string_view type) {
  return schema["type"] == Value(type) || contains(items_in(schema["type"]), Value(type));
}

const Value& scenario_schema(const std::string& rules) {
  static std::map<std::string, Value> known;
  const Value& tables = published()["definitions"]["tables-" + rules];
  const auto [schema, is_new] = known.try_emplace(tables.is_null() ? "" : rules, published());
  if (is_new)
    set_part(schema->second.erase("allOf").erase("definitions"), {"properties", "tables"},
             tables.is_null() ? Value::object() : tables);
  return schema->second;
}

Value schema_of_key(const Value& object_schema, std::string_view key) {
  if (object_schema["properties"].has(key)) return followed(object_schema["properties"][key]);
  return object_schema["additionalProperties"].is_object() ? followed(object_schema["additionalProperties"])
                                                           : Value();
}

Value schema_of_items(const Value& list_schema) {
  return followed(list_schema["items"]);
}

Value schema_at(const Value& source, const Address& address) {
  Value schema = scenario_schema(text_in(source["rules"]));
  for (const auto& step : address)
    schema = std::holds_alternative<std::string>(step) ? schema_of_key(schema, std::get<std::string>(step))
                                                       : schema_of_items(schema);
  return schema;
}

Value tidied(const Value& source) {
  Problems ignored;
  Value tidy_source = tidy(source, scenario_schema(slug(Reader(source, ignored)["rules"].text())));
  std::map<std::string, std::map<std::string, std::string>> ids;
  Value named = tidy_source;
  rewrite_references(named, [&](const std::string& kind, const std::string& name) {
    const auto [known, is_new] = ids.try_emplace(kind);
    for (const Named& thing : is_new ? things_named(tidy_source, kind) : std::vector<Named>()) {
      known->second[slug(thing.id.toStdString())] = thing.id.toStdString();
      known->second.try_emplace(slug(thing.name.toStdString()), thing.id.toStdString());
    }
    const auto found =
        name.find('{') == std::string::npos ? known->second.find(slug(name)) : known->second.end();
    return found != known->second.end() ? found->second : name;
  });
  return named;
}

std::vector<Named> things_named(const Value& source, const std::string& kind) {
  std::vector<Named> names;
  if (kind == "viewer") add_all(names, source["sides"]);
  if (kind == "viewer") add_all(names, source["roles"]);
  if (kind == "place") add_all(names, source["board"]["places"]);
  if (contains(std::array{"side", "role", "unit", "stat"}, kind)) add_all(names, source[kind + "s"]);
  if (kind == "role") add_sides_without_roles(names, source);
  if (kind == "kind") {
    for (const auto& [name, type] : fields_in(source["tables"]["types"]))
      names.push_back({qs(name), qs(capitalised(name))});
  }
  if (kind == "picture") {
    for (const auto& [name, picture] : fields_in(source["pictures"])) names.push_back({qs(name), qs(name)});
  }
  if (kind == "stat" && !source.has("stats")) {
    for (const Value& unit : items_in(source["units"])) {
      for (const auto& [name, number] : fields_in(unit["stats"])) {
        if (const Named stat{qs(slug(name)), qs(slug(name))}; !contains(names, stat)) names.push_back(stat);
      }
    }
  }
  if (kind != "track") return names;
  for (const Value& track : items_in(source["tracks"])) {
    const auto side = std::ranges::find(items_in(source["sides"]), text_in(track["side"]), id_of);
    const std::string owner = side != items_in(source["sides"]).end() ? text_in((*side)["name"]) : "";
    names.push_back({qs(id_of(track)),
                     qs(joined({owner, track.has("name") ? text_in(track["name"]) : id_of(track)}, ": "))});
  }
  return names;
}

bool applies(const Value& key_schema, const Value& object, const std::string& rules) {
  return (!key_schema.has("x-when") ||
          contains(key_schema["x-when"]["kind"].texts(), text_in(object["kind"]))) &&
         (!key_schema.has("x-rules") || contains(key_schema["x-rules"].texts(), rules));
}

void change_kind(Value& source, const Address& item, const Value& kind) {
  const Value schema = schema_at(source, item);
  set_part(source, item / "kind", kind);
  const Value changed = part_at(source, item);
  for (const auto& [key, value] : fields_in(changed)) {
    if (!applies(schema_of_key(schema, key), changed, text_in(source["rules"])))
      set_part(source, item / key, {});
  }
}

void prune_pictures(Value& source) {
  std::vector<std::string> used{text_in(source["board"]["picture"])};
  for (const Value& unit : items_in(source["units"])) used.push_back(text_in(unit["picture"]));
  Value::Fields pictures = fields_in(source["pictures"]);
  std::erase_if(pictures, [&used](const Value::Field& picture) { return !contains(used, picture.key); });
  // Last, so that the rest of the file can be read.
  source.erase("pictures").set_some("pictures", pictures);
}

void use_picture(Value& source, const Address& address, const SharedText& picture) {
  std::string name;
  for (int number = 1; name.empty() || source["pictures"].has(name); ++number)
    name = "picture-" + std::to_string(number);
  if (picture) set_part(source, {"pictures", name}, picture);
  set_part(source, address, picture ? Value(name) : Value());
  prune_pictures(source);
}

}  // namespace sandtable::gui
