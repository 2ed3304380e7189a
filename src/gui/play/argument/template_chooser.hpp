#pragma once

#include "gui/document/choosers.hpp"

namespace sandtable::gui {

// The kinds of argument that a role is offered, and the drafts of the one that is chosen.
class TemplateChooser final : public QWidget {
  Q_OBJECT

 public:
  explicit TemplateChooser(GameDocument& document);

  // Returns whether a destination that had been chosen must now be asked for again.
  bool offer(std::vector<TemplateOffer> templates);
  // Shows a template as chosen, with whichever draft has these effects, and sends no signal.
  // A team may have reworded its effects, and then the choice says which it was.
  void light(const std::string& id, const std::vector<Effect>& effects = {}, const std::string& choice = {});
  void light_what_has(const std::vector<Effect>& effects);
  void choose_draft(int draft);
  void choose_draft_about(const UnitId& unit);
  void choose_attack_on(const PlaceId& place);

  // Null when none is chosen.
  [[nodiscard]] const TemplateOffer* current() const {
    return find_by(templates_, current_, &TemplateOffer::id);
  }
  [[nodiscard]] bool wrote(const std::string& claim) const;
  [[nodiscard]] bool wrote(const Effect& effect) const;
  // While a template that moves a unit waits to be told where: the places that it could go.
  [[nodiscard]] std::vector<PlaceId> places_wanted(const std::vector<Effect>& effects) const;
  // The drafts that go there, by name. More than one unit may be able to.
  [[nodiscard]] std::map<int, QString> drafts_to(const PlaceId& place) const;

 Q_SIGNALS:
  // The draft has no effects while it waits to be told where.
  void chosen(const sandtable::Draft& draft, bool secret);

 private:
  void choose(const TemplateOffer& pattern, int draft);
  void use(const TemplateOffer& pattern, int draft);
  void show_choices();

  GameDocument* document_;
  ChipRow* usual_chips_;
  ChipRow* rare_chips_;
  ChipRow* draft_chips_;
  Chooser* draft_list_;
  std::vector<TemplateOffer> templates_;
  // The rare templates come last, and are shown only once the one that has no words is chosen.
  int first_rare_ = 0;
  std::string current_;
  int draft_ = -1;
};

}  // namespace sandtable::gui
