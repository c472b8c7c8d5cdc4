"""Every roll and change by evening, newest first, with the referee's notes and a recap."""

from jteam import limits, words
from jteam.book import controls
from jteam.book.html import Html, html
from jteam.fields import Text
from jteam.hints import Iterator, Sequence
from jteam.play import campaign_commands, names
from jteam.play.common_records import ID
from jteam.play.facts import Fact
from jteam.play.log_records import Entry
from jteam.screens import printing, rule_links
from jteam.screens.layout import panel
from jteam.screens.screen import Screen
from jteam.storage.action_context import day_of_play
from jteam.storage.log import entries as log_entries
from jteam.storage.log import evenings, text_export
from jteam.storage.log.evenings import Evening

_KEPT = f"The log keeps the newest {limits.LOG_ENTRIES:,} entries."
_NOTE = Text("Your note", limits.LOG_NOTE, required=True)
_PAGE = 30
_NOW = "now"


class LogScreen(Screen):
    """`until` is the key of the oldest entry that the reader has asked to see."""

    title = "Log"
    fields = {"who": ID, "note": _NOTE}
    print_buttons = (("newest", "Print the last evening"), ("all", "Print the whole log"))

    def follow_link(self, query: Sequence[Sequence[str]]) -> None:
        super().follow_link(query)
        self.keep_for(str(day_of_play(self.context.when)), "until", "shut", "who")

    def _people(self) -> list[tuple[str, str]]:
        campaign, called = self.campaign, names.janus(self.campaign)
        others = sorted([(called[key], key) for key in called if key not in campaign["characters"]])
        return (
            names.of_party(campaign) + names.of_crew(campaign) + [(k, name) for name, k in others]
        )

    def _whose(self) -> tuple[str, str]:
        key = self.text("who")
        return (key, dict(self._people())[key]) if key in dict(self._people()) else ("", "")

    def _entries(self, evening: Evening) -> Iterator[Entry]:
        """Those that pass the filter. One that names nobody by id may do so in its words."""
        key, name = self._whose()
        for entry in evening.entries:
            who = entry.get("who")
            concerns = not key or (key in who if isinstance(who, list) else name in entry["title"])
            if concerns and log_entries.is_valid(entry):
                yield entry

    def _recap(self, evening: Evening) -> tuple[list[str], list[str]]:
        """Return the recap's lines for the players, and then those for their opponents."""
        lines = [line for line in evening.recap if self._whose()[0] in ("", line.who)]
        players = [line.text for line in lines if line.in_the_party]
        return players, [line.text for line in lines if not line.in_the_party]

    def _recap_view(self, evening: Evening) -> Html | None:
        players, opponents = self._recap(evening)
        parts = [
            html("<h3>{}</h3>{}", heading, controls.bullets(lines))
            for heading, lines in (("Recap", players), ("Opponents", opponents))
            if lines
        ]
        return html('<div class="recap">{}</div>', parts) if parts else None

    def _page(self, more: int = 0) -> tuple[list[tuple[Evening, list[Entry]]], bool]:
        """Each evening to show with its entries, and whether there are any older."""
        page: list[tuple[Evening, list[Entry]]] = []
        count, until = 0, self.state.get("until")
        for evening in evenings.newest_first(self.context.open_campaign):
            for number, entry in enumerate(self._entries(evening)):
                if count >= _PAGE and not (until and log_entries.key_of(entry) >= until):
                    if not more:
                        return page, True
                    more -= 1
                if not number:
                    page.append((evening, []))
                if self.state.get("shut." + evening.key):
                    break
                page[-1][1].append(entry)
                count += 1
        return page, False

    def _shown(self, more: int = 0) -> list[Entry]:
        return [entry for _, entries in self._page(more)[0] for entry in entries]

    def do_older(self) -> None:
        older = self._shown(_PAGE)[len(self._shown()) :]
        if older:
            self.state["until"] = log_entries.key_of(older[-1])
            self.context.reply["focus"] = self.element_id(log_entries.key_of(older[0]))

    def do_set(self, field: str, text: str) -> None:
        super().do_set(field, text)
        if field == "who":
            self.forget("until")

    def _evening(self, key: str) -> Evening:
        for evening in evenings.newest_first(self.context.open_campaign):
            if evening.key == key:
                return evening
        raise ValueError("That evening is no longer in the log.")

    def _entry(self, evening: str, key: str) -> Entry:
        for entry in self._evening(evening).entries:
            if entry.get("id") == key:
                return entry
        raise ValueError("That entry is no longer in the log.")

    def _markdown(self, evening: Evening) -> str:
        entries = list(self._entries(evening))[::-1]
        players, opponents = self._recap(evening)
        return text_export.markdown(evening.title(), players, opponents, entries) if entries else ""

    def do_copy(self, evening: str) -> None:
        self.context.reply["copy"] = self._markdown(self._evening(evening))
        self.context.tell("The evening is copied as Markdown.")

    def do_copy_all(self) -> None:
        found = list(evenings.newest_first(self.context.open_campaign))
        self.context.reply["copy"] = "\n".join(filter(None, map(self._markdown, found[::-1])))
        self.context.tell("The log is copied as Markdown, oldest first.")

    def do_copy_line(self, evening: str, key: str) -> None:
        self.context.reply["copy"] = text_export.for_chat(self._entry(evening, key))
        self.context.tell("Copied, as one line for chat.")

    def do_add_note(self, evening: str) -> None:
        context, fact = self.context, Fact(self.required("note", _NOTE))
        note = log_entries.for_fact(fact, context.open_campaign, context.action)
        if evening not in (_NOW, f"{day_of_play(context.when)}_{note.get('session', 0)}"):
            last = next(self._entries(self._evening(evening)))
            note |= {"at": last["at"] + 1, "when": last["when"], "session": last.get("session", 0)}
            note["device"] = last.get("device", "")
        context.change_log("Add a note", {"add": [note | {"note": True}], "remove": []})
        context.say("The note is added.")
        self.forget("note", "noting", "who", "shut." + evening)

    def do_delete_note(self, evening: str, key: str) -> None:
        note = self._entry(evening, key)
        self.do(campaign_commands.delete_note, log_entries.key_of(note))
        self.context.change_log("Delete a note", {"add": [], "remove": [note]})
        self.context.tell("The note is deleted. Undo brings it back.")

    def _noting(self, evening: str) -> object:
        if self.state.get("noting") != evening:
            return None
        add = controls.button("Add the note", "add_note|" + evening, "primary")
        return controls.unfolded(self, "noting", controls.text_area(self, "note", 3), add)

    def _item(self, evening: Evening, entry: Entry) -> Html:
        where, title = f"|{evening.key}|{entry['id']}", entry["title"]
        style, lines = (
            "noted" * bool(entry.get("note")),
            [html("<p>{}</p>", x) for x in entry["lines"]],
        )
        label, action = ("Delete", "delete_note") if style else ("Copy", "copy_line")
        button = controls.button(label, action + where, "quiet", title[:60])
        markup = '<li class="{}" id="{}" tabindex="-1">'
        markup += '<p class="report-title">{}{} <small>{}</small></p>{}{}</li>'
        mark, place = (
            style and html('<b class="aid">Note</b> '),
            self.element_id(log_entries.key_of(entry)),
        )
        links = html(
            '<div class="beside">{}{}</div>',
            rule_links.link(self, entry.get("rule", ""), "Rule"),
            button,
        )
        return html(markup, style, place, mark, title, entry["when"][11:], lines, links)

    def _section(self, evening: Evening, entries: list[Entry]) -> Html:
        shut = "shut." + evening.key
        title = controls.fold_button(shut, evening.title(), "yes", "", not self.state.get(shut))
        copy = controls.button("Copy as Markdown", "copy|" + evening.key, spoken=evening.title())
        buttons = controls.row(
            controls.fold(self, "noting", "Add a note", evening.key, "btn"), copy
        )
        items = [self._item(evening, entry) for entry in entries]
        return panel(
            title,
            self._recap_view(evening),
            [buttons, self._noting(evening.key)],
            bool(items) and html('<ol class="reports entries">{}</ol>', items),
        )

    def _foot(self, older: bool) -> object:
        name = self._whose()[1]
        label = f"Copy all of {name}’s log" if name else "Copy the whole log"
        more = older and controls.button("Older", "older", "apply")
        return [more, controls.button(label, "copy_all", "quiet"), controls.hint(_KEPT)]

    def body(self) -> object:
        page, older = self._page() if self.context.open_campaign.is_stored else ([], False)
        people = self._people()
        who = bool(people) and controls.select(self, "who", [("", "Everyone")] + people, "Show")
        today = page and page[0][0].day == day_of_play(self.context.when)
        note = not today and controls.fold(self, "noting", "Add a note for today", _NOW, "btn")
        top = [controls.row(who, note), not today and self._noting(_NOW)]
        sections: object = [self._section(*each) for each in page] + [self._foot(older)]
        if not page:
            empty = controls.hint("Rolls and changes appear here. ", _KEPT)
            sections = panel("Nothing yet", empty, self.import_offer())
        return html('<div class="evenings">{}{}</div>', top, sections)

    def _printed(self, evening: Evening) -> object:
        markup = "<li><b>{}{}</b> <small>{}</small> {}</li>"
        items = [
            html(
                markup,
                "Note: " * bool(e.get("note")),
                e["title"],
                e["when"][11:],
                words.sentences(e["lines"]),
            )
            for e in list(self._entries(evening))[::-1]
        ]
        recap = [
            [printing.heading(heading), controls.bullets(lines)]
            for heading, lines in zip(("Recap", "Opponents"), self._recap(evening))
            if lines
        ]
        return items and html(
            '<h2>{}</h2>{}<ol class="told">{}</ol>', evening.title(), recap, items
        )

    def print_view(self, which: str) -> object:
        """Whole evenings, oldest first. The browser's own command gets those that are on show."""
        open_campaign = self.context.open_campaign
        found = [evening for evening, _ in self._page()[0]] if open_campaign.is_stored else []
        if found and which != "as_is":
            found = list(evenings.newest_first(open_campaign)) if which == "all" else found[:1]
        title = " ".join([self.context.index.title(open_campaign), self._whose()[1]])
        empty = controls.hint("Nothing is logged yet.")
        return [printing.heading(title), [self._printed(each) for each in found[::-1]] or empty]
