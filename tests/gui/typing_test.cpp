#include <QApplication>
#include <QInputMethodEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTest>

#include <QLabel>
#include "gui/lesson.hpp"
#include "gui/map/map_view.hpp"
#include "gui/rig.hpp"
#include "support/catch.hpp"
#include "support/matchers.hpp"

namespace sandtable::test::typing {
namespace {

// It has every character that has been a short cut.
constexpr const char* sentence = "20 quick-dug forts + a wall [3/4 of it *brick*] = 1 safe Richmond, by Jove";

QString text_in(const Rig& rig, const QString& line) {
  return rig.find<QLineEdit>(line).text();
}

// All that a stray short cut could change.
std::string state_of(const Rig& rig) {
  const auto& map = rig.find<gui::MapView>("play/map");
  QStringList state{QString::fromStdString(rig.see("") + map.selected().str()),
                    QString::number(map.part_shown().width())};
  for (const QAbstractButton* button : rig.find("go").findChildren<QAbstractButton*>()) {
    if (button->isChecked()) state << button->objectName() + button->text();
  }
  for (const QAbstractButton* chip :
       rig.find("go").findChild<QWidget*>("effects")->findChildren<QAbstractButton*>()) {
    if (!chip->isHidden()) state << chip->text();
  }
  for (const QLineEdit* line : rig.find("go").findChildren<QLineEdit*>()) {
    if (line->validator() != nullptr || line->objectName() == "votes") state << line->text();
  }
  return state.join('\n').toStdString();
}

void start(Rig& rig, const char* scenario, const char* option = nullptr, const char* choice = nullptr) {
  rig.click(scenario);
  if (option != nullptr) rig.choose(option, choice);
  rig.click("start-game");
}

void settle_by(Rig& rig, const QString& method) {
  rig.find<QPushButton>("method").menu()->popup({});
  rig.pick(method);
}

// Returns the line that words should then go to.
QString reach(Rig& rig, const std::string& state) {
  if (state == "sealed") {
    start(rig, "yorktown-1781");
  } else if (state.starts_with("hex")) {
    start(rig, "wilsons-creek-1861");
    rig.command("steele f3");
  } else if (state.starts_with("table")) {
    start(rig, "sabine-1864");
    rig.key(Qt::Key_F8);
  } else if (state == "battle outcome") {
    start(rig, "eastern-1862", "option-battle", "Argument");
    rig.send(
        R"({"do":"rule","effects":[{"kind":"move","unit":"hooker","to":"S"},{"kind":"battle","at":"S"}]})");
  } else {
    rig.start_1862();
  }
  if (state == "hex, with a counter in hand") rig.click_counter("steele");
  if (state.ends_with("opened")) rig.click("argue");
  if (state == "template" || state == "rated" || state == "proposed") rig.click("templates", "Dig in");
  if (state == "rated") rig.click("ratings/weak");
  if (state == "proposed") rig.click("propose");
  if (state == "false report") rig.click("templates", "False report");
  if (state.starts_with("by ")) {
    rig.click("templates", "Dig in");
    settle_by(rig, QString::fromStdString(state.substr(3)));
  }
  if (state == "on a button") rig.tab_to("secret");
  if (state == "on a list") rig.tab_to("arguer");
  if (state == "proposed") return "remark";
  return state == "false report" ? "effect-fields/text" : "claim";
}

TEST_CASE("A typed sentence is written whole and changes nothing else") {
  const std::string state = GENERATE("fresh go", "template", "rated", "false report", "by Pros and cons",
                                     "by A vote", "by Umpired, with no dice", "sealed", "proposed",
                                     "battle outcome", "hex", "hex, with a counter in hand", "hex, opened",
                                     "table", "table, opened", "on a button", "on a list");
  const bool banner = GENERATE(false, true);
  CAPTURE(state, banner);
  Rig rig;
  const QString line = reach(rig, state);
  if (banner) Q_EMIT rig.document().refused({}, Refusal(Fault::bad_command, "Not now."));
  REQUIRE(rig.shows("notice") == banner);
  const std::string before = state_of(rig);
  rig.type(sentence);
  CHECK(text_in(rig, line).toStdString() == sentence);
  CHECK(state_of(rig) == before);
  CHECK(rig.shows("notice") == banner);
}

TEST_CASE("Words are written on any keyboard layout") {
  Rig rig;
  rig.start_1862();
  const auto strike = [&rig](Qt::Key key, const QString& text, Qt::KeyboardModifiers held = {}) {
    QTest::sendKeyEvent(QTest::Click, rig.window().windowHandle(), key, text, held);
    rig.settle();
  };
  QString expected;
  SECTION("AltGr as Windows reports it") {
    strike(Qt::Key_S, "ś", Qt::ControlModifier | Qt::AltModifier);
    strike(Qt::Key_2, "²", Qt::ControlModifier | Qt::AltModifier);
    expected = "ś²";
  }
  SECTION("AltGr as X11 reports it") {
    strike(Qt::Key_L, "ł", Qt::GroupSwitchModifier);
    expected = "ł";
  }
  SECTION("other scripts") {
    expected = "Стена وجدار 壁";
    rig.type(expected);
  }
  SECTION("a dead key or an input method") {
    QWidget* focus = QApplication::focusWidget();
    QInputMethodQueryEvent query(Qt::ImEnabled);
    QApplication::sendEvent(focus, &query);
    CHECK(query.value(Qt::ImEnabled).toBool());
    QInputMethodEvent accent("´", {});
    QApplication::sendEvent(focus, &accent);
    REQUIRE(QApplication::focusWidget() == focus);
    QInputMethodEvent letter;
    letter.setCommitString("É");
    QApplication::sendEvent(focus, &letter);
    expected = "É";
  }
  rig.type(" it is");
  CHECK(text_in(rig, "claim") == expected + " it is");
  CHECK(rig.see("step") == "0");
  CHECK(rig.find("effects").findChildren<QPushButton*>().size() == 1);
}

TEST_CASE("Typing finds a line on every page and goes on where it left off") {
  Rig rig;
  rig.start_1862();
  rig.type("We build");
  rig.click_place("A");
  rig.type(" a wall");
  CHECK(text_in(rig, "claim") == "We build a wall");
  for (const auto& [key, line] :
       {std::pair(Qt::Key_F3, "note"), {Qt::Key_F4, "message"}, {Qt::Key_F1, "command"}}) {
    rig.key(key);
    rig.type(sentence);
    CHECK(text_in(rig, line) == sentence);
  }
  rig.key(Qt::Key_Escape);
  rig.key(Qt::Key_K, Qt::ControlModifier);
  rig.type(sentence);
  CHECK(text_in(rig, "contender-claim") == "We build a wall");
  CHECK(text_in(rig, "contender-reason") == sentence);
}

TEST_CASE("Words for a secret wait unseen until the projector is covered") {
  Rig rig(no_projector);
  rig.start_1862();
  rig.click("privacy", "Yes, it is on the projector");
  rig.click("templates", "False report");
  rig.type("Lee has fled");
  CHECK_FALSE(rig.says("fled"));
  SECTION("and are then written") {
    rig.key(Qt::Key_F9);
    CHECK(text_in(rig, "effect-fields/text") == "Lee has fled");
  }
  SECTION("or are dropped with it") {
    rig.key(Qt::Key_Escape);
    rig.type("Rain");
    CHECK(text_in(rig, "claim") == "Rain");
  }
}

TEST_CASE("A digit after the rating is the real die") {
  Rig rig;
  rig.start_1862();
  rig.key(Qt::Key_D, Qt::AltModifier);
  rig.key(Qt::Key_3, Qt::ControlModifier);
  rig.type("6");
  rig.key(Qt::Key_Return);
  CHECK(rig.see("story.0.rolls.0.face") == "6");
  CHECK(rig.see("story.0.rolls.0.entered") == "true");
}

TEST_CASE("Tab goes from a claim to its reason whatever banner is up") {
  Rig rig(no_projector);
  rig.start_1862();
  REQUIRE(rig.shows("privacy"));
  rig.click("roll");
  REQUIRE(rig.shows("notice"));
  rig.type("We march");
  for (const char* reason : {"We are many", "It is dry"}) {
    rig.key(Qt::Key_Tab);
    rig.type(reason);
  }
  CHECK(text_in(rig, "claim") == "We march");
  CHECK(text_in(rig, "reason") == "We are many");
  CHECK(rig.find("argument").findChildren<QLineEdit*>("reason").at(1)->text() == "It is dry");
}

TEST_CASE("Tab after a template or its message goes to the first reason") {
  Rig rig;
  rig.start_1862();
  const bool has_a_message = GENERATE(false, true);
  rig.click("templates", has_a_message ? "False report" : "Their supply");
  if (has_a_message) rig.type("Porter has sailed");
  const QString claim = text_in(rig, "claim");
  rig.key(Qt::Key_Tab);
  rig.type("Deserters say so");
  CHECK(text_in(rig, "claim") == claim);
  CHECK(text_in(rig, "reason") == "Deserters say so");
}

TEST_CASE("A remark from the room joins no reason and is not dropped or passed on unasked") {
  Rig rig;
  rig.start_1862();
  rig.type("We march");
  rig.key(Qt::Key_Tab);
  rig.type("It is dry");
  rig.click("average");
  rig.click("propose");
  rig.type("They have no shoes");
  CHECK(text_in(rig, "reason") == "It is dry");
  CHECK(text_in(rig, "remark") == "They have no shoes");
  const StepId before = rig.document().head();
  rig.click("roll");
  CHECK(rig.document().head() == before);
  CHECK(rig.says("has not been added", "notice"));
  rig.send(R"({"do":"next"})");
  rig.type("We wait");
  rig.click("propose");
  CHECK(text_in(rig, "remark").isEmpty());
}

TEST_CASE("The question of who goes there is withdrawn when another template is chosen") {
  Rig rig;
  rig.start_1862();
  rig.click("templates", "Forced march");
  rig.click_place("Q");
  REQUIRE(rig.says("Who goes there?", "move-hint"));
  SECTION("Another template") {
    rig.click("templates", "Our supply");
    CHECK_FALSE(rig.says("Who goes there?"));
  }
  SECTION("An answer, after the rating") {
    rig.click("average");
    rig.click("move-hint", "Porter → Q");
    CHECK(text_in(rig, "claim").contains("Porter"));
  }
}

TEST_CASE("On hexes a click on a counter chooses it for a template and Esc leaves the argument in sight") {
  Rig rig;
  rig.window().open("wilsons-creek-1861");
  rig.settle();
  rig.click("start-game");
  rig.click("argue");
  rig.click("templates", "Inspire");
  rig.click_counter("steele");
  CHECK(text_in(rig, "claim").contains("Steele"));
  rig.click("drafts", "Totten");
  rig.send(R"({"do":"rule","note":"The sun rises"})");
  CHECK(text_in(rig, "claim").contains("Totten"));
  rig.type("The regulars are steady");
  for (int presses = 0; presses < 2; ++presses) rig.key(Qt::Key_Escape);
  CHECK(rig.shows("argument"));
  CHECK_FALSE(rig.says("Click a counter to see", "go"));
}

TEST_CASE("A secret argument warns that a new commander's name will be seen") {
  Rig rig;
  rig.start_1862();
  rig.click("templates", "Anything else");
  rig.click("rare-templates", "New commander");
  rig.click("secret");
  CHECK(rig.says("Everyone will see the name change.", "telltale"));
}

TEST_CASE("A show of hands that is typed with no line chosen goes to the votes") {
  Rig rig;
  rig.window().open("philadelphia-1787");
  rig.settle();
  rig.click("start-game");
  rig.click("templates", "Taxes");
  const QString claim = text_in(rig, "claim");
  const QString count = GENERATE("14 ayes 9 noes", "3 For and 2 Against, 2 abstain", "4 yes 3 no", "5 to 2");
  rig.type(count);
  CHECK(text_in(rig, "claim") == claim);
  CHECK(text_in(rig, "hands") == count);
}

TEST_CASE("A long motion can be read whole and is carried by a count typed as a score") {
  Rig rig;
  rig.window().open("philadelphia-1787");
  rig.settle();
  rig.click("start-game");
  rig.click("templates", "One of each");
  const QList<QLabel*> labels = rig.find("argument").findChildren<QLabel*>();
  CHECK(std::ranges::any_of(labels, [&rig](const QLabel* label) {
    return label->isVisible() && label->text() == text_in(rig, "claim");
  }));
  rig.type("5-2");
  rig.key(Qt::Key_Return);
  CHECK(rig.says("5 ayes and 2 noes", "story"));
}

TEST_CASE("Enter after a reason goes to the next and in an empty one rolls") {
  Rig rig;
  rig.start_1862();
  const bool weighed = GENERATE(false, true);
  if (weighed) settle_by(rig, "Pros and cons");
  rig.type("We march");
  rig.key(Qt::Key_Return);
  if (!weighed) rig.key(Qt::Key_3, Qt::AltModifier);
  for (const char* reason : {"We are many", "It is dry"}) {
    rig.type(reason);
    rig.key(Qt::Key_Return);
  }
  if (weighed) {
    rig.write("con", "It is far");
    rig.key(Qt::Key_Return);
  }
  REQUIRE(rig.see("story") == "[]");
  rig.key(Qt::Key_Return);
  CHECK(rig.document().view().story.at(0).reasons == std::vector<std::string>{"We are many", "It is dry"});
}

TEST_CASE("Enter walks through a contest before it rolls") {
  Rig rig;
  rig.start_1862();
  rig.key(Qt::Key_K, Qt::ControlModifier);
  for (const char* words : {"We hold", "We are dug in", "We break through", "We are many"}) {
    rig.type(words);
    rig.key(Qt::Key_Return);
  }
  REQUIRE(rig.see("story") == "[]");
  rig.key(Qt::Key_Return);
  CHECK_THAT(rig.see("story"), has_text("We are many"));
}

}  // namespace
}  // namespace sandtable::test::typing
