#include "gui/editor/forms/inputs.hpp"

#include <QAbstractTextDocumentLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QTextEdit>
#include <cmath>
#include <ranges>

#include "base/text.hpp"
#include "gui/document/picture_well.hpp"
#include "gui/editor/scenario/references.hpp"
#include "gui/editor/scenario/schema.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/sizes.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

// Undo is the document's, so that there is one history and not one for each field.
template <class Editor>
class ValueEditor : public Editor {
 protected:
  bool event(QEvent* event) override {
    const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    return (key == nullptr || !(key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) &&
           Editor::event(event);
  }
};

// What is not a number stays as it was typed, for the check to name.
Value typed(const QString& text, const Value& schema) {
  const QString word = QString(text).replace(QChar(0x2212), '-').trimmed();
  bool whole = false;
  bool real = false;
  const int number = word.toInt(&whole);
  const double fraction = word.toDouble(&real);
  if (word.isEmpty()) return {};
  if (schema["type"] != Value("integer") && schema["type"] != Value("number"))
    return text.trimmed().toStdString();
  if (whole) return number;
  return real && std::isfinite(fraction) ? Value(fraction) : Value(word.toStdString());
}

// A list is typed with commas between, and a list of paragraphs or of lists, with a line for each.
QString separator_for(const Value& schema) {
  return schema["x-long"].flag() || is_of_type(schema_of_items(schema), "array") ? "\n" : ",";
}

Value read_typed(const QString& text, const Value& schema) {
  if (schema["type"] != Value("array")) return typed(text, schema);
  Value list;
  for (const QString& part : text.split(separator_for(schema))) {
    if (const Value item = read_typed(part, schema_of_items(schema)); !item.is_null()) list.push(item);
  }
  return list;
}

QString as_typed(const Value& value, const Value& schema) {
  QStringList parts;
  for (const Value& item : items_in(value)) parts << as_typed(item, schema_of_items(schema));
  for (const auto& [key, item] : fields_in(value)) parts << qs(text_in(item));
  return parts.isEmpty() ? qs(text_in(value)) : parts.join(separator_for(schema) == "," ? ", " : "\n");
}

class InputMaker {
  Q_DECLARE_TR_FUNCTIONS(Editor)

 public:
  // It writes the same to every one of the addresses.
  InputMaker(ScenarioDocument& document, std::vector<Address> addresses, const Value& schema)
      : document_(&document),
        all_(std::move(addresses)),
        address_(all_.front()),
        schema_(&schema),
        value_(document.at(address_)) {
    if (std::ranges::any_of(all_, [&](const Address& each) { return document.at(each) != value_; }))
      value_ = {};
  }

  [[nodiscard]] QWidget* line() const {
    auto* line = new ValueEditor<QLineEdit>;
    line->setMaxLength(static_cast<int>(limits::command_bytes));
    line->setText(as_typed(value_, *schema_));
    line->setCursorPosition(0);
    line->setPlaceholderText(qs(text_in((*schema_)["default"])));
    if (is_of_type(*schema_, "integer") || is_of_type(*schema_, "number")) fix_width(line, 5.5);
    const bool is_a_name = address_.size() > 1 && address_.back() == Address::value_type("name") &&
                           std::holds_alternative<std::size_t>(address_[address_.size() - 2]);
    QObject::connect(line, &QLineEdit::textEdited, line,
                     [document = document_, address = address_, all = all_, schema = *schema_,
                      is_a_name](const QString& text) {
                       document->edit(
                           [&](Value& source) {
                             if (is_a_name)
                               return rename_item(source, {address.begin(), address.end() - 1},
                                                  text.trimmed().toStdString());
                             const Value value = read_typed(text, schema);
                             // A table's cell that is emptied must keep its place in the row.
                             const bool is_a_cell = std::holds_alternative<std::size_t>(address.back());
                             for (const Address& each : all)
                               set_part(source, each, value.is_null() && is_a_cell ? Value("") : value);
                           },
                           path_of(address));
                     });
    return line;
  }

  // A cell's name, or a point.
  [[nodiscard]] QWidget* spot() const {
    auto* line = new ValueEditor<QLineEdit>;
    line->setText(as_typed(value_, {}));
    fix_width(line, 9);
    line->setPlaceholderText(tr("Not on the map"));
    QObject::connect(line, &QLineEdit::textEdited, line, [write = writer()](const QString& text) {
      const Value numbers =
          Value::object({{"type", "array"}, {"items", Value::object({{"type", "number"}})}});
      write(read_typed(text, text.contains(',') ? numbers : Value()));
    });
    return line;
  }

