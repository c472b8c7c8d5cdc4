"""Shows the latest move's result, and whatever it left to do: complications, pay or more rolls."""

from jteam import words
from jteam.book import controls
from jteam.book.html import Content, Html, html, join
from jteam.play import crew, effects_awaiting_referee, moves
from jteam.play.data_types_for_both_games import Report
from jteam.play.records import in_order
from jteam.screens import rule_links
from jteam.screens.calculators.spacecrew.complication_picker import ComplicationPicker
from jteam.screens.layout import row_list
from jteam.screens.spacecrew.apply_move_result import apply_and_show
from jteam.screens.spacecrew.job_pay import JobPay
from jteam.screens.spacecrew.mc_tasks import McTasks
from jteam.screens.spacecrew.suffering_roll_prompt import (
    OwedRoll,
    forget_modifiers_of_finished_rolls,
)
from jteam.screens.widget_base_classes import PlayComponent, PlayWidget


class MoveResults(PlayComponent):
    """Shows the latest move's result, and what the players still have to do.

    They may have to choose complications, share out pay or make Suffering rolls. Pass a crew
    member's id as `only_member` to leave out the rest of the crew.
    """

    def __init__(self, owner: PlayWidget, only_member: str = "") -> None:
        super().__init__(owner, "results")
        self._only_member = only_member

    def complication_picker(self) -> ComplicationPicker:
        return ComplicationPicker(self, lambda played: apply_and_show(self, played))

    def owed_roll(self, key: str) -> OwedRoll:
        return OwedRoll(self, key)

    def mc_tasks(self) -> McTasks:
        return McTasks(self, "mc_tasks")

    def job_pay(self) -> JobPay:
        candidates = [key for key in crew.aboard(self.campaign) if self._includes(key)]
        return JobPay(self, candidates, self._leaders_of_unpaid_jobs())

    def _includes(self, key: str) -> bool:
        """Whether this screen shows results for the crew member whose id is `key`."""
        return not self._only_member or key == self._only_member

    def _leaders_of_unpaid_jobs(self) -> list[str]:
        return [key for key in self.campaign["ship"].get("unpaid", []) if self._includes(key)]

    def _owed_rolls(self) -> list[str]:
        every_owed = in_order(self.campaign["owed"])
        return [key for key, roll in every_owed if self._includes(roll["member"])]

    def owed_rolls_and_unpaid_jobs(self) -> list[str]:
        """Return the ids of the Suffering rolls still owed, then of each unpaid job's leader."""
        return self._owed_rolls() + self._leaders_of_unpaid_jobs()

    def latest_reports(self) -> list[Report]:
        reports = self.campaign["ship"]["latest"]
        return [report for report in reports if self._includes(report.get("who", ""))]

    def must_choose(self) -> bool:
        """Whether a crew member shown here has yet to choose a move's complications.

        Complications are the setbacks that a roll can bring. They must be chosen before another
        move can be made.
        """
        waiting = moves.open_choice(self.campaign)
        if not waiting:
            return False
        _, choice = waiting
        return self._includes(choice["member"])

    def _still_to_do(self) -> Html:
        """Draw the controls for finishing earlier moves.

        A move can leave complications to choose, a job's pay to settle or Suffering rolls to make.
        The MC also sees any effects that players have left for the MC to apply.
        """
        owed = self._owed_rolls()
        owed_heading = words.count(len(owed), "Suffering roll") + " owed"
        parts = []
        # The pay and the rolls wait until the complications have been chosen.
        if self.must_choose():
            parts.append(self.complication_picker().view())
            if owed:
                parts.append(controls.hint(owed_heading, ", once this is applied."))
        else:
            if self._leaders_of_unpaid_jobs():
                parts.append(self.job_pay().view())
            if owed:
                parts.append(html("<h3>{}</h3>", owed_heading))
                rows = [self.owed_roll(key).row() for key in owed]
                parts.append(row_list(rows))
        if not self._only_member and effects_awaiting_referee.waiting(self.campaign):
            parts.append(self.mc_tasks().view())
        return join(parts)

    def view(self, under_result: Content = None) -> Html:
        forget_modifiers_of_finished_rolls(self)
        return html(
            '<div class="move-results" id="{}"><div id="{}" tabindex="-1">{}{}</div>{}</div>',
            self.element_id("move-results"),
            self.element_id("latest"),
            rule_links.reports_with_links(self, self.latest_reports()),
            under_result,
            self._still_to_do(),
        )
