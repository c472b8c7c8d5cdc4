"""Is this fight fair? One character against every opposing modifier, and one in detail."""

from jteam import fields, janus, limits, words
from jteam.charts import Chart
from jteam.hints import Iterator
from jteam.janus import duels
from jteam.janus.checks import SIDES
from jteam.janus.duel_course import Course
from jteam.play import condition
from jteam.play.janus_fields import CALL, STAT_LINE, WOUNDS
from jteam.widgets import answers, controls
from jteam.widgets.calculator import Answer, Calculator, Values
from jteam.widgets.charts.sweep import Sweep, all_switches, drawn_if_changed
from jteam.widgets.janus.cast import rolls_at
from jteam.widgets.janus.modifier import LEVELS, SKILL_XP, CharacterForm, Modifier, from_character

_OPPONENT = fields.modifier("Opposing modifier")
_REACH = 5
_UNFINISHED = 1e-8
_LONGER_THAN_SHOWN = 0.0005
_RAREST_WIN = 1e-4  # stopping at _UNFINISHED would distort the wounds of a rarer winner


def _length(course: Course) -> Chart:
    ends = course.ends_in
    shown = next(n for n in range(len(ends) + 1) if sum(ends[n:]) < _LONGER_THAN_SHOWN)
    rounds: list[object] = list(range(1, shown + 1))
    chances = ends[:shown]
    if shown < len(ends):
        rounds.append(f"{shown + 1}+")
        chances.append(sum(ends[shown:]) + course.unfinished)
    return Chart("How many rounds it takes", "Rounds", rounds, [("Chance", chances)], "columns")


def _winners_wounds(course: Course) -> list[object]:
    series, means = [], []
    for side, who in (("a", "you win"), ("b", "they win")):
        wins = sum(course.winner_wounds[side])
        if wins > _RAREST_WIN:
            given = [chance / wins for chance in course.winner_wounds[side]]
            series.append((f"If {who}", given))
            mean = sum([boxes * chance for boxes, chance in enumerate(given)])
            means.append(f"{words.fixed(mean)} boxes if {who}")
    chart = Chart("The winner’s wounds", "Wound boxes", range(duels.OUT), series, "columns")
    return [chart, controls.hint(f"On average the winner ends with {', and '.join(means)}.")]


def _by_opponent(against: list[int], odds: dict[int, list[janus.Duel]]) -> list[object]:
    wins = [("Chance", [odds[other][0].chance for other in against])]
    worth = [max(0.0, odds[other][1].chance - odds[other][2].chance) for other in against]
    title, label = "What holding initiative adds to that chance", _OPPONENT.label
    initiative = Chart(title, label, against, [("Gain over lacking it", worth)], "columns")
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
        out = condition.disabled_by(values[WOUNDS], values[LEVELS])
        if out:
            raise ValueError(
                f"{self.name_of('sheet', 'This character')} is {out}, and cannot fight."
            )
        return self.sweep().answer(values)

    def _sums(self, values: Values, found: list[object]) -> Iterator[float]:
        sheet = (values[STAT_LINE], values[CALL], values[SKILL_XP], 0, values[LEVELS])
        own, opponent = janus.modifier(*sheet, self.context.rulings).total, values[_OPPONENT]
        attack, defence = [self.with_named(own, "house", role).total for role in self.roles]
        me, most = janus.Fighter(attack, defence, values[WOUNDS]), limits.MODIFIER
        against = [n for n in range(attack - _REACH, attack + _REACH + 1) if abs(n) <= most]
        odds: dict[int, list[janus.Duel]] = {}
        for other in against + [opponent]:
            fights = [janus.Fight(me, janus.Fighter(other), side) for side in (None,) + SIDES]
            for _ in duels.solving(fights[0]):
                yield 0.5 * len(odds) / (len(against) + 1)
            odds[other] = [duels.fight_odds(fight) for fight in fights]

        course = Course(janus.Fight(me, janus.Fighter(opponent)))
        while course.unfinished > _UNFINISHED:
            course.advance()
            yield 1 - 0.5 * course.unfinished**0.1

        rolled, held, lacked = odds[opponent]
        worth = held.chance - lacked.chance
        wins = answers.result("chance", rolled.chance, words.percent(rolled.chance))
        boxes, levels = values[WOUNDS], values[LEVELS]
        hurt = f" with {condition.described(boxes, 0)}" * bool(boxes)
        tired = levels and controls.hint(
            f"{condition.described(0, levels)} is in the {rolls_at(me)}."
        )
        figures = answers.figures(
            answers.figure(f"to win, {rolls_at(me)}{hurt} against {words.signed(opponent)}", wins),
            answers.figure("rounds on average", words.fixed(rolled.rounds)),
            answers.figure("percentage points for initiative", words.fixed(100 * worth)),
        )
        found += [figures, tired or None] + _by_opponent(against, odds) + [_length(course)]
        found += _winners_wounds(course)
