#include "gui/projector/keep_awake.hpp"

#include <QCoreApplication>
#include <utility>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#elif defined(Q_OS_LINUX) && !defined(QT_NO_DBUS)
#define SANDTABLE_SCREEN_SAVER_BUS
#include <QtDBus/QDBusConnection>
#include <QtDBus/QDBusPendingCallWatcher>
#include <QtDBus/QDBusPendingReply>
#endif

namespace sandtable::gui {

void KeepAwake::set_wanted(bool wanted) {
  if (std::exchange(wanted_, wanted) != wanted) tell_the_system();
}

#ifdef SANDTABLE_SCREEN_SAVER_BUS

// The desktop drops a request when its connection closes.
KeepAwake::~KeepAwake() {
  if (!bus_.isEmpty()) QDBusConnection::disconnectFromBus(bus_);
}

void KeepAwake::tell_the_system() {
  if (asking_ || wanted_ == cookie_.has_value()) return;
  bus_ = QString("keep-awake-%1").arg(reinterpret_cast<quintptr>(this));
  const QString address = qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS");
  const QDBusConnection bus = address.isEmpty()
                                  ? QDBusConnection::connectToBus(QDBusConnection::SessionBus, bus_)
                                  : QDBusConnection::connectToBus(address, bus_);
  if (!bus.isConnected()) return;
  const QString saver = "org.freedesktop.ScreenSaver";
  QDBusMessage call = QDBusMessage::createMethodCall(saver, "/org/freedesktop/ScreenSaver", saver,
                                                     wanted_ ? "Inhibit" : "UnInhibit");
  if (cookie_) {
    bus.send(call << *cookie_);
    cookie_.reset();
    return;
  }
  asking_ = true;
  call << QCoreApplication::applicationName()
       << QCoreApplication::translate("KeepAwake", "The projector is on");
  connect(new QDBusPendingCallWatcher(bus.asyncCall(call), this), &QDBusPendingCallWatcher::finished, this,
          [this](QDBusPendingCallWatcher* answer) {
            const QDBusPendingReply<uint> reply = *answer;
            answer->deleteLater();
            asking_ = false;
            if (!reply.isValid()) return;
            cookie_ = reply.value();
            // The projector may have gone off meanwhile.
            tell_the_system();
          });
}

#else

KeepAwake::~KeepAwake() {
  set_wanted(false);
}

void KeepAwake::tell_the_system() {
#ifdef Q_OS_WIN
  SetThreadExecutionState(wanted_ ? ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED : ES_CONTINUOUS);
#endif
}

#endif

}  // namespace sandtable::gui
