#include "gui/play/argument/method_panel.hpp"

#include <QRegularExpression>

#include "base/text.hpp"
#include "gui/document/choosers.hpp"
#include "gui/kit/focus.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/sizes.hpp"
#include "gui/play/argument/votes.hpp"
#include "paint/kit/strings.hpp"
#include "rules/argument/arguments.hpp"
#include "rules/argument/methods.hpp"

namespace sandtable::gui {

MethodPanel::MethodPanel(const View& view)
    : usual_(view.situation.method),
      target_(view.situation.target),
      die_(view.situation.argument_die),
      menu_(new QMenu(this)),
      chooser_(make_button({}, "method", Look::quiet)),
      ladder_(new RatingBar(view)),
      votes_(make_line("votes", tr("Votes out of 100, or 9 ayes 4 noes"))),
      ballot_(flow_of({widening(votes_)}, 4)),
      roll_call_(new RollCall),
      hands_(make_line("hands", tr("Or a show of hands, such as 14 ayes 9 noes"))),
      majority_(column_of({roll_call_, hands_}, 4)),
      question_(TextLabel::heading({})),
      verdicts_(new ChipRow("verdicts", Look::plain)),
      odds_(with_name("method-odds", new TextLabel)),
      why_(make_line("rating-reason", tr("Why you rate it so"))),
      says_why_(new QAction(tr("Give reasons for my ratings"), this)) {
  setObjectName("methods");
  for (const Named& each : method_names()) {
    connect(menu_->addAction(each.name), &QAction::triggered, this, [this, id = each.id.toStdString()] {
      choose(id);
      Q_EMIT rated();
    });
  }
  menu_->addSeparator();
  menu_->addAction(says_why_);
  says_why_->setCheckable(true);
  why_->hide();
  why_->setToolTip(tr("If you then change the rating, the first one is on record too"));
  connect(says_why_, &QAction::toggled, why_, &QWidget::setVisible);
  connect(says_why_, &QAction::triggered, why_, qOverload<>(&QWidget::setFocus));
  chooser_->setMenu(menu_);
  fix_height(chooser_, 1.4);
  chooser_->setToolTip(tr("Other ways to settle it"));
  votes_->setToolTip(tr("Type them with spaces between, or paste a column, a tally or a chat. Or press %1 to "
                        "%2 for each hand")
                         .arg(short_cut_name('1'), short_cut_name('9')));
  for (const int percent : {10, 30, 50, 70, 90}) {
    QPushButton* card =
        make_button(QString::number(percent), qPrintable("vote-" + QString::number(percent)), Look::chip);
    card->setAccessibleName(tr("A vote of %1%").arg(percent));
    connect(card, &QPushButton::clicked, this, [this, percent] { add_vote(percent); });
    ballot_->layout()->addWidget(card);
  }
  ballot_->layout()->addWidget(
      make_button(tr("Aye"), "vote-aye", this, [this] { add_hand(true); }, Look::chip));
  ballot_->layout()->addWidget(
      make_button(tr("No"), "vote-no", this, [this] { add_hand(false); }, Look::chip));
  verdicts_->set_labels({tr("It happens"), tr("It does not happen")});
  verdicts_->setToolTip(tr("Keys: %1 and %2").arg(short_cut_name('1'), short_cut_name('2')));
  ladder_->setAccessibleName(tr("How likely is it?"));
  fill_with(this, column_of({row_of({widening(question_), chooser_}), odds_, ladder_, ballot_, majority_,
                             verdicts_, why_},
                            3));
  connect(ladder_, &RatingBar::rated, this, &MethodPanel::note_rating);
  for (const QLineEdit* line : {votes_, hands_})
    connect(line, &QLineEdit::textEdited, this, &MethodPanel::rated);
  connect(roll_call_, &RollCall::voted, this, &MethodPanel::rated);
  roll_call_->show_sides(view);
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
  majority_->setVisible(method == "majority");
  odds_->setVisible(method != "ladder" && method != "umpired");
  question_->set_runs({{(method == "majority" ? tr("Who votes aye?") : tr("How likely is it?")).toUpper(),
                        Tone::muted, true}});
}

void MethodPanel::follow_inbox(const std::vector<SentView>& inbox, const View& view) {
  sent_votes_.clear();
  std::map<SideId, bool> by_side;
  for (const SentView& sent : inbox) {
    if (sent.verb() != "vote") continue;
    sent_votes_.push_back(sent.sent["chance"].number());
    by_side[view.roles.at(sent.from).side] = sent_votes_.back() > 50;
  }
  roll_call_->show_sides(view);
  roll_call_->follow_devices(by_side);
}

QLineEdit* MethodPanel::votes_line() const {
  if (method_ == "majority") return hands_;
  return method_ == "vote" ? votes_ : nullptr;
}

// A count that is typed takes the place of the roll call.
void MethodPanel::add_majority_to(Value& command) const {
  const std::vector<SideId> ayes = roll_call_->ayes();
  if (const std::optional<Hands> hands = read_hands_or_score(hands_->text())) {
    command.set("ayes", hands->ayes).set("noes", hands->noes);
  } else if (!ayes.empty() && hands_->text().trimmed().isEmpty()) {
    const auto count = static_cast<int>(ayes.size());
    command.set("ayes", count).set("noes", roll_call_->voters() - count).set("ayes_from", list_of(ayes));
  }
}

void MethodPanel::add_vote(int percent) {
  // After pasted rows or names it needs a line of its own.
  const QString so_far = votes_->text().trimmed();
  const bool in_a_row = !so_far.contains(QRegularExpression(R"([^\d .,;%])"));
  votes_->setText((so_far + (in_a_row ? " " : "\n") + QString::number(percent)).trimmed());
  Q_EMIT rated();
}

void MethodPanel::add_hand(bool aye) {
  Hands hands = read_hands(votes_->text()).value_or(Hands());
  ++(aye ? hands.ayes : hands.noes);
  votes_->setText(qs(counted(hands.ayes, "aye", "ayes") + ", " + counted(hands.noes, "no", "noes")));
  Q_EMIT rated();
}

// A slip of the mouse that nobody saw is no judgement, and is not kept.
void MethodPanel::note_rating() {
  const std::string earlier = std::exchange(rating_, ladder_->rung()->id.str());
  if (first_rating_.empty() && (before_the_room_ || says_why_->isChecked())) first_rating_ = earlier;
  Q_EMIT rated();
}

void MethodPanel::decide(bool succeeds) {
  succeeds_ = succeeds;
  verdicts_->set_lit(succeeds ? 0 : 1);
  Q_EMIT rated();
}

void MethodPanel::clear() {
  ladder_->set_rating({});
  rating_.clear();
  first_rating_.clear();
  wipe(*why_);
  wipe(*votes_);
  wipe(*hands_);
  roll_call_->set_ayes({});
  succeeds_.reset();
  verdicts_->set_lit(-1);
}

void MethodPanel::fill(const FilledForm& argument) {
  clear();
  choose(argument.has("method") ? argument.text("method") : usual_);
  ladder_->set_rating(argument.text("rating"));
  QStringList votes;
  for (const int vote : argument.numbers("votes")) votes << QString::number(vote);
  for (const int vote : sent_votes_) votes.removeOne(QString::number(vote));
  votes_->setText(votes.join(' '));
  roll_call_->set_ayes(argument.fields["ayes_from"].ids<SideId>());
  if (method_ == "majority" && argument.has("ayes") && !argument.has("ayes_from")) {
    hands_->setText(tr("%1 ayes, %2 noes").arg(argument.number("ayes")).arg(argument.number("noes")));
  } else if (method_ == "vote" && argument.has("ayes")) {
    // Those from devices are counted again when it is sent.
    const auto sent = [this](int side) {
      return static_cast<int>(
          std::ranges::count_if(sent_votes_, [side](int vote) { return (vote - 50) * side > 0; }));
    };
    votes_->setText(tr("%1 ayes, %2 noes")
                        .arg(std::max(0, argument.number("ayes") - sent(1)))
                        .arg(std::max(0, argument.number("noes") - sent(-1))));
  }
  rating_ = argument.text("rating");
  first_rating_ = argument.text("first_rating");
  why_->setText(qs(argument.text("rating_reason")));
  if (argument.has("rating_reason")) says_why_->setChecked(true);
}

void MethodPanel::add_to(Value& command) const {
  if (method_ != usual_) command.set("method", method_);
  if (method_ == "ladder" && ladder_->rung() != nullptr) command.set("rating", ladder_->rung()->id);
  if (method_ == "umpired" && succeeds_) command.set("succeeds", *succeeds_);
  if (command.has("rating") && first_rating_ != rating_) command.set_some("first_rating", first_rating_);
  if (says_why_->isChecked()) command.set_some("rating_reason", why_->text().trimmed().toStdString());
  if (method_ == "majority") add_majority_to(command);
  if (method_ != "vote") return;
  if (std::optional<Hands> hands = read_hands(votes_->text())) {
    // A device's vote is an aye if it is above evens, and a no if it is below.
    for (const int vote : sent_votes_) (vote > 50 ? hands->ayes : hands->noes) += vote != 50 ? 1 : 0;
    command.set("ayes", hands->ayes).set("noes", hands->noes);
    return;
  }
  Value votes = list_of(read_votes(votes_->text()).counted);
  for (const int vote : sent_votes_) votes.push(vote);
  command.set_some("votes", votes);
}

QString MethodPanel::doubts() const {
  constexpr qsizetype most_named = 4;
  const QStringList doubtful =
      method_ == "vote" && !read_hands(votes_->text()) ? read_votes(votes_->text()).doubtful : QStringList();
  if (doubtful.isEmpty()) return {};
  QStringList named;
  for (const QString& piece : doubtful.mid(0, most_named)) named << tr("\"%1\"").arg(cut_short(piece, 24));
  if (doubtful.size() > most_named) named << tr("%1 more").arg(doubtful.size() - most_named);
  return (doubtful.size() == 1 ? tr("%1 is not a vote that can be counted.")
                               : tr("%1 are not votes that can be counted."))
             .arg(named.join(", ")) +
         " " + tr("Each is one whole number from 0 to 100.");
}

QString MethodPanel::what_is_missing() const {
  Value given = Value::object();
  add_to(given);
  if (method_ == "ladder" && !given.has("rating")) return tr("Say how likely it is first.");
  if (method_ == "vote" && !given.has("votes") && !given.has("ayes"))
    return doubts().isEmpty() ? tr("Enter the votes first.") : doubts();
  if (method_ == "majority" && !given.has("ayes"))
    return tr("Click each side that votes aye, or type a count such as 0 ayes 7 noes.");
  return method_ == "umpired" && !succeeds_ ? tr("Say whether it happens first.") : QString();
}

QString MethodPanel::roll_label() const {
  if (method_ == "umpired") return tr("Rule on it");
  if (method_ == "majority") return tr("Count the votes");
  return method_ == "ladder" && ladder_->rung() != nullptr && ladder_->rung()->needs == 0 ? tr("Rule it out")
                                                                                          : tr("Roll");
}

// The ladder's own figures leave out the role's standing modifiers.
void MethodPanel::show_standing_odds(const Value& standing) {
  const Rung* rated = ladder_->rung();
  odds_->setVisible(!standing.list().empty() && rated != nullptr && rated->needs > 0);
  if (rated == nullptr || odds_->isHidden()) return;
  const Rung rung = argument::Arguments::with_standing(*rated, standing, die_);
  odds_->set_runs(
      {{tr("%1% chance.").arg(qRound(rung.chance.real() * 100)), Tone::ink, true},
       {" " + tr("With what stands for and against them, it needs %1.").arg(rung.needs), Tone::muted}});
}

void MethodPanel::show_odds(const Value& reasons) {
  if (method_ == "ladder") return show_standing_odds(reasons["standing"]);
  if (odds_->isHidden()) return;
  FilledForm whole{reasons};
  add_to(whole.fields);
  const argument::Weighing weighing = argument::weigh(whole, method_, target_);
  Runs runs{{sentence(qs(argument::in_words(weighing.working))), Tone::muted}};
  if (weighing.chance)
    runs.insert(runs.begin(),
                {tr("%1% chance.").arg(qRound(weighing.chance->real() * 100)) + " ", Tone::ink, true});
  if (method_ == "vote" && !sent_votes_.empty())
    runs.push_back({" " + tr("From devices: %1.").arg(sent_votes_.size()), Tone::muted});
  if (const QString doubtful = doubts(); !doubtful.isEmpty()) runs.push_back({" " + doubtful, Tone::bad});
  odds_->set_runs(std::move(runs));
}

void MethodPanel::press(int digit) {
  if (method_ == "ladder") ladder_->press(digit);
  if (method_ == "vote") add_vote(digit * 10);
  if (method_ == "majority") roll_call_->press(digit);
  if (method_ == "umpired" && (digit == 1 || digit == 2)) decide(digit == 1);
}

}  // namespace sandtable::gui
