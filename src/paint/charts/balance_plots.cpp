#include "paint/charts/balance_plots.hpp"

#include <QCoreApplication>
#include <QPainter>
#include <cmath>

#include "json/names.hpp"
#include "lab/summary.hpp"
#include "paint/kit/marks.hpp"
#include "paint/kit/prose.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable {
namespace {

constexpr double row_height = 1.9;

struct Contender {
  QString name;
  const Side* side;
  // Its place among its own side's.
  int rank = 0;
};

std::vector<Contender> contenders_in(const BalancePlots& plots) {
  const Cast& cast = plots.study->position.cast();
  std::vector<Contender> all;
  for (const ViewerId& id : plots.findings->contenders) {
    const Side* side = cast.sides.find(cast.viewer(id.str()).side);
    all.push_back(
        {qs(cast.viewer_name(id)), side, static_cast<int>(std::ranges::count(all, side, &Contender::side))});
  }
  return all;
}

void write(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, const QColor& colour,
           Qt::Alignment alignment = Qt::AlignLeft) {
  painter.setPen(colour);
  paint_fitted(painter, box, text, font, alignment);
}

// Wide enough for the longest, but it leaves most of the box to the plot.
double room_for_names(const BalancePlots& plots, const QRectF& box) {
  const QFontMetricsF metrics(sans(plots.text_size, true));
  double widest = plots.text_size * 5;
  for (const Contender& each : contenders_in(plots))
    widest = std::max(widest, metrics.horizontalAdvance(each.name));
  return std::min(widest + 2, box.width() * 0.3);
}

// Returns what is left under it.
QRectF paint_heading(QPainter& painter, const QRectF& box, const QString& words, const BalancePlots& plots) {
  write(painter, {box.topLeft(), QSizeF(box.width(), plots.text_size * 1.6)}, words,
        sans(plots.text_size * 1.05, true), plots.theme->ink);
  return box.adjusted(0, plots.text_size * 1.9, 0, 0);
}

// From `least` to `most` across the box, with their numbers under it.
void paint_histogram(QPainter& painter, const QRectF& whole, const lab::Spread& spread,
                     std::pair<int, int> range, const QColor& colour, const BalancePlots& plots) {
  const double em = plots.text_size;
  const QRectF box = whole.adjusted(0, 0, 0, -em * 1.4);
  const std::int64_t span = std::int64_t{range.second} - range.first + 1;
  const std::int64_t each = (span + 39) / 40;
  std::vector<std::int64_t> bars(static_cast<std::size_t>((span + each - 1) / each));
  for (const auto& [value, games] : spread.games)
    bars.at(static_cast<std::size_t>((std::int64_t{value} - range.first) / each)) += games;
  const auto tallest = static_cast<double>(std::max<std::int64_t>(1, std::ranges::max(bars)));
  const double pitch = std::min(box.width() / static_cast<double>(bars.size()), em * 4);
  const auto every = static_cast<std::size_t>(std::ceil(em * 2.4 / pitch));
  for (std::size_t index = 0; index < bars.size(); ++index) {
    const double left = box.left() + (pitch * static_cast<double>(index));
    const double height =
        bars[index] == 0 ? 0 : std::max(1.5, box.height() * static_cast<double>(bars[index]) / tallest);
    painter.fillRect(QRectF(left + (pitch * 0.08), box.bottom() - height, pitch * 0.84, height), colour);
    if (index % every == 0)
      write(painter, {left + (pitch / 2) - (em * 1.5), box.bottom(), em * 3, em * 1.4},
            QString::number(range.first + (static_cast<std::int64_t>(index) * each)), sans(em * 0.85),
            plots.theme->muted, Qt::AlignHCenter);
  }
  painter.fillRect(QRectF(box.left(), box.bottom(), box.width(), 1), plots.theme->line);
}

// Keeps the names at the lines' ends in order, and apart.
std::vector<double> spread_out(const std::vector<double>& wanted, double gap, double bottom) {
  std::multimap<double, std::size_t> order;
  for (std::size_t index = 0; index < wanted.size(); ++index) order.emplace(wanted[index], index);
  std::vector<double> placed(wanted.size());
  double next = 0;
  auto below = static_cast<double>(wanted.size());
  for (const auto& [y, index] : order) {
    placed[index] = std::min(std::max(y, next), bottom - (gap * --below));
    next = placed[index] + gap;
  }
  return placed;
}

QString words(const char* text) {
  return QCoreApplication::translate("Balance", text);
}

}  // namespace

