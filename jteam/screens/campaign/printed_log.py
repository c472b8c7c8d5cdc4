"""The log laid out for printing, with a section for each evening of play, oldest first."""

from jteam import words
from jteam.book import controls
from jteam.book.html import NOTHING, Html, html, join
from jteam.play.log_entry_types import Entry
from jteam.screens import printing
from jteam.screens.campaign.log_filter import LogFilter
from jteam.storage.log.reading.group_by_evening import Evening


def printed_log(title: str, newest_first: list[Evening], log_filter: LogFilter) -> Html:
    """Draw the log for printing, with the oldest evening of play first.

    `log_filter` can limit the log to the entries about one character.
    """
    if not newest_first:
        return join(printing.heading(title), controls.hint("Nothing is logged yet."))
    evenings = [_evening(evening, log_filter) for evening in reversed(newest_first)]
    return join(printing.heading(title), evenings)


def _evening(evening: Evening, log_filter: LogFilter) -> Html:
    items = [_entry(entry) for entry in log_filter.oldest_first(evening)]
    if not items:
        return NOTHING
    recap = [
        join(printing.heading(heading), controls.bullets(lines))
        for heading, lines in log_filter.recap_sections(evening)
    ]
    return html('<h2>{}</h2>{}<ol class="printed-entries">{}</ol>', evening.title(), recap, items)


def _entry(entry: Entry) -> Html:
    title = "Note: " + entry["title"] if entry.get("note") else entry["title"]
    time = entry["when"][11:]
    markup = "<li><b>{}</b> <small>{}</small> {}</li>"
    return html(markup, title, time, words.sentences(entry["lines"]))
