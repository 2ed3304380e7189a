#pragma once

#include <QRectF>

#include "lab/simulation.hpp"
#include "paint/kit/theme.hpp"

class QPainter;

namespace sandtable {

// The plots of a study. Each line or bar is named beside it, so that none depends on colour.
struct BalancePlots {
  const lab::Study* study;
  const lab::Findings* findings;
  double text_size;
  const Theme* theme;

  // A bar for each who could win, with its confidence interval.
  [[nodiscard]] double height_of_wins(const lab::Tally& tally) const;
  void paint_wins(QPainter& painter, const QRectF& box, const lab::Tally& tally) const;
  // Each one's chance at each setting, with the chosen setting marked. Returns the box that they run across.
  QRectF paint_sweep(QPainter& painter, const QRectF& box, std::size_t chosen) const;
  void paint_length(QPainter& painter, const QRectF& box, const lab::Tally& tally) const;
  // For a game with no losses, where the tracks end.
  void paint_losses(QPainter& painter, const QRectF& box, const lab::Tally& tally) const;
};

}  // namespace sandtable
