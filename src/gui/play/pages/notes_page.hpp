#pragma once

#include <QLineEdit>

#include "gui/document/choosers.hpp"
#include "gui/kit/row_list.hpp"
#include "gui/play/pages/page.hpp"

namespace sandtable::gui {

// A reminder of the note that is due, which the room may read. Empty when none is due.
QString notes_due(const GameDocument& document);

// The private notes, delivered and waiting, and a place to write another.
class NotesPage final : public Page {
  Q_OBJECT

 public:
  explicit NotesPage(GameDocument& document);

  void refresh() override;
  void confirm() override;

 Q_SIGNALS:
  void note_opened(const sandtable::NoteId& note);

 private:
  void record_deal();

  RowList* notes_;
  Chooser* from_;
  AudiencePicker* to_;
  QLineEdit* text_;
};

}  // namespace sandtable::gui
