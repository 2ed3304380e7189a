#pragma once

#include "json/json.hpp"
#include "support/client.hpp"
#include "support/files.hpp"

namespace sandtable::test {

constexpr std::string_view next = R"({"do":"next"})";

inline Client saved_as(const Path& path) {
  return Client(
      Session::start({.scenario = text_of(script_path("tea-party.json")), .save = path, .seed = "example"}));
}

inline std::string save_as(const Path& path) {
  return to_json(Value::object({{"do", "save-as"}, {"path", text_of(path)}}));
}

// A game of four steps, with the umpire's view after each line.
struct Stored {
  Stored() {
    Client table = saved_as(path);
    views.push_back(table.see(""));
    for (const std::string& command :
         {argument_by("parliament", 0, "", R"("reasons":["Thé à 3 €"])"), std::string(next),
          argument_by("sons-of-liberty", 2), std::string(next)}) {
      table.play(command);
      views.push_back(table.see(""));
    }
    bytes = read_file(path);
    lines = lines_of(bytes);
  }

  TempFolder folder;
  Path path = folder / "game.sandtable";
  std::string bytes;
  std::vector<std::string> lines;
  std::vector<std::string> views;
};

}  // namespace sandtable::test
