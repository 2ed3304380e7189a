#include "paint/charts/plots.hpp"

#include <QCoreApplication>
#include <QPainter>
#include <array>

#include "paint/kit/marks.hpp"
#include "paint/kit/prose.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable {
namespace {

using debrief::Debrief;
using debrief::Series;

struct Plots {
  Q_DECLARE_TR_FUNCTIONS(Plots)
};

// 1, 2, 5, 10, 20 and so on: the least that gives no more than `most` marks.
std::int64_t stride_for(double span, double most) {
  for (std::int64_t power = 1;; power *= 10) {
    for (const int factor : {1, 2, 5}) {
      if (span / static_cast<double>(power * factor) <= std::max(1.0, most)) return power * factor;
    }
  }
}

QColor colour_of_side(const View& view, const SideId& id, const Theme& theme) {
  const Side* side = view.sides.find(id);
  return side != nullptr ? theme.readable(QColor(qs(side->colour))) : theme.ink;
}

class Plotter {
 public:
  Plotter(QPainter& painter, const QRectF& box, const Debrief& debrief, const debrief::Plot& plot,
          double size, const Theme& theme)
      : painter_(&painter), debrief_(&debrief), plot_(&plot), theme_(&theme), box_(box), size_(size) {
    double names = 0;
    // The same room in every plot, so that time lines up from one to the next.
    for (const debrief::Plot& any : debrief.plots) {
      for (const Series& series : any.series)
        names = std::max(names, QFontMetricsF(sans(size, true)).horizontalAdvance(qs(series.name) + ": 00"));
    }
    for (const Series& series : plot.series) {
      for (const auto& [moment, value] : series.points) {
        low_ = std::min(low_, static_cast<double>(value.value_or(0)));
        high_ = std::max(high_, static_cast<double>(value.value_or(0)) + 0.6);
      }
    }
    field_ = box.adjusted(size * 2.4, size * 2.9, -std::min(names + (size * 4.2), box.width() * 0.34),
                          -size * 1.7);
  }

  QRectF paint() {
    painter_->setPen(theme_->ink);
    paint_fitted(*painter_, {box_.topLeft(), QSizeF(box_.width(), size_ * 1.6)}, qs(plot_->title),
                 sans(size_ * 1.15, true), Qt::AlignLeft);
    axes();
    battles();
    std::map<SideId, std::size_t> of_side;
    std::vector<std::pair<double, const Series*>> ends;
    for (const Series& series : plot_->series) {
      // Lines at one value lie side by side, and not on top of each other.
      const double nudge =
          (static_cast<double>(ends.size()) - (static_cast<double>(plot_->series.size() - 1) / 2)) *
          std::min(size_ * 0.2,
                   field_.height() / (high_ - low_) * 0.6 / static_cast<double>(plot_->series.size()));
      ends.emplace_back(line(series, of_side[series.side]++, nudge), &series);
    }
    names(std::move(ends));
    return field_;
  }

 private:
  [[nodiscard]] double x(double time) const {
    return field_.left() + (field_.width() * time / static_cast<double>(debrief_->turns.size()));
  }
  [[nodiscard]] double y(double value) const {
    return field_.bottom() - (field_.height() * (value - low_) / (high_ - low_));
  }

  void axes() {
    const std::int64_t stride = stride_for(high_ - low_, field_.height() / (size_ * 1.7));
    for (auto value = static_cast<std::int64_t>(low_) / stride * stride; static_cast<double>(value) <= high_;
         value += stride) {
      const double at = y(static_cast<double>(value));
      painter_->fillRect(QRectF(field_.left(), at, field_.width(), 1), with_alpha(theme_->line, 150));
      painter_->setPen(theme_->muted);
      paint_fitted(*painter_, {box_.left(), at - size_, size_ * 2, size_ * 2}, QString::number(value),
                   sans(size_ * 0.9), Qt::AlignRight);
    }
    const auto turns = static_cast<double>(debrief_->turns.size());
    const auto every = static_cast<std::size_t>(stride_for(turns, field_.width() / (size_ * 4.4)));
    for (std::size_t turn = 0; turn < debrief_->turns.size(); turn += every) {
      const double at = x(static_cast<double>(turn));
      painter_->fillRect(QRectF(at, field_.top(), 1, field_.height() + size_), theme_->line);
      paint_fitted(*painter_, {at + (size_ * 0.3), field_.bottom(), size_ * 4.2, size_ * 1.6},
                   Plots::tr("Turn %1").arg(debrief_->turns[turn].turn), sans(size_ * 0.9), Qt::AlignLeft);
    }
  }

