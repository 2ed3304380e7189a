#include "gui/play/go/argument_queue.hpp"

namespace sandtable::gui {

Value ArgumentQueue::argument_on(const Floor& floor) {
  Value argument =
      Value::object({{"by", floor.by},
                     {"claim", floor.claim},
                     {"reasons", list_of(floor.reasons)},
                     {"secret", floor.secret},
                     {"effects", list_of(floor.effects, [](const Effect& effect) { return effect.fields; })}})
          .set_some("audience", floor.secret ? list_of(floor.audience.viewers()) : Value())
          .set_some("rating", floor.rung ? Value(floor.rung->id) : Value())
          .set_some("against", list_of(floor.against));
  for (const auto& [key, value] : floor.rating.fields()) argument.set(key, value);
  return argument;
}

void ArgumentQueue::take_next() {
  if (form_->is_edited()) return;
  std::vector<Value> unrated;
  for (const Floor& floor : document_->view().situation.lodged) unrated.push_back(argument_on(floor));
  if (const std::optional<Floor>& open = document_->view().situation.floor;
      open && !document_->view().roles.at(open->by).bot.empty()) {
    // Only the umpire's view has its effects, and a bot puts nothing secret to the room.
    unrated.push_back(argument_on(document_->umpires_situation().floor.value_or(*open)));
  }
  if (!form_->words_taken().is_null() && !contains(unrated, form_->words_taken())) form_->clear();
  if (!unrated.empty() && form_->is_blank() && document_->view().offer("argue") != nullptr)
    form_->take_words({unrated.front()});
}

bool ArgumentQueue::take_back(const Command& command) {
  // Words that are no longer lodged must not be left ready to roll.
  if (command.verb() == "propose" && document_->view().situation.sealed && !form_->is_edited() &&
      form_->command()["by"] == command.fields["by"] && form_->words_taken().is_null())
    form_->clear();
  if (command.verb() != "argue" || form_->is_edited()) return false;
  taken_back_ = document_->redoable();
  form_->fill(command);
  return true;
}

bool ArgumentQueue::drop_redone() {
  if (!taken_back_ || !document_->has_played(*taken_back_)) return false;
  taken_back_.reset();
  if (!form_->is_edited()) form_->clear();
  return true;
}

}  // namespace sandtable::gui
