#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>

namespace sandtable::test {

using Headers = std::map<std::string, std::string>;

struct HttpReply {
  // 0 if the server hung up instead.
  int status = 0;
  Headers headers;
  std::string body;

  // Empty if it has none.
  [[nodiscard]] std::string header(const std::string& name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? "" : found->second;
  }
  bool operator==(const HttpReply&) const = default;
};

// One connection to a port of 127.0.0.1.
class HttpClient {
 public:
  explicit HttpClient(std::uint16_t port);
  HttpClient(HttpClient&& other) noexcept;
  HttpClient& operator=(HttpClient&& other) noexcept;
  ~HttpClient();

  void send(std::string_view method, std::string_view path, const Headers& headers = {},
            std::string_view body = {});
  // They need not be a whole request, or HTTP at all.
  void send_bytes(std::string_view bytes);
  // Throws if the server does nothing for a minute and a half.
  HttpReply receive();
  HttpReply ask(std::string_view method, std::string_view path, const Headers& headers = {},
                std::string_view body = {}) {
    send(method, path, headers, body);
    return receive();
  }

 private:
  struct Line;
  std::unique_ptr<Line> line_;
};

}  // namespace sandtable::test
