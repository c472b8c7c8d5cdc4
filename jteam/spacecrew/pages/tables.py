"""The tables in Space Crew's pages, made from the rules so that the two cannot disagree."""

import functools
from collections.abc import Callable

from jteam import spacecrew, words
from jteam.book import answers
from jteam.book.html import Html, html
from jteam.book.pages.number_and_list_wording import whole_percent
from jteam.rulings import Rulings
from jteam.spacecrew import moves, ready_made_crew, suffering
from jteam.spacecrew.complications import ALL_COMPLICATIONS
from jteam.spacecrew.controls.dice_and_odds_for_moves import TONES

_GAP = html('<em class="gap-mark">The game gives no result for this, so the MC decides.</em>')
_USUAL_MODIFIERS = range(-2, 6)
_HEALING_WITHOUT = {
    "harm": "no doctor’s care",
    "stress": "no friends around you",
    "jaded": "no priest, Jedi or the like",
}


def outcomes(name: str) -> Html:
    """List what each result of the move `name` means."""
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
    """Show a card for each move: when to roll it, what to add, and its outcomes."""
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


def move_chances() -> Html:
    """Show the chance of each result of a move, for each usual modifier."""
    headings = [moves.BAND_TITLES[band] for band in moves.BANDS]
    rows = [
        [words.signed(modifier)]
        + [whole_percent(spacecrew.move_odds(modifier)[band]) for band in moves.BANDS]
        for modifier in _USUAL_MODIFIERS
    ]
    return answers.table("The chance of each result", ["You add", *headings], rows)


def complication_list() -> Html:
    """List the complications, numbered."""
    items = [html("<li><b>{}.</b> {}</li>", each.title, each.text) for each in ALL_COMPLICATIONS]
    return html("<ol>{}</ol>", items)


def thresholds(rulings: Rulings) -> Html:
    """Show how much harm, stress or jaded forces a Suffering roll, and which move is rolled."""
    rows = []
    for track in suffering.TRACKS:
        move = moves.SUFFERING[track]
        threshold = suffering.THRESHOLDS[track]
        rows.append((words.capital(track), threshold, move.title, move.adds(rulings)))
    return answers.table("Thresholds", ("Track", "Reaches", "Roll", "Add"), rows)


def healing_prices() -> Html:
    """Show the price and the time to heal one point of harm, of stress and of jaded."""
    rows = []
    for track in suffering.TRACKS:
        cost = spacecrew.healing(**{track: 1})
        price = f"{cost.credit}\N{NO-BREAK SPACE}credit" if cost.credit else "service"
        if cost.hours:
            time = words.count(cost.hours, "hour")
        else:
            time = words.count(cost.days + cost.service_days, "day")
        rows.append((words.capital(track), _HEALING_WITHOUT[track], price, time))
    return answers.table("Healing one point", ("Track", "If you have", "Price", "Time"), rows)


def sample_crew() -> Html:
    """List the members of the sample crew, with their stats."""
    members = []
    for name, role, scores in ready_made_crew.PEOPLE:
        stats = [f"{stat}\N{NO-BREAK SPACE}{words.signed(scores[stat])}" for stat in moves.STATS]
        npc = " (an NPC)" if name in ready_made_crew.NPCS else ""
        markup = "<li><b>{}</b>, {}{} <small>{}</small></li>"
        members.append(html(markup, name, role, npc, ", ".join(stats)))
    return html('<ul class="character-list">{}</ul>', members)


TABLES: dict[str, Callable[..., Html]] = {
    "complications": complication_list,
    "healing": healing_prices,
    "move-chances": move_chances,
    "moves": all_moves,
    "sample-crew": sample_crew,
    "thresholds": thresholds,
    **{name: functools.partial(outcomes, name) for name in moves.NAMES},
}
