#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>

#include "gui/document/saved_games.hpp"
#include "gui/rig.hpp"
#include "mail/team_names.hpp"
#include "support/catch.hpp"
#include "support/matchers.hpp"

namespace sandtable::test {
namespace {

constexpr const char* first_sheet =
    "Timestamp\tEmail Address\tYour name\tWhich team are you?\tWhere to?\tWhat happens?\tWhy?\n"
    "10/14/2026 9:12:05\tzoe@example.org\tZoe Quill\tGeneral McClellan\t\tRain falls\tIt is April\n"
    "10/14/2026 9:12:31\tal@example.org\tAl Brown\tjackson\tt\tWe dig trenches\tWe have spades\n"
    "10/14/2026 9:13:40\tal@example.org\tAl Brown\tJackson\tT\tWe hide the guns\tWe know the hills\n";
constexpr const char* later_row =
    "10/14/2026 9:20:00\tbo@example.org\tBo Finch\tHooker\t\tThe sun shines\t\n";

void paste_sheet(Rig& rig, const QString& text) {
  QApplication::clipboard()->setText(text);
  rig.key(Qt::Key_V, Qt::ControlModifier);
}

void start_with_a_form(Rig& rig, const QString& sheet = first_sheet) {
  rig.start_1862();
  paste_sheet(rig, sheet);
  rig.key(Qt::Key_Return);
}

TEST_CASE("Form: columns are matched once, and no row comes in twice") {
  Rig rig;
  rig.start_1862();
  paste_sheet(rig, first_sheet);
  CHECK(rig.find<QComboBox>("column-3/meaning").currentText() == "Leave it out");
  CHECK(rig.find<QComboBox>("column-5/meaning").currentText() == "The move or order");
  CHECK(rig.document().inbox().empty());
  rig.choose("column-7/meaning", "Reasons against");
  rig.click("confirm-columns");
  CHECK(rig.says("Added 3 rows from the form.", "notice"));
  CHECK(rig.see("inbox.0.against") == R"(["It is April"])");
  CHECK(rig.document().inbox().at(1).replaced["claim"].text() == "We dig trenches");
  CHECK(rig.find<QLineEdit>("claim").text() == "Rain falls");
  rig.click("ratings/average");
  rig.click("roll");

  const Path file = rig.document().path();
  rig.restart();
  rig.window().open(gui::to_text(file));
  rig.settle();
  rig.key(Qt::Key_Return);
  rig.write("claim", "Half a");
  const int before = rig.inputs();
  paste_sheet(rig, QString(first_sheet) + later_row);
  CHECK(rig.inputs() == before + 1);
  CHECK(rig.says("Added 1 row from the form.", "notice"));
  CHECK(rig.find<QLineEdit>("claim").text() == "Half a");
  CHECK(rig.document().inbox().size() == 2);
  paste_sheet(rig, later_row);
  CHECK(rig.says("No new rows were added.", "notice"));
  for (const char* personal : {"example.org", "Quill", "Finch"})
    CHECK_THAT(read_file(file), !has_text(personal));
}

TEST_CASE("Form: the next game knows the columns, and the last class's rows stay out") {
  Rig rig;
  start_with_a_form(rig);
  rig.restart();
  rig.start_1862();
  paste_sheet(rig, QString(first_sheet) + later_row);
  CHECK(rig.says("Added 1 row from the form. 3 rows went into an earlier game.", "notice"));
  CHECK(rig.document().inbox().size() == 1);
  rig.click("notice", "Add those too");
  CHECK(rig.document().inbox().size() == 3);
}

TEST_CASE("Form: the umpire decides on an unknown team and a wrong code word") {
  Rig rig;
  rig.start_1862();
  const QString word = QString::fromStdString(mail::code_word(rig.document().game(), RoleId("jackson")));
  const QString sheet = "Team\tCode word\tWhat happens?\nJackson\t" + word +
                        "\tWe dig\nJackson\tguess\tWe give up\nTable Nine\t\tWe march\n";
  paste_sheet(rig, sheet);
  rig.key(Qt::Key_Return);
  CHECK(rig.says("2 rows must wait for you to decide.", "notice"));
  rig.click("notice", "Decide now");
  CHECK(rig.says("Its code word is wrong.", "held-row"));
  rig.click("leave-row-out");
  CHECK(rig.says("We march", "held-row"));
  rig.click("give-to", "Hooker");
  CHECK_FALSE(rig.shows("held-rows"));
  CHECK(rig.see("inbox.0.claim") + ", " + rig.see("inbox.1.from") == "We dig, hooker");

  const QString hookers = QString::fromStdString(mail::code_word(rig.document().game(), RoleId("hooker")));
  paste_sheet(rig, sheet + "table nine\t" + hookers + "\tWe run\n");
  CHECK_FALSE(rig.says("decide", "notice"));
  CHECK(rig.see("inbox.1.claim") == "We run");
  CHECK_THAT(read_file(rig.document().path()), !has_text("Nine"));
}

TEST_CASE("Form: a screen that the room can see shows no word of a pasted sheet") {
  Rig rig;
  rig.start_1862();
  rig.document().privacy().answer(true);
  paste_sheet(rig, first_sheet);
  CHECK_FALSE(rig.says("hide the guns"));
  rig.key(Qt::Key_F9);
  CHECK(rig.says("hide the guns", "form-columns"));
  rig.click("confirm-columns");
  rig.key(Qt::Key_F9);
  paste_sheet(rig, QString(first_sheet) + later_row + "10/14/2026 9:21:00\t\t\tNobody\t\tRude words\n");
  CHECK(rig.says("Added 1 row from the form. 1 row must wait", "notice"));
  for (const char* words : {"Rain falls", "hide the guns", "The sun shines", "Rude words", "Nobody\""})
    CHECK_FALSE(rig.says(words));
}

TEST_CASE("Form: its page copies the questions, and opens a saved sheet") {
  Rig rig;
  rig.start_1862();
  rig.menu("Plans by email or form > Plans by form");
  rig.click("copy-questions");
  CHECK(QApplication::clipboard()->text().startsWith("Which team are you?\nMcClellan\nLee\n"));
  rig.click("paste-rows");
  CHECK(rig.says("The clipboard has no rows of a form.", "notice"));
  std::ignore = rig.folder().holding("answers.csv", replaced(first_sheet, "\t", ","));
  rig.click("open-sheet");
  rig.choose_file("answers.csv");
  rig.click("confirm-columns");
  CHECK(rig.document().inbox().size() == 2);
}

}  // namespace
}  // namespace sandtable::test
