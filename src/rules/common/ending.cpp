#include "rules/common/ending.hpp"

#include "base/text.hpp"
#include "rules/argument/arguments.hpp"

namespace sandtable {

void declare_winners(Play& play, std::vector<ViewerId> winners) {
  Turn& turn = play.world.turn;
  turn.over = true;
  turn.winners = std::move(winners);
  argument::clear_floor(play.world);
  play.tell(Audience::everyone(), turn.winners.empty() ? "no-winner" : "victory",
            Value::object().set_some("viewers", list_of(turn.winners)));
}

void describe_victory(const World& world, Situation& situation) {
  const auto name = [&world](const ViewerId& winner) { return world.cast->viewer_name(winner); };
  situation.call = world.turn.winners.empty()
                       ? "The battle is drawn"
                       : "Victory for " + listed(list_of(world.turn.winners, name).texts());
  situation.prompt = situation.call + ".";
}

}  // namespace sandtable
