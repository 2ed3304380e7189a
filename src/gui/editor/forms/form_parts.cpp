// A form's widgets: fields in rows, and a card for each item of a list.

#include <QApplication>
#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

#include "base/text.hpp"
#include "gui/editor/forms/form_page.hpp"
#include "gui/editor/forms/inputs.hpp"
#include "gui/editor/forms/results_grid.hpp"
#include "gui/editor/scenario/schema.hpp"
#include "gui/editor/scenario/unit_edits.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/sizes.hpp"
#include "gui/kit/text_label.hpp"
#include "paint/kit/marks.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

// A list of thousands would be slow to make.
constexpr std::size_t items_at_once = 60;

class Card final : public QWidget {
 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    SmoothPainter painter(this);
    paint_card(painter, rect(), 8, blend(Theme::current().window, Theme::current().card, 0.45),
               Theme::current().line);
  }
};

void add_heading(QWidget& column, const Value& schema, bool large) {
  const QString title = qs(schema["title"].text());
  if (!title.isEmpty())
    column.layout()->addWidget(large ? TextLabel::title(title, 1.6) : TextLabel::heading(title));
  if (schema.has("description"))
    column.layout()->addWidget(new TextLabel({{qs(schema["description"].text()), Tone::muted}}));
}

// "Side 1" is there to be replaced, so a click on it selects it.
void type_over_stand_in(QWidget& input, const QString& title) {
  if (qobject_cast<QLineEdit*>(&input) == nullptr) return;
  QLineEdit& line = *qobject_cast<QLineEdit*>(&input);
  QObject::connect(
      qApp, &QApplication::focusChanged, &line,
      [&line, title](QWidget* /*old*/, const QWidget* now) {
        if (now == &line && line.text().startsWith(title + ' ') && line.text().mid(title.size()).toInt() > 0)
          line.selectAll();
      },
      Qt::QueuedConnection);
}

// With a name that no other has, and the first of whatever it must name.
Value new_item(const Value& source, const Value::List& others, const Value& schema) {
  Value item = Value::object();
  for (std::size_t number = others.size() + 1;
       schema["properties"].has("name") && !schema["x-new"].has("kind"); ++number) {
    item.set("name", schema["title"].text() + " " + std::to_string(number));
    if (std::ranges::count(others, id_of(item), id_of) == 0) break;
  }
  for (const auto& [key, value] : schema["x-new"].fields()) item.set(key, value);
  for (const auto& [key, inner] : schema["properties"].fields()) {
    const bool needed =
        contains(schema["required"].texts(), key) || (inner.has("x-when") && applies(inner, item, {}));
    const std::vector<Named> names = things_named(source, inner["x-names"].text());
    if (needed && !names.empty())
      item.set(key, others.empty() || !others.back().has(key) ? Value(names.front().id.toStdString())
                                                              : others.back()[key]);
  }
  return item;
}

}  // namespace

QWidget* FormPage::make_field(const Address& address, const Value& schema, bool required) {
  QWidget* input = make_input(*document_, address, schema, required,
                              [this](const QString& why) { Q_EMIT complaint(why); });
  if (is_of_type(schema, "boolean")) return column_of({TextLabel::heading(" "), input}, 9);
  QWidget* field = section(qs(schema["title"].text()), input);
  if (is_wide(schema)) field->layout()->addWidget(make_note(address));
  if (!is_wide(schema)) field->layout()->setAlignment(input, Qt::AlignLeft);
  return field;
}

void FormPage::add_object(QWidget& column, const Address& address, const Value& schema,
                          const std::string& shown_already) {
  const Value& object = document_->at(address);
  const std::string path = path_of(address);
  const bool all_shown =
      toggled_.contains(path + "/more") || (!revealed_.empty() && revealed_.starts_with(path));
  bool has_more = false;
  QWidget* row = nullptr;
  const auto add = [&](const std::string& key, const Value& inner) {
    const bool required = contains(schema["required"].texts(), key);
    const bool in_a_row =
        (is_simple(inner) && !is_wide(inner)) || (inner.has("x-keys") && !inner.has("title"));
    if (!in_a_row) row = nullptr;
    if (!in_a_row) return add_part(column, address / key, inner, required);
    if (row == nullptr) column.layout()->addWidget(row = flow_of({}, 10));
    is_simple(inner) ? row->layout()->addWidget(make_field(address / key, inner, required))
                     : add_keyed(*row, address / key, inner);
  };
  for (const auto& [key, unfollowed] : schema["properties"].fields()) {
    const Value inner = schema_of_key(schema, key);
    const bool hidden = inner["x-more"].flag() && !all_shown;
    has_more = has_more || hidden;
    if (key != shown_already && !hidden && !inner["x-drawn"].flag() &&
        (object.has(key) || applies(inner, object, document_->rules())))
      add(key, inner);
  }
  const bool lists_strangers = !address.empty() || keys_.front() == "title";
  const Value& known =
      address.empty() ? scenario_schema(document_->rules())["properties"] : schema["properties"];
  for (const auto& [key, value] : fields_in(object)) {
    if (known.has(key) || !lists_strangers) continue;
    Value inner = schema_of_key(schema, key);
    inner.is_null() ? add_stranger(column, address / key) : add(key, inner.set("title", capitalised(key)));
  }
  if (has_more) add_more(column, row, path);
}

