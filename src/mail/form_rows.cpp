#include "mail/form_rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "base/hash.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "game/game.hpp"
#include "host/inbox.hpp"
#include "host/senders.hpp"
#include "json/json.hpp"
#include "json/names.hpp"
#include "mail/form_answers.hpp"
#include "mail/team_names.hpp"
#include "mail/timestamp.hpp"

namespace sandtable::mail {
namespace {

constexpr std::size_t key_length = 16;

std::string answer_to(Meaning meaning, const FormColumns& columns, const Cells& cells) {
  for (std::size_t at = 0; at < columns.size(); ++at) {
    if (columns[at].meaning == meaning && !cells[at].empty()) return cells[at];
  }
  return {};
}

// A spreadsheet may turn a date round, drop its seconds, or change to a clock of 24 hours.
std::string steady_part_of(const std::string& time) {
  const std::optional<Timestamp> stamp = timestamp_at(time);
  return stamp ? fmt::format("{}{}", to_json(list_of(stamp->date)), stamp->seconds / 60 % 720) : slug(time);
}

// Notes are no part of a key, since a teacher may add them to old rows. Rows that are alike are counted.
Lines keys_of(const FormSheet& sheet, const FormColumns& columns) {
  std::map<std::string, int> alike;
  Lines keys;
  for (const FormSheet::Row& row : sheet.rows) {
    Lines parts;
    for (std::size_t at = 0; at < columns.size(); ++at) {
      const Meaning meaning = columns[at].meaning;
      if (meaning == Meaning::ignored || meaning == Meaning::note || row.cells[at].empty()) continue;
      parts.push_back(
          fmt::format("{}:{}", static_cast<int>(meaning),
                      meaning == Meaning::time ? steady_part_of(row.cells[at]) : slug(row.cells[at])));
    }
    std::ranges::sort(parts);
    const std::string whole = joined(parts, "\n");
    keys.push_back(sha256_hex(whole, "\n" + std::to_string(++alike[whole])).substr(0, key_length));
  }
  return keys;
}

// The sheet's columns, with the meanings that they had in an earlier matching.
FormColumns as_once_matched(FormColumns columns, const FormColumns& earlier) {
  const bool is_alike = std::ranges::equal(columns, earlier, {}, &FormColumn::heading, &FormColumn::heading);
  const auto has_no_heading = [](const FormColumn& column) { return column.heading.empty(); };
  const bool by_place = is_alike || std::ranges::all_of(earlier, has_no_heading);
  for (std::size_t at = 0; at < columns.size(); ++at) {
    const auto same = by_place
                          ? earlier.begin() + std::min(static_cast<std::ptrdiff_t>(at), std::ssize(earlier))
                          : std::ranges::find(earlier, columns[at].heading, &FormColumn::heading);
    if (same != earlier.end()) columns[at].meaning = same->meaning;
  }
  return columns;
}

std::string words_of(const FormColumns& columns, const Cells& cells) {
  Lines words;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (at >= columns.size() ||
        (columns[at].meaning >= Meaning::move && columns[at].meaning != Meaning::secret))
      words.push_back(cells[at]);
  }
  return joined(words, "\n");
}

class RowReader {
 public:
  RowReader(const FormSheet& sheet, const Game& game, const FormMemory& memory)
      : columns_(&sheet.columns), game_(&game), memory_(&memory) {}

