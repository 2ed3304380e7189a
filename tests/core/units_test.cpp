#include "model/units.hpp"

#include <random>

#include "support/catch.hpp"

namespace sandtable::test {
namespace {

constexpr int places = 12;
constexpr int roles = 4;

template <class AnyId>
AnyId numbered(std::size_t number) {
  // Number 0 stands for none.
  return number == 0 ? AnyId() : AnyId(std::to_string(number));
}

std::vector<std::vector<std::string>> every_answer(const Units& units) {
  std::vector<std::vector<std::string>> answers;
  const auto add = [&answers](const std::vector<const Unit*>& found) {
    answers.push_back(mapped(found, [](const Unit* unit) { return unit->id.str(); }));
  };
  for (std::size_t place = 0; place < places; ++place) {
    add(units.in(numbered<PlaceId>(place)));
    add(units.in_or_sighted_in(numbered<PlaceId>(place)));
  }
  for (std::size_t role = 1; role < roles; ++role)
    add(units.under(numbered<RoleId>(role), numbered<SideId>(1 + (role % 2))));
  add(units.in_contact());
  return answers;
}

TEST_CASE("Units give the same answers with an index as without one, whatever is done to them") {
  std::mt19937 random(1862);
  const auto change = [&random](Unit& unit) {
    if (random() % 2 == 0) unit.at = numbered<PlaceId>(random() % places);
    if (random() % 4 == 0) unit.role = numbered<RoleId>(random() % roles);
    if (random() % 4 == 0) unit.side = numbered<SideId>(random() % 3);
    if (random() % 4 == 0) unit.sight({Audience(numbered<SideId>(1 + (random() % 2))), unit.at, {}, 1});
  };
  Units indexed;
  Units copy;
  for (std::size_t step = 1; step <= 600; ++step) {
    const std::size_t deed = indexed.size() < 20 ? 0 : random() % 30;
    if (deed == 0) indexed.append({.id = numbered<UnitId>(step)});
    if (deed == 1) indexed.erase(UnitId(indexed[random() % indexed.size()].id));
    if (deed == 2) std::ranges::for_each(indexed, change);
    for (std::size_t more = random() % 3; more > 0; --more)
      change(indexed.at(indexed[random() % indexed.size()].id));
    if (step > 20 && random() % 5 == 0) {
      indexed.go_back_to(copy);
      REQUIRE(indexed == copy);
      REQUIRE(every_answer(indexed) == every_answer(copy));
    }
    const auto expected = every_answer(indexed);
    indexed.update_index_and(copy);
    REQUIRE(copy == indexed);
    REQUIRE(every_answer(copy) == expected);
    REQUIRE(every_answer(indexed) == expected);
  }
}

}  // namespace
}  // namespace sandtable::test
