"""How long a rest or a sleep is."""

from jteam import limits, words
from jteam.book import controls
from jteam.book.html import Html, html
from jteam.book.widget import Widget
from jteam.fields import Hours, Number
from jteam.janus.fatigue import rest_times, whole_minutes

MINUTES = Number("Minutes of rest", 0, limits.HOURS * 60)
HOURS = Hours("Hours of sleep")


def hours_in_words(hours: float) -> str:
    """A time in hours and minutes, so that nobody takes 7.3 hours for half past seven."""
    return words.duration(whole_minutes(hours))


def usual_rests(widget: Widget) -> Html:
    minutes, times = widget.if_valid("minutes", MINUTES), rest_times(widget.context.rulings)
    chips = [
        controls.toggle(words.duration(t), f"{widget.route}set|minutes|{t}", t == minutes)
        for t in times
    ]
    return html('<div class="chips snug">{}</div>', chips)
