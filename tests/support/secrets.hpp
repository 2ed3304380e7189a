#pragma once

#include "support/match.hpp"

namespace sandtable::test {

// Two ways to go on that differ only in what `keepers` and the umpire may know.
struct Secret {
  std::string kind;
  Audience keepers;
  Value::List one_way;
  Value::List other_way;
  // Under seal, only this role knows it until the phase ends.
  RoleId sealed_for = {};
};

// Some of every kind that the game could have now.
std::vector<Secret> secrets_in(const Match& match, RandomPlayer& player);
// Whether the rules have shown a hidden unit, in the last few steps.
bool sighted(const Match& match, std::size_t steps = 1);

}  // namespace sandtable::test
