#include "reports/report_parts.hpp"

#include <QCoreApplication>
#include <QPainter>

#include "base/text.hpp"
#include "paint/charts/plots.hpp"
#include "paint/map/board_picture.hpp"
#include "paint/map/counters.hpp"
#include "paint/map/framing.hpp"
#include "paint/text/story_text.hpp"

namespace sandtable::reports {
namespace {

struct ReportParts {
  Q_DECLARE_TR_FUNCTIONS(ReportParts)
};

}  // namespace

QImage figure(int height, const std::function<void(QPainter&, const QRectF&)>& paint) {
  QImage image(figure_width, height, QImage::Format_RGB32);
  image.fill(Qt::white);
  QPainter painter(&image);
  painter.setRenderHint(QPainter::Antialiasing);
  paint(painter, image.rect().adjusted(4, 4, -4, -4));
  return image;
}

Picture map_at(const debrief::Debrief& debrief, std::size_t moment, const QString& name) {
  const View view = debrief.view_at(moment);
  QStringList units;
  for (const UnitView& unit : view.units) units << describe_unit(unit, view);
  return {name, units.join(". "), [&debrief, moment] {
            const View then = debrief.view_at(moment);
            const QRectF part = frame_the_fighting(then, picture_size(*then.board, map_side));
            return board_picture(then, map_side, Theme::paper(), {debrief.trails_at(moment), {}, part});
          }};
}

int width_of_map(const View& view, double share) {
  constexpr double page_shape = 1.42;
  const QSize size = picture_size(*view.board, map_side);
  return std::min(100, qRound(100 * share * page_shape * size.width() / size.height()));
}

Blocks charts_of(const debrief::Debrief& debrief, int height) {
  return mapped(debrief.plots, [&debrief, height](const debrief::Plot& plot) {
    const auto draw = [&debrief, &plot, height] {
      return figure(height, [&](QPainter& on, const QRectF& box) {
        paint_plot(on, box, debrief, plot, 28, Theme::paper());
      });
    };
    return picture({QString("chart-%1").arg(&plot - debrief.plots.data() + 1), describe_plot(plot), draw});
  });
}

QString turn_in_full(int turn, const std::string& name) {
  if (qs(name).section(' ', 1) == QString::number(turn)) return qs(name);
  return ReportParts::tr("Turn %1").arg(turn) + (name.empty() ? "" : ", " + qs(name));
}

QString turn_in_full(const debrief::Debrief& debrief, int turn) {
  const auto span = std::ranges::find(debrief.turns, turn, &debrief::TurnSpan::turn);
  return turn_in_full(turn, span != debrief.turns.end() ? span->name : "");
}

QString how_it_ended(const debrief::Debrief& debrief) {
  const View& view = debrief.view;
  if (!view.turn.over)
    return ReportParts::tr("Play stopped in turn %1, with the game unfinished.").arg(view.turn.number);
  // An umpire who ends a game between turns has already begun the next. A filter may hide what was played.
  const auto is_play = [&view](const debrief::Moment& moment) {
    return moment.turn == view.turn.number &&
           (moment.story.empty() ||
            !contains(std::array{"turn", "victory", "no-winner"}, moment.story.front().kind));
  };
  if (view.turn.number > 1 && !debrief.filter.narrows() && std::ranges::none_of(debrief.moments, is_play))
    return ReportParts::tr("It ended after turn %1. %2")
        .arg(view.turn.number - 1)
        .arg(qs(view.situation.prompt));
  return ReportParts::tr("It ended in turn %1. %2").arg(view.turn.number).arg(qs(view.situation.prompt));
}

Blocks turning_points_of(const debrief::Debrief& debrief) {
  return mapped(debrief.turning_points, [&debrief](const debrief::TurningPoint& point) {
    return bullet({{ReportParts::tr("Turn %1. ").arg(debrief.moments[point.moment].turn), Tone::ink, true},
                   {qs(point.what) + " "},
                   {sentence(qs(point.why)), Tone::muted}});
  });
}

Blocks objectives_in(const debrief::Debrief& debrief) {
  const View& view = debrief.view;
  if (view.situation.objectives.empty()) return {};
  std::vector<QStringList> rows{{ReportParts::tr("Whose"), ReportParts::tr("Objective"),
                                 ReportParts::tr("Result"), ReportParts::tr("Why")}};
  for (const Objective& each : view.situation.objectives) {
    const QString own = each.own.empty() ? "" : ReportParts::tr("They say: %1").arg(score_in_words(each.own));
    rows.push_back({each.number == 1 ? qs(debrief.team_of(each.role)) : QString(), qs(each.text),
                    score_in_words(each.score()),
                    qs(joined({each.why, each.note, own.toStdString()}, ". "))});
  }
  Blocks blocks{subheading(ReportParts::tr("Objectives"))};
  if (const Runs placings = placing_runs(view); !placings.empty())
    blocks.push_back({Block::Kind::paragraph, placings});
  blocks.push_back(table(rows, {18, 42, 12, 28}));
  return blocks;
}

QString rating_of(const StoryEntry& argument) {
  // A method's name says nothing of the argument, and the chance that it came to does.
  const std::string chance =
      argument.chance && argument.kind != "contender"
          ? ReportParts::tr("%1% chance").arg(qRound(*argument.chance * 100)).toStdString()
          : "";
  return qs(joined({argument.rating, chance, argument.judgement, argument.commentary}, ". "));
}

}  // namespace sandtable::reports
