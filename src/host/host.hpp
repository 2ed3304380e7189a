#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>

#include "base/refusal.hpp"
#include "game/game_file.hpp"
#include "view/viewing.hpp"

namespace sandtable {

// What became of a submission.
struct Receipt {
  // As it was read. It is empty if it could not be.
  Command command;
  std::optional<Refusal> refusal = {};
  // The refusal is for a fault in the program or the file, and not in the command.
  bool broken = false;
  // It was not played, since it would get an undone step's die from this stream at other odds.
  StreamId seen_die = {};
  // Those that it made. Only `accept` makes more than one.
  std::vector<StepId> steps = {};

  [[nodiscard]] bool played() const { return !refusal && !seen_die; }
};

struct Submission {
  Value command;
  // Called once its step is on disk, and before any view shows it.
  std::function<void()> saved = {};
  // The umpire has chosen to keep a die that has been seen.
  bool keeps_die = false;
  // The role that sent it. Without one it is the umpire's, unless the command has a `from`.
  RoleId from = {};
  // A bot's dice are seeded, even one that has been seen, whatever the settings say.
  bool by_a_bot = false;
  // Called last, when every view is up to date, whether or not it was played.
  std::function<void(const Receipt&)> done = {};
  // For a role's words that the umpire has pasted.
  Pasted pasted = {};
};

// The one way into a game, for the console, the command line, the library, the bots and the tests. It checks
// who sent a command, works out its step, writes it, commits it and rebuilds the views, one command at a
// time.
class Host {
 public:
  // What a console wants, and a program does not.
  struct Settings {
    // A go with nothing left in it passes on by itself.
    bool passes_spent_goes = false;
    // Undo and redo treat such a pass as a part of the step before it.
    bool undoes_across_passes = false;
    bool guards_seen_dice = false;
    // The umpire's commands ask for the faces of real dice.
    bool real_dice = false;
    // The roles that have a device, on which they read their own notes.
    std::vector<RoleId> connected = {};
  };
  // Runs `write`, perhaps on another thread, and then `then` on the host's own.
  using Writer = std::function<void(std::function<void()> write, std::function<void()> then)>;
  // `just_played` is false after an undo or a refresh. The view is null if the game is too damaged to give
  // one.
  using Subscriber = std::function<void(const std::shared_ptr<const View>& view, bool just_played)>;

  struct Events {
    // Asked before each command, so that the settings may change in mid-game.
    std::function<Settings()> settings = [] { return Settings(); };
    Writer writer = [](const std::function<void()>& write, const std::function<void()>& then) {
      write();
      then();
    };
    // With the cause when saving has failed, and with nothing when it works again.
    std::function<void(const std::string&)> saving_changed = [](const std::string& /*trouble*/) {};
    // In place of new views, when only the inbox has changed. By default they are built again.
    std::function<void()> inbox_changed = {};
    // For what goes wrong with nobody waiting on it, such as a view or a pass.
    std::function<void(const Refusal&)> failed = [](const Refusal& /*refusal*/) {};
  };

  explicit Host(OpenGame open) : Host(std::move(open), Events()) {}
  Host(OpenGame open, Events events);
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  ~Host() = default;

  void submit(Submission submission);
  // For a host that writes on its own thread, and so is done at once.
  Receipt play(Value command, const RoleId& from = {});
  // Keeps a line that is no step, such as the set-up, if `make` gives one when its turn comes.
  void keep(std::function<std::optional<Entry>(const Game&)> make, std::function<void()> done = {});
  // Notices a file that has gone, before the next step needs it.
  void watch_file();

  // The view is built now and after each change, in the order of subscribing, as `ask` then asks for it.
  void subscribe(std::function<ViewRequest()> ask, Subscriber subscriber);
  // For whoever builds its own views: it is called after the subscribers, with the command that changed the
  // game, or an empty one. It is forgotten when its last other owner lets it go.
  using Watcher = std::function<void(const Command& command)>;
  void add_watcher(std::weak_ptr<const Watcher> watcher) { watchers_.push_back(std::move(watcher)); }
  void refresh(bool just_played = false, const Command& command = {});

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const GameFile& file() const { return file_; }
  [[nodiscard]] const Path& path() const { return path_; }
  // What was found on opening the file.
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }
  // A command has been taken and is not yet done.
  [[nodiscard]] bool busy() const { return commands_under_way_ > 0; }
  [[nodiscard]] bool idle() const { return !writing_ && tasks_.empty(); }
  [[nodiscard]] bool is_saved() const { return saved_; }
  // The step that undo would take back, with any passes after it. Null at the start.
  [[nodiscard]] const Step* undoable() const;
  // The latest that a subscriber was given, or else a new one without its story.
  [[nodiscard]] std::shared_ptr<const View> umpires_view() const;

 private:
  struct Subscription {
    std::function<ViewRequest()> ask;
    Subscriber subscriber;
  };

  void run_tasks();
  void write(std::function<void()> writing, std::function<void(const std::string&)> then);
  void tell_watchers(const Command& command);
  void note_saving(const std::string& trouble);
  void carry_out(const Submission& submission);
  void begin(const Submission& submission, Receipt& receipt);
  void commit(const Submission& submission, Receipt receipt, std::vector<Entry> lines);
  void finish(const Submission& submission, Receipt receipt);
  // Ahead of anything that is waiting.
  void go_on_with(Submission submission);

  Game game_;
  GameFile file_;
  Path path_;
  std::vector<std::string> notes_;
  Events events_;
  std::vector<Subscription> subscriptions_;
  std::vector<std::weak_ptr<const Watcher>> watchers_;
  mutable std::shared_ptr<const View> umpires_view_;
  std::deque<std::function<void()>> tasks_;
  int commands_under_way_ = 0;
  bool running_ = false;
  bool writing_ = false;
  bool saved_ = true;
};

}  // namespace sandtable
