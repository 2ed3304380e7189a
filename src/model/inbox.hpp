#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/ids.hpp"
#include "json/value.hpp"

namespace sandtable {

// Each thing that is sent gets a new one, counting from 1.
enum class ItemId : int { none = 0 };  // NOLINT(performance-enum-size): it counts, and lists nothing.

// How words reached the umpire, when it was by a paste and not from the role itself.
struct Pasted {
  // "form" or "email".
  std::string source;
  // Tells one row of a sheet from another, so that pasting it again adds nothing.
  std::string row;
  // Whatever could not be understood, in sentences for the umpire.
  std::vector<std::string> doubts;
  bool operator==(const Pasted&) const = default;
};

// A role's words, which nobody else hears until the umpire accepts them.
struct InboxItem {
  ItemId id{};
  // The first of the items that it has replaced, whose place in the queue it keeps.
  ItemId place{};
  RoleId from;
  // The command, without its sender.
  Value sent;
  // The proposal or the battle that it speaks to. It lapses when that is settled.
  std::string about = {};
  bool returned = false;
  std::string advice = {};
  Pasted pasted = {};
  // What it replaced, if it was pasted, since a row proves no sender.
  Value replaced = {};

  [[nodiscard]] const std::string& verb() const { return sent["do"].text(); }
  [[nodiscard]] bool is_plan() const { return verb() == "submit" && about.empty(); }
};

// A line of the game file. It is no step, and undo leaves it alone.
struct InboxChange {
  std::vector<InboxItem> put;
  std::vector<ItemId> drop = {};
};

// What the roles have sent and the line of play has not yet used.
class Inbox {
 public:
  void change(const InboxChange& change);
  // A step on the line of play has used the item. If it was impossible, it goes back to its sender.
  void use(ItemId id, bool impossible);
  // That step has been undone, so the item waits again.
  void restore(ItemId id);

  // In the order of the queue, whether waiting or returned.
  [[nodiscard]] const std::vector<InboxItem>& items() const { return items_; }
  [[nodiscard]] const InboxItem* find(ItemId id) const;
  [[nodiscard]] ItemId next_id() const { return ItemId{static_cast<int>(last_) + 1}; }
  [[nodiscard]] bool was_undone(ItemId id) const { return undone_.contains(id); }
  [[nodiscard]] bool has_had(const std::string& row) const { return rows_.contains(row); }

 private:
  void put(InboxItem item);

  std::vector<InboxItem> items_;
  std::map<ItemId, InboxItem> used_;
  std::set<ItemId> undone_;
  std::set<std::string> rows_;
  ItemId last_{};
};

}  // namespace sandtable
