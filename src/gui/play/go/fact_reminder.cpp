#include "gui/play/go/fact_reminder.hpp"

#include "paint/kit/strings.hpp"
#include "view/in_effect.hpp"

namespace sandtable::gui {

namespace {

Runs reminders_of(const std::vector<const FactView*>& facts, const View& view) {
  Runs runs;
  for (const FactView* fact : facts) {
    const QString lead = fact->at ? FactReminder::tr("Remember, %1:").arg(qs(view.where(fact->at)))
                                  : FactReminder::tr("Remember:");
    runs.push_back({(runs.empty() ? "" : "\n") + lead + " ", Tone::bad, true});
    runs.push_back({cut_short(qs(fact->text), 140), fact->secret ? Tone::secret : Tone::ink});
  }
  return runs;
}

}  // namespace

FactReminder::FactReminder() : TextLabel({}, {.scale = 0.95}) {
  setObjectName("fact-reminder");
  hide();
}

void FactReminder::note_counter(const UnitId& unit, const View& view) {
  if (!unit) return;
  counter_ = unit;
  go_ = view.situation.go;
}

void FactReminder::refresh(const View& view, const std::vector<Effect>& effects) {
  if (view.facts.empty()) return hide();
  std::vector<PlaceId> battles = mapped(view.situation.combats, std::mem_fn(&Combat::at));
  std::vector<PlaceId> places;
  std::vector<UnitId> units(go_ == view.situation.go && view.units.find(counter_) != nullptr ? 1 : 0,
                            counter_);
  for (const Effect& effect : effects) {
    if (effect.kind() == "battle") battles.push_back(effect.place("at"));
    if (effect.kind() != "move" || view.units.find(effect.unit()) == nullptr) continue;
    units.push_back(effect.unit());
    places.push_back(effect.place("to"));
  }
  for (const Offer& offer : view.offers) {
    const OfferField* unit = offer.field("unit");
    const OfferField* to = offer.field("to");
    // Where every unit can move, only the one in hand is of interest.
    if (unit == nullptr || to == nullptr || view.on_a_table() ||
        ((offer.counter || offer.sealed) && !contains(units, UnitId(unit->choices.front()))))
      continue;
    units.emplace_back(unit->choices.front());
    for (const std::string& place : to->choices) places.emplace_back(place);
  }
  for (const UnitView& unit : view.units) {
    if (unit.at && contains(battles, unit.at)) units.push_back(unit.id);
    if (unit.at && contains(units, unit.id)) places.push_back(unit.at);
  }
  places.insert(places.end(), battles.begin(), battles.end());
  std::erase(places, PlaceId());

  Runs runs = reminders_of(facts_bearing_on(view, units, places), view);
  setVisible(!runs.empty());
  set_runs(std::move(runs));
}

}  // namespace sandtable::gui
