#include "gui/email/dispatch_page.hpp"

#include <QApplication>
#include <QDesktopServices>
#include <QDir>
#include <QUrl>

#include "gui/document/choosers.hpp"
#include "gui/document/saved_games.hpp"
#include "gui/kit/copying.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "json/names.hpp"
#include "paint/kit/strings.hpp"
#include "reports/eml.hpp"
#include "reports/files.hpp"
#include "sandtable/error.hpp"

namespace sandtable::gui {

DispatchPage::DispatchPage(GameDocument& document)
    : Page(document, "dispatches"),
      roles_(new ChipRow("recipients")),
      address_(make_line("address", tr("Their email address"))),
      deadline_(make_line("deadline", tr("Deadline for everyone, such as Friday noon"))),
      record_(with_name("record", new TextLabel)),
      unsend_(make_button(tr("It did not go"), "unsend", Look::quiet)),
      reveal_(make_button(tr("Reveal the seed, so that they can check the dice"), "reveal-seed")),
      outcome_(new Banner("dispatch-outcome")),
      preview_(with_name("preview", new TextLabel({}, {.scale = 0.92}))) {
  QPushButton* copy_it = make_button(tr("Copy"), "copy", this, &DispatchPage::copy, Look::primary);
  QPushButton* save_one = make_button(tr("Save as a draft"), "save-draft", this, [this] { save({role_}); });
  QPushButton* save_all = make_button(tr("Save all as drafts"), "save-drafts");
  QPushButton* replies = make_button(tr("Paste a reply"), "replies", this, &DispatchPage::replies_asked);
  deadline_->setText(qs(document.setup().deadline));
  frame(tr("Dispatches"),
        column_of(
            {flow_of({save_all, replies}), deadline_, reveal_,
             section(tr("To"), column_of({roles_, address_, flow_of({copy_it, save_one, unsend_}), record_})),
             outcome_, section(tr("What they will read"), preview_)},
            10));

  connect(roles_, &ChipRow::chosen, this,
          [this](int index) { turn_to(view().roles[static_cast<std::size_t>(index)].id); });
  for (const QLineEdit* line : {address_, deadline_})
    connect(line, &QLineEdit::editingFinished, this, &DispatchPage::keep_fields);
  connect(deadline_, &QLineEdit::textEdited, this, &DispatchPage::refresh);
  connect(save_all, &QPushButton::clicked, this,
          [this] { save(list_of(ids_of(view().roles)).ids<RoleId>()); });
  connect(reveal_, &QPushButton::clicked, this,
          [this] { this->document().submit({Value::object({{"do", "reveal-seed"}})}); });
  connect(unsend_, &QPushButton::clicked, this, [this] {
    this->document().keep_mailbox(role_, [](Mailbox& mailbox) {
      mailbox.sent.resize(std::max<std::size_t>(mailbox.sent.size(), 1) - 1);
    });
  });
  connect(&document, &GameDocument::kept, this, &DispatchPage::refresh);

  turn_to(view().roles[0].id);
  turn_to_unsent({});
}

namespace {

// With the deadline as it stands in its field, which may not have reached the disk yet.
mail::Dispatch dispatch_to(const Game& game, const RoleId& role, const QLineEdit& deadline) {
  const Viewer reader = game.cast().viewer(role);
  mail::Cover cover = mail::cover_for(game, reader);
  cover.deadline = deadline.text().trimmed().toStdString();
  return mail::dispatch_for(game, reader, cover);
}

}  // namespace

void DispatchPage::keep_fields() {
  document().keep_setup(
      [deadline = deadline_->text().trimmed().toStdString(), turn = view().turn.number](Setup& setup) {
        if (std::exchange(setup.deadline, deadline) != deadline) setup.deadline_turn = turn;
      });
  if (role_)
    document().keep_mailbox(role_, [address = address_->text().trimmed().toStdString()](Mailbox& mailbox) {
      mailbox.address = address;
    });
}

void DispatchPage::turn_to(const RoleId& role) {
  if (role != role_) {
    keep_fields();
    role_ = role;
    address_->setText(qs(document().game().mailbox(role).address));
  }
  refresh();
}

void DispatchPage::turn_to_unsent(const RoleId& just_sent) {
  for (const RoleView& role : view().roles) {
    if (role.id != just_sent && !mail::is_up_to_date(document().game(), role.id)) return turn_to(role.id);
  }
}

void DispatchPage::refresh() {
  const Game& game = document().game();
  QStringList names;
  for (const RoleView& role : view().roles)
    names << qs(role.name) + (mail::is_up_to_date(game, role.id) ? " ✓" : "");
  roles_->set_labels(names);
  roles_->set_lit(static_cast<int>(view().roles.index_of(role_)));
  QStringList turns;
  for (const Posting& posting : game.mailbox(role_).sent) turns << QString::number(posting.turn);
  turns.removeDuplicates();
  const bool current = mail::is_up_to_date(game, role_);
  const Setup& setup = game.setup();
  const bool stale = !view().turn.over && !setup.deadline.empty() &&
                     deadline_->text() == qs(setup.deadline) && setup.deadline_turn != view().turn.number;
  record_->set_runs(
      {{stale ? tr("The deadline is as it was in turn %1. ").arg(setup.deadline_turn) : QString(), Tone::bad},
       {mail::was_overtaken(game, game.mailbox(role_))
            ? tr("Their last one tells of steps that have been undone. ")
            : QString(),
        Tone::bad},
       {current ? tr("This one has gone. ") : tr("This one has not gone yet. "),
        current ? Tone::good : Tone::ink, true},
       {turns.isEmpty() ? QString() : tr("Sent on turn: %1.").arg(turns.join(", ")), Tone::muted}});
  unsend_->setVisible(current);
  reveal_->setVisible(view().turn.over && !game.seed_just_revealed());
  preview_->set_runs({{qs(dispatch_to(game, role_, *deadline_).body).replace("\n\n\n", "\n\n")}});
}

void DispatchPage::confirm() {
  if (!address_->hasFocus() && !deadline_->hasFocus()) copy();
}

void DispatchPage::mark_sent(const RoleId& role) {
  // The next paste is a reply, and must not land in an address.
  setFocus();
  const Game& game = document().game();
  const Posting posting{game.history().head(), game.world().turn.number,
                        static_cast<int>(game.seeds().size())};
  document().keep_mailbox(role, [posting](Mailbox& mailbox) {
    if (mailbox.sent.empty() || mailbox.sent.back() != posting) mailbox.sent.push_back(posting);
  });
}

void DispatchPage::copy() {
  const RoleId role = role_;
  if (!copy_text(qs(dispatch_to(document().game(), role, *deadline_).body), *this)) return outcome_->hide();
  outcome_->say(Banner::Mood::news,
                {{tr("%1 dispatch is on the clipboard.").arg(document().whose(role.str())), Tone::ink, true},
                 {" " + address_->text().trimmed(), Tone::muted}});
  keep_fields();
  mark_sent(role);
  turn_to_unsent(role);
}

void DispatchPage::save(const std::vector<RoleId>& roles) {
  keep_fields();
  const Game& game = document().game();
  const Path folder =
      document().path().empty()
          ? to_path(games_folder())
          : document().path().parent_path() / path_from(text_of(document().path().stem()) + " dispatches");
  QDir().mkpath(to_text(folder));
  Path file;
  for (const RoleId& role : roles) {
    const std::string address = role == role_ ? address_->text().toStdString() : game.mailbox(role).address;
    try {
      const QString when = view().turn.over ? tr("The end") : tr("Turn %1").arg(view().turn.number);
      file = folder / path_from(reports::safe_file_name(when + " - " + start_of(qs(role), 60)) + ".eml");
      reports::write_whole({{file, reports::as_eml(dispatch_to(game, role, *deadline_), address,
                                                   view_of(game, {game.cast().viewer(role), 0}))}});
    } catch (const Error& error) {
      turn_to(role);
      return outcome_->say(
          Banner::Mood::trouble,
          {{tr("%1 draft was not saved. %2").arg(document().whose(role.str()), qs(error.what()))}});
    }
    mark_sent(role);
  }
  const QUrl target = QUrl::fromLocalFile(to_text(roles.size() == 1 ? file : folder));
  outcome_->say(Banner::Mood::news, {{tr("Saved in %1. Open a draft to send it.").arg(to_text(folder))}},
                {{roles.size() == 1 ? tr("Open it") : tr("Open the folder"),
                  [target] { QDesktopServices::openUrl(target); }}});
}

}  // namespace sandtable::gui
