#include "teams/http.hpp"

#include <thread>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include "base/diagnostics.hpp"
#include "base/limits.hpp"
#include "sandtable/error.hpp"

namespace sandtable::teams {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Tcp = asio::ip::tcp;
using Failure = boost::system::error_code;
using namespace std::chrono_literals;

class HttpServer::Listener {
 public:
  Listener(const Endpoint& endpoint, const Timeouts& given) : timeouts(given) {
    Failure failure;
    const asio::ip::address address =
        asio::ip::make_address(endpoint.address == "localhost" ? "127.0.0.1" : endpoint.address, failure);
    if (failure) throw Error('"' + endpoint.address + "\" is not an address such as 127.0.0.1 or 0.0.0.0.");
    try {
      const Tcp::endpoint where(address, endpoint.port);
      acceptor_.open(where.protocol());
#ifndef _WIN32
      // After a restart, the port is free at once. On Windows it is anyway, and this would share it.
      acceptor_.set_option(Tcp::acceptor::reuse_address(true));
      // A program that the console starts must not keep the port.
      ::fcntl(acceptor_.native_handle(), F_SETFD, FD_CLOEXEC);
#endif
      acceptor_.bind(where);
      acceptor_.listen();
      port = acceptor_.local_endpoint().port();
    } catch (const boost::system::system_error& error) {
      throw Error("Cannot serve the teams at " + endpoint.address + ':' + std::to_string(endpoint.port) +
                  ": " + error.code().message() + '.');
    }
  }

  void run() {
    accept();
    while (!context.stopped()) {
      try {
        context.run();
      } catch (const std::exception&) {
        // Its message might quote a request.
        log_warning("the teams' server met a fault, and went on");
      }
    }
  }

  asio::io_context context{1};
  Timeouts timeouts;
  Handlers handlers;
  std::uint16_t port = 0;
  // Each is under the id of its latest request, so the first has been quiet for longest.
  std::map<RequestId, std::shared_ptr<Connection>> connections;
  std::uint64_t last_id = 0;
  std::thread thread;

 private:
  void accept();
  bool make_room();

  Tcp::acceptor acceptor_{context};
  asio::steady_timer pause_{context};
};

class HttpServer::Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(Listener& listener, Tcp::socket socket, std::string address)
      : listener_(&listener),
        socket_(std::move(socket)),
        timer_(listener.context),
        address_(std::move(address)) {}

  void open(bool has_room) {
    take_new_id();
    has_room ? await_request(listener_->timeouts.request) : refuse(503);
  }

  void answer(Response response) {
    if (!std::exchange(owes_answer_, false)) return;
    watcher_ = {};
    Failure ignored;
    std::ignore = socket_.cancel(ignored);
    send(std::move(response));
  }

  void watch(Clock::duration time, std::function<void(bool)> then) {
    watcher_ = std::move(then);
    after(time, [this] {
      if (const auto watcher = watcher_) watcher(false);
    });
    if (std::exchange(is_watched_, true)) return;
    socket_.async_wait(Tcp::socket::wait_read, [self = shared_from_this(), id = id_](Failure failure) {
      if (id != self->id_ || !self->owes_answer_) return;
      // A socket that can be read and has no bytes has been closed.
      if (failure || self->socket_.available(failure) == 0) self->close();
    });
  }

  void close() {
    const auto self = shared_from_this();
    owes_answer_ = false;
    stop_timer();
    Failure ignored;
    std::ignore = socket_.close(ignored);
    listener_->connections.erase(id_);
    if (const auto watcher = std::exchange(watcher_, {})) watcher(true);
  }

  [[nodiscard]] bool owes_answer() const { return owes_answer_; }
  [[nodiscard]] const std::string& address() const { return address_; }

 private:
  using Parser = http::request_parser<http::string_body>;

