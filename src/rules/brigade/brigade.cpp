// What the brigade rules add to the language of a game: commands and wording.

#include "rules/brigade/brigade.hpp"

#include <fmt/core.h>

#include "engine/core_grammar.hpp"
#include "json/names.hpp"
#include "rules/common/reinforcements.hpp"

namespace sandtable::brigade {

BrigadeRules::BrigadeRules(const Scenario& scenario, const Reader& root)
    : TableRules({.version = 5,
                  .conditions = {disordered, frozen, exceptional, dismounted, limbered, fresh, worn, spent,
                                 leaderless, departed}},
                 scenario, root),
      tables_(read_brigade_tables(root, scenario)),
      special_(read_special(root["tables"], scenario, tables_)) {
  for (const auto& [kind, type] : tables_.types) {
    if (type.part == Part::leader || type.part == Part::prize) ground.bystanders.push_back(kind);
    // In the order of Part.
    const std::array symbols{type.rides() ? Symbol::horse : Symbol::foot, Symbol::guns, Symbol::leader,
                             Symbol::wagon};
    describe_kind(kind, {symbols.at(static_cast<std::size_t>(type.part))});
  }
  object_to_late_arrivals(root, special_.last_turn);
  ground.jams_roads = special_.looting.kind;
  std::vector<TrackId> shown{special_.looting.track};
  for (const auto& [side, track] : tables_.casualties) shown.push_back(track);
  for (const WayToWin& way : special_.ways) {
    for (const WayToWin::Need& need : way.needs) {
      shown.insert(shown.end(), {need.track, need.of});
      const Track* track = scenario.start.tracks.find(need.track);
      root["tables"]["victory"]["ways"].object_unless(
          track == nullptr || need.at_least <= track->max,
          fmt::format("{} needs {}, which is more than its track holds.", in_quotes(need.name),
                      need.at_least));
    }
  }
  object_to_secrets(root, scenario, {tables_.stands}, shown);
  Grammar all = core_grammar();
  all.add(BrigadeRules::grammar());
  for (const StartRoll& roll : special_.rolls) {
    if (std::ranges::count(all.commands, roll.id, &Form::name) > 1)
      root["tables"]["special"]["rolls"].complain(
          fmt::format("There is already a command called {}.", in_quotes(roll.id)));
  }
}

Grammar BrigadeRules::grammar() const {
  using enum FieldType;
  using enum Need;
  const FormField by{"by", role};
  const FormField which{"unit", unit, required};
  const FormField with{"with", units};
  const FormField result{"result", word};
  // A restriction is lifted by whatever it waits for.
  std::vector<std::string> events = special_.events;
  std::erase_if(events, [](const std::string& event) { return event.ends_with("-lifted"); });
  Grammar all = table_grammar();
  const FormField target{"target", unit};
  const FormField woods{"woods", flag};
  const FormField flank{"flank", flag};
  const FormField formation{
      "formation",
      choice,
      required,
      {"line", "supported-line", "march-column", "mounted", "dismounted", "limbered", "unlimbered"}};
  all.add(
      {{{"manoeuvre",
         "Manoeuvre roll",
         {by, {"unit", unit}, {"apart", flag}, result},
         own(&BrigadeRules::manoeuvre),
         RoleAccess{{"unit"}}},
        {"form",
         "Formation",
         {by, which, with, formation},
         own(&BrigadeRules::form),
         RoleAccess{{"unit", "with", "formation"}}},
        {"attach",
         "Attaching",
         {by, which, {"brigade", unit}},
         own(&BrigadeRules::attach),
         RoleAccess{{"unit", "brigade"}}},
        {"fire",
         "Fire",
         {by,
          {"unit", unit},
          target,
          with,
          {"pool", flag},
          {"range", texts},
          woods,
          flank,
          result,
          {"lost", number},
          {"disordered", flag}},
         own(&BrigadeRules::fire),
         RoleAccess{{"unit", "target", "with", "pool"}, true}},
        {"melee",
         "Charge combat",
         {by,
          which,
          target,
          with,
          woods,
          flank,
          result,
          {"attackers_lost", number},
          {"defenders_lost", number}},
         own(&BrigadeRules::fight),
         RoleAccess{{"unit"}, true}},
        {"fallen", "Fallen leader roll", {by, which, result}, own(&BrigadeRules::risk_leader)},
        {"loot", "Looting", {by, which, {"prize", unit}}, own(&BrigadeRules::loot)},
        {"leave", "Leaving the table", {by, which}, own(&BrigadeRules::leave), RoleAccess{{"unit"}, true}},
        {"happened", "Event", {{"event", choice, required, events}}, note_event}}});
  if (!special_.places.empty())
    all.add({{{"held",
               "Victory place",
               {{"place", choice, required, ids_of(special_.places)}, {"side", side, required}},
               own(&BrigadeRules::hold_place)}}});
  for (const StartRoll& roll : special_.rolls)
    all.commands.emplace_back(roll.id, roll.name, std::vector{by}, own(&BrigadeRules::make_roll),
                              RoleAccess());
  return all;
}

std::vector<StreamId> BrigadeRules::streams(const Cast& cast) const {
  std::vector<StreamId> all = argument::streams_of(cast);
  for (const StartRoll& roll : special_.rolls) {
    for (const StartRoll::Outcome& each : roll.dice) all.emplace_back(roll.id + ":" + slug(each.name));
  }
  for (const Unit& unit : scenario().start.units) {
    for (const char* purpose : {"manoeuvre:", "fire:", "charge:", "fallen:"})
      all.emplace_back(purpose + unit.id.str());
  }
  return all;
}

std::vector<std::shared_ptr<const Chart>> BrigadeRules::charts() const {
  return {tables_.manoeuvre.chart, tables_.fire.chart, tables_.charge.chart, tables_.fallen.chart,
          tables_.rates};
}

bool BrigadeRules::went_well(std::string_view outcome) const {
  const decltype(Result::id) id{std::string(outcome)};
  const Result* shot = tables_.fire.results.find(id);
  const Result* charge = tables_.charge.results.find(id);
  return shot != nullptr ? shot->own.disorders || shot->own.lose > 0
                         : charge != nullptr && charge->defender.retreat > 0;
}

std::vector<Phrase> BrigadeRules::phrases() const {
  std::vector<Phrase> all = table_phrases();
  all.insert(
      all.end(),
      {
          {"start-roll", "A die succeeds on {turn} or less", "{name}", "{^sums}", "{result}"},
          {"die-shows", "{name} {die}"},
          {"throw", "[{opening}. ]{dice|. }[. The attacker's lead is {+lead}]"},
          {"one-of-two", "{name}: {total} (die {die}[, {terms@term|, }])"},
          {"adds", "[{name}: ][{terms@term|, }][no modifiers{bare}]"},
          {"added", "[To the die, {terms@term|, }][No modifiers{bare}]"},
          {"charge-rule", "Each adds these to a ten-sided die"},
          {"in-good-order", "In good order"},
          {"in-disorder", "Disordered"},
          {"fire-points", "{points#point/points} ({firers@firer|; })"},
          {"firer", "{unit} {stands}×{each} at {band} range[, {shares@share|, }]"},
          {"share", "{percent}% as {state}"},
          {"brigade-rolls", "{unit} {die}[ {terms@term| }]"},
          {"had-result", "{name}: {units|, }"},
          {"no-effect", "No effect"},
          {"entered", "{^parts|, and }"},
          {"stands-lost", "{stands#stand/stands} lost"},
          {"disorders", "disordered"},
          {"other-losses", "{^result}, with the attacker losing {attacker} and the defender {defender}"},
          {"brigade-of", "{unit}'s brigade"},
          {"fell-short", "{side} fell short"},
          {"need", "{name}"},
          {"need-passed", "{name}: {have}, with {needs} needed"},
          {"need-counted", "{name}: {have} of {needs}"},
          {"need-unbegun", "{name}: none yet, and it needs {times} to 1"},
          {"need-ratio",
           "{name}: {have} inflicted and {against} suffered[ ({ratio} to 1)][, which is {more} short of "
           "{times} to 1]"},
          {"special", "{words}"},
          {"happened", "The umpire says that it has happened: {name}"},
          {"arrival", "[{name}: ]{units}, in march column at {where}", "Reinforcements"},
          {"manoeuvre", "{unit} rolls", "Manoeuvre", "{sums}", "{result}"},
          {"manoeuvres", "{side} roll{s/} for {count#brigade/brigades}", "Manoeuvre", "{sums}", "{result}"},
          of_volley({"fire", "{units} at {target}", "Fire", "{sums}", "{result}"}),
          of_combat({"melee", "{units} against {targets}", "Charge", "{sums}", "{result}"}),
          {"fallen", "{unit} is in danger", "Fallen leader", "{sums}", "{result}"},
          {"loses", "{unit} loses {stands#stand/stands}"},
          {"rallies", "{unit} is in good order again"},
          {"destroyed", "{unit} is destroyed"},
          {"overrun", "{unit} is overrun"},
          {"falls", "{unit} has fallen"},
          {"breaks-through", "{units} may move again, and charge once more"},
          {"attached", "{unit} rides with {target}"},
          {"detached", "{unit} rides on his own"},
          {"leaderless", "{unit}'s command has no leader in this turn", "Succession"},
          {"succeeds", "{unit} takes over from {target}, and leaves {name} without its exceptional brigadier",
           "Succession"},
          {"loots", "{unit} halts to loot {target}", "Looting", {}, "{count} taken"},
          {"leaves", "{unit} leaves the table by {name}"},
          {"takes-place", "{side} take{s/} {name}", "Victory place"},
          {"holds-place", "{side} hold{s/} {name}"},
      });
  return all;
}

std::vector<Passage> BrigadeRules::play_sheet() const {
  const auto share = [this](const char* state) { return tables_.fire_shares.at(state); };
  std::vector<Passage> sheet{
      {"A player's turn", "Leaders, manoeuvre, the defender's fire, the mover's fire, and charges."},
      {"Brigades",
       fmt::format(
           "A brigade is worn at about {}% of its stands, and spent at about {}%. One ten-sided die settles "
           "both "
           "its move and its rally, helped by each of its leaders within {} inches. Changing formation, "
           "mounting or limbering takes half a move. Guns and leaders need no roll.",
           tables_.worn_at, tables_.spent_at, tables_.reach)},
      {"Fire",
       fmt::format("Pool the points of every stand that fires on one target, and roll a die. A supported "
                   "line has {}% of its "
                   "points, a column {}%, mounted men {}%, and the disordered {}%. Limbered guns have none. "
                   "A column, "
                   "mounted men and limbered guns are massed targets.",
                   share("supported-line"), share("march-column"), share("mounted"), share("disordered"))},
      {"Charges",
       "Each side rolls a die, and adds for its largest unit, its attached leader and its numbers. "
       "Unlimbered guns "
       "that must retreat are lost."},
      {"Fallen leaders",
       fmt::format("When the enemy's die shows {} in fire or a charge, roll for each attached leader.",
                   tables_.extreme)}};
  for (const StartRoll& roll : special_.rolls) {
    std::vector<std::string> lines{
        "At the start of the turn, a six-sided die succeeds if it is at most the turn number."};
    for (const StartRoll::Outcome& each : roll.dice)
      lines.push_back(fmt::format("If the {} die does{}: {}", each.name,
                                  lines.size() > 1 ? ", and none before it" : "", as_sentence(each.text)));
    for (const StartRoll::Outcome& each : roll.doubles) lines.push_back(as_sentence(each.text));
    sheet.push_back({roll.name, joined(lines, " ")});
  }
  for (const Restriction& rule : special_.restrictions) {
    if (sheet.back().text != rule.text)
      sheet.push_back({name_of_side(scenario().start, rule.side), rule.text});
  }
  for (const Arrival& arrival : special_.arrivals) {
    if (arrival.is_known_to(scenario().start, Viewer::room()))
      sheet.push_back({"Reinforcements", fmt::format("{} at {}, in march column at {}.", arrival.name,
                                                     time_or_turn(arrival.turn), arrival.where)});
  }
  for (const Succession& each : special_.successions) {
    const Roster<Unit>& units = scenario().start.units.roster();
    sheet.push_back(
        {"Succession", fmt::format("If {} falls, his command is leaderless for {}. Then {} leads it.",
                                   name_of(units, each.leader), counted(each.leaderless, "turn", "turns"),
                                   name_of(units, each.heir))});
  }
  if (special_.looting.side) sheet.push_back({"Looting", looting_rule()});
  for (const WayToWin& way : special_.ways) {
    const auto words = [](const WayToWin::Need& need) {
      if (!need.track) return as_sentence(need.name);
      return need.of ? fmt::format("{}: at least {} to 1.", need.name, need.times)
                     : fmt::format("{}: at least {}.", need.name, need.at_least);
    };
    sheet.push_back({title_of(way) + " these", joined(list_of(way.needs, words).texts(), " ")});
  }
  if (!special_.places.empty())
    sheet.push_back(
        {"Victory places", fmt::format("A place passes to a side whose brigades alone are within {} inches "
                                       "of it. Unless a side has won another way, "
                                       "the one that holds more of them at the end wins: {}.",
                                       special_.holds_within,
                                       listed(mapped(special_.places, std::mem_fn(&VictoryPlace::name))))});
  if (special_.otherwise)
    sheet.push_back({"Otherwise", name_of_side(scenario().start, special_.otherwise) + " wins."});
  return sheet;
}

std::string BrigadeRules::looting_rule() const {
  return fmt::format(
      "A {0} stops the first {1} brigade to come within {2} inches, unless it is charging or retreating, and "
      "is "
      "taken. Where a {0} stands, the road gives brigades their basic rate and guns their rough rate.",
      special_.looting.kind, scenario().sides.at(special_.looting.side).adjective, special_.looting.within);
}

std::string BrigadeRules::time_or_turn(int turn) const {
  return scenario().clock ? scenario().time_of(turn) : fmt::format("turn {}", turn);
}

}  // namespace sandtable::brigade
