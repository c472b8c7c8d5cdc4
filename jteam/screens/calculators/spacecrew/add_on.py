"""A saved crew in a calculator: who can be seated, and what they have still to do."""

from jteam.book import controls
from jteam.book.calculator import Calculator
from jteam.book.html import html
from jteam.book.widget import Widget
from jteam.play import moves, names
from jteam.play.records import in_order
from jteam.screens.calculators.spacecrew.choosing import Choosing


def the_crew(widget: Widget) -> list[tuple[str, str]]:
    return names.of_crew(widget.campaign)


def choosing(calculator: Calculator) -> Choosing:
    return Choosing(calculator, calculator.apply)


def follow_through(calculator: Calculator) -> object:
    """What a seated crew has still to do: the open choice, and then any rolls that are owed."""
    campaign = calculator.campaign
    if not calculator.seated("member"):
        return None
    if campaign["choices"]:
        return choosing(calculator).view()
    owed = ", ".join([moves.title(campaign, due) for _, due in in_order(campaign["owed"])])
    owed = owed or "the job’s pay" * ("unpaid" in campaign["ship"])
    link = controls.link(calculator, "play/crew/", "Go on to the Crew screen")
    onward = html('<p class="onward">{}</p>', link)
    return owed and [controls.notice(f"Owed: {owed}."), onward]
