"""The odds of a whole fight."""

from jteam import fields, janus, words
from jteam.book import answers, controls
from jteam.book.calculator import NAMED, Answer, Calculator, Values
from jteam.fields import Flag, Number
from jteam.janus import duels
from jteam.janus.controls.duel_bar import STALEMATE, odds_bar
from jteam.janus.controls.summaries import rolls_at, the_party
from jteam.janus.wording import wound_effect
from jteam.play import condition
from jteam.rulings import FULL_ROW, INITIATIVE, WOUNDS_AT_ONCE
from jteam.screens.calculators.janus.call_picker import Roller

_MODIFIERS = {side: fields.modifier(f"{side.upper()}’s modifier") for side in "ab"}
_WOUNDS = {"wounds_" + s: Number(f"{s.upper()}’s wound boxes", 0, janus.wounds.DEAD) for s in "ab"}
_UNCONSCIOUS = {"unconscious_" + side: Flag(f"{side.upper()} is unconscious") for side in "ab"}
_SIDES = [(_MODIFIERS[s], _WOUNDS["wounds_" + s], _UNCONSCIOUS["unconscious_" + s]) for s in "ab"]


def _row(name: str, side: janus.Fighter) -> tuple[object, ...]:
    left = max(0, duels.OUT - side.boxes)
    return name, rolls_at(side), wound_effect(side.boxes), left


def _long_shot(odds: janus.Duel) -> str:
    slim = min(odds.chance, odds.other_chance)
    if not 0 < slim < 0.001:
        return ""
    if slim < 1e-9:
        return " The underdog’s chance is below one in a billion."
    return f" The underdog wins about 1 in {int(1 / slim + 0.5):,}."


class Duel(Calculator):
    title = "Who would win?"
    fields = _MODIFIERS | _WOUNDS | _UNCONSCIOUS | {"house_a": NAMED, "house_b": NAMED}
    game, roles = "janus", ("attack", "defence")
    defaults = {"a": "+1"}
    folded, more = list(_WOUNDS) + list(_UNCONSCIOUS), "More options"
    cast = the_party
    seats = [
        (s, "Side " + s.upper(), (s, "wounds_" + s, "unconscious_" + s, "house_" + s)) for s in "ab"
    ]

    def roller(self, seat: str) -> Roller:
        return Roller(self, seat, count_wounds=False)

    def from_sheet(self, field: str, key: str) -> str:
        boxes, levels = condition.marks(self.campaign, key)
        if field in _UNCONSCIOUS:
            return _UNCONSCIOUS[field].show(janus.fatigue.unconscious(levels))
        return str(boxes) if field in _WOUNDS else self.roller(field).modifier()

    def kinds_of_roll(self, field: str) -> tuple[str, ...]:
        return self.roller(field[-1]).called()

    def _fighter(self, side: str, modifier: int, boxes: int, unconscious: bool) -> janus.Fighter:
        attack, defence = [self.with_named(modifier, "house_" + side, r).total for r in self.roles]
        return janus.Fighter(attack, defence, boxes, unconscious)

    def controls(self) -> object:
        return [[self.roller(side).controls() for side in "ab"], controls.steppers(self, "a", "b")]

    def more_controls(self) -> object:
        flags = [controls.checkbox(self, f) for f in sorted(_UNCONSCIOUS) if self.text(f) != "no"]
        return [controls.steppers(self, *sorted(_WOUNDS)), flags]

    def answer(self, values: Values) -> Answer:
        fighters = [
            self._fighter(s, values[m], values[w], values[u]) for s, (m, w, u) in zip("ab", _SIDES)
        ]
        odds = duels.fight_odds(janus.Fight(fighters[0], fighters[1]))
        a, b = self.name_of("a", "A"), self.name_of("b", "B")
        if odds.stalemate:
            told, spoken = answers.sentence(STALEMATE), STALEMATE
        else:
            rounds = words.fixed(odds.rounds)
            length = answers.result("rounds", odds.rounds, rounds)
            told = answers.sentence("It lasts ", length, " rounds on average.", _long_shot(odds))
            spoken = f"{words.percent(odds.chance)} that {a} wins, in {rounds} rounds."
        rows = [_row(name, fighter) for name, fighter in zip((a, b), fighters)]
        start = answers.table(
            "At the start", ("Side", "Modifier", "Wounds", "Boxes until incapacitated"), rows
        )
        used = self.roller("a").rulings() + self.roller("b").rulings()
        used += (INITIATIVE, WOUNDS_AT_ONCE, FULL_ROW)
        return Answer([odds_bar(odds, a, b), told], spoken, used, details=start, result=odds)
