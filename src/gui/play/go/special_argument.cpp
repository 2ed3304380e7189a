#include "gui/play/go/special_argument.hpp"

#include <ranges>

#include "paint/kit/strings.hpp"

namespace sandtable::gui {

void SpecialArgument::begin(const QString& why, Value command, const Value& argument) {
  const auto take_the_form = [this, why, command = std::move(command), argument] {
    form_->allow_trigger(false);
    form_->fill({argument});
    command_ = command;
    go_ = document_->view().situation.go;
    say(Mood::news, {{why}}, {{tr("Cancel"), [this] { Q_EMIT cancelled(); }}});
    Q_EMIT begun();
  };
  if (!is_open()) Q_EMIT interrupting();
  if (!is_open() || !form_->is_edited()) return take_the_form();
  document_->ask(tr("There is an argument in the form that has not been rolled."),
                 {{tr("Drop it"), take_the_form}});
}

void SpecialArgument::begin_saving(std::optional<StepId> success) {
  const auto story = std::views::reverse(document_->view().story);
  const auto won = std::ranges::find_if(story, [success](const StoryEntry& entry) {
    return entry.outcome == "success" && !entry.rating.empty() && (!success || entry.step == success);
  });
  if (won == story.end())
    return document_->complain(tr("No argument has succeeded lately, so there is nothing to undo."));
  const auto victim = std::ranges::find_if(document_->view().roles,
                                           [&won](const RoleView& role) { return role.side != won->side; });
  begin(tr("One argument to undo \"%1\". Choose who makes it.").arg(cut_short(qs(won->body), 90)),
        Value::object({{"do", "save"}, {"saves", won->step.value_or(StepId::start)}}),
        Value::object({{"by", victim != document_->view().roles.end() ? victim->id : won->by}}));
}

void SpecialArgument::begin_trigger(const Trigger& trigger) {
  begin(tr("The trigger has come: %1 Rate it as things now stand.")
            .arg(sentence(cut_short(qs(trigger.when), 120))),
        Value::object({{"do", "trigger"}, {"step", trigger.step.value_or(StepId::start)}}), trigger.argument);
}

void SpecialArgument::end() {
  form_->allow_trigger(true);
  command_ = {};
}

bool SpecialArgument::is_stale() const {
  return is_open() && go_ != document_->view().situation.go;
}

}  // namespace sandtable::gui
