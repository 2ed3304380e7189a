#pragma once

#include <QKeyEvent>
#include <QKeySequence>
#include <QWidgetList>

class QWidget;

namespace sandtable::gui {

bool is_enter(const QKeyEvent& event);

// Held with a letter or a digit, it makes a short cut. On a Mac, Alt writes letters, and Qt's Meta is
// Control.
#ifdef Q_OS_MACOS
constexpr Qt::KeyboardModifier short_cut_modifier = Qt::MetaModifier;
#else
constexpr Qt::KeyboardModifier short_cut_modifier = Qt::AltModifier;
#endif
QKeySequence short_cut(QChar key);
// "Alt+3".
QString short_cut_name(QChar key);

// Enter presses the button that has the focus, unless that only holds a choice which is already made.
bool click_focused_button();

// Whatever Tab could reach, hidden or not, in the order of the layout.
QWidgetList tab_stops(QWidget* root);

// Makes Tab follow the layout, however late a widget was made.
void chain_tab_order(QWidget* root);

// Focus that is given to the screen goes to this control. With a focus proxy, Tab would never come round to
// the controls before it.
void start_focus_at(QWidget& screen, QWidget* control);

// Qt scrolls to the focus only when it moves within one scroll area.
void scroll_into_view(QWidget& widget);

}  // namespace sandtable::gui
