#pragma once

#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>
#include <QWidget>

#include "gui/document/game_document.hpp"
#include "gui/lab/findings_view.hpp"
#include "gui/lab/study_runner.hpp"

namespace sandtable::gui {

class Chooser;

// What to try on the left, and what the bots found beside it. Any change runs the study again.
class BalanceScreen final : public QWidget {
  Q_OBJECT

 public:
  explicit BalanceScreen(lab::Position start, std::optional<lab::Position> now = {});
  // Studies an open game, from its start or from where it stands.
  explicit BalanceScreen(const GameDocument& document);

 Q_SIGNALS:
  void closed();

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  QWidget* make_controls();
  Chooser* make_chooser(const char* name, const QString& meaning);
  QSpinBox* make_bound(const char* name, const QString& meaning, int least, int most);
  [[nodiscard]] const lab::Position& position() const;
  void list_knobs();
  void take_up_knob();

  [[nodiscard]] lab::Study study_as_set() const;
  void run();
  void show_state(const QString& words, bool running);
  void show_findings(const lab::Findings& findings, bool finished);

  lab::Position start_;
  std::optional<lab::Position> now_;
  std::vector<lab::Knob> knobs_;
  lab::Study study_;
  QTimer pause_;
  StudyRunner runner_;
  FindingsView* view_;
  TextLabel* state_;
  TextLabel* summary_;
  QProgressBar* progress_;
  QPushButton* stop_;
  QPushButton* again_;
  QWidget* controls_ = nullptr;
  Chooser* from_ = nullptr;
  std::vector<std::pair<SideId, Chooser*>> bots_;
  Chooser* games_ = nullptr;
  QSpinBox* turns_ = nullptr;
  QLineEdit* seed_ = nullptr;
  QLineEdit* filter_ = nullptr;
  Chooser* knob_ = nullptr;
  QWidget* range_ = nullptr;
  QSpinBox* least_ = nullptr;
  QSpinBox* most_ = nullptr;
};

}  // namespace sandtable::gui
