#include "json/json.hpp"
#include "support/battle.hpp"
#include "support/catch.hpp"
#include "support/client.hpp"
#include "support/files.hpp"
#include "support/yorktown.hpp"

namespace sandtable::test {
namespace {

constexpr std::string_view jacksons_plan =
    R"({"do":"submit","from":"jackson","to":"T","template":"Dig in","claim":"We dig on the ridge","reasons":["Shovels"]})";

// `more` is further fields, each after a comma.
std::string answering(const Client& game, std::string_view verb, std::string_view more = "",
                      int position = 0) {
  return R"({"do":")" + std::string(verb) + R"(","item":)" +
         game.see("inbox." + std::to_string(position) + ".item") + std::string(more) + "}";
}

std::string claiming(std::string_view from, std::string_view claim, std::string_view more = "") {
  return R"({"do":"submit","from":")" + std::string(from) + R"(","claim":")" + std::string(claim) + "\"" +
         std::string(more) + "}";
}

std::string claims_of(const Client& game, std::string_view role) {
  return to_json(
      list_of(game.view(role)["submitted"].list(), [](const Value& sent) { return sent["claim"]; }));
}

}  // namespace

TEST_CASE("A plan is no step and shows only to its sender and the umpire") {
  Client game;
  std::map<std::string, std::string> before;
  for (const char* viewer : {"public", "lee", "confederacy", "hooker"}) before[viewer] = game.see("", viewer);
  CHECK(to_json(game.send(jacksons_plan)) == R"({"ok":true})");
  for (const auto& [viewer, view] : before) CHECK(game.see("", viewer) == view);
  CHECK(game.see("step") == "0");
  CHECK(game.see("inbox.0.from") == "jackson");
  CHECK(game.see("inbox.0.claim") == "We dig on the ridge");
  CHECK(game.see("submitted.0.state", "jackson") == "waiting");
  CHECK(game.see("submitted.0.item", "jackson") == "null");
  CHECK(game.verdict(answering(game, "accept", R"(,"rating":"strong")")) == "not-your-turn");
}

TEST_CASE("Accepting a plan moves and argues and one undo takes all of it back") {
  Client game;
  game.play(jacksons_plan);
  game.pass_to("jackson");
  const std::string before = game.see("");
  CHECK(game.verdict(R"({"do":"next","from":"jackson"})") == "against-rules");
  CHECK(game.verdict(answering(game, "accept")) == "bad-command");
  CHECK(game.verdict(answering(game, "accept", R"(,"rating":"strong","dice":[])")) == "dice-needed");
  CHECK(game.see("") == before);

  const Value reply = game.play(answering(game, "accept", R"(,"rating":"strong","dice":[6])"));
  CHECK(reply["outcome"].text() == "success");
  CHECK(reply["rolls"].list().size() == 1);
  CHECK(game.see("units.jackson.at", "public") == "T");
  CHECK(game.see("units.jackson.modifiers.0.label") == "Entrenched");
  CHECK(game.knows("public", "Shovels"));
  CHECK(game.see("inbox") == "[]");
  const std::string after = game.see("");

  game.play(R"({"do":"undo"})");
  CHECK(game.see("") == before);
  game.play(R"({"do":"redo"})");
  CHECK(game.see("") == after);
  CHECK(game.verdict(R"({"do":"next","from":"jackson"})") == "ok");
}

TEST_CASE("The umpire's fields replace a plan's") {
  Client game;
  game.play(jacksons_plan);
  game.pass_to("jackson");
  game.play(answering(
      game, "accept",
      R"(,"rating":"strong","dice":[6],"claim":"They rest","reasons":[],"effects":[],"stay":true)"));
  CHECK(game.see("units.jackson.at") == "S");
  CHECK(game.see("units.jackson.modifiers") == "[]");
  CHECK(game.knows("public", "They rest"));
  CHECK_FALSE(game.knows("public", "Shovels"));
}

TEST_CASE("A plan that has been replaced cannot be accepted") {
  Client game;
  game.play(claiming("mcclellan", "Polite"));
  const std::string accept = answering(game, "accept", R"(,"rating":"strong")");
  game.play(claiming("mcclellan", "Rude"));
  CHECK(game.verdict(accept) == "unknown-name");
  CHECK(claims_of(game, "mcclellan") == R"(["Rude"])");
}

