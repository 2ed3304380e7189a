#include "gui/army/army_builder.hpp"

#include <QBoxLayout>
#include <QFileDialog>
#include <QKeyEvent>
#include <QPointer>

#include "base/text.hpp"
#include "gui/army/army_files.hpp"
#include "gui/kit/focus.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "paint/kit/strings.hpp"
#include "sandtable/error.hpp"

namespace sandtable::gui {

using Mood = Banner::Mood;

namespace {

// The army as the side last sent it, before the rules filled it in.
Army as_mustered(const GameDocument& document, const SideId& side, const ArmyList& list,
                 const Army& filled_in) {
  for (StepId id = document.head(); id != StepId::start; id = document.step(id).parent) {
    const Value& command = document.step(id).command;
    if (command["do"] == Value("muster") && command["side"] == Value(side))
      return army_from(command["army"], list);
  }
  return filled_in;
}

}  // namespace

ArmyBuilder::ArmyBuilder(GameDocument& document, Side side, const Recruiting& recruiting)
    : document_(&document),
      side_(std::move(side)),
      list_(recruiting.list),
      size_(recruiting.points),
      total_(with_name("total", new TextLabel({}, {.scale = 1.15}))),
      message_(new Banner("army-message")),
      saved_(new ChipRow("saved-armies")),
      light_(new Chooser("light", tr("The light infantry brigade"))),
      name_(make_line("army-name", tr("A name to save it by"))),
      // In large text a regiment takes two lines, and needs a gap to tell it from the next.
      rows_(with_name("regiments", column_of({}, em(1) > 16 ? em(1) : 4))) {
  setObjectName("army");
  setAccessibleName(tr("Army builder"));
  setFocusPolicy(Qt::StrongFocus);
  message_->hide();
  QPushButton* muster_it = make_button(tr("Muster this army"), "muster", Look::primary);
  QPushButton* keep = make_button(tr("Save for another day"), "save-army", this, &ArmyBuilder::save);
  QPushButton* back = make_button(tr("Back"), "back", this, &ArmyBuilder::closed);
  QWidget* shop = scrolling(make_shop(), 4);
  shop->setFixedWidth(std::min(em(25), 420));
  QWidget* whole = column_of(
      {row_of({widening(TextLabel::title(tr("%1: buy your army in secret").arg(qs(side_.name)))), back}),
       total_, message_},
      6);
  qobject_cast<QBoxLayout*>(whole->layout())
      ->addWidget(row_of({shop, scrolling(column_of({rows_, nullptr}), 4)}, 14), 1);
  whole->layout()->addWidget(flow_of({light_, name_, keep, widening(muster_it)}, 8));
  fill_with(this, whole, {20, 14, 20, 14});

  connect(muster_it, &QPushButton::clicked, this, [this] { muster(false); });
  connect(light_, &Chooser::activated, this, [this](int index) {
    army_.light = index;
    show_rows();
  });
  connect(&document, &GameDocument::refused, this,
          [this](const Submission& /*submission*/, const Refusal& refusal) {
            std::vector<Answer> answers;
            if (refusal.can_force) answers.push_back({tr("Do it anyway"), [this] { muster(true); }});
            message_->mention(Mood::trouble, qs(refusal.what()), std::move(answers));
          });
  show_saved();
  const auto own = recruiting.armies.find(side_.id);
  take(own != recruiting.armies.end() ? as_mustered(document, side_.id, *list_, own->second) : Army());
}

QWidget* ArmyBuilder::make_shop() {
  auto* ready = new ChipRow("ready-armies");
  auto* arms = new ChipRow("arms");
  auto* famous = new ChipRow("famous");
  ready->set_answers(mapped(list_->ready, [this](const Army& army) {
    return Answer{tr("%1 (%2)").arg(qs(army.name)).arg(list_->points_of(army)), [this, army] { take(army); }};
  }));
  arms->set_answers(mapped(list_->arms, [this](const Arm& arm) {
    const QString label = arm.crew > 1 ? tr("%1: one with its crew (%2)") : tr("%1: a regiment (%2)");
    return Answer{label.arg(qs(arm.name)).arg(arm.points_for(arm.regiment)),
                  [this, arm] { add({arm.id, arm.regiment}); }};
  }));
  famous->set_answers(mapped(list_->famous.at(side_.id), [this](const Regiment& regiment) {
    const int points = list_->arms.at(regiment.arm).points_for(regiment.men);
    return Answer{tr("%1 (%2)").arg(qs(list_->title_of(regiment))).arg(points),
                  [this, regiment] { add(regiment); }};
  }));
  QPushButton* open = make_button(tr("Open an army's file…"), "open-army", this, [this] {
    const QString path = QFileDialog::getOpenFileName(this, tr("Open an army"), armies_folder(side_.id),
                                                      tr("Armies (*.json)"));
    if (!path.isEmpty()) open_file(path);
  });
  QPushButton* clear = make_button(tr("Start again"), "clear-army", this, [this] { take({}); });

  return column_of(
      {section(tr("Ready armies"), ready), section(tr("Add"), arms), section(tr("Famous units"), famous),
       section(tr("Your saved armies"), column_of({saved_, flow_of({open, clear})})), nullptr},
      14);
}

void ArmyBuilder::show_saved() {
  std::vector<Answer> armies;
  for (const QString& path : saved_armies(side_.id))
    armies.push_back({cut_short(QFileInfo(path).completeBaseName(), 36), [this, path] { open_file(path); }});
  saved_->set_answers(std::move(armies));
}

void ArmyBuilder::open_file(const QString& path) {
  try {
    take(load_army(path, *list_));
  } catch (const Error& error) {
    message_->mention(Mood::trouble, qs(error.what()));
  }
}

void ArmyBuilder::take(Army army) {
  army_ = std::move(army);
  name_->setText(qs(army_.name));
  show_rows();
}

void ArmyBuilder::add(Regiment regiment) {
  const auto same = [&](const Regiment& other) {
    return list_->title_of(other) == list_->title_of(regiment);
  };
  if ((regiment.number > 0 || !regiment.name.empty()) && std::ranges::any_of(army_.regiments, same))
    return message_->mention(Mood::news, tr("%1 is in the army already.").arg(qs(list_->title_of(regiment))));
  const Arm& arm = list_->arms.at(regiment.arm);
  // The last few points buy a short regiment.
  if (const int men = (size_ - list_->points_of(army_)) / arm.points * arm.crew; men > 0)
    regiment.men = std::min(regiment.men, men);
  if (arm.brigaded && std::ranges::count(list_->brigades_of(army_), 1) == 0) army_.light = 1;
  const auto later = std::ranges::find_if(army_.regiments, [&](const Regiment& other) {
    return list_->arms.index_of(other.arm) > list_->arms.index_of(arm.id);
  });
  army_.regiments.insert(later, std::move(regiment));
  show_rows();
}

void ArmyBuilder::show_rows() {
  regiment_rows_.clear();
  empty_out(*rows_);
  const std::vector<int> brigades = list_->brigades_of(army_);
  const int count = brigades.empty() ? 0 : std::ranges::max(brigades);
  army_.light = std::min(army_.light, count);
  const auto brigade = [this](int number) {
    return qs(ordinal(number) + " " + list_->echelons.front().name);
  };
  for (std::size_t index = 0; index < army_.regiments.size(); ++index) {
    const Arm& arm = list_->arms.at(army_.regiments[index].arm);
    const QString light = brigades[index] == army_.light ? tr(", light") : "";
    auto* row = new RegimentRow(army_.regiments[index], arm,
                                brigades[index] > 0 ? brigade(brigades[index]) + light : qs(arm.name));
    regiment_rows_.push_back(row);
    rows_->layout()->addWidget(row);
    row->show();
    connect(row, &RegimentRow::edited, this, [this, row, index] {
      army_.regiments.at(index) = row->regiment();
      show_total();
    });
    connect(row, &RegimentRow::dismissed, this, [this, index] {
      army_.regiments.erase(army_.regiments.begin() + static_cast<std::ptrdiff_t>(index));
      show_rows();
    });
  }
  std::vector<Named> choices{{"0", tr("No light infantry")}};
  for (int number = 1; number <= count; ++number)
    choices.push_back({QString::number(number), tr("Light infantry: %1").arg(brigade(number))});
  light_->offer(choices);
  light_->choose(std::to_string(army_.light));
  show_total();
  chain_tab_order(this);
}

void ArmyBuilder::show_total() {
  message_->hide();
  Army dealt = army_;
  list_->give_default_names(dealt, side_.id);
  for (std::size_t index = 0; index < regiment_rows_.size(); ++index)
    regiment_rows_[index]->show_defaults(dealt.regiments.at(index));
  const int points = list_->points_of(army_);
  Runs runs{{tr("%1 of %2 points. ").arg(points).arg(size_), points > size_ ? Tone::bad : Tone::ink, true}};
  if (points != size_)
    runs.push_back(
        {(points > size_ ? tr("%1 too many. ") : tr("%1 still to spend. ")).arg(std::abs(size_ - points)),
         points > size_ ? Tone::bad : Tone::muted});
  QStringList formations;
  const std::vector<int> counts = list_->formations_in(army_);
  for (std::size_t level = 0; level < counts.size(); ++level) {
    const std::string name = slug(list_->echelons[level].name);
    if (counts[level] > 0)
      formations << qs(counted(counts[level], name, name.ends_with('s') ? name : name + "s"));
  }
  if (!formations.isEmpty())
    runs.push_back({tr("%1; %2 figures with the generals, who are free.")
                        .arg(formations.join(", "))
                        .arg(list_->figures_in(army_)),
                    Tone::muted});
  if (army_.regiments.empty()) runs.push_back({tr("Take a ready army, or add regiments."), Tone::muted});
  total_->set_runs(std::move(runs));
}

void ArmyBuilder::save() {
  army_.name = name_->text().trimmed().toStdString();
  if (army_.name.empty()) {
    name_->setFocus();
    return message_->mention(Mood::news, tr("Give the army a name first."));
  }
  try {
    message_->mention(Mood::news, tr("Saved as %1").arg(save_army(army_, side_.id)));
    show_saved();
  } catch (const Error& error) {
    message_->mention(Mood::trouble, qs(error.what()));
  }
}

void ArmyBuilder::muster(bool forced) {
  if (document_->busy()) return;
  army_.name = name_->text().trimmed().toStdString();
  document_->submit({Value::object({{"do", "muster"}, {"side", side_.id}, {"army", encode_army(army_)}})
                         .set_some("force", forced),
                     [builder = QPointer(this)] {
                       if (builder) Q_EMIT builder->closed();
                     }});
}

void ArmyBuilder::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) Q_EMIT closed();
  if (!is_enter(*event) || click_focused_button()) return;
  if (name_->hasFocus()) save();
  if (hasFocus()) muster(false);
}

}  // namespace sandtable::gui
