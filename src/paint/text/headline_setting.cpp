#include "paint/text/headline_setting.hpp"

#include <QCoreApplication>
#include <QPainter>
#include <cmath>
#include <span>

#include <QRegularExpression>
#include "paint/charts/chart.hpp"
#include "paint/kit/cached_drawing.hpp"
#include "paint/kit/marks.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable {
namespace {

constexpr double die_pitch = 1.1;

int dice_across(const Headline& headline, bool strip) {
  const auto count = static_cast<int>(headline.dice.size());
  if (count <= 4) return 0;
  return std::min(headline.paired ? (count + 1) / 2 : count, strip ? 30 : 15);
}

// An odd die among pairs still needs the room of a pair.
int last_in_the_tray(const Headline& headline) {
  const auto count = static_cast<int>(headline.dice.size());
  return count + (headline.paired ? count % 2 : 0) - 1;
}

// Returns whether there was anything to replace.
bool replace_in(QString& text, const char* pattern, const char* replacement) {
  const QString before = text;
  return text.replace(QRegularExpression(pattern), replacement) != before;
}

}  // namespace

HeadlineSetting::HeadlineSetting(Headline headline, const QRectF& box, double text_size, const Theme& theme)
    : headline_(std::move(headline)), theme_(&theme), box_(box), stripe_(text_size * 0.38) {
  const double pad = std::min(text_size * 0.6, box.height() * 0.07);
  room_ = box.adjusted(text_size * 1.1, pad, -text_size * 0.6, -pad);
  const double height = shorten(text_size);
  const QPointF origin = room_.topLeft() + QPointF(0, std::max(0.0, (room_.height() - height) / 2));
  for (Block& block : blocks_) block.at += origin;
  mark_.translate(origin);
  first_die_.translate(origin);
  chart_.translate(origin);
}

double HeadlineSetting::fit(double size) {
  const auto breaks_a_word = [this] {
    return std::ranges::any_of(blocks_, [](const Block& block) { return block.text.breaks_a_word(); });
  };
  const double least = std::max(7.0, SmallestText::now() * 0.9);
  double height = set(size);
  while ((height > room_.height() || breaks_a_word()) && size > least) {
    size = std::max(least, size * std::clamp(std::pow(room_.height() / height, 0.7), 0.5, 0.92));
    height = set(size);
  }
  return height;
}

double HeadlineSetting::shorten(double size) {
  double height = fit(size);
  // `cut` returns false when it has nothing left to take.
  const auto while_too_tall = [&](const std::function<bool()>& cut) {
    while (height > room_.height() && cut()) height = fit(size);
  };
  // Words that are on one line already gain nothing by being cut.
  const auto cut_words = [&](QString& text, qsizetype least) {
    QString kept = text;
    double kept_height = height;
    while (height > room_.height() && text.size() > least) {
      text = cut_short(text, text.size() * 2 / 3);
      height = fit(size);
      if (height < kept_height) std::tie(kept, kept_height) = std::pair(text, height);
    }
    if (std::exchange(text, kept) != kept) height = fit(size);
  };
  const auto drop_last = [](auto& items, std::size_t least) {
    const bool has_more = items.size() > least;
    if (has_more) items.pop_back();
    return has_more;
  };
  while_too_tall([this] { return std::exchange(headline_.chart, std::nullopt).has_value(); });
  cut_words(headline_.consequences, 60);
  while_too_tall([this] { return headline_.dice.size() > 4 && !std::exchange(headline_.dice, {}).empty(); });
  while_too_tall([&] { return drop_last(headline_.reasons, 0); });
  while_too_tall([&] { return drop_last(headline_.points, 0) && ++points_left_out_ > 0; });
  // Every side's total matters more than a line for each, or than what went into one of them.
  while_too_tall([this] { return headline_.paired && replace_in(headline_.working, "\n", ". "); });
  while_too_tall([this] { return replace_in(headline_.working, R"( \([^()]*\))", ""); });
  cut_words(headline_.working, 40);
  cut_words(headline_.body, 40);
  cut_words(headline_.verdict.text, 40);
  while_too_tall([this] { return !std::exchange(headline_.consequences, {}).isEmpty(); });
  return height;
}

