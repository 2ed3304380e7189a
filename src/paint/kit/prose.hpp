#pragma once

#include <QColor>
#include <QString>
#include <cstdint>
#include <memory>
#include <vector>

#include "paint/kit/theme.hpp"

class QPainter;
class QTextLayout;

namespace sandtable {

enum class Tone : std::uint8_t { ink, muted, good, bad, secret };

QColor colour_of(Tone tone, const Theme& theme);

// Styled text is built from runs and never from markup, so nothing that people type can become any.
struct Run {
  QString text;
  Tone tone = Tone::ink;
  bool bold = false;
  // A side's own colour, in place of the tone.
  QColor colour = {};
  bool operator==(const Run&) const = default;
};

using Runs = std::vector<Run>;

// In bold, and in the side's colour if there is a side.
Run side_run(const QString& text, const Side* side);
QString plain_text(const Runs& runs);
// Whether any of its letters join their neighbours, as those of Arabic do.
bool has_joined_letters(QStringView text);
// Our sans font skips shaping, for speed. This puts it back for text that cannot be read without it.
QFont shaped_for(QStringView text, QFont font);

// Runs, wrapped to a width.
class Prose {
 public:
  Prose(const Runs& runs, const QFont& font, double width, const Theme& theme,
        Qt::Alignment alignment = Qt::AlignLeft);
  Prose(Prose&& other) noexcept;
  Prose& operator=(Prose&& other) noexcept;
  Prose(const Prose&) = delete;
  Prose& operator=(const Prose&) = delete;
  ~Prose();

  [[nodiscard]] double height() const { return height_; }
  [[nodiscard]] double width() const { return width_; }
  // Whether a word was too long for a line, and had to be broken.
  [[nodiscard]] bool breaks_a_word() const;
  void paint(QPainter& painter, QPointF top_left) const;

 private:
  std::unique_ptr<QTextLayout> layout_;
  double height_ = 0;
  double width_ = 0;
};

// How wide a text is at the least that `paint_fitted` would make it.
double narrowest(const QString& text, const QFont& font);
// One line, shrunk by up to a third and then cut short, to fit the box. Where it may not be made smaller, it
// is made narrower.
void paint_fitted(QPainter& painter, const QRectF& box, const QString& text, QFont font,
                  Qt::Alignment alignment);

}  // namespace sandtable
