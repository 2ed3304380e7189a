#include "gui/play/go/go_page.hpp"

#include <QBoxLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>

#include "gui/document/choosers.hpp"
#include "gui/kit/banner.hpp"
#include "gui/kit/chip_row.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/text_label.hpp"
#include "gui/play/argument/argument_form.hpp"
#include "gui/play/argument/method_panel.hpp"
#include "gui/play/go/checklist.hpp"
#include "gui/play/go/combat_card.hpp"
#include "gui/play/go/combat_line.hpp"
#include "gui/play/go/counter_panel.hpp"
#include "gui/play/go/offer_panel.hpp"
#include "gui/play/go/order_sheet.hpp"
#include "gui/play/pages/notes_page.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

GoPage::GoPage(GameDocument& document)
    : Page(document, "go"),
      prompt_(new TextLabel({}, {.scale = 1.12})),
      reminder_(new Banner("reminder")),
      move_hint_(new Banner("move-hint")),
      unseen_move_(new Banner("unseen-move")),
      combat_(new CombatCard("combat")),
      line_(new CombatLine(document)),
      checklist_(new Checklist(document)),
      counter_(new CounterPanel(document)),
      offers_(new OfferPanel(document)),
      orders_(new OrderSheet("orders")),
      form_(new ArgumentForm(document)),
      veil_(new Banner("veil")),
      forecast_(new CombatCard("forecast")),
      speaker_(new Chooser("speaker", tr("Who speaks"))),
      remark_(make_line("remark", tr("Their reason"))),
      weighed_remarks_(new ChipRow("remark-weights")),
      remarks_(make_remarks()),
      purpose_(new Banner("purpose")),
      body_(column_of({prompt_, combat_, line_, counter_, checklist_, orders_, purpose_, form_, veil_,
                       forecast_, remarks_, offers_, unseen_move_, nullptr},
                      9)),
      scroll_(scrolling(body_, 14)),
      method_(new MethodPanel(view())),
      roll_(make_button(tr("Roll"), "roll", Look::primary)),
      die_(make_dice_line(tr("They rolled"))),
      propose_(make_button({}, "propose")),
      end_(make_button({}, "end-go")),
      argue_(make_button(tr("Argue…"), "argue")),
      resolve_(make_button(tr("Resolve the turn (F12)"), "resolve")),
      closing_(flow_of({widening(resolve_)}, 5)),
      foot_(column_of({reminder_, move_hint_, method_}, 7)),
      buttons_(flow_of({widening(roll_), die_, propose_, argue_, end_}, 5)),
      resolver_(document) {
  prompt_->setObjectName("prompt");
  die_->setObjectName("die");
  roll_->setToolTip(tr("Key: Enter"));
  end_->setToolTip(tr("Key: F8"));
  propose_->setToolTip(
      tr("Put the argument on the projector before it is rolled, so that others can speak for or against"));
  die_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  body_->setContentsMargins(14, 10, 14, 4);
  fill_with(this, scroll_);
  layout()->setSpacing(2);
  layout()->setContentsMargins(0, 0, 0, 6);
  for (QWidget* part : {foot_, buttons_, closing_}) layout()->addWidget(part);
  buttons_->setContentsMargins(14, 2, 14, 3);

  connect_buttons();
  connect_methods();
  connect(&document, &GameDocument::changed, this, [this](bool just_played) {
    if (just_played) since_last_step_.start();
    if (just_played && arguing_is_aside() && form_->is_blank()) out_of_turn_ = false;
  });
  connect(form_, &ArgumentForm::changed, this, [this] {
    if (form_->is_blank()) method_->clear();
    rolls_when_placed_ = false;
    show_move_hint(!form_->isHidden());
    show_odds();
    // In a cramped column, a template brings its claim to the top, and so the ladder into sight.
    if (foot_->parentWidget() == body_ && !form_->is_edited()) {
      scroll_->verticalScrollBar()->setValue(
          form_->is_blank() ? 0 : form_->claim().mapTo(body_, QPoint()).y() - em(2.6));
    } else if (view().situation.sealed && !form_->is_edited()) {
      // Under a long sheet of orders, the effect must come into sight before it is rolled.
      QTimer::singleShot(20, this, [this] {
        scroll_->ensureVisible(0, form_->is_blank() ? 0 : form_->geometry().bottom(), 0, 4);
      });
    }
    show_forecast();
  });
  connect(&document, &GameDocument::undone, this, &GoPage::take_back);

  form_->refresh();
  if (const auto floor = view_of(document.game(), {Viewer::umpire(), 0}).situation.floor) {
    take_back({{argument_on(*floor).set("do", "argue")}});
  }
}

