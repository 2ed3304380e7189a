#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

#include "debrief/debrief.hpp"
#include "gui/rig.hpp"
#include "json/json.hpp"
#include "paint/kit/strings.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "support/catch.hpp"
#include "view/viewing.hpp"

namespace sandtable::test {
namespace {

// As a device would send it.
void arrive(const Rig& rig, const char* role, std::string_view json) {
  rig.document().host().submit(
      {.command = parse_json(json), .from = RoleId(role), .done = [](const Receipt& receipt) {
         CHECK((receipt.refusal ? receipt.refusal->what() : "") == std::string());
       }});
  rig.settle();
}

void rate_and_roll(Rig& rig) {
  rig.key(Qt::Key_1, Qt::AltModifier);
  rig.key(Qt::Key_Return);
}

void start_at_burnside(Rig& rig) {
  rig.start_1862();
  for (int go = 0; go < 2; ++go) rig.send(R"({"do":"next"})");
}

constexpr std::string_view sailing =
    R"({"do":"submit","to":"K","claim":"We land more guns","reasons":["We rule the sea"]})";

}  // namespace

TEST_CASE("A turn in the teams' own words costs the umpire at most thirty inputs and no typing") {
  Rig rig;
  // With these dice Porter's argument brings on a battle, and its loser must choose where to retreat.
  Game game = Game::begin(load_scenario("eastern-1862"), "example", {});
  GameFile file(game);
  file.attach(create_journal(rig.folder() / "turn.sandtable", file.bytes()));
  rig.window().play({std::move(game), std::move(file), {}}, false);
  rig.settle();
  rig.send(R"({"do":"rule","effects":[{"kind":"move","unit":"jackson","to":"T"}]})");
  const std::map<std::string, std::string> moves{
      {"burnside", "I"}, {"jackson", "U"}, {"hooker", "L"}, {"longstreet", "Y"}, {"porter", "U"}};
  std::vector<std::string> claims;
  for (const Role& role : rig.document().scenario().roles) {
    for (int slot = 1; slot <= role.arguments; ++slot) {
      claims.push_back(role.name + " has idea " + std::to_string(slot));
      Value sent = Value::object({{"do", "submit"},
                                  {"slot", slot},
                                  {"claim", claims.back()},
                                  {"reasons", "We have thought hard"},
                                  {"template", "train"}});
      if (moves.contains(role.id.str())) sent.set("to", moves.at(role.id.str()));

      arrive(rig, role.id.str().c_str(), to_json(sent));
    }
  }
  REQUIRE(claims.size() == 9);
  CHECK(rig.says("ready", "order"));
  CHECK(to_json(encode_view(*rig.document().room_view())).find("idea") == std::string::npos);

  const int before = rig.inputs();
  while (rig.see("turn") == "1" && rig.inputs() - before <= 30) {
    const std::string phase = rig.see("phase");
    // Porter sees Jackson come, and changes his plan.
    if (rig.see("units.jackson.at") == "U" && rig.see("submitted.0.template", "porter") == "train")
      arrive(rig, "porter", R"({"do":"submit","to":"U","claim":"Porter has idea 1","template":"battle"})");
    if (phase == "battle") {
      rig.click("deeds");
    } else if (phase == "retreat") {
      rig.click("places", qs(rig.document().view().offer("retreat")->fields.front().choices.front()));
    } else if (rig.shows("plan")) {
      rate_and_roll(rig);
    } else {
      rig.key(Qt::Key_F8);
    }
  }
  CAPTURE(rig.inputs() - before);
  CHECK(rig.inputs() - before <= 30);
  const Value story = parse_json(rig.see("story", "public"));
  const auto count = [&story](const char* kind) {
    return std::ranges::count(story.list(), kind, [](const Value& entry) { return entry["kind"].text(); });
  };
  CHECK(count("argument") == 9);
  // The loser's retreat is a sixth.
  CHECK(count("move") == 6);
  CHECK(to_json(story).find("retreats") != std::string::npos);
  CHECK(count("battle") == 1);
  for (const std::string& claim : claims) CHECK(to_json(story).find(claim) != std::string::npos);
}

TEST_CASE("An arrival leaves alone what the umpire is typing") {
  Rig rig;
  start_at_burnside(rig);
  rig.type("The rain");
  const QRect claim = rig.find("claim").geometry();
  const QPoint roll = rig.find("roll").mapToGlobal(QPoint());
  arrive(rig, "burnside", sailing);
  arrive(rig, "lee", R"({"do":"direct","text":"Hold T"})");
  rig.type(" stops");
  CHECK(rig.find<QLineEdit>("claim").text() == "The rain stops");
  CHECK(rig.find("claim").geometry() == claim);
  CHECK(rig.find("roll").mapToGlobal(QPoint()) == roll);
  rig.click("plan-notice", "Use it instead");
  CHECK(rig.find<QLineEdit>("claim").text() == "We land more guns");
  CHECK(rig.says("Moves from J to K", "plan"));
}

TEST_CASE("The plan that is rolled is the one that the umpire has read") {
  Rig rig;
  start_at_burnside(rig);
  arrive(rig, "burnside", sailing);
  rig.key(Qt::Key_1, Qt::AltModifier);
  arrive(rig, "burnside",
         R"({"do":"submit","claim":"RUDE","reasons":["RUDE"],"against":["RUDE"],"template":"train"})");
  CHECK(rig.find<QLineEdit>("claim").text() == "We land more guns");
  rig.key(Qt::Key_Return);
  CHECK(rig.see("step") == "2");
  rig.click("notice", "Play this one");
  CHECK(rig.see("units.burnside.at") == "K");
  CHECK(rig.see("story", "public").find("We rule the sea") != std::string::npos);
  CHECK(rig.see("", "public").find("RUDE") == std::string::npos);
}

TEST_CASE("The umpire can edit a plan and undo it and send it back") {
  Rig rig;
  start_at_burnside(rig);
  arrive(rig, "burnside", sailing);
  CHECK(rig.find<QPushButton>("roll").text() == "Move and roll");
  rig.write("claim", "We land a few guns");
  rig.click("templates", "Train");
  rate_and_roll(rig);
  CHECK(rig.see("story", "public").find("We land a few guns") != std::string::npos);

  rig.key(Qt::Key_Z, Qt::ControlModifier);
  CHECK(rig.see("units.burnside.at") == "J");
  CHECK(rig.find<QLineEdit>("claim").text() == "We land a few guns");
  CHECK(rig.says("Moves from J to K", "plan"));
  rig.key(Qt::Key_F8);
  CHECK(rig.says("plan has not been played"));
  rig.click("send-back");
  rig.type("Say how");
  rig.key(Qt::Key_Return);
  CHECK(rig.see("submitted.0.text", "burnside") == "Say how");
  CHECK(rig.says("sent back", "order"));
  CHECK(rig.find<QLineEdit>("claim").text().isEmpty());
}

TEST_CASE("Showing a plan to the room makes its move and takes reasons and votes from devices") {
  Rig rig;
  start_at_burnside(rig);
  arrive(rig, "burnside", sailing);
  rig.find<QPushButton>("method").menu()->popup({});
  rig.pick("A vote");
  rig.click("propose");
  CHECK(rig.see("units.burnside.at", "public") == "K");
  arrive(rig, "lee", R"({"do":"reason","text":"The river is low","against":true})");
  arrive(rig, "lee", R"({"do":"vote","chance":70})");
  CHECK(rig.see("floor.remarks", "public") == "[]");
  rig.click("waiting-words", "Let it through");
  CHECK(rig.see("floor.remarks.0.text", "public") == "The river is low");
  CHECK(rig.says("70% chance", "method-odds"));
  rig.click("roll");
  CHECK(rig.see("inbox") == "[]");
  CHECK(rig.see("story", "public").find("We rule the sea") != std::string::npos);
}

TEST_CASE("A team's words outlast an undo and the choice of a template") {
  Rig rig;
  start_at_burnside(rig);
  arrive(rig, "burnside", sailing);
  CHECK(rig.says("Moves from J to K", "plan"));
  rate_and_roll(rig);
  rig.key(Qt::Key_Z, Qt::ControlModifier);
  CHECK_FALSE(rig.says("has not seen it", "plan"));
  rig.click("templates", "Dig in");
  CHECK(rig.find<QLineEdit>("claim").text() == "We land more guns");
}

TEST_CASE("A note needs no handing over when all its readers have devices") {
  Rig rig;
  rig.start_1862();
  rig.document().set_presences({{{RoleId("lee"), gui::Presence::connected}}});
  const auto tell = [&rig](const std::string& audience) {
    rig.send(R"({"do":"rule","effects":[{"kind":"tell","text":"Rain is coming","audience":")" + audience +
             R"("}]})");
  };
  tell("lee");
  CHECK(rig.document().note_due() == nullptr);
  rig.key(Qt::Key_Z, Qt::ControlModifier);
  CHECK(rig.see("step") == "0");
  tell("confederacy");
  CHECK(rig.document().note_due() != nullptr);
}

