#include "gui/editor/autosave.hpp"
#include "gui/editor/order_of_battle.hpp"
#include "support/catch.hpp"

namespace sandtable::test {
namespace {

std::string units_pasted_from(std::string_view text) {
  Value source = gui::blank_scenario().source;
  gui::paste_order_of_battle(source, text);
  std::string all;
  for (const Value& unit : source["units"].list())
    all += unit["name"].text() + "/" + unit["side"].text() + ";";
  return all;
}

TEST_CASE("A quotation mark in a pasted cell swallows no other cell") {
  CHECK(units_pasted_from(
            "Name\tSide\tStrength\n\"Stonewall\" Brigade\tSouth\t4\nBravo\t\"\t5\nCharlie\t\"\t3\n") ==
        "\"Stonewall\" Brigade/south;Bravo/south;Charlie/south;");
  CHECK(units_pasted_from("Name\tSide\r\n\"Old Guard\tSouth\r\nGun, 6\"\t”\r\n") ==
        "\"Old Guard/south;Gun, 6\"/south;");
  CHECK(units_pasted_from("Name,Side\n\"\"\"Iron\"\", 1st\nBrigade\",North\nBravo,\"\"\"\"") ==
        "\"Iron\", 1st Brigade/north;Bravo/north;");
}

}  // namespace
}  // namespace sandtable::test
