"""Lays out the notes on a rule: corrections, rulings, missing rules and house rules.

A note has a title and an explanation. Depending on the layout, the explanation is shown in full,
hidden until the reader taps, or left out.
"""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape

from jteam import parsing, words
from jteam.book.pages.block_types import Block, Lines
from jteam.book.widget_context import SITE_ROOT
from site_plugins.markdown.block_syntax import Part
from site_plugins.markdown.source_pages import Source

_LABELS = {"erratum": "Erratum", "ruling": "Our ruling", "gap": "Gap", "house": "House rule"}
_SWITCH_LABEL = "Your table can choose"
_COUNTED_AS = {"erratum": "correction", "ruling": "ruling", "gap": "gap"}


@dataclass
class Note:
    """A note shown beside a rule, such as a correction or a ruling.

    Args:
        kind: "erratum" (a correction), "ruling", "gap" (a missing rule) or "house" (a house rule).
        name: The note's HTML id on the page that lists all of a game's notes.
        title: One line of Markdown that tells the players what to do.
        body: The explanation, as Markdown. Here and in `title`, each `{{expression}}` is filled in.
        plain_title: The title that search results show. It does not depend on any switch.
        question: For a switch, the question that readers answer to set it. Otherwise "".
        anchor: The note's HTML id beside its rule, or "" if links to the note lead elsewhere.
        switch: The HTML of the buttons that answer `question`, or "".
        below: HTML to show beneath the note, even while its explanation is hidden.
    """

    kind: str
    name: str
    title: str
    body: Lines
    plain_title: str = ""
    question: str = ""
    anchor: str = ""
    switch: str = ""
    below: str = ""

    @property
    def is_switch(self) -> bool:
        return bool(self.question)

    @property
    def _label(self) -> str:
        return f'<b class="kind">{_SWITCH_LABEL if self.is_switch else _LABELS[self.kind]}</b>'

    def _boxed(self, style: str, *lines: str) -> Lines:
        for_search = f'data-note="{escape(self.name)}" data-note-title="{escape(self.plain_title)}"'
        anchor = f' id="{escape(self.anchor)}"' if self.anchor else ""
        opening = f'<div class="rule-note {style} {self.kind}"{anchor} {for_search} markdown="1">'
        return [opening, *lines, "", "</div>", ""]

    def _body_and_controls(self) -> Lines:
        return [*self.body, "", self.switch, "", self.below]

    def _house_rule(self) -> Lines:
        """Show a house rule in full. Players need its text, so it is never folded away."""
        return self._boxed("open", f"{self._label} **{self.title}**", "", *self.body)

    def beside_rule(self) -> Lines:
        """Return Markdown that shows the note's title, and its explanation once that is tapped."""
        if self.kind == "house":
            return self._house_rule()
        summary = f"<summary><span>{self._label} {escape(self.title)}</span></summary>"
        fold = [
            '<details markdown="1">',
            summary,
            "",
            *self.body,
            "",
            self.switch,
            "",
            "</details>",
        ]
        return self._boxed("", *fold, "", self.below)

    def in_shared_fold(self) -> Lines:
        """Return Markdown that shows the note's title, explanation and any controls.

        Use this when several notes on a rule share one collapsible section.
        """
        title = f"{self._label} **{self.title}**"
        return self._boxed("shared", title, "", *self._body_and_controls())

    def in_brief(self) -> Lines:
        """Return Markdown that shows the note's title without its explanation.

        If the note is a house rule, its text is shown too, because players need to read it.
        """
        if self.kind == "house":
            return self._house_rule()
        return self._boxed("brief", f"{self._label} {self.title}", "", self.below)

    def in_full(self, source: Source) -> Lines:
        """Show the note under a heading, with a link to the page that it comes from."""
        link = f'{self._label} <a href="{SITE_ROOT}{source.address}">{source.title}</a>'
        heading = f'<h3 id="{escape(self.name)}" markdown="span">{self.title}</h3>'
        return self._boxed("open", link, "", heading, "", *self._body_and_controls())


def is_foldable(part: Part) -> bool:
    """Whether `part` is an `erratum`, `ruling`, `switch` or `gap` block, which opens on a tap."""
    return isinstance(part, Block) and part.kind in (*_COUNTED_AS, "switch")


def group_by_kind(parts: Iterable[Part]) -> list[list[Part]]:
    """Split a page's lines and blocks into groups of neighbours that are of the same kind.

    The three kinds are lines of text, collapsible notes, and other blocks. Blank lines after a note
    are dropped, so that they do not separate it from the next note.
    """
    kept: list[Part] = []
    for part in parts:
        follows_a_note = bool(kept) and is_foldable(kept[-1])
        if not (follows_a_note and isinstance(part, str) and not part.strip()):
            kept.append(part)
    grouped = itertools.groupby(kept, lambda part: (type(part), is_foldable(part)))
    return [list(run) for _, run in grouped]


def shared_fold(notes: Sequence[Note]) -> Lines:
    """Return Markdown for several notes on a rule, as one collapsible section.

    The heading counts the notes, as in "1 correction and 2 rulings". It also shows the question
    that each switch asks the reader. Notes for switches are listed first.
    """
    kinds = [note.kind for note in notes]
    counts = [
        words.count(kinds.count(kind), noun) for kind, noun in _COUNTED_AS.items() if kind in kinds
    ]
    summary = f'<b class="kind">Notes on this rule</b> {parsing.listed(counts, "and")}'
    questions = [note.question for note in notes if note.is_switch]
    if questions:
        summary += f'<br><b class="kind">{_SWITCH_LABEL}</b> {escape(" ".join(questions))}'
    switches_first = sorted(notes, key=lambda note: not note.is_switch)
    # The notes go after the `details` element, not inside it, and CSS hides them while it is
    # closed. That lets a note stay in sight if the players have added their own answer to it.
    return [
        '<div class="rule-note rule-note-group ruling" markdown="1">',
        f"<details data-search-exclude><summary><span>{summary}</span></summary></details>",
        "",
        *[line for note in switches_first for line in note.in_shared_fold()],
        "</div>",
        "",
    ]
