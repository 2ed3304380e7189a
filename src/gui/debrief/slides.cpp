#include "gui/debrief/slides.hpp"

#include <QCoreApplication>
#include <ranges>

#include "base/text.hpp"
#include "paint/kit/strings.hpp"
#include "paint/map/board_picture.hpp"
#include "paint/text/headline.hpp"
#include "paint/text/story_text.hpp"
#include "reports/report.hpp"
#include "reports/report_parts.hpp"

namespace sandtable::gui {
namespace {

struct Slides {
  Q_DECLARE_TR_FUNCTIONS(Slides)
};

// More could not be read from the back of a room. The exports have it all.
constexpr qsizetype longest_sentence = 300;
constexpr std::size_t most_lines = 6;

Slide::Pane pane_at(const debrief::Debrief& debrief, std::size_t moment, const QString& caption = {}) {
  return {caption, std::make_shared<const View>(debrief.view_at(moment)), debrief.trails_at(moment)};
}

void ring_the_misplaced(Slide::Pane& believed, Slide::Pane& real) {
  std::vector<UnitId> misplaced;
  for (const UnitView& unit : real.view->units) {
    const UnitView* seen = believed.view->units.find(unit.id);
    if (seen != nullptr && seen->at != unit.at) misplaced.push_back(unit.id);
  }
  for (Slide::Pane* pane : {&believed, &real}) {
    auto ringed = std::make_shared<View>(*pane->view);
    ringed->situation.acting = misplaced;
    pane->view = std::move(ringed);
  }
}

Runs story_at(const debrief::Debrief& debrief, std::size_t moment) {
  Runs runs;
  if (moment == 0) runs.push_back({Slides::tr("The start of the game."), Tone::muted});
  for (const StoryEntry& entry : debrief.moments[moment].story | std::views::take(most_lines)) {
    if (!runs.empty()) runs.push_back({"\n"});
    if (entry.secret) runs.push_back({Slides::tr("Secret. "), Tone::secret, true});
    // The sums of a whole side's fire would be too small to read.
    const bool in_brief = !entry.working_rows.empty() &&
                          (debrief.moments[moment].story.size() > 2 || entry.working_rows.size() > 12);
    for (Run run : (in_brief ? result_runs : entry_runs)(entry, debrief.view, longest_sentence)) {
      run.text.replace('\n', ' ');
      runs.push_back(std::move(run));
    }
  }
  return runs;
}

QString seen_by(const debrief::Debrief& debrief) {
  const QString eyes = debrief.view.viewer.is_umpire()
                           ? Slides::tr("Secrets lifted")
                           : Slides::tr("As %1 saw it").arg(reports::eyes_of(debrief));
  return debrief.view.line > 0 ? Slides::tr("What-if %1 · %2").arg(debrief.view.line).arg(eyes) : eyes;
}

void add_record(Runs& runs, const QString& heading, const std::vector<const StoryEntry*>& entries,
                const View& view) {
  constexpr std::size_t most = 30;
  runs.push_back({"\n\n" + heading.arg(entries.size()), Tone::ink, true});
  for (const StoryEntry* entry : entries | std::views::reverse | std::views::take(most)) {
    runs.push_back({"\n" + Slides::tr("Turn %1. ").arg(entry->turn), Tone::muted});
    std::ranges::move(entry_runs(*entry, view, longest_sentence / 2), std::back_inserter(runs));
  }
}

}  // namespace

Slide moment_slide(const SharedDebrief& debrief, std::size_t moment, const SharedDebrief& believer,
                   Runs text) {
  Slide slide{.title = reports::turn_in_full(*debrief, debrief->moments.at(moment).turn),
              .corner = seen_by(*debrief),
              .text = text.empty() ? story_at(*debrief, moment) : std::move(text),
              .debrief = debrief};
  const StepId step = debrief->moments[moment].step;
  if (believer && debrief->view.board)
    slide.panes.push_back(pane_at(*believer, believer->moment_at(step),
                                  Slides::tr("What %1 believed").arg(reports::eyes_of(*believer))));
  slide.panes.push_back(pane_at(*debrief, moment, believer ? Slides::tr("What was true") : QString()));
  if (!believer) return slide;
  if (slide.panes.size() == 2) ring_the_misplaced(slide.panes[0], slide.panes[1]);
  std::vector<std::string> wrong = debrief::misbeliefs(*believer, *debrief, step);
  wrong.resize(std::min(wrong.size(), most_lines));
  slide.text.push_back({"\n" + cut_short(qs(joined(wrong, " ")), longest_sentence * 2), Tone::secret});
  return slide;
}

Slide figure_slide(const SharedDebrief& debrief, Slide::Figure figure, std::size_t moment) {
  const bool luck = figure == Slide::Figure::luck;
  const QString title = luck ? Slides::tr("Who was lucky?") : Slides::tr("Over time");
  if (luck && std::ranges::none_of(debrief->luck, &debrief::Luck::tried))
    return {.title = title,
            .text = {{Slides::tr("No argument that can be shown here has been rolled for."), Tone::muted}}};
  if (!luck && debrief->plots.empty())
    return {.title = title, .text = {{Slides::tr("This game has no numbers to chart."), Tone::muted}}};
  return {
      .title = title, .corner = seen_by(*debrief), .figure = figure, .debrief = debrief, .moment = moment};
}

std::vector<Background::Chapter> passages_of(const Background& history) {
  std::vector<Background::Chapter> passages = history.passages;
  if (!history.questions.empty())
    passages.push_back(
        {{Slides::tr("To talk about").toStdString(), "• " + joined(history.questions, "\n• ")}});
  return passages;
}

Slide history_slide(const SharedDebrief& debrief, const Background::Chapter& passage) {
  Slide slide{.title = qs(passage.heading), .text = {{qs(passage.text)}}, .debrief = debrief};
  slide.panes.push_back(pane_at(*debrief, debrief->moments.size() - 1, Slides::tr("In your game")));
  const std::vector<Scenery>& scenery = passage.scenery.empty() ? debrief->history.scenery : passage.scenery;
  if (scenery.empty() || !debrief->view.board) return slide;
  slide.corner = Slides::tr("What really happened");
  const QString routes = routes_in_words(scenery);
  slide.panes.push_back(
      {routes.isEmpty() ? Slides::tr("In history") : Slides::tr("In history: %1").arg(routes),
       std::make_shared<const View>(ground_in_history(*slide.panes.front().view, scenery)),
       {},
       scenery});
  return slide;
}

Slide objectives_slide(const SharedDebrief& debrief) {
  if (!debrief->view.situation.placings.empty()) {
    Slide slide = placings_slide({debrief, &debrief->view});
    slide.debrief = debrief;
    return slide;
  }
  const Runs scores = objective_runs(debrief->view);
  return {.title = Slides::tr("Objectives"),
          .text = scores.empty() ? Runs{{Slides::tr("They are secret until the game is over."), Tone::muted}}
                                 : scores,
          .debrief = debrief};
}

Slide hot_wash_slide(const SharedDebrief& debrief, const debrief::TeamRecord& team) {
  Runs text;
  const auto head = [&text](const QString& words) {
    text.push_back({(text.empty() ? "" : "\n") + words, Tone::ink, true});
  };
  if (!team.objectives.empty()) head(Slides::tr("What they wanted"));
  for (const Objective& objective : team.objectives | std::views::take(most_lines)) {
    text.push_back({"\n• "});
    std::ranges::move(objective_runs(objective), std::back_inserter(text));
  }
  if (!team.arguments.empty())
    head(team.arguments.size() > most_lines ? Slides::tr("Their last arguments")
                                            : Slides::tr("What they argued"));
  for (const StoryEntry* argument :
       std::span(team.arguments).last(std::min(team.arguments.size(), most_lines))) {
    text.insert(text.end(), {{"\n" + Slides::tr("Turn %1. ").arg(argument->turn), Tone::muted},
                             {sentence(cut_short(qs(argument->body), 110)) + " ",
                              argument->secret ? Tone::secret : Tone::ink},
                             {sentence(qs(argument->verdict)), verdict_tone(*argument), true}});
  }
  head(Slides::tr("Over to them"));
  text.push_back({"\n• " + qs(joined(hot_wash_questions(), "\n• "))});
  return {
      .title = qs(team.team.name), .corner = seen_by(*debrief), .text = std::move(text), .debrief = debrief};
}

Runs judgement_text(const debrief::Debrief& debrief) {
  const View& view = debrief.view;
  Runs runs{{Slides::tr("Only you see this. How you rated them:"), Tone::secret, true}};
  for (const debrief::Ratings& side : debrief.ratings) {
    QStringList counts;
    for (std::size_t rung = 0; rung < side.counts.size(); ++rung) {
      if (side.counts[rung] > 0)
        counts << QString::number(side.counts[rung]) + " " + qs(view.situation.ladder[rung].name).toLower();
    }
    if (side.off_the_ladder > 0)
      counts << Slides::tr("%1 by pros and cons or a vote").arg(side.off_the_ladder);
    runs.push_back(side_run("\n" + qs(view.sides.at(side.side).name) + ": ", view.sides.find(side.side)));
    runs.push_back({counts.isEmpty() ? Slides::tr("no arguments.")
                                     : Slides::tr("%1. Mean chance %2%.")
                                           .arg(counts.join(", "))
                                           .arg(qRound(side.mean_chance * 100))});
  }
  std::vector<const StoryEntry*> rulings;
  for (const debrief::Moment& moment : debrief.moments) {
    if (!moment.story.empty() && moment.story.front().ruling) rulings.push_back(moment.story.data());
  }
  add_record(runs, Slides::tr("Rulings: %1"), rulings, view);
  std::vector<const StoryEntry*> undone =
      mapped(debrief.undone, [&](const StoryEntry& entry) { return &entry; });
  add_record(runs, Slides::tr("Undone: %1"), undone, view);
  return runs;
}

}  // namespace sandtable::gui
