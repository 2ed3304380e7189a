#include <fmt/core.h>

#include "debrief/debrief.hpp"
#include "json/json.hpp"
#include "model/changes.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "support/catch.hpp"
#include "support/match.hpp"

namespace sandtable::test {
namespace {

std::size_t size_of_last_step(const Match& match) {
  const History& history = match.game().history();
  return to_json(encode_entry(history.at(history.head()))).size();
}

TEST_CASE("A step that lengthens a list stores only what it added") {
  const std::string command =
      GENERATE(R"({"do":"rule","effects":[{"kind":"modifier","unit":"hooker","label":"Dug in"}]})",
               R"({"do":"reason","by":"lee","text":"It is too wet"})",
               R"({"do":"argue","by":"lee","claim":"We march","rating":"average","dice":[1],"force":true})");
  Match match(load_scenario("eastern-1862"), Value::object({{"fail-chits", "on"}}), "long");
  match.play(parse_json(R"({"do":"propose","by":"mcclellan","claim":"We dig in"})"));
  for (int step = 0; step < 20; ++step) match.play(parse_json(command));
  const std::size_t early = size_of_last_step(match);
  for (int step = 0; step < 60; ++step) match.play(parse_json(command));
  CHECK(size_of_last_step(match) < early + 10);
  CHECK((match.reopened().game().world() == match.game().world()));
  const World before = match.game().world();
  match.play(parse_json(command));
  match.play(parse_json(R"({"do":"undo"})"));
  CHECK((match.game().world() == before));
}

TEST_CASE("A modifier that ends in the middle of a long list leaves the others") {
  Match match(load_scenario("eastern-1862"), Value::object(), "long");
  const auto give = [&match](int label, const char* weight) {
    match.play(parse_json(
        fmt::format(R"({{"do":"rule","effects":[{{"kind":"modifier","unit":"hooker","label":"M{}",{}}}]}})",
                    label, weight)));
  };
  for (int label = 0; label < 20; ++label) give(label, R"("add":1)");
  give(12, R"("set":0)");
  give(0, R"("set":0)");
  const History& history = match.game().history();
  const Changes& changes = history.at(history.head()).changes;
  CHECK(std::ranges::count(changes, Change(Kept{"modifiers", 0, 18})) == 1);
  give(5, R"("set":2)");
  const Match again = match.reopened();
  CHECK((again.game().world() == match.game().world()));
  const std::vector<std::string> labels =
      mapped(again.game().world().units.at(UnitId("hooker")).modifiers, std::mem_fn(&Modifier::label));
  CHECK(joined(labels, "") == "M1M2M3M4M5M6M7M8M9M10M11M13M14M15M16M17M18M19");
  const debrief::Debrief past = debrief::make_debrief(match.game(), {Viewer::umpire()});
  for (std::size_t moment = 0; moment < past.moments.size(); ++moment) {
    const World then = match.game().history().world_after(past.moments[moment].step);
    REQUIRE((past.pieces.at(moment) == pieces_in(match.game(), then, Viewer::umpire())));
  }
}

TEST_CASE("A stored step cannot keep more of a list than there was") {
  World world = load_scenario("eastern-1862")->scenario.start;
  CHECK_THROWS_AS(apply_changes(world, {Kept{"modifiers", 9}, world.units[0]}), WrongType);
  CHECK_THROWS_AS(apply_changes(world, {Kept{"modifiers", 0, 9}, world.units[0]}), WrongType);
  CHECK_THROWS_AS(apply_changes(world, {Kept{"modifiers", 1, -1}, world.units[0]}), WrongType);
  CHECK_THROWS_AS(apply_changes(world, {Kept{"remarks", 9}, Record{RecordId("floor"), "floor", {}}}),
                  WrongType);
}

TEST_CASE("A long roster finds each of its rows after some are taken out") {
  Roster<Stream> roster;
  const auto id = [](int number) { return StreamId(std::to_string(number)); };
  for (int number = 0; number < 300; ++number) roster.put({id(number), number});
  const Roster<Stream> copy = roster;
  roster.erase(id(7));
  roster.erase_if([](const Stream& row) { return row.rolled % 10 == 0; });
  roster.put({id(300), 300});
  for (int number = 0; number <= 300; ++number) {
    const Stream* row = roster.find(id(number));
    REQUIRE((row != nullptr ? row->rolled : -1) ==
            (number == 7 || (number % 10 == 0 && number < 300) ? -1 : number));
    REQUIRE((copy.find(id(number)) != nullptr) == (number < 300));
  }
}

TEST_CASE("Writing to a copy of a value leaves the first alone") {
  const Value first = parse_json(R"({"list":[1,2,3],"gone":true})");
  Value copy = first;
  copy.erase("gone").set("list", Value(copy["list"]).replace_middle({1, 0}, {9}));
  CHECK(to_json(first) == R"({"list":[1,2,3],"gone":true})");
  CHECK(to_json(copy) == R"({"list":[1,9]})");
}

}  // namespace
}  // namespace sandtable::test
