"""The J Team's ready-made people, opponents and rolls, as pages show them. All are table aids."""

from dataclasses import dataclass
from urllib.parse import urlencode

from jteam import dice, janus, parsing, words
from jteam.book import answers
from jteam.book.context import SITE_ROOT
from jteam.book.html import Html, html
from jteam.janus.checks import TARGETS
from jteam.janus.people import Person
from jteam.janus.stats import KNIFE_FIGHT
from jteam.play import foes
from jteam.play.janus_records import Foe
from jteam.rulings import Rulings


@dataclass(frozen=True)
class Opponent:
    """One kind of opponent, and how many of them usually turn up."""

    name: str
    count: int
    attack: int
    defence: int


OPPONENTS = {
    "ruffian": Opponent("Ruffian", count=3, attack=-1, defence=-1),
    "dog": Opponent("Guard dog", count=2, attack=0, defence=-1),
    "soldier": Opponent("Soldier", count=2, attack=0, defence=0),
    "raptor": Opponent("Raptor", count=2, attack=1, defence=-1),
    "robot": Opponent("Security robot", count=1, attack=-1, defence=2),
    "officer": Opponent("Officer", count=1, attack=1, defence=1),
    "bear": Opponent("Bear", count=1, attack=2, defence=0),
    "lizard": Opponent("Giant lizard", count=1, attack=2, defence=2),
}


def _opponent(key: str) -> Opponent:
    if key not in OPPONENTS:
        known = parsing.listed(sorted(OPPONENTS), "and")
        raise ValueError(f"there is no opponent called {parsing.quoted(key)}. There are {known}.")
    return OPPONENTS[key]


def person(who: Person, rulings: Rulings) -> Html:
    """A character's story, their stats, and what those give at their best and in a brawl."""
    totals = {
        call: janus.modifier(who.stats, call, rulings=rulings).total for call in janus.usual_calls()
    }
    best = max(totals, key=lambda call: totals[call])
    worst = min(totals, key=lambda call: totals[call])
    brawl = janus.modifier(who.stats, KNIFE_FIGHT, rulings=rulings).total
    return html(
        "<p>{}</p><p><b>{}.</b> {} rolls well on a call for {} ({}), and badly on one for {} ({})."
        " In a brawl, {} rolls at {}.</p>",
        who.story,
        who.stats.briefly(),
        who.name,
        " and ".join(best),
        words.signed(totals[best]),
        " and ".join(worst),
        words.signed(totals[worst]),
        who.name,
        words.signed(brawl),
    )


def foes_line(keys: tuple[str, ...]) -> str:
    """These opponents, as they would be typed on the Fight screen."""
    kinds: list[Foe] = [
        {"name": each.name, "count": each.count, "attack": each.attack, "defence": each.defence}
        for each in map(_opponent, keys)
    ]
    return foes.show(kinds)


def opponents(keys: tuple[str, ...]) -> Html:
    """A line for each kind of opponent: how many there are, and their modifiers."""
    lines = []
    for each in map(_opponent, keys):
        name = each.name.lower() + ("s" if each.count > 1 else "")
        number = words.capital(words.spelt(each.count))
        attack, defence = words.signed(each.attack), words.signed(each.defence)
        markup = "<p><b>{} {}:</b> attack&nbsp;{}, defence&nbsp;{}.</p>"
        lines.append(html(markup, number, name, attack, defence))
    return html("{}", lines)


def roll(task: str, written: str, against: str) -> Html:
    """A call, with a link that sets it up. It is `against` a difficulty or an opponent."""
    call = janus.parse_call(written)
    query = {"party.call": ",".join(call)}
    if against in TARGETS:
        query["party.difficulty"] = against
        terms = f"at {words.capital(against)} ({TARGETS[against]} or more)"
    else:
        modifier = _opponent(against).defence
        query["party.opponent"] = str(modifier)
        terms = f"head to head against {words.signed(modifier)}"
    return html(
        '<p><b>{0}.</b> Call for {1}, {2}. <a class="try" href="{3}play/party/?{4}">Roll it'
        '<span class="unseen">: {0}</span></a></p>',
        task,
        " and ".join(call),
        terms,
        SITE_ROOT,
        urlencode(query, safe=","),
    )


def realities(problems: dict[str, str]) -> Html:
    """Each place and its problem, beside the total of two dice that picks it."""
    totals = [total for total, _ in dice.TWO_DICE.counts]
    if len(problems) != len(totals):
        raise ValueError(f"give {len(totals)} realities, one for each total of two dice.")
    rows = [
        (total, html("<b>{}.</b> {}", place, problem))
        for total, (place, problem) in zip(totals, problems.items(), strict=True)
    ]
    table = answers.table("Where the base lands next", ("Roll", "The place and its problem"), rows)
    return html('<div class="realities">{}</div>', table)
