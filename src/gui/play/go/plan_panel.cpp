#include "gui/play/go/plan_panel.hpp"

#include "gui/document/choosers.hpp"
#include "gui/kit/focus.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "json/names.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

const SentView* waiting_as(const GameDocument& document, ItemId id) {
  return find_by(document.inbox(), std::optional(id), &SentView::item);
}

// The team chose the place before the goes that came between.
QString enemies_at(const PlaceId& place, const UnitView& mover, const View& view) {
  std::vector<std::string> names;
  for (const UnitView& unit : view.units) {
    if (unit.at == place && unit.side && unit.side != mover.side) names.push_back(unit.name);
  }
  return names.empty() ? QString() : PlanPanel::tr(", to face %1").arg(qs(listed(names)));
}

Runs planned_moves_in_words(const SentView& plan, const View& view) {
  const auto could_move = [&plan](const Offer& offer) {
    return offer.verb == "move" && offer.by == plan.from && !offer.counter;
  };
  if (plan.would_move.empty() && plan.problem.empty() && std::ranges::any_of(view.offers, could_move))
    return {{PlanPanel::tr("It has no move."), Tone::muted}};
  Runs runs;
  for (const Command& move : plan.would_move) {
    if (!runs.empty()) runs.push_back({"\n"});
    const UnitView* unit = view.units.find(move.unit());
    if (unit == nullptr) {
      runs.insert(runs.end(),
                  {{PlanPanel::tr("Orders") + ": "}, {qs(capitalised(move.text("order"))), Tone::ink, true}});
    } else if (unit->at == move.place("to")) {
      runs.push_back({PlanPanel::tr("%1 stays").arg(qs(unit->name))});
    } else {
      const bool is_named = unit->name != name_of(view.roles, plan.from);
      runs.insert(
          runs.end(),
          {{(is_named ? PlanPanel::tr("%1 moves from").arg(qs(unit->name)) : PlanPanel::tr("Moves from")) +
            " "},
           {qs(view.place_name(unit->at)), Tone::ink, true},
           {" " + PlanPanel::tr("to") + " "},
           {qs(view.place_name(move.place("to"))), Tone::ink, true},
           {enemies_at(move.place("to"), *unit, view)}});
    }
  }
  return runs;
}

Runs doubts_about(const SentView& plan, const View& view) {
  Runs runs;
  const auto add = [&runs](const QString& line, Tone tone) {
    runs.push_back({(runs.empty() ? "" : "\n") + line, tone});
  };
  if (!plan.problem.empty()) add(qs(plan.problem), Tone::bad);
  for (const std::string& doubt : plan.pasted.doubts) add(qs(doubt), Tone::bad);
  if (const Value& earlier = plan.replaced; !earlier.is_null()) {
    std::vector<std::string> parts = earlier["reasons"].texts();
    if (earlier.has("claim")) parts.insert(parts.begin(), earlier["claim"].text());
    if (earlier.has("to"))
      parts.push_back(
          PlanPanel::tr("To %1").arg(qs(view.place_name(earlier["to"].id<PlaceId>()))).toStdString());
    if (earlier.has("order")) parts.push_back(capitalised(earlier["order"].text()));
    add(PlanPanel::tr("It replaces: %1").arg(qs(joined(parts, " · "))), Tone::muted);
  }
  return runs;
}

}  // namespace

PlanPanel::PlanPanel(GameDocument& document, ArgumentForm& form)
    : document_(&document),
      form_(&form),
      heading_(new TextLabel({}, {.scale = 1.12})),
      move_(new TextLabel),
      stay_(make_button({}, "stay")),

      doubts_(new TextLabel({}, {.scale = 0.92})),
      advice_(make_line("advice", tr("A word of advice, if you like"))),
      notice_(new Banner("plan-notice")) {
  setObjectName("plan");
  QPushButton* ask_again = make_button(tr("Send back…"), "send-back", this, [this] {
    advice_row_->setVisible(advice_row_->isHidden());
    if (advice_row_->isHidden()) return;
    advice_->setFocus();
    scroll_into_view(*advice_);
  });
  QPushButton* send = make_button(tr("Send it back"), "send-it-back", this, &PlanPanel::send_back);
  advice_row_ = row_of({widening(advice_), send});
  advice_row_->hide();
  fill_with(this,
            column_of({heading_, flow_of({widening(move_), stay_, ask_again}, 5), doubts_, advice_row_}, 5));
  connect(stay_, &QPushButton::clicked, this, [this] {
    bool& choice = plan_ && !plan_->could_force.empty() ? forces_ : stays_;
    choice = !choice;
    Q_EMIT changed();
  });
}

