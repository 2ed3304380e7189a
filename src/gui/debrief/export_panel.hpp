#pragma once

#include <QWidget>

#include "debrief/debrief.hpp"
#include "gui/debrief/job_bar.hpp"
#include "gui/document/choosers.hpp"

namespace sandtable::gui {

// Whose debrief to export, how much of it, and in what kind of file.
class ExportPanel final : public QWidget {
  Q_OBJECT

 public:
  ExportPanel(const GameDocument& document, JobBar& job);
  // The tags that are on show.
  void offer_tags(const std::vector<std::string>& tags);

 private:
  [[nodiscard]] debrief::Request request() const;
  void explain();
  void save(const QString& kind);

  const GameDocument* document_;
  JobBar* job_;
  Chooser* reader_;
  TextLabel* warning_;
  Chooser* role_;
  Chooser* tag_;
};

}  // namespace sandtable::gui
