#include "reports/exports.hpp"

#include <QProcess>

#include "gui/document/saved_games.hpp"
#include "support/paths.hpp"
#include "support/script.hpp"

namespace sandtable::test {

QString run_program(const QString& program, const QStringList& arguments, const Path& folder, int exit_code,
                    bool errors) {
  QProcess process;
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) environment.remove(name);
  environment.insert("XDG_STATE_HOME", gui::to_text(folder));
  process.setProcessEnvironment(environment);
  process.setWorkingDirectory(gui::to_text(folder));
  process.start(program, arguments);
  const bool finished = process.waitForFinished(200'000);
  const QByteArray complaint = process.readAllStandardError();
  if (!finished || process.exitStatus() != QProcess::NormalExit || process.exitCode() != exit_code)
    throw std::runtime_error((program + ": " + process.errorString() + "\n" + complaint).toStdString());
  return errors ? complaint : process.readAllStandardOutput();
}

Exports::Exports() : table(run_script("eastern-classroom.jsonl", folder / "game")) {}

Exports::Exports(const std::string& scenario, Client::Options options)
    : table(Session::start({.scenario = scenario,
                            .save = folder / "game",
                            .seed = "example",
                            .options = std::move(options)})) {}

QString Exports::cli(const QStringList& arguments, int exit_code) const {
  return run_program(cli_program(), arguments, folder.path(), exit_code, true);
}

QString Exports::words_in(const QString& name) const {
  if (name.endsWith(".pdf")) return run_program("pdftotext", {name, "-"}, folder.path()).replace('\n', ' ');
  if (name.endsWith(".odt")) run_program(cmake_program(), {"-E", "tar", "xf", name}, folder.path());
  return QString::fromStdString(
      read_file(folder / (name.endsWith(".odt") ? "content.xml" : name.toStdString())));
}

QString Exports::debrief(const QString& viewer, const QString& kind, const QStringList& flags) const {
  cli(QStringList{"debrief", "game", "--as", viewer, "-o", "out." + kind} + flags);
  return words_in("out." + kind);
}

}  // namespace sandtable::test
