#pragma once

#include <QWidget>

#include "gui/document/game_document.hpp"
#include "gui/kit/chip_row.hpp"
#include "gui/kit/text_label.hpp"
#include "view/view.hpp"

namespace sandtable::gui {

// A line for each order that can be given, with the chosen one lit.
class OrderSheet final : public QWidget {
  Q_OBJECT

 public:
  explicit OrderSheet(const char* name);
  // With the document, orders that are kept from the last turn are lit too.
  void show_offers(const std::vector<const Offer*>& offers, const View& view,
                   const GameDocument* document = nullptr);

 Q_SIGNALS:
  void ordered(const sandtable::Value& command);

 private:
  struct Line {
    QWidget* widget;
    TextLabel* who;
    ChipRow* choices;
  };
  Line& line_at(std::size_t index);

  std::vector<Line> lines_;
};

}  // namespace sandtable::gui
