#include "gui/document/bot_driver.hpp"

#include "base/hash.hpp"
#include "gui/kit/preferences.hpp"
#include "host/senders.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

bool withdraws_for_a_bot(const Value& command, const Game& game) {
  const auto is_a_bot = [&game](const RoleId& role) {
    return std::ranges::count(game.setup().bots, role, &Chair::id) > 0;
  };
  return command["do"] == Value("withdraw") &&
         (command.has("by") ? is_a_bot(command["by"].id<RoleId>())
                            : std::ranges::any_of(game.world().turn.active, is_a_bot));
}

}  // namespace

SideId lone_side(const Cast& cast, const std::vector<Chair>& chairs) {
  std::vector<SideId> sides;
  for (const Role& role : cast.roles) {
    if (std::ranges::count(chairs, role.id, &Chair::id) == 0 && !contains(sides, role.side))
      sides.push_back(role.side);
  }
  return sides.size() == 1 && !chairs.empty() ? sides.front() : SideId();
}

std::vector<Chair> chairs_against(const Cast& cast, const SideId& side) {
  std::vector<Chair> chairs = lab::chairs_for(cast, "steady");
  std::erase_if(chairs, [&](const Chair& chair) { return cast.roles.at(chair.id).side == side; });
  return chairs;
}

BotDriver::BotDriver(GameDocument& document, bool paused)
    : document_(&document),
      bot_dice_(sha256_number(document.game().seeds().back() + "/bots")),
      head_(document.game().history().head()),
      pause_(paused ? Pause::after_undo : Pause::none) {
  beat_.setSingleShot(true);
  connect(&beat_, &QTimer::timeout, this, &BotDriver::act);
  connect(document_, &GameDocument::changed, this, &BotDriver::follow);
  connect(document_, &GameDocument::kept, this, &BotDriver::seat);
  seat();
}

void BotDriver::seat() {
  if (chairs_ == document_->setup().bots) return;
  // New bots are seated to play.
  if (bots_) pause_ = Pause::none;
  chairs_ = document_->setup().bots;
  bots_ = std::make_shared<lab::Bots>(document_->game().book(), document_->cast(), chairs_);
  intended_.clear();
  stale_ = true;
  beat_.start(preferences::bot_pause().get() / 2);
  Q_EMIT changed();
}

void BotDriver::set_paused(bool paused) {
  pause_ = paused ? Pause::asked_for : Pause::none;
  stale_ = stale_ || (!paused && intended_.empty());
  beat_.start(0);
  Q_EMIT changed();
}

void BotDriver::hold(bool held) {
  held_ = held;
  beat_.start(0);
}

void BotDriver::follow(bool just_played) {
  const History& history = document_->game().history();
  if (std::exchange(head_, history.head()) == history.head()) return;
  if (!std::exchange(own_step_, false)) {
    intended_.clear();
    stale_ = true;
    // Left to play, a bot would at once put the same argument again.
    const bool taken_back = !just_played || withdraws_for_a_bot(history.at(head_).command, document_->game());
    const Pause wanted = taken_back ? Pause::after_undo : Pause::none;
    if (pause_ != Pause::asked_for && std::exchange(pause_, wanted) != wanted) Q_EMIT changed();
  }
  // A result takes longer to read than a move, and a pass must not hurry one off the screen.
  const int pause = preferences::bot_pause().get() / (history.at(head_).rolls.empty() ? 4 : 1);
  if (has_bots()) beat_.start(std::max(pause, beat_.remainingTime()));
}

void BotDriver::act() {
  if (!has_bots() || is_paused() || held_ || thinking_ || document_->game().world().turn.over) return;
  if (!document_->idle() || !document_->is_saved()) return beat_.start(document_->is_saved() ? 5 : 500);
  if (intended_.empty()) return think();
  Value command = std::move(intended_.front().fields);
  intended_.pop_front();
  submit(std::move(command));
}

void BotDriver::think() {
  if (std::exchange(all_refused_, false) && !stale_) bots_->refused();
  if (std::exchange(stale_, false)) bots_->look_again();
  const std::string bar = bots_->are_stuck() ? tr("The bots can find nothing to do.").toStdString()
                                             : lab::bar_to_bots(document_->game().world());
  if (!bar.empty()) {
    set_paused(true);
    return document_->complain(qs(bar));
  }
  thinking_ = true;
  thinker_.take(
      [this, bots = bots_, world = std::make_shared<const World>(document_->game().world())]() mutable {
        std::vector<Command> commands = bots->choose(*world, bot_dice_);
        // The copy shares its pages with the game's world, so it is let go of on the game's thread.
        thinker_.send_home([this, commands = std::move(commands), copy = std::move(world)] {
          thinking_ = false;
          if (!stale_) intended_.assign(commands.begin(), commands.end());
          all_refused_ = !intended_.empty();
          if ((stale_ || !intended_.empty()) && !beat_.isActive()) act();
        });
      });
}

void BotDriver::submit(Value command) {
  const Game& game = document_->game();
  const auto go_on = [this] { beat_.start(0); };
  if (const bool arguing = command["do"] == Value("argue"); arguing || command["do"] == Value("next")) {
    const Situation now = game.book().rules->situation(game.world(), Viewer::umpire());
    const auto by = command["by"].id<RoleId>();
    // People roll their own turn out, and nothing passes over an argument that waits for the umpire.
    const bool waiting = now.floor || !now.lodged.empty();
    if (!arguing && (waiting || (now.resolving && chairs_.size() < game.cast().roles.size()))) {
      all_refused_ = false;
      return;
    }
    if (arguing && (now.floor || std::ranges::count(now.lodged, by, &Floor::by) > 0)) return go_on();
    if (arguing && game.setup().umpire_rates_bots && !command["secret"].flag())
      command.set("do", "propose").erase("rating").erase("votes").erase("succeeds");
  }
  const auto played = [this] {
    own_step_ = true;
    all_refused_ = false;
  };
  const auto done = [go_on](const Receipt& receipt) {
    if (receipt.refusal) go_on();
  };
  const RoleId sender = own_sender(game, {{command}});
  document_->submit(
      {.command = std::move(command), .saved = played, .from = sender, .by_a_bot = true, .done = done});
}

}  // namespace sandtable::gui
