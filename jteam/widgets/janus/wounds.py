"""The wound pyramid, to mark and read."""

from jteam import words
from jteam.janus import wounds
from jteam.play import party
from jteam.play.condition import wound_effect
from jteam.play.facts import Played
from jteam.play.records import WOUNDS
from jteam.rulings import FULL_ROW
from jteam.widgets import answers, controls
from jteam.widgets.calculator import Answer, Calculator, Values
from jteam.widgets.janus import tracks
from jteam.widgets.janus.sheets import PARTY


class Wounds(Calculator):
    title = "The wound pyramid"
    fields = {"boxes": WOUNDS}
    defaults = {"boxes": "4"}
    cast, seats = PARTY, (("sheet", "Saved character", ("boxes",)),)

    def from_sheet(self, field: str, key: str) -> str:
        return str(self.campaign["characters"][key]["wounds"])

    def controls(self) -> object:
        return [controls.stepper(self, "boxes"), tracks.pyramid(self, "boxes")]

    def command(self) -> Played:
        return party.set_wounds(self.campaign, self.seated("sheet"), self.required("boxes", WOUNDS))

    def answer(self, values: Values) -> Answer:
        boxes, key = values[WOUNDS], self.seated("sheet")
        state, penalty, rows = wounds.state(boxes), wounds.penalty(boxes), wounds.full_rows(boxes)
        story = f"{words.boxes(boxes)}: {words.count(rows, 'full row')}."
        if boxes < wounds.DEAD:
            worse = wounds.PYRAMID[rows]
            story += f" {worse - boxes} more for {wound_effect(worse)}."
        out = boxes >= wounds.INCAPACITATED
        named = answers.result("state", state, words.capital(state))
        counts = answers.result("penalty", penalty, words.number(penalty))
        figures = answers.figures(
            answers.figure("does not act" if out else "state", named, "bad" if out else ""),
            answers.figure("deepest penalty" if out else "on every roll", counts),
        )
        differs = key and str(boxes) != self.from_sheet("boxes", key)
        apply = differs and self.apply_button("Apply to " + self.name_of("sheet"))
        spoken = f"{words.boxes(boxes)}: {wound_effect(boxes)}."
        return Answer([figures, controls.hint(story), apply], spoken, [FULL_ROW] * bool(boxes))
