"""The wound pyramid, to mark and read."""

from jteam import words
from jteam.book import answers, controls
from jteam.book.calculator import Answer, Calculator, Values
from jteam.book.html import Html
from jteam.janus import wounds
from jteam.janus.controls import tracks
from jteam.janus.controls.summaries import the_party
from jteam.janus.fields import WOUNDS
from jteam.janus.wording import wound_effect
from jteam.play import party
from jteam.play.facts import Played
from jteam.rulings import FULL_ROW


def _figure(state: str, penalty: int, out: bool) -> Html:
    named = answers.result("state", state, words.capital(state))
    rolls_at = f": {words.signed(penalty)}" if penalty and not out else ""
    effect = "and makes no roll" if out else "on every roll" if penalty else "with no penalty"
    shown = [named, answers.result("penalty", penalty, rolls_at)]
    return answers.figure(effect, shown, "bad" if out else "")


class Wounds(Calculator):
    title = "The wound pyramid"
    fields = {"boxes": WOUNDS}
    defaults = {"boxes": "4"}
    folded, more = ("boxes",), "Type the number of boxes"
    cast, seats = the_party, (("sheet", "Saved character", ("boxes",)),)

    def from_sheet(self, field: str, key: str) -> str:
        return str(self.campaign["characters"][key]["wounds"])

    def controls(self) -> object:
        return tracks.pyramid(self, "boxes")

    def more_controls(self) -> object:
        return controls.stepper(self, "boxes")

    def command(self) -> Played:
        return party.set_wounds(self.campaign, self.seated("sheet"), self.required("boxes", WOUNDS))

    def answer(self, values: Values) -> Answer:
        boxes, key = values[WOUNDS], self.seated("sheet")
        state, penalty, rows = wounds.state(boxes), wounds.penalty(boxes), wounds.full_rows(boxes)
        story = f"With {words.boxes(boxes)} marked, {words.count(rows, 'row is', 'rows are')} full."
        story = story if boxes else "No box is marked."
        if boxes < wounds.DEAD:
            worse = wounds.PYRAMID[rows]
            story += f" It takes {worse - boxes} more to reach {wound_effect(worse)}."
        figure = _figure(state, penalty, boxes >= wounds.INCAPACITATED)
        differs = key and str(boxes) != self.from_sheet("boxes", key)
        apply = differs and self.apply_button("Apply to " + self.name_of("sheet"))
        spoken = f"{words.boxes(boxes)}: {wound_effect(boxes)}."
        shown = [figure, answers.sentence(story), apply]
        return Answer(shown, spoken, [FULL_ROW] * bool(boxes), result=penalty)
