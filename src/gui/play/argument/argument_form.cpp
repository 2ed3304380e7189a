#include "gui/play/argument/argument_form.hpp"

#include "base/text.hpp"
#include "gui/kit/focus.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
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

}  // namespace

ArgumentForm::ArgumentForm(GameDocument& document)
    : document_(&document),
      role_(new Chooser("arguer", tr("Who argues"))),
      template_chips_(new ChipRow("templates")),
      rare_chips_(new ChipRow("rare-templates")),
      draft_chips_(new ChipRow("drafts")),
      draft_list_(new Chooser("draft-list", tr("Which one"))),
      in_full_(new TextLabel),
      claim_(make_line("claim", tr("What happens?"))),
      reasons_(new ReasonsEditor),
      against_heading_(TextLabel::heading(tr("Against"))),
      against_(new ReasonsEditor(true)),
      standing_(new ChipRow("standing")),
      trigger_(make_line("trigger", tr("To hold it unrolled, say what triggers it"))),
      effects_(new EffectEditor(document)),
      secret_(with_name("secret", new QCheckBox(tr("Secret")))),
      audience_(new AudiencePicker(document, tr("Their side"))),
      telltale_(with_name("telltale", new TextLabel({}, {.scale = 0.92}))) {
  setObjectName("argument");
  secret_->setFocusPolicy(Qt::TabFocus);
  secret_->setToolTip(tr("The others learn only that an argument was made"));
  role_->offer(names_of(FieldType::role, document.view()));
  standing_->setToolTip(tr("These count by themselves. Click one that is beside the point"));
  connect(rare_chips_, &ChipRow::chosen, this,
          [this](int index) { choose_template(first_rare_ + index, -1); });
  QWidget* head =
      flow_of({TextLabel::heading(tr("Argument by")), role_, widening(new QWidget), secret_, audience_});
  fill_with(
      this,
      column_of({head, template_chips_, rare_chips_, draft_chips_, draft_list_,
                 column_of({in_full_, claim_, reasons_, against_heading_, against_, standing_, trigger_}, 4),
                 section(tr("If it succeeds"), effects_), telltale_},
                7));

  connect(role_, &Chooser::activated, this, [this] {
    // A template was filled in for somebody else.
    if (!is_edited()) clear();
    take_templates();
    Q_EMIT changed();
  });
  connect(template_chips_, &ChipRow::chosen, this, [this](int index) { choose_template(index, -1); });
  connect(draft_chips_, &ChipRow::chosen, this, &ArgumentForm::choose_draft);
  connect(draft_list_, &Chooser::activated, this, &ArgumentForm::choose_draft);
  connect(claim_, &QLineEdit::textEdited, this,
          [this](const QString& text) { claim_edited_ = !text.isEmpty(); });
  for (const ReasonsEditor* editor : {reasons_, against_})
    connect(editor, &ReasonsEditor::edited, this, &ArgumentForm::reasoned);
  connect(trigger_, &QLineEdit::textEdited, this, &ArgumentForm::reasoned);
  connect(effects_, &EffectEditor::edited, this, [this] {
    effects_edited_ = !effects_->effects().empty();
    show_telltale();
    Q_EMIT changed();
  });
  connect(secret_, &QCheckBox::clicked, this, [this](bool on) {
    secret_by_hand_ = on;
    mark_secret(false);
    if (on) document_->privacy().with_secrets([this] { mark_secret(true); });
  });
  clear();
}

void ArgumentForm::mark_secret(bool secret) {
  secret_->setChecked(secret);
  audience_->setVisible(secret);
  trigger_->setVisible(secret && takes_trigger_);
  show_telltale();
  Q_EMIT reasoned();
}

