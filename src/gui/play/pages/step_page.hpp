#pragma once

#include <QLineEdit>
#include <map>

#include "gui/document/choosers.hpp"
#include "gui/kit/chart_view.hpp"
#include "gui/kit/row_list.hpp"
#include "gui/play/argument/effect_editor.hpp"
#include "gui/play/argument/reasons_editor.hpp"
#include "gui/play/pages/page.hpp"

namespace sandtable::gui {

// One past step: its wording to amend, what happened after it, and the fact that it left standing.
class StepPage final : public Page {
  Q_OBJECT

 public:
  explicit StepPage(GameDocument& document);

  void open(StepId step);
  [[nodiscard]] StepId step() const { return step_; }
  void refresh() override;
  void confirm() override;
  [[nodiscard]] Value unsent() const override;

 Q_SIGNALS:
  void saving_asked(sandtable::StepId success);

 private:
  [[nodiscard]] const StoryEntry* entry() const;
  [[nodiscard]] const FactView* fact() const;
  QWidget* make_wording();
  QWidget* make_sequel();
  QWidget* make_fact();
  void send(const char* verb, Value fields);
  void amend();
  void narrate();
  void pin();

  StepId step_{};
  TextLabel* told_;
  RowList* working_;
  ChartView* chart_;
  std::map<std::string, QLineEdit*> lines_;
  ReasonsEditor* reasons_;
  ReasonsEditor* against_;
  QLineEdit* tags_;
  QPushButton* star_;
  QPushButton* strike_;
  QPushButton* disclose_;
  AudiencePicker* show_to_;
  QPushButton* save_;
  QLineEdit* sequel_;
  EffectEditor* effects_;
  Chooser* place_;
  QLineEdit* label_;
  QWidget* wording_section_;
  QWidget* sequel_section_;
  QWidget* pin_row_ = nullptr;
  QWidget* fact_section_;
};

}  // namespace sandtable::gui
