#include "teams/http_client.hpp"

#include <optional>
#include <stdexcept>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>

namespace sandtable::test {

struct HttpClient::Line {
  boost::asio::io_context context{1};
  boost::asio::ip::tcp::socket socket{context};
  boost::beast::flat_buffer buffer;
};

HttpClient::HttpClient(std::uint16_t port) : line_(std::make_unique<Line>()) {
  line_->socket.connect({boost::asio::ip::address_v4::loopback(), port});
}

HttpClient::HttpClient(HttpClient&& other) noexcept = default;
HttpClient& HttpClient::operator=(HttpClient&& other) noexcept = default;
HttpClient::~HttpClient() = default;

void HttpClient::send(std::string_view method, std::string_view path, const Headers& headers,
                      std::string_view body) {
  std::string bytes(method);
  bytes.append(" ").append(path).append(" HTTP/1.1\r\nHost: test\r\n");
  for (const auto& [name, value] : headers) bytes.append(name).append(": ").append(value).append("\r\n");
  send_bytes(bytes.append("Content-Length: " + std::to_string(body.size()) + "\r\n\r\n").append(body));
}

void HttpClient::send_bytes(std::string_view bytes) {
  // If the server has hung up, `receive` says so.
  boost::system::error_code ignored;
  boost::asio::write(line_->socket, boost::asio::buffer(bytes), ignored);
}

HttpReply HttpClient::receive() {
  namespace http = boost::beast::http;
  http::response_parser<http::string_body> parser;
  std::optional<boost::system::error_code> outcome;
  http::async_read(
      line_->socket, line_->buffer, parser,
      [&outcome](boost::system::error_code failure, std::size_t /*bytes*/) { outcome = failure; });
  line_->context.restart();
  line_->context.run_for(std::chrono::seconds(90));
  if (!outcome) {
    line_->socket.close();
    line_->context.run();
    throw std::runtime_error("the server neither answered nor hung up");
  }
  if (outcome->failed()) return {};
  const http::response<http::string_body>& message = parser.get();
  HttpReply reply{static_cast<int>(message.result_int()), {}, message.body()};
  for (const auto& field : message)
    reply.headers.emplace(std::string(field.name_string()), std::string(field.value()));
  return reply;
}

}  // namespace sandtable::test