void ArgumentForm::show_standing() {
  std::vector<Answer> chips;
  for (const InEffect& term : document_->view().in_effect) {
    if (term.kind != "standing" || term.change.text("role") != role_->id()) continue;
    const std::string label = term.change.text("label");
    QString words = qs(with_sign(term.change.number("set"))) + " " + cut_short(qs(label), 36);
    if (term.secret) words = tr("%1 (secret)").arg(words);
    const auto toggle = [this, label] {
      if (std::erase(beside_the_point_, label) == 0) beside_the_point_.push_back(label);
      show_standing();
      Q_EMIT reasoned();
    };
    chips.push_back(
        {contains(beside_the_point_, label) ? tr("Set aside: %1").arg(words) : tr("Counts: %1").arg(words),
         toggle});
  }
  standing_->setVisible(!chips.empty());
  standing_->set_answers(std::move(chips));
}

// A secret argument does not make an open track secret.
void ArgumentForm::show_telltale() {
  QStringList open;
  for (const Effect& effect : secret_->isChecked() ? effects_->effects() : std::vector<Effect>()) {
    for (const TrackView& track : document_->view().tracks) {
      const bool named = effect.text("kind") == "project" ? slug(effect.text("name")) == slug(track.name)
                                                          : effect.text("track") == track.id.str();
      if (named && !track.secret) open << qs(document_->view().track_name(track.id));
    }
  }
  open.removeDuplicates();
  telltale_->set_runs({{tr("Everyone will see %1 change.").arg(open.join(", ")), Tone::bad}});
  telltale_->setVisible(!open.isEmpty());
}

void ArgumentForm::set_weighed(bool weighed) {
  weighed_ = weighed;
  reasons_->show_weights(weighed);
  against_->show_weights(weighed);
  against_->setVisible(weighed || !against_->reasons().empty());
  // When they are weighed, each has a minus beside it.
  against_heading_->setVisible(!weighed && !against_->reasons().empty());
}

void ArgumentForm::allow_trigger(bool allowed) {
  takes_trigger_ = allowed;
  trigger_->setVisible(secret_->isChecked() && allowed);
}

void ArgumentForm::refresh() {
  const View& view = document_->view();
  role_->offer(names_of(FieldType::role, view));
  std::vector<RoleId> arguers;
  for (const Offer& offer : view.offers) {
    if (offer.verb == "argue") arguers.push_back(offer.by);
  }
  const bool go_passed = go_ != view.situation.go;
  // One team's words, secret or not, must never be rolled as the next team's. They wait, in case of an undo.
  if (go_passed && is_edited()) set_aside_[go_] = command();
  go_ = view.situation.go;
  if ((std::exchange(arguers_, arguers) != arguers && !is_edited()) || go_passed) {
    clear();
    choose_the_arguer();
  }
  if (const auto waiting = set_aside_.extract(go_)) {
    fill({waiting.mapped()});
    claim_edited_ = true;
  }
  take_templates();
}

void ArgumentForm::choose_the_arguer() {
  const std::vector<RoleId>& active = document_->view().turn.active;
  const std::vector<RoleId>& roles = arguers_.empty() ? active : arguers_;
  const auto acting = std::ranges::find_first_of(roles, active);
  if (!roles.empty()) role_->choose((acting != roles.end() ? *acting : roles.front()).str());
}

void ArgumentForm::return_to_the_go() {
  clear();
  if (!contains(arguers_, RoleId(role_->id()))) choose_the_arguer();
  take_templates();
}

