"""Renders the Markdown blocks that comment on a rule, and the block that lists those comments.

An `erratum` corrects the original rules, a `ruling` decides an unclear rule, a `gap` marks
something that the rules leave out, and a `house` block adds a house rule. A `switch` is a ruling
that readers can change.
"""

import functools
import re
from collections.abc import Sequence
from dataclasses import replace
from html import unescape

from jteam.book import controls
from jteam.book.html import html
from jteam.book.pages.block_types import Block, Lines, div
from jteam.book.pages.text_for_each_ruling import following_switches
from jteam.book.widget_context import SITE_ROOT
from jteam.rulings import DEFAULTS, Ruling, Rulings
from site_plugins.markdown import errata_and_ruling_notes
from site_plugins.markdown.block_syntax import errors_in
from site_plugins.markdown.errata_and_ruling_notes import Note
from site_plugins.markdown.find_rolls_and_rulings import anchor_of_ruling
from site_plugins.markdown.page_being_built import PageWriter

_TEMPLATES_AND_TAGS = re.compile(r"<template.*?</template>|<[^>]*>")


def _plain_title(page: PageWriter, block: Block) -> str:
    """Return the title of a note about an unclear or missing rule, as text with no HTML.

    Any `{{expression}}` in the title is filled in using the default reading of each rule.
    """
    name, title = block.arguments
    if block.kind == "ruling":
        return page.site.rulings[name].title
    with_html = page.scope.filled(title, stash=str)
    return unescape(_TEMPLATES_AND_TAGS.sub("", with_html)).rstrip(".")


def _title_for_search(page: PageWriter, note: Note, written_title: str) -> str:
    """Return the plain-text title that search results show for a note on a rule."""
    if note.is_switch:
        # A switch's written title may change with its setting, so show its question instead.
        return f"Your table can choose: {note.question}"
    return unescape(_TEMPLATES_AND_TAGS.sub("", page.scope.filled(written_title, stash=str)))


def _declared_ruling(page: PageWriter, name: str) -> Ruling:
    if name not in page.site.rulings:
        raise ValueError(f"there is no ruling called “{name}” in its game's rulings.py.")
    return page.site.rulings[name]


def _switch_control(page: PageWriter, switch: Ruling) -> Lines:
    """Return the HTML of the radio buttons with which readers choose a switch's setting."""
    if page.site.has_add_on:
        # This site saves campaigns, and its campaign code draws the buttons.
        return page.site.add_on.switch_control(page, switch.name)
    # A page that gathers its own rulings has two sets of buttons for the same switch.
    group = f"switch-{switch.name}-{len(page.widget_names)}"
    page.widget_names.add(group)
    # These are plain HTML buttons, which the page's JavaScript handles without Python.
    radios = []
    for setting, wording in switch.settings:
        if setting == DEFAULTS[switch.name]:
            markup = '<label><input type="radio" name="{}" value="{}" checked>'
            markup += "<span>{} (default)</span></label>"
        else:
            markup = '<label><input type="radio" name="{}" value="{}"><span>{}</span></label>'
        radios.append(html(markup, group, setting, wording))
    markup = '<section class="widget switch" data-switch="{}" data-search-exclude>{}</section>'
    choices = controls.group(switch.question, html('<div class="choices">{}</div>', radios))
    return page.html(html(markup, switch.name, choices))


def _read(page: PageWriter, block: Block, is_quoted: bool = False) -> Note:
    """Turn a block that comments on a rule, such as `/// erratum`, into a `Note`.

    Pass `is_quoted` when the note is repeated away from its own page. The copy then gets no HTML
    anchor, so links still lead to the original.
    """
    with errors_in(block):
        name, written_title = block.takes("name", "title")
        if block.kind == "switch":
            block = replace(block, kind="ruling", body=block.options_and_text()[1])
        (title,) = page.text([written_title])
        found = Note(block.kind, name, title, page.expand(page.scan(block.body)))
        if block.kind == "ruling":
            declared = _declared_ruling(page, name)
            found.question = declared.question
            if declared in page.site.written_rulings and not is_quoted:
                found.anchor = anchor_of_ruling(name)
            if declared.settings and not page.in_booklet:
                found.switch = "".join(_switch_control(page, declared))
        found.plain_title = _title_for_search(page, found, written_title)
        if block.kind in ("gap", "ruling"):
            below = page.site.add_on.below_note(page, name, _plain_title(page, block))
            found.below = "".join(below)
        return found


def note(page: PageWriter, block: Block) -> Lines:
    """Render an erratum, ruling, gap or house-rule block beside the rule that it is about.

    In a booklet, which has all of a game's rules on one page, the note's reason is left out.
    """
    found = _read(page, block, is_quoted=page.in_booklet)
    return found.in_brief() if page.in_booklet else found.beside_rule()


def in_one_fold(page: PageWriter, blocks: Sequence[Block]) -> Lines:
    """Render neighbouring notes, such as errata and rulings, in one collapsible section."""
    return errata_and_ruling_notes.shared_fold([_read(page, block) for block in blocks])


def gather(page: PageWriter, block: Block) -> Lines:
    """Render a `/// gather | game | kind` block, which lists all of a game's notes of one kind.

    The kind is, for example, "erratum" (a correction) or "ruling" (a decision about an unclear
    rule). The notes are collected from the game's pages, in page order.
    """
    game, (kind,) = page.game_and_arguments(block, "kind")
    kinds = (kind, "switch") if kind == "ruling" else (kind,)
    found = [
        (_read(page, part, is_quoted=True), source)
        for source, parts in page.quote_pages_of(game)
        for part in parts
        if isinstance(part, Block) and part.kind in kinds
    ]
    if kind == "ruling":
        written = {each.name for each, _ in found}
        for declared in page.site.rulings.values():
            if declared.game == game.name and declared.name not in written:
                raise ValueError(f"the ruling “{declared.name}” has no note beside its rule.")
    if not found:
        raise ValueError("there are no such notes.")
    lines = [line for each, source in found for line in each.in_full(source)]
    # Search should lead to the pages that this repeats.
    return div("note-list", lines, searchable=False)


def _sentence_if_changed(switch: Ruling, rulings: Rulings) -> str:
    setting = rulings[switch.name]
    if setting == DEFAULTS[switch.name]:
        return ""
    return f" {switch.describe(setting)}."


def switches(page: PageWriter, block: Block) -> Lines:
    """Render a `/// switches` block: a notice that readers can choose how to read some rules.

    The notice also mentions each choice that the reader has changed from its default.
    """
    game, _ = page.game_and_arguments(block)
    of_game = [switch for switch in page.site.switches.values() if switch.game == game.name]
    if not of_game:
        raise ValueError("this game has no switches.")
    changed = [following_switches(functools.partial(_sentence_if_changed, s)) for s in of_game]
    where = of_game[0].address.partition("#")[0]
    markup = '<p class="hint" data-search-exclude>Your table can choose how to read some'
    markup += ' <a href="{}{}">unclear rules</a>, and this page follows your choices.{}</p>'
    return page.html(html(markup, SITE_ROOT, where, changed))
