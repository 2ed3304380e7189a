// Losses in points, and who has won.

#include "engine/effects.hpp"
#include "rules/figures/figures.hpp"

namespace sandtable::figures {

int FiguresRules::points_left(const World& world, const SideId& side) const {
  return std::max(0, mustered(world, side) - world.tracks.at(tables_.losses.at(side)).value);
}

bool FiguresRules::is_broken(const World& world, const SideId& side) const {
  return mustered(world, side) > 0 && points_left(world, side) * 2 <= mustered(world, side);
}

void FiguresRules::explain_result(const World& world, Situation& situation) const {
  Value::List broken;
  Value counts;
  for (const Side& side : scenario().sides) {
    if (is_broken(world, side.id)) broken.push_back(say("broken", {{"side", side.id}}));
    counts.push(Value::object({{"side", side.id}, {"count", points_left(world, side.id)}}));
  }
  const Words left = say("points-left", {{"counts", say("by-side", {{"counts", counts}})}});
  const std::vector<Phrase> own = phrases();
  situation.prompt +=
      " " + Wording(own, scenario(), world)(broken.size() == 1 ? sentences(broken) : left) + ".";
}

void FiguresRules::finish(Play& play) const {
  const Side& one = scenario().sides[0];
  const Side& other = scenario().sides[1];
  const auto broken = [&](const Side& side) { return is_broken(play.world, side.id); };
  const int first = points_left(play.world, one.id);
  const int second = points_left(play.world, other.id);
  for (const Side* side : {&one, &other}) {
    if (broken(*side)) play.tell(Audience::everyone(), "broken", Value::object({{"side", side->id}}));
  }
  if (broken(one) != broken(other)) return end_game(play, broken(one) ? other.id : one.id);
  play.tell(Audience::everyone(), "points-left",
            Value::object(
                {{"counts",
                  say("by-side",
                      {{"counts", Value::List{Value::object({{"side", one.id}, {"count", first}}),
                                              Value::object({{"side", other.id}, {"count", second}})}}})}}));
  if (first == second) return end_game(play, {});
  end_game(play, first > second ? one.id : other.id);
}

// However men are lost, by dice or by a ruling, they count. Any that a ruling adds are worth nothing.
void FiguresRules::count_losses(Play& play, bool at_the_end) const {
  SideId side;
  std::string key;
  Value army;
  Value counts;
  for (Unit& unit : play.world.units) {
    if (is_card(unit) || (unit.secret && !at_the_end) || unit.status == Status::out) continue;
    if (unit.side != side) {
      side = unit.side;
      key = "counted:" + side.str();
      army = table::recalled(play.world, "army:" + side.str())["men"];
      counts = table::recalled(play.world, key);
    }
    const int bought = army[unit.id.str()].number();
    const int was = counts.has(unit.id.str()) ? counts[unit.id.str()].number() : bought;
    const int now = std::min(bought, unit.stat(tables_.men));
    if (was != now) {
      const Arm& arm = tables_.armies->arms.at(ArmId(unit.kind));
      Track& track = play.world.tracks.at(tables_.losses.at(unit.side));
      track.value = std::max(0, track.value + arm.points_for(was) - arm.points_for(now));
      track.max = std::max(track.max, track.value);
      table::keep(play.world, key, counts.set(unit.id.str(), now));
    }
    if (now == 0 && !unit.secret) remove_from_play(play, unit, "wiped-out");
  }
}

}  // namespace sandtable::figures
