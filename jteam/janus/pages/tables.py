"""The tables in The J Team's pages, made from the rules so that the two cannot disagree."""

import itertools
from collections.abc import Callable

from jteam import janus, words
from jteam.book import answers
from jteam.book.html import Html, html
from jteam.book.pages.number_and_list_wording import whole_percent
from jteam.book.pages.try_it_links import try_it
from jteam.janus import checks, example_fight, experience, fatigue, wounds
from jteam.janus.calculators.example_fight import heading, summary
from jteam.janus.modifier_and_wound_wording import fatigue_effect, wound_effect
from jteam.janus.stats import KNIFE_FIGHT
from jteam.rulings import Rulings


def difficulties() -> Html:
    """Show the total that each difficulty needs, and the chance of reaching it at -1, 0 and +2."""
    rows = [
        [words.capital(name), f"{checks.TARGETS[name]}+"]
        + [words.percent(janus.check_chance(modifier, name)) for modifier in (-1, 0, 2)]
        for name in checks.DIFFICULTIES
    ]
    return answers.table("Targets and chances", ("Check", "Needs", "At −1", "At 0", "At +2"), rows)


def modifier_examples(rulings: Rulings) -> Html:
    """Return a table of five example modifiers, each with its sum and a link to the calculator."""
    cases = (
        ("Pee-Wee", example_fight.PEE_WEE, KNIFE_FIGHT),
        ("Thrudd", example_fight.THRUDD, KNIFE_FIGHT),
        ("Thrudd", example_fight.THRUDD, ("Mental", "Social")),
        ("Thrudd", example_fight.THRUDD, ("Physical", "Focused")),
        ("Pee-Wee", example_fight.PEE_WEE, ("Technical", "Physical", "Ranged")),
    )
    rows = []
    for name, stats, call in cases:
        term = janus.modifier(stats, call, rulings=rulings).terms[0]
        case = f"{name}: {', '.join(call)}"
        fields = {"stats": stats.briefly(), "call": ",".join(call)}
        summed = html("{} is <b>{}</b>", words.arithmetic(term), words.signed(term.value))
        rows.append((case, summed, try_it("modifier", fields, described_as=case)))
    return answers.table("More calls", ("Call", "Modifier", "Calculator"), rows)


def experience_steps() -> Html:
    """Show the total xp at which each bonus is earned."""
    bonuses = [words.signed(experience.bonus(xp)) for xp in experience.STEPS]
    return answers.table("Experience", ("Total xp", *experience.STEPS), [("Bonus", *bonuses)])


def wound_rows() -> Html:
    """Show the size of each row of the wound track, and what filling it does."""
    rows = [(wound_effect(total), total, row) for row, total in enumerate(wounds.PYRAMID, 1)]
    headings = ("Effect", "Boxes marked when the row is full", "Boxes in the row")
    return answers.table("The rows of the wound track", headings, rows)


def fatigue_levels() -> Html:
    """Show the effect of each level of fatigue."""
    rows = [(levels, fatigue_effect(levels)) for levels in range(fatigue.LEVELS + 1)]
    return answers.table("The fatigue track", ("Levels marked", "Effect"), rows)


def rest_times(rulings: Rulings) -> Html:
    """Show the minutes of rest needed to recover each number of short-term fatigue levels."""
    times = fatigue.rest_times(rulings)
    headings = ("Levels recovered", *range(1, len(times) + 1))
    return answers.table("Total rest needed", headings, [("Minutes", *times)])


def damage_margins() -> Html:
    """Return a table of the wound boxes that an attack deals, by how far it beats the defence."""
    markup = '<span class="unbroken">{}–{}</span>'
    margins = [html(markup, start, end - 1) for start, end in itertools.pairwise(wounds.PYRAMID)]
    boxes = [janus.damage(start) for start in wounds.PYRAMID[:-1]]
    return answers.table("Damage by margin", ("Margin", *margins), [("Boxes", *boxes)])


def worked_fight() -> Html:
    """Show each roll of the example fight, as the original printed it and as we correct it."""
    rows = []
    for dice, as_printed, as_corrected in zip(
        example_fight.DICE,
        example_fight.worked_fight(printed=True),
        example_fight.worked_fight(),
        strict=False,
    ):
        before, printed, _ = as_printed
        _, corrected, _ = as_corrected
        attacker_first = reversed(dice) if before.attacker == "b" else dice
        rolled = " v ".join(attacker_first).replace(",", "+")
        rows.append((heading(before), rolled, summary(printed), summary(corrected)))
    return answers.table(
        "The whole fight. In each pair of numbers, the left one is the attacker’s. "
        "In the roll for initiative, the left one is Thrudd’s.",
        ("Step", "Dice", "As printed", "Corrected"),
        rows,
    )


def _percent_or_one_in(chance: float) -> str:
    return words.percent(chance) if chance > 0.01 else f"1 in {round(1 / chance):,}"


def duel_odds() -> Html:
    """Return a table of four example duels, with the chance of winning and the average length."""
    rows = []
    for first, second in ((0, 0), (1, 0), (-1, 2), (-1, 3)):
        odds = janus.duel(first, second)
        sides = f"{words.signed(first)} v {words.signed(second)}"
        rows.append((sides, _percent_or_one_in(odds.chance), words.fixed(odds.rounds)))
    headings = ("Modifiers", "First side wins", "Average rounds")
    return answers.table("Duels from unhurt", headings, rows)


def opponent_odds() -> Html:
    """Show a player's chance against an opponent whose modifier is below or above their own."""
    rows = []
    for edge in (2, 1, 0, -1, -2):
        odds = janus.duel(0, -edge)
        compared = f"{abs(edge)} {'below' if edge > 0 else 'above'}" if edge else "The same"
        link = try_it("duel", {"a": "0", "b": str(-edge)}, described_as=compared)
        rows.append((compared, whole_percent(odds.chance), round(odds.rounds), link))
    headings = ("Opponent’s modifier", "Player wins", "Rounds", "Calculator")
    return answers.table("One against one, from unhurt", headings, rows)


TABLES: dict[str, Callable[..., Html]] = {
    "damage": damage_margins,
    "difficulties": difficulties,
    "duels": duel_odds,
    "experience": experience_steps,
    "fatigue": fatigue_levels,
    "modifiers": modifier_examples,
    "opponents": opponent_odds,
    "rest": rest_times,
    "worked-fight": worked_fight,
    "wounds": wound_rows,
}
