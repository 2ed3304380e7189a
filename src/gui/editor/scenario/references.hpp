#pragma once

#include <functional>
#include <set>

#include "gui/editor/scenario/address.hpp"

// Changes to one part of a scenario that everything which speaks of it must follow.
namespace sandtable::gui {

// Is given what a reference is to, such as "side", and what it says. Returns what it should say.
using Rewrite = std::function<std::string(const std::string& kind, const std::string& name)>;
void rewrite_references(Value& source, const Rewrite& rewrite);

void rename_item(Value& source, const Address& item, const std::string& name);
// Returns what else had to go, in words: "2 commands and 1 arrival". Empty if nothing did.
std::string remove_items(Value& source, const Address& list, const std::set<std::size_t>& indices);
// For cells that a grid no longer has. Their units wait to be placed.
void forget_places(Value& source, const std::vector<PlaceId>& places);

}  // namespace sandtable::gui
