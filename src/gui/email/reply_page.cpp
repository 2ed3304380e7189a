#include "gui/email/reply_page.hpp"

#include <QApplication>
#include <QClipboard>
#include <QPointer>

#include "base/text.hpp"

#include <ranges>
#include "gui/kit/chip_row.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/text_label.hpp"
#include "mail/corrections.hpp"
#include "mail/dispatch.hpp"
#include "paint/kit/strings.hpp"
#include "sandtable/error.hpp"

namespace sandtable::gui {
namespace {

// More than this is not a reply with a stray line or two, and is shown as one piece.
constexpr std::size_t most_pieces = 8;

}  // namespace

ReplyPage::ReplyPage(GameDocument& document)
    : Page(document, "reply"),
      box_(with_name("pasted", new PasteBox)),
      role_(new Chooser("sender", tr("Whose reply it is"))),
      warnings_(new Banner("warnings")),
      orders_(new OrderSheet("draft-orders")),
      pleas_(column_of({}, 10)),
      unplaced_(with_name("unplaced", column_of({}, 8))),
      unplaced_section_(section(tr("Not understood: where does it go?"), unplaced_)),
      aside_(new Banner("left-aside")),
      replaces_(with_name("replaces", new TextLabel)),
      confirm_(make_button({}, "confirm-reply", this, &ReplyPage::confirm, Look::primary)),
      draft_(column_of({flow_of({TextLabel::heading(tr("From")), role_}), warnings_, orders_, pleas_,
                        unplaced_section_, replaces_, confirm_, aside_},
                       9)),
      taken_(new Banner("reply-taken")) {
  box_->setAccessibleName(tr("The player's email"));
  box_->setPlaceholderText(tr("Paste the player's email here, quoted thread and all, or a chat."));

  std::vector<Named> senders = names_of(FieldType::role, view());
  senders.insert(senders.begin(), {{}, tr("Whose is it?")});
  role_->offer(senders);
  frame(tr("A reply"), column_of({taken_, box_, draft_}, 9));
  draft_->hide();

  connect(box_, &PasteBox::textChanged, this, [this] {
    const bool pasted_whole = draft_->isHidden() && box_->document()->characterCount() > 8;
    read({});
    // Then Enter confirms it, and another paste starts a new draft.
    if (pasted_whole) (reply_.other_turn ? static_cast<QWidget*>(role_) : confirm_)->setFocus();
  });
  connect(role_, &Chooser::activated, this, [this] { read(RoleId(role_->id())); });
  connect(orders_, &OrderSheet::ordered, this, [this](const Value& command) {
    // Choosing the lit one again takes it back.
    const bool was_lit = contains(reply_.orders, command);
    std::erase_if(reply_.orders, [&command](const Value& order) { return order["unit"] == command["unit"]; });
    if (!was_lit) reply_.orders.push_back(command);
    refresh();
  });
}

void ReplyPage::take_paste() {
  box_->setFocus();
  if (!QApplication::clipboard()->text().startsWith(qs(mail::dispatch_mark))) box_->paste();
}

void ReplyPage::read(const RoleId& role) {
  const std::string text = box_->toPlainText().toStdString();
  draft_->setVisible(!text.empty());
  if (!text.empty()) taken_->hide();
  try {
    reply_ = mail::read_reply(text, document().game(), role, "The reply", mail::Due::next_go);
  } catch (const Error& error) {
    reply_ = {.warnings = {error.what()}};
  }
  if (reply_.unplaced.size() > most_pieces) reply_.unplaced = {joined(reply_.unplaced, "\n\n")};
  role_->choose(reply_.role.str());
  show_pleas();
  show_unplaced();
  warnings_->hide();
  if (!reply_.warnings.empty()) {
    warnings_->say(reply_.other_turn ? Banner::Mood::trouble : Banner::Mood::news,
                   {{cut_short(qs(joined(reply_.warnings, "\n")), 1000)}});
  }
  aside_->hide();
  const auto show_aside = [this] {
    aside_->say(Banner::Mood::news, {{cut_short(qs(reply_.left_aside), 20'000), Tone::muted}});
  };
  if (!reply_.left_aside.empty())
    aside_->say(Banner::Mood::news, {{tr("The signature and quoted text are left aside."), Tone::muted}},
                {{tr("Show"), show_aside}});
  refresh();
}

void ReplyPage::show_pleas() {
  empty_out(*pleas_);
  fields_.clear();
  if (reply_.pleas.empty()) reply_.pleas.emplace_back();
  for (const mail::Plea& plea : reply_.pleas | std::views::take(most_pieces)) add_plea(plea);
}

void ReplyPage::add_plea(const mail::Plea& plea) {
  const PleaFields fields{make_line("draft-claim", tr("What happens?")), new ReasonsEditor,
                          new ReasonsEditor(true), with_name("draft-secret", new QCheckBox(tr("Secret"))),
                          plea.number};
  fields.claim->setText(qs(plea.claim));
  fields.claim->setCursorPosition(0);
  fields.reasons->set_reasons(plea.reasons);
  fields.against->set_reasons(plea.against);
  fields.secret->setChecked(plea.secret);
  QWidget* cons = section(tr("Against"), fields.against);
  pleas_->layout()->addWidget(section(
      tr("Argument"), column_of({row_of({widening(fields.claim), fields.secret}), fields.reasons, cons}, 4)));
  cons->setVisible(!plea.against.empty());
  fields_.push_back(fields);
  connect(fields.claim, &QLineEdit::textEdited, this, &ReplyPage::show_what_it_replaces);
}

void ReplyPage::show_unplaced() {
  const auto add_to_the_claim = [](const PleaFields& fields, const QString& text) {
    fields.claim->setText((fields.claim->text() + " " + text).trimmed());
  };
  const auto add_a_reason = [](const PleaFields& fields, const QString& text) {
    std::vector<std::string> reasons = fields.reasons->reasons();
    reasons.push_back(text.toStdString());
    fields.reasons->set_reasons(reasons);
  };
  const Role* role = document().cast().roles.find(reply_.role);
  const bool may_argue_again =
      role != nullptr && std::ssize(fields_) < role->arguments && !fields_.back().claim->text().isEmpty();
  empty_out(*unplaced_);
  for (std::size_t index = 0; index < reply_.unplaced.size(); ++index) {
    std::vector<Answer> answers{{tr("The argument"), [=, this] { place(index, add_to_the_claim); }},
                                {tr("A reason"), [=, this] { place(index, add_a_reason); }},
                                {tr("Leave it out"), [=, this] { place(index, {}); }}};
    const auto add_another = [=, this] {
      add_plea({});
      place(index, add_to_the_claim);
    };
    if (may_argue_again) answers.insert(answers.begin() + 1, {tr("Another argument"), add_another});
    auto* choices = new ChipRow("placings");
    choices->set_answers(std::move(answers));
    unplaced_->layout()->addWidget(
        column_of({new TextLabel({{cut_short(qs(reply_.unplaced[index]), 4000)}}), choices}, 3));
  }
  unplaced_section_->setVisible(!reply_.unplaced.empty());
}

void ReplyPage::place(std::size_t index, const std::function<void(const PleaFields&, const QString&)>& add) {
  const std::string& text = reply_.unplaced.at(index);
  if (add) add(fields_.back(), qs(text).simplified());
  // It is safer to keep an argument secret by mistake than to publish it.
  if (add && (mail::asks_for_secrecy(text) || mail::speaks_of_secrecy(text)))
    fields_.back().secret->setChecked(true);
  reply_.unplaced.erase(reply_.unplaced.begin() + static_cast<std::ptrdiff_t>(index));
  show_unplaced();
  refresh();
}

void ReplyPage::show_what_it_replaces() {
  QStringList lines;
  // Those words may be secret.
  if (reply_.role && view().viewer.is_umpire()) {
    for (const std::string& claim : mail::correction_by(document().game(), corrected()).replaced)
      lines << tr("It replaces their argument: %1").arg(cut_short(qs(claim), 200));
  }
  replaces_->set_runs({{lines.join('\n'), Tone::muted}});
  replaces_->setVisible(!lines.isEmpty());
}

void ReplyPage::refresh() {
  std::vector<Offer> offers;
  const View planning = reply_.role ? mail::planning_view(document().game(), reply_.role) : View();
  for (const Offer* offer : mail::order_offers(planning)) {
    OfferField& field = offers.emplace_back(*offer).fields.front();
    const OfferField* unit = offer->field("unit");
    field.chosen.clear();
    for (const Value& order : reply_.orders) {
      if (unit == nullptr || order["unit"].text() == unit->choices.front())
        field.chosen = order[field.name].text();
    }
  }
  std::vector<const Offer*> shown = mapped(offers, [&](const Offer& offer) { return &offer; });
  orders_->show_offers(shown, view());
  show_what_it_replaces();
  const QString plain =
      reply_.unplaced.empty() ? tr("Confirm") : tr("Confirm, without what is not understood");
  confirm_->setText(reply_.other_turn ? tr("Use it for this turn anyway") : plain);
}

mail::Reply ReplyPage::corrected() const {
  mail::Reply reply{
      .role = reply_.role, .orders = reply_.orders, .staying = reply_.staying, .declined = reply_.declined};
  for (const PleaFields& fields : fields_) {
    mail::Plea plea{fields.claim->text().trimmed().toStdString(), fields.reasons->reasons(),
                    fields.secret->isChecked(), fields.against->reasons(), fields.number};
    if (!plea.claim.empty() || !plea.reasons.empty() || !plea.against.empty())
      reply.pleas.push_back(std::move(plea));
  }
  return reply;
}

// One at a time, so that a refusal leaves the rest of the draft where it is.
void ReplyPage::send(std::vector<Submission> submissions, const std::function<void()>& done) {
  if (submissions.empty()) {
    // Once the view has caught up.
    QMetaObject::invokeMethod(this, done, Qt::QueuedConnection);
    return;
  }
  Submission first = std::move(submissions.front());
  submissions.erase(submissions.begin());
  first.saved = [page = QPointer(this), command = first.command, submissions, done] {
    if (page.isNull()) return;
    if (command["do"] == Value("move") && !page->view().situation.sealed)
      std::erase(page->reply_.orders, command);
    page->send(submissions, done);
  };
  document().submit(std::move(first));
}

void ReplyPage::confirm() {
  if (document().busy() || draft_->isHidden() || (reply_.other_turn && sender() != confirm_)) return;
  mail::Reply reply = corrected();
  const std::vector<mail::Plea>& pleas = reply.pleas;
  QString lack;
  if (pleas.empty() && reply.orders.empty() && reply.staying.empty() && reply.declined.empty())
    lack = tr("The draft has no order and no argument.");
  if (std::ranges::any_of(pleas, [](const mail::Plea& plea) { return plea.claim.empty(); }))
    lack = tr("Say what the reasons are for.");
  if (!reply_.role) lack = tr("Say whose reply it is.");
  if (!lack.isEmpty()) return document().complain(lack);
  // The umpire has just read the orders, so they wait only for their go, or for an argument that may hide
  // them.
  const bool may_order = std::ranges::count(mail::order_offers(view()), reply_.role, &Offer::by) > 0;
  const bool is_all_there_is = pleas.empty() && mail::plans_from(document().game(), reply.role).empty();
  std::vector<Submission> submissions;
  if (may_order && (view().situation.sealed || is_all_there_is))
    submissions =
        mapped(std::exchange(reply.orders, {}), [](const Value& order) { return Submission{order}; });
  const std::vector<mail::PastedPlan> plans = mail::correction_by(document().game(), reply).plans;
  for (const mail::PastedPlan& plan : plans)
    submissions.push_back({.command = plan.submit, .pasted = plan.pasted});
  send(submissions, [this, role = reply_.role, has_a_plan = !plans.empty()] { finish(role, has_a_plan); });
}

void ReplyPage::finish(const RoleId& role, bool has_a_plan) {
  const auto is_due = [&role](const SentView& sent) {
    return sent.from == role && sent.slot > 0 && sent.due;
  };
  if (has_a_plan && std::ranges::any_of(document().inbox(), is_due)) {
    Q_EMIT to_rate(role);
    return;
  }
  box_->clear();
  box_->setFocus();
  const QString news = has_a_plan ? tr("%1 plan waits for their go. Paste the next reply.")
                                  : tr("%1 order is in. Paste the next reply.");
  taken_->say(Banner::Mood::news, {{news.arg(document().whose(role.str()))}});
}

}  // namespace sandtable::gui
