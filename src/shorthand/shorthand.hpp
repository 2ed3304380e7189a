#pragma once

#include "view/view.hpp"

// Typed commands: "hooker t", "union supply +1", "20 5 m c". They are read against a view's offers and names,
// so they serve any rule system and can tell nothing that the view does not.
namespace sandtable::shorthand {

struct Line {
  // As much of it as could be read. It is ready to send when nothing is missing.
  Value command;
  std::string missing;
  // The unit that the line opens with, and the offer that it takes up.
  const UnitView* unit = nullptr;
  const Offer* offer = nullptr;
};

// Real dice follow a colon, and a result an equals sign. A line may leave out the unit that is in hand.
Line read(std::string_view text, const View& view, const UnitId& in_hand = {});
std::vector<std::string> completions(const View& view);
std::string word_for_unit(const UnitView& unit, const View& view);

// Fills in the offer's totals from what followed an equals sign. Returns what is wrong, if anything.
std::string read_totals(std::string_view text, const Offer& offer, Value& command);
// "men hit", or the results that can be named.
std::string totals_in_words(const Offer& offer);

// The sealed order whose choices take this unit somewhere, if there is one.
const Offer* order_that_moves(const UnitId& unit, const View& view);
// Takes a unit to a place by whatever it is offered, a retreat or a move, and otherwise by a move.
Value march_command(const UnitId& unit, const PlaceId& to, const View& view);

}  // namespace sandtable::shorthand
