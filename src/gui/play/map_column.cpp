#include "gui/play/map_column.hpp"

#include <QBoxLayout>
#include <QEvent>

#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

MapColumn::MapColumn(GameDocument& document)
    : document_(&document),
      map_(new MapView),
      controller_(new MapController(*map_, document)),
      result_(new HeadlineCard(map_)),
      notice_(new Banner("notice", map_)),
      command_(new CommandLine(document, controller_->selection())),
      eyes_(new Chooser("eyes", tr("Whose eyes to look through"))),
      peek_(make_button(tr("Look at secrets"), "peek")),
      zoom_tools_(make_zoom_tools()) {
  peek_->setToolTip(tr("Key: F9"));
  result_->hide();
  result_->show_headline(headline_of(document.view()), false);
  QWidget* foot = with_margins(flow_of({widening(command_), eyes_, peek_}), {0, 6, 0, 6});
  QBoxLayout* layout = make_column(this, 0);
  if (controller_->toolbar() != nullptr) layout->addWidget(controller_->toolbar());
  layout->addWidget(zoom_tools_);
  layout->addWidget(map_, 1);
  layout->addWidget(foot);

  map_->installEventFilter(this);
  notice_->installEventFilter(this);
  result_fades_.setSingleShot(true);
  connect(&result_fades_, &QTimer::timeout, result_, &QWidget::hide);
  connect(controller_, &MapController::touched, result_, &QWidget::hide);
  connect(eyes_, &Chooser::activated, this,
          [this] { document_->look_through(document_->cast().viewer(eyes_->id())); });
  connect(peek_, &QPushButton::clicked, this, [this] { document_->privacy().with_secrets([] {}); });
}

QWidget* MapColumn::make_zoom_tools() {
  QPushButton* closer = make_button(tr("Zoom in"), "zoom-in", Look::chip);
  QPushButton* whole = make_button(tr("Whole map"), "zoom-out", Look::chip);
  QPushButton* share = make_button(tr("Show the room this part"), "share-part", Look::chip);
  closer->setToolTip(
      tr("Or turn the wheel, or press Alt+Plus and Alt+Minus. Drag the map, or use the arrow keys, to look "
         "around"));
  connect(closer, &QPushButton::clicked, this, [this] { controller_->zoom(1.5); });
  connect(whole, &QPushButton::clicked, this, [this] { map_->look_at({}); });
  connect(share, &QPushButton::clicked, this, [this] { Q_EMIT part_shared(map_->part_shown()); });
  share->hide();
  connect(map_, &MapView::looked, this, [this, share] {
    share->setHidden(map_->part_shown().isNull());
    if (map_->part_shown().isNull()) Q_EMIT part_shared({});
  });
  return with_margins(flow_of({closer, whole, share}, 4), {0, 6, 0, 4});
}

void MapColumn::refresh(bool just_played) {
  const View& view = document_->view();
  const Privacy& privacy = document_->privacy();
  controller_->refresh();
  zoom_tools_->setVisible(view.board && (view.board->picture || view.board->grid) && !view.on_a_table());
  std::vector<Named> viewers{{"umpire", tr("The umpire's view")}, {"public", tr("As the room sees it")}};
  for (const Named& viewer : names_of(FieldType::audience, view)) {
    if (viewer.id != "public") viewers.push_back({viewer.id, tr("As seen by %1").arg(viewer.name)});
  }
  eyes_->offer(viewers);
  eyes_->choose(view.viewer.id.str());
  eyes_->setVisible(privacy.allows_secrets());
  peek_->setVisible(!privacy.allows_secrets() && !document_->setup().one_laptop);

  if (!result_->show_headline(headline_of(view), just_played)) {
    if (result_->isVisible()) place_overlays();
    return;
  }
  const std::optional<Headline>& headline = result_->headline();
  const bool on_the_floor = headline && headline->on_the_floor;
  result_->setVisible(headline && (just_played || on_the_floor));
  result_fades_.stop();
  // On a mirrored screen this is all the room has, so it stays longer.
  // Under a table, it is in nobody's way.
  if (!on_the_floor && !view.on_a_table())
    result_fades_.start(privacy.is_mirrored() || (headline && headline->chart) ? 10'000 : 6'000);
  place_overlays();
}

void MapColumn::show_slide(const std::optional<Slide>& slide) {
  if (!slide) {
    delete std::exchange(stage_, nullptr);
    return;
  }
  if (stage_ == nullptr) stage_ = new Stage(this);
  stage_->setGeometry(map_->geometry());
  stage_->show_slide(*slide);
  stage_->show();
}

void MapColumn::place_overlays() {
  if (stage_ != nullptr) stage_->setGeometry(map_->geometry());
  const int inset = 8;
  const int width = map_->width() - (2 * inset);
  const std::optional<Headline>& headline = result_->headline();
  const bool on_the_floor = headline && headline->on_the_floor;
  const bool tall =
      on_the_floor ||
      (headline && (headline->chart || headline->reasons.size() > 3 || headline->dice.size() > 4));
  // A table is at the top, and there is room under it.
  const bool low = document_->view().on_a_table();
  const int card =
      std::min(em((tall ? 13 : 7.6) - (tall && low ? 2 : 0)), map_->height() * (tall ? 3 : 2) / 5);
  // As high as it can go and hide the least of the counters.
  QRect best;
  const auto hidden = [this](const QRect& box) {
    double area = 0;
    for (const Piece& piece : map_->pieces()) area += (piece.box & box).width() * (piece.box & box).height();
    return area;
  };
  for (int top = inset; top + card <= map_->height(); top += inset) {
    if (const QRect box(inset, top, width, card); best.isNull() || hidden(box) < hidden(best) + (low ? 1 : 0))
      best = box;
  }
  result_->setGeometry(best);
  result_->set_text_size(em(document_->privacy().is_mirrored() ? 1.4 : 1));
  const int height = notice_->heightForWidth(width);
  // At the top, which on most maps is the emptiest part.
  notice_->setGeometry(inset, low ? map_->height() - height - inset : inset, width, height);
}

bool MapColumn::eventFilter(QObject* watched, QEvent* event) {
  const QEvent::Type type = event->type();
  if (watched == notice_ && type == QEvent::Show) result_->hide();
  if ((watched == map_ && type == QEvent::Resize) ||
      (watched == notice_ && (type == QEvent::Show || type == QEvent::LayoutRequest))) {
    place_overlays();
  }
  return false;
}

}  // namespace sandtable::gui