// At the end of the last row of fields, if there is one.
void FormPage::add_more(QWidget& column, QWidget* row, const std::string& path) {
  QPushButton* more = make_button(tr("More…"), (path + "/more").c_str(), Look::quiet);
  connect(more, &QPushButton::clicked, this, [this, path] {
    toggled_.insert(path + "/more");
    rebuild_soon();
  });
  if (row != nullptr) row->layout()->addWidget(column_of({TextLabel::heading(" "), more}, 6));
  if (row == nullptr) column.layout()->addWidget(flow_of({more}));
}

void FormPage::add_stranger(QWidget& column, const Address& address) {
  const std::string key = std::get<std::string>(address.back());
  const Address parent(address.begin(), address.end() - 1);
  QPushButton* remove =
      make_button(for_button(tr("Take out \"%1\"").arg(cut_short(qs(key), 30))), path_of(address).c_str());
  connect(remove, &QPushButton::clicked, this,
          [this, address] { document_->edit([&](Value& source) { set_part(source, address, {}); }); });
  QWidget* buttons = flow_of({remove});
  // The check's own guess, from between its quotes.
  const auto problem = std::ranges::find(document_->problems(), path_of(address), &Problem::path);
  const std::string meant =
      problem != document_->problems().end() ? qs(problem->message).section('"', 1, 1).toStdString() : "";
  if (!meant.empty() && !document_->at(parent).has(meant)) {
    QPushButton* mend = make_button(tr("Make it \"%1\"").arg(qs(meant)), "mend", Look::primary);
    connect(mend, &QPushButton::clicked, this, [this, address, right = parent / meant] {
      document_->edit([&](Value& source) {
        set_part(source, right, Value(part_at(source, address)));
        set_part(source, address, {});
        source = tidied(source);
      });
    });
    buttons->layout()->addWidget(mend);
  }
  column.layout()->addWidget(column_of({make_note(address), buttons}));
}

void FormPage::add_part(QWidget& column, const Address& address, const Value& schema, bool required) {
  if (schema.has("x-columns")) {
    add_heading(column, schema, false);
    const Address table(address.begin(), address.end() - 1);
    return column.layout()->addWidget(
        make_results_grid(*document_, table / schema["x-columns"].text(), address));
  }
  if (is_simple(schema)) return column.layout()->addWidget(make_field(address, schema, required));
  if (schema["x-keys"] == Value("option")) return add_defaults(column);
  // What fills a page, or is a list, needs no card round it.
  const bool is_list = schema["type"] == Value("array");
  const bool fills_the_page = address.size() == 1 && (keys_.size() == 1 || schema["x-open"].flag());
  if (!is_list && !fills_the_page) return column.layout()->addWidget(make_card(address, schema, {}));
  QWidget* part = column_of({}, 6);
  add_heading(*part, schema, address.size() == 1);
  part->layout()->addWidget(make_note(address));
  is_list ? add_list(*part, address, schema) : add_object(*part, address, schema);
  column.layout()->addWidget(part);
}

