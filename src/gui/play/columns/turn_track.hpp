#pragma once

#include <QWidget>

#include "gui/document/game_document.hpp"

namespace sandtable::gui {

// A strip under the map: each turn, with who arrives in it, and then the tracks in brief.
class TurnTrack final : public QWidget {
  Q_OBJECT

 public:
  explicit TurnTrack(const GameDocument& document);

  void refresh();
  [[nodiscard]] QSize sizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  const GameDocument* document_;
};

}  // namespace sandtable::gui
