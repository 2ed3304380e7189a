// The go page in a turn that is played under seal, and with arguments that came in a player's own words.

#include "base/text.hpp"
#include "gui/play/argument/argument_form.hpp"
#include "gui/play/go/go_page.hpp"
#include "gui/play/go/order_sheet.hpp"
#include "json/names.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

Value GoPage::argument_on(const Floor& floor) {
  Value argument =
      Value::object({{"by", floor.by},
                     {"claim", floor.claim},
                     {"reasons", list_of(floor.reasons)},
                     {"secret", floor.secret},
                     {"effects", list_of(floor.effects, [](const Effect& effect) { return effect.fields; })}})
          .set_some("audience", floor.secret ? list_of(floor.audience.viewers()) : Value())
          .set_some("rating", floor.rung ? Value(floor.rung->id) : Value())
          .set_some("against", list_of(floor.against));
  for (const auto& [key, value] : floor.rating.fields()) argument.set(key, value);
  return argument;
}

bool GoPage::seals_are_hidden() const {
  return view().situation.sealed && !view().viewer.is_umpire() && view().viewer != document().own_eyes();
}

void GoPage::show_orders() {
  std::vector<const Offer*> sealed;
  for (const Offer& offer : view().offers) {
    if (offer.sealed && !seals_are_hidden()) sealed.push_back(&offer);
  }
  orders_->show_offers(sealed, view());
}

void GoPage::queue(std::vector<Value> arguments) {
  queued_ = std::move(arguments);
  queued_for_ = view().situation.go;
  // A new reply takes the place of whatever its writer said before.
  if (!form_->is_edited() || (!queued_.empty() && form_->command()["by"] == queued_.front()["by"]))
    form_->clear();
  refresh();
}

void GoPage::rate(const RoleId& role) {
  const auto lodged = std::ranges::find(view().situation.lodged, role, &Floor::by);
  // A new reply takes the place of an undone argument, and of whatever its writer said before.
  const auto is_in_the_form = [this](const Floor& floor) {
    return argument_on(floor) == form_->words_taken();
  };
  if (std::ranges::none_of(view().situation.lodged, is_in_the_form) &&
      (form_->command()["by"] == Value(role) || (taken_back_ && !form_->is_edited())))
    form_->clear();
  // One that is already in the form keeps its effect and its rating, and this waits its turn.
  if (lodged != view().situation.lodged.end() && form_->is_blank()) form_->take_words({argument_on(*lodged)});
  refresh();
}

void GoPage::take_unrated() {
  if (queued_for_ != view().situation.go) queued_.clear();
  if (form_->is_edited() || seals_are_hidden() || !lent_to_.is_null()) return;
  std::vector<Value> unrated = queued_;
  for (const Floor& floor : view().situation.lodged) unrated.push_back(argument_on(floor));
  if (const std::optional<Floor>& open = view().situation.floor;
      open && !view().roles.at(open->by).bot.empty()) {
    // Only the umpire's view has its effects, and a bot puts nothing secret to the room.
    const Game& game = document().game();
    unrated.push_back(
        argument_on(game.book().rules->situation(game.world(), Viewer::umpire()).floor.value_or(*open)));
  }
  if (!form_->words_taken().is_null() && !contains(unrated, form_->words_taken())) form_->clear();
  if (!unrated.empty() && form_->is_blank() && view().offer("argue") != nullptr)
    form_->take_words({unrated.front()});
}

void GoPage::close_orders(const std::function<void()>& close) {
  if (!view().situation.sealed) return close();
  const Situation situation = view_of(document().game(), {Viewer::umpire(), 0}).situation;
  std::vector<std::string> silent;
  for (const Standing& standing : situation.standings) {
    if (!standing.done) silent.push_back(name_of(view().roles, standing.role));
  }
  QStringList warnings;
  if (!silent.empty())
    warnings << (view().viewer.is_umpire() ? tr("Nothing has come from %1.").arg(qs(listed(silent)))
                                           : tr("Some orders have not come."));
  if (!situation.lodged.empty()) {
    warnings << tr("An argument has not been rated. It would wait for the next turn.");
  } else if (!form_->is_blank()) {
    warnings << tr("The argument in the form has not been rolled.");
  }
  if (warnings.isEmpty()) return close();
  Q_EMIT question(warnings.join(' '), {{tr("Open the orders anyway"), close}});
}

void GoPage::resolve_turn(std::chrono::milliseconds pause) {
  if (!view().situation.sealed && !view().situation.resolving) {
    Q_EMIT complaint(tr("There are no sealed orders to resolve."));
    return;
  }
  close_orders([this, pause] { resolver_.start(pause); });
}

}  // namespace sandtable::gui
