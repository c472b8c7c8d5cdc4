"""Space Crew's fixed charts, which do not depend on the reader's settings or characters."""

from jteam import spacecrew
from jteam.charts import Chart
from jteam.spacecrew.moves import BANDS, STRONG, WEAK

# These are spelt out because a spreadsheet takes "7-9" for a date.
_BAND_NAMES = (f"{STRONG} or more", f"{WEAK} to {STRONG - 1}", f"{WEAK - 1} or less")


def _band_chart(title: str, x_label: str, modifiers: range, kind: str) -> Chart:
    series = [
        (name, [spacecrew.move_odds(modifier)[band] for modifier in modifiers])
        for name, band in zip(_BAND_NAMES, BANDS, strict=True)
    ]
    return Chart(title, x_label, modifiers, series, kind)


def bands_by_modifier() -> list[Chart]:
    """Chart the chance of each result of a move, for each modifier."""
    return [_band_chart("The three bands, by modifier", "Modifier", range(-4, 7), "lines")]


def job_by_crew_size() -> list[Chart]:
    """Chart the chance of each result of a job, for each size of crew."""
    return [_band_chart("A job, by crew size", "Crew size", range(STRONG - 1), "columns")]
