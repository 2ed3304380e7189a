#pragma once

#include <QPageSize>
#include <QWidget>

#include "gui/document/choosers.hpp"
#include "reports/document.hpp"

namespace sandtable::gui {

// A choice of A4 or Letter, which is remembered.
Chooser* make_paper_chooser();
QPageSize::PageSizeId chosen_paper();

// Prints the class pack, or saves it.
class PackPanel final : public QWidget {
  Q_OBJECT

 public:
  explicit PackPanel(const std::function<reports::Document()>& make_pack,
                     const QString& print_label = tr("Print the class pack…"));
  // These print an open game as it stands when the button is pressed.
  static PackPanel* for_class(const GameDocument& document);
  static PackPanel* for_table(const GameDocument& document);
};

}  // namespace sandtable::gui
