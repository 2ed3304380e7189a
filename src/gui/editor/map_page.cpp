#include "gui/editor/map_page.hpp"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDropEvent>

#include "base/text.hpp"
#include "gui/editor/map_edits.hpp"
#include "gui/editor/schema.hpp"
#include "gui/kit/focus.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/sizes.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

using Tool = MapCanvas::Tool;

QSpinBox* make_count(const char* name, const QString& suffix) {
  QSpinBox* spin = make_spin(name, suffix, 1, 100);
  spin->setSuffix(" " + suffix);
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
      units_(new Chooser("place-unit", tr("A unit to put on the map"))),
      help_(new TextLabel),
      name_(make_line("shape-name", tr("Its name"))) {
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
  QPushButton* remove = make_button(tr("Delete"), "remove-shape", canvas_, &MapCanvas::remove_chosen);
  fix_width(name_, 15);
  chosen_ = row_of({name_, remove});
  // Of one height whatever it holds, so that the map does not move under the pen.
  QWidget* foot = row_of({chosen_, widening(help_)}, 10);
  fix_height(foot, 3);
  QWidget* all = column_of(
      {flow_of({well_, kind_chips_, columns_, rows_, layouts_}, 8), flow_of({tool_chips_, units_}, 8)}, 6);
  qobject_cast<QBoxLayout*>(all->layout())->addWidget(canvas_, 1);
  all->layout()->addWidget(foot);
  fill_with(this, all, {12, 10, 12, 4});
  start_focus_at(*this, canvas_);
  connect_inputs();
  refresh();
}

void MapPage::connect_inputs() {
  connect(document_, &ScenarioDocument::checked, this, &MapPage::refresh);
  connect(well_, &PictureWell::refused, this, &MapPage::complaint);
  connect(well_, &PictureWell::chosen, this, [this](const Artwork& chosen) {
    document_->edit([&](Value& source) { set_map_picture(source, chosen, canvas_->board()); });
    canvas_->setFocus();
  });

  connect(tool_chips_, &ChipRow::chosen, this, &MapPage::take_up);
  connect(columns_, &QSpinBox::valueChanged, this, [this](int columns) {
    document_->edit(
        [&](Value& source) { size_grid(source, columns, picture() ? 0 : rows_->value(), picture()); });
  });
  connect(rows_, &QSpinBox::valueChanged, this, [this](int rows) {
    document_->edit([&](Value& source) { size_grid(source, columns_->value(), rows, picture()); });
  });
  connect(layouts_, &Chooser::activated, this,
          [this](int index) { canvas_->show_layout(static_cast<std::size_t>(index)); });
  connect(units_, &Chooser::activated, this, [this](int index) {
    if (index == 0) return take_up(0);
    tool_chips_->set_lit(-1);
    canvas_->use(Tool::place, units_->id());
    help_->set_runs({{tr("Click where %1 starts.").arg(units_->currentText()), Tone::muted}});
  });
  connect(canvas_, &MapCanvas::placed, this, [this] { take_up(0); });
  connect(canvas_, &MapCanvas::choice_changed, this, &MapPage::show_chosen);
  connect(canvas_, &MapCanvas::drawn, this, [this] {
    name_->setFocus();
    name_->selectAll();
  });
  connect(name_, &QLineEdit::textEdited, this, [this](const QString& text) {
    const Address shape = canvas_->chosen();
    if (!shape.empty())
      document_->edit([&](Value& source) { rename_item(source, shape, text.trimmed().toStdString()); },
                      path_of(shape));
  });
  connect(name_, &QLineEdit::returnPressed, this, [this] {
    document_->check();
    canvas_->setFocus();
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
  document_->put_aside()[board_kind(was)] = was;
  document_->edit([&](Value& source) {
    set_board_kind(source, kind);
    if (document_->put_aside().contains(kind) && take_back_board(source, document_->put_aside().at(kind)))
      return;
    const bool had_a_grid = source["board"].has("columns");
    if (kind == "hexes" || kind == "squares")
      size_grid(source, had_a_grid ? columns_->value() : usual_columns, had_a_grid ? rows_->value() : 0,
                kept);
    if (kind == "areas") set_map_picture(source, kept, nullptr);
  });
  refresh();
  if (has_map_work(was) && !has_map_work(document_->source()))
    Q_EMIT news(
        tr("What was drawn and placed on the last map is put aside. To have it back, choose that kind again, "
           "or Undo."));
}

std::vector<MapPage::ToolChoice> MapPage::tools() const {
  if (kind_.empty()) return {};
  const QString look = tr("The wheel comes closer.");
  const QString corners =
      tr("Click its corners, then the first again, or hold the button and draw round it.");
  std::vector<ToolChoice> all{{tr("Move"),
                               Tool::hand,
                               {},
                               (kind_ == "areas" || kind_ == "table"
                                    ? tr("Drag a counter. Click a shape to rename it or drag its corners.")
                                    : tr("Drag a counter, or the map.")) +
                                   " " + look}};
  if (kind_ == "areas")
    all.insert(all.end(),
               {{tr("Draw an area"), Tool::draw, {}, corners + " " + tr("A green line joins neighbours.")},
                {tr("Borders"),
                 Tool::borders,
                 {},
                 tr("Click one area and then another, to join them or to part them.")}});
  for (const std::string& word : kind_ == "table" ? ground_words() : std::vector<std::string>())
    all.push_back({qs(capitalised(word)), Tool::draw, word,
                   word == "road" || word == "stream"
                       ? tr("Click along it and press Enter, or hold the button and draw it.")
                       : corners});
  if (kind_ != "hexes" && kind_ != "squares") return all;

  std::vector<std::string> words{"woods", "hill", "field", "water", "desert", "town"};
  if (document_->rules() == "hex")
    words = list_of(fields_in(document_->at({"tables", "terrain"})), std::mem_fn(&Value::Field::key)).texts();
  const QString brush = tr("Click a cell, or drag over several.");
  for (const std::string& word : words)
    all.push_back({qs(capitalised(word)), Tool::terrain, slug(word), brush});
  const QString course = tr("Drag from cell to cell.");
  all.insert(all.end(), {{tr("Open ground"), Tool::terrain, {}, brush},
                         {tr("Road"), Tool::course, "roads", course},
                         {tr("Stream"), Tool::course, "streams", course},
                         {tr("No road or stream"), Tool::course, {}, brush}});
  if (picture())
    all.push_back(
        {tr("Slide the grid"), Tool::slide, {}, tr("Drag the grid over the picture, to line them up.")});
  return all;
}

void MapPage::take_up(int tool) {
  const std::vector<ToolChoice> all = tools();
  const ToolChoice chosen = tool < std::ssize(all)
                                ? all[static_cast<std::size_t>(tool)]
                                : ToolChoice{{}, Tool::hand, {}, tr("Any PNG, JPEG or SVG will do.")};
  tool_chips_->set_lit(tool);
  units_->setCurrentIndex(0);
  canvas_->use(chosen.tool, chosen.brush);
  help_->set_runs({{chosen.help, Tone::muted}});
  canvas_->setFocus();
}

void MapPage::refresh() {
  const Value& source = document_->source();
  const Board* board = canvas_->board();
  const bool new_kind = std::exchange(kind_, board_kind(source)) != board_kind(source);
  kind_chips_->set_lit(static_cast<int>(std::ranges::find(kinds_, kind_) - kinds_.begin()));
  well_->show_picture(picture());
  well_->setVisible(board == nullptr || !board->night_scene);
  const std::optional<Grid> grid = board != nullptr ? board->grid : std::nullopt;
  for (QSpinBox* spin : {columns_, rows_}) {
    const QSignalBlocker quiet(spin);
    spin->setVisible(grid.has_value());
    if (grid) spin->setValue(spin == columns_ ? grid->columns() : grid->size() / grid->columns());
  }
  std::vector<Named> layouts;
  for (const Value& layout : items_in(source["board"]["layouts"]))
    layouts.push_back({QString::number(layouts.size()), qs(text_in(layout["name"]))});
  layouts_->offer(layouts);
  layouts_->setVisible(layouts.size() > 1);
  std::vector<Named> units{{{}, tr("Put a unit on the map…")}};
  for (const Unit& unit : document_->book()->scenario.start.units) {
    if (!unit.at) units.push_back({qs(unit.id), qs(unit.name)});
  }
  units_->offer(units);
  units_->setVisible(board != nullptr && units.size() > 1);
  QStringList labels;
  for (const ToolChoice& tool : tools()) labels << tool.label;
  tool_chips_->set_labels(labels);
  // With no areas yet, drawing one is the only thing to do.
  if (new_kind) take_up(kind_ == "areas" && items_in(source["board"]["places"]).empty() ? 1 : 0);
  show_chosen();
}

void MapPage::show_chosen() {
  const Address shape = canvas_->chosen();
  if (shape.empty() && name_->hasFocus()) canvas_->setFocus();
  chosen_->setVisible(!shape.empty());
  const Value& chosen = document_->at(shape);
  const QString name =
      shape.empty() ? QString()
                    : qs(text_in(chosen.has("name") || chosen.has("kind") ? chosen["name"] : chosen["id"]));
  if (name_->text().trimmed() != name) name_->setText(name);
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
