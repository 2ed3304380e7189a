#pragma once

#include <QObject>
#include <QTimer>
#include <functional>
#include <memory>

#include "gui/document/map_question.hpp"
#include "gui/document/privacy.hpp"
#include "gui/kit/banner.hpp"
#include "gui/kit/worker.hpp"
#include "host/host.hpp"

namespace sandtable::gui {

enum class Presence : std::uint8_t { connected, writing };
// It lacks the roles that have no device, and is nothing at all until the teams are invited.
using Presences = std::optional<std::map<RoleId, Presence>>;

// A game that is open in the console. It gives the host a thread to write on, chooses whose eyes the console
// looks through, and turns what the host says into signals.
class GameDocument final : public QObject {
  Q_OBJECT

 public:
  GameDocument(OpenGame open, Privacy& privacy, QObject* parent = nullptr);
  ~GameDocument() override;

  // Unless it is a bot's, the umpire is told of any refusal.
  void submit(Submission submission);
  // A ruling with one effect, and no note.
  void rule(const Value& effect);
  // A go that passed on by itself is taken back, or played again, with the step that ended it.
  void undo();
  void redo();
  // These put a message before the umpire, from any part of the play screen.
  void complain(const QString& message) { Q_EMIT complaint(message); }
  void ask(const QString& message, const std::vector<Answer>& answers) { Q_EMIT question(message, answers); }
  // These are no steps, and undo leaves them alone.
  void keep_setup(std::function<void(Setup&)> change);
  void keep_mailbox(const RoleId& role, std::function<void(Mailbox&)> change);
  void keep_unsent(const Value& words);
  // Waits for the disk, since there may be no later chance.
  void finish_writing();
  // Goes on in a new file, and then calls `done`.
  void move_to(const Path& path, std::function<void()> done = {});

  // The console's view: through the chosen eyes, or the room's while it may not show secrets.
  [[nodiscard]] const View& view() const { return *view_; }
  [[nodiscard]] std::shared_ptr<const View> shared_view() const { return view_; }
  [[nodiscard]] std::shared_ptr<const View> room_view() const { return room_; }
  // Through any eyes but the umpire's, the console's view lacks the offers that depend on a secret.
  [[nodiscard]] std::vector<Offer> all_offers() const { return host_.umpires_view()->offers; }
  void look_through(const Viewer& eyes);
  // The umpire's, or for one person who plays against bots, their side's.
  [[nodiscard]] const Viewer& own_eyes() const { return own_eyes_; }
  void take_side(const SideId& side);
  // With two players at one laptop: this side has it, until the phase ends. Empty gives it back to both.
  void take_seat(const SideId& side);
  [[nodiscard]] bool may_see(const SideId& side) const { return Audience(side).includes(view_->viewer); }
  // Does it once the console may show the side's secrets.
  void ask_to_see(const SideId& side, const std::function<void()>& act);
  void show_whole_story();
  [[nodiscard]] bool story_is_cut() const { return view_->story.size() >= story_length_; }

  // These try a command out, and throw Refusal. An attack and a move are judged by what the console's viewer
  // knows.
  [[nodiscard]] std::optional<Combat> preview(const Value& attack) const;
  [[nodiscard]] std::vector<March> marches(const Value& move) const;
  [[nodiscard]] Odds odds(const Value& command) const { return game().odds(game().read(command)); }
  // An argument with the standing pros and cons that would count in it.
  [[nodiscard]] Value with_standing(const Value& argument) const;
  // The combats that would be open if it succeeded. Only the umpire is told of any.
  [[nodiscard]] std::vector<Combat> combats_after(const Value& command) const;

