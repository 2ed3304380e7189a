#include "paint/kit/prose.hpp"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>

#include "model/scenario.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable {

QColor colour_of(Tone tone, const Theme& theme) {
  switch (tone) {
    case Tone::ink: return theme.ink;
    case Tone::muted: return theme.muted;
    case Tone::good: return theme.good;
    case Tone::bad: return theme.bad;
    case Tone::secret: return theme.secret;
  }
  return theme.ink;
}

Run side_run(const QString& text, const Side* side) {
  return {text, Tone::ink, true, side != nullptr ? QColor(qs(side->colour)) : QColor()};
}

bool has_joined_letters(QStringView text) {
  if (std::ranges::all_of(text, [](QChar letter) { return letter.unicode() < 0x600; })) return false;
  return std::ranges::any_of(text.toUcs4(), [](char32_t letter) {
    return QChar::joiningType(letter) == QChar::Joining_Dual ||
           QChar::joiningType(letter) == QChar::Joining_Right ||
           QChar::script(letter) == QChar::Script_Devanagari ||
           QChar::script(letter) == QChar::Script_Bengali || QChar::script(letter) == QChar::Script_Gurmukhi;
  });
}

QFont shaped_for(QStringView text, QFont font) {
  // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): Qt takes these flags as one enum.
  const auto shaping = static_cast<QFont::StyleStrategy>(font.styleStrategy() & ~QFont::PreferNoShaping);
  if (has_joined_letters(text)) font.setStyleStrategy(shaping);
  return font;
}

QString plain_text(const Runs& runs) {
  QString text;
  for (const Run& run : runs) text += run.text;
  return text;
}

Prose::Prose(const Runs& runs, const QFont& font, double width, const Theme& theme, Qt::Alignment alignment)
    : layout_(std::make_unique<QTextLayout>(plain_text(runs).replace('\n', QChar::LineSeparator), font)) {
  layout_->setFont(shaped_for(layout_->text(), font));
  if (layout_->text().isEmpty()) return;
  QList<QTextLayout::FormatRange> formats;
  int start = 0;
  for (const Run& run : runs) {
    QTextCharFormat format;
    format.setForeground(run.colour.isValid() ? theme.readable(run.colour) : colour_of(run.tone, theme));
    if (run.bold) format.setFontWeight(QFont::DemiBold);
    formats.append({start, static_cast<int>(run.text.size()), format});
    start += static_cast<int>(run.text.size());
  }
  QTextOption option(alignment);
  option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
  layout_->setTextOption(option);
  layout_->setFormats(formats);
  layout_->setCacheEnabled(true);
  layout_->beginLayout();
  const double line_height = font.pixelSize() * (font.pixelSize() > 24 ? 1.2 : 1.36);
  for (QTextLine line = layout_->createLine(); line.isValid(); line = layout_->createLine()) {
    line.setLineWidth(width);
    line.setPosition({0, height_ + ((line_height - line.height()) / 2)});
    height_ += line_height;
    width_ = std::max(width_, line.naturalTextWidth());
  }
  layout_->endLayout();
}

Prose::Prose(Prose&&) noexcept = default;
Prose& Prose::operator=(Prose&&) noexcept = default;
Prose::~Prose() = default;

bool Prose::breaks_a_word() const {
  const QString text = layout_->text();
  for (int line = 1; line < layout_->lineCount(); ++line) {
    const int start = layout_->lineAt(line).textStart();
    // Chinese and Japanese may be broken between any two characters.
    const auto is_in_a_word = [&text](int at) {
      return text[at].isLetterOrNumber() && text[at].unicode() < 0x2e80;
    };
    if (start > 0 && start < text.size() && is_in_a_word(start - 1) && is_in_a_word(start)) return true;
  }
  return false;
}

void Prose::paint(QPainter& painter, QPointF top_left) const {
  layout_->draw(&painter, top_left);
}

namespace {

constexpr double most_shrunk = 2.0 / 3;

}  // namespace

double narrowest(const QString& text, const QFont& font) {
  return QFontMetricsF(shaped_for(text, font)).horizontalAdvance(text) * (most_shrunk + 0.03);
}

void paint_fitted(QPainter& painter, const QRectF& box, const QString& text, QFont font,
                  Qt::Alignment alignment) {
  font = shaped_for(text, font);
  const int full = font.pixelSize();
  const int smallest = std::max({6, SmallestText::now(), static_cast<int>(full * most_shrunk)});
  double width = QFontMetricsF(font).horizontalAdvance(text);
  while (width > box.width() && font.pixelSize() > smallest) {
    const int guess = static_cast<int>(font.pixelSize() * box.width() / width);
    font.setPixelSize(std::clamp(guess, smallest, font.pixelSize() - 1));
    width = QFontMetricsF(font).horizontalAdvance(text);
  }
  const QFontMetricsF metrics(font);
  const double least = SmallestText::now() > 0 ? std::min(1.0, most_shrunk * full / font.pixelSize()) : 1;
  const double share = box.width() / std::max(1.0, width);
  // It is narrowed a little further if that keeps it whole.
  const double squeeze = std::clamp(share, least < 1 && share > least * 0.8 ? 0 : least, 1.0);
  const double room = box.width() / squeeze;
  const QString shown = width > room + 0.5 ? metrics.elidedText(text, Qt::ElideRight, room) : text;
  if (squeeze < 1) {
    painter.save();
    painter.translate(box.topLeft());
    painter.scale(squeeze, 1);
    painter.setFont(font);
    painter.drawText(QRectF(0, 0, room, box.height()),
                     static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     shown);
    return painter.restore();
  }
  if (painter.paintEngine()->type() == QPaintEngine::SVG) {
    // As outlines, since the reader's own fonts would not fit the box.
    const int flags = static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine;
    QPainterPath outline;
    outline.addText(metrics.boundingRect(box, flags, shown).topLeft() + QPointF(0, metrics.ascent()), font,
                    shown);
    return painter.fillPath(outline, painter.pen().color());
  }
  painter.setFont(font);
  painter.drawText(
      box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip, shown);
}

}  // namespace sandtable
