#include "gui/start/setup_screen.hpp"

#include <QComboBox>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QPushButton>

#include "gui/debrief/pack_panel.hpp"
#include "gui/document/bot_driver.hpp"
#include "gui/document/kept_setups.hpp"
#include "gui/editor/scenario/autosave.hpp"
#include "gui/kit/focus.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/length_limit.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/text_label.hpp"
#include "gui/start/scenario_card.hpp"
#include "json/names.hpp"
#include "model/teams.hpp"
#include "paint/kit/strings.hpp"
#include "reports/pack.hpp"

namespace sandtable::gui {
namespace {

constexpr int longest_name = 60;

Setup usual_setup() {
  return {.students = 24, .go_time = 60, .planning_time = 120, .period_time = 40 * 60};
}

QString head_count(int students) {
  return students == 1 ? SetupScreen::tr("1 student") : SetupScreen::tr("%1 students").arg(students);
}

QSpinBox* make_setting(const char* name, int value, int least, int most, const QString& suffix) {
  QSpinBox* spin = make_spin(name, {}, least, most, value);
  spin->setSuffix(suffix);
  if (least == 0) spin->setSpecialValueText(SetupScreen::tr("No clock"));
  return spin;
}

}  // namespace

SetupScreen::SetupScreen(Plan plan)
    : plan_(std::move(plan)),
      name_(with_name("class-name", new QLineEdit(qs(plan_.setup.name)))),
      setting_(new Chooser("setting", tr("Where it is played"))),
      teams_(flow_of({}, 8)),
      map_(new MapView) {
  setObjectName("setup");
  const Scenario& scenario = plan_.book->scenario;
  const bool was_a_class = plan_.options.is_null() ? scenario.for_a_class : plan_.setup.students > 0;
  in_class_ = was_a_class;
  limit_length(name_, longest_name);
  students_ =
      make_setting("students", (plan_.setup.students > 0 ? plan_.setup : usual_setup()).students, 1, 500, {});
  QPushButton* go = make_button(tr("Start the game"), "start-game", this, &SetupScreen::start, Look::primary);
  QPushButton* back = make_button(tr("Back"), "back", this, &SetupScreen::leave);

  head_count_ = section(tr("Head count"), students_);
  teams_section_ = section(tr("Teams"), teams_);
  clocks_ = make_clocks();
  pack_ = new PackPanel([this] {
    const Plan as_set = plan_as_set();
    Game rehearsal = Game::begin(as_set.book, "handouts", as_set.options);
    rehearsal.commit(as_set.setup);
    return reports::pack_for(rehearsal, true);
  });
  connect(pack_, &PackPanel::taken, this, &SetupScreen::settle_name);
  connect(
      name_, &QLineEdit::editingFinished, this,
      [this] {
        // The field also loses the focus when another screen takes this one's place.
        if (isVisible()) settle_name();
      },
      Qt::QueuedConnection);
  QWidget* form = column_of(
      {column_of(
           {TextLabel::title(qs(scenario.title), 2.4), new TextLabel({{qs(scenario.summary), Tone::muted}})},
           2),
       flow_of(
           {widening(section(scenario.for_a_class ? tr("Class or game") : tr("A name for this game"), name_)),
            section(tr("Played"), setting_), head_count_},
           12),
       teams_section_, make_options(), clocks_, pack_,
       new TextLabel({{qs(scenario.credit), Tone::muted}}, {.scale = 0.9}), nullptr},
      16);
  QPushButton* edit = make_button(
      plan_.origin.startsWith(scenarios_folder()) ? tr("Edit") : tr("Copy and change"), "edit-scenario");
  connect(edit, &QPushButton::clicked, this, &SetupScreen::edit_asked);
  QPushButton* balance = make_button(tr("Balance"), "open-balance");
  balance->setToolTip(tr("Bots play it many times, to show whether it is fair and how long it runs"));
  connect(balance, &QPushButton::clicked, this, [this] { Q_EMIT balance_asked(plan_as_set()); });
  QWidget* buttons = with_margins(flow_of({back, edit, balance, widening(go)}, 10), {24, 6, 24, 18});
  show_map();
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(map_, 1);
  QWidget* right = column_of({scrolling(form, 24), buttons}, 0);
  right->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  layout->addWidget(right, 1);

  form_teams_anew();
  offer_settings(was_a_class);
  connect(setting_, &Chooser::activated, this, &SetupScreen::fit_the_setting);
  fit_the_setting();
  start_focus_at(*this, name_);
  connect(students_, &QSpinBox::valueChanged, this, &SetupScreen::form_teams_anew);
  kept_ = plan_as_set();
  connect(&keeper_, &QTimer::timeout, this, &SetupScreen::keep);
  keeper_.start(1000);
}

SetupScreen::~SetupScreen() {
  keep();
}

void SetupScreen::keep() {
  Plan now = plan_as_set();
  if (now.setup == kept_.setup && now.options == kept_.options) return;
  if (now.setup.name != kept_.setup.name) {
    // Whatever was changed before the name belongs to the last class.
    Plan last = now;
    last.setup.name = kept_.setup.name;
    if (kept_name_is_settled_ && (last.setup != kept_.setup || last.options != kept_.options) &&
        !last.setup.name.empty())
      keep_setup(kept_ = last);
    // "Period 1" is typed on the way to "Period 10", and may be another class's.
    if (as_typed_earlier(now)) return;
    if (!std::exchange(kept_name_is_settled_, false)) forget_setup(now.book->scenario.id, kept_.setup.name);
  }
  keep_setup(now);
  kept_ = std::move(now);
}

bool SetupScreen::settle_name() {
  keep();
  const Plan now = plan_as_set();
  const bool is_anothers = now.setup.name != kept_.setup.name;
  if (is_anothers && !kept_name_is_settled_) forget_setup(now.book->scenario.id, kept_.setup.name);
  kept_name_is_settled_ = true;
  if (is_anothers) Q_EMIT named_as_kept(now);
  return !is_anothers;
}

QWidget* SetupScreen::make_clocks() {
  const Setup usual = usual_setup();
  const Setup& setup = in_class_ && plan_.setup.students == 0 ? usual : plan_.setup;
  if (!in_class_) other_clocks_ = {usual.go_time, usual.planning_time / 60, usual.period_time / 60};
  go_seconds_ = make_setting("go-seconds", setup.go_time, 0, 3600, tr(" seconds"));
  go_seconds_->setSingleStep(15);
  planning_minutes_ = make_setting("planning-minutes", setup.planning_time / 60, 0, 60, tr(" minutes"));
  period_minutes_ = make_setting("period-minutes", setup.period_time / 60, 0, 600, tr(" minutes"));
  period_minutes_->setSingleStep(5);
  QWidget* period = section(tr("The period"), period_minutes_);
  period_heading_ = dynamic_cast<TextLabel*>(period->findChild<QLabel*>());
  return flow_of(
      {section(tr("Each go"), go_seconds_), section(tr("Planning, if any"), planning_minutes_), period}, 12);
}

void SetupScreen::fit_the_setting() {
  const bool in_class = setting_->id() == "class";
  if (std::exchange(in_class_, in_class) != in_class) {
    const std::array clocks{go_seconds_, planning_minutes_, period_minutes_};
    for (std::size_t index = 0; index < clocks.size(); ++index)
      clocks.at(index)->setValue(std::exchange(other_clocks_.at(index), clocks.at(index)->value()));
  }
  for (QWidget* part : {head_count_, teams_section_}) part->setVisible(in_class);
  clocks_->setVisible(in_class || setting_->id() == "table");
  period_heading_->set_runs(
      {{(in_class ? tr("The period") : tr("The session")).toUpper(), Tone::muted, true}});
  name_->setPlaceholderText(in_class ? tr("Period 3") : tr("Thursday club"));
  pack_->set_print_label(in_class ? tr("Print the class pack…") : tr("Print the handouts…"));
}

void SetupScreen::offer_settings(bool was_a_class) {
  const Scenario& scenario = plan_.book->scenario;
  std::vector<Named> settings{
      {"class", tr("In a classroom")}, {"table", tr("At a table")}, {"email", tr("By email")}};
  const bool takes_turns = static_cast<bool>(opening_view(plan_.book)->situation.private_to);
  if (takes_turns) settings.push_back({"laptop", tr("Two players, one laptop")});
  for (const Side& side : scenario.sides.size() > 1 ? scenario.sides : Roster<Side>())
    settings.push_back({"as " + qs(side.id), tr("Alone, as %1").arg(cut_short(qs(side.name), 16))});
  setting_->offer(settings);
  setting_->choose(was_a_class ? "class" : "table");
  if (takes_turns && (plan_.options.is_null() || plan_.setup.one_laptop)) setting_->choose("laptop");
  if (plan_.setup.by_email) setting_->choose("email");
  if (const SideId side = lone_side(scenario, plan_.setup.bots)) setting_->choose("as " + side.str());
}

QWidget* SetupScreen::make_options() {
  QWidget* all = flow_of({}, 12);
  for (const OptionKind& option : plan_.book->scenario.options) {
    const QString was = qs(plan_.options[option.id.str()].text());
    QWidget* input = nullptr;
    if (option.most > 0) {
      QSpinBox* spin = make_setting("", (was.isEmpty() ? qs(option.choices[0].id) : was).toInt(),
                                    option.least, option.most, {});
      spin->setSpecialValueText(option.sets ? tr("Usual") : QString());
      options_.emplace_back([spin] { return QString::number(spin->value()); });
      input = spin;
    } else {
      auto* combo = new QComboBox;
      for (const Choice& choice : option.choices) combo->addItem(qs(choice.name), qs(choice.id));
      combo->setCurrentIndex(std::max(0, combo->findData(was)));
      options_.emplace_back([combo] { return combo->currentData().toString(); });
      connect(combo, &QComboBox::activated, this, &SetupScreen::show_map);
      input = combo;
    }
    input->setObjectName("option-" + qs(option.id));
    const bool secret = option.seen_by != SeenBy::everyone;
    QWidget* part = section(secret ? tr("%1 (secret)").arg(qs(option.name)) : qs(option.name), input);
    all->layout()->addWidget(part);
    if (secret) secret_options_.push_back(part);
  }
  QPushButton* ask = make_button(tr("Choose…"), "secret-options", this, &SetupScreen::secrets_asked);
  ask_for_secrets_ = section(tr("Secret options"), ask);
  all->layout()->addWidget(ask_for_secrets_);
  return all;
}

void SetupScreen::show_secrets(bool shown) {
  for (QWidget* option : secret_options_) option->setVisible(shown);
  ask_for_secrets_->setVisible(!shown && !secret_options_.empty());
}

void SetupScreen::show_map() {
  map_->show_view(opening_view(plan_.book, plan_as_set().options["layout"]));
}

void SetupScreen::form_teams_anew() {
  const Scenario& scenario = plan_.book->scenario;
  std::vector<Team>& known = plan_.setup.teams;
  for (std::size_t i = 0; i < team_names_.size(); ++i) known[i].name = team_names_[i]->text().toStdString();
  std::vector<Team> teams = form_teams(scenario, students_->value());
  const std::vector<int> sizes = team_sizes(teams, students_->value());
  team_names_.clear();
  qDeleteAll(teams_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
  for (Team& team : teams) {
    const auto same = std::ranges::find(known, team.roles, &Team::roles);
    auto* name = new QLineEdit(same != known.end() && same->name != team.name ? qs(same->name) : QString());
    name->setObjectName("team-name");
    name->setPlaceholderText(tr("Team name"));
    name->setAccessibleName(tr("Name of the team that plays %1").arg(qs(team.name)));
    limit_length(name, longest_name);
    name->setMinimumWidth(em(11.2));
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const Run who = side_run(qs(team.name), scenario.sides.find(scenario.roles.at(team.roles.front()).side));
    QWidget* cell = column_of(
        {new TextLabel({who, {"  " + head_count(sizes[team_names_.size()]), Tone::muted}}), name}, 2);
    teams_->layout()->addWidget(cell);
    cell->show();
    team_names_.push_back(name);
  }
  known = std::move(teams);
  chain_tab_order(this);
}

Plan SetupScreen::plan_as_set() const {
  Plan plan = plan_;
  plan.setup = {name_->text().trimmed().toStdString(),
                students_->value(),
                plan_.setup.teams,
                go_seconds_->value(),
                planning_minutes_->value() * 60,
                period_minutes_->value() * 60,
                0};
  for (std::size_t i = 0; i < team_names_.size(); ++i) {
    if (const QString name = team_names_[i]->text().trimmed(); !name.isEmpty())
      plan.setup.teams[i].name = name.toStdString();
  }
  if (setting_->id() != "class") {
    const Setup clocks = setting_->id() == "table" ? plan.setup : Setup();
    plan.setup = {.name = plan.setup.name,
                  .go_time = clocks.go_time,
                  .planning_time = clocks.planning_time,
                  .period_time = clocks.period_time,
                  .by_email = setting_->id() == "email",
                  .one_laptop = setting_->id() == "laptop",
                  .for_adults = true};
  }
  if (setting_->id().starts_with("as "))
    plan.setup.bots = chairs_against(plan.book->scenario, SideId(setting_->id().substr(3)));
  plan.options = Value::object();
  for (std::size_t i = 0; i < options_.size(); ++i) {
    plan.options.set(plan.book->scenario.options[i].id.str(), options_[i]().toStdString());
  }
  return plan;
}

void SetupScreen::start() {
  if (settle_name()) Q_EMIT planned(plan_as_set());
}

void SetupScreen::keyPressEvent(QKeyEvent* event) {
  if (is_enter(*event) && !click_focused_button()) start();
  if (event->key() == Qt::Key_Escape) leave();
}

void SetupScreen::leave() {
  keep();
  Q_EMIT cancelled();
}

}  // namespace sandtable::gui
