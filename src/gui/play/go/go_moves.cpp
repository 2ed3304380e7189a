// The go page with an argument that moves a unit, or hides one.
#include "gui/document/choosers.hpp"
#include "gui/play/argument/argument_form.hpp"
#include "gui/play/argument/effect_words.hpp"
#include "gui/play/go/go_page.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

// How many steps back the unit's first open move of this go lies. Zero if it has made none.
int steps_since_it_moved(const Game& game, const UnitId& id) {
  const History& history = game.history();
  int steps = 0;
  int found = 0;
  for (const Step* step = &history.at(history.head());
       step->id != StepId::start && step->command["do"] != Value("next"); step = &history.at(step->parent)) {
    ++steps;
    if (step->command["do"] != Value("move")) continue;
    const World before = history.world_after(step->parent);
    const World after = history.world_after(step->id);
    const Unit* unit = before.units.find(id);
    if (unit != nullptr && !unit->hidden_from(Viewer::room()) && unit->at != after.units.at(id).at)
      found = steps;
  }
  return found;
}

}  // namespace

void GoPage::show_move_hint(bool arguing) {
  const std::vector<PlaceId> places = arguing ? form_->places_wanted() : std::vector<PlaceId>();
  Q_EMIT places_wanted(places);
  if (!places.empty()) {
    move_hint_->say(Banner::Mood::news,
                    {{tr("Where to?") + " ", Tone::ink, true},
                     {rolls_when_placed_ ? tr("Click a lit area on the map, and it is rolled.")
                                         : tr("Click a lit area on the map.")}});
  } else if (!arguing || !offer_to_take_back_a_move()) {
    move_hint_->hide();
  }
}

bool GoPage::offer_to_take_back_a_move() {
  for (const Effect& effect : FilledForm{form_->command()}.effects()) {
    const UnitId unit = unit_hidden_by(effect);
    const int steps = unit ? steps_since_it_moved(document().game(), unit) : 0;
    if (steps == 0) continue;
    const auto take_it_back = [this, steps] {
      for (int step = 0; step < steps; ++step) document().submit({Value::object({{"do", "undo"}})});
    };
    move_hint_->say(
        Banner::Mood::secret,
        {{tr("Everyone has seen %1 move in this go.").arg(name_for(FieldType::unit, unit.str(), view()))}},
        {{steps == 1 ? tr("Take that move back") : tr("Take back the last %1 steps").arg(steps),
          take_it_back}});
    return true;
  }
  return false;
}

void GoPage::choose_place(const PlaceId& place) {
  std::vector<Answer> ways;
  for (const auto& [draft, name] : form_->drafts_to(place)) {
    ways.push_back({name, [this, index = draft, rolls = rolls_when_placed_] {
                      form_->choose_draft(index);
                      if (rolls && isVisible()) roll();
                    }});
  }
  if (ways.size() == 1) return ways.front().act();
  if (!ways.empty()) Q_EMIT question(tr("Who goes there?"), ways);
}

}  // namespace sandtable::gui
