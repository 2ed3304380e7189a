#include "support/yorktown.hpp"

#include <fmt/core.h>

#include "rules/catalogue/catalogue.hpp"

namespace sandtable::test {

Yorktown::Yorktown(Options options, const std::string& scenario)
    : Client(Session::start({.scenario = scenario,
                             .save = path() / "game",
                             .seed = "example",
                             .options = std::move(options)})) {}

void Yorktown::order(std::string_view role, std::string_view order) {
  play(fmt::format(R"({{"do":"order","by":"{}","order":"{}"}})", role, order));
}

Value Yorktown::next(int phases) {
  Value reply;
  while (phases-- > 0) reply = play(R"({"do":"next"})");
  return reply;
}

void Yorktown::set_morale(std::string_view unit, int morale) {
  rule(fmt::format(R"({{"kind":"stat","unit":"{}","stat":"morale","set":{}}})", unit, morale));
}

void Yorktown::charge_from(std::string_view unit, std::string_view place) {
  put(unit, place);
  order(unit, "charge");
  next(2);
}

std::string Yorktown::fight(std::string_view unit, int attacker, int defender, int table) {
  return play(fmt::format(R"({{"do":"fight","unit":"{}","dice":[{},{},{}]}})", unit, attacker, defender,
                          table))["outcome"]
      .text();
}

std::string Yorktown::state(std::string_view unit) const {
  const Value seen = view()["units"][unit];
  return fmt::format("{} {} {}", shown(seen["at"]), seen["stats"]["strength"].number(),
                     seen["stats"]["morale"].number());
}

Game Yorktown::game() const {
  return GameFile::read(path() / "game", make_rulebook).game;
}

}  // namespace sandtable::test
