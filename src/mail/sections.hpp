#pragma once

#include "mail/message.hpp"

namespace sandtable::mail {

// An argument in a player's own words, before it has effects or a rating.
struct Plea {
  std::string claim;
  Lines reasons;
  bool secret = false;
  Lines against = {};
  // As in "Argument 2", or 0 if its label has none.
  int number = 0;
};

// What a player wrote, sorted by its labels.
struct Sections {
  std::string role;
  std::string turn;
  Lines orders;
  std::vector<Plea> pleas;
  // The numbers of the arguments that it says it does not make, as in "Argument: none".
  std::vector<int> declined;
  // Paragraphs under no label, as they were written.
  Lines unplaced;
  // What was placed by a guess, in sentences for the umpire.
  Lines doubts;
};

// A chat wraps no lines, and nobody signs a message in one.
enum class Medium : std::uint8_t { email, chat };

Sections read_sections(const Lines& lines, Medium medium = Medium::email);

// Whether it asks the umpire to keep something from the other players. "It is no secret that…" does not.
bool speaks_of_secrecy(const std::string& text);

// Takes "SECRET -", "(secret)" or "in secret" off either end. "Secret agents bribe him" is a claim like any
// other.
bool take_secret_mark(std::string& claim);

}  // namespace sandtable::mail
