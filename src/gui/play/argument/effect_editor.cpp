#include "gui/play/argument/effect_editor.hpp"

#include "gui/kit/layouts.hpp"
#include "gui/play/argument/effect_words.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

EffectEditor::EffectEditor(GameDocument& document, std::function<RoleId()> author)
    : document_(&document),
      author_(std::move(author)),
      chips_(new ChipRow("effects")),
      kinds_(new QMenu(this)),
      fields_(new EffectFields(document)) {
  kinds_->setObjectName("effect-kinds");
  connect(fields_, &EffectFields::edited, this, &EffectEditor::change);
  connect(fields_, &EffectFields::removed, this, [this] {
    effects_.erase(effects_.begin() + open_);
    open(-1);
    Q_EMIT edited();
  });
  fill_with(this, column_of({chips_, fields_}));
  connect(chips_, &ChipRow::chosen, this, &EffectEditor::choose);
  // Its lists were made for other eyes, and may name what these must not see.
  eyes_ = document.view().viewer;
  connect(&document, &GameDocument::changed, this, [this] {
    if (std::exchange(eyes_, document_->view().viewer) != document_->view().viewer) open(open_);
  });
  open(-1);
}

const Form& EffectEditor::form_of(const Effect& effect) const {
  return *find_form(document_->grammar().effects, effect.kind());
}

void EffectEditor::set_effects(std::vector<Effect> effects, int open_index) {
  effects_ = std::move(effects);
  held_a_secret_ = false;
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
  return held_a_secret_ || std::ranges::any_of(effects_, [this](const Effect& effect) {
           return gives_a_secret_away(effect, document_->view());
         });
}

void EffectEditor::show_chips() {
  if (document_->view().viewer.is_umpire() || effects_.empty()) {
    held_a_secret_ = false;
    held_a_secret_ = holds_secret();
  }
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
    if (form.name != "forbid") continue;
    const Value ban = Value::object({{"kind", "forbid"}, {"what", "argue"}});
    const RoleId role = document_->view().roles[0].id;
    kinds_->addAction(tr("Make a team lose an argument"), this,
                      [this, effect = Value(ban).set("role", role).set("lose", 1)] { append({{effect}}); });
    kinds_->addAction(
        tr("Make a topic impossible"), this,
        [this, effect = Value(ban).set("units", every_unit).set("topic", "")] { append({{effect}}); });
  }
  const QPushButton* chip = chips_->chip(index);
  kinds_->popup(chip->mapToGlobal(chip->rect().bottomLeft()));
}

void EffectEditor::focus_words() {
  fields_->focus_words();
}

void EffectEditor::add(const Form& form) {
  append({{likeliest_effect(form, document_->view())}});
}

void EffectEditor::append(const Effect& effect) {
  const auto go_on = [this, effect] {
    effects_.push_back(effect);
    open(static_cast<int>(effects_.size()) - 1);
    if (const RoleView* role = author_ ? document_->view().roles.find(author_()) : nullptr)
      fields_->guess_the_sign(role->side);
    focus_words();
    if (!effect.has("role")) fields_->listen_to_the_map();
    Q_EMIT edited();
  };
  gives_a_secret_away(effect, document_->view()) ? document_->privacy().with_secrets(go_on) : go_on();
}

void EffectEditor::open(int index) {
  open_ = index;
  show_chips();
  index < 0 ? fields_->clear()
            : fields_->show_effect(effects_.at(static_cast<std::size_t>(index)),
                                   {effects_.begin(), effects_.begin() + index});
}

void EffectEditor::change(const Effect& effect) {
  const int index = open_;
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
  effects_.at(static_cast<std::size_t>(index)) = effect;
  show_chips();
  Q_EMIT edited();
}

}  // namespace sandtable::gui
