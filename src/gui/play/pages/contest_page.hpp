#pragma once

#include <QLineEdit>
#include <QPushButton>

#include "gui/document/choosers.hpp"
#include "gui/map/stage.hpp"
#include "gui/play/argument/effect_editor.hpp"
#include "gui/play/pages/page.hpp"

namespace sandtable::gui {

// Arguments that exclude each other, each with its rating and its chance of being the one that is left.
class ContestPage final : public Page {
  Q_OBJECT

 public:
  // It starts from these arguments. Closing arguments start with one for each side, and end the game.
  ContestPage(GameDocument& document, const std::vector<Value>& arguments, bool closing);

  void refresh() override;
  void confirm() override;
  [[nodiscard]] Value unsent() const override;
  void restore(const Value& unsent) override;

 Q_SIGNALS:
  void staged(const sandtable::gui::Slide& slide);
  void rolled();

 private:
  struct Contender {
    QWidget* card;
    Chooser* role;
    Chooser* rating;
    TextLabel* chance;
    QLineEdit* claim;
    QLineEdit* reason;
    EffectEditor* effects;
    QLineEdit* against;
    QLineEdit* votes;
    Chooser* verdict;
  };

  void add(const FilledForm& argument);
  bool go_to_the_next_line();
  void roll();
  [[nodiscard]] RoleId next_role() const;
  // Its role, and whatever the method needs of it.
  [[nodiscard]] Value rating_of(const Contender& each) const;
  [[nodiscard]] Value command() const;

  bool closing_;
  Chooser* method_;
  QWidget* list_;
  QLineEdit* dice_;
  QPushButton* show_;
  std::vector<Contender> contenders_;
};

}  // namespace sandtable::gui
