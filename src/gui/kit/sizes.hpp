#pragma once

#include <QWidget>

// Fixed sizes in ems, which follow the text when it is made larger or smaller.
namespace sandtable::gui {

void fix_width(QWidget* widget, double ems);
void fix_height(QWidget* widget, double ems);

}  // namespace sandtable::gui
