"""The complications that a saved crew's move has left open, wherever that move was made."""

from jteam.book import answers, controls
from jteam.book.html import Html, html
from jteam.book.widget import Component, Widget, at_field, refusal
from jteam.hints import Callable
from jteam.play import house, moves
from jteam.play.facts import Played
from jteam.screens.calculators.spacecrew.players_phone import is_away_from_mc
from jteam.spacecrew.controls.share_out import ShareOut, starting_with


class Choosing(Component):
    """`settle` takes in the command that closes the choice.

    On a player's own phone, the rest of the crew is one row, and no sheet.
    """

    def __init__(self, owner: Widget, settle: Callable[[Played], object]):
        super().__init__(owner, "choosing")
        self._alone = is_away_from_mc(self)
        waiting = moves.open_choice(self.campaign)
        if not waiting:
            raise ValueError("That choice has been made, perhaps in another tab.")
        (self._key, self._choice), self._settle = waiting, settle
        self.keep_for(self._key, "picks", "share")

    def shares(self) -> ShareOut:
        people = starting_with(self.campaign, self._choice["member"])
        if self._alone:
            people = [people[0], (moves.ELSEWHERE, "The rest of the crew")]
        return ShareOut(self, people, moves.outcome_of(self._choice).picks)

    def _close(self, played: Played) -> None:
        self.forget("picks", "share", "for.picks")
        self._settle(played)

    def do_suffer(self) -> None:
        context, picks = self.context, at_field("choice", self.shares().picks)
        who = self._choice["member"]
        self._close(moves.suffer(context.campaign, who, picks, context.when, self._alone))

    def do_decline(self, paid: str = "") -> None:
        self._close(moves.decline(self.campaign, self._key, bool(paid), self.context.when))

    def view(self) -> Html:
        shares, decline = self.shares(), self.route + "decline"
        optional, to_do = moves.outcome_of(self._choice).optional, shares.to_do()
        why = "" if to_do else refusal(shares.picks)
        if why:
            self.errors["choice"] = why
        if optional and not shares.picked:
            to_do = "Get away unpaid, or be paid with a consequence."
        paid = controls.button("Be paid, and let the MC decide", decline + "|paid")
        other_ways = controls.row(controls.button("Get away unpaid", decline), paid)
        title = moves.title(self.campaign, self._choice)
        apply = controls.button("Apply", self.route + "suffer", "primary")
        skip = not optional and controls.button("Skip (MC’s call)", decline, "quiet")
        topics = [t for name in shares.picked for t in moves.topics_of(shares.known[name])]
        says = answers.says(house.says(self.campaign, *topics))
        parts = [
            html('<p class="outcome">{}: choose</p>', title),
            controls.hint(to_do or "Ready to apply."),
            optional and [other_ways, controls.hint("Or be paid, and pick the consequence here:")],
            [shares.view(), says, controls.error(self, "choice"), controls.row(apply, skip)],
        ]
        return controls.unfolded(self, "choice", parts)
