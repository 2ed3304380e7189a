#include "sandtable/session.hpp"

#include <fmt/core.h>

#include "base/hash.hpp"
#include "base/refusal.hpp"
#include "base/text.hpp"
#include "game/game_file.hpp"
#include "game/verify.hpp"
#include "host/replies.hpp"
#include "host/starting.hpp"
#include "json/json.hpp"
#include "json/names.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "view/viewing.hpp"

namespace sandtable {
namespace {

ScenarioInfo info_of(const Scenario& scenario) {
  return {scenario.id, scenario.title, scenario.summary};
}

}  // namespace

struct Session::State : Host {
  using Host::Host;
};

std::vector<ScenarioInfo> list_scenarios() {
  std::vector<ScenarioInfo> all;
  for (const BuiltIn& built_in : built_in_scenarios())
    all.push_back(check_scenario(std::string(built_in.id)));
  return all;
}

ScenarioInfo check_scenario(const std::string& scenario) {
  return info_of(load_scenario(scenario)->scenario);
}

Session::Session(std::unique_ptr<State> state) : state_(std::move(state)) {}
Session::Session(Session&&) noexcept = default;
Session& Session::operator=(Session&&) noexcept = default;
Session::~Session() = default;

OpenGame start_game(const NewGame& game) {
  Value options = Value::object();
  for (const auto& [name, value] : game.options) {
    if (options.has(slug(name))) throw Error(fmt::format("The option {} is given twice.", in_quotes(name)));
    options.set(slug(name), value);
  }
  if (game.seed && game.seed->empty()) throw Error("The seed must not be empty.");
  OpenGame begun = unsaved(
      Game::begin(load_scenario(game.scenario),
                  game.seed ? std::string(utf8_text(*game.seed, "The seed")) : random_seed(), options));
  if (game.save) begun.file.move_to(*game.save);
  return begun;
}

Session Session::start(const NewGame& game) {
  return Session(std::make_unique<State>(start_game(game)));
}

Session Session::open(const std::filesystem::path& game) {
  return Session(std::make_unique<State>(GameFile::open(game, make_rulebook)));
}

Session Session::read(const std::filesystem::path& game) {
  return Session(std::make_unique<State>(GameFile::read(game, make_rulebook)));
}

std::string Session::play(std::string_view command) {
  return answer(*state_, command);
}

std::string Session::play_from(std::string_view role, std::string_view command) {
  const Role* sender = find_named(state_->game().cast().roles, role);
  if (sender == nullptr) throw Error(fmt::format("There is no role called {}.", in_quotes(role)));
  return answer(*state_, command, sender->id);
}

std::string Session::view(std::string_view viewer) const {
  try {
    return to_json(
        encode_view(view_of(state_->game(), ViewRequest::whole(state_->game().cast().viewer(viewer)))));
  } catch (const Refusal& refusal) {
    throw Error(refusal.what());
  } catch (const std::exception& error) {
    throw Error(blame_for(state_->game(), error));
  }
}

const std::vector<std::string>& Session::notes() const {
  return state_->notes();
}

Verdict verify_game(const std::filesystem::path& game) {
  Verdict verdict;
  try {
    const Reading reading = read_game_file(game, make_rulebook);
    verdict.steps = number(reading.game.history().next_id()) - 1;
    verdict.faults = differences_in(reading.game);
    if (reading.end != Reading::End::sound) {
      (reading.end == Reading::End::torn ? verdict.notes : verdict.faults)
          .push_back(describe_end(reading, text_of(game)));
    }
  } catch (const DamagedHeader& damage) {
    verdict.faults.emplace_back(damage.what());
  }
  return verdict;
}

}  // namespace sandtable
