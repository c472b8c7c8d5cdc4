"""Is this fight fair? One character against every opposing modifier, and one in detail."""

from jteam import fields, janus, limits, words
from jteam.book import answers, controls
from jteam.book.calculator import Answer, Calculator, Values
from jteam.book.charts.sweep import Sweep, all_switches, drawn_if_changed
from jteam.charts import Chart
from jteam.hints import Iterator
from jteam.janus import duel_course, duels
from jteam.janus.calculators.modifier import (
    LEVELS,
    SKILL_XP,
    CharacterForm,
    Modifier,
    from_character,
)
from jteam.janus.checks import SIDES
from jteam.janus.controls.duel_bar import STALEMATE
from jteam.janus.controls.summaries import rolls_at
from jteam.janus.fields import CALL, STAT_LINE, WOUNDS
from jteam.janus.wording import describe_condition, disabled_by

_OPPONENT = fields.modifier("Opposing modifier")
_REACH = 5
_MOST_ROUNDS = 100  # Longer fights share the chart's last column.
_RARE_LENGTH = 0.0005  # So do the longest fights, once they are this rare.
_RAREST_WIN = 1e-4  # The wounds of a rarer winner are of no use to a referee.


def _length(course: duel_course.Course) -> object:
    """The chart of a fight's length, unless most of it would be in the last column."""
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


def _winners_wounds(fight: janus.Fight) -> list[object]:
    wounds = duel_course.winner_wounds(fight)
    series, means = [], []
    for side, who in (("a", "you win"), ("b", "they win")):
        wins = sum(wounds[side])
        if wins > _RAREST_WIN:
            given = [chance / wins for chance in wounds[side]]
            series.append((f"If {who}", given))
            mean = sum([boxes * chance for boxes, chance in enumerate(given)])
            means.append(f"{words.fixed(mean)} boxes if {who}")
    chart = Chart("The winner’s wounds", "Wound boxes", range(duels.OUT), series, "columns")
    return [chart, controls.hint(f"On average the winner ends with {', and '.join(means)}.")]


def _summary(fight: janus.Fight, odds: list[janus.Duel]) -> list[object]:
    """The headline figures, from the odds before initiative, with it and without it."""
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


def _by_opponent(against: list[int], odds: dict[int, list[janus.Duel]]) -> list[object]:
    wins = [("Chance", [odds[other][0].chance for other in against])]
    worth = [max(0.0, odds[other][1].chance - odds[other][2].chance) for other in against]
    title, label = "What holding initiative adds to that chance", _OPPONENT.label
    initiative = Chart(title, label, against, [("Added by holding initiative", worth)], "columns")
    return [Chart("Your chance to win", label, against, wins), initiative]


class Fair(Calculator):
    title = "Is this fight fair?"
    fields = dict(Modifier.fields, opponent=_OPPONENT)
    defaults = dict(Modifier.defaults, opponent="+2")
    switches, cast, seats = Modifier.switches, Modifier.cast, Modifier.seats
    more = "Rulings"
    game, roles = "janus", ("attack", "defence")
    from_sheet, drawn = from_character, drawn_if_changed
    bearing = all_switches

    def character(self) -> CharacterForm:
        return CharacterForm(self)

    def kinds_of_roll(self, field: str) -> tuple[str, ...]:
        return self.if_valid("call", CALL) or ()

    def sweep(self) -> Sweep:
        return Sweep(self, self._sums)

    def controls(self) -> object:
        """None waits in the fold, which is beneath the charts and moves as they are counted."""
        form = self.character()
        return [form.controls(), form.more_controls(), controls.stepper(self, "opponent")]

    def answer(self, values: Values) -> Answer:
        self.bonuses()  # for its refusals
        out = disabled_by(values[WOUNDS], values[LEVELS])
        if out:
            raise ValueError(
                f"{self.name_of('sheet', 'This character')} is {out}, and cannot fight."
            )
        return self.sweep().answer(values)

    def _fighter(self, values: Values) -> janus.Fighter:
        sheet = (values[STAT_LINE], values[CALL], values[SKILL_XP], 0, values[LEVELS])
        own = janus.modifier(*sheet, self.context.rulings).total
        attack, defence = [self.with_named(own, "house", role).total for role in self.roles]
        return janus.Fighter(attack, defence, values[WOUNDS])

    def _sums(self, values: Values, found: list[object]) -> Iterator[float]:
        me, opponent = self._fighter(values), values[_OPPONENT]
        nearby = range(me.attack - _REACH, me.attack + _REACH + 1)
        against = [other for other in nearby if abs(other) <= limits.MODIFIER]
        odds: dict[int, list[janus.Duel]] = {}
        for other in against + [opponent]:
            fights = [janus.Fight(me, janus.Fighter(other), side) for side in (None,) + SIDES]
            for _ in duels.solving(fights[0]):
                yield 0.5 * len(odds) / (len(against) + 1)
            odds[other] = [duels.fight_odds(fight) for fight in fights]

        fight = janus.Fight(me, janus.Fighter(opponent))
        found += _summary(fight, odds[opponent])
        if values[LEVELS]:
            fatigue = describe_condition(0, values[LEVELS])
            found.append(controls.hint(f"{fatigue} is already counted in the {rolls_at(me)}."))
        found += _by_opponent(against, odds)

        course = duel_course.Course(fight)
        if course.stalemate:
            return
        while course.unfinished >= _RARE_LENGTH and len(course.ends_in) < _MOST_ROUNDS:
            course.advance()
            yield 0.5 + 0.5 * max(1 - course.unfinished, len(course.ends_in) / _MOST_ROUNDS)
        found.append(_length(course))
        found += _winners_wounds(fight)