double HeadlineSetting::set_points(double size, QPointF corner, double width, double gap) {
  const QFont font = sans(size * 0.95);
  double top = 0;
  const auto add = [&](const Runs& runs, double indent) {
    blocks_.push_back({Prose(runs, font, width - indent, *theme_), corner + QPointF(indent, top), false});
    return blocks_.back().text.height() + (gap / 3);
  };
  for (const Headline::Point& point : headline_.points) {
    add({point.weight}, 0);
    top += add(point.words, font.pixelSize() * (point.weight.text.size() > 1 ? 1.8 : 1.1));
  }
  if (points_left_out_ > 0 && !headline_.points.empty())
    top += add({{QCoreApplication::translate("Stage", "and %1 more").arg(points_left_out_), Tone::muted}}, 0);
  return top > 0 ? top + (gap / 2) : 0;
}

double HeadlineSetting::set(double size) {
  const bool strip = room_.width() > room_.height() * 3.5;
  across_ = dice_across(headline_, strip);
  const double dice = across_ > 0 ? 0 : static_cast<double>(headline_.dice.size());
  const double die = std::min({size * (strip ? 4.4 : 3.6),
                               room_.width() * (strip && headline_.chart ? 0.14 : 0.34) / std::max(1.0, dice),
                               room_.height()});
  const double indent = dice > 0 ? (dice * die * die_pitch) + (size * 0.4) : 0;
  const double left = strip ? indent : 0;
  const double gap = strip ? 0 : size * 0.4;
  const double aside = strip && headline_.chart ? room_.width() * 0.38 : 0;
  double top = 0;
  blocks_.clear();
  const auto add = [&](const Runs& runs, const QFont& font, double from, double after, bool waits = false) {
    blocks_.push_back({Prose(runs, font, room_.width() - from - aside, *theme_), {from, top}, waits});
    if (blocks_.back().text.height() > 0) top += blocks_.back().text.height() + after;
  };

  const bool marked = !headline_.shape.empty() && !headline_.heading.isEmpty();
  add({{headline_.heading, Tone::ink, true, headline_.colour}}, sans(size), left + (marked ? size * 1.1 : 0),
      gap / 2);
  mark_ = marked ? QRectF(left, (top - (gap / 2) - (size * 0.75)) / 2, size * 0.75, size * 0.75) : QRectF();
  add({{headline_.body, headline_.secret && headline_.dice.size() < 2 ? Tone::secret : Tone::ink}},
      serif(size * (strip ? 1.45 : 1.7)), left, gap);
  top += set_points(size, {left, top}, room_.width() - left - aside, gap);
  add(headline_.reasons, sans(size * 0.85), left, gap);

  const Runs working{{headline_.working, headline_.secret ? Tone::secret : Tone::ink}};
  // With one die, the working says what it needs. With more, it would give them away.
  const auto add_working = [&](double from, double after) {
    add(working, sans(size * 0.9), from, after, headline_.dice.size() > 1);
  };
  // Beside the dice, a long one would be a narrow column.
  const bool is_above =
      !strip && static_cast<double>(headline_.working.size()) * size * 0.45 > (room_.width() - indent) * 3;
  if (is_above) add_working(0, gap);
  const double result_top = top;
  const std::size_t first_beside = blocks_.size();
  if (!is_above) add_working(indent, 0);
  add({headline_.verdict}, sans(size * (strip ? 1.15 : 1.6)), indent, 0, true);

  first_die_ = {0, ((strip ? 0 : result_top) + top - die) / 2, die, die};
  if (const double spare = result_top - first_die_.top(); !strip && dice > 0 && spare > 0) {
    for (Block& block : std::span(blocks_).subspan(first_beside)) block.at.ry() += spare;
    first_die_.moveTop(result_top);
    top = first_die_.bottom();
  }
  if (across_ > 0) {
    const double small = std::min(size * 1.6, (room_.width() - aside) / across_ / die_pitch);
    first_die_ = {0, top + (size * 0.2), small, small};
    top = die_at(last_in_the_tray(headline_)).bottom();
  }
  return strip ? set_chart_beside(size, top, aside) : set_ending(size, top, gap);
}

double HeadlineSetting::set_chart_beside(double size, double top, double aside) {
  if (!headline_.chart) return top;
  // There is no room for the key under the chart, so it goes under the words.
  const Runs key{{qs(headline_.chart->chart->key), Tone::muted}};
  blocks_.push_back({Prose(key, sans(size * 0.72), room_.width() - aside, *theme_), {0, top}, false});
  top += blocks_.back().text.height();
  chart_ = {room_.width() - (aside * 0.97), (top - room_.height()) / 2, aside * 0.97, room_.height()};
  return top;
}

