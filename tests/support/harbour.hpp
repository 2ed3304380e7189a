#pragma once

#include "support/client.hpp"
#include "support/files.hpp"

namespace sandtable::test {

// A small game for three, with objectives and injects. The Dockers go first, and Unrest is 3.
inline Client harbour(Client::Options options = {}) {
  return Client(Session::start(
      {.scenario = text_of(script_path("harbour.json")), .seed = "example", .options = std::move(options)}));
}

constexpr std::string_view stir_up = R"({"kind":"track","track":"unrest","add":2})";

}  // namespace sandtable::test
