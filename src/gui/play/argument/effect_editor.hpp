#pragma once

#include <QMenu>
#include <QWidget>
#include <vector>

#include "engine/form.hpp"
#include "gui/document/game_document.hpp"
#include "gui/kit/chip_row.hpp"
#include "gui/play/argument/effect_fields.hpp"

namespace sandtable::gui {

// A list of effects as chips. The lit one has its fields beneath, laid out from its form.
class EffectEditor final : public QWidget {
  Q_OBJECT

 public:
  // `author` gives the role that is arguing for the effects, if one is.
  explicit EffectEditor(GameDocument& document, std::function<RoleId()> author = {});

  void set_effects(std::vector<Effect> effects, int open = -1);
  [[nodiscard]] const std::vector<Effect>& effects() const { return effects_; }
  [[nodiscard]] Value value() const;
  [[nodiscard]] bool holds_secret() const;
  // Selects the open effect's wording, if it has any, so that typing replaces it.
  void focus_words();
  // Adds one of this kind, and opens it.
  void add(const Form& form);

 Q_SIGNALS:
  void edited();

 private:
  [[nodiscard]] const Form& form_of(const Effect& effect) const;
  void append(const Effect& effect);
  void choose(int index);
  void open(int index);
  void show_chips();
  void change(const Effect& effect);

  GameDocument* document_;
  std::function<RoleId()> author_;
  std::vector<Effect> effects_;
  int open_ = -1;
  Viewer eyes_;
  // It was true in some earlier view, which could see what the effects name.
  bool held_a_secret_ = false;
  ChipRow* chips_;
  QMenu* kinds_;
  EffectFields* fields_;
};

}  // namespace sandtable::gui