double BalancePlots::height_of_wins(const lab::Tally& tally) const {
  return text_size * row_height *
         static_cast<double>(findings->contenders.size() + (tally.undecided > 0 ? 2 : 1));
}

void BalancePlots::paint_wins(QPainter& painter, const QRectF& box, const lab::Tally& tally) const {
  const double em = text_size;
  double top = paint_heading(painter, box, words("Who wins, with 95% confidence intervals"), *this).top();
  const double names = room_for_names(*this, box);
  const auto paint_row = [&](const QString& name, const QColor& colour, std::int64_t count) {
    const lab::Rate rate = lab::rate_of(count, tally.games);
    const QRectF row(box.left(), std::exchange(top, top + (em * row_height)), box.width(),
                     em * (row_height - 0.5));
    const QRectF bar = row.adjusted(names + (em * 0.8), 0, -em * 13.5, 0);
    write(painter, {row.topLeft(), QSizeF(names, row.height())}, name, sans(em, true),
          theme->readable(colour));
    painter.fillRect(bar, with_alpha(theme->line, 90));
    painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * rate.share, bar.height())),
                     with_alpha(colour, 170));
    painter.setPen(QPen(theme->ink, 1.5));
    const auto across = [&bar](double share) { return bar.left() + (bar.width() * share); };
    painter.drawLine(QLineF(across(rate.low), bar.center().y(), across(rate.high), bar.center().y()));
    for (const double end : {rate.low, rate.high})
      painter.drawLine(QLineF(across(end), bar.top() + (em * 0.3), across(end), bar.bottom() - (em * 0.3)));
    write(painter, {bar.right(), row.top(), em * 4.2, row.height()}, qs(lab::percent(rate.share)),
          sans(em, true), theme->ink, Qt::AlignRight);
    write(painter, {bar.right() + (em * 4.9), row.top(), em * 8.6, row.height()}, qs(lab::range_of(rate)),
          sans(em * 0.92), theme->muted);
  };
  auto id = findings->contenders.begin();
  for (const Contender& each : contenders_in(*this))
    paint_row(each.name, theme->fill(*each.side), tally.wins.at(*id++));
  if (tally.undecided > 0) paint_row(words("Nobody"), theme->muted, tally.undecided);
}

QRectF BalancePlots::paint_sweep(QPainter& painter, const QRectF& box, std::size_t chosen) const {
  const double em = text_size;
  const double names = room_for_names(*this, box);
  const QRectF field =
      paint_heading(painter, box,
                    words("Who wins at each setting of “%1”").arg(qs(study->knob.value_or(lab::Knob()).name)),
                    *this)
          .adjusted(em * 3, em * 0.5, -names - (em * 0.5), -em * 1.6);
  const std::size_t count = findings->tallies.size();
  const double pitch = field.width() / static_cast<double>(count);
  const auto at = [&](std::size_t setting, double share) {
    return QPointF(field.left() + (pitch * (static_cast<double>(setting) + 0.5)),
                   field.bottom() - (field.height() * share));
  };
  painter.fillRect(QRectF(at(chosen, 1).x() - (pitch / 2), field.top(), pitch, field.height() + (em * 1.5)),
                   with_alpha(theme->highlight, 130));
  for (const int percent : {0, 25, 50, 75, 100}) {
    const double y = at(0, percent / 100.0).y();
    painter.fillRect(QRectF(field.left(), y, field.width(), 1), theme->line);
    write(painter, {box.left(), y - em, em * 2.7, em * 2}, QString("%1%").arg(percent), sans(em * 0.85),
          theme->muted, Qt::AlignRight);
  }
  const auto every = static_cast<std::size_t>(std::ceil(em * 2.6 / pitch));
  for (std::size_t setting = 0; setting < count; setting += every) {
    const double width = pitch * static_cast<double>(every);
    write(painter, {at(setting, 0).x() - (width / 2), field.bottom(), width, em * 1.5},
          qs(lab::name_of_setting(*study, setting)), sans(em * 0.9), theme->ink, Qt::AlignHCenter);
  }

  const std::vector<Contender> contenders = contenders_in(*this);
  std::vector<double> ends;
  for (const Contender& each : contenders) {
    const QColor colour = theme->readable(theme->fill(*each.side));
    QPolygonF line;
    for (const lab::Tally& tally : findings->tallies) {
      const lab::Rate rate = lab::rate_of(tally.wins.at(findings->contenders[ends.size()]), tally.games);
      const auto setting = static_cast<std::size_t>(line.size());
      line << at(setting, rate.share);
      painter.setPen(QPen(with_alpha(colour, 110), em * 0.3, Qt::SolidLine, Qt::FlatCap));
      painter.drawLine(at(setting, rate.low), at(setting, rate.high));
    }
    painter.setPen(QPen(colour, em * 0.14, each.rank % 2 == 0 ? Qt::SolidLine : Qt::DashLine));
    painter.drawPolyline(line);
    for (const QPointF point : line)
      paint_side_mark(painter, {point - QPointF(em * 0.28, em * 0.28), QSizeF(em * 0.56, em * 0.56)},
                      *each.side, *theme);
    ends.push_back(line.back().y());
  }
  const std::vector<double> placed = spread_out(ends, em * 1.2, field.bottom());
  for (std::size_t index = 0; index < contenders.size(); ++index) {
    const QColor colour = theme->readable(theme->fill(*contenders[index].side));
    painter.setPen(QPen(with_alpha(colour, 90), 1, Qt::DotLine));
    painter.drawLine(QLineF(at(count - 1, 0).x(), ends[index], field.right() + (em * 0.3), placed[index]));
    write(painter, {field.right() + (em * 0.5), placed[index] - em, names, em * 2}, contenders[index].name,
          sans(em, true), colour);
  }
  return field;
}

