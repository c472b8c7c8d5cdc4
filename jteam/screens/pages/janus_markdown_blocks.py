"""Markdown blocks that show The J Team's ready-made characters, fights and suggested rolls."""

import functools
from urllib.parse import urlencode

from jteam import janus, words
from jteam.book.html import Html, html
from jteam.book.pages.block_types import Block, Lines, Page, div
from jteam.book.pages.text_for_each_ruling import following_switches
from jteam.book.widget_context import SITE_ROOT
from jteam.janus.checks import TARGETS
from jteam.janus.pages.opponent_lookup import Opponent, opponent
from jteam.janus.ready_made_characters import PEOPLE, Person
from jteam.janus.stats import KNIFE_FIGHT
from jteam.play import foes
from jteam.play.janus_data_types import Foe
from jteam.rulings import Rulings

_GIVE_UP_AT = "give up at "


def _about_person(person: Person, rulings: Rulings) -> Html:
    """Draw a ready-made character's story, and their best, worst and brawling modifiers."""
    totals = {
        call: janus.modifier(person.stats, call, rulings=rulings).total
        for call in janus.usual_calls()
    }
    best = max(totals, key=lambda call: totals[call])
    worst = min(totals, key=lambda call: totals[call])
    brawl = janus.modifier(person.stats, KNIFE_FIGHT, rulings=rulings).total
    return html(
        "<p>{}</p><p><b>{}.</b> {} rolls well on a call for {} ({}), and badly on one for {} ({})."
        " In a brawl, {} rolls at {}.</p>",
        person.story,
        person.stats.briefly(),
        person.name,
        " and ".join(best),
        words.signed(totals[best]),
        " and ".join(worst),
        words.signed(totals[worst]),
        person.name,
        words.signed(brawl),
    )


def people(page: Page, block: Block) -> Lines:
    """Return the Markdown for a `people` block, which shows the ready-made characters.

    Each character has a heading and a description. Buttons let the reader play with one character
    or the whole team.
    """
    block.takes_only()
    lines = page.widget("ready", "team")
    for person in PEOPLE:
        about = following_switches(functools.partial(_about_person, person), block=True)
        button = page.widget("ready", "person-" + person.name.lower(), {"name": person.name})
        lines += [f"### {person.name}", "", *div("ready-card", page.html(about) + button), ""]
    return lines


def _about_opponent(kind: Opponent) -> Html:
    return html(
        "<p><b>{} {}:</b> attack&nbsp;{}, defence&nbsp;{}.</p>",
        words.capital(words.spelt(kind.count)),
        kind.name.lower() + ("s" if kind.count > 1 else ""),
        words.signed(kind.attack),
        words.signed(kind.defence),
    )


def _as_foe(kind: Opponent) -> Foe:
    return {"name": kind.name, "count": kind.count, "attack": kind.attack, "defence": kind.defence}


def fight(page: Page, block: Block) -> Lines:
    """Return the Markdown for a `fight` block, such as `/// fight | officer | soldier`.

    It shows the ready-made opponents that the block names, any text in the block's body, and a
    button that starts the fight. A further argument such as "give up at -2" sets the wound penalty
    at which they leave the fight.
    """
    keys = [each for each in block.arguments if not each.startswith(_GIVE_UP_AT)]
    if not keys:
        raise ValueError("write this as /// fight | opponent")
    kinds = [opponent(key) for key in keys]
    lines = page.html([_about_opponent(kind) for kind in kinds]) + page.text(block.body)
    options = {"foes": foes.show([_as_foe(kind) for kind in kinds])}
    for argument in block.arguments:
        if argument.startswith(_GIVE_UP_AT):
            (options["gives_up"],) = page.text([argument.removeprefix(_GIVE_UP_AT)])
    button = page.widget("ready", "-".join(("opponents", *keys)), options)
    return div("ready-card", lines + button)


def check(page: Page, block: Block) -> Lines:
    """Return the Markdown for a `check` block, which suggests a roll for the referee to ask for.

    It shows the task, the stats and the difficulty, a link that sets the roll up on the Party
    screen, and any text in the block's body.
    """
    task, poles, against = block.takes("task", "poles", "difficulty or opponent")
    call = janus.parse_call(poles)
    query = {"party.call": ",".join(call)}
    if against in TARGETS:
        query["party.difficulty"] = against
        terms = f"at {words.capital(against)} ({TARGETS[against]} or more)"
    else:
        modifier = opponent(against).defence
        query["party.opponent"] = str(modifier)
        terms = f"head to head against {words.signed(modifier)}"
    paragraph = html(
        '<p><b>{0}.</b> Call for {1}, {2}. <a class="try" href="{3}play/party/?{4}">Roll it'
        '<span class="unseen">: {0}</span></a></p>',
        task,
        " and ".join(call),
        terms,
        SITE_ROOT,
        urlencode(query, safe=","),
    )
    return div("ready-card", page.html(paragraph) + page.text(block.body))
