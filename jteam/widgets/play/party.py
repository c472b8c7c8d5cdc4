"""The J Team's party screen: the call, the list of characters, and adding to it."""

from jteam import janus, words
from jteam.fields import Choice, Text
from jteam.janus import example
from jteam.saves import document, party
from jteam.widgets import controls, dice_pad
from jteam.widgets.html import Html, html
from jteam.widgets.janus import check, rest, sleep, stat_grid
from jteam.widgets.play import paper, party_rest, sheet_view
from jteam.widgets.play.party_checks import Checks, skill_key
from jteam.widgets.play.roster import Roster
from jteam.widgets.play.screen import panel, path_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from jteam.saves.shapes import Record

_GROUP = Choice("Who", (("all", "Everyone"), ("player", "Players"), ("opponent", "Opponents")))


class Party(Roster):
    title = "Party"
    collection = "characters"
    fields = {
        "name": document.NAME,
        "stats": document.STAT_LINE,
        "side": document.SIDE,
        "new_skill": document.SKILL,
        "call": document.CALL,
        "difficulty": check.DIFFICULTY,
        "boxcars": check.BOXCARS,
        "skill": Text("Skill", document.SKILL.longest),
        "group": _GROUP,
        "dice": dice_pad.DICE,
        "sleeper": Text("For", 32),
        "pause": party_rest.PAUSE,
        "minutes": rest.MINUTES,
        "hours": sleep.HOURS,
    }
    defaults = {"call": "Physical, In Close", "minutes": "10", "hours": "6"}

    def group(self) -> "list[tuple[str, Record]]":
        everyone, side = document.in_order(self.save["characters"]), self.text("group")
        return [pair for pair in everyone if pair[1]["side"] == side] or everyone

    def on_paper(self, sheet: "Record | None") -> Html:
        return paper.character(sheet)

    def summary(self, sheet: "Record") -> str:
        skills = [
            f"{skill['name']} {skill['xp']} xp" for _, skill in document.in_order(sheet["skills"])
        ]
        return ". ".join([sheet["stats"], sheet_view.condition(sheet)] + skills) + "."

    def do_roll(self, key: str) -> None:
        checks = Checks(self)
        checks.pad(key).roll()
        checks.finish(key)

    def do_roll_all(self) -> None:
        Checks(self).roll_all(self.group())

    def do_dice(self, number: str, key: str) -> None:
        checks = Checks(self)
        checks.pad(key).enter(number)
        checks.finish(key)

    def do_clear(self, key: str) -> None:
        Checks(self).pad(key).clear()

    def do_commit(self, field: str, text: str) -> None:
        super().do_commit(field, text)
        if field.startswith("dice."):
            Checks(self).finish(field[5:])

    def do_set(self, field: str, text: str) -> None:
        super().do_set(field, text)
        if field in ("call", "skill"):
            self.forget("dice", "made_at")
            self.context.say(f"Call: {self.text('call') or 'none'}. {self.text('skill')}")

    def do_stat(self, field: str, pole: str, score: str) -> None:
        stat_grid.tap(self, field, pole, score)

    def do_add(self) -> None:
        name = self.need("name")
        party.add(self.context.draft, name, self.need("stats"), self.need("side"))
        self.forget("name", "stats", "zero", "group")
        self.context.tell(f"{name} is added.")

    def do_examples(self) -> None:
        party.add(self.context.draft, "Pee-Wee", example.PEE_WEE)
        party.add(self.context.draft, "Thrudd", example.THRUDD, "opponent")
        self.context.draft.label = "Add Pee-Wee and Thrudd"
        self.context.say("Pee-Wee and Thrudd are added.")

    def do_delete(self, key: str) -> None:
        party.delete(self.context.draft, key)
        self.context.tell(f"{self.context.draft.label}: done. Undo brings the sheet back.")

    def do_add_skill(self, key: str) -> None:
        draft, name = self.context.draft, self.need("new_skill")
        sheet = draft.get("characters", key)
        if skill_key(name) in [skill_key(skill["name"]) for skill in sheet["skills"].values()]:
            raise ValueError(f"{sheet['name']} already has {name}.")
        draft.add(("characters", key, "skills"), {"name": name, "xp": 0})
        draft.log(f"{sheet['name']} learns {name}")
        self.forget("new_skill")
        self.context.say(draft.label)

    def do_drop_skill(self, key: str, skill: str) -> None:
        draft, path = self.context.draft, ("characters", key, "skills", skill)
        draft.log(f"{self.subject(path)}: removed")
        draft.put(path, None)
        self.context.say(draft.label)

    def do_pause(self) -> None:
        party_rest.apply(self)

    def set_fatigue(self, short_field: str, long_field: str, marked: janus.Fatigue) -> None:
        draft = self.context.draft
        party.set_fatigue(draft, path_of(short_field)[1], marked, "fatigue marked")
        self.context.say(". ".join([draft.label] + draft.entries[-1][1]))

    def subject(self, path: tuple[str, ...]) -> str:
        name = super().subject(path)
        return (
            f"{name}, {self.context.draft.get(*path[:4])['name']}" if path[2] == "skills" else name
        )

    def edited(self, path: tuple[str, ...], before: "Any", after: "Any") -> list[str]:
        if path[-1] == "wounds":
            return [sheet_view.condition(self.save["characters"][path[1]])]
        if path[-1] != "xp" or janus.experience.bonus(after) <= janus.experience.bonus(before):
            return []
        reached = f"{self.subject(path)} reaches {words.signed(janus.experience.bonus(after))}!"
        self.context.tell(reached)
        return [reached]

    def _call_panel(self) -> Html:
        names = {}
        sheets = self.save["characters"].values()
        for name in sorted(
            {skill["name"] for sheet in sheets for skill in sheet["skills"].values()}
        ):
            names[skill_key(name)] = name
        skills = [("", "No skill")] + [(name, name) for _, name in sorted(names.items())]
        chosen = names.get(skill_key(self.text("skill")), "")
        return panel(
            "Call for a roll",
            controls.poles(self, "call", "Poles"),
            controls.choices(self, "difficulty"),
            bool(names) and controls.select(self, "skill", skills, chosen=chosen),
        )

    def _rows(self, shown: "list[tuple[str, Record]]") -> Html:
        checks, rows = Checks(self), []
        for key, sheet in shown:
            odds, result, working = checks.row_parts(key, sheet)
            opened = self.state.get("open") == key
            below = [result, opened and sheet_view.view(self, key, sheet, working, checks.pad(key))]
            rows.append(self.row(key, sheet_view.heading(sheet), odds, below))
        return html('<ul class="people">{}</ul>', rows)

    def _add_panel(self) -> Html:
        names = [sheet["name"] for sheet in self.save["characters"].values()]
        return panel(
            "New character",
            "Thrudd" not in names
            and controls.button("Try Pee-Wee and Thrudd", "examples", "apply"),
            controls.text_field(self, "name", enter="add"),
            controls.text_area(self, "stats", 2, stat_grid.EXAMPLE, enter="add"),
            controls.fold(self, "grid", "Set stats by tapping"),
            bool(self.state.get("grid")) and stat_grid.view(self, "stats"),
            controls.choices(self, "side"),
            controls.button("Add character", "add", "primary"),
            self.import_offer(),
        )

    def body(self) -> object:
        if not self.save["characters"]:
            return [self.offer(), self._add_panel()]
        shown, more = self.first_rows(self.group())
        sides = {sheet["side"] for sheet in self.save["characters"].values()}
        roster = panel(
            "Characters",
            controls.button("Roll for all", "roll_all", "primary")
            if self.peek("call")
            else controls.notice("Tap the poles that the SG calls for."),
            self._rows(shown),
            more,
            controls.row(
                len(sides) > 1 and controls.select(self, "group", _GROUP.options),
                controls.select(self, "boxcars", check.BOXCARS.options),
            ),
        )
        return [self.offer(), self._call_panel(), roster, party_rest.view(self), self._add_panel()]
