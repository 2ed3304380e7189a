#pragma once

#include <QTimer>
#include <QWidget>
#include <optional>

#include "gui/document/choosers.hpp"
#include "gui/kit/banner.hpp"
#include "gui/kit/headline_card.hpp"
#include "gui/map/map_controller.hpp"
#include "gui/map/stage.hpp"
#include "gui/play/columns/command_line.hpp"

namespace sandtable::gui {

class RoomView;
class TurnTrack;

// The map, with the latest result and any message laid over it, and beneath it the command line and
// the choice of whose eyes to look through.
class MapColumn final : public QWidget {
  Q_OBJECT

 public:
  explicit MapColumn(GameDocument& document);

  void refresh(bool just_played);
  // Over the map, for a room that is looking at this screen.
  void show_slide(const std::optional<Slide>& slide);
  // Lays the map and the latest result out as the projector does.
  void lay_out_for_the_room(bool wanted);
  [[nodiscard]] bool is_for_the_room() const { return room_ != nullptr; }
  void show_clock(const QString& text, bool run_out);
  [[nodiscard]] MapView& map() const { return *map_; }
  [[nodiscard]] MapController& controller() const { return *controller_; }
  [[nodiscard]] Banner& notice() const { return *notice_; }
  [[nodiscard]] CommandLine& command_line() const { return *command_; }

 Q_SIGNALS:
  // The room should see this part of the map. Null is the whole of it.
  void part_shared(const QRectF& part);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void place_overlays();
  QWidget* make_zoom_tools();
  // Null if there is no room that is clear of the counters.
  [[nodiscard]] QRect room_for_the_result() const;
  [[nodiscard]] QRect room_for_a_card(bool tall) const;

  GameDocument* document_;
  MapView* map_;
  MapController* controller_;
  HeadlineCard* result_;
  Banner* notice_;
  CommandLine* command_;
  Chooser* eyes_;
  QPushButton* peek_;
  QWidget* zoom_tools_;
  QTimer result_fades_;
  Stage* stage_ = nullptr;
  TurnTrack* turns_;
  RoomView* room_ = nullptr;
};

}  // namespace sandtable::gui
