// What the go page's buttons and keys do.
#include <QApplication>
#include <QLineEdit>
#include <QPushButton>

#include "gui/document/choosers.hpp"
#include "gui/kit/banner.hpp"
#include "gui/kit/focus.hpp"
#include "gui/play/argument/argument_form.hpp"
#include "gui/play/argument/method_panel.hpp"
#include "gui/play/go/combat_line.hpp"
#include "gui/play/go/counter_panel.hpp"
#include "gui/play/go/go_page.hpp"
#include "gui/play/go/offer_panel.hpp"
#include "gui/play/go/order_sheet.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

void GoPage::connect_buttons() {
  connect(roll_, &QPushButton::clicked, this, [this] {
    if (!form_->is_blank() || !is_too_soon()) roll();
  });
  connect(argue_, &QPushButton::clicked, this, [this] {
    out_of_turn_ = form_->isHidden();
    if (!out_of_turn_) form_->return_to_the_go();
    show_form();
    if (out_of_turn_) form_->focus_claim();
  });
  connect(counter_, &CounterPanel::question, this, &GoPage::question);
  connect(counter_, &CounterPanel::complaint, this, &GoPage::complaint);
  connect(line_, &CombatLine::complaint, this, &GoPage::complaint);
  connect(offers_, &OfferPanel::complaint, this, &GoPage::complaint);
  connect(offers_, &OfferPanel::army_asked, this, &GoPage::army_asked);
  connect(end_, &QPushButton::clicked, this, [this] {
    if (!is_too_soon()) end_go();
  });
  connect(propose_, &QPushButton::clicked, this, [this] {
    const Value by = view().situation.sealed ? form_->words_taken()["by"] : Value();
    if (!view().situation.floor && by.is_null()) return propose();
    document().submit({Value::object({{"do", "withdraw"}}).set_some("by", by)});
  });
  connect(resolve_, &QPushButton::clicked, this, [this] {
    if (!is_too_soon()) Q_EMIT resolving_asked();
  });
  connect(orders_, &OrderSheet::ordered, this, [this](const Value& command) {
    document().submit({command, [this, by = command["by"].id<RoleId>()] { form_->turn_to(by); }});
  });
}

bool GoPage::is_too_soon() const {
  return since_last_step_.isValid() && since_last_step_.elapsed() < QApplication::doubleClickInterval();
}

// An undone argument comes back to be corrected.
void GoPage::take_back(const Command& command) {
  // Words that are no longer lodged must not be left ready to roll.
  if (command.verb() == "propose" && view().situation.sealed && !form_->is_edited() &&
      form_->command()["by"] == command.fields["by"] && form_->words_taken().is_null())
    form_->clear();
  if (command.verb() != "argue" || form_->is_edited()) return;
  taken_back_ = document().game().history().redo_after(document().game().history().head());
  form_->fill(command);
  method_->fill(command);
  show_form();
}

void GoPage::confirm() {
  // Only the umpire can say whose reason it is, and whether it is for or against.
  if (remark_->hasFocus()) return speaker_->setFocus();
  if (form_->isHidden() && line_->confirm()) return;
  // Pros and cons need no rating, so there only the reasons show that the argument is finished.
  if ((drafting() != Drafting::rated || method_->method() == "pros-cons") && form_->go_on_to_the_reasons())
    return;
  if (remarks_->isAncestorOf(QApplication::focusWidget()) || (form_->is_blank() && is_too_soon())) return;

  if ((form_->isHidden() || form_->is_blank()) && offers_->confirm()) return;
  if (!form_->isHidden()) return roll();
  // Enter never throws away a move.
  if (veil_->isHidden() && orders_->isHidden() && offers_->isHidden() && unseen_move_->isHidden() &&
      !arguing_is_aside())
    end_go();
}

void GoPage::roll() {
  if (document().busy()) return;
  const Value command = form_->command();
  if (command["claim"].text().empty()) {
    form_->focus_claim();
    Q_EMIT complaint(tr("Choose a kind of argument, or type what happens."));
    return;
  }
  const bool lodging = command.has("trigger");
  if (const QString missing = method_->what_is_missing(); !lodging && !missing.isEmpty()) {
    Q_EMIT complaint(missing);
    return;
  }
  rolls_when_placed_ = !form_->places_wanted().empty();
  if (rolls_when_placed_) {
    show_move_hint(true);
    return scroll_into_view(*move_hint_);
  }
  if (lodging || method_->doubts().isEmpty()) return send_argument();
  Q_EMIT question(method_->doubts(), {{tr("Roll with the others"), [this] { send_argument(); }}});
}

