#include "json/json.hpp"
#include "support/catch.hpp"
#include "support/client.hpp"
#include "support/matchers.hpp"
#include "teams/page_files.hpp"
#include "teams/served.hpp"
#include "view/view.hpp"

namespace sandtable::test {
namespace {

constexpr std::string_view strengthen_longstreet_in_secret =
    R"({"do":"rule","audience":["confederacy"],"effects":[{"kind":"stat","unit":"longstreet","stat":"strength","set":9}]})";

TEST_CASE("The team page needs no token and may run only its own scripts") {
  const Served game;
  HttpClient browser(game.port());
  const HttpReply page = browser.ask("GET", "/");
  CHECK(page.status == 200);
  CHECK(page.header("Content-Type") == "text/html; charset=utf-8");
  CHECK_THAT(page.body, has_text("main.js"));
  CHECK(browser.ask("GET", "/", {{"If-None-Match", page.header("ETag")}}).status == 304);
  CHECK(browser.ask("GET", "/", {{"Accept-Encoding", "gzip"}}).header("Content-Encoding") == "gzip");
  CHECK(browser.ask("GET", "/", {{"Accept-Encoding", "gzip;q=0"}}).body == page.body);
  for (const teams::EmbeddedFile& file : teams::embedded_files())
    CHECK((browser.ask("GET", '/' + std::string(file.name)).body == file.bytes));
  CHECK(browser.ask("GET", "/game.sandtable").status == 404);
  CHECK(browser.ask("POST", "/").status == 405);

  for (const char* path : {"/", "/icon.svg", "/nothing", "/api/view"}) {
    const HttpReply reply = browser.ask("GET", path);
    const std::string policy = reply.header("Content-Security-Policy");
    CHECK(policy.starts_with("default-src 'none'; script-src 'self';"));
    CHECK_THAT(policy, has_text("frame-ancestors 'none'") && !has_text("unsafe") && !has_text("*"));
    CHECK(reply.header("X-Content-Type-Options") == "nosniff");
  }
}

TEST_CASE("A device gets its own role's view and no other") {
  Served game;
  game.play(R"({"do":"direct","by":"lee","text":"Make for Culpeper"})");
  Phone jackson = game.phone("jackson");
  Phone hooker = game.phone("hooker");
  CHECK(jackson.see("viewer") == "jackson");
  CHECK_THAT(jackson.get().body, has_text("Make for Culpeper"));
  CHECK(jackson.get().header("Cache-Control") == "no-store");
  CHECK_THAT(hooker.get().body, !has_text("Make for Culpeper"));
  CHECK(hooker.get("/api/view?as=jackson") == hooker.get());
  CHECK(hooker.verdict(R"({"do":"view","as":"jackson"})") == "not-allowed");
  CHECK(hooker.verdict(R"({"do":"view","as":"umpire"})") == "not-allowed");
  CHECK(parse_json(hooker.command(R"({"do":"view"})").body)["view"] == parse_json(hooker.get().body));
}

TEST_CASE("A link for watching shows the room's view and can send nothing") {
  Served game;
  Phone room = game.phone("public");
  CHECK(room.see("viewer") == "public");
  CHECK(room.verdict(R"({"do":"next"})") == "not-allowed");
  CHECK(room.verdict(R"({"do":"next","from":"mcclellan"})") == "not-allowed");
  CHECK(game.see("active.0") == "mcclellan");
}

TEST_CASE("A view's ETag is made from the view alone") {
  Served game;
  Phone lee = game.phone("lee");
  const std::string first = lee.get().header("ETag");
  CHECK(lee.get("/api/view", {{"If-None-Match", first}}).status == 304);
  CHECK(lee.get("/api/view", {{"If-None-Match", "W/" + first}}).status == 304);
  game.play(R"({"do":"next"})");
  const HttpReply later = lee.get("/api/view", {{"If-None-Match", first}});
  CHECK(later.status == 200);
  CHECK(later.header("ETag") != first);
  game.play(R"({"do":"undo"})");
  CHECK(lee.get().header("ETag") == first);
  game.restart();
  CHECK(game.phone("lee").get().header("ETag") == first);
}

TEST_CASE("A request that waits is woken by a change in its own view and by no secret of another's") {
  Served game;
  Phone lee = game.phone("lee");
  Phone hooker = game.phone("hooker");
  const std::string hookers = hooker.get().header("ETag");
  lee.await_change(lee.get().header("ETag"));
  hooker.await_change(hookers);
  game.play(strengthen_longstreet_in_secret);
  CHECK(lee.receive().status == 200);
  CHECK(lee.verdict(R"({"do":"submit","claim":"We slip away"})") == "ok");

  game.play(R"({"do":"next"})");
  const HttpReply woken = hooker.receive();
  REQUIRE(woken.status == 200);
  CHECK(shown(lookup(parse_json(woken.body), "active.0")) == "lee");
}

TEST_CASE("A request that waits in vain gets 304 when its time is up") {
  Served game;
  Phone lee = game.phone("lee");
  const std::string etag = lee.get().header("ETag");
  const teams::Clock::time_point began = teams::Clock::now();
  lee.await_change(etag, 1);
  CHECK(lee.receive().status == 304);
  CHECK((teams::Clock::now() - began >= std::chrono::milliseconds(900)));
  lee.await_change("\"stale\"");
  CHECK(lee.receive().header("ETag") == etag);
}

TEST_CASE("A device's map is drawn from its own view and only when that changes") {
  const auto units_in = [](const View& view) { return encode_view(view)["units"]; };
  std::atomic<int> drawings = 0;
  Served game({.map = {units_in, [&](const View& view) {
                         ++drawings;
                         return units_in(view);
                       }}});
  Phone lee = game.phone("lee");
  Phone hooker = game.phone("hooker");
  const HttpReply hookers = hooker.get("/api/map");
  const HttpReply lees = lee.get("/api/map");
  CHECK(hookers.body == hooker.see("units"));
  CHECK(game.phone("hooker").get("/api/map") == hookers);
  CHECK(drawings == 2);

  game.play(strengthen_longstreet_in_secret);
  CHECK(hooker.get("/api/map") == hookers);
  CHECK(hooker.get("/api/map", {{"If-None-Match", hookers.header("ETag")}}).status == 304);
  CHECK(lee.get("/api/map").body != lees.body);
  CHECK(drawings == 3);
}

}  // namespace
}  // namespace sandtable::test
