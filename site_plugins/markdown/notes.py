"""Errata, rulings, gaps and house rules. Each is written once, and gathered from beside its rule.

A note's `title` and `body` are Markdown whose values have been filled in.
"""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape

from jteam import parsing, words
from jteam.rulings import RULINGS, ruling
from site_plugins.markdown import book
from site_plugins.markdown.blocks import Block

LABELS = {"erratum": "Erratum", "ruling": "Our ruling", "gap": "Gap", "house": "House rule"}
_SWITCH_LABEL = "Your table can choose"
_COUNTED_AS = {"erratum": "correction", "ruling": "ruling", "gap": "gap"}


@dataclass(frozen=True)
class Note:
    kind: str
    name: str
    title: str
    body: list[str]

    @property
    def is_switch(self) -> bool:
        return self.kind == "ruling" and bool(ruling(self.name).settings)

    @property
    def takes_an_answer(self) -> bool:
        return self.kind in ("gap", "ruling")

    @property
    def _label(self) -> str:
        return f'<b class="kind">{_SWITCH_LABEL if self.is_switch else LABELS[self.kind]}</b>'

    def _boxed(self, style: str, *lines: str) -> list[str]:
        return [f'<div class="remark {style} {self.kind}" markdown="1">', *lines, "", "</div>", ""]

    def _house_rule(self) -> list[str]:
        """It is a rule of the table's, so its text is never folded away."""
        return self._boxed("open", f"{self._label} **{self.title}**", "", *self.body)

    def beside_rule(self, switch: str, says: str) -> list[str]:
        """The title alone says what to do at the table; the reason is folded beneath it."""
        if self.kind == "house":
            return self._house_rule()
        summary = f"<summary><span>{self._label} {escape(self.title)}</span></summary>"
        folded = ['<details markdown="1">', summary, "", *self.body, "", switch, "", "</details>"]
        return self._boxed("", *folded, "", says)

    def in_shared_fold(self, switch: str, says: str) -> list[str]:
        """The note in full, for a fold that it shares with its neighbours."""
        return self._boxed(
            "shared", f"{self._label} **{self.title}**", "", *self.body, "", switch, "", says
        )

    def in_brief(self, says: str) -> list[str]:
        if self.kind == "house":
            return self._house_rule()
        return self._boxed("brief", f"{self._label} {self.title}", "", says)

    def in_full(self, switch: str, says: str, page: book.Page) -> list[str]:
        source, heading = f"[{page.title}]({page.file})", f"### {self.title} {{#{self.name}}}"
        return self._boxed(
            "open", f"{self._label} {source}", "", heading, "", *self.body, "", switch, "", says
        )


def is_foldable(part: str | Block) -> bool:
    """Whether this part of a page is a note that may be folded away. A house rule never is."""
    return isinstance(part, Block) and part.kind in _COUNTED_AS


def runs(parts: Iterable[str | Block]) -> list[list[str | Block]]:
    """Split a page into runs of text, runs of neighbouring notes, and runs of other blocks.

    Notes are neighbours if only blank lines come between them.
    """
    kept: list[str | Block] = []
    for part in parts:
        follows_a_note = bool(kept) and is_foldable(kept[-1])
        if not (follows_a_note and isinstance(part, str) and not part.strip()):
            kept.append(part)
    grouped = itertools.groupby(kept, lambda part: (type(part), is_foldable(part)))
    return [list(run) for _, run in grouped]


def shared_fold(gathered: Sequence[tuple[Note, list[str]]]) -> list[str]:
    """One fold for several notes, each given with its lines. Switches are named, and come first.

    The notes follow the `details` element and are hidden by the stylesheet while it is closed,
    so that a note which the table has answered can stay in sight.
    """
    kinds = [note.kind for note, _ in gathered]
    counts = [
        words.count(kinds.count(kind), noun) for kind, noun in _COUNTED_AS.items() if kind in kinds
    ]
    summary = f'<b class="kind">Notes on this rule</b> {parsing.listed(counts, "and")}'
    questions = [ruling(note.name).question for note, _ in gathered if note.is_switch]
    if questions:
        summary += f'<br><b class="kind">{_SWITCH_LABEL}</b> {escape(" ".join(questions))}'
    switches_first = sorted(gathered, key=lambda each: not each[0].is_switch)
    return [
        '<div class="remark remarks ruling" markdown="1">',
        f"<details data-search-exclude><summary><span>{summary}</span></summary></details>",
        "",
        *[line for _, lines in switches_first for line in lines],
        "</div>",
        "",
    ]


def of_game(game: str, kind: str) -> list[tuple[Block, book.Page]]:
    """Each note of one kind, with its page, in the navigation's order."""
    found = [(note, page) for page in book.pages(game) for note in page.blocks(kind)]
    if kind == "ruling":
        _check_rulings(game, [note for note, _ in found])
    if not found:
        raise ValueError("there are no such notes.")
    return found


def _check_rulings(game: str, notes: list[Block]) -> None:
    written = {ruling(note.takes("name", "title")[0]).name for note in notes}
    for each in RULINGS.values():
        if each.game == game and each.name not in written:
            raise ValueError(f"the ruling “{each.name}” has no note beside its rule.")