TEST_CASE("A role has as many plans as it has arguments") {
  Client game;
  game.play(claiming("lee", "A"));
  game.play(claiming("lee", "B", R"(,"another":true)"));
  CHECK(game.verdict(claiming("lee", "C", R"(,"another":true)")) == "against-rules");
  CHECK(game.verdict(claiming("lee", "C", R"(,"slot":3)")) == "bad-command");
  game.play(claiming("lee", "D", R"(,"slot":2)"));
  game.play(claiming("lee", "E"));
  CHECK(claims_of(game, "lee") == R"(["E","D"])");
  CHECK(game.verdict(R"({"do":"submit","from":"lee"})") == "bad-command");
  CHECK(game.verdict(claiming("lee", "F", R"(,"template":"dig inn")")) == "unknown-name");
  CHECK(game.verdict(claiming("lee", "F", R"(,"unit":"jackson","to":"T")")) == "not-your-turn");
  CHECK(game.verdict(claiming("lee", "F", R"(,"effects":[])")) == "not-allowed");
}

TEST_CASE("A role can plan to move and attack before its go") {
  Client game;
  game.put("hooker", "T");
  const Value plan = game.view("jackson")["plan"];
  CHECK(to_json(plan["templates"]).find(R"("attack")") == std::string::npos);
  const auto move =
      std::ranges::find(plan["moves"].list(), "T", [](const Value& each) { return each["to"].text(); });
  REQUIRE(move != plan["moves"].list().end());
  const auto attack = std::ranges::find((*move)["templates"].list(), true,
                                        [](const Value& each) { return each["attack"].flag(); });
  REQUIRE(attack != (*move)["templates"].list().end());
  game.play(to_json(Value::object({{"do", "submit"},
                                   {"from", "jackson"},
                                   {"to", "T"},
                                   {"template", (*attack)["id"]},
                                   {"go", plan["go"]}})));
  game.pass_to("jackson");
  game.play(answering(game, "accept", R"(,"rating":"strong","dice":[6])"));
  CHECK(game.see("combats.0.at") == "T");
  CHECK(game.verdict(to_json(
            Value::object({{"do", "submit"}, {"from", "jackson"}, {"claim", "Late"}, {"go", plan["go"]}}))) ==
        "not-your-turn");
}

TEST_CASE("A secret move is rolled before it is made") {
  for (const int face : {1, 6}) {
    Client game;
    game.play(R"({"do":"submit","from":"jackson","to":"T","template":"secret-move"})");
    game.pass_to("jackson");
    const Value reply =
        game.play(answering(game, "accept", R"(,"rating":"average","dice":)" + std::to_string(face)));
    CHECK(reply["outcome"].text() == (face == 6 ? "success" : "failure"));
    CHECK(game.see("units.jackson.at") == "T");
    CHECK(game.see("units.jackson.at", "union") == (face == 6 ? "S" : "T"));
    CHECK_FALSE(game.knows("union", "slips away by night. "));
  }
}

TEST_CASE("After an impossible argument the move stands and the plan goes back") {
  Client game;
  game.play(jacksons_plan);
  game.pass_to("jackson");
  CHECK(game.play(answering(game, "accept", R"(,"rating":"impossible")"))["outcome"].text() == "impossible");
  CHECK(game.see("units.jackson.at") == "T");
  CHECK(game.see("submitted.0.state", "jackson") == "returned");
  CHECK(game.see("submitted.0.claim", "jackson") == "We dig on the ridge");
  game.play(R"({"do":"undo"})");
  CHECK(game.see("submitted.0.state", "jackson") == "waiting");
  CHECK(game.see("inbox.0.to") == "T");
}

TEST_CASE("A plan that has become illegal is shown with the reason and can be sent back") {
  Client game;
  game.play(jacksons_plan);
  game.put("jackson", "A");
  game.pass_to("jackson");
  const Value refusal = game.send(answering(game, "accept", R"(,"rating":"strong")"));
  CHECK(refusal["error"].text() == "against-rules");
  CHECK(game.see("inbox.0.problem") == refusal["message"].text());
  CHECK(game.see("inbox.0.claim") == "We dig on the ridge");
  game.play(answering(game, "return", R"(,"text":"Too far")"));
  CHECK(game.see("inbox") == "[]");
  CHECK(game.see("submitted.0.text", "jackson") == "Too far");
  game.play(claiming("jackson", "Nearer", R"(,"another":true)"));
  CHECK(claims_of(game, "jackson") == R"(["Nearer"])");
}

TEST_CASE("A false report carries its sender's words") {
  Client game;
  game.play(R"({"do":"submit","from":"mcclellan","template":"False report","text":"We are sailing home"})");
  game.play(answering(game, "accept", R"(,"rating":"strong","dice":6)"));
  CHECK(game.see("notes.0.text", "lee") == "We are sailing home");
  CHECK_FALSE(game.knows("public", "sailing home"));
}

