#include "gui/projector/displays.hpp"

#include <QEvent>
#include <QGuiApplication>
#include <QTimer>
#include <QWindow>
#include <algorithm>

#include "gui/kit/preferences.hpp"

namespace sandtable::gui {
namespace {

// There, a window can neither read nor set its position.
bool on_wayland() {
  return QGuiApplication::platformName().startsWith("wayland");
}

QString describe_displays(const QList<QScreen*>& screens) {
  QStringList all;
  for (const QScreen* screen : screens) {
    const QRect box = screen->geometry();
    all << QStringList{screen->name(), screen->manufacturer(), screen->model(), screen->serialNumber(),
                       QString("%1x%2+%3+%4").arg(box.width()).arg(box.height()).arg(box.x()).arg(box.y())}
               .join(' ');
  }
  all.sort();
  return all.join('|');
}

QString display_key(const QList<QScreen*>& screens) {
  return describe_displays(screens) + " among " + describe_displays(QGuiApplication::screens());
}

bool is_private_display(QScreen* screen) {
  return preferences::private_displays().get().contains(display_key({screen}));
}

void set_private_display(QScreen* screen, bool is_private) {
  QStringList known = preferences::private_displays().get();
  known.removeAll(display_key({screen}));
  if (is_private) known.prepend(display_key({screen}));
  preferences::private_displays().set(known.mid(0, 30));
}

}  // namespace

Displays::Displays(QWidget& console, QWidget& projector, Privacy& privacy)
    : console_(&console), projector_(&projector), privacy_(&privacy) {
  connect(privacy_, &Privacy::answered, this, &Displays::remember);
}

// Some systems list mirrored displays one by one, on top of each other.
QList<QScreen*> Displays::other_displays() const {
  QList<QScreen*> screens = QGuiApplication::screens();
  std::ranges::rotate(screens, std::ranges::find(screens, console_->screen()));
  screens.removeIf([this](const QScreen* screen) {
    return screen->geometry().intersects(console_->screen()->geometry());
  });
  return screens;
}

QList<QScreen*> Displays::under_the_console() const {
  // A maximised window may overhang its display by the width of a border.
  const QRect shown =
      on_wayland() ? console_->screen()->geometry() : console_->geometry().adjusted(8, 8, -8, -8);
  QList<QScreen*> screens = QGuiApplication::screens();
  screens.removeIf([&shown](const QScreen* screen) { return !screen->geometry().intersects(shown); });
  return screens;
}

void Displays::show_console() {
  const QList<QScreen*> screens = QGuiApplication::screens();
  const auto own = std::ranges::find_if(screens, is_private_display);
  put_console_on(own != screens.end() ? *own : console_->screen());
  for (QScreen* screen : screens) follow(screen);
  connect(qGuiApp, &QGuiApplication::screenAdded, this, [this](QScreen* screen) {
    follow(screen);
    review();
  });
  connect(qGuiApp, &QGuiApplication::screenRemoved, this, [this](const QScreen* gone) {
    rescue_windows(gone);
    review();
  });
  connect(console_->windowHandle(), &QWindow::screenChanged, this, &Displays::review);
  console_->installEventFilter(this);
  review();
}

void Displays::put_console_on(QScreen* screen) {
  const bool moves = screen != console_->screen();
  const bool was_showing = console_->isVisible();
  console_->setWindowState(Qt::WindowNoState);
  console_->setScreen(screen);
  // Without a window manager, being maximised changes no size.
  console_->setGeometry(screen->availableGeometry());
  if (on_wayland() && moves) {
    // There, only a window that fills a display can choose which.
    console_->showFullScreen();
  } else if (was_showing) {
    // A window manager ignores this until it has dealt with the move.
    QTimer::singleShot(300, console_, &QWidget::showMaximized);
  } else {
    console_->showMaximized();
  }
  if (!on_wayland()) return;
  place_is_known_ = false;
  QTimer::singleShot(1000, this, [this] {
    if (console_->isFullScreen()) console_->showMaximized();
    place_is_known_ = true;
    if (privacy_->state() == Privacy::State::unasked) reviewed_.clear();
    review();
  });
}

void Displays::follow(QScreen* screen) const {
  connect(screen, &QScreen::geometryChanged, this, &Displays::review);
}

// A window's edge reaches the wall well before Qt says that it has changed display.
bool Displays::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Move || event->type() == QEvent::Resize) review();
  return false;
}

void Displays::rescue_windows(const QScreen* gone) {
  if (wall_ == gone) projector_->hide();
  const QScreen* refuge = QGuiApplication::screens().value(0);
  for (QWidget* window : {console_, projector_}) {
    const QScreen* home = QGuiApplication::screenAt(window->geometry().center());
    if (refuge != nullptr && (home == nullptr || home == gone))
      window->move(refuge->availableGeometry().topLeft());
  }
}

void Displays::review() {
  if (QGuiApplication::screens().isEmpty()) return;
  const QList<QScreen*> others = other_displays();
  if (wall_ != nullptr && !others.contains(wall_.data())) projector_->hide();
  const QList<QScreen*> under = under_the_console();
  const QString now = display_key(under) + describe_displays(others);
  if (std::exchange(reviewed_, now) == now) return;
  privacy_->set_display_swap(others.isEmpty() ? std::function<void()>() : [this] { swap(); });
  const bool own = place_is_known_ && !under.isEmpty() && std::ranges::all_of(under, is_private_display);
  privacy_->set_display(own ? Privacy::State::unseen : Privacy::State::unasked);
}

// A lone display is asked about every time, since a projector can copy it without the program being told.
void Displays::remember(bool room_can_see) const {
  const QList<QScreen*> under = under_the_console();
  if (under.size() == 1 && !other_displays().isEmpty()) set_private_display(under.front(), !room_can_see);
}

void Displays::swap() {
  QScreen* next = other_displays().value(0);
  if (next == nullptr) return;
  QScreen* left = console_->screen();
  const bool projecting = projector_->isVisible();
  QScreen* wall = projecting && wall_ != nullptr && wall_ != next ? wall_.data() : left;
  set_private_display(left, false);
  privacy_->set_display(Privacy::State::unasked);
  projector_->hide();
  put_console_on(next);
  review();
  if (projecting) put_projector_on(wall);
}

void Displays::toggle_projector() {
  if (projector_->isVisible()) return projector_->hide();
  const QList<QScreen*> others = other_displays();
  const auto seen = std::ranges::find_if_not(others, is_private_display);
  put_projector_on(seen != others.end() ? *seen : others.value(0));
}

void Displays::put_projector_on(QScreen* screen) {
  wall_ = screen;
  projector_->setWindowState(Qt::WindowNoState);
  if (screen == nullptr) {
    const QRect room = console_->screen()->availableGeometry();
    projector_->setGeometry(
        {room.center() - QPoint(room.width() * 3 / 8, room.height() * 3 / 8), room.size() * 0.75});
    projector_->unsetCursor();
    projector_->show();
    return;
  }
  set_private_display(screen, false);
  projector_->setScreen(screen);
  projector_->setGeometry(screen->geometry());
  projector_->setCursor(Qt::BlankCursor);
  projector_->setWindowState(Qt::WindowFullScreen);
  projector_->show();
  // Some platforms hand a new window the keyboard, whatever it asks for.
  console_->activateWindow();
}

}  // namespace sandtable::gui
