#pragma once

#include <QCheckBox>
#include <QLineEdit>
#include <QPointer>
#include <map>

#include "gui/play/argument/effect_editor.hpp"
#include "gui/play/argument/reasons_editor.hpp"
#include "gui/play/argument/template_chooser.hpp"

namespace sandtable::gui {

// An argument being written: who makes it, what happens, why, and to what effect.
// A template fills it in, and all of it stays editable.
class ArgumentForm final : public QWidget {
  Q_OBJECT

 public:
  explicit ArgumentForm(GameDocument& document);

  void refresh();
  void clear();
  // From an argument that was undone, or left on the floor.
  void fill(const FilledForm& argument);
  // From a player's own words, to which a template then adds only its effects.
  void take_words(const FilledForm& argument);
  // A field shows one line, and the umpire must read all of a player's words to rate them.
  void show_words_in_full();
  // Offers these in place of the view's, for an argument that follows a move that is not yet made.
  void lend_templates(std::optional<std::vector<TemplateOffer>> templates, const Value& plan = {});
  // What a command leaves out of a half-written argument, and the argument put back with it.
  [[nodiscard]] Value bookmark() const;
  void resume(const FilledForm& argument, const Value& bookmark);
  // The argument that was taken so, until the form is cleared.
  [[nodiscard]] const Value& words_taken() const { return words_taken_; }
  // Turns a blank form to this role, if it may argue.
  void turn_to(const RoleId& role);
  // Clears it, and turns it back to whoever may argue.
  void return_to_the_go();
  // Without "do" or "rating".
  [[nodiscard]] Value command() const;
  [[nodiscard]] bool is_blank() const;
  // Somebody has put words or effects of their own in it.
  [[nodiscard]] bool is_edited() const;
  [[nodiscard]] bool holds_secret() const;

  // The claim, ready to be typed over if a template wrote it. After somebody's own claim, a new reason.
  QLineEdit& line_for_words();
  // False unless the focus is in a claim that has been typed.
  bool go_on_to_the_reasons();
  [[nodiscard]] std::vector<PlaceId> places_wanted() const {
    return templates_->places_wanted(effects_->effects());
  }
  [[nodiscard]] TemplateChooser& templates() const { return *templates_; }
  // Chooses the attack on a place, if there is one to make and nothing would be lost.
  void suggest_attack(const PlaceId& place);
  // Turns the chosen template to this unit, unless its effects have been changed by hand.
  void suggest_unit(const UnitId& unit);
  void focus_claim();
  // Where Tab should go from this widget, once a template has said what happens. Null for the usual order.
  [[nodiscard]] QLineEdit* tab_stop_after(const QWidget* focus) const;
  // For pros and cons: lines for the reasons against, and a weight beside each reason.
  void set_weighed(bool weighed);
  // Off while the form is lent to an argument that is rolled at once.
  void allow_trigger(bool allowed);
  [[nodiscard]] const QLineEdit& claim() const { return *claim_; }

 Q_SIGNALS:
  void changed();
  // A reason, a weight or the trigger has been typed in.
  void reasoned();

 private:
  void take_templates();
  void choose_the_arguer();
  void use_draft(const Draft& draft, bool secret);
  void show_standing();
  void mark_secret(bool secret);
  void show_telltale();
  [[nodiscard]] bool has_its_own_claim() const;

  GameDocument* document_;
  Chooser* role_;
  TemplateChooser* templates_;
  TextLabel* in_full_;
  QLineEdit* claim_;
  ReasonsEditor* reasons_;
  TextLabel* against_heading_;
  ReasonsEditor* against_;
  ChipRow* standing_;
  QLineEdit* trigger_;
  EffectEditor* effects_;
  QCheckBox* secret_;
  AudiencePicker* audience_;
  TextLabel* telltale_;

  // The line of an effect that a template left to be written, such as a message.
  QPointer<QWidget> message_;
  std::vector<RoleId> arguers_;
  std::string go_;
  std::map<std::string, Value> set_aside_;

  std::optional<std::vector<TemplateOffer>> lent_;

  // The labels of the role's standing pros and cons that the umpire finds beside the point.
  std::vector<std::string> beside_the_point_;

  // What `fill` put here, which is nobody's half-typed work.
  Value filled_;
  Value words_taken_;
  bool claim_edited_ = false;
  bool effects_edited_ = false;
  bool secret_by_hand_ = false;
  bool weighed_ = false;
  bool takes_trigger_ = true;
};

}  // namespace sandtable::gui
