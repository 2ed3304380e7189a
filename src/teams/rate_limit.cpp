#include "teams/rate_limit.hpp"

#include <algorithm>

namespace sandtable::teams {

double RateLimit::left_in(const Bucket& bucket, Clock::time_point now) const {
  return std::min(rate_.burst,
                  bucket.left + (std::chrono::duration<double>(now - bucket.at).count() * rate_.each_second));
}

bool RateLimit::allows(const std::string& name, Clock::time_point now) const {
  const auto found = buckets_.find(name);
  return found == buckets_.end() || left_in(found->second, now) >= 1;
}

bool RateLimit::spend(const std::string& name, Clock::time_point now) {
  // A full bucket is the same as none, so a device that keeps changing its name cannot use up memory.
  if (now - swept_ > std::chrono::seconds(1)) {
    std::erase_if(buckets_, [&](const auto& named) { return left_in(named.second, now) >= rate_.burst; });
    swept_ = now;
  }
  if (!allows(name, now)) return false;
  Bucket& bucket = buckets_.try_emplace(name, Bucket{rate_.burst, now}).first->second;
  bucket = {left_in(bucket, now) - 1, now};
  return true;
}

}  // namespace sandtable::teams
