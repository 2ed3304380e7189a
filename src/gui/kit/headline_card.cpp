#include "gui/kit/headline_card.hpp"

#include <QPaintEvent>

#include "gui/kit/look.hpp"
#include "gui/kit/room_text.hpp"

namespace sandtable::gui {

HeadlineCard::HeadlineCard(QWidget* parent) : QWidget(parent) {
  setObjectName("headline");
  setAttribute(Qt::WA_TransparentForMouseEvents);
  setAttribute(Qt::WA_OpaquePaintEvent);
  roll_.setStartValue(0.0);
  roll_.setEndValue(1.0);
  roll_.setDuration(650);
  connect(&roll_, &QVariantAnimation::valueChanged, this, [this] {
    if (setting_) update(setting_->dice_reach());
  });
  connect(&roll_, &QVariantAnimation::finished, this, qOverload<>(&QWidget::update));
}

bool HeadlineCard::show_headline(std::optional<Headline> headline, bool just_played) {
  if (headline == headline_) return false;
  // Amending its words is no reason to roll it again.
  const bool same_roll = headline && headline_ && headline->turn == headline_->turn &&
                         headline->place_in_turn == headline_->place_in_turn;
  headline_ = std::move(headline);
  setting_.reset();
  roll_.stop();
  if (just_played && !same_roll && headline_ && !headline_->dice.empty()) roll_.start();
  setAccessibleName(headline_ ? QStringList{headline_->heading, headline_->body, headline_->working,
                                            headline_->verdict.text}
                                    .join(". ")
                              : QString());
  update();
  return true;
}

void HeadlineCard::set_text_size(double pixels) {
  if (std::exchange(text_size_, pixels) == pixels) return;
  setting_.reset();
  update();
}

void HeadlineCard::resizeEvent(QResizeEvent* /*event*/) {
  setting_.reset();
}

void HeadlineCard::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange) setting_.reset();
}

void HeadlineCard::paintEvent(QPaintEvent* event) {
  if (!headline_) return;
  const SmallestText smallest = smallest_text_in(*this);
  SmoothPainter painter(this);
  const double rolled = roll_.state() == QAbstractAnimation::Running ? roll_.currentValue().toDouble() : 1;
  if (!setting_) setting_.emplace(*headline_, rect(), text_size_, Theme::current());
  setting_->paint(painter, event->region(), rolled);
}

}  // namespace sandtable::gui
