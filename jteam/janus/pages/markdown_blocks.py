"""The J Team's `/// calls` Markdown block: a table of tasks and the stats to roll."""

import functools

from jteam import janus, words
from jteam.book import answers
from jteam.book.pages.block_types import Block, Lines, Page
from jteam.book.pages.text_for_each_ruling import following_switches
from jteam.janus.example_fight import THRUDD
from jteam.rulings import Rulings


def _thrudds_modifier(call: tuple[str, ...], rulings: Rulings) -> str:
    return words.signed(janus.modifier(THRUDD, call, rulings=rulings).total)


def calls(page: Page, block: Block) -> Lines:
    """Render a `/// calls` Markdown block as a table of tasks and the stats to roll for each.

    Each line of the block is "task: stats". A last column gives the example character Thrudd's
    modifier.
    """
    rows = []
    for task, poles in block.options().items():
        call = janus.parse_call(poles)
        modifier = following_switches(functools.partial(_thrudds_modifier, call))
        rows.append((task, ", ".join(call), modifier))
    return page.html(answers.table("Tasks and their calls", ("To", "Call for", "As Thrudd"), rows))
