"""The complications that a saved crew's move has left open, wherever that move was made."""

from jteam.hints import Callable
from jteam.play import moves
from jteam.play.facts import Played
from jteam.play.records import in_order
from jteam.widgets import controls
from jteam.widgets.calculator import Calculator, refusal
from jteam.widgets.html import Html, html
from jteam.widgets.spacecrew.share_out import ShareOut, starting_with
from jteam.widgets.widget import Component, Widget


class Choosing(Component):
    """`settle` takes in the command that closes the choice."""

    def __init__(self, owner: Widget, settle: Callable[[Played], object]) -> None:
        super().__init__(owner, "choosing")
        waiting = moves.open_choice(self.campaign)
        if not waiting:
            raise ValueError("That choice has been made, perhaps in another tab.")
        (self._key, self._choice), self._settle = waiting, settle
        self.keep_for(self._key, "picks", "share")

    def shares(self) -> ShareOut:
        people = starting_with(self.campaign, self._choice["member"])
        return ShareOut(self, people, moves.outcome_of(self._choice).picks)

    def _close(self, played: Played) -> None:
        self.forget("picks", "share", "for.picks")
        self._settle(played)

    def do_suffer(self) -> None:
        context, picks = self.context, self.shares().picks()
        self._close(moves.suffer(context.campaign, self._choice["member"], picks, context.when))

    def do_decline(self, paid: str = "") -> None:
        self._close(moves.decline(self.campaign, self._key, bool(paid), self.context.when))

    def view(self) -> Html:
        shares, decline = self.shares(), self.route + "decline"
        optional, to_do = moves.outcome_of(self._choice).optional, shares.to_do()
        why = "" if to_do else refusal(shares.picks)
        if why:
            self.errors["choice"] = why
        paid = controls.button("Paid; the MC’s own consequence", decline + "|paid")
        other_ways = controls.row(controls.button("Get away unpaid", decline), paid)
        title = moves.title(self.campaign, self._choice)
        parts = [
            html('<p class="outcome">{}: choose</p>', title),
            optional and [other_ways, controls.hint("Or be paid, and take one of these:")],
            [shares.view(), to_do and controls.notice(to_do), controls.error(self, "choice")],
            controls.button("Apply", self.route + "suffer", "primary"),
            not optional and controls.button("Skip (MC’s call)", decline, "quiet"),
        ]
        return controls.unfolded(self, "choice", parts)


def choosing(calculator: Calculator) -> Choosing:
    return Choosing(calculator, calculator.apply)


def follow_through(calculator: Calculator) -> object:
    """What a seated crew has still to do: the open choice, and then any rolls that are owed."""
    campaign = calculator.campaign
    if not calculator.seated("member"):
        return None
    if campaign["choices"]:
        return choosing(calculator).view()
    owed = ", ".join([moves.title(campaign, due) for _, due in in_order(campaign["owed"])])
    link = controls.link(calculator, "play/crew/", "Roll on the Crew screen")
    onward = html('<p class="onward">{}</p>', link)
    return owed and [controls.notice(f"Owed: {owed}."), onward]
