#include "paint/charts/chart.hpp"

#include <QCoreApplication>
#include <QPainter>

#include "base/roster.hpp"
#include "base/text.hpp"
#include "paint/kit/marks.hpp"
#include "paint/kit/prose.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable {
namespace {

struct Table {
  Q_DECLARE_TR_FUNCTIONS(Table)
};

QString names_of_columns(const Chart& chart, const std::vector<int>& columns) {
  QStringList names;
  for (int column = 0; column < std::ssize(chart.columns); ++column) {
    if (contains(columns, column)) names << qs(chart.columns[static_cast<std::size_t>(column)]);
  }
  return names.join(Table::tr(" or "));
}

std::string name_of_row(const Chart& chart, int row) {
  return row >= 0 && row < std::ssize(chart.row_names) ? chart.row_names[static_cast<std::size_t>(row)]
                                                       : std::to_string(row + 1);
}

void paint_heading(QPainter& painter, const QRectF& cell, const ChartReading& reading, int column,
                   double size, const Theme& theme) {
  const bool shifted_from = contains(reading.unshifted, column) && reading.unshifted != reading.columns;
  if (shifted_from) paint_card(painter, cell.adjusted(1, 1, -1, -1), size * 0.25, Qt::transparent, theme.ink);
  painter.setPen(theme.ink);
  paint_fitted(painter, cell,
               (shifted_from ? "← " : "") + qs(reading.chart->columns.at(static_cast<std::size_t>(column))),
               sans(size, true), Qt::AlignHCenter);
}

}  // namespace

double chart_height(const Chart& chart, double text_size) {
  return static_cast<double>(chart.rows.size() + 1) * text_size * 1.45;
}

void paint_chart(QPainter& painter, const QRectF& box, const ChartReading& reading, const Theme& theme) {
  const Chart& chart = *reading.chart;
  const auto columns = static_cast<int>(chart.columns.size());
  const double height = box.height() / static_cast<double>(chart.rows.size() + 1);
  // In letters, which are about half as wide as they are tall.
  std::size_t widest_name = chart.row_names.empty() ? 0 : chart.corner.size();
  for (const std::string& name : chart.row_names) widest_name = std::max(widest_name, count_characters(name));
  const double margin =
      widest_name == 0 ? std::min(height * 1.6, box.width() * 0.12)
                       : std::min(static_cast<double>(widest_name + 1) * height * 0.37, box.width() * 0.42);
  const double width = (box.width() - margin) / columns;
  const double size = std::min(height / 1.45, width / (widest_name == 0 ? 4.9 : 3.2));
  const auto cell = [&](int column, int row) {
    return QRectF(box.left() + margin + (column * width), box.top() + ((row + 1) * height), width, height);
  };
  for (const int column : reading.columns)
    paint_card(painter, {cell(column, -1).topLeft(), QSizeF(width, box.height())}, size * 0.3,
               theme.highlight);
  for (int column = 0; column < columns; ++column)
    paint_heading(painter, cell(column, -1), reading, column, size, theme);
  painter.setPen(theme.muted);
  paint_fitted(painter, {box.topLeft(), QSizeF(margin, height)},
               chart.row_names.empty() ? Table::tr("Die") : qs(chart.corner), sans(size), Qt::AlignHCenter);

  int row = 0;
  for (const std::vector<std::string>& results : chart.rows) {
    const QRectF line(box.left(), cell(0, row).top(), box.width(), height);
    const bool rolled = reading.row == row;
    painter.fillRect(QRectF(line.topLeft(), QSizeF(line.width(), 1)), theme.line);
    if (rolled)
      paint_card(painter, line, size * 0.3, with_alpha(theme.gold, reading.columns.empty() ? 110 : 50));
    painter.setPen(theme.ink);
    paint_fitted(painter, {line.topLeft(), QSizeF(margin, height)}, qs(name_of_row(chart, row)),
                 sans(size, true), Qt::AlignHCenter);
    for (int column = 0; column < columns; ++column) {
      const bool result = rolled && contains(reading.columns, column);
      if (result) paint_card(painter, cell(column, row), size * 0.3, theme.ink);
      painter.setPen(result ? theme.card : theme.ink);
      paint_fitted(painter, cell(column, row), qs(results.at(static_cast<std::size_t>(column))),
                   sans(size, result), Qt::AlignHCenter);
    }
    ++row;
  }
}

QString describe_reading(const ChartReading& reading) {
  QStringList parts;
  if (!reading.columns.empty())
    parts << Table::tr("column %1").arg(names_of_columns(*reading.chart, reading.columns));
  if (reading.unshifted != reading.columns)
    parts << Table::tr("shifted from %1").arg(names_of_columns(*reading.chart, reading.unshifted));
  if (reading.row) parts << Table::tr("row %1").arg(qs(name_of_row(*reading.chart, *reading.row)));
  return parts.join(", ");
}

}  // namespace sandtable
