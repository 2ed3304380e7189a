// A form's life: when it is made anew, what keeps the focus, and where its mistakes are shown.

#include "gui/editor/forms/form_page.hpp"

#include <QApplication>
#include <QBoxLayout>
#include <QLineEdit>
#include <QScrollBar>

#include "gui/editor/forms/mistakes.hpp"
#include "gui/editor/scenario/references.hpp"
#include "gui/editor/scenario/schema.hpp"
#include "gui/kit/focus.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

FormPage::FormPage(ScenarioDocument& document, std::vector<std::string> keys, QWidget* above)
    : document_(&document), keys_(std::move(keys)), holder_(column_of({}, 14)), selection_(document) {
  setObjectName("form");
  if (above != nullptr) holder_->layout()->addWidget(above);
  holder_->setMaximumWidth(em(62));
  // In a row, since a column would ask how tall the form is at a width that it may not have.
  QWidget* row = row_of({holder_, nullptr}, 0);
  qobject_cast<QBoxLayout*>(row->layout())->setStretchFactor(holder_, 1000);
  scroll_ = scrolling(column_of({row, nullptr}), 16);
  fill_with(this, scroll_);
  connect(document_, &ScenarioDocument::reshaped, this, [this] { rebuild_soon(); });
  connect(&selection_, &ListSelection::changed, this, [this] { rebuild_soon(); });
  connect(&selection_, &ListSelection::removal_asked, this, &FormPage::remove);
  connect(document_, &ScenarioDocument::checked, this, &FormPage::show_problems);
  rebuild();
}

// Not at once, since the widget that asked for it is about to go.
void FormPage::rebuild_soon(const std::string& focus) {
  if (!focus.empty()) to_focus_ = focus;
  if (!std::exchange(rebuilding_, true))
    QMetaObject::invokeMethod(this, &FormPage::rebuild, Qt::QueuedConnection);
}

void FormPage::rebuild() {
  rebuilding_ = false;
  const QWidget* focus = QApplication::focusWidget();
  const bool asked = !to_focus_.empty();
  const QString name = asked || focus == nullptr || !isAncestorOf(focus) ? qs(std::exchange(to_focus_, {}))
                                                                         : focus->objectName();
  const int scrolled = scroll_->verticalScrollBar()->value();
  if (isAncestorOf(focus)) setFocus();
  // At its old height until the new form is in, so that the page does not jump to the top.
  holder_->setMinimumHeight(holder_->height());
  delete form_;
  notes_.clear();
  form_ = column_of({}, 12);
  Value schema = scenario_schema(document_->rules());
  Value shown = Value::object();
  for (const std::string& key : keys_) shown.set(key, schema["properties"][key]);
  add_object(*form_, {}, schema.set("properties", shown));
  holder_->layout()->addWidget(form_);
  form_->show();
  holder_->setMinimumHeight(0);
  show_problems();
  chain_tab_order(window());

  auto* wanted = name.isEmpty() ? nullptr : form_->findChild<QWidget*>(name);
  if (wanted != nullptr) wanted->setFocus();
  if (auto* line = qobject_cast<QLineEdit*>(wanted); line != nullptr && asked) line->selectAll();
  // Once the layout has settled.
  QTimer::singleShot(0, form_, [this, scrolled, wanted = asked ? wanted : nullptr] {
    scroll_->verticalScrollBar()->setValue(scrolled);
    if (wanted != nullptr) scroll_->ensureWidgetVisible(wanted, 0, em(9));
  });
}

void FormPage::remove(const Address& list, const std::set<std::size_t>& indices) {
  // What was open has moved.
  std::erase_if(toggled_, [&list](const std::string& each) { return each.starts_with(path_of(list) + "["); });
  revealed_.clear();
  selection_.end();
  std::string lost;
  document_->edit([&](Value& source) { lost = remove_items(source, list, indices); });
  if (!lost.empty()) Q_EMIT news(what_else_went(lost));
}

void FormPage::reveal(const std::string& path) {
  revealed_ = path;
  rebuild_soon(path);
}

QWidget* FormPage::make_note(const Address& address) {
  auto* note = with_name("mistake", new TextLabel({}, {.scale = 0.92}));
  note->hide();
  return notes_[path_of(address)] = note;
}

void FormPage::show_problems() {
  std::map<TextLabel*, QStringList> messages;
  for (const Problem& problem : document_->problems()) {
    std::string path = problem.path;
    while (!path.empty() && !notes_.contains(path))
      path.resize(path.find_last_of(".[") == std::string::npos ? 0 : path.find_last_of(".["));
    if (path.empty()) continue;
    const QString rest = qs(problem.path.substr(path.size())).section('.', -1);
    const QString field = whereabouts(document_->source(), problem.path).section(" › ", -1);
    messages[notes_.at(path)] << (rest.isEmpty() || rest.startsWith('[') ? "" : field + ": ") +
                                     in_editors_words(document_->source(), problem);
  }
  for (const auto& [path, note] : notes_) {
    note->set_runs({{messages[note].mid(0, 3).join('\n'), Tone::bad}});
    note->setVisible(!messages[note].isEmpty());
  }
}

}  // namespace sandtable::gui
