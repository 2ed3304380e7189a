#pragma once

#include "support/client.hpp"

namespace sandtable::test {

// A game on a measured table, with short ways to set a scene.
class Battle : public Client {
 public:
  explicit Battle(const std::string& scenario, Options options = {});

  // `verb` with a unit, and any further fields.
  static std::string order(std::string_view verb, std::string_view unit, std::string_view more = "");
  std::string tries(std::string_view verb, std::string_view unit, std::string_view more = "") {
    return verdict(order(verb, unit, more));
  }
  Value does(std::string_view verb, std::string_view unit, std::string_view more = "") {
    return play(order(verb, unit, more));
  }
  // The refusal's words, or "ok".
  std::string why_not(std::string_view command);
  // Of a move to "x,y", which is taken back if it is allowed.
  bool reaches(std::string_view unit, std::string_view place);
  // Ends phases, by force, until this one comes. It ends at least one.
  void on_to(std::string_view phase, std::string_view side = "");
  void set(std::string_view unit, std::string_view stat, int value);
  // A dotted path inside a unit.
  [[nodiscard]] std::string of(std::string_view unit, std::string_view path,
                               std::string_view viewer = "umpire") const;
  // "x,y".
  [[nodiscard]] std::string where(std::string_view unit) const;
  [[nodiscard]] Value odds(std::string_view command);
};

}  // namespace sandtable::test
