#include "gui/projector/join_card.hpp"

#include "gui/kit/look.hpp"
#include "paint/kit/marks.hpp"
#include "paint/kit/prose.hpp"
#include "paint/kit/theme.hpp"

namespace sandtable::gui {

JoinCard::JoinCard(QWidget* parent) : QWidget(parent) {
  setObjectName("join-card");
  hide();
}

bool JoinCard::set_words(const QString& address, const QString& room_code) {
  if (address == address_ && room_code == room_code_) return false;
  address_ = address;
  room_code_ = room_code;
  setAccessibleName(is_empty() ? QString() : tr("Go to %1 and type %2").arg(address, room_code));
  update();
  return true;
}

void JoinCard::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = Theme::current();
  const double inset = height() * 0.07;
  const QRectF card = QRectF(rect()).adjusted(inset, inset, -inset, -inset);
  const QRectF inside = card.adjusted(inset * 2, inset / 2, -inset * 2, -inset / 2);
  const Runs words{{tr("Go to") + ' ', Tone::muted},
                   {address_, Tone::ink, true},
                   {'\n' + tr("and type") + ' ', Tone::muted},
                   {room_code_, Tone::ink, true}};
  // An address that is cut short is useless, so a long one is made smaller until it fits.
  double size = inside.height() * 0.38;
  Prose prose(words, sans(size), inside.width(), theme, Qt::AlignHCenter);
  while (prose.height() > inside.height() && size > 7) {
    size *= 0.92;
    prose = Prose(words, sans(size), inside.width(), theme, Qt::AlignHCenter);
  }
  SmoothPainter painter(this);
  paint_card(painter, card, inset, theme.card, theme.gold);
  prose.paint(painter, {inside.left(), inside.center().y() - (prose.height() / 2)});
}

}  // namespace sandtable::gui
