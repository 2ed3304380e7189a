#include "gui/play/go/go_argument.hpp"

#include <QApplication>
#include <QMenu>

#include "gui/kit/look.hpp"
#include "gui/play/go/go_ending.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

bool seals_are_hidden(const GameDocument& document) {
  const View& view = document.view();
  return view.situation.sealed && !view.viewer.is_umpire() && view.viewer != document.own_eyes();
}

GoArgument::GoArgument(GameDocument& document, const QWidget& page)
    : document_(&document),
      page_(&page),
      form_(new ArgumentForm(document)),
      plan_(new PlanPanel(document, *form_)),
      move_hint_(new MoveHint(document, *form_)),
      veil_(new Banner("veil")),
      facts_(new FactReminder),
      forecast_(new CombatCard("forecast")),
      remarks_(new RemarksPanel(document)),
      special_(new SpecialArgument(document, *form_)),
      method_(new MethodPanel(view())),
      waiting_words_(new WaitingWords(document, method_->menu())),
      argue_(make_button(tr("Argue…"), "argue")),
      sender_(document, *form_, *method_, *special_, *move_hint_, *plan_),
      queue_(document, *form_) {
  connect_buttons();
  connect_form();
  connect_inbox();
  connect(&document, &GameDocument::changed, this, [this](bool just_played) {
    if (just_played) since_last_step_.start();
    plan_held_ = false;
    if (just_played && arguing_is_aside(view()) && form_->is_blank()) out_of_turn_ = false;
  });
  connect(&document, &GameDocument::undone, this, &GoArgument::take_back);
}

void GoArgument::start() {
  form_->refresh();
  if (const auto floor = document_->umpires_situation().floor)
    take_back({{ArgumentQueue::argument_on(*floor).set("do", "argue")}});
}

void GoArgument::connect_buttons() {
  connect(sender_.roll_button(), &QPushButton::clicked, this, [this] {
    if (!form_->is_blank() || !is_too_soon()) roll();
  });
  connect(sender_.propose_button(), &QPushButton::clicked, this, [this] {
    if (form_->is_blank()) return;
    // What is typed next is the room's, and must not run on from the team's last reason.
    for (QLineEdit* line : form_->findChildren<QLineEdit*>()) line->setModified(false);
    Q_EMIT focus_released();
  });
  connect(argue_, &QPushButton::clicked, this, [this] {
    if (form_->isHidden()) return argue_out_of_turn();
    drop();
    show();
  });
  QMenu& menu = method_->menu();
  menu.addSeparator();
  menu.addAction(tr("A contest with other arguments…"), this, &GoArgument::contest_asked);
  menu.addAction(tr("A saving argument…"), this, [this] { special_->begin_saving({}); });
}

void GoArgument::connect_form() {
  connect(form_, &ArgumentForm::changed, this, [this] {
    if (form_->is_blank()) method_->clear();
    sender_.show_odds();
    show_forecast();
    if (plan_->moves()) sender_.show_controls(!form_->isHidden());
  });
  // It is queued, since the form says so in the middle of being cleared.
  connect(form_, &ArgumentForm::reasoned, this, &GoArgument::show, Qt::QueuedConnection);
  connect(method_, &MethodPanel::rated, this, &GoArgument::show);
  connect(remarks_, &RemarksPanel::reweighed, &sender_, &ArgumentSender::reweigh_remarks);
  connect(move_hint_, &MoveHint::ready_to_roll, this, [this] {
    if (page_->isVisible()) roll();
  });
  connect(&sender_, &ArgumentSender::rolled, this, [this] {
    Q_EMIT focus_released();
    drop();
  });
  connect(special_, &SpecialArgument::interrupting, this, [this] { set_aside_ = unsent(); });
  connect(special_, &SpecialArgument::begun, this, &GoArgument::argue_out_of_turn);
  connect(special_, &SpecialArgument::cancelled, this, &GoArgument::cancel);
}

void GoArgument::refresh() {
  if (queue_.drop_redone()) sender_.fill_dice({});
  if (special_->is_stale()) drop();
  if (!special_->is_open()) form_->refresh();
  follow_inbox(!plan_held_);
  if (!seals_are_hidden(*document_) && !special_->is_open() && !plan_->has_plan()) queue_.take_next();
  show();
}

