"""The calculator for a roll against a difficulty."""

from jteam import dice, janus, words
from jteam.book import answers, controls
from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, HouseModifiers, Input, SavedSheet
from jteam.book.calculator_dice_controls import DiceInput
from jteam.book.calculator_form import Form
from jteam.book.character_making_the_roll import Roller
from jteam.book.html import Html, html, join
from jteam.book.question_patterns import Phrases, Question
from jteam.book.widget import element_id
from jteam.caching import cached
from jteam.dice import Roll
from jteam.janus.boxcars import boxcars_lines, dice_that_count
from jteam.janus.calculators import search_phrases
from jteam.janus.controls import dice_for_checks, remembered_stats
from jteam.janus.input_fields import BOXCARS, DIFFICULTY, MODIFIER, OUTCOME
from jteam.janus.rulings import EXTRA_DIE, NO_FUMBLE

_chance_of = cached(janus.check_chance)


def _controls(form: Form) -> Html:
    difficulty = controls.choices(form, "difficulty", style="compact")
    return controls.row(controls.stepper(form, "modifier"), difficulty)


def _rulings_on_the_chance(modifier: int, difficulty: str, boxcars: str) -> tuple[str, ...]:
    odds = _chance_of(modifier, difficulty, boxcars)
    # The extra die bears on the chance only where boxcars alone would fall short.
    if boxcars == "extra_die" and odds != _chance_of(modifier, difficulty, "automatic"):
        return (EXTRA_DIE,)
    return (NO_FUMBLE,) if odds.cases == odds.out_of else ()


def _outcome(result: janus.Check, target: str) -> Html:
    total = answers.result("total", result.total, words.number(result.total))
    outcome = answers.result("outcome", result.outcome, OUTCOME.title(result.outcome))
    tone = "bad" if result.outcome == "failure" else "good"
    return answers.figure([total, " against ", target], outcome, tone)


def _outcome_on_page(figure: Html, rolled: Roll, boxcars: str) -> Html:
    shown = html(
        '<div class="clear-of-bar" id="{}">{}</div>', element_id("check", "outcome"), figure
    )
    if not rolled.boxcars:
        return shown
    note = "" if boxcars == "extra_die" else " No extra die counts: the SG chose this."
    return join(shown, controls.hint("Boxcars are Just Cool.", note))


def _dice_needed(modifier: int, difficulty: str) -> str:
    """Return a sentence that says how high the dice must be to pass a check.

    An example is "To reach 10 at +1, the dice must come to 9 or more."
    """
    target = janus.checks.TARGETS[difficulty]
    needed = target - modifier
    goal = f"To reach {target} at {words.signed(modifier)}"
    if needed > dice.BOXCARS:
        return f"{goal}, you need boxcars and an extra die that bring the dice to {needed} or more."
    return f"{goal}, the dice must come to {words.number(needed)} or more."


def _difficulty_phrases(name: str, target: int) -> str:
    """Return the search phrases for one difficulty, in the notation that `Question` takes.

    A player can type the difficulty's `name`, such as "hard", or the `target` total that it needs,
    as in "need 10" or "10 or better".
    """
    names = name + {"medium": "|med|moderate|normal", "hard": "|difficult"}.get(name, "")
    return (
        f"{names}, {names} {target}, {target} plus, {target} or more|better|higher|above|over,"
        f" need|needed|needing|target|tn|dc|difficulty|vs|least {target}, target number {target},"
        f" hit|reach {target}, need|chance to roll|get|hit|make|reach {target},"
        f" chance roll|get|make {target}"
    )


_DIFFICULTIES = {name: _difficulty_phrases(name, n) for name, n in janus.checks.TARGETS.items()}
_FIELDS: dict[str, Phrases] = {
    "modifier": search_phrases.MODIFIER,
    "difficulty": _DIFFICULTIES,
    "house": "@modifier",
}
_WITH_A_CHARACTER = (
    _FIELDS | search_phrases.of_character("modifier") | {"poles.modifier": search_phrases.CALL}
)
_TOTAL_ROLLED = search_phrases.ROLLED | {
    "#": search_phrases.ROLLED["#"] + ", roll #, 6..12, 2..5 on|vs"
}
_BOXCARS_ROLLED = {
    "12": "boxcar, double 6|sixes, rolled|natural|nat|got 12, 6 and 6, 2 sixes",
    "#": "1..6 on extra|bonus, 1..6 extra, extra 1..6, extra|bonus dice 1..6, and|then 1..6",
}
_TOPICS = "check|test|task|difficulty|skill|modifier|bonus|penalty|succeed|fail|try|attempt|dice|vs"
_TOPICS += ", target|beat|hit|clear|total|sg|call|called|pull|off, succeed or fail|not, 2 d 6"
_ODDS_TOPICS = _TOPICS + ", chance|need|rate|often|possible"
_ROLL_TOPICS = _TOPICS + ", rolled|outcome|miss|or"
_SIGNS_OF_A_ROLL = "rolled|roll|got|threw|dice|enough|succeed|fail|make|beat|on|eye|double, +#"
_SIGNS_OF_A_ROLL += ", vs " + "|".join(janus.checks.DIFFICULTIES)
_A_TOTAL = "total #, # total"
"""A total has its modifier in it already, so it must not be taken for the dice."""

