#include "gui/debrief/write_up_panel.hpp"

#include "base/text.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/paste_box.hpp"
#include "paint/kit/strings.hpp"
#include "paint/text/story_text.hpp"

namespace sandtable::gui {

WriteUpPanel::WriteUpPanel(GameDocument& document)
    : document_(&document),
      text_(with_name("words", new PasteBox)),
      tags_(make_tags_line()),
      about_(new Chooser("about", tr("Whom a finding is about"))),
      shared_(new QCheckBox(tr("Players may read it"))),
      summary_(make_button({}, "add-summary", this, [this] { add("summary"); })),
      written_(new RowList("written", 12)) {
  setObjectName("write-up");
  text_->setAccessibleName(tr("A summary or a finding"));
  text_->setPlaceholderText(tr("Sum up this turn, or say what the game showed."));
  shared_->setChecked(true);
  written_->setAccessibleName(tr("Written so far"));
  std::vector<Named> roles = names_of(FieldType::role, document.view());
  roles.insert(roles.begin(), {{}, tr("About the whole game")});
  about_->offer(roles);
  QPushButton* finding = make_button(tr("Add as a finding"), "add-finding", this, [this] { add("finding"); });
  QPushButton* amend = make_button(tr("Amend"), "amend-write-up", Look::primary);
  QPushButton* strike = make_button(tr("Strike out"), "strike-write-up", this, [this] {
    send(Value::object({{"do", "amend"}, {"step", editing_.value_or(StepId::start)}, {"strike", true}}));
  });
  adding_ = column_of({shared_, flow_of({summary_}), flow_of({finding, about_}, 4)});
  amending_ = flow_of({amend, strike});
  fill_with(this, column_of({text_, tags_, adding_, amending_, written_}, 7));

  connect(amend, &QPushButton::clicked, this, [this] {
    send(Value::object({{"do", "amend"},
                        {"step", editing_.value_or(StepId::start)},
                        {"text", text_->toPlainText().toStdString()},
                        {"tags", tags_in(*tags_)}}));
  });
  connect(written_, &RowList::opened, this, &WriteUpPanel::edit);
  show_buttons();
}

void WriteUpPanel::show_buttons() {
  adding_->setVisible(!editing_);
  amending_->setVisible(editing_.has_value());
}

void WriteUpPanel::show_debrief(const SharedDebrief& debrief, int turn) {
  turn_ = turn;
  summary_->setText(tr("Add as turn %1's summary").arg(turn));
  if (debrief == debrief_) return;
  // What was opened for the umpire's eyes goes when the room can see the screen.
  if (editing_ && !debrief->for_the_umpire) text_->clear();
  if (!debrief->for_the_umpire) editing_.reset();
  show_buttons();
  debrief_ = debrief;
  std::vector<Row> rows = mapped(debrief->write_ups, [&](const StoryEntry& entry) {
    return Row{.key = entry.step ? QString::number(number(*entry.step)) : QString(),
               .runs = entry_runs(entry, debrief->view, 200),
               .secret = entry.secret};
  });
  written_->set_rows(rows);
}

QString WriteUpPanel::draft() const {
  return editing_ ? QString() : text_->toPlainText();
}

void WriteUpPanel::resume(const QString& draft) {
  text_->setPlainText(draft);
}

void WriteUpPanel::edit(const QString& key) {
  const auto entry =
      std::ranges::find(debrief_->write_ups, std::optional(StepId{key.toInt()}), &StoryEntry::step);
  // Words that are being typed are not thrown away.
  if (entry == debrief_->write_ups.end() || (!editing_ && !text_->document()->isEmpty())) return;
  editing_ = entry->step;
  text_->setPlainText(qs(entry->body));
  tags_->setText(qs(joined(entry->tags, ", ")));
  show_buttons();
}

void WriteUpPanel::add(const char* verb) {
  const QString text = text_->toPlainText().trimmed();
  if (text.isEmpty()) return text_->setFocus();
  Value command =
      Value::object({{"do", verb}, {"text", text.toStdString()}}).set_some("tags", tags_in(*tags_));
  std::string_view(verb) == "summary" ? command.set("turn", turn_) : command.set_some("by", about_->id());
  if (shared_->isChecked()) command.set("audience", "public");
  send(command);
}

void WriteUpPanel::send(Value command) {
  if (document_->busy()) return;
  document_->submit({std::move(command), [this] {
                       text_->clear();
                       wipe(*tags_);
                       editing_.reset();
                       show_buttons();
                     }});
}

}  // namespace sandtable::gui
