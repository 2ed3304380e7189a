#include "gui/play/go/argument_sender.hpp"

#include <QApplication>
#include "gui/document/choosers.hpp"
#include "gui/kit/look.hpp"

namespace sandtable::gui {

ArgumentSender::ArgumentSender(GameDocument& document, ArgumentForm& form, MethodPanel& method,
                               const SpecialArgument& special, MoveHint& move_hint, PlanPanel& plan)
    : document_(&document),
      form_(&form),
      method_(&method),
      special_(&special),
      move_hint_(&move_hint),
      plan_(&plan),
      roll_(make_button(tr("Roll"), "roll", Look::primary)),
      die_(with_name("die", make_dice_line(tr("They rolled")))),
      propose_(make_button({}, "propose")) {
  roll_->setToolTip(tr("Key: Enter"));
  die_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  // A click would otherwise put the cursor after the die that came back, and a 5 would be corrected to 56.
  connect(
      qApp, &QApplication::focusChanged, die_,
      [this] {
        if (die_->hasFocus() && !die_->isModified()) die_->selectAll();
      },
      Qt::QueuedConnection);
  propose_->setToolTip(
      tr("Put the argument on the projector before it is rolled, so that others can speak for or against"));
  connect(propose_, &QPushButton::clicked, this, [this] {
    const Value by = document_->view().situation.sealed ? form_->words_taken()["by"] : Value();
    if (!document_->view().situation.floor && by.is_null()) return propose();
    document_->submit({Value::object({{"do", "withdraw"}}).set_some("by", by)});
  });
  update_floor_.setSingleShot(true);
  connect(&update_floor_, &QTimer::timeout, this, [this] {
    if (document_->view().situation.floor && !form_->command()["claim"].text().empty()) propose();
  });
  constexpr int pause_in_typing = 700;
  connect(method_, &MethodPanel::rated, this, [this] {
    if (!document_->view().situation.floor) return;
    method_->votes_line() != nullptr ? update_floor_.start(pause_in_typing) : propose();
  });
  connect(form_, &ArgumentForm::reasoned, this, [this] {
    if (document_->view().situation.floor && method_->method() == "pros-cons" && form_->is_edited())
      update_floor_.start(pause_in_typing);
  });
}

void ArgumentSender::show_controls(bool arguing) {
  const Situation& situation = document_->view().situation;
  // One team's die must not be rolled as the next team's.
  if (std::exchange(go_, situation.go) != situation.go) wipe(*die_);
  const bool lodging = form_->command().has("trigger");
  method_->setVisible(arguing && !lodging);
  method_->set_before_the_room(situation.floor.has_value());
  roll_->setVisible(arguing);
  QString label = lodging ? tr("Lodge it") : method_->roll_label();
  if (plan_->moves() && !situation.sealed) label = tr("Move and %1").arg(label.toLower());
  if (plan_->moves() && form_->is_blank())
    label = situation.sealed ? tr("Seal the order") : tr("Make the move");
  roll_->setText(label);
  die_->setVisible(arguing && !lodging && method_->method() != "umpired" && method_->method() != "majority");
  propose_->setVisible(arguing && !lodging && !special_->is_open() &&
                       (!situation.sealed || (!form_->words_taken().is_null() && !plan_->has_plan())));
  // A secret argument is put only to those who may hear it.
  const QString shows = form_->command()["secret"].flag() ? tr("Show own side") : tr("Show the room");
  propose_->setText(situation.floor || situation.sealed ? tr("Withdraw") : shows);
  form_->set_weighed(method_->method() == "pros-cons");
  show_odds();
}

void ArgumentSender::show_odds() {
  Value reasons = form_->command();
  if (const std::optional<Floor>& floor = document_->view().situation.floor;
      floor && !special_->is_open() && reasons["by"].id<RoleId>() == floor->by) {
    reasons.set("remarks", list_of(floor->remarks, [](const Remark& remark) {
                  return Value::object({{"against", remark.against}, {"weight", remark.weight}});
                }));
  }
  method_->show_odds(document_->with_standing(reasons));
}

void ArgumentSender::fill_dice(const std::vector<int>& faces) {
  QStringList words;
  for (const int face : faces) words << QString::number(face);
  die_->setText(words.join(' '));
}

Value ArgumentSender::argument() const {
  Value argument = form_->command();
  method_->add_to(argument);
  return argument;
}

void ArgumentSender::roll() {
  if (!document_->busy()) plan_->unless_replaced([this] { roll_as_read(); });
}

void ArgumentSender::roll_as_read() {
  if (plan_->moves() && form_->is_blank()) return send(plan_->accepting(Value::object({{"claim", ""}})));
  const Value command = form_->command();
  if (command["claim"].text().empty()) {
    form_->focus_claim();
    return document_->complain(tr("Choose a kind of argument, or type what happens."));
  }
  const bool lodging = command.has("trigger");
  if (const QString missing = method_->what_is_missing(); !lodging && !missing.isEmpty())
    return document_->complain(missing);
  if (move_hint_->delay_roll()) return;
  if (lodging || method_->doubts().isEmpty()) return send_argument();
  document_->ask(method_->doubts(), {{tr("Roll with the others"), [this] { send_argument(); }}});
}

void ArgumentSender::send_argument() {
  update_floor_.stop();
  Value command = form_->command().set("do", "argue");
  if (command.has("trigger")) {
    command.erase("weights").erase("against_weights");
  } else {
    method_->add_to(command);
  }
  if (!die_->isHidden()) add_dice(command, *die_);
  for (const auto& [key, value] : special_->command().fields()) command.set(key, value);
  // A triggered secret keeps its author, and has just the effects that are in the form.
  if (command["do"] == Value("trigger")) command.erase("by").set("effects", command["effects"].list());
  send(special_->is_open() ? command : plan_->accepting(command));
}

void ArgumentSender::send(const Value& command) {
  if (document_->busy()) return;
  document_->submit({command, [this] {
                       wipe(*die_);
                       Q_EMIT rolled();
                     }});
}

void ArgumentSender::propose() {
  Value command = argument();
  if (command["claim"].text().empty())
    return document_->complain(tr("Choose a kind of argument, or type what happens."));
  update_floor_.stop();
  // The umpire's mind is not read out before the ruling.
  document_->submit({plan_->accepting(command.erase("succeeds").erase("trigger").set("do", "propose"))});
}

void ArgumentSender::reweigh_remarks(const Value& weights) {
  document_->submit({argument().set("do", "propose").set("remark_weights", weights)});
}

}  // namespace sandtable::gui
