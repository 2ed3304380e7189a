"""Joining, arguing and watching."""
import json
import tempfile
from pathlib import Path

from device import LAPTOP, PHONE, BrowserTest
from umpire import until


class Page(BrowserTest):
    def test_a_device_joins_by_the_room_code_and_can_be_removed(self):
        umpire = self.start("eastern-1862")
        phone = self.join(umpire, None)
        phone.write("", "wrong")
        phone.press("Join")
        phone.sees("That is not the room code")
        phone.looks_right("join")
        phone.write("", umpire.do("devices")["code"].lower())
        phone.press("Join")
        [device] = until(lambda: umpire.do("devices").get("devices"), "the device to ask")
        phone.sees("Waiting to be let in")
        phone.sees(device["name"])
        phone.looks_right("join-waiting")
        umpire.do("admit", device=device["device"], role="lee")
        phone.sees("You are up after McClellan")
        phone.run("location.hash = ''")
        phone.press("Carry on as Lee")
        phone.write("What happens", "It rains")
        until(lambda: umpire.do("devices")["devices"][0]["connected"], "the device to be connected")
        umpire.do("remove-device", device=device["device"])
        phone.sees("This device has left the game")
        self.assertNotIn("Turn 1", phone.text())
        phone.looks_right("removed")

    def test_two_roles_in_one_browser_keep_their_own_drafts(self):
        umpire = self.start("eastern-1862")
        laptop = self.join(umpire, "lee", LAPTOP)
        laptop.write("What happens", "Lee's secret")
        laptop.run("location.hash = arguments[0]", umpire.token("porter"))
        laptop.sees("You are up after Longstreet")
        self.assertEqual(laptop.value("What happens"), "")
        laptop.run("location.hash = arguments[0]", laptop.token)
        laptop.sees("You are up after McClellan")
        self.assertEqual(laptop.value("What happens"), "Lee's secret")

    def test_a_new_view_disturbs_neither_typing_nor_a_translation(self):
        umpire = self.start("eastern-1862")
        phone = self.join(umpire, "jackson")
        phone.sees_map()
        phone.write("Reason 1", "Our men know hills")
        # This is how Chrome translates: it puts elements of its own in place of each text node.
        phone.run("""const box = document.activeElement;
            box.setSelectionRange(13, 13);
            for (const element of document.querySelectorAll('h2, .banner, .chips button')) {
              element.replaceChildren(Object.assign(document.createElement('font'), {textContent: 'traduit'}));
            }""")
        place = "return Math.round(document.activeElement.getBoundingClientRect().top)"
        before = phone.run(place)
        umpire.do("direct", by="lee", text="Hold T as long as you can")
        umpire.do("propose", by="mcclellan", claim="Our cavalry finds a way round")
        phone.sees("McClellan is arguing now")
        self.assertAlmostEqual(phone.run(place), before, delta=1)
        phone.type("these ")
        self.assertEqual(phone.value("Reason 1"), "Our men know these hills")
        self.assertNotIn("Dig in", phone.text())
        phone.looks_right("1862-floor", 0)
        umpire.do("withdraw")
        for _ in range(3):
            umpire.do("next")
        phone.sees("You’re up")

    def test_templates_follow_the_move_and_a_plan_can_be_sent_back(self):
        umpire = self.start("eastern-1862")
        umpire.do("rule", effects=[{"kind": "move", "unit": "hooker", "to": "T"}])
        phone = self.join(umpire, "jackson")
        phone.sees("Dig in")
        self.assertIsNone(phone.find("Battle"))
        phone.press("T", "Battle", "Stay in S")
        phone.sees("is not open now")
        phone.press("False report")
        phone.write("What they are told", "Jackson has gone home")
        phone.press("Send to the umpire")
        umpire.do("return", item=umpire.item("jackson")["item"], text="Who would believe it?")
        phone.sees("Who would believe it?")
        phone.looks_right("1862-sent-back", 0)
        self.assertEqual(phone.value("What they are told"), "Jackson has gone home")
        phone.write("Reason 1", "A deserter tells them")
        phone.press("Send to the umpire", "Change it", "T", "Send this instead")
        until(lambda: umpire.item("jackson").get("to") == "T", "the changed plan")
        [plan] = umpire.waiting("jackson")
        self.assertEqual([plan[key] for key in ("template", "text", "reasons", "secret")],
                         ["false-report", "Jackson has gone home", ["A deserter tells them"], True])
        phone.sees("“Jackson has gone home”")
        phone.press("Change it")
        umpire.accept("jackson", rating="average", force=True, effects=[], secret=True)
        phone.sees("no longer waiting")

    def test_teams_give_reasons_and_votes_while_a_room_watches(self):
        umpire = self.start("eastern-1862")
        lee, room = self.join(umpire, "lee"), self.join(umpire, "public", (1920, 1080))
        umpire.do("propose", by="mcclellan", claim="The railroad brings us supplies", reasons=["We hold Baltimore"],
                  method="vote", votes=[50])
        lee.press("30%", "No, because…")
        lee.type("We burned the bridges")
        lee.looks_right("1862-reason", 0)
        lee.press("Send our reason")
        lee.sees("Waiting for the umpire: We burned the bridges")
        room.sees("The railroad brings us supplies")
        self.assertNotIn("bridges", room.text())
        umpire.accept("lee", "reason")
        room.sees("Lee, against: We burned the bridges")
        self.assertEqual(umpire.item("lee", "vote")["chance"], 30)
        self.assertEqual(room.run("return document.querySelectorAll('main button, textarea').length"), 0)
        room.looks_right("watch")
        umpire.do("argue", by="mcclellan", claim="The railroad brings us supplies", method="vote")
        room.sees("McClellan argues")
        room.looks_right("watch-result")
        room.resize(PHONE)
        room.looks_right("watch-phone")
        umpire.do("end")
        lee.sees("The game is over")
        self.assertIsNone(lee.find("What happens", "textarea"))
        lee.looks_right("1862-over")

    def test_teams_argue_a_battle_and_the_loser_retreats(self):
        umpire = self.start("eastern-1862", "battle=argument")
        umpire.do("rule", effects=[{"kind": "move", "unit": "hooker", "to": "S"}, {"kind": "battle", "at": "S"}])
        phones = {"union": self.join(umpire, "hooker"), "confederacy": self.join(umpire, "jackson")}
        umpire.do("fight", at="S")
        side = umpire.view()["argues_outcome"]
        winner, loser = ("hooker", "confederacy") if side == "union" else ("jackson", "union")
        phones[side].sees("How does the battle end?")
        phones[side].press(".*", selector="#outcome .chips button")
        phones[side].looks_right("1862-battle", 0)
        phones[side].press("Send to the umpire")
        self.assertTrue(umpire.item(winner)["outcome"])
        phones[loser].run("document.querySelector('main').scrollTop = 2000")
        umpire.accept(winner, rating="strong", dice=[6], effects=[{"kind": "retreat", "side": loser}])
        phones[loser].sees("must retreat")
        self.assertEqual(phones[loser].run("return document.querySelector('main').scrollTop"), 0)
        self.assertNotIn("Our plan", phones[loser].text())
        view = umpire.view()
        [army], to = view["acting"], view["lit"][0]
        phones[loser].tap_place(umpire, to)
        phones[loser].looks_right("1862-retreat", 0)
        phones[loser].press(f"Retreat to {to}")
        until(lambda: umpire.unit(army)["at"] == to, "the retreat")

    def test_a_role_may_have_several_armies_and_arguments(self):
        scenario = json.loads((Path(__file__).parents[2] / "scenarios/eastern-1862/scenario.json").read_bytes())
        for unit in scenario["units"]:
            if unit["id"] == "longstreet":
                unit["role"] = "jackson"
        for role in scenario["roles"]:
            role["arguments"] = 2
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "scenario.json").write_text(json.dumps(scenario))
            umpire = self.start(folder)
        phone = self.join(umpire, "jackson")
        phone.press("T", "Longstreet", "DD", "Our supply")
        phone.looks_right("1862-two-armies", 0)
        phone.press("Send to the umpire", "Add another argument", "Scout", "Porter", "Send to the umpire")
        until(lambda: len(umpire.waiting("jackson")) == 2, "both plans")
        first, second = umpire.waiting("jackson")
        self.assertEqual(first["moves"], [{"unit": "jackson", "to": "T"}, {"unit": "longstreet", "to": "DD"}])
        self.assertEqual((second["template"], second["choice"], second.get("moves")), ("scout", "Porter", None))
