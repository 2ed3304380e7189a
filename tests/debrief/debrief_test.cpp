#include "debrief/debrief.hpp"

#include <fmt/core.h>
#include <cmath>
#include "base/text.hpp"
#include "json/json.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "support/catch.hpp"
#include "support/match.hpp"
#include "support/script.hpp"
#include "support/yorktown.hpp"
#include "view/viewing.hpp"

namespace sandtable::test {
namespace {

using debrief::Debrief;

class Classroom {
 public:
  Classroom() : table(run_script("eastern-classroom.jsonl", folder_ / "game")) {}

  [[nodiscard]] Game game() const { return GameFile::read(folder_ / "game", make_rulebook).game; }
  [[nodiscard]] Debrief debrief(std::string_view viewer, bool for_the_class = false) const {
    const Game read = game();
    return debrief::make_debrief(read, {read.scenario().viewer(viewer), for_the_class});
  }

 private:
  TempFolder folder_;

 public:
  Client table;
};

std::string told_in(const Debrief& debrief) {
  std::string all;
  for (const debrief::Moment& moment : debrief.moments) {
    for (const StoryEntry& entry : moment.story) all += entry.text() + "\n";
  }
  return all;
}

std::string route_of(const Debrief& debrief, const char* unit) {
  std::string route;
  for (const debrief::Trail& trail : debrief.trails) {
    for (const auto& [moment, place] : trail.stops)
      route += trail.unit.str() == unit ? place.str() + " " : "";
  }
  return route;
}

StepId step_of(const Debrief& debrief, std::string_view body) {
  for (const debrief::Moment& moment : debrief.moments) {
    if (!moment.story.empty() && moment.story.front().body == body) return moment.step;
  }
  throw std::runtime_error("no such step");
}

TEST_CASE("The classroom debrief tells of the planted order and of Jackson's night march") {
  Classroom lesson;
  lesson.table.play(R"({"do":"deliver","note":")" + lesson.table.see("notes.1.id") + "\"}");
  const Debrief truth = lesson.debrief("umpire", true);
  REQUIRE(truth.secrets.size() == 6);
  CHECK(truth.secrets[4].heading == "Union: the hidden numbers");
  CHECK(joined(truth.secrets[2].story, " ") ==
        "Lee argued in secret: \"A planted order fools McClellan\". It happened. Union was told: \"Jackson "
        "is marching on Washington.\" "
        "Nothing said who had sent it, or whether it was true. By the end of that turn, Jackson was really "
        "in DD.");
  CHECK(joined(truth.secrets[3].story, " ") ==
        "Jackson argued in secret: \"We slip away by night\". It happened. Out of sight, Jackson marched "
        "from X to DD. On the "
        "room's map, Jackson still stood in X.");
  CHECK(route_of(truth, "jackson") == "S O T X DD ");

