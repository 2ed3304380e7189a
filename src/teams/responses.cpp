#include "teams/responses.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include "base/hash.hpp"
#include "host/replies.hpp"
#include "json/json.hpp"

namespace sandtable::teams {
namespace {

std::shared_ptr<const std::string> gzipped(const std::string& bytes) {
  // The 16 asks for gzip's wrapper.
  constexpr int window_bits = 15 + 16;
  z_stream stream{};
  if (deflateInit2(&stream, 4, Z_DEFLATED, window_bits, 8, Z_DEFAULT_STRATEGY) != Z_OK) return {};
  std::string packed(bytes.size(), '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_in = stream.avail_out = static_cast<uInt>(bytes.size());
  const bool fits = deflate(&stream, Z_FINISH) == Z_STREAM_END;
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return fits ? std::make_shared<const std::string>(packed) : nullptr;
}

bool takes_gzip(const Request& request) {
  std::string codings(request.header("accept-encoding"));
  std::erase(codings, ' ');
  const std::size_t at = codings.find("gzip");
  if (at == std::string::npos) return false;
  const std::string coding = codings.substr(at, codings.find(',', at) - at);
  return !coding.starts_with("gzip;q=0") || coding.find_first_of("123456789") != std::string::npos;
}

Response bare_response(int status, Caching caching) {
  return {status,
          {{"Cache-Control", caching == Caching::never ? "no-store" : "no-cache"},
           {"Content-Security-Policy",
            "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; "
            "img-src 'self' data: blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
           {"X-Content-Type-Options", "nosniff"},
           {"Referrer-Policy", "no-referrer"}}};
}

Refusal usual_refusal(int status) {
  switch (status) {
    case 400: return {Fault::bad_command, "That is not an HTTP request that this server can read."};
    case 401: return {Fault::not_allowed, "This link does not work. Ask the umpire for a new one."};
    case 404: return {Fault::unknown_name, "There is nothing at this address."};
    case 405: return {Fault::bad_command, "This address does not take that method."};
    case 413: return {Fault::limit, "This request is larger than the limit of 64 KiB."};
    case 429: return {Fault::limit, "That is too many requests. Wait a moment, and try again."};
    case 431: return {Fault::limit, "This request's headers are larger than the limit of 16 KiB."};
    case 503: return {Fault::limit, "Too many devices are connected. Wait a moment, and try again."};
    default: return {Fault::not_saved, "That could not be done. Please tell the umpire."};
  }
}

}  // namespace

std::string etag_of(std::string_view bytes) {
  return '"' + sha256_hex(bytes).substr(0, 32) + '"';
}

Content make_content(std::string_view type, std::string bytes, std::string etag) {
  auto plain = std::make_shared<const std::string>(std::move(bytes));
  return {std::string(type), std::move(etag), plain, gzipped(*plain)};
}

bool already_has(const Request& request, const std::string& etag) {
  // It may be one of a list, and a proxy may have marked it as weak.
  return request.header("if-none-match").find(etag) != std::string_view::npos;
}

Response content_response(const Request& request, const Content& content, Caching caching) {
  Response response = bare_response(already_has(request, content.etag) ? 304 : 200, caching);
  response.headers.emplace_back("ETag", content.etag);
  response.headers.emplace_back("Vary", "Accept-Encoding");
  if (response.status == 304) return response;
  response.headers.emplace_back("Content-Type", content.type);
  const bool packs = content.gzipped && takes_gzip(request);
  if (packs) response.headers.emplace_back("Content-Encoding", "gzip");
  response.body = packs ? content.gzipped : content.plain;
  return response;
}

Response json_response(int status, std::string json) {
  Response response = bare_response(status, Caching::never);
  response.headers.emplace_back("Content-Type", json_type);
  response.body = std::make_shared<const std::string>(std::move(json));
  return response;
}

Response refusal_response(int status, const Refusal& refusal) {
  Response response = json_response(status, to_json(refusal_reply(refusal)));
  if (status == 401) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  if (status == 429 || status == 503) response.headers.emplace_back("Retry-After", "5");
  return response;
}

Response refusal_response(int status) {
  return refusal_response(status, usual_refusal(status));
}

}  // namespace sandtable::teams