  // Crossed swords, with the battle's name where there is room.
  void battles() {
    double taken = box_.left() + QFontMetricsF(sans(size_ * 1.15, true)).horizontalAdvance(qs(plot_->title));
    double last = -size_;
    for (std::size_t moment = 0; moment < debrief_->moments.size(); ++moment) {
      const auto& story = debrief_->moments[moment].story;
      const auto battle = std::ranges::find(story, true, &StoryEntry::combat);
      const QPointF at(x(debrief_->time_of(moment)), field_.top() - (size_ * 0.5));
      if (battle == story.end() || at.x() - last < size_ * 0.5) continue;
      last = at.x();
      painter_->fillRect(QRectF(at.x() - (size_ * 0.12), field_.top(), size_ * 0.24, field_.height()),
                         with_alpha(theme_->gold, 120));
      painter_->setPen(QPen(theme_->ink, size_ * 0.1));
      for (const double hand : {-1.0, 1.0}) {
        painter_->drawLine(at + QPointF(hand * 0.4, 0.4) * size_, at - QPointF(hand * 0.4, 0.4) * size_);
        painter_->drawLine(at + QPointF(hand * 0.36, 0.1) * size_, at + QPointF(hand * 0.1, 0.36) * size_);
      }
      const double width = QFontMetricsF(sans(size_ * 0.8)).horizontalAdvance(qs(battle->heading)) + size_;
      const QRectF name(at.x() - (width / 2), at.y() - (size_ * 1.55), width, size_);
      if (name.left() < taken) continue;
      taken = name.right();
      paint_fitted(*painter_, name, qs(battle->heading), sans(size_ * 0.8), Qt::AlignHCenter);
    }
  }

  // Returns the height at which it ends.
  double line(const Series& series, std::size_t nth, double nudge) {
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine,
                                Qt::DashDotDotLine};
    pens_[&series] = QPen(colour_of_side(debrief_->view, series.side, *theme_), size_ * 0.15,
                          styles.at(nth % styles.size()), Qt::FlatCap);
    painter_->setPen(pens_[&series]);
    QPolygonF run;
    double height = field_.bottom();
    for (const auto& [moment, value] : series.points) {
      const double at = x(debrief_->time_of(moment));
      if (!run.isEmpty()) run << QPointF(at, height);
      if (!value) painter_->drawPolyline(std::exchange(run, {}));
      if (value) height = y(*value) + nudge;
      if (value) run << QPointF(at, height);
    }
    if (!run.isEmpty()) painter_->drawPolyline(run << QPointF(field_.right(), height));
    return height;
  }

  void names(std::vector<std::pair<double, const Series*>> ends) {
    std::ranges::sort(ends);
    const double pitch =
        std::min(size_ * 1.25, (box_.bottom() - field_.top() + size_) / static_cast<double>(ends.size()));
    double floor = field_.top() - size_;
    for (std::size_t index = 0; index < ends.size(); ++index) {
      const auto& [end, series] = ends[index];
      const double at = std::min(std::max(end, floor + (pitch / 2)),
                                 box_.bottom() - (pitch * (static_cast<double>(ends.size() - index) - 0.5)));
      floor = at + (pitch / 2);
      const QColor colour = colour_of_side(debrief_->view, series->side, *theme_);
      painter_->setPen(QPen(colour, 1));
      painter_->drawLine(QPointF(field_.right(), end), QPointF(field_.right() + (size_ * 0.8), at));
      painter_->setPen(pens_.at(series));
      painter_->drawLine(QPointF(field_.right() + (size_ * 0.8), at),
                         QPointF(field_.right() + (size_ * 2.7), at));
      if (const Side* side = debrief_->view.sides.find(series->side))
        paint_side_mark(*painter_,
                        {field_.right() + (size_ * 2.8), at - (pitch * 0.26), pitch * 0.52, pitch * 0.52},
                        *side, *theme_);
      const std::optional<int> value = series->points.back().second;
      paint_fitted(
          *painter_,
          QRectF(QPointF(field_.right() + (size_ * 3.75), at - pitch), QPointF(box_.right(), at + pitch)),
          qs(series->name) + ": " + (value ? QString::number(*value) : "?"), sans(pitch / 1.25, true),
          Qt::AlignLeft);
    }
  }