TEST_CASE("Reasons and directions and notes wait unless their kind is let through") {
  Client game;
  CHECK(game.verdict(R"({"do":"reason","from":"lee","text":"Too soon"})") == "against-rules");
  CHECK(game.verdict(R"({"do":"direct","from":"jackson","text":"I am no chief"})") == "against-rules");
  game.play(R"({"do":"propose","by":"mcclellan","claim":"It rains"})");
  game.play(R"({"do":"reason","from":"lee","text":"It is June","against":true})");
  game.play(R"({"do":"direct","from":"lee","text":"Hold T"})");
  game.play(R"({"do":"message","from":"lee","audience":"hooker","text":"Change sides"})");
  game.play(R"({"do":"reason","from":"hooker","text":"Never read"})");
  for (const char* viewer : {"public", "jackson", "hooker"}) {
    for (const char* words : {"It is June", "Hold T", "Change sides"}) CHECK_FALSE(game.knows(viewer, words));
  }
  for (int count = 0; count < 3; ++count) game.play(answering(game, "accept"));
  CHECK(game.see("floor.remarks.0.against", "public") == "true");
  CHECK(game.see("notes.0.text", "jackson") == "Hold T");
  CHECK(game.see("notes.0.from", "hooker") == "lee");
  CHECK_FALSE(game.knows("mcclellan", "Change sides"));

  // A reason must not be heard as one for the next argument.
  game.play(R"({"do":"argue","by":"mcclellan","claim":"It rains","rating":"weak"})");
  game.play(R"({"do":"propose","by":"mcclellan","claim":"It snows"})");
  CHECK(game.see("inbox") == "[]");
  game.play(R"({"do":"let-through","kind":"reason"})");
  game.play(R"({"do":"reason","from":"hooker","text":"At once"})");
  CHECK(game.see("floor.remarks.0.text", "public") == "At once");
}

TEST_CASE("A role may have only so many notes waiting") {
  Client game;
  const std::string note = R"({"do":"message","from":"lee","audience":"hooker","text":"Again"})";
  for (int count = 0; count < 10; ++count) game.play(note);
  CHECK(game.verdict(note) == "limit");
  CHECK(game.verdict(claiming("lee", "A plan still gets in")) == "ok");
}

TEST_CASE("A later vote replaces an earlier one and votes settle the argument") {
  Client game;
  CHECK(game.verdict(R"({"do":"vote","from":"lee","chance":50})") == "against-rules");
  game.play(R"({"do":"propose","by":"mcclellan","claim":"It rains","method":"vote"})");
  CHECK(game.verdict(R"({"do":"vote","from":"lee","chance":101})") == "bad-command");
  game.play(R"({"do":"vote","from":"lee","chance":10})");
  game.play(R"({"do":"vote","from":"lee","chance":90})");
  CHECK(game.view()["inbox"].list().size() == 1);
  CHECK(game.play(R"({"do":"argue","by":"mcclellan","claim":"It rains","method":"vote"})")["story"]
            .list()[0]
            .text()
            .find("90") != std::string::npos);
  CHECK(game.see("inbox") == "[]");
}

TEST_CASE("An argued battle takes an outcome and leaves plans for later") {
  Client game(Client::Options{{"battle", "argument"}});
  game.put("burnside", "S");
  game.play(jacksons_plan);
  game.win("mcclellan", R"({"kind":"battle","at":"S"})");
  game.play(R"({"do":"fight"})");
  const std::string role = game.see("argues_outcome") == "union" ? "mcclellan" : "jackson";
  CHECK(game.see("inbox.0.due") == "null");
  game.play(claiming(role, "We hold the field", R"(,"outcome":true)"));
  CHECK(game.see("inbox.1.due") == "true");
  game.play(answering(game, "accept", R"(,"rating":"strong","dice":6)", 1));
  CHECK(game.see("combats") == "[]");
  CHECK(game.see("inbox.0.claim") == "We dig on the ridge");
}

TEST_CASE("Under seal an accepted plan stays sealed") {
  Yorktown game;
  const std::string before = game.see("", "campbell");
  game.play(claiming("hamilton", "We run", R"(,"order":"advance")"));
  CHECK(game.see("plan.moves.0.order", "hamilton") == "advance");
  game.play(answering(game, "accept", R"(,"rating":"strong","dice":6)"));
  CHECK(game.see("roles.hamilton.done") == "true");
  CHECK(game.see("", "campbell") == before);
}

TEST_CASE("A regiment takes its typed name when the umpire accepts it") {
  Battle game("brom-points");
  game.play(R"({"do":"muster","from":"union","army":{"infantry":100}})");
  CHECK(game.see("inbox") == "[]");
  game.play(R"({"do":"muster","from":"union","army":{"regiments":[{"name":"Owl Rifles"}]}})");
  CHECK(game.see("units.union-owl-rifles") == "null");
  game.play(answering(game, "accept"));
  CHECK(game.see("units.union-owl-rifles.name", "union") == "Owl Rifles");
}

