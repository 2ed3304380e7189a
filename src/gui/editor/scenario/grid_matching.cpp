#include "gui/editor/scenario/grid_matching.hpp"

#include <QCoreApplication>
#include <complex>

#include "base/text.hpp"

namespace sandtable::gui {
namespace {

struct Matching {
  Q_DECLARE_TR_FUNCTIONS(Matching)
};

constexpr int longest_side = 100;

GridClicks middles_in(const Grid& grid) {
  const auto middle = [&grid](int column, int row) {
    const auto [x, y] = grid.centre_of(grid.at(column, row).value_or(Cell()));
    return QPointF(x, y);
  };
  return {middle(0, 0), middle(1, 0), middle(0, 1), middle(grid.columns() - 1, 0),
          middle(grid.columns() - 1, grid.rows() - 1)};
}

QPointF mean_of(const GridClicks& points) {
  QPointF sum;
  for (const QPointF point : points) sum += point;
  return sum / static_cast<double>(points.size());
}

// How far out the clicks are, in the grid's unit, when the picture is only scaled and turned to fit.
double misfit(const GridClicks& clicks, const Grid& grid) {
  using Complex = std::complex<double>;
  const GridClicks middles = middles_in(grid);
  const auto about_mean = [](const GridClicks& points, std::size_t index) {
    const QPointF point = points.at(index) - mean_of(points);
    return Complex(point.x(), point.y());
  };
  Complex product;
  double squares = 0;
  for (std::size_t i = 0; i < clicks.size(); ++i) {
    product += about_mean(middles, i) * std::conj(about_mean(clicks, i));
    squares += std::norm(about_mean(clicks, i));
  }
  double sum = 0;
  for (std::size_t i = 0; i < clicks.size(); ++i)
    sum += std::norm((product / squares * about_mean(clicks, i)) - about_mean(middles, i));
  return std::sqrt(sum / static_cast<double>(clicks.size()));
}

// By least squares. It may stretch the picture, since scanners and printers do.
QTransform best_fit(const GridClicks& clicks, const GridClicks& middles) {
  double xx = 0;
  double xy = 0;
  double yy = 0;
  QPointF by_x;
  QPointF by_y;
  for (std::size_t i = 0; i < clicks.size(); ++i) {
    const QPointF from = clicks.at(i) - mean_of(clicks);
    const QPointF to = middles.at(i) - mean_of(middles);
    xx += from.x() * from.x();
    xy += from.x() * from.y();
    yy += from.y() * from.y();
    by_x += to * from.x();
    by_y += to * from.y();
  }
  const QPointF across = ((by_x * yy) - (by_y * xy)) / ((xx * yy) - (xy * xy));
  const QPointF down = ((by_y * xx) - (by_x * xy)) / ((xx * yy) - (xy * xy));
  const QPointF origin = mean_of(middles) - (across * mean_of(clicks).x()) - (down * mean_of(clicks).y());
  return {across.x(), across.y(), down.x(), down.y(), origin.x(), origin.y()};
}

// One click is too rough a measure of a cell to count a whole row by, so the counts near it are tried too.
Grid likeliest_grid(const GridClicks& clicks) {
  const QLineF across(clicks[0], clicks[1]);
  const QLineF down(clicks[0], clicks[2]);
  const bool flat = std::abs(across.dy()) > across.length() / 4;
  const bool pointed = !flat && std::abs(down.dx()) > down.length() / 4;
  const GridPattern pattern{pointed, (flat && across.dy() < 0) || (pointed && down.dx() < 0)};
  const auto count = [](double span, double step) {
    return static_cast<int>(std::lround(std::clamp(span / step, 1.0, 150.0))) + 1;
  };
  const int columns = count(clicks[3].x() - clicks[0].x(), across.dx());
  const int rows = count(clicks[4].y() - clicks[3].y(), down.dy());
  Grid best(flat || pointed, std::min(columns, longest_side), std::min(rows, longest_side), pattern);
  for (int wide = std::max(2, columns - 1 - (columns / 12));
       wide <= std::min(longest_side, columns + 1 + (columns / 12)); ++wide) {
    for (int high = std::max(2, rows - 1 - (rows / 12));
         high <= std::min(longest_side, rows + 1 + (rows / 12)); ++high) {
      if (const Grid grid(flat || pointed, wide, high, pattern); misfit(clicks, grid) < misfit(clicks, best))
        best = grid;
    }
  }
  return best;
}

int printed_number(const std::string& text) {
  if (text.size() < 3 || text.size() > 6 || text.find_first_not_of("0123456789") != std::string::npos)
    throw Error(Matching::tr("A cell's number has four digits, such as 0101, or six.").toStdString());
  return whole_number(text).value_or(0);
}

// Either half of a number may count the columns. If the counts do not say which, it is the staggered lines
// that come first.
Grid with_numbers(const Grid& seen, const GridClicks& clicks, const std::string& first,
                  const std::string& last) {
  const int half = first.size() > 4 ? 1000 : 100;
  const int from = printed_number(first);
  const int to = last.empty() ? from : printed_number(last);
  const int high = (to / half) - (from / half);
  const int low = (to % half) - (from % half);
  const auto numbered = [&](bool columns_first) {
    GridPattern pattern = seen.pattern();
    const auto [across, down] = columns_first ? std::pair(high, low) : std::pair(low, high);
    pattern.numbers = {from, (columns_first ? half : 1) * (across < 0 ? -1 : 1),
                       (columns_first ? 1 : half) * (down < 0 ? -1 : 1), half == 100 ? 4 : 6};
    const auto count = [](int steps) { return std::clamp(std::abs(steps) + 1, 2, longest_side); };
    return last.empty() ? Grid(seen.has_hexes(), seen.columns(), seen.rows(), pattern)
                        : Grid(seen.has_hexes(), count(across), count(down), pattern);
  };
  const Grid usual = numbered(!seen.pattern().pointed);
  const Grid other = numbered(seen.pattern().pointed);
  return misfit(clicks, other) < misfit(clicks, usual) ? other : usual;
}

}  // namespace

GridMatch match_grid(const GridClicks& clicks, const std::string& first, const std::string& last) {
  const std::string astray =
      Matching::tr("Those five clicks do not fit one grid. Start again at the top left cell.").toStdString();
  if (clicks[1].x() - clicks[0].x() < 2 || clicks[2].y() - clicks[0].y() < 2 ||
      clicks[3].x() <= clicks[0].x() || clicks[4].y() <= clicks[3].y())
    throw Error(astray);
  const Grid seen = likeliest_grid(clicks);
  const Grid grid = first.empty() ? seen : with_numbers(seen, clicks, first, last);
  const QTransform to_grid = best_fit(clicks, middles_in(grid));
  for (std::size_t i = 0; i < clicks.size(); ++i) {
    if (QLineF(to_grid.map(clicks.at(i)), middles_in(grid).at(i)).length() < 0.5) continue;
    throw Error(
        last.empty()
            ? astray
            : Matching::tr("The clicks show about %1 columns and %2 rows, and those two numbers do not.")
                  .arg(seen.columns())
                  .arg(seen.rows())
                  .toStdString());
  }
  return {grid, to_grid};
}

}  // namespace sandtable::gui
