#include "gui/play/command_line.hpp"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>

#include "gui/document/choosers.hpp"
#include "gui/document/game_document.hpp"
#include "gui/kit/focus.hpp"
#include "gui/map/play_map.hpp"
#include "paint/kit/strings.hpp"
#include "shorthand/shorthand.hpp"

namespace sandtable::gui {

CommandLine::CommandLine(Desk& desk, const TableMap& map) : desk_(&desk), map_(&map) {
  setObjectName("command");
  setAccessibleName(tr("Command line"));
  setPlaceholderText(tr("F2 to type a move or a ruling"));
  setCompleter(new QCompleter(&completions_, this));
  completer()->setCaseSensitivity(Qt::CaseInsensitive);
  connect(this, &QLineEdit::textEdited, this, &CommandLine::typed);
  connect(&desk.privacy(), &Privacy::changed, this, [this] {
    if (desk_->privacy().allows_secrets()) return;
    completer()->popup()->hide();
    completions_.setStringList({});
    wipe(*this);
  });
}

void CommandLine::typed(const QString& text) {
  // A sealed order, or where a hidden army goes, must not be typed out in front of the room.
  const UnitView* subject = shorthand::read(text.toStdString(), desk_->view()).unit;
  if (subject != nullptr && (subject->is(last_seen_condition) || desk_->view().situation.sealed) &&
      text.contains(' ') && !desk_->privacy().allows_secrets()) {
    desk_->privacy().with_secrets([this, start = qs(subject->id) + " "] {
      setText(start);
      setFocus();
    });
    clearFocus();
    return;
  }
  QStringList lines;
  for (const std::string& line : shorthand::completions(desk_->view())) lines << qs(line);
  if (lines != completions_.stringList()) completions_.setStringList(lines);
}

void CommandLine::keyPressEvent(QKeyEvent* event) {
  if (!is_enter(*event)) return QLineEdit::keyPressEvent(event);
  completer()->popup()->hide();
  run();
}

void CommandLine::run() {
  if (text().trimmed().isEmpty() || desk_->busy()) return;
  const shorthand::Line line = shorthand::read(text().toStdString(), desk_->view(), map_->in_hand());
  if (!line.missing.empty()) {
    Q_EMIT complaint(qs(line.missing));
    return;
  }
  const Value& command = line.command;
  const auto finish = [this, command] {
    wipe(*this);
    Q_EMIT done(command);
  };
  if (command["do"] == Value("next") && desk_->view().situation.sealed) {
    finish();
    Q_EMIT closing_asked();
    return;
  }
  if (command["do"] != Value("undo") && command["do"] != Value("redo"))
    return desk_->submit({command, finish});
  command["do"] == Value("undo") ? desk_->undo() : desk_->redo();
  finish();
}

}  // namespace sandtable::gui
