#include "gui/debrief/debrief_screen.hpp"

#include <QKeyEvent>

#include "base/text.hpp"
#include "gui/kit/focus.hpp"
#include "paint/kit/strings.hpp"
#include "reports/report.hpp"

namespace sandtable::gui {

const SharedDebrief& DebriefScreen::through(const Viewer& eyes, bool umpires_own) {
  SharedDebrief& known = debriefs_[{eyes.id, umpires_own}];
  if (!known)
    known = std::make_shared<const debrief::Debrief>(
        debrief::make_debrief(document_->game(), {eyes, eyes.is_umpire() && !umpires_own}));
  return known;
}

const SharedDebrief& DebriefScreen::for_this_screen() {
  return document_->view().viewer.is_umpire() ? through(Viewer::umpire(), true) : through(Viewer::room());
}

std::size_t DebriefScreen::moment() const {
  return static_cast<std::size_t>(timeline_->value());
}

Bookmark DebriefScreen::bookmark() const {
  return {main_->moments[moment()].step, write_up_->draft()};
}

void DebriefScreen::return_to(const Bookmark& bookmark) {
  timeline_->setValue(static_cast<int>(main_->moment_at(bookmark.step)));
  write_up_->resume(bookmark.draft);
}

void DebriefScreen::open(Chapter chapter) {
  chapter_ = chapter;
  item_ = 0;
  set_playing(false);
  notice_->hide();
  rebuild();
  if (chapter == Chapter::secrets && !lifted_) ask_to_lift();
  setFocus();
}

// Chooses the eyes, and keeps the timeline at the same step.
void DebriefScreen::rebuild() {
  const StepId step = main_ ? main_->moments[moment()].step : StepId::start;
  const Viewer eyes = lifted_ ? document_->game().cast().viewer(eyes_->id()) : Viewer::room();
  const bool on_the_map =
      chapter_ == Chapter::replay || chapter_ == Chapter::write_up || chapter_ == Chapter::exports;
  const bool compared = lifted_ && on_the_map && beside_->isChecked() && !eyes.is_umpire();
  main_ = through(compared || (lifted_ && chapter_ == Chapter::secrets) ? Viewer::umpire() : eyes);
  teams_ = chapter_ == Chapter::hot_wash ? debrief::team_records(*main_) : std::vector<debrief::TeamRecord>();
  believer_ = compared ? through(eyes) : nullptr;
  const QSignalBlocker quiet(timeline_);
  timeline_->show_debrief(main_);
  timeline_->setValue(static_cast<int>(main_->moment_at(step)));
  beside_->setVisible(lifted_ && on_the_map && !eyes.is_umpire());
  show_chapter();
  choose_item(item_);
}

void DebriefScreen::show_chapter() {
  chapters_->set_lit(static_cast<int>(std::ranges::find(on_offer_, chapter_) - on_offer_.begin()));
  lift_->setText(lifted_ ? tr("Hide the secrets again") : tr("Lift the secrets"));
  eyes_->setVisible(lifted_ && chapter_ != Chapter::secrets);
  moment_tools_->setVisible(chapter_ == Chapter::replay || chapter_ == Chapter::turning_points);
  write_up_->setVisible(chapter_ == Chapter::write_up);
  exports_->setVisible(chapter_ == Chapter::exports);
  if (chapter_ == Chapter::exports) exports_->offer_tags(reports::tags_in(*for_this_screen()));
  lines_->set_answers(mapped(document_->game().other_lines(), [this](const auto& line) {
    return Answer{line.first == 0 ? tr("Back to the original game") : tr("Go to what-if %1").arg(line.first),
                  [this, tip = line.second] { go_to_line(tip); }};
  }));

  aside_->setVisible(chapter_ == Chapter::luck || main_->view.line > 0);
  if (chapter_ != Chapter::luck) {
    return aside_->set_runs(
        {{tr("This is what-if %1, and so is whatever you export from it.").arg(main_->view.line), Tone::ink,
          true}});
  }
  const debrief::Debrief& own = *for_this_screen();
  Runs runs = (own.for_the_umpire
                   ? judgement_text(own)
                   : Runs{{tr("How you rated each side is for your eyes only. It is in your own export, "
                              "and here once the secrets are lifted, if the room cannot see this screen."),
                           Tone::muted}});
  if (!lifted_)
    runs.insert(runs.begin(), {tr("Fire and battles are counted once the secrets are lifted.") + "\n\n"});
  aside_->set_runs(std::move(runs));
}

std::size_t DebriefScreen::item_count() const {
  if (chapter_ == Chapter::turning_points) return main_->turning_points.size();
  if (chapter_ == Chapter::secrets) return main_->secrets.size();
  return chapter_ == Chapter::history ? passages_of(main_->history).size() : teams_.size();
}

Runs DebriefScreen::item_words(std::size_t item) const {
  const auto dated = [](int turn, const std::string& text) {
    return Runs{{tr("Turn %1. ").arg(turn), Tone::ink, true}, {cut_short(qs(text), 64)}};
  };
  if (chapter_ == Chapter::turning_points)
    return dated(main_->moments[main_->turning_points[item].moment].turn, main_->turning_points[item].title);
  if (chapter_ == Chapter::secrets) return dated(main_->secrets[item].turn, main_->secrets[item].heading);
  if (chapter_ == Chapter::hot_wash)
    return {side_run(qs(teams_[item].team.name), main_->view.sides.find(teams_[item].side))};
  const Background::Chapter passage = passages_of(main_->history)[item];
  return {{passage.heading.empty() ? cut_short(qs(passage.text), 64) : qs(passage.heading)}};
}

void DebriefScreen::show_items() {
  // The rest are reached by stepping, and a list of thousands would be slow to make.
  constexpr std::size_t near = 40;
  std::vector<Row> rows;
  for (std::size_t item = item_ - std::min(item_, near); item < std::min(item_count(), item_ + near); ++item)
    rows.push_back({.key = QString::number(item), .runs = item_words(item), .lit = item == item_});
  items_->set_rows(rows);
  items_->setVisible(!rows.empty());
  if (!rows.empty()) items_->scrollToItem(items_->item(static_cast<int>(std::min(item_, near))));
}

void DebriefScreen::choose_item(std::size_t item) {
  item_ = std::min(item, std::max<std::size_t>(item_count(), 1) - 1);
  if (item_count() > 0 && (chapter_ == Chapter::secrets || chapter_ == Chapter::turning_points)) {
    const QSignalBlocker quiet(timeline_);
    timeline_->setValue(static_cast<int>(chapter_ == Chapter::secrets ? main_->secrets[item_].moment
                                                                      : main_->turning_points[item_].moment));
  }
  show_items();
  show_moment();
}

Slide DebriefScreen::slide_now() {
  const auto bare = [this](const QString& text) {
    return moment_slide(main_, moment(), {}, {{text, Tone::muted}});
  };
  if (chapter_ == Chapter::charts || chapter_ == Chapter::luck)
    return figure_slide(main_, chapter_ == Chapter::luck ? Slide::Figure::luck : Slide::Figure::plots,
                        moment());
  if (chapter_ == Chapter::objectives) return objectives_slide(main_);
  if (chapter_ == Chapter::hot_wash) return hot_wash_slide(main_, teams_.at(item_));
  if (chapter_ == Chapter::history)
    return item_count() > 0 ? history_slide(main_, passages_of(main_->history)[item_])
                            : bare(tr("This scenario has no history to go with it."));
  if (chapter_ == Chapter::turning_points) {
    if (item_count() == 0) return bare(tr("No turning point has been starred or found."));
    Slide slide = moment_slide(main_, moment());
    slide.text.insert(
        slide.text.begin(),
        {sentence(cut_short(qs(main_->turning_points[item_].why), 200)) + "\n", Tone::ink, true});
    return slide;
  }
  if (chapter_ != Chapter::secrets) return moment_slide(main_, moment(), believer_);
  if (item_count() == 0) return bare(lifted_ ? tr("Nobody kept a secret.") : tr("What was kept from you?"));
  const debrief::Secret& secret = main_->secrets[item_];
  const std::optional<Viewer> misled =
      secret.misled ? document_->game().cast().find_viewer(secret.misled.str()) : std::nullopt;
  Slide slide = moment_slide(main_, moment(), misled ? through(*misled) : nullptr);
  slide.title = tr("Turn %1").arg(secret.turn);
  slide.text = {{qs(secret.heading) + "\n", Tone::ink, true},
                {cut_short(qs(joined(secret.story, " ")), 900)}};
  return slide;
}

void DebriefScreen::show_moment() {
  const Slide slide = slide_now();
  stage_->show_slide(slide);
  Q_EMIT staged(slide);
  const debrief::Moment& now = main_->moments[moment()];
  star_->setText(std::ranges::any_of(now.story, &StoryEntry::starred) ? tr("Take the star off")
                                                                      : tr("Star it as a turning point"));
  for (QWidget* tool : std::initializer_list<QWidget*>{star_, tags_}) tool->setEnabled(!now.story.empty());
  tags_->setText(now.story.empty() ? QString() : qs(joined(now.story.front().tags, ", ")));
  if (chapter_ == Chapter::write_up) write_up_->show_debrief(for_this_screen(), now.turn);
  if (item_count() > 0 ? item_ + 1 == item_count() : timeline_->value() == timeline_->maximum())
    set_playing(false);
}

void DebriefScreen::step(int way) {
  if (item_count() == 0) return timeline_->setValue(timeline_->value() + way);
  choose_item(way > 0 ? item_ + 1 : item_ - std::min<std::size_t>(item_, 1));
}

// To the end of this turn, the next, or the one before.
void DebriefScreen::step_by_turn(int way) {
  if (item_count() > 0) return step(way);
  const std::size_t index =
      main_->turn_index(way > 0 ? std::min(moment() + 1, main_->moments.size() - 1) : moment());
  if (way > 0) return timeline_->setValue(static_cast<int>(main_->turns[index].last));
  timeline_->setValue(index > 0 ? static_cast<int>(main_->turns[index - 1].last) : 0);
}

void DebriefScreen::set_playing(bool playing) {
  if (playing == player_.isActive()) return;
  if (playing && item_count() == 0 && timeline_->value() == timeline_->maximum()) timeline_->setValue(0);
  play_->setText(playing ? tr("Pause") : tr("Play"));
  playing ? player_.start(item_count() > 0 ? 8000 : 2200) : player_.stop();
}

void DebriefScreen::ask_to_lift() {
  const Answer lift{tr("Lift the secrets"), [this] { set_lifted(true); }};
  if (!document_->view().turn.over) {
    return notice_->mention(
        Banner::Mood::secret,
        tr("The game is not over. If you mean to play on, every team will know the others' secrets."),
        {lift});
  }
  if (chapter_ != Chapter::secrets) return lift.act();
  notice_->mention(Banner::Mood::secret, tr("The room will see every team's secrets."), {lift});
}

void DebriefScreen::set_lifted(bool lifted) {
  lifted_ = lifted;
  notice_->hide();
  rebuild();
  setFocus();
}

void DebriefScreen::amend_moment(const char* key, Value value) {
  document_->submit(
      {Value::object({{"do", "amend"}, {"step", main_->moments[moment()].step}, {key, std::move(value)}})});
}

void DebriefScreen::go_to_line(StepId step) {
  if (!document_->busy())
    document_->submit({Value::object({{"do", "what-if"}, {"step", step}}), [this] { Q_EMIT closed(); }});
}

void DebriefScreen::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape && notice_->isVisible()) return notice_->hide();
  if (is_enter(*event) && click_focused_button()) return;
  // A field passes on what it cannot take, and that is no short cut.
  if (focusWidget() != nullptr && focusWidget()->testAttribute(Qt::WA_InputMethodEnabled)) {
    if (event->key() == Qt::Key_Escape || is_enter(*event)) setFocus();
    return;
  }
  switch (event->key()) {
    case Qt::Key_Escape: Q_EMIT closed(); break;
    case Qt::Key_Left: step(-1); break;
    case Qt::Key_Right: step(1); break;
    case Qt::Key_PageUp: step_by_turn(-1); break;
    case Qt::Key_PageDown: step_by_turn(1); break;
    case Qt::Key_Home: timeline_->setValue(0); break;
    case Qt::Key_End: timeline_->setValue(timeline_->maximum()); break;
    case Qt::Key_Space: set_playing(!player_.isActive()); break;
    default: break;
  }
}

}  // namespace sandtable::gui
