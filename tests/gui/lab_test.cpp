#include <QApplication>

#include <QComboBox>
#include "gui/kit/preferences.hpp"
#include "rig.hpp"
#include "support/matchers.hpp"

namespace sandtable::test {
namespace {

std::string findings_on(const Rig& rig) {
  Rig::wait_until([&rig] { return !rig.shows("cancel-study"); });
  return rig.find("findings").accessibleDescription().toStdString();
}

TEST_CASE("One person plays against bots and takes their chairs back") {
  Rig rig;
  gui::preferences::bot_pause().set(0);
  rig.start_1862();

  rig.key(Qt::Key_B, Qt::ControlModifier);
  rig.click("bots", "I play Union");
  CHECK(rig.document().view().viewer.side == SideId("union"));
  while (rig.see("turn") == "1") {
    Rig::wait_until([&rig] {
      const std::string role = rig.see("active.0");
      return rig.document().idle() &&
             (rig.see("roles." + role + ".side") == "union" || rig.see("turn") != "1");
    });
    if (rig.see("turn") == "1") rig.send(R"({"do":"next"})");
  }
  CHECK(rig.see("story").find(R"("by":"lee")") != std::string::npos);
  CHECK(rig.see("roles.lee.bot") == "steady");
  rig.key(Qt::Key_B, Qt::ControlModifier);
  rig.click("bots", "No bots");
  CHECK(rig.document().game().setup().bots.empty());
}

void play_the_union_against_slow_bots(Rig& rig) {
  gui::preferences::bot_pause().set(600'000);
  rig.start_1862();
  rig.key(Qt::Key_B, Qt::ControlModifier);
  rig.click("bots", "I play Union");
}

TEST_CASE("One click too many does not end a bot's go") {
  Rig rig;
  play_the_union_against_slow_bots(rig);
  rig.send(R"({"do":"next"})");
  rig.key(Qt::Key_F8);
  CHECK(rig.see("active.0") == "lee");
  rig.click("play", "End it anyway");
  CHECK(rig.see("active.0") == "burnside");
}

TEST_CASE("One person is handed their own note and not the bots'") {
  Rig rig;
  play_the_union_against_slow_bots(rig);
  rig.send(R"({"do":"message","by":"lee","audience":"confederacy","text":"For the bots"})");
  CHECK_FALSE(rig.shows("reminder"));
  rig.send(R"({"do":"message","by":"lee","audience":"mcclellan","text":"For the player"})");
  rig.click("reminder", "Deliver");
  CHECK(rig.says("For the player", "paper"));
  rig.click("paper", "Delivered");
  CHECK(rig.document().view().viewer.side == SideId("union"));
  CHECK_FALSE(rig.shows("reminder"));
}

void play_the_allies_against_bots(Rig& rig) {
  gui::preferences::bot_pause().set(0);
  rig.click("yorktown-1781");
  rig.click("start-game");
  rig.key(Qt::Key_B, Qt::ControlModifier);
  rig.click("bots", "I play Allies");
  Rig::wait_until([&rig] { return rig.see("roles.mcpherson.done") == "true" && rig.document().idle(); });
}

TEST_CASE("One person gives sealed orders without seeing the bots' secrets") {
  Rig rig;
  play_the_allies_against_bots(rig);
  CHECK_FALSE(rig.shows("orders/campbell"));
  CHECK(std::ranges::none_of(rig.document().view().offers, [](const Offer& offer) {
    return offer.verb == "argue" && offer.by == RoleId("campbell");
  }));
  rig.click("orders/hamilton", "Advance");
  CHECK(rig.document().view().offer("order")->fields.front().chosen == "advance");
  CHECK(rig.document().view().units.at(UnitId("campbell")).stats.size() == 1);

  rig.key(Qt::Key_F9);
  rig.key(Qt::Key_F9);
  CHECK(rig.document().view().viewer.side == SideId("allies"));
  rig.menu("Balance: who would win from here?");
  CHECK_FALSE(rig.shows("balance"));
  rig.click("notice", "Show them");
  rig.click("leave-balance");
  CHECK(rig.document().view().viewer.side == SideId("allies"));
}

TEST_CASE("One person who plays a side hears how its sealed argument went") {
  Rig rig;
  play_the_allies_against_bots(rig);
  rig.send(R"({"do":"argue","by":"campbell","claim":"A sentry hears them","rating":"strong","dice":[6]})");
  rig.send(R"({"do":"argue","by":"hamilton","claim":"The night is dark","rating":"strong","dice":[6]})");
  CHECK(rig.says("The night is dark", "story"));
  CHECK_FALSE(rig.says("A sentry hears them"));
}

TEST_CASE("Bots play Yorktown to its end and an undo stops them") {
  Rig rig;
  gui::preferences::bot_pause().set(0);
  rig.click("yorktown-1781");
  rig.click("start-game");
  rig.key(Qt::Key_F5);
  rig.key(Qt::Key_B, Qt::ControlModifier);
  rig.click("bots", "Bots play everyone");
  Rig::wait_until([&rig] { return rig.document().view().turn.over; });
  rig.key(Qt::Key_Z, Qt::ControlModifier);
  CHECK_FALSE(rig.document().view().turn.over);
  CHECK(rig.says("Let the bots play", "play"));
  rig.click("pause-bots");
  Rig::wait_until([&rig] { return rig.document().view().turn.over; });
}

TEST_CASE("A bot does not put again an argument that the umpire has withdrawn") {
  Rig rig;
  gui::preferences::bot_pause().set(0);
  rig.start_1862();
  rig.key(Qt::Key_B, Qt::ControlModifier);
  rig.click("rate-bots");
  rig.click("bots", "Bots play everyone");
  Rig::wait_until([&rig] { return rig.document().view().situation.floor && rig.document().idle(); });
  CHECK(rig.says("Pause the bots", "play"));
  rig.click("play", "Withdraw");
  CHECK(rig.says("Let the bots play", "play"));
  CHECK_FALSE(rig.document().view().situation.floor);
}

TEST_CASE("The balance screen plays at once and sweeps a number and can be cancelled") {
  Rig rig;
  rig.click("yorktown-1781");
  rig.click("open-balance");
  CHECK_THAT(findings_on(rig), has_text("Hamilton wins") && has_text("1000 games"));
  CHECK(rig.says("Bots are not people", "balance"));

  // Few enough for a sanitizer.
  rig.choose("study-games", "100");
  rig.write("knob-filter", "campbell strength");
  rig.write("sweep-from", "5");
  rig.write("sweep-to", "14");
  rig.key(Qt::Key_Return);
  CHECK_THAT(findings_on(rig), has_text("strength: 5") && has_text("strength: 14"));

  rig.choose("study-games", QLocale().toString(100'000));
  Rig::wait_until([&rig] { return rig.shows("cancel-study"); });
  rig.click("cancel-study");
  CHECK(rig.says("Cancelled after", "study-state"));
  rig.click("leave-balance");
  CHECK(rig.shows("start-game"));
}

TEST_CASE("The balance screen finds a number from the words that an umpire would use") {
  Rig rig;
  rig.click("sabine-1864");
  rig.click("open-balance");
  rig.write("knob-filter", "Emory");
  CHECK(rig.find<QComboBox>("knob").currentText().startsWith("Choose one of"));
  rig.write("knob-filter", "Emory arrives");
  CHECK_THAT(rig.find<QComboBox>("knob").currentText().toStdString(),
             has_text("Arrival of reinforcements") && !has_text("pecial"));
}

TEST_CASE("Balance starts from where the game stands and keeps its keys from the game") {
  Rig rig;
  rig.click("yorktown-1781");
  rig.click("start-game");
  rig.key(Qt::Key_F5);
  rig.send(R"({"do":"rule","effects":[{"kind":"stat","unit":"mcpherson","stat":"morale","set":0}]})");
  const StepId head = rig.document().game().history().head();
  rig.menu("Balance: who would win from here?");
  CHECK_THAT(findings_on(rig), Catch::Matchers::Matches(R"([\s\S]*nil wins +100\.0%[\s\S]*)"));
  rig.key(Qt::Key_T, Qt::ControlModifier);
  rig.key(Qt::Key_1, Qt::AltModifier);
  rig.key(Qt::Key_F8);
  rig.click("leave-balance");
  CHECK(rig.document().game().history().head() == head);
}

}  // namespace
}  // namespace sandtable::test
