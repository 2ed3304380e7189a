#include "gui/play/argument/effect_fields.hpp"

#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>
#include <ranges>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/sizes.hpp"
#include "gui/play/argument/effect_editor.hpp"
#include "gui/play/argument/effect_words.hpp"
#include "json/json.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

void erase_subjects(Value& fields, const Form& form) {
  for (const FormField& each : form.fields) {
    if (is_a_subject(form, each)) fields.erase(each.name);
  }
}

QSpinBox* make_number(const QString& name, int value) {
  QSpinBox* spin = make_spin(name, EffectFields::tr("How much"), -limits::number, limits::number, value);
  fix_width(spin, 5.2);
  return spin;
}

// What an optional field means while it is left empty, or what a line asks for.
QString prompt_for(const std::string& kind, const std::string& key) {
  if (key == "side" && (kind == "create" || kind == "give")) return EffectFields::tr("Neutral");
  if (key == "side" && kind == "add-role") return EffectFields::tr("A side of its own");
  if (key == "role") return EffectFields::tr("Moved by…");
  if (key == "to" && kind == "forbid") return EffectFields::tr("To anywhere");
  if (key == "topic") return EffectFields::tr("On any topic");
  if (key == "like") return EffectFields::tr("A copy of…");
  if (key == "until") return EffectFields::tr("For how long?");
  return qs(capitalised(key));
}

QString word_of_choice(const std::string& key, const std::string& word) {
  if (key == "until") return qs(lasting(enum_for<Until>(word, until_words())));
  if (key != "what") return qs(word);
  return word == "battle" ? EffectFields::tr("cannot attack") : EffectFields::tr("cannot %1").arg(qs(word));
}

}  // namespace

EffectFields::EffectFields(GameDocument& document) : document_(&document) {
  setObjectName("effect-fields");
  new FlowLayout(this, 4);
  hide();
}

const Form& EffectFields::form() const {
  return *find_form(document_->grammar().effects, effect_.kind());
}

const FormField* EffectFields::field(std::string_view name) const {
  return find_by(form().fields, name, &FormField::name);
}

// A click on bare ground closes it, in a ban on moving. Any other group takes the units that are in it.
const FormField* EffectFields::place_field() const {
  return field("units") == nullptr || effect_.text("what") == "move"
             ? find_by(form().fields, FieldType::place, &FormField::type)
             : nullptr;
}

void EffectFields::clear() {
  effect_ = {};
  guessing_for_ = {};
  listen_ = nullptr;
  document_->map_question().withdraw(*this);
  empty_out(*this);
  hide();
}

void EffectFields::show_effect(const Effect& effect, std::vector<Effect> earlier) {
  clear();
  earlier_ = std::move(earlier);
  effect_ = effect;
  has_its_unit_ = is_adding_ = false;
  lay_out();
}

bool EffectFields::is_wanted(const FormField& field) const {
  const std::string& key = field.name;
  const bool is_a_ban = effect_.kind() == "forbid";
  if (is_a_subject(form(), field) || key == "unit_kind" || field.type == FieldType::picture) return false;
  if (key == "set") return this->field("add") == nullptr;
  if (key == "like") return effect_.has(key) || is_played_with_counters(document_->view());
  if (key == "applies") return !effect_.has("role") && !effect_.has("side");
  if (field.type == FieldType::place && !document_->view().board) return false;
  if (is_a_ban && key == "to") return effect_.text("what") == "move";
  if (is_a_ban && key == "lose") return effect_.text("what") == "argue" && effect_.has("role");
  if (is_a_ban && key == "topic") return effect_.text("what") == "argue";
  // A ban is lifted by a click on it where it is in effect.
  return !is_a_ban || key != "on" || effect_.has(key);
}

void EffectFields::lay_out() {
  empty_out(*this);
  listen_ = nullptr;
  const auto is_subject = [this](const FormField& each) { return is_a_subject(form(), each); };
  if (std::ranges::any_of(form().fields, is_subject)) layout()->addWidget(make_subject());
  for (const FormField& each : form().fields) {
    if (is_wanted(each))
      layout()->addWidget(each.name == "add" && field("set") != nullptr ? make_amount() : make_input(each));
  }
  if (document_->view().board &&
      (field("unit") != nullptr || field("units") != nullptr || place_field() != nullptr)) {
    listen_ = make_button(
        {}, "on-the-map", this,
        [this] {
          has_its_unit_ = false;
          MapQuestion& question = document_->map_question();
          question.is_asked_by(*this) ? question.withdraw(*this) : listen_to_the_map();
          show_listening();
        },
        Look::chip);
    listen_->setCheckable(true);
    if (field("units") != nullptr)
      listen_->setToolTip(tr("A counter, or an area for all that are in it. Hold Shift to choose several"));
    layout()->addWidget(listen_);
    show_listening();
  }
  layout()->addWidget(make_button(tr("Remove"), "remove-effect", this, &EffectFields::removed, Look::quiet));
  // At once, and not when the layout gets round to it, so that one of them can take the focus.
  show();
  for (int item = 0; item < layout()->count(); ++item) layout()->itemAt(item)->widget()->show();
}

