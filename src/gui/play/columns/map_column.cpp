#include "gui/play/columns/map_column.hpp"

#include <QBoxLayout>
#include <QEvent>

#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/room_text.hpp"
#include "gui/play/columns/turn_track.hpp"
#include "gui/projector/room_view.hpp"
#include "paint/map/framing.hpp"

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
      zoom_tools_(make_zoom_tools()),
      turns_(new TurnTrack(document)) {
  peek_->setToolTip(tr("Key: F9"));
  result_->hide();
  result_->setProperty(smallest_text_property, 11);
  result_->show_headline(headline_of(document.view()), false);
  QWidget* foot = with_margins(flow_of({}, 4), {puts_the_map_first(document.view()) ? 6 : 0, 4, 0, 5});
  for (QWidget* part : std::initializer_list<QWidget*>{controller_->toolbar(), zoom_tools_,
                                                       widening(command_), eyes_, peek_}) {
    if (part != nullptr) foot->layout()->addWidget(part);
  }
  QBoxLayout* layout = make_column(this, 0);
  layout->addWidget(map_, 1);
  layout->addWidget(turns_);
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
  QPushButton* share = make_button(tr("Project this part"), "share-part", Look::chip);
  share->setToolTip(tr("Puts this part of the map on the projector"));
  closer->setToolTip(
      tr("Or turn the wheel, or press Alt+Plus and Alt+Minus. Drag the map, or use the arrow keys, to look "
         "around"));
  connect(closer, &QPushButton::clicked, this, [this] { controller_->zoom(1.5); });
  const auto could_follow = [this] {
    return map_->part_shown().isNull() && !map_->is_following() && puts_the_map_first(document_->view());
  };
  connect(whole, &QPushButton::clicked, this,
          [this, could_follow] { could_follow() ? map_->follow_the_fighting() : map_->look_at({}); });
  connect(share, &QPushButton::clicked, this, [this] { Q_EMIT part_shared(map_->part_shown()); });
  share->hide();
  connect(map_, &MapView::looked, this, [this, share, whole, could_follow] {
    whole->setText(could_follow() ? tr("The fighting") : tr("Whole map"));
    const bool is_chosen = !map_->part_shown().isNull() && !map_->is_following();
    share->setVisible(is_chosen);
    if (!is_chosen) Q_EMIT part_shared({});
  });
  return row_of({closer, whole, share}, 4);
}

void MapColumn::refresh(bool just_played) {
  const View& view = document_->view();
  const Privacy& privacy = document_->privacy();
  controller_->refresh();
  zoom_tools_->setVisible((view.is_a_battlefield() || (view.board && view.board->picture)) &&
                          !view.on_a_real_table());
  turns_->setVisible(puts_the_map_first(view) || !view.situation.turn_track.empty());
  turns_->refresh();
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
  result_->setVisible(headline && (just_played || on_the_floor) && room_ == nullptr);
  result_fades_.stop();
  // On a mirrored screen this is all the room has, so it stays longer.
  // In room that is kept for it, it is in nobody's way.
  if (!on_the_floor && map_->room_kept_for_a_card().isNull())
    result_fades_.start(privacy.is_mirrored() || (headline && headline->chart) ? 10'000 : 6'000);
  place_overlays();
}

void MapColumn::show_slide(const std::optional<Slide>& slide) {
  if (!slide) {
    delete std::exchange(stage_, nullptr);
    return;
  }
  if (stage_ == nullptr) stage_ = new Stage(this);
  place_overlays();
  stage_->show_slide(*slide);
  stage_->show();
}

void MapColumn::lay_out_for_the_room(bool wanted) {
  if (wanted == is_for_the_room()) return;
  auto* column = qobject_cast<QBoxLayout*>(layout());
  if (wanted) {
    result_->hide();
    column->removeWidget(map_);
    room_ = with_name("room-view", new RoomView(map_));
    column->insertWidget(0, room_, 1);
    room_->follow(*document_);
  } else {
    column->insertWidget(0, map_, 1);
    map_->show();
    delete std::exchange(room_, nullptr);
  }
  map_->lay_out_afresh();
}

void MapColumn::show_clock(const QString& text, bool run_out) {
  if (room_ != nullptr) room_->show_clock(text, run_out);
}

// Where there is no room for all of it, a low card still has the dice and the verdict.
QRect MapColumn::room_for_the_result() const {
  const std::optional<Headline>& headline = result_->headline();
  const bool tall =
      headline && (headline->on_the_floor || headline->chart ||
                   headline->points.size() + headline->reasons.size() > 2 || headline->dice.size() > 4);
  const QRect room = room_for_a_card(tall);
  return room.isNull() && tall ? room_for_a_card(false) : room;
}

QRect MapColumn::room_for_a_card(bool tall) const {
  constexpr int inset = 8;
  const std::optional<Headline>& headline = result_->headline();
  const int whole = map_->width() - (2 * inset);
  const bool has_a_key = headline && headline->chart && !headline->chart->chart->key.empty();
  const int height =
      std::min(em((tall ? 12 : 7.6) + (has_a_key ? 2 : 0)), map_->height() * (tall ? 3 : 2) / 5);
  if (const QRect kept = map_->room_kept_for_a_card(); !kept.isNull())
    return {QPoint(inset, std::max(kept.top(), kept.bottom() - inset - height)),
            kept.bottomRight() - QPoint(inset, inset)};
  const std::vector<QRectF> taken = map_->parts_to_keep_clear();
  const auto is_clear = [&taken](const QRectF& box) {
    return std::ranges::none_of(taken, [&box](const QRectF& part) { return part.intersects(box); });
  };
  const bool is_brief = headline && !tall && headline->working.isEmpty() && headline->body.size() < 40;
  // Across the map if it needs to be and can be, and otherwise narrower and taller, as high as it will go.
  for (const QSize size : {QSize(std::min(whole, em(is_brief ? 24 : 52)), height),
                           QSize(em(27), height + em(2)), QSize(em(17), height + em(4))}) {
    for (int top = inset; size.width() <= whole && top + size.height() <= map_->height(); top += inset) {
      for (const int left : {inset, inset + whole - size.width(), inset + ((whole - size.width()) / 2)}) {
        if (const QRect box({left, top}, size); is_clear(box)) return box;
      }
    }
  }
  return {};
}

void MapColumn::place_overlays() {
  if (stage_ != nullptr) stage_->setGeometry(room_ != nullptr ? room_->geometry() : map_->geometry());
  const int inset = 8;
  const int width = map_->width() - (2 * inset);
  const bool low = document_->view().on_a_table();
  // The story has the result too, so it need never cover a counter.
  if (const QRect room = result_->isHidden() ? QRect() : room_for_the_result(); room.isNull()) {
    result_->hide();
  } else {
    result_->setGeometry(room);
  }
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
