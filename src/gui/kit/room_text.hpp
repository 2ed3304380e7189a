#pragma once

#include <QVariant>
#include <QWidget>

#include "paint/kit/theme.hpp"

// What is shown to a room has no small type, and nor has any widget inside it.
namespace sandtable::gui {

constexpr const char* smallest_text_property = "smallest-text";

inline SmallestText smallest_text_in(const QWidget& widget) {
  for (const QWidget* outer = &widget; outer != nullptr; outer = outer->parentWidget()) {
    if (const QVariant pixels = outer->property(smallest_text_property); pixels.isValid())
      return SmallestText(pixels.toInt());
  }
  return SmallestText(0);
}

}  // namespace sandtable::gui
