#include "mail/reply.hpp"

#include <fmt/core.h>

#include <charconv>
#include <set>

#include "base/text.hpp"
#include "json/names.hpp"
#include "mail/chat.hpp"
#include "mail/corrections.hpp"
#include "mail/dispatch.hpp"
#include "mail/plans.hpp"
#include "mail/team_names.hpp"
#include "sandtable/error.hpp"
#include "view/viewing.hpp"

namespace sandtable::mail {
namespace {

std::optional<int> number_in(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_of("0123456789")));
  int number = 0;
  return std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc{}
             ? std::optional(number)
             : std::nullopt;
}

// The newest dispatch that is quoted: its first line, and its form with whatever was written in it.
struct Quoted {
  std::string heading;
  Sections form;
};

Quoted quoted_dispatch(const Lines& thread) {
  Quoted quoted;
  const auto heading = std::ranges::find_if(thread, [](const std::string& line) {
    return line.starts_with(dispatch_mark) || lower(line).starts_with("subject:");
  });
  if (heading != thread.end()) quoted.heading = *heading;
  auto start =
      std::ranges::find_if(thread, [](const std::string& line) { return line.starts_with("Role:"); });
  // The player may have cut the quotation down to the form's last lines.
  if (start == thread.end() && !thread.empty() && label_of(thread.front())) start = thread.begin();
  if (start == thread.end()) return quoted;
  const Message rest = split_message(joined({start, thread.end()}, "\n"));
  quoted.form = read_sections(rest.own);
  return quoted;
}

std::optional<int> turn_in(const std::string& heading) {
  const std::size_t at = lower(heading).rfind("turn ");
  return at == std::string::npos ? std::nullopt
                                 : number_in(std::string_view(heading)
                                                 .substr(at + 5, 10)
                                                 .substr(0, heading.find(' ', at + 5) - at - 5));
}

RoleId role_in(std::string_view text, const Cast& cast) {
  const std::string words = "-" + slug(text) + "-";
  std::vector<RoleId> named;
  for (const Role& role : cast.roles) {
    if (words.find("-" + slug(role.name) + "-") != std::string::npos || slug(text) == slug(role.id.str()))
      named.push_back(role.id);
  }
  if (!named.empty()) return named.size() == 1 ? named.front() : RoleId();
  // "Redoubt No. 9" and "French battalion" are each in what one role commands.
  constexpr std::size_t longest = 100;
  std::string own_words = text.size() > longest ? "" : words;
  for (const std::string_view filler : {"-the-", "-no-", "-number-"}) {
    if (const std::size_t at = own_words.find(filler); at != std::string::npos)
      own_words.erase(at, filler.size() - 1);
  }
  for (const Role& role : cast.roles) {
    // A word of a few letters would be a guess.
    if (slug(own_words).size() > 5 && mentions(role.commands, own_words)) named.push_back(role.id);
  }
  return named.size() == 1 ? named.front() : RoleId();
}

std::vector<RoleId> roles_at(const std::string& from, const Game& game) {
  const auto addresses = [](std::string_view text) {
    std::set<std::string> all;
    std::string word;
    for (const char c : lower(text) + " ") {
      const bool ends = std::string_view(" <>,;[]()\":").find(c) != std::string::npos;
      if (!ends) word += c;
      if (ends && word.find('@') != std::string::npos) all.insert(word);
      if (ends) word.clear();
    }
    return all;
  };
  std::vector<RoleId> roles;
  for (const Mailbox& mailbox : game.mailboxes()) {
    const auto theirs = [known = addresses(mailbox.address)](const std::string& address) {
      return known.contains(address);
    };
    if (game.cast().roles.find(mailbox.id) != nullptr && std::ranges::any_of(addresses(from), theirs))
      roles.push_back(mailbox.id);
  }
  return roles;
}

void check_pleas(const Game& game, const View& view, Reply& reply) {
  const Role& role = game.cast().roles.at(reply.role);
  if (std::ssize(reply.pleas) > role.arguments)
    reply.warnings.push_back(fmt::format("It has {} arguments, and {} may make {} a turn.",
                                         reply.pleas.size(), role.name, role.arguments));
  if (!reply.pleas.empty() && view.offer("argue") == nullptr)
    reply.warnings.push_back(fmt::format("{} cannot make an argument now.", role.name));
  for (const Plea& plea : reply.pleas) {
    if (plea.claim.empty())
      reply.warnings.emplace_back("It gives reasons, but does not say what they are for.");
    if (const auto most = view.situation.most_reasons; most && std::ssize(plea.reasons) > *most)
      reply.warnings.push_back(
          fmt::format("It has {} reasons, and at most {} count.", plea.reasons.size(), *most));
  }
}

void identify(const Message& message, const Sections& own, const Quoted& quoted, const Game& game,
              Reply& reply) {
  const Cast& cast = game.cast();
  const std::vector<RoleId> senders = roles_at(message.from, game);
  RoleId said = role_in(own.role, cast);
  if (!own.role.empty() && find_named(cast.roles, own.role) == nullptr)
    reply.unplaced.push_back("Role: " + own.role);
  if (!said && senders.size() == 1) said = senders.front();
  for (const std::string& clue : {quoted.form.role, message.subject, quoted.heading}) {
    if (!said) said = role_in(clue, cast);
  }
  if (!reply.role) reply.role = said;
  if (!reply.role) {
    reply.warnings.emplace_back("It does not say whose it is.");
    return;
  }
  const RoleId other = !senders.empty() && !contains(senders, reply.role) ? senders.front() : said;
  if (other && other != reply.role) {
    reply.warnings.push_back(fmt::format("It is being read as {}'s, but it seems to come from {}.",
                                         name_of(cast.roles, reply.role), name_of(cast.roles, other)));
  }
}

