#include "gui/play/pages/page_fields.hpp"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <map>

#include "gui/document/choosers.hpp"
#include "gui/play/argument/effect_editor.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

using NamedFields = std::vector<std::pair<std::string, QWidget*>>;

// Null for a widget that is no field.
Value content_of(const QWidget* widget) {
  if (const auto* line = qobject_cast<const QLineEdit*>(widget)) return line->text().toStdString();
  if (const auto* box = qobject_cast<const QPlainTextEdit*>(widget)) return box->toPlainText().toStdString();
  if (const auto* spin = qobject_cast<const QSpinBox*>(widget)) return spin->value();
  if (const auto* chooser = dynamic_cast<const Chooser*>(widget)) return chooser->id();
  if (const auto* picker = qobject_cast<const AudiencePicker*>(widget)) return picker->audience();
  if (const auto* editor = qobject_cast<const EffectEditor*>(widget)) return editor->value();
  return {};
}

void put_content(QWidget* widget, const Value& content) {
  if (auto* line = qobject_cast<QLineEdit*>(widget)) {
    line->setText(qs(content.text()));
    line->setModified(true);
  }
  if (auto* box = qobject_cast<QPlainTextEdit*>(widget)) box->setPlainText(qs(content.text()));
  if (auto* spin = qobject_cast<QSpinBox*>(widget)) spin->setValue(content.number());
  if (auto* chooser = dynamic_cast<Chooser*>(widget)) {
    chooser->choose(content.text());
    Q_EMIT chooser->activated(chooser->currentIndex());
  }
  if (auto* picker = qobject_cast<AudiencePicker*>(widget)) picker->set_audience(content);
  if (auto* editor = qobject_cast<EffectEditor*>(widget))
    editor->set_effects(FilledForm{Value::object({{"effects", content}})}.effects());
}

bool has_been_written_in(const QWidget* widget) {
  if (const auto* line = qobject_cast<const QLineEdit*>(widget))
    return line->isModified() && !line->text().isEmpty() && line->validator() == nullptr;
  if (const auto* box = qobject_cast<const QPlainTextEdit*>(widget)) return !box->document()->isEmpty();
  const auto* editor = qobject_cast<const EffectEditor*>(widget);
  return editor != nullptr && !editor->effects().empty();
}

// A field is named by its widget's name and by how many of that name came before it.
void gather_fields(const QWidget& parent, std::map<QString, int>& counts, NamedFields& fields) {
  for (QWidget* child : parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
    // One that has only just been made is hidden too, though nobody has hidden it.
    if (child->isHidden() && child->testAttribute(Qt::WA_WState_ExplicitShowHide)) continue;
    if (content_of(child).is_null()) {
      gather_fields(*child, counts, fields);
    } else {
      const QString name = child->objectName();
      fields.emplace_back((name + "/" + QString::number(counts[name]++)).toStdString(), child);
    }
  }
}

NamedFields fields_on(const QWidget& page) {
  std::map<QString, int> counts;
  NamedFields fields;
  gather_fields(page, counts, fields);
  return fields;
}

}  // namespace

Value read_fields(const QWidget& page) {
  const NamedFields fields = fields_on(page);
  Value all;
  if (std::ranges::none_of(fields, has_been_written_in, &NamedFields::value_type::second)) return all;
  for (const auto& [name, widget] : fields) all.set(name, content_of(widget));
  return all;
}

void write_fields(QWidget& page, const Value& fields) {
  for (const auto& [name, content] : fields.fields()) {
    // Each is looked for afresh, since filling one may make the next, as a reason does.
    const NamedFields now = fields_on(page);
    const auto field = std::ranges::find(now, name, &NamedFields::value_type::first);
    if (field != now.end() && content_of(field->second) != content) put_content(field->second, content);
  }
}

}  // namespace sandtable::gui
