#include "teams/feeds.hpp"

#include "base/diagnostics.hpp"
#include "base/text.hpp"
#include "json/json.hpp"
#include "view/viewing.hpp"

namespace sandtable::teams {
namespace {

std::chrono::seconds wait_asked_for(const Request& request) {
  std::string prefer(request.header("prefer"));
  std::erase(prefer, ' ');
  const std::size_t at = prefer.find("wait=");
  if (at == std::string::npos) return {};
  prefer.erase(0, at + 5);
  const std::string digits = prefer.substr(0, prefer.find_first_not_of("0123456789"));
  if (digits.size() > 6) return longest_wait;
  return std::min(longest_wait, std::chrono::seconds(whole_number(digits).value_or(0)));
}

}  // namespace

bool Feeds::will_wait(const Request& request, const Caller& caller) const {
  const auto feed = feeds_.find(caller.viewer);
  return wait_asked_for(request).count() > 0 && feed != feeds_.end() && feed->second.latest.view &&
         already_has(request, feed->second.latest.content.etag);
}

void Feeds::serve(const Request& request, const Caller& caller, Wanted wanted) {
  if (wanted == Wanted::map && !painter_.draw) {
    const Refusal refusal(Fault::unknown_name, "This Sandtable was built without Qt, so it has no map.");
    return threads_.server->answer(request.id, refusal_response(404, refusal));
  }
  Feed& feed = feeds_[caller.viewer];
  if (feed.waiters.size() >= most_waiting_requests)
    return threads_.server->answer(request.id, refusal_response(429));
  const std::chrono::seconds wait = wanted == Wanted::view ? wait_asked_for(request) : std::chrono::seconds();
  feed.waiters.emplace(request.id, Waiter{request, caller, wanted, version_, wait.count() > 0,
                                          devices_->keep_connected(caller.device)});
  if (wait.count() > 0) {
    threads_.server->watch(request.id, wait, [this, id = request.id, viewer = caller.viewer](bool gone) {
      std::map<RequestId, Waiter>& waiters = feeds_[viewer].waiters;
      if (gone) waiters.erase(id);
      if (const auto found = waiters.find(id); found != waiters.end()) found->second.is_patient = false;
      attend(viewer);
    });
  }
  attend(caller.viewer);
}

void Feeds::note_change() {
  // Views are built on the host's thread, so they wait for the console to paint its own frame.
  constexpr std::chrono::milliseconds frame{20};
  ++version_;
  threads_.server->post_after(frame, [this] {
    for (const auto& [viewer, feed] : feeds_) attend(viewer);
  });
}

std::vector<Request> Feeds::take_outdated() {
  std::vector<Request> taken;
  for (auto& [viewer, feed] : feeds_) {
    std::erase_if(feed.waiters, [&](const auto& each) {
      if (devices_->is_current(each.second.caller)) return false;
      taken.push_back(each.second.request);
      return true;
    });
  }
  return taken;
}

void Feeds::attend(const ViewerId& viewer) {
  Feed& feed = feeds_[viewer];
  std::erase_if(feed.waiters, [&](const auto& each) {
    std::optional<Response> response = response_for(viewer, each.second);
    if (!response) return false;
    threads_.server->answer(each.first, std::move(*response));
    return true;
  });
  if (viewer && !feed.waiters.empty() && feed.latest.version < version_ &&
      !std::exchange(feed.building, true))
    build(viewer);
}

std::optional<Response> Feeds::response_for(const ViewerId& viewer, const Waiter& waiter) {
  if (!viewer) {
    if (waiter.is_patient) return std::nullopt;
    return refusal_response(202, {Fault::not_allowed, "The umpire has not yet let this device in."});
  }
  Feed& feed = feeds_[viewer];
  const Edition& latest = feed.latest;
  if (latest.version < waiter.version) return std::nullopt;
  if (!latest.view) return refusal_response(500);
  if (waiter.wanted == Wanted::view) {
    if (waiter.is_patient && already_has(waiter.request, latest.content.etag)) return std::nullopt;
    return content_response(waiter.request, latest.content);
  }
  if (already_has(waiter.request, latest.map_etag))
    return content_response(waiter.request, {.etag = latest.map_etag});
  if (feed.map.etag == latest.map_etag)
    return feed.map.plain ? content_response(waiter.request, feed.map) : refusal_response(500);
  if (!std::exchange(feed.drawing, true)) draw(viewer);
  return std::nullopt;
}

void Feeds::build(const ViewerId& viewer) {
  threads_.host([this, viewer, version = version_, earlier = feeds_[viewer].latest.content] {
    Edition edition{version};
    try {
      const Game& game = host_->game();
      const Viewer eyes =
          viewer == Viewer::room().id ? Viewer::room() : game.cast().viewer(RoleId(viewer.str()));
      edition.view = std::make_shared<const View>(
          view_of(game, {.viewer = eyes, .story_length = story_entries, .with_plan = true}));
    } catch (const std::exception&) {
      log_warning("a device's view could not be built");
    }
    threads_.encoder([this, viewer, edition, earlier] { encode(viewer, edition, earlier); });
  });
}

void Feeds::encode(const ViewerId& viewer, Edition edition, const Content& earlier) {
  try {
    if (edition.view) {
      std::string json = to_json(encode_view(*edition.view));
      const std::string etag = etag_of(json);
      edition.content = earlier;
      if (etag != earlier.etag) edition.content = make_content(json_type, std::move(json), etag);
      if (painter_.key) edition.map_etag = etag_of(to_json(painter_.key(*edition.view)));
    }
  } catch (const std::exception&) {
    log_warning("a device's view could not be encoded");
    edition.view.reset();
  }
  threads_.server->post([this, viewer, edition = std::move(edition)] {
    Feed& feed = feeds_[viewer];
    feed.latest = edition;
    feed.building = false;
    attend(viewer);
  });
}

// Two viewers never share a drawing, since a quick answer would tell one what the other can see.
void Feeds::draw(const ViewerId& viewer) {
  const Edition& latest = feeds_[viewer].latest;
  threads_.painter([this, viewer, view = latest.view, etag = latest.map_etag, version = latest.version] {
    Content map{.etag = etag};
    try {
      map = make_content(json_type, to_json(painter_.draw(*view)), etag);
    } catch (const std::exception&) {
      log_warning("a device's map could not be drawn");
    }
    threads_.server->post([this, viewer, map, version] {
      Feed& feed = feeds_[viewer];
      feed.map = map;
      feed.drawing = false;
      // Those who asked for this one get it, or a game that moves quickly might never give them any.
      std::erase_if(feed.waiters, [&](const auto& each) {
        if (!map.plain || each.second.wanted != Wanted::map || each.second.version > version) return false;
        threads_.server->answer(each.first, content_response(each.second.request, map));
        return true;
      });
      attend(viewer);
    });
  });
}

}  // namespace sandtable::teams