void date(const Message& message, const Sections& own, const Quoted& quoted, int now, Reply& reply) {
  if (own.turn.find_first_not_of("0123456789 .:#*") != std::string::npos)
    reply.unplaced.push_back("Turn: " + own.turn);
  // A copied form may be new while the dispatch that it answers is old, so any clue to another turn counts.
  for (const std::optional<int> clue : {number_in(own.turn), turn_in(message.subject),
                                        number_in(quoted.form.turn), turn_in(quoted.heading)}) {
    if (clue && (!reply.turn || reply.turn == now)) reply.turn = clue;
  }
  if (!reply.turn && !own.unplaced.empty()) reply.turn = turn_in(own.unplaced.front());
  reply.other_turn = reply.turn && reply.turn != now;
  if (reply.other_turn)
    reply.warnings.push_back(
        fmt::format("This answers turn {}, and it is now turn {}.", reply.turn.value_or(0), now));
}

// Other teams may give the cons, so it is the first to speak that argues.
void note_speakers(const Chat& chat, const Game& game, Sections& own, Reply& reply) {
  Lines teams;
  for (const std::string& speaker : chat.speakers) {
    const std::vector<RoleId> roles = team_named(speaker, game);
    if (roles.size() != 1) continue;
    if (own.role.empty() && &speaker == &chat.speakers.front()) own.role = roles.front().str();
    if (const std::string name = name_of(game.cast().roles, roles.front()); !contains(teams, name))
      teams.push_back(name);
  }
  if (teams.size() > 1 && own.pleas.size() > 1)
    reply.warnings.push_back(listed(teams) + " speak in it. Paste one team's argument at a time.");
}

}  // namespace

Reply read_reply(std::string_view text, const Game& game, const RoleId& role, const std::string& origin,
                 Due due) {
  if (text.size() > limits::reply_bytes) throw Error("This reply is larger than the limit of 1 MiB.");
  if (is_email_source(text))
    throw Error(
        origin +
        " is a saved email (.eml), whose text is encoded. Open it in a mail program, and copy its text.");
  const Message message = split_message(utf8_text(text, origin));
  const Quoted quoted = quoted_dispatch(message.thread);
  const std::optional<Chat> chat = read_chat(message.own, game);
  Sections own = chat ? read_sections(chat->said, Medium::chat) : read_sections(message.own);
  Reply reply{.role = role, .unplaced = own.unplaced};
  if (chat) note_speakers(*chat, game, own, reply);
  reply.left_aside = trimmed(joined({chat ? joined(chat->prefixes, "\n") : "",
                                     joined(message.signature, "\n"), joined(message.thread, "\n")},
                                    "\n\n"));
  date(message, own, quoted, game.world().turn.number, reply);
  identify(message, own, quoted, game, reply);

  reply.warnings.insert(reply.warnings.end(), own.doubts.begin(), own.doubts.end());
  if (message.forwarded) reply.warnings.emplace_back("It was forwarded. Check that it is this turn's.");
  const bool quoted_orders = own.orders.empty() && !quoted.form.orders.empty();
  const bool quoted_pleas = own.pleas.empty() && own.declined.empty() && !quoted.form.pleas.empty();
  if (quoted_orders) own.orders = quoted.form.orders;
  if (quoted_pleas) own.pleas = quoted.form.pleas;
  reply.declined = own.declined;
  if (quoted_orders || quoted_pleas) {
    reply.warnings.emplace_back(
        "Answers were found inside the quoted text. Check that they are this turn's.");
    reply.unplaced.insert(reply.unplaced.end(), quoted.form.unplaced.begin(), quoted.form.unplaced.end());
  }
  if (own.orders.empty() && own.pleas.empty() && own.declined.empty())
    reply.warnings.emplace_back("No order or argument was found in it.");
  reply.pleas = own.pleas;
  if (!reply.role) {
    reply.unplaced.insert(reply.unplaced.end(), own.orders.begin(), own.orders.end());
    return reply;
  }
  const View view =
      due == Due::now ? view_of(game, {game.cast().viewer(reply.role), 0}) : planning_view(game, reply.role);
  read_orders(own.orders, view, reply);
  if (due == Due::next_go) complete_from_earlier_replies(game, reply);
  check_pleas(game, view, reply);
  return reply;
}

Value encode_reply(const Reply& reply) {
  const auto encode_plea = [](const Plea& plea) {
    return Value::object({{"claim", plea.claim}, {"reasons", list_of(plea.reasons)}})
        .set_some("against", list_of(plea.against))
        .set_some("secret", plea.secret);
  };
  return Value::object()
      .set_some("role", reply.role)
      .set_some("turn", reply.turn ? Value(*reply.turn) : Value())
      .set("other_turn", reply.other_turn)
      .set("orders", reply.orders)
      .set("arguments", list_of(reply.pleas, encode_plea))
      .set("warnings", list_of(reply.warnings))
      .set("unplaced", list_of(reply.unplaced))
      .set("left_aside", reply.left_aside);
}

}  // namespace sandtable::mail
