#pragma once

#include <QObject>
#include <cstdint>
#include <functional>

namespace sandtable::gui {

// Whether the console's own screen may show a secret. Until somebody says so, it may not.
class Privacy final : public QObject {
  Q_OBJECT

 public:
  enum class State : std::uint8_t {
    unasked,
    // Only the umpire sees it.
    unseen,
    mirrored,
    // Mirrored, and waiting for the projector to be covered.
    awaiting_cover,
    covered,
  };

  using QObject::QObject;

  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] bool allows_secrets() const { return state_ == State::unseen || state_ == State::covered; }
  [[nodiscard]] bool is_mirrored() const { return state_ != State::unasked && state_ != State::unseen; }

  // Does it now if secrets may be shown, and otherwise once they may.
  void with_secrets(std::function<void()> act);
  // Forgets whatever was waiting.
  void cancel() { waiting_ = {}; }
  void set_state(State state);

  // What is known of the display that the console is on: unasked, unseen or mirrored.
  void set_display(State display);
  // The umpire says whether the room can see it.
  void answer(bool room_can_see);
  // Two players share the laptop, so it counts as mirrored whatever the display.
  void set_shared(bool shared);

  // What moves the console to another display. Empty when there is none.
  [[nodiscard]] const std::function<void()>& display_swap() const { return display_swap_; }
  void set_display_swap(std::function<void()> swap) { display_swap_ = std::move(swap); }

 Q_SIGNALS:
  void changed();
  void display_changed();
  void answered(bool room_can_see);

 private:
  State state_ = State::unasked;
  State display_ = State::unasked;
  bool shared_ = false;
  std::function<void()> display_swap_;
  std::function<void()> waiting_;
};

}  // namespace sandtable::gui
