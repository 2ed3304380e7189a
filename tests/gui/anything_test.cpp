#include <QAbstractButton>
#include <QComboBox>
#include <QMenu>

#include <QLineEdit>
#include "gui/document/saved_games.hpp"
#include "gui/play/argument/effect_fields.hpp"
#include "gui/play/argument/template_chooser.hpp"
#include "lesson.hpp"
#include "rig.hpp"
#include "support/catch.hpp"
#include "support/matchers.hpp"

namespace sandtable::test {
namespace {

// Counts clicks and keys, apart from typed words.
class InputCount {
 public:
  explicit InputCount(Rig& rig) : rig_(&rig), start_(rig.inputs()) {}

  void type(const QString& words) {
    rig_->type(words);
    start_ += static_cast<int>(words.size());
  }
  [[nodiscard]] int so_far() const { return rig_->inputs() - start_; }

 private:
  Rig* rig_;
  int start_;
};

// The dice are left to the test, so that the argument succeeds. A class's die is rolled by the same Enter.
void roll_a_success(Rig& rig, InputCount& count) {
  rig.click("ratings/strong");
  rig.find("die").setFocus();
  count.type("6");
  rig.key(Qt::Key_Return);
  if (rig.shows("notice")) FAIL(rig.words("notice"));
}

void answer_inline(Rig& rig, const QString& words) {
  REQUIRE(rig.find("inline-words").hasFocus());
  rig.type(words);
  rig.key(Qt::Key_Return);
}

void start_a_quick_game(Rig& rig) {
  rig.click("quick-game");
  for (const char* words : {"Mosul", "Kurds", "Iraq", ""}) {
    rig.type(words);
    rig.key(Qt::Key_Return);
  }
  rig.key(Qt::Key_F5);
}

TEST_CASE("Mud for all five armies takes at most 6 inputs and is in view on both screens") {
  Rig rig;
  rig.start_1862();
  InputCount count(rig);
  rig.click("templates", "Anything else");
  rig.click("rare-templates", "Weather");
  roll_a_success(rig, count);
  CHECK(count.so_far() <= 6);
  for (const UnitView& army : rig.document().view().units) CHECK(army.modifiers.size() == 1);
  CHECK(rig.says("Mud", "in-effect"));
  CHECK(rig.projector().accessibleDescription().contains("Mud"));
  rig.key(Qt::Key_F8);
  rig.key(Qt::Key_F8);
  CHECK(rig.document().view().offer("move") == nullptr);
  while (rig.see("turn") == "1") rig.send(R"({"do":"next"})");
  CHECK_FALSE(rig.projector().accessibleDescription().contains("Mud"));
}

TEST_CASE("Anything else keeps an effect that was written by hand") {
  Rig rig;
  rig.start_1862();
  rig.click("effects", "+ effect");
  rig.pick("Send a private message");
  rig.type("Lee has left Richmond.");
  rig.click("templates", "Anything else");
  CHECK(rig.says("Lee has left Richmond.", "argument"));
  rig.click("rare-templates", "Weather");
  CHECK_FALSE(rig.says("Lee has left Richmond.", "argument"));
}

TEST_CASE("An argument that is undone comes back with its template chosen") {
  Rig rig;
  rig.start_1862();
  InputCount count(rig);
  rig.click("templates", "Anything else");
  rig.click("rare-templates", "Weather");
  roll_a_success(rig, count);
  REQUIRE_FALSE(rig.shows("rare-templates"));
  rig.key(Qt::Key_Z, Qt::ControlModifier);
  const auto& templates = *rig.window().findChild<gui::TemplateChooser*>();
  REQUIRE(templates.current() != nullptr);
  CHECK(templates.current()->label == "Weather");
}

TEST_CASE("An argument that is undone comes back with the real die that was rolled for it") {
  Rig rig;
  rig.start_1862();
  InputCount count(rig);
  rig.write("claim", "The blockade bites");
  roll_a_success(rig, count);
  rig.key(Qt::Key_Z, Qt::ControlModifier);
  CHECK(rig.find<QLineEdit>("die").text() == "6");
  SECTION("A redo takes it away again") {
    rig.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
    rig.write("claim", "The rivers rise");
    CHECK(rig.find<QLineEdit>("die").text().isEmpty());
  }
  SECTION("Typing replaces it, with or without a click") {
    if (GENERATE(true, false)) rig.click("die");
    rig.type("2");
    CHECK(rig.find<QLineEdit>("die").text() == "2");
  }
}

void win_a_change_to(Rig& rig, const char* unit) {
  rig.write("claim", "The weather tells");
  rig.click("effects", "+ effect");
  rig.pick(QString::fromStdString(find_form(rig.document().grammar().effects, "stat")->label));
  rig.click_counter(unit);
  InputCount count(rig);
  roll_a_success(rig, count);
}

TEST_CASE("A new effect harms an enemy and helps a friend") {
  const auto [unit, change] = GENERATE(std::pair("jackson", -1), std::pair("hooker", 1));
  Rig rig;
  rig.start_1862();
  const std::string strength = "units." + std::string(unit) + ".stats.strength";
  const int before = std::stoi(rig.see(strength));
  win_a_change_to(rig, unit);
  CHECK(std::stoi(rig.see(strength)) == before + change);
}

TEST_CASE("A new effect does not take a neutral counter for an enemy") {
  Rig rig;
  rig.start_1862();
  rig.send(R"({"do":"rule","effects":{"kind":"create","name":"Depot","to":"A","stats":{"strength":3}}})");
  win_a_change_to(rig, "depot");
  CHECK(rig.see("units.depot.stats.strength") == "4");
}

TEST_CASE("A new effect helps an ally") {
  Rig rig;
  rig.start_1862();
  rig.send(R"({"do":"rule","effects":{"kind":"ally","sides":["union","confederacy"]}})");
  const int before = std::stoi(rig.see("units.jackson.stats.strength"));
  win_a_change_to(rig, "jackson");
  CHECK(std::stoi(rig.see("units.jackson.stats.strength")) == before + 1);
}

TEST_CASE("A new effect raises the die that an enemy needs for its morale") {
  Rig rig;
  rig.click("wilsons-creek-1861");
  rig.click("start-game");
  gui::EffectFields fields(rig.document());
  Value edited;
  QObject::connect(&fields, &gui::EffectFields::edited,
                   [&edited](const Effect& effect) { edited = effect.fields; });
  const auto [stat, add] = GENERATE(std::pair("morale", 1), std::pair("combat", -1));
  fields.show_effect({{Value::object({{"kind", "stat"}, {"stat", stat}, {"add", 1}})}}, {});
  fields.guess_the_sign(SideId("confederacy"));
  fields.listen_to_the_map();
  rig.click_counter("totten");
  CHECK(edited["add"] == Value(add));
}

TEST_CASE("Going by sea to GG takes at most 5 inputs") {
  Rig rig;
  rig.start_1862();
  rig.key(Qt::Key_F8);
  rig.key(Qt::Key_F8);
  const UnitId army = rig.document().view().situation.acting.at(0);
  InputCount count(rig);
  rig.click("templates", "Anything else");
  rig.click("rare-templates", "By sea");
  rig.click_place("GG");
  roll_a_success(rig, count);
  CHECK(count.so_far() <= 5);
  CHECK(rig.see("units." + army.str() + ".at", "public") == "GG");
}

TEST_CASE("A spy steals McClellan's plan in at most 5 inputs") {
  Rig rig;
  rig.start_1862();
  rig.send(R"({"do":"argue","by":"mcclellan","claim":"We land at Urbanna","secret":true,"rating":"strong",
               "dice":[6]})");
  while (rig.document().view().roles.at(rig.document().view().turn.active.front()).side !=
         SideId("confederacy"))
    rig.send(R"({"do":"next"})");
  CHECK_THAT(rig.see("story", "confederacy"), !has_text("Urbanna"));
  InputCount count(rig);
  rig.click("templates", "Anything else");
  rig.click("rare-templates", "Spy");
  rig.click("drafts", "McClellan");
  roll_a_success(rig, count);
  CHECK(count.so_far() <= 5);
  CHECK_THAT(rig.see("story", "confederacy"), has_text("Urbanna"));
  CHECK_THAT(rig.see("story", "public"), !has_text("Urbanna"));
}

TEST_CASE("A counter is removed in 2 inputs and given away in 3") {
  Rig rig;
  rig.start_1862();
  const InputCount removing(rig);
  rig.click_counter("hooker", Qt::RightButton);
  rig.pick("Remove");
  CHECK(removing.so_far() == 2);
  CHECK(rig.see("units.hooker.status", "public") == "out");

  const InputCount giving(rig);
  rig.click_counter("jackson", Qt::RightButton);
  rig.pick("Give to");
  rig.pick("Union");
  CHECK(giving.so_far() == 3);
  CHECK(rig.see("units.jackson.side", "public") == "union");
}

TEST_CASE("A new actor takes at most 4 inputs and gets a go") {
  Rig rig;
  start_a_quick_game(rig);
  InputCount count(rig);
  rig.key(Qt::Key_N, Qt::ControlModifier);
  rig.click("things", "Actor");
  count.type("Turkey");
  rig.key(Qt::Key_Return);
  CHECK(count.so_far() <= 4);
  CHECK(rig.says("Turkey", "order"));
  rig.click_row("order", "Kurds", Qt::RightButton);
  rig.pick("Rename…");
  answer_inline(rig, "Peshmerga");
  CHECK(rig.says("Peshmerga", "order"));
  rig.send(R"({"do":"next"})");
  rig.send(R"({"do":"next"})");
  CHECK(rig.see("active") == R"(["turkey"])");
}

TEST_CASE("A counter is renamed and flipped and copied and hidden from its menu") {
  Rig rig;
  rig.start_1862();
  const auto choose = [&rig](const char* item) {
    rig.click_counter("hooker", Qt::RightButton);
    rig.pick(item);
  };
  choose("Rename…");
  answer_inline(rig, "Meade");
  CHECK(rig.see("units.hooker.name", "public") == "Meade");
  choose("Flip");
  CHECK_THAT(rig.see("units.hooker.conditions", "public"), has_text("flipped"));
  choose("Strength");
  rig.pick("One less");
  CHECK(rig.see("units.hooker.stats.strength") == "5");
  choose("Copy");
  CHECK(rig.see("units.meade-2.at") == rig.see("units.hooker.at"));
  choose("Hide");
  CHECK(rig.document().game().world().units.at(UnitId("hooker")).out_of_sight());
}

TEST_CASE("A neutral counter is added where the map is clicked and the keys reach the same menu") {
  Rig rig;
  rig.start_1862();
  rig.click_place("T", Qt::RightButton);
  rig.pick("Add a counter here");
  rig.pick("Neutral");
  answer_inline(rig, "Refugees");
  CHECK(rig.see("units.refugees.at", "public") == "T");
  rig.key(Qt::Key_M, Qt::ControlModifier);
  rig.pick("Refugees");
  rig.pick("Remove");
  CHECK(rig.see("units.refugees.status", "public") == "out");
}

TEST_CASE("A click on a track changes it") {
  Rig rig;
  start_a_quick_game(rig);
  rig.send(R"({"do":"add-track","name":"Unrest","min":0,"max":10,"start":2})");
  rig.click_within("tracks", 0.8, 0.5);
  CHECK(std::stoi(rig.see("tracks.unrest", "public")) > 5);
  rig.click("undo");
  CHECK(rig.see("tracks.unrest", "public") == "2");
}

TEST_CASE("An effect takes its unit and its place from clicks on the map") {
  Rig rig;
  rig.start_1862();
  rig.write("claim", "Jackson is lured away");
  rig.click("effects", "+ effect");
  rig.pick(QString::fromStdString(find_form(rig.document().grammar().effects, "move")->label));
  rig.click_counter("jackson");
  rig.click_place("T");
  InputCount count(rig);
  roll_a_success(rig, count);
  CHECK(rig.see("units.jackson.at") == "T");
}

TEST_CASE("An effect can take away from a number, whichever sign is typed") {
  const char* typed = GENERATE("2", "-2");
  Rig rig;
  rig.start_1862();
  const int before = std::stoi(rig.see("units.jackson.stats.strength"));
  rig.write("claim", "Jackson's men straggle");
  rig.click("effects", "+ effect");
  rig.pick(QString::fromStdString(find_form(rig.document().grammar().effects, "stat")->label));
  rig.click_counter("jackson");
  rig.choose("how", "take away");
  rig.write("amount", typed);
  InputCount count(rig);
  roll_a_success(rig, count);
  CHECK(std::stoi(rig.see("units.jackson.stats.strength")) == before - 2);
}

TEST_CASE("A fact is brought to mind when it bears on a move") {
  Rig rig;
  rig.start_1862();
  rig.key(Qt::Key_F8);
  rig.key(Qt::Key_F8);
  CHECK_FALSE(rig.shows("fact-reminder"));
  const std::string next_door = rig.document().view().offer("move")->field("to")->choices.back();
  rig.send(R"({"do":"add-marker","text":"The bridge is down","to":")" + next_door + R"("})");
  CHECK(rig.says("The bridge is down", "fact-reminder"));
}

TEST_CASE("An actor's standing modifier comes up by itself and can be set aside") {
  Rig rig;
  start_a_quick_game(rig);
  rig.send(R"({"do":"rule","effects":[{"kind":"modifier","role":"kurds","add":1,"label":"Air cover",
               "until":"removed"}]})");
  CHECK(rig.says("Air cover", "standing"));
  rig.write("claim", "We hold an election");
  rig.click("standing", rig.find("standing").findChild<QAbstractButton*>()->text());
  rig.click("ratings/average");
  rig.click("roll");
  CHECK(rig.document().undoable()->command["set_aside"].list().size() == 1);
}