void ArgumentForm::take_templates() {
  const auto& offers = document_->view().offers;
  const auto offer = std::ranges::find_if(
      offers, [this](const Offer& each) { return each.verb == "argue" && each.by.str() == role_->id(); });
  std::vector<TemplateOffer> templates =
      offer != offers.end() ? offer->templates : std::vector<TemplateOffer>();
  if (lent_) templates = *lent_;
  const auto is_usual = [has_a_home = std::ranges::any_of(templates, is_anything_else)](
                            const TemplateOffer& each) { return !each.rare || !has_a_home; };
  first_rare_ = static_cast<int>(std::ranges::count_if(templates, is_usual));
  std::vector<TemplateOffer> rare;
  std::ranges::remove_copy_if(templates, std::back_inserter(rare), is_usual);
  std::erase_if(templates, std::not_fn(is_usual));
  templates.insert(templates.end(), rare.begin(), rare.end());
  show_standing();
  if (templates == templates_) return;
  // An army that has moved has other drafts. The one in use stays lit if it is still among them.
  const std::vector<TemplateOffer> old = std::exchange(templates_, std::move(templates));
  if (template_ >= 0) {
    const TemplateOffer& was = old.at(static_cast<std::size_t>(template_));
    const auto now = std::ranges::find(templates_, was.id, &TemplateOffer::id);
    template_ = now != templates_.end() ? static_cast<int>(now - templates_.begin()) : -1;
    if (template_ >= 0 && draft_ >= 0) {
      const auto same = std::ranges::find(now->drafts, was.drafts.at(static_cast<std::size_t>(draft_)));
      draft_ = same != now->drafts.end() ? static_cast<int>(same - now->drafts.begin()) : -1;
      // A destination that was chosen from where it stood before is asked for again.
      if (draft_ < 0 && must_ask_where(*now) && !effects_edited_) effects_->set_effects({});
    }
  }
  QStringList labels;
  for (const TemplateOffer& each : templates_) labels << qs(each.label);
  template_chips_->set_labels(labels.mid(0, first_rare_), true);
  rare_chips_->set_labels(labels.mid(first_rare_));
  show_choices();
}

void ArgumentForm::lend_templates(std::optional<std::vector<TemplateOffer>> templates,
                                  const std::string& lit) {
  lent_ = std::move(templates);
  take_templates();
  const auto used = std::ranges::find(templates_, lit, &TemplateOffer::id);
  if (used == templates_.end()) return;
  const auto draft = std::ranges::find(used->drafts, effects_->effects(), &Draft::effects);
  template_ = static_cast<int>(used - templates_.begin());
  draft_ = draft != used->drafts.end() ? static_cast<int>(draft - used->drafts.begin()) : -1;
  show_choices();
}

