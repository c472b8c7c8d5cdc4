"""The calculator for the odds of a whole fight between two people."""

from jteam import fields, janus, words
from jteam.book import answers, controls
from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, HouseModifiers, Input, SavedSheet
from jteam.book.calculator_form import Form
from jteam.book.character_making_the_roll import Roller
from jteam.book.html import Html
from jteam.book.question_patterns import Question
from jteam.fields import Flag, Number
from jteam.janus import duels
from jteam.janus.calculators import search_phrases
from jteam.janus.calculators.opposed_roll_search_phrases import about_characters
from jteam.janus.controls import remembered_stats
from jteam.janus.controls.duel_odds_bar import STALEMATE, odds_bar
from jteam.janus.modifier_and_wound_wording import rolls_at, wound_effect
from jteam.janus.rulings import FULL_ROW, INITIATIVE, WOUNDS_AT_ONCE

_LONG_SHOT = 0.001
_ONE_IN_A_BILLION = 1e-9


def _inputs(side: str, example: str) -> list[Input]:
    name = side.upper()
    return [
        Input(side, fields.modifier(f"{name}’s modifier"), example),
        Input("wounds_" + side, Number(f"{name}’s wound boxes", 0, janus.wounds.DEAD), folded=True),
        Input("unconscious_" + side, Flag(f"{name} is unconscious"), folded=True),
    ]


def _sheet(side: str) -> SavedSheet:
    fills = {
        side: "modifier_before_wounds",
        "wounds_" + side: "wounds",
        "unconscious_" + side: "unconscious",
    }
    return SavedSheet("Side " + side.upper(), fills, side)


def _folded_controls(form: Form) -> Html:
    """Draw the duel calculator's extra options, which are each side's wounds.

    A side's Unconscious checkbox is drawn only if a saved sheet or a link has already ticked it.
    """
    ticked = [field for field in ("unconscious_a", "unconscious_b") if form.text(field) != "no"]
    return controls.usual(form, ["wounds_a", "wounds_b"] + ticked)


def _fighter(roller: Roller, modifier: int, boxes: int, unconscious: bool) -> janus.Fighter:
    attack = roller.total(modifier, "attack")
    return janus.Fighter(attack, roller.total(modifier, "defence"), boxes, unconscious)


def _table_row(name: str, side: janus.Fighter) -> tuple[str, str, str, int]:
    return name, rolls_at(side), wound_effect(side.boxes), max(0, duels.OUT - side.boxes)


def _long_shot(odds: janus.Duel) -> str:
    """Return a sentence such as "The underdog wins about 1 in 5,000." for a very uneven fight.

    Return "" if the weaker side's chance is zero, or is large enough to read as a percentage.
    """
    slim = min(odds.chance, odds.other_chance)
    if not 0 < slim < _LONG_SHOT:
        return ""
    if slim < _ONE_IN_A_BILLION:
        return " The underdog’s chance is below one in a billion."
    return f" The underdog wins about 1 in {int(1 / slim + 0.5):,}."


_NAMES = (
    "duel|fight|combat|battle|brawl|fighter|1v1, who|whos win, who would|will win, how_many round"
)
_ODDS = "chance|win|beat|lose|modifier|side|b|unhurt|unwounded|fresh|healthy|uninjured|marked"
_ODDS += ", before|start, no wound"
_TOPICS = (
    f"{_ODDS}, who|round|last|how_long|how_many|fair|survive|kill|death|knife|melee|between|or,"
    " even|whole|full, 1 on 1, both unhurt|unwounded|fresh|healthy"
)
_SIDES = (["a", "wounds_a"], ["b", "wounds_b"])
_WOUNDS = dict.fromkeys(("wounds_a", "wounds_b"), search_phrases.WOUNDS)
_RESTATED = (
    "A whole fight, A[ ({who.a}, {poles.a})][ using the {skill.a} skill] at {a}"
    "[ before counting {wounds_a} wound box(es)] against B[ ({who.b}, {poles.b})]"
    "[ using the {skill.b} skill] at {b}[ before counting {wounds_b} wound box(es)]"
)
_QUESTIONS = [
    Question(
        _RESTATED,
        dict.fromkeys(("a", "b"), search_phrases.SIDE + ", 1..5") | _WOUNDS,
        needs="a b",
        asked_by=(_NAMES, "+#, modifier"),
        also=_TOPICS,
        sides=_SIDES,
        examples=["a fight at +2 with 3 wounds against +1"],
        suggestion="who wins +2 vs 0",
    ),
    Question(
        _RESTATED,
        {"a": "+#", "b": "+#"} | _WOUNDS,
        needs="a b",
        asked_by=search_phrases.ANOTHER_SIDE,
        also=_ODDS,
        sides=_SIDES,
        examples=["+2 vs +1"],
    ),
] + about_characters(
    _RESTATED,
    ("a", "b"),
    dict.fromkeys(("a", "b"), search_phrases.SIDE) | _WOUNDS,
    asked_by=_NAMES + ", vs|beat",
    also=_TOPICS,
    unless=search_phrases.IN_FULL_HEALTH,
    examples=["who wins, thrudd or pee-wee?"],
)


@Calculator(
    "duel",
    "Who would win?",
    _inputs("a", "+1") + _inputs("b", ""),
    sheets=[_sheet("a"), _sheet("b")],
    remembers=remembered_stats.as_modifier("a"),
    house_modifiers=[
        HouseModifiers("house_a", "a", roles=["attack", "defence"]),
        HouseModifiers("house_b", "b", roles=["attack", "defence"]),
    ],
    folded_controls=_folded_controls,
    fold_label="More options",
    questions=_QUESTIONS,
)
def duel(
    a: int,
    b: int,
    wounds_a: int,
    wounds_b: int,
    unconscious_a: bool,
    unconscious_b: bool,
    rollers: list[Roller],
) -> Answer:
    first, second = rollers
    name_a = first.name or "A"
    name_b = second.name or "B"
    fight = janus.Fight(
        _fighter(first, a, wounds_a, unconscious_a), _fighter(second, b, wounds_b, unconscious_b)
    )
    odds = duels.fight_odds(fight)
    if odds.stalemate:
        told = answers.sentence(STALEMATE)
        spoken = STALEMATE
    else:
        rounds = words.fixed(odds.rounds)
        length = answers.result("rounds", odds.rounds, rounds)
        told = answers.sentence("It lasts ", length, " rounds on average.", _long_shot(odds))
        spoken = f"{words.percent(odds.chance)} that {name_a} wins, in {rounds} rounds."
    headings = ("Side", "Modifier", "Wounds", "Boxes until incapacitated")
    rows = [_table_row(name_a, fight.a), _table_row(name_b, fight.b)]
    return Answer(
        [odds_bar(odds, name_a, name_b), told],
        spoken,
        result=odds,
        details=answers.table("At the start", headings, rows),
        rulings=first.rulings + second.rulings + (INITIATIVE, WOUNDS_AT_ONCE, FULL_ROW),
    )
