#include "engine/disclosure.hpp"

#include <fmt/core.h>

#include "engine/conditions.hpp"
#include "engine/effects.hpp"
#include "engine/sealed.hpp"
#include "model/amendments.hpp"

namespace sandtable {
namespace {

const Telling* argument_in(const Step& step) {
  const Event* found = first_that(step.story, [](const Event& event) {
    return contains(std::array{"argument", "contest", "lodged-secret", "deal"}, event.front().kind);
  });
  return found != nullptr ? &found->front() : nullptr;
}

// Whatever a secret left on the table is known with it.
void disclose_what_it_left(Play& play, const Step& step, const Audience& audience) {
  World& world = play.world;
  if (const Fact* standing = world.facts.find(id_for<FactId>(step.id))) {
    Fact fact = *standing;
    fact.audience = fact.audience.with(audience);
    world.facts.put(std::move(fact));
  }
  for (Unit& unit : world.units) {
    unit.modifiers.edit_if(
        [&step](const Modifier& modifier) {
          return modifier.step == step.id || contains(modifier.said, step.id);
        },
        [&audience](Modifier& modifier) { modifier.audience = modifier.audience.with(audience); });
  }
  const auto widen = [&](auto& terms) {
    for (auto& term : terms) {
      if (term.origin.comes_from(step.id)) term.origin.audience = term.origin.audience.with(audience);
    }
  };
  for (Ban& ban : world.bans) {
    if (ban.origin.comes_from(step.id)) ban.label_known_to = ban.label_known_to.with(audience);
  }
  widen(world.bans);
  widen(world.role_modifiers);
  widen(world.alliances);
  disclose_conditions(play, step, audience);
  for (const Change& change : step.changes) {
    const auto* worked_on = std::get_if<Track>(&change);
    if (worked_on == nullptr || !worked_on->project) continue;
    Track& project = world.tracks.at(worked_on->id);
    project.audience = project.audience.with(audience);
  }
  for (const Event& event : step.story) {
    if (event.front().kind == "new-counter")
      let_know_of(play, world.units.at(event.front().facts["unit"].id<UnitId>()), audience);
  }
}

// The secret in its own words, as a note, so that nobody need type it again.
void hand_over(Play& play, const Step& step, const Audience& audience) {
  const Value& facts = argument_in(step)->facts;
  Words report = say("secret-of", {{"turn", step.turn},
                                   {"won", step.outcome == "success"},
                                   {"lost", step.outcome == "failure" || step.outcome == "impossible"},
                                   {"said", list_of(said_in(facts)).push(step.id)}});
  for (const char* key : {"by", "viewers", "claim", "reasons", "text"}) report.set_some(key, facts[key]);
  play.send_note({.audience = audience, .is_sighting = true, .report = report});
}

void let_hear(Play& play, const Step& step, const Audience& audience) {
  Amendment& amendment = amendment_of(play.world, step.id);
  amendment.disclosed_to = amendment.disclosed_to.with(audience);
  disclose_what_it_left(play, step, audience);
}

void disclose(Play& play, const Command& command) {
  const Telling& argument = argument_at(play, command.step());
  const Step& step = play.past(command.step());
  Play::require(!as_disclosed(play.world, {step.id}, argument.audience).is_public(),
                "That argument is no secret.");
  const Audience audience = command.has("audience") ? command.audience() : Audience::everyone();
  play.tell(audience, argument.kind == "deal" ? "deal-disclosed" : "disclosure",
            Value::object({{"turn", step.turn}})
                .set_some("by", argument.facts["by"])
                .set_some("viewers", argument.facts["viewers"]));
  let_hear(play, step, audience);
  if (!audience.is_public() && !sealed_for(play.world, step.id)) hand_over(play, step, audience);
}

void record_deal(Play& play, const Command& command) {
  play.require_in_progress_unless_forced();
  const Audience parties = command.audience();
  Play::require(parties.viewers().size() > 1 && !parties.is_public(),
                "A deal is between two or more sides or roles.");
  const Value viewers = list_of(parties.viewers());
  play.world.facts.put({.id = id_for<FactId>(play.step()),
                        .step = play.step(),
                        .text = command.text("text"),
                        .audience = parties,
                        .parties = parties.viewers()});
  play.send_note({.audience = parties,
                  .is_sighting = true,
                  .report = say("deal-note", {{"viewers", viewers},
                                              {"claim", command.text("text")},
                                              {"said", Value::List{play.step()}}})});
  play.tell(parties, "deal",
            Value::object({{"viewers", viewers}, {"claim", command.text("text")}, {"secret", true}}));
}

}  // namespace

const Telling& argument_at(const Play& play, StepId id) {
  const Telling* argument = argument_in(play.past(id));
  if (argument == nullptr)
    throw Refusal(Fault::against_rules, fmt::format("Step {} is not an argument.", number(id)));
  return *argument;
}

Grammar disclosure_grammar() {
  using enum FieldType;
  using enum Need;
  return {{{"disclose", "Disclose", {{"step", step, required}, {"audience", audience}}, disclose},
           {"deal", "A deal", {{"audience", audience, required}, {"text", text, required}}, record_deal}},
          {{"spy",
            "Steal a secret",
            {{"role", role, subject}, {"side", side, subject}, {"audience", audience, required}}}}};
}

// Those who heard the spy's argument learn the same whether or not there was anything to find.
void spy(Play& play, const Effect& effect, const Cause& cause) {
  const Cast& cast = play.cast();
  const auto is_the_victim = [&](const std::string& id) {
    const Viewer viewer = cast.viewer(id);
    return effect.role() ? viewer.role == effect.role() ||
                               (!viewer.role && viewer.side == cast.roles.at(effect.role()).side)
                         : viewer.side == effect.side();
  };
  const Audience readers = effect.audience();
  const Step* found = play.latest_that([&](const Step& step) {
    const Telling* secret = argument_in(step);
    if (secret == nullptr || sealed_for(play.world, step.id)) return false;
    const auto knows_it = [&](const ViewerId& reader) {
      return has_heard(play.world, step.id, secret->audience, cast.viewer(reader.str()));
    };
    const Value keepers =
        secret->facts.has("by") ? Value(Value::List{secret->facts["by"]}) : secret->facts["viewers"];
    return std::ranges::any_of(keepers.texts(), is_the_victim) &&
           !std::ranges::all_of(readers.viewers(), knows_it);
  });
  const Value victim = effect.role() ? Value(effect.role()) : Value(effect.side());
  play.tell(cause.witnesses, "spied",
            Value::object({{"other_side", victim}, {"viewers", effect.fields["audience"]}}));
  if (found == nullptr)
    return play.send_note({.audience = readers,
                           .is_sighting = true,
                           .report = say("nothing-to-steal", {{"other_side", victim}})});
  let_hear(play, *found, readers);
  hand_over(play, *found, readers);
}

}  // namespace sandtable