TEST_CASE("Letting a typed name through leaves the army where its player set it up") {
  Battle game("brom-points");
  game.play(
      R"({"do":"muster","from":"union","army":{"regiments":[{"name":"Tigers"},{"men":10},{"men":10}]}})");
  game.play(R"({"do":"move","from":"union","unit":"union-20th-maine","to":[20,42]})");
  game.play(R"({"do":"card","from":"union","unit":"union-69th-new-york"})");
  const std::string place = game.see("units.union-20th-maine.at");
  const std::string card = game.see("units.union-card-1");
  game.play(R"({"do":"next","from":"union"})");
  game.play(answering(game, "accept"));
  CHECK(game.see("units.union-tigers.at") == place);
  CHECK(game.see("units.union-card-1") == card);
  CHECK(game.see("units.union-20th-maine.carrier") == "union-card-1");

  game.play(R"({"do":"muster","side":"union","force":true,"army":{"infantry":40}})");
  CHECK(game.see("units.union-card-1") == "null");
}

TEST_CASE("Votes and reasons stay with a proposal that is reworded and with no later one") {
  Client game;
  game.play(R"({"do":"propose","by":"mcclellan","claim":"It rians","method":"vote"})");
  game.play(R"({"do":"vote","from":"lee","chance":20})");
  game.play(R"({"do":"reason","from":"lee","text":"No cloud","against":true})");
  const char* rains = R"({"do":"propose","by":"mcclellan","claim":"It rains","method":"vote"})";
  for (int wording = 0; wording < 2; ++wording) {
    game.play(rains);
    CHECK(game.see("inbox.0.chance") == "20");
    CHECK(game.see("submitted.1.text", "lee") == "No cloud");
  }
  game.play(R"({"do":"vote","from":"hooker","chance":90})");
  game.play(R"({"do":"withdraw"})");
  game.play(rains);
  CHECK(game.see("inbox") == "[]");
}

TEST_CASE("An army that is beside an enemy gets away before it hides") {
  Client game;
  game.put("jackson", "J");
  game.pass_to("burnside");
  game.play(R"({"do":"submit","from":"burnside","to":"C","template":"secret-move"})");
  game.play(answering(game, "accept", R"(,"rating":"strong","dice":[6])"));
  CHECK(game.see("units.burnside.at") == "C");
  CHECK(game.see("units.burnside.conditions") == R"(["hidden"])");
}

TEST_CASE("A template with no choice takes the one that the claim names") {
  for (const std::string army : {"jackson", "longstreet"}) {
    Client game;
    game.play(claiming("mcclellan", "Rain wears " + army + " out", R"(,"template":"tire-them")"));
    CHECK(game.see("inbox.0.would_argue.effects.0.unit") == army);
  }
}

TEST_CASE("At Yorktown a command for a phase that is over is refused and a plan waits for the next orders") {
  Yorktown game;
  game.play(R"({"do":"order","by":"campbell","order":"fire"})");
  game.play(R"({"do":"next"})");
  const std::string go = game.see("go", "hamilton");
  const std::string plan = game.see("plan.go", "hamilton");
  CHECK(game.see("plan.turn", "hamilton") == "2");
  while (game.see("phase") != "orders") game.play(R"({"do":"next"})");
  CHECK(game.verdict(R"({"do":"next","from":"hamilton","go":")" + go + R"("})") == "not-your-turn");
  CHECK(game.verdict(claiming("hamilton", "We creep up", R"(,"go":"plan/1")")) == "not-your-turn");
  CHECK(game.verdict(claiming("hamilton", "We creep up", R"(,"go":")" + plan + "\"")) == "ok");
}

TEST_CASE("The inbox is in the game file and follows the line of play") {
  const TempFolder folder;
  const Path path = folder / "game.sandtable";
  std::string stored;
  {
    Client game(Session::start({.scenario = "eastern-1862", .save = path}));
    game.play(jacksons_plan);
    game.play(claiming("hooker", "Still waiting"));
    game.pass_to("jackson");
    game.play(answering(game, "accept", R"(,"rating":"strong")"));
    stored = game.see("");
  }
  CHECK(verify_game(path).faults.empty());
  Client game(Session::open(path));
  CHECK(game.see("") == stored);
  const std::string tip = game.see("step");
  game.play(R"({"do":"what-if","step":0})");
  CHECK(game.see("inbox.0.from") == "jackson");
  game.play(R"({"do":"what-if","step":)" + tip + "}");
  CHECK(game.see("") == stored);
}

}  // namespace sandtable::test
