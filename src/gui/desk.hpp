#pragma once

#include <QObject>
#include <QTimer>
#include <deque>
#include <functional>
#include <memory>

#include "core/game_file.hpp"
#include "core/refusal.hpp"
#include "gui/privacy.hpp"
#include "gui/worker.hpp"

namespace sandtable::gui {

// A command on its way through the desk.
struct Errand {
  Value command;
  // Called once its step is on disk, and just before it is shown.
  std::function<void()> done = {};
  // The umpire has chosen to keep a die that has been seen.
  bool keeps_die = false;
  // A bot's dice are always seeded, and its refusals come here, and not to the umpire.
  std::function<void()> bot_refused = {};
};

// The one object between a game and its widgets. They send it commands and paint its views.
// Lines are written on another thread, and a step is shown only when its line is on disk.
class Desk final : public QObject {
  Q_OBJECT

 public:
  Desk(OpenGame open, Privacy& privacy, QObject* parent = nullptr);
  Desk(const Desk&) = delete;
  Desk& operator=(const Desk&) = delete;
  ~Desk() override;

  void submit(Errand errand);
  // A go that passed on by itself is taken back, or played again, with the step that ended it.
  void undo();
  void redo();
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
  [[nodiscard]] std::vector<Offer> all_offers() const;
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

  // For the game's own facts. Whatever is secret in it must wait for privacy().
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] Privacy& privacy() const { return *privacy_; }
  [[nodiscard]] const Path& path() const { return path_; }
  // A command has been taken and is not yet on disk.
  [[nodiscard]] bool busy() const { return commands_under_way_ > 0; }
  [[nodiscard]] bool idle() const { return !writing_ && tasks_.empty(); }
  [[nodiscard]] bool is_saved() const { return saved_; }
  // The step that undo would take back. Null at the start.
  [[nodiscard]] const Step* undoable() const;
  [[nodiscard]] bool can_redo() const;

 Q_SIGNALS:
  // `just_played` is false after an undo, or a change of eyes.
  void changed(bool just_played);
  void refused(const sandtable::gui::Errand& errand, const sandtable::Refusal& refusal);
  // The argument would get the die that it got before it was undone, and its rating has changed.
  void die_was_seen(const sandtable::gui::Errand& errand, const sandtable::StreamId& stream);
  void undone(const sandtable::Command& command);
  // The set-up or a mailbox has changed.
  void kept();
  // With the cause when saving has failed, and empty when it works again.
  void saving_changed(const QString& trouble);

 private:
  void enqueue(std::function<void()> task);
  void pump();
  void carry_out(const Errand& errand);
  void finish(const Errand& errand, const Command& command, Entry entry);
  // Runs `write` off this thread, and then `then` on it, with the cause of any failure.
  void on_disk(std::function<void()> write, std::function<void(const QString&)> then);
  void note_saving(const QString& trouble);
  void watch_file();
  void keep_line(const Entry& entry);

  [[nodiscard]] Refusal not_seated(const SideId& side) const;
  void pass_if_spent();
  void refresh(bool just_played);
  void build_views();

  Game game_;
  GameFile file_;
  Path path_;
  Privacy* privacy_;
  Viewer eyes_ = Viewer::umpire();
  Viewer own_eyes_ = Viewer::umpire();
  Viewer seat_;
  std::string seated_in_;
  std::size_t story_length_ = 40;
  std::shared_ptr<const View> view_;
  std::shared_ptr<const View> room_;

  std::deque<std::function<void()>> tasks_;
  int commands_under_way_ = 0;
  bool writing_ = false;
  bool saved_ = true;
  QTimer watch_;
  Worker writer_;
};

}  // namespace sandtable::gui