const SentView* PlanPanel::first_due() const {
  return first_that(document_->inbox(),
                    [](const SentView& sent) { return sent.due && sent.verb() == "submit"; });
}

void PlanPanel::follow() {
  if (plan_) {
    const SentView* now = waiting_as(*document_, item());

    const bool is_anothers = form_->command()["by"] != Value(plan_->from);
    if (now == nullptr || !now->due || is_anothers || go_ != document_->view().situation.go) {
      if (!is_anothers && !form_->is_edited()) form_->clear();
      release();
    } else if (!newer_) {
      plan_ = *now;
      form_->lend_templates(moves() ? std::optional(now->would_open) : std::nullopt);
    }
  }
  // The words may have come back by another way, as they do when a game is resumed.
  const SentView* due = plan_ ? nullptr : first_due();
  if (due != nullptr && !form_->is_blank() && form_->command()["by"] == Value(due->from) &&
      form_->command()["claim"] == due->would_argue["claim"])
    take(due->item.value_or(ItemId::none), false);
}

void PlanPanel::note_arrival() {
  if (!plan_ || waiting_as(*document_, item()) != nullptr) return;
  for (const SentView& sent : document_->inbox()) {
    if (sent.verb() == "submit" && sent.from == plan_->from && sent.slot == plan_->slot && sent.item > item())
      newer_ = sent.item;
  }
}

void PlanPanel::take_next() {
  if (const SentView* due = first_due(); due != nullptr && !plan_ && form_->is_blank())
    take(due->item.value_or(ItemId::none), true);
}

void PlanPanel::take(ItemId id, bool with_words) {
  const SentView* sent = waiting_as(*document_, id);
  if (sent == nullptr) return;
  release();
  plan_ = *sent;
  go_ = document_->view().situation.go;

  if (!with_words) form_->show_words_in_full();
  if (with_words)
    form_->take_words(
        {sent->would_argue.is_null() ? Value::object({{"by", sent->from}}) : sent->would_argue});
  form_->lend_templates(sent->would_open, sent->sent);
  if (with_words) Q_EMIT taken();
}

void PlanPanel::release() {
  if (!plan_) return;
  plan_.reset();
  newer_.reset();
  stays_ = forces_ = false;
  form_->lend_templates(std::nullopt);
  wipe(*advice_);
  advice_row_->hide();
}

bool PlanPanel::is_private() const {
  return document_->privacy().allows_secrets() && document_->view().viewer.is_umpire();
}

bool PlanPanel::room_has_seen() const {
  const std::optional<Floor>& floor = document_->room_view()->situation.floor;
  return plan_ &&
         (shown_.contains(plan_->item.value_or(ItemId::none)) || (floor && floor->by == plan_->from));
}

bool PlanPanel::is_veiled() const {
  return plan_ && !is_private() && !room_has_seen();
}

void PlanPanel::explain_veil(Banner& veil) {
  if (!plan_) return;

  veil.say(
      Banner::Mood::news,
      {{tr("A plan has come from %1.").arg(qs(name_of(document_->view().roles, plan_->from)))}},
      {{tr("Show it to everyone"), [this] { unveil(); }}, {tr("Read it first"), [this] { read_unseen(); }}});
}

void PlanPanel::read_unseen() {
  document_->privacy().with_secrets([this] { document_->look_through(Viewer::umpire()); });
}

void PlanPanel::unveil() {
  if (!plan_) return;
  if (form_->holds_secret()) return read_unseen();
  shown_.insert(plan_->item.value_or(ItemId::none));
  Q_EMIT changed();
}

