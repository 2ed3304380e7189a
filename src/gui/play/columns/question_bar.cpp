#include "gui/play/columns/question_bar.hpp"
#include "gui/projector/room_question.hpp"

#include <QDir>
#include <QFileDialog>

#include "gui/document/saved_games.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

using Mood = Banner::Mood;
using State = Privacy::State;

QuestionBar::QuestionBar(GameDocument& document, Banners banners, QWidget* screen)
    : QObject(screen), document_(&document), banners_(banners), screen_(screen) {
  connect(document_, &GameDocument::complaint, this, &QuestionBar::complain);
  connect(document_, &GameDocument::question, this, &QuestionBar::ask);
  connect(document_, &GameDocument::refused, this, &QuestionBar::show_refusal);
  connect(document_, &GameDocument::die_was_seen, this, &QuestionBar::offer_fresh_roll);
  connect(document_, &GameDocument::saving_changed, this, &QuestionBar::show_saving);
  // A message was worded for the last view, and may hold what the next must not.
  connect(document_, &GameDocument::changed, banners_.notice, &QWidget::hide);
  connect(&document.privacy(), &Privacy::changed, this, &QuestionBar::show_privacy);
  if (document.setup().one_laptop)
    connect(document_, &GameDocument::changed, this, &QuestionBar::show_privacy);
  show_privacy();
}

void QuestionBar::complain(const QString& message) const {
  banners_.notice->mention(Mood::news, message);
}

void QuestionBar::ask(const QString& message, const std::vector<Answer>& answers) {
  banners_.notice->mention(Mood::news, message, answers);
  Q_EMIT asked();
}

void QuestionBar::as_umpire(const std::function<void()>& act) {
  const auto look = [this, act] {
    document_->privacy().with_secrets([this, act] {
      if (!document_->view().viewer.is_umpire()) document_->look_through(Viewer::umpire());
      act();
    });
  };
  if (document_->own_eyes().is_umpire() || document_->view().viewer.is_umpire()) return look();
  ask(tr("That shows the bots' secrets."), {{tr("Show them"), look}});
}

void QuestionBar::show_refusal(const Submission& submission, const Refusal& refusal) {
  if (refusal.fault == Fault::not_saved) {
    unsaved_ = submission;
    return;
  }
  if (refusal.fault == Fault::dice_needed) return ask_for_die(submission, refusal);
  // The rule that stops a hidden army would say where it is, and the one that stops a card what is on it.
  const UnitView* unit = document_->view().units.find(submission.command["unit"].id<UnitId>());
  const bool telling =
      unit != nullptr && (unit->is(last_seen_condition) ||
                          (unit->traits.conceals && submission.command["do"] != Value("expose")));
  if (telling && !document_->may_see(unit->side) && !document_->privacy().allows_secrets()) {
    return document_->ask_to_see(unit->side, [this, submission] { document_->submit(submission); });
  }
  std::vector<Answer> answers;
  if (refusal.can_force) {
    Submission forced = submission;
    forced.command.set("force", true);
    answers.push_back({tr("Do it anyway"), [this, forced] { document_->submit(forced); }});
  }
  banners_.notice->mention(Mood::trouble, qs(refusal.what()), std::move(answers));
  if (refusal.can_force) Q_EMIT asked();
}

void QuestionBar::ask_for_die(const Submission& submission, const Refusal& refusal) {
  constexpr int most_buttons = 20;
  if (refusal.die_sides > most_buttons) {
    return complain(tr("%1 Type what it shows beside Roll.").arg(qs(refusal.what())));
  }
  std::vector<Answer> faces;
  for (int face = 1; face <= refusal.die_sides; ++face) {
    Submission with_die = submission;
    with_die.command.set("dice", Value(submission.command["dice"]).push(face));
    faces.push_back({QString::number(face), [this, with_die] { document_->submit(with_die); }});
  }
  banners_.notice->mention(Mood::news, qs(refusal.what()), std::move(faces));
  Q_EMIT answered();
}

void QuestionBar::offer_fresh_roll(const Submission& submission, const StreamId& stream) {
  Submission settled = submission;
  settled.keeps_die = true;
  const auto fresh = [this, settled, stream] {
    document_->submit({Value::object({{"do", "fresh-roll"}, {"stream", stream}}),
                       [this, settled] { document_->submit(settled); }});
  };
  ask(tr("This die was seen before the undo, and the rating has changed since."),
      {{tr("Fresh roll"), fresh},
       {tr("Keep the same die"), [this, settled] { document_->submit(settled); }}});
}

