"""Make a character, and see their modifier for every usual call."""

from jteam import janus, words
from jteam.fields import Field
from jteam.memo import remembered
from jteam.play import party
from jteam.play.facts import Played
from jteam.play.records import NAME, STAT_LINE
from jteam.rulings import ROUNDING
from jteam.widgets import answers, controls
from jteam.widgets.calculator import Answer, Calculator, Values
from jteam.widgets.html import Html, html
from jteam.widgets.janus.sheets import PARTY
from jteam.widgets.janus.stat_grid import EXAMPLE, StatGrid
from jteam.working import Working

_CALLS = [(" + ".join(call), call) for call in janus.usual_calls()]


@remembered
def _tag(label: str, total: int, opened: bool) -> Html:
    name = label.lower().replace(" + ", " ").replace(" ", "_")
    return controls.fold_button("open", answers.result(name, total, label), label, "tag", opened)


def _tier(total: int, results: list[tuple[str, Working]], chosen: str | None) -> Html:
    tags = [_tag(label, total, label == chosen) for label, _ in results]
    sums = [answers.working(result, label, True) for label, result in results if label == chosen]
    tone = "good" if total > 0 else "bad" if total < 0 else ""
    markup = '<div class="tier {}"><b>{}</b><div>{}{}</div></div>'
    return html(markup, tone, words.signed(total), tags, sums)


class Builder(Calculator):
    title = "Build a character"
    fields = {"stats": STAT_LINE}
    defaults = {"stats": EXAMPLE}
    switches = (ROUNDING,)
    cast, seats = PARTY, (("sheet", "Saved character", ("stats",)),)

    def kind(self, field: str) -> Field[object]:
        return NAME if field == "name" else STAT_LINE

    def from_sheet(self, field: str, key: str) -> str:
        return self.campaign["characters"][key]["stats"]

    def grid(self) -> StatGrid:
        return StatGrid(self, self, "stats")

    def controls(self) -> object:
        return [self.grid().view(), controls.text_area(self, "stats", 2)]

    def answer(self, values: Values) -> Answer:
        line, chosen = str(values[STAT_LINE]), self.state.get("open")
        by_total: dict[int, list[tuple[str, Working]]] = {}
        used: set[str] = set()
        for label, call in _CALLS:
            result = party.modifier_of(line, call, 0, 0, 0, self.context.rulings[ROUNDING])
            by_total.setdefault(result.total, []).append((label, result))
            used.update(result.rulings)
        tiers = [_tier(total, by_total[total], chosen) for total in sorted(by_total, reverse=True)]
        strengths = ", ".join([label for label, _ in by_total[max(by_total)]])
        name = controls.text_field(self, "name", enter="save")
        saving = controls.row(name, controls.button("Save", "save", "apply"))
        differs = self.seated("sheet") and line != self.from_sheet("", self.seated("sheet"))
        giving = differs and self.apply_button(f"Give {self.name_of('sheet')} these stats")
        shown = [controls.hint("Best calls first. Tap one for its working."), tiers, saving, giving]
        spoken = f"{line}. Best at {strengths}: {words.signed(max(by_total))}."
        return Answer(shown, spoken, sorted(used))

    def do_save(self) -> None:
        name, stats = self.required("name", NAME), self.required("stats", STAT_LINE)
        self.do(party.add, name, stats, seed=self.context.seed)
        self.context.tell(f"{name} is saved in your party.")
        self.forget("name")

    def command(self) -> Played:
        stats = self.required("stats", STAT_LINE)
        return party.set_stats(self.campaign, self.seated("sheet"), stats)
