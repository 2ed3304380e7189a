#pragma once

#include <map>
#include <string>

#include "teams/limits.hpp"

namespace sandtable::teams {

// A token bucket for each name.
class RateLimit {
 public:
  explicit RateLimit(Rate rate) : rate_(rate) {}

  [[nodiscard]] bool allows(const std::string& name, Clock::time_point now = Clock::now()) const;
  // False, and nothing is spent, if the name has none left.
  bool spend(const std::string& name, Clock::time_point now = Clock::now());

 private:
  struct Bucket {
    double left;
    Clock::time_point at;
  };
  [[nodiscard]] double left_in(const Bucket& bucket, Clock::time_point now) const;

  Rate rate_;
  std::map<std::string, Bucket> buckets_;
  Clock::time_point swept_;
};

}  // namespace sandtable::teams
