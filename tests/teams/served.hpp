#pragma once

#include <optional>

#include "host/host.hpp"
#include "support/files.hpp"
#include "teams/http_client.hpp"
#include "teams/service.hpp"

namespace sandtable::test {

// One browser with a token, on a connection of its own.
class Phone {
 public:
  Phone(std::uint16_t port, const std::string& token, const std::string& browser);

  HttpReply get(std::string_view path = "/api/view", Headers more = {});
  // These two leave the reply to `receive`.
  void await_change(const std::string& etag, int seconds = 60);
  void start_command(std::string_view command, const std::string& key = {});
  HttpReply receive() { return client_.receive(); }

  HttpReply command(std::string_view command, const std::string& key = {});
  // "ok", the reply's error, or a status other than 200.
  std::string verdict(std::string_view command, const std::string& key = {});
  // A dotted path in its view.
  std::string see(std::string_view path);

 private:
  HttpClient client_;
  Headers headers_;
};

// Eastern Theater 1862 in a file of its own, served on 127.0.0.1 as `play --teams` serves it.
class Served {
 public:
  explicit Served(teams::Service::Settings settings = {});
  Served(const Served&) = delete;
  Served& operator=(const Served&) = delete;
  ~Served();

  // The umpire's. It throws if the command is refused.
  Value play(std::string_view command);
  Value send(std::string_view command);
  // A dotted path in the umpire's view.
  std::string see(std::string_view path);
  std::size_t items_waiting();
  std::string token(std::string_view role);
  // A new browser each time.
  Phone phone(std::string_view role) { return phone_with(token(role)); }
  Phone phone_with(const std::string& token) { return {port_, token, std::to_string(++browsers_)}; }
  HttpReply join(const std::string& code) const;
  std::string room_code();

  // Does it on the host's thread, and waits.
  void with_service(const std::function<void(teams::Service&)>& work);
  void stop();
  // From the game's file.
  void resume();
  void restart() {
    stop();
    resume();
  }

  [[nodiscard]] std::uint16_t port() const { return port_; }
  [[nodiscard]] const TempFolder& folder() const { return folder_; }
  [[nodiscard]] Path game_file() const { return folder_ / "game.sandtable"; }
  [[nodiscard]] Path teams_file() const { return folder_ / "game.sandtable.teams"; }

 private:
  void serve(OpenGame game);
  void on_hosts_thread(const std::function<void()>& work);

  TempFolder folder_;
  teams::Service::Settings settings_;
  std::unique_ptr<Host> host_;
  std::unique_ptr<teams::Service> service_;
  std::uint16_t port_ = 0;
  int browsers_ = 0;
  teams::TaskThread hosts_thread_;
};

// "ok", the reply's error, or a status other than 200.
std::string verdict_in(const HttpReply& reply);

constexpr std::string_view note_to_jackson =
    R"({"do":"message","audience":["jackson"],"text":"Meet me at the river"})";

}  // namespace sandtable::test
