#include "gui/play/argument/template_chooser.hpp"

#include "gui/kit/layouts.hpp"
#include "gui/play/argument/effect_words.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

// Past this many, a template's choices go in a list and not on chips.
constexpr std::size_t most_chips = 9;

PlaceId destination_in(const std::vector<Effect>& effects) {
  const auto move = std::ranges::find(effects, "move", &Effect::kind);
  return move != effects.end() ? move->place("to") : PlaceId();
}

bool is_anything_else(const TemplateOffer& pattern) {
  return !pattern.rare && pattern.drafts.front().claim.empty() && pattern.drafts.front().effects.empty();
}

// Where a unit goes is the team's choice, and no draft is a fair guess at it.
bool must_ask_where(const TemplateOffer& pattern) {
  return std::ranges::any_of(pattern.drafts, [&pattern](const Draft& draft) {
    return destination_in(draft.effects) != destination_in(pattern.drafts.front().effects);
  });
}

// It is -1 when there is none.
template <class Item, class Test>
int position_in(const std::vector<Item>& items, Test test) {
  const auto found = std::ranges::find_if(items, test);
  return found != items.end() ? static_cast<int>(found - items.begin()) : -1;
}

}  // namespace

TemplateChooser::TemplateChooser(GameDocument& document)
    : document_(&document),
      usual_chips_(new ChipRow("templates")),
      rare_chips_(new ChipRow("rare-templates")),
      draft_chips_(new ChipRow("drafts")),
      draft_list_(new Chooser("draft-list", tr("Which one"))) {
  QBoxLayout* column = make_column(this, 7);
  for (QWidget* part : std::initializer_list<QWidget*>{usual_chips_, rare_chips_, draft_chips_, draft_list_})
    column->addWidget(part);
  draft_list_->setPlaceholderText(tr("Click the map, or choose here"));
  const auto choose_at = [this](int index) { choose(templates_.at(static_cast<std::size_t>(index)), -1); };
  connect(usual_chips_, &ChipRow::chosen, this, choose_at);
  connect(rare_chips_, &ChipRow::chosen, this,
          [this, choose_at](int index) { choose_at(first_rare_ + index); });
  connect(draft_chips_, &ChipRow::chosen, this, &TemplateChooser::choose_draft);
  connect(draft_list_, &Chooser::activated, this, &TemplateChooser::choose_draft);
}

bool TemplateChooser::offer(std::vector<TemplateOffer> templates) {
  const bool has_a_home = std::ranges::any_of(templates, is_anything_else);
  const auto is_usual = [has_a_home](const TemplateOffer& each) { return !each.rare || !has_a_home; };
  std::vector<TemplateOffer> rare;
  std::ranges::remove_copy_if(templates, std::back_inserter(rare), is_usual);
  std::erase_if(templates, std::not_fn(is_usual));
  first_rare_ = static_cast<int>(templates.size());
  templates.insert(templates.end(), rare.begin(), rare.end());
  if (templates == templates_) return false;

  // An army that has moved has other drafts. The one in use stays lit if it is still among them.
  const std::optional<Draft> was = current() != nullptr && draft_ >= 0
                                       ? std::optional(current()->drafts.at(static_cast<std::size_t>(draft_)))
                                       : std::nullopt;
  templates_ = std::move(templates);
  const TemplateOffer* now = current();
  if (now == nullptr) current_.clear();
  draft_ = now != nullptr ? position_in(now->drafts, [&was](const Draft& each) { return each == was; }) : -1;
  QStringList labels;
  for (const TemplateOffer& each : templates_) labels << qs(each.label);
  usual_chips_->set_labels(labels.mid(0, first_rare_), true);
  rare_chips_->set_labels(labels.mid(first_rare_));
  show_choices();
  return was && now != nullptr && draft_ < 0 && must_ask_where(*now);
}

void TemplateChooser::light(const std::string& id, const std::vector<Effect>& effects,
                            const std::string& choice) {
  current_ = id;
  const auto has_them = [&](const Draft& draft) {
    return draft.effects == effects || (!choice.empty() && draft.choice == choice);
  };
  draft_ = current() != nullptr ? position_in(current()->drafts, has_them) : -1;
  if (current() == nullptr) current_.clear();
  show_choices();
}

void TemplateChooser::light_what_has(const std::vector<Effect>& effects) {
  const TemplateOffer* found = first_that(templates_, [&effects](const TemplateOffer& each) {
    return !effects.empty() && find_by(each.drafts, effects, &Draft::effects) != nullptr;
  });
  if (found != nullptr) light(found->id, effects);
}