  void read(const Cells& cells, const RoleId& given, FormRow& row) {
    Pasted pasted{"form", row.key};
    const std::vector<RoleId> roles = given ? std::vector{given} : roles_for(row.team);
    if (roles.empty()) {
      const Lines names = list_of(game_->cast().roles, std::mem_fn(&Role::name)).texts();
      const std::string hint = suggestion(row.team, names);
      row.trouble = row.team.empty() ? "It does not say whose it is."
                                     : in_quotes(row.team) + " is not the name of one team." +
                                           (hint.ends_with('?') ? hint : "");
      return;
    }
    row.role = roles.front();
    if (std::ranges::count(*columns_, Meaning::code, &FormColumn::meaning) > 0) {
      const std::string code = answer_to(Meaning::code, *columns_, cells);
      const std::string fault = code.empty() ? "It has no code word." : "Its code word is wrong.";
      if (!is_code_word(code, *game_, row.role) && !given) {
        row.trouble = fault;
        return;
      }
      if (!is_code_word(code, *game_, row.role)) pasted.doubts.push_back(fault);
    }
    if (roles.size() > 1) {
      row.role = likeliest(roles, cells);
      pasted.doubts.push_back(fmt::format("The team has several roles, and this is read as {}'s.",
                                          name_of(game_->cast().roles, row.role)));
    }
    row.plans = plans_as(row.role, cells, pasted);
    sent_[row.role] += std::ssize(row.plans);
    // The row has been had only once its last plan is in.
    for (std::size_t at = 0; at + 1 < row.plans.size(); ++at)
      row.plans[at].pasted.row += "/" + std::to_string(at + 1);
    if (row.plans.empty()) row.trouble = "It has no move and no argument.";
  }

 private:
  [[nodiscard]] std::vector<RoleId> roles_for(const std::string& team) const {
    const auto alias = memory_->aliases.find(alias_of(team));
    if (alias != memory_->aliases.end() && game_->cast().roles.find(alias->second) != nullptr)
      return {alias->second};
    return team_named(team, *game_);
  }

  std::vector<PastedPlan> plans_as(const RoleId& role, const Cells& cells, const Pasted& pasted) {
    if (!views_.contains(role)) views_.emplace(role, planning_view(*game_, role));
    return read_answers(*columns_, cells, game_->cast().roles.at(role), views_.at(role), pasted);
  }

  // The one that leaves the least in doubt, and then one that has an argument to spare.
  RoleId likeliest(const std::vector<RoleId>& roles, const Cells& cells) {
    return std::ranges::min(roles, {}, [&](const RoleId& role) {
      const std::vector<PastedPlan> plans = plans_as(role, cells, {});
      const bool is_full =
          sent_[role] + std::ssize(plans_from(*game_, role)) >= game_->cast().roles.at(role).arguments;
      return std::pair(plans.empty() ? 0 : plans.front().pasted.doubts.size(), is_full);
    });
  }

  const FormColumns* columns_;
  const Game* game_;
  const FormMemory* memory_;
  std::map<RoleId, View> views_;
  std::map<RoleId, std::ptrdiff_t> sent_;
};

// Of each team's plans, as many of the latest as it has arguments. One that was sent twice counts once.
void drop_replaced(std::vector<FormRow>& rows, const Cast& cast) {
  std::map<std::pair<RoleId, bool>, std::vector<Value>> kept;
  for (FormRow& row : std::views::reverse(rows)) {
    std::vector<PastedPlan> plans;
    for (PastedPlan& plan : std::views::reverse(row.plans)) {
      const bool is_outcome = plan.submit.has("outcome");
      std::vector<Value>& later = kept[{row.role, is_outcome}];
      const int most = is_outcome ? 1 : std::max(cast.roles.at(row.role).arguments, 1);
      if (std::ssize(later) >= most || contains(later, plan.submit)) continue;
      later.push_back(plan.submit);
      plans.insert(plans.begin(), std::move(plan));
    }
    row.plans = std::move(plans);
  }
}

}  // namespace

std::string alias_of(const std::string& team) {
  return sha256_hex(slug(team)).substr(0, key_length);
}

