#pragma once

#include <QColor>
#include <QRectF>
#include <string>
#include <vector>

class QPainter;

// The built-in symbols for counters. A unit's kind names one, or else its name suggests one.
namespace sandtable {

const std::vector<std::string>& symbol_names();
// Empty if no word of either suggests one.
std::string symbol_for(const std::string& kind, const std::string& name);
void paint_symbol(QPainter& painter, const QRectF& box, const std::string& symbol, const QColor& ink);

}  // namespace sandtable
