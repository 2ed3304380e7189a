#include "sandtable/session.hpp"

#include <fmt/core.h>

#include "core/diagnostics.hpp"
#include "core/game_file.hpp"
#include "core/hash.hpp"
#include "core/json.hpp"
#include "core/refusal.hpp"
#include "core/story.hpp"
#include "core/text.hpp"
#include "core/verify.hpp"
#include "rules/catalogue.hpp"

namespace sandtable {
namespace {

Value parse_command(std::string_view text) {
  if (text.size() > limits::command_bytes)
    throw Refusal(Fault::limit, "This command is larger than the limit of 64 KiB.");
  try {
    return parse_handwritten_json(text);
  } catch (const JsonError& error) {
    throw Refusal(error.past_limit ? Fault::limit : Fault::bad_command, error.what());
  }
}

// A picture is too large for a command, so one may name its file. The step keeps the picture itself.
Command with_picture_read(Command command, const Scenario& scenario) {
  Problems problems;
  command.fields = with_pictures_taken_in(std::move(command.fields), problems);
  refuse_for(problems);
  const Value& picture = command.fields["picture"];
  if (!picture.is_text() || picture.picture() || scenario.pictures.find(picture.id<PictureId>()) != nullptr)
    return command;
  try {
    command.fields.set("picture", artwork_from_file(path_from(picture.text())).data);
  } catch (const Error& error) {
    throw Refusal(dynamic_cast<const PastLimit*>(&error) != nullptr ? Fault::limit : Fault::bad_command,
                  std::string("picture: ") + error.what());
  }
  return command;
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

struct Session::State : OpenGame {
  Value answer(const Command& command) {
    Value reply = Value::object({{"ok", true}});
    if (command.verb() == "view")
      return reply.set("view", encode_view(view_of(game, {game.scenario().viewer(command.text("as"))})));
    if (command.verb() == "odds") {
      const Odds odds = game.odds(game.read(command.fields["of"]));
      return reply.set("exact", odds.exact).set("odds", encode_odds(odds));
    }
    if (command.verb() == "save-as") {
      try {
        file.move_to(path_from(command.text("path")));
      } catch (const Error& error) {
        throw Refusal(Fault::not_saved, error.what());
      }
      return reply;
    }
    Entry entry = game.prepare(with_picture_read(command, game.scenario()));
    const bool is_step = std::holds_alternative<Step>(entry);
    file.append(entry);
    game.commit(std::move(entry));
    reply.set("step", game.history().head());
    if (command.verb() == "reveal-seed") reply.set("seed", game.seeds().at(game.seeds().size() - 2));
    if (!is_step) return reply;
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
  Game begun =
      Game::begin(load_scenario(game.scenario),
                  game.seed ? std::string(utf8_text(*game.seed, "The seed")) : random_seed(), options);
  GameFile file(begun);
  if (game.save) file.move_to(*game.save);
  return Session(std::make_unique<State>(State{{std::move(begun), std::move(file), {}}}));
}

Session Session::open(const std::filesystem::path& game) {
  return Session(std::make_unique<State>(State{GameFile::open(game, make_rulebook)}));
}

Session Session::read(const std::filesystem::path& game) {
  return Session(std::make_unique<State>(State{GameFile::read(game, make_rulebook)}));
}

std::string Session::play(std::string_view command) {
  try {
    return to_json(state_->answer(state_->game.read(parse_command(command))));
  } catch (const Refusal& refusal) {
    log_info(fmt::format("refused a command: {}", fault_name(refusal.fault)));
    return to_json(refusal_reply(refusal));
  } catch (const std::exception& error) {
    throw Error(blame_for(state_->game, error));
  }
}

std::string Session::view(std::string_view viewer) const {
  try {
    return to_json(encode_view(view_of(state_->game, {state_->game.scenario().viewer(viewer)})));
  } catch (const Refusal& refusal) {
    throw Error(refusal.what());
  } catch (const std::exception& error) {
    throw Error(blame_for(state_->game, error));
  }
}

const std::vector<std::string>& Session::notes() const {
  return state_->notes;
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
