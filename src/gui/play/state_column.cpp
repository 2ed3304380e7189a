#include "gui/play/state_column.hpp"

#include <QBoxLayout>
#include <span>

#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/play/pages/story_rows.hpp"
#include "paint/kit/marks.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

class TracksPanel final : public QWidget {
 public:
  explicit TracksPanel(const GameDocument& document) : document_(&document) {
    setObjectName("tracks");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  }
  [[nodiscard]] QSize sizeHint() const override { return {em(8), em(1.55 * track_rows(document_->view()))}; }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    SmoothPainter painter(this);
    paint_tracks(painter, rect().adjusted(em(0.4), 0, -em(0.4), 0), document_->view(), em(1),
                 Theme::current());
  }

 private:
  const GameDocument* document_;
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
      in_effect_(new RowList("in-effect", 4)),
      in_effect_section_(section(tr("In effect"), in_effect_)),
      waiting_(new RowList("waiting", 4)),
      waiting_section_(section(tr("Still to come"), waiting_)),
      story_(new RowList("story")) {
  order_->setToolTip(tr("Click a role for its briefing"));
  in_effect_->setToolTip(tr("Click to weigh, pin or end it"));
  story_->setToolTip(tr("Click a step to amend it, or to say what happened next"));
  QWidget* column = column_of({section(tr("Order of play"), order_), tracks_section_, aims_section_,
                               in_effect_section_, waiting_section_},
                              10);
  aims_->setContentsMargins(em(0.4), 0, 0, 0);
  qobject_cast<QBoxLayout*>(column->layout())->addWidget(section(tr("Story so far"), story_), 1);
  fill_with(this, scrolling(column, 10));

  connect(order_, &RowList::opened, this,
          [this](const QString& key) { Q_EMIT role_opened(RoleId(key.toStdString())); });
  for (const auto signal : {&GameDocument::inbox_changed, &GameDocument::presences_changed})
    connect(document_, signal, this, &StateColumn::show_order);
  connect(waiting_, &RowList::opened, this, &StateColumn::waiting_opened);
  connect(in_effect_, &RowList::opened, this, &StateColumn::open_in_effect);
  connect(story_, &RowList::opened, this, [this](const QString& key) {
    if (key == "earlier") return document_->show_whole_story();
    Q_EMIT step_opened(StepId{key.toInt()});
  });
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

  std::vector<Row> story = story_rows(view);
  if (story.empty()) story.push_back({{}, {{tr("Nothing has happened yet."), Tone::muted}}});
  if (document_->story_is_cut()) story.push_back({"earlier", {{tr("Show earlier steps"), Tone::ink, true}}});
  story_->set_rows(story);
  follow_play();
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
  const UnitView& unit = document_->view().units.at(UnitId(key.section('/', 0, -2).toStdString()));
  const ModifierView& modifier = unit.modifiers.at(key.section('/', -1).toUInt());
  Q_EMIT ruling_asked({{Value::object(
      {{"kind", "modifier"}, {"unit", unit.id}, {"set", modifier.add}, {"label", modifier.label}})}});
}

}  // namespace sandtable::gui
