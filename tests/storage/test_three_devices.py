"""A seeded model of three devices that mix play, links, backups, deletions, undo and restore.

Every question is answered with "Add both", or by keeping the sheet. The model knows nothing of
versions: it only adds up what each device's own actions did to each count.
"""

import random
import re
from collections import Counter

import pytest

from tests.storage.devices import device, link, offer, recap, send, take
from tests.storage.test_tabs import add

CREW, PARTY = ("Mara", "Bo"), ("Ann", "Cy")
COUNTS = [(name, field) for name in CREW for field in ("credit", "harm", "stress")]
COUNTS += [(name, field) for name in PARTY for field in ("wounds", "Knife xp")]
# Each count starts far enough from its limits that no total is cut down.
START = {"credit": 500, "harm": 50, "stress": 50, "wounds": 10, "Knife xp": 500}
MOST_WOUND_CHANGES = 9


def sheet_of(tab, name):
    sheets = tab.save["crew" if name in CREW else "characters"].items()
    return next(((key, sheet) for key, sheet in sheets if sheet["name"] == name), (None, None))


def value_of(tab, count):
    _, sheet = sheet_of(tab, count[0])
    if sheet and count[1] == "Knife xp":
        return next(iter(sheet["skills"].values()))["xp"]
    return sheet and sheet[count[1]]


def set_count(tab, count, value):
    (name, field), (key, sheet) = count, sheet_of(tab, count[0])
    screen = "crew" if name in CREW else "party"
    tab.open(screen)
    if field == "Knife xp":
        tab.act(screen, f"sheet:{key}/skill:{min(sheet['skills'])}/set", "xp", value)
    else:
        editor = f"member:{key}" if name in CREW else f"sheet:{key}/editor"
        tab.act(screen, editor + "/set", field, value)


class Phone:
    """`steps` mirrors the undo history: for each step, what this device's own play had come to."""

    def __init__(self, tab):
        self.tab, self.done, self.points, self.steps = tab, Counter(), {}, []

    def step(self, act):
        """Do something, and note how things stood for its undo step and for any restore point."""
        tab, before = self.tab, Counter(self.done)
        last = tab.history.next("undo")
        act()
        if tab.history.next("undo") not in (last, None) and tab.history.next("undo")["id"] != (
            last or {}
        ).get("id"):
            self.steps.append(before)
        self._note_points(before)

    def _note_points(self, before):
        for key in self.tab.storage.under(f"live/{self.tab.campaign}/point/"):
            self.points.setdefault(key, before)

    def play(self, count, change):
        def act():
            set_count(self.tab, count, value_of(self.tab, count) + change)
            self.done[count] += change

        self.step(act)

    def delete(self, name):
        screen = "crew" if name in CREW else "party"
        self.tab.open(screen)
        self.step(lambda: self.tab.act(screen, "sheet_actions/delete", sheet_of(self.tab, name)[0]))

    def undo(self):
        if self.steps:
            before = Counter(self.done)
            self.tab.open("party")
            if self.tab.undo()["toast"].startswith("Undid"):
                self.done = Counter(self.steps[-1])
            self.steps.pop()
            self._note_points(before)

    def restore(self, chooser):
        self.tab.open("campaigns")
        buttons = self.tab.view().buttons("Restore …")
        if buttons:
            words = chooser.choice(buttons[:3])["data-do"].split("|")

            def act():
                self.tab.act("campaigns", *words)
                self.done = Counter(self.points[words[1]])

            self.step(act)

    def take(self):
        tab = self.tab
        for radio in tab.view().having("data-field"):
            label, field = radio["parent"]["text"], radio["data-field"]
            is_count = re.search("/(credit|harm|stress|wounds|skill/.*)$", field)
            wanted = ("Add both",) if is_count else ("Keep the sheet", "Add the sheet", "Keep")
            if field.startswith("answer.") and label.startswith(wanted):
                tab.act(tab.current, "incoming/set", field, radio["value"])
        labels = ("Update", "Import", "Add to this device", "Bring the sheet back")
        label = next(label for label in labels if tab.view().buttons(label))
        self.step(lambda: tab.tap(label))
        assert "Choose one of these first." not in tab.view().text, tab.view().text


