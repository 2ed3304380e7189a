#include "gui/map/map_controller.hpp"

#include <QContextMenuEvent>
#include <QKeyEvent>
#include <QPushButton>
#include <QToolTip>

#include "gui/document/game_document.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/map/counter_tool.hpp"
#include "gui/map/map_panner.hpp"
#include "gui/map/question_tool.hpp"
#include "gui/map/ruler_tool.hpp"
#include "gui/map/terrain_tool.hpp"
#include "paint/kit/strings.hpp"
#include "paint/map/counters.hpp"

namespace sandtable::gui {

MapController::MapController(MapView& map, GameDocument& document)
    : QObject(&map), map_(&map), document_(&document), selection_(document) {
  map.setFocusPolicy(Qt::StrongFocus);
  map.setMouseTracking(true);
  new QuestionTool(map, document.map_question());
  auto* panner = new MapPanner(map);
  map.installEventFilter(this);
  connect(&selection_, &Selection::changed, this,
          [this] { map_->show_selection(selection_.units(), selection_.open_places()); });
  if (!document.view().on_a_table()) {
    const auto* counters = new CounterTool(map, document, selection_, *panner);
    connect(counters, &CounterTool::arrived, this, &MapController::arrived);
    connect(counters, &CounterTool::place_chosen, this, &MapController::place_chosen);
    connect(counters, &CounterTool::aimed, this, &MapController::aimed);
    return;
  }

  if (document.view().on_a_real_table()) return;
  auto* ruler = new RulerTool(map);
  auto* terrain = new TerrainTool(map, document);
  figures_ = new FigureTool(map, document, selection_, *panner);
  connect(figures_, &FigureTool::aimed, this, &MapController::aimed);
  make_toolbar(*ruler, *terrain);
}

void MapController::make_toolbar(MapTool& ruler, MapTool& terrain) {
  toolbar_ = with_name("table-tools", row_of({}, 4));

  const auto add = [this](const char* name, const QString& text, const QString& help) {
    QPushButton* button = make_button(text, name, Look::chip);
    button->setToolTip(help);
    toolbar_->layout()->addWidget(button);
    return button;
  };
  const auto acts = [this](const QPushButton* button, std::function<void()> act) {
    connect(button, &QPushButton::clicked, this, std::move(act));
  };
  const QString turning =
      tr("Turns what is in hand. Keys: Alt+Left and Alt+Right. A right click turns it to face the pointer");
  acts(add("turn-left", tr("Turn left"), turning), [this] { wheel(-15); });
  acts(add("turn-right", tr("Turn right"), turning), [this] { wheel(15); });
  QPushButton* measure = add("ruler", tr("Ruler"), tr("Drag to measure. Holding Ctrl does the same"));
  QPushButton* shift =
      add("move-terrain", tr("Move terrain"), tr("Drag a hill, a wood, a house or a road, as a ruling"));
  for (QPushButton* button : {measure, shift}) {
    button->setCheckable(true);
    acts(button, [this, &ruler, &terrain, button, measure, shift] {
      (button == measure ? shift : measure)->setChecked(false);
      ruler.set_chosen(measure->isChecked());
      terrain.set_chosen(shift->isChecked());
      figures_->set_chosen(!button->isChecked());
      selection_.put_down();
    });
  }
}

void MapController::refresh() {
  map_->show_view(document_->shared_view());
  selection_.refresh();
  QToolTip::hideText();
}

void MapController::pick_up_next(bool backwards) {
  const UnitId next = selection_.next(backwards);
  if (!next) return;
  Q_EMIT touched();
  selection_.pick_up(next);
  if (const auto is_buried =
          [&next](const Piece& piece) { return piece.stacked == 0 && piece.unit->id == next; };
      std::ranges::any_of(map_->pieces(), is_buried))
    map_->fan_out(next);
  const QPointF place = map_->centre_of(document_->view().units.at(next).at);
  if (!QRectF(map_->rect()).marginsRemoved(QMarginsF() + (map_->width() / 8.0)).contains(place))
    map_->slide_by(map_->rect().center() - place);
}

void MapController::zoom(double times) {
  QRectF figures;
  for (const Piece& piece : map_->pieces()) {
    if (figures_ != nullptr && piece.unit != nullptr &&
        (!selection_.unit() || piece.unit->id == selection_.unit()))
      figures |= piece.box & map_->rect();
  }
  map_->look_closer(figures.isNull() ? QPointF(map_->rect().center()) : figures.center(), times);
}

void MapController::wheel(int degrees) {
  if (figures_ != nullptr) figures_->wheel(degrees);
}

bool MapController::eventFilter(QObject* /*watched*/, QEvent* event) {
  const QEvent::Type type = event->type();
  if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick) {
    Q_EMIT touched();
    const auto& press = dynamic_cast<QMouseEvent&>(*event);
    if (const Piece* piece = map_->piece_at(press.position());
        piece != nullptr && piece->stacked > 1 && !selection_.unit() && press.button() == Qt::LeftButton) {
      map_->fan_out(UnitId(piece->unit->id));
      return true;
    }
    const UnitView* unit = map_->unit_at(press.position());
    if (unit == nullptr && !selection_.unit()) map_->fan_out({});
    puts_down_ = unit == nullptr && selection_.unit();
    if (!document_->view().on_a_real_table()) return false;
    if (unit != nullptr) Q_EMIT named(UnitId(unit->id));
    return true;
  }
  // On a table, a right click turns the figures and looks around.
  if (const auto* asked = dynamic_cast<QContextMenuEvent*>(event);
      asked != nullptr && asked->reason() == QContextMenuEvent::Mouse) {
    if (!puts_down_ && (!document_->view().on_a_table() || document_->view().on_a_real_table()))
      Q_EMIT menu_asked(asked->pos());
    return true;
  }
  if (type == QEvent::ToolTip) {
    const auto& help = dynamic_cast<QHelpEvent&>(*event);
    QString text;
    if (const Piece* piece = map_->piece_at(help.pos())) text = describe_piece(*piece, *map_->view());
    QToolTip::showText(help.globalPos(), for_tooltip(cut_short(text, 400)), map_);
    return true;
  }
  const auto* key = type == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
  if (key != nullptr && key->key() == Qt::Key_Delete && selection_.unit() && !key->isAutoRepeat()) {
    Q_EMIT removal_asked(selection_.unit());
    return true;
  }
  if (key == nullptr || (key->key() != Qt::Key_Space && key->key() != Qt::Key_Plus)) return false;
  key->key() == Qt::Key_Plus ? zoom(1.5) : pick_up_next(key->modifiers().testFlag(Qt::ShiftModifier));
  return true;
}

}  // namespace sandtable::gui
