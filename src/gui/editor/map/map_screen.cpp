#include "gui/editor/map/map_screen.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>

#include "gui/editor/map/map_page.hpp"
#include "gui/editor/scenario/map_edits.hpp"
#include "gui/editor/scenario/starters.hpp"
#include "gui/kit/focus.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/text_label.hpp"

namespace sandtable::gui {

QWidget* make_undo_buttons(ScenarioDocument& document, QWidget& screen) {
  QPushButton* undo = make_button(MapScreen::tr("Undo"), "undo");
  QPushButton* redo = make_button(MapScreen::tr("Redo"), "redo");
  const auto bind = [&](QPushButton* button, const QList<QKeySequence>& keys,
                        void (ScenarioDocument::*step)()) {
    auto* action = new QAction(&screen);
    action->setShortcuts(keys);
    screen.addAction(action);
    button->setToolTip(keys.front().toString(QKeySequence::NativeText));
    QObject::connect(action, &QAction::triggered, &document, step);
    QObject::connect(button, &QPushButton::clicked, &document, step);
  };
  bind(undo, {QKeySequence::Undo}, &ScenarioDocument::undo);
  bind(redo, {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z}, &ScenarioDocument::redo);
  const auto show = [&document, undo, redo] {
    undo->setEnabled(document.can_undo());
    redo->setEnabled(document.can_redo());
  };
  QObject::connect(&document, &ScenarioDocument::changed, undo, show);
  show();
  return row_of({undo, redo}, 7);
}

MapScreen::MapScreen() : document_(empty_scenario("matrix")), notice_(new Banner("map-notice")) {
  setObjectName("map-maker");
  auto* page = new MapPage(document_);
  QPushButton* cancel = make_button(tr("Cancel"), "back", this, &MapScreen::cancelled);
  QPushButton* lay = make_button(tr("Lay it on the table"), "lay-map", Look::primary);
  QWidget* top = flow_of({widening(TextLabel::title(tr("A map for this game"))),
                          make_undo_buttons(document_, *this), cancel, lay},
                         7);
  top->setContentsMargins(12, 7, 12, 0);
  content_ = column_of({top, notice_}, 4);
  qobject_cast<QBoxLayout*>(content_->layout())->addWidget(page, 1);
  fill_with(this, content_);
  start_focus_at(*this, page);
  connect(page, &MapPage::complaint, this, &MapScreen::complain);
  connect(page, &MapPage::news, this,
          [this](const QString& news) { notice_->mention(Banner::Mood::news, news); });
  connect(lay, &QPushButton::clicked, this, &MapScreen::finish);
}

MapScreen::~MapScreen() {
  // The widgets refer to the document, which as a member would go first.
  delete content_;
}

void MapScreen::complain(const QString& message) {
  notice_->mention(Banner::Mood::trouble, message);
}

void MapScreen::finish() {
  Value source = document_.source();
  if (!source.has("board")) return complain(tr("Drop or paste a picture first, or choose a kind of map."));
  if (board_kind(source) == "areas" && items_in(source["board"]["places"]).empty())
    set_board_kind(source, "free");
  Value board = source["board"];
  if (board.has("picture")) board.set("picture", source["pictures"][board["picture"].text()]);
  Q_EMIT made(board);
}

}  // namespace sandtable::gui
