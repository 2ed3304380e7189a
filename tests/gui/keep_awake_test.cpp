#include <QtGlobal>

#if defined(Q_OS_LINUX) && !defined(QT_NO_DBUS)

#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QtDBus/QDBusConnection>
#include <QtDBus/QDBusMessage>
#include <QtDBus/QDBusVirtualObject>
#include <atomic>
#include <fstream>

#include "gui/document/saved_games.hpp"
#include "gui/rig.hpp"
#include "support/catch.hpp"

namespace sandtable::test {
namespace {

class MockScreenSaver final : public QDBusVirtualObject {
 public:
  [[nodiscard]] QString introspect(const QString& /*path*/) const override { return {}; }

  bool handleMessage(const QDBusMessage& call, const QDBusConnection& bus) override {
    constexpr uint cookie = 7;
    if (call.member() == "UnInhibit" && call.arguments() == QVariantList{cookie}) ++released;
    if (call.member() != "Inhibit" || call.signature() != "ss") return true;
    ++held;
    return bus.send(call.createReply(cookie));
  }

  std::atomic<int> held = 0;
  std::atomic<int> released = 0;
};

TEST_CASE("The screen saver is held off while the projector is on") {
  if (QStandardPaths::findExecutable("dbus-daemon").isEmpty()) {
    WARN("This test needs dbus-daemon.");
    return;
  }
  const TempFolder folder;
  const QString address = "unix:path=" + gui::to_text(folder / "bus");
  std::ofstream(folder / "bus.conf")
      << "<busconfig><listen>" << address.toStdString() << "</listen><policy context='default'>"
      << "<allow own='*'/><allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>";
  QProcess daemon;
  daemon.start("dbus-daemon",
               {"--nofork", "--print-address", "--config-file=" + gui::to_text(folder / "bus.conf")});
  REQUIRE(daemon.waitForReadyRead());
  MockScreenSaver saver;
  QDBusConnection bus = QDBusConnection::connectToBus(address, "mock");
  const auto tidy_up = qScopeGuard([&daemon, was = qgetenv("DBUS_SESSION_BUS_ADDRESS")] {
    qputenv("DBUS_SESSION_BUS_ADDRESS", was);
    QDBusConnection::disconnectFromBus("mock");
    daemon.terminate();
    daemon.waitForFinished();
  });
  qputenv("DBUS_SESSION_BUS_ADDRESS", address.toUtf8());
  REQUIRE(bus.registerVirtualObject("/org/freedesktop/ScreenSaver", &saver));
  REQUIRE(bus.registerService("org.freedesktop.ScreenSaver"));

  Rig rig;
  rig.start_1862();
  CHECK(saver.held == 0);
  rig.key(Qt::Key_F5);
  Rig::wait_until([&saver] { return saver.held == 1; });
  CHECK(saver.released == 0);
  rig.key(Qt::Key_F5);
  Rig::wait_until([&saver] { return saver.released == 1; });
  CHECK(saver.held == 1);
}

}  // namespace
}  // namespace sandtable::test

#endif
