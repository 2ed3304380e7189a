#pragma once

#include "gui/document/choosers.hpp"
#include "gui/editor/scenario/address.hpp"

// The published JSON Schema, which also lays out the editor's forms. docs/architecture.md lists its x- keys.
namespace sandtable::gui {

// For a scenario under these rules, with references followed.
const Value& scenario_schema(const std::string& rules);
// What the schema says of a part. Null for one that it does not know.
Value schema_of_key(const Value& object_schema, std::string_view key);
Value schema_of_items(const Value& list_schema);
Value schema_at(const Value& source, const Address& address);
bool is_of_type(const Value& schema, std::string_view type);

// The same scenario in the one spelling that the forms expect. What cannot be understood is left as it is.
Value tidied(const Value& source);

// The sides, units and so on that the scenario now has.
std::vector<Named> things_named(const Value& source, const std::string& kind);

// Whether a key is one for an object of this kind, under these rules.
bool applies(const Value& key_schema, const Value& object, const std::string& rules);
// Of an effect or of scenery. It drops the fields that the new kind does not have.
void change_kind(Value& source, const Address& item, const Value& kind);
// Drops the pictures that nothing uses.
void prune_pictures(Value& source);
// Adds a picture under a new name, and has the part at the address use it. Null takes it away.
void use_picture(Value& source, const Address& address, const SharedText& picture);

}  // namespace sandtable::gui
