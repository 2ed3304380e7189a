#pragma once

#include "gui/editor/scenario/scenario_document.hpp"
#include "gui/kit/worker.hpp"

namespace sandtable::gui {

// Where the editor keeps scenarios, and the start screen finds them.
QString scenarios_folder();

// A scenario on its way to the editor.
struct Draftwork {
  Value source;
  // Empty unless it is a file that the editor wrote, and may write over.
  Path path = {};
};

// A built-in id or a path. Anything but the editor's own file is copied, so that no comment is lost and no
// shipped scenario is changed. Throws Error.
Draftwork open_for_editing(const std::string& name);

// Writes the whole scenario as one file, shortly after each change.
class Autosave final : public QObject {
  Q_OBJECT

 public:
  Autosave(const ScenarioDocument& document, Path path);

  // Returns once every change is on disk, or has failed to get there.
  bool flush();
  // Empty until something has been saved.
  [[nodiscard]] const Path& path() const { return path_; }
  [[nodiscard]] bool is_waiting() const { return is_waiting_; }
  // Why the last save failed. Empty if it did not.
  [[nodiscard]] const QString& trouble() const { return trouble_; }

 Q_SIGNALS:
  void changed();

 private:
  void save();

  const ScenarioDocument* document_;
  Path path_;
  // The title that the file was named for. Only a file that is new follows its title.
  std::optional<std::string> named_for_;
  bool is_waiting_ = false;
  bool is_writing_ = false;
  QString trouble_;
  QTimer pause_;
  Worker writer_;
};

// Throws Error.
void write_scenario(const Value& source, const Path& path);

}  // namespace sandtable::gui