  [[nodiscard]] QWidget* paragraphs() const {
    auto* box = new ValueEditor<QTextEdit>;
    box->setAcceptRichText(false);
    box->setTabChangesFocus(true);
    box->setUndoRedoEnabled(false);
    box->setFrameShape(QFrame::StyledPanel);
    box->setPlainText(as_typed(value_, *schema_));
    box->setPlaceholderText(qs((*schema_)["description"].text()));
    const auto fit = [box] {
      box->setFixedHeight(std::clamp(qRound(box->document()->size().height()) + 6, em(3.6), em(22)));
    };
    QObject::connect(box->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged,
                     box, fit);
    fit();
    QObject::connect(box, &QTextEdit::textChanged, box, [box, write = writer(), schema = *schema_] {
      write(read_typed(box->toPlainText(), schema));
    });
    return box;
  }

  [[nodiscard]] QWidget* tick() const {
    auto* box = new QCheckBox(for_button(qs((*schema_)["title"].text())));
    const bool usual = (*schema_)["default"].flag();
    box->setChecked(value_.is_flag() ? value_.flag() : usual);
    QObject::connect(box, &QCheckBox::clicked, box,
                     [write = writer(), usual](bool on) { write(on == usual ? Value() : Value(on)); });
    return box;
  }

  [[nodiscard]] QWidget* chooser(std::vector<Named> choices, bool required) const {
    const QString now = qs(text_in(value_.is_null() ? (*schema_)["default"] : value_));
    if (!now.isEmpty() && std::ranges::count(choices, now, &Named::id) == 0) choices.push_back({now, now});
    if ((!required && !schema_->has("default")) || now.isEmpty()) choices.insert(choices.begin(), {{}, "–"});
    auto* chooser = new Chooser("", {});
    chooser->offer(choices);
    chooser->choose(now.toStdString());
    // Its kind says which other fields a thing has.
    const bool reshapes = address_.back() == Address::value_type("kind") && schema_->has("enum");
    QObject::connect(chooser, &Chooser::activated, chooser,
                     [chooser, document = document_, address = address_, reshapes, write = writer()] {
                       const Value chosen = chooser->id().empty() ? Value() : Value(chooser->id());
                       if (!reshapes) return write(chosen);
                       document->edit([&](Value& source) {
                         change_kind(source, {address.begin(), address.end() - 1}, chosen);
                       });
                     });
    return chooser;
  }

  [[nodiscard]] QWidget* picker(const std::vector<Named>& choices) const {
    QPushButton* button = make_button({}, "");
    const auto show = [button, choices, document = document_, address = address_] {
      QStringList names;
      for (const Value& id : items_in(document->at(address))) {
        const auto known = std::ranges::find(choices, qs(text_in(id)), &Named::id);
        names << (known != choices.end() ? known->name : qs(text_in(id)));
      }
      button->setText(for_button(names.isEmpty() ? "–" : cut_short(names.join(", "), 50)));
    };
    button->setMenu(new QMenu(button));
    QObject::connect(button->menu(), &QMenu::aboutToShow, button,
                     [button, choices, show, document = document_, address = address_, write = writer()] {
                       std::vector<Named> all = choices;
                       const Value::List picked = items_in(document->at(address));
                       for (const Value& id : picked) {
                         if (std::ranges::count(all, qs(text_in(id)), &Named::id) == 0)
                           all.push_back({qs(text_in(id)), qs(text_in(id))});
                       }
                       button->menu()->clear();
                       for (const Named& choice : all) {
                         QAction* action = button->menu()->addAction(for_button(choice.name));
                         action->setCheckable(true);
                         action->setChecked(contains(picked, Value(choice.id.toStdString())));
                         QObject::connect(action, &QAction::triggered, button,
                                          [now = picked, id = Value(choice.id.toStdString()), write,
                                           show](bool on) mutable {
                                            std::erase(now, id);
                                            if (on) now.push_back(id);
                                            write(now.empty() ? Value() : Value(now));
                                            show();
                                          });
                       }
                     });
    show();
    return button;
  }

