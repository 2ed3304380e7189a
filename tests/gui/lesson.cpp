#include "gui/lesson.hpp"

namespace sandtable::test {
namespace {

void say(Rig& rig, const QString& kind, const QString& claim) {
  rig.click("templates", kind);
  rig.write("claim", claim);
}

void deliver_the_note(Rig& rig) {
  rig.click("reminder", "Deliver");
  rig.click("paper", "Delivered");
}

}  // namespace

void roll(Rig& rig, const QString& rating, int face) {
  rig.click("ratings/" + rating);
  rig.write("die", QString::number(face));
  rig.key(Qt::Key_Return);
}

void argue(Rig& rig, const QStringList& chips, const QString& rating, int face) {
  rig.click("templates", chips.front());
  if (chips.size() > 1) rig.click("drafts", chips.back());
  roll(rig, rating, face);
}

void play_turn_one(Rig& rig) {
  say(rig, "Their supply", "Our blockade starts to bite");
  roll(rig, "strong", 4);
  rig.click("end-go");
  say(rig, "Our spirit", "Southern spirit rises");
  rig.write("reason", "We won at Bull Run");
  roll(rig, "strong", 3);
  rig.key(Qt::Key_F8);
  rig.drag("burnside", "P");
  rig.key(Qt::Key_F8);
  rig.click_counter("jackson");
  rig.click_place("O");
  rig.key(Qt::Key_F8);
  rig.command("hooker q");
  rig.key(Qt::Key_F8);
  rig.key(Qt::Key_F8);
  rig.click("offers/places", "V");
  rig.key(Qt::Key_F8);
}

void play_turn_two_to_the_battle(Rig& rig) {
  say(rig, "Anything else", "We plan to surround Richmond");
  rig.click("secret");
  roll(rig, "average", 5);
  rig.key(Qt::Key_F8);

  say(rig, "Anything else", "A spy brings us their plan");
  rig.click("effects", "+ effect");
  rig.pick("Send a private message");
  rig.type("They mean to surround Richmond.");
  roll(rig, "weak", 6);
  deliver_the_note(rig);
  rig.key(Qt::Key_F8);

  rig.drag("burnside", "U");
  rig.key(Qt::Key_F8);
  rig.drag("jackson", "T");
  say(rig, "Dig in", "We dig in");
  // He has moved and argued, so the go passes on by itself.
  roll(rig, "strong", 5);
  // Dropping Hooker on Jackson has chosen the attack.
  rig.drag("hooker", "T");
  rig.write("claim", "We attack Jackson");
  roll(rig, "very-strong", 2);
}

void play_rest_of_turn_two(Rig& rig) {
  rig.write("offers/dice", "6 2");
  rig.key(Qt::Key_Return);
  rig.click_place("X");

  rig.key(Qt::Key_F3);
  rig.click("kinds", "Change a unit's number");
  rig.choose("effect-fields/unit", "Jackson");
  rig.write("ruling/note", "The class took only one point from Jackson");
  rig.key(Qt::Key_Return);

  say(rig, "Dig in", "We dig trenches round Richmond");
  roll(rig, "strong", 6);
  rig.key(Qt::Key_F8);
  rig.drag("porter", "Y");
  rig.key(Qt::Key_F8);
}

void play_turn_three_to_richmond(Rig& rig) {
  rig.key(Qt::Key_F8);
  say(rig, "False report", "A planted order fools McClellan");
  rig.write("effect-fields/text", "Jackson is marching on Washington.");
  roll(rig, "weak", 5);
  deliver_the_note(rig);
  rig.key(Qt::Key_F8);

  rig.drag("burnside", "EE");
  rig.click("notice", "Do it anyway");
  rig.key(Qt::Key_F8);
  say(rig, "Secret move", "We slip away by night");
  roll(rig, "average", 6);
  rig.drag("jackson", "DD");

  rig.drag("hooker", "Q");
  say(rig, "Anything else", "Scouts watch the Potomac fords");
  roll(rig, "average", 4);
  say(rig, "Recruit", "Volunteers pour in");
  roll(rig, "strong", 5);
  rig.key(Qt::Key_F8);
  rig.drag("porter", "EE");
  rig.write("claim", "We storm Richmond");
}

}  // namespace sandtable::test
