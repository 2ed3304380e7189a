#pragma once

#include <functional>
#include <map>

#include "base/text.hpp"
#include "json/names.hpp"
#include "view/view.hpp"

namespace sandtable::shorthand {

using Words = std::vector<std::string>;
using Units = std::vector<const UnitView*>;

Words split_words(std::string_view text);

// "+1" or "-2".
inline bool is_signed(std::string_view word) {
  return (word.starts_with('+') || word.starts_with('-')) && whole_number(word.substr(1));
}

// The row with this id or name, or else the only one whose id or name starts so.
template <class Row>
const Row* abbreviated(const Roster<Row>& rows, const std::string& word) {
  if (const Row* exact = find_named(rows, word)) return exact;
  const std::string start = slug(word);
  const auto starts_so = [&start](const Row& row) {
    return start.size() > 1 && (slug(row.id.str()).starts_with(start) || slug(row.name).starts_with(start));
  };
  return std::ranges::count_if(rows, starts_so) == 1 ? &*std::ranges::find_if(rows, starts_so) : nullptr;
}

// The names and labels that a view puts on the screen.
class Vocabulary {
 public:
  explicit Vocabulary(const View& view);

  // A name or a label of several words is kept together as one.
  [[nodiscard]] Words words_in(std::string_view text) const;
  // Those that have this very name, or else whose label starts so, or else any word of whose name does.
  [[nodiscard]] Units units_called(const std::string& word,
                                   const std::function<bool(const UnitView&)>& suits = {}) const;
  [[nodiscard]] std::string word_for(const UnitView& unit) const;

 private:
  const View* view_;
  std::vector<std::pair<const UnitView*, Words>> units_;
  // Each says whether it may be cut short.
  std::map<std::string, bool> phrases_;
};

}  // namespace sandtable::shorthand
