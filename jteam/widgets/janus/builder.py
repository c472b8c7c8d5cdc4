"""Make a character, and see their modifier for every usual call."""

from jteam import janus
from jteam.saves import document, party
from jteam.widgets import answers, controls, words
from jteam.widgets.calculator import Answer, Calculator
from jteam.widgets.html import html
from jteam.widgets.janus import stat_grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from jteam.fields import Field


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
        calls = janus.usual_calls()
        results = [janus.modifier(values["stats"], c, rulings=self.context.rulings) for c in calls]
        totals = sorted({result.total for result in results}, reverse=True)
        chosen = self.state.get("open")
        tiers, best = [], []
        for total in totals:
            chips, working = [], None
            for call, result in zip(calls, results):
                if result.total == total:
                    label = " + ".join(call)
                    name = "_".join(call).lower().replace(" ", "_")
                    chips.append(
                        controls.fold(self, "open", answers.result(name, total, label), name, "tag")
                    )
                    best += [label] if total == totals[0] else []
                    if name == chosen:
                        working = answers.working(result, label, signed=True)
            tone = "good" if total > 0 else "bad" if total < 0 else ""
            tiers.append(
                html(
                    '<div class="tier {}"><b>{}</b><div>{}{}</div></div>',
                    tone,
                    words.signed(total),
                    chips,
                    working,
                )
            )
        return Answer(
            [controls.hint("Best calls first. Tap one for its working."), tiers, self._saving()],
            f"{values['stats']}. Best at {', '.join(best)}: {words.signed(totals[0])}.",
            [ruling for result in results for ruling in result.rulings],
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
