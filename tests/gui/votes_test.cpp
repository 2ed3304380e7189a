#include "gui/play/argument/votes.hpp"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QPushButton>

#include "gui/rig.hpp"
#include "support/catch.hpp"

namespace sandtable::test::votes {
namespace {

constexpr const char* tally = "10%\t1\n30%\t0\n50%\t2\n70%\t6\n90%\t3\n";

TEST_CASE("Votes are read as they were meant or named as doubtful") {
  using List = std::vector<int>;
  const auto [text, counted, doubtful] = GENERATE(table<const char*, List, const char*>({
      {"10 50, 55% 90", {10, 50, 55, 90}, ""},
      {"10,20 30,40,50;60 %", {10, 20, 30, 40, 50, 60}, ""},
      {"70,00%\r\n80,00%\r\n90,00%\r\n", {70, 80, 90}, ""},
      {"70.0 % 80,00", {70, 80}, ""},
      {"70\t80\t90", {70, 80, 90}, ""},
      {"٧٠٪ ８０", {70, 80}, ""},
      {tally, {10, 50, 50, 70, 70, 70, 70, 70, 70, 90, 90, 90}, ""},
      {"70%\t2", {70, 70}, ""},
      {"10%;1\n70%;2", {10, 70, 70}, ""},
      {"70% (2 votes)\n30%: 1", {70, 70, 30}, ""},
      {"Team 3: 70", {70}, ""},
      {"Team 1: 70, Team 2: 80", {70, 80}, ""},
      {"10:32:01 From Team 3 to Everyone: 70\nTeam 4 60%\nAda: about 50 I think", {70, 60, 50}, ""},
      {"Team\tVote\nTeam 3\t70\n29/12/2026 10:32:01\t60", {70, 60}, "Team Vote"},
      {"Team 3\nAda 10:32\n70", {70}, "Team 3|Ada 10:32"},
      {"Ada: 60 or 70\nBo: 60-70\nCy: -5\nDi: 50", {50}, "Ada: 60 or 70|Bo: 60-70|Cy: -5"},
      {"Team 1: 70 Team 2: 80", {}, "Team 1: 70 Team 2: 80"},
      {"1\t70\n2\t80%\n3: 70", {}, "1 70|2 80%|3: 70"},
      {"66,67\n50", {50}, "66,67"},
      {"0.7 1.00 66,67% 101 40", {40}, "0.7|1.00|66,67%|101"},
  }));
  CAPTURE(text);
  const gui::Votes votes = gui::read_votes(text);
  CHECK(votes.counted == counted);
  CHECK(votes.doubtful.join('|').toStdString() == doubtful);
}

TEST_CASE("A pasted tally is counted and what is left out is named before the roll") {
  Rig rig;
  rig.start_1862();
  rig.type("We march");
  rig.find<QPushButton>("method").menu()->popup({});
  rig.pick("A vote");
  QApplication::clipboard()->setText(QString(tally) + "Team 3");
  rig.click("votes");
  rig.key(Qt::Key_V, Qt::ControlModifier);
  CHECK(rig.says("70% chance", "method-odds"));
  CHECK(rig.says("12 votes", "method-odds"));
  rig.click("vote-90");
  CHECK(rig.says("13 votes", "method-odds"));
  rig.click("roll");
  CHECK(rig.says("\"Team 3\" is not a vote", "notice"));
  rig.click("notice", "Roll with the others");
  CHECK(rig.says("13 votes", "story"));
}

}  // namespace
}  // namespace sandtable::test::votes
