#pragma once

#include <QLineEdit>

#include "paint/kit/strings.hpp"

namespace sandtable::gui {

// As QLineEdit::setMaxLength, which would cut a pasted emoji in half.
inline void limit_length(QLineEdit* line, int most) {
  QObject::connect(line, &QLineEdit::textEdited, line, [line, most](const QString& text) {
    if (text.size() <= most) return;
    // What was just typed or pasted gives way, and not the end of the line.
    const QString after = text.mid(line->cursorPosition()).right(most);
    const QString before = start_of(text.left(line->cursorPosition()), most - after.size());
    line->setText(before + after);
    line->setCursorPosition(static_cast<int>(before.size()));
  });
}

}  // namespace sandtable::gui
