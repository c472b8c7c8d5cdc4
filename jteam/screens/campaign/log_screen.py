"""The Log screen, which lists a campaign's rolls and changes, newest first.

The entries are grouped by evening of play. Each evening has a summary, and the reader can add
notes.
"""

from jteam import limits
from jteam.book import controls
from jteam.book.html import NOTHING, Html, html, join
from jteam.fields import Text
from jteam.play import campaign_commands
from jteam.play.data_types_for_both_games import ID
from jteam.play.facts import Fact
from jteam.play.log_entry_types import Entry
from jteam.screens import rule_links
from jteam.screens.campaign.log_filter import LogFilter
from jteam.screens.campaign.printed_log import printed_log
from jteam.screens.layout import panel
from jteam.screens.screen import Screen
from jteam.storage.action_time_and_screen import day_of_play
from jteam.storage.log import entries as log_entries
from jteam.storage.log.reading import group_by_evening, text_export
from jteam.storage.log.reading.group_by_evening import Evening
from jteam.typing_compat import Sequence

_ABOUT_THE_LIMIT = f"The log keeps the newest {limits.LOG_ENTRIES:,} entries."
_NOTE = Text("Your note", limits.LOG_NOTE, required=True)
_NOTE_MARK = html('<b class="aid">Note</b> ')
_ENTRIES_ON_A_PAGE = 30
_LETTERS_SPOKEN = 60
"""How much of an entry's title a screen reader adds to the label of its button."""

_TODAY = "now"
"""Stands for an evening's key, in a note for a day that has no entries yet."""


class _Page:
    """The log entries to display, grouped by evening, and whether the log has older entries."""

    def __init__(self) -> None:
        self.sections: list[tuple[Evening, list[Entry]]] = []
        self.has_older = False

    def entries(self) -> list[Entry]:
        return [entry for _, entries in self.sections for entry in entries]


