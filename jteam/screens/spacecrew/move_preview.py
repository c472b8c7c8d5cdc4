"""Shows a move before it is rolled: the bonuses that count, and the chance of each outcome."""

from jteam import spacecrew, words
from jteam.book import answers, controls
from jteam.book.html import NOTHING, Html, html, join
from jteam.caching import cached
from jteam.house_rule_modifiers import Bonus, house_terms, with_house_modifiers
from jteam.play import crew, house_rule_lookup, moves
from jteam.screens import past_rolls_html
from jteam.screens.modifier_picker import ModifierPicker
from jteam.screens.widget_base_classes import PlayWidget
from jteam.spacecrew.controls.dice_and_odds_for_moves import CHANCES, TONES
from jteam.spacecrew.moves import BAND_TITLES, BANDS, Move


@cached
def _outcome_list(texts: tuple[str, ...], modifier: int | None) -> Html:
    """Draw the text of each of a move's possible outcomes, with the chance of rolling it.

    The chances are left out if `modifier` is None.
    """
    rows = []
    for band, result_name, text in zip(BANDS, CHANCES, texts):
        percent = NOTHING
        if modifier is not None:
            chance = float(spacecrew.move_odds(modifier)[band])
            percent = answers.result(result_name, chance, words.percent(chance))
        markup = '<div class="{}"><dt>{}</dt><dd>{}</dd><dd>{}</dd></div>'
        rows.append(html(markup, TONES[band], BAND_TITLES[band], text, percent))
    return html('<dl class="outcomes">{}</dl>', rows)


class MovePreview:
    """Shows the bonuses and the chance of each outcome for a move about to be rolled.

    Args:
        widget: The part of the screen that draws the preview.
        key: The id of the crew member who rolls.
        field: The key in `widget.state` that lists the selected house-rule modifiers.
    """

    def __init__(self, widget: PlayWidget, key: str, move: Move, field: str = "named") -> None:
        self._widget = widget
        self._key = key
        self._move = move
        self._kinds = moves.kinds_of(widget.campaign, move.name)
        self.modifier_picker = ModifierPicker(
            widget, "spacecrew", lambda kind: kind in self._kinds, field
        )
        """The buttons that select house-rule modifiers.

        For taps to reach them, `widget` must have a `modifier_picker()` method that returns this.
        """

    def bonuses(self) -> list[Bonus]:
        """Return the bonuses and penalties from gear and from house rules.

        Only gear that the crew member is using is included. A house-rule modifier is included only
        if the reader has selected it.
        """
        member = crew.sheet_of(self._widget.campaign, self._key)
        return house_rule_lookup.gear_in_use(member) + self.modifier_picker.chosen()

    def with_bonuses(self, modifier: int) -> int:
        """Return `modifier` plus the gear and house-rule bonuses that apply to this move."""
        return with_house_modifiers(modifier, self.bonuses(), *self._kinds).total

    def bonus_note(self) -> Html:
        """List the bonuses that count for this move, or draw nothing if none does."""
        terms = house_terms(self.bonuses(), *self._kinds)
        if not terms:
            return NOTHING
        listed = ", ".join([f"{words.label(term)} {words.signed(term.value)}" for term in terms])
        return controls.hint(f"With {listed}.")

    def outcomes(self, modifier: int | None) -> Html:
        """Draw each outcome and its chance. If the modifier is None, leave out the chances."""
        campaign = self._widget.campaign
        outcomes = [self._move.outcomes[band] for band in BANDS]
        texts = tuple([moves.outcome_text(campaign, outcome) for outcome in outcomes])
        total = None if modifier is None else self.with_bonuses(modifier)
        gaps = [outcome.gap for outcome in outcomes if not outcome.text]
        house_answers = house_rule_lookup.table_answers(campaign, *gaps)
        return join(_outcome_list(texts, total), past_rolls_html.table_says(house_answers))
