#pragma once

#include <QFont>
#include <QStringList>

#include "view/view.hpp"

// Names on counters, which wrap, and which are never cut so that two read the same.
namespace sandtable {

// Lines that `paint_fitted` can set in this width. The last has whatever is left over.
QStringList wrapped(const QString& text, const QFont& font, double width, int most_lines);
// If it cannot all be set, the words that it shares with the start of another unit's name are left out.
QStringList name_lines(const UnitView& unit, const View& view, const QFont& font, double width,
                       int most_lines);

}  // namespace sandtable
