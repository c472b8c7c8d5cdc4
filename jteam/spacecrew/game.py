"""The `Game` record that tells the site's build about Space Crew's calculators and pages."""

from pathlib import Path

from jteam.book.game import Game
from jteam.spacecrew.pages import charts, rule_diagrams, tables, template_values
from jteam.spacecrew.rulings import DECLARED

BUNDLE = None  # This runs only while the site is built, so no browser downloads it.

_LOOK = Path(__file__).parent / "look"

GAME = Game(
    name="spacecrew",
    title="Space Crew",
    calculators=["jteam.spacecrew.calculators"],
    rulings=DECLARED.rulings,
    values=template_values.page_values,
    tables=tables.TABLES,
    drawings={"loop": rule_diagrams.complication_loop},
    charts={"bands": charts.bands_by_modifier, "crew": charts.job_by_crew_size},
    search_words=["SpaceCrew"],
    stylesheets=sorted(_LOOK.glob("*.css")),
    heading_font="oxanium",
    emblem=_LOOK / "emblem.svg",
    art=[_LOOK / "console.svg"],
)
