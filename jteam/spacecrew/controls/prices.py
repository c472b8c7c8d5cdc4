"""Lifestyle levels and the price of healing, for the calculators and the screen alike."""

from jteam import spacecrew, words
from jteam.book import answers
from jteam.book.widget import Widget
from jteam.spacecrew.costs import LEVELS
from jteam.spacecrew.fields import COUNTS
from jteam.spacecrew.suffering import TRACKS

LEVEL_OPTIONS = [(str(level), str(level)) for level in LEVELS]


def price(downtime: spacecrew.Downtime) -> object:
    times = (
        ("days", downtime.days, "Harm heals in {}. ", "day"),
        ("hours", downtime.hours, "Stress heals in {}. ", "hour"),
        ("service_days", downtime.service_days, "Jaded heals with {} of service.", "day"),
    )
    told = [
        answers.result(name, amount, sentence.format(words.count(amount, unit)) if amount else "")
        for name, amount, sentence, unit in times
    ]
    return [
        answers.figure("credit to pay", answers.result("credit", downtime.credit)),
        answers.sentence(told),
    ]


def points(widget: Widget) -> list[int]:
    """The harm, stress and jaded to heal."""
    return [widget.required(track, COUNTS[track]) for track in TRACKS]


def marked(widget: Widget, field: str, key: str) -> str:
    return str(widget.campaign["crew"][key][TRACKS[TRACKS.index(field)]])
