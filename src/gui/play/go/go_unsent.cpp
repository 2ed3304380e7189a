// What the go page keeps in the game's file of words that have not been rolled.
#include <QLineEdit>

#include "gui/play/argument/argument_form.hpp"
#include "gui/play/argument/method_panel.hpp"
#include "gui/play/go/combat_line.hpp"
#include "gui/play/go/go_page.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

Value GoPage::unsent() const {
  Value words = Value::object()
                    .set_some("remark", remark_->text().toStdString())
                    .set_some("combat", line_->line()->text().toStdString())
                    .set_some("replies", Value(queued_));
  Value argument = form_->command();
  method_->add_to(argument);
  if (form_->is_edited() || argument.has("trigger") || argument.has("votes")) {
    words.set("argument", argument).set("bookmark", form_->bookmark());
    if (!lent_to_.is_null())
      words.set("lent_to", lent_to_).set("why", purpose_->accessibleName().toStdString());
  }
  return words.fields().empty()
             ? Value()
             : words.set("go", view().situation.go).set("after", document().game().history().head());
}

void GoPage::restore(const Value& unsent) {
  // If play has gone on since, they may have been rolled, or would be rolled as another team's.
  const History& history = document().game().history();
  const Value& argument = unsent["argument"];
  const bool rolled = unsent["after"].step() != history.head() && argument.has("claim") &&
                      history.at(history.head()).command["claim"] == argument["claim"];
  if (unsent.is_null() || unsent["go"].text() != view().situation.go || rolled) return;
  remark_->setText(qs(unsent["remark"].text()));
  line_->line()->setText(qs(unsent["combat"].text()));
  queued_ = unsent["replies"].list();
  queued_for_ = view().situation.go;
  if (unsent.has("lent_to")) lend_form(qs(unsent["why"].text()), unsent["lent_to"], argument);
  if (!argument.is_null()) {
    form_->resume({argument}, unsent["bookmark"]);
    method_->fill({argument});
  }
  refresh();
}

}  // namespace sandtable::gui
