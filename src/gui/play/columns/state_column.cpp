#include "gui/play/columns/state_column.hpp"

#include <QMenu>
#include <QMouseEvent>
#include <span>

#include "gui/kit/inline_line.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/play/pages/story_rows.hpp"
#include "paint/kit/marks.hpp"
#include "paint/kit/strings.hpp"
#include "paint/map/framing.hpp"

namespace sandtable::gui {
namespace {

class TracksPanel final : public QWidget {
 public:
  explicit TracksPanel(GameDocument& document) : document_(&document) {
    setMouseTracking(true);
    setToolTip(StateColumn::tr("Click a box to move the track there. Right-click to rename it"));
    setObjectName("tracks");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  }
  [[nodiscard]] QSize sizeHint() const override { return {em(8), em(1.55 * track_rows(document_->view()))}; }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    SmoothPainter painter(this);
    paint_tracks(painter, box(), document_->view(), em(1), Theme::current());
  }

  void mouseMoveEvent(QMouseEvent* event) override {
    setCursor(at(event->position()).value ? Qt::PointingHandCursor : Qt::ArrowCursor);
  }

  void mousePressEvent(QMouseEvent* event) override {
    const auto [track, value] = at(event->position());
    if (event->button() == Qt::LeftButton && value && !document_->busy())
      document_->rule(Value::object({{"kind", "track"}, {"track", track}, {"set", *value}}));
  }

  // The second click would empty the box that the first had filled.
  void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}

  void contextMenuEvent(QContextMenuEvent* event) override {
    const TrackView* track = document_->view().tracks.find(at(event->pos()).track);
    if (track == nullptr) return;
    ask_for_words(*parentWidget(), mapToParent(event->pos()), StateColumn::tr("Its new name"),
                  qs(track->name), [document = document_, id = track->id](const std::string& name) {
                    document->rule(Value::object({{"kind", "rename"}, {"track", id}, {"name", name}}));
                  });
  }

 private:
  [[nodiscard]] QRectF box() const { return rect().adjusted(em(0.4), 0, -em(0.4), 0); }
  [[nodiscard]] TrackPoint at(QPointF point) const {
    return track_at(point, box(), document_->view(), em(1));
  }

  GameDocument* document_;
};

// Nothing, where what the role has left to do says more.
Run readiness_of(const GameDocument& document, const RoleView& role) {
  const auto is_its_plan = [&role](const SentView& sent) {
    return sent.from == role.id && sent.verb() == "submit";
  };
  if (role.ready || std::ranges::any_of(document.inbox(), is_its_plan))
    return {role.done && !document.view().situation.sealed ? StateColumn::tr("ready again ✓")
                                                           : StateColumn::tr("ready"),
            Tone::good, true};
  const Presences& presences = document.presences();
  const bool has_device = presences && presences->contains(role.id);
  if (has_device && presences->at(role.id) == Presence::writing)
    return {StateColumn::tr("writing…"), Tone::muted};
  if (contains(document.sent_back(), role.id)) return {StateColumn::tr("sent back"), Tone::muted};
  return {presences && !has_device && !role.done && role.bot.empty() ? StateColumn::tr("no device: type it")
                                                                     : QString(),
          Tone::muted};
}

}  // namespace

StateColumn::StateColumn(GameDocument& document)
    : document_(&document),
      order_(new RowList("order", 12)),
      tracks_(new TracksPanel(document)),
      tracks_section_(section(tr("Tracks"), tracks_)),
      aims_(with_name("victory", new TextLabel({}, {.scale = 0.92}))),
      aims_section_(section(tr("Victory"), aims_)),
      in_effect_(new RowList("in-effect", 7)),
      in_effect_section_(section(tr("In effect"), in_effect_)),
      waiting_(new RowList("waiting", 2)),
      waiting_section_(section(tr("Still to come"), waiting_)),
      story_(new RowList("story")),
      forces_(new RowList("forces", 400)),
      forces_section_(section(tr("Order of battle"), forces_)),
      news_(column_of({in_effect_section_}, 10)) {
  order_->setToolTip(tr("Click a role for its briefing. Right-click to rename or retire it"));
  order_->setContextMenuPolicy(Qt::CustomContextMenu);
  connect(order_, &QWidget::customContextMenuRequested, this, &StateColumn::open_role_menu);
  in_effect_->setToolTip(tr("Click to weigh, pin or end it"));
  story_->setToolTip(tr("Click a step to amend it, or to say what happened next"));
  QWidget* column =
      column_of({section(tr("Order of play"), order_), tracks_section_, aims_section_, forces_section_}, 10);
  aims_->setContentsMargins(em(0.4), 0, 0, 0);
  qobject_cast<QBoxLayout*>(news_->layout())->addWidget(section(tr("Story so far"), story_), 1);
  news_->layout()->addWidget(waiting_section_);
  parts_ = qobject_cast<QBoxLayout*>(column->layout());
  parts_->addStretch();
  take_back_the_news();
  forces_section_->setVisible(puts_the_map_first(document.view()));
  fill_with(this, scrolling(column, 10));

  connect(order_, &RowList::opened, this,
          [this](const QString& key) { Q_EMIT role_opened(RoleId(key.toStdString())); });
  for (const auto signal : {&GameDocument::inbox_changed, &GameDocument::presences_changed})
    connect(document_, signal, this, &StateColumn::show_order);
  connect(waiting_, &RowList::opened, this, &StateColumn::waiting_opened);
  connect(in_effect_, &RowList::opened, this, &StateColumn::open_in_effect);
  connect(story_, &RowList::opened, this, [this](const QString& key) {
    if (key == "earlier") return document_->show_whole_story();
    if (key.startsWith('+')) {
      if (unfolded_.erase(key) == 0) unfolded_.insert(key);
      return show_story();
    }
    Q_EMIT step_opened(StepId{key.toInt()});
  });
}

