#include <QDir>
#include <QImage>
#include <QRegularExpression>

#include "paint/kit/strings.hpp"
#include "reports/exports.hpp"
#include "reports/report.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "support/catch.hpp"

namespace sandtable::test {
namespace {

QStringList printed_pages(const Exports& game, const QString& name) {
  QStringList pages = game.words_in(name).split('\f', Qt::SkipEmptyParts);
  for (QString& page : pages) page = page.simplified();
  return pages;
}

// How far down each page its lowest ink above the footer is, from 0 to 1.
std::vector<double> fill_of_pages(const Exports& game, const QString& name) {
  run_program("pdftoppm", {"-r", "20", "-gray", name, "page"}, game.folder.path());
  std::vector<double> fills;
  for (const QFileInfo& file : QDir(qs(text_of(game.folder.path()))).entryInfoList({"page-*"})) {
    const QImage page(file.filePath());
    int lowest = 0;
    for (int y = 0; y < page.height() * 92 / 100; ++y) {
      for (int x = 0; x < page.width(); ++x) lowest = qGray(page.pixel(x, y)) < 230 ? y : lowest;
    }
    fills.push_back(static_cast<double>(lowest) / page.height());
    QFile::remove(file.filePath());
  }
  return fills;
}

TEST_CASE("One team's pages print alone with its facts and the class's name") {
  const Exports game;
  game.cli({"handouts", "eastern-1862", "-o", "p.pdf", "--team", "Jackson", "--name", "Period 3"});
  const QStringList pages = printed_pages(game, "p.pdf");
  REQUIRE(pages.size() == 4);
  CHECK(pages.filter("Period 3").size() == 4);
  const QString all = pages.join(' ');
  for (const char* words :
       {"646 miles", "Library of Congress", "Spying and scouting", "Retreats.", "Secret arguments.",
        "We argue that", "You are General Jackson. Your army", "Garrison", "in Washington or next to it"}) {
    CAPTURE(words);
    CHECK(all.contains(words));
  }
  for (const char* words : {"King of Spades", "Raise Union Supply", "Raise Confederate Supply"})
    CHECK_FALSE(all.contains(words));

  game.cli({"handouts", "eastern-1862", "-o", "p.pdf", "--part", "guide"});
  CHECK(printed_pages(game, "p.pdf").at(1).contains("A rubric"));
  CHECK(game.cli({"handouts", "eastern-1862", "-o", "p.pdf", "--part", "slip"}, 2)
            .contains(R"(Did you mean "slips"?)"));
}

TEST_CASE("The American class packs are in American English") {
  const Exports game;
  game.cli({"handouts", GENERATE("eastern-1862", "philadelphia-1787"), "-o", "p.pdf"});
  const QRegularExpression british(
      "pupil|colour|favour|neighbour|defence|centre|judgement|your go|'s go\\b|practis");
  CHECK(british.match(game.words_in("p.pdf")).captured().isEmpty());
}

TEST_CASE("Adults get a facilitator's guide and one brief for each team") {
  const Exports game;
  const bool crisis = GENERATE(true, false);
  game.cli(crisis ? QStringList{"handouts", "orsa-strait", "-o", "p.pdf"}
                  : QStringList{"handouts", "eastern-1862", "-o", "p.pdf", "--adults"});
  const QStringList pages = printed_pages(game, "p.pdf");
  CHECK(pages.front().contains("facilitator's guide"));
  CHECK(pages.filter("Making an argument").size() == (crisis ? 6 : 7));
  CHECK_FALSE(pages.join(' ').contains(QRegularExpression("teacher|student|looking back|argument slips")));
  CHECK(pages.filter("Making an argument").filter("dark for nine days").size() == (crisis ? 1 : 0));
}

TEST_CASE("A client's report leads with its findings and leaves out the umpire's own notes") {
  Exports game("orsa-strait", {});
  for (int go = 0; go < 30; ++go) {
    game.table.play(
        R"({"do":"argue","by":")" + game.table.see("active.0") +
        R"(","claim":"The tugs come","reasons":["They are near"],"against":["It is rough"],"dice":[6,5],)"
        R"("effects":{"kind":"track","track":"shipping","add":1}})");
    game.table.play(R"({"do":"next"})");
  }
  game.table.play(R"({"do":"finding","text":"Delay paid","audience":"public"})");
  game.table.play(R"({"do":"finding","text":"Team two slept"})");
  const QStringList flags{"--for-client",  "--author", "R. <Owen>", "--marking",
                          "In confidence", "--date",   "3 May"};
  for (const char* kind : {"html", "odt", "md", "pdf"}) {
    const QString report = game.debrief("umpire", kind, flags).simplified();
    CAPTURE(kind);
    qsizetype last = 0;
    for (const char* words :
         {"In confidence", "Owen", "3 May", "Delay paid", "Who argued what", "They are near", "It is rough",
          "Shipping goes from 1 to 2", "Appendix", "Rolled 6 + 5"}) {
      CAPTURE(words);
      last = report.indexOf(words, last);
      REQUIRE(last >= 0);
    }
    CHECK_FALSE(report.contains("slept"));
  }
  const QStringList pages = printed_pages(game, "out.pdf");
  for (qsizetype page = 0; page < pages.size(); ++page) {
    CHECK(pages[page].contains("In confidence"));
    CHECK(pages[page].contains(QString("Page %1").arg(page + 1)));
  }
  CHECK(game.words_in("out.pdf").count("Argument 3.2") == 1);
  CHECK(std::ranges::min(fill_of_pages(game, "out.pdf")) > 0.3);
  CHECK_FALSE(game.debrief("umpire", "pdf", flags + QStringList{"--no-appendix"}).contains("Rolled"));
  CHECK(std::ranges::min(fill_of_pages(game, "out.pdf")) > 0.3);
}

