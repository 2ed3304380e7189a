#pragma once

#include "teams/teams_file.hpp"
#include "teams/threads.hpp"

namespace sandtable::teams {

struct SentCommand {
  RequestId request{};
  Caller caller;
  Value command;
  std::size_t bytes = 0;
  // The hash of its Idempotency-Key, if it has one.
  std::string key;

  [[nodiscard]] RoleId role() const { return RoleId(caller.viewer.str()); }
};

// Gives the devices' commands to the host, one at a time and each role in turn, and only when the host has
// nothing of the umpire's to do. It lives on the host's thread.
class CommandQueue {
 public:
  CommandQueue(Host& host, Threads threads, const Devices& devices, TeamsFile& file)
      : host_(&host), threads_(std::move(threads)), devices_(&devices), file_(&file) {}

  void take(SentCommand sent);
  // Commands wait until then.
  void hold_for(Clock::duration time) { held_until_ = Clock::now() + time; }
  // While there is a reason, commands are refused with it.
  void refuse_all(std::string reason) { refusal_ = std::move(reason); }
  // The role whose device sent the step, if that was within the time.
  [[nodiscard]] RoleId sender_within(StepId step, Clock::duration time) const;

 private:
  struct Allowance {
    int turn = 0;
    std::size_t spent = 0;
  };
  struct Arrival {
    Steps steps;
    RoleId from;
    Clock::time_point at;
  };

  void go_on_after(Clock::duration delay);
  void play_next();
  // For a command that is not to be played.
  [[nodiscard]] std::optional<Response> ready_answer(const SentCommand& sent);
  void finish(const SentCommand& sent, const Receipt& receipt);
  void send_view(const SentCommand& sent, const Command& command);

  Host* host_;
  Threads threads_;
  const Devices* devices_;
  TeamsFile* file_;
  std::map<RoleId, std::deque<SentCommand>> waiting_;
  RoleId last_served_;
  bool is_due_ = false;
  Clock::time_point held_until_;
  std::string refusal_;
  std::map<RoleId, Allowance> allowances_;
  Arrival latest_;
  // The host may finish a command after this has gone.
  std::shared_ptr<CommandQueue*> self_ = std::make_shared<CommandQueue*>(this);
};

}  // namespace sandtable::teams