void GoArgument::show() {
  const bool aside = arguing_is_aside(view()) && !view().situation.floor;
  const bool wanted = (view().offer("argue") != nullptr && !aside) || out_of_turn_ || plan_->has_plan() ||
                      form_->is_edited() || (aside && !form_->is_blank());
  argue_->setVisible(aside);
  argue_->setText(wanted ? tr("Drop it") : tr("Argue…"));
  const bool veiled = seals_are_hidden(*document_) || plan_->is_veiled() ||
                      (wanted && form_->holds_secret() && !document_->privacy().allows_secrets());
  const bool open = wanted && !veiled;
  form_->setVisible(open);
  show_veil(veiled);
  plan_->show_plan(open);
  special_->setVisible(open && special_->is_open());
  sender_.show_controls(open);
  remarks_->show_weights(method_->method() == "pros-cons");
  remarks_->setVisible(open && view().situation.floor.has_value());
  move_hint_->refresh(open);
  Q_EMIT shown(wanted);
  show_forecast();
}

bool GoArgument::confirm() {
  const bool weighs = method_->method() == "pros-cons";
  if (plan_->confirm() || (plan_->has_plan() && (plan_->is_veiled() || weighs) && is_too_soon())) return true;
  if (plan_->is_veiled() && !seals_are_hidden(*document_)) {
    plan_->read_unseen();
    return true;
  }
  // Only the umpire can say whose reason it is, and whether it is for or against.
  if (remarks_->go_on_to_the_speaker() || remarks_->isAncestorOf(QApplication::focusWidget())) return true;
  // Pros and cons need no rating, so there only the reasons show that the argument is finished.
  return (drafting() != Drafting::rated || weighs) && form_->go_on_to_the_reasons();
}

void GoArgument::roll() {
  if (remarks_->isHidden() || remarks_->line().text().trimmed().isEmpty()) return sender_.roll();
  const auto go_without = [this] {
    wipe(remarks_->line());
    sender_.roll();
  };
  document_->ask(tr("The remark from the room has not been added. Press For or Against to add it."),
                 {{tr("Roll without it"), go_without}});
}

QLineEdit* GoArgument::line_for_words() {
  if (form_->isHidden() && arguing_is_aside(view())) {
    out_of_turn_ = true;
    show();
  }
  if (form_->isHidden()) return nullptr;
  return remarks_->isHidden() ? &form_->line_for_words() : &remarks_->line();
}

std::vector<QLineEdit*> GoArgument::lines_for_numbers() const {
  if (form_->isHidden() || form_->is_blank()) return {};
  return {method_->votes_line(), drafting() == Drafting::rated ? sender_.die_line() : nullptr};
}

Value GoArgument::unsent() const {
  Value words = Value::object().set_some("remark", remarks_->line().text().toStdString());
  const Value argument = sender_.argument();
  if (!form_->is_edited() && !argument.has("trigger") && !argument.has("votes"))
    return set_aside_.has("argument") ? set_aside_ : words;
  words.set("argument", argument).set("bookmark", form_->bookmark());
  words.set_some("dice", sender_.die_line()->text().toStdString());
  if (special_->is_open())
    words.set("lent_to", special_->command())
        .set("why", special_->accessibleName().toStdString())
        .set_some("set_aside", set_aside_);
  return words;
}

void GoArgument::restore(const Value& unsent) {
  const Value& argument = unsent["argument"];
  remarks_->line().setText(qs(unsent["remark"].text()));
  if (unsent.has("lent_to")) special_->begin(qs(unsent["why"].text()), unsent["lent_to"], argument);
  set_aside_ = unsent["set_aside"];
  if (argument.is_null()) return;
  form_->resume({argument}, unsent["bookmark"]);
  method_->fill({argument});
  sender_.die_line()->setText(qs(unsent["dice"].text()));
}

void GoArgument::connect_inbox() {
  connect(document_, &GameDocument::inbox_changed, this, [this] {
    const QWidget* focus = QApplication::focusWidget();
    const bool rated = method_->method() != "pros-cons" && method_->what_is_missing().isEmpty();
    plan_held_ = rated || form_->underMouse() ||
                 (qobject_cast<const QLineEdit*>(focus) != nullptr && page_->isAncestorOf(focus));
    plan_->note_arrival();
    follow_inbox(!plan_held_);
    show();
  });
  connect(plan_, &PlanPanel::taken, this, [this] {
    method_->clear();
    since_last_step_.start();
    out_of_turn_ = arguing_is_aside(view());
  });
  connect(plan_, &PlanPanel::changed, this, &GoArgument::outdated);
}

