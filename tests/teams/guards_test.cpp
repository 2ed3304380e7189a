#include "base/limits.hpp"
#include "json/json.hpp"
#include "support/catch.hpp"
#include "support/matchers.hpp"
#include "teams/rate_limit.hpp"
#include "teams/served.hpp"

namespace sandtable::test {
namespace {

// The first reply whose status is not the usual one.
HttpReply flood(int usual, const std::function<HttpReply()>& ask) {
  HttpReply reply = ask();
  for (int count = 0; count < 20'000 && reply.status == usual; ++count) reply = ask();
  return reply;
}

TEST_CASE("A body over 64 KiB gets 413 before it is sent") {
  Served game;
  std::string padded(note_to_jackson);
  padded.resize(limits::command_bytes, ' ');
  CHECK(game.phone("lee").verdict(padded) == "ok");
  const HttpReply refused = game.phone("lee").command(padded + ' ');
  CHECK(refused.status == 413);
  CHECK_THAT(refused.body, has_text("64 KiB"));
  CHECK(game.items_waiting() == 1);

  HttpClient promising(game.port());
  promising.send_bytes("POST /api/commands HTTP/1.1\r\nContent-Length: 9000000000\r\n\r\n");
  CHECK(promising.receive().status == 413);
  HttpClient chunking(game.port());
  chunking.send_bytes("POST /api/commands HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n10000\r\n" + padded +
                      "\r\n1\r\n \r\n0\r\n\r\n");
  CHECK(chunking.receive().status == 413);
}

TEST_CASE("Huge headers and bytes that are not HTTP are refused") {
  const Served game;
  CHECK(HttpClient(game.port())
            .ask("GET", "/", {{"Cookie", std::string(teams::most_header_bytes, 'x')}})
            .status == 431);
  HttpClient stray(game.port());
  stray.send_bytes("\x16\x03\x01 hello\r\n\r\n");
  CHECK(stray.receive().status == 400);
  CHECK(stray.receive().status == 0);
  CHECK(HttpClient(game.port()).ask("GET", "/").status == 200);
}

TEST_CASE("A device that floods gets 429 and its team and the umpire play on") {
  Served game;
  Phone flooder = game.phone("mcclellan");
  const HttpReply refused = flood(200, [&] { return flooder.command("nonsense"); });
  CHECK(refused.status == 429);
  CHECK(refused.header("Retry-After") == "5");
  CHECK(parse_json(refused.body)["error"].text() == "limit");
  const Headers has_it{{"If-None-Match", flooder.get().header("ETag")}};
  CHECK(flood(304, [&] { return flooder.get("/api/view", has_it); }).status == 429);
  Phone guesser = game.phone_with("wrong");
  CHECK(flood(401, [&] { return guesser.get(); }).status == 429);

  Phone teammate = game.phone("mcclellan");
  CHECK(teammate.verdict(R"({"do":"next"})") == "ok");
  game.play(R"({"do":"next"})");
  CHECK(teammate.see("active.0") == "burnside");
}

TEST_CASE("A device that keeps changing its name uses up only its own role's share") {
  Served game;
  const std::string token = game.token("lee");
  HttpClient client(game.port());
  int names = 0;
  const auto ask = [&] {
    return client.ask("POST", "/api/commands",
                      {{"Authorization", "Bearer " + token}, {"Sandtable-Device", std::to_string(++names)}},
                      "nonsense");
  };
  CHECK(flood(200, ask).status == 429);
  CHECK(game.play(R"({"do":"devices"})")["devices"].list().size() == teams::most_devices_a_link);
  CHECK(game.phone("mcclellan").verdict(R"({"do":"next"})") == "ok");
}

TEST_CASE("A rate allows a burst and then so many a second") {
  teams::RateLimit limit({.burst = 3, .each_second = 2});
  const teams::Clock::time_point start = teams::Clock::now();
  const auto allowed_after = [&](int milliseconds, const char* name = "one") {
    int count = 0;
    while (limit.spend(name, start + std::chrono::milliseconds(milliseconds))) ++count;
    return count;
  };
  CHECK(allowed_after(0) == 3);
  CHECK(allowed_after(0, "other") == 3);
  CHECK(allowed_after(400) == 0);
  CHECK(allowed_after(1100) == 2);
  CHECK(allowed_after(60'000) == 3);
}

TEST_CASE("A device that stalls is cut off") {
  const Served game({.timeouts = {.request = std::chrono::milliseconds(50)}});
  for (const char* bytes : {"", "GET / HT", "POST /api/join HTTP/1.1\r\nContent-Length: 20\r\n\r\n{"}) {
    HttpClient stalled(game.port());
    stalled.send_bytes(bytes);
    CHECK(stalled.receive().status == 0);
  }
}

TEST_CASE("A device that reads nothing holds up nobody else") {
  Served game;
  HttpClient deaf(game.port());
  // The replies come to far more than a socket holds.
  std::string requests;
  for (int count = 0; count < 600; ++count) requests += "GET /inter.woff2 HTTP/1.1\r\n\r\n";
  deaf.send_bytes(requests);
  Phone phone = game.phone("mcclellan");
  CHECK(phone.verdict(R"({"do":"next"})") == "ok");
  CHECK(phone.see("active.0") == "lee");
  CHECK(deaf.receive().status == 200);
}

TEST_CASE("A role may have only so many requests waiting") {
  Served game;
  const std::string token = game.token("lee");
  const std::string etag = game.phone("lee").get().header("ETag");
  std::vector<Phone> phones;
  for (std::size_t count = 0; count < teams::most_waiting_requests + 5; ++count)
    phones.emplace_back(game.port(), token, "one").await_change(etag);
  // Connections are taken in their order, so the server has read all those by the time that it plays this.
  CHECK(game.phone("mcclellan").verdict(R"({"do":"next"})") == "ok");
  std::map<int, std::size_t> statuses;
  for (Phone& phone : phones) ++statuses[phone.receive().status];
  CHECK(statuses[200] == teams::most_waiting_requests);
  CHECK(statuses[429] == 5);
}

TEST_CASE("A role may add only so much to the game's file in a turn") {
  Served game;
  const std::string words(9000, 'x');
  const std::string plan = to_json(Value::object(
      {{"do", "submit"}, {"claim", words}, {"reasons", Value::List{words, words, words, words, words}}}));
  Phone lee = game.phone("lee");
  const std::uintmax_t before = std::filesystem::file_size(game.game_file());
  int sent = 0;
  while (sent < 40 && lee.verdict(plan) == "ok") ++sent;
  CHECK(sent == 19);
  CHECK_THAT(lee.command(plan).body, has_text("limit of 1 MiB"));
  CHECK(std::filesystem::file_size(game.game_file()) - before <= teams::bytes_a_turn);
  CHECK(game.phone("hooker").verdict(plan) == "ok");
  while (game.see("turn") == "1") game.play(R"({"do":"next"})");
  CHECK(lee.verdict(plan) == "ok");
}

TEST_CASE("A role may have ten notes that the umpire has not read") {
  Served game;
  Phone lee = game.phone("lee");
  for (int count = 0; count < 10; ++count) REQUIRE(lee.verdict(note_to_jackson) == "ok");
  CHECK(lee.verdict(note_to_jackson) == "limit");
  game.play(R"({"do":"accept","item":1})");
  CHECK(lee.verdict(note_to_jackson) == "ok");
}

}  // namespace
}  // namespace sandtable::test
