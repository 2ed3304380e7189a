#include "mail/dispatch.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "json/names.hpp"
#include "mail/plans.hpp"
#include "mail/reply.hpp"
#include "rules/argument/methods.hpp"
#include "view/story.hpp"
#include "view/viewing.hpp"

namespace sandtable::mail {
namespace {

using Lines = std::vector<std::string>;

// Outlook joins a long line to the next unless it ends with a full stop.
std::string stopped(std::string line) {
  if (!line.empty() && std::string_view(".!?").find(line.back()) == std::string::npos) line += '.';
  return line;
}

// People's words may hold line breaks, and must not pass for a part of the dispatch.
std::string item(std::string text) {
  std::ranges::replace_if(text, [](char c) { return c == '\n' || c == '\r'; }, ' ');
  return stopped("- " + text);
}

std::string part(std::string_view heading, const Lines& lines, std::string_view between = "\n") {
  return lines.empty() ? "" : fmt::format("{}\n\n{}", heading, joined(lines, between));
}

Lines briefing(const View& view) {
  Lines lines;
  for (const RoleView& role : view.roles) {
    for (const std::string& paragraph : role.briefing) {
      if (!contains(lines, paragraph)) lines.push_back(paragraph);
    }
  }
  Lines rungs;
  for (const Rung& rung : view.situation.ladder) {
    const std::string_view more = rung.needs < view.situation.argument_die ? " or more" : "";
    rungs.push_back(rung.needs > 0 ? fmt::format("{} needs {}{}", rung.name, rung.needs, more)
                                   : rung.name + " gets no roll");
  }
  const std::string method = argument::method_in_words(view.situation.method, view.situation.target);
  lines.push_back(!method.empty()
                      ? method
                      : "The umpire rates each argument, and a die decides. " + joined(rungs, "; ") + ".");
  Lines options;
  for (const OptionView& option : view.options) options.push_back(item(option.words));
  if (!options.empty()) lines.push_back("In this game:\n" + joined(options, "\n"));
  lines.push_back(
      fmt::format("The dice come from a secret seed, fixed before play. Keep its SHA-256, and you can check "
                  "every roll when the seed is revealed: {}",
                  view.seed_hash));
  return lines;
}

Lines story(const View& view, int from, int to, std::string (StoryEntry::*word)() const) {
  Lines lines;
  std::string key;
  int turn = 0;
  for (const StoryEntry& entry : view.story) {
    if (entry.turn < from || entry.turn > to || entry.kind == "turn") continue;
    if (entry.kind == "sealed-order" && entry.turn != view.turn.number) continue;
    if (std::exchange(turn, entry.turn) != turn)
      lines.push_back(fmt::format("{}In turn {}:", lines.empty() ? "" : "\n", turn));
    lines.push_back(item((entry.secret ? "(Secret) " : "") + (entry.*word)()));
    if (entry.chart) key = entry.chart->chart->key;
  }
  if (!key.empty()) lines.push_back("\n(" + key + ")");
  return lines;
}

Lines notes(const View& view) {
  Lines lines;
  for (const NoteView& note : view.notes) {
    const std::string from = note.from ? ", from " + name_of(view.roles, note.from) : "";
    lines.push_back(item(fmt::format("Turn {}{}: {}", note.turn, from, note.text)));
  }
  return lines;
}

std::string unit_line(const UnitView& unit, const View& view) {
  Lines facts;
  if (unit.at) facts.push_back((unit.is(last_seen_condition) ? "last seen " : "") + view.where(unit.at));
  if (!unit.figures.formation.empty()) facts.push_back(unit.figures.formation);
  if (unit.figures.carrier) {
    facts.push_back("with " + name_of(view.units, unit.figures.carrier));
  } else if (unit.status != Status::in_play) {
    facts.emplace_back(unit.status == Status::out ? "out of the game" : "not yet in play");
  }
  for (const StatView& stat : unit.stats)
    facts.push_back(fmt::format("{} {}{}", stat.name, stat.value,
                                stat.as_of ? fmt::format(" on turn {}", *stat.as_of) : ""));
  for (const std::string& condition : unit.conditions) {
    if (condition != last_seen_condition) facts.push_back(condition);
  }
  for (const ModifierView& modifier : unit.modifiers)
    facts.push_back(fmt::format("{} {}", modifier_in_words(modifier.add, modifier.label, modifier.applies),
                                lasting(modifier.until)));
  const bool own = unit.role && unit.role == view.viewer.role;
  return item(fmt::format("{} ({}): {}", unit.name, own ? "you" : view.side_or_neutral(unit.side).name,
                          joined(facts, ", ")));
}

Lines state(const View& view) {
  Lines lines;
  // A unit's own line has its modifiers.
  for (const InEffect& term : view.in_effect) {
    if (term.kind != "bonus" && term.kind != "shared") lines.push_back(item("In effect: " + term.words()));
  }
  for (const bool own : {true, false}) {
    for (const UnitView& unit : view.units) {
      if ((unit.role == view.viewer.role) == own) lines.push_back(unit_line(unit, view));
    }
  }
  for (const TrackView& track : view.tracks)
    lines.push_back(item(fmt::format("{}: {} of {}", view.track_name(track.id), track.value, track.full())));
  for (const PlaceId& place : view.situation.clashes)
    lines.push_back(item("The melee goes on at " + view.place_name(place)));
  for (const FactView& fact : view.facts) lines.push_back(item("It still holds that: " + fact.text));
  for (const auto& [role, chits] : view.situation.chits)
    lines.push_back(item(name_of(view.roles, role) + " holds " + counted(chits, "fail chit", "fail chits")));
  for (const Trigger& trigger : view.situation.triggers)
    lines.push_back(
        item("Lodged in secret: " + as_sentence(trigger.claim) + " Its trigger: " + trigger.when));
  return lines;
}

Lines how_to_check(const View& view) {
  if (view.revealed_seeds.empty()) return {};
  Lines lines;
  for (const RevealedSeed& revealed : view.revealed_seeds)
    lines.push_back(fmt::format("The seed was {}\n\nIts SHA-256 is {}\n", revealed.seed, revealed.hash));
  lines.emplace_back(
      "\"printf %s SEED | sha256sum\" gives the hash that you were sent at the start. For a die, take the "
      "SHA-256 "
      "of SEED/STREAM/N, read its first 16 hex digits as a number, take the remainder by the die's "
      "sides, and add 1. These are the dice that you have seen, as STREAM/N:\n");
  for (const StoryEntry& entry : view.story) {
    for (const RollView& roll : entry.rolls) {
      if (!roll.n) continue;
      const std::string name = roll.entered ? "a real die" : fmt::format("{}/{}", roll.stream.str(), *roll.n);
      lines.push_back(
          item(fmt::format("Turn {}, {}: {} on a {}-sided die", entry.turn, name, roll.face, roll.sides)));
    }
  }
  if (!view.turn.over) {
    lines.push_back("\nPlay goes on with a new seed, whose SHA-256 is " +
                    (view.next_seed_hash.empty() ? view.seed_hash : view.next_seed_hash));
  }
  return lines;
}

Lines argument_blanks(const View& view) {
  const int arguments = view.plan ? std::max(1, view.plan->arguments) : 1;
  Lines blanks;
  for (int argument = 1; argument <= arguments; ++argument) {
    blanks.insert(blanks.end(),
                  {arguments > 1 ? fmt::format("Argument {}:", argument) : "Argument:", "Reasons:"});
    for (int reason = 1; reason <= std::min(3, view.situation.most_reasons.value_or(3)); ++reason)
      blanks.push_back(fmt::format("{}.", reason));
  }
  return blanks;
}

Lines reply_form(const View& now, const Cover& cover) {
  if (now.turn.over || !now.viewer.role) return {};
  const bool all_at_once = now.situation.sealed || now.situation.resolving;
  if (all_at_once && order_offers(now).empty() && now.offer("argue") == nullptr)
    return {"Nothing is needed from you now."};
  const View view = with_next_go(now);
  const bool waits = view.plan && !contains(view.turn.active, view.viewer.role);
  Lines lines{waits ? "Your reply will be played when your go comes." : stopped(view.situation.prompt)};
  if (!cover.deadline.empty()) lines.push_back(stopped("Deadline: " + cover.deadline));
  const std::string role = "Role: " + name_of(view.roles, view.viewer.role);
  Lines blanks{"\n" + (role.size() < 40 ? role : stopped(role)), fmt::format("Turn: {}", view.turn.number)};
  for (const Offer* offer : order_offers(view)) {
    const OfferField* unit = offer->field("unit");
    const std::string whose = unit != nullptr
                                  ? name_of(view.units, UnitId(unit->choices.front())) + " can move to"
                                  : "Your choice of orders";
    lines.push_back(fmt::format("{}: {}.", whose, listed(choice_names(*offer, view), "or")));
    blanks.emplace_back(unit != nullptr ? "Move:" : "Order:");
  }
  if (view.on_a_table()) blanks.emplace_back("Orders:");
  if (view.situation.sealed)
    lines.emplace_back(
        "Nobody else sees your reply until all are in. You can change it until then, but not an argument "
        "that has been rolled.");
  lines.emplace_back("To keep an argument from the other side, begin it with \"SECRET:\".");
  lines.emplace_back("Copy these lines to the top of your answer, and fill them in.");
  std::ranges::move(argument_blanks(view), std::back_inserter(blanks));
  lines.insert(lines.end(), blanks.begin(), blanks.end());
  return lines;
}

// A row is a sentence, since a mail program's type would not keep columns in line.
Lines rules_of(const RuleSystem& rules) {
  Lines lines;
  for (const Passage& passage : rules.play_sheet())
    lines.push_back(as_sentence(passage.heading) + " " + passage.text);
  for (const std::shared_ptr<const Chart>& chart : rules.charts()) {
    Lines rows{stopped(chart->title.empty() ? "The " + chart->id + " table" : chart->title)};
    for (std::size_t row = 0; row < chart->rows.size(); ++row) {
      Lines cells;
      for (std::size_t column = 0; column < std::min(chart->rows[row].size(), chart->columns.size());
           ++column) {
        if (!chart->rows[row][column].empty())
          cells.push_back(chart->columns[column] + ": " + chart->rows[row][column]);
      }
      rows.push_back(item(fmt::format(
          "{}. {}", row < chart->row_names.size() ? chart->row_names[row] : fmt::format("Die {}", row + 1),
          joined(cells, "; "))));
    }
    if (!chart->key.empty()) rows.push_back(stopped(chart->key));
    lines.push_back(joined(rows, "\n"));
  }
  return lines;
}

// The latest step that the role gave an order or an argument for.
StepId last_reply(const Game& game, const RoleId& role) {
  const History& history = game.history();
  for (StepId id = history.head(); id != StepId::start; id = history.at(id).parent) {
    const Command command{{history.at(id).command}};
    const Unit* unit = command.by() ? nullptr : game.world().units.find(command.unit());
    if (command.verb() != "next" && !history.at(id).ruling &&
        (unit != nullptr ? game.cast().commander_of(*unit) : command.by()) == role)
      return id;
  }
  return StepId::start;
}

}  // namespace

Cover cover_for(const Game& game, const Viewer& viewer) {
  const Turn& turn = game.world().turn;
  Cover cover{.news_from = turn.over ? turn.number : turn.number - 1,
              .deadline = game.setup().deadline,
              .rules = rules_of(*game.book().rules)};
  // Only a reply shows that a dispatch was sent and read. One that is sent again in the same turn must not
  // lose what the earlier one had.
  const StepId replied = last_reply(game, viewer.role);
  std::optional<int> last;
  for (const Posting& posting : game.mailbox(viewer.role).sent) {
    if (posting.turn < turn.number && posting.step < replied) last = posting.turn;
  }
  // With no record of what was sent, only the turn can say which is the first.
  const bool on_record = game.setup().by_email || !game.mailboxes().empty();
  if (on_record) cover.news_from = std::min(cover.news_from, last.value_or(1));
  cover.first = !last && (on_record || turn.number == 1);
  return cover;
}

Dispatch write_dispatch(const View& view, const Cover& cover) {
  const std::string reader =
      view.viewer.role || view.viewer.side ? view.viewer_name(view.viewer.id) : view.viewer.id.str();
  const std::string when = view.turn.over ? "the end" : fmt::format("turn {}", view.turn.number);
  const std::string subject = fmt::format("{}, {}: {}", view.title, when, reader);
  Lines news = story(view, cover.news_from, limits::number, &StoryEntry::text_with_die);
  if (view.turn.over) news.emplace_back("\nThe game is over.");
  // At the end, what was kept back has come out, and the whole story is worth reading again.
  const auto earlier = view.turn.over ? &StoryEntry::text_with_die : &StoryEntry::gist;
  const Lines parts{joined({fmt::format("{}: {}", dispatch_mark, subject), view.time}, ", "),
                    part("YOUR BRIEFING", cover.first ? briefing(view) : Lines(), "\n\n"),
                    part("THE RULES", cover.first ? cover.rules : Lines(), "\n\n"),
                    part("WHAT HAPPENED", news),
                    part("FOR YOUR EYES", notes(view)),
                    part("HOW THINGS STAND", state(view)),
                    part("THE STORY SO FAR", story(view, 0, cover.news_from - 1, earlier)),
                    part("CHECKING THE DICE", how_to_check(view)),
                    part(form_mark, reply_form(view, cover))};
  return {subject, joined(parts, "\n\n\n") + "\n"};
}

Dispatch dispatch_for(const Game& game, const Viewer& viewer, const std::optional<Cover>& cover) {
  return write_dispatch(view_of(game, {.viewer = viewer, .with_plan = true}),
                        cover ? *cover : cover_for(game, viewer));
}

bool was_overtaken(const Game& game, const Mailbox& mailbox) {
  return !mailbox.sent.empty() && !game.history().leads_to(mailbox.sent.back().step, game.history().head());
}

bool is_up_to_date(const Game& game, const RoleId& role) {
  const Mailbox mailbox = game.mailbox(role);
  if (mailbox.sent.empty()) return false;
  const Posting& last = mailbox.sent.back();
  const History& history = game.history();
  if (last.turn != game.world().turn.number || was_overtaken(game, mailbox)) return false;
  if (std::cmp_less(last.seeds, game.seeds().size())) return false;
  // What the role has sent in itself is no news to it.
  for (StepId id = history.head(); id != last.step; id = history.at(id).parent) {
    const Step& step = history.at(id);
    if (step.command["do"] == Value("next")) return false;
    const auto is_news = [](const StoryEntry& entry) {
      return entry.kind != "sealed-order" && !entry.sealed;
    };
    if (std::ranges::any_of(word_step(game.book(), game.world(), step, {game.cast().viewer(role)}), is_news))
      return false;
  }
  return std::ranges::none_of(game.world().notes, [&](const Note& note) {
    return note.step > last.step && !note.held && note.audience.includes(game.cast().viewer(role));
  });
}

}  // namespace sandtable::mail
