#pragma once

#include <QByteArray>

namespace sandtable {

// The same drawing, with nothing left in it that could open a file, reach a site or run. Qt would load
// whatever an <image> or a style sheet names. Throws Error for one that is not XML, or would take for ever to
// draw.
QByteArray safe_svg(const QByteArray& svg);

}  // namespace sandtable
