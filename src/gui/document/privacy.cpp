#include "gui/document/privacy.hpp"

#include <utility>

namespace sandtable::gui {

void Privacy::with_secrets(std::function<void()> act) {
  if (allows_secrets()) return act();
  waiting_ = std::move(act);
  if (state_ == State::mirrored) state_ = State::awaiting_cover;
  Q_EMIT changed();
}

void Privacy::set_state(State state) {
  const std::function<void()> waiting = std::exchange(waiting_, {});
  const bool first_answer = std::exchange(state_, state) == State::unasked;
  Q_EMIT changed();
  if (waiting && (allows_secrets() || first_answer)) with_secrets(waiting);
}

void Privacy::set_display(State display) {
  display_ = display;
  set_state(shared_ ? State::mirrored : display);
  Q_EMIT display_changed();
}

void Privacy::answer(bool room_can_see) {
  Q_EMIT answered(room_can_see);
  set_display(room_can_see ? State::mirrored : State::unseen);
}

void Privacy::set_shared(bool shared) {
  if (std::exchange(shared_, shared) || shared) set_state(shared ? State::mirrored : display_);
}

}  // namespace sandtable::gui