def table():
    first = device("first", "party", "crew")
    for name in CREW:
        first.fill("crew", name=name)
        first.act("crew", "add")
    for name in PARTY:
        add(first, name)
        first.fill("party", new_skill="Knife")
        first.act("party", f"sheet:{first.key('characters', name)}/add_skill")
    for count in COUNTS:
        set_count(first, count, START[count[1]])
    tabs = [first, device("second"), device("third")]
    for tab in tabs[1:]:
        offer(first, tab)
        take(tab)
    return [Phone(tab) for tab in tabs]


def exchange(giver, taker, chooser):
    name = chooser.choice(CREW + PARTY)
    key, how = sheet_of(giver.tab, name)[0], chooser.choice(["backup", "share", "send"])
    screen, own = ("crew", "crewmate") if name in CREW else ("party", "character")
    if how == "backup" or not key:
        offer(giver.tab, taker.tab)
    elif how == "share":
        taker.tab.open(own)
        taker.tab.receive(link(giver.tab, screen, name), is_link=True)
    else:
        send(giver.tab, own, taker.tab, key)
    taker.take()


def assert_recaps_lead_to_the_sheets(tab):
    """Evening by evening, each count's recap runs unbroken from 0 to what its sheet says."""
    reached = Counter()
    for lines in reversed(recap(tab).values()):
        for name, _, spans in [line.partition(": ") for line in lines]:
            for field, start, end in re.findall(r"([\w ]+?) (−?\d+) → (−?\d+)", spans):
                count = name, field.strip()
                assert int(start.replace("−", "-")) == reached[count], (count, lines)
                reached[count] = int(end.replace("−", "-"))
    assert {count: reached[count] for count in COUNTS} == {c: value_of(tab, c) for c in COUNTS}


@pytest.mark.parametrize("deleting", [False, True])
@pytest.mark.parametrize("seed", [0, 1, 2, 3, 5, 30, 34, 42])
def test_every_total_is_the_sum_of_what_was_done(seed, deleting):
    chooser, phones, wound_changes = random.Random(seed), table(), Counter()
    actions = ["play"] * 5 + ["exchange"] * 4 + ["undo", "undo", "restore"] + ["delete"] * deleting
    for number in range(70):
        for each in phones:
            each.tab.days = 1 + number // 15 + number / 1000
            each.tab.when = f"2027-01-{16 + number // 15} 20:{number % 15:02}"
        (phone, other), count = chooser.sample(phones, 2), chooser.choice(COUNTS)
        action, has_sheet = chooser.choice(actions), value_of(phone.tab, count) is not None
        if action == "play" and has_sheet and count[1] != "wounds":
            phone.play(count, chooser.choice([-2, -1, 1, 2]))
        elif action == "play" and has_sheet and wound_changes[count] < MOST_WOUND_CHANGES:
            wound_changes[count] += 1
            phone.play(count, chooser.choice([-1, 1]))
        elif action == "exchange":
            exchange(other, phone, chooser)
        elif action == "undo":
            phone.undo()
        elif action == "restore":
            phone.restore(chooser)
        elif action == "delete" and has_sheet:
            # What the sheet had is meant to go, so first everyone is told of it.
            spread(phones)
            if value_of(phone.tab, count) is not None:
                phone.delete(count[0])
    spread(phones)
    for count in COUNTS:
        expected = START[count[1]] + sum(phone.done[count] for phone in phones)
        values = {value_of(phone.tab, count) for phone in phones}
        assert values == {expected} or (deleting and values == {None}), count
    if not deleting:
        for phone in phones:
            assert_recaps_lead_to_the_sheets(phone.tab)


def spread(phones):
    first, second, third = phones
    for giver, taker in ((second, first), (third, first), (first, second), (first, third)):
        offer(giver.tab, taker.tab)
        taker.take()
