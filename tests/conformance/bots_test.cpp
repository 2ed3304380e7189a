#include "lab/bots.hpp"

#include "json/json.hpp"
#include "lab/dry_run.hpp"
#include "model/memory.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "support/catch.hpp"
#include "support/match.hpp"

namespace sandtable::test {
namespace {

std::string fields_of(const std::vector<Command>& commands) {
  return to_json(list_of(commands, std::mem_fn(&Command::fields)));
}

// With every stat changed that the role does not know.
World with_other_secrets(const Match& match, const Role& role) {
  World world = match.game().world();
  const View view = match.view(match.game().cast().viewer(role.id.str()));
  for (Unit& unit : world.units) {
    const UnitView* seen = view.units.find(unit.id);
    for (auto& stat : unit.stats) {
      if (stat.value > 0 && (seen == nullptr || std::ranges::count(seen->stats, stat.id, &StatView::id) == 0))
        stat.value += 5;
    }
  }
  return world;
}

// Returns how many roles had something kept from them.
int check_blind(const Match& match, const std::string& kind) {
  int checked = 0;
  for (const Role& role : match.game().cast().roles) {
    const auto choice_in = [&](const World& world) {
      FastDice bot_dice(1);
      return fields_of(
          lab::Bots(match.game().book(), match.game().cast(), {{role.id, kind}}).choose(world, bot_dice));
    };
    const World other = with_other_secrets(match, role);
    if (other == match.game().world()) continue;
    REQUIRE(choice_in(other) == choice_in(match.game().world()));
    ++checked;
  }
  return checked;
}

// Each command goes through a game, as a person's would, and through a dry run with the same dice.
void play_both_ways(Match& match, lab::Bots& bots, lab::DryRun& dry, Dice& bot_dice) {
  bool any = false;
  for (const Command& command : bots.choose(match.game().world(), bot_dice)) {
    CAPTURE(to_json(command.fields));
    if (match.game().world().turn.over) break;
    // A simulation does not read its commands, so reading must change nothing but the order of their keys.
    const Command read = match.game().read(command.fields);
    REQUIRE(std::ranges::is_permutation(read.fields.fields(), command.fields.fields()));
    const bool played = match.attempt(command.fields);
    REQUIRE(dry.attempt(read) == played);
    World world = dry.world();
    memory::write_out(world);
    REQUIRE((world == match.game().world()));
    any = any || played;
  }
  if (!any) bots.refused();
}

TEST_CASE("Bots play every scenario blind to secrets and a dry run ends up where the game does") {
  const std::string kind = GENERATE("steady", "random");
  int blind = 0;
  std::uint64_t seed = 0;
  for (const Pairing& pairing : all_pairings()) {
    const std::string name = std::to_string(++seed);
    CAPTURE(kind, pairing.name, seed);
    Match match(pairing.book, pairing.options, name);
    const Game& game = match.game();
    if (!lab::bar_to_bots(game.world()).empty()) continue;
    SeededDice dice(name);
    FastDice bot_dice(seed);
    lab::DryRun dry(*pairing.book, game.world(), game.history().next_id(), dice);
    lab::Bots bots(*pairing.book, game.cast(), lab::chairs_for(game.cast(), kind));
    for (int choice = 0; choice < 80 && !game.world().turn.over; ++choice) {
      if (choice % 20 == 10) blind += check_blind(match, kind);
      play_both_ways(match, bots, dry, bot_dice);
      REQUIRE_FALSE(bots.are_stuck());
    }
    REQUIRE(number(game.history().head()) > 10);
  }
  CHECK(blind > 50);
}

TEST_CASE("Whole games between steady bots pass the audit of every step") {
  for (const BuiltIn& built_in : built_in_scenarios()) {
    CAPTURE(built_in.id);
    Match match(load_scenario(std::string(built_in.id)), Value::object(), "audit");
    const Game& game = match.game();
    FastDice bot_dice(1);
    lab::Bots bots(game.book(), game.cast(), lab::chairs_for(game.cast(), "steady"));
    while (!game.world().turn.over && game.world().turn.number < 15) {
      bool any = false;
      for (const Command& command : bots.choose(game.world(), bot_dice))
        any = match.attempt(command.fields) || any;
      if (!any) bots.refused();
      REQUIRE_FALSE(bots.are_stuck());
    }
    CHECK(number(game.history().head()) > 10);
  }
}

}  // namespace
}  // namespace sandtable::test
