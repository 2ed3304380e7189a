#pragma once

#include "teams/command_queue.hpp"
#include "teams/feeds.hpp"
#include "teams/rate_limit.hpp"

namespace sandtable::teams {

// Says what each request is for, whose it is, and whether it is one too many. It lives on the server's
// thread, so nothing that it refuses costs the host anything.
class Routes {
 public:
  Routes(Threads threads, Devices& devices, Feeds& feeds, CommandQueue& commands, std::string room_code)
      : threads_(std::move(threads)),
        devices_(&devices),
        feeds_(&feeds),
        commands_(&commands),
        room_code_(std::move(room_code)) {}

  void handle(const Request& request);

 private:
  // Each gives nothing if the request will be answered later.
  std::optional<Response> route(const Request& request);
  std::optional<Response> command(const Request& request, const Caller& caller);
  Response file(const Request& request);
  Response join(const Request& request);

  Threads threads_;
  Devices* devices_;
  Feeds* feeds_;
  CommandQueue* commands_;
  std::string room_code_;
  // By where their bytes are, so that two names for one file take no more room.
  std::map<const char*, Content> files_;
  RateLimit device_reads_{device_reads};
  RateLimit role_reads_{role_reads};
  RateLimit device_commands_{device_commands};
  RateLimit role_commands_{role_commands};
  RateLimit file_reads_{address_files};
  RateLimit wrong_tokens_{address_wrong_tokens};
  RateLimit joins_{address_joins};
  RateLimit guesses_{address_guesses};
  RateLimit all_guesses_{all_guesses};
};

}  // namespace sandtable::teams