  // One type of handler for every operation keeps down the templates, which are slow to compile.
  std::function<void(Failure, std::size_t)> then(void (Connection::*next)()) {
    return [self = shared_from_this(), next](Failure failure, std::size_t /*bytes*/) {
      if (!self->socket_.is_open()) return;
      failure ? self->fail(failure) : ((*self).*next)();
    };
  }

  void stop_timer() {
    ++timer_round_;
    timer_.cancel();
  }

  void after(Clock::duration time, Task task) {
    timer_.expires_after(time);
    timer_.async_wait([self = shared_from_this(), round = ++timer_round_, task = std::move(task)](Failure) {
      if (round == self->timer_round_) task();
    });
  }

  void close_after(Clock::duration time) {
    after(time, [this] { close(); });
  }

  void take_new_id() {
    const auto self = shared_from_this();
    listener_->connections.erase(id_);
    id_ = RequestId{++listener_->last_id};
    listener_->connections[id_] = self;
  }

  void await_request(Clock::duration time) {
    if (buffer_.size() > 0) return read_header();
    close_after(time);
    socket_.async_wait(Tcp::socket::wait_read,
                       [next = then(&Connection::read_header)](Failure failure) { next(failure, 0); });
  }

  void read_header() {
    close_after(listener_->timeouts.request);
    parser_ = std::make_unique<Parser>();
    parser_->header_limit(most_header_bytes);
    parser_->body_limit(limits::command_bytes);
    http::async_read_header(socket_, buffer_, *parser_, then(&Connection::invite_body));
  }

  void invite_body() {
    if (!boost::beast::iequals(parser_->get()[http::field::expect], "100-continue")) return read_body();
    static constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
    asio::async_write(socket_, asio::buffer(go_on), then(&Connection::read_body));
  }

  void read_body() { http::async_read(socket_, buffer_, *parser_, then(&Connection::hand_over)); }

  void hand_over() {
    stop_timer();
    take_new_id();
    auto message = parser_->release();
    const std::string target(message.target());
    Request request{id_,
                    std::string(message.method_string()),
                    target.substr(0, target.find('?')),
                    {},
                    std::move(message.body()),
                    address_};
    for (const auto& field : message) {
      std::string name(field.name_string());
      for (char& letter : name) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
      request.headers.emplace(std::move(name), std::string(field.value()));
    }
    keeps_alive_ = message.keep_alive() && message.version() == 11;
    wants_body_ = message.method() != http::verb::head;
    owes_answer_ = true;
    is_watched_ = false;
    try {
      listener_->handlers.request(request);
    } catch (const std::exception&) {
      log_warning("the teams' server could not answer a request");
      answer(listener_->handlers.refusal(500));
    }
  }

  void fail(Failure failure) {
    if (failure == http::error::body_limit || failure == http::error::buffer_overflow) return refuse(413);
    if (failure == http::error::header_limit) return refuse(431);
    const bool is_malformed = failure.category() == make_error_code(http::error::bad_method).category() &&
                              failure != http::error::end_of_stream;
    is_malformed ? refuse(400) : close();
  }

  void refuse(int status) {
    keeps_alive_ = false;
    wants_body_ = true;
    send(listener_->handlers.refusal(status));
  }

  void send(Response response) {
    close_after(listener_->timeouts.response);
    body_ = std::move(response.body);
    message_ = {};
    message_.result(static_cast<unsigned>(response.status));
    for (const auto& [name, value] : response.headers) message_.set(name, value);
    message_.keep_alive(keeps_alive_);
    if (response.status != 304) message_.content_length(body_ ? body_->size() : 0);
    if (body_ && wants_body_) message_.body() = {body_->data(), body_->size()};
    http::async_write(socket_, message_, then(&Connection::sent));
  }