QWidget* FormPage::make_card(const Address& address, const Value& schema, std::vector<QWidget*> tools) {
  const std::string path = path_of(address);
  const bool always_open = schema["x-open"].flag();
  const bool open = always_open || is_open(path, false);
  const bool is_item = std::holds_alternative<std::size_t>(address.back());
  const bool named =
      is_item && schema["properties"].has("name") && !schema["properties"]["name"].has("x-when");
  QWidget* head = row_of({}, 6);
  if (is_item && selection_.is_of({address.begin(), address.end() - 1}))
    head->layout()->addWidget(selection_.make_tick(std::get<std::size_t>(address.back())));
  if (named) {
    QWidget* name = make_input(
        *document_, address / "name",
        Value::object({{"title", schema["title"]}, {"default", document_->at(address)["id"]}}), false, {});
    fix_width(name, 15);
    type_over_stand_in(*name, qs(schema["title"].text()));
    head->layout()->addWidget(name);
  } else if (!is_item || !always_open) {
    head->layout()->addWidget(
        new TextLabel({{qs(schema["title"].text()), Tone::ink, true}}, {.one_line = true}));
  }
  auto* summary = new TextLabel(
      {{open ? QString() : summary_of(document_->source(), document_->at(address), schema), Tone::muted}},
      {.one_line = true, .keeps_its_size = true});
  summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  qobject_cast<QBoxLayout*>(head->layout())->addWidget(summary, 1);
  if (!always_open) {
    QPushButton* toggle = make_button(open ? tr("Close") : tr("Open"), (path + "/open").c_str(), Look::chip);
    connect(toggle, &QPushButton::clicked, this, [this, path, open] {
      revealed_.clear();
      toggled_.erase(path);
      if (!open) toggled_.insert(path);
      rebuild_soon();
    });
    tools.insert(tools.begin(), toggle);
  }
  for (QWidget* tool : tools) head->layout()->addWidget(tool);

  QWidget* inside = column_of({}, 6);
  // With nothing to head it, its buttons go beside its fields.
  const bool headless = is_item && always_open && !named;
  if (!headless) inside->layout()->addWidget(head);
  if (open && schema.has("description") && !is_item)
    inside->layout()->addWidget(new TextLabel({{qs(schema["description"].text()), Tone::muted}}));
  if (open && schema["type"] == Value("array")) add_list(*inside, address, schema);
  if (open && schema.has("properties")) add_object(*inside, address, schema, named ? "name" : "");
  if (open && !schema.has("properties") && schema.has("additionalProperties"))
    add_keyed(*inside, address, schema);
  inside->layout()->addWidget(make_note(address));
  auto* card = new Card;
  card->setObjectName(qs(path));
  if (headless) head->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
  fill_with(card, headless ? row_of({widening(inside), column_of({head, nullptr})}) : inside, {8, 6, 6, 6});
  return card;
}

std::vector<QWidget*> FormPage::make_item_tools(const Address& list, std::size_t index, bool fixed) {
  const std::string path = path_of(list / index);
  std::vector<QWidget*> tools;
  if (selection_.is_of(list)) return tools;
  if (!fixed) {
    QPushButton* up = make_tool("↑", tr("Move it up"), path + "/up");
    up->setEnabled(index > 0);
    connect(up, &QPushButton::clicked, this, [this, list, index] {
      // What was open has moved.
      std::erase_if(toggled_,
                    [&list](const std::string& each) { return each.starts_with(path_of(list) + "["); });
      revealed_.clear();
      Value::List items = items_in(document_->at(list));
      std::swap(items.at(index - 1), items.at(index));
      document_->edit([&](Value& source) { set_part(source, list, items); });
    });
    tools.push_back(up);
  }
  tools.push_back(make_tool("×", tr("Take it out"), path + "/remove"));
  connect(qobject_cast<QPushButton*>(tools.back()), &QPushButton::clicked, this,
          [this, list, index] { remove(list, {index}); });
  return tools;
}

void FormPage::add_item(const Address& list, const Value& schema, bool opened) {
  const std::size_t index = items_in(document_->at(list)).size();
  Value item = new_item(document_->source(), items_in(document_->at(list)), schema);
  // In a battle, a unit cannot be without a side, a kind and its numbers.
  if (const std::vector<Named> kinds = things_named(document_->source(), "kind"),
      sides = things_named(document_->source(), "side");
      list == Address{"units"} && !kinds.empty() && !sides.empty()) {
    Value source = document_->source();
    add_unit(source,
             index > 0 ? text_in(document_->at(list / (index - 1) / "side")) : sides.front().id.toStdString(),
             kinds.front().id.toStdString());
    item = source["units"].list().back();
  }
  shown_[path_of(list)] = index + 1;
  if (opened) toggled_.insert(path_of(list / index));
  rebuild_soon(
      path_of(list / index / (item.has("name") ? "name" : schema["properties"].fields().front().key)));
  document_->edit([&](Value& source) { set_part(source, list / index, item); });
}

// Enter on the last name starts another. On one that was not typed in, it ends the list.
void FormPage::end_line(const Address& list, const Value& schema) {
  Value::List items = items_in(document_->at(list));
  const Value last = items.back();
  items.pop_back();
  if (items.empty() || (last != new_item(document_->source(), items, schema) && last != fresh_line_.item)) {
    add_item(list, schema, false);
    fresh_line_ = {list, items_in(document_->at(list)).back()};
    return;
  }
  rebuild_soon(path_of(list) + "/add");
  document_->edit([&](Value& source) { set_part(source, list, items); });
}

void FormPage::drop_unused_line() {
  const FreshLine line = std::exchange(fresh_line_, {});
  if (line.list.empty()) return;
  Value::List items = items_in(document_->at(line.list));
  if (items.empty() || items.back() != line.item) return;
  items.pop_back();
  document_->edit([&](Value& source) { set_part(source, line.list, items); });
}

