#include "lab/bots.hpp"

#include "dice/dice.hpp"

namespace sandtable::lab {
namespace {

template <class Item>
const Item& any_of(const std::vector<Item>& items, Dice& bot_dice) {
  return items.at(static_cast<std::size_t>(bot_dice.face(static_cast<int>(items.size())) - 1));
}

// Leaving out what uses up nothing, and orders that have been given.
std::vector<const Offer*> choices_in(const BotView& bot_view) {
  std::vector<const Offer*> choices;
  for (const Offer& offer : bot_view.offers()) {
    const bool given = offer.sealed && !offer.fields.front().chosen.empty();
    const bool has_no_choice =
        std::ranges::any_of(offer.fields, [](const OfferField& field) { return field.choices.empty(); });
    if (!offer.aside && !given && !has_no_choice && offer.verb != "next") choices.push_back(&offer);
  }
  return choices;
}

std::optional<Command> any_argument(const BotView& bot_view, Dice& bot_dice) {
  const std::optional<Offer> offer = bot_view.argument();
  if (!offer) return std::nullopt;
  const TemplateOffer& pattern = any_of(offer->templates, bot_dice);
  return argue(bot_view, *offer, pattern, any_of(pattern.drafts, bot_dice), bot_dice);
}

// No ready army fits the points, so there is none to pick at random.
bool must_raise_an_army(const BotView& bot_view) {
  const Offer* muster = bot_view.offer("muster");
  return muster != nullptr && muster->fields.front().choices.empty();
}

// Each offer is as likely as any other, and so are arguing and stopping.
Intent at_random(const BotView& bot_view, Dice& bot_dice) {
  const std::vector<const Offer*> choices = choices_in(bot_view);
  if (const auto order = std::ranges::find(choices, true, &Offer::sealed); order != choices.end())
    return Intent::only(take(**order, &bot_dice));
  if (choices.empty() && !contains(bot_view.turn().active, bot_view.role().id)) return {};
  auto pick = static_cast<std::size_t>(bot_dice.face(static_cast<int>(choices.size()) + 2) - 1);
  if (pick > choices.size()) {
    if (std::optional<Command> argument = any_argument(bot_view, bot_dice))
      return Intent::only(std::move(*argument));
    pick = static_cast<std::size_t>(bot_dice.face(static_cast<int>(choices.size()) + 1) - 1);
  }
  if (pick < choices.size()) return Intent::only(take(*choices[pick], &bot_dice));
  // Where each side says that it is ready, nobody else can say so for it.
  if (bot_view.offer("muster") != nullptr)
    return Intent::only(
        take(*bot_view.offer(bot_view.offer("next") != nullptr ? "next" : "muster"), &bot_dice));
  return Intent::nothing();
}

}  // namespace

const std::vector<std::string>& bot_kinds() {
  static const std::vector<std::string> kinds{"steady", "random"};
  return kinds;
}

std::string bar_to_bots(const World& world) {
  return world.option_is("table", "real") ? "A bot cannot see a real table. It needs the figures on screen."
                                          : "";
}

std::vector<Chair> chairs_for(const Cast& cast, const std::string& bot) {
  return mapped(cast.roles, [&](const Role& role) { return Chair{role.id, bot}; });
}

Bots::Bots(const Rulebook& book, const Cast& cast, const std::vector<Chair>& chairs) : book_(&book) {
  for (const Role& role : cast.roles) {
    if (const auto chair = std::ranges::find(chairs, role.id, &Chair::id); chair != chairs.end())
      seats_.append({role.id, chair->bot != "random"});
  }
}

void Bots::look_again() {
  for (Seat& seat : seats_) seat.done = false;
  pressed_ = false;
  refusals_ = 0;
}

void Bots::refused() {
  ++refusals_;
  if (chooser_ < seats_.size()) seats_.at(seats_[chooser_].id).done = true;
  pressed_ = chooser_ == seats_.size();
}

bool Bots::have_the_go(const World& world) const {
  const auto is_a_bot = [this](const RoleId& id) { return seats_.find(id) != nullptr; };
  if (!world.turn.active.empty()) return std::ranges::all_of(world.turn.active, is_a_bot);
  return std::ranges::all_of(world.cast->roles,
                             [&](const Role& role) { return role.retired || is_a_bot(role.id); });
}

// The rules will not let the phase end, so a move or a roll is owed.
std::vector<Command> Bots::what_is_owed(const World& world, Dice& bot_dice) const {
  for (const Seat& seat : seats_) {
    const Role* role = world.cast->roles.find(seat.id);
    if (role == nullptr) continue;
    const BotView bot_view(*book_, world, *role);
    std::vector<const Offer*> choices = choices_in(bot_view);
    const Situation situation = bot_view.situation();
    for (const Check& check : situation.checklist) {
      for (const Check::Action& deed : check.deeds) {
        Command command{{deed.command}};
        if (bot_view.offer(command.verb(), command.unit()) == nullptr) continue;
        command.fields.set("by", seat.id);
        return {command};
      }
    }
    std::erase_if(choices,
                  [](const Offer* offer) { return offer->verb == "move" || offer->verb == "charge"; });
    if (!choices.empty()) return {take(*any_of(choices, bot_dice), &bot_dice)};
    if (auto argument = any_argument(bot_view, bot_dice)) return {std::move(*argument)};
  }
  return {};
}

std::vector<Command> Bots::ask(std::size_t seat_number, const World& world, Dice& bot_dice) {
  chooser_ = seat_number;
  Seat& seat = seats_.begin()[static_cast<std::ptrdiff_t>(seat_number)];
  // The step that added its role may have been undone.
  const Role* role = seat.done ? nullptr : world.cast->roles.find(seat.id);
  if (role == nullptr) return {};
  const BotView bot_view(*book_, world, *role);
  Intent intent = seat.steady || must_raise_an_army(bot_view) ? book_->rules->steady(bot_view, bot_dice)
                                                              : at_random(bot_view, bot_dice);
  seat.done = intent.done;
  return std::move(intent.commands);
}

std::vector<Command> Bots::choose(const World& world, Dice& bot_dice) {
  if (world.turn.over) return {};
  if (world.turn != asked_in_) {
    asked_in_ = world.turn;
    look_again();
  }
  if (std::exchange(pressed_, false)) return what_is_owed(world, bot_dice);
  const std::optional<std::vector<RoleId>> to_ask = book_->rules->roles_to_ask(world);
  for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
    if (to_ask && !contains(*to_ask, seats_[seat].id)) continue;
    if (std::vector<Command> commands = ask(seat, world, bot_dice); !commands.empty()) return commands;
  }
  chooser_ = seats_.size();
  std::vector<Command> end;
  if (have_the_go(world)) end.push_back(next_);
  return end;
}

}  // namespace sandtable::lab
