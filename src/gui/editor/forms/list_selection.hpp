#pragma once

#include <set>

#include "gui/editor/scenario/scenario_document.hpp"

class QWidget;

namespace sandtable::gui {

// The items that are ticked in one of a form's lists, and the widgets that act on all of them.
class ListSelection final : public QObject {
  Q_OBJECT

 public:
  explicit ListSelection(ScenarioDocument& document);

  [[nodiscard]] bool is_of(const Address& list) const { return list == list_; }
  // A button that begins a selection, or once it is begun, everything that can be done with it.
  QWidget* make_bar(const Address& list);
  QWidget* make_tick(std::size_t index);
  void end();

 Q_SIGNALS:
  void changed();
  void removal_asked(const sandtable::gui::Address& list, const std::set<std::size_t>& indices);

 private:
  QWidget* make_pickers();
  void tick_those(const std::function<bool(const Value&)>& suits);

  ScenarioDocument* document_;
  Address list_;
  std::set<std::size_t> ticked_;
  // Where a range starts.
  std::size_t last_ticked_ = 0;
};

}  // namespace sandtable::gui
