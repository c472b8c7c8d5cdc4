"""What The J Team's calculators share when a saved character takes a seat."""

from jteam import janus, words
from jteam.janus.stats import KNIFE_FIGHT
from jteam.saves import document, party
from jteam.widgets import controls, tracks
from jteam.widgets.calculator import Calculator
from jteam.working import Working

TYPE_CHECKING = False
if TYPE_CHECKING:
    from jteam.saves.draft import Draft
    from jteam.saves.shapes import Record
    from jteam.widgets.html import Html
    from jteam.widgets.widget import Widget


def skill_select(widget: "Widget", field: str, sheet: "Record") -> "Html | None":
    options = [
        (key, f"{skill['name']} ({skill['xp']} xp)")
        for key, skill in document.in_order(sheet["skills"])
    ]
    if not options:
        return None
    return controls.select(widget, field, [("", "No skill")] + options, "Skill")


def cannot_act(sheet: "Record | None") -> "Html | None":
    why = sheet and party.out_of_action(sheet)
    return (
        controls.notice(f"{sheet['name']} is {why}, and does not act.") if sheet and why else None
    )


def set_wounds(draft: "Draft", key: str, boxes: int) -> None:
    sheet = draft.get("characters", key)
    draft.put(("characters", key, "wounds"), boxes)
    draft.log(
        f"{sheet['name']}: wound boxes {sheet['wounds']} → {boxes}",
        [f"Now at {tracks.wound_effect(boxes)}"],
    )


class RollCalculator(Calculator):
    """Its seats are named after the modifiers that they fill."""

    counts_wounds = True

    def text(self, field: str) -> str:
        if field.startswith("poles.") and field not in self.state:
            return ", ".join(KNIFE_FIGHT)
        return super().text(field)

    def sheet_working(self, seat: str, sheet: "Record") -> Working:
        xp = party.xp_in(sheet, self.text("skill." + seat))
        call = self.peek("poles." + seat) or KNIFE_FIGHT
        return party.modifier(sheet, call, xp, self.context.rulings, self.counts_wounds)

    def from_sheet(self, field: str, seat: str, sheet: "Record") -> object:
        return self.sheet_working(seat, sheet).total if field == seat else sheet["wounds"]

    def _live_working(self, seat: str) -> Working | None:
        sheet = self.seated(seat)
        return self.sheet_working(seat, sheet) if sheet and seat not in self.state else None

    def in_full(self, seat: str, total: Working) -> Working:
        """A roll's working, with its modifier spelt out if a sheet gave it."""
        source = self._live_working(seat)
        if source is None:
            return total
        return Working(total.terms[:-1] + source.terms, source.rulings + total.rulings)

    def sheet_rulings(self) -> tuple[str, ...]:
        used: tuple[str, ...] = ()
        for seat, _, _ in self.seats:
            source = self._live_working(seat)
            used += source.rulings if source else ()
        return used

    def call_controls(self, seat: str) -> object:
        sheet = self.seated(seat)
        if not sheet:
            return None
        source = self._live_working(seat)
        return [
            controls.poles(self, "poles." + seat, f"{sheet['name']}’s call"),
            skill_select(self, "skill." + seat, sheet),
            controls.hint(words.working(source) if source else "The modifier is set by hand."),
            cannot_act(sheet),
        ]

    def mark_button(self, seat: str, boxes: int) -> "Html | None":
        if not boxes or not self.seated(seat):
            return None
        label = f"Mark {words.boxes(boxes)} on {self.name_of(seat)}"
        return controls.button(label, f"mark|{seat}|{boxes}", "apply")

    def do_mark(self, seat: str, boxes: str) -> None:
        path = self.path(seat)
        draft = self.context.draft
        set_wounds(draft, path[1], janus.wounds.mark(draft.get(*path)["wounds"], int(boxes)))
        self.forget("dice_attacker", "dice_defender")
        self.applied()
