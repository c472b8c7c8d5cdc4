"""Errata, rulings, gaps and house rules. Each is written once, and gathered from beside its rule.

A note's `title` and `body` are Markdown whose values have been filled in.
"""

from dataclasses import dataclass
from html import escape

from jteam.rulings import RULINGS, ruling
from site_plugins import book
from site_plugins.blocks import Block

LABELS = {"erratum": "Erratum", "ruling": "Ruling", "gap": "Gap", "house": "House rule"}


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
        return f'<b class="kind">{LABELS[self.kind]}{", switch" * self.is_switch}</b>'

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

    def in_brief(self, says: str) -> list[str]:
        if self.kind == "house":
            return self._house_rule()
        return self._boxed("brief", f"{self._label} {self.title}", "", says)

    def in_full(self, switch: str, says: str, page: book.Page) -> list[str]:
        source, heading = f"[{page.title}]({page.file})", f"### {self.title} {{#{self.name}}}"
        return self._boxed(
            "open", f"{self._label} {source}", "", heading, "", *self.body, "", switch, "", says
        )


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
