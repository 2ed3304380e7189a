#include "host/notes.hpp"

namespace sandtable {
namespace {

std::vector<RoleId> readers_of(const Note& note, const Cast& cast) {
  std::vector<RoleId> readers;
  for (const Role& role : cast.roles) {
    if (note.audience.includes(cast.viewer(role.id))) readers.push_back(role.id);
  }
  return readers;
}

bool any_is_among(const std::vector<RoleId>& roles, const std::vector<RoleId>& others) {
  return std::ranges::find_first_of(roles, others) != roles.end();
}

Value deliver(const Note& note) {
  return Value::object({{"do", "deliver"}, {"note", note.id}, {"automatic", true}});
}

}  // namespace

void hold_planted_notes(const std::vector<RoleId>& connected, const Game& game, std::vector<Entry>& lines) {
  if (connected.empty()) return;
  std::vector<Step> steps;
  std::vector<Note> planted;
  for (const Entry& line : lines) {
    const auto* step = std::get_if<Step>(&line);
    if (step == nullptr) return;
    steps.push_back(*step);
    // The umpire's own messages are meant for now.
    if (contains(std::array{"rule", "inject", "next"}, step->command["do"].text())) continue;
    for (const Change& change : step->changes) {
      const auto* note = std::get_if<Note>(&change);
      if (note != nullptr && note->step == step->id && !note->from && !note->is_sighting)
        planted.push_back(*note);
    }
  }
  for (const Note& note : planted) {
    const World world = game.world_after(steps);
    const std::vector<RoleId> readers = readers_of(note, *world.cast);
    if (!any_is_among(readers, connected) || any_is_among(readers, world.turn.active)) continue;
    steps.push_back(game.prepare_after(steps, {{deliver(note).set("hold", true)}}));
    lines.emplace_back(steps.back());
  }
}

Value delivery_to(const std::vector<RoleId>& connected, const Game& game) {
  if (connected.empty()) return {};
  for (const Note& note : game.world().notes) {
    if (note.delivered) continue;
    const std::vector<RoleId> readers = readers_of(note, game.cast());
    std::vector<RoleId> with_devices = readers;
    std::erase_if(with_devices, [&connected](const RoleId& role) { return !contains(connected, role); });
    if (note.held && any_is_among(with_devices, game.world().turn.active))
      return deliver(note).set("hold", false);
    if (!note.held && !readers.empty() && with_devices == readers) return deliver(note);
  }
  return {};
}

}  // namespace sandtable
