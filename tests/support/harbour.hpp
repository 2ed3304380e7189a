#pragma once

#include "support/files.hpp"
#include "support/table.hpp"

namespace sandtable::test {

// A small game for three, with objectives and injects. The Dockers go first, and Unrest is 3.
inline Table harbour(Table::Options options = {}) {
  return Table(Session::start(
      {.scenario = text_of(script_path("harbour.json")), .seed = "example", .options = std::move(options)}));
}

constexpr std::string_view stir_up = R"({"kind":"track","track":"unrest","add":2})";

}  // namespace sandtable::test
