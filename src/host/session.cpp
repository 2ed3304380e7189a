#include "sandtable/session.hpp"

#include <fmt/core.h>

#include "base/hash.hpp"
#include "base/refusal.hpp"
#include "base/text.hpp"
#include "game/game_file.hpp"
#include "game/verify.hpp"
#include "host/host.hpp"
#include "host/senders.hpp"
#include "json/json.hpp"
#include "json/names.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "view/story.hpp"
#include "view/viewing.hpp"

namespace sandtable {
namespace {

Value parse_command(std::string_view text) {
  if (text.size() > limits::command_bytes)
    throw Refusal(Fault::limit, "This command is larger than the limit of 64 KiB.");
  try {
    return parse_lenient_json(text);
  } catch (const JsonError& error) {
    throw Refusal(error.past_limit ? Fault::limit : Fault::bad_command, error.what());
  }
}

Value encode_roll(const Roll& roll) {
  return Value::object({{"stream", roll.stream},
                        {"n", roll.n},
                        {"sides", roll.sides},
                        {"face", roll.face},
                        {"entered", roll.entered}});
}

Value refusal_reply(const Refusal& refusal) {
  Value reply =
      Value::object({{"ok", false}, {"error", fault_name(refusal.fault)}, {"message", refusal.what()}});
  if (refusal.die_sides > 0) reply.set("sides", refusal.die_sides);
  return std::move(reply.set_some("can_force", refusal.can_force));
}

ScenarioInfo info_of(const Scenario& scenario) {
  return {scenario.id, scenario.title, scenario.summary};
}

}  // namespace

struct Session::State : Host {
  using Host::Host;

  std::string answer(std::string_view text, const RoleId& from) {
    try {
      const Receipt receipt = play(parse_command(text), from);
      if (receipt.broken && receipt.refusal) throw Error(receipt.refusal->what());
      return to_json(receipt.refusal ? refusal_reply(*receipt.refusal) : reply_to(receipt.command));
    } catch (const Refusal& refusal) {
      return to_json(refusal_reply(refusal));
    } catch (const Error&) {
      throw;
    } catch (const std::exception& error) {
      throw Error(blame_for(game(), error));
    }
  }

  [[nodiscard]] Value reply_to(const Command& command) const {
    const Game& game = Host::game();
    Value reply = Value::object({{"ok", true}});
    if (command.verb() == "view")
      return reply.set("view", encode_view(view_of(game, {game.scenario().viewer(command.text("as"))}),
                                           command.flag("drawing")));
    // A step's number would count other people's secret steps, so a role learns what happened from its view.
    if (command.from() || command.verb() == "save-as") return reply;
    if (command.verb() == "odds") {
      const Odds odds = game.odds(game.read(command.fields["of"]));
      return reply.set("exact", odds.exact).set("odds", encode_odds(odds));
    }

    reply.set("step", game.history().head());
    if (command.verb() == "reveal-seed") reply.set("seed", game.seeds().at(game.seeds().size() - 2));
    if (contains(std::array{"undo", "redo", "what-if", "reveal-seed"}, command.verb())) return reply;
    const Step& step = game.history().at(game.history().head());
    const Value story = list_of(word_step(game.book(), game.world(), step, {Viewer::umpire()}),
                                std::mem_fn(&StoryEntry::text));
    for (const auto& [key, result] : step.results.fields())
      reply.set(key, result.has("say") ? Value(game.book().wording(game.world())(result)) : result);
    return reply.set_some("outcome", step.outcome)
        .set("rolls", list_of(step.rolls, encode_roll))
        .set("story", story);
  }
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

Session Session::start(const NewGame& game) {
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
  return Session(std::make_unique<State>(std::move(begun)));
}

Session Session::open(const std::filesystem::path& game) {
  return Session(std::make_unique<State>(GameFile::open(game, make_rulebook)));
}

Session Session::read(const std::filesystem::path& game) {
  return Session(std::make_unique<State>(GameFile::read(game, make_rulebook)));
}

std::string Session::play(std::string_view command) {
  return state_->answer(command, {});
}

std::string Session::play_from(std::string_view role, std::string_view command) {
  const Role* sender = find_named(state_->game().scenario().roles, role);
  if (sender == nullptr) throw Error(fmt::format("There is no role called {}.", in_quotes(role)));
  return state_->answer(command, sender->id);
}

std::string Session::view(std::string_view viewer) const {
  try {
    return to_json(encode_view(view_of(state_->game(), {state_->game().scenario().viewer(viewer)})));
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