QWidget* GoPage::make_remarks() {
  speaker_->offer(names_of(FieldType::role, view()));
  QPushButton* in_favour = make_button(tr("For"), "for");
  QPushButton* against = make_button(tr("Against"), "against");
  connect(in_favour, &QPushButton::clicked, this, [this] { remark(false); });
  connect(against, &QPushButton::clicked, this, [this] { remark(true); });
  return section(tr("From the room"),
                 column_of({remark_, flow_of({speaker_, in_favour, against}, 4), weighed_remarks_}, 4));
}

void GoPage::refresh() {
  const Situation& situation = view().situation;
  const QString prompt = qs(situation.prompt);
  // Whoever the sentence opens with is picked out in their side's colour.
  qsizetype subject = 0;
  for (const FieldType type : {FieldType::audience, FieldType::unit}) {
    for (const Named& named : names_of(type, view())) {
      if (prompt.startsWith(named.name + ' ')) subject = std::max(subject, named.name.size());
    }
  }
  prompt_->set_runs({side_run(prompt.left(subject), view().sides.find(situation.called)),
                     {prompt.mid(subject), Tone::ink, true}});
  const Combat* combat = situation.combats.empty() ? nullptr : &situation.combats.front();
  combat_->show_combat(combat, combat != nullptr ? qs(combat->title) : QString(), view());
  arrange();
  const History& history = document().game().history();
  if (taken_back_ && history.leads_to(*taken_back_, history.head())) {
    taken_back_.reset();
    if (!form_->is_edited()) form_->clear();
  }
  offers_->refresh();
  line_->refresh();
  checklist_->refresh();
  if (!lent_to_.is_null() && lent_in_ != situation.go) drop_argument();
  if (lent_to_.is_null()) form_->refresh();
  take_unrated();
  show_orders();
  show_reminders();
  show_form();
}

void GoPage::arrange() {
  // With large text on a small screen, only Roll's row stays fixed, to leave room to see what is rolled.
  const bool cramped = height() < em(36);
  // Room for two lines, and optional moves below the form, keep the templates in one place.
  prompt_->setMinimumHeight(cramped || view().situation.resolving ? 0 : em(3.1));
  auto* body = qobject_cast<QBoxLayout*>(body_->layout());
  const auto put_after = [body](QWidget* widget, const QWidget* other) {
    if (body->indexOf(widget) == body->indexOf(other) + 1) return;
    body->removeWidget(widget);
    body->insertWidget(body->indexOf(other) + 1, widget);
  };
  if (cramped) {
    put_after(foot_, veil_);
    put_after(closing_, foot_);
  } else if (foot_->parentWidget() != this) {
    qobject_cast<QBoxLayout*>(layout())->insertWidget(1, foot_);
    layout()->addWidget(closing_);
  }
  // Roll's row must fit on one line, so there "Show the room" scrolls with the ladder.
  if (cramped != (propose_->parentWidget() == foot_)) {
    const bool hidden = propose_->isHidden();
    (cramped ? foot_ : buttons_)->layout()->addWidget(propose_);
    propose_->setHidden(hidden);
    for (QWidget* after : {argue_, end_}) {
      if (after->parentWidget() != buttons_) continue;
      buttons_->layout()->removeWidget(after);
      buttons_->layout()->addWidget(after);
    }
  }
  for (QWidget* part : {foot_, closing_})
    part->setContentsMargins(cramped ? QMargins() : QMargins(14, 2, 14, 3));
  const bool owed = view().offer("next") == nullptr || view().situation.resolving || arguing_is_aside();
  const QWidget* above_what_is_owed = cramped ? static_cast<QWidget*>(prompt_) : combat_;
  put_after(offers_, owed ? above_what_is_owed : remarks_);
}

void GoPage::resizeEvent(QResizeEvent* /*event*/) {
  arrange();
}

bool GoPage::arguing_is_aside() const {
  if (view().on_a_table()) return !view().turn.over;
  const Offer* argue = view().offer("argue");
  return argue != nullptr && argue->aside && std::ranges::any_of(view().offers, [](const Offer& offer) {
           return static_cast<bool>(offer.counter);
         });
}

void GoPage::show_reminders() {
  const QString due = notes_due(document());
  const bool hidden_move =
      !view().viewer.is_umpire() && std::ranges::any_of(view().units, [this](const UnitView& unit) {
        return unit.is(last_seen_condition) && contains(view().turn.active, unit.role);
      });
  if (view().turn.over) {
    std::vector<Answer> answers{{tr("Debrief"), [this] { Q_EMIT debrief_asked(); }},
                                {tr("Same again"), [this] { Q_EMIT same_again_asked(); }}};
    if (!view().situation.objectives.empty())
      answers.insert(answers.begin(), {tr("Score the objectives"), [this] { Q_EMIT objectives_asked(); }});
    reminder_->say(Banner::Mood::news, {{tr("Ask each team what its plan was.")}}, std::move(answers));
  } else if (offer_reroll()) {
    // It is for this moment, and a note can wait.
  } else if (!due.isEmpty()) {
    reminder_->say(Banner::Mood::secret, {{due}}, {{tr("Deliver"), [this] { Q_EMIT notes_asked(); }}});
  } else {
    reminder_->hide();
  }
  if (!hidden_move || document().privacy().allows_secrets()) return unseen_move_->hide();
  unseen_move_->say(Banner::Mood::secret, {{tr("Any move is secret.")}},
                    {{tr("Move unseen"), [this] { document().privacy().with_secrets([] {}); }}});
}