  QPainter* painter_;
  const Debrief* debrief_;
  const debrief::Plot* plot_;
  const Theme* theme_;
  QRectF box_;
  QRectF field_;
  double size_;
  double low_ = 0;
  double high_ = 1;
  std::map<const Series*, QPen> pens_;
};

}  // namespace

QRectF paint_plot(QPainter& painter, const QRectF& box, const Debrief& debrief, const debrief::Plot& plot,
                  double text_size, const Theme& theme) {
  return Plotter(painter, box, debrief, plot, text_size, theme).paint();
}

QString describe_plot(const debrief::Plot& plot) {
  const auto figure = [](const std::optional<int>& value) {
    return value ? QString::number(*value) : QString("?");
  };
  QStringList lines;
  for (const Series& series : plot.series)
    lines << Plots::tr("%1 from %2 to %3")
                 .arg(qs(series.name), figure(series.points.front().second),
                      figure(series.points.back().second));
  return qs(plot.title) + ": " + lines.join(", ");
}

QString luck_in_words(const debrief::Luck& luck) {
  if (luck.tried == 0) return Plots::tr("no argument to count");
  return Plots::tr("%1 of %2, where the odds said %3")
      .arg(luck.succeeded)
      .arg(luck.tried)
      .arg(luck.expected, 0, 'f', 1);
}

void paint_luck(QPainter& painter, const QRectF& box, const Debrief& debrief, double text_size,
                const Theme& theme) {
  int most = 1;
  for (const debrief::Luck& luck : debrief.luck) most = std::max(most, luck.tried);
  QRectF row(box.topLeft(),
             QSizeF(box.width(),
                    std::min(text_size * 2.6, box.height() / static_cast<double>(debrief.luck.size() + 1))));
  const double size = std::min(text_size, row.height() * 0.55);
  painter.setPen(theme.muted);
  paint_fitted(painter, row,
               Plots::tr("The bar is what succeeded, out of all that was rolled. The upright line is what "
                         "the odds predicted."),
               sans(size * 0.85), Qt::AlignLeft);
  for (const debrief::Luck& luck : debrief.luck) {
    row.translate(0, row.height());
    const QColor colour = colour_of_side(debrief.view, luck.side, theme);
    paint_side_mark(painter, {row.left(), row.center().y() - (size * 0.38), size * 0.76, size * 0.76},
                    debrief.view.sides.at(luck.side), theme);
    painter.setPen(colour);
    paint_fitted(painter,
                 {row.left() + (size * 1.2), row.top(), (row.width() * 0.26) - (size * 1.5), row.height()},
                 qs(luck.name), sans(size, true), Qt::AlignLeft);
    const QRectF track(row.left() + (row.width() * 0.26), row.center().y() - (size * 0.5), row.width() * 0.36,
                       size);
    const double each = track.width() / most;
    paint_card(painter, {track.topLeft(), QSizeF(each * luck.tried, size)}, size * 0.15, theme.line);
    paint_card(painter, {track.topLeft(), QSizeF(each * luck.succeeded, size)}, size * 0.15, colour);
    if (luck.tried > 0)
      paint_card(painter,
                 {track.left() + (each * luck.expected) - (size * 0.14), track.top() - (size * 0.3),
                  size * 0.28, size * 1.6},
                 1, theme.ink, theme.card);
    painter.setPen(theme.ink);
    paint_fitted(painter, row.adjusted(row.width() * 0.64, 0, 0, 0), luck_in_words(luck), sans(size * 0.9),
                 Qt::AlignLeft);
  }
}

}  // namespace sandtable
