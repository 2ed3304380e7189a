#include "game/posted_notes.hpp"

#include <map>

namespace sandtable {

std::set<NoteId> posted_notes(const Game& game) {
  std::map<RoleId, StepId> told_until;
  for (const Mailbox& mailbox : game.mailboxes()) {
    if (!mailbox.sent.empty() && game.history().leads_to(mailbox.sent.back().step, game.history().head()))
      told_until.emplace(mailbox.id, mailbox.sent.back().step);
  }
  std::set<NoteId> posted;
  if (told_until.empty()) return posted;
  for (const Note& note : game.world().notes) {
    const auto reads_it = [&](const Role& role) {
      return note.audience.includes(game.cast().viewer(role.id));
    };
    const auto lacks_it = [&](const Role& role) {
      return reads_it(role) && (!told_until.contains(role.id) || told_until.at(role.id) < note.step);
    };
    const Roster<Role>& roles = game.cast().roles;
    if (!note.held && std::ranges::any_of(roles, reads_it) && std::ranges::none_of(roles, lacks_it))
      posted.insert(note.id);
  }
  return posted;
}

}  // namespace sandtable