void GoPage::show_form() {
  const bool aside = arguing_is_aside() && !view().situation.floor;
  const bool wanted = (view().offer("argue") != nullptr && !aside) || out_of_turn_ || form_->is_edited() ||
                      (aside && !form_->is_blank());
  argue_->setVisible(aside);
  // The reminders would push the argument out of sight.
  counter_->setVisible(arguing_is_aside() && (!wanted || counter_->holds_a_counter()));
  argue_->setText(wanted ? tr("Drop it") : tr("Argue…"));
  const bool veiled =
      seals_are_hidden() || (wanted && form_->holds_secret() && !document().privacy().allows_secrets());
  const bool open = wanted && !veiled;
  for (QWidget* part : std::initializer_list<QWidget*>{form_, roll_, die_, propose_}) part->setVisible(open);
  show_veil(veiled);
  const bool lodging = form_->command().has("trigger");
  method_->setVisible(open && !lodging);
  purpose_->setVisible(open && !lent_to_.is_null());
  roll_->setText(lodging ? tr("Lodge it") : method_->roll_label());
  if (lodging || method_->method() == "umpired") die_->hide();
  if (lodging || !lent_to_.is_null()) propose_->hide();
  form_->set_weighed(method_->method() == "pros-cons");
  show_remarks();
  show_odds();
  const bool sealed = view().situation.sealed;
  if (sealed && form_->words_taken().is_null()) propose_->hide();
  propose_->setText(view().situation.floor || sealed ? tr("Withdraw") : tr("Show the room"));
  remarks_->setVisible(open && view().situation.floor.has_value());
  show_move_hint(open);
  show_ways_to_end(open);
  show_forecast();
}

void GoPage::show_veil(bool veiled) {
  veil_->setVisible(veiled);
  if (seals_are_hidden()) {
    veil_->say(Banner::Mood::secret, {{tr("Orders and arguments are sealed.")}},
               {{tr("Enter them"), [this] { unveil(); }}});
  } else if (veiled) {
    veil_->say(Banner::Mood::secret, {{tr("A secret argument is being written.")}},
               {{tr("Show it"), [this] { unveil(); }}, {tr("Drop it"), [this] {
                                                          drop_argument();
                                                          refresh();
                                                        }}});
  }
}

void GoPage::unveil() {
  if (!seals_are_hidden()) return document().privacy().with_secrets([] {});
  Q_EMIT sealed_asked();
}

void GoPage::show_ways_to_end(bool arguing) {
  const bool sealed = view().situation.sealed;
  const Offer* next = view().offer("next");
  end_->setVisible(next != nullptr);
  const bool whole_turn = next != nullptr && (sealed || view().situation.resolving);
  end_->setText(next != nullptr && (!arguing || whole_turn || arguing_is_aside())
                    ? for_button(qs(next->label))
                    : tr("Pass"));
  set_look(end_, arguing || whole_turn ? Look::plain : Look::primary);
  end_->setSizePolicy(arguing || whole_turn ? QSizePolicy::Minimum : QSizePolicy::Expanding,
                      QSizePolicy::Fixed);
  if (QWidget* row = whole_turn ? closing_ : buttons_; next != nullptr && end_->parentWidget() != row) {
    row->layout()->addWidget(end_);
    end_->show();
  }
  closing_->setVisible(whole_turn);
  const bool all_in = std::ranges::all_of(view().roles, &RoleView::done) && view().situation.lodged.empty();
  set_look(resolve_, sealed && all_in ? Look::primary : Look::plain);
}

// The battle that this argument would start, with its odds.
void GoPage::show_forecast() {
  std::vector<Combat> combats;
  Value command = form_->command();
  if (view().viewer.is_umpire() && !form_->isHidden() && command.has("effects")) {
    try {
      command.erase("weights")
          .erase("against_weights")
          .set("method", "ladder")
          .set("do", "argue")
          .set("claim", "forecast")
          .set("rating", view().situation.ladder.front().id)
          .set("force", true);
      combats = document().game().combats_after(document().game().read(command));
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

QString GoPage::claim() const {
  return form_->claim().text();
}

Drafting GoPage::drafting() const {
  if (form_->isHidden()) return Drafting::no_form;
  if (form_->is_blank()) return Drafting::blank;
  if (!form_->places_wanted().empty()) return Drafting::unplaced;
  return method_->isHidden() || method_->what_is_missing().isEmpty() ? Drafting::rated : Drafting::unrated;
}

}  // namespace sandtable::gui
