#include <sys/resource.h>

#include "support/catch.hpp"
#include "teams/served.hpp"

namespace sandtable::test {
namespace {

TEST_CASE("Connections that are held open cannot keep a team out") {
  // Both ends of each are in this process, which may usually have only 1,024 files open.
  rlimit files{};
  REQUIRE(::getrlimit(RLIMIT_NOFILE, &files) == 0);
  files.rlim_cur = std::max<rlim_t>(files.rlim_cur, 3 * teams::most_connections);
  REQUIRE(::setrlimit(RLIMIT_NOFILE, &files) == 0);

  Served game({.timeouts = {.request = std::chrono::hours(1)}});
  Phone lee = game.phone("lee");
  lee.await_change(lee.get().header("ETag"));
  std::vector<HttpClient> held;
  held.reserve(teams::most_connections);
  for (std::size_t count = 0; count < teams::most_connections; ++count) held.emplace_back(game.port());
  CHECK(held.front().receive().status == 0);
  CHECK(game.phone("mcclellan").verdict(R"({"do":"next"})") == "ok");
  CHECK(lee.receive().status == 200);
}

}  // namespace
}  // namespace sandtable::test
