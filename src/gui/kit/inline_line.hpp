#pragma once

#include <QPoint>
#include <QString>
#include <functional>

class QWidget;

namespace sandtable::gui {

// Opens a line of text over a point of the widget. Enter gives its words to `take`. Esc, or a click
// elsewhere, puts it away.
void ask_for_words(QWidget& over, QPoint point, const QString& prompt, const QString& words,
                   std::function<void(const std::string&)> take);

}  // namespace sandtable::gui
