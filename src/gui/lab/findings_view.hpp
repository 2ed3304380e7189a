#pragma once

#include <QWidget>

#include "lab/simulation.hpp"

namespace sandtable::gui {

// The plots of a study. In a sweep, a click or an arrow key chooses the setting that the others are of.
class FindingsView final : public QWidget {
  Q_OBJECT

 public:
  FindingsView();
  void show_findings(const lab::Study& study, lab::Findings findings);
  // Of the chosen setting, in sentences.
  [[nodiscard]] QString summary() const;
  [[nodiscard]] const lab::Findings& findings() const { return findings_; }
  [[nodiscard]] QSize minimumSizeHint() const override;

 Q_SIGNALS:
  void chosen();

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void choose(std::ptrdiff_t setting);

  lab::Study study_;
  lab::Findings findings_;
  std::size_t chosen_ = 0;
  QRectF sweep_;
};

}  // namespace sandtable::gui
