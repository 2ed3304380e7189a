#pragma once

#include <QLineEdit>
#include <QPushButton>

#include <QCheckBox>
#include "gui/document/choosers.hpp"
#include "gui/kit/paste_box.hpp"
#include "gui/kit/text_label.hpp"
#include "gui/play/argument/reasons_editor.hpp"
#include "gui/play/go/order_sheet.hpp"
#include "gui/play/pages/page.hpp"
#include "host/host.hpp"
#include "mail/reply.hpp"

namespace sandtable::gui {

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
  // The role's plan is in the inbox, and its go has come.
  void to_rate(const sandtable::RoleId& role);

 private:
  struct PleaFields {
    QLineEdit* claim;
    ReasonsEditor* reasons;
    ReasonsEditor* against;
    QCheckBox* secret;
    int number;
  };

  void read(const RoleId& role);
  void show_pleas();
  void add_plea(const mail::Plea& plea);
  void show_unplaced();
  // `add` puts its words into the last argument.
  void place(std::size_t index, const std::function<void(const PleaFields&, const QString&)>& add);
  // The reply as the umpire has corrected it.
  [[nodiscard]] mail::Reply corrected() const;
  void show_what_it_replaces();
  void send(std::vector<Submission> submissions, const std::function<void()>& done);
  void finish(const RoleId& role, bool has_a_plan);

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
  TextLabel* replaces_;
  QPushButton* confirm_;
  QWidget* draft_;
  Banner* taken_;
};

}  // namespace sandtable::gui
