#include "gui/help/advice.hpp"

#include <QCoreApplication>

#include "base/text.hpp"
#include "gui/document/choosers.hpp"
#include "gui/play/argument/effect_words.hpp"
#include "json/names.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

struct Advising {
  Q_DECLARE_TR_FUNCTIONS(Advice)
};

// The next of the side's examples that it has not had its chance to use.
const Lesson::Example* example_for(const Scene& scene) {
  if (scene.examples == nullptr) return nullptr;
  const SideId& side = scene.view->situation.called;
  auto used = std::ranges::count_if(scene.view->story, [&side](const StoryEntry& entry) {
    return entry.side == side && !entry.rating.empty();
  });
  for (const Lesson::Example& example : scene.examples->examples) {
    if ((!example.side || example.side == side) && used-- == 0) return &example;
  }
  return nullptr;
}

QString how_to_enter(const Lesson::Example& example, const Offer* argue) {
  for (const TemplateOffer& pattern : argue != nullptr ? argue->templates : std::vector<TemplateOffer>()) {
    if (std::ranges::count(pattern.drafts, example.claim, &Draft::claim) > 0)
      return Advising::tr("Click “%1”.").arg(qs(pattern.label));
  }
  return Advising::tr("Click the kind of argument that is nearest, or just type it.");
}

// What the latest roll meant, until something else has happened.
QString after_the_roll(const View& view) {
  if (view.story.empty() || view.story.back().rating.empty()) return {};
  const StoryEntry& roll = view.story.back();
  if (roll.outcome != "success" && roll.outcome != "failure") return {};
  return (roll.outcome == "success" ? Advising::tr("It happened, and is true from now on. ")
                                    : Advising::tr("It failed, so nothing changes. ")) +
         (roll.secret || roll.sealed ? Advising::tr("It is secret, so tell only that team. ")
                                     : Advising::tr("Tell the room. "));
}

bool can_hide_a_unit(const Offer& argue) {
  return std::ranges::any_of(argue.templates, [](const TemplateOffer& pattern) {
    return std::ranges::any_of(pattern.drafts.front().effects, [](const Effect& effect) {
      return static_cast<bool>(unit_hidden_by(effect));
    });
  });
}

Advice moving(const View& view, const Offer& move) {
  const QString team = qs(name_of(view.roles, move.by));
  if (const Offer* argue = view.offer("argue"); argue != nullptr && can_hide_a_unit(*argue)) {
    return {after_the_roll(view) + Advising::tr("%1 may argue, and then move.").arg(team),
            Advising::tr("Hear the argument first, since a secret move must be won before the counter is "
                         "moved. To attack, or if they have no argument, drag the counter now."),
            "argument"};
  }
  return {after_the_roll(view) + Advising::tr("%1 may move.").arg(team),
          Advising::tr("Ask where to. Drag the counter to a lit area, or click the area on the right. To "
                       "stay put, click Pass when any argument has been rolled."),
          "offers"};
}

Advice hearing(const Scene& scene) {
  const View& view = *scene.view;
  const Offer* argue = view.offer("argue");
  const QString team = argue != nullptr ? qs(name_of(view.roles, argue->by)) : Advising::tr("the team");
  if (const Offer* move = view.offer("move"); move != nullptr && !move->counter) return moving(view, *move);
  const QString heading = after_the_roll(view) + Advising::tr("Ask %1: “What happens, and why?”").arg(team);
  for (const TemplateOffer& pattern : argue != nullptr ? argue->templates : std::vector<TemplateOffer>()) {
    if (pattern.attack)
      return {heading,
              Advising::tr("They have met the enemy, and there is a fight only if they argue for one. If "
                           "they do, click “%1”.")
                  .arg(qs(pattern.label)),
              "argument"};
  }
  if (const Lesson::Example* example = example_for(scene)) {
    return {heading,
            Advising::tr("Suppose they say: “%1. %2” ")
                    .arg(qs(example->claim), sentence(qs(joined(example->reasons, ", and ")))) +
                how_to_enter(*example, argue),
            "argument"};
  }
  const bool has_templates = argue != nullptr && !argue->templates.empty();
  return {heading,
          (scene.examples != nullptr ? Advising::tr("Make one up for them. ")
                                     : Advising::tr("One thing, in a sentence. ")) +
              (has_templates ? Advising::tr("Click the kind of argument that is nearest, or type their "
                                            "words. With nothing to say, click Pass.")
                             : Advising::tr("Type their words. With nothing to say, click Pass.")),
          "argument"};
}

