#pragma once

#include <functional>
#include <memory>
#include <random>
#include <string>
#include <vector>

#include "game/game_file.hpp"
#include "host/host.hpp"
#include "view/viewing.hpp"

// Nothing here may know any rule system: it has the offers, and what every game has.
namespace sandtable::test {

// A game in memory, with the bytes that its file would hold.
class Match {
 public:
  Match(const std::shared_ptr<const Rulebook>& book, const Value& options, const std::string& seed);

  // Throws Refusal. Every step is audited, and one that fails throws std::logic_error.
  void play(const Value& command);
  // False when the command is refused.
  bool attempt(const Value& command);
  // The same game, read back from its bytes.
  [[nodiscard]] Match reopened() const;

  [[nodiscard]] const Game& game() const { return host_->game(); }
  [[nodiscard]] View view(const Viewer& viewer = Viewer::umpire()) const { return view_of(game(), {viewer}); }
  // All that the viewer or a console showing their view is given, apart from step numbers.
  [[nodiscard]] std::string all_shown_to(const Viewer& viewer) const;
  [[nodiscard]] std::vector<Viewer> viewers() const;

 private:
  explicit Match(OpenGame open) : host_(std::make_unique<Host>(std::move(open))) {}

  std::unique_ptr<Host> host_;
};

struct Pairing {
  std::string name;
  std::shared_ptr<const Rulebook> book;
  Value options;
};

// Every built-in scenario and the smallest possible one, under combinations of their options.
std::vector<Pairing> all_pairings();

// Makes up commands, the same ones from the same seed on every platform.
class RandomPlayer {
 public:
  explicit RandomPlayer(std::uint64_t seed) : generator_(seed) {}

  std::size_t below(std::size_t count) { return generator_() % count; }
  template <class Items>
  const auto& one_of(const Items& items) {
    return items[below(items.size())];
  }

  // Fills in an offer, which must then be legal.
  Value take(const Offer& offer);
  // Any command of the grammar with any values, which may well be refused.
  Value meddle(const Game& game);
  // An offer, or now and then some meddling. `check` sees each offered command before it is played.
  void step(Match& match, const std::function<void(const Value&)>& check = {});

  Value fill(const Form& form, std::string_view key, const Game& game);
  Value invent(const FormField& field, const Game& game);

 private:
  std::mt19937_64 generator_;
};

}  // namespace sandtable::test
