#pragma once

#include <QStringList>
#include <optional>
#include <vector>

namespace sandtable::gui {

struct Votes {
  std::vector<int> counted;
  // Each piece of the text that is no vote, or that could be read in two ways.
  QStringList doubtful;
};

struct Hands {
  int ayes = 0;
  int noes = 0;
};
// "12 ayes, 5 noes", "yes 12 no 5" or "12 for 5 against". Nothing unless that is all that the text says.
std::optional<Hands> read_hands(const QString& text);
// Where no percentages are expected, "5-2" and "5 to 2" are a show of hands too, with the ayes first.
std::optional<Hands> read_hands_or_score(const QString& text);

// It is a row of votes or a show of hands, or could be one when the rest of it has been typed.
bool could_be_votes(const QString& text);

// Reads percentages that were typed in a row, or pasted from a spreadsheet's column, a poll's tally or a
// chat.
Votes read_votes(const QString& text);

}  // namespace sandtable::gui