double HeadlineSetting::set_ending(double size, double top, double gap) {
  const auto add = [&](const Run& run, double scale, bool waits) {
    blocks_.push_back({Prose({run}, sans(size * scale), room_.width(), *theme_), {0, top}, waits});
    top += blocks_.back().text.height();
  };
  top += headline_.consequences.isEmpty() ? 0 : gap;
  add({headline_.consequences}, 0.85, true);
  if (!headline_.chart) return top;
  chart_ = {0, top + gap, room_.width(),
            chart_height(*headline_.chart->chart, std::max<double>(size * 0.75, SmallestText::now()))};
  top = chart_.bottom() + (gap / 2);
  add({qs(headline_.chart->chart->key), Tone::muted}, 0.72, false);
  return top;
}

QRectF HeadlineSetting::die_at(int index) const {
  const double pitch = first_die_.width() * die_pitch;
  if (across_ == 0) return first_die_.translated(index * pitch, 0);
  if (const int row = index / across_; !headline_.paired)
    return first_die_.translated((index % across_) * pitch, row * pitch);
  const int band = index / 2 / across_;
  return first_die_.translated((index / 2 % across_) * pitch, ((band * 2.25) + (index % 2)) * pitch);
}

QRect HeadlineSetting::dice_reach() const {
  const double swing = first_die_.width() * 0.25;
  QRectF reach = first_die_;
  for (int index = 0; index < std::ssize(headline_.dice); ++index) reach |= die_at(index);
  return reach.adjusted(-swing, -swing, swing, swing).toAlignedRect();
}

void HeadlineSetting::paint_dice(QPainter& painter, double rolled) const {
  const double left = 1 - rolled;
  int index = 0;
  for (const Headline::Die& die : headline_.dice) {
    // The faces flick by ever more slowly, and stop on the true one.
    const int flicks = static_cast<int>(std::ceil(left * left * 9));
    const int face = 1 + ((die.face - 1 + (flicks * (5 + (index * 2)))) % std::max(1, die.sides));
    const QColor edge = die.colour.isValid() ? theme_->readable(die.colour) : theme_->ink;
    const QRectF box = die_at(index++);
    // A tray holds dozens, so they lie straight and are copied.
    if (across_ > 0) {
      const QRect square(box.topLeft().toPoint(), box.size().toSize());
      const QString key =
          QStringLiteral("die/%1/%2/%3/%4").arg(face).arg(die.sides).arg(edge.rgb()).arg(theme_->card.rgb());
      paint_cached(painter, square, key, [&](QPainter& on) {
        paint_die(on, QRect({}, square.size()), face, die.sides, edge, *theme_);
      });
      continue;
    }
    painter.save();
    painter.translate(box.center());
    painter.rotate(left * left * -300);
    paint_die(painter, box.translated(-box.center()), face, die.sides, edge, *theme_);
    painter.restore();
  }
}

void HeadlineSetting::paint(QPainter& painter, const QRegion& region, double rolled) const {
  const QColor edge = headline_.colour.isValid() ? theme_->readable(headline_.colour) : theme_->muted;
  // Plain fills, since antialiasing a wall-sized card would cost more than all its words.
  const QRect inside = box_.toRect().adjusted(1, 1, -1, -1);
  for (const QRect& border : QRegion(box_.toRect()) - inside) painter.fillRect(border, theme_->line);
  painter.fillRect(inside, theme_->card);
  painter.fillRect(QRectF(box_.topLeft(), QSizeF(stripe_, box_.height())).toRect(), edge);
  if (mark_.width() > 0) painter.fillPath(side_shape({.shape = headline_.shape}, mark_), edge);
  for (const Block& block : blocks_) {
    const bool needed = region.intersects(QRectF(block.at, QSizeF(block.text.width(), block.text.height()))
                                              .toAlignedRect()
                                              .adjusted(-4, -4, 4, 4));
    if (needed && (rolled >= 1 || !block.waits_for_the_dice)) block.text.paint(painter, block.at);
  }
  if (headline_.chart && region.intersects(chart_.toAlignedRect()))
    paint_chart(painter, chart_, rolled >= 1 ? *headline_.chart : ChartReading{headline_.chart->chart},
                *theme_);
  paint_dice(painter, rolled);
}

}  // namespace sandtable
