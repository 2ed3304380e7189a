#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "teams/limits.hpp"

namespace sandtable::teams {

enum class RequestId : std::uint64_t { none = 0 };  // NOLINT(performance-enum-size): it counts.

struct Request {
  RequestId id{};
  std::string method;
  // Without its query.
  std::string path;
  // By their names in lower case.
  std::map<std::string, std::string, std::less<>> headers;
  std::string body;
  std::string address;

  // Empty if it has none.
  [[nodiscard]] std::string_view header(std::string_view name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? std::string_view() : found->second;
  }
};

struct Response {
  int status = 200;
  std::vector<std::pair<std::string, std::string>> headers = {};
  // Many devices are sent the same bytes.
  std::shared_ptr<const std::string> body = {};
};

struct Endpoint {
  std::string address;
  std::uint16_t port = 0;
};

// HTTP/1.1 on a thread of its own. It limits sizes, connections and time, and knows nothing of games.
class HttpServer {
 public:
  using Task = std::function<void()>;
  // Both are called on the server's thread.
  struct Handlers {
    // It must see that the request is answered, now or later.
    std::function<void(const Request&)> request;
    // Words the server's own refusals.
    std::function<Response(int status)> refusal;
  };

  // Takes the port. Throws Error.
  explicit HttpServer(const Endpoint& endpoint, const Timeouts& timeouts = {});
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;
  ~HttpServer();

  void start(Handlers handlers);
  // Once it returns, nothing more is called.
  void stop();
  [[nodiscard]] std::uint16_t port() const;

  // Any thread may call these three. A task is done on the server's thread.
  void post(Task task);
  void post_after(Clock::duration delay, Task task);
  // It does nothing if the device has gone.
  void answer(RequestId id, Response response);

  // From the server's thread. Unless the request is answered first, `then` is called when the time is up,
  // and when the device goes.
  void watch(RequestId id, Clock::duration time, std::function<void(bool gone)> then);

 private:
  class Listener;
  class Connection;
  std::unique_ptr<Listener> listener_;
};

}  // namespace sandtable::teams
