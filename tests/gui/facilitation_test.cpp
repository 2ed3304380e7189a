#include <QImage>
#include <QMenu>
#include <QPainter>

#include <QPushButton>
#include "debrief/debrief.hpp"
#include "gui/document/saved_games.hpp"
#include "lesson.hpp"
#include "paint/kit/artwork_image.hpp"
#include "paint/kit/safe_svg.hpp"
#include "paint/map/no_board.hpp"
#include "paint/text/headline.hpp"
#include "rig.hpp"
#include "support/catch.hpp"

namespace sandtable::test {
namespace {

void start_harbour(Rig& rig) {
  rig.window().open(gui::to_text(script_path("harbour.json")));
  rig.settle();
  rig.click("start-game");
  rig.key(Qt::Key_F5);
}

// A click on a button with a menu would not return until the menu closed.
void choose_method(Rig& rig, const QString& method) {
  rig.find<QPushButton>("method").menu()->popup({});
  rig.pick(method);
}

TEST_CASE("A quick game starts from the keyboard and takes a track and a counter") {
  Rig rig;
  rig.click("quick-game");
  for (const char* words : {"Suez", "Britain", "Egypt", "Public", ""}) {
    rig.type(words);
    rig.key(Qt::Key_Return);
  }
  CHECK(rig.document().view().roles.size() == 3);
  rig.key(Qt::Key_F5);
  rig.key(Qt::Key_N, Qt::ControlModifier);
  rig.type("Sterling");
  rig.key(Qt::Key_Return);
  rig.click("things", "Counter");
  rig.type("Paras");
  rig.key(Qt::Key_Return);
  CHECK(rig.see("tracks.sterling", "public") == "5");
  CHECK(rig.see("units.paras.side", "public") == "britain");
}

TEST_CASE("The console gives a plural name a plural verb") {
  Rig rig;
  rig.click("quick-game");
  for (const char* words : {"Mosul", "Kurds", "Texas", ""}) {
    rig.type(words);
    rig.key(Qt::Key_Return);
  }
  for (const auto& [heading, undo] :
       {std::pair("Kurds argue", "Undo Kurds' argument"), {"Texas argues", "Undo Texas's argument"}}) {
    rig.type("We march");
    rig.click("propose");
    CHECK(headline_of(*rig.document().room_view()).value_or(Headline()).heading.toStdString() == heading);
    rig.key(Qt::Key_3, Qt::AltModifier);
    rig.click("roll");
    CHECK(rig.says(undo));
  }
}

TEST_CASE("The panel weighs pros and cons and counts a vote") {
  Rig rig;
  start_harbour(rig);
  rig.write("claim", "We march");
  choose_method(rig, "Pros and cons");
  rig.write("reason", "We are many");
  rig.click("weight");
  CHECK(rig.says("83% chance", "method-odds"));
  rig.write("con", "It rains");
  CHECK(rig.says("72% chance", "method-odds"));
  rig.click("roll");
  CHECK(rig.see("story.0.text", "public").find("2 for, 1 against") != std::string::npos);

  rig.key(Qt::Key_F8);
  rig.write("claim", "We lock the gates");
  choose_method(rig, "A vote");
  rig.write("votes", "10 50, 55%");
  rig.click("vote-90");
  CHECK(rig.says("52% chance", "method-odds"));
  for (const char* fraction : {"7.5", "7,5"}) {
    rig.write("votes", QString("10,20 ") + fraction);
    rig.click("roll");
    CHECK(rig.says('"' + std::string(fraction) + "\" is not a vote", "notice"));
  }
}

TEST_CASE("A contest shows each argument's chance before it is rolled") {
  Rig rig;
  start_harbour(rig);
  rig.key(Qt::Key_K, Qt::ControlModifier);
  rig.write("contender-dockers/contender-claim", "We hold the gate");
  rig.write("contender-owners/contender-claim", "We force the gate");
  rig.choose("contender-dockers/contender-rating", "Strong");
  CHECK(rig.says("67% to win", "contender-dockers"));
  rig.click("roll-contest");
  CHECK(rig.see("story", "public").find("argument wins") != std::string::npos);
}

TEST_CASE("The umpire rules on an argument in the panel and its victim undoes it") {
  Rig rig;
  start_harbour(rig);
  rig.click("templates", "Raise");
  choose_method(rig, "Umpired, with no dice");
  rig.click("verdicts", "It happens");
  rig.click("roll");
  CHECK(rig.see("tracks.unrest") == "4");

  rig.key(Qt::Key_F8);
  choose_method(rig, "A saving argument…");
  rig.write("claim", "We calm the crowd");
  choose_method(rig, "The ladder");
  roll(rig, "average", 6);
  CHECK(rig.see("tracks.unrest") == "3");
}

void lodge_a_secret(Rig& rig) {
  start_harbour(rig);
  rig.click("templates", "Raise");
  rig.click("secret");
  rig.write("trigger", "Blacklegs land");
  rig.click("roll");
}

TEST_CASE("A triggered secret is lodged in the panel and rolled from its page") {
  Rig rig;
  lodge_a_secret(rig);
  CHECK(rig.see("tracks.unrest") == "3");
  rig.key(Qt::Key_I, Qt::ControlModifier);
  rig.click("still-to-come", "It has come");
  roll(rig, "average", 6);
  CHECK(rig.see("tracks.unrest") == "4");
}

TEST_CASE("A trigger sets a half-written argument aside and then gives it back") {
  Rig rig;
  lodge_a_secret(rig);
  rig.key(Qt::Key_F8);
  rig.write("claim", "We build a hall");
  rig.key(Qt::Key_I, Qt::ControlModifier);
  rig.click("still-to-come", "It has come");
  CHECK(rig.find<QLineEdit>("claim").text() != "We build a hall");
  roll(rig, "average", 6);
  CHECK(rig.see("tracks.unrest") == "4");
  CHECK(rig.find<QLineEdit>("claim").text() == "We build a hall");
  CHECK_FALSE(rig.find<QAbstractButton>("secret").isChecked());
}

TEST_CASE("A big project is begun in the panel") {
  Rig rig;
  start_harbour(rig);
  rig.write("claim", "We build a hall");
  rig.click("effects", "+ effect");
  rig.pick("Big project");
  rig.write("effect-fields/name", "Union hall");
  roll(rig, "average", 6);
  CHECK(rig.see("projects.project-dockers-union-hall.done", "public") == "1");
  CHECK(rig.says("Union hall"));
}

TEST_CASE("A fail chit is offered after a later failure and buys a new roll") {
  Rig rig;
  rig.click("quick-game");
  rig.choose("quick-chits", "Yes");
  rig.write("quick-title", "Suez");
  for (const char* team : {"Britain", "Egypt"}) {
    rig.key(Qt::Key_Return);
    rig.type(team);
  }
  rig.click("start-game");
  rig.key(Qt::Key_F5);
  rig.write("claim", "We land");
  roll(rig, "average", 1);
  CHECK_FALSE(rig.says("may spend a fail chit"));
  while (rig.see("turn") == "1") rig.key(Qt::Key_F8);
  rig.write("claim", "We land again");
  roll(rig, "average", 1);
  CHECK(rig.see("story").find("again, for a fail chit") == std::string::npos);
  rig.write("die", "6");
  rig.click("reminder", "Roll it again");
  CHECK(rig.document().step(rig.document().head()).rolls.at(0).entered);
  CHECK(rig.find<QLineEdit>("die").text().isEmpty());
  CHECK(rig.see("story").find("again, for a fail chit") != std::string::npos);
}

TEST_CASE("A result with many reasons has a card on a crowded map") {
  Rig rig;
  rig.click("orsa-strait");
  rig.click("start-game");
  rig.send(
      R"({"do":"argue","by":"marenne","claim":"We hold the oil","reasons":["Booms","Ships"],"against":["Gales"]})");
  CHECK(rig.shows("play/headline"));
}

TEST_CASE("A secret deal is not hinted at to the room, and the debrief tells of it") {
  Rig rig(no_projector);
  rig.click("philadelphia-1787");
  rig.click("start-game");
  rig.document().privacy().set_state(gui::Privacy::State::mirrored);
  rig.send(R"({"do":"deal","audience":["virginia","delaware"],"text":"We vote as one"})");
  CHECK(rig.document().note_due() == nullptr);
  const debrief::Debrief debrief = debrief::make_debrief(rig.document().game(), {Viewer::umpire()});
  CHECK(debrief.secrets.at(0).story.at(0).ends_with("\"We vote as one\"."));
}

TEST_CASE("A debrief shows the motions that had passed by then") {
  Rig rig;
  rig.click("philadelphia-1787");
  rig.click("start-game");
  rig.send(R"({"do":"argue","by":"virginia","claim":"Seats go by population","ayes":5,"noes":2,
               "effects":{"kind":"track","track":"National power","add":1}})");
  const debrief::Debrief debrief = debrief::make_debrief(rig.document().game(), {Viewer::room()});
  CHECK_FALSE(plain_text(words_without_board(debrief.view_at(0))).contains("Seats go"));
  CHECK(plain_text(words_without_board(debrief.view_at(debrief.moments.size() - 1))).contains("Seats go"));
}

TEST_CASE("An army that is about to hide is offered no move in the open") {
  Rig rig;
  rig.start_1862();
  for (int go = 0; go < 3; ++go) rig.send(R"({"do":"next"})");
  CHECK(rig.shows("places"));
  rig.click("templates", "Secret move");
  CHECK_FALSE(rig.shows("places"));
  rig.click("templates", "Dig in");
  CHECK(rig.shows("places"));
}

TEST_CASE("An inject is played from its page and objectives are scored at the end") {
  Rig rig;
  start_harbour(rig);
  rig.key(Qt::Key_I, Qt::ControlModifier);
  rig.click("still-to-come", "Play it now");
  CHECK(rig.see("tracks.unrest") == "4");
  rig.send(R"({"do":"end"})");
  rig.click("play", "Score the objectives");
  rig.click("objective-owners-1/umpire", "Missed");
  CHECK(rig.see("objectives.2.umpire") == "missed");
}

TEST_CASE("A secret argument warns that it would move an open track") {
  Rig rig;
  start_harbour(rig);
  rig.click("templates", "Raise");
  CHECK_FALSE(rig.shows("telltale"));
  rig.click("secret");
  CHECK(rig.says("Everyone will see Unrest change.", "telltale"));
}

TEST_CASE("Markers lie on a map that has no places to choose from") {
  Rig rig;
  rig.window().open(gui::to_text(script_path("tea-party.json")));
  rig.settle();
  rig.click("start-game");
  rig.send(R"({"do":"add-marker","text":"Before"})");
  rig.send(R"({"do":"add-map"})");
  rig.send(R"({"do":"add-marker","text":"After"})");
  const std::vector<FactView>& markers = rig.document().room_view()->facts;
  REQUIRE(markers.size() == 2);
  CHECK(markers[0].at);
  CHECK(markers[1].at);
  CHECK(markers[0].at != markers[1].at);
}

TEST_CASE("An SVG draws no file however it names one") {
  const TempFolder folder;
  QImage red(8, 8, QImage::Format_RGB32);
  red.fill(Qt::red);
  const QString path = gui::to_text(folder / "private.png");
  REQUIRE(red.save(path));
  const QString image =
      R"(<s:image xmlns:s="http://www.w3.org/2000/svg" width="200" height="200" xlink:href="%1"/>)";
  const auto svg_of = [](const QString& inside) {
    return QString(
               R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 200 200"><rect width="200" height="200" fill="blue"/>%1</svg>)")
        .arg(inside)
        .toUtf8();
  };
  const auto middle_of = [&](const QString& link) {
    const QImage drawn = image_of(artwork_from_bytes(svg_of(image.arg(link)).toStdString()), Detail::counter);
    return drawn.pixelColor(drawn.rect().center());
  };
  CHECK(middle_of(QString::fromStdString(*artwork_from_file(folder / "private.png").data)) ==
        QColor(Qt::red));
  for (const QString& link : {path, "file://" + path})
    CHECK(error_from([&] { middle_of(link); }).starts_with("This SVG links to"));
  CHECK(middle_of("data:image/svg+xml;base64," + svg_of(image.arg(path)).toBase64()) == QColor(Qt::blue));
  const QByteArray clean =
      safe_svg(svg_of("<script>alert(1)</script><style>@import url(other.css);</style>"));
  CHECK_FALSE(clean.contains("alert"));
  CHECK_FALSE(clean.contains("@import"));
}

}  // namespace
}  // namespace sandtable::test
