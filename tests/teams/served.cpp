#include "teams/served.hpp"

#include <future>

#include "host/starting.hpp"
#include "json/json.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "support/client.hpp"
#include "teams/device_commands.hpp"

namespace sandtable::test {

std::string verdict_in(const HttpReply& reply) {
  if (reply.status != 200) return std::to_string(reply.status);
  const Value body = parse_json(reply.body);
  return body["ok"].flag() ? "ok" : body["error"].text();
}

Phone::Phone(std::uint16_t port, const std::string& token, const std::string& browser)
    : client_(port), headers_{{"Authorization", "Bearer " + token}, {"Sandtable-Device", browser}} {}

HttpReply Phone::get(std::string_view path, Headers more) {
  more.insert(headers_.begin(), headers_.end());
  return client_.ask("GET", path, more);
}

void Phone::await_change(const std::string& etag, int seconds) {
  Headers headers = headers_;
  headers["If-None-Match"] = etag;
  headers["Prefer"] = "wait=" + std::to_string(seconds);
  client_.send("GET", "/api/view", headers);
}

void Phone::start_command(std::string_view command, const std::string& key) {
  Headers headers = headers_;
  if (!key.empty()) headers["Idempotency-Key"] = key;
  client_.send("POST", "/api/commands", headers, command);
}

HttpReply Phone::command(std::string_view command, const std::string& key) {
  start_command(command, key);
  return receive();
}

std::string Phone::verdict(std::string_view command, const std::string& key) {
  return verdict_in(this->command(command, key));
}

std::string Phone::see(std::string_view path) {
  return shown(lookup(parse_json(get().body), path));
}

Served::Served(teams::Service::Settings settings) : settings_(std::move(settings)) {
  settings_.endpoint = {"127.0.0.1", 0};
  settings_.on_hosts_thread = [this](teams::Task task) { hosts_thread_.take(std::move(task)); };
  serve(start_game({.scenario = "eastern-1862", .save = game_file(), .seed = "example"}));
}

Served::~Served() {
  stop();
}

void Served::on_hosts_thread(const std::function<void()>& work) {
  const auto task = std::make_shared<std::packaged_task<void()>>(work);
  std::future<void> done = task->get_future();
  hosts_thread_.take([task] { (*task)(); });
  done.get();
}

void Served::serve(OpenGame game) {
  on_hosts_thread([&] {
    host_ = std::make_unique<Host>(std::move(game));
    service_ = std::make_unique<teams::Service>(*host_, settings_);
    port_ = service_->invitation().port;
  });
}

void Served::stop() {
  on_hosts_thread([this] {
    service_.reset();
    host_.reset();
  });
}

void Served::resume() {
  serve(GameFile::open(game_file(), make_rulebook));
}

void Served::with_service(const std::function<void(teams::Service&)>& work) {
  on_hosts_thread([&] { work(*service_); });
}

Value Served::send(std::string_view command) {
  std::string reply;
  on_hosts_thread([&] { reply = teams::answer_umpire(*service_, *host_, command); });
  return parse_json(reply);
}

Value Served::play(std::string_view command) {
  Value reply = send(command);
  if (!reply["ok"].flag()) throw std::runtime_error(to_json(reply));
  return reply;
}

std::string Served::see(std::string_view path) {
  return shown(lookup(play(R"({"do":"view","as":"umpire"})")["view"], path));
}

std::size_t Served::items_waiting() {
  return play(R"({"do":"view","as":"umpire"})")["view"]["inbox"].list().size();
}

std::string Served::token(std::string_view role) {
  return play(to_json(Value::object({{"do", "invite"}, {"role", role}})))["token"].text();
}

std::string Served::room_code() {
  return play(R"({"do":"devices"})")["code"].text();
}

HttpReply Served::join(const std::string& code) const {
  return HttpClient(port_).ask("POST", "/api/join", {}, to_json(Value::object({{"code", code}})));
}

}  // namespace sandtable::test
