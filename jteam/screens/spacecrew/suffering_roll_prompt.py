"""The row for a Suffering roll that a crew member owes, with buttons to roll it or waive it."""

from jteam import words
from jteam.book import controls
from jteam.book.dice_pad import DicePad
from jteam.book.html import Html, html
from jteam.dice import Roll
from jteam.play import display_names, moves
from jteam.play.records import require
from jteam.screens.calculators.spacecrew.is_player_or_referee import is_away_from_mc
from jteam.screens.modifier_picker import ModifierPicker
from jteam.screens.spacecrew.apply_move_result import apply_and_show
from jteam.screens.spacecrew.move_preview import MovePreview
from jteam.screens.widget_base_classes import PlayComponent, PlayWidget
from jteam.spacecrew.controls.dice_and_odds_for_moves import MovePad
from jteam.spacecrew.moves import MOVES

_MODIFIERS_PREFIX = "tapped_for."
"""This and an owed roll's id name the field that lists the house modifiers tapped for that roll."""


def forget_modifiers_of_finished_rolls(widget: PlayWidget) -> None:
    """Clear the modifiers selected for Suffering rolls that have since been made or waived.

    Otherwise they could carry over to a later roll that is given the same id.
    """
    for field in list(widget.state):
        if field.startswith(_MODIFIERS_PREFIX):
            key = field[len(_MODIFIERS_PREFIX) :]
            if key not in widget.campaign["owed"]:
                widget.forget(field)


class OwedRoll(PlayComponent):
    """The row for a Suffering roll that a crew member still has to make.

    `key` is the roll's id.
    """

    def __init__(self, owner: PlayWidget, key: str) -> None:
        # Several rolls can be waiting. Each button's action includes its own roll's id, so that a
        # double tap cannot make two rolls.
        super().__init__(owner, "owed_roll:" + key)
        self._key = key
        self._owed = require(self.campaign["owed"], key)
        self._member = self._owed["member"]
        self._move = MOVES[self._owed["move"]]
        self._preview = MovePreview(self, self._member, self._move, _MODIFIERS_PREFIX + key)

    def modifier_picker(self) -> ModifierPicker:
        return self._preview.modifier_picker

    def dice(self) -> DicePad:
        name = display_names.crew(self.campaign)[self._member]
        return MovePad(self, [("owed." + self._key, name)], self._make_roll, purpose=self._key)

    def _make_roll(self, rolls: list[Roll]) -> None:
        played = moves.make(
            self.campaign,
            self._member,
            self._move.name,
            rolls[0],
            when=self.context.when,
            named=self._preview.bonuses(),
            away_from_mc=is_away_from_mc(self.context),
        )
        apply_and_show(self, played)
        self._close_pad()

    def do_waive(self) -> None:
        apply_and_show(self, moves.waive(self.campaign, self._key))
        if self.state.get("pad") == self._key:
            self._close_pad()

    def _close_pad(self) -> None:
        """Hide this roll's dice pad, and deselect any other crew member in the form for moves."""
        self.forget("pad", "for.owed")
        # The pad for that member's move would appear in the same place, and could be tapped by
        # accident.
        if self.state.get("mover") not in (None, self._member):
            self.state["mover"] = ""

    def _outcomes_and_pad(self, modifier: int) -> Html:
        outcomes = self._preview.outcomes(modifier)
        if self.state.get("pad") != self._key:
            return outcomes
        pad = self.dice().view("Roll on screen", real=True)
        return controls.unfolded(self, "pad", outcomes, pad)

    def row(self) -> Html:
        title = moves.title(self.campaign, self._owed)
        modifier = moves.modifier(self.campaign, self._member, self._move.name)
        stat = f"{self._move.adds(self.context.rulings)} {words.signed(modifier)}"
        real_dice = html('Real dice<span class="unseen"> for {}</span>', title)
        buttons = [
            controls.button("Waive", self.route + "waive", style="quiet", spoken=title),
            controls.fold(self, "pad", real_dice, self._key, style="btn real-dice"),
            controls.button("Roll", self.route + "dice/roll", style="primary", spoken=title),
        ]
        below = [
            self.modifier_picker().view(),
            self._preview.bonus_note(),
            self._outcomes_and_pad(modifier),
        ]
        markup = '<li><div class="person owed"><p><b>{}</b> <small>{}</small></p>{}</div>{}</li>'
        return html(markup, title, stat, buttons, below)