void EffectFields::listen_to_the_map() {
  if (listen_ == nullptr) return;
  document_->map_question().ask(*this, std::bind_front(&EffectFields::take_click, this));
  show_listening();
}

void EffectFields::show_listening() {
  const bool listens = document_->map_question().is_asked_by(*this);
  const bool wants_a_unit = (field("unit") != nullptr || field("units") != nullptr) && !has_its_unit_;
  listen_->setChecked(listens);
  if (!listens) return listen_->setText(tr("Choose on the map"));
  if (!wants_a_unit) return listen_->setText(tr("Click a place on the map"));
  listen_->setText(place_field() != nullptr || field("units") != nullptr ? tr("Click a counter or a place")
                                                                         : tr("Click a counter"));
}

void EffectFields::take_click(const MapClick& click) {
  const FormField* place = place_field();
  const bool is_another = std::exchange(is_adding_, click.adds);
  const bool is_for_the_place = place != nullptr && has_its_unit_;
  const bool is_for_a_group = (click.adds || is_another) && field("units") != nullptr;
  const bool is_for_the_unit = click.unit && field("unit") != nullptr && !is_for_the_place && !is_for_a_group;
  if (!is_for_the_unit && place == nullptr && field("units") == nullptr) return;
  const bool place_follows = is_for_the_unit && place != nullptr;
  has_its_unit_ = has_its_unit_ || place_follows;
  // The next click is free to move a counter again, unless a place or more units are to follow.
  if (!click.adds && !place_follows) document_->map_question().withdraw(*this);
  const bool closes_it = !click.unit && !is_for_a_group;
  const bool names_the_place =
      !is_for_the_unit && place != nullptr && (field("units") == nullptr || closes_it);
  change([&](Value& fields) {
    if (names_the_place) {
      fields.set(place->name, click.place);
      return;
    }
    Value group = is_another && fields["units"].is_list() ? fields["units"] : Value();
    const Value added = click.unit ? Value(click.unit) : Value(click.place);
    if (!contains(group.list(), added)) group.push(added);
    erase_subjects(fields, form());
    fields.set(is_for_the_unit ? "unit" : "units", is_for_the_unit ? added : group);
  });
  if (!effect_.fields.is_null()) lay_out();
}

int EffectFields::likely_change(const UnitView& unit) const {
  const auto joins_them = [&](const InEffect& term) {
    const Value::List& sides = term.change.fields["sides"].list();
    return term.kind == "alliance" && contains(sides, Value(unit.side)) &&
           contains(sides, Value(guessing_for_));
  };
  const bool harms = unit.side && unit.side != guessing_for_ &&
                     std::ranges::none_of(document_->view().in_effect, joins_them);
  const bool less_is_better =
      contains(document_->rules().traits().better_when_lower, effect_.fields["stat"].id<StatId>());
  return harms == less_is_better ? 1 : -1;
}

void EffectFields::change(const std::function<void(Value&)>& edit) {
  if (effect_.fields.is_null()) return;
  const Value added = effect_.fields["add"];
  edit(effect_.fields);
  if (effect_.fields["add"] != added) guessing_for_ = {};
  if (const UnitView* unit = document_->view().units.find(effect_.unit());
      unit != nullptr && guessing_for_ && effect_.has("add"))
    effect_.fields.set("add", likely_change(*unit));
  // A field that no longer applies must not stay behind unseen.
  for (const char* key : {"to", "topic", "lose", "applies"}) {
    if (field(key) != nullptr && !is_wanted(*field(key))) effect_.fields.erase(key);
  }
  Q_EMIT edited(Effect(effect_));
}

void EffectFields::write(const std::string& key, const Value& value) {
  change([&](Value& fields) {
    value.is_flag() ? fields.set(key, value) : fields.erase(key).set_some(key, value);
  });
}

void EffectFields::focus_words() {
  for (const char* key : {"text", "name", "topic"}) {
    auto* words = findChild<QLineEdit*>(key);
    if (words == nullptr) continue;
    words->setFocus();
    // From the end, so that the start of a long text stays in sight.
    words->end(false);
    words->home(true);
  }
}

