"""The calculator behind a `roll` block: some dice, and a table that gives each total's outcome."""

from jteam import fields, words
from jteam.book import answers
from jteam.book.answers import Answer
from jteam.book.any_dice.keypad import AnyDice
from jteam.book.any_dice.notation import DiceExpression, Throw
from jteam.book.any_dice.search_phrases import questions_about
from jteam.book.calculator import Calculator, Input
from jteam.book.html import Html, html
from jteam.caching import cached
from jteam.odds import Chance
from jteam.typing_compat import Sequence, TypeAlias

Span: TypeAlias = "tuple[int | None, int | None]"
"""The lowest and the highest of a run of totals. None leaves that end open."""

_MOST_CHANCES_IN_BRIEF = 6


class Outcome:
    """One row of a roll's table of outcomes: some totals, and what happens if one is rolled.

    Attributes:
        label: The totals as the table shows them, such as "7–9".
        spans: The totals as (lowest, highest) ranges, with None for an open end.
        text: What happens, as plain text.
        shown: What happens, as HTML.
    """

    def __init__(self, label: str, spans: Sequence[Span], text: str, shown: Html) -> None:
        self.label = label
        self.spans = spans
        self.text = text
        self.shown = shown

    def covers(self, total: int) -> bool:
        return any(
            (low is None or low <= total) and (high is None or total <= high)
            for low, high in self.spans
        )


class Rolled:
    """The result of a roll on a table of outcomes: its `total`, and its `outcome` as plain text.

    A page's `example` block can quote these as `result.total` and `result.outcome`.
    """

    def __init__(self, total: int, outcome: str) -> None:
        self.total = total
        self.outcome = outcome


def _without_modifier(end: int | None, modifier: int) -> int | None:
    return None if end is None else end - modifier


@cached
def _chances(outcomes: tuple[Outcome, ...], dice: str, modifier: int) -> list[Chance]:
    expression = DiceExpression.parse(dice)
    return [
        expression.chance_within(
            [
                (_without_modifier(low, modifier), _without_modifier(high, modifier))
                for low, high in outcome.spans
            ]
        )
        for outcome in outcomes
    ]


def _shown_chance(index: int, chance: Chance) -> Html:
    return answers.result(f"chance_{index + 1}", float(chance), words.percent(chance))


def _row(outcome: Outcome, index: int, chance: Chance, style: str) -> Html:
    markup = '<tr class="{}"><th scope="row">{}</th><td>{}</td><td>{}</td></tr>'
    return html(markup, style, outcome.label, outcome.shown, _shown_chance(index, chance))


@cached
def _rows(outcomes: tuple[Outcome, ...], dice: str, modifier: int) -> list[Html]:
    chances = _chances(outcomes, dice, modifier)
    return [_row(outcome, index, chances[index], "") for index, outcome in enumerate(outcomes)]


def _table(rows: Sequence[Html]) -> Html:
    markup = '<div class="wide-table"><table class="roll-outcomes">'
    markup += '<thead><tr><th scope="col">Total</th>'
    markup += '<th scope="col">Outcome</th><th scope="col">Chance</th></tr></thead>'
    markup += "<tbody>{}</tbody></table></div>"
    return html(markup, rows)


def _before_rolling(outcomes: tuple[Outcome, ...], dice: str, modifier: int) -> Answer:
    chances = _chances(outcomes, dice, modifier)
    instruction = "Roll " + DiceExpression.parse(dice).in_words()
    if modifier:
        instruction += f", and add {words.signed(modifier)}"
    if len(outcomes) > _MOST_CHANCES_IN_BRIEF:
        spoken = f"{instruction}. There are {len(outcomes)} outcomes."
        brief = [answers.sentence(spoken)]
    else:
        spoken = ", ".join([f"{o.label}: {words.percent(c)}" for o, c in zip(outcomes, chances)])
        figures = [
            answers.figure("for " + outcome.label, _shown_chance(index, chances[index]))
            for index, outcome in enumerate(outcomes)
        ]
        brief = [answers.figures(figures), answers.sentence(instruction + ".")]
    table = _table(_rows(outcomes, dice, modifier))
    return Answer(None, spoken, result=chances, brief=brief, beneath=table)


def _working(roll: Throw, modifier: int) -> str:
    """Say how a total was reached, such as "7 on the dice, and +1 for the modifier"."""
    parts = [f"{words.number(roll.natural)} on the dice"]
    if roll.total != roll.natural:
        parts.append(f"{words.signed(roll.total - roll.natural)} for the bonus")
    if modifier:
        parts.append(f"{words.signed(modifier)} for the modifier")
    return ", and ".join(parts)


def _after_rolling(
    title: str, outcomes: tuple[Outcome, ...], dice: str, modifier: int, roll: Throw
) -> Answer:
    total = roll.total + modifier
    (index,) = [index for index, outcome in enumerate(outcomes) if outcome.covers(total)]
    outcome = outcomes[index]
    rows = list(_rows(outcomes, dice, modifier))
    rows[index] = _row(outcome, index, _chances(outcomes, dice, modifier)[index], "marked")

    working = _working(roll, modifier)
    label = "on the dice" if total == roll.natural == roll.total else "in all: " + working
    summary = f"{title}: {words.number(total)}"
    return Answer(
        None,
        f"{summary}. {outcome.text}",
        result=Rolled(total, outcome.text),
        outcome=[
            answers.figure(label, answers.result("total", total, words.number(total))),
            html(
                '<p class="any-outcome">{}</p>',
                answers.result("outcome", outcome.text, outcome.shown),
            ),
        ],
        beneath=_table(rows),
        log={"title": summary, "lines": [outcome.text, f"{dice}: {working}"], "rule": ""},
    )


class OutcomeTable(Calculator):
    """A calculator that rolls some dice and looks up the total in a table of outcomes.

    A page declares one with a `roll` block in its Markdown. The site's build has already checked
    the outcomes.

    Args:
        asked_by: The phrases by which a search can name this roll, with commas between them.
        modifier: The (label, starting value) of a field for a number to add to the dice. It is None
            if nothing is added, as on a random table.
        pool: The (label, minimum, maximum) of a field for how many dice to roll. It is None if the
            number of dice is fixed.
    """

    def __init__(
        self,
        name: str,
        title: str,
        dice: str,
        outcomes: tuple[Outcome, ...],
        asked_by: str,
        modifier: tuple[str, int] | None,
        pool: tuple[str, int, int] | None,
    ) -> None:
        self.written_dice = DiceExpression.parse(dice)
        self.outcomes = outcomes
        inputs = []
        if pool:
            how_many = fields.Number(*pool)
            how_many.blank = str(self.written_dice.count)
            inputs.append(Input("pool", how_many))
        if modifier:
            label, start = modifier
            kind = fields.modifier(label)
            inputs.append(Input("modifier", kind, kind.show(start)))
        labels = {each.name: each.kind.label for each in inputs}
        super().__init__(
            name,
            title,
            inputs,
            dice=AnyDice(self._dice_to_roll),
            fold_label="Type the dice",
            questions=questions_about(title, asked_by, self.written_dice, labels),
        )
        self.function = self._look_up

    def _dice_to_roll(self, pool: int = 0, modifier: int = 0) -> str:
        return str(self.written_dice.with_count(pool) if pool else self.written_dice)

    def _look_up(self, roll: Throw | None, pool: int = 0, modifier: int = 0) -> Answer:
        dice = self._dice_to_roll(pool)
        if roll is None:
            return _before_rolling(self.outcomes, dice, modifier)
        return _after_rolling(self.title, self.outcomes, dice, modifier, roll)
