"""Children at a tablet, who read only its screen, and a tally of what they did there."""

import re
from collections import Counter
from itertools import chain, combinations, cycle

from playwright.sync_api import expect

from tests.screens import READY

# What each way of answering is worth, by the docs and not by the game's own judging.
WORTH = {
    "rightly": "unaided",
    "after_a_pause": "unaided",
    "wrongly": "helped",
    "wrongly_and_reloading": "helped",
    "with_help": "helped",
    "by_the_wand": "done",
    "by_enter": "done",
}
_SIGNS = {
    "end": ".ending",
    "land": ".guessing",
    "hop": ".hopping",
    "compare": ".handfuls",
    "change": ".changing",
    "total": ".spread",
    "exact": ".debt .art-exactly",
    "pay": ".counter",
}
# Once the screen wants a tap: what for, and a mark that tells it from the next of its kind.
_LOOK = """([ready, signs]) => {
  const wants = (control) =>
    !control.matches(".tip-card") && control.checkVisibility({ visibilityProperty: true });
  if (![...document.querySelectorAll(ready)].some(wants)) return null;
  const [kind, sign] = Object.entries(signs).find(([, s]) => document.querySelector(s)) ?? [];
  return kind ? `${kind} ${(document.querySelector(sign).mark ??= performance.now())}` : "move";
}"""


def numbers_in(text):
    return [int(number) for number in re.findall(r"\d+", text)]


class Tally:
    def __init__(self):
        self.outcomes, self.missed, self.ways = Counter(), Counter(), Counter()
        self.week = 0
        self._next_ways = {}

    def next_way(self, skill):
        """Each skill tries every way, from a start of its own, and then only the quick ones."""
        ways, start = [*WORTH], 3 * len(self._next_ways) % len(WORTH)
        quick = cycle(["rightly", "wrongly", "rightly", "by_the_wand", "with_help", "by_enter"])
        return next(self._next_ways.setdefault(skill, chain(ways[start:], ways[:start], quick)))

    def of(self, children, skill, weeks):
        """Without help, with help, and done for her."""
        return [
            sum(self.outcomes[child, week, skill, outcome] for child in children for week in weeks)
            for outcome in ("unaided", "helped", "done")
        ]


class Exercise:
    """Has its `question` as a report puts it, and the taps for a `right` and a `wrong` answer."""

    could_be_wrong = True

    def __init__(self, screen, skill):
        self.screen = screen
        self.line = screen(".sentence").text_content()
        getattr(self, f"_read_{skill}")()

    def _labels(self, selector):
        return self.screen(selector).evaluate_all("all => all.map((each) => each.ariaLabel)")

    def _tile(self, beyond, steps):
        tiles = self.screen(".tile")
        found = "(all, mark) => [all.findIndex((tile) => tile.matches(mark)), all.length]"
        place, count = tiles.evaluate_all(found, beyond)
        return tiles.nth((place + steps) % count)

    def _read_hop(self):
        (pips,) = numbers_in(self.line)
        self.question = f"Hop {pips} space{'s' * (pips > 1)}"
        self.right, self.wrong = [self.screen(".die")] * pips, self._tile(".glowing", pips)

    def _read_land(self):
        (pips,) = numbers_in(self.line)
        self.question = f"Look {pips} space{'s' * (pips > 1)} ahead"
        self.right = [self._tile(".setting-out", pips)]
        self.wrong = self._tile(".setting-out", pips - 1)

    def _read_compare(self):
        held = self._labels(".handful")
        self.line = held[0]
        hers, other = (sum(numbers_in(label)) for label in held)
        self.question = f"Which is more: ${hers} or ${other}?"
        same, hands = self.screen(".same"), self.screen(".handful")
        right = same if hers == other else hands.nth(int(other > hers))
        self.right, self.wrong = [right], hands.first if hers == other else same

    def _read_change(self):
        given, price = numbers_in(self.line)
        self.question = f"Change: ${given} − ${price}"
        self._offer(given - price)

    def _read_total(self):
        self.question = "Add up"
        self._offer(sum(numbers_in(" ".join(self._labels(".to-count")))))

    def _offer(self, amount):
        sign = re.compile(rf"^\${amount}$")
        self.right = [self.screen(".answer", has_text=sign)]
        self.wrong = self.screen(".answer", has_not_text=sign).first

    def _read_exact(self):
        self._read_pay(exactly=True)

    def _read_pay(self, exactly=False):
        (price,) = numbers_in(self.screen(".debt > b").text_content())
        piles = [numbers_in(label) for label in self._labels(".note-pile")]
        notes = [value for count, value in piles for _ in range(count)]
        price = min(price, sum(notes))
        self.question = f"Pay {'exactly ' * exactly}${price}"

        def will_do(laid):
            return sum(laid) == price if exactly else sum(laid) >= price

        handfuls = (each for count in range(len(notes)) for each in combinations(notes, count + 1))
        values = [value for _, value in piles]
        laid = [
            self.screen(".note-pile").nth(values.index(n)) for n in next(filter(will_do, handfuls))
        ]
        self.wrong = self.screen(".desk > .button")
        self.right = [*laid, self.wrong]
        self.could_be_wrong = sum(notes) > price and not all(will_do([note]) for note in notes)


