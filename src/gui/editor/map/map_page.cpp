#include "gui/editor/map/map_page.hpp"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDropEvent>

#include "gui/document/choosers.hpp"
#include "gui/editor/map/map_foot.hpp"
#include "gui/editor/map/tool_box.hpp"
#include "gui/editor/scenario/grid_edits.hpp"
#include "gui/editor/scenario/map_edits.hpp"
#include "gui/editor/scenario/picture_edits.hpp"
#include "gui/kit/focus.hpp"
#include "gui/kit/layouts.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

QSpinBox* make_count(const char* name, const QString& meaning) {
  QSpinBox* spin = make_spin(name, meaning, 1, 100);
  spin->setKeyboardTracking(false);
  return spin;
}

}  // namespace

MapPage::MapPage(ScenarioDocument& document)
    : document_(&document),
      canvas_(new MapCanvas(document)),
      well_(new PictureWell(tr("Picture"), Detail::map)),
      kind_chips_(new ChipRow("map-kinds")),
      columns_(make_count("columns", tr("columns"))),
      rows_(make_count("rows", tr("rows"))),
      layouts_(new Chooser("layout", tr("Which layout"))),
      tool_chips_(new ChipRow("map-tools")),
      terrain_chips_(new ChipRow("map-terrain")) {
  setObjectName("map-page");
  setAcceptDrops(true);
  std::vector<Answer> kinds;
  for (const auto& [kind, label] : {std::pair("areas", tr("Areas")),
                                    {"hexes", tr("Hexes")},
                                    {"squares", tr("Squares")},
                                    {"free", tr("Counters anywhere")},
                                    {"", tr("No map")}}) {
    const bool is_grid = kind == std::string("hexes") || kind == std::string("squares");
    if (document.rules() != "matrix" && !(is_grid && document.rules() == "hex")) continue;
    kinds_.emplace_back(kind);
    kinds.push_back({label, [this, chosen = kind] { choose_kind(chosen); }});
  }
  kind_chips_->set_answers(std::move(kinds));
  QWidget* all = column_of(
      {flow_of({well_, kind_chips_, columns_, rows_, layouts_}, 8), tool_chips_, terrain_chips_}, 6);
  qobject_cast<QBoxLayout*>(all->layout())->addWidget(canvas_, 1);
  all->layout()->addWidget(new MapFoot(*canvas_));
  fill_with(this, all, {12, 10, 12, 4});
  start_focus_at(*this, canvas_);
  connect_inputs();
  add_picture_actions();
  refresh();
}

void MapPage::connect_inputs() {
  connect(document_, &ScenarioDocument::checked, this, &MapPage::refresh);
  connect(well_, &PictureWell::refused, this, &MapPage::complaint);
  connect(well_, &PictureWell::chosen, this, [this](const Artwork& chosen) {
    document_->edit([&](Value& source) { set_map_picture(source, chosen, canvas_->board()); });
    take_up(tool_ == "area" ? tool_ : "move");
    if (chosen && (kind_ == "hexes" || kind_ == "squares"))
      Q_EMIT news(
          tr("If this map has a grid printed on it, press \"Match its grid\". To crop or turn it, press "
             "\"Picture\"."));
  });
  for (QSpinBox* spin : {columns_, rows_})
    connect(spin, &QSpinBox::valueChanged, this, &MapPage::resize_board);
  connect(layouts_, &Chooser::activated, this,
          [this](int index) { canvas_->show_layout(static_cast<std::size_t>(index)); });
  connect(canvas_, &MapCanvas::tool_finished, this, [this] { take_up("move"); });
  connect(canvas_, &MapCanvas::complaint, this, &MapPage::complaint);
  connect(canvas_, &MapCanvas::news, this, &MapPage::news);
}

void MapPage::add_picture_actions() {
  const auto add = [this](const QString& label, const std::function<void()>& act) {
    picture_actions_.push_back(well_->menu()->addAction(label));
    connect(picture_actions_.back(), &QAction::triggered, this, act);
  };
  add(tr("Crop"), [this] {
    take_up({});
    canvas_->use(make_cropping_tool(*canvas_));
    tool_ = "crop";
    show_tools();
  });
  for (const bool clockwise : {false, true}) {
    add(clockwise ? tr("Turn right") : tr("Turn left"), [this, clockwise] {
      try {
        document_->edit([&](Value& source) { turn_picture(source, *canvas_->board(), clockwise); });
      } catch (const Error& error) {
        Q_EMIT complaint(qs(error.what()));
      }
      take_up("move");
    });
  }
}

void MapPage::resize_board() {
  document_->edit([this](Value& source) {
    if (kind_ != "table") return resize_grid(source, columns_->value(), rows_->value(), picture());
    const Board* board = canvas_->board();
    resize_table(source, board != nullptr && board->table ? *board : Board(), columns_->value(),
                 rows_->value());
  });
}

