#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>
#include <QUrl>
#include <set>

#include "base/platform.hpp"
#include "gui/misfits.hpp"
#include "gui/rig.hpp"
#include "json/json.hpp"
#include "paint/kit/strings.hpp"
#include "reports/exports.hpp"
#include "support/catch.hpp"

namespace sandtable::test {
namespace {

// One request to the console, over loopback.
class Exchange {
 public:
  Exchange(int port, const QByteArray& request) {
    socket_.setProxy(QNetworkProxy::NoProxy);
    socket_.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(port));
    socket_.write(request);
  }

  [[nodiscard]] bool is_over() const { return socket_.state() == QAbstractSocket::UnconnectedState; }
  // Zero if nothing listens.
  int status() { return answer().mid(9, 3).toInt(); }
  Value body() { return parse_json(answer().mid(answer().indexOf("\r\n\r\n")).toStdString()); }

 private:
  const QByteArray& answer() {
    Rig::wait_until([this] { return is_over(); });
    if (socket_.bytesAvailable() > 0) answer_ += socket_.readAll();
    return answer_;
  }

  QTcpSocket socket_;
  QByteArray answer_;
};

// Like the team page, it keeps asking, and so stays connected however slowly a test runs.
class Handset {
 public:
  explicit Handset(const QString& link, const char* browser = "one")
      : port_(QUrl(link).port()), token_(QUrl(link).fragment().toLatin1()), browser_(browser) {
    QObject::connect(&pulse_, &QTimer::timeout, [this] {
      if (token_.isEmpty() || (latest_ && !latest_->is_over())) return;
      latest_ = is_writing ? ask("POST", "writing") : ask("GET", "view");
    });
    pulse_.start(200);
  }

  [[nodiscard]] std::unique_ptr<Exchange> ask(const char* method, const char* path,
                                              const QByteArray& body = {}) const {
    return std::make_unique<Exchange>(
        port_,
        QByteArray(method) + " /api/" + path +
            " HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\nUser-Agent: Mobile\r\nSandtable-Device: " +
            browser_ + "\r\nAuthorization: Bearer " + token_ +
            "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
  }
  [[nodiscard]] int status() const { return ask("GET", "view")->status(); }
  [[nodiscard]] std::string viewer() const {
    const Value body = ask("GET", "view")->body();
    return (body.has("view") ? body["view"] : body)["viewer"].text();
  }
  [[nodiscard]] Value send(const char* command) const { return ask("POST", "commands", command)->body(); }
  void join(const QString& code) {
    token_ = QByteArray::fromStdString(
        ask("POST", "join", R"({"code":")" + code.toLatin1() + R"("})")->body()["token"].text());
  }
  [[nodiscard]] std::string token() const { return token_.toStdString(); }

  bool is_writing = false;

 private:
  int port_;
  QByteArray token_;
  QByteArray browser_;
  std::unique_ptr<Exchange> latest_;
  QTimer pulse_;
};

class TeamsRig : public Rig {
 public:
  explicit TeamsRig(gui::Serving serving = {.patience = std::chrono::hours(1)}) {
    window().set_serving(std::move(serving));
    start_1862();
  }

  // These three read the Invite teams page.
  [[nodiscard]] QString address() const {
    return "http://" + find<QLabel>("address").text().section(' ', -1) + '/';
  }
  [[nodiscard]] QString code() const { return find<QLabel>("room-code").text().right(7); }
  QString link_of(const QString& team) {
    click_row("devices", team);
    pick("Copy the link");
    return QApplication::clipboard()->text();
  }

