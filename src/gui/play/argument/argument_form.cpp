#include "gui/play/argument/argument_form.hpp"

#include "base/text.hpp"
#include "gui/kit/focus.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

namespace {

// The wording of a message or a new name is the whole point of it, so its effect is laid open. Null for any
// other.
const char* key_of_the_words(const std::vector<Effect>& effects) {
  if (effects.empty()) return nullptr;
  if (effects.front().kind() == "rename") return "name";
  return effects.front().has("text") ? "text" : nullptr;
}

}  // namespace

ArgumentForm::ArgumentForm(GameDocument& document)
    : document_(&document),
      role_(new Chooser("arguer", tr("Who argues"))),
      templates_(new TemplateChooser(document)),
      in_full_(new TextLabel),
      claim_(make_line("claim", tr("What happens?"))),
      reasons_(new ReasonsEditor),
      against_heading_(TextLabel::heading(tr("Against"))),
      against_(new ReasonsEditor(true)),
      standing_(new ChipRow("standing")),
      trigger_(make_line("trigger", tr("To roll it later, say what sets it off"))),
      effects_(new EffectEditor(document, [this] { return command()["by"].id<RoleId>(); })),
      secret_(with_name("secret", new QCheckBox(tr("Secret")))),
      audience_(new AudiencePicker(document, tr("Own side only"))),
      telltale_(with_name("telltale", new TextLabel({}, {.scale = 0.92}))) {
  setObjectName("argument");
  secret_->setFocusPolicy(Qt::TabFocus);
  secret_->setToolTip(tr("The others learn only that an argument was made"));
  role_->offer(names_of(FieldType::role, document.view()));
  standing_->setToolTip(tr("These count by themselves. Click one that is beside the point"));

  QWidget* head =
      flow_of({TextLabel::heading(tr("Argument by")), role_, widening(new QWidget), secret_, audience_});
  fill_with(
      this,
      column_of({head, templates_,
                 column_of({in_full_, claim_, reasons_, against_heading_, against_, standing_, trigger_}, 4),
                 section(tr("If it succeeds"), effects_), telltale_},
                7));

  connect(role_, &Chooser::activated, this, [this] {
    // A template was filled in for somebody else.
    if (!is_edited()) clear();
    take_templates();
    Q_EMIT changed();
  });
  connect(templates_, &TemplateChooser::chosen, this, &ArgumentForm::use_draft);
  connect(claim_, &QLineEdit::textEdited, this, [this](const QString& text) {
    claim_edited_ = !text.isEmpty();
    if (!in_full_->isHidden()) show_words_in_full();
  });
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

// A secret argument does not make an open track or a name secret.
void ArgumentForm::show_telltale() {
  QStringList open;
  for (const Effect& effect : secret_->isChecked() ? effects_->effects() : std::vector<Effect>()) {
    if (effect.kind() == "rename") open << tr("the name");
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
  const Offer* offer = first_that(document_->view().offers, [this](const Offer& each) {
    return each.verb == "argue" && each.by.str() == role_->id();
  });
  show_standing();
  const bool asks_again =
      templates_->offer(lent_.value_or(offer != nullptr ? offer->templates : std::vector<TemplateOffer>()));
  if (asks_again && !effects_edited_) effects_->set_effects({});
}

void ArgumentForm::lend_templates(std::optional<std::vector<TemplateOffer>> templates, const Value& plan) {
  lent_ = std::move(templates);
  take_templates();
  if (plan.has("template"))
    templates_->light(plan["template"].text(), effects_->effects(), plan["choice"].text());
}

// Words that an undo has brought back are somebody's own too, unless a template wrote them.
bool ArgumentForm::has_its_own_claim() const {
  const std::string claim = claim_->text().trimmed().toStdString();

  return claim_edited_ || words_taken_.has("claim") ||
         (!claim.empty() && filled_["claim"].text() == claim && !templates_->wrote(claim));
}

void ArgumentForm::use_draft(const Draft& draft, bool secret) {
  // A secret that was asked for by hand stays one, and so do words that were typed as one.
  const bool from_a_player = !words_taken_.is_null() || document_->setup().by_email;
  const bool by_hand =
      secret_->isChecked() && (secret_by_hand_ || (from_a_player && filled_["secret"].flag()) ||
                               is_edited() || !reasons_->reasons().empty());

  if (!has_its_own_claim()) claim_->setText(qs(draft.claim));
  claim_->setCursorPosition(claim_edited_ ? claim_->cursorPosition() : 0);
  if (!claim_edited_) show_words_in_full();
  const char* words = key_of_the_words(draft.effects);
  const bool has_message = words != nullptr;
  std::vector<Effect> effects = draft.effects;
  // Another choice of the same kind keeps what somebody has written for it.
  if (const std::vector<Effect>& old = effects_->effects(); has_message && !old.empty() &&
                                                            old.front().kind() == effects.front().kind() &&
                                                            !templates_->wrote(old.front()))
    effects.front().fields.set(words, old.front().text(words));
  // "Anything else" has no effects to offer in place of those that were written by hand.
  effects_edited_ = effects_edited_ && draft == Draft();
  if (!effects_edited_) effects_->set_effects(effects, has_message ? 0 : -1);
  mark_secret(secret || by_hand);
  if (has_message) effects_->focus_words();
  message_ = has_message ? focusWidget() : nullptr;
  if (claim_->text().isEmpty()) focus_claim();
  if (claim_->hasFocus() && !claim_edited_) line_for_words().setFocus();
  Q_EMIT changed();
}

void ArgumentForm::clear() {
  templates_->light({});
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
  templates_->light_what_has(argument.effects());
  audience_->set_audience(argument.fields["audience"]);
  mark_secret(argument.flag("secret") || argument.has("audience"));
  filled_ = command();
  Q_EMIT changed();
}

void ArgumentForm::take_words(const FilledForm& argument) {
  fill(argument);
  words_taken_ = argument.fields;
  if (key_of_the_words(argument.effects()) != nullptr) effects_->set_effects(argument.effects(), 0);
  show_words_in_full();
  Q_EMIT changed();
}

void ArgumentForm::show_words_in_full() {
  Runs runs{{claim_->text(), Tone::ink, true}};
  for (const std::string& reason : reasons_->reasons()) runs.push_back({"\n• " + qs(reason)});
  std::erase_if(runs, [this](const Run& run) { return fontMetrics().horizontalAdvance(run.text) < em(28); });
  if (!runs.empty()) runs.front().text = runs.front().text.trimmed();
  in_full_->setVisible(!runs.empty());
  in_full_->set_runs(std::move(runs));
}

Value ArgumentForm::bookmark() const {
  Value bookmark = Value::object().set_some("taken", words_taken_);
  if (!places_wanted().empty()) bookmark.set("template", templates_->current()->id);
  return bookmark;
}

void ArgumentForm::resume(const FilledForm& argument, const Value& bookmark) {
  fill(argument);
  claim_edited_ = true;
  words_taken_ = bookmark["taken"];
  templates_->light(bookmark["template"].text());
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

QLineEdit* ArgumentForm::tab_stop_after(const QWidget* focus) const {
  const bool wants_a_reason = isVisible() && !claim_->text().isEmpty() && reasons_->reasons().empty();
  return wants_a_reason && (focus == nullptr || focus == message_) ? &reasons_->spare_line() : nullptr;
}

void ArgumentForm::suggest_unit(const UnitId& unit) {
  if (!isHidden() && !effects_edited_) templates_->choose_draft_about(unit);
}

void ArgumentForm::focus_claim() {
  claim_->setFocus();
}

void ArgumentForm::suggest_attack(const PlaceId& place) {
  if (!is_edited()) templates_->choose_attack_on(place);
}

}  // namespace sandtable::gui
