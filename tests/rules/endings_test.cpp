#include "rules/catalogue/catalogue.hpp"
#include "support/catch.hpp"
#include "support/client.hpp"
#include "support/files.hpp"
#include "support/matchers.hpp"

namespace sandtable::test {
namespace {

// A game for two with one track, and these further keys.
std::string dispute(const std::string& more) {
  return R"({"title":"Dispute","rules":"matrix","sides":["Owners",{"name":"Crew","color":"#123456"}],
             "tracks":[{"name":"Anger","start":3},{"name":"Debt","seen_by":"umpire"}],)" +
         more + "}";
}

Client game_of(const TempFolder& folder, const std::string& scenario, Client::Options options = {}) {
  return Client(Session::start(
      {.scenario = text_of(folder.holding("s.json", scenario)), .options = std::move(options)}));
}

TEST_CASE("A lesson that ends with no winner says who is ahead and why") {
  Client game;
  game.put("burnside", "Y");
  game.rule(R"({"kind":"track","track":"union-spirit","set":6})");
  CHECK(game.see("placings.0.side") == "union");
  for (const char* viewer : {"public", "mcclellan", "confederacy"}) {
    CHECK_FALSE(game.view(viewer).has("placings"));
    CHECK_FALSE(game.knows(viewer, "measured"));
  }
  CHECK_FALSE(game.knows("lee", "Keep your army at strength"));

  game.play(R"({"do":"end"})");
  CHECK(game.see("winners") == "[]");
  CHECK(game.see("placings", "public") == R"([{"side":"union","points":12,"out_of":24,"place":1},)"
                                          R"({"side":"confederacy","points":4,"out_of":24,"place":2}])");
  CHECK(game.see("call", "public") == "Union is ahead");
  CHECK_THAT(game.see("prompt", "public"), has_text("with 12 of 24 points"));
  CHECK(game.see("objectives.0.why", "public") == "Burnside is in Y");

  // The umpire has the last word on each.
  game.play(R"({"do":"score","by":"lee","objective":2,"umpire":"met"})");
  game.play(R"({"do":"score","by":"mcclellan","objective":1,"umpire":"missed"})");
  CHECK(game.see("call", "public") == "Union and Confederacy are tied");
  game.play(R"({"do":"score","by":"jackson","objective":1,"umpire":"partly"})");
  CHECK(game.see("placings.0.points", "public") == "10");
  CHECK(game.see("call", "public") == "Confederacy is ahead");
}

TEST_CASE("The reason for an objective's score gives away no secret strength or hidden army") {
  const auto reasons = [](int strength, const char* place, const char* viewer) {
    Client game;
    game.set_strength("porter", strength);
    game.rule(R"({"kind":"condition","unit":"jackson","condition":"hidden"})");
    game.put("jackson", place);
    game.play(R"({"do":"end"})");
    return game.see("objectives", viewer);
  };
  CHECK(reasons(7, "O", "public") == reasons(9, "T", "public"));
  CHECK_THAT(reasons(7, "O", "public"), has_text("No enemy can be seen there. A secret counts here"));
  CHECK_THAT(reasons(7, "O", "union"), has_text("Porter has strength 7") && !has_text("Jackson is in"));
  CHECK_THAT(reasons(7, "O", "umpire"), has_text("Porter has strength 7") && has_text("Jackson is in O"));
}

Client game_at_the_lock(const TempFolder& folder) {
  return game_of(folder, dispute(R"("board":{"kind":"areas","places":["Mill","Lock","Farm"]},
      "units":[{"name":"Pickets","side":"crew","at":"mill"}],
      "objectives":[{"role":"owners","text":"Calm at the lock","track":"anger","at_most":1,"no_enemy_in":["lock"]},
                    {"role":"owners","text":"Clear the mill","no_enemy_in":["mill"]},
                    {"role":"crew","text":"Hold the farm","in":["farm"]}])"));
}

TEST_CASE("An objective that is missed anyway says nothing of where a hidden army is") {
  const TempFolder folder;
  const auto reason = [&folder](const char* place) {
    Client game = game_at_the_lock(folder);
    game.rule(R"({"kind":"condition","unit":"pickets","condition":"hidden"})");
    game.put("pickets", place);
    game.play(R"({"do":"end"})");
    return game.see("objectives.0.why", "public");
  };
  CHECK(reason("lock") == "Anger: 3. No enemy can be seen there");
  CHECK(reason("farm") == reason("lock"));
}

TEST_CASE("Everyone is told the same result, even when it rests on a secret alliance") {
  const TempFolder folder;
  Client game = game_at_the_lock(folder);
  game.play(
      R"({"do":"rule","audience":["owners","crew"],"effects":{"kind":"ally","sides":["owners","crew"]}})");
  game.play(R"({"do":"end"})");
  CHECK(game.see("call") == "Owners are ahead");
  CHECK(game.see("placings", "public") == game.see("placings"));
}

TEST_CASE("The reason for an objective's score has no name that was struck out") {
  const TempFolder folder;
  Client game = game_at_the_lock(folder);
  game.rule(R"({"kind":"create","name":"Rudeword","side":"crew","to":"farm"})");
  game.play(R"({"do":"amend","step":1,"strike":true})");
  game.play(R"({"do":"end"})");
  CHECK_THAT(game.see("objectives.2.why", "public"), has_text("is in Farm") && !has_text("Rudeword"));
}

TEST_CASE("A track takes a plural verb only when its name is plainly a plural") {
  const auto [name, verb] = GENERATE(table<std::string, std::string>(
      {{"Losses", "go"}, {"Chaos", "goes"}, {"Politics", "goes"}, {"Control of the Straits", "goes"}}));
  const TempFolder folder;
  Client game = game_of(
      folder, R"({"title":"T","rules":"matrix","sides":["Red"],"tracks":[{"id":"t","start":2,"name":")" +
                  name + "\"}]}");
  game.rule(R"({"kind":"track","track":"t","add":1})");
  CHECK_THAT(game.see("story"), has_text(name + " " + verb + " from 2 to 3"));
}

TEST_CASE("A matrix game ends after its last turn in any order of play") {
  const TempFolder folder;
  const std::string order = GENERATE("fixed", "shuffled", "sealed");
  Client game = game_of(folder, dispute(R"("tables":{"last_turn":2})"), {{"order-of-play", order}});
  for (int go = 0; go < 3; ++go) game.play(R"({"do":"next"})");
  CHECK(game.see("over") == "false");
  game.play(R"({"do":"next"})");
  CHECK(game.see("over") == "true");
  CHECK(game.see("turn") == "2");
}

TEST_CASE("A track can win a game or lose it for everyone") {
  const TempFolder folder;
  Client game = game_of(folder, dispute(R"("tables":{"wins":[{"track":"anger","at_least":5,"sides":"crew"},
      {"track":"debt","at_least":2,"text":"The line goes bust"}]})"));
  CHECK(game.view("public")["victory"].list().size() == 1);
  game.win("owners", R"({"kind":"track","track":"anger","add":2})");
  CHECK(game.see("winners") == R"(["crew"])");
  CHECK(game.see("prompt", "public") == "Anger reaches 5. Victory for Crew.");
  game.play(R"({"do":"undo"})");
  game.rule(R"({"kind":"track","track":"debt","add":2})");
  CHECK(game.see("winners") == "[]");
  CHECK(game.see("prompt", "public") == "The line goes bust. Nobody wins.");
  CHECK(game.see("call", "public") == "The line goes bust. Nobody wins");
}

