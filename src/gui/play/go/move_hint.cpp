#include "gui/play/go/move_hint.hpp"

#include "gui/document/choosers.hpp"
#include "gui/kit/focus.hpp"
#include "gui/play/argument/effect_words.hpp"

namespace sandtable::gui {

MoveHint::MoveHint(GameDocument& document, ArgumentForm& form)
    : Banner("move-hint"), document_(&document), form_(&form) {
  connect(form_, &ArgumentForm::changed, this, [this] {
    rolls_when_placed_ = false;
    clicked_ = {};
    refresh(!form_->isHidden());
  });
}

void MoveHint::refresh(bool arguing) {
  const std::vector<PlaceId> places = arguing ? form_->places_wanted() : std::vector<PlaceId>();
  Q_EMIT places_wanted(places);
  if (contains(places, clicked_)) {
    say(Mood::news, {{tr("Who goes there?"), Tone::ink, true}}, ways_to(clicked_));
  } else if (!places.empty()) {
    say(Mood::news, {{tr("Where to?") + " ", Tone::ink, true},
                     {rolls_when_placed_ ? tr("Click a lit area on the map, and it is rolled.")
                                         : tr("Click a lit area on the map.")}});
  } else if (!arguing || !offer_to_take_back_a_move()) {
    hide();
  }
}

bool MoveHint::delay_roll() {
  rolls_when_placed_ = !form_->places_wanted().empty();
  if (!rolls_when_placed_) return false;
  refresh(true);
  scroll_into_view(*this);
  return true;
}

bool MoveHint::offer_to_take_back_a_move() {
  for (const Effect& effect : FilledForm{form_->command()}.effects()) {
    const UnitId unit = unit_hidden_by(effect);
    const int steps = unit ? document_->steps_since_open_move(unit) : 0;
    if (steps == 0) continue;
    const auto take_it_back = [this, steps] {
      for (int step = 0; step < steps; ++step) document_->submit({Value::object({{"do", "undo"}})});
    };
    say(Mood::secret,
        {{tr("Everyone has seen %1 move in this go.")
              .arg(name_for(FieldType::unit, unit.str(), document_->view()))}},
        {{steps == 1 ? tr("Take that move back") : tr("Take back the last %1 steps").arg(steps),
          take_it_back}});
    return true;
  }
  return false;
}

std::vector<Answer> MoveHint::ways_to(const PlaceId& place) {
  std::vector<Answer> ways;
  for (const auto& [draft, name] : form_->templates().drafts_to(place)) {
    ways.push_back({name, [this, index = draft, rolls = rolls_when_placed_] {
                      form_->templates().choose_draft(index);
                      if (rolls) Q_EMIT ready_to_roll();
                    }});
  }
  return ways;
}

void MoveHint::choose_place(const PlaceId& place) {
  if (const std::vector<Answer> ways = ways_to(place); ways.size() == 1) return ways.front().act();
  clicked_ = place;
  refresh(true);
  scroll_into_view(*this);
}

}  // namespace sandtable::gui
