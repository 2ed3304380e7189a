#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// An email as it is pasted, before any game is asked what its words mean.
namespace sandtable::mail {

using Lines = std::vector<std::string>;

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
// Without the spaces that do not look like spaces, and the marks that do not show at all.
Lines plain_lines(std::string_view text);

struct Message {
  // From the headers, if they were pasted too.
  std::string from;
  std::string subject;
  Lines own;
  Lines signature;
  // Without its quotation marks.
  Lines thread;
  // Its own words were under another message's headers.
  bool forwarded = false;
};

// Whether it has the labels of a player's reply, and is more than a line.
bool is_a_reply(std::string_view text);
// Whether it has an email's encodings in it, and is not the text that a person reads.
bool is_email_source(std::string_view bytes);

// Every line that is not blank ends up in one part or another.
Message split_message(std::string_view text);

}  // namespace sandtable::mail
