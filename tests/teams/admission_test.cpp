#include <fmt/core.h>

#include "cli/program.hpp"
#include "json/json.hpp"
#include "support/catch.hpp"
#include "support/client.hpp"
#include "support/matchers.hpp"
#include "teams/served.hpp"

namespace sandtable::test {
namespace {

std::string token_from_joining(Served& game) {
  return parse_json(game.join(game.room_code()).body)["token"].text();
}

std::string about_devices(Served& game, std::string_view path) {
  return shown(lookup(game.play(R"({"do":"devices"})")["devices"], path));
}

TEST_CASE("An invitation is a link with 128 random bits after its hash") {
  Served game;
  const Value reply = game.play(R"({"do":"invite","role":"lee"})");
  const std::string token = reply["token"].text();
  CHECK(reply["link"].text() == fmt::format("http://127.0.0.1:{}/#{}", game.port(), token));
  CHECK(token.size() == 32);
  CHECK(token.find_first_not_of("0123456789abcdef") == std::string::npos);
  CHECK(game.token("lee") == token);
  CHECK(game.token("hooker") != token);
  // It has the same seed.
  CHECK(Served().token("lee") != token);
  for (const char* role : {"umpire", "union", "nobody"})
    CHECK(game.send(to_json(Value::object({{"do", "invite"}, {"role", role}})))["error"].text() ==
          "unknown-name");
  CHECK(game.send(R"({"do":"invite","role":"hooker","from":"lee"})")["error"].text() == "not-allowed");

  game.with_service([](teams::Service& service) { service.set_public_address("games.example.org/class"); });
  CHECK(game.play(R"({"do":"invite","role":"lee"})")["link"].text() ==
        "https://games.example.org/class/#" + token);
}

TEST_CASE("A wrong token gets 401") {
  Served game;
  const std::string right = game.token("mcclellan");
  for (const std::string& token :
       {std::string(), right.substr(1), right + '0', std::string(32, '0'), game.room_code()}) {
    Phone phone = game.phone_with(token);
    CHECK(phone.get().status == 401);
    CHECK(phone.get("/api/map").status == 401);
    CHECK(phone.command(R"({"do":"next"})").status == 401);
  }
  CHECK(HttpClient(game.port()).ask("GET", "/api/view").header("WWW-Authenticate") == "Bearer");
  CHECK(game.see("active.0") == "mcclellan");
  CHECK(about_devices(game, "0") == "null");
}

TEST_CASE("The room code only lets a device ask and the umpire admits it") {
  Served game;
  CHECK(game.join("wrong").status == 403);
  CHECK(game.join("").status == 403);
  const std::string token = token_from_joining(game);
  Phone phone = game.phone_with(token);
  CHECK(phone.get().status == 202);
  CHECK_THAT(phone.get().body, !has_text("1862"));
  CHECK(phone.verdict(R"({"do":"view"})") == "not-allowed");
  CHECK(about_devices(game, "0.role") == "null");

  phone.await_change("\"none\"");
  CHECK(game.send(R"({"do":"admit","device":1,"role":"umpire"})")["error"].text() == "unknown-name");
  game.play(R"({"do":"admit","device":1,"role":"lee"})");
  CHECK(parse_json(phone.receive().body)["viewer"].text() == "lee");
  CHECK(about_devices(game, "0.role") == "lee");
  CHECK(game.send(R"({"do":"admit","device":1,"role":"hooker"})")["error"].text() == "against-rules");

  phone.await_change(phone.get().header("ETag"));
  game.play(R"({"do":"remove-device","device":1})");
  CHECK(phone.receive().status == 401);
  game.restart();
  CHECK(game.phone_with(token).get().status == 401);
}

TEST_CASE("Guessing at the room code is soon stopped") {
  Served game;
  const std::string code = game.room_code();
  Phone lee = game.phone("lee");
  int guesses = 0;
  while (guesses < 100 && game.join("wrong").status == 403) ++guesses;
  CHECK(game.join(code).status == 429);
  CHECK(guesses >= 20);
  CHECK(guesses < 100);
  CHECK(lee.get().status == 200);
}

TEST_CASE("Only so many devices may wait to be let in") {
  Served game;
  const std::string code = game.room_code();
  for (std::size_t count = 0; count < teams::most_unadmitted; ++count) REQUIRE(game.join(code).status == 200);
  const HttpReply refused = game.join(code);
  CHECK(refused.status == 429);
  CHECK_THAT(refused.body, has_text("waiting to be let in"));
}

TEST_CASE("Removing a device that came by a link ends the link and keeps the team's other devices") {
  Served game;
  const std::string token = game.token("lee");
  Phone stranger(game.port(), token, "stranger");
  Phone pupil(game.port(), token, "pupil");
  REQUIRE(stranger.get().status == 200);
  REQUIRE(pupil.get().status == 200);
  CHECK(about_devices(game, "1.role") == "lee");
  game.play(R"({"do":"remove-device","device":1})");
  CHECK(stranger.get().status == 401);
  if (GENERATE(false, true)) game.restart();
  CHECK(Phone(game.port(), token, "stranger").get().status == 401);
  CHECK(game.phone_with(token).get().status == 401);
  CHECK(Phone(game.port(), token, "pupil").get().status == 200);
  CHECK(game.phone("lee").get().status == 200);
}

TEST_CASE("Renewing a link shuts out all of that role's devices and nobody else's") {
  Served game;
  Phone admitted = game.phone_with(token_from_joining(game));
  game.play(R"({"do":"admit","device":1,"role":"lee"})");
  const std::string old = game.token("lee");
  Phone linked = game.phone_with(old);
  Phone hooker = game.phone("hooker");
  linked.await_change(linked.get().header("ETag"));
  const std::string renewed = game.play(R"({"do":"invite","role":"lee","renew":true})")["token"].text();
  CHECK(linked.receive().status == 401);
  CHECK(admitted.get().status == 401);
  CHECK(hooker.get().status == 200);
  game.restart();
  CHECK(game.phone_with(old).get().status == 401);
  CHECK(game.phone_with(renewed).see("viewer") == "lee");
}

TEST_CASE("Links and admissions and the room code outlast a restart") {
  Served game;
  const std::string linked = game.token("lee");
  const std::string admitted = token_from_joining(game);
  const std::string code = game.room_code();
  game.play(R"({"do":"admit","device":1,"role":"hooker"})");
  const bool moves = GENERATE(false, true);
  const std::string other = text_of(game.folder() / "other.sandtable");
  if (moves) {
    game.play(to_json(Value::object({{"do", "save-as"}, {"path", other}})));
    CHECK_FALSE(std::filesystem::exists(game.teams_file()));
  }
  game.stop();
  if (moves) {
    std::filesystem::rename(path_from(other), game.game_file());
    std::filesystem::rename(path_from(other + ".teams"), game.teams_file());
  }
  game.resume();
  CHECK(game.phone_with(linked).see("viewer") == "lee");
  CHECK(game.phone_with(admitted).see("viewer") == "hooker");
  CHECK(game.room_code() == code);
}

TEST_CASE("A damaged file of tokens costs only the links") {
  Served game;
  const std::string old = game.token("lee");
  game.stop();
  std::filesystem::resize_file(game.teams_file(), 100);
  game.resume();
  CHECK(game.phone_with(old).get().status == 401);
  CHECK(game.phone("lee").get().status == 200);
}

TEST_CASE("Tokens are in no view and not in the game's file") {
  Served game;
  const std::string token = game.token("lee");
  Phone lee = game.phone_with(token);
  REQUIRE(lee.verdict(note_to_jackson, "key") == "ok");
  CHECK_THAT(lee.get().body, !has_text(token));
  CHECK_THAT(to_json(game.play(R"({"do":"view","as":"umpire"})")), !has_text(token));
  CHECK_THAT(to_json(game.play(R"({"do":"devices"})")), !has_text(token));
  game.stop();
  CHECK_THAT(read_file(game.game_file()), has_text("Meet me at the river") && !has_text(token));
#ifndef _WIN32
  using std::filesystem::perms;
  CHECK(std::filesystem::status(game.teams_file()).permissions() == (perms::owner_read | perms::owner_write));
#endif
}

TEST_CASE("The CLI serves the teams and keeps their tokens out of its log") {
  const TempFolder folder;
  const std::string invite = "{\"do\":\"invite\",\"role\":\"lee\"}\n";
  const Ran ran = run_cli(folder, {"play", "eastern-1862", "--save", "game", "--teams", "127.0.0.1:0"},
                          invite + "{\"do\":\"next\"}\n");
  REQUIRE(ran.status == 0);
  REQUIRE(lines_of(ran.out).size() == 2);
  const std::string token = parse_json(lines_of(ran.out).front())["token"].text();
  CHECK_THAT(ran.err, has_text("Serving the teams at http://127.0.0.1:") && !has_text(token));
  int logs = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(folder.path())) {
    if (file.path().extension() != ".log" && file.path().filename() != "game") continue;
    logs += file.path().extension() == ".log" ? 1 : 0;
    CHECK_THAT(read_file(file.path()), !has_text(token));
  }
  CHECK(logs == 1);
  CHECK_THAT(run_cli(folder, {"play", "game", "--teams", "127.0.0.1:0"}, invite).out, has_text(token));
}

TEST_CASE("The CLI makes no game when it cannot have the port") {
  const Served other;
  const TempFolder folder;
  const std::string taken = fmt::format("127.0.0.1:{}", other.port());
  const Ran ran = run_cli(folder, {"play", "eastern-1862", "--save", "game", "--teams", taken});
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, has_text("Cannot serve the teams at " + taken));
  CHECK_FALSE(std::filesystem::exists(folder / "game"));
}

}  // namespace
}  // namespace sandtable::test