// One list holds whatever the effect can be on. Each item's id is its field, as JSON.
void EffectFields::list_subjects(const FormField& subject, std::vector<Named>& choices) const {
  const View& view = document_->view();
  const auto add = [&](const Value& value) {
    const QString id = qs(to_json(Value::object({{subject.name, value}})));
    if (find_by(choices, id, &Named::id) == nullptr)
      choices.push_back({id, subject_in_words(form(), subject, value, view)});
  };
  if (subject.type == FieldType::group) {
    add(every_unit);
    for (const Named& side : names_for(FieldType::side)) add(Value::List{side.id.toStdString()});
    for (const Named& unit : field("unit") == nullptr ? names_for(FieldType::unit) : std::vector<Named>())
      add(Value::List{unit.id.toStdString()});
  } else {
    for (const Named& named : names_for(subject.type)) {
      // A side that is its own role is in the list already.
      if (subject.type != FieldType::side || view.roles.find(RoleId(named.id.toStdString())) == nullptr)
        add(named.id.toStdString());
    }
  }
  if (effect_.has(subject.name)) add(effect_.fields[subject.name]);
}

std::vector<Named> EffectFields::names_for(FieldType type) const {
  std::vector<Named> names = names_of(type, document_->view());
  for (const Effect& earlier : earlier_) {
    const bool is_an_actor = earlier.kind() == "add-role";
    const bool makes_one =
        type == FieldType::unit
            ? earlier.kind() == "create"
            : is_an_actor && (type == FieldType::role || (type == FieldType::side && !earlier.side()));
    const QString id = qs(slug(earlier.text("name")));
    if (makes_one && !id.isEmpty() && find_by(names, id, &Named::id) == nullptr)
      names.push_back({id, qs(earlier.text("name"))});
  }
  return names;
}

QWidget* EffectFields::make_subject() {
  std::vector<Named> choices;
  Value chosen = Value::object();
  for (const FormField& each : form().fields) {
    if (!is_a_subject(form(), each)) continue;
    if (effect_.has(each.name)) chosen.set(each.name, effect_.fields[each.name]);
    list_subjects(each, choices);
  }
  auto* chooser = new Chooser("unit", tr("Whom it is on"));
  chooser->offer(choices);
  chooser->choose(to_json(chosen));
  connect(chooser, &Chooser::activated, this, [this, chooser] {
    const auto shape = [this] {
      return std::pair(effect_.has("role") || effect_.has("side"), effect_.fields["add"]);
    };
    const auto was = shape();
    const Value subject = parse_json(chooser->id());
    change([&](Value& fields) {
      for (const FormField& each : form().fields) {
        if (is_a_subject(form(), each)) fields.erase(each.name).set_some(each.name, subject[each.name]);
      }
    });
    if (effect_.fields.is_null() || was == shape()) return;
    lay_out();
    findChild<QWidget*>("unit")->setFocus();
  });
  return chooser;
}

QWidget* EffectFields::make_amount() {
  auto* how = new Chooser("how", tr("Add to it, take from it, or set it"));
  how->offer({{"add", tr("add")}, {"take", tr("take away")}, {"set", tr("set to")}});
  const int added = effect_.has("add") ? effect_.number("add") : 1;
  how->choose(added < 0 ? "take" : "add");
  if (effect_.has("set")) how->choose("set");
  QSpinBox* amount = make_number("amount", effect_.has("set") ? effect_.number("set") : std::abs(added));
  const auto write_both = [this, how, amount] {
    // To take away -1 is a slip for taking away 1.
    const int number = how->id() == "take" ? -std::abs(amount->value()) : amount->value();
    change([&](Value& fields) {
      fields.erase("add").erase("set").set(how->id() == "set" ? "set" : "add", number);
    });
  };
  connect(how, &Chooser::activated, this, write_both);
  connect(amount, &QSpinBox::valueChanged, this, write_both);
  return row_of({how, amount}, 4);
}

QWidget* EffectFields::make_stats() {
  constexpr std::size_t most = 3;
  QWidget* row = row_of({}, 4);
  for (const StatKind& kind : document_->view().stat_kinds | std::views::take(most)) {
    QSpinBox* spin = make_spin("stat-" + qs(kind.id), qs(kind.name), 0, 1'000'000,
                               effect_.fields["stats"][kind.id.str()].number());
    spin->setPrefix(qs(kind.name) + " ");
    spin->setSpecialValueText(tr("No %1").arg(qs(kind.name)));
    fix_width(spin, 9.5);
    connect(spin, &QSpinBox::valueChanged, this, [this, id = kind.id.str()](int number) {
      Value stats = effect_.has("stats") ? effect_.fields["stats"] : Value::object();
      write("stats", number > 0 ? stats.set(id, number) : stats.erase(id));
    });
    row->layout()->addWidget(spin);
  }
  return row;
}

