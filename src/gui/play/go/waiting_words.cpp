#include "gui/play/go/waiting_words.hpp"

#include "json/names.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

Value answer_to(const char* verb, const SentView& sent) {
  return Value::object({{"do", verb}, {"item", static_cast<int>(sent.item.value_or(ItemId::none))}});
}

QString purpose_of(const SentView& sent, const View& view) {
  if (sent.verb() == "reason")
    return sent.sent["against"].flag() ? WaitingWords::tr("against") : WaitingWords::tr("for");
  if (sent.verb() == "muster") return WaitingWords::tr("names for its army");
  const QString readers = qs(view.viewer_names(sent.sent["audience"].ids<ViewerId>()));
  return readers.isEmpty() ? WaitingWords::tr("to its side") : WaitingWords::tr("to %1").arg(readers);
}

// A muster may be written in several ways, and each text in it could reach the room.
void gather_texts(const Value& value, QStringList& texts) {
  if (value.is_text()) texts << qs(value.text());
  for (const Value& item : value.is_list() ? value.list() : Value::List()) gather_texts(item, texts);
  for (const auto& [key, part] : value.is_object() ? value.fields() : Value::Fields()) {
    if (slug(key) != "arm" && slug(key) != "colour") gather_texts(part, texts);
  }
}

}  // namespace

WaitingWords::WaitingWords(GameDocument& document, QMenu& menu)
    : Banner("waiting-words"), document_(&document) {
  for (const auto& [verb, label] : {std::pair("reason", tr("Let teams' reasons through unread")),
                                    {"direct", tr("Let chiefs' directions through unread")},
                                    {"message", tr("Let teams' notes through unread")}}) {
    QAction* tick = menu.addAction(label);
    tick->setCheckable(true);
    connect(tick, &QAction::triggered, this, [this, kind = verb](bool on) { let_through(kind, on); });
    connect(&menu, &QMenu::aboutToShow, this, [this, tick, kind = verb] {
      tick->setChecked(contains(document_->setup().unread, kind));
      tick->setVisible(tick->isChecked() || document_->presences().has_value());
    });
  }
}

void WaitingWords::let_through(const std::string& verb, bool on) {
  const std::vector<SentView> inbox = document_->inbox();
  document_->submit({Value::object({{"do", "let-through"}, {"kind", verb}, {"on", on}})});
  for (const SentView& sent : inbox) {
    if (on && sent.verb() == verb) document_->submit({answer_to("accept", sent)});
  }
}

void WaitingWords::refresh() {
  std::vector<SentView> waiting = document_->inbox();
  std::erase_if(waiting,
                [](const SentView& sent) { return sent.verb() == "submit" || sent.verb() == "vote"; });
  if (waiting.empty()) return hide();
  if (!document_->privacy().allows_secrets() || !document_->view().viewer.is_umpire()) {
    const auto read = [this] {
      document_->privacy().with_secrets([this] { document_->look_through(Viewer::umpire()); });
    };
    return say(Mood::secret, {{tr("Teams have written to you.")}}, {{tr("Read unseen"), read}});
  }
  auto next = std::ranges::find(waiting, showing_, &SentView::item);
  if (next == waiting.end()) {
    // A reason lapses when its argument is rolled, so it comes first.
    next =
        std::ranges::min_element(waiting, {}, [](const SentView& sent) { return sent.verb() != "reason"; });
    showing_ = next->item;
    read_ = 0;
  }
  show_words(*next, static_cast<int>(waiting.size()) - 1);
}

void WaitingWords::show_words(const SentView& sent, int others) {
  constexpr qsizetype at_a_time = 240;
  QStringList texts;
  gather_texts(sent.sent[sent.verb() == "muster" ? "army" : "text"], texts);
  const QString words = texts.join(", ").simplified();
  const bool goes_on = words.size() > read_ + at_a_time;
  const qsizetype space = words.lastIndexOf(' ', read_ + at_a_time);
  const qsizetype end = goes_on && space > read_ ? space : read_ + at_a_time;

  std::vector<Answer> answers{
      {tr("Let it through"),
       [this, command = answer_to("accept", sent)] {
         document_->submit({.command = command, .done = [this](const Receipt&) { refresh(); }});
       }},
      {tr("Send it back"), [this, command = answer_to("return", sent)] { document_->submit({command}); }}};
  if (goes_on) {
    answers.front() = {tr("Read on"), [this, end] {
                         read_ = end;
                         refresh();
                       }};
  }
  if (sent.verb() != "muster")
    answers.push_back({tr("Always allow"), [this, verb = sent.verb()] { let_through(verb, true); }});
  const View& view = document_->view();
  const RoleView& role = view.roles.at(sent.from);
  say(Mood::secret,
      {side_run(qs(role.name), view.sides.find(role.side)),
       {", " + purpose_of(sent, view) + ": ", Tone::muted},
       {words.mid(read_, end - read_) + (goes_on ? "…" : "")},
       {others > 0 ? "  " + tr("(%1 more)").arg(others) : QString(), Tone::muted}},
      std::move(answers));
}

}  // namespace sandtable::gui
