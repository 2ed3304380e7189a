#pragma once

#include <QLineEdit>
#include <QPushButton>

#include "gui/play/pages/page.hpp"

namespace sandtable::gui {

// Each role's dispatch, to copy or to save as a draft, with its address and whether it has gone.
class DispatchPage final : public Page {
  Q_OBJECT

 public:
  explicit DispatchPage(GameDocument& document);
  void refresh() override;
  void confirm() override;

 Q_SIGNALS:
  void replies_asked();

 private:
  void turn_to(const RoleId& role);
  void keep_fields();
  void mark_sent(const RoleId& role);
  void turn_to_unsent(const RoleId& just_sent);

  void copy();
  void save(const std::vector<RoleId>& roles);

  RoleId role_;

  ChipRow* roles_;
  QLineEdit* address_;
  QLineEdit* deadline_;
  TextLabel* record_;
  QPushButton* unsend_;
  QPushButton* reveal_;
  Banner* outcome_;
  TextLabel* preview_;
};

}  // namespace sandtable::gui
