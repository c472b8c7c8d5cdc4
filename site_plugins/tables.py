"""The tables in the rules text, made from the rules so that the two cannot disagree."""

import functools
import itertools
from collections.abc import Callable, Sequence

from jteam import janus, parsing, spacecrew, words
from jteam.book import answers
from jteam.book.html import Html, html
from jteam.janus import checks, example, experience, fatigue, wounds
from jteam.janus.calculators.example import heading, summary
from jteam.janus.stats import KNIFE_FIGHT
from jteam.janus.wording import fatigue_effect, wound_effect
from jteam.rulings import Rulings
from jteam.spacecrew import complications, moves, suffering
from jteam.spacecrew.controls.rolling import TONES
from site_plugins import aids, reference_tables
from site_plugins.markdown.examples import try_it

_GAP = html('<em class="gap-mark">The game gives no result for this, so the MC decides.</em>')


def _across(caption: str, rows: Sequence[Sequence[object]]) -> Html:
    return answers.table(caption, rows[0], rows[1:])


def difficulties() -> Html:
    rows = [
        [words.capital(name), f"{checks.TARGETS[name]}+"]
        + [words.percent(janus.check_chance(modifier, name)) for modifier in (-1, 0, 2)]
        for name in checks.DIFFICULTIES
    ]
    return answers.table("Targets and chances", ("Check", "Needs", "At −1", "At 0", "At +2"), rows)


def modifier_examples(rulings: Rulings) -> Html:
    cases = (
        ("Pee-Wee", example.PEE_WEE, KNIFE_FIGHT),
        ("Thrudd", example.THRUDD, KNIFE_FIGHT),
        ("Thrudd", example.THRUDD, ("Mental", "Social")),
        ("Thrudd", example.THRUDD, ("Physical", "Focused")),
        ("Pee-Wee", example.PEE_WEE, ("Technical", "Physical", "Ranged")),
    )
    rows = []
    for name, stats, call in cases:
        term, case = (
            janus.modifier(stats, call, rulings=rulings).terms[0],
            f"{name}: {', '.join(call)}",
        )
        link = try_it("modifier", {"stats": stats.briefly(), "call": ",".join(call)}, of=case)
        summed = html("{} is <b>{}</b>", words.arithmetic(term), words.signed(term.value))
        rows.append((case, summed, link))
    return answers.table("More calls", ("Call", "Modifier", "Calculator"), rows)


def experience_steps() -> Html:
    bonuses = [words.signed(experience.bonus(xp)) for xp in experience.STEPS]
    return _across("Experience", [("Total xp", *experience.STEPS), ["Bonus", *bonuses]])


def wound_rows() -> Html:
    rows = [(wound_effect(total), total, row) for row, total in enumerate(wounds.PYRAMID, 1)]
    headings = ("Effect", "Boxes marked when the row is full", "Boxes in the row")
    return answers.table("The rows of the wound track", headings, rows)


def fatigue_levels() -> Html:
    rows = [(levels, fatigue_effect(levels)) for levels in range(fatigue.LEVELS + 1)]
    return answers.table("The fatigue track", ("Levels marked", "Effect"), rows)


def rest_times(rulings: Rulings) -> Html:
    times = fatigue.rest_times(rulings)
    return _across(
        "Total rest needed", [("Levels recovered", *range(1, len(times) + 1)), ("Minutes", *times)]
    )


def damage_margins() -> Html:
    starts = wounds.PYRAMID
    markup = '<span class="unbroken">{}–{}</span>'
    margins = [html(markup, start, end - 1) for start, end in itertools.pairwise(starts)]
    boxes = [janus.damage(start) for start in starts[:-1]]
    return _across("Damage by margin", [["Margin", *margins], ("Boxes", *tuple(boxes))])


def worked_fight() -> Html:
    rows = [
        (
            heading(printed[0]),
            " v ".join(reversed(dice) if printed[0].attacker == "b" else dice).replace(",", "+"),
            summary(printed[1]),
            summary(corrected[1]),
        )
        for dice, printed, corrected in zip(
            example.DICE, example.worked_fight(True), example.worked_fight(), strict=False
        )
    ]
    headings = ("Step", "Dice", "As printed", "Corrected")
    return answers.table(
        "The whole fight. The attacker’s dice and total come first. For initiative, Thrudd’s do.",
        headings,
        rows,
    )


