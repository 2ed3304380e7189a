#pragma once

#include <QAbstractButton>
#include <memory>

#include "engine/rule_system.hpp"
#include "view/view.hpp"

namespace sandtable::gui {

// The start of a scenario, as the room would see it.
std::shared_ptr<const View> opening_view(const std::shared_ptr<const Rulebook>& book,
                                         const Value& layout = {});

// A scenario's map, title and summary, as one big button.
class ScenarioCard final : public QAbstractButton {
  Q_OBJECT

 public:
  explicit ScenarioCard(const std::shared_ptr<const Rulebook>& book);

  [[nodiscard]] QSize sizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
};

}  // namespace sandtable::gui
