#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>

#include "gui/kit/headline_card.hpp"
#include "gui/lesson.hpp"
#include "gui/map/map_view.hpp"
#include "gui/play/pages/paper.hpp"
#include "reports/paged.hpp"
#include "support/catch.hpp"

namespace sandtable::test {
namespace {

struct Playing : Rig {
  Playing() { start_1862(); }
  [[nodiscard]] const Headline& wall() const {
    const std::optional<Headline>& headline = projector().findChild<gui::HeadlineCard*>()->headline();
    if (!headline) throw std::runtime_error("the projector has no headline");
    return *headline;
  }
};

}  // namespace

TEST_CASE("One undo takes back an argument and the go that passed with it") {
  Playing rig;
  argue(rig, {"Our supply"}, "strong", 6);
  argue(rig, {"Their spirit"}, "weak", 6);
  REQUIRE(rig.see("active") == R"(["lee"])");
  CHECK(rig.says("Undo McClellan's argument", "undo"));
  rig.click("undo");
  CHECK(rig.see("active") == R"(["mcclellan"])");
  CHECK(rig.see("tracks.confederacy-spirit") == "7");
  CHECK(rig.find<QLineEdit>("claim").text() == "The enemy begins to lose heart");
  rig.key(Qt::Key_Y, Qt::ControlModifier);
  CHECK(rig.see("active") == R"(["lee"])");
  CHECK(rig.see("tracks.confederacy-spirit") == "6");
}

TEST_CASE("The umpire can stop the go from passing on by itself") {
  Playing rig;
  rig.menu("Settings > The go passes on by itself");
  argue(rig, {"Our supply"}, "strong", 6);
  argue(rig, {"Our supply"}, "strong", 6);
  CHECK(rig.see("active") == R"(["mcclellan"])");
  rig.key(Qt::Key_Return);
  CHECK(rig.see("active") == R"(["lee"])");
}

TEST_CASE("An undone argument that comes back with another rating is offered a fresh roll") {
  Playing rig;
  rig.key(Qt::Key_O, Qt::AltModifier);
  rig.key(Qt::Key_2, Qt::AltModifier);
  rig.key(Qt::Key_Return);
  rig.click("undo");
  rig.key(Qt::Key_Return);
  CHECK(rig.see("story.0.rolls.0.n") == "0");
  rig.click("undo");
  rig.key(Qt::Key_4, Qt::AltModifier);
  rig.key(Qt::Key_Return);
  REQUIRE(rig.see("story") == "[]");
  SECTION("which skips the die in the open") {
    rig.click("notice", "Fresh roll");
    CHECK(rig.see("story.0.kind", "public") == "fresh-roll");
    CHECK(rig.see("story.1.rolls.0.n") == "1");
  }
  SECTION("or keeps it") {
    rig.click("notice", "Keep the same die");
    CHECK(rig.see("story.0.rolls.0.n") == "0");
  }
}

TEST_CASE("With real dice the console asks for each in turn") {
  Playing rig;
  rig.menu("Settings > Always ask for real dice");
  rig.send(
      R"({"do":"rule","effects":[{"kind":"move","unit":"hooker","to":"S"},{"kind":"battle","at":"S"}]})");
  rig.key(Qt::Key_Return);
  CHECK(rig.says("die for Union", "notice"));
  rig.key(Qt::Key_1, Qt::AltModifier);
  CHECK(rig.says("die for Confederacy", "notice"));
  rig.click("notice", "5");
  CHECK(rig.wall().working ==
        "Union: Fighting Spirit 5 + Supply 7 + secret strength + die 1\nConfederacy: Fighting Spirit 7 + "
        "Supply 6 + secret strength + die 5\nAny secret numbers are left out");
}

TEST_CASE("An impossible die is refused and the argument is kept") {
  Playing rig;
  rig.write("claim", "We build ironclads");
  rig.click("ratings/weak");
  rig.write("die", "7");
  rig.key(Qt::Key_Return);
  CHECK(rig.says("cannot show 7", "notice"));
  CHECK(rig.find<QLineEdit>("claim").text() == "We build ironclads");
}

TEST_CASE("An argument is put to the room and its odds follow the rating") {
  Playing rig;
  rig.write("claim", "Balloons spot them");
  rig.click("ratings/weak");
  rig.click("propose");
  CHECK(rig.wall().body == "Balloons spot them");
  CHECK(rig.wall().verdict.text == "33% chance");
  rig.write("remark", "It is foggy");
  rig.choose("speaker", "Lee");
  rig.click("against");
  rig.click("ratings/very-weak");
  CHECK(rig.wall().points.back().weight.text == "−");
  CHECK(plain_text(rig.wall().points.back().words) == "It is foggy  Lee");
  CHECK(rig.wall().verdict.text == "17% chance");

  const QString file = gui::to_text(rig.document().path());
  rig.restart();
  rig.window().open(file);
  rig.settle();
  rig.key(Qt::Key_Return);
  rig.write("die", "6");
  rig.key(Qt::Key_Return);
  CHECK(rig.wall().body == "Balloons spot them");
  CHECK(rig.wall().verdict.text == "It happens");
}

TEST_CASE("A past step is amended or struck or given a sequel") {
  Playing rig;
  rig.write("claim", "Lee smells");
  rig.click("ratings/weak");
  rig.write("die", "1");
  rig.key(Qt::Key_Return);
  rig.click_row("story", "Lee smells");
  SECTION("amended") {
    rig.write("step/claim", "Lee falls ill");
    rig.key(Qt::Key_Return);
    CHECK(rig.wall().body == "Lee falls ill");
    CHECK_FALSE(rig.says("smells"));
  }
  SECTION("struck") {
    rig.click("strike");
    CHECK(rig.wall().body == "(struck out)");
    CHECK_FALSE(rig.says("smells"));
  }
  SECTION("with what happened instead") {
    rig.write("sequel", "The rumour costs us supplies");
    rig.click("step/effects", "+ effect");
    rig.pick("Change a track");
    rig.choose("effect-fields/track", "Union Supply");
    rig.write("effect-fields/amount", "-2");
    rig.click("narrate");
    CHECK(rig.wall().body == "The rumour costs us supplies");
    CHECK(rig.see("tracks.union-supply") == "5");
  }
}

TEST_CASE("What is in effect can be pinned and weighed and ended") {
  Playing rig;
  rig.send(
      R"({"do":"argue","by":"mcclellan","claim":"Gunboats patrol the James","rating":"strong","dice":[6],"secret":true})");
  argue(rig, {"Train", "Hooker"}, "strong", 6);
  rig.click_row("in-effect", "Gunboats");
  rig.choose("pin-place", "FF");
  rig.click("pin");
  CHECK(rig.see("facts.0.at") == "FF");
  CHECK(rig.see("facts", "public") == "[]");
  rig.click_row("in-effect", "Gunboats");
  rig.click("disclose");
  CHECK(rig.projector().findChild<gui::MapView*>()->pieces().size() == 8);
  rig.click_row("in-effect", "Gunboats");
  rig.click("retire");
  CHECK(rig.see("facts") == "[]");

  rig.click_row("in-effect", "Trained");
  rig.write("effect-fields/amount", "2");
  rig.click("make-ruling");
  CHECK(rig.says("Hooker +2 Trained", "in-effect"));
}

TEST_CASE("A private note is shown alone and can wait for its recipient's go") {
  Playing rig;
  argue(rig, {"False report"}, "strong", 6);
  rig.click("reminder", "Deliver");
  CHECK(rig.says("For Confederacy only"));
  for (const char* other : {"false report", "McClellan", "strength"}) CHECK_FALSE(rig.says(other));
  rig.click("copy");
  CHECK(QApplication::clipboard()->text() == "For Confederacy only\n\nBurnside is marching on your capital.");
  rig.click("paper", "Hold until their go");
  CHECK_FALSE(rig.shows("reminder"));
  rig.key(Qt::Key_F8);
  rig.click("reminder", "Deliver");
  rig.key(Qt::Key_Return);
  CHECK(rig.see("notes.0.delivered") == "true");
  CHECK_FALSE(rig.shows("reminder"));
}

TEST_CASE("A chief's directions are written on the notes page") {
  Playing rig;
  rig.key(Qt::Key_F4);
  rig.choose("from", "Directions from McClellan");
  rig.write("message", "Hold the fords");
  rig.key(Qt::Key_Return);
  CHECK(rig.says("For Union, from McClellan", "note-list"));
  CHECK(rig.see("notes.0.text", "hooker") == "Hold the fords");
  CHECK(rig.see("notes", "lee") == "[]");
}

TEST_CASE("A briefing holds its own side's strengths and no others") {
  Playing rig;
  rig.click_row("order", "Jackson");
  CHECK(rig.says("Stonewall"));
  CHECK(rig.says("Longstreet, in EE, strength 5"));
  CHECK_FALSE(rig.says("strength 6"));

  const reports::Document briefing =
      gui::document_of(gui::briefing_paper(rig.document().view_for(RoleId("jackson"))));
  CHECK(reports::as_pdf(briefing, QPageSize::A4, [](double /*done*/) {}).contains("EBGaramond"));
}

TEST_CASE("An update leaves half-typed text and focus and scroll position alone") {
  Playing rig;
  for (int note = 0; note < 40; ++note)
    rig.send(R"({"do":"rule","note":"Note )" + std::to_string(note) + "\"}");
  auto& story = rig.find<QListWidget>("story");
  story.verticalScrollBar()->setValue(200);
  const QString at_the_top = story.itemAt(5, 5)->text();
  rig.write("claim", "Half a thou");
  rig.send(R"({"do":"rule","note":"Meanwhile"})");
  rig.send(R"({"do":"rule","effects":[{"kind":"move","unit":"hooker","to":"S"}]})");
  rig.type("ght");
  CHECK(rig.find<QLineEdit>("claim").text() == "Half a thought");
  CHECK(story.itemAt(5, 5)->text() == at_the_top);
  CHECK(story.item(1)->text().contains("Meanwhile"));
}

