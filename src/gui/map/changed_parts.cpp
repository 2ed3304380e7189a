#include "gui/map/changed_parts.hpp"

#include <QWidget>
#include <algorithm>

namespace sandtable::gui {

void ChangedParts::show(std::vector<Patch> patches) {
  std::ranges::sort(patches, {}, &Patch::key);
  std::vector<Patch> changed;
  std::ranges::set_symmetric_difference(patches, patches_, std::back_inserter(changed), {}, &Patch::key,
                                        &Patch::key);
  patches_ = std::move(patches);
  for (const Patch& patch : changed) repaint(patch.box);
}

void ChangedParts::repaint(const QRect& box) {
  // Each rectangle is painted by itself, so boxes that meet are joined, and a scatter becomes one.
  constexpr int most_rectangles = 12;
  QRect joined = box;
  for (const QRect& other : waiting_) joined |= other.intersects(box) ? other : box;
  waiting_ += joined;
  if (waiting_.rectCount() > most_rectangles) waiting_ = joined = waiting_.boundingRect();
  widget_->update(joined);
}

}  // namespace sandtable::gui
