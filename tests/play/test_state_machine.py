"""Any run of commands in both games, sent through the app as the screens send them."""

import re
from unittest import mock

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from jteam.play import blows, pairs
from jteam.screens.campaign_access_for_widgets import PlayContext
from jteam.spacecrew import COMPLICATIONS, MOVES, THRESHOLDS
from jteam.storage import campaign_json_reader
from tests.tab import Tab

PARTY, CREW = ("Ann", "Bo", "Cy"), ("Mara", "Nia", "Cook")
BRAWL = "Physical, In Close"
COUNTED = ("wounds", "short", "long", "harm", "stress", "jaded", "credit")
characters, members = st.sampled_from(PARTY), st.sampled_from(CREW)
totals, tracks = st.integers(2, 11), st.sampled_from(["harm", "stress", "jaded"])
orders = st.permutations(sorted(COMPLICATIONS))
WITH_PICKS = sorted(name for name, move in MOVES.items() if move.outcomes["7-9"].picks)


def counts(save):
    sheets = [*save["characters"].values(), *save["crew"].values()]
    return {(s["name"], part): s[part] for s in sheets for part in COUNTED if part in s}


def replayed(before, entries):
    """The counts that a reader would arrive at from the log alone."""
    now = dict(before)
    for entry in entries:
        for line in [entry["title"], *entry["lines"]]:
            changes = re.findall(r"(\w+): (\w+)(?: boxes)? (\d+) → (\d+)", line)
            for term, *numbers in re.findall(r"(?i)(short|long)-term (\d) → (\d)", line):
                changes.append((entry["title"].partition(":")[0], term.lower(), *numbers))
            for name, part, old, new in changes:
                part = part.replace("wound", "wounds")
                assert now[name, part] == int(old), line
                now[name, part] = int(new)
            for name, boxes in re.findall(r"(\w+) now has (\d+) box", line):
                now[name, "wounds"] = int(boxes)
    return now


