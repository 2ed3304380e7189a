#include "gui/start/scenario_card.hpp"

#include <QKeyEvent>
#include <QVBoxLayout>

#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/text_label.hpp"
#include "gui/map/map_view.hpp"
#include "paint/kit/marks.hpp"
#include "paint/kit/strings.hpp"
#include "view/viewing.hpp"

namespace sandtable::gui {

std::shared_ptr<const View> opening_view(const std::shared_ptr<const Rulebook>& book, const Value& layout) {
  View view = view_of(Game::begin(book, "preview", Value().set_some("layout", layout)), {Viewer::room()});
  view.situation.zones.clear();
  view.situation.acting.clear();
  return std::make_shared<const View>(std::move(view));
}

ScenarioCard::ScenarioCard(const std::shared_ptr<const Rulebook>& book) {
  const Scenario& scenario = book->scenario;
  setObjectName(qs(scenario.id));
  setAccessibleName(qs(scenario.title));
  setAccessibleDescription(qs(scenario.summary));
  setAttribute(Qt::WA_Hover);
  setCursor(Qt::PointingHandCursor);
  auto* map = new MapView;
  map->show_view(opening_view(book));
  // Large text is no reason for a larger picture, which would push the other games out of sight.
  map->setFixedHeight(150);
  QWidget* words = column_of({TextLabel::title(qs(scenario.title), 1.55),
                              new TextLabel({{qs(scenario.summary)}}, {.scale = 0.9}), nullptr},
                             2);
  words->setContentsMargins(6, 0, 6, 4);
  QWidget* face = column_of({map, words}, 6);
  face->setAttribute(Qt::WA_TransparentForMouseEvents);
  fill_with(this, face, {9, 9, 9, 7});
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::MinimumExpanding);
}

QSize ScenarioCard::sizeHint() const {
  const int width = std::max(273, em(16));
  return {width, layout()->heightForWidth(width)};
}

void ScenarioCard::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = Theme::current();
  SmoothPainter painter(this);
  const bool lit = underMouse() || hasFocus();
  if (lit) paint_card(painter, rect(), 12, theme.gold);
  paint_card(painter, rect().adjusted(2, 2, -2, -2), 10, theme.card, lit ? theme.card : theme.line);
}

void ScenarioCard::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) return click();
  QAbstractButton::keyPressEvent(event);
}

}  // namespace sandtable::gui