void GoArgument::follow_inbox(bool may_take) {
  if (special_->is_open()) plan_->release();
  if (!special_->is_open()) plan_->follow();
  // Where the go is played with counters, the form would push them out of sight.
  if (may_take && !special_->is_open() && !seals_are_hidden(*document_) && !arguing_is_aside(view()))
    plan_->take_next();
  method_->follow_inbox(document_->inbox(), view());
  waiting_words_->refresh();
}

void GoArgument::show_veil(bool veiled) {
  veil_->setVisible(veiled);
  if (seals_are_hidden(*document_)) {
    veil_->say(Banner::Mood::secret, {{tr("Orders and arguments are sealed.")}},
               {{tr("Enter them"), [this] { unveil(); }}});
  } else if (plan_->is_veiled()) {
    plan_->explain_veil(*veil_);
  } else if (veiled) {
    veil_->say(Banner::Mood::secret, {{tr("A secret argument is being written.")}},
               {{tr("Show it"), [this] { unveil(); }}, {tr("Drop it"), [this] { cancel(); }}});
  }
}

void GoArgument::unveil() {
  // A stray letter must not put a team's words before the room.
  if (!seals_are_hidden(*document_) && plan_->is_veiled()) return plan_->read_unseen();
  if (!seals_are_hidden(*document_)) return document_->privacy().with_secrets([] {});
  Q_EMIT sealed_asked();
}

void GoArgument::remind_of(const UnitId& unit) {
  facts_->note_counter(unit, view());
  facts_->refresh(view(), form_->isHidden() ? std::vector<Effect>() : FilledForm{form_->command()}.effects());
}

// The battle that this argument would start, with its odds.
void GoArgument::show_forecast() {
  remind_of({});
  std::vector<Combat> combats;
  Value command = form_->command();
  if (!form_->isHidden() && command.has("effects")) {
    try {
      command.erase("weights")
          .erase("against_weights")
          .set("method", "ladder")
          .set("do", "argue")
          .set("claim", "forecast")
          .set("rating", view().situation.ladder.front().id)
          .set("force", true);
      combats = document_->combats_after(command);
    } catch (const Refusal&) {
      // Half-written effects have no forecast. Rolling will say what is wrong with them.
      combats.clear();
    }
  }
  std::erase_if(combats, [this](const Combat& combat) {
    return std::ranges::count(view().situation.combats, combat.at, &Combat::at) > 0;
  });
  forecast_->show_combat(combats.empty() ? nullptr : &combats.front(), tr("If it comes to battle"), view());
}

bool GoArgument::is_too_soon() const {
  return since_last_step_.isValid() && since_last_step_.elapsed() < QApplication::doubleClickInterval();
}

void GoArgument::take_back(const Command& command) {
  if (!queue_.take_back(command)) return;
  form_->show_words_in_full();
  plan_->follow();
  plan_->note_undo();
  method_->fill(command);
  show();
  sender_.fill_dice(command.numbers("dice"));
}

void GoArgument::take_new_plan(const RoleId& role) {
  const bool is_claimed = plan_->has_plan() || form_->is_edited() || !form_->words_taken().is_null();
  if (!is_claimed || form_->command()["by"] == Value(role)) {
    plan_->release();
    form_->clear();
  }
  plan_held_ = false;
  Q_EMIT outdated();
}

void GoArgument::argue_out_of_turn() {
  out_of_turn_ = true;
  show();
  form_->focus_claim();
}

void GoArgument::drop() {
  out_of_turn_ = false;
  special_->end();
  plan_->release();
  form_->return_to_the_go();
  if (const Value words = std::exchange(set_aside_, {}); words.has("argument")) restore(words);
}

void GoArgument::cancel() {
  drop();
  Q_EMIT outdated();
}

void GoArgument::put_away() {
  if (special_->is_open() && !form_->is_edited()) cancel();
  if (!arguing_is_aside(view()) || form_->is_edited()) return;
  drop();
  show();
}

Value GoArgument::in_hand() const {
  if (form_->is_blank() || form_->holds_secret() || special_->is_open()) return {};
  return sender_.argument();
}

void GoArgument::press_digit(int digit) {
  if (method_->isVisible()) method_->press(digit);
}

Drafting GoArgument::drafting() const {
  if (form_->isHidden()) return Drafting::no_form;
  if (form_->is_blank()) return Drafting::blank;
  if (!form_->places_wanted().empty()) return Drafting::unplaced;
  return method_->isHidden() || method_->what_is_missing().isEmpty() ? Drafting::rated : Drafting::unrated;
}

}  // namespace sandtable::gui
