#pragma once

#include "lab/simulation.hpp"

// Findings in words, and as JSON.
namespace sandtable::lab {

// "97.7%".
std::string percent(double share);
// "97.4% to 98.0%".
std::string range_of(const Rate& rate);
// What to call a setting of the study's sweep.
std::string name_of_setting(const Study& study, std::size_t index);
// "Most games end on turns 6 to 9, and the middle one on turn 7."
std::string length_in_words(const Tally& tally);
// Whether the game is fair, in a sentence. Empty unless two sides contend, and some game was decided.
std::string fairness_in_words(const Study& study, const Tally& tally);
// Whether the thing that was varied changes who wins. Empty if nothing was varied, or nobody won.
std::string sweep_in_words(const Study& study, const Findings& findings);
// Empty when no game was.
std::string cut_short_in_words(const Study& study, const Tally& tally);

std::string findings_in_words(const Study& study, const Findings& findings);
Value encode_findings(const Study& study, const Findings& findings);

}  // namespace sandtable::lab
