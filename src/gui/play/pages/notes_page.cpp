#include "gui/play/pages/notes_page.hpp"

#include <ranges>

#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/play/pages/paper.hpp"
#include "json/names.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

// Before a role's id in the list of senders, it tells a signed note from that role's directions.
constexpr QLatin1StringView signed_mark("signed by ");

// A chief's offer to send directions is an aside with nothing in it but words.
bool is_for_messages(const Offer& offer, const Grammar& grammar) {
  const Form* form = find_form(grammar.commands, offer.verb);
  return offer.aside && offer.field("text") != nullptr &&
         std::ranges::count(form->fields, "audience", &FormField::name) > 0;
}

}  // namespace

QString notes_due(const GameDocument& document) {
  const Note* note = document.note_due();
  if (note == nullptr) return {};
  if (!document.view().viewer.is_umpire()) return NotesPage::tr("A private note is waiting.");
  return NotesPage::tr("A private note waits for %1.")
      .arg(qs(document.view().viewer_names(note->audience.viewers())));
}

NotesPage::NotesPage(GameDocument& document)
    : Page(document, "notes"),
      notes_(new RowList("note-list", 12)),
      from_(new Chooser("from", tr("From"))),
      to_(new AudiencePicker(document, tr("To whom?"))),
      text_(make_line("message", tr("What it says"))) {
  QPushButton* send = make_button(tr("Write the note"), "send-note", Look::primary);
  connect(send, &QPushButton::clicked, this, &NotesPage::confirm);
  connect(notes_, &RowList::opened, this,
          [this](const QString& key) { Q_EMIT note_opened(NoteId(key.toStdString())); });
  connect(from_, &Chooser::activated, this, [this] {
    if (const RoleView* chief = view().roles.find(RoleId(from_->id())))
      to_->set_audience(Value::List{chief->side});
  });
  notes_->setAccessibleName(tr("Private notes"));
  frame(tr("Private notes"),
        column_of(
            {notes_, section(tr("A new note"),
                             column_of({flow_of({from_, to_}, 4), text_,
                                        flow_of({send, make_button(tr("Record it as a deal"), "record-deal",
                                                                   this, &NotesPage::record_deal)})}))},
            14));
}

void NotesPage::refresh() {
  std::vector<Row> rows;
  for (const bool delivered : {false, true}) {
    for (const NoteView& note : std::views::reverse(view().notes)) {
      if (note.delivered != delivered || !note.id) continue;
      const Paper paper = note_paper(note, view());
      const QString waiting = note.held ? tr("held for their go") : tr("waiting");
      rows.push_back({.key = qs(note.id),
                      .runs = {{paper.title, delivered ? Tone::muted : Tone::ink, true},
                               {"\n" + cut_short(paper.text, 160), Tone::muted}},
                      .trailing = {delivered ? tr("✓ turn %1").arg(note.turn) : waiting,
                                   delivered ? Tone::muted : Tone::secret, !delivered},
                      .secret = true});
    }
  }
  if (rows.empty())
    rows.push_back(
        {{},
         {{tr("None yet. Scouts' reports and secret messages wait here to be handed over."), Tone::muted}}});
  notes_->set_rows(rows);

  std::vector<Named> senders{{{}, tr("Unsigned")}};
  for (const Offer& offer : view().offers) {
    if (!is_for_messages(offer, document().grammar())) continue;
    senders.push_back({qs(offer.by), tr("Directions from %1").arg(qs(name_of(view().roles, offer.by)))});
  }
  for (const Named& role : names_of(FieldType::role, view()))
    senders.push_back({signed_mark + role.id, tr("Signed by %1").arg(role.name)});
  from_->offer(senders);
}

void NotesPage::record_deal() {
  Value parties = to_->audience();
  if (const QString from = qs(from_->id()).remove(signed_mark);
      !from.isEmpty() && !contains(parties.list(), Value(from.toStdString())))
    parties.push(from.toStdString());
  if (parties.list().size() < 2 || text_->text().trimmed().isEmpty())
    return document().complain(tr("Choose two or more who are in the deal, and type its terms."));
  if (!document().busy())
    document().submit(
        {Value::object({{"do", "deal"}, {"audience", parties}, {"text", text_->text().toStdString()}}),
         [this] { wipe(*text_); }});
}

void NotesPage::confirm() {
  if (document().busy()) return;
  if (to_->audience().list().empty() || text_->text().trimmed().isEmpty())
    return document().complain(tr("A note needs someone to go to, and something to say."));
  Value command = Value::object({{"do", "rule"}});
  Value message = Value::object({{"audience", to_->audience()}, {"text", text_->text().toStdString()}});
  const auto offer = std::ranges::find_if(view().offers, [this](const Offer& each) {
    return each.by.str() == from_->id() && is_for_messages(each, document().grammar());
  });
  if (offer != view().offers.end()) {
    command = message.set("do", offer->verb).set("by", offer->by);
  } else if (qs(from_->id()).startsWith(signed_mark)) {
    command = message.set("do", "message").set("by", qs(from_->id()).remove(signed_mark).toStdString());
  } else {
    command.set("effects", Value::List{message.set("kind", "tell")});
  }
  document().submit({command, [this] { wipe(*text_); }});
}

}  // namespace sandtable::gui
