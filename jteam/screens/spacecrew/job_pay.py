"""The form that hands out the pay for a job that the crew has finished."""

from jteam import limits
from jteam.book import controls
from jteam.book.html import Html
from jteam.fields import Number
from jteam.play import costs, display_names
from jteam.screens.layout import table_aid
from jteam.screens.past_rolls_html import table_answers
from jteam.screens.spacecrew.apply_move_result import apply_and_show
from jteam.screens.widget_base_classes import PlayComponent, PlayWidget

_CREDIT_EACH = Number("How much", 1, limits.CREDIT)
_NO_RULE_FOR_PAY = "The rules do not say what a job pays."


class JobPay(PlayComponent):
    """The form that pays crew members for the oldest job that is still unpaid.

    `candidates` lists the crew members who can be paid. `leaders` lists who led each unpaid job,
    oldest job first. The form starts with only the job's leader selected.
    """

    fields = {"each": _CREDIT_EACH}
    defaults = {"each": "1"}

    def __init__(self, owner: PlayWidget, candidates: list[str], leaders: list[str]) -> None:
        super().__init__(owner, "job_pay")
        if not leaders:
            raise ValueError("No job is waiting to be paid.")
        self._candidates = candidates
        self._leader = leaders[0]
        self._unpaid_jobs = len(leaders)

    def _is_chosen(self, key: str) -> bool:
        if "paid." + key in self.state:
            return self.state["paid." + key] != ""
        return key == self._leader

    def _payees(self) -> list[str]:
        return [key for key in self._candidates if self._is_chosen(key)]

    def do_to(self, key: str) -> None:
        """Select or deselect the crew member with this id, as someone to be paid."""
        self.state["paid." + key] = "" if key in self._payees() else "yes"

    def _pay_out(self, payees: list[str], credit_each: int) -> None:
        played = costs.pay_out(self.campaign, payees, credit_each, self.context.when, self._leader)
        apply_and_show(self, played)
        self.forget("paid", "each")

    def do_pay(self) -> None:
        if not self._payees():
            raise ValueError("Pick who gets the pay first.")
        self._pay_out(self._payees(), self.required("each", _CREDIT_EACH))

    def do_drop(self) -> None:
        """Close the job without paying anyone."""
        self._pay_out([], 0)

    def _question(self) -> str:
        leader = display_names.crew(self.campaign).get(self._leader)
        if self._unpaid_jobs == 1:
            job = f"{leader}’s job" if leader else "the job"
            return f"Who gets the pay for {job}?"
        oldest = f"the oldest, which {leader} led" if leader else "the oldest"
        return f"{self._unpaid_jobs} jobs are unpaid. Who gets the pay for {oldest}?"

    def view(self) -> Html:
        name_of = display_names.crew(self.campaign)
        payees = self._payees()
        chips = [
            controls.toggle(name_of[key], f"{self.route}to|{key}", key in payees)
            for key in self._candidates
        ]
        credit = self.if_valid("each", _CREDIT_EACH) or 0
        label = f"Pay {credit:,} credit"
        if len(payees) > 1:
            label += " each"
        return controls.unfolded(
            self,
            "pay",
            controls.group(self._question(), controls.chips(chips)),
            controls.stepper(self, "each"),
            controls.row(
                controls.button(label, self.route + "pay", "primary"),
                controls.button("No pay", self.route + "drop", "quiet"),
            ),
            table_answers(self, "payout") or table_aid(_NO_RULE_FOR_PAY),
        )
