#include "model/lesson.hpp"

#include "json/names.hpp"
#include "json/reader.hpp"
#include "model/scenario.hpp"

namespace sandtable {
namespace {

Lesson usual_lesson(const Scenario& scenario) {
  return {
      .about = std::vector(scenario.summary.empty() ? 0 : 1, scenario.summary),
      .out_of_bounds =
          {"An argument that could not happen in this time and place is impossible. Say why, and move on.",
           "One that is cruel, or is aimed at a real person or group, is not rated at all. Stop it calmly, "
           "and come back to it in the debrief. If it has been typed, click it in the story and strike it "
           "out."},
      .plan = {{5, "Hand out the team sheets, and show the three how-to-play screens (in the menu)."},
               {4, "Teams read their sheets, share out the jobs, and write a first argument slip."},
               {24, "Play. Rate the reasons, not the wish. Teams write their next slip while they wait."},
               {5, "Press Debrief: replay the game, lift the secrets, and talk it over."},
               {2, "Hand out the reflection sheet, to finish at home."}},
      .how_to_play = {"Each turn, your team says one thing that happens. What succeeds is true for everyone "
                      "from then on."},
      .examples = {},
      .jobs = {{"Commander", "Has the last word on the plan, and keeps the team to time."},
               {"Speaker", "Tells the class what happens, and why."},
               {"Writer", "Fills in the argument slip before your turn comes."},
               {"Scout", "Listens to the other teams, and keeps track of how things stand."},
               {"Doubter", "Looks for the weak spot in every argument, starting with your own."}},
      .reflection = {"What was your team trying to do?",
                     "What was your best argument, and what made its reasons strong?",
                     "When did luck decide things, and when did your choices?"}};
}

}  // namespace

Lesson read_lesson(const Reader& reader, const Scenario& scenario) {
  constexpr std::size_t most = 20;
  reader.allow({"about", "out_of_bounds", "plan", "how_to_play", "examples", "jobs", "reflection"});
  Lesson lesson = usual_lesson(scenario);
  for (const auto& [key, texts] : {std::pair("about", &lesson.about),
                                   {"out_of_bounds", &lesson.out_of_bounds},
                                   {"how_to_play", &lesson.how_to_play},
                                   {"reflection", &lesson.reflection}}) {
    if (!reader[key].items(most).empty()) *texts = reader[key].texts();
  }
  if (reader["plan"]) lesson.plan.clear();
  for (const Reader& item : reader["plan"].items(most)) {
    item.allow({"minutes", "text"});
    lesson.plan.push_back({item["minutes"].required().number(1, 1, 600), item["text"].required().text()});
  }
  for (const Reader& item : reader["examples"].items(most)) {
    item.allow({"side", "claim", "reasons", "rating"});
    lesson.examples.push_back({read_name(item["side"], scenario.sides, "side"),
                               item["claim"].required().text(), item["reasons"].texts(),
                               item["rating"].text()});
  }
  if (reader["jobs"]) lesson.jobs.clear();
  for (const Reader& item : reader["jobs"].items(most)) {
    item.allow({"name", "text"});
    lesson.jobs.push_back({item["name"].required().text(), item["text"].text()});
  }
  return lesson;
}

}  // namespace sandtable
