#include "rules/matrix/maps.hpp"

#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "board/measure.hpp"
#include "engine/umpire.hpp"
#include "json/reader.hpp"
#include "model/landmarks.hpp"
#include "rules/common/counters.hpp"
#include "rules/matrix/records.hpp"

namespace sandtable::matrix {
namespace {

void set_out_on_the_first_map(Play& play, const Board& board) {
  for (Unit& counter : play.world.units) {
    if (counter.in_play()) counter.at = first_place(play, counter);
  }
  for (Fact marker : SharedRoster(play.world.facts)) {
    if (marker.by || !marker.parties.empty()) continue;
    marker.at = first_place_for_marker(board, play.world);
    play.world.facts.put(std::move(marker));
  }
}

void carry_over(World& world, const Board& board, const Board& old) {
  const auto carry = [&](PlaceId& place) { place = same_place_on(board, old, place); };
  for (Unit& unit : world.units) {
    carry(unit.at);
    for (Sighting& sighting : unit.sightings) carry(sighting.at);
  }
  for (Fact fact : SharedRoster(world.facts)) {
    if (!fact.at) continue;
    carry(fact.at);
    world.facts.put(std::move(fact));
  }
  for (Ban& ban : world.bans) {
    carry(ban.to);
    std::ranges::for_each(ban.group.places, carry);
  }
  // The story of the old map still needs its names, so they are kept even if the new one has areas.
  for (Landmark& landmark : world.landmarks) {
    if (board.free && old.free)
      landmark.at = spot_of(same_place_on(board, old, place_of({landmark.at}))).value_or(Spot()).at;
  }
}

}  // namespace

void add_map(Play& play, const Command& command) {
  Value source = command.has("board") ? command.fields["board"] : Value::object();
  if (!source.is_object()) throw Refusal(Fault::bad_command, "board: This must be an object, in { }.");
  source.set_some("picture", command.fields["picture"]);
  const bool is_blank = source.fields().empty();
  if (is_blank) source.set("kind", "free");
  Problems problems;
  Pictures pictures;
  const Reader reader(source, problems, "board");
  const auto board = std::make_shared<const Board>(read_board(reader, pictures));
  if (board->table) reader["kind"].complain("A measured table needs rules of its own.");
  refuse_for(problems);

  World& world = play.world;
  const std::shared_ptr<const Board> old = play.scenario().board_in(world);
  Play::require(!old || !is_blank,
                R"(This game has a map already. To replace it, give a "board" or a "picture".)");
  Play::require(open_battles(world).empty() && open_retreats(world).empty(),
                "The battle must be settled before the map is replaced.");
  using MapId = decltype(LaidMap::id);
  world.maps.append(
      {old ? play.new_id(world.maps) : MapId("map"), source, board, old ? play.step() : StepId::start});
  old ? carry_over(world, *board, *old) : set_out_on_the_first_map(play, *board);
  play.tell(Audience::everyone(), old ? "another-map" : "new-map");
}

void name_place(Play& play, const Command& command) {
  const Board* board = play.board();
  const std::string& name = command.text("name");
  const decltype(Landmark::id) id(slug(name));
  Play::require(board != nullptr && board->free, "Only a map without areas takes new names for its places.");
  if (!id) throw Refusal(Fault::bad_command, "name: This needs a letter or a digit in it.");
  if (command.flag("drop")) {
    if (play.world.landmarks.find(id) == nullptr)
      throw Refusal(Fault::unknown_name, fmt::format("No place has been named {}.", in_quotes(name)));
    return drop_landmark(play.world, id, play.step());
  }
  if (!command.has("at")) throw Refusal(Fault::bad_command, "at: Say where it is.");
  if (play.world.landmarks.size() >= limits::tracks)
    throw Refusal(Fault::limit, "This game has reached the limit of 1,000 named places.");
  drop_landmark(play.world, id, play.step());
  play.world.landmarks.put({id, name, spot_of(command.place("at")).value_or(Spot()).at, play.step()});
}

}  // namespace sandtable::matrix
