// Builds a view. Each part is copied in only if the viewer may know it.

#include "view/viewing.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "engine/bans.hpp"
#include "engine/conditions.hpp"
#include "engine/readiness.hpp"
#include "game/posted_notes.hpp"
#include "json/names.hpp"
#include "model/amendments.hpp"
#include "model/turn_names.hpp"
#include "view/in_effect.hpp"
#include "view/inbox_view.hpp"
#include "view/view_without_offers.hpp"

namespace sandtable {
namespace {

// The umpire needs a struck name, to refer to what has it.
std::string shown_name(const World& now, const Viewer& viewer, const std::string& name) {
  return viewer.is_umpire() ? name : unless_struck(now, name);
}

UnitView see_unit(const Rulebook& book, const World& now, const Unit& unit, const Viewer& viewer, bool over) {
  const Scenario& scenario = book.scenario;
  UnitView seen{
      unit.id, shown_name(now, viewer, unit.name), unit.kind, unit.side, unit.role, unit.status, {}, {}, {},
      {}};
  seen.traits = book.rules->traits_of(unit.kind);
  const bool hidden = unit.hidden_from(viewer);
  const Sighting* count = unit.last_sighting(viewer, true);
  for (const Stat& stat : unit.stats) {
    const StatKind* kind = scenario.stats.find(stat.id);
    const bool come_out = over && kind != nullptr && kind->public_at_end;
    const Audience audience = come_out ? Audience::everyone() : scenario.audience_of(stat.id, unit);
    const std::string name = name_of(scenario.stats, stat.id);
    if (!hidden && audience.includes(viewer)) {
      seen.stats.push_back({stat.id, name, stat.value, !audience.is_public(), std::nullopt});
    } else if (const Stat* scouted = count != nullptr ? count->stats.find(stat.id) : nullptr) {
      seen.stats.push_back({stat.id, name, scouted->value, !count->audience.is_public(), count->turn});
    }
  }
  // A label is made of its name.
  const std::string label = seen.name == unit.name ? unit.figures.label : "?";
  seen.figures.label = label;
  for (const Roster<Artwork>* pictures : {&scenario.pictures, &now.pictures}) {
    if (const Artwork* picture = unit.picture ? pictures->find(unit.picture) : nullptr)
      seen.picture = *picture;
  }
  if (hidden) {
    if (const Sighting* glimpse = unit.last_sighting(viewer, false)) seen.at = glimpse->at;
    seen.conditions.emplace_back(last_seen_condition);
    return seen;
  }
  seen.at = unit.at;
  for (const std::string& condition : unit.conditions) {
    if (who_knows_condition(now, unit.id, condition).includes(viewer))
      seen.conditions.push_back(shown_name(now, viewer, condition));
  }
  seen.figures = unit.figures;
  if (!seen.figures.label.empty()) seen.figures.label = label;
  seen.secret = unit.secret;
  // A player's own brigades would show which regiments are on cards. A scenario's can be read by anyone.
  if (!viewer.is_umpire() && viewer.side != unit.side && scenario.start.units.find(unit.id) == nullptr)
    seen.figures.part_of.clear();
  for (const Modifier& modifier : unit.modifiers) {
    if (!modifier.audience.includes(viewer)) continue;
    seen.modifiers.push_back({label_of(now, modifier), modifier.add, modifier.until, modifier.applies,
                              !modifier.audience.is_public()});
  }
  return seen;
}

std::vector<std::string> briefing_by_options(const Game& game, const Viewer& reader) {
  std::vector<std::string> paragraphs;
  for (const Option& option : game.world().options) {
    const OptionKind* kind = game.scenario().options.find(option.id);
    const Choice* choice = kind != nullptr ? kind->choices.find(decltype(Choice::id)(option.value)) : nullptr;
    if (choice != nullptr && option.audience.includes(reader))
      std::ranges::copy(choice->briefing, std::back_inserter(paragraphs));
  }
  return paragraphs;
}

void see_roles(const Game& game, View& view) {
  // Under seal, even being ready is a secret.
  const bool sees_ready = view.viewer.is_umpire() || !view.situation.sealed;
  const std::vector<RoleId> ready = sees_ready ? ready_roles(game.world()) : std::vector<RoleId>();
  for (const Role& role : game.cast().roles) {
    RoleView seen{role.id, role.name, role.side, role.commands, {}, false, {}, {}};
    seen.ready = contains(ready, role.id);
    seen.retired = role.retired;
    seen.done = role.retired;
    seen.plural = is_plural(game.world(), role.id.str());
    for (const Team& team : game.setup().teams) {
      // A team that goes by its role's name follows it when it is renamed.
      if (contains(team.roles, role.id))
        seen.team = team.name == name_of(game.scenario().roles, role.id) ? role.name : team.name;
    }
    for (const Chair& chair : game.setup().bots) {
      if (chair.id == role.id) seen.bot = chair.bot;
    }
    const auto standing = std::ranges::find(view.situation.standings, role.id, &Standing::role);
    if (standing != view.situation.standings.end()) {
      seen.done = standing->done;
      seen.left = standing->left;
    }
    const Viewer& viewer = view.viewer;
    if (viewer.is_umpire() || viewer.role == role.id || (!viewer.role && viewer.side == role.side)) {
      seen.briefing = view.briefing;
      std::ranges::copy(role.briefing, std::back_inserter(seen.briefing));
      std::ranges::copy(briefing_by_options(game, game.cast().viewer(role.id)),
                        std::back_inserter(seen.briefing));
      for (const Objective& objective : view.situation.objectives) {
        if (objective.role == role.id)
          seen.briefing.push_back("Objective " + std::to_string(objective.number) + ": " + objective.text);
      }
    }
    view.roles.append(std::move(seen));
  }
}

std::optional<FactView> see_fact(const World& now, const Fact& fact, const Viewer& viewer, bool sees_steps) {
  if (!fact.audience.includes(viewer)) return std::nullopt;
  const std::string text = amended(now, fact.step, "claim", fact.text, fact.said);
  if (text == struck_words) return std::nullopt;
  const std::string parties =
      listed(mapped(fact.parties, [&now](const ViewerId& party) { return now.cast->viewer_name(party); }));
  return FactView{sees_steps ? std::optional(fact.step) : std::nullopt,
                  fact.by,
                  parties.empty() ? text : "A deal between " + parties + ": " + text,
                  fact.at,
                  shown_name(now, viewer, fact.label),
                  !fact.audience.is_public()};
}

void see_papers(const Game& game, bool sees_steps, View& view) {
  const World& world = game.world();
  for (const Fact& fact : world.facts) {
    if (auto seen = see_fact(world, fact, view.viewer, sees_steps)) view.facts.push_back(std::move(*seen));
  }
  const bool umpire = view.viewer.is_umpire();
  const std::set<NoteId> posted = umpire ? posted_notes(game) : std::set<NoteId>();
  for (const Note& note : world.notes) {
    if (!note.audience.includes(view.viewer) || (note.held && !umpire)) continue;
    NoteView seen{.turn = note.turn, .from = note.from, .text = text_of(game, note)};
    if (umpire) {
      seen.id = note.id;
      seen.to = note.audience.viewers();
      seen.held = note.held;
      seen.delivered = note.delivered || posted.contains(note.id);
    }
    view.notes.push_back(std::move(seen));
  }
}

void see_offers(const Game& game, const ViewRequest& request, View& view) {
  const Viewer& viewer = request.viewer;
  for (const Role& role : game.cast().roles) {
    const bool own = viewer.is_umpire() || (viewer.role ? viewer.role == role.id : viewer.side == role.side);
    if (!own && !request.for_console) continue;
    // The umpire is shown just what the role is offered, so that one statement of the rules serves both.
    const bool plays_it = viewer.is_umpire() || (request.plays_whole_side && own);
    const Viewer knower = plays_it ? game.cast().viewer(role.id) : viewer;
    std::ranges::move(offers_to(game, role.id, knower, Arguing::included), std::back_inserter(view.offers));
  }
}

void see_seeds(const Game& game, View& view) {
  const std::vector<std::string>& seeds = game.seeds();
  for (std::size_t i = 0; i + 1 < seeds.size(); ++i)
    view.revealed_seeds.push_back({seeds[i], sha256_hex(seeds[i])});
  view.seed_hash = sha256_hex(seeds.back());
  if (game.seed_just_revealed())
    view.next_seed_hash = std::exchange(view.seed_hash, view.revealed_seeds.back().hash);
}

void hear_story(const Game& game, const Listener& listener, std::size_t length, View& view) {
  const History& history = game.history();
  for (StepId id = history.head(); id != StepId::start && view.story.size() < length;
       id = history.at(id).parent) {
    std::vector<StoryEntry> entries = word_step(game.book(), game.world(), history.at(id), listener);
    std::ranges::reverse(entries);
    std::ranges::move(entries, std::back_inserter(view.story));
  }
  if (view.story.size() < length) {
    const std::vector<StoryEntry> opening = opening_story(game, listener);
    view.story.insert(view.story.end(), opening.rbegin(), opening.rend());
  }
  std::ranges::reverse(view.story);
}

}  // namespace

std::vector<StoryEntry> opening_story(const Game& game, const Listener& listener) {
  std::vector<StoryEntry> entries =
      word_step(game.book(), game.world(), game.history().at(StepId::start), listener);
  std::erase_if(entries, [](const StoryEntry& entry) { return entry.kind != "inject"; });
  return entries;
}

std::vector<Offer> offers_to(const Game& game, const RoleId& role, const Viewer& knower, Arguing arguing) {
  const std::optional<World> known = without_secret_terms(game.world(), knower);
  const World& world = known ? *known : game.world();
  std::vector<Offer> offers = game.book().rules->offers(world, role, knower, arguing);
  game.book().common->offer(world, role, knower, offers);
  for (Offer& offer : offers) {
    if (!offer.sealed) continue;
    OfferField& field = offer.fields.front();
    const FormField* in_full =
        find_by(find_form(game.book().grammar.commands, offer.verb)->fields, field.name, &FormField::name);
    std::ranges::copy_if(in_full->choices, std::back_inserter(field.barred),
                         [&field](const std::string& order) { return !contains(field.choices, order); });
  }
  return offers;
}

std::string text_of(const Game& game, const Note& note) {
  if (!note.is_sighting) return amended(game.world(), note.step, "message", note.text, note.said);
  return note.report.is_null() ? note.text : game.book().wording(game.world())(note.report);
}

std::optional<UnitView> unit_as_seen(const Rulebook& book, const World& world, const Unit& unit,
                                     const Viewer& viewer) {
  if (unit.secret && unit.hidden_from(viewer)) return std::nullopt;
  return see_unit(book, world, unit, viewer, world.turn.over);
}

Roster<TrackView> tracks_as_seen(const World& now, const World& world, const Viewer& viewer) {
  Roster<TrackView> tracks;
  for (const Track& track : world.tracks) {
    if (!track.audience.includes(viewer)) continue;
    // An id is made of its name.
    const std::string name = shown_name(now, viewer, track.name);
    tracks.append({name == track.name ? track.id : TrackId(slug(name)), name, track.side, track.min,
                   track.max, track.value, !track.audience.is_public(), track.mark, track.project});
  }
  return tracks;
}

PiecesView pieces_in(const Rulebook& book, const World& now, const World& world, const Viewer& viewer) {
  PiecesView pieces;
  pieces.terrain = world.terrain;
  pieces.units.reserve(world.units.size());
  for (const Unit& unit : world.units) {
    if (!unit.secret || !unit.hidden_from(viewer))
      pieces.units.append(see_unit(book, now, unit, viewer, world.turn.over));
  }
  pieces.tracks = tracks_as_seen(now, world, viewer);
  const Board* board = book.scenario.board_in(world).get();
  const bool mapless = board == nullptr;
  for (const Fact& fact : world.facts) {
    if (auto seen = fact.at || mapless ? see_fact(now, fact, viewer, false) : std::nullopt)
      pieces.markers.push_back(std::move(*seen));
  }
  // An earlier moment is drawn on the map that is now in use.
  if (const Board* in_use = book.scenario.board_in(now).get();
      !mapless && in_use != nullptr && in_use != board) {
    for (UnitView& unit : pieces.units) unit.at = same_place_on(*in_use, *board, unit.at);
    for (FactView& marker : pieces.markers) marker.at = same_place_on(*in_use, *board, marker.at);
  }
  constexpr std::ptrdiff_t latest = 10;
  if (mapless && std::ssize(pieces.markers) > latest)
    pieces.markers.erase(pieces.markers.begin(), pieces.markers.end() - latest);
  return pieces;
}

View view_of(const Game& game, const ViewRequest& request) {
  View view = view_without_offers(game, request);
  see_offers(game, request, view);
  see_inbox(game, view);
  return view;
}

View view_without_offers(const Game& game, const ViewRequest& request) {
  const Scenario& scenario = game.scenario();
  const Viewer& viewer = request.viewer;
  const std::optional<World> known = without_secret_terms(game.world(), viewer);
  const World& world = known ? *known : game.world();
  const bool sees_steps = viewer.is_umpire() || request.for_console;

  View view;
  view.scenario = scenario.id;
  view.title = scenario.title;
  view.summary = scenario.summary;
  view.briefing = scenario.briefing;
  view.viewer = viewer;
  if (sees_steps) view.step = game.history().head();
  view.turn = world.turn;
  view.line = game.line();
  view.time =
      joined({name_of_turn(scenario, world, world.turn.number), scenario.time_of(world.turn.number)}, ", ");
  view.in_effect = in_effect_for(game.book(), world, viewer);
  if (const auto& board = scenario.board_in(world); board && board->free) view.landmarks = world.landmarks;
  // Step numbers would count other people's secrets.
  for (Landmark& point : view.landmarks) point.named = {};
  view.situation = game.book().rules->situation(world, viewer);
  // A finished game has one result, even if a secret alliance bears on it.
  game.book().common->describe(world.turn.over ? game.world() : world, viewer, view.situation);
  game.add_odds(view.situation.combats, world);
  view.board = scenario.board_in(world);
  view.sides = game.cast().sides;
  view.stat_kinds = scenario.stats;
  for (const Option& option : world.options) {
    const OptionKind* kind = scenario.options.find(option.id);
    const bool come_out = world.turn.over && kind != nullptr && kind->public_at_end;
    if (kind == nullptr || (!come_out && !option.audience.includes(viewer)) ||
        (kind->sets && option.value == "0"))
      continue;
    view.options.push_back({option.id, option.value,
                            kind->name + ": " + name_of(kind->choices, decltype(Choice::id)(option.value))});
  }
  PiecesView pieces = pieces_in(game, world, viewer);
  view.units = std::move(pieces.units);
  std::erase_if(view.situation.acting,
                [&view](const UnitId& unit) { return view.units.find(unit) == nullptr; });
  view.tracks = std::move(pieces.tracks);
  view.terrain = std::move(pieces.terrain);
  for (Standing& standing : view.situation.standings) {
    // A side's view lacks what its roles have sealed, and somebody who plays them all must see that.
    if (!request.plays_whole_side || !view.situation.sealed ||
        game.cast().roles.at(standing.role).side != viewer.side)
      continue;
    for (const Standing& own :
         game.book().rules->situation(world, game.cast().viewer(standing.role)).standings) {
      if (own.role == standing.role) standing = own;
    }
  }
  see_roles(game, view);
  see_papers(game, sees_steps, view);
  if (request.with_plan && viewer.role && !world.turn.over)
    view.plan = game.book().rules->plan(world, game.cast().roles.at(viewer.role));
  see_seeds(game, view);
  hear_story(game, {viewer, sees_steps, static_cast<int>(game.seeds().size()) - 1, request.plays_whole_side},
             request.story_length, view);
  return view;
}

}  // namespace sandtable
