#pragma once

#include <QString>

class QWidget;

namespace sandtable::gui {

// Puts text on the clipboard and reads it back, since another program may be holding the clipboard and Qt
// does not say so. A failure is shown at the top of the widget's window.
bool copy_text(const QString& text, const QWidget& from);

}  // namespace sandtable::gui
