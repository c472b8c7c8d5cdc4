"""Controls for choosing a standard of living, and for showing what healing costs.

Both the calculators and the play screens use them.
"""

from jteam import spacecrew, words
from jteam.book import answers, controls
from jteam.book.html import Html, join
from jteam.book.widget import Widget
from jteam.spacecrew.costs import LEVELS
from jteam.spacecrew.input_fields import COUNTS
from jteam.spacecrew.suffering import TRACKS

LEVEL_OPTIONS = [(str(level), str(level)) for level in LEVELS]


def level_choices(widget: Widget) -> Html:
    """Draw a button for each lifestyle level, for the widget's field `level`."""
    return controls.choices(widget, "level", options=LEVEL_OPTIONS)


def price(downtime: spacecrew.Downtime) -> Html:
    """Show what healing costs, and how long it takes for harm, stress and jadedness."""
    times = (
        ("days", downtime.days, "Harm heals in {}. ", "day"),
        ("hours", downtime.hours, "Stress heals in {}. ", "hour"),
        ("service_days", downtime.service_days, "Jaded heals with {} of service.", "day"),
    )
    told = [
        answers.result(name, amount, sentence.format(words.count(amount, unit)) if amount else "")
        for name, amount, sentence, unit in times
    ]
    credit = answers.figure("credit to pay", answers.result("credit", downtime.credit))
    return join(credit, answers.sentence(told))


def points_to_heal(widget: Widget) -> list[int]:
    """Return the points to heal that the reader entered, as [harm, stress, jadedness]."""
    return [widget.required(track, COUNTS[track]) for track in TRACKS]
