"""The notice that says how a calculator's Apply button changed a saved character."""

import json

from jteam.book import controls
from jteam.book.html import NOTHING, Html, html
from jteam.book.widget import Widget
from jteam.json_text import dump_in_order
from jteam.play.facts import Played
from jteam.screens import past_rolls_html
from jteam.screens.widget_base_classes import PlayComponent


class AppliedNotice(PlayComponent):
    """A notice of how a calculator's Apply button changed a saved character.

    It is shown until the next tap, or until the change is undone.
    """

    def __init__(self, add_on: Widget) -> None:
        super().__init__(add_on, "receipt")

    def issue(self, played: Played) -> None:
        self.state["applied"] = self.context.seed
        self.state["applied.report"] = dump_in_order(played.facts[0].report(self.context.when))
        self.reveal("applied")

    def is_shown(self) -> bool:
        return "applied" in self.state and self.context.history.stands(self.state["applied"])

    def do_dismiss(self) -> None:
        self.forget("applied")

    def view(self, with_button: bool = True) -> Html:
        if not self.is_shown():
            return NOTHING
        report = past_rolls_html.report_list(
            [json.loads(self.state["applied.report"])], self.context.when
        )
        again = controls.button("Work out another", self.route + "dismiss", "quiet")
        markup = '<div class="applied" id="{}"><b class="aid">Done</b>{}{}</div>'
        return html(markup, self.element_id("applied"), report, again if with_button else NOTHING)
