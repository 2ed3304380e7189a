#pragma once

#include "json/value.hpp"

class QWidget;

namespace sandtable::gui {

// What is in each of a page's lines, lists and effects. Null unless words have been typed in one of them.
Value read_fields(const QWidget& page);
// Puts that back. A field that the page no longer has is passed over.
void write_fields(QWidget& page, const Value& fields);

}  // namespace sandtable::gui
