#include "gui/play/go/go_page.hpp"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollBar>

#include "gui/document/choosers.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/play/argument/effect_words.hpp"
#include "paint/kit/strings.hpp"
#include "paint/text/story_text.hpp"

namespace sandtable::gui {

GoPage::GoPage(GameDocument& document)
    : Page(document, "go"),
      prompt_(with_name("prompt", new TextLabel({}, {.scale = 1.12}))),
      reminder_(new GoReminder(document)),
      unseen_move_(new Banner("unseen-move")),
      combat_(new CombatCard("combat")),
      line_(new CombatLine(document)),
      checklist_(new Checklist(document)),
      counter_(new CounterPanel(document)),
      offers_(new OfferPanel(document)),
      orders_(new OrderSheet("orders")),
      argument_(document, *this),
      body_(column_of({prompt_, combat_, line_, counter_, checklist_, orders_}, 9)),
      scroll_(scrolling(body_, 14)),
      ending_(new GoEnding(document, argument_.form(), *line_)),
      foot_(column_of(argument_.foot(reminder_), 7)),
      buttons_(
          flow_of({widening(argument_.controls().roll_button()), argument_.controls().die_line(),
                   argument_.controls().propose_button(), argument_.argue_button(), ending_->end_button()},
                  5)) {
  for (QWidget* part : argument_.body()) body_->layout()->addWidget(part);
  for (QWidget* part : std::initializer_list<QWidget*>{offers_, unseen_move_})
    body_->layout()->addWidget(part);
  qobject_cast<QBoxLayout*>(body_->layout())->addStretch(1);
  body_->setContentsMargins(14, 10, 14, 4);
  fill_with(this, scroll_);
  layout()->setSpacing(2);
  layout()->setContentsMargins(0, 0, 0, 6);
  for (QWidget* part : std::initializer_list<QWidget*>{foot_, buttons_, ending_}) layout()->addWidget(part);
  buttons_->setContentsMargins(14, 2, 14, 3);

  connect(ending_->end_button(), &QPushButton::clicked, this, [this] {
    if (!argument_.is_too_soon()) ending_->end_go();
  });
  connect(ending_->resolve_button(), &QPushButton::clicked, this, [this] {
    if (!argument_.is_too_soon()) Q_EMIT resolving_asked();
  });
  connect(ending_, &GoEnding::passing, &argument_, &GoArgument::stop_arguing_out_of_turn);
  connect(orders_, &OrderSheet::ordered, this, [this, &document](const Value& command) {
    document.submit({command, [this, by = command["by"].id<RoleId>()] { argument_.form().turn_to(by); }});
  });
  connect(&argument_.form(), &ArgumentForm::changed, this, &GoPage::scroll_to_the_template);
  connect(&argument_.form(), &ArgumentForm::changed, this, &GoPage::show_marches);
  connect(reminder_, &GoReminder::reroll_asked, this, [this, &document](Value command) {
    QLineEdit* dice = argument_.controls().die_line();
    if (dice->isVisible()) add_dice(command, *dice);
    document.submit({command, [dice] { wipe(*dice); }});
  });
  connect(&argument_, &GoArgument::shown, this, &GoPage::make_room_for_the_argument);
  connect(&argument_, &GoArgument::outdated, this, &GoPage::refresh);
  argument_.start();
}

void GoPage::scroll_to_the_template() {
  const ArgumentForm* form = &argument_.form();
  if (form->is_edited()) return;
  // In a cramped column, a template brings its claim to the top, and so the ladder into sight.
  if (foot_->parentWidget() == body_) {
    scroll_->verticalScrollBar()->setValue(
        form->is_blank() ? 0 : form->claim().mapTo(body_, QPoint()).y() - em(2.6));
  } else if (view().situation.sealed || arguing_is_aside(view())) {
    // Under a long sheet of orders or a counter's targets, the effect must come into sight before it is
    // rolled.
    QTimer::singleShot(20, this, [this, form] {
      scroll_->ensureVisible(0, form->is_blank() ? 0 : form->geometry().bottom(), 0, 4);
    });
  }
}

std::map<UnitId, QString> GoPage::pick_up(const UnitId& unit) {
  std::map<UnitId, QString> badges = counter_->show_counter(unit);
  // The counter in hand is reported again after every step, and must not undo a choice that was made since.
  if (std::exchange(held_, unit) != unit && unit && arguing_is_aside(view()))
    argument_.form().suggest_unit(unit);
  argument_.remind_of(unit);
  show_counter_panel();
  return badges;
}

// With no counter in hand it has only reminders, which would push the argument out of sight.
void GoPage::show_counter_panel() {
  counter_->setVisible(!closing_lines(view()).empty() ||
                       (arguing_is_aside(view()) && (!arguing_ || counter_->holds_a_counter())));
}

void GoPage::make_room_for_the_argument(bool wanted) {
  arguing_ = wanted;
  show_counter_panel();
  prompt_->setVisible(argument_.plan().isHidden());
  show_marches();
  ending_->refresh(!argument_.form().isHidden(), *buttons_);
}

// An army that is about to hide must not be invited to move in the open first.
void GoPage::show_marches() {
  const bool hides =
      std::ranges::any_of(FilledForm{argument_.form().command()}.effects(),
                          [](const Effect& effect) { return static_cast<bool>(unit_hidden_by(effect)); });
  offers_->show_marches(!argument_.plan().moves() && !hides);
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
  offers_->refresh();
  line_->refresh();
  checklist_->refresh();
  show_orders();
  reminder_->refresh();
  show_unseen_move();
  argument_.refresh();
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
    put_after(foot_, argument_.veil());
    put_after(ending_, foot_);
  } else if (foot_->parentWidget() != this) {
    qobject_cast<QBoxLayout*>(layout())->insertWidget(1, foot_);
    layout()->addWidget(ending_);
  }
  // Roll's row must fit on one line, so there "Show the room" scrolls with the ladder.
  QPushButton* propose = argument_.controls().propose_button();
  if (cramped != (propose->parentWidget() == foot_)) {
    const bool hidden = propose->isHidden();
    (cramped ? foot_ : buttons_)->layout()->addWidget(propose);
    propose->setHidden(hidden);
    for (QWidget* after : {argument_.argue_button(), ending_->end_button()}) {
      if (after->parentWidget() != buttons_) continue;
      buttons_->layout()->removeWidget(after);
      buttons_->layout()->addWidget(after);
    }
  }
  for (QWidget* part : std::initializer_list<QWidget*>{foot_, ending_})
    part->setContentsMargins(cramped ? QMargins() : QMargins(14, 2, 14, 3));
  const bool owed = view().offer("next") == nullptr || view().situation.resolving || arguing_is_aside(view());
  const QWidget* above_what_is_owed = cramped ? static_cast<QWidget*>(prompt_) : combat_;
  put_after(offers_, owed ? above_what_is_owed : argument_.body().back());
}

