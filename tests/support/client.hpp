#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "json/value.hpp"
#include "sandtable/session.hpp"

namespace sandtable::test {

// Follows a dotted path. A number picks from a list, and any other word asks whether the list holds it.
Value lookup(const Value& value, std::string_view path);
// Text as it is, and anything else as JSON.
std::string shown(const Value& value);

// A game played through the protocol, as any other program would play it.
class Client {
 public:
  using Options = std::vector<std::pair<std::string, std::string>>;

  // Eastern Theater 1862, with the seed "example".
  explicit Client(Options options = {});
  explicit Client(Session session) : session_(std::move(session)) {}

  // The reply, whatever it is.
  Value send(std::string_view command);
  // Throws when the command is refused.
  Value play(std::string_view command);
  // The reply's error, or "ok".
  std::string verdict(std::string_view command);

  // `effects` is the inside of a JSON list, and `more` is further fields.
  Value rule(std::string_view effects);
  Value win(std::string_view by, std::string_view effects = "", std::string_view more = "");
  void put(std::string_view unit, std::string_view place);
  void set_strength(std::string_view unit, int strength);
  // Ends at least one go, and stops at the role's.
  void pass_to(std::string_view role);

  [[nodiscard]] Value view(std::string_view viewer = "umpire") const;
  [[nodiscard]] std::string see(std::string_view path, std::string_view viewer = "umpire") const;
  // Whether the words are anywhere in the view.
  [[nodiscard]] bool knows(std::string_view viewer, std::string_view words) const;
  [[nodiscard]] int strength(std::string_view unit) const;
  // The first offer of its kind, or null.
  [[nodiscard]] Value offer(std::string_view verb, std::string_view viewer = "umpire") const;
  [[nodiscard]] const Session& session() const { return session_; }

 private:
  Session session_;
};

// An average argument, to be rolled with a real die that shows `face`, or with a seeded one for 0.
std::string argument_by(std::string_view by, int face, std::string_view effects = "",
                        std::string_view more = "");

}  // namespace sandtable::test
