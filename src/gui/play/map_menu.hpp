#pragma once

#include <QMenu>

#include "gui/play/console.hpp"

namespace sandtable::gui {

// What the umpire can do to a counter, a marker or a spot on the map. Each is a step that can be undone.
class MapMenu final : public QObject {
  Q_OBJECT

 public:
  explicit MapMenu(const Console& console);

 private:
  void open_at(QPoint point);
  // For the counter in hand, or else with a list of them all.
  void open_by_key();
  QMenu& new_menu(QPoint point);
  void add_counter_items(QMenu& menu, const UnitView& unit);
  void add_owners(QMenu& menu, const UnitView& unit);
  void add_numbers(QMenu& menu, const UnitView& unit);
  void add_marker_items(QMenu& menu, const FactView& fact);
  void add_ground_items(QMenu& menu, const PlaceId& place);
  void add_ruling(QMenu& menu, const QString& label, const Value& effect);
  void ask(const QString& prompt, const QString& words, std::function<void(const std::string&)> take);
  void copy(const UnitView& unit);
  [[nodiscard]] bool has_effect(const char* kind) const;

  const Console& console_;
  // Where on the map the menu was opened.
  QPoint point_;
};

}  // namespace sandtable::gui
