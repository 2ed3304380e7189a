#include "gui/play/columns/command_line.hpp"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>

#include "gui/document/choosers.hpp"
#include "gui/kit/focus.hpp"
#include "paint/kit/strings.hpp"
#include "shorthand/shorthand.hpp"

namespace sandtable::gui {

CommandLine::CommandLine(GameDocument& document, const Selection& selection)
    : document_(&document), selection_(&selection) {
  setObjectName("command");
  setAccessibleName(tr("Command line"));
  setPlaceholderText(tr("F2 to type a move or a ruling"));
  setCompleter(new QCompleter(&completions_, this));
  completer()->setCaseSensitivity(Qt::CaseInsensitive);
  connect(this, &QLineEdit::textEdited, this, &CommandLine::typed);
  connect(&document.privacy(), &Privacy::changed, this, [this] {
    if (document_->privacy().allows_secrets()) return;
    completer()->popup()->hide();
    completions_.setStringList({});
    wipe(*this);
  });
}

void CommandLine::typed(const QString& text) {
  // A sealed order, or where a hidden army goes, must not be typed out in front of the room.
  const UnitView* subject = shorthand::read(text.toStdString(), document_->view()).unit;
  if (subject != nullptr && (subject->is(last_seen_condition) || document_->view().situation.sealed) &&
      text.contains(' ') && !document_->privacy().allows_secrets()) {
    document_->privacy().with_secrets([this, start = qs(subject->id) + " "] {
      setText(start);
      setFocus();
    });
    clearFocus();
    return;
  }
  QStringList lines;
  for (const std::string& line : shorthand::completions(document_->view())) lines << qs(line);
  if (lines != completions_.stringList()) completions_.setStringList(lines);
}

void CommandLine::keyPressEvent(QKeyEvent* event) {
  if (!is_enter(*event)) return QLineEdit::keyPressEvent(event);
  completer()->popup()->hide();
  run();
}

void CommandLine::run() {
  if (text().trimmed().isEmpty() || document_->busy()) return;
  const shorthand::Line line = shorthand::read(text().toStdString(), document_->view(), selection_->unit());
  if (!line.missing.empty()) return document_->complain(qs(line.missing));
  const Value& command = line.command;
  const auto finish = [this] {
    wipe(*this);
    Q_EMIT done();
  };
  const auto arrive = [this, command](const Receipt& receipt) {
    if (receipt.played() && command.has("to")) Q_EMIT arrived(command["to"].id<PlaceId>());
  };
  if (command["do"] == Value("next") && document_->view().situation.sealed) {
    finish();
    Q_EMIT closing_asked();
    return;
  }
  if (command["do"] != Value("undo") && command["do"] != Value("redo"))
    return document_->submit({.command = command, .saved = finish, .done = arrive});
  command["do"] == Value("undo") ? Q_EMIT undo_asked() : document_->redo();
  finish();
}

}  // namespace sandtable::gui
