"""Search phrases that several of The J Team's calculators share, such as ways to type a roll.

`jteam.book.question_patterns` explains the notation.
"""

from jteam.book.question_patterns import ExampleSheet, Phrases
from jteam.caching import cached
from jteam.janus.modifiers import modifier
from jteam.janus.stats import KNIFE_FIGHT, POLES, Stats
from jteam.rulings import Rulings
from jteam.typing_compat import Mapping

_OTHER_NAMES = {
    "Social": "social|soc",
    "Technical": "technical|tech",
    "In Close": "close|inclose|melee|ic",
    "Ranged": "ranged|range",
    "Physical": "physical|phys",
    "Mental": "mental|ment",
    "Focused": "focused|focussed|focus",
}
_POLE_NAMES = {pole: _OTHER_NAMES.get(pole, pole.lower()) for pole in POLES}

USUAL_CALL = ", ".join(KNIFE_FIGHT)
ANY_POLE = "|".join([_POLE_NAMES[pole] for pole in POLES])
CALL = {pole: f"{name}, call|called|for|on|roll {name}" for pole, name in _POLE_NAMES.items()}
CALL |= {USUAL_CALL: "knife fight, brawl", "#": "@call"}
SCORES = {
    "# " + pole: f"#|+# {name}, #|+# in {name}, {name} #|+#" for pole, name in _POLE_NAMES.items()
}

MODIFIER = {
    "#": "+#, modifier|bonus #|+#, #|+# modifier|bonus, at|with|have|has 1..5",
    "-#": "penalty 1..9, 1..9 penalty",
    "0": "no|without modifier|bonus, without any modifier|bonus, unmodified|flat|straight",
}
ROLLED = {
    "#": "rolled|got|threw|natural|nat|dice|showing #, roll a|an|of|was #, # on dice, came up #",
    "#,#": "rolled|got|threw|roll|dice|up 1..6 and 1..6, rolled|dice 1..6 1..6",
    "1,1": "snake eye, double 1|ones",
    "12,#": "boxcar|12 and|then 1..6, 6 and 6 and 1..6, 6 6 1..6",
} | {f"{face},{face}": f"double {face}" for face in range(2, 6)}
SIDE = MODIFIER["#"]
"""One side's modifier. A number with no sign needs a word beside it."""

ANOTHER_SIDE = "vs|win|beat|he|hes|him|his|she|shes|her|they|them|their|enemy|opponent|foe|guard"
"""The words which show that a second number is someone else's."""

XP = "xp, exp, experience"
WOUNDS = "box, wound, wound box, injury, injuries"
FATIGUE = "fatigue, fatigue box, fatigued, exhaustion, tiredness, tired"
IN_FULL_HEALTH = "unhurt|unwounded|fresh|healthy|uninjured, no wound|fatigue"
"""A question about a named character must refuse these, because it counts what the sheet says."""

GAINS_ONE = "take|took|get|gain|suffer|add a|an wound|box|injury|level|fatigue"
"""A question that only reads a sheet must refuse "takes a wound", or it would ignore that wound."""


def of_character(sheet: str, house: str = "house") -> dict[str, Phrases]:
    """Return {form field: search phrase} for a character, their skill and their bonuses.

    For example, `of_character("a", "house_a")` gives {"who.a": "@person", "skill.a": "@skill",
    "house_a": "@modifier"}. "@person" matches the name of any saved character.
    """
    return {"who." + sheet: "@person", "skill." + sheet: "@skill", house: "@modifier"}


def _example_sheet(stats: Stats) -> ExampleSheet:
    def values(sheet: str, texts: Mapping[str, str], rulings: Rulings) -> dict[str, str]:
        call = texts.get("poles." + sheet, USUAL_CALL)
        total = str(modifier(stats, call, rulings=rulings).total)
        return {"stats": stats.briefly(), "modifier": total, "modifier_before_wounds": total}

    return values


@cached
def example_characters() -> dict[str, ExampleSheet]:
    """Return the built-in characters that a search can mention, by name.

    They are the ready-made characters, and Thrudd and Pee-Wee from the rules' example fight.
    """
    from jteam.janus import example_fight, ready_made_characters

    everyone = {person.name: person.stats for person in ready_made_characters.PEOPLE}
    everyone |= {"Thrudd": example_fight.THRUDD, "Pee-Wee": example_fight.PEE_WEE}
    return {name: _example_sheet(stats) for name, stats in everyone.items()}