TEST_CASE("Everyone gets a briefing for all and a color is a colour") {
  const TempFolder folder;
  Client game = game_of(folder, dispute(R"("briefing":"The ship sails on Friday")"));
  game.play(R"({"do":"add-role","name":"Mayor"})");
  CHECK(game.see("briefing.0", "public") == "The ship sails on Friday");
  CHECK(game.see("roles.mayor.briefing.0", "mayor") == "The ship sails on Friday");
  CHECK(game.see("sides.crew.colour") == "#123456");
}

TEST_CASE("An ending or an objective that makes no sense is named") {
  const auto [keys, words] = GENERATE(table<const char*, const char*>({
      {R"("tables":{"wins":{"track":"anger","at_least":3}})", "would end at once"},
      {R"("tables":{"wins":{"track":"anger","at_least":11}})", "can never get there"},
      {R"("tables":{"wins":{"track":"anger"}})", R"(Give "at_least")"},
      {R"("objectives":{"role":"crew","text":"Win","track":"anger","at_least":4,"at_most":2})",
       "no number would do"},
      {R"("objectives":{"role":"crew","text":"Win","at_least":4})", "Say which number"},
      {R"("objectives":{"role":"crew","text":"Win","in":"Quay"})", "needs a map"},
      {R"("objectives":{"role":"krew","text":"Win"})", R"(Did you mean "crew"?)"},
      {R"("lesson":{"facts":{"for":"public","text":"Coal is dear"}})", "no side or role"},
  }));
  CHECK_THAT(error_from([keys = keys] { parse_scenario(dispute(keys), "s"); }), has_text(words));
}

TEST_CASE("A majority carries a motion with no die and a tie fails") {
  Client game(Session::start({.scenario = "philadelphia-1787"}));
  const std::string motion =
      R"({"do":"argue","by":"virginia","claim":"Taxes","effects":{"kind":"track","track":"nation","add":1},)";
  CHECK(game.verdict(motion + R"("ayes":0})") == "bad-command");
  CHECK(game.verdict(motion + R"("ayes":2,"noes":1,"ayes_from":"virginia"})") == "bad-command");
  CHECK(game.play(motion + R"("ayes":3,"noes":3})")["outcome"].text() == "failure");
  game.play(R"({"do":"undo"})");
  const Value reply = game.play(motion + R"("ayes":2,"noes":1,"ayes_from":["virginia","new-jersey"]})");
  CHECK(reply["rolls"].list().empty());
  CHECK_THAT(shown(reply["story"]), has_text("2 ayes and 1 no. In favor: Virginia and New Jersey"));
  CHECK(game.see("tracks.nation") == "1");

  game.play(R"({"do":"next"})");
  game.play(R"({"do":"propose","by":"new-jersey","claim":"Equal votes"})");
  for (const char* vote : {R"("from":"delaware","chance":100})", R"("from":"virginia","chance":0})",
                           R"("from":"new-jersey","chance":100})"})
    game.play(std::string(R"({"do":"vote",)") + vote);
  CHECK_THAT(shown(game.play(R"({"do":"argue","by":"new-jersey","claim":"Equal votes"})")["story"]),
             has_text("2 ayes and 1 no"));
}

}  // namespace
}  // namespace sandtable::test
