"""The button for one move on a player's own page, and the dice pad that it can open."""

from jteam import limits, words
from jteam.book import controls
from jteam.book.dice_pad import DicePad
from jteam.book.html import NOTHING, Html, html
from jteam.dice import Roll
from jteam.fields import Number
from jteam.play import move_lookup, moves
from jteam.screens.spacecrew.apply_move_result import apply_and_show
from jteam.screens.spacecrew.move_preview import MovePreview
from jteam.screens.widget_base_classes import PlayComponent, PlayWidget
from jteam.spacecrew.controls.dice_and_odds_for_moves import MovePad
from jteam.spacecrew.moves import CREW_SIZE

_OTHERS = Number("Others on the job", 0, limits.MODIFIER)


class MoveButton(PlayComponent):
    """The button that rolls one move on a player's own page.

    `key` is the id of the player's crew member. If the move's modifier is the crew's size, the
    button first asks how many others are on the job.
    """

    fields = {"others": _OTHERS}

    def __init__(self, owner: PlayWidget, key: str, move_name: str) -> None:
        super().__init__(owner, "move:" + move_name)
        self._key = key
        self._move = move_lookup.move(self.campaign, move_name)
        self._preview = MovePreview(self, key, self._move)
        self._stat = self._move.adds(self.context.rulings)
        self._adds_crew_size = self._stat == CREW_SIZE

    def _saved_modifier(self) -> int:
        """Return the modifier for this move, worked out from the crew's sheets on this device."""
        return moves.modifier(self.campaign, self._key, self._move.name)

    def text(self, field: str) -> str:
        # The only field is "others", which starts as the number of other crew members aboard.
        return self.state.get(field, str(self._saved_modifier()))

    def _modifier_before_bonuses(self) -> int | None:
        """Return what this move adds to the dice, before gear and house rules.

        Most moves add a stat. If this move adds the number of helpers instead, return the number
        that the player entered, or None if it is invalid.
        """
        if self._adds_crew_size:
            return self.if_valid("others", _OTHERS)
        return self._saved_modifier()

    def dice(self) -> DicePad:
        return MovePad(self, [("dice", "")], self._make_move, purpose=self._move.name)

    def _make_move(self, rolls: list[Roll]) -> None:
        played = moves.make(
            self.campaign,
            self._key,
            self._move.name,
            rolls[0],
            added=self.required("others", _OTHERS) if self._adds_crew_size else None,
            when=self.context.when,
            named=self._preview.bonuses(),
            away_from_mc=True,
        )
        apply_and_show(self, played)
        self.forget("pad", "named", "others")

    def do_tap(self) -> None:
        """Roll the move, or open its dice buttons if the player must enter something first.

        The player may have to enter the crew's size, or the numbers rolled on real dice.
        """
        moves.check_may_move(self.campaign, self._key)
        if self._adds_crew_size or self.context.event.get("real_dice"):
            self.do_fold("pad", self._move.name)
        else:
            self.dice().do_roll()

    def view(self) -> Html:
        modifier = self._preview.with_bonuses(self._saved_modifier())
        caption = f"{words.capital(self._stat)} {words.signed(modifier)}"
        label = html("<b>{}</b> <small>{}</small>", self._move.title, caption)
        return controls.button(label, self.route + "tap", style="move")

    def open_pad(self) -> Html:
        """Draw the text that says when this move applies, its outcomes, and its dice buttons."""
        markup = '<p class="called"><b>{}</b> <small>When {}.</small></p>'
        trigger = html(markup, self._move.title, self._move.when)
        others = controls.stepper(self, "others") if self._adds_crew_size else NOTHING
        return controls.unfolded(
            self,
            "pad",
            controls.row(trigger, others),
            self._preview.bonus_note(),
            self._preview.outcomes(self._modifier_before_bonuses()),
            self.dice().view(),
        )
