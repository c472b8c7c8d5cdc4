"""Make a character, and see their modifier for every usual call."""

from jteam import janus, words
from jteam.memo import remembered
from jteam.saves import document, party
from jteam.widgets import answers, controls
from jteam.widgets.calculator import Answer, Calculator
from jteam.widgets.html import Html, html
from jteam.widgets.janus import stat_grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from jteam.fields import Field
    from jteam.working import Working

_CALLS = [(" + ".join(call), call) for call in janus.usual_calls()]


@remembered
def _tag(label: str, total: int, opened: bool) -> Html:
    name = label.lower().replace(" + ", " ").replace(" ", "_")
    return controls.fold_button("open", answers.result(name, total, label), label, "tag", opened)


def _tier(total: int, results: "list[tuple[str, Working]]", chosen: str | None) -> Html:
    return html(
        '<div class="tier {}"><b>{}</b><div>{}{}</div></div>',
        "good" if total > 0 else "bad" if total < 0 else "",
        words.signed(total),
        [_tag(label, total, label == chosen) for label, _ in results],
        [
            answers.working(result, label, signed=True)
            for label, result in results
            if label == chosen
        ],
    )


class Builder(Calculator):
    title = "Build a character"
    fields = {"stats": document.STAT_LINE}
    defaults = {"stats": stat_grid.EXAMPLE}
    switches = ("rounding",)
    seats = (("sheet", "Saved character", ("stats",)),)

    def kind(self, field: str) -> "Field":
        return document.NAME if field == "name" else super().kind(field)

    def controls(self) -> object:
        return [stat_grid.view(self, "stats"), controls.text_area(self, "stats", 2)]

    def answer(self, values: "dict[str, Any]") -> Answer:
        stats, chosen = values["stats"], self.state.get("open")
        by_total: dict[int, list[tuple[str, Working]]] = {}
        for label, call in _CALLS:
            result = janus.modifier(stats, call, rulings=self.context.rulings)
            by_total.setdefault(result.total, []).append((label, result))
        tiers = [_tier(total, by_total[total], chosen) for total in sorted(by_total, reverse=True)]
        best = max(by_total)
        strengths = ", ".join([label for label, _ in by_total[best]])
        return Answer(
            [controls.hint("Best calls first. Tap one for its working."), tiers, self._saving()],
            f"{stats}. Best at {strengths}: {words.signed(best)}.",
            sorted(
                {
                    name
                    for tier in by_total.values()
                    for _, result in tier
                    for name in result.rulings
                }
            ),
        )

    def _saving(self) -> object:
        if self.seated("sheet"):
            return controls.button(f"Give {self.name_of('sheet')} these stats", "apply", "apply")
        return controls.row(
            controls.text_field(self, "name", enter="save"),
            controls.button("Save", "save", "apply"),
        )

    def do_stat(self, field: str, pole: str, score: str) -> None:
        stat_grid.tap(self, field, pole, score)

    def do_save(self) -> None:
        key = party.add(self.context.draft, self.need("name"), self.need("stats"))
        self.context.tell(f"{self.need('name')} is saved in your party.")
        self.forget("name")
        self.do_set("who.sheet", key)

    def do_apply(self) -> None:
        stats = str(self.need("stats"))
        self.context.draft.put(self.path("sheet") + ("stats",), stats)
        self.context.draft.log(f"{self.name_of('sheet')}: new stats", [stats])
        self.refill("sheet")
        self.applied()
