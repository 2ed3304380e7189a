#include "gui/console/command_line.hpp"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>

#include "gui/console/choosers.hpp"
#include "gui/console/shorthand.hpp"
#include "gui/console/table_map.hpp"
#include "gui/console/table_words.hpp"
#include "gui/desk.hpp"
#include "gui/widgets/focus.hpp"
#include "paint/strings.hpp"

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
  const UnitView* subject = subject_of(text.toStdString(), desk_->view());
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
  for (const std::string& line : shorthand_completions(desk_->view())) lines << qs(line);
  if (lines != completions_.stringList()) completions_.setStringList(lines);
}

void CommandLine::keyPressEvent(QKeyEvent* event) {
  if (!is_enter(*event)) return QLineEdit::keyPressEvent(event);
  completer()->popup()->hide();
  run();
}

void CommandLine::run() {
  if (text().trimmed().isEmpty() || desk_->busy()) return;
  Value command = read_shorthand(text().toStdString(), desk_->view());
  if (const UnitView* held = desk_->view().units.find(map_->in_hand()); held != nullptr && command.is_null())
    command = read_shorthand(held->id.str() + " " + text().toStdString(), desk_->view());
  if (command.is_null() && desk_->view().on_a_table()) {
    Q_EMIT complaint(qs(read_table_line(text().toStdString(), desk_->view()).missing));
    return;
  }
  if (command.is_null()) {
    Q_EMIT complaint(tr("\"%1\" is nothing that can be done now. Type a unit and a place, or a track and +1.")
                         .arg(cut_short(text(), 60)));
    return;
  }
  const auto finish = [this, command] {
    wipe(*this);
    Q_EMIT done(command);
  };
  if (command["do"] != Value("undo") && command["do"] != Value("redo"))
    return desk_->submit({command, finish});
  command["do"] == Value("undo") ? desk_->undo() : desk_->redo();
  finish();
}

}  // namespace sandtable::gui
