"""Who can be seated in a J Team calculator, and their modifiers in brief."""

from jteam import words
from jteam.book.widget import Widget
from jteam.janus import Fighter
from jteam.play import names
from jteam.working import Working


def the_party(widget: Widget) -> list[tuple[str, str]]:
    return names.of_party(widget.campaign)


def rolls_at(fighter: Fighter) -> str:
    """Their attack, and their defence if that differs."""
    defence = ("/" + words.signed(fighter.defence)) * (fighter.defence != fighter.attack)
    return words.signed(fighter.attack) + defence


def in_brief(modifier: Working) -> str:
    stats, *others = modifier.terms
    told = f"Stats give {words.arithmetic(stats)}{words.rounding(stats)}."
    return told + "".join([f" {words.label(term)}: {words.signed(term.value)}." for term in others])
