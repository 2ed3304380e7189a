#include <QListWidget>

#include "gui/kit/headline_card.hpp"
#include "gui/kit/preferences.hpp"
#include "gui/rig.hpp"
#include "json/json.hpp"
#include "sandtable/session.hpp"
#include "support/catch.hpp"

namespace sandtable::test {
namespace {

void start_yorktown(Rig& rig) {
  rig.click("yorktown-1781");
  rig.click("start-game");
}

// Those who have given no order are left to hold.
void open_anyway(Rig& rig) {
  if (rig.shows("notice")) rig.click("notice", "Open the orders anyway");
}

void resolve_turn(Rig& rig) {
  const std::string turn = rig.see("turn");
  rig.key(Qt::Key_F12);
  open_anyway(rig);
  Rig::wait_until(
      [&] { return rig.document().idle() && (rig.see("turn") != turn || rig.see("over") == "true"); });
  rig.settle();
}

TEST_CASE("Yorktown is played to a surrender by mouse and keyboard") {
  Rig rig;
  start_yorktown(rig);
  rig.click("orders/hamilton", "Fire");
  rig.drag("hamilton", "abatis-10");
  rig.command("viomenil advance");
  CHECK(rig.says("Hamilton order in ✓", "order"));
  CHECK(rig.says("Campbell nothing yet", "order"));
  CHECK(rig.see("offers.0.fields.0.chosen") == "advance");
  resolve_turn(rig);
  CHECK(rig.says("Turn 2, 8:02 PM", "status"));
  for (const char* order : {"Cut a gap", "Advance"}) {
    rig.click("orders/hamilton", order);
    resolve_turn(rig);
  }

  // Turn 4 goes die by die, with real dice.
  rig.key(Qt::Key_F5);
  rig.click("orders/campbell", "Fire");
  rig.click("orders/hamilton", "Charge");
  rig.click("templates", "Their morale");
  rig.click("ratings/strong");
  rig.write("die", "3");
  rig.key(Qt::Key_Return);
  CHECK(rig.projector().view()->story.back().kind == "turn");
  rig.key(Qt::Key_F8);
  open_anyway(rig);
  const auto& wall = *rig.projector().findChild<gui::HeadlineCard*>();
  CHECK(plain_text(wall.headline().value_or(Headline()).reasons) ==
        "Hamilton argues: Campbell's men lose heart. It happens.");
  rig.type("5");
  rig.key(Qt::Key_Return);
  CHECK(rig.says("Hamilton 46 = strength 39 + morale 7", "combat"));
  CHECK(rig.says("column 1-1 or 2-1, shifted from 2-1 or 3-1", "combat/chart"));
  rig.menu("Settings > Always ask for real dice");
  rig.key(Qt::Key_Return);
  rig.key(Qt::Key_6, Qt::AltModifier);
  rig.key(Qt::Key_1, Qt::AltModifier);
  CHECK(rig.says("the melee table", "notice"));
  rig.key(Qt::Key_6, Qt::AltModifier);
  CHECK(wall.accessibleName().endsWith("A1 D2RM"));
  CHECK(wall.headline().value_or(Headline()).chart.value_or(ChartReading{nullptr, {9}}).columns.empty());
  rig.click_row("story", "Melee at Redoubt 10");
  CHECK(rig.says("column 2-1, shifted from 3-1, row 6", "step/chart"));
  rig.key(Qt::Key_Escape);

  for (int turn = 5; turn <= 7; ++turn) {
    rig.command("campbell hold");
    rig.click("orders/hamilton", "Charge");
    rig.key(Qt::Key_F8);
    open_anyway(rig);
    rig.write("offers/dice", "6 1 6");
    rig.key(Qt::Key_Return);
  }
  CHECK(rig.says("Campbell surrenders. Redoubt 10 falls to Hamilton", "story"));
  rig.menu("End the game now");
  CHECK(rig.projector().accessibleDescription() == "Victory for Hamilton and McPherson");
  CHECK(verify_game(rig.document().path()).faults.empty());
}

TEST_CASE("One key resolves a whole turn and one undo takes it back") {
  Rig rig;
  start_yorktown(rig);
  rig.send(
      R"({"do":"rule","effects":[{"kind":"move","unit":"hamilton","to":"ditch-10"},{"kind":"move","unit":"viomenil","to":"ditch-9"}]})");
  for (const char* line : {"hamilton charge", "viomenil charge", "campbell fire", "mcpherson fire"})
    rig.command(line);
  const std::string before = rig.see("");
  resolve_turn(rig);
  const auto& story = rig.document().view().story;
  CHECK(std::ranges::count(story, "fire", &StoryEntry::kind) == 2);
  CHECK(std::ranges::count(story, "melee", &StoryEntry::kind) == 2);
  rig.click("undo");
  CHECK(rig.see("") == before);
}

TEST_CASE("On a mirrored screen sealed orders are entered only under cover") {
  Rig rig(no_projector);
  start_yorktown(rig);
  rig.click("privacy", "Yes, it is on the projector");
  const std::string before = rig.words("order") + rig.words("story");
  CHECK_FALSE(rig.shows("orders"));
  rig.click("veil", "Enter them");
  CHECK_FALSE(rig.shows("orders"));
  rig.key(Qt::Key_F9);
  rig.click("orders/hamilton", "Advance");
  rig.write("claim", "We creep up unseen");
  rig.key(Qt::Key_F9);
  CHECK(rig.words("order") + rig.words("story") == before);
  CHECK_FALSE(rig.says("creep"));
  CHECK_FALSE(rig.says("strength"));
  // Nobody can know that the projector is still covered when the next game opens.
  rig.key(Qt::Key_F9);
  rig.key(Qt::Key_F9);
  rig.menu("Back to the start screen");
  start_yorktown(rig);
  CHECK_FALSE(rig.says("strength"));
}

TEST_CASE("The 1862 game is played under seal") {
  Rig rig;
  rig.click("eastern-1862");
  rig.choose("option-order-of-play", "All at once, under seal");
  rig.click("start-game");
  rig.drag("hooker", "Q");
  rig.click("orders/jackson", "T");
  CHECK(rig.see("units.hooker.at") == "K");
  resolve_turn(rig);
  CHECK(rig.see("units.hooker.at") + rig.see("units.jackson.at") + rig.see("turn") == "QT2");
}

}  // namespace
}  // namespace sandtable::test
