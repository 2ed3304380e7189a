#include "gui/lab/balance_screen.hpp"

#include <QApplication>
#include <QKeyEvent>

#include "gui/kit/copying.hpp"
#include "gui/kit/focus.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/lab/bots_page.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

BalanceScreen::BalanceScreen(const GameDocument& document)
    : BalanceScreen(
          lab::Position::at_the_start(document.game().shared_book(),
                                      document.step(StepId::start).command["options"]),
          document.view().turn.over ? std::nullopt : std::optional(lab::Position::now_in(document.game()))) {}

BalanceScreen::BalanceScreen(lab::Position start, std::optional<lab::Position> now)
    : start_(std::move(start)),
      now_(std::move(now)),
      view_(new FindingsView),
      state_(with_name("study-state", new TextLabel)),
      summary_(with_name("study-summary", new TextLabel)),
      progress_(new QProgressBar),
      stop_(make_button(tr("Cancel"), "cancel-study")),
      again_(make_button(tr("Run it"), "run-study", this, &BalanceScreen::run, Look::primary)) {
  setObjectName("balance");

  progress_->setRange(0, 1000);
  progress_->setTextVisible(false);
  progress_->setAccessibleName(tr("Progress"));
  QPushButton* copy = make_button(tr("Copy as text"), "copy-findings");
  QPushButton* back = make_button(tr("Back"), "leave-balance", this, &BalanceScreen::closed);
  QWidget* top =
      flow_of({TextLabel::title(tr("Balance: %1").arg(cut_short(qs(start_.book->scenario.title), 36))),
               widening(state_), progress_, stop_, again_, copy, back},
              8);
  top->setContentsMargins(14, 8, 12, 4);

  controls_ = scrolling(make_controls(), 14);
  QWidget* results =
      scrolling(column_of({with_margins(row_of({summary_}), {em(0.6), 0, 0, 0}), view_}, 8), 12);
  for (QWidget* column : {controls_, results})
    column->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  QWidget* all = column_of({top}, 0);
  qobject_cast<QBoxLayout*>(all->layout())->addWidget(row_of({controls_, results}, 0), 1);
  fill_with(this, all);
  start_focus_at(*this, view_);

  pause_.setSingleShot(true);
  pause_.setInterval(300);
  connect(&pause_, &QTimer::timeout, this, &BalanceScreen::run);
  connect(copy, &QPushButton::clicked, this, [this] { copy_text(view_->accessibleDescription(), *this); });
  connect(stop_, &QPushButton::clicked, this, [this] {
    runner_.cancel();
    show_state(tr("Cancelled after %L1 games").arg(view_->findings().games()), false);
    again_->show();
  });
  connect(&runner_, &StudyRunner::found, this, &BalanceScreen::show_findings);
  connect(&runner_, &StudyRunner::failed, this, [this](const QString& why) {
    show_state({}, false);
    summary_->set_runs({{why, Tone::bad, true}});
  });
  connect(view_, &FindingsView::chosen, this, [this] { summary_->set_runs({{view_->summary()}}); });
  list_knobs();
  run();
}

Chooser* BalanceScreen::make_chooser(const char* name, const QString& meaning) {
  auto* chooser = new Chooser(name, meaning);
  chooser->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  connect(chooser, &Chooser::activated, &pause_, qOverload<>(&QTimer::start));
  return chooser;
}

QSpinBox* BalanceScreen::make_bound(const char* name, const QString& meaning, int least, int most) {
  QSpinBox* spin = make_spin(name, meaning, least, most);
  connect(spin, &QSpinBox::valueChanged, &pause_, qOverload<>(&QTimer::start));
  return spin;
}

QWidget* BalanceScreen::make_controls() {
  from_ = make_chooser("study-from", tr("Where they start"));
  from_->offer({{"now", tr("Where the game stands")}, {"start", tr("The start")}});
  connect(from_, &Chooser::activated, this, &BalanceScreen::list_knobs);
  QWidget* from = section(tr("Play from"), from_);
  QWidget* players = column_of({}, 4);
  for (const Side& side : (now_ ? *now_ : start_).cast().sides) {
    Chooser* bot =
        bots_.emplace_back(side.id, make_chooser(qPrintable("bot-" + qs(side.id)), qs(side.name))).second;
    bot->offer(bot_names());
    bot->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    players->layout()->addWidget(row_of({widening(new TextLabel({side_run(qs(side.name), &side)})), bot}));
  }

  games_ = make_chooser("study-games", tr("Games"));
  std::vector<Named> counts;
  for (const int count : {20, 100, 1000, 10'000, 100'000})
    counts.push_back({QString::number(count), tr("%L1").arg(count)});
  games_->offer(counts);
  games_->choose("1000");
  turns_ = make_bound("study-turns", tr("Most turns"), 1, 1000);
  turns_->setValue(study_.turns);
  seed_ = make_line("study-seed", tr("Seed"));
  seed_->setText("1");
  connect(seed_, &QLineEdit::textEdited, &pause_, qOverload<>(&QTimer::start));

  filter_ = make_line("knob-filter", tr("Find a number or an option"));
  connect(filter_, &QLineEdit::textEdited, this, &BalanceScreen::list_knobs);
  knob_ = make_chooser("knob", tr("What to vary"));
  knob_->setMaxVisibleItems(20);
  connect(knob_, &Chooser::activated, this, &BalanceScreen::take_up_knob);
  least_ = make_bound("sweep-from", tr("From"), -99'999, 99'999);
  most_ = make_bound("sweep-to", tr("To"), -99'999, 99'999);
  range_ = row_of({section(tr("From"), least_), section(tr("To"), most_)}, 8);
  QWidget* all =
      column_of({from, section(tr("Try a change"), column_of({filter_, knob_, range_})),
                 section(tr("Played by"), players),
                 row_of({widening(section(tr("Games"), games_)), section(tr("Most turns"), turns_)}, 8),
                 section(tr("Seed"), seed_), new TextLabel({{qs(lab::bots_are_not_people), Tone::ink, true}}),
                 new TextLabel({{tr("Every argument is rolled as an average one."), Tone::muted}}), nullptr},
                12);
  from->setVisible(now_.has_value());
  return all;
}

