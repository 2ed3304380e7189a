#include "bench/devices.hpp"

#include <future>
#include <utility>

#include "teams/http_client.hpp"

namespace sandtable::bench {

Devices::Devices(const std::vector<QUrl>& links, int count) {
  for (int number = 0; number < count; ++number) {
    threads_.emplace_back([this, number, link = links.at(static_cast<std::size_t>(number) % links.size())] {
      try {
        follow(link, number);
      } catch (const std::exception&) {
        has_failed_ = true;
      }
    });
  }
}

std::vector<Clock::time_point> Devices::take_arrivals() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(arrivals_, {});
}

void Devices::follow(const QUrl& link, int number) {
  test::HttpClient views(static_cast<std::uint16_t>(link.port()));
  test::HttpClient maps(static_cast<std::uint16_t>(link.port()));
  test::Headers for_map{{"Authorization", "Bearer " + link.fragment().toStdString()},
                        {"Sandtable-Device", std::to_string(number)},
                        {"Accept-Encoding", "gzip"}};
  test::Headers for_view = for_map;
  for_view["Prefer"] = "wait=60";
  const auto fetch = [](test::HttpClient& client, const char* path, test::Headers& headers) {
    const test::HttpReply reply = client.ask("GET", path, headers);
    if (reply.status != 200 && reply.status != 304) throw std::runtime_error("a device got no answer");
    headers["If-None-Match"] = reply.header("ETag");
    return reply.status == 200;
  };
  std::future<bool> map;
  while (true) {
    if (!fetch(views, "/api/view", for_view)) continue;
    {
      const std::scoped_lock lock(mutex_);
      arrivals_.push_back(Clock::now());
    }
    // The page asks for one map at a time.
    if (map.valid() && map.wait_for(std::chrono::seconds(0)) != std::future_status::ready) continue;
    if (map.valid()) map.get();
    map = std::async(std::launch::async, [&] { return fetch(maps, "/api/map", for_map); });
  }
}

}  // namespace sandtable::bench
