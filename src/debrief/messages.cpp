// Private notes, and whether they ever arrived. Their words come only from views, which heed amendments.

#include "debrief/parts.hpp"
#include "view/view_without_offers.hpp"

#include <set>

namespace sandtable::debrief {
namespace {

using Deliveries = std::map<NoteId, StepId>;

// A note arrives when it is ticked off, when it is released to a device, or when it goes out in a dispatch.
Deliveries find_deliveries(const Game& game) {
  const History& history = game.history();
  Deliveries deliveries;
  std::vector<StepId> line;
  for (StepId id = history.head(); id != StepId::start; id = history.at(id).parent) {
    line.push_back(id);
    const Value& command = history.at(id).command;
    const bool goes_to_a_device = command["automatic"].flag() && command["hold"] == Value(false);
    for (const Change& change : history.at(id).changes) {
      if (const auto* note = std::get_if<Note>(&change);
          note != nullptr && (note->delivered || goes_to_a_device))
        deliveries[note->id] = id;
    }
  }
  line.push_back(StepId::start);
  for (const Mailbox& mailbox : game.mailboxes()) {
    for (const Posting& posting : mailbox.sent) {
      if (!std::ranges::binary_search(line, posting.step, std::greater())) continue;
      for (const Note& note : game.world().notes) {
        if (note.held || note.step > posting.step || !note.audience.includes(game.cast().viewer(mailbox.id)))
          continue;
        StepId& first = deliveries.emplace(note.id, posting.step).first->second;
        first = std::min(first, posting.step);
      }
    }
  }
  return deliveries;
}

// A sealed argument's message is sent by a later step, whose telling still says whose it was.
RoleId sender_of(const Note& note, const Step& step) {
  RoleId sender;
  for (const Event& event : step.story) {
    const Telling& telling = event.front();
    if (telling.kind == "message" && telling.facts["message"].text() == note.text &&
        !telling.audience.viewers().empty())
      sender = RoleId(telling.audience.viewers().front().str());
  }
  return sender;
}

}  // namespace

std::vector<Message> find_messages(const Game& game, const Debrief& debrief) {
  const Deliveries deliveries = find_deliveries(game);
  std::vector<Message> messages;
  for (const NoteView& seen : debrief.view.notes) {
    const Note& note = game.world().notes.at(seen.id);
    if (note.is_sighting || note.from || !game.history().has(note.step)) continue;
    const RoleId sender = sender_of(note, game.history().at(note.step));
    const Moment& sent = debrief.moments[debrief.moment_at(note.step)];
    const Filter& filter = debrief.filter;
    if ((filter.role && sender != filter.role) ||
        (!filter.tag.empty() && (sent.step != note.step || sent.story.empty())))
      continue;
    const auto delivery = deliveries.find(note.id);
    messages.push_back({note.step, note.turn, note.audience, seen.text, sender,
                        delivery != deliveries.end() ? std::optional(delivery->second) : std::nullopt});
  }
  return messages;
}

void keep_notes_received(const Game& game, Debrief& debrief) {
  View& view = debrief.view;
  const Filter& filter = debrief.filter;
  if (!filter.tag.empty() || (filter.role && filter.role != view.viewer.role)) view.notes.clear();
  if (view.notes.empty()) return;
  const Deliveries deliveries = find_deliveries(game);
  // A player's notes have no ids, so they are known by their words in the umpire's view.
  const View whole = view_without_offers(game, {Viewer::umpire(), 0});
  std::set<std::pair<int, std::string_view>> received;
  for (const NoteView& note : whole.notes) {
    if (Audience(note.to).includes(view.viewer) && deliveries.contains(note.id))
      received.emplace(note.turn, note.text);
  }
  std::erase_if(view.notes,
                [&received](const NoteView& seen) { return !received.contains({seen.turn, seen.text}); });
}

}  // namespace sandtable::debrief