void BalancePlots::paint_length(QPainter& painter, const QRectF& box, const lab::Tally& tally) const {
  if (tally.turns.games.empty()) return;
  paint_histogram(painter, paint_heading(painter, box, words("The turn on which it ends"), *this),
                  tally.turns, {tally.turns.games.begin()->first, tally.turns.games.rbegin()->first},
                  theme->muted, *this);
}

void BalancePlots::paint_losses(QPainter& painter, const QRectF& box, const lab::Tally& tally) const {
  const Scenario& scenario = study->position.book->scenario;
  std::vector<std::tuple<QString, QColor, const lab::Spread*>> rows;
  for (const Side& side : study->position.cast().sides) {
    if (tally.losses.contains(side.id))
      rows.emplace_back(qs(side.name), theme->fill(side), &tally.losses.at(side.id));
  }
  const auto lost_nothing = [](const auto& row) { return std::get<const lab::Spread*>(row)->mean() == 0; };
  const bool of_tracks = !tally.tracks.empty() && std::ranges::all_of(rows, lost_nothing);
  if (of_tracks) rows.clear();
  for (const auto& [id, spread] : tally.tracks) {
    if (of_tracks) rows.emplace_back(qs(name_of(scenario.start.tracks, id)), theme->muted, &spread);
  }
  if (rows.empty()) return;
  const QRectF field = paint_heading(
      painter, box,
      of_tracks ? words("Where the tracks end")
                : (study->position.world ? words("Further losses, in %1") : words("Losses, in %1"))
                      .arg(qs(findings->losses_counted_in)),
      *this);
  rows.resize(std::clamp<std::size_t>(static_cast<std::size_t>(std::max(0.0, field.height() / text_size / 4)),
                                      1, rows.size()));
  std::pair range{limits::number, -limits::number};
  for (const auto& [name, colour, spread] : rows)
    range = {std::min(range.first, spread->games.begin()->first),
             std::max(range.second, spread->games.rbegin()->first)};
  QRectF row(field.topLeft(), QSizeF(field.width(), field.height() / static_cast<double>(rows.size())));
  for (const auto& [name, colour, spread] : rows) {
    write(painter, {row.topLeft(), QSizeF(row.width(), text_size * 1.4)},
          words("%1: %2 on average").arg(name, QString::number(spread->mean(), 'f', 1)),
          sans(text_size * 0.92, true), theme->readable(colour));
    paint_histogram(painter, row.adjusted(0, text_size * 1.5, 0, 0), *spread, range, with_alpha(colour, 190),
                    *this);
    row.translate(0, row.height());
  }
}

}  // namespace sandtable