  // Whatever is secret in the rest must wait for privacy().
  [[nodiscard]] const Scenario& scenario() const { return game().scenario(); }
  [[nodiscard]] const Cast& cast() const { return game().cast(); }
  // Whether a side's or a role's name takes a plural verb.
  [[nodiscard]] bool is_plural(const std::string& id) const {
    return sandtable::is_plural(game().world(), id);
  }
  // "Lee's", "the Kurds'". A name of more than `longest` letters is cut short.
  [[nodiscard]] QString whose(const std::string& id, qsizetype longest = 200) const;
  [[nodiscard]] const Setup& setup() const { return game().setup(); }
  [[nodiscard]] bool is_a_class() const { return game().is_a_class(); }
  // The room's view, with enough of its story for a recap.
  [[nodiscard]] std::shared_ptr<const View> room_with_its_story() const;
  [[nodiscard]] const Grammar& grammar() const { return game().book().grammar; }
  [[nodiscard]] const RuleSystem& rules() const { return *game().book().rules; }
  [[nodiscard]] const Value& unsent() const { return game().unsent(); }
  [[nodiscard]] Situation umpires_situation() const { return host_.umpires_view()->situation; }
  // The first note that should be handed over now, if there is one. While the room can see the console, or
  // once a note is held, it waits for its recipient's go, so that its timing gives nothing away.
  [[nodiscard]] const Note* note_due() const;
  // Whether it is for the side of one person who plays against bots.
  [[nodiscard]] bool is_for_the_player(const NoteId& id) const;
  // What one role may know, without the story.
  [[nodiscard]] View view_for(const RoleId& role) const { return view_of(game(), {cast().viewer(role), 0}); }
  // Whether a dispatch has gone out that tells of a step that has since been undone.
  [[nodiscard]] bool has_overtaken_a_dispatch() const;
  [[nodiscard]] StepId head() const { return game().history().head(); }
  [[nodiscard]] const Step& step(StepId id) const { return game().history().at(id); }
  // False for a step that has been undone.
  [[nodiscard]] bool has_played(StepId id) const { return game().history().leads_to(id, head()); }
  // How things stood before the step, as the room knew them.
  [[nodiscard]] Situation situation_before(const Step& step) const;
  // How many steps back the unit's first open move of this go lies. Zero if it has made none.
  [[nodiscard]] int steps_since_open_move(const UnitId& id) const;

  // The whole game is for the debrief, exports, dispatches and bots, and not for a page of play.
  [[nodiscard]] const Game& game() const { return host_.game(); }
  // For the teams' devices, which send commands and build views of their own.
  [[nodiscard]] Host& host() { return host_; }
  // What the roles have sent. Their words must wait for privacy(), or for the umpire to show them.
  [[nodiscard]] const std::vector<SentView>& inbox() const { return host_.umpires_view()->inbox; }
  [[nodiscard]] const std::vector<RoleId>& sent_back() const { return host_.umpires_view()->sent_back; }
  [[nodiscard]] const Presences& presences() const { return presences_; }
  void set_presences(const Presences& presences);
  [[nodiscard]] MapQuestion& map_question() { return map_question_; }
  [[nodiscard]] Privacy& privacy() const { return *privacy_; }
  [[nodiscard]] const Path& path() const { return host_.path(); }
  // A command has been taken and is not yet on disk.
  [[nodiscard]] bool busy() const { return host_.busy(); }
  // Its act sends the command, unless a step is still under way, as it is in the middle of a double click.
  [[nodiscard]] Answer sending(const QString& label, const Value& command);
  [[nodiscard]] bool idle() const { return host_.idle(); }
  [[nodiscard]] bool is_saved() const { return host_.is_saved(); }
  // The step that undo would take back. Null at the start.
  [[nodiscard]] const Step* undoable() const { return host_.undoable(); }
  [[nodiscard]] std::optional<StepId> redoable() const { return game().history().redo_after(head()); }

 Q_SIGNALS:
  // `just_played` is false after an undo, or a change of eyes.
  void changed(bool just_played);
  // The public view, which is all that the projector is given.
  void room_changed(const std::shared_ptr<const sandtable::View>& view, bool just_played);
  void refused(const sandtable::Submission& submission, const sandtable::Refusal& refusal);
  // The argument would get the die that it got before it was undone, and its rating has changed.
  void die_was_seen(const sandtable::Submission& submission, const sandtable::StreamId& stream);
  void complaint(const QString& message);
  void question(const QString& message, const std::vector<sandtable::gui::Answer>& answers);
  void undone(const sandtable::Command& command);
  // Something has arrived or been sent back. Nothing else has changed, so no view is built.
  void inbox_changed();
  void presences_changed();
  // The set-up or a mailbox has changed.

  void kept();
  // With the cause when saving has failed, and empty when it works again.
  void saving_changed(const QString& trouble);

 private:
  Host::Events events();
  [[nodiscard]] Refusal not_seated(const SideId& side) const;

  Host host_;
  Privacy* privacy_;
  Viewer eyes_ = Viewer::umpire();
  Viewer own_eyes_ = Viewer::umpire();
  Viewer seat_;
  std::string seated_in_;
  std::size_t story_length_ = 40;
  std::shared_ptr<const View> view_;
  std::shared_ptr<const View> room_;

  Presences presences_;
  MapQuestion map_question_;
  QTimer watch_;
  Worker writer_;
};

}  // namespace sandtable::gui
