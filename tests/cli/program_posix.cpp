#include "cli/program.hpp"
#include "support/paths.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>

namespace sandtable::test {

Ran run_cli(const TempFolder& folder, std::vector<std::string> arguments, const std::string& input,
            std::optional<std::ptrdiff_t> kill_after) {
  const Path in = folder.holding("input", input);
  const Path err = folder.holding("errors", "");
  std::array<int, 2> out{};
  if (::pipe2(out.data(), O_CLOEXEC) != 0) throw std::runtime_error("Cannot make a pipe.");

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, in.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, out[1], STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, err.c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addchdir_np(&actions, folder.path().c_str());
  arguments.insert(arguments.begin(), cli_program());
  std::vector<char*> argv(arguments.size() + 1);
  std::ranges::transform(arguments, argv.begin(), [](std::string& argument) { return argument.data(); });
  std::string state = "XDG_STATE_HOME=" + text_of(folder.path());
  const std::array<char*, 2> environment{state.data(), nullptr};
  pid_t child = 0;
  const int failure = posix_spawn(&child, cli_program(), &actions, nullptr, argv.data(), environment.data());
  posix_spawn_file_actions_destroy(&actions);
  ::close(out[1]);
  if (failure != 0) throw std::runtime_error(std::string("Cannot start ") + cli_program());

  Ran ran;
  std::array<char, 4096> buffer{};
  for (ssize_t count = 0; (count = ::read(out[0], buffer.data(), buffer.size())) > 0;) {
    ran.out.append(buffer.data(), static_cast<std::size_t>(count));
    if (kill_after && std::ranges::count(ran.out, '\n') >= *kill_after) ::kill(child, SIGKILL);
  }
  ::close(out[0]);
  int status = 0;
  ::waitpid(child, &status, 0);
  ran.status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
  ran.err = read_file(err);
  return ran;
}

}  // namespace sandtable::test
