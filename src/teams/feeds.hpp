#pragma once

#include "host/host.hpp"
#include "teams/devices.hpp"
#include "teams/responses.hpp"
#include "teams/threads.hpp"

namespace sandtable::teams {

// Both are empty in a build without Qt.
struct MapPainter {
  // It is equal for two views whose maps would be.
  std::function<Value(const View&)> key;
  std::function<Value(const View&)> draw;
};

// Each viewer's latest view and map, and the requests that wait for them. It lives on the server's thread.
// A view is built only while a device is asking for it, and once for all that are. A request is woken only by
// a difference in its own view, so somebody else's secret step goes unnoticed.
class Feeds {
 public:
  enum class Wanted : std::uint8_t { view, map };

  Feeds(const Host& host, Threads threads, Devices& devices, MapPainter painter)
      : host_(&host), threads_(std::move(threads)), devices_(&devices), painter_(std::move(painter)) {}

  void serve(const Request& request, const Caller& caller, Wanted wanted);
  // Whether it will only wait for a change, which costs nothing.
  [[nodiscard]] bool will_wait(const Request& request, const Caller& caller) const;
  void note_change();
  // Gives up the requests of devices that have since been admitted or shut out.
  std::vector<Request> take_outdated();

 private:
  struct Waiter {
    Request request;
    Caller caller;
    Wanted wanted;
    // A view from before the request was made will not do.
    std::uint64_t version;
    bool is_patient;
    std::shared_ptr<void> connected;
  };
  struct Edition {
    std::uint64_t version = 0;
    // Null if it could not be built.
    std::shared_ptr<const View> view = {};
    Content content = {};
    std::string map_etag = {};
  };
  struct Feed {
    Edition latest;
    Content map;
    std::map<RequestId, Waiter> waiters;
    bool building = false;
    bool drawing = false;
  };

  void attend(const ViewerId& viewer);
  [[nodiscard]] std::optional<Response> response_for(const ViewerId& viewer, const Waiter& waiter);
  void build(const ViewerId& viewer);
  void encode(const ViewerId& viewer, Edition edition, const Content& earlier);
  void draw(const ViewerId& viewer);

  const Host* host_;
  Threads threads_;
  Devices* devices_;
  MapPainter painter_;
  // Devices that are not yet admitted wait under the empty id.
  std::map<ViewerId, Feed> feeds_;
  std::uint64_t version_ = 1;
};

}  // namespace sandtable::teams
