#include "model/inbox.hpp"

#include <algorithm>

namespace sandtable {

void Inbox::change(const InboxChange& change) {
  std::erase_if(items_,
                [&change](const InboxItem& item) { return std::ranges::count(change.drop, item.id) > 0; });
  for (const InboxItem& item : change.put) {
    last_ = std::max(last_, item.id);
    if (!item.pasted.row.empty()) rows_.insert(item.pasted.row);
    put(item);
  }
}

void Inbox::put(InboxItem item) {
  std::erase_if(items_, [&item](const InboxItem& other) { return other.id == item.id; });
  const auto after = std::ranges::upper_bound(items_, item.place, {}, &InboxItem::place);
  items_.insert(after, std::move(item));
}

const InboxItem* Inbox::find(ItemId id) const {
  return find_by(items_, id, &InboxItem::id);
}

void Inbox::use(ItemId id, bool impossible) {
  const auto found = std::ranges::find(items_, id, &InboxItem::id);
  if (found == items_.end()) return;
  used_.insert_or_assign(id, *found);
  if (!impossible) {
    items_.erase(found);
    return;
  }
  // The move stands, so only the argument is to be written again.
  for (const char* key : {"unit", "to", "moves", "order"}) found->sent.erase(key);
  found->returned = true;
  found->advice = "The umpire has ruled that this cannot happen.";
}

void Inbox::restore(ItemId id) {
  undone_.insert(id);
  if (auto used = used_.extract(id)) put(std::move(used.mapped()));
}

}  // namespace sandtable
