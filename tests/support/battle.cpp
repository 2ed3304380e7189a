#include "support/battle.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace sandtable::test {

Battle::Battle(const std::string& scenario, Options options)
    : Client(Session::start({.scenario = scenario, .seed = "example", .options = std::move(options)})) {}

std::string Battle::order(std::string_view verb, std::string_view unit, std::string_view more) {
  return fmt::format(R"({{"do":"{}","unit":"{}"{}{}}})", verb, unit, more.empty() ? "" : ",", more);
}

std::string Battle::why_not(std::string_view command) {
  const Value reply = send(command);
  return reply["ok"].flag() ? "ok" : reply["message"].text();
}

bool Battle::reaches(std::string_view unit, std::string_view place) {
  if (tries("move", unit, fmt::format(R"("to":"{}")", place)) != "ok") return false;
  play(R"({"do":"undo"})");
  return true;
}

void Battle::on_to(std::string_view phase, std::string_view side) {
  for (int count = 0; count < 20; ++count) {
    play(R"({"do":"next","force":true})");
    if (see("phase") == phase && (side.empty() || see("active.0") == side)) return;
  }
  throw std::runtime_error(fmt::format("the phase {} never came", phase));
}

void Battle::set(std::string_view unit, std::string_view stat, int value) {
  rule(fmt::format(R"({{"kind":"stat","unit":"{}","stat":"{}","set":{}}})", unit, stat, value));
}

std::string Battle::of(std::string_view unit, std::string_view path, std::string_view viewer) const {
  return see(fmt::format("units.{}.{}", unit, path), viewer);
}

std::string Battle::where(std::string_view unit) const {
  const Value at = view()["units"][unit]["at"];
  return fmt::format("{:g},{:g}", at["x"].real(), at["y"].real());
}

Value Battle::odds(std::string_view command) {
  return play(fmt::format(R"({{"do":"odds","of":{}}})", command));
}

}  // namespace sandtable::test
