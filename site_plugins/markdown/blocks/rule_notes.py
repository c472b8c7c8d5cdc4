"""Renders the Markdown blocks that comment on a rule, and the block that lists those comments.

An `erratum` corrects the original rules, a `ruling` decides an unclear rule, a `gap` marks
something that the rules leave out, and a `house` block adds a house rule.
"""

import functools
import re
from collections.abc import Sequence
from html import unescape

from jteam.book.html import html
from jteam.book.pages.blocks import Block, Lines, div
from jteam.book.pages.switch_dependent_text import following_switches
from jteam.book.widget_context import SITE_ROOT
from jteam.rulings import DEFAULTS, Ruling, Rulings, ruling
from site_plugins.markdown import errata_and_ruling_notes, read_game_pages
from site_plugins.markdown.block_syntax import errors_in, scan
from site_plugins.markdown.errata_and_ruling_notes import Note
from site_plugins.markdown.page_being_built import PageWriter

_TEMPLATES_AND_TAGS = re.compile(r"<template.*?</template>|<[^>]*>")


def _plain_title(page: PageWriter, block: Block) -> str:
    """Return the title of a note about an unclear or missing rule, as text with no HTML.

    Any `{{expression}}` in the title is filled in using the default reading of each rule.
    """
    name, title = block.arguments
    if block.kind == "ruling":
        return ruling(name).title
    with_html = page.scope.filled(title, stash=str)
    return unescape(_TEMPLATES_AND_TAGS.sub("", with_html)).rstrip(".")


def _title_for_search(page: PageWriter, note: Note, written_title: str) -> str:
    """Return a note's title as plain text. A switch gives its question, which never changes."""
    if note.is_switch:
        return f"Your table can choose: {ruling(note.name).question}"
    return unescape(_TEMPLATES_AND_TAGS.sub("", page.scope.filled(written_title, stash=str)))


def _read(page: PageWriter, block: Block) -> Note:
    """Turn an erratum, ruling, gap or house-rule block into a `Note`, with its values filled in.

    The note also gets any controls that the site adds, such as the buttons for changing a ruling.
    """
    with errors_in(block):
        name, written_title = block.takes("name", "title")
        (title,) = page.text([written_title])
        found = Note(block.kind, name, title, page.expand(scan(block.body)))
        found.plain_title = _title_for_search(page, found, written_title)
        add_on = page.site.add_on
        if found.is_switch and not page.in_booklet:
            found.switch = "".join(add_on.switch_control(page, name))
        if block.kind in ("gap", "ruling"):
            found.below = "".join(add_on.below_note(page, name, _plain_title(page, block)))
        return found


def note(page: PageWriter, block: Block) -> Lines:
    """Render an erratum, ruling, gap or house-rule block beside the rule that it is about.

    In a booklet, which has all of a game's rules on one page, the note's reason is left out.
    """
    found = _read(page, block)
    return found.in_brief() if page.in_booklet else found.beside_rule()


def in_one_fold(page: PageWriter, blocks: Sequence[Block]) -> Lines:
    """Render neighbouring notes, such as errata and rulings, in one collapsible section."""
    return errata_and_ruling_notes.shared_fold([_read(page, block) for block in blocks])


def gather(page: PageWriter, block: Block) -> Lines:
    """Render a `/// gather | game | kind` block, which lists all of a game's notes of one kind.

    The kind is, for example, "erratum" (a correction) or "ruling" (a decision about an unclear
    rule). The notes are collected from the game's pages, in page order.
    """
    game, kind = block.takes_only("game", "kind")
    found = [
        (_read(page, each), source)
        for source in read_game_pages.of_game(game)
        for each in source.blocks(kind)
    ]
    if kind == "ruling":
        written = {each.name for each, _ in found}
        for declared in page.site.rulings.values():
            if declared.game == game and declared.name not in written:
                raise ValueError(f"the ruling “{declared.name}” has no note beside its rule.")
    if not found:
        raise ValueError("there are no such notes.")
    lines = [line for each, source in found for line in each.in_full(source)]
    # Search should lead to the pages that this repeats.
    return div("gathered", lines, searchable=False)


def _sentence_if_changed(switch: Ruling, rulings: Rulings) -> str:
    setting = rulings[switch.name]
    if setting == DEFAULTS[switch.name]:
        return ""
    return f" {switch.describe(setting)}."


def switches(page: PageWriter, block: Block) -> Lines:
    """Render a `switches` block, which tells the reader that they can change some unclear rules.

    It also names any of those rules that the reader has changed.
    """
    (game,) = block.takes_only("game")
    changed = [
        following_switches(functools.partial(_sentence_if_changed, switch))
        for switch in page.site.switches.values()
        if switch.game == game
    ]
    markup = '<p class="hint" data-search-exclude>Your table can choose how to read some'
    markup += ' <a href="{}{}/rulings/">unclear rules</a>,'
    markup += " and this page follows your choices.{}</p>"
    return page.html(html(markup, SITE_ROOT, game, changed))