class Group:
    """The children at one tablet. `pause` has their teacher stop the class, and let it go on."""

    def __init__(self, screen, names, tally, pause):
        self.screen, self.names, self.tally, self.pause = screen, names, tally, pause
        self.child, self.hops, self.is_finished = None, 0, False

    def sit_down(self):
        for name in self.names:
            face = self.screen(".classmate", has_text=name)
            face.tap()
            expect(face).to_have_attribute("aria-pressed", "true")
        self.screen.choose("Play")
        self.screen(".die").wait_for()

    def look(self):
        return str(self.screen.page.wait_for_function(_LOOK, arg=[READY, _SIGNS], polling=5))

    def play_on(self):
        """One tap, or one whole exercise."""
        skill = self.look().split()[0]
        self.is_finished = skill == "end"
        if skill == "move":
            self.screen.tap()
        elif not self.is_finished:
            self._answer(skill)

    def _answer(self, skill):
        exercise, way = Exercise(self.screen, skill), self.tally.next_way(skill)
        # The change is for whoever has just paid.
        if skill != "change":
            self.child = re.search(rf"({'|'.join(self.names)})(,| has \$| holds)", exercise.line)[1]
        getattr(self, f"_{way}")(exercise)
        self.hops += skill == "hop"
        self.tally.ways[way] += 1
        if exercise.could_be_wrong or WORTH[way] != "unaided":
            self.tally.outcomes[self.child, self.tally.week, skill, WORTH[way]] += 1
        if way.startswith("wrongly"):
            self.tally.missed[self.child, exercise.question] += 1

    def _rightly(self, exercise):
        if (wallet := self.screen(".purse > .go:visible")).count():
            self.screen.tap(wallet)
        for control in exercise.right:
            self.screen.tap(control)

    def _after_a_pause(self, exercise):
        self.pause(self.screen)
        self._rightly(exercise)

    def _wrongly(self, exercise):
        self.screen.tap(exercise.wrong)
        self._rightly(exercise)

    def _wrongly_and_reloading(self, exercise):
        skill = self.look().split()[0]
        with self.screen.page.expect_response(
            lambda answer: "/practice" in answer.url and answer.request.post_data_json["help"]
        ):
            self.screen.tap(exercise.wrong)
        self.screen.page.reload()
        # A Chance card that came before it is turned over again.
        while (found := self.look().split()[0]) == "move":
            assert not self.screen(".die[aria-disabled=false]").count(), f"the {skill} is lost"
            self.screen.tap()
        assert found == skill
        self._rightly(exercise)

    def _with_help(self, exercise):
        self.screen.tap(self.screen("button.help"))
        self._rightly(exercise)

    def _by_the_wand(self, _):
        self.screen.tap(self.screen("button.do-it"))

    def _by_enter(self, _):
        this = self.look()
        while self.look() == this:
            self.screen.press_enter()
