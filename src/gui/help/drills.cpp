#include "gui/help/drills.hpp"

#include <QCoreApplication>

#include "gui/play/argument/effect_words.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

struct Drills {
  Q_DECLARE_TR_FUNCTIONS(Drills)
};

const TemplateOffer* template_that(const View& view, const std::function<bool(const TemplateOffer&)>& test) {
  const Offer* argue = view.offer("argue");
  return argue != nullptr ? first_that(argue->templates, std::cref(test)) : nullptr;
}

bool hides_an_army(const TemplateOffer& pattern) {
  return std::ranges::any_of(pattern.drafts.front().effects,
                             [](const Effect& effect) { return static_cast<bool>(unit_hidden_by(effect)); });
}

// The army of the team that is up, if it can still both move and argue.
const UnitView* army_that_is_up(const View& view) {
  const Offer* move = view.offer("move");
  return move != nullptr && view.offer("argue") != nullptr
             ? view.units.find(UnitId(move->field("unit")->choices.front()))
             : nullptr;
}

const StoryEntry* latest_since(const View& view, StepId began,
                               const std::function<bool(const StoryEntry&)>& test) {
  const StoryEntry* latest = nullptr;
  for (const StoryEntry& entry : view.story) latest = entry.step > began && test(entry) ? &entry : latest;
  return latest;
}

// In a drill the argument must succeed, so the die is typed.
Advice towards_a_success(const Scene& scene) {
  if (scene.drafting != Drafting::rated) return advice_for(scene);
  return {Drills::tr("Let this one succeed."),
          Drills::tr("Type 6 in “They rolled”, as if a player had rolled it, and press Enter."), "die"};
}

Advice after_a_failure() {
  return {Drills::tr("It failed, so nothing happens."),
          Drills::tr("To see the rest, click Undo, and this time type 6 in “They rolled”."), "undo"};
}

DrillAdvice in_battle(const Scene& scene, StepId began) {
  const View& view = *scene.view;
  const bool fought =
      latest_since(view, began, [](const StoryEntry& entry) { return entry.combat; }) != nullptr;
  if (view.offer("retreat") != nullptr)
    return {{Drills::tr("The loser retreats one area."),
             Drills::tr("Ask that team where to, and click one of the lit areas."), "map"}};
  if (fought)
    return {{Drills::tr("That was a battle."),
             Drills::tr("Click it in the story to see the sums. The room saw the dice and the losses, and "
                        "not the strengths."),
             "story"},
            true};
  if (view.offer("fight") != nullptr) return {advice_for(scene)};
  if (scene.drafting > Drafting::blank) return {towards_a_success(scene)};
  const TemplateOffer* attack = template_that(view, std::mem_fn(&TemplateOffer::attack));
  if (attack == nullptr) return {after_a_failure()};
  return {{Drills::tr("Two enemies have met."),
           Drills::tr("They fight only if a team argues for it. Suppose this one does: click “%1”.")
               .arg(qs(attack->label)),
           "templates"}};
}

DrillAdvice in_secret(const Scene& scene, StepId began) {
  const View& view = *scene.view;
  const StoryEntry* secret = latest_since(
      view, began, [](const StoryEntry& entry) { return entry.secret && !entry.rating.empty(); });
  if (secret == nullptr && scene.drafting > Drafting::blank) return {towards_a_success(scene)};
  if (secret == nullptr) {
    const TemplateOffer* hiding = template_that(view, hides_an_army);
    if (hiding == nullptr) return {advice_for(scene)};
    return {{Drills::tr("A team hands you a slip marked secret."),
             Drills::tr("It says that their army slips away by night. Do not read it out. Click “%1”.")
                 .arg(qs(hiding->label)),
             "templates"}};
  }
  if (secret->outcome != "success") return {after_a_failure()};
  if (const Offer* move = view.offer("move"); move != nullptr && move->by == secret->by)
    return {{Drills::tr("The army is hidden."),
             Drills::tr("The room heard only that a secret argument was made. Now drag the counter to where "
                        "the slip says."),
             "map"}};
  return {{Drills::tr("Only you and their side know where it is."),
           Drills::tr(
               "To check, choose “As the room sees it” under the map, and then “The umpire's view” again."),
           "eyes"},
          true};
}

DrillAdvice in_the_inbox(const Scene& scene) {
  if (!scene.a_plan_waits)
    return {{Drills::tr("One rating and one key played it all."),
             Drills::tr("“Invite teams”, in the menu, lets each team write like that from a phone or a "
                        "Chromebook. F1 is help, and Finish leaves this practice."),
             "menu"},
            true};
  if (scene.drafting == Drafting::rated)
    return {
        {Drills::tr("Press Enter."),
         Drills::tr(
             "That makes their move and rolls their argument. “Send back” would ask them for a better one."),
         "roll"}};
  return {{Drills::tr("This team wrote its own plan, on a device."),
           Drills::tr("It has waited in your inbox, and the room has not seen it. Read it on the right, and "
                      "say how likely it is."),
           "methods"}};
}

}  // namespace

QString drill_name(Drill drill) {
  if (drill == Drill::battle) return Drills::tr("Next: a battle");
  return drill == Drill::secret ? Drills::tr("Next: a secret") : Drills::tr("Next: the inbox");
}

std::optional<Drill> drill_after(std::optional<Drill> drill) {
  if (!drill) return Drill::battle;
  if (drill == Drill::battle) return Drill::secret;
  return drill == Drill::secret ? std::optional(Drill::inbox) : std::nullopt;
}

Value setting_command(Drill drill, const View& view) {
  if (view.turn.over) return {};
  const UnitView* army = army_that_is_up(view);
  if (army == nullptr) return Value::object({{"do", "next"}, {"force", true}});
  if (drill == Drill::battle && template_that(view, std::mem_fn(&TemplateOffer::attack)) == nullptr) {
    const UnitView* enemy = first_that(
        view.units, [army](const UnitView& unit) { return unit.at && unit.role && unit.side != army->side; });
    if (enemy == nullptr || enemy->at == army->at) return {};
    const Value march = Value::object({{"kind", "move"}, {"unit", army->id}, {"to", enemy->at}});
    return Value::object({{"do", "rule"}, {"effects", Value::List{march}}});
  }
  // An army cannot hide from an enemy that is beside it.
  const auto is_beside_it = [army](const UnitView& unit) {
    return unit.at == army->at && unit.side != army->side;
  };
  if (drill == Drill::secret && std::ranges::any_of(view.units, is_beside_it))
    return Value::object({{"do", "next"}});
  if (drill != Drill::inbox || !view.inbox.empty()) return {};
  return Value::object(
      {{"do", "submit"},
       {"from", army->role},
       {"to", view.offer("move")->field("to")->choices.back()},
       {"template", "train"},
       {"claim",
        Drills::tr("Our men practice loading until they can fire three shots a minute").toStdString()},
       {"reasons",
        Value::List{Drills::tr("We spent all winter in camp with nothing else to do").toStdString()}}});
}

DrillAdvice advice_in(Drill drill, const Scene& scene, StepId began) {
  if (!scene.on_the_go_page) return {advice_for(scene)};
  if (drill == Drill::battle) return in_battle(scene, began);
  return drill == Drill::secret ? in_secret(scene, began) : in_the_inbox(scene);
}

}  // namespace sandtable::gui
