#pragma once

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>
#include <QWidget>

#include "gui/debrief/slides.hpp"
#include "gui/document/choosers.hpp"
#include "gui/kit/row_list.hpp"

class QPlainTextEdit;

namespace sandtable::gui {

// The umpire's turn summaries and findings, which go into the reports.
class WriteUpPanel final : public QWidget {
  Q_OBJECT

 public:
  explicit WriteUpPanel(GameDocument& document);
  // The debrief whose write-ups may be shown on this screen, and the turn that the timeline is in.
  void show_debrief(const SharedDebrief& debrief, int turn);
  // What is typed and not yet added.
  [[nodiscard]] QString draft() const;
  void resume(const QString& draft);

 private:
  void edit(const QString& key);
  void add(const char* verb);
  void send(Value command);
  void show_buttons();

  GameDocument* document_;
  SharedDebrief debrief_;
  int turn_ = 1;
  std::optional<StepId> editing_;
  QPlainTextEdit* text_;
  QLineEdit* tags_;
  Chooser* about_;
  QCheckBox* shared_;
  QPushButton* summary_;
  QWidget* adding_;
  QWidget* amending_;
  RowList* written_;
};

}  // namespace sandtable::gui
