#include "rules/matrix/additions.hpp"

#include <fmt/core.h>

#include "engine/umpire.hpp"
#include "json/names.hpp"

namespace sandtable::matrix {
namespace {

// Somewhere to stand until it is dragged: with its side's others, or else apart from everyone's.
PlaceId first_place(const Play& play, const Unit& counter) {
  const Board* board = play.board();
  if (board == nullptr || board->table) return {};
  const std::size_t side = play.cast().sides.index_of(counter.side);
  const std::size_t sides = play.cast().sides.size();
  if (!board->free) {
    const auto comrade = std::ranges::find_if(play.world.units, [&counter](const Unit& unit) {
      return unit.side == counter.side && unit.at && !unit.out_of_sight();
    });
    return comrade != play.world.units.end() ? comrade->at
                                             : board->places[side * board->places.size() / sides].id;
  }
  const auto earlier = std::ranges::count_if(
      play.world.units, [&counter](const Unit& unit) { return unit.side == counter.side && unit.at; });
  const Point corner = board->sheet.at(1);
  return place_of({{corner.x * (static_cast<double>(side) + 0.5) / static_cast<double>(sides),
                    corner.y * (0.9 - (0.1 * static_cast<double>(earlier % 9)))}});
}

}  // namespace

void add_counter(Play& play, const Command& command) {
  const Scenario& scenario = play.scenario();
  Problems problems;
  const Reader reader(command.fields, problems);
  Pictures pictures;
  for (const Artwork& known : scenario.pictures) pictures.add(known);
  const Artwork picture = pictures.read(reader["picture"]);
  Unit counter{.id = UnitId(slug(command.text("name"))),
               .name = command.text("name"),
               .kind = command.text("kind"),
               .side = command.side(),
               .role = command.fields["role"].id<RoleId>(),
               .picture = picture.id};
  for (const auto& [key, entry] : reader["stats"].entries()) {
    const Value name(key);
    counter.stats.put(
        {read_name(entry.holding(name).required(), scenario.stats, "stat"), entry.required().number(0, 0)});
  }
  if (!counter.id) reader["name"].complain("This needs a letter or a digit in it.");
  if (play.world.units.size() >= limits::units)
    reader.complain("This game has reached the limit of 2,000 units.", Fault::limit);
  refuse_for(problems);
  Play::require(find_named(play.world.units, counter.name) == nullptr,
                fmt::format("There is already a counter called {}.", in_quotes(counter.name)));
  Play::require(!counter.role || play.cast().roles.at(counter.role).side == counter.side,
                "That role is on another side than the counter.");

  counter.at = command.has("to") ? command.place("to") : first_place(play, counter);
  if (picture && scenario.pictures.find(picture.id) == nullptr) play.world.pictures.put(picture);
  play.world.units.append(counter);
  play.tell(Audience::everyone(), "new-counter",
            Value::object({{"unit", counter.id}}).set_some("at", counter.at));
}

void add_map(Play& play, const Command& command) {
  Value source = command.has("board") ? command.fields["board"] : Value::object();
  if (!source.is_object()) throw Refusal(Fault::bad_command, "board: This must be an object, in { }.");
  source.set_some("picture", command.fields["picture"]);
  if (source.fields().empty()) source.set("kind", "free");
  Problems problems;
  Pictures pictures;
  const Reader reader(source, problems, "board");
  const auto board = std::make_shared<const Board>(read_board(reader, pictures));
  if (board->table) reader["kind"].complain("A measured table needs rules of its own.");
  refuse_for(problems);
  Play::require(play.board() == nullptr, "This game has a map already.");

  play.world.maps.append({decltype(LaidMap::id)("map"), source, board});
  for (Unit& counter : play.world.units) {
    if (counter.in_play()) counter.at = first_place(play, counter);
  }
  for (Fact marker : SharedRoster(play.world.facts)) {
    if (marker.by) continue;
    marker.at = first_place_for_marker(*board, play.world);
    play.world.facts.put(std::move(marker));
  }
  play.tell(Audience::everyone(), "new-map");
}

}  // namespace sandtable::matrix
