#pragma once

#include "mail/message.hpp"

namespace sandtable::mail {

// An argument in a player's own words, before it has effects or a rating.
struct Plea {
  std::string claim;
  Lines reasons;
  bool secret = false;
  Lines against = {};
};

// What a player wrote, sorted by its labels.
struct Sections {
  std::string role;
  std::string turn;
  Lines orders;
  std::vector<Plea> pleas;
  // Paragraphs under no label, as they were written.
  Lines unplaced;
  // What was placed by a guess, in sentences for the umpire.
  Lines doubts;
};

// A chat wraps no lines, and nobody signs a message in one.
enum class Medium : std::uint8_t { email, chat };

Sections read_sections(const Lines& lines, Medium medium = Medium::email);

// Takes "SECRET -", "(secret)" or "in secret" off either end. "Secret agents bribe him" is a claim like any
// other.
bool take_secret_mark(std::string& claim);

}  // namespace sandtable::mail
