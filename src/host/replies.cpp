#include "host/replies.hpp"

#include "base/refusal.hpp"
#include "game/verify.hpp"
#include "json/json.hpp"
#include "view/story.hpp"
#include "view/viewing.hpp"

namespace sandtable {
namespace {

Value encode_roll(const Roll& roll) {
  return Value::object({{"stream", roll.stream},
                        {"n", roll.n},
                        {"sides", roll.sides},
                        {"face", roll.face},
                        {"entered", roll.entered}});
}

// An accepted plan is answered as its argument is, with the story of its move too.
void tell_of_steps(const Game& game, const std::vector<StepId>& ids, Value& reply) {
  const Step* chief = nullptr;
  Value::List story;
  for (const StepId id : ids) {
    const Step& step = game.history().at(id);
    if (chief == nullptr || !chief->command.has("claim")) chief = &step;
    for (const StoryEntry& entry : word_step(game.book(), game.world(), step, {Viewer::umpire()}))
      story.emplace_back(entry.text());
  }
  if (chief == nullptr) return;
  for (const auto& [key, result] : chief->results.fields())
    reply.set(key, result.has("say") ? Value(game.book().wording(game.world())(result)) : result);
  reply.set("step", chief->id)
      .set_some("outcome", chief->outcome)
      .set("rolls", list_of(chief->rolls, encode_roll))
      .set("story", story);
}

}  // namespace

Value parse_command(std::string_view text) {
  if (text.size() > limits::command_bytes)
    throw Refusal(Fault::limit, "This command is larger than the limit of 64 KiB.");
  try {
    return parse_lenient_json(text);
  } catch (const JsonError& error) {
    throw Refusal(error.past_limit ? Fault::limit : Fault::bad_command, error.what());
  }
}

Value refusal_reply(const Refusal& refusal) {
  Value reply =
      Value::object({{"ok", false}, {"error", fault_name(refusal.fault)}, {"message", refusal.what()}});
  if (refusal.die_sides > 0) reply.set("sides", refusal.die_sides);
  return std::move(reply.set_some("can_force", refusal.can_force));
}

Value reply_to(const Game& game, const Receipt& receipt) {
  if (receipt.refusal) return refusal_reply(*receipt.refusal);
  const Command& command = receipt.command;
  Value reply = Value::object({{"ok", true}});
  if (command.verb() == "view") {
    const View view = view_of(game, ViewRequest::whole(game.cast().viewer(command.text("as"))));
    return reply.set("view", encode_view(view, command.flag("drawing")));
  }
  // A step's number would count other people's secret steps, so a role learns what happened from its view.
  if (command.from() || command.verb() == "save-as") return reply;
  if (command.verb() == "odds") {
    const Odds odds = game.odds(game.read(command.fields["of"]));
    return reply.set("exact", odds.exact).set("odds", encode_odds(odds));
  }
  reply.set("step", game.history().head());
  if (command.verb() == "reveal-seed") reply.set("seed", game.seeds().at(game.seeds().size() - 2));
  tell_of_steps(game, receipt.steps, reply);
  return reply;
}

std::string answer(Host& host, std::string_view text, const RoleId& from) {
  try {
    const Receipt receipt = host.play(parse_command(text), from);
    if (receipt.broken && receipt.refusal) throw Error(receipt.refusal->what());
    return to_json(reply_to(host.game(), receipt));
  } catch (const Refusal& refusal) {
    return to_json(refusal_reply(refusal));
  } catch (const Error&) {
    throw;
  } catch (const std::exception& error) {
    throw Error(blame_for(host.game(), error));
  }
}

}  // namespace sandtable