void PlanPanel::show_plan(bool open) {
  show_notice();
  setVisible(plan_ && open);

  if (!plan_ || !open) return;
  const View& view = document_->view();
  const RoleView& role = view.roles.at(plan_->from);
  const QString by_what = plan_->pasted.source == "form" ? tr(" by the form") : tr(" in a message");
  heading_->set_runs(
      {side_run(qs(role.name), view.sides.find(role.side)),
       {(role.plural ? tr(" have sent this%1.") : tr(" has sent this%1."))
            .arg(plan_->pasted.source.empty() ? QString() : by_what),
        Tone::ink, true},
       {room_has_seen() || undone_ == item() ? QString() : " " + tr("The room has not seen it."),
        Tone::muted}});
  move_->set_runs(stays_ ? Runs{{tr("Its move is left out."), Tone::muted}}
                         : planned_moves_in_words(*plan_, view));
  stay_->setText(stays_ ? tr("Put it back") : tr("Leave it out"));
  if (!plan_->could_force.empty()) stay_->setText(forces_ ? tr("Leave it out") : tr("Make it anyway"));
  if (forces_) move_->set_runs({{tr("Its move will be forced."), Tone::ink, true}});
  stay_->setVisible(!plan_->would_move.empty() || !plan_->could_force.empty());
  // A reason for refusing a move may tell of a hidden army, and an earlier row has not been let through.
  Runs doubts = doubts_about(*plan_, view);
  if (!doubts.empty() && !is_private())
    doubts = {{plan_->problem.empty() ? tr("It has a note for the umpire's eyes.")
                                      : tr("Part of it is not allowed now."),
               Tone::bad}};
  doubts_->setVisible(!doubts.empty());
  doubts_->set_runs(std::move(doubts));
}

void PlanPanel::show_notice() {
  const SentView* waiting = plan_ ? waiting_as(*document_, newer_.value_or(ItemId::none)) : first_due();
  if (waiting == nullptr || (document_->view().situation.sealed && !is_private())) return notice_->hide();
  const auto read = [this, id = waiting->item.value_or(ItemId::none)] {
    take(id, true);
    Q_EMIT changed();
  };
  const QString name = qs(name_of(document_->view().roles, waiting->from));
  notice_->say(Banner::Mood::news,
               {{(plan_ ? tr("A newer plan has come from %1.") : tr("A plan has come from %1.")).arg(name)}},
               {{form_->is_edited() ? tr("Use it instead") : tr("Read it"), read}});
}

Value PlanPanel::accepting(Value argument) const {
  const bool shows = argument["do"] == Value("propose");
  if (!plan_ || (shows && !moves())) return argument;
  argument.erase("by").set("do", "accept").set("item", static_cast<int>(item())).set_some("show", shows);
  // Everything is given as the umpire has read it, so that nothing can come from a newer plan.
  for (const char* key : {"reasons", "against", "effects"}) argument.set(key, argument[key].list());
  argument.set("secret", argument["secret"].flag());
  if (!moves()) return argument.set("stay", true);
  argument.set_some("force", forces_ && !plan_->could_force.empty());
  Value::List marches;
  for (const Command& move : plan_->would_move.empty() ? plan_->could_force : plan_->would_move) {
    if (move.has("order")) argument.set("order", move.text("order"));
    if (move.has("to") && move.unit())
      marches.push_back(Value::object({{"unit", move.unit()}, {"to", move.text("to")}}));
  }
  return argument.set("moves", marches);
}

void PlanPanel::unless_replaced(const std::function<void()>& play) {
  if (!plan_ || !newer_) return play();
  const auto read = [this] {
    take(item(), true);
    Q_EMIT changed();
  };
  document_->ask(tr("A newer plan has come from %1.").arg(qs(name_of(document_->view().roles, plan_->from))),
                 {{tr("Read it"), read}, {tr("Play this one"), play}});
}

bool PlanPanel::confirm() {
  if (!advice_->hasFocus()) return false;
  send_back();
  return true;
}

void PlanPanel::send_back() {
  if (!plan_) return;
  if (newer_) return document_->complain(tr("The team has already sent a newer plan. Read that first."));
  const Value command = Value::object({{"do", "return"},
                                       {"item", static_cast<int>(plan_->item.value_or(ItemId::none))},
                                       {"text", advice_->text().trimmed().toStdString()}});

  if (document_->view().situation.floor) document_->submit({Value::object({{"do", "withdraw"}})});
  document_->submit({command, [this] {
                       release();
                       form_->clear();
                     }});
}

}  // namespace sandtable::gui
