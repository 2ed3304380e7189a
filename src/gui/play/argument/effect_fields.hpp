#pragma once

#include <QPushButton>
#include <QWidget>
#include <functional>

#include "gui/document/choosers.hpp"
#include "gui/document/game_document.hpp"

namespace sandtable::gui {

// The inputs for one effect, laid out from its form. A unit or a place is given by a click on the map, or
// from a list.
class EffectFields final : public QWidget {
  Q_OBJECT

 public:
  explicit EffectFields(GameDocument& document);

  // It may name whatever the `earlier` effects of its list will make.
  void show_effect(const Effect& effect, std::vector<Effect> earlier);
  void clear();
  // Takes the next clicks on the map, if the effect has a use for them.
  void listen_to_the_map();
  // Until its number is changed by hand, the effect harms this side's enemies and helps any other unit.
  void guess_the_sign(const SideId& side) { guessing_for_ = side; }
  // Selects its wording, if it has any, so that typing replaces it.
  void focus_words();

 Q_SIGNALS:
  // It has changed only if `show_effect` is not called in answer.
  void edited(const sandtable::Effect& effect);
  void removed();

 private:
  [[nodiscard]] int likely_change(const UnitView& unit) const;
  [[nodiscard]] const Form& form() const;
  [[nodiscard]] const FormField* field(std::string_view name) const;
  [[nodiscard]] const FormField* place_field() const;
  [[nodiscard]] bool is_wanted(const FormField& field) const;
  void lay_out();
  void change(const std::function<void(Value&)>& edit);
  void write(const std::string& key, const Value& value);
  void take_click(const MapClick& click);
  void show_listening();
  [[nodiscard]] std::vector<Named> names_for(FieldType type) const;
  void list_subjects(const FormField& subject, std::vector<Named>& choices) const;
  QWidget* make_subject();
  QWidget* make_amount();
  QWidget* make_stats();
  QWidget* make_figure(const std::string& key);
  QWidget* make_chooser(const FormField& field);
  QWidget* make_input(const FormField& field);

  GameDocument* document_;
  Effect effect_;
  std::vector<Effect> earlier_;
  SideId guessing_for_;
  QPushButton* listen_ = nullptr;
  // A counter has been clicked, so the next click is for the place.
  bool has_its_unit_ = false;
  // The last click was with Shift, so the next adds to it.
  bool is_adding_ = false;
};

}  // namespace sandtable::gui