void ArgumentForm::show_choices() {
  const auto anything_else =
      static_cast<int>(std::ranges::find_if(templates_, is_anything_else) - templates_.begin());
  const int lit = template_ >= first_rare_ ? anything_else : template_;
  template_chips_->set_lit(lit);
  rare_chips_->set_lit(template_ - first_rare_);
  rare_chips_->setVisible(lit == anything_else && !rare_chips_->labels().isEmpty());
  QStringList labels;
  std::vector<Named> names;
  if (template_ >= 0) {
    for (const Draft& draft : templates_.at(static_cast<std::size_t>(template_)).drafts) {
      labels << qs(draft.choice);
      names.push_back({QString::number(names.size()), qs(draft.choice)});
    }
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

void ArgumentForm::choose_draft(int draft) {
  if (template_ >= 0) choose_template(template_, draft);
}

// A draft of -1 is the template's likeliest, or none if it must ask where.
void ArgumentForm::choose_template(int index, int draft) {
  show_choices();
  const TemplateOffer& chosen = templates_.at(static_cast<std::size_t>(index));
  const auto is_secret = [this](const Effect& effect) {
    return gives_a_secret_away(effect, document_->view());
  };
  if (!chosen.secret &&
      std::ranges::none_of(chosen.drafts.at(static_cast<std::size_t>(std::max(draft, 0))).effects,
                           is_secret)) {
    return use_draft(index, draft);
  }
  // The umpire's own view may hold more templates and drafts, so this one is found again by name.
  document_->privacy().with_secrets([this, id = chosen.id, draft] {
    const auto found = std::ranges::find(templates_, id, &TemplateOffer::id);
    if (found != templates_.end() && draft < std::ssize(found->drafts))
      use_draft(static_cast<int>(found - templates_.begin()), draft);
  });
}

// Words that an undo has brought back are somebody's own too, unless a template wrote them.
bool ArgumentForm::has_its_own_claim() const {
  const std::string claim = claim_->text().trimmed().toStdString();
  const auto wrote_it = [&claim](const TemplateOffer& each) {
    return std::ranges::count(each.drafts, claim, &Draft::claim) > 0;
  };
  return claim_edited_ || words_taken_.has("claim") ||
         (!claim.empty() && filled_["claim"].text() == claim && std::ranges::none_of(templates_, wrote_it));
}

void ArgumentForm::use_draft(int index, int draft_index) {
  const TemplateOffer& chosen = templates_.at(static_cast<std::size_t>(index));
  Draft draft = chosen.drafts.at(static_cast<std::size_t>(std::max(draft_index, 0)));
  const bool asks = draft_index < 0 && must_ask_where(chosen);
  if (asks) {
    const bool one_claim =
        std::ranges::count(chosen.drafts, draft.claim, &Draft::claim) == std::ssize(chosen.drafts);
    draft = {{}, one_claim ? draft.claim : chosen.label, {}};
  }
  // A secret that was asked for by hand stays one, and so do words that were typed as one.
  const bool from_a_player = !words_taken_.is_null() || document_->setup().by_email;
  const bool by_hand =
      secret_->isChecked() && (secret_by_hand_ || (from_a_player && filled_["secret"].flag()) ||
                               is_edited() || !reasons_->reasons().empty());
  template_ = index;
  draft_ = asks ? -1 : std::max(draft_index, 0);
  if (!has_its_own_claim()) claim_->setText(qs(draft.claim));
  claim_->setCursorPosition(claim_edited_ ? claim_->cursorPosition() : 0);
  // A message's wording is the whole point of it, so it is laid open.
  const bool has_message = !draft.effects.empty() &&
                           (draft.effects.front().has("text") || draft.effects.front().kind() == "rename");
  effects_->set_effects(draft.effects, has_message ? 0 : -1);
  effects_edited_ = false;
  mark_secret(chosen.secret || by_hand);
  show_choices();
  if (has_message) effects_->focus_words();
  if (claim_->text().isEmpty()) focus_claim();
  if (claim_->hasFocus() && !claim_edited_) line_for_words().setFocus();
  Q_EMIT changed();
}

void ArgumentForm::suggest_attack(const PlaceId& place) {
  if (is_edited()) return;
  for (std::size_t i = 0; i < templates_.size(); ++i) {
    const auto& drafts = templates_[i].drafts;
    const auto there = std::ranges::find_if(drafts, [&place](const Draft& draft) {
      return std::ranges::any_of(draft.effects,
                                 [&place](const Effect& effect) { return effect.place("at") == place; });
    });
    if (templates_[i].attack && there != drafts.end())
      return choose_template(static_cast<int>(i), static_cast<int>(there - drafts.begin()));
  }
}

void ArgumentForm::clear() {
  template_ = draft_ = -1;
  claim_edited_ = effects_edited_ = secret_by_hand_ = false;
  filled_ = words_taken_ = {};
  beside_the_point_.clear();
  show_standing();
  in_full_->hide();
  wipe(*claim_);
  wipe(*trigger_);
  reasons_->set_reasons({});
  against_->set_reasons({});
  set_weighed(weighed_);
  effects_->set_effects({});
  audience_->set_audience({});
  mark_secret(false);
  show_choices();
  Q_EMIT changed();
}

void ArgumentForm::fill(const FilledForm& argument) {
  clear();
  role_->choose(argument.by().str());
  take_templates();
  claim_->setText(qs(argument.text("claim")));
  claim_->setCursorPosition(0);
  reasons_->set_reasons(argument.fields["reasons"].texts(), argument.numbers("weights"));
  against_->set_reasons(argument.fields["against"].texts(), argument.numbers("against_weights"));
  set_weighed(weighed_);
  beside_the_point_ = argument.fields["set_aside"].texts();
  show_standing();
  trigger_->setText(qs(argument.text("trigger")));
  effects_->set_effects(argument.effects());
  audience_->set_audience(argument.fields["audience"]);
  mark_secret(argument.flag("secret") || argument.has("audience"));
  filled_ = command();
  Q_EMIT changed();
}

void ArgumentForm::take_words(const FilledForm& argument) {
  fill(argument);
  words_taken_ = argument.fields;
  show_words_in_full();
  Q_EMIT changed();
}

void ArgumentForm::show_words_in_full() {
  Runs runs{{claim_->text(), Tone::ink, true}};
  for (const std::string& reason : reasons_->reasons()) runs.push_back({"\n• " + qs(reason)});
  std::erase_if(runs, [this](const Run& run) { return fontMetrics().horizontalAdvance(run.text) < em(26); });
  if (!runs.empty()) runs.front().text = runs.front().text.trimmed();
  in_full_->setVisible(!runs.empty());
  in_full_->set_runs(std::move(runs));
}

Value ArgumentForm::bookmark() const {
  Value bookmark = Value::object().set_some("taken", words_taken_);
  if (!places_wanted().empty())
    bookmark.set("template", templates_.at(static_cast<std::size_t>(template_)).id);
  return bookmark;
}

void ArgumentForm::resume(const FilledForm& argument, const Value& bookmark) {
  fill(argument);
  claim_edited_ = true;
  words_taken_ = bookmark["taken"];
  const auto asking = std::ranges::find(templates_, bookmark["template"].text(), &TemplateOffer::id);
  if (asking != templates_.end()) template_ = static_cast<int>(asking - templates_.begin());
  show_choices();
}

void ArgumentForm::turn_to(const RoleId& role) {
  if (!is_blank() || !contains(arguers_, role)) return;
  role_->choose(role.str());
  take_templates();
}

Value ArgumentForm::command() const {
  Value command = Value::object({{"by", role_->id()}, {"claim", claim_->text().trimmed().toStdString()}});
  command.set_some("reasons", list_of(reasons_->reasons()))
      .set_some("weights", reasons_->weights())
      .set_some("against", list_of(against_->reasons()))
      .set_some("against_weights", against_->weights())
      .set_some("set_aside", list_of(beside_the_point_))
      .set_some("effects", effects_->value())
      .set_some("secret", secret_->isChecked());
  if (secret_->isChecked()) command.set_some("audience", audience_->audience());
  if (!trigger_->isHidden()) command.set_some("trigger", trigger_->text().trimmed().toStdString());
  return command;
}

bool ArgumentForm::is_blank() const {
  return claim_->text().isEmpty() && effects_->effects().empty() && reasons_->reasons().empty() &&
         against_->reasons().empty();
}

bool ArgumentForm::is_edited() const {
  return claim_edited_ || effects_edited_ ||
         list_of(reasons_->reasons()).list() != filled_["reasons"].list() ||
         list_of(against_->reasons()).list() != filled_["against"].list();
}

bool ArgumentForm::holds_secret() const {
  return secret_->isChecked() || effects_->holds_secret();
}

std::vector<PlaceId> ArgumentForm::places_wanted() const {
  std::vector<PlaceId> places;
  if (template_ < 0 || draft_ >= 0 || destination_in(effects_->effects())) return places;
  for (const Draft& draft : templates_.at(static_cast<std::size_t>(template_)).drafts) {
    if (const PlaceId to = destination_in(draft.effects); to && !contains(places, to)) places.push_back(to);
  }
  return places;
}

std::map<int, QString> ArgumentForm::drafts_to(const PlaceId& place) const {
  std::map<int, QString> found;
  if (template_ < 0) return found;
  const std::vector<Draft>& drafts = templates_.at(static_cast<std::size_t>(template_)).drafts;
  for (std::size_t i = 0; i < drafts.size(); ++i) {
    if (destination_in(drafts[i].effects) == place) found[static_cast<int>(i)] = qs(drafts[i].choice);
  }
  return found;
}

QLineEdit& ArgumentForm::line_for_words() {
  const bool is_own =
      claim_edited_ || !words_taken_.is_null() || filled_["claim"].text() == claim_->text().toStdString();
  if (is_own && !claim_->text().isEmpty()) return reasons_->spare_line();
  claim_->end(false);
  claim_->home(true);
  return *claim_;
}

bool ArgumentForm::go_on_to_the_reasons() {
  if (!claim_->hasFocus() || !claim_edited_) return false;
  reasons_->spare_line().setFocus();
  scroll_into_view(reasons_->spare_line());
  return true;
}

void ArgumentForm::focus_claim() {
  claim_->setFocus();
}

}  // namespace sandtable::gui
