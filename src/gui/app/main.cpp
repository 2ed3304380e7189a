#include <QApplication>
#include <QCommandLineParser>

#include <QFileInfo>
#include <QIcon>
#include <QSettings>
#include "base/diagnostics.hpp"
#include "gui/app/console_window.hpp"
#include "gui/document/saved_games.hpp"
#include "gui/kit/key_guard.hpp"
#include "gui/kit/look.hpp"
#include "paint/kit/strings.hpp"
#include "sandtable/version.hpp"

int main(int argc, char** argv) {
  using namespace sandtable;
  const QApplication application(argc, argv);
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
  parser.process(application);

  start_diagnostics("sandtable");
  if (QFileInfo(gui::portable_folder()).isDir()) {
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, gui::portable_folder() + "/Settings");
  }
  QApplication::setWindowIcon(QIcon(":/icon.png"));
  gui::install_look();
  gui::KeyGuard key_guard;
  qApp->installEventFilter(&key_guard);
  gui::ConsoleWindow window;
  if (!parser.positionalArguments().isEmpty()) window.open(parser.positionalArguments().constFirst());
  window.show_fitted();
  return QApplication::exec();
}
