"""The tables on the pages for a first-time referee. They are table aids, not rules."""

import functools

from jteam import janus, words
from jteam.book import answers
from jteam.book.html import Html, html
from jteam.janus.example import THRUDD
from jteam.rulings import Rulings
from jteam.spacecrew.moves import STATS
from jteam.spacecrew.people import NPCS, PEOPLE
from site_plugins.markdown import phrases
from site_plugins.markdown.examples import try_it
from site_plugins.markdown.switching import following


def _thrudds_modifier(call: tuple[str, ...], rulings: Rulings) -> str:
    return words.signed(janus.modifier(THRUDD, call, rulings=rulings).total)


def calls(tasks: dict[str, str]) -> Html:
    """Each task with its call, and the modifier that Thrudd would roll with."""
    rows = []
    for task, written in tasks.items():
        call = janus.parse_call(written)
        modifier = following(functools.partial(_thrudds_modifier, call))
        rows.append((task, ", ".join(call), modifier))
    return answers.table("Tasks and their calls", ("To", "Call for", "As Thrudd"), rows)


def opponents() -> Html:
    rows = []
    for edge in (2, 1, 0, -1, -2):
        odds = janus.duel(0, -edge)
        size = f"{abs(edge)} {'below' if edge > 0 else 'above'}" if edge else "The same"
        link = try_it("duel", {"a": "0", "b": str(-edge)}, of=size)
        rows.append((size, phrases.whole_percent(odds.chance), round(odds.rounds), link))
    headings = ("Opponent’s modifier", "Player wins", "Rounds", "Calculator")
    return answers.table("One against one, from unhurt", headings, rows)


def sample_crew() -> Html:
    cards = []
    for name, role, scores in PEOPLE:
        line = ", ".join(f"{stat}\N{NO-BREAK SPACE}{words.signed(scores[stat])}" for stat in STATS)
        markup = "<li><b>{}</b>, {}{} <small>{}</small></li>"
        cards.append(html(markup, name, role, name in NPCS and " (an NPC)", line))
    return html('<ul class="cast">{}</ul>', cards)
