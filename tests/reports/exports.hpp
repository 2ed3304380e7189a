#pragma once

#include <QStringList>

#include "game/game_file.hpp"
#include "support/client.hpp"
#include "support/files.hpp"

namespace sandtable::test {

// Returns what it wrote to standard output, or with `errors`, to standard error. Throws for any other exit
// code.
QString run_program(const QString& program, const QStringList& arguments, const Path& folder,
                    int exit_code = 0, bool errors = false);

// A game in a folder of its own, exported by the real CLI.
class Exports {
 public:
  // The classroom lesson.
  Exports();
  Exports(const std::string& scenario, Client::Options options);

  // Runs sandtable-cli, and returns its complaint, which it must have unless the code is 0.
  QString cli(const QStringList& arguments, int exit_code = 0) const;
  // Every word in the export of this kind: a PDF's text, an ODT's XML, or else the file itself.
  [[nodiscard]] QString debrief(const QString& viewer, const QString& kind,
                                const QStringList& flags = {}) const;
  [[nodiscard]] QString words_in(const QString& name) const;

  TempFolder folder;
  Client table;
};

}  // namespace sandtable::test
