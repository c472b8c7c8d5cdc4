"""The ways in which The J Team's calculators use the character whom the reader built or picked."""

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
    """Return the usual calls, starting with a knife fight's, which calculators use at first."""
    others = [tuple(call) for call in janus.usual_calls() if set(call) != set(KNIFE_FIGHT)]
    return [tuple(KNIFE_FIGHT)] + others


@cached
def _modifiers(line: str, rounding: str) -> list[tuple[str, str]]:
    """Return each usual call and a stat line's modifier for it."""
    stats = STAT_LINE.parse(line)
    rulings = Rulings(rounding=rounding)
    return [
        (" + ".join(call), MODIFIER.show(janus.modifier(stats, call, rulings=rulings).total))
        for call in calls_to_offer()
    ]


def as_modifier(field: str) -> Remembers:
    """Declare that an unsaved character's modifier, for a call that they pick, fills this field."""
    return Remembers(
        _GAME, modifier_in=field, rolls=lambda line, rulings: _modifiers(line, rulings[ROUNDING])
    )
