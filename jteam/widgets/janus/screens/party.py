"""The J Team's party screen: the call, the list of characters, and adding to it."""

from jteam import words
from jteam.fields import Choice, Text
from jteam.janus import example
from jteam.memo import remembered
from jteam.play import checks, condition, names, party, records
from jteam.play.records import CALL, DIFFICULTY, ID, NAME, OUTCOME, SIDE, SKILL, STAT_LINE
from jteam.widgets import answers, controls
from jteam.widgets.html import Html, html
from jteam.widgets.janus.check import BOXCARS, chance_of
from jteam.widgets.janus.fatigue import HOURS, MINUTES
from jteam.widgets.janus.screens.pause import KIND, Pause
from jteam.widgets.janus.screens.sheet import Sheet, on_paper
from jteam.widgets.janus.sheets import Poles
from jteam.widgets.janus.stat_grid import EXAMPLE, StatGrid
from jteam.widgets.screens.roster import Roster
from jteam.widgets.screens.screen import Screen, folded_panel, panel, people

_GROUP = Choice("Who", (("all", "Everyone"), ("player", "Players"), ("opponent", "Opponents")))
_CALLED_SKILL = Text("Skill", SKILL.longest)


@remembered
def _odds(key: str, name: str, modifier: int, difficulty: str, boxcars: str) -> Html:
    chance = chance_of(modifier, difficulty, boxcars)
    shown = answers.result("modifier", modifier, words.signed(modifier))
    roll = controls.button("Roll", f"sheet:{key}/dice/roll", "", f"for {name}")
    percent = answers.result("chance", float(chance), words.percent(chance))
    return html('<span class="odds"><b>{}</b> {}</span>{}', shown, percent, roll)


@remembered
def _result(total: int, outcome: str, difficulty: str) -> Html:
    shown = answers.result("total", total, words.number(total))
    named = answers.result("outcome", outcome, OUTCOME.title(outcome))
    return html("<b>{}</b> {} <small>{},</small>", shown, named, words.capital(difficulty))