TEST_CASE("A team's draft is not handed to the next team and comes back with an undo") {
  Playing rig;
  rig.click("templates", "False report");
  rig.write("reason", "Our spy is ready");
  rig.click("end-go");
  CHECK_FALSE(rig.says("Our spy"));
  rig.click("undo");
  CHECK(rig.says("Our spy"));
  // Words that were typed as a secret stay one, whatever template is chosen next.
  argue(rig, {"Our supply"}, "strong", 6);
  rig.click("undo");
  argue(rig, {"Our spirit"}, "strong", 6);
  CHECK(rig.see("story.0.kind", "public") == "secret-argument");
}

TEST_CASE("A redone argument leaves the form empty") {
  Playing rig;
  argue(rig, {"Our supply"}, "strong", 6);
  rig.click("claim");
  rig.key(Qt::Key_Z, Qt::ControlModifier);
  REQUIRE(rig.see("story") == "[]");
  rig.click("redo");
  CHECK(rig.find<QLineEdit>("claim").text().isEmpty());
}

TEST_CASE("A double click or a double Enter costs no team its go") {
  Playing rig;
  rig.key(Qt::Key_F8);
  rig.key(Qt::Key_F8);
  argue(rig, {"Dig in"}, "strong", 6);
  rig.key(Qt::Key_Return);
  CHECK(rig.see("active") == R"(["burnside"])");
  rig.click("end-go");
  QApplication::setDoubleClickInterval(3'600'000);
  rig.click("end-go");
  CHECK(rig.see("active") == R"(["jackson"])");
}

