// Matching what a player wrote to the orders that are on offer.

#include <fmt/core.h>

#include <array>
#include <set>

#include <ranges>
#include "base/text.hpp"
#include "json/names.hpp"
#include "mail/phrases.hpp"
#include "mail/reply.hpp"

namespace sandtable::mail {
namespace {

// Where "charge", "charges" or "charging" first comes.
std::size_t find_verb(const std::string& words, const std::string& verb) {
  const std::string stem = verb.ends_with('e') ? verb.substr(0, verb.size() - 1) : verb;
  return std::min(
      {words.find(wording(verb)), words.find(wording(verb + "s")), words.find(wording(stem + "ing"))});
}

// Only an order's leading verb says what it is: "storm the wall under fire" is no order to fire.
bool leads(const std::string& words, std::size_t at, const std::string& who) {
  const std::array fillers{"we",        "i",        "my",      "our",      "the",  "men",   "troops",
                           "battalion", "garrison", "sappers", "all",      "will", "shall", "well",
                           "ill",       "keep",     "on",      "continue", "to",   "now",   "open",
                           "just",      "please",   "again",   "a"};
  for (std::size_t from = 0; at != std::string::npos && from < at;) {
    const std::size_t end = words.find('-', from + 1);
    const std::string word = words.substr(from + 1, end - from - 1);
    if (!contains(fillers, word) && !says(wording(who), word)) return false;
    from = end;
  }
  return at != std::string::npos;
}

std::vector<std::string> verbs_in(const std::string& words, const Offer& offer, const View& view) {
  const OfferField& field = offer.fields.front();
  // With one thing to do, as in a melee, any order comes to that.
  if (field.choices.size() == 1) return field.choices;
  const Lines names = choice_names(offer, view);
  std::vector<std::string> found;
  bool led = false;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::size_t at = std::min(find_verb(words, field.choices[i]),
                                    find_verb(words, slug(names[i].substr(0, names[i].find(' ')))));
    if (at != std::string::npos) found.push_back(field.choices[i]);
    led = led || leads(words, at, name_of(view.roles, offer.by));
  }
  return led ? found : std::vector<std::string>();
}

const UnitView* unit_of(const Offer& offer, const View& view) {
  const OfferField* unit = offer.field("unit");
  return unit != nullptr ? view.units.find(UnitId(unit->choices.front())) : nullptr;
}

// It says so, and nothing else: "take and hold Winchester" is a march.
bool says_stay(const std::string& words, const UnitView& unit, const View& view) {
  std::string known =
      "stay stays hold holds none remain remains put here position ground where am are is in at area i we "
      "will the our my this turn for now ";
  known += unit.name + " " + view.place_name(unit.at);
  const Place* place = view.board->places.find(unit.at);
  for (const Scenery& town : view.board->scenery) {
    if (town.kind == Scenery::Kind::town && place != nullptr && place->holds(town.lines[0][0]))
      known += " " + town.name;
  }
  const auto is_known = [all = wording(known)](const auto& word) {
    return word.empty() || says(all, std::string(word.begin(), word.end()));
  };
  return says_any(words, {"stay", "stays", "hold", "holds", "none", "remain", "remains"}) &&
         std::ranges::all_of(std::views::split(words, '-'), is_known);
}

// A place must stand alone or follow "to", or "I" and "a" would be areas. A town will do for its area.
std::vector<std::string> places_in(const std::string& words, const Offer& offer, const View& view) {
  const UnitView* unit = unit_of(offer, view);
  const auto meant = [&](const std::string& name) {
    return words == wording(name) || words == wording((unit != nullptr ? unit->name : "") + " " + name) ||
           words == wording("area " + name) ||
           says_any(words, {"to " + name, "into " + name, "to area " + name, "into area " + name});
  };
  std::vector<std::string> found;
  for (const std::string& choice : offer.fields.front().choices) {
    const Place& place = view.board->places.at(PlaceId(choice));
    const bool by_town = std::ranges::any_of(view.board->scenery, [&](const Scenery& town) {
      return town.kind == Scenery::Kind::town && !town.name.empty() && meant(town.name) &&
             place.holds(town.lines[0][0]);
    });
    const bool stays = unit != nullptr && unit->at == place.id && says_stay(words, *unit, view);
    if (meant(choice) || meant(place.name) || by_town || stays) found.push_back(choice);
  }
  return found;
}

void read_order(const std::string& text, const View& view, Reply& reply) {
  if (view.on_a_table()) {
    reply.unplaced.push_back(text);
    reply.warnings.emplace_back("Orders for a measured table are yours to carry out on it.");
    return;
  }
  const std::string words = wording(text);
  std::vector<const Offer*> offers = order_offers(view);
  Lines open;
  for (const Offer* offer : offers) std::ranges::move(choice_names(*offer, view), std::back_inserter(open));
  if (offers.size() > 1) {
    std::erase_if(offers, [&](const Offer* offer) {
      return offer->field("unit") == nullptr ||
             !says(words, name_of(view.units, UnitId(offer->field("unit")->choices.front())));
    });
  }
  const bool hedged = says_any(words, {"not", "dont", "wont", "no", "never", "without", "cease", "if",
                                       "unless", "or", "instead", "cancel", "forget", "ignore", "scrap"});
  Lines choices;
  if (offers.size() == 1 && !hedged)
    choices = (offers.front()->field("to") != nullptr ? places_in : verbs_in)(words, *offers.front(), view);
  if (const UnitView* unit = offers.size() == 1 && !hedged ? unit_of(*offers.front(), view) : nullptr;
      unit != nullptr && choices.empty() &&
      (says_stay(words, *unit, view) || words == wording(view.place_name(unit->at)))) {
    reply.staying.push_back(unit->id);
    reply.warnings.push_back(fmt::format("{} is read as staying {}.", in_quotes(text), view.where(unit->at)));
    return;
  }
  if (choices.size() != 1) {
    reply.unplaced.push_back(text);
    reply.warnings.push_back(
        open.empty()
            ? fmt::format("{} can be given no order now. {}", name_of(view.roles, reply.role),
                          view.situation.prompt)
            : fmt::format("{} is not plainly one of these: {}.", in_quotes(text), listed(open, "or")));
    return;
  }
  const Offer& offer = *offers.front();
  const OfferField& field = offer.fields.front();
  const std::string name =
      choice_names(offer, view)
          .at(static_cast<std::size_t>(std::ranges::find(field.choices, choices[0]) - field.choices.begin()));
  if (words != wording(choices[0]) && words != wording(name))
    reply.warnings.push_back(fmt::format("{} is read as {}.", in_quotes(text), name));
  Value command = Value::object({{"do", offer.verb}, {"by", offer.by}, {field.name, choices[0]}});
  if (const OfferField* unit = offer.field("unit")) command.set("unit", unit->choices.front());
  if (!contains(reply.orders, command)) reply.orders.push_back(std::move(command));
}

}  // namespace

std::vector<const Offer*> order_offers(const View& view) {
  std::vector<const Offer*> found;
  for (const Offer& offer : view.offers) {
    // A move in inches is more than a choice from a list, so the umpire makes it from the words.
    if (offer.sealed || (offer.field("to") != nullptr && !view.on_a_table())) found.push_back(&offer);
  }
  return found;
}

Lines choice_names(const Offer& offer, const View& view) {
  const OfferField& field = offer.fields.front();
  if (!field.labels.empty()) return field.labels;
  return list_of(field.choices, [&view](const std::string& place) { return view.place_name(PlaceId(place)); })
      .texts();
}

void read_orders(const Lines& orders, const View& view, Reply& reply) {
  for (const std::string& text : orders) read_order(text, view, reply);
  std::set<std::string> units;
  for (const Value& order : reply.orders) units.insert(order["unit"].text());
  if (units.size() == reply.orders.size()) return;
  reply.orders.clear();
  reply.warnings.emplace_back("It gives one unit more than one order.");
  for (const std::string& text : orders) {
    if (!contains(reply.unplaced, text)) reply.unplaced.push_back(text);
  }
}

}  // namespace sandtable::mail
