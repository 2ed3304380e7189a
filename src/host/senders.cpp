#include "host/senders.hpp"

#include <fmt/core.h>

#include "engine/play.hpp"
#include "json/names.hpp"
#include "model/amendments.hpp"
#include "view/viewing.hpp"

namespace sandtable {
namespace {

void allow_if(bool allowed, const std::string& message) {
  if (!allowed) throw Refusal(Fault::not_allowed, message);
}

// Keys may be in any letter case, so there may be several.
Value::List under_key(const Value& command, std::string_view key) {
  Value::List found;
  for (const auto& field : command.is_object() ? command.fields() : Value::Fields()) {
    if (slug(field.key) == key) found.push_back(field.value);
  }
  return found;
}

// Why its verb or a key is the umpire's, if one is.
std::string bar_to_roles(const Game& game, const Value& command) {
  const Value::List verbs = under_key(command, "do");
  const std::string word = verbs.size() == 1 && verbs[0].is_text() ? verbs[0].text() : "";
  const std::vector<Verb>& all = game.book().grammar.commands;
  const auto verb = std::ranges::find(all, slug(word), [](const Verb& each) { return slug(each.name); });
  const std::optional<RoleAccess> access = verb != all.end() ? verb->access : std::nullopt;
  if (!access) return in_quotes(word) + " is not a command that a player can send.";
  if (access->on_screen_only && game.world().option_is("table", "real"))
    return "On a real table, that is for the umpire to enter.";
  for (const auto& field : command.fields()) {
    if (const std::string key = slug(field.key);
        !contains(std::array{"do", "from", "by", "go"}, key) && !contains(access->fields, key))
      return fmt::format("A player cannot send {} with {}.", in_quotes(field.key), in_quotes(verb->name));
  }
  return {};
}

RoleId role_named(const Cast& cast, const Value& name) {
  const Role* role = name.is_text() ? find_named(cast.roles, trimmed(name.text())) : nullptr;
  return role != nullptr ? role->id : RoleId();
}

bool is_own_unit(const Viewer& sender, const Unit& unit) {
  return unit.role ? unit.role == sender.role : unit.side == sender.side;
}

bool takes_up(const Game& game, const Command& command, const Offer& offer) {
  if (offer.verb != command.verb() || (offer.counter && !command.has("unit"))) return false;
  const std::shared_ptr<const Board>& board = game.scenario().board_in(game.world());
  for (const FormField& field : find_form(game.book().grammar.commands, offer.verb)->fields) {
    const OfferField* offered = offer.field(field.name);
    // On a table an offer's places are only examples, as its armies are anywhere. The rules check those.
    const bool is_free =
        field.type == FieldType::army || (field.type == FieldType::place && board && board->table);
    if (!command.has(field.name) || is_free || field.type == FieldType::flag) continue;
    const Value& given = command.fields[field.name];
    if (offered != nullptr
            ? !contains(offered->choices, given.is_whole() ? std::to_string(given.whole()) : given.text())
            : field.type == FieldType::unit)
      return false;
  }
  const auto is_own = [&](const UnitId& id) {
    return is_own_unit(game.cast().viewer(offer.by), game.world().units.at(id));
  };
  const std::vector<UnitId> with = command.fields["with"].ids<UnitId>();
  return with.empty() || (offer.takes_more && std::ranges::all_of(with, is_own));
}

bool waits(const Game& game, const Command& command) {
  const Verb* verb = find_form(game.book().grammar.commands, command.verb());
  return verb != nullptr && verb->access && verb->access->waits;
}

// A device may send a command long after it was written.
void check_go(const Game& game, const Command& command, const Value& go, const Viewer& sender) {
  if (!go.is_text()) throw Refusal(Fault::bad_command, "go: This must be text.");
  const RuleSystem& rules = *game.book().rules;
  const bool is_plan = command.verb() == "submit" && !command.flag("outcome");
  if (go.text() != (is_plan ? rules.plan(game.world(), game.cast().roles.at(sender.role)).go()
                            : rules.situation(game.world(), sender).go))
    throw Refusal(Fault::not_your_turn, "That came too late: play has moved on.");
}

// The rules say why, from a world without the sender's blind spots in it.
[[noreturn]] void refuse_unoffered(const Game& game, const Command& command, const Viewer& sender) {
  const World& world = game.world();
  Play::require(!world.turn.over, "The game is over.");
  for (const UnitId& id : command.units()) {
    if (!is_own_unit(sender, world.units.at(id)))
      throw Refusal(Fault::not_your_turn,
                    fmt::format("{} is not yours to command.",
                                unless_struck(world, name_of(world.units.roster(), id))));
  }
  if (const Unit* target = world.units.find(command.target()))
    Play::require(!target->hidden_from(sender), target->name + " is out of sight.");
  if (command.verb() != "next") game.try_as_known(command, sender);
  if (contains(world.turn.active, sender.role) || world.turn.active.empty())
    throw Refusal(Fault::against_rules, "That is not on offer now.");
  throw Refusal(Fault::not_your_turn,
                game.book().wording(world)(say("whose-go", {{"by", list_of(world.turn.active)}})));
}

}  // namespace

bool names_a_sender(const Value& command) {
  return !under_key(command, "from").empty();
}

RoleId own_sender(const Game& game, const Command& command) {
  return bar_to_roles(game, command.fields).empty() && !waits(game, command) ? command.by() : RoleId();
}

Command read_from_role(const Game& game, const Value& command, const RoleId& sender) {
  const Scenario& scenario = game.scenario();
  Problems problems;
  check_lengths(Reader(command, problems));
  std::erase_if(problems, [](const Problem& problem) { return problem.fault != Fault::limit; });
  refuse_for(problems);

  // 1. The sender, the verb and the keys.
  Value::List names = under_key(command, "from");
  const RoleId role = sender || names.empty() ? sender : role_named(game.cast(), names.front());
  allow_if(game.cast().roles.find(role) != nullptr, R"("from" must name a role.)");
  const std::string bar = bar_to_roles(game, command);
  allow_if(bar.empty(), bar);
  std::ranges::move(under_key(command, "by"), std::back_inserter(names));
  for (const Value& name : names)
    allow_if(role_named(game.cast(), name) == role, "A player can send a command only as their own role.");
  const Viewer viewer = game.cast().viewer(role);
  for (const Value& name : under_key(command, "as")) {
    const std::optional<Viewer> asked = name.is_text() ? game.cast().find_viewer(name.text()) : std::nullopt;
    allow_if(asked == viewer || asked == Viewer::room(),
             "A player can have only their own view, or the public one.");
  }

  // 2. Its names, among those that the sender knows.
  Value::Fields fields = command.fields();
  std::erase_if(fields, [](const Value::Field& field) {
    return contains(std::array{"from", "by", "go"}, slug(field.key));
  });
  Value signed_command = std::move(fields);
  const bool views = slug(under_key(command, "do").front().text()) == "view";
  if (!views || under_key(command, "as").empty()) signed_command.set(views ? "as" : "by", role);
  World known{.cast = game.world().cast};
  known.maps = game.world().maps;
  known.landmarks = game.world().landmarks;
  for (const Unit& unit : game.world().units) {
    if (!unit.secret || !unit.hidden_from(viewer)) known.units.append({unit.id, unit.name});
  }
  Command read = read_command(signed_command.set("from", role), {&game.book().grammar, &scenario, &known});

  // 3. Its own offers. Words may be sent at any time.
  if (views) return read;
  Play::require(!game.cast().roles.at(role).retired || read.verb() == "message",
                "Your role has left the game.");
  for (const Value& go : under_key(command, "go")) check_go(game, read, go, viewer);
  if (waits(game, read)) return read;
  if (read.verb() == "next") {
    const auto is_waiting = [&role](const InboxItem& item) {
      return item.from == role && item.is_plan() && !item.returned;
    };
    const bool has_the_go = contains(game.book().rules->sharing_the_phase(game.world(), role), role);
    Play::require(!has_the_go || std::ranges::none_of(game.inbox().items(), is_waiting),
                  "Your plan is still waiting for the umpire.");
    if (has_the_go) return read;
  }
  std::vector<Offer> offers = offers_to(game, role, viewer, Arguing::left_out);
  // A unit that is hemmed in may have a move, though no place could be found to suggest for it.
  if (read.verb() == "move" && game.scenario().board && game.scenario().board->table)
    std::ranges::move(game.book().rules->offers_of(game.world(), role, viewer, {"move", read.unit()}),
                      std::back_inserter(offers));
  if (std::ranges::none_of(offers, [&](const Offer& offer) { return takes_up(game, read, offer); }))
    refuse_unoffered(game, read, viewer);
  return read;
}

}  // namespace sandtable
