#include "gui/play/go/go_reminder.hpp"

#include <ranges>

#include "gui/play/pages/notes_page.hpp"
#include "json/names.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

void GoReminder::refresh() {
  const QString due = notes_due(*document_);
  if (document_->view().turn.over) {
    std::vector<Answer> answers{{tr("Debrief"), [this] { Q_EMIT debrief_asked(); }},
                                {tr("Same again"), [this] { Q_EMIT same_again_asked(); }}};
    if (!document_->view().situation.objectives.empty())
      answers.insert(answers.begin(), {tr("Score the objectives"), [this] { Q_EMIT objectives_asked(); }});
    say(Mood::news,
        {{document_->setup().bots.empty() ? tr("Ask each team what its plan was.")
                                          : tr("See how it went, or play again.")}},
        std::move(answers));
  } else if (offer_reroll()) {
    // It is for this moment, and a note can wait.
  } else if (!due.isEmpty()) {
    say(Mood::secret, {{due}}, {{tr("Deliver"), [this] { Q_EMIT notes_asked(); }}});
  } else {
    hide();
  }
}

bool GoReminder::offer_reroll() {
  if (document_->view().situation.chits.empty()) return false;
  const auto story = std::views::reverse(document_->view().story);
  const auto latest = std::ranges::find_if(story, [](const StoryEntry& entry) {
    return !entry.rating.empty() || entry.kind == "secret-argument";
  });
  if (latest == story.end() || latest->outcome != "failure") return false;
  if (std::ranges::none_of(document_->all_offers(), [&latest](const Offer& offer) {
        return offer.verb == "reroll" && offer.by == latest->by;
      }))
    return false;
  const Value reroll = Value::object({{"do", "reroll"}, {"by", latest->by}});
  say(Mood::news, {{tr("%1 may spend a fail chit.").arg(qs(name_of(document_->view().roles, latest->by)))}},
      {{tr("Roll it again"), [this, reroll] { Q_EMIT reroll_asked(reroll); }}});
  return true;
}

}  // namespace sandtable::gui
