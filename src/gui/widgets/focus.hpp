#pragma once

class QKeyEvent;
class QWidget;

namespace sandtable::gui {

bool is_enter(const QKeyEvent& event);

// Enter presses the button that has the focus, unless that only holds a choice which is already made.
bool click_focused_button();

// Makes Tab follow the layout, however late a widget was made.
void chain_tab_order(QWidget* root);

// Focus that is given to the screen goes to this control. With a focus proxy, Tab would never come round to
// the controls before it.
void start_focus_at(QWidget& screen, QWidget* control);

// Qt scrolls to the focus only when it moves within one scroll area.
void scroll_into_view(QWidget& widget);

}  // namespace sandtable::gui
