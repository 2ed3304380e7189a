#pragma once

#include "mail/form_columns.hpp"
#include "mail/plans.hpp"

namespace sandtable::mail {

// The plans in one row of a form. Whatever cannot be understood goes with them as a doubt, word for word.
// `view` is the role's planning view.
std::vector<PastedPlan> read_answers(const FormColumns& columns, const Cells& cells, const Role& role,
                                     const View& view, Pasted pasted);

}  // namespace sandtable::mail