TEST_CASE("A report says which roles each named team and the bots played") {
  Game game = Game::begin(load_scenario("eastern-1862"), "example", {});
  game.commit(
      Setup{.teams = {{"The Owls", {RoleId("mcclellan"), RoleId("burnside")}}, {"Lee", {RoleId("lee")}}},
            .bots = {{RoleId("porter"), "steady"}}});
  const reports::Document report = reports::write_report(reports::gather(game, {Viewer::room()}), false);
  QStringList opening;
  for (const reports::Block& block : report.sections.front().blocks) opening << plain_text(block.text);
  CHECK(opening.filter(" played ") ==
        QStringList{"The Owls played McClellan and Burnside. Bots played Porter."});
}

TEST_CASE("No page of a lesson's report is nearly empty") {
  const Exports game;
  CHECK(game.debrief(GENERATE("umpire", "public", "lee"), "pdf").contains("Meade's pursuit"));
  CHECK(std::ranges::min(fill_of_pages(game, "out.pdf")) > 0.3);
}

TEST_CASE("A recap is one page with no secret in it") {
  const Exports game;
  game.cli({"recap", "game", "-o", "r.pdf"});
  const QStringList pages = printed_pages(game, "r.pdf");
  REQUIRE(game.words_in("r.pdf").count('\f') == 1);
  CHECK(pages[0].contains("We storm Richmond"));
  CHECK_FALSE(pages[0].contains(QRegularExpression("planted|by night|DD")));
}

TEST_CASE("A client's report gives each argument once with its own objections and votes") {
  const Exports game;
  {
    Client club(Session::start({.scenario = "eastern-1862", .save = game.folder / "club"}));
    club.play(R"({"do":"argue","by":"mcclellan","claim":"We dig in","method":"majority","ayes":4,"noes":3})");
    club.play(R"({"do":"next"})");
    club.play(R"({"do":"propose","by":")" + club.see("active.0") + R"(","claim":"We fly"})");
    club.play(R"({"do":"reason","by":"lee","against":true,"text":"No wings"})");
    club.play(R"({"do":"withdraw"})");
  }
  game.cli({"debrief", "club", "-o", "c.html", "--as", "umpire", "--for-client"});
  const QString text = game.words_in("c.html").remove(QRegularExpression("<[^>]*>")).simplified();
  CHECK(text.contains("Judged: Majority. 4"));
  CHECK_FALSE(text.contains("Against: No wings"));
}

TEST_CASE("Games are compared as their rooms saw them") {
  const Exports game;
  {
    Client other(Session::start({.scenario = "eastern-1862", .save = game.folder / "=other"}));
    other.put("jackson", "W");
    Session::start({.scenario = "yorktown-1781", .save = game.folder / "siege"});
  }
  for (const char* name : {"c.pdf", "c.html"}) {
    game.cli({"compare", "game", "=other", "-o", name});
    const QString text = game.words_in(name).remove(QRegularExpression("<[^>]*>")).simplified();
    CHECK(text.contains("Jackson: in O (game), in W (=other)."));
    CHECK_FALSE(text.contains(QRegularExpression("planted|by night|in DD")));
  }
  game.cli({"compare", "game", "=other", "-o", "c.csv"});
  const QStringList rows = game.words_in("c.csv").split("\r\n", Qt::SkipEmptyParts);
  REQUIRE(rows.size() == 1 + (2 * 7));
  CHECK(rows[0].contains("game,role,team,side,mark"));
  CHECK(rows[8].startsWith("'=other,McClellan,McClellan,Union,,,0,"));
  game.cli({"marks", "game", "-o", "m.csv"});
  // Only the marks count the argument that was made in secret, and the points that are not yet known.
  const auto total = [&game](const char* name, qsizetype column) {
    int sum = 0;
    for (const QString& row : game.words_in(name).split("\r\n").filter(QRegularExpression("^game,")))
      sum += row.split(',').at(column).toInt();
    return sum;
  };
  CHECK(total("c.csv", 6) < total("m.csv", 6));
  CHECK(total("c.csv", 12) == 0);
  CHECK(game.cli({"compare", "game", "siege", "-o", "c.pdf"}, 2).contains("must all be of one scenario"));

  game.cli({"marks", "game", "-o", "m.pdf"});
  CHECK(game.words_in("m.pdf").contains("planted order"));
  CHECK_FALSE(game.words_in("m.pdf").contains(QRegularExpression("It happens|rolled")));
}

}  // namespace
}  // namespace sandtable::test
