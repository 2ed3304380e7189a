#pragma once

#include <QWidget>
#include <string>

namespace sandtable::test {

// A line for each control that is cut off, too small for its words, on top of another, or without a name.
std::string misfits_in(const QWidget& window);

// Goes right round with Tab. A line for each control that it missed, or reached out of sight.
std::string missed_by_tab(QWidget& window);

}  // namespace sandtable::test