Advice rating(const Scene& scene) {
  QString text = Advising::tr("Rate the reasons, not the wish. You need not type them. ");
  if (const Lesson::Example* example = example_for(scene);
      example != nullptr && !example->rating.empty() && qs(example->claim) == scene.claim)
    text += Advising::tr("They said: “%1” That would be “%2”.")
                .arg(sentence(qs(joined(example->reasons, ", and "))), qs(example->rating));
  else
    text += Advising::tr(
        "With none it is average at best, and good ones make it stronger. Say your rating aloud.");
  return {Advising::tr("How likely is it?"), text, "methods"};
}

Advice with_counters(const View& view) {
  if (view.situation.recruiting)
    return {Advising::tr("Each side buys an army."),
            Advising::tr("Open its army on the right, and start from a ready-made one if you like. The other "
                         "player looks away."),
            "go"};
  if (view.on_a_real_table())
    return {Advising::tr("The figures are moved on your table."),
            Advising::tr("Follow the phase on the right. Click a unit's card, or type its number, to enter "
                         "what it does. F8 ends the phase."),
            "go"};
  return {after_the_roll(view) + Advising::tr("Click a counter."),
          Advising::tr("The map shows where it can go and whom it can attack, with the odds. Drag it to "
                       "move. When the side has finished, press F8."),
          "map"};
}

}  // namespace

Advice advice_for(const Scene& scene) {
  const View& view = *scene.view;
  const Situation& now = view.situation;
  if (!scene.on_the_go_page)
    return {Advising::tr("The go is waiting."),
            Advising::tr("When you have finished on this page, Back or Esc returns to it."),
            {}};
  if (scene.drafting == Drafting::unplaced)
    return {Advising::tr("Ask where to."), Advising::tr("Click one of the areas that are lit on the map."),
            "map"};
  if (scene.drafting == Drafting::unrated) return rating(scene);
  if (scene.drafting == Drafting::rated)
    return {Advising::tr("Now roll."),
            Advising::tr("Check what it does under “If it succeeds”, and click Roll. If a player rolls a "
                         "real die, type what it shows in “They rolled” first."),
            "roll"};
  if (scene.note_is_due)
    return {
        after_the_roll(view) + Advising::tr("A private note is waiting."),
        Advising::tr(
            "Click Deliver, which hides all but the note. Only then call one of that team to your screen."),
        "reminder"};
  if (now.planning)
    return {
        Advising::tr("The teams plan."),
        Advising::tr("Let them talk, and press F8 when they are ready. The clock never ends a go by itself."),
        "end-go"};
  if (now.sealed)
    return {Advising::tr("Orders are secret until all are in."),
            Advising::tr("Collect each player's order on a slip, and click it here. Enter and roll any "
                         "arguments. Then click “Resolve the turn”."),
            "go"};
  if (now.resolving)
    return {Advising::tr("The orders are open."),
            Advising::tr("Roll each combat on the right to go slowly, or click “Resolve the turn” to roll "
                         "all that is left."),
            "go"};
  if (is_played_with_counters(view)) return with_counters(view);
  if (view.offer("fight") != nullptr)
    return {
        Advising::tr("A battle."),
        Advising::tr(
            "Each side adds a die to its total, and the higher wins. Click Fight, or type two real dice."),
        "offers"};
  if (view.offer("next") == nullptr && scene.drafting == Drafting::no_form)
    return {Advising::tr("Something must be settled first."),
            qs(now.prompt) + Advising::tr(" Ask the team, and click its choice on the right."), "offers"};
  if (scene.drafting == Drafting::blank) return hearing(scene);
  if (const Offer* move = view.offer("move")) return moving(view, *move);
  return {after_the_roll(view) + Advising::tr("Finish the go."),
          Advising::tr("Use whatever is still offered on the right, or press F8 to go on to the next team."),
          "end-go"};
}

}  // namespace sandtable::gui
