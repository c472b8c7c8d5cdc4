"""Charts that show whether a one-on-one fight is fair.

They show a character's chance of beating weaker and stronger opponents. For one chosen opponent,
they also show how long the fight lasts and how badly the winner is hurt.
"""

from jteam import fields, janus, limits, words
from jteam.book import answers, controls
from jteam.book.calculator import HouseModifiers, Input
from jteam.book.calculator_form import Form
from jteam.book.character_making_the_roll import Roller
from jteam.book.charts.calculator_with_progress_bar import Explorer, Parts, Sweep
from jteam.book.html import Html, join
from jteam.charts import Chart
from jteam.janus import duel_course, duels
from jteam.janus.checks import SIDES
from jteam.janus.controls import character_inputs, remembered_stats
from jteam.janus.controls.duel_odds_bar import STALEMATE
from jteam.janus.modifier_and_wound_wording import describe_condition, disabled_by, rolls_at
from jteam.janus.rulings import ROUNDING
from jteam.rulings import Rulings

_OPPONENT = fields.modifier("Opposing modifier")
_REACH = 5  # The first chart covers opponents this far above and below the character.
_MOST_ROUNDS = 100  # Longer fights share the chart's last column.
_RARE_LENGTH = 0.0005  # So do the longest fights, once they are this rare.
_RAREST_WIN = 1e-4  # The wounds of a rarer winner are of no use to a referee.


def _length(course: duel_course.Course) -> Chart | Html:
    """Return a chart of how many rounds a fight lasts.

    If most fights outlast the rounds that were calculated, return a sentence that says so instead.
    """
    followed = len(course.ends_in)
    if course.unfinished > 0.5:
        return controls.hint(f"Most such fights last over {followed} rounds, too long to chart.")
    rounds: list[object] = list(range(1, followed + 1))
    chances = list(course.ends_in)
    if course.unfinished:
        rounds.append(f"{followed + 1}+")
        chances.append(course.unfinished)
    title = "How many rounds it takes"
    if course.unfinished >= _RARE_LENGTH:
        title += f" (the last column is all fights of over {followed})"
    return Chart(title, "Rounds", rounds, [("Chance", chances)], "columns")


def _winners_wounds(fight: janus.Fight) -> Parts:
    wounds = duel_course.winner_wounds(fight)
    series = []
    means = []
    for side, who in (("a", "you win"), ("b", "they win")):
        wins = sum(wounds[side])
        if wins > _RAREST_WIN:
            given = [chance / wins for chance in wounds[side]]
            series.append((f"If {who}", given))
            mean = sum([boxes * chance for boxes, chance in enumerate(given)])
            means.append(f"{words.fixed(mean)} boxes if {who}")
    chart = Chart("The winner’s wounds", "Wound boxes", range(duels.OUT), series, "columns")
    return [chart, controls.hint(f"On average the winner ends with {', and '.join(means)}.")]


def _summary(fight: janus.Fight, odds: list[janus.Duel]) -> list[Html]:
    """Draw the reader's chance of winning, the mean number of rounds, and what initiative adds.

    The reader's fighter is `fight.a`. `odds` lists the fight's odds before initiative is rolled,
    then if the reader has the initiative, and then if the opponent has it.
    """
    rolled, held, lacked = odds
    own = rolls_at(fight.a)
    if fight.a.boxes:
        own += f" with {describe_condition(fight.a.boxes, 0)}"
    chance = answers.result("chance", rolled.chance, words.percent(rolled.chance))
    wins = answers.figure(f"to win, {own} against {words.signed(fight.b.attack)}", chance)
    if rolled.stalemate:
        return [answers.figures(wins), answers.sentence(STALEMATE)]
    rounds = answers.figure("rounds on average", words.fixed(rolled.rounds))
    points = words.fixed(100 * (held.chance - lacked.chance))
    initiative = answers.figure("percentage points gained by holding initiative", points)
    return [answers.figures(wins, rounds, initiative)]


def _by_opponent(against: list[int], odds: dict[int, list[janus.Duel]]) -> Parts:
    wins = [("Chance", [odds[other][0].chance for other in against])]
    worth = [max(0.0, odds[other][1].chance - odds[other][2].chance) for other in against]
    title = "What holding initiative adds to that chance"
    label = _OPPONENT.label
    initiative = Chart(title, label, against, [("Added by holding initiative", worth)], "columns")
    return [Chart("Your chance to win", label, against, wins), initiative]


def _odds_against(me: janus.Fighter, opponent: int) -> list[janus.Duel]:
    """Return three sets of odds for a duel between `me` and a fighter whose modifier is `opponent`.

    In order, they are the odds before initiative is rolled, the odds if `me` has the initiative,
    and the odds if the opponent has it.
    """
    other = janus.Fighter(opponent)
    return [duels.fight_odds(janus.Fight(me, other, holder)) for holder in (None,) + SIDES]


def _sweep(me: janus.Fighter, fatigue: int, opponent: int) -> Sweep:
    fight = janus.Fight(me, janus.Fighter(opponent))
    headline = _summary(fight, _odds_against(me, opponent))
    if fatigue:
        tired = describe_condition(0, fatigue)
        headline.append(controls.hint(f"{tired} is already counted in the {rolls_at(me)}."))
    yield join(headline)

    nearby = range(me.attack - _REACH, me.attack + _REACH + 1)
    against = [other for other in nearby if abs(other) <= limits.MODIFIER]
    odds: dict[int, list[janus.Duel]] = {}
    for other in against:
        odds[other] = _odds_against(me, other)
        yield 0.5 * len(odds) / len(against)
    parts = _by_opponent(against, odds)

    course = duel_course.Course(fight)
    if course.stalemate:
        return parts
    while course.unfinished >= _RARE_LENGTH and len(course.ends_in) < _MOST_ROUNDS:
        course.advance()
        yield 0.5 + 0.5 * max(1 - course.unfinished, len(course.ends_in) / _MOST_ROUNDS)
    parts.append(_length(course))
    return parts + _winners_wounds(fight)


def _controls(form: Form) -> Html:
    """Draw all the inputs above the charts.

    No input is put in the "More options" section. That section is beneath the charts, so it would
    move about while the charts are being calculated.
    """
    return join(
        character_inputs.stats_and_call(form),
        character_inputs.xp_wounds_and_fatigue(form),
        controls.stepper(form, "opponent"),
    )


@Explorer(
    "fair",
    "Is this fight fair?",
    character_inputs.inputs(folded=False) + [Input("opponent", _OPPONENT, "+2")],
    switches=[ROUNDING],
    sheets=[character_inputs.SHEET],
    remembers=remembered_stats.AS_STAT_LINE,
    house_modifiers=[HouseModifiers(roles=["attack", "defence"])],
    controls=_controls,
    fold_label="Rulings",
    components=character_inputs.COMPONENTS,
)
def fair(
    stats: janus.Stats,
    call: tuple[str, ...],
    xp: int,
    wounds: int,
    fatigue: int,
    opponent: int,
    rulings: Rulings,
    roller: Roller,
) -> Sweep:
    disabled = disabled_by(wounds, fatigue)
    if disabled:
        raise ValueError(f"{roller.name or 'This character'} is {disabled}, and cannot fight.")
    unhurt = janus.modifier(stats, call, xp, 0, fatigue, rulings).total
    me = janus.Fighter(roller.total(unhurt, "attack"), roller.total(unhurt, "defence"), wounds)
    return _sweep(me, fatigue, opponent)
