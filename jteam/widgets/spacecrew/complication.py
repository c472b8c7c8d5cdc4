"""Pick complications and share them out, within the rules."""

from jteam import limits, words
from jteam.fields import Number
from jteam.hints import Sequence
from jteam.play import moves
from jteam.play.facts import Played
from jteam.rulings import ONE_LIST, REPEAT_COMPLICATION, RUNNING_TOTALS, SUFFERING_TRIGGER
from jteam.spacecrew.complications import COMPLICATIONS
from jteam.spacecrew.moves import ALL_MOVES
from jteam.widgets import controls
from jteam.widgets.calculator import Answer, Calculator, Values
from jteam.widgets.html import html
from jteam.widgets.spacecrew.choosing import choosing, follow_through
from jteam.widgets.spacecrew.share_out import CREW, PICKS, SHARE, ShareOut, starting_with

_COUNT = Number("Complications", 1, max([o.picks for m in ALL_MOVES for o in m.outcomes.values()]))
_OTHERS = Number("Others in the crew", 0, limits.MODIFIER)


class Complication(Calculator):
    title = "Take a complication"
    fields = {"count": _COUNT, "crew": _OTHERS, "picks": PICKS, "share": SHARE}
    defaults = {"count": "1", "crew": "2"}
    switches, forecasts = (REPEAT_COMPLICATION, SUFFERING_TRIGGER), True
    cast, seats = CREW, (("member", "Saved crew member", ("share",)),)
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
        people = starting_with(self.campaign, key) if key else [("0", "You")] + others
        return ShareOut(self, people, self.if_valid("count", _COUNT) or 1)

    def controls(self) -> object:
        numbers = ["count"] if self.seated("member") else ["count", "crew"]
        return not self._has_choice() and [controls.steppers(self, *numbers), self.shares().view()]

    def command(self) -> Played:
        picks = self.shares().picks()
        return moves.suffer(self.campaign, self.seated("member"), picks, self.context.when)

    def do_apply(self) -> None:
        super().do_apply()
        self.forget("picks")

    def answer(self, values: Values) -> Answer:
        shares, seated = self.shares(), self.seated("member")
        used = [ONE_LIST, RUNNING_TOTALS] + [REPEAT_COMPLICATION] * (shares.count - 1)
        if self._has_choice():
            return Answer(None, "", used)
        if shares.to_do():
            return Answer(controls.notice(shares.to_do()), shares.to_do(), used)
        lines = []
        for name, gains in shares.picks():
            taken = ", ".join([f"{who} {gains[key]}" for key, who in shares.people if gains[key]])
            track = COMPLICATIONS[name].track
            text = COMPLICATIONS[name].text
            lines.append(f"{words.capital(track)}: {taken}." if track and taken else text)
        by_hand = controls.hint("Mark it all, then make any Suffering rolls that it causes.")
        shown = [html('<p class="outcome">{}</p>', line) for line in lines]
        onward = self.apply_button("Apply to the crew") if seated else by_hand
        return Answer([shown, onward], " ".join(lines), used + [SUFFERING_TRIGGER] * bool(seated))
