"""Finds the `roll`, `ruling` and `switch` blocks in a site's pages, before any page is built.

This lets a page use a roll or a switch from any other page. Each `roll` block, a table of dice
outcomes, becomes a small Python module, which makes it a calculator like any other.
"""

import functools
import re
import sys
from types import ModuleType

from jteam.book.html import Html
from jteam.book.pages.block_types import Block
from jteam.book.pages.text_for_each_ruling import following_switches
from jteam.book.search_answers import english_vocabulary, query_terms
from jteam.rulings import DEFAULTS, Ruling
from site_plugins.calculator_and_table_registry import Site, check_id
from site_plugins.markdown import inline_markdown, roll_syntax
from site_plugins.markdown.block_syntax import errors_in
from site_plugins.markdown.jinja_expressions import Scope
from site_plugins.markdown.source_pages import Source

_ROLL_MODULE = """\
from jteam.book.any_dice.outcome_table import Outcome, OutcomeTable
from jteam.book.html import html

CALCULATOR = OutcomeTable(
    {name!r}, {title!r}, {dice!r}, ({outcomes}), {asked_by!r}, {modifier!r}, {pool!r}
)
"""
_SWITCH_WORD = re.compile(r"[a-z][a-z0-9]*(_[a-z0-9]+)*")


def anchor_of_ruling(name: str) -> str:
    return "ruling-" + name


def _question_and_settings(name: str, block: Block) -> tuple[str, dict[str, str]]:
    settings, _ = block.options_and_text()
    question = settings.pop("question", "")
    if not question or len(settings) < 2:
        raise ValueError("give a “question:” line, and then two or more lines of “name: answer”.")
    for word in (name, *settings):
        if not _SWITCH_WORD.fullmatch(word):
            raise ValueError(f"write “{word}” in small letters, with _ between its words.")
    return question, settings


def _declare_ruling(site: Site, page: Source, block: Block) -> None:
    """Add the ruling from a `ruling` or `switch` block to `site.rulings`.

    If the page's game declares its rulings in Python, ignore a `ruling` block, and raise
    `ValueError` for a `switch` block.
    """
    name, title = block.takes("name", "title")
    if name in [each.name for each in site.written_rulings]:
        raise ValueError(f"another ruling or switch is already called “{name}”.")
    if name in site.rulings or (page.game and page.game.rulings):
        if block.kind == "switch":
            raise ValueError("this game declares its switches in Python. Use a ruling block.")
        return
    if name in site.value_names and block.kind == "switch":
        raise ValueError(f"a constant is already called “{name}”.")
    question, settings = _question_and_settings(name, block) if block.kind == "switch" else ("", {})
    game = page.game.name if page.game else ""
    declared = Ruling(game, name, title, question, *settings.items())
    declared.address = f"{page.address}#{anchor_of_ruling(name)}"
    declared.register()
    site.rulings[name] = declared
    site.written_rulings.append(declared)


def _fill_in_wording(site: Site, block: Block) -> None:
    """Fill in each `{{expression}}` in the title, question and answers of a block's ruling.

    Call this only after all rulings are registered, as an expression may refer to another ruling.
    """
    declared = site.rulings.get(block.arguments[0])
    if declared and declared in site.written_rulings:
        fill = functools.partial(Scope(site).plain, rulings=DEFAULTS)
        declared.title = inline_markdown.as_text(fill(declared.title)).rstrip(".")
        declared.question = fill(declared.question)
        declared.settings = tuple((name, fill(wording)) for name, wording in declared.settings)


def _filled(site: Site, line: str) -> str:
    text = following_switches(functools.partial(Scope(site).plain, line))
    if isinstance(text, Html):
        raise ValueError("a roll cannot depend on a switch. Write a Python calculator for this.")
    return text


def _phrases_for(name: str, title: str) -> str:
    """Return the phrases by which a search can name a `roll` block, with commas between them.

    The ID "pick_lock" and the title "The locked door" give "locked door,pick lock".
    """
    phrases = []
    for text in (title, name.replace("_", " ")):
        found = [term.text for term in query_terms.split(text) if re.match(r"\w", term.text)]
        if len(found) > 1 and found[0] in english_vocabulary.ARTICLES:
            found = found[1:]
        phrases.append(" ".join(found))
    return ",".join([phrase for phrase in phrases if phrase])


def _outcome_code(site: Site, page: Source, block: Block, each: roll_syntax.WrittenOutcome) -> str:
    with errors_in(block, each.line):
        markup = inline_markdown.as_html(each.markdown, page, site.pages)
    template = markup.replace("{", "{{").replace("}", "}}")
    text = inline_markdown.as_text(each.markdown)
    return f"Outcome({each.label!r}, {each.spans!r}, {text!r}, html({template!r})), "


def _declare_roll(site: Site, page: Source, block: Block) -> None:
    name, written_title = block.takes("name", "title")
    check_id(name)
    if name in site.catalogue.modules:
        raise ValueError(
            f"there is already a roll or a calculator called “{name}”. To show it here too,"
            f" write /// calculator | {name} ///"
        )
    title = inline_markdown.as_text(_filled(site, written_title))
    roll = roll_syntax.read(block, functools.partial(_filled, site))
    code = _ROLL_MODULE.format(
        name=name,
        title=title,
        dice=str(roll.dice),
        outcomes="".join(_outcome_code(site, page, block, each) for each in roll.outcomes),
        asked_by=_phrases_for(name, title),
        modifier=roll.modifier,
        pool=roll.pool,
    )
    module = ModuleType("page_rolls." + name.replace("-", "__"))
    exec(code, vars(module))
    sys.modules[module.__name__] = module
    site.roll_modules[module.__name__] = code
    site.add_calculator(name, module.__name__, page.game)
    site.catalogue.load(name)


def add_to(site: Site) -> None:
    """Find the `ruling`, `switch` and `roll` blocks in all pages, and register them with `site`.

    A mistake in one of those blocks raises `BuildError`.
    """
    pages = site.pages.all
    notes = [(page, block) for page in pages for block in page.blocks("ruling", "switch")]
    for page, block in notes:
        with errors_in(block):
            _declare_ruling(site, page, block)
    for _, block in notes:
        with errors_in(block):
            _fill_in_wording(site, block)
    for page in pages:
        for block in page.blocks("roll"):
            with errors_in(block):
                _declare_roll(site, page, block)
