#include "teams/teams_file.hpp"

#include <fstream>
#include <sstream>

#include "base/diagnostics.hpp"
#include "base/hash.hpp"
#include "json/json.hpp"
#include "sandtable/error.hpp"
#include "teams/system.hpp"

namespace sandtable::teams {
namespace {

constexpr std::size_t most_added_lines = 4000;
constexpr std::size_t most_file_bytes = std::size_t{64} << 20U;

std::string fingerprint(const Game& game) {
  return sha256_hex("teams " + game.scenario().id + ' ', game.seeds().front());
}

Value encode_pass(const Pass& pass) {
  return Value::object(
             {{"token", pass.token}, {"role", pass.viewer}, {"device", static_cast<int>(pass.device)}})
      .set_some("name", pass.name)
      .set_some("browser", pass.browser);
}

Pass decode_pass(const Value& pass) {
  if (pass["token"].text().size() != 32 || pass["device"].number() > limits::number)
    throw WrongType("not a pass");
  return {pass["token"].text(), pass["role"].id<ViewerId>(), DeviceId{pass["device"].number()},
          pass["name"].text(), pass["browser"].text()};
}

Value reply_line(const RoleId& role, const std::string& key, const std::string& reply) {
  return Value::object({{"role", role}, {"key", key}, {"reply", reply}});
}

}  // namespace

TeamsFile::TeamsFile(const Host& host) : host_(&host), game_path_(host.path()) {
  if (std::error_code ignored; game_path_.empty() || !std::filesystem::exists(path_for(game_path_), ignored))
    return;
  try {
    read();
  } catch (const std::exception&) {
    log_warning("the teams' file could not be read to its end");
  }
}

Path TeamsFile::path_for(const Path& game) {
  return Path(game) += ".teams";
}

void TeamsFile::read() {
  std::istringstream lines(read_file(path_for(game_path_), most_file_bytes));
  std::string text;
  std::getline(lines, text);
  const Value head = parse_json(text);
  if (head["game"].text() != fingerprint(host_->game())) return;
  invitation_ = {each_of(head["passes"], decode_pass),
                 head["code"].text(),
                 static_cast<std::uint16_t>(head["port"].number()),
                 head["address"].text(),
                 head["public_address"].text(),
                 head["serving"].flag()};
  std::erase_if(invitation_.passes, [this](const Pass& pass) {
    return pass.viewer != Viewer::room().id &&
           host_->game().cast().roles.find(RoleId(pass.viewer.str())) == nullptr;
  });

  Value last;
  // A line with no end was cut short.
  while (std::getline(lines, text) && !lines.eof()) {
    last = parse_json(text);
    if (last.has("reply")) remember(last["role"].id<RoleId>(), {last["key"].text(), last["reply"].text()});
  }
  if (last.has("bytes") && std::cmp_greater(host_->file().bytes().size(), last["bytes"].whole()))
    remember(last["role"].id<RoleId>(), {last["key"].text(), R"({"ok":true})"});
}

void TeamsFile::write() {
  lines_added_ = 0;
  if (game_path_.empty()) return;
  std::string bytes = to_json(Value::object({{"game", fingerprint(host_->game())},
                                             {"serving", invitation_.serving},
                                             {"address", invitation_.address},
                                             {"port", int{invitation_.port}},
                                             {"public_address", invitation_.public_address},
                                             {"code", invitation_.room_code},
                                             {"passes", list_of(invitation_.passes, encode_pass)}})) +
                      '\n';
  for (const auto& [role, replies] : replies_) {
    for (const Reply& reply : replies) bytes += to_json(reply_line(role, reply.key, reply.text)) + '\n';
  }
  const Path path = path_for(game_path_);
  const Path draft = Path(path) += ".new";
  std::error_code error;
  std::filesystem::remove(draft, error);
  create_private_file(draft, bytes);
  std::filesystem::rename(draft, path, error);
  if (!error) return;
  const std::string cause = error.message();
  std::filesystem::remove(draft, error);
  throw Error("Cannot write to " + text_of(path) + ": " + cause + '.');
}

void TeamsFile::keep(Invitation invitation) {
  invitation_ = std::move(invitation);
  game_path_ == host_->path() ? write() : follow_game();
}

void TeamsFile::follow_game() {
  if (game_path_ == host_->path()) return;
  const Path earlier = std::exchange(game_path_, host_->path());
  write();
  // The game may have been saved again in the place that it had lost.
  if (std::error_code ignored;
      !earlier.empty() && !std::filesystem::equivalent(path_for(earlier), path_for(game_path_), ignored))
    std::filesystem::remove(path_for(earlier), ignored);
}

const std::string* TeamsFile::reply_for(const RoleId& role, const std::string& key) const {
  const auto replies = replies_.find(role);
  if (replies == replies_.end()) return nullptr;
  const auto found = std::ranges::find(replies->second, key, &Reply::key);
  return found == replies->second.end() ? nullptr : &found->text;
}

void TeamsFile::remember(const RoleId& role, Reply reply) {
  std::deque<Reply>& replies = replies_[role];
  replies.push_back(std::move(reply));
  if (replies.size() > remembered_replies) replies.pop_front();
}

// It is not synced, so that the console never waits for it. It outlasts a kill, if not a power cut.
void TeamsFile::append(const Value& line) {
  ++lines_added_;
  if (game_path_.empty()) return;
  // Opening it for input too never makes a new file, which would not be private.
  std::fstream file(path_for(game_path_), std::ios::in | std::ios::out | std::ios::ate | std::ios::binary);
  file << to_json(line) + '\n';
}

void TeamsFile::note_start(const RoleId& role, const std::string& key) {
  try {
    follow_game();
    if (lines_added_ > most_added_lines) write();
  } catch (const Error&) {
    log_warning("the teams' file could not be written");
  }
  append(Value::object(
      {{"role", role}, {"key", key}, {"bytes", std::int64_t{std::ssize(host_->file().bytes())}}}));
}

void TeamsFile::note_reply(const RoleId& role, const std::string& key, const std::string& reply) {
  if (!reply.empty()) remember(role, {key, reply});
  append(reply.empty() ? Value::object() : reply_line(role, key, reply));
}

}  // namespace sandtable::teams
