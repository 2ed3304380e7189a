#pragma once

#include <QWidget>

#include "gui/kit/chart_view.hpp"
#include "gui/kit/text_label.hpp"
#include "view/view.hpp"

namespace sandtable::gui {

class OddsBar;

// A battle's arithmetic and odds, before anything is rolled.
class CombatCard final : public QWidget {
  Q_OBJECT

 public:
  explicit CombatCard(const char* name);

  // Null hides it.
  void show_combat(const Combat* combat, const QString& heading, const View& view);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  TextLabel* working_;
  OddsBar* odds_;
  ChartView* chart_;
};

}  // namespace sandtable::gui
