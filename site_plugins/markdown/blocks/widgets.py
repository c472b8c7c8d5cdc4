"""Renders the `///` Markdown blocks that put a calculator or the Python editor in a page."""

from collections.abc import Collection

from jteam import parsing
from jteam.book.pages.blocks import Block, Lines
from jteam.book.widget_catalogue import SCRIPT_CHARTS
from site_plugins.bundle.workbench import markup as workbench_markup
from site_plugins.markdown.page_being_built import PageWriter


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
    return _place(page, block, page.site.calculators())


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
    own_script = "".join(line + "\n" for line in block.body)
    charts = page.widget("script-charts", SCRIPT_CHARTS)
    return page.html_text(workbench_markup(own_script)) + charts