  void sent() {
    body_.reset();
    if (keeps_alive_) {
      // A flood of refused requests would otherwise keep a core busy.
      if (message_.result_int() == 429)
        return after(5ms, [this] { await_request(listener_->timeouts.idle); });
      return await_request(listener_->timeouts.idle);
    }
    // Closing with bytes unread would reset the connection, and the device might never see why.
    Failure ignored;
    std::ignore = socket_.shutdown(Tcp::socket::shutdown_send, ignored);
    close_after(2s);
    discard();
  }

  void discard() {
    buffer_.clear();
    socket_.async_read_some(buffer_.prepare(most_header_bytes), then(&Connection::discard));
  }

  Listener* listener_;
  Tcp::socket socket_;
  asio::steady_timer timer_;
  std::uint64_t timer_round_ = 0;
  std::string address_;
  RequestId id_{};
  // Its limit also bounds what a chunked body has besides its data.
  boost::beast::flat_buffer buffer_{limits::command_bytes + most_header_bytes};
  std::unique_ptr<Parser> parser_;
  http::response<http::span_body<const char>> message_;
  std::shared_ptr<const std::string> body_;
  std::function<void(bool)> watcher_;
  bool keeps_alive_ = false;
  bool wants_body_ = true;
  bool owes_answer_ = false;
  bool is_watched_ = false;
};

void HttpServer::Listener::accept() {
  acceptor_.async_accept([this](Failure failure, Tcp::socket socket) {
    if (failure) {
      // The program may have run out of descriptors.
      make_room();
      pause_.expires_after(20ms);
      return pause_.async_wait([this](Failure) { accept(); });
    }
    accept();
    const Tcp::endpoint peer = socket.remote_endpoint(failure);
    if (failure) return;
    std::ignore = socket.set_option(Tcp::no_delay(true), failure);
    const bool has_room = connections.size() < most_connections || make_room();
    std::make_shared<Connection>(*this, std::move(socket), peer.address().to_string())->open(has_room);
  });
}

// A limit for each address would shut out a class behind a proxy. So the address with the most idle or
// stalled connections gives up its oldest, and nobody can keep others out by holding some open.
bool HttpServer::Listener::make_room() {
  std::map<std::string_view, std::pair<std::size_t, Connection*>> idle;
  std::pair<std::size_t, Connection*> most{};
  for (const auto& [id, connection] : connections) {
    if (connection->owes_answer()) continue;
    auto& held = idle.try_emplace(connection->address(), 0, connection.get()).first->second;
    if (++held.first > most.first) most = held;
  }
  if (most.second == nullptr) return false;
  most.second->close();
  return true;
}

HttpServer::HttpServer(const Endpoint& endpoint, const Timeouts& timeouts)
    : listener_(std::make_unique<Listener>(endpoint, timeouts)) {}

HttpServer::~HttpServer() {
  stop();
}

void HttpServer::start(Handlers handlers) {
  listener_->handlers = std::move(handlers);
  listener_->thread = std::thread([this] { listener_->run(); });
}

void HttpServer::stop() {
  listener_->context.stop();
  if (listener_->thread.joinable()) listener_->thread.join();
}

std::uint16_t HttpServer::port() const {
  return listener_->port;
}

void HttpServer::post(Task task) {
  asio::post(listener_->context, std::move(task));
}

void HttpServer::post_after(Clock::duration delay, Task task) {
  post([this, delay, task = std::move(task)] {
    const auto timer = std::make_shared<asio::steady_timer>(listener_->context, delay);
    timer->async_wait([timer, task](Failure) { task(); });
  });
}

void HttpServer::answer(RequestId id, Response response) {
  post([this, id, response = std::move(response)]() mutable {
    if (const auto found = listener_->connections.find(id); found != listener_->connections.end())
      found->second->answer(std::move(response));
  });
}

void HttpServer::watch(RequestId id, Clock::duration time, std::function<void(bool gone)> then) {
  const auto found = listener_->connections.find(id);
  if (found == listener_->connections.end()) return post([then = std::move(then)] { then(true); });
  found->second->watch(time, std::move(then));
}

}  // namespace sandtable::teams
