#pragma once

#include <QLineEdit>
#include <QWidget>
#include <vector>

#include "gui/document/game_document.hpp"
#include "gui/kit/chip_row.hpp"

namespace sandtable::gui {

// The command that takes up an offer, with the first choice in every field.
Value take_up(const Offer& offer);

// Buttons for whatever is on offer beside arguing and ending the go. It knows no rule by name.
class OfferPanel final : public QWidget {
  Q_OBJECT

 public:
  explicit OfferPanel(GameDocument& document);

  void refresh();
  // They are put away while a team's own move is about to be made.
  void show_marches(bool shown);
  // Takes up the first offer that moves nothing, such as a battle. False when there is none.
  bool confirm();
  [[nodiscard]] QLineEdit* dice_line() const { return dice_; }

 Q_SIGNALS:
  void army_asked(const sandtable::SideId& side);

 private:
  struct Line {
    QWidget* widget;
    TextLabel* label;
    ChipRow* choices;
  };

  Line& line_at(std::size_t index);
  void add_choices(const Offer& offer, QStringList& deeds, std::size_t& lines_used);
  void show_dice(bool any_deeds);
  void roll(std::size_t index);

  GameDocument* document_;
  QWidget* marches_;
  std::vector<Line> lines_;
  bool has_marches_ = false;
  ChipRow* deeds_;
  QLineEdit* dice_;
  QWidget* deed_row_;
  std::vector<std::pair<Value, Offer>> deed_list_;
};

}  // namespace sandtable::gui
