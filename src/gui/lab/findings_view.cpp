#include "gui/lab/findings_view.hpp"

#include <QKeyEvent>

#include "base/text.hpp"
#include "gui/kit/look.hpp"
#include "lab/summary.hpp"
#include "paint/charts/balance_plots.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

FindingsView::FindingsView() {
  setObjectName("findings");
  setAccessibleName(tr("What the bots found"));
  setFocusPolicy(Qt::StrongFocus);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QSize FindingsView::minimumSizeHint() const {
  return {em(28), em((study_.knob ? 30 : 18) + (2 * static_cast<double>(findings_.contenders.size())))};
}

void FindingsView::show_findings(const lab::Study& study, lab::Findings findings) {
  if (study.settings != study_.settings) {
    // It opens on the setting that the scenario has.
    const auto usual =
        std::ranges::find(study.settings, std::to_string(study.knob.value_or(lab::Knob()).value));
    chosen_ = usual != study.settings.end() ? static_cast<std::size_t>(usual - study.settings.begin()) : 0;
  }
  study_ = study;
  findings_ = std::move(findings);
  setAccessibleDescription(findings_.games() > 0 ? qs(lab::findings_in_words(study_, findings_)) : QString());
  updateGeometry();
  update();
}

QString FindingsView::summary() const {
  if (findings_.games() == 0) return {};
  const lab::Tally& tally = findings_.tallies.at(chosen_);
  const std::string found = joined({lab::fairness_in_words(study_, tally), lab::length_in_words(tally),
                                    lab::cut_short_in_words(study_, tally)},
                                   " ");
  if (!study_.knob) return qs(found);
  return qs(joined(
      {lab::sweep_in_words(study_, findings_), tr("The rest is for the setting %1. %2")
                                                   .arg(qs(lab::name_of_setting(study_, chosen_)), qs(found))
                                                   .toStdString()},
      "\n"));
}

void FindingsView::paintEvent(QPaintEvent* /*event*/) {
  if (findings_.games() == 0) return;
  SmoothPainter painter(this);
  const BalancePlots plots{&study_, &findings_, static_cast<double>(em(1)), &Theme::current()};
  const lab::Tally& tally = findings_.tallies.at(chosen_);
  QRectF left = rect().adjusted(em(0.6), 0, -em(0.6), 0);
  const auto take = [&left](double height) {
    const QRectF part(left.topLeft(), QSizeF(left.width(), height));
    left.setTop(part.bottom() + em(0.8));
    return part;
  };
  sweep_ = study_.knob ? plots.paint_sweep(
                             painter, take((left.height() - plots.height_of_wins(tally)) * 0.55), chosen_)
                       : QRectF();
  plots.paint_wins(painter, take(plots.height_of_wins(tally)), tally);
  left.setHeight(std::min<double>(left.height(), em(40)));
  // When every game is as long, the summary says all that its chart would.
  if (tally.turns.games.size() < 2) return plots.paint_losses(painter, left, tally);
  const double half = (left.width() + em(2)) / 2;
  plots.paint_length(painter, left.adjusted(0, 0, -half, 0), tally);
  plots.paint_losses(painter, left.adjusted(half, 0, 0, 0), tally);
}

void FindingsView::choose(std::ptrdiff_t setting) {
  if (setting < 0 || setting >= std::ssize(findings_.tallies)) return;
  chosen_ = static_cast<std::size_t>(setting);
  update();
  Q_EMIT chosen();
}

void FindingsView::mousePressEvent(QMouseEvent* event) {
  if (sweep_.adjusted(0, 0, 0, em(1.5)).contains(event->position()) && study_.knob)
    choose(static_cast<std::ptrdiff_t>((event->position().x() - sweep_.left()) / sweep_.width() *
                                       static_cast<double>(findings_.tallies.size())));
}

void FindingsView::keyPressEvent(QKeyEvent* event) {
  if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) return QWidget::keyPressEvent(event);
  choose(static_cast<std::ptrdiff_t>(chosen_) + (event->key() == Qt::Key_Left ? -1 : 1));
}

}  // namespace sandtable::gui
