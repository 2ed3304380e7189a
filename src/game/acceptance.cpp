#include "game/acceptance.hpp"

#include <fmt/core.h>
#include <span>

#include "engine/play.hpp"
#include "json/json.hpp"
#include "json/names.hpp"

namespace sandtable {
namespace {

Situation umpires_situation(const Game& game) {
  Situation situation = game.book().rules->situation(game.world(), Viewer::umpire());
  game.book().common->describe(game.world(), Viewer::umpire(), situation);
  return situation;
}

// With no unit named, it is the role's only one that could move.
const Unit* unit_that_moves(const Game& game, const RoleId& role, const Value& move) {
  if (move.has("unit")) return game.world().units.find(move["unit"].id<UnitId>());
  const auto is_own = [&role](const Unit& unit) { return unit.role == role && unit.in_play(); };
  const Roster<Unit>& units = game.world().units.roster();
  return std::ranges::count_if(units, is_own) == 1 ? &*std::ranges::find_if(units, is_own) : nullptr;
}

// The one that the claim names, or else the likeliest. A place's letter is not looked for, since "I" and "a"
// are words.
const Draft& implied_draft(const TemplateOffer& pattern, const std::string& claim) {
  const auto is_named = [words = "-" + slug(claim) + "-"](const Draft& draft) {
    return draft.choice.size() > 2 && words.find("-" + slug(draft.choice) + "-") != std::string::npos;
  };
  const auto named = std::ranges::find_if(pattern.drafts, is_named);
  return named != pattern.drafts.end() ? *named : pattern.drafts.at(0);
}

const Draft& chosen_draft(const TemplateOffer& pattern, const Value& plan) {
  const std::string& choice = plan["choice"].text();
  if (choice.empty() && !pattern.drafts.empty()) return implied_draft(pattern, plan["claim"].text());
  // Only the blanks that differ are named, so a choice that was one of several may now be the only draft.
  const auto is_chosen = [wanted = slug(choice), &pattern](const Draft& draft) {
    const std::string words =
        "-" + slug(draft.claim + to_json(list_of(draft.effects, std::mem_fn(&Effect::fields)))) + "-";
    return slug(draft.choice) == wanted ||
           (pattern.drafts.size() == 1 && words.find("-" + wanted + "-") != std::string::npos);
  };
  const auto found = std::ranges::find_if(pattern.drafts, is_chosen);
  Play::require(found != pattern.drafts.end(),
                fmt::format("{} is not open for {} now.", in_quotes(pattern.label), in_quotes(choice)));
  return *found;
}

// An army that is beside an enemy would be seen again at once, so it has to move before it can hide.
bool is_in_contact(const World& world, const Unit& unit) {
  return std::ranges::any_of(world.units, [&](const Unit& other) {
    return other.in_play() && world.are_enemies(other.side, unit.side) && other.at == unit.at;
  });
}

bool hides_what_moves(const Game& game, const Command& argument, const std::vector<Command>& moves) {
  return std::ranges::any_of(argument.effects(), [&](const Effect& effect) {
    return effect.text("condition") == hidden_condition && effect.fields["on"] != Value(false) &&
           std::ranges::any_of(moves, [&](const Command& move) {
             const Unit* unit = unit_that_moves(game, argument.by(), move.fields);
             return unit != nullptr && unit->id == effect.unit() && !is_in_contact(game.world(), *unit);
           });
  });
}

// The umpire's fields replace the role's, if the command has a place for them.
Command overruled(const Game& game, Value command, const Command& accept) {
  const Verb* verb = find_form(game.book().grammar.commands, command["do"].text());
  for (const auto& [key, value] : accept.fields.fields()) {
    const bool rolls = key == "dice" && verb != nullptr && verb->name == "argue";
    if (key == "force" || rolls ||
        (verb != nullptr && std::ranges::count(verb->fields, key, &FormField::name) > 0))
      command.set(key, value);
  }
  return game.read(with_votes_cast(game, command));
}

// Otherwise the lack of its template would be blamed.
void require_the_go(const Game& game, const RoleId& role) {
  const std::vector<Offer> offers =
      game.book().rules->offers(game.world(), role, game.cast().viewer(role), Arguing::included);
  if (!game.world().turn.over && !contains(game.world().turn.active, role) &&
      std::ranges::count(offers, "argue", &Offer::verb) == 0)
    throw Refusal::forceable(Fault::not_your_turn,
                             name_of(game.cast().roles, role) + " cannot make an argument now.");
}

std::vector<Step> prepare_plan(const Game& game, const InboxItem& item, const Command& accept) {
  Play::require(!item.is_plan() || !umpires_situation(game).argues_outcome,
                "The battle must be settled before this plan is played.");
  Value plan = item.sent;
  if (accept.has("moves")) plan.erase("to").erase("order");
  for (const char* key : {"unit", "to", "moves", "order", "claim", "text"}) {
    if (accept.has(key)) plan.set(key, accept.fields[key]);
  }
  if (accept.has("claim") && accept.text("claim").empty()) plan.erase("template").erase("reasons");
  // A template supplies nothing but these.
  if (accept.has("effects") && accept.has("secret") && plan.has("claim")) plan.erase("template");
  std::vector<Command> moves = accept.flag("stay") ? std::vector<Command>() : moves_in(game, item.from, plan);
  for (Command& move : moves) move.fields.set_some("force", accept.forced());
  std::vector<Step> steps = prepare_each(game, moves);
  if (!has_an_argument(plan)) {
    Play::require(!steps.empty(), "This plan has nothing left to play. Send it back.");
    return steps;
  }

  if (!accept.forced()) require_the_go(game, item.from);
  const bool shows = accept.flag("show");
  const Command argument = overruled(game,
                                     argument_in(item.from, plan, templates_after(game, item.from, steps))
                                         .set("do", shows ? "propose" : "argue"),
                                     accept);
  if (!hides_what_moves(game, argument, moves)) {
    steps.push_back(game.prepare_after(steps, argument));
    return steps;
  }
  steps = {game.prepare_after({}, argument)};
  // Each move was legal before the roll. One that the argument has overtaken comes to nothing.

  for (Command& move : shows ? std::span<Command>() : moves) {
    try {
      steps.push_back(game.prepare_after(steps, move));
    } catch (const Refusal&) {
      break;
    }
  }
  return steps;
}

}  // namespace

std::string subject_of(const Value& sent, const World& world, const Situation& situation) {
  const std::string& verb = sent["do"].text();
  if (verb == "submit" && sent["outcome"].flag())
    return situation.go + "/battle/" + situation.argues_outcome.str();
  if (verb != "reason" && verb != "vote") return {};
  const Record* floor = world.records.find(floor_id());
  return "floor/" +
         (floor == nullptr ? "" : to_json(floor->fields[floor->fields.has("opened") ? "opened" : "step"]));
}

bool has_lapsed(const InboxItem& item, const World& world, const Situation& situation) {
  // The step that added its sender may have been undone.
  return world.cast->roles.find(item.from) == nullptr ||
         item.about != subject_of(item.sent, world, situation) ||
         (item.verb() == "muster" && !situation.recruiting);
}

bool has_an_argument(const Value& plan) {
  return !plan["claim"].text().empty() || plan.has("template") || !plan["reasons"].list().empty();
}

std::vector<Command> moves_in(const Game& game, const RoleId& role, const Value& plan) {
  Value::List wanted = plan["moves"].list();
  if (plan.has("to"))
    wanted.insert(wanted.begin(), Value::object({{"to", plan["to"]}}).set_some("unit", plan["unit"]));
  const bool takes_orders = find_form(game.book().grammar.commands, "order") != nullptr;
  Play::require(takes_orders || !plan.has("order"), "These rules have no orders. A plan says where to move.");
  Play::require(!takes_orders || wanted.empty(), "Under these rules a plan gives an order, and not a place.");
  // Under seal, staying is an order too.

  const bool sealed = !wanted.empty() && umpires_situation(game).sealed;
  std::vector<Command> moves;
  for (Value& move : wanted) {
    const Unit* unit = unit_that_moves(game, role, move);
    if (unit != nullptr) move.set("unit", unit->id);
    if (sealed || unit == nullptr || unit->at != move["to"].id<PlaceId>())
      moves.push_back(game.read(move.set("do", "move").set("by", role)));
  }
  if (plan.has("order"))
    moves.push_back(game.read(Value::object({{"do", "order"}, {"by", role}, {"order", plan["order"]}})));
  return moves;
}

std::vector<TemplateOffer> templates_after(const Game& game, const RoleId& role,
                                           const std::vector<Step>& moves) {
  std::vector<Offer> offers =
      game.book().rules->offers(game.world_after(moves), role, game.cast().viewer(role), Arguing::included);
  const auto offer = std::ranges::find(offers, "argue", &Offer::verb);
  return offer != offers.end() ? std::move(offer->templates) : std::vector<TemplateOffer>();
}

Value argument_in(const RoleId& role, const Value& plan, const std::vector<TemplateOffer>& templates) {
  Value argument = Value::object({{"by", role}});
  for (const char* key : {"claim", "reasons", "against", "secret"}) argument.set_some(key, plan[key]);
  if (!plan.has("template")) return argument;

  const auto pattern = std::ranges::find(templates, plan["template"].text(), &TemplateOffer::id);
  Play::require(pattern != templates.end(),
                fmt::format("The template {} is not open now.", in_quotes(plan["template"].text())));
  const Draft& draft = chosen_draft(*pattern, plan);
  if (!argument.has("claim")) argument.set_some("claim", draft.claim);
  const auto worded = [&plan](const Effect& effect) {
    if (plan["text"].text().empty() || (effect.kind() != "tell" && effect.kind() != "rename"))
      return effect.fields;
    return Value(effect.fields).set(effect.kind() == "tell" ? "text" : "name", plan["text"]);
  };
  return argument.set_some("effects", list_of(draft.effects, worded)).set_some("secret", pattern->secret);
}

std::vector<Step> prepare_each(const Game& game, const std::vector<Command>& commands) {
  std::vector<Step> steps;
  steps.reserve(commands.size() + 1);
  for (const Command& command : commands) steps.push_back(game.prepare_after(steps, command));
  return steps;
}

const InboxItem& waiting_item(const Game& game, const Command& command) {
  const InboxItem* item = game.inbox().find(ItemId{command.number("item")});
  if (item == nullptr || item->returned || has_lapsed(*item, game.world(), umpires_situation(game))) {
    throw Refusal(
        Fault::unknown_name,
        fmt::format("Item {} is not waiting. Its team may have sent a newer one.", command.number("item")));
  }
  return *item;
}

std::vector<Step> prepare_acceptance(const Game& game, const Command& accept) {
  const InboxItem& item = waiting_item(game, accept);
  Play::require(item.verb() != "vote", "A vote is counted when its argument is rolled.");
  const Value words = Value(item.sent).set("by", item.from);
  std::vector<Step> steps = item.verb() == "submit" ? prepare_plan(game, item, accept)
                                                    : prepare_each(game, {overruled(game, words, accept)});
  // The argument is what uses a plan up, so a crash after the move leaves the plan waiting.
  const auto argument =
      std::ranges::find_if(steps, [](const Step& step) { return step.command.has("claim"); });
  if (argument == steps.end()) {
    steps.back().item = item.id;
  } else if (!accept.flag("show")) {
    argument->item = item.id;
  }
  return steps;
}

Value with_votes_cast(const Game& game, Value command) {
  if (game.inbox().items().empty() || !command.is_object() || command["do"] != Value("argue") ||
      command.has("votes") || command.has("ayes") || command.has("noes") || command.has("trigger"))
    return command;
  const Situation situation = umpires_situation(game);
  const Value method = command.has("method") ? command["method"] : Value(situation.method);
  Value::List votes;
  for (const InboxItem& item : game.inbox().items()) {
    if (item.verb() == "vote" && !item.returned && !has_lapsed(item, game.world(), situation))
      votes.push_back(item.sent["chance"]);
  }
  if (method == Value("vote")) return command.set_some("votes", votes);
  if (method != Value("majority") || votes.empty()) return command;
  const auto ayes = std::ranges::count_if(votes, [](const Value& chance) { return chance.number() > 50; });
  const auto noes = std::ranges::count_if(votes, [](const Value& chance) { return chance.number() < 50; });
  return command.set("ayes", static_cast<int>(ayes)).set("noes", static_cast<int>(noes));
}

}  // namespace sandtable
