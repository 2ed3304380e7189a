#include "teams/routes.hpp"

#include "base/hash.hpp"
#include "host/replies.hpp"
#include "json/json.hpp"
#include "teams/page_files.hpp"

namespace sandtable::teams {
namespace {

// One device that floods uses up only its own share. The role's limit is for one that keeps changing its
// name.
bool spend_both(RateLimit& devices, RateLimit& roles, const Caller& caller) {
  return roles.allows(caller.viewer.str()) &&
         devices.spend(std::to_string(static_cast<int>(caller.device))) && roles.spend(caller.viewer.str());
}

Response wrong_method(const char* allowed) {
  Response response = refusal_response(405);
  response.headers.emplace_back("Allow", allowed);
  return response;
}

std::string code_in(const std::string& body) {
  try {
    std::string code = parse_json(body)["code"].text();
    std::erase_if(code, [](char letter) { return letter == ' ' || letter == '-'; });
    return code;
  } catch (const std::runtime_error&) {
    return {};
  }
}

}  // namespace

void Routes::handle(const Request& request) {
  if (std::optional<Response> response = route(request))
    threads_.server->answer(request.id, std::move(*response));
}

std::optional<Response> Routes::route(const Request& request) {
  const std::string& path = request.path;
  const bool gets = request.method == "GET" || request.method == "HEAD";
  const bool posts = request.method == "POST";
  if (!path.starts_with("/api/")) return gets ? file(request) : wrong_method("GET, HEAD");
  if (path == "/api/join") return posts ? join(request) : wrong_method("POST");

  const std::optional<Caller> caller = devices_->identify(request);
  if (!caller) return refusal_response(wrong_tokens_.spend(request.address) ? 401 : 429);
  if (path == "/api/commands") return posts ? command(request, *caller) : wrong_method("POST");
  const bool only_waits = gets && path == "/api/view" && feeds_->will_wait(request, *caller);
  if (!only_waits && !spend_both(device_reads_, role_reads_, *caller)) return refusal_response(429);
  if (path == "/api/writing") {
    if (!posts) return wrong_method("POST");
    devices_->note_writing(caller->device, true);
    return json_response(200, R"({"ok":true})");
  }
  if (path != "/api/view" && path != "/api/map") return refusal_response(404);
  if (!gets) return wrong_method("GET, HEAD");
  feeds_->serve(request, *caller, path == "/api/view" ? Feeds::Wanted::view : Feeds::Wanted::map);
  return std::nullopt;
}

Response Routes::file(const Request& request) {
  if (!file_reads_.spend(request.address)) return refusal_response(429);
  const std::optional<PageFile> found = page_file(request.path);
  if (!found) return refusal_response(404);
  Content& content = files_[found->bytes.data()];
  if (!content.plain) content = make_content(found->type, std::string(found->bytes), etag_of(found->bytes));
  return content_response(request, content, Caching::checked);
}

Response Routes::join(const Request& request) {
  // Past the limit even the right code is refused, or the guessing could go on.
  if (!guesses_.allows(request.address) || !all_guesses_.allows({}))
    return refusal_response(429, {Fault::limit, "There have been too many wrong codes. Wait a moment."});
  if (!same_secret(code_in(request.body), room_code_)) {
    guesses_.spend(request.address);
    all_guesses_.spend({});
    return refusal_response(403, {Fault::not_allowed, "That is not the room code."});
  }
  const std::optional<Pass> pass = joins_.spend(request.address) ? devices_->join(request) : std::nullopt;
  if (!pass) return refusal_response(429, {Fault::limit, "Too many devices are waiting to be let in."});
  return json_response(200,
                       to_json(Value::object({{"ok", true}, {"token", pass->token}, {"name", pass->name}})));
}

std::optional<Response> Routes::command(const Request& request, const Caller& caller) {
  if (!spend_both(device_commands_, role_commands_, caller)) return refusal_response(429);
  if (!caller.viewer)
    return refusal_response(200, {Fault::not_allowed, "The umpire has not yet let this device in."});
  if (caller.viewer == Viewer::room().id)
    return refusal_response(200, {Fault::not_allowed, "This link is only for watching."});
  try {
    const std::string_view key = request.header("idempotency-key");
    SentCommand sent{request.id, caller, parse_command(request.body), request.body.size(),
                     key.empty() ? "" : sha256_hex(key).substr(0, 32)};
    devices_->note_writing(caller.device, false);
    threads_.host(
        [commands = commands_, sent = std::move(sent)]() mutable { commands->take(std::move(sent)); });
    return std::nullopt;
  } catch (const Refusal& refusal) {
    return refusal_response(200, refusal);
  }
}

}  // namespace sandtable::teams
