"""Make a character, and see their modifier for every usual call."""

from jteam import janus, words
from jteam.book import answers, controls
from jteam.book.calculator import Answer, Calculator, Values
from jteam.book.html import Html, html
from jteam.fields import Field
from jteam.janus.controls.stat_grid import EXAMPLE, StatGrid
from jteam.janus.controls.summaries import the_party
from jteam.janus.fields import STAT_LINE
from jteam.memo import remembered
from jteam.play import party
from jteam.play.common_records import NAME
from jteam.play.facts import Played
from jteam.rulings import ROUNDING

_CALLS = [(" + ".join(call), call) for call in janus.usual_calls()]


@remembered
def _call(label: str, total: int, opened: bool) -> Html:
    poles, tone = label.split(" + "), "good" if total > 0 else "bad" if total else ""
    shown = answers.result("_".join(poles).lower().replace(" ", "_"), total, words.signed(total))
    named = [html("<span>{}</span> ", pole) for pole in poles]
    face = html("<b>{}</b> <small>{}</small>", shown, named)
    return controls.fold_button("open", face, label, f"tag poles-{len(poles)} {tone}", opened)


class Builder(Calculator):
    title = "Build a character"
    fields = {"stats": STAT_LINE}
    defaults = {"stats": EXAMPLE}
    switches, more = (ROUNDING,), "Save to your party"
    cast, seats = the_party, (("sheet", "Saved character", ("stats",)),)

    def kind(self, field: str) -> Field[object]:
        return NAME if field == "name" else STAT_LINE

    def from_sheet(self, field: str, key: str) -> str:
        return self.campaign["characters"][key]["stats"]

    def grid(self) -> StatGrid:
        return StatGrid(self, self, "stats")

    def controls(self) -> object:
        grid, line = self.grid(), controls.text_area(self, "stats", 2)
        return [grid.view(), html('<div class="or-random">{}{}</div>', line, grid.random_button())]

    def more_controls(self) -> object:
        name = controls.text_field(self, "name", enter="save")
        return controls.row(name, controls.button("Save", "save", "apply"))

    def answer(self, values: Values) -> Answer:
        line, chosen = str(values[STAT_LINE]), self.state.get("open")
        rounding = self.context.rulings[ROUNDING]
        sums = [(label, party.modifier_of(line, call, 0, 0, 0, rounding)) for label, call in _CALLS]
        buttons = [_call(label, each.total, label == chosen) for label, each in sums]
        calls = html('<div class="calls">{}</div>', buttons)
        opened = [answers.working(each, label, True) for label, each in sums if label == chosen]
        differs = self.seated("sheet") and line != self.from_sheet("", self.seated("sheet"))
        shown = [
            controls.group("Modifiers: tap one to see the sum", calls),
            opened and controls.unfolded(self, "open", opened),
            differs and self.apply_button(f"Give {self.name_of('sheet')} these stats"),
        ]
        best = max([each.total for _, each in sums])
        strengths = ", ".join([label for label, each in sums if each.total == best])
        used = sorted({name for _, each in sums for name in each.rulings})
        return Answer(shown, f"{line}. Best at {strengths}: {words.signed(best)}.", used)

    def do_save(self) -> None:
        name, stats = self.required("name", NAME), self.required("stats", STAT_LINE)
        self.do(party.add, name, stats, seed=self.context.seed)
        self.context.tell(f"{name} is saved in your party.")
        self.forget("name")

    def command(self) -> Played:
        stats = self.required("stats", STAT_LINE)
        return party.set_stats(self.campaign, self.seated("sheet"), stats)