_CHECK = "A check against {difficulty}, at {modifier}"
_CHARACTERS_CHECK = "{who.modifier}’s check against {difficulty}"
_CHARACTERS_CHECK += "[, for {poles.modifier}][, using the {skill.modifier} skill], at {modifier}"
_ROLLED = ", with {dice} on the dice"
_QUESTIONS = [
    Question(
        _CHECK,
        _FIELDS,
        needs="difficulty modifier|house",
        also=f"{_ODDS_TOPICS}, {search_phrases.ANY_POLE}",
        lists=["house"],
        examples=["what are my chances on a hard check with +1", "need an 8, have -1"],
        suggestion="hard at +1",
    ),
    Question(
        _CHECK + _ROLLED,
        _FIELDS | {"dice": _TOTAL_ROLLED},
        needs="difficulty dice",
        asked_by=_SIGNS_OF_A_ROLL,
        unless=_A_TOTAL,
        also=f"{_ROLL_TOPICS}, {search_phrases.ANY_POLE}",
        lists=["house"],
        examples=["rolled 7 with +1 on a medium check"],
    ),
    Question(
        "A check against {difficulty}, with a total of {dice}",
        {"difficulty": _DIFFICULTIES, "dice": "total 2..11, 2..11 total"},
        also=_ROLL_TOPICS,
        examples=["is a total of 9 enough for hard?"],
    ),
    Question(
        _CHECK + _ROLLED,
        _FIELDS | {"dice": _BOXCARS_ROLLED},
        needs="difficulty dice dice",
        also=_ROLL_TOPICS + ", extra",
        lists=["dice", "house"],
        examples=["boxcars on a hard check at -4, and 3 on the extra die"],
    ),
    Question(
        _CHARACTERS_CHECK,
        _WITH_A_CHARACTER,
        needs="who.modifier difficulty poles.modifier|modifier",
        also=_ODDS_TOPICS,
        lists=["poles.modifier", "house"],
        people=search_phrases.example_characters,
        examples=["thrudd on a hard physical check"],
    ),
    Question(
        _CHARACTERS_CHECK + _ROLLED,
        _WITH_A_CHARACTER | {"dice": search_phrases.ROLLED},
        needs="who.modifier difficulty poles.modifier|modifier dice",
        also=_ROLL_TOPICS,
        unless=_A_TOTAL,
        lists=["poles.modifier", "house"],
        people=search_phrases.example_characters,
        examples=["pee-wee rolled 7 on an easy mental check"],
    ),
]


@Calculator(
    "check",
    "Make a check",
    [
        Input("modifier", MODIFIER, "+1"),
        Input("difficulty", DIFFICULTY),
        Input("boxcars", BOXCARS, folded=True),
    ],
    dice=DiceInput(component=dice_for_checks.CheckDice),
    sheets=[SavedSheet("Saved character", fills={"modifier": "modifier"}, name="modifier")],
    remembers=remembered_stats.as_modifier("modifier"),
    house_modifiers=[HouseModifiers(sheet="modifier", kinds=["checks"])],
    controls=_controls,
    folded_controls=dice_for_checks.pick_in_advance,
    fold_label=dice_for_checks.fold_label,
    components={"pick": dice_for_checks.BoxcarsPick},
    questions=_QUESTIONS,
)
def check(
    modifier: int, difficulty: str, boxcars: str, roll: Roll | None, roller: Roller
) -> Answer:
    added = roller.total(modifier)
    odds = _chance_of(added, difficulty, boxcars)
    chance = answers.chance("to succeed", odds)
    if roll is None:
        used = roller.rulings + _rulings_on_the_chance(added, difficulty, boxcars)
        spoken = f"{words.percent(odds)} to succeed."
        brief = [chance, answers.sentence(_dice_needed(added, difficulty))]
        return Answer(chance, spoken, result=odds, rulings=used, brief=brief)

    result = janus.check(added, difficulty, roll, boxcars)
    working = roller.spell_out(result, modifier)
    target = DIFFICULTY.title(difficulty)
    score = f"{words.number(result.total)} against {target}"
    title = f"{roller.name or 'Check'}: {OUTCOME.title(result.outcome)}, {score}"
    sum_line = words.working(working, dice_that_count(roll, boxcars))
    outcome = _outcome(result, target)
    return Answer(
        chance,
        title,
        result=result,
        rulings=working.rulings,
        outcome=_outcome_on_page(outcome, roll, boxcars),
        brief=[outcome, answers.sentence(words.working(working, parts=False), ".")],
        sums=answers.working(working, "Total"),
        log={"title": title, "lines": boxcars_lines(roll, boxcars) + [sum_line], "rule": "check"},
    )
