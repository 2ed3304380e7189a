#include "json/json.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "support/brom.hpp"
#include "support/catch.hpp"
#include "support/match.hpp"
#include "support/script.hpp"

namespace sandtable::test::brom {
namespace {

std::string muster_of(const std::string& army) {
  return R"({"do":"muster","side":"union","army":)" + army + "}";
}

TEST_CASE("The muster script plays") {
  run_script("brom-muster.jsonl");
}

TEST_CASE("An army is priced by its arms and one over the size is refused unless overruled") {
  Battle game("brom-points");
  CHECK(game.play(muster_of(R"({"infantry":1})"))["points"] == Value(1));
  CHECK(game.play(muster_of(R"({"sharpshooters":1})"))["points"] == Value(2));
  CHECK(game.play(muster_of(R"({"cavalry":1})"))["points"] == Value(3));
  const Value under = game.play(muster_of(R"({"guns":1})"));
  CHECK(under["points"] == Value(10));
  CHECK(under["note"] == Value("140 points of the 150 agreed are unspent."));
  CHECK(game.view()["units"].fields().size() == 1);
  CHECK(game.why_not(muster_of(R"({"infantry":151})")) ==
        "This army costs 151 points, and the agreed size is 150.");
  CHECK(game.play(muster_of(R"({"infantry":151},"force":true)"))["points"] == Value(151));
  CHECK(game.verdict(muster_of(R"({"infantry":-1})")) == "bad-command");
  CHECK(game.verdict(muster_of(R"({"elephants":3})")) == "bad-command");
  CHECK(game.verdict(muster_of(R"("Army Q")")) == "unknown-name");
  CHECK(game.verdict(muster_of(R"({"regiments":[{"men":11}]})")) == "bad-command");
  CHECK(game.verdict(muster_of(R"({"regiments":[{"name":"Twins"},{"name":"twins"}]})")) == "bad-command");
  CHECK(game.why_not(R"({"do":"next"})") == "Confederacy has not mustered an army yet.");
}

TEST_CASE("The size and the cards are any number that the players agree") {
  Battle game("brom-points", {{"points", " 371"}, {"cards", "0"}});
  CHECK(game.play(muster_of(R"("Full army")"))["points"] == Value(370));
  CHECK(game.tries("card", foot) == "against-rules");
  CHECK_THROWS_WITH(Battle("brom-points", {{"points", "lots"}}),
                    "The option points is a whole number from 10 to 1000, not \"lots\".");
}

TEST_CASE("Men are grouped as Brom did and generals cost nothing") {
  const auto book = load_scenario("brom-points");
  const auto list = view_of(Game::begin(book, "s", {}), {Viewer::umpire()})
                        .situation.recruiting.value_or(Recruiting())
                        .list;
  const auto figures = [&list](int men) {
    return list->figures_in(army_from(Value::object({{"infantry", men}}), *list));
  };
  CHECK(figures(30) == 31);
  CHECK(figures(60) == 63);
  CHECK(figures(120) == 127);
  CHECK(list->figures_in(list->ready.at(2)) == (2 * 127) + 32 + 20 + 5);
  CHECK(list->formations_in(list->ready.at(2)) == std::vector{8, 4, 2});
  std::vector<std::string> famous;
  for (const auto& [side, regiments] : list->famous) {
    for (const Regiment& regiment : regiments) famous.push_back(list->title_of(regiment));
  }
  CHECK(famous == std::vector<std::string>{"Louisiana Tigers", "1st Virginia Cavalry", "Rockbridge Artillery",
                                           "Hawkins's Zouaves", "Duryée's Zouaves",
                                           "Berdan's Sharpshooters"});
  Battle game("brom-points");
  game.play(muster_of(
      R"({"regiments":[{"number":7,"state":"Ohio","colour":"#123456","men":4}],"infantry":35,"light":2})"));
  CHECK(game.of("union-7th-ohio", "colour") == "#123456");
  CHECK(game.of("union-7th-ohio", "conditions.light") == "false");
  CHECK(game.of(foot, "part_of") == "2nd Brigade");
  CHECK(game.of(foot, "stats.men") == "5");
  CHECK(game.of(foot, "conditions.light") == "true");
}

TEST_CASE("Behind the curtain each side sets up freely in its own zone and unseen") {
  Battle game = mustered();
  CHECK(game.of(foot, "status", "union") == "in-play");
  for (const char* viewer : {"confederacy", "public"}) CHECK_FALSE(game.knows(viewer, foot));
  CHECK(game.reaches(foot, "5,46"));
  CHECK_FALSE(game.reaches(foot, "5,37"));
  game.play(R"({"do":"next","by":"union"})");
  CHECK(game.see("phase") == "curtain");
  game.play(R"({"do":"next","by":"confederacy"})");
  CHECK(game.of(foot, "stats.men", "confederacy") == "10");
  CHECK(game.why_not(muster_of(R"("B")")) == "The curtain has lifted, so the armies are fixed.");
}

TEST_CASE("A card has from one to thirty men and their number is agreed") {
  Battle game("brom-points", {{"cards", "2"}});
  game.play(muster_of(R"({"infantry":61})"));
  const std::string three = R"("with":["union-69th-new-york","union-2nd-wisconsin")";
  CHECK(game.why_not(Battle::order("card", light_foot, three + R"(,"83rd Pennsylvania"])")) ==
        "A card has from 1 to 30 men on it, and this would have 31.");
  CHECK(game.why_not(R"({"do":"card","side":"union"})") ==
        "A card has from 1 to 30 men on it, and this would have 0.");
  CHECK(game.does("card", light_foot, three + "]")["men"] == Value(30));
  CHECK(game.does("card", "83rd Pennsylvania")["card"] == Value("union-card-2"));
  CHECK(game.why_not(Battle::order("card", foot)) == "Each side may have 2 cards, as agreed.");
  CHECK(game.does("card", foot, R"("with":["union-card-2"])")["men"] == Value(11));
  game.play(R"({"do":"card","side":"union","force":true})");
  CHECK(game.of("union-card-3", "front") == "2.0");
  CHECK(game.of("union-card-3", "depth") == "1.0");
  game.does("expose", "union-card-2");
  CHECK(game.of(foot, "status") == "in-play");
  CHECK_FALSE(game.knows("confederacy", foot));
}

Battle with_a_card(const char* troops) {
  Battle game = mustered();
  game.does("card", troops);
  game.play(R"({"do":"next"})");
  game.put("union-card-1", "20,22,0");
  game.put(rebels, "20,13,180");
  return game;
}

TEST_CASE("A card moves as its troops would") {
  Battle slow = with_a_card(foot);
  slow.put("union-card-1", "12,46");
  CHECK(slow.reaches("union-card-1", "12,40"));
  CHECK_FALSE(slow.reaches("union-card-1", "12,39.5"));
  Battle quick = with_a_card(horse);
  quick.put("union-card-1", "16,47");
  CHECK(quick.reaches("union-card-1", "16,35"));
}

TEST_CASE("A card is exposed by choice or by a hit or by fighting and in no other way") {
  Battle game = with_a_card(foot);
  const auto face_up = [&game] { return game.of(foot, "stats.men", "confederacy") != "null"; };
  SECTION("by choice") {
    CHECK(game.tries("expose", "union-card-1", R"("by":"confederacy")") == "not-your-turn");
    game.does("expose", "union-card-1");
    CHECK(game.where(foot) == "20,22");
  }
  SECTION("by rifle fire that hits") {
    game.on_to("volleys");
    game.does("fire", rebels, R"("target":"union-card-1","dice":[3,1])");
    REQUIRE_FALSE(face_up());
    game.play(R"({"do":"undo"})");
    game.does("fire", rebels, R"("target":"union-card-1","dice":[4,1])");
    CHECK(game.of(foot, "stats.hit") == "1");
  }
  SECTION("by a gun that hits") {
    game.put("Pelham's gun", "26,13,180");
    game.on_to("artillery");
    game.does("fire", "Pelham's gun", R"("target":"union-card-1","dice":[1])");
    REQUIRE_FALSE(face_up());
    game.play(R"({"do":"undo"})");
    game.does("fire", "Pelham's gun", R"("target":"union-card-1","dice":[2,1])");
  }
  SECTION("by firing") {
    game.on_to("volleys");
    REQUIRE_FALSE(face_up());
    game.does("fire", foot, R"("target":"15th Alabama","dice":[1,1])");
  }
  SECTION("by entering a melee") {
    game.put(rebels, "20,17,180");
    game.does("charge", "union-card-1", R"("target":"15th Alabama")");
    game.on_to("artillery");
    REQUIRE_FALSE(face_up());
    game.on_to("melees");
  }
  CHECK(face_up());
  CHECK(game.of("union-card-1", "status", "public") == "out");
}

TEST_CASE("Troops that are named on a card turn it over and keep its move") {
  Battle game = with_a_card(foot);
  CHECK(game.verdict(argument_by("union", 6, R"({"kind":"modifier","unit":"24th Michigan"})")) ==
        "against-rules");
  CHECK(shown(game.does("expose", foot)["story"]) ==
        R"(["Union card 1 is turned over, and shows 24th Michigan (10 men)."])");
  CHECK(game.reaches(foot, "20,26"));
  Battle behind = mustered({{"cards", "1"}});
  for (const char* verb : {"card", "expose", "card"}) behind.does(verb, foot);
  CHECK_FALSE(behind.knows("confederacy", "card-1"));
}

TEST_CASE("Troops gain no ground by coming off a card or by forming") {
  Battle game = mustered();
  game.does("card", foot, R"("with":["54th Massachusetts","19th Indiana"])");
  game.does("form", light_foot, R"("formation":"column")");
  game.play(R"({"do":"next"})");
  game.put("union-card-1", "10,20,90");
  game.put(rebels, "10,14,180");
  game.does("expose", "union-card-1");
  for (const char* unit : {foot, more_foot, third_foot})
    CHECK(game.view()["units"][unit]["at"]["y"].real() >= 21.4);
  game.put(light_foot, "70,20,0");
  game.put(more_rebels, "73.2,20,90");
  game.does("form", light_foot, R"("formation":"line")");
  game.on_to("melees");
  CHECK(game.see("combats") == "[]");
}

TEST_CASE("Men lost on a card count and men added by a ruling do not") {
  Battle game = with_a_card(foot);
  game.set(more_foot, "men", 20);
  game.set(more_foot, "men", 10);
  game.set(foot, "men", 3);
  CHECK(game.see("tracks.union-losses") == "0");
  game.play(GENERATE(R"({"do":"end"})", R"({"do":"expose","unit":"union-card-1"})"));
  CHECK(game.see("tracks.union-losses") == "7");
}

TEST_CASE(
    "Games that differ only in what is on the cards look the same until one is exposed or outruns infantry") {
  const auto book = load_scenario("brom-points");
  const std::string table = GENERATE("screen", "real");
  const Value options = Value::object({{"table", table}});
  std::array games{Match(book, options, "seed"), Match(book, options, "seed")};
  const auto same = [&] {
    return std::ranges::all_of(std::array{"confederacy", "public"}, [&](const char* name) {
      const Viewer viewer = book->scenario.viewer(name);
      return games[0].all_shown_to(viewer) == games[1].all_shown_to(viewer);
    });
  };
  const auto each = [&](const std::string& one, const std::string& other) {
    CAPTURE(one, other);
    games[0].play(parse_json(one));
    games[1].play(parse_json(other));
    return same();
  };
  const auto both = [&each](const std::string& command) { return each(command, command); };
  CHECK(each(muster_of(R"({"infantry":51,"guns":1})"),
             muster_of(R"({"infantry":20,"cavalry":30,"sharpshooters":3,"guns":1})")));
  CHECK(both(R"({"do":"muster","side":"confederacy","army":"B"})"));
  CHECK(each(Battle::order("card", foot, R"("with":["2nd Wisconsin","54th Massachusetts"])"),
             Battle::order("card", horse, R"("with":["7th Michigan Cavalry","3rd Indiana Cavalry"])")));
  CHECK(each(Battle::order("card", third_foot), Battle::order("card", marksmen)));
  CHECK(both(R"({"do":"next"})"));
  if (table == "screen") {
    CHECK(both(Battle::order("move", "union-card-1", R"("to":[43,35])")));
    games[0].play(parse_json(Battle::order("form", "union-card-2", R"("formation":"column")")));
    CHECK(same());
  }
  for (int phase = 0; phase < 11; ++phase) CHECK(both(R"({"do":"next"})"));
  CHECK(games[0].all_shown_to(book->scenario.viewer("union")) !=
        games[1].all_shown_to(book->scenario.viewer("union")));
  SECTION("exposed") {
    CHECK_FALSE(both(Battle::order("expose", "union-card-1")));
  }
  SECTION("outrunning") {
    while (games[0].view().turn.phase != "move" || games[0].view().situation.called != SideId("union"))
      CHECK(both(R"({"do":"next"})"));
    if (table == "screen")
      CHECK_FALSE(both(Battle::order("move", "union-card-1", R"("to":[43,10],"towards":true)")));
  }
}

}  // namespace
}  // namespace sandtable::test::brom
