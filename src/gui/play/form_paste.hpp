#pragma once

#include <QObject>

#include "gui/email/form_intake.hpp"
#include "gui/play/console.hpp"

namespace sandtable::gui {

// Takes a form's rows from the clipboard, and opens whichever page they need. Rows that need none go in
// without a word of them being shown, so the room may be watching.
class FormPaste final : public QObject {
  Q_OBJECT

 public:
  explicit FormPaste(const Console& console);

  // False if the clipboard has anything else.
  bool take_clipboard();
  // The page that explains the form. It has no secret.
  void open_form();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void open_columns();
  void open_held_rows();
  void report(const QString& text, bool has_rows_of_another_game);

  const Console& console_;
  FormIntake intake_;
};

}  // namespace sandtable::gui
