#pragma once

#include "gui/play/pages/page.hpp"
#include "mail/reply.hpp"

class QLineEdit;
class QPushButton;

namespace sandtable::gui {

class Banner;
class Chooser;
class OrderSheet;
class PasteBox;
class ReasonsEditor;

// A pasted reply, and the draft that it makes. Nothing is played until the umpire confirms it.
class ReplyPage final : public Page {
  Q_OBJECT

 public:
  explicit ReplyPage(GameDocument& document);
  void refresh() override;
  void confirm() override;
  // Gives the box the keyboard, and what is on the clipboard unless that is a dispatch.
  void take_paste();

 Q_SIGNALS:
  // With no arguments, the role's are lodged under seal.
  void to_rate(const sandtable::RoleId& role, const std::vector<sandtable::Value>& arguments);

 private:
  struct PleaFields {
    QLineEdit* claim;
    ReasonsEditor* reasons;
    bool secret;
  };

  void read(const RoleId& role);
  void show_pleas();
  void show_unplaced();
  void place(std::size_t index, int as);
  [[nodiscard]] std::vector<Value> arguments() const;
  void send(std::vector<Value> commands, const std::function<void()>& done);

  mail::Reply reply_;
  PasteBox* box_;
  Chooser* role_;
  Banner* warnings_;
  OrderSheet* orders_;
  QWidget* pleas_;
  std::vector<PleaFields> fields_;
  QWidget* unplaced_;
  QWidget* unplaced_section_;
  Banner* aside_;
  QPushButton* confirm_;
  QWidget* draft_;
  Banner* taken_;
};

}  // namespace sandtable::gui
