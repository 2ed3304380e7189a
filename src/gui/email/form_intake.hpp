#pragma once

#include <QObject>
#include <deque>

#include "gui/document/game_document.hpp"
#include "host/host.hpp"
#include "mail/form_rows.hpp"

namespace sandtable::gui {

// Puts the new rows of a form's sheet in the inbox, and holds those that the umpire must decide on.
class FormIntake final : public QObject {
  Q_OBJECT

 public:
  explicit FormIntake(GameDocument& document);

  [[nodiscard]] bool is_a_sheet(const std::string& text) const;
  // False for any other text.
  bool take(const std::string& text);
  // The latest, or else the columns that were last matched, with no rows.
  [[nodiscard]] const mail::FormSheet& sheet() const { return sheet_; }
  void match(const mail::FormColumns& columns);
  // Those that an earlier game on this computer has had.
  void add_rows_of_another_game();

  [[nodiscard]] const std::vector<mail::FormRow>& held() const { return held_; }
  // These take the first of them.
  void give(const RoleId& role);
  void leave_out(std::size_t count);

 Q_SIGNALS:
  void columns_wanted();
  // Every row that could go in has done so. The report has no word that a team wrote.
  void finished(const QString& report, bool has_rows_of_another_game);

 private:
  [[nodiscard]] std::optional<mail::FormSheet> sheet_in(const std::string& text) const;
  void keep_memory();
  void add_new_rows();
  void send_next();
  void note_sent(mail::FormRow row, const Receipt& receipt);
  void finish();

  GameDocument* document_;
  mail::FormMemory memory_;
  mail::FormSheet sheet_;
  std::map<std::string, RoleId> given_;
  std::deque<mail::FormRow> to_send_;
  std::vector<mail::FormRow> held_;
  // The keys of those that have gone in since the last report.
  QStringList added_;
  int of_another_game_ = 0;
  bool takes_rows_of_another_game_ = false;
  bool sending_ = false;
};

}  // namespace sandtable::gui
