// What was kept from whom, and what they believed instead.

#include <fmt/core.h>
#include <ranges>
#include <span>

#include <set>
#include "base/text.hpp"
#include "debrief/parts.hpp"
#include "json/names.hpp"

namespace sandtable::debrief {
namespace {

const Side* other_side(const View& view, const SideId& side) {
  return first_that(view.sides, [&side](const Side& other) { return other.id != side; });
}

Secret& secret_for(std::map<std::size_t, Secret>& secrets, const Debrief& debrief, std::size_t index) {
  Secret& secret = secrets[index];
  secret.start = index;
  secret.moment = std::max(secret.moment, index);
  secret.turn = debrief.moments[index].turn;
  return secret;
}

bool is_kept(const Debrief& debrief, std::size_t moment) {
  return !debrief.filter.narrows() || !debrief.moments[moment].story.empty();
}

void add_arguments(const Debrief& debrief, std::map<std::size_t, Secret>& secrets) {
  std::set<std::pair<RoleId, std::string>> waiting;
  for (const Trigger& trigger : debrief.view.situation.triggers) waiting.emplace(trigger.by, trigger.claim);
  for (std::size_t index = 0; index < debrief.moments.size(); ++index) {
    for (const StoryEntry& entry : debrief.moments[index].story) {
      if ((entry.kind != "argument" && entry.kind != "lodged-secret") || !entry.secret) continue;
      Secret& secret = secret_for(secrets, debrief, index);
      const std::string who = name_of(debrief.view.roles, entry.by);
      secret.heading = who + "'s secret argument";
      if (entry.kind == "lodged-secret") {
        secret.story.push_back(fmt::format("{} lodged this with the umpire: \"{}\". {}", who, entry.body,
                                           as_sentence(entry.working)));
        if (waiting.contains({entry.by, entry.body}))
          secret.story.emplace_back(debrief.view.turn.over ? "It was never set off."
                                                           : "It has not been set off.");
        continue;
      }
      secret.story.push_back(fmt::format("{} argued in secret: \"{}\". {}.", who, entry.body,
                                         entry.outcome == "success" ? "It happened" : "It failed"));
      if (debrief.view.viewer.is_umpire()) continue;
      for (const Consequence& consequence : entry.consequences)
        secret.story.push_back(as_sentence(consequence.text));
    }
  }
}

void add_deals(const Debrief& debrief, std::map<std::size_t, Secret>& secrets) {
  for (std::size_t index = 0; index < debrief.moments.size(); ++index) {
    const StoryEntry* deal = find_by(debrief.moments[index].story, "deal", &StoryEntry::kind);
    if (deal == nullptr || !deal->secret) continue;
    Secret& secret = secret_for(secrets, debrief, index);
    secret.heading = deal->heading;
    secret.story.push_back(fmt::format("They agreed in secret: \"{}\".", deal->body));
  }
}

void add_messages(const Debrief& debrief, std::map<std::size_t, Secret>& secrets) {
  const View& view = debrief.view;
  for (const Message& message : debrief.messages) {
    const std::size_t index = debrief.moment_at(message.step);
    const std::size_t end_of_turn = debrief.turns.at(debrief.turn_index(index)).last;
    Secret& secret = secret_for(secrets, debrief, index);
    const std::string to = view.viewer_names(message.audience.viewers());
    const std::string from = message.planted_by ? name_of(view.roles, message.planted_by) : "The umpire";
    secret.heading = fmt::format("{}'s message to {}", from, to);
    if (!message.delivered) {
      secret.story.push_back(fmt::format("Never delivered to {}: \"{}\"", to, as_sentence(message.text)));
      continue;
    }
    secret.story.push_back(
        fmt::format("{} was told: \"{}\" Nothing said who had sent it, or whether it was true.", to,
                    as_sentence(message.text)));
    if (!message.audience.viewers().empty()) secret.misled = message.audience.viewers().front();
    const std::string words = "-" + slug(message.text) + "-";
    for (const UnitView& unit : debrief.pieces.at(end_of_turn).units) {
      if (!unit.at || words.find("-" + slug(unit.name) + "-") == std::string::npos) continue;
      secret.story.push_back(
          fmt::format("By the end of that turn, {} was really in {}.", unit.name, view.place_name(unit.at)));
      secret.moment = end_of_turn;
    }
  }
}

// Tells of the spell of hiding that starts at a moment, and returns the moment at which it ends.
std::size_t tell_march(const Debrief& debrief, const UnitView& unit, std::size_t start, Secret& secret) {
  const View& view = debrief.view;
  // A unit may hide and march in one step.
  const auto at = [&](std::size_t moment) -> const UnitView& {
    static const UnitView unknown;
    const UnitView* then = debrief.pieces.of(unit.id).at(moment);
    return then != nullptr ? *then : unknown;
  };
  const PlaceId last_seen = at(start - 1).at;
  std::vector<std::string> route{view.place_name(last_seen)};
  std::size_t end = start;
  for (; end < debrief.moments.size() && at(end).is(hidden_condition); ++end) {
    const std::string place = view.place_name(at(end).at);
    if (place == route.back()) continue;
    route.push_back(place);
    secret.moment = std::max(secret.moment, end);
  }
  secret.heading = unit.name + (route.size() > 1 ? "'s hidden march" : " in hiding");
  secret.story.push_back(
      route.size() > 1 ? fmt::format("Out of sight, {} marched from {}.", unit.name, joined(route, " to "))
                       : fmt::format("{} stayed in {}, out of sight.", unit.name, route.front()));
  if (const Side* enemy = other_side(view, unit.side); enemy != nullptr && route.size() > 1) {
    secret.misled = ViewerId(enemy->id.str());
    secret.story.push_back(fmt::format("On the room's map, {} still stood in {}.", unit.name, route.front()));
  }
  if (end < debrief.moments.size())
    secret.story.push_back(fmt::format("The secret was out in turn {}.", debrief.moments[end].turn));
  return end;
}

void add_marches(const Debrief& debrief, std::map<std::size_t, Secret>& secrets) {
  for (const UnitView& unit : debrief.view.units) {
    const UnitHistory& history = debrief.pieces.of(unit.id);
    std::size_t told_until = 0;
    for (const UnitHistory::Change& change : history.changes) {
      const std::size_t index = std::max<std::size_t>(change.moment, 1);
      const UnitView* then = index < debrief.moments.size() ? history.at(index) : nullptr;
      if (index < told_until || then == nullptr || !then->is(hidden_condition)) continue;
      Secret left_out;
      told_until = tell_march(debrief, unit, index,
                              is_kept(debrief, index) ? secret_for(secrets, debrief, index) : left_out);
    }
  }
}

// For each card, the last moment at which it was face down with troops on it.
std::map<UnitId, std::size_t> last_face_down(const Debrief& debrief) {
  std::map<UnitId, std::size_t> last;
  for (const UnitView& unit : debrief.view.units) {
    const std::vector<UnitHistory::Change>& changes = debrief.pieces.of(unit.id).changes;
    for (std::size_t index = 0; index < changes.size(); ++index) {
      const std::optional<UnitView>& then = changes[index].view;
      if (!then || !then->secret || !then->figures.carrier) continue;
      const std::size_t end = index + 1 < changes.size() ? changes[index + 1].moment : debrief.moments.size();
      last[then->figures.carrier] = std::max(last[then->figures.carrier], end - 1);
    }
  }
  return last;
}

// What each card carried, when it was last face down.
void add_cards(const Debrief& debrief, std::vector<Secret>& secrets) {
  const std::map<UnitId, std::size_t> last = last_face_down(debrief);
  for (const UnitView& card : debrief.view.units) {
    const Side* enemy = other_side(debrief.view, card.side);
    const auto found = last.find(card.id);
    if (enemy == nullptr || !card.stats.empty() || found == last.end() || !is_kept(debrief, found->second))
      continue;
    const std::size_t index = found->second;
    std::vector<std::string> troops;
    for (const UnitView& unit : debrief.pieces.at(index).units) {
      if (unit.secret && unit.figures.carrier == card.id) troops.push_back(unit.name);
    }
    const int turn = debrief.moments[index].turn;
    const std::string end = card.status == Status::out ? fmt::format("It was turned over in turn {}.", turn)
                                                       : "It was never turned over.";
    secrets.push_back(
        {index, turn, card.name, {"It hid " + listed(troops) + ".", end}, ViewerId(enemy->id.str()), index});
  }
}

void add_hidden_numbers(const Debrief& debrief, std::vector<Secret>& secrets) {
  for (const Side& side : debrief.view.sides) {
    std::vector<std::string> numbers;
    for (const UnitView& unit : debrief.pieces.at(0).units) {
      for (const StatView& stat : unit.stats) {
        if (unit.side == side.id && stat.secret && !stat.as_of)
          numbers.push_back(fmt::format("{}'s {} was {}", unit.name, stat.name, stat.value));
      }
    }
    const Side* enemy = other_side(debrief.view, side.id);
    if (numbers.empty() || enemy == nullptr) continue;
    secrets.push_back({0,
                       debrief.moments.front().turn,
                       side.name + ": the hidden numbers",
                       {"At the start, " + listed(numbers) + "."},
                       ViewerId(enemy->id.str())});
  }
}

std::vector<std::string> wrong_numbers(const UnitView& believed, const UnitView& real,
                                       std::vector<std::string>& unknown) {
  std::vector<std::string> lines;
  for (const StatView& stat : real.stats) {
    const auto known = std::ranges::find(believed.stats, stat.id, &StatView::id);
    if (known == believed.stats.end()) {
      unknown.push_back(fmt::format("{}'s {} ({})", real.name, stat.name, stat.value));
    } else if (known->value != stat.value) {
      lines.push_back(
          fmt::format("They put {}'s {} at {}. It was {}.", real.name, stat.name, known->value, stat.value));
    }
  }
  return lines;
}

}  // namespace

std::vector<Secret> find_secrets(const Debrief& debrief) {
  std::map<std::size_t, Secret> by_start;
  add_arguments(debrief, by_start);
  add_deals(debrief, by_start);
  add_messages(debrief, by_start);
  add_marches(debrief, by_start);
  std::vector<Secret> secrets;
  secrets.reserve(by_start.size());
  for (auto& [start, secret] : by_start) secrets.push_back(std::move(secret));
  add_cards(debrief, secrets);
  if (!debrief.filter.narrows()) add_hidden_numbers(debrief, secrets);
  return secrets;
}

std::vector<std::string> misbeliefs(const Debrief& believer, const Debrief& truth, StepId step) {
  const View& view = truth.view;
  const PiecesView believed = believer.pieces.at(believer.moment_at(step));
  const PiecesView pieces = truth.pieces.at(truth.moment_at(step));
  const Moment& now = truth.moments.at(truth.moment_at(step));
  std::vector<std::string> lines;
  std::vector<std::string> unknown;
  for (const UnitView& real : pieces.units) {
    const UnitView* seen = believed.units.find(real.id);
    if (seen == nullptr && real.figures.carrier)
      unknown.push_back(
          fmt::format("that {} was on {}", real.name, name_of(pieces.units, real.figures.carrier)));
    if (seen == nullptr || real.status == Status::out) continue;
    if (seen->at != real.at)
      lines.push_back(fmt::format("They last saw {} in {}. The truth was {}.", real.name,
                                  view.place_name(seen->at), view.place_name(real.at)));
    std::ranges::move(wrong_numbers(*seen, real, unknown), std::back_inserter(lines));
  }
  // Older messages have done their work, and nobody could read more than a few beside a map.
  const std::size_t most_lines = lines.size() + 12;
  const auto sent = std::ranges::upper_bound(truth.messages, step, {}, &Message::step);
  for (const Message& message : std::views::reverse(std::span(truth.messages.begin(), sent))) {
    if (lines.size() == most_lines) break;
    if (!message.delivered || *message.delivered > step || !message.audience.includes(believer.view.viewer) ||
        truth.moments[truth.moment_at(*message.delivered)].turn < now.turn - 1)
      continue;
    lines.push_back(fmt::format("They were told: \"{}\" It came from {}.", as_sentence(message.text),
                                message.planted_by ? name_of(view.roles, message.planted_by) : "the umpire"));
  }
  if (!unknown.empty()) lines.push_back("They did not know " + listed(unknown, "or") + ".");
  return lines;
}

}  // namespace sandtable::debrief
