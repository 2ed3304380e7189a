#include "gui/play/argument/effect_editor.hpp"

#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "gui/document/choosers.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/sizes.hpp"
#include "gui/play/argument/effect_words.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

QSpinBox* make_number(const QString& name, int value) {
  QSpinBox* spin = make_spin(name, EffectEditor::tr("How much"), -limits::number, limits::number, value);
  fix_width(spin, 5.2);
  return spin;
}

std::vector<Named> choices_for(const FormField& field, const View& view) {
  std::vector<Named> choices = names_of(field.type, view);
  for (const std::string& word : field.choices) {
    choices.push_back(
        {qs(word), qs(field.name == "until" ? lasting(enum_for<Until>(word, until_words())) : word)});
  }
  if (field.need == Need::optional) choices.insert(choices.begin(), {{}, qs(capitalised(field.name)) + "…"});
  return choices;
}

bool has_field(const Form& form, std::string_view name) {
  return std::ranges::count(form.fields, name, &FormField::name) > 0;
}

}  // namespace

EffectEditor::EffectEditor(GameDocument& document)
    : document_(&document), chips_(new ChipRow("effects")), kinds_(new QMenu(this)), fields_(flow_of({}, 4)) {
  kinds_->setObjectName("effect-kinds");
  fields_->setObjectName("effect-fields");
  fill_with(this, column_of({chips_, fields_}));
  connect(chips_, &ChipRow::chosen, this, &EffectEditor::choose);
  open(-1);
}

const Form& EffectEditor::form_of(const Effect& effect) const {
  return *find_form(document_->grammar().effects, effect.kind());
}

void EffectEditor::set_effects(std::vector<Effect> effects, int open_index) {
  effects_ = std::move(effects);
  // Those that were kept in a game's file have not been checked.
  std::erase_if(effects_, [this](const Effect& effect) {
    return find_form(document_->grammar().effects, effect.kind()) == nullptr;
  });
  open(open_index);
}

Value EffectEditor::value() const {
  return list_of(effects_, [](const Effect& effect) { return effect.fields; });
}

bool EffectEditor::holds_secret() const {
  return std::ranges::any_of(
      effects_, [this](const Effect& effect) { return gives_a_secret_away(effect, document_->view()); });
}

void EffectEditor::show_chips() {
  QStringList labels;
  for (const Effect& effect : effects_)
    labels << cut_short(describe_effect(effect, form_of(effect), document_->view()), 48);
  chips_->set_labels(labels << tr("+ effect"));
  chips_->set_lit(open_);
}

void EffectEditor::choose(int index) {
  if (index < std::ssize(effects_)) return open(index == open_ ? -1 : index);
  chips_->set_lit(open_);
  kinds_->clear();
  for (const Form& form : document_->grammar().effects) {
    if (likeliest_effect(form, document_->view()).is_null()) continue;
    connect(kinds_->addAction(for_button(qs(form.label))), &QAction::triggered, this,
            [this, kind = &form] { add(*kind); });
  }
  const QPushButton* chip = chips_->chip(index);
  kinds_->popup(chip->mapToGlobal(chip->rect().bottomLeft()));
}

void EffectEditor::focus_words() {
  for (const char* key : {"text", "name"}) {
    auto* words = fields_->findChild<QLineEdit*>(key);
    if (words == nullptr) continue;
    words->setFocus();
    // From the end, so that the start of a long text stays in sight.
    words->end(false);
    words->home(true);
  }
}

void EffectEditor::add(const Form& form) {
  const Effect effect{{likeliest_effect(form, document_->view())}};
  const auto append = [this, effect] {
    effects_.push_back(effect);
    open(static_cast<int>(effects_.size()) - 1);
    focus_words();
    Q_EMIT edited();
  };
  if (gives_a_secret_away(effect, document_->view())) return document_->privacy().with_secrets(append);
  append();
}

void EffectEditor::open(int index) {
  open_ = index;
  show_chips();
  empty_out(*fields_);
  fields_->setVisible(index >= 0);
  if (index < 0) return;
  const Effect& effect = effects_.at(static_cast<std::size_t>(index));
  const Form& form = form_of(effect);
  for (const FormField& field : form.fields) {
    if (field.name == "set" && has_field(form, "add")) continue;
    fields_->layout()->addWidget(field.name == "add" && has_field(form, "set") ? make_amount(effect)
                                                                               : make_input(field, effect));
  }
  QPushButton* remove = make_button(tr("Remove"), "remove-effect", Look::quiet);
  connect(remove, &QPushButton::clicked, this, [this] {
    effects_.erase(effects_.begin() + open_);
    open(-1);
    Q_EMIT edited();
  });
  fields_->layout()->addWidget(remove);
  // At once, and not when the layout gets round to it, so that one of them can take the focus.
  for (int item = 0; item < fields_->layout()->count(); ++item)
    fields_->layout()->itemAt(item)->widget()->show();
}