void QuestionBar::show_saving(const QString& trouble) {
  if (trouble.isEmpty()) return banners_.saving->hide();
  const auto again = [this, trouble] {
    show_saving(trouble);
    if (unsaved_) document_->submit(*std::exchange(unsaved_, std::nullopt));
  };
  const auto elsewhere = [this, trouble] {
    show_saving(trouble);
    save_elsewhere();
  };
  banners_.saving->say(Mood::trouble, {{tr("The game is not being saved. "), Tone::bad, true}, {trouble}},
                       {{tr("Save in another place…"), elsewhere}, {tr("Try again"), again}});
}

void QuestionBar::save_elsewhere() {
  const QString folder = QDir(games_folder()).exists() ? games_folder() : QDir::homePath();
  const QString suggested = to_text(unused_path(to_path(folder), text_of(document_->path().stem())));
  auto* dialog =
      new QFileDialog(screen_, tr("Save in another place"), suggested, tr("Sandtable games (*.sandtable)"));
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setDefaultSuffix("sandtable");
  // No game is ever overwritten, so there is nothing to confirm.
  dialog->setOption(QFileDialog::DontConfirmOverwrite);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  connect(dialog, &QFileDialog::fileSelected, this, &QuestionBar::save_as);
  dialog->open();
}

void QuestionBar::save_as(const QString& path) {
  document_->move_to(to_path(path), [this] {
    remember_game(document_->path());
    complain(tr("The game goes on in %1.").arg(to_text(document_->path())));
    if (unsaved_) document_->submit(*std::exchange(unsaved_, std::nullopt));
  });
}

bool QuestionBar::may_leave(const std::function<void()>& leave) {
  if (document_->is_saved() || leaves_anyway_) return true;
  const auto anyway = [this, leave] {
    leaves_anyway_ = true;
    leave();
  };
  banners_.notice->mention(
      Mood::trouble, tr("The game's file cannot be reached. If you leave now, the game may be lost."),
      {{tr("Save in another place…"), [this] { save_elsewhere(); }}, {tr("Leave anyway"), anyway}});
  return false;
}

// With two players at one laptop, who has it.
void QuestionBar::show_seats() {
  const View& view = document_->view();
  Banner& banner = *banners_.privacy;
  const auto seat = [this](const SideId& side) {
    return [this, side] {
      Q_EMIT answered();
      document_->take_seat(side);
    };
  };
  if (!document_->setup().one_laptop || view.turn.over) return banner.hide();
  if (const Side* seated = view.sides.find(view.viewer.side)) {
    return banner.say(
        Mood::secret,
        {{tr("%1 secrets are showing. ").arg(document_->whose(seated->id.str())), Tone::secret, true},
         {tr("The other player looks away.")}},
        {{tr("Hide them (F9)"), seat({})}});
  }
  if (const Side* wanted = view.sides.find(view.situation.private_to)) {
    return banner.say(Mood::news,
                      {{tr("Pass the laptop to %1. ").arg(qs(wanted->name)), Tone::ink, true},
                       {tr("Nothing secret is showing.")}},
                      {{tr("I am %1 (F9)").arg(qs(wanted->name)), seat(wanted->id)}});
  }
  std::vector<Answer> peeks;
  for (const Side& side : view.sides) {
    const auto face_down = [&side](const UnitView& unit) {
      return unit.side == side.id && unit.traits.conceals && unit.status == Status::in_play;
    };
    const QString peek =
        document_->is_plural(side.id.str()) ? tr("%1 peek at their cards") : tr("%1 peeks at its cards");
    if (std::ranges::any_of(view.units, face_down)) peeks.push_back({peek.arg(qs(side.name)), seat(side.id)});
  }
  peeks.empty() ? banner.hide() : banner.say(Mood::news, {{tr("Both players may look.")}}, peeks);
}

void QuestionBar::show_privacy() {
  Privacy& privacy = document_->privacy();
  const auto become = [this, &privacy](State state) {
    return [this, &privacy, state] {
      Q_EMIT answered();
      privacy.set_state(state);
    };
  };
  Banner& banner = *banners_.privacy;
  const bool shared = document_->setup().one_laptop;
  switch (privacy.state()) {
    case State::unasked: ask_about_the_room(banner, privacy, [this] { Q_EMIT answered(); }); break;
    case State::awaiting_cover:
      banner.say(Mood::secret,
                 {{shared ? tr("This shows both sides' secrets. ") : tr("Freeze or cover the projector. "),
                   Tone::secret, true},
                  {tr("What comes next is secret.")}},
                 {{shared ? tr("Show them (F9)") : tr("It is covered (F9)"), become(State::covered)},
                  {tr("Cancel"), become(State::mirrored)}});
      break;
    case State::covered:
      banner.say(Mood::secret,
                 {{tr("Secrets are showing. "), Tone::secret, true},
                  {shared ? QString() : tr("Hide them before you uncover the projector.")}},
                 {{tr("Hide the secrets (F9)"), become(State::mirrored)}});
      break;
    case State::unseen: banner.hide(); break;
    case State::mirrored: show_seats(); break;
  }
}

}  // namespace sandtable::gui
