#include "gui/kit/chart_view.hpp"

#include "gui/kit/look.hpp"
#include "paint/charts/chart.hpp"
#include "paint/kit/prose.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

namespace {

int room_for_key(const Chart& chart) {
  return chart.key.empty() ? 0 : em(2.6);
}

}  // namespace

ChartView::ChartView() {
  setObjectName("chart");
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  hide();
}

void ChartView::show_reading(const std::optional<ChartReading>& reading) {
  setVisible(reading.has_value());
  if (!reading || *reading == reading_) return;
  reading_ = *reading;
  setAccessibleName(describe_reading(reading_));
  updateGeometry();
  update();
}

QSize ChartView::sizeHint() const {
  return {em(10),
          reading_.chart ? qRound(chart_height(*reading_.chart, em(1))) + room_for_key(*reading_.chart) : 0};
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
  if (!reading_.chart) return;
  SmoothPainter painter(this);
  const QRectF table(0, 0, width(), height() - room_for_key(*reading_.chart));
  paint_chart(painter, table, reading_, Theme::current());
  Prose({{qs(reading_.chart->key), Tone::muted}}, sans(std::min<double>(em(0.82), width() / 26.0)), width(),
        Theme::current())
      .paint(painter, {0, table.bottom() + em(0.3)});
}

}  // namespace sandtable::gui
