"""Pick complications and share them out, within the rules."""

from jteam import spacecrew, words
from jteam.fields import Number
from jteam.saves import crew, document
from jteam.widgets import controls
from jteam.widgets.calculator import Answer, Calculator
from jteam.widgets.html import html
from jteam.widgets.spacecrew.picker import PICKS, SHARE, Picker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from jteam.saves.shapes import Record


def starting_with(save: "Record", key: str) -> "list[tuple[str, Record]]":
    return [(key, save["crew"][key])] + [pair for pair in crew.aboard(save) if pair[0] != key]


class Complication(Calculator):
    title = "Take a complication"
    fields = {
        "count": Number("Complications", 1, 2),
        "crew": Number("Others in the crew", 0, 30),
        "picks": PICKS,
        "share": SHARE,
    }
    defaults = {"count": "1", "crew": "2"}
    switches = ("repeat_complication", "suffering_trigger")
    collection = "crew"
    seats = (("member", "Saved crew member", ()),)

    def has_field(self, field: str) -> bool:
        return field in self.fields or field.startswith("share.")

    def follow_link(self, query: "Sequence[Sequence[str]]") -> None:
        super().follow_link(query)
        if self.state.get("count") == "0":
            self.state["count"] = "2" if len(self.peek("picks") or ()) > 1 else "1"

    def link_fields(self) -> dict[str, str]:
        """Shares go by place in the crew, as the link's reader has none of our sheets."""
        picker = self._picker()
        texts = {field: self.text(field) for field in ("count", "picks")}
        texts["crew"] = str(len(picker.people) - 1)
        for index in range(len(picker.picked)):
            for place, (key, _) in enumerate(picker.people):
                if f"share.{index}.{key}" in self.state:
                    texts[f"share.{index}.{place}"] = self.state[f"share.{index}.{key}"]
        return texts

    def _picker(self) -> Picker:
        people: list[tuple[str, Record]]
        if self.seated("member"):
            people = starting_with(self.save, self.state["who.member"])
        else:
            others = range(1, (self.peek("crew") or 0) + 1)
            people = [("0", {"name": "You"})] + [
                (str(n), {"name": f"Crewmate {n}"}) for n in others
            ]
        return Picker(self, people, self.peek("count") or 1)

    def controls(self) -> object:
        return [
            controls.row(
                controls.stepper(self, "count"),
                not self.seated("member") and controls.stepper(self, "crew"),
            ),
            self._picker().view(),
        ]

    def answer(self, values: "dict[str, Any]") -> Answer:
        picker = self._picker()
        used = ["one_list", "thresholds"] + ["repeat_complication"] * (picker.count - 1)
        if picker.to_do():
            return Answer(controls.notice(picker.to_do()), picker.to_do(), used)
        lines = []
        for name, shares in picker.picks():
            each = spacecrew.COMPLICATIONS[name]
            gains = spacecrew.gains(name, [share for _, share in shares])
            taken = [
                f"{sheet['name']} {gain}" for (_, sheet), gain in zip(picker.people, gains) if gain
            ]
            lines.append(
                f"{words.capital(each.track)}: {', '.join(taken)}." if taken else each.text
            )
        member = self.seated("member")
        return Answer(
            [
                [html('<p class="outcome">{}</p>', line) for line in lines],
                controls.button("Apply to the crew", "apply", "apply")
                if member
                else controls.hint("Mark it all, then make any Suffering rolls that it causes."),
            ],
            " ".join(lines),
            used + ["suffering_trigger"] * bool(member),
        )

    def do_pick(self, name: str) -> None:
        self._picker().tap(name)

    def do_apply(self) -> None:
        draft, key = self.context.draft, self.path("member")[1]
        picks = self._picker().picks()
        for choice, due in document.in_order(self.save["choices"]):
            if due["member"] == key and spacecrew.MOVES[due["move"]].outcomes["7-9"].picks == len(
                picks
            ):
                draft.put(("choices", choice), None)
                break
        draft.log(
            f"{self.name_of('member')}: complications",
            crew.suffer(draft, picks, self.context.rulings),
        )
        self.forget("picks", "share")
        self.applied()
