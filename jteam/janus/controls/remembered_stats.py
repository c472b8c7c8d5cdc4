"""Lets The J Team's calculators start with the character whom the reader last built or picked."""

from jteam import janus
from jteam.book.remembered_character import Remembers
from jteam.caching import cached
from jteam.janus.input_fields import MODIFIER, STAT_LINE
from jteam.janus.rulings import ROUNDING
from jteam.janus.stats import KNIFE_FIGHT
from jteam.rulings import Rulings

_GAME = "janus"

IF_SAVED = Remembers(_GAME)
"""For a calculator that has no use for stats, and so none for an unsaved character."""

AS_STAT_LINE = Remembers(_GAME, typed_in="stats")


def calls_to_offer() -> list[tuple[str, ...]]:
    """Return the common combinations of stats to roll, for the reader to choose from.

    The combination for a knife fight (Physical and In Close) is first, because it is the default.
    """
    others = [tuple(call) for call in janus.usual_calls() if set(call) != set(KNIFE_FIGHT)]
    return [tuple(KNIFE_FIGHT)] + others


@cached
def _modifiers(line: str, rounding: str) -> list[tuple[str, str]]:
    """Return a character's modifier for each common combination of stats, as (label, modifier).

    `line` is the character's stats as text. An example item is ("Social + Mental", "+2").
    """
    stats = STAT_LINE.parse(line)
    rulings = Rulings(rounding=rounding)
    return [
        (" + ".join(call), MODIFIER.show(janus.modifier(stats, call, rulings=rulings).total))
        for call in calls_to_offer()
    ]


def as_modifier(field: str) -> Remembers:
    """Return a `Remembers` that fills a calculator's `field` with a character's modifier.

    It uses the last unsaved character that the reader built or picked. The reader chooses which
    stats to roll, such as Social + Mental.
    """
    return Remembers(
        _GAME, modifier_in=field, rolls=lambda line, rulings: _modifiers(line, rulings[ROUNDING])
    )
