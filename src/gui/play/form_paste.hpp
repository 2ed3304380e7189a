#pragma once

#include <QObject>

#include "gui/email/form_intake.hpp"

namespace sandtable::gui {

class PageStack;
class QuestionBar;

// Takes a form's rows from the clipboard, and opens whichever page they need. Rows that need none go in
// without a word of them being shown, so the room may be watching.
class FormPaste final : public QObject {
  Q_OBJECT

 public:
  FormPaste(GameDocument& document, PageStack& pages, QuestionBar& questions);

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

  GameDocument* document_;
  PageStack* pages_;
  QuestionBar* questions_;
  FormIntake intake_;
};

}  // namespace sandtable::gui