void EffectEditor::change(const std::function<void(Value&)>& edit) {
  if (open_ < 0) return;
  const int index = open_;
  Effect effect = effects_.at(static_cast<std::size_t>(index));
  edit(effect.fields);
  if (!document_->privacy().allows_secrets() && gives_a_secret_away(effect, document_->view())) {
    open(index);
    document_->privacy().with_secrets([this, index, effect] {
      if (index != open_) return;
      effects_.at(static_cast<std::size_t>(index)) = effect;
      open(index);
      Q_EMIT edited();
    });
    return;
  }
  effects_.at(static_cast<std::size_t>(index)) = std::move(effect);
  show_chips();
  Q_EMIT edited();
}

QWidget* EffectEditor::make_amount(const Effect& effect) {
  auto* how = new Chooser("how", tr("Add to it, or set it"));
  how->offer({{"add", tr("add")}, {"set", tr("set to")}});
  how->choose(effect.has("set") ? "set" : "add");
  QSpinBox* amount = make_number("amount", effect.has(how->id()) ? effect.number(how->id()) : 1);
  const auto write = [this, how, amount] {
    change([&](Value& fields) { fields.erase("add").erase("set").set(how->id(), amount->value()); });
  };
  connect(how, &Chooser::activated, this, write);
  connect(amount, &QSpinBox::valueChanged, this, write);
  return row_of({how, amount}, 4);
}

QWidget* EffectEditor::make_input(const FormField& field, const Effect& effect) {
  const std::string key = field.name;
  const QString label = qs(capitalised(key));
  const auto write = [this, key](const Value& value) {
    change([&](Value& fields) {
      (value.is_flag() ? fields.set(key, value) : fields.erase(key).set_some(key, value));
    });
  };
  if (field.type == FieldType::number) {
    QSpinBox* spin = make_number(qs(key), effect.number(key));
    if (key == "needs") {
      spin->setRange(1, 3);
      spin->setValue(effect.has(key) ? effect.number(key) : 3);
      spin->setSuffix(tr(" successes"));
      fix_width(spin, 9.5);
    }
    connect(spin, &QSpinBox::valueChanged, this, write);
    return spin;
  }
  if (field.type == FieldType::effects) {
    auto* inner = new EffectEditor(*document_);
    inner->set_effects(effect.effects());
    connect(inner, &EffectEditor::edited, this, [write, inner] { write(inner->value()); });
    QWidget* part = section(tr("When it is finished"), inner);
    part->setMinimumWidth(em(20));
    return widening(part);
  }
  if (field.type == FieldType::flag) {
    auto* box = new QCheckBox(label);
    box->setChecked(!effect.has(key) || effect.flag(key));
    connect(box, &QCheckBox::clicked, this, write);
    return box;
  }
  if (field.type == FieldType::audience) {
    auto* picker = new AudiencePicker(*document_, tr("To whom?"));
    picker->set_audience(effect.fields[key]);
    connect(picker, &AudiencePicker::picked, this, [write, picker] { write(picker->audience()); });
    return picker;
  }
  if (field.type == FieldType::text || field.type == FieldType::word ||
      (field.type == FieldType::place && document_->view().on_a_table())) {
    QLineEdit* line = make_line(key.c_str(), label);
    line->setText(qs(effect.text(key)));
    line->setCursorPosition(0);
    if (key == "text" || key == "name") line->setMinimumWidth(em(key == "text" ? 20 : 14));
    connect(line, &QLineEdit::textEdited, this, [write](const QString& text) { write(text.toStdString()); });
    return line;
  }
  auto* chooser = new Chooser(key.c_str(), label);
  chooser->offer(choices_for(field, document_->view()));
  chooser->choose(effect.text(key));
  connect(chooser, &Chooser::activated, this, [write, chooser] { write(chooser->id()); });
  return chooser;
}

}  // namespace sandtable::gui
