"""What a device is sent, and what it does with it."""
from device import LAPTOP, BrowserTest
from relay import Relay, header
from umpire import until

MARKUP = "<img src=x onerror=\"document.title='run'\"><b id=made>&amp;</b></textarea><script>alert(1)</script>"


class Secrets(BrowserTest):
    def game_as_sent_to_hooker(self, hiding_place, strength, words):
        """Returns all that Hooker's device was sent, and then Jackson's own last view."""
        umpire = self.start("eastern-1862")
        wifi = self.closing(Relay(umpire))
        hooker = self.join(umpire, "hooker", relay=wifi)
        jackson = self.join(umpire, "jackson")
        asked = []

        # The page is let catch up after each step, so that it misses the same views in both games: none.
        def catch_up():
            for path in ("/api/view", "/api/map"):
                asked.append(umpire.get(path, hooker.token))
                tag = header(asked[-1], "ETag")
                asked.append(umpire.get(path, hooker.token, f"If-None-Match: {tag}"))
                until(lambda: any(header(each, "ETag") == tag for each in wifi.responses()), f"the page to get {path}")

        def step(verb, **fields):
            umpire.do(verb, **fields)
            catch_up()

        catch_up()
        step("rule", effects=[{"kind": "stat", "unit": "longstreet", "stat": "strength", "set": strength}],
             audience=["confederacy"])
        step("direct", by="lee", text=words)
        jackson.press(hiding_place, "Secret move")
        jackson.write("Reason 1", words)
        jackson.press("Send to the umpire")
        umpire.item("jackson")
        catch_up()
        for _ in range(3):
            step("next")
        step("accept", item=umpire.item("jackson")["item"], rating="strong", dice=[6])
        self.assertEqual(umpire.unit("jackson")["at"], hiding_place)
        step("next")
        hooker.press("Q", "Dig in", "Send to the umpire")
        hooker.sees("It is waiting for the umpire")
        catch_up()
        step("accept", item=umpire.item("hooker")["item"], rating="average")
        hooker.sees("Our argument")
        asked += [umpire.get(path, hooker.token) for path in ("/", "/main.js", "/api/nothing")]

        # How often an unchanged view is asked for depends on the clock, so those replies are among `asked`.
        sent = {each for each in wifi.responses() if header(each, "Cache-Control") == "no-store" and
                not each.startswith(b"HTTP/1.1 304")}
        self.assertTrue(any(each.endswith(b'{"ok":true}') for each in sent))
        return (sorted(sent), asked), [umpire.get(path, jackson.token) for path in ("/api/view", "/api/map")]

    def test_a_union_device_is_sent_the_same_bytes_whatever_the_confederates_hide(self):
        first, first_secrets = self.game_as_sent_to_hooker("T", 3, "Make for Culpeper")
        second, second_secrets = self.game_as_sent_to_hooker("W", 9, "Fall back up the valley, and say nothing")
        for ours, theirs in zip(first, second):
            self.assertEqual(len(ours), len(theirs))
            for one, other in zip(ours, theirs):
                self.assertTrue(one == other, f"These differ:\n{one[:700]}\n{other[:700]}")
        for one, other in zip(first_secrets, second_secrets):
            self.assertTrue(one != other, "The Confederates' own view and map should differ.")

    def test_markup_in_a_teams_words_stays_text(self):
        umpire = self.start("eastern-1862")
        chief, hooker = self.join(umpire, "mcclellan"), self.join(umpire, "hooker")
        room = self.join(umpire, "public", LAPTOP)

        def shows_as_text(*devices):
            for device in devices:
                device.sees(MARKUP)
                self.assertEqual(device.run("return document.body.querySelectorAll('img, script, #made').length"), 0)

        chief.write("What happens", MARKUP)
        chief.write("Reason 1", MARKUP)
        chief.press("Send to the umpire")
        shows_as_text(chief)
        for device in (hooker, room):
            device.sees_map()
            self.assertNotIn("onerror", device.text())
        umpire.accept("mcclellan", show=True)
        shows_as_text(hooker, room)
        umpire.accept("mcclellan", rating="weak")
        hooker.press("News")
        hooker.sees("Weak")
        shows_as_text(chief, hooker, room)
        chief.press("Notes")
        chief.write("What our side should do", MARKUP)
        chief.press("Send directions")
        umpire.accept("mcclellan", "direct")
        hooker.press("Notes1")
        shows_as_text(hooker)

    def test_the_first_load_is_under_500_kb(self):
        for scenario, role in [("eastern-1862", "jackson"), ("yorktown-1781", "hamilton"), ("brom-points", "public"),
                               ("wilsons-creek-1861", "union"), ("sabine-1864", "union")]:
            with self.subTest(scenario):
                umpire = self.start(scenario)
                wifi = self.closing(Relay(umpire))
                phone = self.join(umpire, role, relay=wifi)
                phone.sees_map()
                phone.run("return Promise.all([...document.fonts].map((font) => font.load())).then(() => true)")
                self.assertFalse(phone.run("return isSecureContext"))
                size = sum(map(len, wifi.streams))
                print(f"The first load of {scenario} is {size:,} bytes.")
                self.assertLess(size, 500_000)
