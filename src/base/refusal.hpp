#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace sandtable {

// In order of precedence: a reply names the first that applies.
enum class Fault : std::uint8_t {
  limit,
  not_allowed,
  bad_command,
  unknown_name,
  not_your_turn,
  against_rules,
  bad_dice,
  dice_needed,
  not_saved,
};

constexpr std::string_view fault_name(Fault fault) {
  switch (fault) {
    case Fault::limit: return "limit";
    case Fault::not_allowed: return "not-allowed";
    case Fault::bad_command: return "bad-command";
    case Fault::unknown_name: return "unknown-name";
    case Fault::not_your_turn: return "not-your-turn";
    case Fault::against_rules: return "against-rules";
    case Fault::bad_dice: return "bad-dice";
    case Fault::dice_needed: return "dice-needed";
    case Fault::not_saved: return "not-saved";
  }
  return {};
}

// A command that was not carried out. Nothing has changed.
struct Refusal : std::runtime_error {
  Refusal(Fault why, const std::string& message) : std::runtime_error(message), fault(why) {}

  static Refusal forceable(Fault why, const std::string& message) {
    Refusal refusal(why, message);
    refusal.can_force = true;
    return refusal;
  }
  static Refusal for_die(const std::string& message, int sides) {
    Refusal refusal(Fault::dice_needed, message);
    refusal.die_sides = sides;
    return refusal;
  }

  Fault fault;
  bool can_force = false;
  // With dice_needed: the sides of the die that comes next.
  int die_sides = 0;
};

}  // namespace sandtable
