#include "gui/projector/room_question.hpp"

namespace sandtable::gui {

void ask_about_the_room(Banner& banner, Privacy& privacy, const std::function<void()>& answering,
                        const std::vector<Answer>& more) {
  std::vector<Answer> answers;
  const auto offer = [&](const QString& label, const std::function<void()>& act) {
    answers.push_back({label, [answering, act] {
                         if (answering) answering();
                         act();
                       }});
  };
  offer(Privacy::tr("Yes, it is on the projector"), [&privacy] { privacy.answer(true); });
  offer(Privacy::tr("No, only I see it"), [&privacy] { privacy.answer(false); });
  if (privacy.display_swap()) offer(Privacy::tr("Swap the displays"), privacy.display_swap());
  answers.insert(answers.end(), more.begin(), more.end());
  banner.say(Banner::Mood::news,
             {{Privacy::tr("Can the room see this screen? "), Tone::ink, true},
              {Privacy::tr("Until you say, it shows no secrets.")}},
             std::move(answers));
}

}  // namespace sandtable::gui
