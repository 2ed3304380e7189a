#pragma once

#include <QPointer>
#include <QWidget>
#include <functional>

#include "base/ids.hpp"

namespace sandtable::gui {

struct MapClick {
  // Empty for a click on bare ground.
  UnitId unit;
  PlaceId place;
  // Shift was held, so it adds to the last click.
  bool adds = false;
};

// Lets any part of the console take the next clicks on the map, for as long as that part is showing.
class MapQuestion {
 public:
  void ask(QWidget& asker, std::function<void(const MapClick&)> take) {
    asker_ = &asker;
    take_ = std::move(take);
  }
  void withdraw(const QWidget& asker) {
    if (is_asked_by(asker)) asker_.clear();
  }
  [[nodiscard]] bool is_asked_by(const QWidget& asker) const { return asker_ == &asker; }
  [[nodiscard]] bool is_open() const { return asker_ != nullptr && asker_->isVisible(); }
  // The asker may ask again, or withdraw, while it takes the click.
  void answer(const MapClick& click) const { std::function{take_}(click); }

 private:
  QPointer<QWidget> asker_;
  std::function<void(const MapClick&)> take_;
};

}  // namespace sandtable::gui
