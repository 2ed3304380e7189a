#pragma once

#include <QLineEdit>
#include <QWidget>

#include "gui/army/regiment_row.hpp"
#include "gui/document/choosers.hpp"
#include "gui/document/game_document.hpp"

namespace sandtable::gui {

// Where one side buys its army, with a running total. It is made from the list that the rules offer.
class ArmyBuilder final : public QWidget {
  Q_OBJECT

 public:
  ArmyBuilder(GameDocument& document, Side side, const Recruiting& recruiting);

  void open_file(const QString& path);

 Q_SIGNALS:
  void closed();

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QWidget* make_shop();
  void show_saved();
  void take(Army army);
  void add(Regiment regiment);
  void show_rows();
  void show_total();
  void save();
  void muster(bool forced);

  GameDocument* document_;
  Side side_;
  std::shared_ptr<const ArmyList> list_;
  int size_;
  // Only what the player has chosen. The rules deal the other numbers, states and colours.
  Army army_;
  std::vector<RegimentRow*> regiment_rows_;

  TextLabel* total_;
  Banner* message_;
  ChipRow* saved_;
  Chooser* light_;
  QLineEdit* name_;
  QWidget* rows_;
};

}  // namespace sandtable::gui
