#pragma once

#include "teams/http.hpp"
#include "teams/task_thread.hpp"

namespace sandtable::teams {

// Where the service's work is done. Only what needs the game is done on the host's thread.
struct Threads {
  HttpServer* server;
  Post host;
  // For views, which should never wait behind a picture.
  Post encoder;
  Post painter;
};

}  // namespace sandtable::teams