  [[nodiscard]] QWidget* colour() const {
    QPushButton* button = make_button(value_.is_null() ? tr("Any") : QString(), "");
    QPixmap swatch(em(2), em(1));
    swatch.fill(QColor(qs(text_in(value_))));
    if (!value_.is_null()) button->setIcon(swatch);
    button->setIconSize(swatch.size());
    QObject::connect(
        button, &QPushButton::clicked, button, [button, document = document_, address = address_] {
          auto* dialog = new QColorDialog(QColor(qs(text_in(document->at(address)))), button->window());
          dialog->setAttribute(Qt::WA_DeleteOnClose);
          QObject::connect(
              dialog, &QColorDialog::colorSelected, document, [document, address](const QColor& chosen) {
                document->edit(
                    [&](Value& source) { set_part(source, address, chosen.name().toStdString()); });
              });
          dialog->open();
        });
    return button;
  }

  [[nodiscard]] QWidget* picture(const std::function<void(const QString&)>& refuse) const {
    auto* well = new PictureWell(value_.is_null() ? tr("None") : QString(), Detail::counter);
    if (const Artwork* known = document_->book()->scenario.pictures.find(PictureId(text_in(value_))))
      well->show_picture(*known);
    QObject::connect(well, &PictureWell::refused, well, refuse);
    QObject::connect(well, &PictureWell::chosen, well,
                     [document = document_, address = address_](const Artwork& chosen) {
                       document->edit([&](Value& source) { use_picture(source, address, chosen.data); });
                     });
    return well;
  }

  // In a template, a blank will do for a name.
  [[nodiscard]] std::vector<Named> names(const std::string& kind) const {
    std::vector<Named> all = things_named(document_->source(), kind);
    if (!contains(address_, Address::value_type("templates"))) return all;
    if (kind == "side" || kind == "viewer")
      all.insert(all.begin(), {{"{us}", tr("The arguer's side")}, {"{them}", tr("Another side")}});
    if (kind == "unit")
      all.insert(all.begin(), {{document_->rules() == "matrix" ? "{army}" : "{unit}", tr("One of their own")},
                               {"{enemy}", tr("An enemy")}});
    if (kind == "track" && document_->rules() == "matrix") all.push_back({"{track}", tr("Any track")});
    if (kind == "place" && document_->rules() == "matrix")
      all.insert(all.begin(),
                 {{"{to}", tr("Where it could move")}, {"{battlefield}", tr("Where enemies meet")}});
    return all;
  }

 private:
  [[nodiscard]] std::function<void(const Value&)> writer() const {
    return [document = document_, all = all_](const Value& value) {
      document->edit(
          [&](Value& source) {
            for (const Address& address : all) set_part(source, address, value);
          },
          path_of(all.front()));
    };
  }

  ScenarioDocument* document_;
  std::vector<Address> all_;
  Address address_;
  const Value* schema_;
  Value value_;
};

std::vector<Named> choices_in(const Value& schema) {
  std::vector<Named> choices;
  for (const std::string& word : schema["enum"].texts())
    choices.push_back({qs(word), schema.has("x-labels")
                                     ? qs(schema["x-labels"].list().at(choices.size()).text())
                                     : qs(capitalised(word)).replace('-', ' ')});
  return choices;
}

QWidget* input_for(const InputMaker& maker, const ScenarioDocument& document, const Value& schema,
                   bool required) {
  const std::string& names = schema["x-names"].text();
  if (names == "place" && document.at({"board", "places"}).is_null()) return maker.spot();
  if (names == "kind" && maker.names(names).empty()) return maker.line();
  if (!names.empty()) return maker.chooser(maker.names(names), required);
  if (schema.has("enum")) return maker.chooser(choices_in(schema), required);
  if (schema["x-colour"].flag()) return maker.colour();
  if (is_of_type(schema, "boolean")) return maker.tick();
  // A grid has too many cells to pick from.
  if (const Value item = schema_of_items(schema);
      item.has("x-names") && (item["x-names"] != Value("place") || document.source()["board"].has("places")))
    return maker.picker(maker.names(item["x-names"].text()));
  return schema["x-long"].flag() || separator_for(schema) == "\n" ? maker.paragraphs() : maker.line();
}

}  // namespace

bool is_simple(const Value& schema) {
  return schema["type"] == Value("array") ? is_simple(schema_of_items(schema))
                                          : !schema.has("additionalProperties");
}