  const Debrief north = lesson.debrief("union");
  CHECK(route_of(north, "jackson") == "S O T X ");
  CHECK(north.secrets.size() == 2);
  const std::vector<std::string> wrong =
      debrief::misbeliefs(north, truth, truth.moments[truth.secrets[3].moment].step);
  CHECK(wrong.at(0) == "They last saw Jackson in X. The truth was DD.");
  // The note was handed over only at the end.
  const std::string told = "They were told: \"Jackson is marching on Washington.\" It came from Lee.";
  CHECK_FALSE(contains(wrong, told));
  CHECK(contains(debrief::misbeliefs(north, truth, lesson.game().history().head()), told));
  CHECK(lesson.debrief("public").secrets.empty());
}

TEST_CASE("A note misleads nobody until it is handed over or sent in a dispatch") {
  const Classroom lesson;
  const Debrief truth = lesson.debrief("umpire");
  CHECK(truth.secrets.at(2).story.back() ==
        "Never delivered to Union: \"Jackson is marching on Washington.\"");
  CHECK_FALSE(truth.secrets[2].misled);
  const Debrief north = lesson.debrief("union");
  Game game = lesson.game();
  CHECK(joined(debrief::misbeliefs(north, truth, game.history().head()), " ").find("told") ==
        std::string::npos);
  CHECK(north.view.notes.empty());

  game.commit(Mailbox{RoleId("hooker"), "", {{game.history().head(), 4}}});
  CHECK(debrief::make_debrief(game, {Viewer::umpire()}).secrets.at(2).misled == ViewerId("union"));
  CHECK_FALSE(debrief::make_debrief(game, {game.cast().viewer("union")}).view.notes.empty());
}

TEST_CASE("On a crowded map a unit's trail goes when the unit does") {
  Game game = Game::begin(load_scenario("wilsons-creek-1861"), "trails", {});
  for (const char* effect :
       {R"({"kind":"move","unit":"plummer","to":"K2"})", R"({"kind":"remove","unit":"plummer"})"})
    game.commit(game.prepare(game.read(Value::object({{"do", "rule"}, {"effects", parse_json(effect)}}))));
  const Debrief told = debrief::make_debrief(game, {Viewer::umpire()});
  CHECK(told.trails_at(told.moments.size() - 2).size() == 1);
  CHECK(told.trails_at(told.moments.size() - 1).empty());
}

TEST_CASE("News that falls due in a forced step is not told as a ruling") {
  Game game = Game::begin(load_scenario("orsa-strait"), "news", {});
  while (game.world().turn.number < 2)
    game.commit(game.prepare(game.read(parse_json(R"({"do":"next","force":true})"))));
  const View view = view_of(game, {Viewer::umpire()});
  const StoryEntry* news = first_that(view.story, [](const StoryEntry& entry) {
    return entry.kind == "inject" && entry.step != StepId::start;
  });
  REQUIRE(news != nullptr);
  CHECK_FALSE(news->ruling);
}

TEST_CASE("Both sides count the same battles even when one could not win") {
  const auto battles = [](const Game& game) {
    std::vector<int> counts;
    for (const debrief::Luck& row : debrief::make_debrief(game, {Viewer::umpire()}).luck) {
      if (row.name.ends_with("in battle")) counts.push_back(row.tried);
    }
    return counts;
  };
  Yorktown east({}, "eastern-1862");
  east.set_strength("porter", 9);
  east.set_strength("jackson", 1);
  east.put("jackson", "V");
  east.play(R"({"do":"move","unit":"porter","to":"V","force":true})");
  east.play(R"({"do":"fight","at":"V","dice":[3,3],"force":true})");
  CHECK(battles(east.game()) == std::vector{1, 1});

  Yorktown siege;
  siege.charge_from("hamilton", "parapet-10");
  siege.fight("hamilton", 3, 3, 3);
  CHECK(battles(siege.game()).size() == 2);
}

TEST_CASE("Luck is set against the odds and ratings and undone steps are the umpire's alone") {
  const Classroom lesson;
  const Debrief own = lesson.debrief("umpire");
  const auto lee = [](const Debrief& debrief) {
    return *std::ranges::find(debrief.luck, "Lee", &debrief::Luck::name);
  };
  // Strong, weak and weak, of which the last was secret.
  CHECK(lee(own).succeeded == 3);
  CHECK(std::lround(lee(own).expected * 3) == 4);
  CHECK(lee(lesson.debrief("public")).tried == 2);
  // 5/18 at T, and 5/12 at Richmond.
  CHECK(std::lround(std::ranges::find(own.luck, "Union, in battle", &debrief::Luck::name)->expected * 36) ==
        25);
  CHECK(own.ratings.at(1).counts == std::vector{0, 4, 1, 2, 0, 0});
  CHECK(own.undone.size() == 2);
  CHECK(told_in(own).find("took only one point") != std::string::npos);
  for (const Debrief& other : {lesson.debrief("umpire", true), lesson.debrief("lee")}) {
    CHECK(other.ratings.size() + other.undone.size() == 0);
    CHECK(told_in(other).find("took only one point") == std::string::npos);
  }
}

TEST_CASE("A turning point is listed by the unit that was lost in it") {
  Classroom lesson;
  lesson.table.play(R"({"do":"rule","effects":[{"kind":"remove","unit":"hooker"}]})");
  CHECK(lesson.debrief("umpire").turning_points.back().title == "Hooker was lost");
}

TEST_CASE("The loss that exhausts an army is a turning point") {
  Match match(load_scenario("wilsons-creek-1861"), Value::object(), "exhausted");
  for (int lost = 0; lost < 4; ++lost)
    match.play(parse_json(R"({"do":"rule","effects":{"kind":"track","track":"union-losses","add":1}})"));
  const Debrief debrief = debrief::make_debrief(match.game(), {Viewer::room()});
  REQUIRE(debrief.turning_points.size() == 1);
  CHECK(debrief.turning_points[0].moment == 3);
  CHECK(debrief.turning_points[0].why.ends_with("reached 3"));
}

TEST_CASE("The debrief says that a lodged secret was never set off") {
  Match match(load_scenario("eastern-1862"), Value::object(), "lodged");
  const auto last_words = [&match] {
    return debrief::make_debrief(match.game(), {Viewer::umpire()}).secrets.front().story.back();
  };
  match.play(
      parse_json(R"({"do":"argue","by":"mcclellan","claim":"We blow the bridge","trigger":"Lee crosses"})"));
  CHECK(last_words() == "It has not been set off.");
  match.play(parse_json(R"({"do":"trigger","step":1,"rating":"average"})"));
  CHECK(last_words().starts_with("McClellan lodged this"));
}

TEST_CASE("Turning points are starred or found and a star does not betray a secret") {
  Classroom lesson;
  const auto whys = [&lesson](const char* viewer) {
    return joined(
        list_of(lesson.debrief(viewer).turning_points, std::mem_fn(&debrief::TurningPoint::why)).texts(),
        " | ");
  };
  CHECK(whys("umpire") ==
        "Long odds: a 33% chance came off | Long odds: this had a 28% chance. A big swing: Jackson's "
        "strength went from 5 "
        "to 3 | Long odds: a 33% chance came off | A battle was decided");
  const std::string before = whys("public");
  const Value star = Value::object({{"do", "amend"}, {"star", true}, {"tags", "bluff"}});
  lesson.table.play(
      to_json(Value(star).set("step", step_of(lesson.debrief("umpire"), "We slip away by night"))));
  CHECK(whys("lee").find("Starred") != std::string::npos);
  CHECK(whys("public") == before);
  CHECK_FALSE(lesson.table.knows("union", "bluff"));
}

TEST_CASE("Struck words are gone from every moment and numbers are charted as they were known") {
  Classroom lesson;
  lesson.table.play(to_json(Value::object(
      {{"do", "amend"}, {"step", step_of(lesson.debrief("umpire"), "We dig in")}, {"strike", true}})));
  const Debrief south = lesson.debrief("confederacy");
  const UnitView jackson =
      south.pieces.at(south.moment_at(step_of(south, "We attack Jackson"))).units.at(UnitId("jackson"));
  CHECK(jackson.modifiers.at(0).label == "(struck out)");
  const debrief::Plot& strengths = south.plots.at(1);
  CHECK(list_of(strengths.series, std::mem_fn(&debrief::Series::name)).texts() ==
        std::vector<std::string>{"Jackson", "Longstreet", "Richmond garrison"});
  CHECK(to_json(list_of(strengths.series[0].points,
                        [](const auto& point) { return point.second.value_or(-1); })) == "[5,3,4]");
  CHECK(lesson.debrief("public").plots.size() == 1);
}

TEST_CASE("A what-if branches from any step and keeps the original line") {
  Classroom lesson;
  const std::string original = lesson.table.see("");
  const Value back = Value::object({{"do", "what-if"}, {"step", lesson.table.view()["step"]}});
  lesson.table.play(to_json(
      Value::object({{"do", "what-if"}, {"step", step_of(lesson.debrief("umpire"), "We attack Jackson")}})));
  lesson.table.play(R"({"do":"fight","dice":[1,6]})");
  CHECK(lesson.table.see("turn") + " " + lesson.table.see("line", "public") == "2 1");
  CHECK(lesson.debrief("umpire").undone.size() == 2);
  const StepId other_tip = lesson.game().history().head();
  lesson.table.play(to_json(back));
  CHECK(lesson.table.see("") == original);
  CHECK(lesson.game().other_lines() == std::map<int, StepId>{{1, other_tip}});
  CHECK(lesson.table.verdict(R"({"do":"what-if","step":9999})") == "unknown-name");
}

TEST_CASE("A battle of many units is charted by each side's total") {
  Match match(load_scenario("sabine-1864"), Value::object(), "totals");
  match.play(
      parse_json(R"({"do":"rule","effects":[{"kind":"stat","unit":"lucas","stat":"stands","add":-2}]})"));
  const debrief::Plot stands = debrief::make_debrief(match.game(), {Viewer::room()}).plots.back();
  CHECK(stands.title == "Stands of each side, as far as was seen");
  REQUIRE(stands.series.size() == 2);
  CHECK(stands.series[0].points == decltype(stands.series[0].points){{0, 58}});
  REQUIRE(stands.series[1].points.size() == 2);
  CHECK(stands.series[1].points[0].second.value_or(0) - stands.series[1].points[1].second.value_or(0) == 2);
}

TEST_CASE("A side's total counts only the units that are in the field") {
  Match match(load_scenario("wilsons-creek-1861"), Value::object(), "totals");
  match.play(parse_json(R"({"do":"rule","effects":[{"kind":"remove","unit":"steele"}]})"));
  const debrief::Plot plot = debrief::make_debrief(match.game(), {Viewer::umpire()}).plots.back();
  CHECK(plot.title == "Combat of each side");
  for (const debrief::Series& series : plot.series) {
    int in_the_field = 0;
    for (const Unit& unit : match.game().world().units)
      in_the_field += unit.side == series.side && unit.in_play() ? unit.stat(StatId("combat")) : 0;
    CHECK(series.points.back().second == in_the_field);
    CHECK(series.points.front().second == in_the_field + (series.side == SideId("union") ? 3 : 0));
  }
}

TEST_CASE("Reinforcements are in their side's total as soon as they arrive") {
  Match match(load_scenario("sabine-1864"), Value::object(), "totals");
  match.play(parse_json(R"({"do":"rule","effects":{"kind":"move","unit":"dwight","to":"80,24"}})"));
  const debrief::Series total =
      debrief::make_debrief(match.game(), {Viewer::umpire()}).plots.back().series.at(1);
  CHECK(total.points.back().second.value_or(0) - total.points.front().second.value_or(0) == 12);
}

TEST_CASE("A side's debrief tells of a loss though the unit is now somebody else's secret") {
  Match match(load_scenario("eastern-1862"), Value::object(), "gone");
  for (
      const char* ruling :
      {R"("audience":"confederacy","effects":{"kind":"create","name":"Spy","side":"confederacy","to":"EE"})",
       R"("audience":"confederacy","effects":{"kind":"remove","unit":"spy"})",
       R"("audience":"union","effects":[{"kind":"move","unit":"spy","to":"EE"},{"kind":"give","unit":"spy","side":"union"},{"kind":"move","unit":"spy","to":"A"},
           {"kind":"condition","unit":"spy","condition":"hidden"}])"})
    match.play(parse_json(fmt::format(R"({{"do":"rule",{}}})", ruling)));
  const Debrief south = debrief::make_debrief(match.game(), {Viewer::of(SideId("confederacy"))});
  REQUIRE(south.view.units.find(UnitId("spy")) == nullptr);
  CHECK(south.turning_points.at(0).title == "Spy was lost");
}

TEST_CASE("Turning points are spread over the game and not spent on one bloody turn") {
  Match match(load_scenario("sabine-1864"), Value::object(), "bloody");
  const auto lose = [&match](const char* unit) {
    match.play(parse_json(fmt::format(R"({{"do":"rule","effects":{{"kind":"remove","unit":"{}"}}}})", unit)));
  };
  for (const char* unit :
       {"bee", "lane", "bagby", "vincent", "waul", "scurry", "randal", "walker", "green", "dudley"})
    lose(unit);
  while (match.game().world().turn.number < 2) match.play(parse_json(R"({"do":"next","force":true})"));
  lose("gray");
  const Debrief truth = debrief::make_debrief(match.game(), {Viewer::umpire()});
  REQUIRE(truth.turning_points.size() == 8);
  CHECK(truth.turning_points.back().title == "Gray was lost");
  CHECK(find_by(truth.turning_points, "Dudley was lost", &debrief::TurningPoint::title) != nullptr);
}

TEST_CASE("When a whole side fires each volley counts as luck and a loss is put down to the right one") {
  Match game(load_scenario("sabine-1864"), Value::object(), "volleys");
  for (const auto& [unit, place] : {std::pair("waul", "50,40,0"),
                                    {"dudley", "50,38,180"},
                                    {"scurry", "62,40,0"},
                                    {"lucas", "62,38,180"},
                                    {"randal", "74,40,0"},
                                    {"vance", "74,38,180"}})
    game.play(parse_json(
        fmt::format(R"({{"do":"rule","effects":{{"kind":"move","unit":"{}","to":"{}"}}}})", unit, place)));
  game.play(parse_json(R"({"do":"rule","effects":{"kind":"stat","unit":"lucas","stat":"stands","set":1}})"));
  while (game.game().world().turn.phase != "offensive-fire")
    game.play(parse_json(R"({"do":"next","force":true})"));
  // The guns on the hill fire too, and Scurry's volley is the third of the four.
  game.play(parse_json(R"({"do":"fire","dice":[1,1,9,1]})"));
  const Debrief truth = debrief::make_debrief(game.game(), {Viewer::umpire()});
  REQUIRE(truth.luck.size() == 1);
  CHECK(truth.luck[0].name == "Confederacy, in battle");
  CHECK(truth.luck[0].tried == 4);
  CHECK(truth.luck[0].succeeded == 1);
  CHECK(truth.turning_points.back().what.starts_with("Fire: Scurry at Lucas."));
  CHECK(truth.moments.back().story.at(2).consequences.back().text == "Lucas is destroyed");
  CHECK(told_in(debrief::make_debrief(game.game(), {Viewer::room()})).find("secret numbers") ==
        std::string::npos);
}

TEST_CASE("Luck counts fire at Yorktown and its secrets are the strengths") {
  Yorktown table;
  table.order("campbell", "fire");
  table.next();
  table.play(R"({"do":"fire","unit":"campbell","dice":[6]})");
  const Debrief truth = debrief::make_debrief(table.game(), {Viewer::umpire()});
  CHECK(truth.luck.back().tried == 1);
  CHECK(truth.luck.back().succeeded == 1);
  CHECK(std::lround(truth.luck.back().expected * 6) == 4);
  table.put("hamilton", "interior-10");
  table.play(R"({"do":"fire","unit":"campbell","force":true})");
  CHECK(debrief::make_debrief(table.game(), {Viewer::umpire()}).luck.back().tried == 1);
  REQUIRE(truth.secrets.size() == 2);
  CHECK(truth.secrets.back().story.front().find("Campbell's strength was") != std::string::npos);
}

}  // namespace
}  // namespace sandtable::test
