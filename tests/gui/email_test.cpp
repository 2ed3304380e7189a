#include <QClipboard>
#include <QLineEdit>
#include <QMimeData>

#include "gui/document/saved_games.hpp"
#include "gui/rig.hpp"
#include "mail/dispatch.hpp"
#include "reports/eml.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "support/catch.hpp"
#include "support/matchers.hpp"

namespace sandtable::test {
namespace {

void start_by_email(Rig& rig, const char* scenario) {
  rig.click(scenario);
  rig.choose("setting", "By email");
  rig.click("start-game");
}

void paste(Rig& rig, const QString& text, bool rich = false) {
  auto* data = new QMimeData;
  rich ? data->setHtml(text) : data->setText(text);
  QApplication::clipboard()->setMimeData(data);
  rig.key(Qt::Key_V, Qt::ControlModifier);
}

// The decoded body of each part.
QByteArrayList parts_of(const std::string& eml) {
  QByteArrayList parts;
  for (const QString& part : QString::fromStdString(eml).split("\r\n--sandtable_part").mid(1))
    parts << QByteArray::fromBase64(part.section("\r\n\r\n", 1).toLatin1());
  return parts;
}

TEST_CASE("Dispatches are copied or saved as drafts and the console remembers them") {
  Rig rig;
  start_by_email(rig, "yorktown-1781");
  rig.write("deadline", "Friday noon");
  rig.write("address", "Zoë Smith <zoe@example.org>");
  rig.click("copy");
  CHECK(QApplication::clipboard()->text().contains("You are Lieutenant Colonel Alexander Hamilton"));
  CHECK(QApplication::clipboard()->text().contains("Deadline: Friday noon"));
  CHECK(rig.says("Hamilton ✓", "recipients"));
  CHECK(rig.says("Major Campbell", "preview"));
  rig.write("address", "campbell at home");
  rig.click("save-drafts");
  CHECK(rig.says("\"campbell at home\" is not an email address", "dispatch-outcome"));
  CHECK_FALSE(rig.says("Campbell ✓", "recipients"));
  rig.write("address", "c@example.org");
  rig.click("save-drafts");

  const Path file = rig.document().path();
  const std::string eml =
      read_file(file.parent_path() / "Yorktown 1781 dispatches" / "Turn 1 - hamilton.eml");
  CHECK(eml.starts_with("X-Unsent: 1\r\n"));
  CHECK(eml.find("To: =?UTF-8?B?Wm/DqyBTbWl0aA==?= <zoe@example.org>\r\nSubject: Yorktown 1781, turn 1: "
                 "Hamilton\r\n") != std::string::npos);
  const Game& game = rig.document().game();
  CHECK(parts_of(eml).value(0).replace("\r", "").toStdString() ==
        mail::dispatch_for(game, game.cast().viewer("hamilton")).body);
  CHECK(QImage::fromData(parts_of(eml).at(1)).height() == 1100);

  rig.restart();
  rig.window().open(gui::to_text(file));
  rig.settle();
  rig.click("open-email");
  CHECK(rig.says("McPherson ✓", "recipients"));
  CHECK(rig.find<QLineEdit>("address").text() == "Zoë Smith <zoe@example.org>");
  rig.click("unsend");
  CHECK(rig.says("has not gone yet", "record"));
}

TEST_CASE("An Allied draft and its map do not show the garrisons' strength") {
  std::vector<QByteArrayList> drafts;
  for (const char* garrisons : {"historical", "even"}) {
    const Game game =
        Game::begin(load_scenario("yorktown-1781"), "example", Value::object({{"garrisons", garrisons}}));
    const Viewer reader = game.cast().viewer("viomenil");
    drafts.push_back(parts_of(
        reports::as_eml(mail::dispatch_for(game, reader), "", view_of(game, {reader})).toStdString()));
  }
  CHECK(drafts[0] == drafts[1]);
  CHECK(error_from([] {
          reports::to_header("a@example.org\r\nBcc: b@example.org");
        }).ends_with("is not an email address."));
  CHECK(reports::to_header(R"("Smith, Jo" <a@example.org>; b@example.org)") ==
        "=?UTF-8?B?U21pdGgsIEpv?= <a@example.org>,\r\n b@example.org");
}

TEST_CASE("A reply in rich text becomes an order and an argument to rate") {
  Rig rig;
  start_by_email(rig, "yorktown-1781");
  rig.key(Qt::Key_Escape);
  paste(rig,
        "<div><b>Order:</b>&nbsp;advance<br><b>Argument:</b> They "
        "&lt;b&gt;flinch</div><p>Reasons:</p><ol><li>It is dark</li><li>We are many</li></ol>"
        "<p>And they have had no sleep</p><blockquote style='margin:0'><div>Role: Viomenil</div><div>Turn: "
        "1</div><div>Order: hold</div></blockquote>",
        true);
  CHECK(rig.says("Viomenil", "sender"));
  CHECK(rig.says("And they have had no sleep", "unplaced"));
  rig.click("placings", "A reason");
  CHECK(rig.see("roles.viomenil.done") == "false");
  rig.click("confirm-reply");
  CHECK(rig.see("inbox.0.reasons") == R"(["It is dark","We are many","And they have had no sleep"])");
  rig.key(Qt::Key_F12);
  CHECK(rig.says("has not been played", "notice"));
  rig.key(Qt::Key_Escape);
  rig.click("templates", "Their morale");
  rig.click("ratings/average");
  rig.write("die", "4");
  rig.key(Qt::Key_Return);
  rig.key(Qt::Key_F8);
  CHECK(rig.says("Nothing has come from Hamilton, Campbell and McPherson.", "notice"));
  rig.click("notice", "Open the orders anyway");
  CHECK(rig.says("Viomenil argues: They <b>flinch. Because: It is dark", "story"));
  CHECK(rig.see("units.viomenil.at") + " " + rig.see("units.mcpherson.stats.morale") == "abatis-9 6");

  paste(rig, "Role: Campbell\nTurn: 1\nOrder: fire");
  CHECK(rig.says("This answers turn 1, and it is now turn 2.", "warnings"));
  CHECK(rig.says("Use it for this turn anyway", "confirm-reply"));
}

TEST_CASE("A copy that fails is said and marks nothing") {
  Rig rig;
  start_by_email(rig, "yorktown-1781");
  rig.click("copy");
  {
    // Like a clipboard that another program holds, it keeps what it had.
    const QObject holder;
    QClipboard* clipboard = QApplication::clipboard();
    QObject::connect(clipboard, &QClipboard::dataChanged, &holder, [clipboard, had = clipboard->text()] {
      if (clipboard->text() != had) clipboard->setText(had);
    });
    rig.click("copy");
  }
  CHECK(rig.says("It was not copied", "trouble"));
  CHECK_FALSE(rig.says("is on the clipboard"));
  CHECK_FALSE(rig.says("Campbell ✓", "recipients"));
  rig.click("copy");
  CHECK(rig.says("Campbell ✓", "recipients"));
  CHECK_FALSE(rig.shows("trouble"));
}

TEST_CASE("A secret reply stays secret when a template gives it an effect") {
  Rig rig;
  start_by_email(rig, "yorktown-1781");
  rig.key(Qt::Key_Escape);
  paste(rig, GENERATE("Role: Hamilton\nSecret argument: We bribe the sentry",
                      "Role: Hamilton\nArgument: SECRET - we bribe the sentry"));
  rig.click("confirm-reply");
  rig.click("templates", "Their morale");
  rig.click("ratings/average");
  rig.click("roll");
  rig.send(R"({"do":"next"})");
  CHECK_THAT(rig.see("story"), has_text("bribe"));
  CHECK_THAT(rig.see("story", "campbell"), !has_text("bribe"));
}

TEST_CASE("Indented reasons are not taken for a quotation") {
  Rig rig;
  start_by_email(rig, "yorktown-1781");
  rig.key(Qt::Key_Escape);
  const QString indent =
      GENERATE(R"( style="margin:0 0 0 40px;border:none")", R"( style="margin-left:30pt")", "");
  paste(rig,
        "<div>Role: Hamilton</div><div>Argument: They flinch</div><div>Reasons:</div><blockquote" + indent +
            "><div>It is dark</div><div>We are many</div></blockquote><div>Thanks,</div><div>Al</div>"
            "<blockquote style='border:none;border-left:solid #ccc 1pt;margin-left:4pt'>Argument: Old "
            "words</blockquote>",
        true);
  rig.click("confirm-reply");
  CHECK(rig.see("inbox.0.reasons") == R"(["It is dark","We are many"])");
  CHECK_THAT(rig.see("inbox"), !has_text("Old words"));
}

TEST_CASE("A new reply takes the place of one that was undone") {
  Rig rig;
  const auto [scenario, role] = GENERATE(std::pair{"yorktown-1781", "Role: Hamilton\nOrder: advance"},
                                         std::pair{"eastern-1862", "Role: McClellan"});
  const int undos = GENERATE(1, 3);
  start_by_email(rig, scenario);
  rig.key(Qt::Key_Escape);
  paste(rig, role + QString("\nArgument: Old words"));
  rig.click("confirm-reply");
  rig.click("ratings/average");
  rig.click("roll");
  for (int count = 0; count < undos; ++count) rig.key(Qt::Key_Z, Qt::ControlModifier);
  paste(rig, role + QString("\nArgument: New words"));
  rig.click("confirm-reply");
  CHECK(rig.find<QLineEdit>("claim").text() == "New words");
}

TEST_CASE("A game in a fixed order takes replies too") {
  Rig rig;
  start_by_email(rig, "eastern-1862");
  rig.key(Qt::Key_Escape);
  paste(rig, "Role: McClellan\nArgument: Rain falls\nArgument: Mud follows\nBecause it rained");
  rig.click("confirm-reply");
  for (const char* claim : {"Rain falls", "Mud follows"}) {
    CHECK(rig.find<QLineEdit>("claim").text() == claim);
    rig.key(Qt::Key_3, Qt::AltModifier);
    rig.key(Qt::Key_Return);
  }
  rig.key(Qt::Key_F8);
  paste(rig, "Role: Burnside\nMove: to P");
  rig.click("confirm-reply");
  CHECK(rig.see("units.burnside.at") == "P");
}

TEST_CASE("A reply that comes before its go waits in the inbox, and a second replaces it") {
  Rig rig;
  start_by_email(rig, "eastern-1862");
  rig.key(Qt::Key_Escape);
  for (const QString claim : {"We dig", "We hide the guns"}) {
    paste(rig, "Role: Jackson\nMove: to T\nArgument: " + claim);
    rig.click("confirm-reply");
    CHECK(rig.says("plan waits for their go", "reply-taken"));
  }
  REQUIRE(rig.document().inbox().size() == 1);
  CHECK(rig.see("inbox.0.claim") + ", " + rig.see("inbox.0.to") == "We hide the guns, T");
  CHECK(rig.document().inbox().front().replaced["claim"].text() == "We dig");
  CHECK(rig.see("units.jackson.at") != "T");
}

TEST_CASE("A correction changes only what it speaks of") {
  Rig rig;
  start_by_email(rig, "eastern-1862");
  rig.key(Qt::Key_Escape);
  const auto plans_after = [&rig](const QString& reply) {
    paste(rig, reply);
    rig.click("confirm-reply");
    std::string plans;
    for (const SentView& plan : rig.document().inbox())
      plans += plan.sent["to"].text() + "/" + plan.sent["claim"].text() +
               (plan.sent["secret"].flag() ? "*;" : ";");
    return plans;
  };
  SECTION("a move or an argument") {
    CHECK(plans_after("Role: Burnside\nMove: O\nArgument: We drill") == "O/We drill;");
    CHECK(plans_after("Role: Burnside\nMove: P") == "P/We drill;");
    CHECK(plans_after("Role: Burnside\nArgument: We rest") == "P/We rest;");
    CHECK(plans_after("Role: Burnside\nMove: hold") == rig.see("units.burnside.at") + "/We rest;");
  }
  SECTION("a secret argument keeps its secrecy and its reasons") {
    plans_after("Role: Burnside\nArgument: SECRET: We build pontoons at night\nReasons: Engineers");
    CHECK(plans_after("Role: Burnside\nArgument: We build pontoons at dawn") ==
          "/We build pontoons at dawn*;");
    CHECK(plans_after("Role: Burnside\nMove: P\nArgument: same as before") ==
          "P/We build pontoons at dawn*;");
    CHECK(rig.see("inbox.0.reasons") == R"(["Engineers"])");
    CHECK(plans_after("Role: Burnside\nReasons: Timber") == "P/We build pontoons at dawn*;");
    CHECK(rig.see("inbox.0.reasons") == R"(["Engineers","Timber"])");
    CHECK(plans_after("Role: Burnside\nArgument: none") == "P/;");
  }
  SECTION("an argument's number says which is meant") {
    plans_after("Role: Lee\nArgument 1: We dig\nArgument 2: Boyd spies");
    CHECK(plans_after("Role: Lee\nArgument 2: Britain helps") == "/We dig;/Britain helps;");
    CHECK(plans_after("Role: Lee\nArgument 1: none") == "/Britain helps;");
  }
  SECTION("numbered arguments may come in any order") {
    plans_after("Role: Lee\nArgument 2: Boyd spies");
    CHECK(plans_after("Role: Lee\nArgument 1: We dig") == "/Boyd spies;/We dig;");
    CHECK(plans_after("Role: Lee\nArgument 2: Britain helps") == "/Britain helps;/We dig;");
  }
  SECTION("a secret that was sent back comes back as one") {
    plans_after("Role: Burnside\nSecret argument: We bribe him");
    rig.send(R"({"do":"return","item":1})");
    CHECK(plans_after("Role: Burnside\nArgument: We bribe him\nReasons: gold") == "/We bribe him*;");
  }
  SECTION("one that has been rolled does not come up again") {
    plans_after("Role: McClellan\nArgument 1: Rain falls\nArgument 2: Mud follows");
    rig.key(Qt::Key_3, Qt::AltModifier);
    rig.key(Qt::Key_Return);
    rig.find("claim").setFocus();
    CHECK(plans_after("Role: McClellan\nArgument 1: Rain falls\nArgument 2: Frost follows") ==
          "/Frost follows;");
  }
  SECTION("one of a chief's two arguments") {
    CHECK(plans_after("Role: Lee\nArgument: Richmond digs") == "/Richmond digs;");
    CHECK(plans_after("Role: Lee\nSecret argument: We say he has 40 guns") ==
          "/Richmond digs;/We say he has 40 guns*;");
    CHECK(plans_after("Role: Lee\nSecret argument: We say he has 60 guns") ==
          "/Richmond digs;/We say he has 60 guns*;");
    paste(rig, "Role: Lee\nArgument: Britain helps");
    CHECK(rig.says("It replaces their argument: Richmond digs", "replaces"));
  }
}

TEST_CASE("Words that were not understood can be another argument, and stay secret") {
  Rig rig;
  start_by_email(rig, "eastern-1862");
  rig.key(Qt::Key_Escape);
  paste(rig, "Role: Lee\nArgument: Richmond digs\n\nAlso our hidden boats mine the James.");
  rig.click("placings", "Another argument");
  rig.click("confirm-reply");
  CHECK(rig.see("inbox.0.claim") == "Richmond digs");
  CHECK_FALSE(rig.document().inbox().at(0).sent["secret"].flag());
  CHECK(rig.document().inbox().at(1).sent["secret"].flag());
}

TEST_CASE("A note is delivered once a dispatch has taken it to all of its readers") {
  Rig rig;
  start_by_email(rig, "eastern-1862");
  for (const std::string reader : {"mcclellan", "union"})
    rig.send(R"({"do":"rule","effects":{"kind":"tell","text":"Beware","audience":")" + reader + "\"}}");
  const auto waiting = [&rig] {
    return std::ranges::count(rig.document().view().notes, false, &NoteView::delivered);
  };
  CHECK(waiting() == 2);
  rig.click("copy");
  Rig::wait_until([&] { return waiting() == 1; });
  rig.click("save-drafts");
  Rig::wait_until([&] { return waiting() == 0; });
  rig.click("recipients", "McClellan ✓");
  rig.click("unsend");
  Rig::wait_until([&] { return waiting() == 2; });
}

TEST_CASE("A pasted chat gives an argument with its pros and cons") {
  Rig rig;
  start_by_email(rig, "eastern-1862");
  rig.key(Qt::Key_Escape);
  paste(rig,
        "[09:12] McClellan: Rain falls\n[09:12] McClellan: Pros: It is April\n[09:13] Lee: Cons: No cloud");
  rig.click("confirm-reply");
  CHECK(rig.find<QLineEdit>("claim").text() == "Rain falls");
  CHECK(rig.see("inbox.0.reasons") + rig.see("inbox.0.against") == R"(["It is April"]["No cloud"])");
}

}  // namespace
}  // namespace sandtable::test