void TemplateChooser::show_choices() {
  const int anything_else = position_in(templates_, is_anything_else);
  const int chosen =
      position_in(templates_, [this](const TemplateOffer& each) { return each.id == current_; });
  const int lit = chosen >= first_rare_ ? anything_else : chosen;
  usual_chips_->set_lit(lit);
  rare_chips_->set_lit(chosen - first_rare_);
  rare_chips_->setVisible(lit == anything_else && !rare_chips_->labels().isEmpty());

  QStringList labels;
  std::vector<Named> names;
  for (const Draft& draft : chosen >= 0 ? current()->drafts : std::span<const Draft>()) {
    labels << qs(draft.choice);
    names.push_back({QString::number(names.size()), qs(draft.choice)});
  }
  const bool as_chips = names.size() > 1 && names.size() <= most_chips;
  draft_chips_->set_labels(as_chips ? labels : QStringList());
  draft_chips_->set_lit(draft_);
  draft_chips_->setVisible(as_chips);
  draft_list_->setVisible(names.size() > most_chips);
  if (names.size() <= most_chips) return;
  draft_list_->offer(names);
  draft_list_->setCurrentIndex(draft_);
}

void TemplateChooser::choose_draft(int draft) {
  if (current() != nullptr && draft >= 0 && draft < std::ssize(current()->drafts)) choose(*current(), draft);
}

void TemplateChooser::choose_draft_about(const UnitId& unit) {
  const auto is_about_it = [&unit](const Draft& draft) {
    return !draft.effects.empty() && draft.effects.front().unit() == unit;
  };
  if (current() == nullptr || draft_ < 0 ||
      is_about_it(current()->drafts.at(static_cast<std::size_t>(draft_))))
    return;
  choose_draft(position_in(current()->drafts, is_about_it));
}

// A draft of -1 is the template's likeliest, or none if it must ask where.
void TemplateChooser::choose(const TemplateOffer& pattern, int draft) {
  show_choices();
  const auto is_secret = [this](const Effect& effect) {
    return gives_a_secret_away(effect, document_->view());
  };
  if (!pattern.secret &&
      std::ranges::none_of(pattern.drafts.at(static_cast<std::size_t>(std::max(draft, 0))).effects,
                           is_secret))
    return use(pattern, draft);
  // The umpire's own view may hold more templates and drafts, so this one is found again by name.
  document_->privacy().with_secrets([this, id = pattern.id, draft] {
    const TemplateOffer* found = find_by(templates_, id, &TemplateOffer::id);
    if (found != nullptr && draft < std::ssize(found->drafts)) use(*found, draft);
  });
}

void TemplateChooser::use(const TemplateOffer& pattern, int draft) {
  Draft words = pattern.drafts.at(static_cast<std::size_t>(std::max(draft, 0)));
  current_ = pattern.id;
  draft_ = draft < 0 && must_ask_where(pattern) ? -1 : std::max(draft, 0);
  if (draft_ < 0) {
    const bool one_claim =
        std::ranges::count(pattern.drafts, words.claim, &Draft::claim) == std::ssize(pattern.drafts);
    words = {{}, one_claim ? words.claim : pattern.label, {}};
  }
  show_choices();
  Q_EMIT chosen(words, pattern.secret);
}

void TemplateChooser::choose_attack_on(const PlaceId& place) {
  const auto is_there = [&place](const Draft& draft) {
    return std::ranges::any_of(draft.effects,
                               [&place](const Effect& effect) { return effect.place("at") == place; });
  };
  for (const TemplateOffer& pattern : templates_) {
    if (const int draft = position_in(pattern.drafts, is_there); pattern.attack && draft >= 0)
      return choose(pattern, draft);
  }
}

bool TemplateChooser::wrote(const std::string& claim) const {
  return std::ranges::any_of(templates_, [&claim](const TemplateOffer& each) {
    return find_by(each.drafts, claim, &Draft::claim) != nullptr;
  });
}

bool TemplateChooser::wrote(const Effect& effect) const {
  return std::ranges::any_of(templates_, [&effect](const TemplateOffer& each) {
    return std::ranges::any_of(each.drafts,
                               [&effect](const Draft& draft) { return contains(draft.effects, effect); });
  });
}

std::vector<PlaceId> TemplateChooser::places_wanted(const std::vector<Effect>& effects) const {
  std::vector<PlaceId> places;
  if (current() == nullptr || draft_ >= 0 || destination_in(effects)) return places;
  for (const Draft& draft : current()->drafts) {
    if (const PlaceId to = destination_in(draft.effects); to && !contains(places, to)) places.push_back(to);
  }
  return places;
}

std::map<int, QString> TemplateChooser::drafts_to(const PlaceId& place) const {
  std::map<int, QString> found;
  for (int index = 0;
       const Draft& draft : current() != nullptr ? current()->drafts : std::span<const Draft>()) {
    if (destination_in(draft.effects) == place) found[index] = qs(draft.choice);
    ++index;
  }
  return found;
}

}  // namespace sandtable::gui
