#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "teams/system.hpp"

namespace sandtable::gui {

// How a window serves the teams once they are invited. As it stands, no other computer can reach it.
struct Serving {
  std::string address = "127.0.0.1";
  // With 0, it takes the port that the game had before, or `usual_port`, or any that is free.
  std::uint16_t port = 0;
  std::uint16_t usual_port = 0;
  // The addresses that the links may name. It is empty when the server listens on only one.
  std::function<std::vector<teams::Adapter>()> adapters = {};
  // How long it waits for the first device before it says that none has come.
  std::chrono::milliseconds patience = std::chrono::minutes(2);
  // How long the teams' commands wait after an undo, and how long a step of theirs counts as new.
  std::chrono::milliseconds hold = std::chrono::seconds(3);
};

}  // namespace sandtable::gui
