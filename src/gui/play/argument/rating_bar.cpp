#include "gui/play/argument/rating_bar.hpp"

#include <QGridLayout>

#include "gui/kit/focus.hpp"
#include "gui/kit/look.hpp"
#include "paint/kit/marks.hpp"
#include "paint/kit/strings.hpp"
#include "paint/text/headline.hpp"

namespace sandtable::gui {
namespace {

class RungButton final : public QAbstractButton {
 public:
  RungButton(const Rung& rung, const View& view, int key)
      : name_(qs(rung.name)),
        chance_(RatingBar::tr("%1%").arg(qRound(rung.chance.real() * 100))),
        needs_(rung.needs > 0 ? needs_in_words(rung, view) : RatingBar::tr("no roll")) {
    setObjectName(qs(rung.id));
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setAccessibleName(QStringList{name_, chance_, needs_}.join(", "));
    if (key <= 9) setToolTip(RatingBar::tr("Key: %1").arg(short_cut_name(QString::number(key).front())));
  }

  [[nodiscard]] QSize sizeHint() const override { return {em(4.6), em(4.4)}; }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    const Theme& theme = Theme::current();
    SmoothPainter painter(this);
    const QColor fill = blend(isChecked() ? theme.ink : theme.card, theme.gold, underMouse() ? 0.16 : 0);
    if (hasFocus()) paint_card(painter, rect(), em(0.45), theme.gold);
    paint_card(painter, hasFocus() ? rect().adjusted(2, 2, -2, -2) : rect(), em(0.4), fill,
               isChecked() ? fill : theme.line);
    QRectF line(2, height() * 0.06, width() - 4, height() * 0.29);
    painter.setPen(isChecked() ? theme.window : theme.ink);
    paint_fitted(painter, line, name_, sans(em(0.85)), Qt::AlignHCenter);
    paint_fitted(painter, line.translated(0, line.height()), chance_, sans(em(1.2), true), Qt::AlignHCenter);
    painter.setPen(isChecked() ? theme.window : theme.muted);
    paint_fitted(painter, line.translated(0, line.height() * 2), needs_, sans(em(0.85)), Qt::AlignHCenter);
  }

 private:
  QString name_;
  QString chance_;
  QString needs_;
};

}  // namespace

RatingBar::RatingBar(const View& view) : ladder_(view.situation.ladder) {
  setObjectName("ratings");
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins({});
  grid->setSpacing(3);
  for (const Rung& rung : ladder_) {
    auto* button = new RungButton(rung, view, static_cast<int>(buttons_.size()) + 1);
    connect(button, &RungButton::clicked, this, [this, id = rung.id.str()] {
      set_rating(id);
      Q_EMIT rated();
    });
    grid->addWidget(button, 0, static_cast<int>(buttons_.size()));
    buttons_.push_back(button);
  }
}

const Rung* RatingBar::rung() const {
  const auto checked = std::ranges::find_if(buttons_, &QAbstractButton::isChecked);
  return checked == buttons_.end() ? nullptr : &ladder_[static_cast<std::size_t>(checked - buttons_.begin())];
}

void RatingBar::set_rating(const std::string& id) {
  for (std::size_t i = 0; i < ladder_.size(); ++i) buttons_[i]->setChecked(ladder_[i].id.str() == id);
}

void RatingBar::press(int number) {
  if (number >= 1 && number <= std::ssize(buttons_)) buttons_[static_cast<std::size_t>(number - 1)]->click();
}

// On two lines, when one would squeeze the names.
void RatingBar::resizeEvent(QResizeEvent* /*event*/) {
  const auto count = static_cast<int>(buttons_.size());
  const int columns = width() >= count * em(3.6) ? count : (count + 1) / 2;
  if (std::exchange(columns_, columns) == columns) return;
  auto* grid = qobject_cast<QGridLayout*>(layout());
  for (int i = 0; i < count; ++i) {
    grid->removeWidget(buttons_[static_cast<std::size_t>(i)]);
    grid->addWidget(buttons_[static_cast<std::size_t>(i)], i / columns, i % columns);
  }
}

}  // namespace sandtable::gui