bool is_wide(const Value& schema) {
  return schema["x-wide"].flag() || schema["x-long"].flag() ||
         (schema["type"] == Value("array") && !schema_of_items(schema).has("x-names") &&
          !schema.has("maxItems"));
}

QWidget* make_input(ScenarioDocument& document, const Address& address, const Value& schema, bool required,
                    const std::function<void(const QString&)>& refuse) {
  const InputMaker maker(document, {address}, schema);
  QWidget* input = schema["x-names"] == Value("picture") ? maker.picture(refuse)
                                                         : input_for(maker, document, schema, required);
  input->setObjectName(qs(path_of(address)));
  input->setAccessibleName(qs(schema["title"].text()));
  if (schema.has("description")) input->setToolTip(for_tooltip(qs(schema["description"].text())));
  return input;
}

QWidget* make_shared_fields(ScenarioDocument& document, const std::vector<Address>& items,
                            const std::vector<std::string>& keys) {
  QWidget* row = flow_of({}, 8);
  const auto add = [&](const Address& within, const Value& schema) {
    const std::vector<Address> fields = mapped(items, [&within](Address field) {
      field.insert(field.end(), within.begin(), within.end());
      return field;
    });
    QWidget* input = input_for(InputMaker(document, fields, schema), document, schema, false);
    input->setObjectName("chosen-" + qs(std::get<std::string>(within.back())));
    input->setAccessibleName(qs(schema["title"].text()));
    // A heading that wrapped would push its field out of the row.
    const QString title = qs(schema["title"].text());
    if (is_of_type(schema, "integer"))
      fix_width(input, std::max(5.5, static_cast<double>(title.size()) * 0.62));
    row->layout()->addWidget(is_of_type(schema, "boolean") ? input : section(title, input));
  };
  const Value schema = schema_at(document.source(), items.front());
  for (const auto& [key, unfollowed] : schema["properties"].fields()) {
    const Value field = schema_of_key(schema, key);
    const bool is_its_own = contains(std::array{"name", "id", "at", "picture", "label"}, key) ||
                            field.has("x-when") || field["x-colour"].flag();
    if ((keys.empty() ? is_its_own || field["x-more"].flag() || field["x-drawn"].flag()
                      : !contains(keys, key)) ||
        !applies(field, {}, document.rules()))
      continue;
    if (is_simple(field) && field["type"] != Value("array") && !is_wide(field) &&
        (key != "kind" || !field.has("enum")))
      add({key}, field);
    for (const Named& stat : things_named(document.source(), field["x-keys"].text()))
      add({key, stat.id.toStdString()},
          Value::object({{"title", stat.name.toStdString()}, {"type", "integer"}}));
  }
  return row;
}

QPushButton* make_tool(const QString& label, const QString& meaning, const std::string& name) {
  QPushButton* button = make_button(label, name.c_str(), Look::quiet);
  button->setAccessibleName(meaning);
  button->setToolTip(meaning);
  return button;
}

QString summary_of(const Value& source, const Value& value, const Value& schema) {
  if (value.is_text()) {
    const std::vector<Named> names =
        schema.has("enum") ? choices_in(schema) : things_named(source, schema["x-names"].text());
    const auto known = std::ranges::find(names, qs(value.text()), &Named::id);
    return known != names.end() ? known->name : cut_short(qs(value.text().substr(0, 400)), 60);
  }
  QStringList parts;
  for (const Value& item : items_in(value) | std::views::take(4))
    parts << summary_of(source, item, schema_of_items(schema));
  for (const auto& [key, item] : fields_in(value)) {
    const Value inner = schema_of_key(schema, key);
    if (key == "id" || key == "name" || inner["x-drawn"].flag() || inner["x-colour"].flag() ||
        inner["x-names"] == Value("picture"))
      continue;
    const QString title = qs(inner.has("title") ? inner["title"].text() : key).toLower();
    const QString words = summary_of(source, item, inner);
    if (item == Value(true)) parts << title;
    // Sentences speak for themselves, and effects are too much for one line.
    const bool labelled = item.is_number() || inner.has("x-names") || inner.has("enum");
    if (!words.isEmpty() && key != "effects")
      parts << (labelled ? title + (item.is_number() ? " " : ": ") : "") + words;
  }
  parts.removeAll({});
  return value.is_number() ? qs(text_in(value)) : cut_short(parts.join(value.is_list() ? ", " : " · "), 200);
}

}  // namespace sandtable::gui
