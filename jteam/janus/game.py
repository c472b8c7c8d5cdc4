"""The `Game` record that tells the site's build about The J Team's calculators and pages."""

from pathlib import Path

from jteam.book.game import Game
from jteam.janus.pages import (
    charts,
    markdown_blocks,
    reference_tables,
    rule_diagrams,
    tables,
    template_values,
)
from jteam.janus.rulings import DECLARED

BUNDLE = None  # This runs only while the site is built, so no browser downloads it.

_LOOK = Path(__file__).parent / "look"

GAME = Game(
    name="janus",
    title="The J Team",
    calculators=[
        "jteam.janus.calculators",
        "jteam.janus.chart_calculators",
        "jteam.janus.group_fights",
    ],
    rulings=DECLARED.rulings,
    values=template_values.page_values,
    tables=tables.TABLES | reference_tables.TABLES,
    drawings=rule_diagrams.DRAWINGS,
    charts={"checks": charts.check_charts},
    blocks={"calls": markdown_blocks.calls},
    search_words=["JTeam"],
    stylesheets=sorted(_LOOK.glob("*.css")),
    heading_font="big-shoulders-stencil",
    emblem=_LOOK / "emblem.svg",
    art=[_LOOK / "base.svg"],
)