void StateColumn::take_back_the_news() {
  if (parts_->indexOf(news_) >= 0) return;
  news_->setContentsMargins({});
  news_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
  parts_->insertWidget(parts_->count() - 1, news_, 1);
  news_->show();
}

void StateColumn::show_order() {
  const View& view = document_->view();
  std::vector<Row> rows = order_rows(view);
  // Under seal, even being ready is a secret.
  for (Row& row :
       view.turn.over || (view.situation.sealed && !view.viewer.is_umpire()) ? std::span<Row>() : rows) {
    if (const Run state = readiness_of(*document_, view.roles.at(RoleId(row.key.toStdString())));
        !state.text.isEmpty())
      row.trailing = state;
  }
  order_->set_rows(rows);
}

void StateColumn::refresh() {
  const View& view = document_->view();
  show_order();

  QStringList tracks;
  for (const TrackView& track : view.tracks)
    tracks << qs(view.track_name(track.id)) + " " + QString::number(track.value);
  if (tracks_->accessibleDescription() != tracks.join(", ")) {
    tracks_->setAccessibleDescription(tracks.join(", "));
    tracks_->updateGeometry();
    tracks_->update();
  }
  tracks_section_->setVisible(!tracks.isEmpty());

  Runs aims;
  for (const Aim& aim : view.situation.aims) {
    aims.push_back(side_run((aims.empty() ? "" : "\n") + qs(aim.title), view.sides.find(aim.side)));
    for (const Aim::Need& need : aim.needs)
      aims.push_back({(need.met ? "\n✓ " : "\n• ") + qs(need.text), need.met ? Tone::good : Tone::ink});
  }
  aims_section_->setVisible(!aims.empty());
  aims_->set_runs(std::move(aims));

  const std::vector<Row> in_effect = in_effect_rows(view);
  in_effect_->set_rows(in_effect);
  in_effect_section_->setVisible(!in_effect.empty());

  const std::vector<Row> waiting = waiting_rows(view);
  waiting_->set_rows(waiting);
  waiting_section_->setVisible(!waiting.empty());

  if (puts_the_map_first(view) && isVisible())
    forces_->set_rows(order_of_battle_rows(view, document_->scenario().start.units.roster()));
  show_story();
  follow_play();
}

void StateColumn::show_story() {
  std::vector<Row> story = story_rows(document_->view(), unfolded_);
  if (story.empty()) story.push_back({{}, {{tr("Nothing has happened yet."), Tone::muted}}});
  if (document_->story_is_cut()) story.push_back({"earlier", {{tr("Show earlier steps"), Tone::ink, true}}});
  story_->set_rows(story);
}

// The story goes back to its newest line when play goes on. It stays where it was scrolled to while the
// umpire keeps the books, or reads it while bots play.
void StateColumn::follow_play() {
  if (std::exchange(followed_, document_->head()) == document_->head()) return;
  const Command latest{{document_->step(followed_).command}};
  const RoleView* role = document_->view().roles.find(latest.by());
  const bool reading = role != nullptr && !role->bot.empty() && story_->underMouse();
  const QStringList bookkeeping{"rule", "amend", "narrate", "pin", "retire", "disclose"};
  if (!reading && !bookkeeping.contains(qs(latest.verb()))) story_->scrollToTop();
}

void StateColumn::open_in_effect(const QString& key) {
  if (!key.contains('/')) {
    Q_EMIT step_opened(StepId{key.toInt()});
    return;
  }
  Q_EMIT ruling_asked(document_->view().in_effect.at(key.mid(1).toUInt()).change);
}

void StateColumn::open_role_menu(QPoint point) {
  const RoleView* role = document_->view().roles.find(RoleId(order_->key_at(point).toStdString()));
  if (role == nullptr) return;
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  const auto effect = [role](const char* kind) {
    return Value::object({{"kind", kind}, {"role", role->id}});
  };
  menu->addAction(tr("Rename…"), this, [this, point, name = qs(role->name), rename = effect("rename")] {
    ask_for_words(
        *this, order_->mapTo(this, point), tr("Its new name"), name,
        [this, rename](const std::string& words) { document_->rule(Value(rename).set("name", words)); });
  });
  for (const auto& [label, fields] :
       {std::pair(tr("A standing pro or con…"), effect("modifier").set("add", 1)),
        {tr("Loses an argument…"), effect("forbid").set("what", "argue").set("lose", 1)}})
    menu->addAction(label, this, [this, asked = Effect{{fields}}] { Q_EMIT ruling_asked(asked); });
  if (find_form(document_->grammar().effects, "retire-role") != nullptr)
    menu->addAction(tr("Leaves the game"), this,
                    [this, leaving = effect("retire-role")] { document_->rule(leaving); });
  menu->popup(order_->viewport()->mapToGlobal(point));
}

}  // namespace sandtable::gui
