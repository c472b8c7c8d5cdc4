"""The two calculators for an opposed roll: head to head, and an attack."""

from jteam import fields, janus, words
from jteam.book import answers, controls
from jteam.book.calculator import NAMED, Answer, Calculator, Values
from jteam.book.dice_pad import DICE, DicePad
from jteam.book.html import Html
from jteam.janus.calculators import damage
from jteam.janus.controls.summaries import the_party
from jteam.janus.fields import MODIFIER
from jteam.memo import remembered
from jteam.play import party
from jteam.play.facts import Fact, Played
from jteam.rulings import EXTRA_DIE, HIGHER_WINS
from jteam.screens.calculators.janus.call_picker import Roller, check_seated_may_roll
from jteam.working import Working

_A, _B = fields.modifier("A’s modifier"), fields.modifier("B’s modifier")
_ATTACKER, _DEFENDER = fields.modifier("Attacker"), fields.modifier("Defender")
_BOTH_DICE = {"dice_attacker": DICE, "dice_defender": DICE}

_BOTH_NAMED = {"house_attacker": NAMED, "house_defender": NAMED}
_KINDS = {"attacker": "attack", "defender": "defence"}

_contest_odds = remembered(janus.contest_odds)
_attack_odds = remembered(janus.attack_odds)


# Each side's seat is named after its modifier, and its dice are the field `dice_SIDE`.
def _names(calculator: Calculator) -> list[str]:
    return [calculator.name_of(side, words.capital(side)) for side, _, _ in calculator.seats]


def _rollers(calculator: Calculator) -> list[Roller]:
    return [Roller(calculator, side) for side, _, _ in calculator.seats if calculator.seated(side)]


def _roller(calculator: Calculator, seat: str) -> Roller:
    return Roller(calculator, seat)


def _from_sheet(calculator: Calculator, field: str, key: str) -> str:
    return Roller(calculator, field).modifier()


def _kinds_of_roll(calculator: Calculator, field: str) -> tuple[str, ...]:
    side = field.partition("_")[2]
    return (_KINDS.get(side, "checks"),) + Roller(calculator, side).called()


def _added(calculator: Calculator) -> list[Working]:
    sides = [side for side, _, _ in calculator.seats]
    return [calculator.with_named(calculator.required(s, MODIFIER), "house_" + s) for s in sides]


def _dice(calculator: Calculator) -> DicePad:
    dice_fields = ["dice_" + side for side, _, _ in calculator.seats]
    return DicePad(calculator, list(zip(dice_fields, _names(calculator))), calculator.finish_roll)


def _controls(calculator: Calculator) -> object:
    steppers = [controls.stepper(calculator, side) for side, _, _ in calculator.seats]
    return [[roller.controls() for roller in _rollers(calculator)], controls.row(steppers)]


def _sums(calculator: Calculator, title: str, result: janus.Contest) -> tuple[Fact, Html]:
    """Each side's working, for the log and for the page."""
    named = [
        total.spelt_out(added) for total, added in zip((result.a, result.b), _added(calculator))
    ]
    sides = zip([side for side, _, _ in calculator.seats], named)
    totals = [Roller(calculator, s).spelt_out(t) if calculator.seated(s) else t for s, t in sides]
    sums = list(zip(_names(calculator), calculator.rolls(), totals))
    fact = Fact(title, rolls=sums, rule=calculator.name)
    return fact, controls.row([answers.working(t, name) for name, _, t in sums])


def _rulings(calculator: Calculator) -> tuple[str, ...]:
    return tuple([name for roller in _rollers(calculator) for name in roller.rulings()])


