#pragma once

#include <QString>

#include "view/view.hpp"

namespace sandtable::gui {

// "Union Supply +1", "Jackson moves to DD".
QString describe_effect(const Effect& effect, const Form& form, const View& view);

// Whether the field is one of those that say whom the effect is on.
bool is_a_subject(const Form& form, const FormField& field);
// "Jackson", "Every unit", "Lee's arguments".
QString subject_in_words(const Form& form, const FormField& field, const Value& value, const View& view);

// Whether writing it down would tell the room something that is being kept from it.
bool gives_a_secret_away(const Effect& effect, const View& view);

// An effect of this kind with each needed field at its likeliest value. Null if the game has nothing to put
// there.
Value likeliest_effect(const Form& form, const View& view);

// The unit that the effect takes out of sight, if it does.
UnitId unit_hidden_by(const Effect& effect);

}  // namespace sandtable::gui
