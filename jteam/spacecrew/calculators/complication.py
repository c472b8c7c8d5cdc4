"""Pick complications and share them out, within the rules."""

from jteam import limits
from jteam.book import controls
from jteam.book.calculator import Answer, Calculator, Values
from jteam.book.html import html
from jteam.book.widget import at_field
from jteam.fields import Number
from jteam.hints import Sequence
from jteam.play import moves, playbook
from jteam.play.facts import Played
from jteam.rulings import (
    ONE_LIST,
    REPEAT_COMPLICATION,
    RUNNING_TOTALS,
    SHIP_DAMAGE,
    SUFFERING_TRIGGER,
)
from jteam.screens.calculators.spacecrew.add_on import choosing, follow_through, the_crew
from jteam.screens.calculators.spacecrew.players_phone import is_away_from_mc
from jteam.spacecrew import complications
from jteam.spacecrew.complications import COMPLICATIONS
from jteam.spacecrew.controls.share_out import (
    PICKS,
    SHARE,
    People,
    ShareOut,
    starting_with,
)
from jteam.spacecrew.moves import ALL_MOVES

_YOU = "0"
_COUNT = Number("Complications", 1, max([o.picks for m in ALL_MOVES for o in m.outcomes.values()]))
_OTHERS = Number("Others in the crew", 0, limits.MODIFIER)


def _told(taken: complications.Complication, gains: dict[str, int], people: People) -> str:
    """Who takes what. Where the rules set no share, their own words come first."""
    takes = [
        f"{name} {'take' if key == _YOU else 'takes'} {gains[key]} {taken.track}."
        for key, name in people
        if taken.shared and gains[key]
    ]
    return " ".join(takes if taken.shared and taken.amount else [taken.text] + takes)


class Complication(Calculator):
    title = "Take a complication"
    fields = {"count": _COUNT, "crew": _OTHERS, "picks": PICKS, "share": SHARE}
    defaults = {"count": "1", "crew": "2"}
    switches, forecasts = (REPEAT_COMPLICATION, SUFFERING_TRIGGER), True
    cast, seats = the_crew, (("member", "Saved crew member", ("share",)),)
    more = "Rulings"
    choosing, follow_through = choosing, follow_through

    def from_sheet(self, field: str, key: str) -> str:
        return SHARE.blank

    def has_field(self, field: str) -> bool:
        return field in self.fields or field.startswith("share.")

    def follow_link(self, query: Sequence[Sequence[str]]) -> None:
        super().follow_link(query)
        if self.state.get("count") == "0":
            self.state["count"] = str(min(len(self.shares().picked) or 1, _COUNT.high))

    def link_fields(self) -> dict[str, str]:
        """Shares go by place in the crew, as the link's reader has none of our sheets."""
        shares = choosing(self).shares() if self._has_choice() else self.shares()
        for name in shares.picked:
            if name not in COMPLICATIONS:
                title = shares.known[name].title
                raise ValueError(f"A link cannot carry {title}. Share your house rules instead.")
        texts = {"count": str(shares.count), "crew": str(len(shares.people) - 1)}
        texts["picks"] = self.text("picks")
        for index in range(len(shares.picked)):
            for place, (key, _) in enumerate(shares.people):
                texts[f"share.{index}.{place}"] = self.state.get(f"share.{index}.{key}", "")
        return texts

    def _has_choice(self) -> bool:
        """A saved crew's open choice is made here instead of a free one."""
        return bool(self.seated("member") and self.campaign["choices"])

    def shares(self) -> ShareOut:
        count = self.if_valid("crew", _OTHERS) or 0
        others = [(str(number), f"Crewmate {number}") for number in range(1, count + 1)]
        key = self.seated("member")
        people = starting_with(self.campaign, key) if key else [(_YOU, "You")] + others
        return ShareOut(self, people, self.if_valid("count", _COUNT) or 1)

    def controls(self) -> object:
        numbers = ["count"] if self.seated("member") else ["count", "crew"]
        return not self._has_choice() and [
            controls.steppers(self, *numbers),
            self.shares().view(with_texts=False),
        ]

    def command(self) -> Played:
        picks = self.shares().picks()
        return moves.suffer(
            self.campaign, self.seated("member"), picks, self.context.when, is_away_from_mc(self)
        )

    def do_apply(self) -> None:
        super().do_apply()
        self.forget("picks")

    def answer(self, values: Values) -> Answer:
        shares, seated = self.shares(), self.seated("member")
        used = [ONE_LIST, RUNNING_TOTALS] + [REPEAT_COMPLICATION] * (shares.count - 1)
        if self._has_choice():
            return Answer(None, "", used)
        at_field("picks", lambda: [playbook.complication(self.campaign, n) for n in values[PICKS]])
        if shares.to_do():
            return Answer(controls.notice(shares.to_do()), shares.to_do(), used)
        lines = [_told(shares.known[name], gains, shares.people) for name, gains in shares.picks()]
        by_hand = controls.hint(
            "Mark the whole complication first. Then make any Suffering rolls that it causes."
        )
        shown = [html('<p class="outcome">{}</p>', line) for line in lines]
        onward = self.apply_button("Apply to the crew") if seated else by_hand
        used += [SUFFERING_TRIGGER] * bool(seated)
        used += [SHIP_DAMAGE for name in shares.picked if shares.known[name].damages_ship]
        gaps = [shares.known[name].gap for name in shares.picked]
        return Answer([shown, onward], " ".join(lines), used, result=lines, gaps=gaps)
