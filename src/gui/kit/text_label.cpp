#include "gui/kit/text_label.hpp"

#include <QEvent>
#include <QPainter>

namespace sandtable::gui {
namespace {

constexpr int unbounded = 100'000;

}  // namespace

TextLabel::TextLabel(Runs runs, Style style, QWidget* parent) : QLabel(parent), style_(style) {
  setTextFormat(Qt::PlainText);
  setAlignment(Qt::AlignLeft);
  set_runs(std::move(runs));
}

TextLabel* TextLabel::heading(const QString& text) {
  return new TextLabel({{text.toUpper(), Tone::muted, true}}, {.scale = 0.85});
}

TextLabel* TextLabel::title(const QString& text, double scale) {
  return new TextLabel({{text}}, {.scale = scale, .serif = true});
}

void TextLabel::set_runs(Runs runs) {
  if (runs == runs_) return;
  runs_ = std::move(runs);
  prose_.reset();
  natural_ = {};
  setText(plain_text(runs_));
  update();
}

QFont TextLabel::text_font() const {
  const double size = font().pixelSize() * style_.scale;
  return style_.serif ? serif(size) : sans(size);
}

const Prose& TextLabel::prose(int width) const {
  if (!prose_ || prose_width_ != width) {
    prose_width_ = width;
    return prose_.emplace(runs_, text_font(), width, Theme::current(),
                          alignment() & Qt::AlignHorizontal_Mask);
  }
  return *prose_;
}

QSize TextLabel::sizeHint() const {
  if (!natural_.isValid()) {
    const Prose whole(runs_, text_font(), unbounded, Theme::current());
    natural_ = {qCeil(whole.width()) + 2, qCeil(whole.height())};
  }
  return natural_;
}

QSize TextLabel::minimumSizeHint() const {
  return {std::min(sizeHint().width(), font().pixelSize() * 3), sizeHint().height()};
}

int TextLabel::heightForWidth(int width) const {
  return style_.one_line || width >= sizeHint().width() ? sizeHint().height() : qCeil(prose(width).height());
}

void TextLabel::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  if (style_.one_line && width() < sizeHint().width() && !runs_.empty()) {
    painter.setPen(colour_of(runs_.front().tone, Theme::current()));
    const QString words = style_.keeps_its_size
                              ? QFontMetrics(text_font()).elidedText(text(), Qt::ElideRight, width() - 2)
                              : text();
    paint_fitted(painter, rect(), words, text_font(), Qt::AlignLeft);
    return;
  }
  const Prose& text = prose(width());
  text.paint(painter, {0, std::max(0.0, (height() - text.height()) / 2)});
}

void TextLabel::changeEvent(QEvent* event) {
  if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange) {
    prose_.reset();
    natural_ = {};
  }
  QLabel::changeEvent(event);
}

}  // namespace sandtable::gui
