"""The row on the Fight screen that shows the latest blows between one pair of fighters."""

from jteam.book import controls
from jteam.book.html import NOTHING, Html, html, join
from jteam.caching import cached
from jteam.janus.checks import SIDES
from jteam.play import display_names, fight, pairs
from jteam.play.janus_input_fields import HOLDER
from jteam.play.records import require
from jteam.screens import past_rolls_html, rule_links
from jteam.screens.janus.latest_blows import (
    latest_blows,
    latest_round,
    latest_round_label,
    round_of_blows,
)
from jteam.screens.record_editor import RecordEditor
from jteam.screens.widget_base_classes import PlayComponent, PlayWidget


@cached
def _blow_lines(
    blows: tuple[tuple[Html, bool], ...], round_label: str, is_latest_round: bool
) -> Html:
    """Draw the latest attacks between two fighters, one to a line.

    Each item of `blows` is (a summary of the attack, whether it did damage). The first line starts
    with `round_label`, such as "Round 3".
    """
    prefix = NOTHING
    if round_label:
        # A heading already names the latest round, so only screen readers get its label.
        prefix = html(
            '<span class="{}">{}: </span>', "unseen" if is_latest_round else "", round_label
        )
    lines = []
    for headline, is_hit in blows:
        lines.append(
            html('<span class="{}">{}{}</span> ', "hit" if is_hit else "", prefix, headline)
        )
        prefix = NOTHING
    return html("<span>{}</span>", lines)


class PairingRow(PlayComponent):
    """A row that shows the latest rolls between two fighters.

    Expanding it shows how the totals add up, and lets the referee set who has the initiative.
    """

    def __init__(self, owner: PlayWidget, key: str) -> None:
        super().__init__(owner, "pairing:" + key)
        self._key = key
        self._pairing = require(self.campaign["pairings"], key)

    def editor(self) -> RecordEditor:
        """Return the form in which the referee chooses which fighter attacks first."""
        editor = RecordEditor(self, "editor", "pairings/" + self._key, self._key)
        editor.bind("holder", HOLDER, self._pairing["holder"], pairs.set_initiative)
        return editor

    def do_unpair(self) -> None:
        self.context.show_and_say(self.do(pairs.unpair, self._key).label + ": done.")

    def _initiative_select(self) -> Html:
        if self._pairing["single"]:
            return NOTHING
        name_of = display_names.janus(self.campaign)
        fighters = [(side, name_of[self._pairing[side]]) for side in SIDES]
        return controls.select(self.editor(), "holder", [("none", "Not rolled")] + fighters)

    def _details(self, title: str) -> Html:
        """Draw the latest rolls in full and, if the two are still fighting, their controls."""
        parts = [rule_links.reports_with_links(self, self._pairing["latest"])]
        if self._key in dict(pairs.live(self.campaign)):
            unpair = controls.button("Unpair", self.route + "unpair", spoken=title)
            parts.append(controls.row(self._initiative_select(), unpair))
        return controls.unfolded(self, "open", parts)

    def _blows_label(self) -> Html:
        blows = [
            (past_rolls_html.headline(report), report["results"].get("boxes", "0") != "0")
            for report in latest_blows(self._pairing)
        ]
        is_latest = round_of_blows(self._pairing) == latest_round(self.campaign)
        return _blow_lines(tuple(blows), latest_round_label(self._pairing), is_latest)

    def view(self) -> Html:
        pairing = self._pairing
        title = fight.title(self.campaign, pairing)
        if pairing["latest"]:
            label = self._blows_label()
        elif self._key not in dict(pairs.live(self.campaign)):
            label = html("<span>{}: ended before they rolled</span>", title)
        elif pairs.starts_next_round(self.campaign, pairing):
            label = html("<span>{}: starts next round</span>", title)
        else:
            label = html("<span>{}: nothing rolled yet</span>", title)
        below = NOTHING
        if self.state.get("open") == self._key:
            below = self._details(title)
        elif pairing["latest"]:
            below = join(past_rolls_html.table_says(pairing["latest"][-1].get("says", ())))
        button = controls.fold(self, "open", label, self._key)
        return html('<li id="{}">{}{}</li>', self.element_id(self._key), button, below)
