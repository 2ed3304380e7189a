#include "cli/serving.hpp"

#include <future>
#include <iostream>

#include "cli/command_reader.hpp"
#include "cli/drawing.hpp"
#include "teams/device_commands.hpp"
#include "teams/map_picture.hpp"

namespace sandtable::cli {

void play_with_teams(OpenGame game, const teams::Endpoint& endpoint, const std::string& public_address) {
#ifdef SANDTABLE_EXPORTS
  const Drawing drawing;
  const teams::MapPainter map{teams::map_key, teams::draw_map};
#else
  const teams::MapPainter map;
#endif
  Host host(std::move(game));
  std::optional<teams::Service> service;
  // This thread waits for the umpire's input, so the host has another.
  teams::TaskThread hosts_thread;
  const auto ask_host = [&hosts_thread](std::function<std::string()> question) {
    const auto task = std::make_shared<std::packaged_task<std::string()>>(std::move(question));
    std::future<std::string> reply = task->get_future();
    hosts_thread.take([task] { (*task)(); });
    return reply.get();
  };
  const auto stop = [&] {
    ask_host([&service] {
      service.reset();
      return std::string();
    });
  };

  try {
    std::cerr << ask_host([&] {
      service.emplace(host,
                      teams::Service::Settings{
                          .endpoint = endpoint,
                          .on_hosts_thread = [&](teams::Task task) { hosts_thread.take(std::move(task)); },
                          .map = map,
                          .not_saved =
                              [](const std::string& cause) {
                                std::cerr << cause + " The links will not outlast this program.\n";
                              }});
      service->set_public_address(public_address);
      return "Serving the teams at " + service->address() + '\n';
    });
    CommandReader reader(std::cin);
    while (std::cout) {
      const std::optional<std::string> command = reader.next();
      if (!command) break;
      std::cout << ask_host([&] { return teams::answer_umpire(*service, host, *command); }) << '\n'
                << std::flush;
    }
  } catch (...) {
    stop();
    throw;
  }
  stop();
}

}  // namespace sandtable::cli
