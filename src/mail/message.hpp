#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mail/labels.hpp"

// An email as it is pasted, before any game is asked what its words mean.
namespace sandtable::mail {

using Lines = std::vector<std::string>;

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
