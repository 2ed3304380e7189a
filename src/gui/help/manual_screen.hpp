#pragma once

#include <QLineEdit>
#include <QPushButton>
#include <QWidget>
#include <utility>
#include <vector>

#include "gui/help/manual_reader.hpp"
#include "gui/kit/banner.hpp"
#include "gui/kit/row_list.hpp"

namespace sandtable::gui {

// The whole manual, with a search, and no need of a network.
class ManualScreen final : public QWidget {
  Q_OBJECT

 public:
  // While the room may be watching, it leaves out pictures of games in play, and asks before a page with
  // secrets.
  explicit ManualScreen(bool watched);

  // A link as the pages write it: "rules.md#battles", or "#battles" within this page.
  void open(const QString& link);

 Q_SIGNALS:
  void closed();

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void list();
  void follow(const QString& link);
  void retrace();

  bool watched_;
  bool shows_secrets_;
  QString page_;
  QLineEdit* search_;
  RowList* contents_;
  Banner* notice_;
  ManualReader* reader_;
  QPushButton* retrace_;
  // Each page that a link has led away from, and how far down it was.
  std::vector<std::pair<QString, int>> trail_;
};

}  // namespace sandtable::gui