const lab::Position& BalanceScreen::position() const {
  return now_ && from_->id() == "now" ? *now_ : start_;
}

void BalanceScreen::list_knobs() {
  const std::string was = knob_->id();
  knobs_ = lab::knobs_of(position());
  const QStringList words = filter_->text().split(' ', Qt::SkipEmptyParts);
  std::vector<Named> names;
  for (const lab::Knob& knob : knobs_) {
    const QString name =
        qs(knob.choices.empty() ? knob.name + " (" + std::to_string(knob.value) + ")" : knob.name);
    // A word's ending is left out, so that "arrives" finds "Arrival".
    const auto is_in_it = [&name](const QString& word) {
      return name.contains(word.size() > 5 ? word.chopped(2) : word, Qt::CaseInsensitive);
    };
    if (std::ranges::all_of(words, is_in_it)) names.push_back({qs(knob.id), name});
  }
  if (words.isEmpty() || names.empty())
    names.insert(names.begin(), {{}, words.isEmpty() ? tr("No change") : tr("Nothing is called that")});
  else if (names.size() > 1)
    names.insert(names.begin(), {{}, tr("Choose one of %1").arg(names.size())});
  knob_->offer(names, 150);
  if (knob_->id() != was) pause_.start();
  if (knob_->id() != was || was.empty()) take_up_knob();
}

void BalanceScreen::take_up_knob() {
  const auto knob = std::ranges::find(knobs_, knob_->id(), &lab::Knob::id);
  range_->setVisible(knob != knobs_.end() && knob->choices.empty());
  if (range_->isHidden()) return;
  // A few either way, as far as the scenario allows.
  const auto furthest = [&](int way) {
    for (int reach = std::max(2, std::abs(knob->value) / 2); reach > 0; reach /= 2) {
      const int number =
          knob->value > 0 ? std::max(1, knob->value + (way * reach)) : knob->value + (way * reach);
      if (lab::allows(position(), *knob, number)) return number;
    }
    return knob->value;
  };
  least_->setValue(furthest(-1));
  most_->setValue(furthest(1));
}

lab::Study BalanceScreen::study_as_set() const {
  lab::Study study{position(), {}, seed_->text().toStdString(), qs(games_->id()).toInt(), turns_->value()};
  for (const auto& [side, bot] : bots_) {
    for (const RoleId& role : study.position.cast().roles_of(side)) study.chairs.push_back({role, bot->id()});
  }
  constexpr int most_points = 15;
  if (const auto knob = std::ranges::find(knobs_, knob_->id(), &lab::Knob::id); knob != knobs_.end())
    study.sweep(*knob, least_->value(), most_->value(),
                (std::abs(most_->value() - least_->value()) / most_points) + 1);
  return study;
}

void BalanceScreen::run() {
  pause_.stop();
  study_ = study_as_set();
  show_findings({}, false);
  runner_.run(study_);
}

void BalanceScreen::show_state(const QString& words, bool running) {
  state_->set_runs({{words, Tone::muted}});
  progress_->setVisible(running);
  stop_->setVisible(running);
  again_->hide();
}

void BalanceScreen::show_findings(const lab::Findings& findings, bool finished) {
  const std::int64_t all = study_.games * std::max<std::int64_t>(1, std::ssize(study_.settings));
  show_state(finished ? tr("%L1 games").arg(all) : tr("%L1 of %L2 games").arg(findings.games()).arg(all),
             !finished);
  progress_->setValue(static_cast<int>(findings.games() * progress_->maximum() / all));
  view_->show_findings(study_, findings);
  summary_->set_runs({{view_->summary()}});
}

void BalanceScreen::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) Q_EMIT closed();
  if (is_enter(*event) && !click_focused_button()) run();
}

void BalanceScreen::resizeEvent(QResizeEvent* /*event*/) {
  controls_->setFixedWidth(std::min(em(22), width() * 2 / 5));
}

}  // namespace sandtable::gui
