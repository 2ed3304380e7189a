#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QIcon>
#include <QSettings>
#include <iostream>

#include "base/diagnostics.hpp"
#include "gui/app/console_window.hpp"
#include "gui/document/saved_games.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/repeat_guard.hpp"
#include "paint/kit/strings.hpp"
#include "sandtable/error.hpp"
#include "sandtable/version.hpp"
#include "teams/addresses.hpp"

namespace {

// Throws Error.
sandtable::gui::Serving serving_at(const QString& text) {
  const sandtable::teams::Endpoint endpoint = sandtable::teams::parse_endpoint(text.toStdString());
  sandtable::gui::Serving serving{.address = endpoint.address, .port = endpoint.port, .usual_port = 8642};
  if (endpoint.address == "0.0.0.0" || endpoint.address == "::")
    serving.adapters = sandtable::teams::network_adapters;
  return serving;
}

}  // namespace

int main(int argc, char** argv) {
  using namespace sandtable;
  QApplication::setOrganizationName("Sandtable");
  QApplication::setApplicationName("Sandtable");
  QApplication::setApplicationVersion(qs(version));

  QCommandLineParser parser;
  parser.setApplicationDescription(
      QApplication::translate("main", "An umpire's console for matrix games and historical wargames."));
  parser.addHelpOption();
  parser.addVersionOption();
  parser.addPositionalArgument("name",
                               QApplication::translate("main", "A scenario to set up, or a game to resume."),
                               "[SCENARIO | GAME]");
  const QCommandLineOption teams_at(
      "teams-at",
      QApplication::translate("main", "Where to listen once the teams are invited. Port 0 takes a free one."),
      "ADDRESS:PORT", "0.0.0.0:0");
  parser.addOption(teams_at);
  // These two are answered without a display.
  if (parser.parse(QStringList(argv, std::next(argv, argc))) &&
      (parser.isSet("help") || parser.isSet("version")))
    parser.process(QCoreApplication(argc, argv));
  const QApplication application(argc, argv);
  parser.process(application);
  gui::Serving serving;
  try {
    serving = serving_at(parser.value(teams_at));
  } catch (const Error& error) {
    std::cerr << "--teams-at: " << error.what() << '\n';
    return 1;
  }

  start_diagnostics("sandtable");
  if (QFileInfo(gui::portable_folder()).isDir()) {
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, gui::portable_folder() + "/Settings");
  }
  QApplication::setWindowIcon(QIcon(":/icon.png"));
  gui::install_look();
  gui::RepeatGuard repeat_guard;
  qApp->installEventFilter(&repeat_guard);
  gui::ConsoleWindow window;
  window.set_serving(std::move(serving));
  if (!parser.positionalArguments().isEmpty()) window.open(parser.positionalArguments().constFirst());
  window.show_fitted();
  return QApplication::exec();
}
