"""Errata, rulings and gaps. Each is written once, beside its rule, and gathered from there."""

from html import escape

from jteam.rulings import RULINGS, ruling
from site_plugins.blocks import Block, scan
from site_plugins.project import CONFIG, DOCS

KINDS = ("erratum", "ruling", "gap")


def beside_rule(note: Block, switch: str) -> list[str]:
    """The title alone says what to do at the table; the reason is folded beneath it."""
    _, title = note.takes("name", "title")
    return [
        f'<div class="remark {note.kind}" markdown="1">',
        '<details markdown="1">',
        f'<summary><span><b class="kind">{note.kind.title()}</b> {escape(title)}</span></summary>',
        "",
        *note.body,
        "",
        "</details>",
        "",
        switch,
        "",
        "</div>",
    ]


def in_full(note: Block, switch: str, page: str, page_title: str) -> list[str]:
    name, title = note.takes("name", "title")
    return [
        f'<div class="remark open {note.kind}" markdown="1">',
        f'<b class="kind">{note.kind.title()}</b> [{page_title}]({page})',
        "",
        f"### {title} {{#{name}}}",
        "",
        *note.body,
        "",
        switch,
        "",
        "</div>",
        "",
    ]


def of_game(game: str, kind: str) -> list[tuple[Block, str, str]]:
    """Each note of one kind, with its page and that page's title, in the navigation's order."""
    navigation = CONFIG.read_text(encoding="utf-8")
    pages = sorted((DOCS / game).glob("*.md"), key=lambda p: navigation.find(f"{game}/{p.name}"))
    found = []
    for page in pages:
        lines = page.read_text(encoding="utf-8-sig").splitlines()
        title = next((line[2:] for line in lines if line.startswith("# ")), page.stem)
        notes = [part for part in scan(lines) if isinstance(part, Block) and part.kind == kind]
        found += [(note, page.name, title) for note in notes]
    if kind == "ruling":
        _check_rulings(game, [note for note, _, _ in found])
    return found


def _check_rulings(game: str, notes: list[Block]) -> None:
    written = {ruling(note.takes("name", "title")[0]).name for note in notes}
    for each in RULINGS.values():
        if each.game == game and each.name not in written:
            raise ValueError(f"the ruling “{each.name}” has no note beside its rule.")
