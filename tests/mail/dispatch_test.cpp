#include "mail/dispatch.hpp"

#include <regex>

#include "cli/program.hpp"
#include "game/game.hpp"
#include "json/json.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "support/catch.hpp"
#include "support/script.hpp"
#include "support/yorktown.hpp"

namespace sandtable::test {
namespace {

std::string letter(const Game& game, std::string_view viewer) {
  return mail::dispatch_for(game, game.cast().viewer(viewer)).body;
}

bool has(const std::string& text, std::string_view words) {
  return text.find(words) != std::string::npos;
}

TEST_CASE("The first dispatch has the briefing and the hash and later ones the news") {
  Yorktown table(Client::Options{{"interior-recoil", "flee"}});
  const std::string first = letter(table.game(), "campbell");
  for (const std::string& words :
       {table.see("seed_hash"), std::string("You are Major Campbell"),
        std::string("recoils inside: Gives up"), std::string("Your choice of orders: Fire or Hold."),
        std::string("Role: Campbell\nTurn: 1\nOrder:\nArgument:\nReasons:\n1.\n2.\n3.\n")})
    CHECK(has(first, words));
  CHECK_FALSE(has(first, "McPherson, in command"));

  table.order("campbell", "fire");
  table.play(argument_by("hamilton", 2, "", R"("reasons":["It is\ndark"])"));
  table.win("viomenil", R"({"kind":"tell","audience":"campbell","text":"Help is coming"})",
            R"("secret":true)");
  table.next();
  table.play(R"({"do":"next","dice":[5]})");
  table.next();
  const std::string second = letter(table.game(), "campbell");
  for (const char* words : {"Because: It is dark. Average: needs 4 or more. Rolled 2. It does not happen.",
                            "Any secret numbers are left out. Rolled 5. Men fall.", "Turn 1: Help is coming",
                            "- Campbell (you): at the parapet of Redoubt 10, strength 7, morale 7.\n",
                            "- Hamilton (Allies): at the open ground before Redoubt 10, morale 7.\n",
                            "Viomenil makes a secret argument", "Turn: 2\n"})
    CHECK(has(second, words));
  for (const char* words : {"You are Major Campbell", "Rolled 6", "39", "THE STORY SO FAR"})
    CHECK_FALSE(has(second, words));
  table.next(3);
  CHECK(has(letter(table.game(), "campbell"),
            "THE STORY SO FAR\n\nIn turn 1:\n- Hamilton argues: Fortune favours us. It does not happen."));
}

TEST_CASE("Allied dispatches do not show that the garrisons were made even") {
  Yorktown usual;
  Yorktown even(Client::Options{{"garrisons", "even"}});
  for (const char* order : {"advance", "gap", "advance", "charge"}) {
    for (int phase = 0; phase < 3; ++phase) {
      for (const char* reader : {"hamilton", "viomenil", "allies"})
        CHECK(letter(usual.game(), reader) == letter(even.game(), reader));
      CHECK(letter(usual.game(), "campbell") != letter(even.game(), "campbell"));
      for (Yorktown* game : {&usual, &even}) {
        for (const char* role : {"hamilton", "viomenil", "campbell", "mcpherson"}) {
          if (phase == 0)
            game->order(role, game->see(std::string("roles.") + role + ".side") == "allies" ? order : "fire");
        }
        game->next();
      }
    }
  }
  CHECK(has(letter(even.game(), "hamilton"), "Melee at Redoubt 10"));
}

TEST_CASE("The last dispatch lets a player check every die that it names") {
  Yorktown table;
  table.order("campbell", "fire");
  table.play(argument_by("campbell", 0));
  table.play(argument_by("hamilton", 0, "", R"("secret":true)"));
  table.next(3);
  table.play(R"({"do":"end"})");
  CHECK_FALSE(has(letter(table.game(), "campbell"), "example"));
  table.play(R"({"do":"reveal-seed"})");
  const std::string last = letter(table.game(), "campbell");
  CHECK(has(last, "The seed was example\n"));
  CHECK_FALSE(has(last, "YOUR REPLY"));
  const std::regex die(R"(Turn 1, (\S+)/(\d+): (\d) on a 6)");
  std::vector<std::string> streams;
  for (auto found = std::sregex_iterator(last.begin(), last.end(), die); found != std::sregex_iterator();
       ++found) {
    streams.push_back(found->str(1));
    CHECK(seeded_face("example", StreamId(found->str(1)), std::stoi(found->str(2)), 6) ==
          std::stoi(found->str(3)));
  }
  CHECK(streams == std::vector<std::string>{"argument:campbell", "fire:campbell"});
}

TEST_CASE("A player who missed a dispatch is told everything since the last") {
  Yorktown table;
  table.win("hamilton");
  table.next(9);
  Game game = table.game();
  const RoleId campbell("campbell");
  game.commit(Mailbox{campbell, "c@example.org", {{StepId::start, 1}}});
  CHECK(has(letter(game, "campbell"), "Rolled 6"));
  CHECK(has(letter(game, "mcpherson"), "YOUR BRIEFING"));
  CHECK_FALSE(mail::is_up_to_date(game, campbell));
  game.commit(Mailbox{campbell, {}, {{game.history().head(), 4}}});
  const auto play = [&game](std::string_view command) {
    game.commit(game.prepare(game.read(parse_json(command))));
  };
  play(R"({"do":"order","by":"campbell","order":"fire"})");
  CHECK(mail::is_up_to_date(game, campbell));
  play(R"({"do":"rule","effects":{"kind":"tell","audience":"british","text":"Look out"}})");
  CHECK_FALSE(mail::is_up_to_date(game, campbell));
}

TEST_CASE("The form in a dispatch is for its reader's own next go") {
  const Game game = Yorktown({}, "eastern-1862").game();
  const std::string jackson = letter(game, "jackson");
  CHECK(has(jackson, "Jackson can move to"));
  CHECK(has(jackson, "Turn: 1\nMove:\nArgument:\n"));
  CHECK_FALSE(has(jackson, "McClellan may argue"));
  CHECK(has(letter(game, "lee"), "Turn: 1\nArgument 1:\nReasons:\n1.\n2.\n3.\nArgument 2:\nReasons:\n"));
}

TEST_CASE("The CLI prints a dispatch and reads a reply for any scenario") {
  const TempFolder folder;
  run_script("eastern-classroom.jsonl", folder / "game");
  const Ran union_side =
      run_cli(folder, {"dispatch", "game", "--as", "McClellan", "--deadline", "Friday noon"});
  CHECK(union_side.status == 0);
  for (const char* words : {"Jackson (Confederacy): last seen in X", "Jackson is marching on Washington.",
                            "Deadline: Friday noon"})
    CHECK(has(union_side.out, words));
  CHECK_FALSE(has(union_side.out, "planted"));
  CHECK(has(run_cli(folder, {"dispatch", "game", "--as", "lee", "--briefing"}).out,
            "You are General Robert E. Lee"));
  CHECK(run_cli(folder, {"dispatch", "game", "--as", "grant"}).status == 2);

  const std::string email = "Argument: Cafés open\r\n";
  CHECK(shown(lookup(parse_json(run_cli(folder, {"reply", "game", "--as", "mcclellan"}, email).out),
                     "arguments.0.claim")) == "Cafés open");
  CHECK(
      has(run_cli(folder, {"reply", "game", text_of(folder.holding("big", std::string(2'000'000, 'x')))}).err,
          "limit"));
}

TEST_CASE("Yorktown's first dispatch has the rules and follows the set-up") {
  const Game game = Game::begin(load_scenario("yorktown-1781"), "s",
                                Value::object({{"fraise", "on"}, {"campbell-strength", "23"}}));
  const auto letter_to = [&game](const char* role) {
    return mail::dispatch_for(game, game.cast().viewer(role)).body;
  };
  for (const char* words :
       {"3 or more costs the target 1 morale", "3-1: D2RM", "a palisade stands above the ditch"})
    CHECK(letter_to("hamilton").find(words) != std::string::npos);
  CHECK(letter_to("campbell").find("strength 23") != std::string::npos);
  CHECK(letter_to("hamilton").find("strength 23") == std::string::npos);
  CHECK(letter_to("hamilton").find("strength: 23") == std::string::npos);
}

}  // namespace
}  // namespace sandtable::test