QWidget* EffectFields::make_figure(const std::string& key) {
  QSpinBox* spin = make_number(qs(key), effect_.number(key));
  const bool may_be_none = key == "lose" && effect_.kind() == "forbid";
  if (key == "needs") {
    spin->setRange(1, 3);
    spin->setValue(effect_.has(key) ? effect_.number(key) : 3);
    spin->setSuffix(tr(" successes"));
    fix_width(spin, 9.5);
  } else if (may_be_none) {
    spin->setRange(0, 100);
    spin->setSpecialValueText(tr("at all"));
    spin->setPrefix(tr("loses "));
    fix_width(spin, 7.5);
  }
  connect(spin, &QSpinBox::valueChanged, this, [this, key, may_be_none](int number) {
    write(key, may_be_none && number == 0 ? Value() : Value(number));
  });
  return spin;
}

QWidget* EffectFields::make_chooser(const FormField& field) {
  const std::string key = field.name;
  const View& view = document_->view();
  std::vector<Named> choices = names_for(field.type);
  for (const std::string& word : field.choices) choices.push_back({qs(word), word_of_choice(key, word)});
  if (effect_.has(key) && find_by(choices, qs(effect_.text(key)), &Named::id) == nullptr)
    choices.insert(choices.begin(), {qs(effect_.text(key)), name_for(field.type, effect_.text(key), view)});
  const QString prompt = prompt_for(effect_.kind(), key);
  if (field.need == Need::optional)
    choices.insert(choices.begin(), {{}, prompt == qs(capitalised(key)) ? prompt + "…" : prompt});
  auto* chooser = new Chooser(key.c_str(), qs(capitalised(key)));
  chooser->offer(choices);
  chooser->choose(effect_.text(key));
  connect(chooser, &Chooser::activated, this, [this, key, chooser] {
    write(key, chooser->id());
    if (key != "what" || effect_.fields.is_null()) return;
    lay_out();
    findChild<QWidget*>("what")->setFocus();
  });
  return chooser;
}

QWidget* EffectFields::make_input(const FormField& field) {
  const std::string key = field.name;
  if (field.type == FieldType::number) return make_figure(key);
  if (key == "stats") return make_stats();
  if (field.type == FieldType::effects) {
    auto* inner = new EffectEditor(*document_);
    inner->set_effects(effect_.effects());
    connect(inner, &EffectEditor::edited, this, [this, key, inner] { write(key, inner->value()); });
    QWidget* part = section(tr("When it is finished"), inner);
    part->setMinimumWidth(em(20));
    return widening(part);
  }
  if (field.type == FieldType::flag) {
    auto* box = new QCheckBox(effect_.kind() == "condition" ? qs(capitalised(key)) : tr("In force"));
    box->setChecked(!effect_.has(key) || effect_.flag(key));
    connect(box, &QCheckBox::clicked, this, [this, key](bool on) { write(key, on); });
    return box;
  }
  if (field.type == FieldType::audience || field.type == FieldType::sides) {
    auto* picker = new AudiencePicker(
        *document_, field.type == FieldType::sides ? tr("Which sides?") : tr("To whom?"), field.type);
    picker->set_audience(effect_.fields[key]);
    connect(picker, &AudiencePicker::picked, this, [this, key, picker] { write(key, picker->audience()); });
    return picker;
  }
  const bool is_typed = contains(std::array{FieldType::text, FieldType::texts, FieldType::word}, field.type);
  if (!is_typed && (field.type != FieldType::place || !document_->view().on_a_table()))
    return make_chooser(field);
  QLineEdit* line = make_line(key.c_str(), prompt_for(effect_.kind(), key));
  line->setText(
      qs(effect_.fields[key].is_list() ? joined(effect_.fields[key].texts(), " ") : effect_.text(key)));
  line->setCursorPosition(0);
  if (key != "feature" && field.type != FieldType::place)
    line->setMinimumWidth(em(key == "text" || key == "briefing" ? 20 : 11));
  connect(line, &QLineEdit::textEdited, this,
          [this, key](const QString& text) { write(key, text.toStdString()); });
  return line;
}

}  // namespace sandtable::gui