void GoPage::resizeEvent(QResizeEvent* /*event*/) {
  arrange();
}

void GoPage::show_orders() {
  std::vector<const Offer*> sealed;
  for (const Offer& offer : view().offers) {
    if (offer.sealed && !seals_are_hidden(document())) sealed.push_back(&offer);
  }
  orders_->show_offers(sealed, view(), &document());
}

void GoPage::show_unseen_move() {
  const bool hidden_move =
      !view().viewer.is_umpire() && std::ranges::any_of(view().units, [this](const UnitView& unit) {
        return unit.is(last_seen_condition) && contains(view().turn.active, unit.role);
      });
  if (!hidden_move || document().privacy().allows_secrets()) return unseen_move_->hide();
  unseen_move_->say(Banner::Mood::secret, {{tr("Any move is secret.")}},
                    {{tr("Move unseen"), [this] { document().privacy().with_secrets([] {}); }}});
}

// Enter goes to the first part that has a use for it.
void GoPage::confirm() {
  const ArgumentForm& form = argument_.form();
  if (offers_->dice_line()->hasFocus() && offers_->confirm()) return;
  if (argument_.confirm() || (form.isHidden() && line_->confirm())) return;
  if (form.is_blank() && argument_.is_too_soon()) return;
  if ((form.isHidden() || (form.is_blank() && !argument_.plan().moves())) && offers_->confirm()) return;
  if (!form.isHidden()) return argument_.roll();
  // Enter never throws away a move.
  if (!argument_.is_veiled() && orders_->isHidden() && offers_->isHidden() && unseen_move_->isHidden() &&
      !arguing_is_aside(view()))
    ending_->end_go();
}

QLineEdit* GoPage::line_for_words() {
  return argument_.form().isHidden() && line_->isVisible() ? line_->line() : argument_.line_for_words();
}

QLineEdit* GoPage::line_for_numbers() const {
  std::vector<QLineEdit*> lines = argument_.lines_for_numbers();
  if (lines.empty() && !line_->isVisible()) lines = {counter_->dice_line(), offers_->dice_line()};
  const auto* waiting =
      first_that(lines, [](const QLineEdit* line) { return line != nullptr && line->isVisible(); });
  return waiting != nullptr ? *waiting : nullptr;
}

Value GoPage::unsent() const {
  Value words = argument_.unsent().set_some("combat", line_->line()->text().toStdString());
  return words.fields().empty() ? Value()
                                : words.set("go", view().situation.go).set("after", document().head());
}

void GoPage::restore(const Value& unsent) {
  // If play has gone on since, they may have been rolled, or would be rolled as another team's.
  const Value& argument = unsent["argument"];
  const bool rolled = unsent["after"].step() != document().head() && argument.has("claim") &&
                      document().step(document().head()).command["claim"] == argument["claim"];
  if (unsent.is_null() || unsent["go"].text() != view().situation.go || rolled) return;
  line_->line()->setText(qs(unsent["combat"].text()));
  argument_.restore(unsent);
  refresh();
}

}  // namespace sandtable::gui
