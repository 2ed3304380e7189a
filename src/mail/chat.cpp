#include "mail/chat.hpp"

#include <algorithm>

#include "base/roster.hpp"
#include "mail/phrases.hpp"
#include "mail/team_names.hpp"
#include "mail/timestamp.hpp"

namespace sandtable::mail {
namespace {

constexpr std::size_t longest_speaker = 60;

struct Prefixed {
  std::string_view speaker;
  std::string_view rest;
};

// "sam_99", "Sam Smith (Jackson)".
bool could_be_a_speaker(std::string_view name) {
  if (name.empty() || name.size() > longest_speaker || label_of(std::string(name) + ":") || label_of(name) ||
      after_bullet(name) || std::ranges::count(name, ' ') > 4)
    return false;
  return std::ranges::adjacent_find(name, [](char gap, char next) { return gap == ' ' && is_lower(next); }) ==
         name.end();
}

// The sender in Zoom's "From Sam to Everyone".
std::optional<std::string_view> zoom_sender(std::string_view text) {
  const std::size_t to = lower(text.substr(0, longest_speaker)).find(" to ");
  if (!text.starts_with("From ") || to == std::string::npos || to < 5) return std::nullopt;
  return trimmed(text.substr(5, to - 5));
}

// "Sam: words", "<Sam> words".
std::optional<Prefixed> with_a_speaker(std::string_view text) {
  const bool angled = text.starts_with('<');
  const std::size_t end = text.find(angled ? '>' : ':');
  if (end == std::string_view::npos) return std::nullopt;
  const std::string_view name = trimmed(text.substr(0, end).substr(angled ? 1 : 0));
  const std::string_view rest = trimmed(text.substr(end + 1));
  if (const auto sender = zoom_sender(name)) return Prefixed{*sender, rest};
  return could_be_a_speaker(name) ? std::optional(Prefixed{name, rest}) : std::nullopt;
}

// "[9:12 AM] Sam: words", "14/10/2026, 09:12 - Sam: words", "09:12:05 From Sam to Everyone:".
std::optional<Prefixed> with_the_time_first(std::string_view line) {
  const bool bracketed = line.starts_with('[');
  const std::optional<Timestamp> time = timestamp_at(line.substr(bracketed ? 1 : 0));
  if (!time || (bracketed && line.find(']') > longest_speaker)) return std::nullopt;
  std::string_view rest = trimmed(line.substr(bracketed ? line.find(']') + 1 : time->length));
  if (rest.starts_with("- ")) rest.remove_prefix(2);
  if (rest.empty() || label_of(rest)) return Prefixed{{}, rest};
  if (const std::optional<Prefixed> named = with_a_speaker(rest)) return named;
  if (!bracketed) return std::nullopt;
  return could_be_a_speaker(rest) ? Prefixed{rest, {}} : Prefixed{{}, rest};
}

// "Sam — Today at 9:12 AM", "Sam  [9:12 AM]", "From Sam to Everyone 09:12".
std::optional<Prefixed> with_the_time_last(std::string_view line) {
  if (line.size() > 2 * longest_speaker) return std::nullopt;
  if (line.ends_with(']')) line.remove_suffix(1);
  for (std::size_t at = 1; at < line.size(); ++at) {
    const std::optional<Timestamp> time =
        line[at - 1] == ' ' || line[at - 1] == '[' ? timestamp_at(line.substr(at)) : std::nullopt;
    if (!time || at + time->length != line.size()) continue;
    std::string_view name = trimmed(line.substr(0, at - 1));
    for (const std::string_view tail : {"Today at", "Yesterday at", "Yesterday", "—", "-", ","}) {
      if (name.ends_with(tail)) name = trimmed(name.substr(0, name.size() - tail.size()));
    }
    if (const auto sender = zoom_sender(name)) return Prefixed{*sender, {}};
    return could_be_a_speaker(name) ? std::optional(Prefixed{name, {}}) : std::nullopt;
  }
  return std::nullopt;
}

bool weighs_pros_and_cons(const std::string& line) {
  const std::string text = lower(line);
  return says_any(wording(text), {"pros", "cons", "pro", "con"}) &&
         (label_of(line) || text.find("pros:") != std::string::npos ||
          text.find("cons:") != std::string::npos);
}

// "Weather: it is dark" is a reason, so a name with no time needs some other sign.
std::optional<Prefixed> with_a_name_alone(std::string_view line, const Chat& chat, const Game& game) {
  const std::optional<Prefixed> named = with_a_speaker(line);
  if (!named) return std::nullopt;
  const bool is_known = contains(chat.speakers, named->speaker) || !team_named(named->speaker, game).empty();
  const bool is_secret_mark = says_any(wording(named->speaker), {"secret", "private"});
  return (is_known || chat.said.empty() || label_of(named->rest)) && !is_secret_mark ? named : std::nullopt;
}

}  // namespace

std::optional<Chat> read_chat(const Lines& lines, const Game& game) {
  const auto first = std::ranges::find_if(lines, [](const std::string& line) { return !line.empty(); });
  const std::optional<Prefixed> opening = first != lines.end() ? with_the_time_first(*first) : std::nullopt;
  if ((!opening || opening->speaker.empty()) && std::ranges::none_of(lines, weighs_pros_and_cons))
    return std::nullopt;

  Chat chat;
  for (auto at = first; at != lines.end(); ++at) {
    const std::string_view line = trimmed(*at);
    std::optional<Prefixed> prefixed = with_the_time_first(line);
    if (!prefixed) prefixed = with_the_time_last(line);
    if (!prefixed) prefixed = with_a_name_alone(line, chat, game);
    if (!prefixed && at + 1 != lines.end() && could_be_a_speaker(line)) {
      // Meet and Slack put the time on a line under the name.
      const std::optional<Prefixed> next = with_the_time_first(trimmed(*(at + 1)));
      if (next && next->speaker.empty() && next->rest.empty()) prefixed = {line, {}};
    }
    if (!prefixed) {
      chat.said.emplace_back(line);
      continue;
    }
    chat.prefixes.emplace_back(trimmed(line.substr(0, line.size() - prefixed->rest.size())));
    constexpr std::size_t most_speakers = 100;
    if (!prefixed->speaker.empty() && chat.speakers.size() < most_speakers &&
        !contains(chat.speakers, prefixed->speaker))
      chat.speakers.emplace_back(prefixed->speaker);
    chat.said.insert(chat.said.end(), {"", std::string(prefixed->rest)});
  }
  return chat.prefixes.empty() ? std::nullopt : std::optional(chat);
}

}  // namespace sandtable::mail
