"""The charts that no switch or sheet can change, drawn once when the site is built."""

from jteam import janus, parsing, spacecrew
from jteam.book.charts.figure import figure
from jteam.book.html import Html, html
from jteam.charts import Chart
from jteam.janus import checks
from jteam.spacecrew import moves

_CHECK_MODIFIERS = range(-8, 9)


def _checks(title: str, boxcars: str) -> Chart:
    series = [
        (name.capitalize(), [janus.check_chance(m, name, boxcars) for m in _CHECK_MODIFIERS])
        for name in checks.DIFFICULTIES
    ]
    return Chart(title, "Modifier", _CHECK_MODIFIERS, series)


def _bands(title: str, x_label: str, modifiers: range, kind: str) -> Chart:
    # Spelt out, as a spreadsheet takes "7-9" for a date.
    strong, weak = moves.STRONG, moves.WEAK
    titles = (f"{strong} or more", f"{weak} to {strong - 1}", f"{weak - 1} or less")
    names = zip(titles, moves.BANDS, strict=True)
    series = [(name, [spacecrew.move_odds(m)[band] for m in modifiers]) for name, band in names]
    return Chart(title, x_label, modifiers, series, kind)


def charts(name: str) -> Html:
    known = {
        "checks": [
            _checks("Chance to succeed, with the extra die", "extra_die"),
            _checks("With boxcars as an automatic or an unusual success", "automatic"),
        ],
        "bands": [_bands("The three bands, by modifier", "Modifier", range(-4, 7), "lines")],
        "crew": [_bands("A job, by crew size", "Crew size", range(moves.STRONG - 1), "columns")],
    }
    if name not in known:
        raise ValueError(f"Choose {parsing.listed(sorted(known))}.")
    return html(
        '<section class="widget explorer" data-search-exclude>'
        '<div class="charts">{}</div></section>',
        [figure(chart) for chart in known[name]],
    )
