#include "gui/document/game_document.hpp"

#include "game/posted_notes.hpp"
#include "gui/kit/preferences.hpp"
#include "mail/dispatch.hpp"
#include "paint/kit/strings.hpp"
#include "rules/argument/arguments.hpp"

namespace sandtable::gui {
namespace {

// The room's screen needs only the latest headline.
constexpr std::size_t room_story_length = 20;

}  // namespace

Host::Events GameDocument::events() {
  return {.settings =
              [this] {
                std::vector<RoleId> connected;
                for (const auto& [role, presence] : presences_.value_or(Presences::value_type()))
                  connected.push_back(role);
                return Host::Settings{.passes_spent_goes = preferences::passes_by_itself().get(),
                                      .undoes_across_passes = true,
                                      .guards_seen_dice = true,
                                      .real_dice = preferences::real_dice().get(),
                                      .connected = std::move(connected)};
              },
          .writer =
              [this](const std::function<void()>& write, const std::function<void()>& then) {
                writer_.take([this, write, then] {
                  write();
                  writer_.send_home(then);
                });
              },
          .saving_changed = [this](const std::string& trouble) { Q_EMIT saving_changed(qs(trouble)); },
          .inbox_changed = [this] { Q_EMIT inbox_changed(); },
          .failed = [this](const Refusal& refusal) { Q_EMIT refused({}, refusal); }};
}

GameDocument::GameDocument(OpenGame open, Privacy& privacy, QObject* parent)
    : QObject(parent), host_(std::move(open), events()), privacy_(&privacy) {
  privacy_->set_shared(setup().one_laptop);
  const auto for_the_room = [] { return ViewRequest{Viewer::room(), room_story_length}; };
  host_.subscribe(for_the_room, [this](const std::shared_ptr<const View>& view, bool just_played) {
    if (!view) return;
    room_ = view;
    if (const std::string phase = view->situation.go + view->situation.private_to.str();
        std::exchange(seated_in_, phase) != phase)
      seat_ = Viewer::room();
    Q_EMIT room_changed(view, just_played);
  });
  const auto for_the_console = [this] {
    const Viewer& viewer = privacy_->allows_secrets() ? eyes_ : seat_;
    return ViewRequest{viewer, story_length_, true, viewer == own_eyes_ && !viewer.is_umpire()};
  };
  host_.subscribe(for_the_console, [this](const std::shared_ptr<const View>& view, bool just_played) {
    // The console's last view may hold what these eyes must not see.
    view_ = view ? view : room_;
    if (view_->situation.sealed && view_->viewer == own_eyes_ && !own_eyes_.is_umpire()) {
      // Somebody who plays against bots orders and argues only for their own side.
      View own = *view_;
      std::erase_if(own.offers, [this](const Offer& offer) {
        return offer.verb != "next" && !may_see(view_->roles.at(offer.by).side);
      });
      view_ = std::make_shared<const View>(std::move(own));
    }
    Q_EMIT changed(just_played);
  });
  connect(privacy_, &Privacy::changed, this, [this] {
    if (!privacy_->allows_secrets()) eyes_ = own_eyes_;
    host_.refresh();
  });
  // A pulled USB stick should be noticed before the next step needs it.
  connect(&watch_, &QTimer::timeout, this, [this] { host_.watch_file(); });
  watch_.start(1000);
}

GameDocument::~GameDocument() {
  privacy_->cancel();
}

void GameDocument::look_through(const Viewer& eyes) {
  eyes_ = eyes;
  host_.refresh();
}

void GameDocument::take_side(const SideId& side) {
  if (side == own_eyes_.side) return;
  own_eyes_ = side ? Viewer::of(side) : Viewer::umpire();
  look_through(own_eyes_);
}

QString GameDocument::whose(const std::string& id, qsizetype longest) const {
  const QString name = cut_short(qs(view_->viewer_name(ViewerId(id))), longest);
  return (is_plural(id) && name.endsWith('s') ? tr("%1'") : tr("%1's")).arg(name);
}

Refusal GameDocument::not_seated(const SideId& side) const {
  return {Fault::not_your_turn,
          tr("That is %1 secret. Pass the laptop first.").arg(whose(side.str())).toStdString()};
}

void GameDocument::take_seat(const SideId& side) {
  seat_ = side ? Viewer::of(side) : Viewer::room();
  host_.refresh();
}

void GameDocument::ask_to_see(const SideId& side, const std::function<void()>& act) {
  if (may_see(side)) return act();
  if (setup().one_laptop && !privacy_->allows_secrets()) {
    Q_EMIT refused({}, not_seated(side));
    return;
  }
  privacy_->with_secrets([this, side, act] {
    if (!may_see(side)) look_through(Viewer::umpire());
    act();
  });
}

void GameDocument::set_presences(const Presences& presences) {
  if (std::exchange(presences_, presences) != presences) Q_EMIT presences_changed();
}

void GameDocument::show_whole_story() {
  story_length_ += 500;
  host_.refresh();
}

void GameDocument::submit(Submission submission) {
  if (submission.by_a_bot) return host_.submit(std::move(submission));
  if (const UnitView* unit = view_->units.find(submission.command["unit"].id<UnitId>());
      unit != nullptr && unit->traits.conceals && setup().one_laptop && !may_see(unit->side)) {
    Q_EMIT refused(submission, not_seated(unit->side));
    return;
  }
  submission.done = [this, given = submission](const Receipt& receipt) {
    if (receipt.refusal) Q_EMIT refused(given, *receipt.refusal);
    if (receipt.seen_die) Q_EMIT die_was_seen(given, receipt.seen_die);
    if (given.done) given.done(receipt);
  };
  host_.submit(std::move(submission));
}

void GameDocument::rule(const Value& effect) {
  submit({Value::object({{"do", "rule"}, {"effects", Value::List{effect}}})});
}

Value GameDocument::with_standing(const Value& argument) const {
  const bool has_any =
      find_by(game().world().role_modifiers, argument["by"].id<RoleId>(), &RoleModifier::role) != nullptr;
  return has_any ? argument::Arguments::with_standing(game().world(), {argument}).fields : argument;
}

std::optional<Combat> GameDocument::preview(const Value& attack) const {
  return game().preview(game().read(attack), view_->viewer);
}

std::vector<March> GameDocument::marches(const Value& move) const {
  return rules().marches(game().world(), {{move}}, view_->viewer);
}

std::vector<Combat> GameDocument::combats_after(const Value& command) const {
  return view_->viewer.is_umpire() ? game().combats_after(game().read(command)) : std::vector<Combat>();
}

Answer GameDocument::sending(const QString& label, const Value& command) {
  const auto send = [this, command] {
    if (!busy()) submit({command});
  };
  return {label, send};
}

const Note* GameDocument::note_due() const {
  const World& world = game().world();
  const std::set<NoteId> posted = posted_notes(game());
  for (const Note& note : world.notes) {
    if (note.delivered || posted.contains(note.id)) continue;
    // Those who made a deal know of it, and a reminder at each of their goes would tell the room who they
    // are.
    if (note.report["say"] == Value("deal-note") && !privacy_->allows_secrets()) continue;
    // Bots read their own notes.
    if (!own_eyes_.is_umpire() && !is_for_the_player(note.id)) continue;
    const bool their_go = std::ranges::any_of(
        world.turn.active, [&](const RoleId& role) { return note.audience.includes(cast().viewer(role)); });
    if (their_go || (!note.held && view_->viewer.is_umpire())) return &note;
  }
  return nullptr;
}

bool GameDocument::is_for_the_player(const NoteId& id) const {
  const Note* note = game().world().notes.find(id);
  return note != nullptr && !own_eyes_.is_umpire() &&
         std::ranges::any_of(cast().roles_of(own_eyes_.side), [&](const RoleId& role) {
           return note->audience.includes(cast().viewer(role));
         });
}

Situation GameDocument::situation_before(const Step& step) const {
  return rules().situation(game().history().world_after(step.parent), Viewer::room());
}

int GameDocument::steps_since_open_move(const UnitId& id) const {
  int steps = 0;
  int found = 0;
  for (const Step* each = &step(head()); each->id != StepId::start && each->command["do"] != Value("next");
       each = &step(each->parent)) {
    ++steps;
    if (each->command["do"] != Value("move")) continue;
    const World before = game().history().world_after(each->parent);
    const World after = game().history().world_after(each->id);
    const Unit* unit = before.units.find(id);
    if (unit != nullptr && !unit->hidden_from(Viewer::room()) && unit->at != after.units.at(id).at)
      found = steps;
  }
  return found;
}

bool GameDocument::has_overtaken_a_dispatch() const {
  return std::ranges::any_of(game().mailboxes(),
                             [this](const Mailbox& mailbox) { return mail::was_overtaken(game(), mailbox); });
}

void GameDocument::undo() {
  submit({.command = Value::object({{"do", "undo"}}), .done = [this](const Receipt& receipt) {
            const std::optional<StepId> first = redoable();
            if (!first || !receipt.played()) return;
            // Of an accepted plan, it is the argument that may need correcting.
            const Step& last = step(game().history().last_joined_to(*first));
            Q_EMIT undone(Command{{last.command.has("claim") ? last.command : step(*first).command}});
          }});
}

void GameDocument::redo() {
  submit({Value::object({{"do", "redo"}})});
}

void GameDocument::keep_setup(std::function<void(Setup&)> change) {
  const auto make = [change = std::move(change)](const Game& game) {
    Setup setup = game.setup();
    change(setup);
    return setup != game.setup() ? std::optional<Entry>(setup) : std::nullopt;
  };
  host_.keep(make, [this] { Q_EMIT kept(); });
}

std::shared_ptr<const View> GameDocument::room_with_its_story() const {
  constexpr std::size_t entries = 120;
  return std::make_shared<const View>(view_of(game(), {Viewer::room(), entries}));
}

void GameDocument::keep_mailbox(const RoleId& role, std::function<void(Mailbox&)> change) {
  const auto make = [role, change = std::move(change)](const Game& game) {
    Mailbox mailbox = game.mailbox(role);
    change(mailbox);
    return mailbox != game.mailbox(role) ? std::optional<Entry>(mailbox) : std::nullopt;
  };
  host_.keep(make, [this] {
    // A dispatch may have taken a note with it.
    host_.refresh();
    Q_EMIT kept();
  });
}

void GameDocument::keep_unsent(const Value& words) {
  host_.keep([words](const Game& game) {
    return words != game.unsent() ? std::optional<Entry>(Unsent{words}) : std::nullopt;
  });
}

void GameDocument::finish_writing() {
  // Each write may start another. A limit is needed, since the host is never idle within one of its own
  // calls.
  constexpr int most_writes = 16;
  for (int writes = 0; writes < most_writes && !idle(); ++writes) writer_.catch_up();
}

void GameDocument::move_to(const Path& path, std::function<void()> done) {
  host_.submit({.command = Value::object({{"do", "save-as"}, {"path", text_of(path)}}),
                .done = [this, done = std::move(done)](const Receipt& receipt) {
                  // It is no step, so there is nothing to try again once the game is saved.
                  if (receipt.refusal)
                    Q_EMIT refused({}, Refusal(Fault::bad_command, receipt.refusal->what()));
                  if (receipt.played() && done) done();
                }});
}

}  // namespace sandtable::gui