class LogScreen(Screen):
    """The Log screen, which lists the campaign's log entries, newest first.

    Entries are grouped by *evening*, which is one game session on one day.
    """

    title = "Log"
    # `who` is the id of the person whose entries are shown.
    fields = {"who": ID, "note": _NOTE}
    print_buttons = (("newest", "Print the last evening"), ("all", "Print the whole log"))

    def follow_link(self, query: Sequence[Sequence[str]]) -> None:
        super().follow_link(query)
        self.keep_for(str(day_of_play(self.context.when)), "until", "shut", "who")

    def _filter(self) -> LogFilter:
        return LogFilter(self.campaign, self.text("who"))

    def _page(self, log_filter: LogFilter, extra_entries: int = 0) -> _Page:
        """Return the log entries to display, newest first and grouped by evening.

        They go back as far as the reader has asked to see, and then up to `extra_entries` further.
        """
        page = _Page()
        if not self.context.open_campaign.is_stored:
            return page
        count = 0
        # `until` is the key of the oldest entry that the Older button has revealed.
        until = self.state.get("until")
        for evening in group_by_evening.newest_first(self.context.open_campaign):
            shown: list[Entry] = []
            for entry in log_filter.entries(evening):
                if count >= _ENTRIES_ON_A_PAGE and not (
                    until and log_entries.key_of(entry) >= until
                ):
                    if not extra_entries:
                        page.has_older = True
                        return page
                    extra_entries -= 1
                if not shown:
                    page.sections.append((evening, shown))
                if self.state.get("shut." + evening.key):  # The reader has collapsed this evening.
                    break
                shown.append(entry)
                count += 1
        return page

    def do_older(self) -> None:
        log_filter = self._filter()
        already_shown = len(self._page(log_filter).entries())
        older = self._page(log_filter, _ENTRIES_ON_A_PAGE).entries()[already_shown:]
        if older:
            self.state["until"] = log_entries.key_of(older[-1])
            self.context.reply["focus"] = self.element_id(log_entries.key_of(older[0]))

    def do_set(self, field: str, text: str) -> None:
        super().do_set(field, text)
        if field == "who":
            self.forget("until")

    def _find_evening(self, evening_key: str) -> Evening:
        for evening in group_by_evening.newest_first(self.context.open_campaign):
            if evening.key == evening_key:
                return evening
        raise ValueError("That evening is no longer in the log.")

    def _find_entry(self, evening_key: str, entry_id: str) -> Entry:
        for entry in self._find_evening(evening_key).entries:
            if entry.get("id") == entry_id:
                return entry
        raise ValueError("That entry is no longer in the log.")

    def do_copy(self, evening_key: str) -> None:
        self.context.reply["copy"] = _markdown(self._find_evening(evening_key), self._filter())
        self.context.show_and_say("The evening is copied as Markdown.")

    def do_copy_all(self) -> None:
        log_filter = self._filter()
        oldest_first = list(group_by_evening.newest_first(self.context.open_campaign))[::-1]
        texts = [_markdown(evening, log_filter) for evening in oldest_first]
        self.context.reply["copy"] = "\n".join([text for text in texts if text])
        self.context.show_and_say("The log is copied as Markdown, oldest first.")

    def do_copy_line(self, evening_key: str, entry_id: str) -> None:
        self.context.reply["copy"] = text_export.for_chat(self._find_entry(evening_key, entry_id))
        self.context.show_and_say("Copied, as one line for chat.")

    def do_fold(self, name: str, key: str = "yes") -> None:
        """Open or close a section. When the note form opens, put the caret in its text box."""
        super().do_fold(name, key)
        if name == "noting" and self.state[name]:
            self.context.reply["focus"] = self.element_id("note")

    def do_add_note(self, evening_key: str) -> None:
        context = self.context
        fact = Fact(self.required("note", _NOTE))
        note = log_entries.for_fact(fact, context.open_campaign, context.action)
        this_evening = f"{day_of_play(context.when)}_{note.get('session', 0)}"
        if evening_key not in (_TODAY, this_evening):
            # A note on a past evening is dated just after that evening's last entry.
            last = next(self._filter().entries(self._find_evening(evening_key)))
            note |= {
                "at": last["at"] + 1,
                "when": last["when"],
                "session": last.get("session", 0),
                "device": last.get("device", ""),
            }
        context.change_log("Add a note", {"add": [note | {"note": True}], "remove": []})
        context.say("The note is added.")
        self.forget("note", "noting", "who", "shut." + evening_key)

    def do_delete_note(self, evening_key: str, entry_id: str) -> None:
        note = self._find_entry(evening_key, entry_id)
        self.do(campaign_commands.delete_note, log_entries.key_of(note))
        self.context.change_log("Delete a note", {"add": [], "remove": [note]})
        self.context.show_and_say("The note is deleted. Undo brings it back.")

    def _note_form(self, evening_key: str) -> Html:
        # `noting` is the key of the evening to which the reader is adding a note.
        if self.state.get("noting") != evening_key:
            return NOTHING
        add = controls.button("Add the note", "add_note|" + evening_key, "primary")
        return controls.unfolded(self, "noting", controls.text_area(self, "note", 3), add)

    def _entry_buttons(self, evening: Evening, entry: Entry) -> Html:
        """Draw a log entry's Copy button, and a link to the rule that the entry used.

        A note written by the reader gets a Delete button instead of Copy.
        """
        arguments = f"{evening.key}|{entry['id']}"
        spoken = entry["title"][:_LETTERS_SPOKEN]
        if entry.get("note"):
            button = controls.button("Delete", "delete_note|" + arguments, "quiet", spoken)
        else:
            button = controls.button("Copy", "copy_line|" + arguments, "quiet", spoken)
        rule = rule_links.link(self, entry.get("rule", ""), "Rule")
        return html('<div class="beside">{}{}</div>', rule, button)

    def _entry_item(self, evening: Evening, entry: Entry) -> Html:
        is_note = entry.get("note")
        markup = '<li class="{}" id="{}" tabindex="-1">'
        markup += '<p class="report-title">{}{} <small>{}</small></p>{}{}</li>'
        return html(
            markup,
            "note-entry" if is_note else "",
            self.element_id(log_entries.key_of(entry)),
            _NOTE_MARK if is_note else NOTHING,
            entry["title"],
            entry["when"][11:],
            [html("<p>{}</p>", line) for line in entry["lines"]],
            self._entry_buttons(evening, entry),
        )

    def _evening_panel(self, evening: Evening, entries: list[Entry], log_filter: LogFilter) -> Html:
        shut_field = "shut." + evening.key
        title = evening.title()
        is_open = not self.state.get(shut_field)
        heading = controls.fold_button(shut_field, title, key="yes", style="", is_open=is_open)
        buttons = controls.row(
            controls.fold(self, "noting", "Add a note", evening.key, "btn"),
            controls.button("Copy as Markdown", "copy|" + evening.key, spoken=title),
        )
        parts = [_recap(evening, log_filter), buttons, self._note_form(evening.key)]
        if entries:
            items = [self._entry_item(evening, entry) for entry in entries]
            parts.append(html('<ol class="reports entries">{}</ol>', items))
        return panel(heading, parts)

    def _header(self, page: _Page, log_filter: LogFilter) -> Html:
        """Draw the controls above the log: a filter by person, and "Add a note for today".

        The note button is left out if the newest entries shown are from today.
        """
        people = NOTHING
        if log_filter.people:
            people = controls.select(self, "who", [("", "Everyone")] + log_filter.people, "Show")
        newest_day = page.sections[0][0].day if page.sections else None
        if newest_day == day_of_play(self.context.when):
            return controls.row(people)
        add_note = controls.fold(self, "noting", "Add a note for today", _TODAY, "btn")
        return join(controls.row(people, add_note), self._note_form(_TODAY))

    def _footer(self, page: _Page, log_filter: LogFilter) -> Html:
        older = controls.button("Older", "older", "apply") if page.has_older else NOTHING
        label = f"Copy all of {log_filter.name}’s log" if log_filter.name else "Copy the whole log"
        copy = controls.button(label, "copy_all", "quiet")
        return join(older, copy, controls.hint(_ABOUT_THE_LIMIT))

    def body(self) -> Html:
        log_filter = self._filter()
        page = self._page(log_filter)
        parts = [self._header(page, log_filter)]
        for evening, entries in page.sections:
            parts.append(self._evening_panel(evening, entries, log_filter))
        if page.sections:
            parts.append(self._footer(page, log_filter))
        else:
            hint = controls.hint("Rolls and changes appear here. ", _ABOUT_THE_LIMIT)
            parts.append(panel("Nothing yet", hint, self.import_offer()))
        return html('<div class="evenings">{}</div>', parts)

    def print_view(self, which: str) -> Html:
        """Draw the log for printing.

        `which` is "newest" for the latest evening of play, or "all" for every evening. Any other
        value gives the evenings that the screen is showing.
        """
        open_campaign = self.context.open_campaign
        log_filter = self._filter()
        to_print = [evening for evening, _ in self._page(log_filter).sections]
        if which == "newest":
            to_print = to_print[:1]
        elif which == "all" and to_print:
            to_print = list(group_by_evening.newest_first(open_campaign))
        title = f"{self.context.index.title(open_campaign)} {log_filter.name}"
        return printed_log(title, to_print, log_filter)


def _recap(evening: Evening, log_filter: LogFilter) -> Html:
    sections = [
        html("<h3>{}</h3>{}", heading, controls.bullets(lines))
        for heading, lines in log_filter.recap_sections(evening)
    ]
    return html('<div class="recap">{}</div>', sections) if sections else NOTHING


def _markdown(evening: Evening, log_filter: LogFilter) -> str:
    """Return an evening as Markdown, or "" if none of its entries passes the filter."""
    entries = log_filter.oldest_first(evening)
    if not entries:
        return ""
    players, opponents = log_filter.recap(evening)
    return text_export.markdown(evening.title(), players, opponents, entries)
