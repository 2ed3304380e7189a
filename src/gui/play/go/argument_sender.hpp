#pragma once

#include <QLineEdit>
#include <QPushButton>
#include <QTimer>

#include "gui/play/argument/argument_form.hpp"
#include "gui/play/argument/method_panel.hpp"
#include "gui/play/go/move_hint.hpp"
#include "gui/play/go/plan_panel.hpp"
#include "gui/play/go/special_argument.hpp"
#include "json/value.hpp"

namespace sandtable::gui {

// Sends the argument in the form, to be rolled or to be shown to the room. The page lays out its controls.
class ArgumentSender final : public QObject {
  Q_OBJECT

 public:
  ArgumentSender(GameDocument& document, ArgumentForm& form, MethodPanel& method,
                 const SpecialArgument& special, MoveHint& move_hint, PlanPanel& plan);

  void show_controls(bool arguing);
  void show_odds();
  // Real dice come back with an argument that is undone, so that correcting it does not roll it afresh.
  void fill_dice(const std::vector<int>& faces);
  // Asks for whatever the argument still lacks, and otherwise sends it.
  void roll();
  void reweigh_remarks(const Value& weights);
  // What is in the form, with its rating.
  [[nodiscard]] Value argument() const;
  [[nodiscard]] QPushButton* roll_button() const { return roll_; }
  [[nodiscard]] QLineEdit* die_line() const { return die_; }
  [[nodiscard]] QPushButton* propose_button() const { return propose_; }

 Q_SIGNALS:
  void rolled();

 private:
  void roll_as_read();
  void send_argument();
  void send(const Value& command);
  void propose();

  GameDocument* document_;
  ArgumentForm* form_;
  MethodPanel* method_;
  const SpecialArgument* special_;
  MoveHint* move_hint_;
  PlanPanel* plan_;
  QPushButton* roll_;
  QLineEdit* die_;
  QPushButton* propose_;
  std::string go_;
  // The room's screen follows the typing, a moment behind.
  QTimer update_floor_;
};

}  // namespace sandtable::gui
