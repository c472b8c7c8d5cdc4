"""A move before it is rolled: the table's modifiers that count, each outcome, and its chance."""

from jteam import spacecrew, words
from jteam.book import answers, controls
from jteam.book.html import Html, html
from jteam.caching import cached
from jteam.house_modifiers import Bonus, house_terms, with_house_modifiers
from jteam.play import crew, house_lookup, moves
from jteam.screens import reports
from jteam.screens.modifier_picker import ModifierPicker
from jteam.screens.widget import PlayWidget
from jteam.spacecrew.controls.rolling import CHANCES, TONES
from jteam.spacecrew.moves import BAND_TITLES, BANDS, Move


@cached
def _table(texts: tuple[str, ...], modifier: int | None) -> Html:
    rows = []
    for band, result, text in zip(BANDS, CHANCES, texts):
        chance = None if modifier is None else float(spacecrew.move_odds(modifier)[band])
        shown = chance is not None and answers.result(result, chance, words.percent(chance))
        markup = '<div class="{}"><dt>{}</dt><dd>{}</dd><dd>{}</dd></div>'
        rows.append(html(markup, TONES[band], BAND_TITLES[band], text, shown))
    return html('<dl class="outcomes">{}</dl>', rows)


class MovePreview:
    """One person's move. Its `offers` are the `widget`'s component of that name.

    `field` holds the house modifiers that have been tapped for this roll.
    """

    def __init__(self, widget: PlayWidget, key: str, move: Move, field: str = "named") -> None:
        self._widget, self._key, self._move = widget, key, move
        self._kinds = moves.kinds_of(widget.campaign, move.name)
        self.offers = ModifierPicker(widget, "spacecrew", lambda kind: kind in self._kinds, field)

    def named(self) -> list[Bonus]:
        return (
            house_lookup.gear_in_use(crew.sheet_of(self._widget.campaign, self._key))
            + self.offers.chosen()
        )

    def total(self, modifier: int) -> int:
        return with_house_modifiers(modifier, self.named(), *self._kinds).total

    def counted(self) -> object:
        terms = house_terms(self.named(), *self._kinds)
        named = [f"{words.label(term)} {words.signed(term.value)}" for term in terms]
        return named and controls.hint(f"With {', '.join(named)}.")

    def outcomes(self, modifier: int | None) -> object:
        each = [self._move.outcomes[band] for band in BANDS]
        texts = tuple([moves.outcome_text(self._widget.campaign, outcome) for outcome in each])
        says = house_lookup.table_answers(
            self._widget.campaign, *[outcome.gap for outcome in each if not outcome.text]
        )
        return [
            _table(texts, None if modifier is None else self.total(modifier)),
            reports.table_says(says),
        ]
