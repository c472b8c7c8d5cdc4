"""A backup or a shared link: what it would change, the questions that it raises, and taking it in.

Each campaign in it is looked at, and then taken, by an action of its own, so that only one is ever
in memory.
"""

import json

from jteam import words
from jteam.fields import Choice, Field
from jteam.json_text import dump
from jteam.saves import document, shapes
from jteam.saves.arrival import Arrival
from jteam.saves.merging import Pick
from jteam.widgets import controls
from jteam.widgets.campaign import importing, preview
from jteam.widgets.campaign.differences import Row
from jteam.widgets.campaign.preview import Preview
from jteam.widgets.html import Html, html
from jteam.widgets.messages import Staged
from jteam.widgets.widget import Component, FieldError, Widget

_PICKS: tuple[Pick, ...] = ("mine", "theirs", "both")
_ANSWER = Choice("The answer", [(name, name) for name in ("ask",) + _PICKS])
_GROUPS = (
    ("ask", "Changed on both sides, or the copy cannot tell"),
    ("theirs", "Will change here"),
    ("mine", "Stays as it is here"),
)
_ROWS_SHOWN = 30
_SCRIPTS = "scripts"
_OLD = "old/"


class Incoming(Component):
    def __init__(self, owner: Widget) -> None:
        super().__init__(owner, "incoming")
        self._staged: Staged = json.loads(self.state.get("arrival", "{}"))
        self._count = self._staged.get("count", 0)

    def kind(self, field: str) -> Field[object]:
        return _ANSWER

    def _refusal(self, error: ValueError) -> str:
        what = "link cannot be opened" if self._staged["is_link"] else "backup cannot be imported"
        return f"This {what}. {shapes.explain(error)}"

    def do_open(self) -> None:
        self._open(self.context.event["staged"])

    def do_open_old(self) -> None:
        """What a tab of the earlier release has played, where that could not simply be merged."""
        self._open(
            {"header": {"value": document.HEADER}, "is_link": False, "count": 1, "under": _OLD}
        )

    def _open(self, staged: Staged) -> None:
        self.forget("arrival")
        self._staged = staged | {"header": {}}
        self._count, self.state["arrival"] = staged.get("count", 0), dump(self._staged)
        try:
            document.opened(staged["header"])
            if not (self._count or staged.get("new_scripts") or staged.get("other_scripts")):
                raise ValueError("It holds no campaign, and no script that is new here.")
        except ValueError as error:
            self._show(0, preview.refused("", self._refusal(error)))
            self._ready()
        else:
            self.do_look("0")

    def _looked_at(self, number: int) -> tuple[Arrival | None, Preview]:
        library, prefix = self.context.library, f"{self._staged['under']}{number}/"
        try:
            arrival = Arrival(library, prefix, self._staged["is_link"], self.context.moment)
        except ValueError as error:
            if self._count == 1:
                return None, preview.refused("", self._refusal(error))
            return None, preview.refused(f"Campaign {number + 1}", shapes.explain(error))
        return arrival, preview.of(arrival, library)

    def _show(self, number: int | str, shown: Preview) -> None:
        self.state[f"arrival.shown.{number}"] = dump(shown, depth=2)
        self.forget(f"arrival.pick.{number}")

    def do_look(self, place: str) -> None:
        number = int(place)
        if number < self._count:
            self._show(number, self._looked_at(number)[1])
        if number + 1 < self._count:
            self.context.reply["next"] = f"{self.route}look|{number + 1}"
            return
        new, others = self._staged.get("new_scripts", 0), self._staged.get("other_scripts", [])
        if new or others:
            self._show(_SCRIPTS, preview.of_scripts(new, others))
        self._ready()

    def _ready(self) -> None:
        self.state["arrival.ready"] = "yes"
        said = [text for _, shown in self._previews() for text in (shown["title"], shown["remark"])]
        self.context.say(words.sentences([text for text in said if text]))
        self.reveal("arrival")

    def _previews(self) -> list[tuple[str, Preview]]:
        """Those that are still to be taken."""
        places = list(map(str, range(int(self.state.get("arrival.taken", 0)), max(1, self._count))))
        texts = [(place, self.state.get("arrival.shown." + place)) for place in places + [_SCRIPTS]]
        return [(place, json.loads(text)) for place, text in texts if text]

    def _answer(self, place: str, row: Row) -> str:
        return self.state.get(f"arrival.pick.{place}.{row[0]}", row[1])

    def do_answer_all(self, place: str, answer: str) -> None:
        for row in dict(self._previews())[place]["rows"]:
            if row[1] == "ask":
                self.state[f"arrival.pick.{place}.{row[0]}"] = answer

    def do_take(self, how: str) -> None:
        """`how` is "update" by the answers, "replace" with the copy, or keep "both"."""
        if "arrival.ready" not in self.state:
            return
        for place, shown in self._previews() if how == "update" else ():
            for row in shown["rows"]:
                if self._answer(place, row) == "ask":
                    raise FieldError("Choose one of these first.", f"arrival.pick.{place}.{row[0]}")
        number, told = int(self.state.get("arrival.taken", 0)), ""
        if number < self._count:
            arrival, shown = self._looked_at(number)
            if shown != dict(self._previews())[str(number)]:
                self._show(number, shown)
                self.context.tell("Something here has changed meanwhile. Look again.")
                return
            # Of several campaigns, only those that differ are worth having twice.
            both = how == "both" and (shown["rows"] or self._count == 1)
            picks = None if both else self._picks(str(number), shown, how)
            told = importing.take(self.context, arrival, shown, picks) if arrival else ""
            if arrival and arrival.sheet and shown["kind"] == "new sheet":
                self.state["open"] = arrival.sheet.partition("/")[2]
                self.reveal(self.state["open"])
        if number + 1 < self._count:
            self.state["arrival.taken"] = str(number + 1)
            self.context.reply["next"] = f"{self.route}take|{how}"
        else:
            self._finish(how, told)

    def _picks(self, place: str, shown: Preview, how: str) -> dict[str, Pick]:
        answers = {row[0]: self._answer(place, row) for row in shown["rows"] if how == "update"}
        picks: dict[str, Pick] = {pick: pick for pick in _PICKS}
        return {row[0]: picks.get(answers.get(row[0], ""), "theirs") for row in shown["rows"]}

    def _finish(self, how: str, told: str) -> None:
        library, scripts = self.context.library, dict(self._previews()).get(_SCRIPTS)
        if scripts:
            picks = self._picks(_SCRIPTS, scripts, how)
            self.context.reply["take_scripts"] = sorted([n for n in picks if picks[n] != "mine"])
        if self._count != 1 or not told:
            told = f"The backup is imported. {library.title(self.context.store)} is open."
        if self._staged["under"] == _OLD:
            library.shelf.put("index/old_waits", None)
        self.context.tell(told)
        self.do_cancel()

    def do_cancel(self) -> None:
        self.forget("arrival")
        self.context.reply["unstage"] = True

    def _question(self, place: str, row: Row) -> Html:
        field = f"arrival.pick.{place}.{row[0]}"
        self.state.setdefault(field, row[1])
        options = [(pick, label) for pick, label in zip(_PICKS, row[3:]) if label]
        return controls.choices(self, field, row[2], options)

    def _group(self, place: str, newer: str, heading: str, rows: list[Row]) -> object:
        rows, by_hand = [row for row in rows if row[1] == newer], self.state.get("arrival.by_hand")
        if not rows:
            return None
        title = place != _SCRIPTS and html("<h4>{}</h4>", heading)
        if newer != "ask" and not by_hand:
            more = [f"and {len(rows) - _ROWS_SHOWN} more"] * (len(rows) > _ROWS_SHOWN)
            return [title, controls.bullets([row[2] for row in rows[:_ROWS_SHOWN]] + more)]
        action = f"{self.route}answer_all|{place}|"
        every = (
            newer == "ask"
            and len(rows) > 2
            and place != _SCRIPTS
            and controls.row(
                controls.button("Mine for all", action + "mine"),
                controls.button("Theirs for all", action + "theirs"),
            )
        )
        return [title, every, [self._question(place, row) for row in rows]]

    def _section(self, place: str, shown: Preview) -> object:
        title = shown["title"] and html("<h3><bdi>{}</bdi></h3>", shown["title"])
        if shown["kind"] == "refused":
            self.errors["arrival." + place] = shown["remark"]
            return [title, controls.error(self, "arrival." + place)]
        groups = [self._group(place, newer, text, shown["rows"]) for newer, text in _GROUPS]
        remark = shown["remark"] and html("<p>{}</p>", shown["remark"])
        return [title, remark, bool(shown["lines"]) and controls.bullets(shown["lines"]), groups]

    def _buttons(self, previews: list[tuple[str, Preview]]) -> object:
        kinds, take = [shown["kind"] for _, shown in previews], self.route + "take|"
        rows = [row for place, shown in previews if place != _SCRIPTS for row in shown["rows"]]
        if set(kinds) == {"refused"}:
            return controls.button("Close", self.route + "cancel")
        label = "Add to this device" if kinds == ["new sheet"] else "Update" if rows else "Import"
        cancel = controls.button("Cancel", self.route + "cancel", "quiet")
        main = controls.row(controls.button(label, take + "update", "primary"), cancel)
        if kinds[0] != "copy" and not rows:
            return main
        decided = [row for row in rows if row[1] != "ask"]
        kept = [row for row in rows if row[1] != "theirs"]
        by_hand = bool(decided) and controls.fold(self, "arrival.by_hand", "Choose line by line")
        replace = bool(kept) and controls.button("Replace", take + "replace")
        hints = ["Replace takes the copy’s side on every line. "] * bool(kept)
        hints += ["Keep both leaves yours alone and adds the copy beside it."]
        others = controls.row(replace, controls.button("Keep both", take + "both"))
        return [by_hand, main, others, controls.hint(hints)]

    def view(self) -> Html:
        previews, title = (
            self._previews(),
            "A shared link" if self._staged["is_link"] else "A backup",
        )
        parts: object = controls.hint("Reading…")
        if "arrival.ready" in self.state:
            parts = [[self._section(*each) for each in previews], self._buttons(previews)]
        in_app = self._staged["is_link"] and self.context.event.get("safari") == "tab"
        hint = in_app and controls.hint(
            "For the home-screen app, paste the link into Import there."
        )
        markup = '<div class="panel arrival" id="{}" tabindex="-1"><h2>{}</h2>{}{}</div>'
        return html(markup, self.element_id("arrival"), title, parts, hint)
