#pragma once

#include <QColor>
#include <QFont>

namespace sandtable {

struct Side;

struct Theme {
  bool is_dark = false;
  QColor window, card, ink, muted, line, highlight, gold, good, bad, secret;
  QColor land, sea, coast, river, hill, grid, map_ink;
  // For a printer, which should not be asked for a page of night.
  bool is_paper = false;

  static const Theme& light();
  static const Theme& dark();
  static const Theme& paper();
  // The one that goes with the application's palette.
  static const Theme& current();

  // A side's colour as a counter's ground, and as text on the window.
  [[nodiscard]] QColor fill(const Side& side) const;
  [[nodiscard]] QColor readable(const QColor& colour) const;
};

QColor with_alpha(QColor colour, int alpha);
QColor blend(const QColor& from, const QColor& to, double share);
// Black or white, whichever can be read on the colour.
QColor ink_on(const QColor& ground);

// While one of these lasts, no font on its thread is made smaller than this, so that a room can read it.
class SmallestText {
 public:
  explicit SmallestText(int pixels);
  SmallestText(const SmallestText&) = delete;
  SmallestText& operator=(const SmallestText&) = delete;
  ~SmallestText();

  // Zero when there is none.
  static int now();

 private:
  int before_;
};

void load_fonts();
QFont sans(double pixels, bool bold = false);
QFont serif(double pixels, bool italic = false);

}  // namespace sandtable
