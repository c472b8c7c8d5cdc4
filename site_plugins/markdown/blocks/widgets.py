"""Renders the Markdown blocks that put a calculator, a roll or the Python editor in a page."""

from collections.abc import Collection, Sequence

from jteam import parsing
from jteam.book.any_dice.outcome_table import OutcomeTable
from jteam.book.html import html
from jteam.book.pages.block_types import Block, Lines
from jteam.book.widget_catalogue import SCRIPT_CHARTS
from site_plugins.bundle import workbench as workbench_files
from site_plugins.markdown.block_syntax import Part, blocks_of_kind
from site_plugins.markdown.page_being_built import PageWriter

_MOST_LINES_BESIDE_TEXT = 7


def check_known(kind: str, name: str, known: Collection[str]) -> None:
    """Raise a `ValueError` that lists the `known` names, if `name` is not one of them."""
    if name not in known:
        others = parsing.listed(sorted(known), "and") or "none"
        raise ValueError(f"there is no such {kind}. There are {others}.")


def _place(page: PageWriter, block: Block, known: Collection[str]) -> Lines:
    (name,) = block.takes("name")
    check_known(block.kind, name, known)
    return page.widget(block.kind, name, block.options())


def calculator(page: PageWriter, block: Block) -> Lines:
    """Render a `/// calculator | name` block. Lines inside it can set the starting inputs."""
    return _place(page, block, [*page.site.calculators(), *page.site.rolls()])


def roll(page: PageWriter, block: Block) -> Lines:
    """Render a `roll` block as its calculator, and as a plain table for search and for print."""
    name, _ = block.takes("name", "title")
    if name not in page.site.rolls():
        raise ValueError("write it on one of the site's own pages, and not in an included file.")
    page.note_use_of_calculator(name)
    calculator = page.site.catalogue.calculator(name)
    assert isinstance(calculator, OutcomeTable)
    markup = '<tr><th scope="row">{}</th> <td>{}</td></tr>'
    rows = [html(markup, outcome.label, outcome.shown) for outcome in calculator.outcomes]
    markup = '<table class="data outcome-rows"><caption>{}: roll {}</caption>{}</table>'
    table = html(markup, calculator.title, calculator.written_dice.in_words(), rows)
    if page.in_booklet:
        return page.html(table)
    markup = '<div class="roll-on-paper" data-find="{}">{}</div>'
    return page.widget("calculator", name) + page.html(html(markup, calculator.title, table))


def goes_beside_text(block: Block, section: Sequence[Part]) -> bool:
    """Whether a `///` block is laid out beside its section's text on a wide screen.

    A `calculator` block always is. A `roll` block must be short, and its section must also have a
    `rule` block.
    """
    if block.kind == "roll":
        has_rule = bool(blocks_of_kind("rule", section))
        return has_rule and len(block.body) <= _MOST_LINES_BESIDE_TEXT
    return block.kind == "calculator"


def explorer(page: PageWriter, block: Block) -> Lines:
    """Render a `/// explorer | name` block, which is a calculator that answers with charts.

    Lines inside it can set the starting inputs.
    """
    return _place(page, block, page.site.explorers())


def workbench(page: PageWriter, block: Block) -> Lines:
    """Render a `/// workbench` block as an editor in which readers run their own Python.

    The text inside the block is the starting code for the editor's "My own script" entry.
    """
    block.takes()
    recipes = workbench_files.example_scripts(page.site.project)
    if not recipes:
        raise ValueError("the workbench needs example scripts in docs/workbench/recipes.")
    own_script = "".join(line + "\n" for line in block.body)
    charts = page.widget("script-charts", SCRIPT_CHARTS)
    return page.html_text(workbench_files.markup(recipes, own_script)) + charts
