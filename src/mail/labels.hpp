#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// The label or the bullet with which a line of a reply begins.
namespace sandtable::mail {

enum class Label : std::uint8_t { role, turn, order, argument, reasons };

struct Labelled {
  Label label;
  std::string_view rest;
  // "Reason 2:" is one reason, however many sentences it has.
  bool single = false;
  bool secret = false;
  // "Pros:" and "Cons:" follow a claim that may have no label.
  bool pros = false;
  bool cons = false;
  // As in "Argument 2" or "My second argument". 0 if it has none.
  int number = 0;
  // "SECRET:" by itself, which may only speak of another argument.
  bool is_bare = false;
};

// "*Order:* charge", "MY MOVE - Q", "Because it is dark".
std::optional<Labelled> label_of(std::string_view line);
// Whether the words ask for secrecy, as "secret please" does and "not secret" does not.
bool asks_for_secrecy(std::string_view words);
// What follows "1.", "(a)", "-" or "•", if the line starts with one.
std::optional<std::string_view> after_bullet(std::string_view line);
constexpr bool is_lower(char c) {
  return c >= 'a' && c <= 'z';
}
constexpr bool is_upper(char c) {
  return c >= 'A' && c <= 'Z';
}
std::string lower(std::string_view text);

}  // namespace sandtable::mail
