#include "host/host.hpp"

#include "base/diagnostics.hpp"
#include "game/acceptance.hpp"
#include "game/verify.hpp"
#include "host/inbox.hpp"
#include "host/notes.hpp"
#include "host/pacing.hpp"
#include "host/senders.hpp"
#include "json/reader.hpp"

namespace sandtable {
namespace {

// A picture is too large for a command, so one may name its file. The step keeps the picture itself.
Command with_pictures(Command command, const Scenario& scenario) {
  if (!command.has("picture") && !command.has("board")) return command;
  Problems problems;
  command.fields = with_pictures_taken_in(std::move(command.fields), problems);
  refuse_for(problems);
  const Value& picture = command.fields["picture"];
  if (!picture.is_text() || picture.picture() || scenario.pictures.find(picture.id<PictureId>()) != nullptr)
    return command;
  try {
    command.fields.set("picture", artwork_from_file(path_from(picture.text())).data);
  } catch (const Error& error) {
    throw Refusal(dynamic_cast<const PastLimit*>(&error) != nullptr ? Fault::limit : Fault::bad_command,
                  std::string("picture: ") + error.what());
  }
  return command;
}

bool is_from_a_role(const Submission& submission) {
  return submission.from || names_a_sender(submission.command);
}

// A team's command may arrive at any moment, and must not make the console ignore the umpire's next key.
int counts_as_busy(const Submission& submission) {
  return submission.by_a_bot || !submission.from ? 1 : 0;
}

}  // namespace

Host::Host(OpenGame open, Events events)
    : game_(std::move(open.game)),
      file_(std::move(open.file)),
      path_(file_.path()),
      notes_(std::move(open.notes)),
      events_(std::move(events)) {}

void Host::subscribe(std::function<ViewRequest()> ask, Subscriber subscriber) {
  const Subscription& added =
      subscriptions_.emplace_back(Subscription{std::move(ask), std::move(subscriber)});
  std::shared_ptr<const View> view;
  try {
    view = std::make_shared<const View>(view_of(game_, added.ask()));
  } catch (const std::exception& error) {
    subscriptions_.pop_back();
    throw Error(blame_for(game_, error));
  }
  added.subscriber(view, false);
}

void Host::refresh(bool just_played, const Command& command) {
  for (const Subscription& subscription : std::vector(subscriptions_)) {
    std::shared_ptr<const View> view;
    std::string blame;
    try {
      view = std::make_shared<const View>(view_of(game_, subscription.ask()));
      if (view->viewer.is_umpire()) umpires_view_ = view;
    } catch (const std::exception& error) {
      blame = blame_for(game_, error);
    }
    subscription.subscriber(view, just_played && view);
    if (!view) events_.failed(Refusal(Fault::bad_command, blame));
  }
  tell_watchers(command);
}

void Host::tell_watchers(const Command& command) {
  std::erase_if(watchers_, [](const auto& watcher) { return watcher.expired(); });
  for (const auto& kept : std::vector(watchers_)) {
    if (const auto watcher = kept.lock()) (*watcher)(command);
  }
}

std::shared_ptr<const View> Host::umpires_view() const {
  if (!umpires_view_) umpires_view_ = std::make_shared<const View>(view_of(game_, {Viewer::umpire(), 0}));
  return umpires_view_;
}

void Host::run_tasks() {
  // A task that submits another must finish before that one begins.
  if (std::exchange(running_, true)) return;
  while (!writing_ && !tasks_.empty()) {
    const std::function<void()> task = std::move(tasks_.front());
    tasks_.pop_front();
    task();
  }
  running_ = false;
}

void Host::write(std::function<void()> writing, std::function<void(const std::string&)> then) {
  writing_ = true;
  const auto trouble = std::make_shared<std::string>();
  events_.writer(
      [trouble, writing = std::move(writing)] {
        try {
          writing();
        } catch (const std::exception& error) {
          *trouble = error.what();
        }
      },
      [this, trouble, then = std::move(then)] {
        then(*trouble);
        writing_ = false;
        run_tasks();
      });
}

void Host::note_saving(const std::string& trouble) {
  if (saved_ && trouble.empty()) return;
  saved_ = trouble.empty();
  events_.saving_changed(trouble);
}

void Host::watch_file() {
  if (!idle() || !saved_ || path_.empty()) return;
  const auto look = [path = path_] {
    if (std::error_code ignored; !std::filesystem::exists(path, ignored))
      throw Error(text_of(path) + " has gone. The whole game is still here in memory.");
  };
  write(look, [this](const std::string& trouble) { note_saving(trouble); });
}

void Host::keep(std::function<std::optional<Entry>(const Game&)> make, std::function<void()> done) {
  tasks_.emplace_back([this, make = std::move(make), done = std::move(done)] {
    const std::optional<Entry> made = make(game_);
    if (!made || !saved_) return;
    write([this, entry = *made] { file_.append(entry); },
          [this, entry = *made, done](const std::string& trouble) {
            note_saving(trouble);
            const std::vector<Chair> bots = game_.setup().bots;
            if (trouble.empty()) game_.commit(entry);
            if (bots != game_.setup().bots) refresh();
            if (done) done();
          });
  });
  run_tasks();
}

void Host::submit(Submission submission) {
  commands_under_way_ += counts_as_busy(submission);
  tasks_.emplace_back([this, submission = std::move(submission)] { carry_out(submission); });
  run_tasks();
}

void Host::go_on_with(Submission submission) {
  ++commands_under_way_;
  tasks_.emplace_front([this, submission = std::move(submission)] { carry_out(submission); });
}

Receipt Host::play(Value command, const RoleId& from) {
  Receipt kept;
  submit({.command = std::move(command), .from = from, .done = [&kept](const Receipt& receipt) {
            kept = receipt;
          }});
  return kept;
}

void Host::carry_out(const Submission& submission) {
  Receipt receipt;
  try {
    return begin(submission, receipt);
  } catch (const Refusal& refusal) {
    log_info("refused a command: " + std::string(fault_name(refusal.fault)));
    receipt.refusal = refusal;
  } catch (const std::exception& error) {
    receipt.refusal = Refusal(Fault::bad_command, blame_for(game_, error));
    receipt.broken = true;
  }
  finish(submission, std::move(receipt));
}

void Host::begin(const Submission& submission, Receipt& receipt) {
  const Settings settings = events_.settings();
  const bool from_a_role = is_from_a_role(submission);
  Command& command = receipt.command;
  command = from_a_role
                ? read_from_role(game_, submission.command, submission.from)
                : with_pictures(game_.read(with_votes_cast(game_, submission.command)), game_.scenario());
  // These only ask, so whoever sent them makes the answer.
  if (command.verb() == "view" || command.verb() == "odds") return finish(submission, receipt);
  if (command.verb() == "save-as") {
    const Path path = path_from(command.text("path"));
    return write([this, path] { file_.move_to(path); },
                 [this, submission, receipt, path](const std::string& trouble) mutable {
                   if (trouble.empty()) {
                     path_ = path;
                     note_saving({});
                   } else {
                     receipt.refusal = Refusal(Fault::not_saved, trouble);
                   }
                   finish(submission, receipt);
                 });
  }

  const bool seeded = from_a_role || submission.by_a_bot;
  if (settings.real_dice && !seeded && !command.has("dice")) command.fields.set("dice", Value::List());
  const auto lines = std::make_shared<std::vector<Entry>>(prepare_lines(game_, command, submission.pasted));
  for (const Entry& line : *lines) {
    const auto* step = std::get_if<Step>(&line);
    if (step != nullptr && settings.guards_seen_dice && !seeded && !submission.keeps_die)
      receipt.seen_die = seen_die_in(game_, *step);
    if (receipt.seen_die) return finish(submission, receipt);
  }
  hold_planted_notes(settings.connected, game_, *lines);
  write([this, lines] { file_.append(*lines); },
        [this, submission, receipt, lines](const std::string& trouble) mutable {
          note_saving(trouble);
          if (trouble.empty()) return commit(submission, receipt, std::move(*lines));
          receipt.refusal = Refusal(Fault::not_saved, trouble);
          finish(submission, receipt);
        });
}

void Host::commit(const Submission& submission, Receipt receipt, std::vector<Entry> lines) {
  const Settings settings = events_.settings();
  const History& history = game_.history();
  const bool left_a_pass = is_automatic(history.at(history.head()));
  const bool is_step = std::holds_alternative<Step>(lines.front());
  const bool only_the_inbox = std::holds_alternative<InboxChange>(lines.front());
  const Command command = is_step ? Command{{std::get<Step>(lines.front()).command}} : receipt.command;
  bool was_offered = false;
  for (const Entry& line : lines) {
    const auto* step = std::get_if<Step>(&line);
    if (step == nullptr) continue;
    receipt.steps.push_back(step->id);
    was_offered =
        was_offered || (settings.passes_spent_goes && is_part_of_a_go({{step->command}}, *umpires_view()));
  }
  for (Entry& line : lines) game_.commit(std::move(line));
  umpires_view_.reset();

  const std::optional<StepId> following = history.redo_after(history.head());
  const bool goes_on = command.verb() == "undo"
                           ? left_a_pass
                           : command.verb() == "redo" && following && is_automatic(history.at(*following));
  if (settings.undoes_across_passes && goes_on) {
    --commands_under_way_;
    Submission again = submission;
    again.command = Value::object({{"do", command.verb()}});
    go_on_with(std::move(again));
    // Should the next write fail, the views must not be left behind.
    return refresh(false, command);
  }

  if (submission.saved) submission.saved();
  if (only_the_inbox && events_.inbox_changed) {
    events_.inbox_changed();
    tell_watchers(command);
  } else {
    refresh(is_step, command);
  }
  const auto report = [this](const Receipt& passed) {
    if (passed.refusal) events_.failed(*passed.refusal);
  };
  if (const Value pass = settings.passes_spent_goes && is_step
                             ? pass_after(game_, command, was_offered, *umpires_view())
                             : Value();
      !pass.is_null())
    go_on_with({.command = pass, .done = report});
  if (const Value delivery = is_step ? delivery_to(settings.connected, game_) : Value(); !delivery.is_null())
    go_on_with({.command = delivery, .done = report});
  finish(submission, receipt);
}

void Host::finish(const Submission& submission, Receipt receipt) {
  commands_under_way_ -= counts_as_busy(submission);
  if (receipt.refusal && is_from_a_role(submission)) {
    receipt.refusal->can_force = false;
    // The cause would name the umpire's file, or a step that the role has not heard of.
    if (receipt.refusal->fault == Fault::not_saved || receipt.broken) {
      if (receipt.broken) log_warning("a role's command met a fault in the program or the file");
      receipt.refusal = Refusal(Fault::not_saved, "That could not be played. Please tell the umpire.");
      receipt.broken = false;
    }
  }
  if (submission.done) submission.done(receipt);
}

const Step* Host::undoable() const {
  const Step* step = &game_.history().at(game_.history().head());
  while (is_automatic(*step)) step = &game_.history().at(step->parent);
  return step->id == StepId::start ? nullptr : step;
}

}  // namespace sandtable