def assert_the_fallen_did_not_act(before, facts):
    wounds = {key: sheet["wounds"] for key, sheet in before["characters"].items()}
    for fact in facts:
        for key in fact.who:
            sheet = before["characters"].get(key)
            if sheet and fact.rolls:
                assert wounds[key] < 15 and sheet["short"] + sheet["long"] < 6, fact.title
            assert wounds[key] < 21 if sheet else not before["crew"][key]["gone"], fact.title
        if "boxes" in fact.results:
            wounds[fact.who[1]] += int(fact.results["boxes"])


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        tab = self.tab = Tab("party", "fight", "crew")
        for name, stats in zip(PARTY, ("3 Physical", "3 Mental", "3 Ranged"), strict=True):
            tab.fill("party", name=name, stats=stats + ", 2 Social, 1 Broad")
            tab.act("party", "add")
        tab.act("fight", "setup/bring")
        tab.act("fight", f"fighter:{tab.key('characters', 'Bo')}/change_sides")
        for name in CREW:
            tab.fill("crew", name=name, credit="9", npc="yes" if name == "Cook" else "no")
            tab.act("crew", "add")
        self.keys = {name: tab.key("characters", name) for name in PARTY}
        self.keys |= {name: tab.key("crew", name) for name in CREW}
        self.saves, self.floor = {self.depth(): tab.save}, self.depth()

    def depth(self):
        return len(self.tab.history.steps["undo"])

    def send(self, widget, action, *arguments, **inputs):
        """Send one action from a page with just these inputs, and check what it did."""
        tab = self.tab
        before, logged = tab.save, len(tab.log)
        tab.states = {
            widget: {field.replace("__", "."): str(text) for field, text in inputs.items()}
        }
        with mock.patch.object(PlayContext, "do", autospec=True, side_effect=PlayContext.do) as do:
            tab.act(widget, action, *arguments)
        for call in do.call_args_list:
            assert_the_fallen_did_not_act(before, call.args[1].facts)
        assert replayed(counts(before), tab.log[logged:]) == counts(tab.save)
        assert tab.save == before or len(tab.log) > logged
        self.saves[self.depth()] = tab.save

    def both_ways(self, on_the_screen, in_a_calculator):
        start = self.depth()
        on_the_screen()
        expected = self.tab.save
        while self.depth() > start:
            self.undo()
        in_a_calculator()
        assert self.tab.save == expected

    @initialize(names=st.lists(members, unique=True, min_size=2))
    def start_close_to_trouble(self, names):
        """From blank sheets, a short run would seldom reach an owed roll or a fallen fighter."""
        for name in names:
            for track, threshold in THRESHOLDS.items():
                self.mark(name, track, threshold - 1)
        self.pair("Ann", "Bo", "instead")
        self.wound("Bo", 13)

    @precondition(lambda self: self.depth() > self.floor)
    @rule()
    def undo(self):
        self.tab.undo()
        assert self.tab.save == self.saves[self.depth()]

    @precondition(lambda self: self.tab.history.next("redo"))
    @rule()
    def redo(self):
        self.tab.redo()
        assert self.tab.save == self.saves[self.depth()]

    @rule(name=characters, boxes=st.sampled_from([0, 5, 13, 14, 15, 21]))
    def wound(self, name, boxes):
        key = self.keys[name]
        self.both_ways(
            lambda: self.send("party", f"sheet:{key}/editor/set", "wounds", boxes),
            lambda: self.send("wounds", "play/apply", who__sheet=key, boxes=boxes),
        )

    @rule(name=characters, level=st.integers(1, 6))
    def tire(self, name, level):
        self.send("party", f"sheet:{self.keys[name]}/track/tap", level)

    @rule(name=characters, kind=st.sampled_from(["rest", "sleep"]), length=st.integers(0, 12))
    def pause(self, name, kind, length):
        key, times = self.keys[name], {"minutes": length * 5, "hours": length}
        if self.tab.sheet(name)["wounds"] == 21:  # whom the screen does not offer
            self.send(kind, "play/apply", who__sheet=key, **times)
            return
        others = {"resting_who__" + other: "no" for other in self.keys.values() if other != key}
        self.both_ways(
            lambda: self.send(
                "party", "rest_panel/apply", resting=1, pause=kind, **others, **times
            ),
            lambda: self.send(kind, "play/apply", who__sheet=key, **times),
        )

    @rule(name=characters, total=totals, difficulty=st.sampled_from(["easy", "hard"]))
    def check(self, name, total, difficulty):
        key = self.keys[name]
        self.both_ways(
            lambda: self.send(
                "party", f"roller:{key}/dice/total", total, difficulty=difficulty, call=BRAWL
            ),
            lambda: self.send(
                "check", "dice/total", total, who__modifier=key, difficulty=difficulty
            ),
        )

    @rule()
    def roll_for_all(self):
        self.send("party", "roll_all", call=BRAWL)

    @rule(a=characters, b=characters, kind=st.sampled_from(["instead", "as_well", "single"]))
    def pair(self, a, b, kind):
        self.send("fight", "dock/pick", self.keys[b], picked=self.keys[a], how=kind)

    @precondition(lambda self: self.tab.save["pairings"])
    @rule(data=st.data())
    def unpair(self, data):
        key = data.draw(st.sampled_from(sorted(self.tab.save["pairings"])))
        self.send("fight", f"pairing:{key}/unpair")

    @rule(name=characters, action=st.sampled_from(["sit", "change_sides"]))
    def step_aside(self, name, action):
        self.send("fight", f"fighter:{self.keys[name]}/{action}")

    @rule()
    def fight_on(self):
        self.send("fight", "dock/dice/roll")

    @rule(a=characters, b=characters, first=totals, second=totals)
    def attack(self, a, b, first, second):
        seats = {"who__attacker": self.keys[a], "who__defender": self.keys[b]}
        before = self.tab.save["characters"]
        self.send("attack", "play/apply", dice_attacker=first, dice_defender=second, **seats)
        if self.tab.save["characters"] == before:
            return
        marked = self.tab.save["characters"]
        self.undo()
        fresh = self.tab.save | {"pairings": {}}
        aimed = pairs.pair(fresh, self.keys[a], self.keys[b], True)
        struck = blows.exchange(aimed.campaign, aimed.key, first, second)
        assert struck.campaign["characters"] == marked

    @rule(name=members, track=tracks, value=st.integers(0, 6))
    def mark(self, name, track, value):
        self.send("crew", f"member:{self.keys[name]}/set", track, value)

    @rule(name=members, gone=st.sampled_from(["yes", "no", "no"]))
    def lose(self, name, gone):
        self.send("crew", f"member:{self.keys[name]}/set", "gone", gone)

    @rule(name=members, move=st.sampled_from(sorted(MOVES)), total=totals)
    def move(self, name, move, total):
        key = self.keys[name]

        def in_a_calculator():
            self.send(move, "play/apply", who__member=key, dice=total)

        if self.tab.sheet(name, "crew")["gone"]:  # whom the screen does not offer
            in_a_calculator()
            return
        self.both_ways(
            lambda: self.send("crew", "move_form/dice/total", total, mover=key, move=move),
            in_a_calculator,
        )

    @rule(name=members, move=st.sampled_from(WITH_PICKS), picks=orders, other=members)
    def half_succeed(self, name, move, picks, other):
        self.move(name, move, 7)
        if self.tab.save["choices"]:
            self.choose(picks, other, name)

    @precondition(lambda self: self.tab.save["choices"])
    @rule(picks=orders, other=members, seated=members)
    def choose(self, picks, other, seated):
        (choice,) = self.tab.save["choices"].values()
        picks = picks[: MOVES[choice["move"]].outcomes[choice["band"]].picks]
        inputs = {"picks": ",".join(picks)}
        for index, pick in enumerate(picks):
            amount = COMPLICATIONS[pick].amount or 2
            inputs[f"share.{index}.{self.keys[other]}"] = amount - 1
            own = amount if self.keys[other] == choice["member"] else 1
            inputs[f"share.{index}.{choice['member']}"] = own
        seat = {"who__member": self.keys[seated]}
        self.both_ways(
            lambda: self.send("crew", "results/complication_picker/suffer", **inputs),
            lambda: self.send("complication", "play/complication_picker/suffer", **seat, **inputs),
        )

    @precondition(lambda self: self.tab.save["owed"])
    @rule(data=st.data(), how=st.sampled_from(["dice/roll", "waive"]))
    def settle(self, data, how):
        key = data.draw(st.sampled_from(sorted(self.tab.save["owed"])))
        self.send("crew", f"results/owed_roll:{key}/{how}")

    @rule(name=members)
    def pay_for_a_job(self, name):
        self.send("crew", "results/job_pay/pay", each=2, **{"paid." + self.keys[name]: "yes"})

    @rule(name=members, track=tracks)
    def heal(self, name, track):
        key, points = self.keys[name], {"harm": 0, "stress": 0, "jaded": 0, track: 1}
        if not self.tab.sheet(name, "crew")["gone"]:
            self.both_ways(
                lambda: self.send("crew", "downtime/heal", healing=1, patient=key, **points),
                lambda: self.send("healing", "play/apply", who__member=key, **points),
            )

    @rule(name=members, level=st.integers(1, 3))
    def pay(self, name, level):
        self.send("lifestyle", "play/apply", who__member=self.keys[name], level=level)

    @rule()
    def start_a_session(self):
        self.send("crew", "session/start", opening=1)

    @invariant()
    def what_is_stored_can_be_opened(self):
        campaign_json_reader.read({"value": self.tab.document})


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=150, stateful_step_count=35)