TEST_CASE("A second Enter after real battle dice chooses no retreat") {
  Playing rig;
  rig.send(
      R"({"do":"rule","effects":[{"kind":"move","unit":"hooker","to":"S"},{"kind":"battle","at":"S"}]})");
  CHECK(rig.find<QLineEdit>("offers/dice").placeholderText() == "Real dice: Union, then Confederacy");
  rig.write("offers/dice", "6 1");
  rig.key(Qt::Key_Return);
  rig.key(Qt::Key_Return);
  CHECK(rig.see("phase") == "retreat");
  CHECK(rig.projector().findChild<gui::MapView*>()->open_places() == std::vector{PlaceId("O"), PlaceId("W")});
}

TEST_CASE("The command line makes rulings and says what it cannot read") {
  Playing rig;
  rig.command("con sup -2");
  rig.command("Union Fighting Spirit =9");
  rig.command("jack -1");
  CHECK(rig.see("tracks.confederacy-supply") == "4");
  CHECK(rig.see("tracks.union-spirit") == "9");
  CHECK(rig.see("units.jackson.stats.strength") == "4");
  rig.command("supply +1");
  CHECK(rig.says("\"supply +1\" is nothing that can be done", "notice"));
  CHECK(rig.find<QLineEdit>("command").text() == "supply +1");
  rig.command("undo");
  CHECK(rig.see("units.jackson.stats.strength") == "5");
  rig.command("hooker moves to ee");
  rig.key(Qt::Key_Escape);
  rig.key(Qt::Key_Escape);
  CHECK(rig.see("units.hooker.at") == "K");
}

TEST_CASE("The seed is revealed from its page") {
  Playing rig;
  const std::string seed = rig.document().game().seeds().front();
  rig.menu("Fair dice");
  CHECK(rig.says(rig.see("seed_hash")));
  CHECK_FALSE(rig.says(seed));
  rig.click("seed", "Reveal the seed");
  CHECK(rig.says(seed));
}

}  // namespace sandtable::test