Artwork MapPage::picture() const {
  return canvas_->board() != nullptr ? canvas_->board()->picture : Artwork();
}

void MapPage::choose_kind(const std::string& kind) {
  constexpr int usual_columns = 12;
  const Artwork kept = picture();
  const Value was = document_->source();
  if (board_kind(was) == kind) return refresh();
  take_up("move");
  document_->put_aside()[board_kind(was)] = was;
  document_->edit([&](Value& source) {
    set_board_kind(source, kind);
    if (document_->put_aside().contains(kind) && take_back_board(source, document_->put_aside().at(kind)))
      return;
    const bool had_a_grid = source["board"].has("columns");
    if (kind == "hexes" || kind == "squares")
      cover_with_grid(source, had_a_grid ? columns_->value() : usual_columns, had_a_grid ? rows_->value() : 0,
                      kept);
    if (kind == "areas") set_map_picture(source, kept, nullptr);
  });
  refresh();
  if (has_map_work(was) && !has_map_work(document_->source()))
    Q_EMIT news(
        tr("What was drawn and placed on the last map is put aside. To have it back, choose that kind again, "
           "or Undo."));
}

void MapPage::take_up(const std::string& tool) {
  std::vector<ToolChoice> all = general_tools(document_->source());
  std::ranges::move(terrain_tools(document_->source()), std::back_inserter(all));
  const ToolChoice* chosen = canvas_->board() != nullptr ? find_by(all, tool, &ToolChoice::id) : nullptr;
  tool_ = chosen != nullptr ? tool : "move";
  canvas_->use(chosen != nullptr ? chosen->make(*canvas_) : make_hand_tool(*canvas_));
  canvas_->setCursor(tool_ == "move" ? Qt::ArrowCursor : Qt::CrossCursor);
  canvas_->setFocus();
  show_tools();
}

void MapPage::show_tools() {
  for (const auto& [chips, tools] : {std::pair(tool_chips_, general_tools(document_->source())),
                                     {terrain_chips_, terrain_tools(document_->source())}}) {
    chips->set_answers(mapped(tools, [this](const ToolChoice& tool) {
      return Answer{tool.label, [this, id = tool.id] { take_up(id); }};
    }));
    chips->set_lit(static_cast<int>(std::ranges::find(tools, tool_, &ToolChoice::id) - tools.begin()));
    chips->setHidden(tools.empty());
  }
}

void MapPage::refresh() {
  const Value& source = document_->source();
  const Board* board = canvas_->board();
  const std::string was = std::exchange(kind_, board_kind(source));
  kind_chips_->set_lit(static_cast<int>(std::ranges::find(kinds_, kind_) - kinds_.begin()));
  well_->show_picture(picture());
  well_->setVisible(board == nullptr || !board->night_scene);
  for (QAction* action : picture_actions_) action->setVisible(static_cast<bool>(picture()));
  const std::optional<Grid> grid = board != nullptr ? board->grid : std::nullopt;
  const std::optional<Tabletop> table = board != nullptr ? board->table : std::nullopt;
  const QSignalBlocker quiet_columns(columns_);
  const QSignalBlocker quiet_rows(rows_);
  for (QSpinBox* spin : {columns_, rows_}) {
    spin->setVisible(grid || table);
    spin->setEnabled(spin == columns_ || grid || !picture());
    spin->setRange(table ? 24 : 1, table ? 360 : 100);
  }
  columns_->setSuffix(table ? tr(" inches wide") : tr(" columns"));
  rows_->setSuffix(table ? tr(" inches deep") : tr(" rows"));
  if (grid) columns_->setValue(grid->columns());
  if (grid) rows_->setValue(grid->rows());
  if (table) columns_->setValue(qRound(table->width));
  if (table) rows_->setValue(qRound(table->depth));
  std::vector<Named> layouts;
  for (const Value& layout : items_in(source["board"]["layouts"]))
    layouts.push_back({QString::number(layouts.size()), qs(text_in(layout["name"]))});
  layouts_->offer(layouts);
  layouts_->setVisible(layouts.size() > 1);
  // A match may find squares where hexes were, and has more to ask.
  if (was == kind_ || tool_ == "match") return show_tools();
  // With no areas yet, drawing one is the only thing to do.
  take_up(kind_ == "areas" && items_in(source["board"]["places"]).empty() ? "area" : "move");
}

void MapPage::dragEnterEvent(QDragEnterEvent* event) {
  if (holds_a_picture(event->mimeData()) && !well_->isHidden()) event->acceptProposedAction();
}

void MapPage::dropEvent(QDropEvent* event) {
  well_->take(event->mimeData());
}

void MapPage::keyPressEvent(QKeyEvent* event) {
  if (event->matches(QKeySequence::Paste) && !well_->isHidden())
    return well_->take(QApplication::clipboard()->mimeData());
  QWidget::keyPressEvent(event);
}

}  // namespace sandtable::gui
