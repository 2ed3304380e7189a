#pragma once

#include "mail/message.hpp"

namespace sandtable {
class Game;
}

namespace sandtable::mail {

// A question to put in the teams' form.
struct FormQuestion {
  std::string text;
  // How it is answered, in the words that Google's forms use.
  std::string answer;
  Lines choices = {};
  // The form works without it.
  bool optional = false;
};

// They suit the game's scenario, and hold no secret.
std::vector<FormQuestion> form_questions(const Game& game);
// The names of all the scenario's templates.
Lines kinds_of_argument(const Game& game);

}  // namespace sandtable::mail
