#pragma once

#include "gui/editor/scenario/scenario_document.hpp"

class QPushButton;
class QWidget;

namespace sandtable::gui {

// Whether one widget will do for it: text, a number, a choice, or a list of those.
bool is_simple(const Value& schema);
// Whether it needs a line to itself.
bool is_wide(const Value& schema);

// The widget that edits a simple part, named by the part's path. `refuse` is told of a picture that is no
// good.
QWidget* make_input(ScenarioDocument& document, const Address& address, const Value& schema, bool required,
                    const std::function<void(const QString&)>& refuse);
// Fields that change several items of one list at once. Each is blank where the items differ. With no keys,
// it has every field that would make sense.
QWidget* make_shared_fields(ScenarioDocument& document, const std::vector<Address>& items,
                            const std::vector<std::string>& keys = {});
// A small button whose label is a sign, and whose meaning is its tooltip.
QPushButton* make_tool(const QString& label, const QString& meaning, const std::string& name);
// What a part holds, in a few words.
QString summary_of(const Value& source, const Value& value, const Value& schema);

}  // namespace sandtable::gui
