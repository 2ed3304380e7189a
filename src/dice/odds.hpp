#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace sandtable {

class Dice;

// Always in lowest terms.
class Fraction {
 public:
  Fraction() = default;
  Fraction(std::uint64_t numerator, std::uint64_t denominator);

  Fraction operator+(const Fraction& other) const;
  bool operator==(const Fraction&) const = default;
  [[nodiscard]] double real() const {
    return static_cast<double>(numerator_) / static_cast<double>(denominator_);
  }
  [[nodiscard]] std::uint64_t numerator() const { return numerator_; }
  [[nodiscard]] std::uint64_t denominator() const { return denominator_; }
  // "2/3", or "1".
  [[nodiscard]] std::string str() const;

 private:
  std::uint64_t numerator_ = 0;
  std::uint64_t denominator_ = 1;
};

struct Chance {
  std::string outcome;
  Fraction chance;
  bool operator==(const Chance&) const = default;
};

struct Odds {
  // False when there were too many ways for the dice to fall, and they were sampled.
  bool exact = true;
  std::vector<Chance> chances;

  [[nodiscard]] Fraction of(const std::string& outcome) const;
  bool operator==(const Odds&) const = default;
};

// Runs the real rule over every way that its dice can fall, so that the odds cannot drift from it.
Odds odds_of(const std::function<std::string(Dice&)>& rule);
// For a rule that is known to have too many ways.
Odds sampled_odds(const std::function<std::string(Dice&)>& rule);

}  // namespace sandtable