class Party(Screen):
    title = "Party"
    fields = {"name": NAME, "stats": STAT_LINE, "side": SIDE, "new_skill": SKILL, "group": _GROUP}
    fields |= {"call": CALL, "difficulty": DIFFICULTY, "boxcars": BOXCARS, "skill": _CALLED_SKILL}
    fields |= {"sleeper": ID, "pause": KIND, "minutes": MINUTES, "hours": HOURS}
    defaults = {"call": "Physical, In Close", "minutes": "10", "hours": "6"}

    def roster(self) -> Roster[records.Character]:
        commands = party.duplicate, party.delete
        return Roster(self, "characters", self.campaign["characters"], commands, on_paper)

    def sheet(self, key: str) -> Sheet:
        return Sheet(self, key, self._call)

    def pause(self) -> Pause:
        return Pause(self, self._group(), _GROUP.title(self.required("group", _GROUP)))

    def poles(self) -> Poles:
        return Poles(self, "poles", self, "call")

    def grid(self) -> StatGrid:
        return StatGrid(self, self, "stats")

    def _call(self) -> checks.Call:
        poles = self.required("call", CALL)
        return checks.Call(poles, self.text("difficulty"), self.text("skill"), self.text("boxcars"))

    def _group(self) -> list[str]:
        """Those whom the Who filter lists."""
        campaign, side = self.campaign, self.text("group")
        everyone = [key for key, _ in names.of_party(campaign)]
        return [key for key in everyone if campaign["characters"][key]["side"] == side] or everyone

    def do_set(self, field: str, text: str) -> None:
        super().do_set(field, text)
        if field in ("call", "skill"):
            self.context.say(f"Call: {self.text('call') or 'none'}. {self.text('skill')}")

    def do_roll_all(self) -> None:
        context = self.context
        keys, call = self._group(), self._call()
        played = self.do(checks.roll_for_all, keys, call, context.die, context.when)
        context.say(". ".join(played.titles()))
        context.reply["rolled"] = True
        self.forget("hand")

    def do_add(self) -> None:
        context, name = self.context, self.required("name", NAME)
        stats, side = self.required("stats", STAT_LINE), self.required("side", SIDE)
        key = self.do(party.add, name, stats, side, context.seed).key
        context.tell(f"{names.janus(context.campaign)[key]} is added.")
        self.forget("name", "stats", "picked", "group")

    def do_examples(self) -> None:
        context = self.context
        first = party.add(context.campaign, "Pee-Wee", example.PEE_WEE, "player", context.seed)
        second = party.add(first.campaign, "Thrudd", example.THRUDD, "opponent", context.seed)
        context.do(first.then(second, "Add Pee-Wee and Thrudd"))
        context.say("Pee-Wee and Thrudd are added.")
        self.forget("group")

    def _call_panel(self) -> Html:
        sheets = self.campaign["characters"].values()
        written = sorted({skill["name"] for sheet in sheets for skill in sheet["skills"].values()})
        skills = {names.folded(name): name for name in written + [self.text("skill")] if name}
        options = [("", "No skill")] + [(name, name) for _, name in sorted(skills.items())]
        skill = bool(skills) and controls.select(self, "skill", options)
        poles, difficulty = self.poles().picker("Poles"), controls.choices(self, "difficulty")
        return panel("Call for a roll", poles, difficulty, skill)

    def _row(self, key: str, name: str, call: checks.Call | None) -> Html:
        campaign, odds, result = self.campaign, None, None
        marks, last = condition.marks(campaign, key), campaign["checks"].get(key)
        if call and not condition.disabled_by(*marks):
            modifier = checks.modifier(campaign, key, call).total
            odds = _odds(key, name, modifier, call.difficulty, call.boxcars)
        # A new call starts clean. A result is shown as it was rolled, whatever has changed since.
        if call and last and last["call"] == CALL.show(call.poles):
            when = answers.dated(last["when"], self.context.when)
            tone, dice = "bad" if last["outcome"] == "failure" else "good", last["dice"]
            shown = _result(last["total"], last["outcome"], last["difficulty"])
            shown = html("{} {} {}", answers.written_faces(dice), shown, when)
            markup = '<p class="rolled {}" id="{}-rolled">{}</p>'
            result = html(markup, tone, self.element_id(key), shown)
        opened = self.state.get("open") == key and self.sheet(key).details(self.roster(), odds)
        return self.row(key, name, condition.described(*marks), odds, [result, opened])

    def _characters_panel(self) -> Html:
        campaign, called = self.campaign, names.janus(self.campaign)
        call = self._call() if self.if_valid("call", CALL) else None
        listed = set(self._group() + [self.state.get("open", "")])
        shown, more = self.first_rows([key for key, _ in names.of_party(campaign) if key in listed])
        both_sides = len({sheet["side"] for sheet in campaign["characters"].values()}) > 1
        roll_all = call and controls.button("Roll for all", "roll_all", "primary")
        top = roll_all or controls.notice("Tap the poles that the SG calls for.")
        rows = people([self._row(key, called[key], call) for key in shown])
        options = [both_sides and controls.select(self, "group"), controls.select(self, "boxcars")]
        return panel("Characters", top, rows, more, controls.row(options))

    def _add_panel(self) -> Html:
        tried = "Thrudd" in names.janus(self.campaign).values()
        return panel(
            "New character",
            not tried and controls.button("Try Pee-Wee and Thrudd", "examples", "apply"),
            controls.text_field(self, "name", enter="add"),
            [controls.text_area(self, "stats", 2, EXAMPLE, enter="add"), self.grid().folded()],
            controls.choices(self, "side"),
            [controls.button("Add character", "add", "primary"), self.import_offer()],
        )

    def body(self) -> object:
        playing = []
        if self.campaign["characters"]:
            rest = folded_panel(self, "resting", "Rest or sleep", lambda: self.pause().form())
            playing = [self._call_panel(), self._characters_panel(), rest]
        return [playing, self._add_panel()]

    def foot(self) -> object:
        return self.roster().printing()
