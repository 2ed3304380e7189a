#include "gui/console/method_panel.hpp"

#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>

#include "core/text.hpp"
#include "gui/console/choosers.hpp"
#include "gui/console/rating_bar.hpp"
#include "gui/widgets/chip_row.hpp"
#include "gui/widgets/layouts.hpp"
#include "gui/widgets/sizes.hpp"
#include "gui/widgets/text_label.hpp"
#include "paint/strings.hpp"
#include "rules/argument/methods.hpp"

namespace sandtable::gui {

namespace {

// A comma with one digit after it is somebody's decimal point.
QStringList votes_in(const QString& typed) {
  static const QRegularExpression gap(R"([\s;%]+|,(?![1-9]\b))");
  return typed.split(gap, Qt::SkipEmptyParts);
}

bool is_a_vote(const QString& word) {
  const std::optional<int> percent = whole_number(word.toStdString());
  return percent && *percent >= 0 && *percent <= 100;
}

}  // namespace

MethodPanel::MethodPanel(const View& view)
    : usual_(view.situation.method),
      target_(view.situation.target),
      menu_(new QMenu(this)),
      chooser_(make_button({}, "method", Look::quiet)),
      ladder_(new RatingBar(view)),
      votes_(make_line("votes", tr("Each vote, out of 100"))),
      ballot_(flow_of({widening(votes_)}, 4)),
      verdicts_(new ChipRow("verdicts", Look::plain)),
      odds_(new TextLabel) {
  setObjectName("methods");
  odds_->setObjectName("method-odds");
  for (const Named& each : method_names()) {
    connect(menu_->addAction(each.name), &QAction::triggered, this, [this, id = each.id.toStdString()] {
      choose(id);
      Q_EMIT rated();
    });
  }
  chooser_->setMenu(menu_);
  fix_height(chooser_, 1.4);
  chooser_->setToolTip(tr("Other ways to settle it"));
  votes_->setToolTip(
      tr("Type or paste them, with spaces between. Or press 1 to 9 for each hand: 10% to 90%"));
  for (const int percent : {10, 30, 50, 70, 90}) {
    QPushButton* card =
        make_button(QString::number(percent), qPrintable("vote-" + QString::number(percent)), Look::chip);
    card->setAccessibleName(tr("A vote of %1%").arg(percent));
    connect(card, &QPushButton::clicked, this, [this, percent] { add_vote(percent); });
    ballot_->layout()->addWidget(card);
  }
  verdicts_->set_labels({tr("It happens"), tr("It does not happen")});
  verdicts_->setToolTip(tr("Keys: 1 and 2"));
  ladder_->setAccessibleName(tr("How likely is it?"));
  fill_with(this, column_of({row_of({widening(TextLabel::heading(tr("How likely is it?"))), chooser_}), odds_,
                             ladder_, ballot_, verdicts_},
                            3));
  connect(ladder_, &RatingBar::rated, this, &MethodPanel::rated);
  connect(votes_, &QLineEdit::textEdited, this, &MethodPanel::rated);
  connect(verdicts_, &ChipRow::chosen, this, [this](int index) { decide(index == 0); });
  choose(usual_);
}

void MethodPanel::choose(const std::string& method) {
  method_ = method;
  const std::vector<Named> names = method_names();
  chooser_->setText(std::ranges::find(names, qs(method), &Named::id)->name);
  ladder_->setVisible(method == "ladder");
  ballot_->setVisible(method == "vote");
  verdicts_->setVisible(method == "umpired");
  odds_->setVisible(method == "vote" || method == "pros-cons");
}

void MethodPanel::add_vote(int percent) {
  votes_->setText((votes_->text().trimmed() + " " + QString::number(percent)).trimmed());
  Q_EMIT rated();
}

void MethodPanel::decide(bool succeeds) {
  succeeds_ = succeeds;
  verdicts_->set_lit(succeeds ? 0 : 1);
  Q_EMIT rated();
}

void MethodPanel::clear() {
  ladder_->set_rating({});
  wipe(*votes_);
  succeeds_.reset();
  verdicts_->set_lit(-1);
}

void MethodPanel::fill(const Slip& argument) {
  clear();
  choose(argument.has("method") ? argument.text("method") : usual_);
  ladder_->set_rating(argument.text("rating"));
  QStringList votes;
  for (const int vote : argument.numbers("votes")) votes << QString::number(vote);
  votes_->setText(votes.join(' '));
}

void MethodPanel::add_to(Value& command) const {
  if (method_ != usual_) command.set("method", method_);
  if (method_ == "ladder" && ladder_->rung() != nullptr) command.set("rating", ladder_->rung()->id);
  if (method_ == "umpired" && succeeds_) command.set("succeeds", *succeeds_);
  if (method_ != "vote") return;
  Value votes;
  for (const QString& vote : votes_in(votes_->text())) {
    if (is_a_vote(vote)) votes.push(vote.toInt());
  }
  command.set_some("votes", votes);
}

QString MethodPanel::what_is_missing() const {
  Value given = Value::object();
  add_to(given);
  if (method_ == "ladder" && !given.has("rating")) return tr("Say how likely it is first.");
  for (const QString& vote : method_ == "vote" ? votes_in(votes_->text()) : QStringList()) {
    if (!is_a_vote(vote))
      return tr("\"%1\" is not a vote. Each is a whole number from 0 to 100.").arg(cut_short(vote, 20));
  }
  if (method_ == "vote" && !given.has("votes")) return tr("Enter the votes first.");
  return method_ == "umpired" && !succeeds_ ? tr("Say whether it happens first.") : QString();
}

QString MethodPanel::roll_label() const {
  if (method_ == "umpired") return tr("Rule on it");
  return method_ == "ladder" && ladder_->rung() != nullptr && ladder_->rung()->needs == 0 ? tr("Rule it out")
                                                                                          : tr("Roll");
}

void MethodPanel::show_odds(const Value& reasons) {
  if (odds_->isHidden()) return;
  Slip whole{reasons};
  add_to(whole.fields);
  const argument::Weighing weighing = argument::weigh(whole, method_, target_);
  Runs runs{{sentence(qs(weighing.working)), Tone::muted}};
  if (weighing.chance)
    runs.insert(runs.begin(),
                {tr("%1% chance.").arg(qRound(weighing.chance->real() * 100)) + " ", Tone::ink, true});
  odds_->set_runs(std::move(runs));
}

bool MethodPanel::press(int digit) {
  if (method_ == "ladder") return ladder_->press(digit);
  const bool votes = method_ == "vote" && digit >= 0;
  const bool decides = method_ == "umpired" && (digit == 1 || digit == 2);
  if (votes) add_vote(digit * 10);
  if (decides) decide(digit == 1);
  return votes || decides;
}

}  // namespace sandtable::gui
