#include "gui/desk.hpp"

#include "core/diagnostics.hpp"
#include "core/verify.hpp"
#include "gui/preferences.hpp"
#include "paint/strings.hpp"
#include "sandtable/error.hpp"

namespace sandtable::gui {
namespace {

// The room's screen needs only the latest headline.
constexpr std::size_t room_story_length = 20;

// All that sets an argument's chance.
Value rating_of(const Step& step) {
  const Value& command = step.command;
  const auto count = [&command](const char* key) {
    return command.has("rating") ? 0 : static_cast<int>(command[key].list().size());
  };
  Value::List rating{command["rating"], command["method"], command["votes"], command["weights"],
                     command["against_weights"]};
  if (command.has("claim")) rating.insert(rating.end(), {count("reasons"), count("against")});
  for (const Value& contender : command["arguments"].list()) rating.push_back(contender["rating"]);
  return rating;
}

bool is_automatic(const Step& step) {
  return step.command["automatic"].flag();
}

// A side's view lacks what its roles have sealed, and somebody who plays them all must see that.
void open_own_seals(View& view, const Game& game) {
  std::erase_if(view.offers, [](const Offer& offer) { return offer.verb != "next"; });
  for (const RoleId& role : game.scenario().roles_of(view.viewer.side)) {
    const View own = view_of(game, {game.scenario().viewer(role.str()), 0});
    view.roles.at(role) = own.roles.at(role);
    std::ranges::copy_if(own.offers, std::back_inserter(view.offers),
                         [](const Offer& offer) { return offer.verb != "next"; });
  }
}

// A new turn's inject would take the last roll off the screen before the room had seen it.
bool brings_news(const Game& game, const Value& pass) {
  Situation situation;
  game.book().common->describe(game.world(), Viewer::umpire(), situation);
  if (std::ranges::count(situation.injects, game.world().turn.number + 1, &Inject::turn) == 0) return false;
  const Entry entry = game.prepare(game.read(pass));
  return std::ranges::any_of(std::get<Step>(entry).story,
                             [](const Event& event) { return event.front().kind == "inject"; });
}

}  // namespace

Desk::Desk(OpenGame open, Privacy& privacy, QObject* parent)
    : QObject(parent),
      game_(std::move(open.game)),
      file_(std::move(open.file)),
      path_(file_.path()),
      privacy_(&privacy) {
  privacy_->set_shared(game_.setup().one_laptop);
  refresh(false);
  connect(privacy_, &Privacy::changed, this, [this] {
    if (!privacy_->allows_secrets()) eyes_ = own_eyes_;
    refresh(false);
  });
  connect(&watch_, &QTimer::timeout, this, &Desk::watch_file);
  watch_.start(1000);
}

Desk::~Desk() {
  privacy_->cancel();
}

void Desk::refresh(bool just_played) {
  try {
    build_views();
  } catch (const std::exception& error) {
    const std::string blame = blame_for(game_, error);
    if (!view_) throw Error(blame);
    // The console's last view may hold what these eyes must not see.
    view_ = room_;
    Q_EMIT changed(false);
    Q_EMIT refused({}, Refusal(Fault::bad_command, blame));
    return;
  }
  Q_EMIT changed(just_played);
}

void Desk::build_views() {
  room_ = std::make_shared<const View>(view_of(game_, {Viewer::room(), room_story_length, false}));
  if (const std::string phase = room_->situation.go + room_->situation.private_to.str();
      std::exchange(seated_in_, phase) != phase)
    seat_ = Viewer::room();
  View view = view_of(game_, {privacy_->allows_secrets() ? eyes_ : seat_, story_length_, true});
  if (view.situation.sealed && view.viewer == own_eyes_ && !own_eyes_.is_umpire())
    open_own_seals(view, game_);
  view_ = std::make_shared<const View>(std::move(view));
}

void Desk::look_through(const Viewer& eyes) {
  eyes_ = eyes;
  refresh(false);
}

void Desk::take_side(const SideId& side) {
  if (side == own_eyes_.side) return;
  own_eyes_ = side ? Viewer::of(side) : Viewer::umpire();
  look_through(own_eyes_);
}

Refusal Desk::not_seated(const SideId& side) const {
  return {Fault::not_your_turn, tr("That is %1's secret. Pass the laptop first.")
                                    .arg(qs(game_.scenario().sides.at(side).name))
                                    .toStdString()};
}

void Desk::take_seat(const SideId& side) {
  seat_ = side ? Viewer::of(side) : Viewer::room();
  refresh(false);
}

void Desk::ask_to_see(const SideId& side, const std::function<void()>& act) {
  if (may_see(side)) return act();
  if (game_.setup().one_laptop && !privacy_->allows_secrets()) {
    Q_EMIT refused({}, not_seated(side));
    return;
  }
  privacy_->with_secrets([this, side, act] {
    if (!may_see(side)) look_through(Viewer::umpire());
    act();
  });
}

void Desk::show_whole_story() {
  story_length_ += 500;
  refresh(false);
}

void Desk::enqueue(std::function<void()> task) {
  tasks_.push_back(std::move(task));
  pump();
}

void Desk::pump() {
  while (!writing_ && !tasks_.empty()) {
    const std::function<void()> task = std::move(tasks_.front());
    tasks_.pop_front();
    task();
  }
}

void Desk::on_disk(std::function<void()> write, std::function<void(const QString&)> then) {
  writing_ = true;
  writer_.take([this, write = std::move(write), then = std::move(then)] {
    QString trouble;
    try {
      write();
    } catch (const std::exception& error) {
      trouble = qs(error.what());
    }
    const auto back_home = [this, then, trouble] {
      then(trouble);
      writing_ = false;
      pump();
    };
    writer_.send_home(back_home);
  });
}

void Desk::note_saving(const QString& trouble) {
  if (saved_ && trouble.isEmpty()) return;
  saved_ = trouble.isEmpty();
  Q_EMIT saving_changed(trouble);
}

// A pulled USB stick should be noticed before the next step needs it.
void Desk::watch_file() {
  if (writing_ || !saved_ || path_.empty()) return;
  const auto look = [path = path_] {
    if (std::error_code ignored; std::filesystem::exists(path, ignored)) return;
    throw Error(
        tr("%1 has gone. The whole game is still here in memory.").arg(qs(text_of(path))).toStdString());
  };
  on_disk(look, [this](const QString& trouble) { note_saving(trouble); });
}

void Desk::submit(Errand errand) {
  ++commands_under_way_;
  enqueue([this, errand = std::move(errand)] { carry_out(errand); });
}

void Desk::carry_out(const Errand& errand) {
  try {
    Command command = game_.read(errand.command);
    if (const UnitView* unit = view_->units.find(command.unit());
        !errand.bot_refused && unit != nullptr && unit->kind == "card" && game_.setup().one_laptop &&
        !may_see(unit->side))
      throw not_seated(unit->side);
    if (preferences::real_dice().get() && !command.has("dice") && !errand.bot_refused)
      command.fields.set("dice", Value::List());
    const auto entry = std::make_shared<Entry>(game_.prepare(command));
    if (const auto* step = std::get_if<Step>(entry.get());
        step != nullptr && !step->rolls.empty() && !errand.keeps_die) {
      const Step* earlier = game_.undone_with(step->rolls.front());
      if (earlier != nullptr && rating_of(*earlier) != rating_of(*step)) {
        --commands_under_way_;
        Q_EMIT die_was_seen(errand, step->rolls.front().stream);
        return;
      }
    }
    on_disk([this, entry] { file_.append(*entry); },
            [this, errand, command, entry](const QString& trouble) {
              --commands_under_way_;
              note_saving(trouble);
              if (trouble.isEmpty()) return finish(errand, command, std::move(*entry));
              Q_EMIT refused(errand, Refusal(Fault::not_saved, trouble.toStdString()));
            });
  } catch (const Refusal& refusal) {
    --commands_under_way_;
    if (errand.bot_refused) return errand.bot_refused();
    log_info("refused a command: " + std::string(fault_name(refusal.fault)));
    Q_EMIT refused(errand, refusal);
  } catch (const std::exception& error) {
    --commands_under_way_;
    if (errand.bot_refused) return errand.bot_refused();
    Q_EMIT refused(errand, Refusal(Fault::bad_command, blame_for(game_, error)));
  }
}

void Desk::finish(const Errand& errand, const Command& command, Entry entry) {
  const bool is_step = std::holds_alternative<Step>(entry);
  const bool was_offered = std::ranges::any_of(all_offers(), [&command](const Offer& offer) {
    return offer.verb == command.verb() && !offer.aside && offer.verb != "next";
  });
  game_.commit(std::move(entry));
  if (errand.done) errand.done();
  refresh(is_step);
  const bool empty_phase =
      command.verb() == "next" && (view_->situation.resolving || view_->situation.passes_if_empty);
  if ((was_offered || empty_phase || command.verb() == "contest") && preferences::passes_by_itself().get())
    pass_if_spent();
}

// Through any eyes but the umpire's, the console's view lacks the offers that depend on a secret.
std::vector<Offer> Desk::all_offers() const {
  return view_->viewer.is_umpire() ? view_->offers : view_of(game_, {Viewer::umpire(), 0, false}).offers;
}

void Desk::pass_if_spent() {
  std::vector<Offer> offers = all_offers();
  std::erase_if(offers, std::mem_fn(&Offer::aside));
  if (view_->on_a_table() && !view_->situation.passes_if_empty) return;
  if (offers.size() != 1 || offers.front().verb != "next" || view_->situation.planning ||
      view_->situation.sealed)
    return;
  const Errand pass{Value::object({{"do", "next"}, {"by", offers.front().by}, {"automatic", true}})};
  if (brings_news(game_, pass.command)) return;
  ++commands_under_way_;
  tasks_.emplace_front([this, pass] { carry_out(pass); });
}

const Step* Desk::undoable() const {
  const Step* step = &game_.history().at(game_.history().head());
  while (is_automatic(*step)) step = &game_.history().at(step->parent);
  return step->id == StepId::start ? nullptr : step;
}

bool Desk::can_redo() const {
  return game_.history().redo_after(game_.history().head()).has_value();
}

void Desk::undo() {
  const Value one_back = Value::object({{"do", "undo"}});
  ++commands_under_way_;
  enqueue([this, one_back] {
    const Step* step = &game_.history().at(game_.history().head());
    carry_out({one_back, [this, step] {
                 if (is_automatic(*step)) return undo();
                 // Once the view has caught up.
                 tasks_.emplace_front([this, step] { Q_EMIT undone(Command{{step->command}}); });
               }});
  });
}

void Desk::redo() {
  submit({Value::object({{"do", "redo"}}), [this] {
            const std::optional<StepId> following = game_.history().redo_after(game_.history().head());
            if (following && is_automatic(game_.history().at(*following))) redo();
          }});
}

void Desk::keep_line(const Entry& entry) {
  on_disk([this, entry] { file_.append(entry); },
          [this, entry](const QString& trouble) {
            note_saving(trouble);
            const std::vector<Chair> bots = game_.setup().bots;
            if (trouble.isEmpty()) game_.commit(entry);
            if (bots != game_.setup().bots) refresh(false);
            Q_EMIT kept();
          });
}

void Desk::keep_setup(std::function<void(Setup&)> change) {
  enqueue([this, change = std::move(change)] {
    Setup setup = game_.setup();
    change(setup);
    if (setup != game_.setup() && saved_) keep_line(setup);
  });
}

void Desk::keep_mailbox(const RoleId& role, std::function<void(Mailbox&)> change) {
  enqueue([this, role, change = std::move(change)] {
    Mailbox mailbox = game_.mailbox(role);
    change(mailbox);
    if (mailbox != game_.mailbox(role)) keep_line(mailbox);
  });
}

void Desk::keep_unsent(const Value& words) {
  enqueue([this, words] {
    if (words == game_.unsent() || !saved_) return;
    const Entry entry = Unsent{words};
    on_disk([this, entry] { file_.append(entry); },
            [this, entry](const QString& trouble) {
              note_saving(trouble);
              if (trouble.isEmpty()) game_.commit(entry);
            });
  });
}

void Desk::finish_writing() {
  // Each write may start another. A limit is needed, since the desk is never idle within one of its own
  // calls.
  constexpr int most_writes = 16;
  for (int writes = 0; writes < most_writes && !idle(); ++writes) writer_.catch_up();
}

void Desk::move_to(const Path& path, std::function<void()> done) {
  enqueue([this, path, done = std::move(done)] {
    on_disk([this, path] { file_.move_to(path); },
            [this, path, done](const QString& trouble) {
              if (!trouble.isEmpty()) {
                Q_EMIT refused({}, Refusal(Fault::bad_command, trouble.toStdString()));
                return;
              }
              path_ = path;
              note_saving({});
              if (done) done();
            });
  });
}

}  // namespace sandtable::gui
