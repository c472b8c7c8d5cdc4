"""The Markdown blocks that only The J Team's pages use: `calls` and `realities`."""

import functools

from jteam import dice, janus, words
from jteam.book import answers
from jteam.book.html import html
from jteam.book.pages.blocks import Block, Lines, Page
from jteam.book.pages.switch_dependent_text import following_switches
from jteam.janus.example import THRUDD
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


def realities(page: Page, block: Block) -> Lines:
    """Render a `/// realities` Markdown block as a 2d6 table of places for an adventure.

    Each line of the block is "place: problem", and there must be a line for each total from 2 to
    12.
    """
    problems = block.options()
    totals = [total for total, _ in dice.TWO_DICE.counts]
    if len(problems) != len(totals):
        raise ValueError(f"give {len(totals)} realities, one for each total of two dice.")
    rows = [
        (total, html("<b>{}.</b> {}", place, problem))
        for total, (place, problem) in zip(totals, problems.items(), strict=True)
    ]
    table = answers.table("Where the base lands next", ("Roll", "The place and its problem"), rows)
    return page.html(html('<div class="realities">{}</div>', table))
