#include "shorthand/vocabulary.hpp"

#include <iterator>
#include <sstream>

#include "shorthand/shorthand.hpp"

namespace sandtable::shorthand {
namespace {

// "20th" is "20", and "Card 3" is "c3".
std::string key_of(const UnitView& unit) {
  std::string label = slug(unit.figures.label);
  const std::size_t first = label.find_first_of("0123456789");
  if (first == std::string::npos) return label;
  return (first > 0 && label[0] >= 'a' && label[0] <= 'z' ? label.substr(0, 1) : "") +
         label.substr(first, label.find_first_not_of("0123456789", first) - first);
}

}  // namespace

Words split_words(std::string_view text) {
  std::istringstream stream{std::string(text)};
  return {std::istream_iterator<std::string>(stream), {}};
}

Vocabulary::Vocabulary(const View& view) : view_(&view) {
  for (const Offer& offer : view.offers) {
    phrases_[slug(offer.label)] = false;
    for (const auto* fields : {&offer.fields, &offer.ticks}) {
      for (const OfferField& field : *fields) {
        phrases_[slug(field.label)] = false;
        for (const std::string& label : field.labels) phrases_[slug(label)] = false;
      }
    }
  }
  for (const std::string& mark : view.situation.marks) phrases_[slug(mark)] = false;
  for (const StatKind& stat : view.stat_kinds) phrases_[slug(stat.name)] = true;
  for (const RoleView& role : view.roles) phrases_[slug(role.name)] = true;
  for (std::size_t i = 0; view.board && i < view.board->places.size(); ++i)
    phrases_[slug(view.board->places[i].name)] = true;
  for (const UnitView& unit : view.units) {
    const bool on_a_card = unit.status == Status::waiting && unit.figures.carrier;
    const bool absent = view.on_a_table() && unit.status != Status::in_play && !on_a_card;
    const std::string label = slug(unit.figures.label.empty() ? unit.name : unit.figures.label);
    // The first, second and fourth may be cut short. One that is off the table must be named in full.
    Words names{label, slug(unit.name), key_of(unit), slug(unit.id.str())};
    // Each side may have its Card 1.
    for (const std::string& name : {label, names[1], key_of(unit).empty() ? label : key_of(unit)})
      names.push_back(slug(name_of(view.sides, unit.side)) + "-" + name);
    if (absent) names = {"", "", names[1], names[3]};
    for (const std::string& name : names) phrases_[name] |= name == names[1];
    units_.emplace_back(&unit, std::move(names));
  }
}

Words Vocabulary::words_in(std::string_view text) const {
  const Words plain = split_words(text);
  Words words;
  for (std::size_t at = 0; at < plain.size(); ++at) {
    std::string run = words.emplace_back(plain[at]);
    // A signed number is a ruling, and never the end of "Camp 1".
    for (std::size_t last = at + 1; last < plain.size() && !is_signed(plain[last]); ++last) {
      const std::string said = slug(run += " " + plain[last]);
      const auto known = phrases_.lower_bound(said);
      if (known == phrases_.end() || !known->first.starts_with(said)) break;
      if (known->first != said && (!known->second || plain[last].size() < 3)) continue;
      words.back() = run;
      at = last;
    }
  }
  return words;
}

Units Vocabulary::units_called(const std::string& word,
                               const std::function<bool(const UnitView&)>& suits) const {
  const std::string said = slug(word);
  const bool may_be_short = said.size() > 1 && !whole_number(said);
  Units found;
  for (int looseness = 0; looseness < (may_be_short ? 4 : 2) && found.empty() && !said.empty(); ++looseness) {
    for (const auto& [unit, names] : units_) {
      const bool starts = names[0].starts_with(said) || (!view_->on_a_table() && names[3].starts_with(said));
      const bool within = looseness == 3 && ("-" + names[1]).find("-" + said) != std::string::npos;
      const std::array matches{unit->id.str() == word, contains(names, said), starts, within};
      if (matches.at(static_cast<std::size_t>(looseness)) && (!suits || suits(*unit))) found.push_back(unit);
    }
  }
  return found;
}

std::string Vocabulary::word_for(const UnitView& unit) const {
  const std::string word = view_->on_a_table() ? key_of(unit) : unit.name;
  return units_called(word) == Units{&unit} ? word : unit.id.str();
}

std::string word_for_unit(const UnitView& unit, const View& view) {
  return Vocabulary(view).word_for(unit);
}

namespace {

void add_completions(const Offer& offer, const View& view, const Vocabulary& vocabulary, Words& lines) {
  const auto called = [&](const std::string& id) { return vocabulary.word_for(view.units.at(UnitId(id))); };
  const OfferField& first = offer.fields.front();
  const OfferField* unit = offer.field("unit");
  std::string start = offer.sealed ? name_of(view.roles, offer.by) : offer.verb;
  if (unit != nullptr) start = called(unit->choices.front());
  const bool bare = &first == unit || (view.on_a_table() && first.type == FieldType::place);
  if (bare) lines.push_back(start + " " + (first.name == "to" ? "ahead" : offer.verb));
  for (std::size_t i = 0; !bare && i < first.choices.size(); ++i) {
    std::string choice = i < first.labels.size() ? first.labels[i] : first.choices[i];
    if (first.type == FieldType::unit) choice = offer.verb + " " + called(first.choices[i]);
    lines.push_back(joined({start, choice}, " "));
  }
}

}  // namespace

std::vector<std::string> completions(const View& view) {
  const Vocabulary vocabulary(view);
  Words lines;
  for (const Offer& offer : view.offers) {
    if (!offer.fields.empty() && (!view.on_a_table() || offer.counter))
      add_completions(offer, view, vocabulary, lines);
  }
  lines.insert(lines.end(), {"next", "undo", "redo"});
  for (const char* change : {" +1", " -1"}) {
    for (const TrackView& track : view.tracks) lines.push_back(view.track_name(track.id) + change);
    for (const UnitView& unit : view.units) {
      if (!unit.stats.empty()) lines.push_back(unit.name + " " + unit.stats.front().id.str() + change);
    }
  }
  return lines;
}

}  // namespace sandtable::shorthand