TEST_CASE("A planted message reaches a device only when its team's go comes") {
  Rig rig;
  rig.start_1862();
  rig.document().set_presences({{{RoleId("lee"), gui::Presence::connected}}});
  const auto has_it = [&rig] {
    return !view_of(rig.document().game(), {rig.document().cast().viewer("lee")}).notes.empty();
  };
  const QObject listener;
  bool ever_had_it = false;
  QObject::connect(&rig.document(), &gui::GameDocument::changed, &listener,
                   [&] { ever_had_it = ever_had_it || has_it(); });
  rig.send(R"({"do":"argue","by":"mcclellan","claim":"We lie","rating":"average","dice":[6],"secret":true,
               "effects":{"kind":"tell","audience":"confederacy","text":"Hooker is ill"}})");
  CHECK_FALSE(ever_had_it);
  rig.send(R"({"do":"next"})");
  CHECK(has_it());
  CHECK(
      debrief::make_debrief(rig.document().game(), {Viewer::umpire()}).messages.at(0).delivered.has_value());
  for (int undo = 0; undo < 2; ++undo) rig.key(Qt::Key_Z, Qt::ControlModifier);
  CHECK(rig.see("step") == "0");
}

TEST_CASE("A team's false report is shown in its own words, which another choice keeps") {
  Rig rig;
  rig.start_1862();
  arrive(rig, "mcclellan",
         R"({"do":"submit","template":"false-report","choice":"Hooker","text":"He is ill"})");
  CHECK(rig.find<QLineEdit>("effect-fields/text").text() == "He is ill");
  rig.click("drafts", "Porter");
  rig.click("ratings/average");
  rig.write("die", "6");
  rig.click("roll");
  CHECK(rig.document().view().notes.at(0).text == "He is ill");
}