class Contest(Calculator):
    title = "Go head to head"
    fields = {"a": _A, "b": _B, "dice_a": DICE, "dice_b": DICE, "house_a": NAMED, "house_b": NAMED}
    defaults = {"a": "+1"}
    folded, more = ("dice_a", "dice_b"), "More options"
    cast, seats = the_party, (("a", "Side A", ("a", "house_a")), ("b", "Side B", ("b", "house_b")))
    game, kinds_of_roll = "janus", _kinds_of_roll
    roller, from_sheet, dice, controls = _roller, _from_sheet, _dice, _controls
    check_may_roll = check_seated_may_roll

    def answer(self, values: Values) -> Answer:
        first, second = [added.total for added in _added(self)]
        (a, b), odds, rolls = _names(self), _contest_odds(first, second), self.rolls()
        titles = {"a": a + " wins", "tie": "A tie", "b": b + " wins"}
        parts = (("a", "good", "chance"), ("tie", "mixed", ""), ("b", "bad", ""))
        labels = titles | {"tie": "Tie"}
        shown = answers.split(*[(labels[o], float(odds[o]), tone, name) for o, tone, name in parts])
        used = _rulings(self) + (HIGHER_WINS, EXTRA_DIE)
        if not rolls:
            return Answer(shown, f"{words.percent(odds['a'])} that {a} wins.", used, result=odds)

        result = janus.contest(first, second, rolls[0], rolls[1])
        score = f"{words.number(result.a.total)} against {words.number(result.b.total)}"
        fact, sums = _sums(self, f"Head to head: {titles[result.outcome]}, {score}", result)
        outcome = answers.result("outcome", result.outcome, titles[result.outcome])
        figure = answers.figure(score, outcome)
        gaps = ["tie"] * (result.outcome == "tie")
        after = [figure, gaps and controls.hint("The rules leave a tie to the table."), sums]
        return Answer(
            shown, fact.title, used + result.rulings, fact, after, result=result, gaps=gaps
        )


@remembered
def _distribution(attacker: int, defender: int, dealt: int | None) -> object:
    odds = _attack_odds(attacker, defender)
    rows = [(words.boxes(n), cases / odds.out_of, n == dealt) for n, cases in odds.counts]
    return answers.bars("Damage dealt", rows)


class Attack(Calculator):
    title = "Make an attack"
    fields = {"attacker": _ATTACKER, "defender": _DEFENDER} | _BOTH_DICE | _BOTH_NAMED
    game, kinds_of_roll = "janus", _kinds_of_roll
    defaults = {"attacker": "+3", "defender": "−1"}
    folded, more = ("dice_attacker", "dice_defender"), "Odds of each amount of damage"
    cast = the_party
    seats = [(side, "Saved " + side, (side, "house_" + side)) for side in ("attacker", "defender")]
    roller, from_sheet, dice, controls = _roller, _from_sheet, _dice, _controls
    check_may_roll = check_seated_may_roll

    def _blow(self) -> janus.Attack:
        self.check_may_roll()
        if not self.rolls():
            raise ValueError("Roll first.")
        attacker, defender = [added.total for added in _added(self)]
        return janus.attack(attacker, defender, *self.rolls())

    def command(self) -> Played:
        defender, attacker = self.seated("defender"), self.seated("attacker")
        return party.mark_damage(self.campaign, defender, self._blow().boxes, attacker)

    def answer(self, values: Values) -> Answer:
        (attacker, defender), rolls = [added.total for added in _added(self)], self.rolls()
        odds, used = _attack_odds(attacker, defender), _rulings(self) + (EXTRA_DIE,)
        any_damage = odds.chance(bool)
        mean = answers.result("mean", odds.mean, words.fixed(odds.mean, 2))
        shown = answers.chance("to wound", any_damage, [mean, " boxes on average"])
        if not rolls:
            spoken = f"{words.percent(any_damage)} to wound."
            spread = _distribution(attacker, defender, None)
            return Answer(shown, spoken, used, details=spread, result=odds)

        result = janus.attack(attacker, defender, rolls[0], rolls[1])
        story, boxes = damage.story(result.a.total, result.b.total), words.boxes(result.boxes)
        fact, sums = _sums(self, f"Attack: {boxes}. {story}", result)
        figure = answers.figure(story, answers.result("boxes", result.boxes, boxes))
        spread = _distribution(attacker, defender, result.boxes)
        after = [figure, damage.mark_button(self, result.boxes), sums]
        return Answer(shown, fact.title, used + result.rulings, fact, after, spread, result)
