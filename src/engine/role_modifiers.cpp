#include "engine/role_modifiers.hpp"

#include "base/text.hpp"
#include "model/amendments.hpp"

namespace sandtable {
namespace {

void weigh_role_modifier(Play& play, const Effect& effect, const Cause& cause) {
  const Viewer asker = cause.is_ruling() ? Viewer::umpire() : play.cast().viewer(cause.by);
  bool found = false;
  for (RoleModifier& modifier : play.world.role_modifiers) {
    const Term term = term_for(play.world, modifier);
    if (modifier.role != effect.role() || slug(term.label) != slug(effect.text("label")) ||
        !modifier.origin.audience.includes(asker))
      continue;
    found = true;
    modifier.add = effect.number("set");
    play.tell(modifier.origin.audience, modifier.add == 0 ? "modifier-ends" : "modifier-weighed",
              Value::object({{"roles", modifier.role},
                             {"label", term.label},
                             {"add", modifier.add},
                             {"said", list_of(term.said)}}));
  }
  play.require(found, say("lacks-modifier", {{"roles", effect.role()}, {"label", effect.text("label")}}),
               Fault::unknown_name);
  play.world.role_modifiers.erase_if([](const RoleModifier& modifier) { return modifier.add == 0; });
}

}  // namespace

void give_role_modifier(Play& play, const Effect& effect, const Cause& cause) {
  play.require(!effect.has("add") || !effect.has("set"), say("add-or-set"), Fault::bad_command);
  if (effect.side()) {
    for (const Role& role : play.cast().roles) {
      if (role.side == effect.side() && !role.retired)
        give_role_modifier(play, {{Value(effect.fields).erase("side").set("role", role.id)}}, cause);
    }
    return;
  }
  if (effect.has("set")) return weigh_role_modifier(play, effect, cause);
  const Until until =
      effect.has("until") ? enum_for<Until>(effect.text("until"), until_words()) : Until::removed;
  const int add = effect.has("add") ? effect.number("add") : 1;
  constexpr int heaviest = 10;
  play.require(until != Until::moved && until != Until::battle && !effect.has("applies"),
               say("roles-do-not-fight"), Fault::bad_command);
  play.require(add != 0 && std::abs(add) <= heaviest, say("standing-range", {{"most", heaviest}}),
               Fault::bad_command);
  const std::string unnamed = add < 0 ? "Handicap" : "Advantage";
  const RoleModifier modifier{play.new_id(play.world.role_modifiers),
                              effect.role(),
                              effect.text("label").empty() ? unnamed : effect.text("label"),
                              add,
                              until,
                              play.origin(cause)};
  play.world.role_modifiers.append(modifier);
  play.tell(cause.audience(), "role-modifier",
            Value::object({{"roles", modifier.role},
                           {"label", modifier.label},
                           {"add", add},
                           {"until", word_for(until, until_words())}}));
}

Term term_for(const World& world, const RoleModifier& modifier) {
  const Origin& origin = modifier.origin;
  Term term{amended(world, origin.step, "label", modifier.label, origin.said), modifier.add, origin.said};
  term.said.push_back(origin.step);
  return term;
}

std::vector<Term> standing_terms(const World& world, const RoleId& role, const Audience& audience) {
  std::vector<Term> terms;
  for (const RoleModifier& modifier : world.role_modifiers) {
    const auto knows = [&](const ViewerId& viewer) {
      return modifier.origin.audience.includes(world.cast->viewer(viewer.str()));
    };
    if (modifier.role == role && std::ranges::all_of(audience.viewers(), knows))
      terms.push_back(term_for(world, modifier));
  }
  return terms;
}

}  // namespace sandtable
