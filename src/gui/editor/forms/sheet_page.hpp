#pragma once

#include <QWidget>

#include "gui/editor/scenario/scenario_document.hpp"
#include "sheets/entries.hpp"

class QPushButton;
class QTableWidget;
class QTableWidgetItem;

namespace sandtable::gui {

class TextLabel;

// What a pasted sheet would add, row by row. Any cell can be mended, and any column given another meaning.
class SheetPage final : public QWidget {
  Q_OBJECT

 public:
  SheetPage(ScenarioDocument& document, sheets::Sheet sheet);

 Q_SIGNALS:
  // Empty if nothing was added.
  void finished(const QString& report);

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  // A column that has lost its meaning to another.
  struct Displaced {
    std::size_t column;
    std::size_t by;
    sheets::Column meaning;
    int choice;
  };

  QWidget* make_choices();
  void give_meaning(std::size_t column, const sheets::Column& chosen);
  void fill_table();
  void add_meanings(std::size_t column);
  void take_change(const QTableWidgetItem* item);
  void read_again();
  void show_row(std::size_t row);
  void fit_columns();
  void go_to_next_doubt();
  void add();

  ScenarioDocument* document_;
  std::shared_ptr<const Rulebook> book_;
  sheets::Sheet sheet_;
  sheets::Choices choices_;
  sheets::Reading reading_;
  std::optional<Displaced> displaced_;
  QTableWidget* table_;
  TextLabel* summary_;
  QPushButton* next_doubt_;
  QPushButton* add_;
  QWidget* usual_side_ = nullptr;
  QWidget* men_each_ = nullptr;
};

}  // namespace sandtable::gui
