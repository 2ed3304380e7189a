#include "gui/play/pages/page.hpp"

#include <QPushButton>

#include "gui/kit/focus.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/text_label.hpp"
#include "gui/play/pages/page_fields.hpp"

namespace sandtable::gui {

QLineEdit* Page::line_for_words() {
  for (QWidget* stop : tab_stops(this)) {
    auto* line = qobject_cast<QLineEdit*>(stop);
    if (line != nullptr && line->isVisible() && line->validator() == nullptr && line->text().isEmpty())
      return line;
  }
  return nullptr;
}

Value Page::unsent() const {
  const Value fields = read_fields(*this);
  return fields.is_null() ? Value() : Value::object({{"fields", fields}});
}

void Page::restore(const Value& unsent) {
  write_fields(*this, unsent["fields"]);
}

void Page::frame(const QString& title, QWidget* content) {
  QPushButton* back = make_button(tr("Back"), "back", this, &Page::finished);
  back->setToolTip(tr("Back to the go (Esc)"));
  QWidget* head = with_margins(row_of({widening(TextLabel::title(title)), back}), {14, 10, 14, 0});
  setAccessibleName(title);
  fill_with(this, column_of({head, scrolling(column_of({content, nullptr}), 14)}, 0));
}

}  // namespace sandtable::gui
