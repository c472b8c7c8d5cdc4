"""The shape of The J Team's records in a campaign."""

from jteam import limits
from jteam.fields import Flag, Number
from jteam.janus import fatigue
from jteam.janus.checks import BOXCARS_OPTIONS
from jteam.play import janus_fields
from jteam.play.janus_fields import CALL, WOUNDS
from jteam.play.records import ID, NAME, ORDER, Campaign
from jteam.storage.layout_parts import DICE, LATEST, LINES, SAYS, SHEET, WHEN, WORDS
from jteam.storage.shapes import Keyed, Listed, Optional, Parts

_SKILL: Parts = {"order": ORDER, "name": janus_fields.SKILL, "xp": janus_fields.XP}
_CHARACTER: Parts = SHEET | {"side": janus_fields.SIDE, "stats": janus_fields.STAT_LINE}
_CHARACTER |= {
    "hero": janus_fields.HERO,
    "wounds": WOUNDS,
    "short": janus_fields.SHORT,
    "long": janus_fields.LONG,
}
_CHARACTER["skills"] = Keyed("skills", _SKILL, limits.SKILLS)
_CHECK: Parts = {"call": CALL, "against": WORDS, "dice": DICE, "working": WORDS, "when": WHEN}
_CHECK |= {"total": Number("Total", -limits.TOTAL, limits.TOTAL), "outcome": janus_fields.OUTCOME}
_CHECK["says"] = SAYS
_BOXCARS_OUTCOME = Optional({"check": _CHECK, "title": WORDS, "lines": LINES})
_PICKS: Parts = dict.fromkeys(BOXCARS_OPTIONS, _BOXCARS_OUTCOME)
_USUAL: Parts = {"call": CALL, "skill": ID}
_CHARACTER["usual"] = Optional({"attack": _USUAL, "defence": _USUAL})
_STANCE: Parts = _USUAL | {"modifier": janus_fields.MODIFIER}
_FIGHTER: Parts = {"order": ORDER, "name": Optional(NAME), "wounds": Optional(WOUNDS)}
_FIGHTER |= {"attack": _STANCE, "defence": _STANCE}
_FIGHTER |= {"side": Optional(janus_fields.SIDE), "waits": Optional(Flag("Sits out"))}
_FIGHTER["named"] = Optional(Listed("modifiers", ID, limits.BONUSES))
PAIRING: Parts = {"order": ORDER, "a": ID, "b": ID, "single": Flag("Single attack")}
PAIRING |= {"holder": janus_fields.HOLDER, "round": Number("Round", 1, 10**6)}
PAIRING["opening"] = Optional(Number("Opening damage", 0, limits.TOTAL))
PAIRING["played"] = Optional(Flag("Played"))
PAIRING["due"] = Optional(Flag("Due"))
PAIRING["ending"] = Optional(Flag("Ending"))
_FOE: Parts = {"name": NAME, "count": janus_fields.ALIKE}
_FOE |= {"attack": janus_fields.MODIFIER, "defence": janus_fields.MODIFIER}
_ENCOUNTER: Parts = {"order": ORDER, "name": NAME, "foes": Listed("kinds", _FOE, limits.TYPED)}
_ENCOUNTER["sheets"] = Listed("sheets", ID, limits.CHARACTERS)
RECORDS = {
    "characters": _CHARACTER,
    "checks": _CHECK | {"picks": Optional(_PICKS)},
    "fighters": _FIGHTER,
    "encounters": _ENCOUNTER,
}
RECORDS["pairings"] = PAIRING | {"latest": LATEST}


def check_sheets(campaign: Campaign, known: Campaign) -> None:
    for key, sheet in campaign["characters"].items():
        if sheet is not known["characters"].get(key):
            fatigue.Fatigue(sheet["short"], sheet["long"])
