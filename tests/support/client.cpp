#include "support/client.hpp"

#include <fmt/core.h>

#include "base/roster.hpp"
#include "json/json.hpp"

namespace sandtable::test {

Value lookup(const Value& value, std::string_view path) {
  if (path.empty()) return value;
  const std::string key(path.substr(0, path.find('.')));
  const std::string_view rest = path.substr(std::min(path.size(), key.size() + 1));
  if (!value.is_list()) return lookup(value[key], rest);
  if (key.find_first_not_of("0123456789") != std::string::npos) return contains(value.list(), Value(key));
  return std::stoul(key) < value.list().size() ? lookup(value.list()[std::stoul(key)], rest) : Value();
}

std::string shown(const Value& value) {
  return value.is_text() ? value.text() : to_json(value);
}

std::string argument_by(std::string_view by, int face, std::string_view effects, std::string_view more) {
  return fmt::format(
      R"({{"do":"argue","by":"{}","claim":"Fortune favours us","rating":"average","effects":[{}]{}{}{}}})",
      by, effects, face == 0 ? "" : fmt::format(R"(,"dice":[{}])", face), more.empty() ? "" : ",", more);
}

Client::Client(Options options)
    : session_(
          Session::start({.scenario = "eastern-1862", .seed = "example", .options = std::move(options)})) {}

Value Client::send(std::string_view command) {
  return parse_json(session_.play(command));
}

Value Client::play(std::string_view command) {
  Value reply = send(command);
  if (!reply["ok"].flag()) throw std::runtime_error(fmt::format("{} got {}", command, to_json(reply)));
  return reply;
}

std::string Client::verdict(std::string_view command) {
  const Value reply = send(command);
  return reply["ok"].flag() ? "ok" : reply["error"].text();
}

Value Client::rule(std::string_view effects) {
  return play(fmt::format(R"({{"do":"rule","effects":[{}]}})", effects));
}

Value Client::win(std::string_view by, std::string_view effects, std::string_view more) {
  return play(argument_by(by, 6, effects, more));
}

void Client::put(std::string_view unit, std::string_view place) {
  rule(fmt::format(R"({{"kind":"move","unit":"{}","to":"{}"}})", unit, place));
}

void Client::set_strength(std::string_view unit, int strength) {
  rule(fmt::format(R"({{"kind":"stat","unit":"{}","stat":"strength","set":{}}})", unit, strength));
}

void Client::pass_to(std::string_view role) {
  for (int goes = 0; goes < 20; ++goes) {
    play(R"({"do":"next"})");
    if (see("active.0") == role) return;
  }
  throw std::runtime_error(fmt::format("The go never came to {}.", role));
}

Value Client::view(std::string_view viewer) const {
  return parse_json(session_.view(viewer));
}

std::string Client::see(std::string_view path, std::string_view viewer) const {
  return shown(lookup(view(viewer), path));
}

bool Client::knows(std::string_view viewer, std::string_view words) const {
  return session_.view(viewer).find(words) != std::string::npos;
}

int Client::strength(std::string_view unit) const {
  return view()["units"][unit]["stats"]["strength"].number();
}

Value Client::offer(std::string_view verb, std::string_view viewer) const {
  const Value seen = view(viewer);
  for (const Value& offered : seen["offers"].list()) {
    if (offered["do"].text() == verb) return offered;
  }
  return {};
}

}  // namespace sandtable::test
