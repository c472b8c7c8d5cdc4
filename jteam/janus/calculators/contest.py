"""The calculator for two people who roll head to head."""

from jteam import fields, janus, words
from jteam.book import answers, controls
from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, HouseModifiers, Input, SavedSheet
from jteam.book.calculator_dice_controls import DiceInput
from jteam.book.character_making_the_roll import Roller
from jteam.book.html import NOTHING
from jteam.book.question_patterns import Question
from jteam.caching import cached
from jteam.dice import Roll
from jteam.janus.calculators import search_phrases
from jteam.janus.calculators.opposed_roll_search_phrases import about_characters
from jteam.janus.controls import remembered_stats
from jteam.janus.controls.opposed_rolls import OpposedDice, sums_of_both_sides
from jteam.janus.modifier_and_wound_wording import describe_lead
from jteam.janus.rulings import EXTRA_DIE, HIGHER_WINS

_contest_odds = cached(janus.contest_odds)


_NAMES = "contest|contested|opposed|opposing, head to head, h 2 h"
_NAMES += ", roll off, arm wrestle, tug war, vs roll|check"
_ODDS = "chance|win|beat|lose|tie|modifier|check|test|side|b"
_TOPICS = _ODDS + ", who|whos|higher|better|outcome"
_SIDES = (["a", "dice_a"], ["b", "dice_b"])
_MODIFIERS = dict.fromkeys(("a", "b"), search_phrases.SIDE + ", 1..4")
_RESTATED = "Head to head, A at {a} against B at {b}"
_QUESTIONS = [
    Question(
        _RESTATED,
        _MODIFIERS,
        asked_by=_NAMES,
        also=_TOPICS,
        sides=_SIDES,
        examples=["head to head, me +2, him -1", "opposed roll 2 vs 1"],
    ),
    Question(
        _RESTATED,
        {"a": "+#", "b": "+#"},
        asked_by=search_phrases.ANOTHER_SIDE,
        also=_ODDS,
        sides=_SIDES,
        examples=["+2 vs +1"],
    ),
    Question(
        "Head to head, A rolls {dice_a} at {a} and B rolls {dice_b} at {b}",
        dict.fromkeys(("a", "b"), search_phrases.SIDE)
        | dict.fromkeys(
            ("dice_a", "dice_b"), search_phrases.ROLLED | {"#": "rolled|got|roll #, 6..12"}
        ),
        needs="dice_a dice_b",
        asked_by=_NAMES,
        also=_TOPICS + ", rolled",
        sides=_SIDES,
        examples=["contest: I rolled 8 with +2, he rolled 9 with -1"],
    ),
] + about_characters(
    "Head to head, A[ ({who.a}, {poles.a})][ using the {skill.a} skill] at {a}"
    " against B[ ({who.b}, {poles.b})][ using the {skill.b} skill] at {b}",
    ("a", "b"),
    dict.fromkeys(("a", "b"), search_phrases.SIDE),
    asked_by=_NAMES + ", vs|beat",
    also=_ODDS,
    examples=["thrudd physical vs +1, head to head"],
    is_a_fight=False,
)


@Calculator(
    "contest",
    "Go head to head",
    [
        Input("a", fields.modifier("A’s modifier"), "+1"),
        Input("b", fields.modifier("B’s modifier")),
    ],
    dice=DiceInput(("a", "b"), OpposedDice),
    sheets=[
        SavedSheet("Side A", {"a": "modifier"}, "a"),
        SavedSheet("Side B", {"b": "modifier"}, "b"),
    ],
    remembers=remembered_stats.as_modifier("a"),
    house_modifiers=[
        HouseModifiers("house_a", "a", kinds=["checks"]),
        HouseModifiers("house_b", "b", kinds=["checks"]),
    ],
    fold_label="More options",
    questions=_QUESTIONS,
)
def contest(a: int, b: int, rolls: list[Roll], rollers: list[Roller]) -> Answer:
    first, second = rollers
    names = (first.name or "A", second.name or "B")
    titles = {"a": names[0] + " wins", "tie": "A tie", "b": names[1] + " wins"}
    odds = _contest_odds(first.total(a), second.total(b))
    chances = answers.split(
        (titles["a"], float(odds["a"]), "good", "chance"),
        ("Tie", float(odds["tie"]), "mixed", ""),
        (titles["b"], float(odds["b"]), "bad", ""),
    )
    used = first.rulings + second.rulings + (HIGHER_WINS, EXTRA_DIE)
    if not rolls:
        spoken = f"{words.percent(odds['a'])} that {names[0]} wins."
        lead = describe_lead(names, first.total(a) - second.total(b))
        brief = [chances, answers.sentence("The higher total of one roll wins. ", lead)]
        return Answer(chances, spoken, result=odds, rulings=used, brief=brief)

    result = janus.contest(first.total(a), second.total(b), rolls[0], rolls[1])
    score = f"{words.number(result.a.total)} against {words.number(result.b.total)}"
    title = f"Head to head: {titles[result.outcome]}, {score}"
    winner = answers.result("outcome", result.outcome, titles[result.outcome])
    is_tie = result.outcome == "tie"
    tie_note = controls.hint("The rules leave a tie to the table.") if is_tie else NOTHING
    sums, lines = sums_of_both_sides(result, names, (a, b), rollers, rolls)
    return Answer(
        chances,
        title,
        result=result,
        rulings=used + result.rulings,
        gaps=["tie"] if is_tie else [],
        outcome=[answers.figure(score, winner), tie_note],
        sums=sums,
        brief=[
            answers.figure(score, winner),
            answers.sentence(words.sentences(lines)),
        ],
        log={"title": title, "lines": lines, "rule": "contest"},
    )
