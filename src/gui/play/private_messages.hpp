#pragma once

#include <QObject>

#include "gui/play/console.hpp"
#include "gui/play/form_paste.hpp"
#include "gui/play/pages/paper.hpp"

namespace sandtable::gui {

// Opens what is meant for one team alone: private notes, briefings, dispatches, replies and a form's rows.
class PrivateMessages final : public QObject {
  Q_OBJECT

 public:
  explicit PrivateMessages(const Console& console);

  void open_notes();
  void open_briefing(const RoleId& role);
  void open_dispatches();
  void open_replies();
  // A form's rows or a reply, whichever is on the clipboard.
  void paste();
  // Explains how teams can send plans by a form, and gives its questions.
  void open_form() { forms_.open_form(); }
  // Takes away a note or a briefing that is showing.
  void hide_secrets();

 private:
  void open_note(const NoteId& id);
  void show_paper(Paper paper, std::vector<Answer> answers);

  const Console& console_;
  PaperScreen* paper_;
  FormPaste forms_;
};

}  // namespace sandtable::gui
