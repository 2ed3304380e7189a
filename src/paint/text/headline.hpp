#pragma once

#include <optional>
#include <vector>

#include "paint/kit/prose.hpp"
#include "view/view.hpp"

namespace sandtable {

// What the room is attending to: the argument on the floor, or else the latest argument or battle.
struct Headline {
  struct Die {
    int face = 0;
    int sides = 6;
    QColor colour;
    bool operator==(const Die&) const = default;
  };

  // A reason, on a line of its own, after its weight.
  struct Point {
    Run weight;
    Runs words;
    bool operator==(const Point&) const = default;
  };

  // Where it stands in the story, so that two results in the same words are still two.
  int turn = 0;
  int place_in_turn = 0;
  QColor colour;
  std::string shape;
  QString heading;
  QString body;
  std::vector<Point> points;
  // Anything else that stands under the claim.
  Runs reasons;
  std::vector<Die> dice;
  QString working;
  bool secret = false;
  Run verdict;
  QString consequences;
  bool on_the_floor = false;
  std::optional<ChartReading> chart = {};
  // Its dice were rolled one against another.
  bool paired = false;
  bool operator==(const Headline&) const = default;
};

std::optional<Headline> headline_of(const View& view);
Tone verdict_tone(const StoryEntry& entry);
// "3 or more".
QString needs_in_words(const Rung& rung, const View& view);

}  // namespace sandtable
