#pragma once

#include <QRectF>
#include <QRegion>
#include <vector>

#include "paint/text/headline.hpp"

namespace sandtable {

// A headline set in type, once, for all the frames in which its dice tumble.
// A wide box has the dice beside everything, and any other has them beside the verdict.
class HeadlineSetting {
 public:
  // The type is `text_size`, or as much smaller as it must be to fit the box.
  HeadlineSetting(Headline headline, const QRectF& box, double text_size, const Theme& theme);

  // `rolled` runs from 0 to 1 as the dice tumble, and the verdict waits for 1.
  void paint(QPainter& painter, const QRegion& region, double rolled) const;
  [[nodiscard]] QRect dice_reach() const;
  // As much of it as there is room for.
  [[nodiscard]] const Headline& shown() const { return headline_; }

 private:
  struct Block {
    Prose text;
    QPointF at;
    bool waits_for_the_dice;
  };

  // Returns the height that it took.
  double set(double size);
  // Returns the height that the reasons took.
  double set_points(double size, QPointF corner, double width, double gap);
  // Sets the consequences and any chart from `top` down, and returns where they end.
  double set_ending(double size, double top, double gap);
  double set_chart_beside(double size, double top, double aside);
  // The same as `set`, in the largest type that fits, up to `size`.
  double fit(double size);
  // Leaves out the least that it can until the rest fits, and returns the height.
  double shorten(double size);
  [[nodiscard]] QRectF die_at(int index) const;
  void paint_dice(QPainter& painter, double rolled) const;

  Headline headline_;
  const Theme* theme_;
  QRectF box_;
  QRectF room_;
  double stripe_;
  std::vector<Block> blocks_;
  QRectF mark_;
  QRectF first_die_;
  // A handful of dice lie in a row. More lie in a tray, this many dice or pairs across.
  int across_ = 0;
  QRectF chart_;
  int points_left_out_ = 0;
};

}  // namespace sandtable
