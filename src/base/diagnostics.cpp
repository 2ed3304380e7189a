#include "base/diagnostics.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/rotating_file_sink.h>

#include "base/platform.hpp"
#include "sandtable/version.hpp"

namespace sandtable {
namespace {

spdlog::logger& logger() {
  static spdlog::logger instance("sandtable");
  return instance;
}

}  // namespace

void start_diagnostics(std::string_view program) {
  constexpr std::size_t file_bytes = std::size_t{1} << 20U;
  constexpr std::size_t older_files = 3;
  const Path folder = diagnostics_folder();
  if (folder.empty()) return;
  try {
    const Path file = folder / (std::string(program) + ".log");
    logger().sinks() = {std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
        file.string<spdlog::filename_t::value_type>(), file_bytes, older_files)};
  } catch (const std::exception&) {
    return;
  }
  // A full disk is reported by the game file, and once is enough.
  logger().set_error_handler([](const std::string& /*message*/) {});
  logger().flush_on(spdlog::level::info);
  logger().info("{} {} started", program, version);
}

void log_info(std::string_view message) {
  logger().info("{}", message);
}

void log_warning(std::string_view message) {
  logger().warn("{}", message);
}

}  // namespace sandtable