TEST_CASE("A lowered rating and its reason are on record") {
  Rig rig;
  rig.start_1862();
  rig.find<QPushButton>("method").menu()->popup({});
  rig.pick("Give reasons for my ratings");
  rig.type("No boats are near");
  rig.write("claim", "We cross the river");
  rig.click("ratings/strong");
  rig.click("ratings/weak");
  rig.click("roll");
  CHECK(rig.says("No boats are near", "story"));
  CHECK(rig.document().undoable()->command["first_rating"].text() == "strong");
}

TEST_CASE("A show of hands is counted and a contest is put to the vote") {
  Rig rig;
  start_a_quick_game(rig);
  rig.find<QPushButton>("method").menu()->popup({});
  rig.pick("A vote");
  for (const char* hand : {"vote-aye", "vote-aye", "vote-aye", "vote-no"}) rig.click(hand);
  CHECK(rig.says("75% chance", "method-odds"));

  rig.key(Qt::Key_K, Qt::ControlModifier);
  rig.choose("contest-method", "A vote");
  rig.write("contender-kurds/contender-votes", "9 ayes 1 no");
  rig.write("contender-iraq/contender-votes", "0 ayes 10 noes");
  CHECK(rig.says("100% to win", "contender-kurds"));
}

}  // namespace
}  // namespace sandtable::test
