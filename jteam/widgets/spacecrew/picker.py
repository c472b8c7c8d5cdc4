"""Picking complications and sharing them out, with a preview of who will owe a roll.

A widget that uses it has the fields `picks` ("harm, ship") and `share.PICK.PERSON`.
"""

from jteam import limits, parsing, spacecrew
from jteam.fields import Line, Number
from jteam.spacecrew import complications, moves
from jteam.widgets import controls
from jteam.widgets.html import Html, aria, html

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from jteam.saves.crew import Pick
    from jteam.saves.shapes import Record
    from jteam.widgets.widget import Widget


def _read_picks(text: str) -> tuple[str, ...]:
    names = parsing.plain("The picks", text).replace(",", " ").split()
    return tuple([parsing.choice("A complication", name, complications.NAMES) for name in names])


PICKS = Line("Complications", _read_picks, optional=True)
SHARE = Number("Share", 0, limits.TOTAL)


class Picker:
    """`people` is (id, sheet), starting with whoever made the move. A sheet may be just a name."""

    def __init__(
        self, widget: "Widget", people: "Sequence[tuple[str, Record]]", count: int
    ) -> None:
        self.widget = widget
        self.people = people
        self.count = count
        self.picked: tuple[str, ...] = widget.peek("picks") or ()

    def tap(self, name: str) -> None:
        """Add a pick, making room if need be, or take it back."""
        picked = list(self.picked)
        repeats = self.widget.context.rulings["repeat_complication"] == "yes"
        if name in picked and not (repeats and len(picked) < self.count):
            picked = [other for other in picked if other != name]
        else:
            picked = (picked + [name])[-self.count :]
        state = self.widget.state
        shares = {field: text for field, text in state.items() if field.startswith("share.")}
        self.widget.forget("share")
        for index, pick in enumerate(picked):
            if pick in self.picked and pick not in picked[:index]:
                old = f"share.{self.picked.index(pick)}."
                for field, text in shares.items():
                    if field.startswith(old):
                        state[f"share.{index}.{field[len(old) :]}"] = text
            elif (
                complications.COMPLICATIONS[pick].shared
                and complications.COMPLICATIONS[pick].amount
            ):
                state[f"share.{index}.{self.people[0][0]}"] = "1"
        state["picks"] = ", ".join(picked)

    def _shares(self, index: int) -> list[tuple[str, int]]:
        return [(key, self.widget.need(f"share.{index}.{key}")) for key, _ in self.people]

    def left_to_share(self, index: int) -> int:
        amount = complications.COMPLICATIONS[self.picked[index]].amount or 0
        return amount - sum(
            [self.widget.peek(f"share.{index}.{key}") or 0 for key, _ in self.people]
        )

    def to_do(self) -> str:
        """What the reader has still to choose. That is not a mistake, and so no refusal."""
        if len(self.picked) < self.count:
            more = self.count - len(self.picked)
            return f"Pick {more}{' more' if self.picked else ''}."
        for index, name in enumerate(self.picked):
            each = complications.COMPLICATIONS[name]
            if each.shared and each.amount and self.left_to_share(index) > 0:
                return f"Share out {self.left_to_share(index)} more {each.track}."
        return ""

    def picks(self) -> "list[Pick]":
        """The finished picks, or a refusal that says what is wrong with them."""
        self.widget.need("picks")
        if len(self.picked) > self.count:
            raise ValueError(f"Pick {self.count}, not {len(self.picked)}.")
        if self.to_do():
            raise ValueError(self.to_do())
        spacecrew.check_picks(self.picked, self.widget.context.rulings)
        found = [(name, self._shares(index)) for index, name in enumerate(self.picked)]
        for name, shares in found:
            spacecrew.gains(name, [share for _, share in shares])
        return found

    def view(self) -> Html:
        options = [
            html(
                '<button type="button" class="chip option" data-do="pick|{}" aria-pressed="{}">'
                "<b>{}{}</b> <span>{}</span></button>",
                each.name,
                aria(each.name in self.picked),
                each.title,
                self.picked.count(each.name) > 1 and ", twice",
                each.text,
            )
            for each in complications.ALL_COMPLICATIONS
        ]
        tracks = {key: dict(sheet) for key, sheet in self.people}
        return html(
            '<div class="picks" role="group" aria-label="Complications">{}</div>{}{}',
            options,
            controls.error(self.widget, "picks"),
            [self._sharing(index, tracks) for index in range(min(len(self.picked), self.count))],
        )

    def _sharing(self, index: int, tracks: "dict[str, Record]") -> object:
        each = complications.COMPLICATIONS[self.picked[index]]
        if not each.shared:
            key, sheet = self.people[0]
            preview = each.track and self._preview(tracks[key], each.track, each.amount or 0)
            return preview and controls.hint(f"{sheet['name']}: ", preview)
        steppers = []
        for key, sheet in self.people:
            field = f"share.{index}.{key}"
            preview = self._preview(tracks[key], each.track, self.widget.peek(field) or 0)
            steppers.append(controls.stepper(self.widget, field, sheet["name"], preview))
        if each.amount is None:
            legend = "Harm, if the MC gives any (the rules set no amount)"
        else:
            left = self.left_to_share(index)
            legend = f"{each.title}: " + (
                f"{left} left to share" if left >= 0 else f"{-left} too many"
            )
        return html(
            '<fieldset class="field wide shares"><legend>{}</legend>{}</fieldset>',
            legend,
            controls.row(steppers),
        )

    def _preview(self, sheet: "Record", track: str, gain: int) -> object:
        """Say what a gain would do, and count it toward the next pick's preview."""
        if track not in sheet:
            return None
        before = min(sheet[track], limits.TOTAL)
        sheet[track] += gain
        owes = spacecrew.owes_roll(track, before, gain, self.widget.context.rulings)
        title = spacecrew.MOVES[moves.SUFFERING[track].name].title
        return [
            f"{track} {before} → {before + gain}" if gain else f"{track} {before}",
            owes and html(' <b class="warn">{} roll</b>', title),
        ]
