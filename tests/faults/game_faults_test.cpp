#include "core/stored_game.hpp"
#include "faults/failing_disk.hpp"
#include "sandtable/error.hpp"
#include "support/catch.hpp"

namespace sandtable::test {
namespace {

using Failure = FailingDisk::Failure;

std::string view_in(const std::string& bytes) {
  const TempFolder folder;
  return Client(Session::read(folder.holding("game.sandtable", bytes))).see("");
}

// A step that was refused may yet be in the file, if even taking it out again failed. None may be missing.
bool passes_through(const std::string& bytes, const std::string& view) {
  std::string sound;
  return std::ranges::any_of(lines_of(bytes),
                             [&](const std::string& line) { return view_in(sound += line) == view; });
}

// Returns how many of the commands were refused.
int play_through(Client& table, Path path, const FailingDisk& disk) {
  const Path copy = path.parent_path() / "copy.sandtable";
  int refused = 0;
  for (const std::string& command :
       {argument_by("parliament", 0), std::string(next), std::string(R"({"do":"undo"})"), save_as(copy),
        std::string(R"({"do":"reveal-seed"})"), std::string(next)}) {
    CAPTURE(command);
    const std::string before = table.see("");

    if (const std::string verdict = table.verdict(command); verdict == "ok") {
      if (command == save_as(copy)) path = copy;
      // It was synced before it was acknowledged.
      REQUIRE(view_in(disk.synced()) == table.see(""));
      REQUIRE(read_file(path) == disk.synced());
    } else if (verdict == "not-saved") {
      ++refused;
      REQUIRE(table.see("") == before);
      REQUIRE(std::filesystem::exists(copy) == (path == copy));
      REQUIRE(passes_through(read_file(path), before));
    }
  }
  return refused;
}

TEST_CASE("Whichever write or sync of a game fails no acknowledged step is lost") {
  const Failure failure = GENERATE(Failure::once, Failure::part_way, Failure::twice, Failure::for_good);
  int call = 0;
  for (bool failed = true; failed;) {
    ++call;
    CAPTURE(failure, call);
    const TempFolder folder;
    const Path path = folder / "game.sandtable";
    std::optional<Client> table;
    {
      const FailingDisk disk(folder.path(), call, failure);
      const std::string trouble = error_from([&] { table = saved_as(path); });
      REQUIRE(std::filesystem::exists(path) == trouble.empty());
      if (!table) {
        REQUIRE(trouble == "Cannot write to " + text_of(path) + ": Input/output error.");
        continue;
      }
      const int refused = play_through(*table, path, disk);
      failed = disk.has_failed();
      REQUIRE((refused > 0) == failed);
    }
    // With the disk well again, play goes on in the same file.
    table->play(next);
    const Path last = std::filesystem::exists(folder / "copy.sandtable") ? folder / "copy.sandtable" : path;
    REQUIRE(Client(Session::read(last)).see("") == table->see(""));
    REQUIRE(verify_game(last).faults.empty());
  }
  // Two new files and five lines.
  CHECK(call == (2 * 3) + (5 * 2) + 1);
}

TEST_CASE("Whichever write or sync fails while a file is being mended the game still opens") {
  const Stored game;
  const std::string cut = game.bytes.substr(0, game.bytes.size() - game.lines[4].size());
  const std::string spoiled = replaced(game.lines[4], "next", "nest");
  const std::string damaged = cut + spoiled;
  const Failure failure = GENERATE(Failure::once, Failure::part_way, Failure::for_good);
  for (const std::string& bytes :
       {cut + spoiled.substr(0, 30), damaged, damaged + spoiled, cut.substr(0, cut.size() - 1)}) {
    int call = 0;
    for (bool failed = true; failed;) {
      ++call;
      CAPTURE(failure, bytes.size(), call);
      const TempFolder folder;
      const Path path = folder.holding("game.sandtable", bytes);
      {
        const FailingDisk disk(folder.path(), call, failure);
        const std::string trouble = error_from([&path] { Session::open(path); });
        failed = disk.has_failed();
        REQUIRE(trouble.empty() != failed);
      }
      REQUIRE(Client(Session::open(path)).see("") == game.views[3]);
    }
    CHECK(call > 2);
  }
}

}  // namespace
}  // namespace sandtable::test