  void wait_for(std::string_view text, const QString& name) const {
    wait_until([&] { return shows(name) && says(text, name); });
  }
  void go_to_burnside() const {
    for (int go = 0; go < 2; ++go) send(R"({"do":"next"})");
  }
  void reopen(const Path& game) {
    restart();
    window().privacy().answer(false);
    window().open(gui::to_text(game));
    settle();
  }
  [[nodiscard]] QString on_the_wall() const {
    const auto* card = projector().findChild<QWidget*>("join-card");
    return card->isVisible() ? card->accessibleName() : QString();
  }
};

constexpr const char* burnside_sails = R"({"do":"move","unit":"burnside","to":"K"})";

}  // namespace

TEST_CASE("The teams are served only between Invite teams and Stop") {
  TeamsRig rig;
  const Path game = rig.document().path();
  CHECK(!std::filesystem::exists(Path(game) += ".teams"));
  CHECK(!rig.says("no device", "order"));

  rig.click("invite-teams");
  CHECK(misfits_in(rig.window()).empty());
  CHECK(rig.says("no device", "order"));
  CHECK(rig.says("Only this computer can reach", "doubt"));
  const Handset phone(rig.link_of("Jackson"));
  CHECK(phone.viewer() == "jackson");
  CHECK(phone.ask("GET", "map")->status() == 200);
  rig.wait_for("1 of 7 connected", "invite-teams");

  rig.click("stop-serving");
  CHECK(!rig.shows("invite"));
  CHECK(phone.status() == 0);
  CHECK(!rig.says("no device", "order"));
  rig.reopen(game);
  CHECK(rig.says("Invite teams", "invite-teams"));
  CHECK(phone.status() == 0);
  rig.menu("Invite teams");
  CHECK(phone.viewer() == "jackson");
}

TEST_CASE("A device that gives the room code is admitted without disturbing the umpire") {
  TeamsRig rig;
  rig.go_to_burnside();
  rig.click("invite-teams");
  CHECK(rig.on_the_wall().isEmpty());
  rig.click("show-code");
  const QString code = rig.code();
  Handset phone(rig.address());
  Handset stranger(rig.address(), "two");
  rig.key(Qt::Key_Escape);
  CHECK(rig.on_the_wall().endsWith(code));

  rig.type("The rain");
  const auto places = [&rig] {
    return std::array{rig.find("claim").mapToGlobal(QPoint()), rig.find("invite-teams").mapToGlobal(QPoint()),
                      rig.find("order").mapToGlobal(QPoint()), rig.find("play/map").rect().bottomRight()};
  };
  const auto before = places();
  phone.join(code);
  stranger.join(code);
  rig.wait_for("Phone 1 asks to join. 1 more", "teams-news");
  rig.type(" stops");
  CHECK(rig.find<QLineEdit>("claim").text() == "The rain stops");
  CHECK(places() == before);
  CHECK(misfits_in(rig.window()).empty());
  CHECK(!phone.send(R"({"do":"submit","claim":"We dig"})")["ok"].flag());

  rig.click("teams-news", "Let it in…");
  rig.pick("Jackson");
  CHECK(phone.viewer() == "jackson");
  rig.click("teams-news", "Turn it away");
  CHECK(stranger.status() == 401);
  CHECK(!rig.shows("teams-news"));
  rig.type(" now");
  CHECK(rig.find<QLineEdit>("claim").text() == "The rain stops now");

  phone.is_writing = true;
  rig.wait_for("writing…", "order");
  phone.is_writing = false;
  CHECK(phone.send(R"({"do":"submit","claim":"We dig"})")["ok"].flag());
  rig.wait_for("ready", "order");

  rig.key(Qt::Key_F6);
  CHECK(rig.on_the_wall().isEmpty());
  rig.key(Qt::Key_F6);
  CHECK(rig.on_the_wall().endsWith(code));
  rig.menu("Back to the start screen");
  CHECK(rig.on_the_wall().isEmpty());
  CHECK(phone.status() == 0);
}

TEST_CASE("With the larger map a device that asks to join lights the button") {
  TeamsRig rig;
  rig.key(Qt::Key_L, Qt::ControlModifier);
  CHECK(!rig.shows("invite-teams"));
  rig.menu("Invite teams");
  const QSize map = rig.find("play/map").size();
  Handset phone(rig.address());
  phone.join(rig.code());
  rig.wait_for("A device asks to join", "invite-teams");
  CHECK(rig.find("play/map").size() == map);
  rig.click_row("devices", "Phone 1");
  rig.pick("Only watching");
  CHECK(phone.viewer() == "public");
}

TEST_CASE("Each printed slip's QR code lets in its own team") {
  TeamsRig rig;
  rig.click("invite-teams");
  rig.click("save-pack");
  rig.choose_file("slips.pdf");
  rig.wait_for("Saved as", "job-outcome");
  const Path& folder = rig.folder().path();
  run_program("pdftoppm", {"-r", "110", "-gray", "slips.pdf", "slip"}, folder);
  const QStringList pages = QDir(gui::to_text(folder)).entryList({"slip-*"});
  // Seven slips take two sheets, each with a blank back.
  REQUIRE(pages.size() == 4);

  std::set<std::string> viewers;
  const QString links = run_program(
      "zbarimg", {"--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", pages[0], pages[2]},
      folder);
  for (const QString& link : links.split('\n', Qt::SkipEmptyParts)) {
    CHECK(link.startsWith(rig.address() + '#'));
    viewers.insert(Handset(link).viewer());
  }
  CHECK(viewers.size() == 7);
  // The seventh has a page to itself, which shows that a name goes with its own code.
  const QString last = run_program(
      "zbarimg", {"--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", pages[2]}, folder);
  CHECK(Handset(last.trimmed()).viewer() == "porter");
  CHECK(run_program("pdftotext", {"-f", "3", "slips.pdf", "-"}, folder).contains("Porter"));
}

TEST_CASE("No token is shown or kept in the game, and slips wait for the projector to be covered") {
  TeamsRig rig;
  rig.click("invite-teams");
  rig.click("show-code");
  rig.click("copy-watching-link");
  const Handset watcher(QApplication::clipboard()->text());
  const Handset lee(rig.link_of("Lee"));
  CHECK(watcher.viewer() == "public");
  CHECK(!watcher.send(R"({"do":"submit","claim":"We dig"})")["ok"].flag());
  CHECK(lee.send(R"({"do":"submit","claim":"We dig"})")["ok"].flag());
  rig.settle();
  const std::string everything =
      rig.words() + rig.on_the_wall().toStdString() + read_file(rig.document().path());
  for (const Handset* device : {&watcher, &lee}) CHECK(everything.find(device->token()) == std::string::npos);

  rig.window().privacy().answer(true);
  rig.click("invite-teams");
  CHECK(!rig.shows("save-pack"));
  QApplication::clipboard()->clear();
  CHECK(rig.link_of("Lee").isEmpty());
  rig.key(Qt::Key_F9);
  CHECK(QApplication::clipboard()->text().endsWith(qs(lee.token())));
  CHECK(rig.shows("save-pack"));
  rig.key(Qt::Key_F9);
  CHECK(!rig.shows("save-pack"));
}

TEST_CASE("The umpire removes one device or renews a team's link") {
  TeamsRig rig;
  rig.click("invite-teams");
  const QString link = rig.link_of("Lee");
  const Handset first(link);
  CHECK(first.status() == 200);
  const Handset second(link, "two");
  rig.wait_for("Phone 2", "devices");

  rig.click_row("devices", "Lee");
  rig.pick("Remove Phone 2");
  CHECK(rig.says("Lee's link has ended", "notice"));
  CHECK(second.status() == 401);
  CHECK(first.status() == 200);

  const Handset third(rig.link_of("Lee"), "three");
  CHECK(third.status() == 200);
  rig.click_row("devices", "Lee");
  rig.pick("Renew the link, and remove its devices");
  CHECK(first.status() == 401);
  CHECK(third.status() == 401);
  CHECK(Handset(rig.link_of("Lee")).viewer() == "lee");
}

TEST_CASE("Links outlast a restart and a move to another file") {
  TeamsRig rig;
  rig.click("invite-teams");
  const QString code = rig.code();
  const Handset phone(rig.link_of("Hooker"));
  const Path moved = rig.folder() / "moved.sandtable";
  rig.menu("Save in another place…");
  rig.choose_file("moved.sandtable");
  Rig::wait_until([&moved] { return std::filesystem::exists(Path(moved) += ".teams"); });

  rig.reopen(moved);
  CHECK(phone.viewer() == "hooker");
  rig.wait_for("1 of 7 connected", "invite-teams");
  CHECK(rig.shows("recap"));
  CHECK(!rig.shows("teams-news"));
  rig.click("invite-teams");
  CHECK(rig.code() == code);

  // Another program has the port by the next lesson.
  const int port = QUrl(rig.address()).port();
  rig.restart();
  QTcpServer other;
  REQUIRE(other.listen(QHostAddress::LocalHost, static_cast<quint16>(port)));
  rig.reopen(moved);
  CHECK(rig.says("address has changed", "teams-news"));
}

TEST_CASE("A port that is taken is reported and the game goes on") {
  QTcpServer other;
  REQUIRE(other.listen(QHostAddress::LocalHost));
  TeamsRig rig({.port = other.serverPort()});
  rig.click("invite-teams");
  CHECK(!rig.shows("invite"));
  CHECK(rig.says("cannot be invited", "teams-news"));
  other.close();
  rig.click("invite-teams");
  CHECK(rig.shows("invite"));
  CHECK(!rig.shows("teams-news"));
}

TEST_CASE("The links name the address that the umpire chooses") {
  // The server still listens only on loopback, and nothing is sent to these.
  TeamsRig rig({.adapters = [] {
    return std::vector<teams::Adapter>{{.name = "tun0", .address = "198.51.100.7", .is_tunnel = true},
                                       {.name = "wlan0", .address = "192.0.2.20", .is_wireless = true}};
  }});
  rig.click("invite-teams");
  rig.click("show-code");
  rig.click("another-address");
  CHECK(misfits_in(rig.window()).empty());
  CHECK(rig.find<QComboBox>("own-address").itemText(0) == "192.0.2.20 · wlan0");
  rig.choose("own-address", "198.51.100.7 · tun0");
  CHECK(rig.says("VPN", "doubt"));
  rig.choose("own-address", "192.0.2.20 · wlan0");
  CHECK(!rig.shows("doubt"));
  CHECK(rig.link_of("Lee").startsWith("http://192.0.2.20:"));

  rig.write("public-address", "ftp://games.example.org");
  rig.key(Qt::Key_Return);
  CHECK(rig.says("is not a web address", "notice"));
  rig.write("public-address", "games.example.org/class");
  rig.key(Qt::Key_Return);
  CHECK(rig.link_of("Lee").startsWith("https://games.example.org/class/#"));
  CHECK(rig.on_the_wall().contains("https://games.example.org/class/ "));
}

TEST_CASE("If nobody connects the console says why that may be and offers the form") {
  TeamsRig rig({.patience = std::chrono::milliseconds(1)});
  rig.click("invite-teams");
  rig.wait_for("keeps devices apart", "teams-news");
  CHECK(misfits_in(rig.window()).empty());
  rig.click("teams-news", "Use a form");
  CHECK(rig.shows("teams-form"));
  CHECK(!rig.shows("teams-news"));

  rig.click("invite-teams");
  rig.click("stop-serving");
  rig.click("invite-teams");
  rig.wait_for("No device has connected", "teams-news");
  const Handset phone(rig.link_of("Lee"));
  rig.wait_for("1 of 7 connected", "invite-teams");
  CHECK(!rig.shows("teams-news"));
}

TEST_CASE("Undo asks before it takes back a step that a device has only just sent") {
  TeamsRig rig({.hold = std::chrono::hours(1)});
  rig.go_to_burnside();
  rig.click("invite-teams");
  Handset phone(rig.link_of("Burnside"));
  rig.key(Qt::Key_Escape);
  const StepId before = rig.document().head();
  REQUIRE(phone.send(burnside_sails)["ok"].flag());
  rig.settle();

  GENERATE(true, false) ? rig.key(Qt::Key_Z, Qt::ControlModifier) : rig.command("undo");
  CHECK(rig.says("only just come from Burnside's device", "notice"));
  CHECK(rig.document().head() != before);
  rig.click("notice", "Undo it");
  CHECK(rig.document().head() == before);

  // A command ends its device's writing, which shows that the server has it.
  phone.is_writing = true;
  rig.wait_for("writing…", "order");
  phone.is_writing = false;
  const auto again = phone.ask("POST", "commands", burnside_sails);
  Rig::wait_until([&rig] { return !rig.says("writing…", "order"); });
  CHECK(phone.status() == 200);
  rig.settle();
  CHECK(!again->is_over());
  CHECK(rig.document().head() == before);
  // The umpire's own step goes without a question.
  rig.key(Qt::Key_Z, Qt::ControlModifier);
  CHECK(rig.document().head() != before);
}

TEST_CASE("Devices cannot play while the debrief is open") {
  TeamsRig rig;
  rig.go_to_burnside();
  rig.click("invite-teams");
  const Handset phone(rig.link_of("Burnside"));
  rig.click("open-debrief");
  const StepId before = rig.document().head();
  CHECK(to_json(phone.send(burnside_sails)).find("paused play") != std::string::npos);
  CHECK(rig.document().head() == before);
  rig.click("leave-debrief");
  CHECK(phone.send(burnside_sails)["ok"].flag());
}

}  // namespace sandtable::test
