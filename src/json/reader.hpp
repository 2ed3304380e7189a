#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/limits.hpp"
#include "base/refusal.hpp"
#include "json/value.hpp"

namespace sandtable {

struct Problem {
  Fault fault = Fault::bad_command;
  int line = 0;
  std::string path;
  std::string message;
  // A game can be played in spite of it, so one that was stored with it still opens.
  bool playable = false;
};

using Problems = std::vector<Problem>;

// Throws the one that takes precedence as a Refusal, if there are any.
void refuse_for(const Problems& problems);

// Reads what a person wrote: forgiving of letter case, stray spaces and quoted numbers, and strict about
// everything else. It notes each mistake and carries on, so that they can all be reported at once.
class Reader {
 public:
  Reader(const Value& value, Problems& problems, std::string path = {}, int line = 0);

  Reader operator[](std::string_view key) const;
  // The same place in the file, holding another value.
  [[nodiscard]] Reader holding(const Value& value) const;
  explicit operator bool() const { return !value_->is_null(); }
  [[nodiscard]] const Value& value() const { return *value_; }

  // Notes that this is missing, if it is.
  [[nodiscard]] Reader required() const;
  // Notes unless this is an object whose keys are all known, and none repeated.
  void allow(const std::vector<std::string>& keys) const;
  void complain(std::string message, Fault fault = Fault::bad_command) const;
  // Notes a mistake that stops a new game, and not one that was stored.
  void object_unless(bool sound, std::string message) const;
  [[nodiscard]] std::size_t problem_count() const { return problems_->size(); }
  // A file of nothing but mistakes must still be refused quickly, so only the first are noted.
  [[nodiscard]] bool overwhelmed() const { return problem_count() >= 100; }

  [[nodiscard]] std::string text(std::string fallback = {}) const;
  [[nodiscard]] std::vector<std::string> texts() const;
  [[nodiscard]] int number(int fallback = 0, int least = -limits::number, int most = limits::number) const;
  [[nodiscard]] double real(double fallback = 0) const;
  [[nodiscard]] bool flag(bool fallback = false) const;
  // One of the choices, spelled as it is there.
  [[nodiscard]] std::string choice(const std::vector<std::string>& choices, std::string fallback = {}) const;
  // A lone item reads as a list of one.
  [[nodiscard]] std::vector<Reader> items(std::size_t most = limits::scenario_bytes) const;
  [[nodiscard]] std::vector<std::pair<std::string, Reader>> entries() const;

 private:
  [[nodiscard]] std::optional<double> numeric() const;
  [[nodiscard]] std::string path_to(std::string_view key) const;

  const Value* value_;
  Problems* problems_;
  std::string path_;
  int line_;
};

}  // namespace sandtable
