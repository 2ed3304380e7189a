#include "gui/email/form_intake.hpp"

#include <QPointer>

#include "base/text.hpp"
#include "gui/kit/preferences.hpp"
#include "json/json.hpp"
#include "paint/kit/strings.hpp"
#include "sandtable/error.hpp"

namespace sandtable::gui {
namespace {

// One form often serves every class, so its columns and its rows are remembered from game to game.
Preference<QString> matched_forms() {
  return {"forms/matchings", {}};
}

Preference<QStringList> rows_of_forms() {
  return {"forms/rows", {}};
}

mail::FormMemory memory_of_other_games() {
  try {
    return mail::decode_form_memory(parse_json(matched_forms().get().toStdString()));
  } catch (const std::runtime_error&) {
    return {};
  }
}

void remember_rows(const QStringList& keys) {
  if (keys.isEmpty()) return;
  const QStringList all = rows_of_forms().get() + keys;
  rows_of_forms().set(all.last(std::min(all.size(), static_cast<qsizetype>(mail::most_form_rows))));
}

QString so_many_rows(std::ptrdiff_t count) {
  return count == 1 ? FormIntake::tr("1 row") : FormIntake::tr("%1 rows").arg(count);
}

}  // namespace

FormIntake::FormIntake(GameDocument& document)
    : document_(&document), memory_(mail::decode_form_memory(document.setup().form)) {
  if (!memory_.matchings.empty()) sheet_.columns = memory_.matchings.back();
}

std::optional<mail::FormSheet> FormIntake::sheet_in(const std::string& text) const {
  mail::FormMemory known = memory_of_other_games();
  for (const mail::FormColumns& columns : memory_.matchings) known.match(columns);
  std::optional<mail::FormSheet> sheet = mail::read_form_sheet(text, document_->game(), known.matchings);
  // Without headings, nothing shows that this is the form that another game used.
  if (sheet && !sheet->has_headings && !contains(memory_.matchings, sheet->columns))
    sheet->is_matched = false;
  return sheet;
}

bool FormIntake::is_a_sheet(const std::string& text) const {
  try {
    return sheet_in(text).has_value();
  } catch (const Error&) {
    return false;
  }
}

bool FormIntake::take(const std::string& text) {
  try {
    std::optional<mail::FormSheet> sheet = sheet_in(text);
    if (!sheet) return false;
    sheet_ = std::move(*sheet);
  } catch (const Error& error) {
    document_->complain(qs(error.what()));
    return true;
  }
  if (sheet_.is_matched) {
    match(sheet_.columns);
  } else {
    held_.clear();
    Q_EMIT columns_wanted();
  }
  return true;
}

void FormIntake::match(const mail::FormColumns& columns) {
  sheet_.columns = columns;
  memory_.match(columns);
  keep_memory();
  mail::FormMemory for_other_games = memory_of_other_games();
  for_other_games.match(columns);
  matched_forms().set(qs(to_json(mail::encode_form_memory(for_other_games))));
  add_new_rows();
}

void FormIntake::keep_memory() {
  document_->keep_setup([form = mail::encode_form_memory(memory_)](Setup& setup) { setup.form = form; });
}

void FormIntake::add_rows_of_another_game() {
  takes_rows_of_another_game_ = true;
  add_new_rows();
}

void FormIntake::give(const RoleId& role) {
  if (held_.empty() || sending_) return;
  const mail::FormRow& row = held_.front();
  given_[row.key] = role;
  if (!row.role && !slug(row.team).empty()) {
    memory_.aliases[mail::alias_of(row.team)] = role;
    keep_memory();
  }
  add_new_rows();
}

void FormIntake::leave_out(std::size_t count) {
  if (sending_) return;
  QStringList keys;
  for (std::size_t at = 0; at < std::min(count, held_.size()); ++at) {
    memory_.left_out.insert(held_[at].key);
    keys << qs(held_[at].key);
  }
  remember_rows(keys);
  keep_memory();
  add_new_rows();
}

void FormIntake::add_new_rows() {
  to_send_.clear();
  held_.clear();
  of_another_game_ = 0;
  const QStringList had = takes_rows_of_another_game_ ? QStringList() : rows_of_forms().get();
  for (mail::FormRow& row : mail::new_rows(sheet_, document_->game(), memory_, given_)) {
    if (row.is_timed && row.old_key.empty() && had.contains(qs(row.key))) {
      ++of_another_game_;
    } else if (row.plans.empty()) {
      held_.push_back(std::move(row));
    } else {
      to_send_.push_back(std::move(row));
    }
  }
  if (!std::exchange(sending_, true)) send_next();
}

// One at a time, since each plan's slot depends on those before it.
void FormIntake::send_next() {
  const Game& game = document_->game();
  while (!to_send_.empty() && game.inbox().has_had(to_send_.front().key)) to_send_.pop_front();
  if (to_send_.empty()) return finish();
  const mail::FormRow row = to_send_.front();
  const mail::PastedPlan& plan = row.plans.front();
  std::vector<mail::PastedPlan>& rest = to_send_.front().plans;
  rest.erase(rest.begin());
  if (rest.empty()) to_send_.pop_front();
  // Straight to the host, since the document would show a refusal, and that may quote the team.
  document_->host().submit({.command = mail::submission_of(plan, row, game),
                            .done =
                                [intake = QPointer(this), row](const Receipt& receipt) {
                                  if (!intake.isNull()) intake->note_sent(row, receipt);
                                },
                            .pasted = plan.pasted});
}

void FormIntake::note_sent(mail::FormRow row, const Receipt& receipt) {
  if (receipt.refusal) {
    std::erase_if(to_send_, [&row](const mail::FormRow& other) { return other.key == row.key; });
    const bool unsaved = receipt.refusal->fault == Fault::not_saved;
    row.trouble =
        unsaved ? tr("It could not be saved in the game's file.").toStdString() : receipt.refusal->what();
    held_.push_back(std::move(row));
  } else if (row.plans.size() == 1) {
    added_ << qs(row.key);
  }
  send_next();
}

void FormIntake::finish() {
  sending_ = false;
  QStringList report{added_.isEmpty() ? tr("No new rows were added.")
                                      : tr("Added %1 from the form.").arg(so_many_rows(added_.size()))};
  if (!held_.empty()) report << tr("%1 must wait for you to decide.").arg(so_many_rows(std::ssize(held_)));
  if (of_another_game_ > 0) report << tr("%1 went into an earlier game.").arg(so_many_rows(of_another_game_));
  remember_rows(std::exchange(added_, {}));
  Q_EMIT finished(report.join(' '), of_another_game_ > 0);
}

}  // namespace sandtable::gui
