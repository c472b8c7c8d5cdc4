"""A backup or a shared link: what it would change, the questions that it raises, and taking it in.

Each campaign in it is looked at, and then taken, by an action of its own, so that only one is ever
in memory.
"""

import json

from jteam import words
from jteam.fields import Choice, Field
from jteam.json_text import dump
from jteam.merge.merging import PICKS, Pick
from jteam.storage import document, shapes
from jteam.storage import summaries as summary
from jteam.storage.importing.incoming_copy import IncomingCopy
from jteam.widgets import controls
from jteam.widgets.campaign import importing, preview, questions
from jteam.widgets.campaign.differences import Row
from jteam.widgets.campaign.preview import Preview
from jteam.widgets.campaign.questions import SCRIPTS, field_of
from jteam.widgets.html import Html, html
from jteam.widgets.messages import Staged
from jteam.widgets.widget import Component, FieldError, Widget

_ANSWER = Choice("The answer", [(name, name) for name in ("ask",) + PICKS])
_IN_THE_APP = "For the home-screen app, paste the link into Import there."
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

    def _looked_at(self, number: int) -> tuple[IncomingCopy | None, Preview]:
        library, prefix = self.context.index, f"{self._staged['under']}{number}/"
        try:
            arrival = IncomingCopy(library, prefix, self._staged["is_link"], self.context.action)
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
            self._show(SCRIPTS, preview.of_scripts(new, others))
        self._ready()

    def _ready(self) -> None:
        self.state["arrival.ready"] = "yes"
        said = [text for _, shown in self._previews() for text in (shown["title"], shown["remark"])]
        self.context.say(words.sentences([text for text in said if text]))
        self.reveal("arrival")

    def _previews(self) -> list[tuple[str, Preview]]:
        """Those that are still to be taken."""
        places = list(map(str, range(int(self.state.get("arrival.taken", 0)), max(1, self._count))))
        texts = [(place, self.state.get("arrival.shown." + place)) for place in places + [SCRIPTS]]
        return [(place, json.loads(text)) for place, text in texts if text]

    def _answer(self, place: str, row: Row) -> str:
        return self.state.get(field_of(place, row), row[1])

    def do_answer_all(self, place: str, answer: str) -> None:
        for row in dict(self._previews())[place]["rows"]:
            if row[1] == "ask":
                self.state[field_of(place, row)] = answer

    def do_take(self, how: str) -> None:
        """`how` is "update" by the answers, "replace" with the copy, or keep "both"."""
        if "arrival.ready" not in self.state:
            return
        for place, shown in self._previews() if how == "update" else ():
            for row in shown["rows"]:
                if self._answer(place, row) == "ask":
                    raise FieldError("Choose one of these first.", field_of(place, row))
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
            enter = self._count == 1 or (
                number + 1 == self._count and not self.context.open_campaign.born
            )
            told = importing.take(self.context, arrival, shown, picks, enter) if arrival else ""
            if arrival and arrival.sheet:
                self._open_sheet(arrival, shown["kind"] == "new sheet")
        if number + 1 < self._count:
            self.state["arrival.taken"] = str(number + 1)
            self.context.reply["next"] = f"{self.route}take|{how}"
        else:
            self._finish(how, told)

    def _open_sheet(self, arrival: IncomingCopy, is_new: bool) -> None:
        """A link that was pasted, or is of format 1, does not say whether it is for a player."""
        kind, _, key = arrival.sheet.partition("/")
        page, campaign = summary.OWN_PAGES[kind], self.campaign
        alone = len(campaign["characters"]) + len(campaign["crew"]) == 1
        if is_new or self.name == page:
            self.state["open"] = key
            self.reveal(key)
        if alone and (arrival.is_old_link or self.name not in summary.GAMES):
            self.context.reply["go"] = f"{self.context.root}play/{page}/?who={key}"

    def _picks(self, place: str, shown: Preview, how: str) -> dict[str, Pick]:
        answers = {row[0]: self._answer(place, row) for row in shown["rows"] if how == "update"}
        picks: dict[str, Pick] = {pick: pick for pick in PICKS}
        return {row[0]: picks.get(answers.get(row[0], ""), "theirs") for row in shown["rows"]}

    def _finish(self, how: str, told: str) -> None:
        library, scripts = self.context.index, dict(self._previews()).get(SCRIPTS)
        if scripts:
            picks = self._picks(SCRIPTS, scripts, how)
            self.context.reply["take_scripts"] = sorted([n for n in picks if picks[n] != "mine"])
        if self._count != 1 or not told:
            told = "The backup is imported." + " Each campaign has its own Undo." * (
                self._count > 1
            )
        if self._staged["under"] == _OLD:
            library.storage.put("index/old_waits", None)
        self.context.tell(told)
        self.do_cancel()

    def do_cancel(self) -> None:
        self.forget("arrival")
        self.context.reply["unstage"] = True

    def view(self) -> Html:
        previews, is_link = self._previews(), self._staged["is_link"]
        parts: object = controls.hint("Reading…")
        if "arrival.ready" in self.state:
            sections = [questions.section(self, place, shown) for place, shown in previews]
            parts = [sections, questions.buttons(self, previews)]
        hint = is_link and self.context.event.get("safari") == "tab" and controls.hint(_IN_THE_APP)
        markup = '<div class="panel arrival" id="{}" tabindex="-1"><h2>{}</h2>{}{}</div>'
        title = "A shared link" if is_link else "A backup"
        if self._staged.get("under") == _OLD:
            title = "What the earlier version’s tab has"
        return html(markup, self.element_id("arrival"), title, parts, hint)