void GoPage::send_argument() {
  if (document().busy()) return;
  update_floor_.stop();
  Value command = form_->command().set("do", "argue");
  if (command.has("trigger")) {
    command.erase("weights").erase("against_weights");
  } else {
    method_->add_to(command);
  }
  if (!die_->isHidden()) add_dice(command, *die_);
  for (const auto& [key, value] : lent_to_.fields()) command.set(key, value);
  // A triggered secret keeps its author, and has just the effects that are in the form.
  if (command["do"] == Value("trigger")) command.erase("by").set("effects", command["effects"].list());
  document().submit({command, [this] {
                       wipe(*die_);
                       std::erase(queued_, form_->words_taken());
                       Q_EMIT rolled();
                       drop_argument();
                     }});
}

void GoPage::propose() {
  Value command = form_->command();
  if (command["claim"].text().empty()) {
    Q_EMIT complaint(tr("Choose a kind of argument, or type what happens."));
    return;
  }
  update_floor_.stop();
  method_->add_to(command);
  // The umpire's mind is not read out before the ruling.
  document().submit({command.erase("succeeds").erase("trigger").set("do", "propose")});
}

void GoPage::remark(bool against) {
  if (remark_->text().trimmed().isEmpty()) return remark_->setFocus();
  document().submit({Value::object({{"do", "reason"},
                                    {"by", speaker_->id()},
                                    {"text", remark_->text().toStdString()},
                                    {"against", against}}),
                     [this] { wipe(*remark_); }});
}

void GoPage::end_go() {
  if (line_->holds_a_combat()) {
    const auto drop_it = [this] {
      line_->clear();
      pass();
    };
    Q_EMIT question(tr("What is typed has not been entered yet."),
                    {{tr("Enter it"), [this] { line_->confirm(); }}, {tr("Go on without"), drop_it}});
    return;
  }
  const auto waiting = std::ranges::find_if(view().offers, [](const Offer& offer) {
    return offer.fields.empty() && !offer.aside && offer.verb != "next" && offer.verb != "argue";
  });
  // On a real table, the dice may well have been rolled there.
  if (waiting == view().offers.end() || !arguing_is_aside() || view().on_a_real_table()) return pass();
  Q_EMIT question(
      view().on_a_table() ? tr("There are dice still to roll in this phase.")
                          : tr("There is a roll still to make in this go."),
      {{qs(waiting->label), [this, command = take_up(*waiting)] { document().submit({command}); }},
       {view().on_a_table() ? tr("Go on without") : tr("End the go without it"), [this] { pass(); }}});
}

void GoPage::put_argument_away() {
  line_->clear();
  if (!lent_to_.is_null() && !form_->is_edited()) {
    drop_argument();
    refresh();
  }
  if (!arguing_is_aside() || form_->is_edited()) return;
  out_of_turn_ = false;
  form_->return_to_the_go();
  show_form();
}

void GoPage::pass() {
  if (document().busy()) return;
  out_of_turn_ = false;
  // With no offer it is sent all the same, so that the refusal can say what is in the way.
  const Offer* next = view().offer("next");
  const Value command = next != nullptr ? take_up(*next) : Value::object({{"do", "next"}});
  close_orders([this, command] { document().submit({command}); });
}

void GoPage::argue_out_of_turn() {
  out_of_turn_ = true;
  show_form();
  form_->focus_claim();
}

QLineEdit* GoPage::line_for_words() {
  if (form_->isHidden() && line_->isVisible()) return line_->line();
  if (form_->isHidden() && arguing_is_aside()) {
    out_of_turn_ = true;
    show_form();
  }
  if (form_->isHidden()) return nullptr;
  return remarks_->isHidden() ? &form_->line_for_words() : remark_;
}

QLineEdit* GoPage::line_for_numbers() const {
  std::vector<QLineEdit*> lines;
  if (!form_->isHidden() && !form_->is_blank()) {
    lines = {method_->votes_line(), drafting() == Drafting::rated ? die_ : nullptr};
  } else if (!line_->isVisible()) {
    lines = {counter_->dice_line(), offers_->dice_line()};
  }
  const auto waiting =
      std::ranges::find_if(lines, [](const QLineEdit* line) { return line != nullptr && line->isVisible(); });
  return waiting != lines.end() ? *waiting : nullptr;
}

void GoPage::press_digit(int digit) {
  if (method_->isVisible()) method_->press(digit);
}

void GoPage::suggest_attack(const PlaceId& place) {
  form_->suggest_attack(place);
}

}  // namespace sandtable::gui