std::vector<FormRow> new_rows(const FormSheet& sheet, const Game& game, const FormMemory& memory,
                              const std::map<std::string, RoleId>& given) {
  const Lines keys = keys_of(sheet, sheet.columns);
  std::vector<Lines> old_keys;
  for (const FormColumns& earlier : memory.matchings) {
    const FormColumns columns = as_once_matched(sheet.columns, earlier);
    if (columns != sheet.columns) old_keys.push_back(keys_of(sheet, columns));
  }
  const auto is_settled = [&](const std::string& key) {
    return game.inbox().has_had(key) || memory.left_out.contains(key);
  };
  const auto is_waiting = [&game](const std::string& key) {
    return std::ranges::any_of(game.inbox().items(), [&key](const InboxItem& item) {
      return item.pasted.row == key && !item.returned;
    });
  };

  RowReader reader(sheet, game, memory);
  std::vector<FormRow> rows;
  for (std::size_t at = 0; at < sheet.rows.size(); ++at) {
    const Cells& cells = sheet.rows[at].cells;
    FormRow row{sheet.rows[at].number, keys[at], !answer_to(Meaning::time, sheet.columns, cells).empty()};
    bool is_old = false;
    for (const Lines& old : old_keys) {
      is_old = is_old || is_settled(old[at]);
      if (is_waiting(old[at])) row.old_key = old[at];
    }
    if (is_settled(row.key) || (is_old && row.old_key.empty())) continue;
    row.team = answer_to(Meaning::team, sheet.columns, cells);
    row.words = words_of(sheet.columns, cells);
    if (row.words.empty() && row.team.empty()) continue;
    const auto choice = given.find(row.key);
    reader.read(cells, choice != given.end() ? choice->second : RoleId(), row);
    rows.push_back(std::move(row));
  }
  return rows;
}

Value submission_of(const PastedPlan& plan, const FormRow& row, const Game& game) {
  const std::vector<const InboxItem*> plans = plans_from(game, row.role);
  const Value words = Value(plan.submit).erase("from");

  auto slot = std::ranges::find_if(plans, [&](const InboxItem* item) {
    return same_fields(item->sent, words) ||
           (!row.old_key.empty() && item->pasted.row.starts_with(row.old_key));
  });
  if (slot == plans.end()) slot = std::ranges::find_if(plans, &InboxItem::returned);
  if (slot == plans.end() && std::ssize(plans) >= std::max(game.cast().roles.at(row.role).arguments, 1))
    slot = std::ranges::min_element(plans, {}, &InboxItem::id);
  return in_slot(plan.submit, static_cast<std::size_t>(slot - plans.begin()), plans.size());
}

Value encode_submissions(const FormSheet& sheet, Game game, const RoleId& role) {
  const FormMemory memory = decode_form_memory(game.setup().form);
  std::vector<FormRow> rows = new_rows(sheet, game, memory);
  std::map<std::string, RoleId> given;
  for (const FormRow& row : rows) {
    if (role && !row.role) given[row.key] = role;
  }
  if (!given.empty()) rows = new_rows(sheet, game, memory, given);
  drop_replaced(rows, game.cast());

  Value::List submissions;
  Lines warnings;
  Value::List unplaced;
  for (FormRow& row : rows) {
    for (const PastedPlan& plan : row.plans) {
      for (const std::string& doubt : plan.pasted.doubts)
        warnings.push_back(fmt::format("Row {}: {}", row.number, doubt));
      // Each is tried on this copy of the game, so that none is printed which `play` would refuse.
      try {
        const Value command = submission_of(plan, row, game);
        if (to_json(command).size() > limits::command_bytes)
          throw Refusal(Fault::limit, "It is past the limit of 64 KiB.");
        for (Entry& line : prepare_lines(game, read_from_role(game, command, {}), {}))
          game.commit(std::move(line));
        submissions.push_back(command);
      } catch (const Refusal& refusal) {
        row.trouble = refusal.what();
      }
    }
    if (!row.trouble.empty())
      unplaced.push_back(Value::object(
          {{"row", row.number}, {"team", row.team}, {"words", row.words}, {"why", row.trouble}}));
  }
  return Value::object({{"submissions", submissions}})
      .set_some("warnings", list_of(warnings))
      .set_some("unplaced", unplaced);
}

}  // namespace sandtable::mail
