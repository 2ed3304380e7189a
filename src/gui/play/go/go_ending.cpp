#include "gui/play/go/go_ending.hpp"

#include "base/text.hpp"
#include "gui/document/choosers.hpp"
#include "gui/document/game_document.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/play/go/kept_orders.hpp"
#include "gui/play/go/offer_panel.hpp"
#include "host/pacing.hpp"
#include "json/names.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

namespace {

bool troops_may_move(const View& view) {
  return std::ranges::any_of(view.offers, [&view](const Offer& offer) {
    const UnitView* unit = offer.verb == "move" ? view.units.find(offer.counter) : nullptr;
    return unit != nullptr && unit->traits.symbol != Symbol::leader;
  });
}

}  // namespace

bool arguing_is_aside(const View& view) {
  if (view.on_a_table()) return !view.turn.over;
  const Offer* argue = view.offer("argue");
  return argue != nullptr && argue->aside && is_played_with_counters(view);
}

bool is_a_bots_go(const View& view) {
  const auto is_a_bot = [&view](const RoleId& role) { return !view.roles.at(role).bot.empty(); };
  return !view.turn.active.empty() && std::ranges::all_of(view.turn.active, is_a_bot);
}

GoEnding::GoEnding(GameDocument& document, const ArgumentForm& form, CombatLine& line)
    : document_(&document),
      form_(&form),
      line_(&line),
      end_(make_button({}, "end-go")),
      resolve_(make_button(tr("Resolve the turn (F12)"), "resolve")),
      resolver_(document) {
  end_->setToolTip(tr("Key: F8"));
  (new FlowLayout(this, 5))->addWidget(widening(resolve_));
  connect(&document, &GameDocument::changed, this, [this](bool just_played) {
    if (!just_played) return;
    const Step& last = document_->step(document_->head());
    just_begun_.setRemainingTime(is_automatic(last) && last.command["do"] == Value("next") ? 3000 : 0);
  });
}

void GoEnding::refresh(bool arguing, QWidget& go_row) {
  const View& view = document_->view();
  const bool sealed = view.situation.sealed;
  const Offer* next = view.offer("next");
  end_->setVisible(next != nullptr);
  const bool whole_turn = next != nullptr && (sealed || view.situation.resolving);
  end_->setText(next != nullptr && (!arguing || whole_turn || arguing_is_aside(view))
                    ? for_button(qs(next->label))
                    : tr("Pass"));
  set_look(end_, arguing || whole_turn ? Look::plain : Look::primary);
  end_->setSizePolicy(arguing || whole_turn ? QSizePolicy::Minimum : QSizePolicy::Expanding,
                      QSizePolicy::Fixed);
  if (QWidget* row = whole_turn ? this : &go_row; next != nullptr && end_->parentWidget() != row) {
    row->layout()->addWidget(end_);
    end_->show();
  }
  setVisible(whole_turn);
  const bool all_in = std::ranges::all_of(view.roles, &RoleView::done) && view.situation.lodged.empty() &&
                      std::ranges::none_of(document_->inbox(), &SentView::slot);
  set_look(resolve_, sealed && all_in ? Look::primary : Look::plain);
}

void GoEnding::end_go() {
  if (line_->holds_a_combat()) {
    const auto drop_it = [this] {
      line_->clear();
      pass();
    };
    document_->ask(tr("What is typed has not been entered yet."),
                   {{tr("Enter it"), [this] { line_->confirm(); }}, {tr("Go on without"), drop_it}});
    return;
  }
  const View& view = document_->view();
  // One click too many at the end of a player's own go would cost the bot all of its moves.
  if (is_a_bots_go(view) && !view.situation.resolving)
    return document_->ask(tr("A bot has not finished its go."), {{tr("End it anyway"), [this] { pass(); }}});

  const auto waiting = std::ranges::find_if(view.offers, [](const Offer& offer) {
    return offer.fields.empty() && !offer.aside && offer.verb != "next" && offer.verb != "argue";
  });
  // The key may have been meant for a phase that had nothing in it, and would cost a side all of its moves.
  if (waiting == view.offers.end() && !just_begun_.hasExpired() && arguing_is_aside(view) &&
      troops_may_move(view))
    return document_->ask(tr("The last phase ended by itself, and nothing has moved in this one."),
                          {{tr("End it anyway"), [this] { pass(); }}});
  // On a real table, the dice may well have been rolled there.
  if (waiting == view.offers.end() || !arguing_is_aside(view) || view.on_a_real_table()) return pass();
  document_->ask(
      view.on_a_table() ? tr("There are dice still to roll in this phase.")
                        : tr("There is a roll still to make in this go."),
      {{qs(waiting->label), [this, command = take_up(*waiting)] { document_->submit({command}); }},
       {view.on_a_table() ? tr("Go on without") : tr("End the go without it"), [this] { pass(); }}});
}

void GoEnding::pass() {
  if (document_->busy()) return;
  Q_EMIT passing();
  // With no offer it is sent all the same, so that the refusal can say what is in the way.
  const Offer* next = document_->view().offer("next");
  const Value command = next != nullptr ? take_up(*next) : Value::object({{"do", "next"}});
  close_orders([this, command] { document_->submit({command}); });
}

void GoEnding::close_orders(const std::function<void()>& close) {
  const bool unplayed = std::ranges::any_of(
      document_->inbox(), [](const SentView& sent) { return sent.due && sent.verb() == "submit"; });
  const QString would_wait = tr("A team's plan has not been played. It would wait for that team's next go.");
  if (!document_->view().situation.sealed)
    return unplayed ? document_->ask(would_wait, {{tr("Go on without it"), close}}) : close();
  const Situation situation = document_->umpires_situation();
  std::map<RoleId, Value> kept;
  // They stand whether or not the secrets are showing.
  for (const Offer& offer : document_->all_offers()) {
    if (Value order = kept_order(*document_, offer); !order.is_null())
      kept.emplace(offer.by, std::move(order));
  }
  const auto give_and_close = [this, kept, close] {
    for (const auto& [role, order] : kept) document_->submit({order});
    close();
  };
  std::vector<std::string> silent;
  for (const Standing& standing : situation.standings) {
    if (!standing.done && !kept.contains(standing.role) &&
        std::ranges::count(document_->inbox(), standing.role, &SentView::from) == 0)
      silent.push_back(name_of(document_->view().roles, standing.role));
  }
  QStringList warnings;
  if (!silent.empty())
    warnings << (document_->view().viewer.is_umpire()
                     ? tr("Nothing has come from %1.").arg(qs(listed(silent)))
                     : tr("Some orders have not come."));
  if (unplayed) {
    warnings << would_wait;
  } else if (!situation.lodged.empty()) {
    warnings << tr("An argument has not been rated. It would wait for the next turn.");
  } else if (!form_->is_blank()) {
    warnings << tr("The argument in the form has not been rolled.");
  }
  if (warnings.isEmpty()) return give_and_close();
  document_->ask(warnings.join(' '), {{tr("Open the orders anyway"), give_and_close}});
}

void GoEnding::resolve_turn(std::chrono::milliseconds pause) {
  if (!document_->view().situation.sealed && !document_->view().situation.resolving)
    return document_->complain(tr("There are no sealed orders to resolve."));
  close_orders([this, pause] { resolver_.start(pause); });
}

}  // namespace sandtable::gui
