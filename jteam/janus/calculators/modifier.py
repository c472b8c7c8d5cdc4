"""The calculator that works out a character's modifier for a roll on the chosen stats."""

from jteam import janus, words
from jteam.book import answers, controls
from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, HouseModifiers
from jteam.book.character_making_the_roll import Roller
from jteam.book.question_patterns import Phrases, Question
from jteam.house_rule_modifiers import house_terms, with_terms
from jteam.janus.calculators import search_phrases
from jteam.janus.controls import character_inputs, remembered_stats
from jteam.janus.modifier_and_wound_wording import describe_modifier, disabled_by
from jteam.janus.rulings import ROUNDING, WOUNDS_AT_ONCE
from jteam.rulings import Rulings

_FIELDS: dict[str, Phrases] = {
    "call": search_phrases.CALL,
    "xp": search_phrases.XP + ", # xp|exp|experience in *",
    "wounds": search_phrases.WOUNDS + ", damage",
    "fatigue": search_phrases.FATIGUE
    + ", short term, long term, short term fatigue, long term fatigue",
    "house": "@modifier",
}
_TOPICS = "modifier|bonus|call|called|stat|total|check|test|task|skill|pole|sheet|score|marked|sg"
_TOPICS += ", attack|shoot|fight|combat|dice|unhurt|fresh|net|final, no wound|xp|fatigue"
_NOT_A_SKILL = "in the *"
"""Refuses "4 xp in the dark", which would otherwise be read like "4 xp in lockpicking"."""

_KIND_OF_ROLL: dict[str, Phrases] = {"kind.sheet": {"attack": "attack"}}
"""The word "attack" makes the answer count gear for attacks, and not gear for checks."""

_CONDITION = "[, with {xp} xp][, with {wounds} wound box(es)][, with {fatigue} fatigue level(s)]"
_QUESTIONS = [
    Question(
        "{who.sheet}’s[ {kind.sheet}] modifier for {call}[, using the {skill.sheet} skill]"
        + _CONDITION,
        _FIELDS | search_phrases.of_character("sheet") | _KIND_OF_ROLL,
        needs="who.sheet call",
        also=_TOPICS,
        unless=f"{_NOT_A_SKILL}, {search_phrases.IN_FULL_HEALTH}, no xp",
        lists=["call", "house"],
        people=search_phrases.example_characters,
        examples=["thrudd mental ranged", "Pee-Wee's modifier for social with 3 wounds"],
    ),
    Question(
        "The modifier of {stats} for {call}" + _CONDITION,
        _FIELDS | {"stats": search_phrases.SCORES},
        needs="stats stats stats call",
        also=_TOPICS,
        unless=_NOT_A_SKILL,
        lists=["stats", "call", "house"],
        examples=["2 social 3 mental 1 broad, physical"],
    ),
]


@Calculator(
    "modifier",
    "Work out a modifier",
    character_inputs.inputs(folded=True),
    switches=[ROUNDING],
    sheets=[character_inputs.SHEET],
    remembers=remembered_stats.AS_STAT_LINE,
    house_modifiers=[HouseModifiers(kinds=["checks"])],
    controls=character_inputs.stats_and_call,
    folded_controls=character_inputs.xp_wounds_and_fatigue,
    fold_label="More options",
    components=character_inputs.COMPONENTS,
    questions=_QUESTIONS,
)
def modifier(
    stats: janus.Stats,
    call: tuple[str, ...],
    xp: int,
    wounds: int,
    fatigue: int,
    rulings: Rulings,
    roller: Roller,
) -> Answer:
    by_the_rules = janus.modifier(stats, call, xp, wounds, fatigue, rulings)
    result = with_terms(by_the_rules, house_terms(roller.bonuses))
    total = words.signed(result.total)
    poles = " + ".join(call)
    shown = [
        answers.figure("for " + poles, answers.result("modifier", result.total, total)),
        answers.sentence(describe_modifier(result)),
    ]
    used = result.rulings
    disabled = disabled_by(wounds, fatigue)
    if disabled:
        shown.insert(0, controls.notice(f"Someone who is {disabled} makes no roll. If they could:"))
        used += (WOUNDS_AT_ONCE,)
    return Answer(
        shown,
        f"Modifier {total} for {poles}.",
        result=result,
        details=answers.working(result, "Modifier", signed=True),
        rulings=used,
    )
