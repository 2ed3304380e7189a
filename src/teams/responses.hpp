#pragma once

#include "base/refusal.hpp"
#include "json/value.hpp"
#include "teams/http.hpp"

// Everything that is sent to a device is made here. No header tells of the time or of other devices.
namespace sandtable::teams {

// Bytes that are hashed and compressed once, however many devices ask for them.
struct Content {
  std::string type;
  std::string etag;
  std::shared_ptr<const std::string> plain;
  // Null if that would be no smaller.
  std::shared_ptr<const std::string> gzipped;
};

constexpr std::string_view json_type = "application/json";

std::string etag_of(std::string_view bytes);
Content make_content(std::string_view type, std::string bytes, std::string etag);
bool already_has(const Request& request, const std::string& etag);

// A browser may keep the page's files. It must not keep a view, since the next class uses the same device.
enum class Caching : std::uint8_t { never, checked };

// 200, or 304 if the request shows that the device has it.
Response content_response(const Request& request, const Content& content, Caching caching = Caching::never);
Response json_response(int status, std::string json);
Response refusal_response(int status, const Refusal& refusal);
// With the usual words for that status.
Response refusal_response(int status);

}  // namespace sandtable::teams
