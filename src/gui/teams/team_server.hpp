#pragma once

#include <QObject>
#include <QTimer>

#include "gui/document/game_document.hpp"
#include "gui/kit/worker.hpp"
#include "gui/teams/serving.hpp"
#include "teams/service.hpp"

namespace sandtable::gui {

// Starts and stops the teams' server for an open game, and turns what it knows into signals.
class TeamServer final : public QObject {
  Q_OBJECT

 public:
  TeamServer(GameDocument& document, Serving serving);

  // Whether the game was being served when it was last closed.
  [[nodiscard]] bool was_on() const;
  // False if it could not, and `trouble` has then said why.
  bool start();
  void stop();
  // As `stop`, but the game will be served again when it is resumed.
  void put_away();
  [[nodiscard]] bool is_on() const { return service_ != nullptr; }

  // The rest is only for while it is on.
  [[nodiscard]] const teams::Service& service() const { return *service_; }
  [[nodiscard]] const std::vector<teams::Device>& devices() const { return devices_; }
  // The likeliest for a phone to reach comes first.
  [[nodiscard]] std::vector<teams::Adapter> adapters() const;
  // These two are as people should type them, and neither is a secret.
  [[nodiscard]] QString short_address() const;
  [[nodiscard]] QString room_code() const;
  // It has waited long enough, and no device has come.
  [[nodiscard]] bool is_unheard() const { return is_unheard_; }
  [[nodiscard]] bool is_on_the_projector() const { return is_on_the_projector_; }
  // These are secrets.
  [[nodiscard]] std::vector<std::string> links(const std::vector<ViewerId>& viewers) {
    return service_->links(viewers);
  }

  // Each of these tells the umpire if it is refused, and does nothing while the server is off.
  void choose_address(const std::string& address);
  void set_public_address(const std::string& address);
  void admit(teams::DeviceId device, const ViewerId& viewer);
  void remove(teams::DeviceId device);
  void renew(const ViewerId& viewer);
  void put_on_the_projector(bool shown);
  void stop_waiting();

  // While play is not allowed, the teams' commands are refused.
  void allow_play(bool allowed);
  // Asks first if a device has only just played the step, since the umpire may have meant the one before.
  void undo(StepId agreed = StepId::start);

 Q_SIGNALS:
  void starting();
  void changed();
  void trouble(const QString& message);

 private:
  void change(const std::function<void()>& act);
  void poll();
  void announce();

  GameDocument* document_;
  Serving serving_;
  std::vector<teams::Device> devices_;
  bool is_unheard_ = false;
  bool is_on_the_projector_ = false;
  QTimer poll_;
  QTimer patience_;
  // It has no task of its own, and only carries the server's to this thread.
  Worker courier_;
  std::unique_ptr<teams::Service> service_;
};

}  // namespace sandtable::gui