TEST_CASE("On a mirrored screen a team's words wait to be let through") {
  Rig rig(no_projector);
  start_at_burnside(rig);
  rig.document().privacy().set_state(gui::Privacy::State::mirrored);
  arrive(rig, "burnside", sailing);
  arrive(rig, "lee", R"({"do":"direct","text":"Hold T"})");
  CHECK_FALSE(rig.says("guns"));
  CHECK_FALSE(rig.says("Hold T"));
  rig.type("x");
  CHECK(rig.document().privacy().state() == gui::Privacy::State::awaiting_cover);
  rig.key(Qt::Key_Escape);
  Rig::wait_until([&rig] {
    rig.key(Qt::Key_Return);
    return rig.document().privacy().state() == gui::Privacy::State::awaiting_cover;
  });
  rig.key(Qt::Key_Escape);
  CHECK_FALSE(rig.says("guns"));
  rig.click("veil", "Show it to everyone");
  CHECK(rig.says("We land more guns"));
  rate_and_roll(rig);

  arrive(rig, "jackson", R"({"do":"submit","claim":"We slip away","secret":true})");
  rig.click("veil", "Show it to everyone");
  CHECK_FALSE(rig.says("We slip away"));
  CHECK(rig.document().privacy().state() == gui::Privacy::State::awaiting_cover);
}

TEST_CASE("A plan with only a move is made with one key and a restart loses no plan") {
  Rig rig;
  start_at_burnside(rig);
  arrive(rig, "burnside", R"({"do":"submit","to":"K"})");
  rig.restart();
  Rig::wait_until([&rig] { return rig.says("turn 1", "games"); });
  rig.click_row("games", "turn 1");
  rig.key(Qt::Key_Return);
  Rig::wait_until([&rig] { return rig.shows("plan"); });
  CHECK(rig.find<QPushButton>("roll").text() == "Make the move");
  rig.click("stay");
  CHECK(rig.shows("places"));
}

}  // namespace sandtable::test