def _slim(chance: float) -> str:
    return words.percent(chance) if chance > 0.01 else f"1 in {round(1 / chance):,}"


def duel_odds() -> Html:
    rows = []
    for a, b in ((0, 0), (1, 0), (-1, 2), (-1, 3)):
        odds, sides = janus.duel(a, b), f"{words.signed(a)} v {words.signed(b)}"
        rows.append((sides, _slim(odds.chance), words.fixed(odds.rounds)))
    return answers.table(
        "Duels from unhurt", ("Modifiers", "First side wins", "Average rounds"), rows
    )


def outcomes(name: str) -> Html:
    rows = [
        html(
            '<div class="{}"><dt>{}</dt> <dd>{}</dd> </div>',
            TONES[band],
            moves.BAND_TITLES[band],
            spacecrew.MOVES[name].outcomes[band].text or _GAP,
        )
        for band in moves.BANDS
    ]
    return html('<dl class="bands">{}</dl>', rows)


def all_moves(rulings: Rulings) -> Html:
    cards = [
        html(
            "<div><p><b>{}.</b> When {}. Add <b>{}</b>.</p>{}</div>",
            move.title,
            move.when,
            move.adds(rulings),
            outcomes(move.name),
        )
        for move in moves.ALL_MOVES
    ]
    return html('<div class="move-cards">{}</div>', cards)


def complication_list() -> Html:
    items = [
        html("<li><b>{}.</b> {}</li>", c.title, c.text) for c in complications.ALL_COMPLICATIONS
    ]
    return html("<ol>{}</ol>", items)


def thresholds(rulings: Rulings) -> Html:
    rows = []
    for track in suffering.TRACKS:
        move = moves.SUFFERING[track]
        rows.append(
            (words.capital(track), suffering.THRESHOLDS[track], move.title, move.adds(rulings))
        )
    return answers.table("Thresholds", ("Track", "Reaches", "Roll", "Add"), rows)


def healing_prices() -> Html:
    without = {
        "harm": "no doctor’s care",
        "stress": "no friends around you",
        "jaded": "no priest, Jedi or the like",
    }
    rows = []
    for track in suffering.TRACKS:
        one = spacecrew.healing(*[int(each == track) for each in suffering.TRACKS])
        time = (
            words.count(one.hours, "hour")
            if one.hours
            else words.count(one.days + one.service_days, "day")
        )
        rows.append(
            (
                words.capital(track),
                without[track],
                f"{one.credit}\N{NO-BREAK SPACE}credit" if one.credit else "service",
                time,
            )
        )
    return answers.table("Healing one point", ("Track", "If you have", "Price", "Time"), rows)


_FIXED: dict[str, Callable[[], Html]] = {
    "difficulties": difficulties,
    "experience": experience_steps,
    "wounds": wound_rows,
    "fatigue": fatigue_levels,
    "damage": damage_margins,
    "worked-fight": worked_fight,
    "duels": duel_odds,
    "complications": complication_list,
    **reference_tables.TABLES,
    "healing": healing_prices,
    "opponents": aids.opponents,
    "sample-crew": aids.sample_crew,
    **{name: functools.partial(outcomes, name) for name in moves.NAMES},
}
_SWITCHED = {
    "modifiers": modifier_examples,
    "rest": rest_times,
    "moves": all_moves,
    "thresholds": thresholds,
}


def table(name: str) -> Callable[[Rulings], Html]:
    """What draws a table under any rulings. A move's name gives its outcomes."""
    if name in _FIXED:
        return lambda _: _FIXED[name]()
    if name not in _SWITCHED:
        known = parsing.listed(sorted([*_FIXED, *_SWITCHED]), "and")
        raise ValueError(f"There is no table called {parsing.quoted(name)}. There are {known}.")
    return _SWITCHED[name]
