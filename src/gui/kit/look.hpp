#pragma once

#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>
#include <cstdint>

namespace sandtable::gui {

// Loads the fonts and the style, and applies the preferences. Call it once, before any widget is made.
void install_look();
// Applies the theme and the text size from the preferences to every window.
void apply_look();
// By so many per cent, within the sizes that every screen can hold.
void scale_text(int change);
// The dark theme and the text size. The window has their keys, which work on every screen.
void add_look_choices(QMenu& menu);

// A length in multiples of the text size, so that layouts grow with it.
int em(double count);

enum class Look : std::uint8_t { plain, primary, chip, quiet };

// A click leaves the keyboard's focus where it was, so half-typed text can go on.
QPushButton* make_button(const QString& text, const char* name, Look look = Look::plain,
                         QWidget* parent = nullptr);
template <class Receiver, class Act>
QPushButton* make_button(const QString& text, const char* name, Receiver* receiver, Act act,
                         Look look = Look::plain) {
  QPushButton* button = make_button(text, name, look);
  QObject::connect(button, &QPushButton::clicked, receiver, std::move(act));
  return button;
}
void set_look(QPushButton* button, Look look);

// `meaning` is for a screen reader, and may be left to the heading above it.
QSpinBox* make_spin(const QString& name, const QString& meaning, int least, int most, int value = 0);

struct SmoothPainter : QPainter {
  explicit SmoothPainter(QPaintDevice* device) : QPainter(device) { setRenderHint(Antialiasing); }
};

template <class Widget>
Widget* with_name(const char* name, Widget* widget) {
  widget->setObjectName(name);
  return widget;
}

}  // namespace sandtable::gui
