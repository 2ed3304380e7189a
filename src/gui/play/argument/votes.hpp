#pragma once

#include <QStringList>
#include <vector>

namespace sandtable::gui {

struct Votes {
  std::vector<int> counted;
  // Each piece of the text that is no vote, or that could be read in two ways.
  QStringList doubtful;
};

// Reads percentages that were typed in a row, or pasted from a spreadsheet's column, a poll's tally or a
// chat.
Votes read_votes(const QString& text);

}  // namespace sandtable::gui