void FormPage::add_list(QWidget& column, const Address& address, const Value& schema) {
  const std::string path = path_of(address);
  const Value item = schema_of_items(schema);
  const bool fixed = schema["x-fixed"].flag();
  const std::size_t count = items_in(document_->at(address)).size();
  const std::size_t shown =
      revealed_.starts_with(path + "[") ? count : std::min(count, std::max(items_at_once, shown_[path]));
  if (count > 4 || selection_.is_of(address)) column.layout()->addWidget(selection_.make_bar(address));
  for (std::size_t index = 0; index < shown; ++index) {
    QWidget* card = make_card(address / index, item, make_item_tools(address, index, fixed));
    column.layout()->addWidget(card);
    // Enter goes on to the next name, so that a list can be typed straight down.
    if (const auto* name = card->findChild<QLineEdit*>(qs(path_of(address / index / "name")));
        name != nullptr && !fixed) {
      connect(name, &QLineEdit::returnPressed, this, [this, address, item, index, count] {
        index + 1 == count ? end_line(address, item) : rebuild_soon(path_of(address / (index + 1) / "name"));
      });
    }
  }
  QWidget* buttons = flow_of({});
  if (shown < count) {
    QPushButton* more = make_button(tr("Show more of the %1").arg(count), (path + "/rest").c_str(), this,
                                    [this, path, shown] {
                                      shown_[path] = shown * 2;
                                      rebuild_soon();
                                    });
    buttons->layout()->addWidget(more);
  }
  if (!fixed) {
    QPushButton* add =
        make_button("+ " + qs(item["title"].text()).toLower(), (path + "/add").c_str(), Look::chip);
    connect(add, &QPushButton::clicked, this, [this, address, item] { add_item(address, item, true); });
    buttons->layout()->addWidget(add);
  }
  column.layout()->addWidget(buttons);
}

// An object whose keys are the scenario's own: a part for each side or stat, or for each word that it has.
void FormPage::add_keyed(QWidget& column, const Address& address, const Value& schema) {
  std::vector<Named> keys = things_named(document_->source(), schema["x-keys"].text());
  for (const auto& [key, value] : fields_in(document_->at(address))) {
    if (std::ranges::count(keys, qs(key), &Named::id) == 0)
      keys.push_back({qs(key), qs(capitalised(key)).replace('-', ' ')});
  }
  Value inner = schema_of_key(schema, {});
  QWidget* row = is_simple(inner) && schema.has("title") ? flow_of({}, 10) : &column;
  for (const Named& key : keys) {
    const Address at = address / key.id.toStdString();
    inner.set("title", key.name.toStdString());
    QPushButton* remove = is_simple(inner) || schema.has("x-keys")
                              ? nullptr
                              : make_tool("×", tr("Take it out"), path_of(at) + "/remove");
    if (remove != nullptr)
      connect(remove, &QPushButton::clicked, this,
              [this, at] { document_->edit([&](Value& source) { set_part(source, at, {}); }); });
    row->layout()->addWidget(
        is_simple(inner) ? make_field(at, inner, false)
                         : make_card(at, inner, std::vector<QWidget*>(remove != nullptr ? 1 : 0, remove)));
  }
  if (row != &column) column.layout()->addWidget(row);
  if (schema.has("x-keys")) return;
  QLineEdit* word =
      make_line((path_of(address) + "/add").c_str(), tr("To add one, type its name and press Enter"));
  connect(word, &QLineEdit::returnPressed, this, [this, word, address, simple = is_simple(inner)] {
    const Address at = address / slug(word->text().toStdString());
    if (slug(word->text().toStdString()).empty() || !document_->at(at).is_null()) return;
    toggled_.insert(path_of(at));
    document_->edit([&](Value& source) { set_part(source, at, simple ? Value(0) : Value::object()); });
  });
  column.layout()->addWidget(word);
}

// The options are the rules' own as well as the scenario's, so the schema cannot list them.
void FormPage::add_defaults(QWidget& column) {
  QWidget* row = flow_of({}, 10);
  for (const OptionKind& option : document_->book()->scenario.options) {
    if (option.choices.empty()) continue;
    Value schema = Value::object({{"title", option.name}, {"default", option.choices[0].id}});
    if (option.most > 0) schema.set("type", "integer");
    if (option.most == 0)
      schema.set("enum", list_of(option.choices, std::mem_fn(&Choice::id)))
          .set("x-labels", list_of(option.choices, std::mem_fn(&Choice::name)));
    row->layout()->addWidget(make_field({"defaults", option.id.str()}, schema, true));
  }
  column.layout()->addWidget(
      column_of({TextLabel::title(tr("Set-up starts from"), 1.6), row, make_note({"defaults"})}));
}

}  // namespace sandtable::gui
