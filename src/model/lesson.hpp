#pragma once

#include <string>
#include <vector>

#include "base/ids.hpp"

namespace sandtable {

class Reader;
struct Scenario;

struct Passage {
  std::string heading;
  std::string text;
};

// What the class pack says. Whatever a scenario leaves out is in words that suit any game.
struct Lesson {
  struct Stage {
    int minutes = 0;
    std::string text;
  };
  struct Example {
    // Empty for one that suits any side.
    SideId side;
    std::string claim;
    std::vector<std::string> reasons;
    std::string rating;
  };

  std::vector<std::string> about;
  std::vector<std::string> out_of_bounds;
  std::vector<Stage> plan;
  // How to take a turn and how to win, for the third of the how-to-play screens.
  std::vector<std::string> how_to_play;
  std::vector<Example> examples;
  std::vector<Passage> jobs;
  std::vector<std::string> reflection;
};

Lesson read_lesson(const Reader& reader, const Scenario& scenario);

}  // namespace sandtable
