"""A move before it is rolled: each outcome, and its chance."""

from jteam import spacecrew, words
from jteam.memo import remembered
from jteam.play.moves import SILENT
from jteam.spacecrew.moves import BAND_TITLES, BANDS, MOVES
from jteam.widgets import answers
from jteam.widgets.html import Html, html
from jteam.widgets.spacecrew.rolling import CHANCES, TONES


@remembered
def outcomes(name: str, modifier: int | None) -> Html:
    rows = []
    for band, result in zip(BANDS, CHANCES):
        chance = None if modifier is None else float(spacecrew.move_odds(modifier)[band])
        shown = chance is not None and answers.result(result, chance, words.percent(chance))
        markup = '<div class="{}"><dt>{}</dt><dd>{}</dd><dd>{}</dd></div>'
        text = MOVES[name].outcomes[band].text or SILENT
        rows.append(html(markup, TONES[band], BAND_TITLES[band], text, shown))
    return html('<dl class="outcomes">{}</dl>', rows)
