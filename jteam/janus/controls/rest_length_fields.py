"""Fields and buttons for entering the length of a rest or a sleep."""

from jteam import limits, words
from jteam.book import controls
from jteam.book.html import Html, html
from jteam.book.widget import Widget
from jteam.fields import Hours, Number
from jteam.janus.fatigue import rest_times, whole_minutes

MINUTES = Number("Minutes of rest", 0, limits.HOURS * 60)
HOURS = Hours("Hours of sleep")


def hours_in_words(hours: float) -> str:
    """Return a time in hours and minutes, since "7.3 hours" is easily misread as 7:30."""
    return words.duration(whole_minutes(hours))


def usual_rests(widget: Widget) -> Html:
    """Draw a button for each usual length of rest, which sets the widget's field `minutes`."""
    entered = widget.if_valid("minutes", MINUTES)
    chips = []
    for minutes in rest_times(widget.context.rulings):
        action = f"{widget.route}set|minutes|{minutes}"
        chips.append(controls.toggle(words.duration(minutes), action, minutes == entered))
    return html('<div class="chips compact">{}</div>', chips)
