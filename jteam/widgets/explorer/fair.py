"""Is this fight fair? One character against every opposing modifier, and one in detail."""

from jteam import fields, janus, words
from jteam.charts import Chart
from jteam.fields import Number
from jteam.janus import duels
from jteam.janus.duel_course import Course
from jteam.widgets import answers, controls
from jteam.widgets.explorer.sweep import Explorer
from jteam.widgets.janus import modifier, stat_grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from jteam.saves.shapes import Record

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
    return [
        Chart("The winner’s wounds", "Wound boxes", range(duels.OUT), series, "columns"),
        controls.hint(f"On average the winner ends with {', and '.join(means)}."),
    ]


class Fair(Explorer):
    title = "Is this fight fair?"
    fields = dict(
        modifier.Modifier.fields,
        wounds=Number("Wound boxes", 0, duels.OUT - 1),
        fatigue=Number("Fatigue levels", 0, janus.fatigue.LEVELS - 1),
        opponent=fields.modifier("Opposing modifier"),
    )
    defaults = dict(modifier.Modifier.defaults, opponent="+2")
    switches = modifier.Modifier.switches
    seats = modifier.Modifier.seats

    def from_sheet(self, field: str, seat: str, sheet: "Record") -> object:
        return modifier.from_sheet(self, field, sheet)

    def controls(self) -> object:
        return [modifier.character_controls(self), controls.stepper(self, "opponent")]

    def do_stat(self, field: str, pole: str, score: str) -> None:
        stat_grid.tap(self, field, pole, score)

    def sweep(self, values: "dict[str, Any]", found: list[object]) -> "Iterator[float]":
        own = janus.modifier(
            values["stats"],
            values["call"],
            values["xp"],
            0,
            values["fatigue"],
            self.context.rulings,
        ).total
        me, opponent = janus.Fighter(own, boxes=values["wounds"]), values["opponent"]
        against = list(range(own - _REACH, own + _REACH + 1))
        odds: dict[int, list[janus.Duel]] = {}
        for other in against + [opponent]:
            fights = [janus.Fight(me, janus.Fighter(other), holder) for holder in (None, "a", "b")]
            for _ in duels.solving(fights[0]):
                yield 0.5 * len(odds) / (len(against) + 1)
            odds[other] = [duels.fight_odds(fight) for fight in fights]

        course = Course(janus.Fight(me, janus.Fighter(opponent)))
        while course.unfinished > _UNFINISHED:
            course.advance()
            yield 1 - 0.5 * course.unfinished**0.1

        rolled, held, lacked = odds[opponent]
        worth = [odds[other][1].chance - odds[other][2].chance for other in against]
        wins = words.percent(rolled.chance)
        found += [
            answers.figures(
                answers.figure(
                    f"to win, {words.signed(own)} against {words.signed(opponent)}",
                    answers.result("chance", rolled.chance, wins),
                ),
                answers.figure("rounds on average", words.fixed(rolled.rounds)),
                answers.figure(
                    "points for holding initiative",
                    words.fixed(100 * (held.chance - lacked.chance)),
                ),
            ),
            Chart(
                "Your chance to win",
                "Opposing modifier",
                against,
                [("Chance", [odds[o][0].chance for o in against])],
            ),
            Chart(
                "What holding initiative adds to that chance",
                "Opposing modifier",
                against,
                [("Gain over lacking it", [max(0.0, gain) for gain in worth])],
                "columns",
            ),
            _length(course),
        ]
        found += _winners_wounds(course)
