"""The panel for choosing the complications that result from a saved crew member's move."""

from jteam.book import answers, controls
from jteam.book.html import NOTHING, Content, Html, join
from jteam.book.widget import Widget, at_field, refusal
from jteam.play import complication_effects, house_rule_lookup, moves
from jteam.play.facts import Played
from jteam.screens import past_rolls_html
from jteam.screens.calculators.spacecrew.is_player_or_referee import is_away_from_mc
from jteam.screens.calculators.spacecrew.saved_crew import saved_crew
from jteam.screens.widget_base_classes import PlayComponent
from jteam.spacecrew.controls.choose_complications import ShareOut
from jteam.typing_compat import Callable


class ComplicationPicker(PlayComponent):
    """The panel for choosing a move's complications, and sharing them among the crew.

    Once the reader has chosen, it calls `settle` with the changed campaign and what to log.
    """

    def __init__(self, owner: Widget, settle: Callable[[Played], object]) -> None:
        super().__init__(owner, "complication_picker")
        waiting = moves.open_choice(self.campaign)
        if not waiting:
            raise ValueError("That choice has been made, perhaps in another tab.")
        self._key, self._choice = waiting
        self._settle = settle
        self._is_away_from_mc = is_away_from_mc(self.context)
        self.keep_for(self._key, "picks", "share")

    def shares(self) -> ShareOut:
        saved = saved_crew(self.campaign, self._choice["member"])
        people = saved.people
        if self._is_away_from_mc:
            # A player's own phone may not have the other members' sheets, so they share one row.
            people = [people[0], (complication_effects.ELSEWHERE, "The rest of the crew")]
        return ShareOut(self, people, moves.outcome_of(self._choice).picks, saved)

    def _picks(self) -> "list[complication_effects.Pick]":
        return self.shares().sharing().gains(self.context.rulings)

    def _close(self, played: Played) -> None:
        self.forget("picks", "share", "for.picks")
        self._settle(played)

    def do_suffer(self) -> None:
        picks = at_field("choice", self._picks)
        who = self._choice["member"]
        self._close(
            moves.suffer(self.campaign, who, picks, self.context.when, self._is_away_from_mc)
        )

    def do_decline(self, paid: str = "") -> None:
        self._close(moves.decline(self.campaign, self._key, bool(paid), self.context.when))

    def _decline_buttons(self) -> Html:
        """Draw the "Get away unpaid" and "Be paid, and let the MC decide" buttons.

        Both let the player finish a job without picking a consequence.
        """
        unpaid = controls.button("Get away unpaid", self.route + "decline")
        paid = controls.button("Be paid, and let the MC decide", self.route + "decline|paid")
        return join(
            controls.row(unpaid, paid), controls.hint("Or be paid, and pick the consequence here:")
        )

    def view(self) -> Html:
        shares = self.shares()
        sharing = shares.sharing()
        is_optional = moves.outcome_of(self._choice).optional
        to_do = sharing.to_do()
        why_not = "" if to_do else refusal(self._picks)
        if why_not:
            self.errors["choice"] = why_not
        if is_optional and not sharing.picked:
            to_do = "Get away unpaid, or be paid with a consequence."
        buttons = [controls.button("Apply", self.route + "suffer", "primary")]
        if not is_optional:
            buttons.append(controls.button("Skip (MC’s call)", self.route + "decline", "quiet"))
        topics = [
            topic for each in sharing.picked for topic in complication_effects.topics_of(each)
        ]
        parts: Content = [
            answers.statement(moves.title(self.campaign, self._choice), ": choose"),
            controls.hint(to_do or "Ready to apply."),
            self._decline_buttons() if is_optional else NOTHING,
            shares.view(),
            past_rolls_html.table_says(house_rule_lookup.table_answers(self.campaign, *topics)),
            controls.error(self, "choice"),
            controls.row(buttons),
        ]
        return controls.unfolded(self, "choice", parts)
