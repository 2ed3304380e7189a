#include "gui/play/argument/votes.hpp"

#include <QRegularExpression>

namespace sandtable::gui {
namespace {

using VoteList = std::optional<std::vector<int>>;

// More hands than any room has, which a column of years or of scores would give.
constexpr int most_hands = 500;

QString with_plain_digits(const QString& text) {
  static const QRegularExpression percent(R"([ ]*(%|\x{066A}|\bper ?cent\b))");
  QString plain = text.normalized(QString::NormalizationForm_KC);
  for (QChar& each : plain) {
    if (each.isDigit()) each = QChar('0' + each.digitValue());
  }
  return plain.replace(percent, "%");
}

std::optional<int> vote_in(const QString& word) {
  static const QRegularExpression whole(R"(^(\d{1,3})([.,]0{1,2})?(%?)$)");
  const QRegularExpressionMatch match = whole.match(word);
  const int percent = match.captured(1).toInt();
  // "1.00" may well be a certainty, and "50,0" two votes.
  const bool unclear = match.captured(3).isEmpty() &&
                       (match.captured(2) == ",0" || (percent == 1 && !match.captured(2).isEmpty()));
  return match.hasMatch() && percent <= 100 && !unclear ? std::optional(percent) : std::nullopt;
}

// A lone comma between digits may be a decimal point. It parts two votes only as they are typed: "10,20".
QStringList vote_words(const QString& line, bool in_a_column) {
  static const QRegularExpression gap(R"([\s;]+|(?<!\d),|,(?!\d)|(?<=%)(?=\d))");
  static const QRegularExpression several(R"(^\d+(,([1-9]\d*|0)){2,}%?$)");
  static const QRegularExpression pair(R"(^\d+,[1-9]\d+$)");
  QStringList words;
  for (const QString& word : line.split(gap, Qt::SkipEmptyParts)) {
    const bool is_a_list = several.match(word).hasMatch() || (!in_a_column && pair.match(word).hasMatch());
    words << (is_a_list ? word.split(',') : QStringList{word});
  }
  return words;
}

VoteList votes_among(const QStringList& words) {
  std::vector<int> votes;
  for (const QString& word : words) {
    const std::optional<int> vote = vote_in(word);
    if (!vote) return std::nullopt;
    votes.push_back(*vote);
  }
  return votes.empty() ? VoteList() : votes;
}

// "70%", and then how many gave it.
VoteList tally_in(const QString& line) {
  static const QRegularExpression row(R"(^([\d.,]+%)[\s:;,=x\x{D7}(]+(\d{1,3})( votes?)?\)?$)");
  const QRegularExpressionMatch match = row.match(line);
  const std::optional<int> vote = vote_in(match.captured(1));
  const int hands = match.captured(2).toInt();
  if (!vote || hands > most_hands) return std::nullopt;
  return std::vector<int>(static_cast<std::size_t>(hands), *vote);
}

// A number is the vote if it stands apart from the name: in a cell of its own, after a colon, or with a %
// sign.
VoteList named_vote_in(QString line) {
  static const QRegularExpression time(R"(\b\d{1,2}:[0-5]\d(:[0-5]\d)?\b)");
  static const QRegularExpression number(R"(-?[.,]?\d+([.,/\x{2013}-]\d+)*%?)");
  static const QRegularExpression letter(R"(\p{L})");
  static const QRegularExpression answer(R"(:\s*\d)");
  line.remove(time);
  QStringList found;
  if (line.contains('\t')) {
    found = line.split('\t').replaceInStrings(" ", "").filter(QRegularExpression(R"(^[\d.,]+%?$)"));
    if (!found.isEmpty()) return found.size() == 1 ? votes_among(found) : std::nullopt;
  }
  const qsizetype colon = line.lastIndexOf(':');
  if (line.count(answer) > 1 || !line.contains(letter)) return std::nullopt;
  for (const QRegularExpressionMatch& each : number.globalMatch(line.mid(colon + 1)))
    found << each.captured();
  if (colon < 0) found = found.filter("%");
  return found.size() == 1 ? votes_among(found) : std::nullopt;
}

VoteList votes_on_line(const QString& line, bool in_a_column) {
  static const QRegularExpression typed_row(R"(^[\d ,;%]*$)");
  if (VoteList tally = tally_in(line); tally && (in_a_column || !typed_row.match(line).hasMatch()))
    return tally;
  const QStringList words = vote_words(line, in_a_column);
  VoteList votes = votes_among(words);
  if (!votes) return named_vote_in(line);
  // In a table, one of two numbers may be a count or a team.
  const qsizetype marked = words.filter("%").size();
  const bool alike = marked == words.size() || (marked == 0 && words.size() != 2);
  return alike || (!in_a_column && (marked == 0 || !line.contains('\t'))) ? votes : std::nullopt;
}

}  // namespace

std::optional<Hands> read_hands(const QString& text) {
  static const QRegularExpression number_first(
      R"((?<count>\d{1,3})\s*(?<word>ayes?|yes|for|noes|nos?|nays?|against)\b)");
  static const QRegularExpression word_first(
      R"(\b(?<word>ayes?|yes|for|noes|nos?|nays?|against)\s*[:=]?\s*(?<count>\d{1,3})(?!\d))");
  static const QRegularExpression filler(R"([\s,;.]|\band\b)");
  // Those who abstain count for neither side.
  static const QRegularExpression abstainers(R"(\d{1,3}\s*abst[a-z]*\s*$)");
  QString rest = with_plain_digits(text).toLower().remove(abstainers).trimmed();
  const QRegularExpression& pair = !rest.isEmpty() && rest.front().isDigit() ? number_first : word_first;
  std::optional<Hands> hands;
  for (const QRegularExpressionMatch& match : pair.globalMatch(rest)) {
    const QString word = match.captured("word");
    if (!hands) hands.emplace();
    (word.startsWith('n') || word == "against" ? hands->noes : hands->ayes) +=
        match.captured("count").toInt();
  }
  return rest.remove(pair).remove(filler).isEmpty() ? hands : std::nullopt;
}

std::optional<Hands> read_hands_or_score(const QString& text) {
  static const QRegularExpression score(R"(^\s*(\d{1,3})\s*(?:\p{Pd}|:|to)\s*(\d{1,3})\s*$)");
  return read_hands(with_plain_digits(text).toLower().replace(score, R"(\1 ayes \2 noes)"));
}

bool could_be_votes(const QString& text) {
  static const QRegularExpression words(
      R"(^([\d\s.,;:%\p{Pd}]|(ayes?|yes|for|noes|nos?|nays?|against|and|to|abst[a-z]*)\b)*$)");
  const QRegularExpressionMatch match =
      words.match(text.toLower(), 0, QRegularExpression::PartialPreferCompleteMatch);
  return match.hasMatch() || match.hasPartialMatch();
}

Votes read_votes(const QString& text) {
  static const QRegularExpression line_end(R"(\s*\R\s*|(?<=[\d%])[,;] *(?=\p{L}[^:]*:))");
  static const QRegularExpression only_numbers(R"(^[\d .,;%]*$)");
  const QStringList lines = with_plain_digits(text).trimmed().split(line_end, Qt::SkipEmptyParts);
  const bool in_a_column = lines.size() > 1;
  // In a typed row, one bad number spoils no other.
  const bool typed = lines.size() == 1 && only_numbers.match(lines.front()).hasMatch();
  Votes votes;
  for (const QString& piece : typed ? vote_words(lines.front(), false) : lines) {
    if (const VoteList found = votes_on_line(piece, in_a_column)) {
      votes.counted.insert(votes.counted.end(), found->begin(), found->end());
    } else {
      votes.doubtful << piece.simplified();
    }
  }
  return votes;
}

}  // namespace sandtable::gui
