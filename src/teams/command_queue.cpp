#include "teams/command_queue.hpp"

#include "host/replies.hpp"
#include "json/json.hpp"
#include "teams/responses.hpp"
#include "view/viewing.hpp"

namespace sandtable::teams {

void CommandQueue::take(SentCommand sent) {
  std::deque<SentCommand>& own = waiting_[sent.role()];
  if (own.size() >= most_queued_commands) return threads_.server->answer(sent.request, refusal_response(429));
  own.push_back(std::move(sent));
  if (!is_due_) play_next();
}

RoleId CommandQueue::sender_within(StepId step, Clock::duration time) const {
  return contains(latest_.steps, step) && Clock::now() - latest_.at < time ? latest_.from : RoleId();
}

void CommandQueue::go_on_after(Clock::duration delay) {
  if (std::exchange(is_due_, true)) return;
  threads_.server->post_after(delay, [this] {
    threads_.host([this] {
      is_due_ = false;
      play_next();
    });
  });
}

void CommandQueue::play_next() {
  if (waiting_.empty()) return;
  const Clock::time_point began = Clock::now();
  if (began < held_until_) return go_on_after(std::chrono::milliseconds(50));
  if (!host_->idle() || host_->busy()) return go_on_after(std::chrono::milliseconds(2));

  auto next = waiting_.upper_bound(last_served_);
  if (next == waiting_.end()) next = waiting_.begin();
  last_served_ = next->first;
  const SentCommand sent = std::move(next->second.front());
  next->second.pop_front();
  if (next->second.empty()) waiting_.erase(next);

  if (std::optional<Response> response = ready_answer(sent)) {
    threads_.server->answer(sent.request, std::move(*response));
  } else {
    if (!sent.key.empty()) file_->note_start(sent.role(), sent.key);
    host_->submit({.command = sent.command,
                   .from = sent.role(),
                   .done = [self = std::weak_ptr(self_), sent](const Receipt& receipt) {
                     if (const auto queue = self.lock()) (*queue)->finish(sent, receipt);
                   }});
  }
  // However dear their commands are, the devices get no more than half of the host's time.
  go_on_after(Clock::now() - began);
}

std::optional<Response> CommandQueue::ready_answer(const SentCommand& sent) {
  if (!devices_->is_current(sent.caller)) return refusal_response(401);
  if (const std::string* first = sent.key.empty() ? nullptr : file_->reply_for(sent.role(), sent.key))
    return json_response(200, *first);
  if (!refusal_.empty()) return refusal_response(200, {Fault::not_your_turn, refusal_});
  Allowance& allowance = allowances_[sent.role()];
  if (const int turn = host_->game().world().turn.number; turn != allowance.turn) allowance = {turn};
  if (allowance.spent + sent.bytes + overhead_bytes <= bytes_a_turn) return std::nullopt;
  return refusal_response(
      200, {Fault::limit, "Your team has sent its limit of 1 MiB for this turn. Tell the umpire instead."});
}

void CommandQueue::finish(const SentCommand& sent, const Receipt& receipt) {
  const bool only_looks = receipt.played() && receipt.command.verb() == "view";
  const std::string reply = only_looks ? "" : to_json(reply_to(host_->game(), receipt));
  // A command that could not be saved should work once the umpire has found a place for the game.
  const bool may_come_again = receipt.refusal && receipt.refusal->fault == Fault::not_saved;
  if (!sent.key.empty()) file_->note_reply(sent.role(), sent.key, may_come_again ? "" : reply);
  if (only_looks) return send_view(sent, receipt.command);

  // The size of its step is not counted, since that may depend on a secret.
  if (receipt.played()) allowances_[sent.role()].spent += sent.bytes + overhead_bytes;
  if (!receipt.steps.empty()) latest_ = {receipt.steps, sent.role(), Clock::now()};
  threads_.server->answer(sent.request, json_response(200, reply));
}

// Pictures may be huge, so they are left to /api/map.
void CommandQueue::send_view(const SentCommand& sent, const Command& command) {
  try {
    const Game& game = host_->game();
    const auto view =
        std::make_shared<const View>(view_of(game, {.viewer = game.cast().viewer(command.text("as")),
                                                    .story_length = story_entries,
                                                    .with_plan = true}));
    threads_.painter([server = threads_.server, id = sent.request, view] {
      server->answer(
          id, json_response(200, to_json(Value::object({{"ok", true}, {"view", encode_view(*view)}}))));
    });
  } catch (const std::exception&) {
    threads_.server->answer(sent.request, refusal_response(500));
  }
}

}  // namespace sandtable::teams
