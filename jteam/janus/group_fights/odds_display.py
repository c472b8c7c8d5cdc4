"""Draws a group fight's odds, for the calculator, search and the Fight screen.

A number that is still being calculated is shown as "…". This holds its place, so that the layout
does not jump when the number arrives.
"""

import math

from jteam import words
from jteam.book import answers, controls
from jteam.book.html import NOTHING, Content, Html, html, join
from jteam.janus import wounds
from jteam.janus.controls.duel_odds_bar import STALEMATE
from jteam.janus.group_fights.incremental_odds import Estimate, Forecast
from jteam.janus.group_fights.odds import GroupOdds
from jteam.janus.group_fights.simulation import MOST_ROUNDS

_UNKNOWN = "…"
_TABLE_AID = html('<b class="aid">Table aid</b> ')


def _percent(share: float, odds: GroupOdds) -> str:
    """Return the chance `share`, from 0 to 1, as a percentage such as "68%".

    If `odds` come from a simulation, the percentage is a whole number. A simulation cannot prove 0%
    or 100%, so those are written as bounds, such as "<1%" and ">99%".
    """
    if not odds.fights:
        return words.percent(share)
    rounded = int(share * 100 + 0.5 + 1e-9)
    if 0 < rounded < 100:
        return f"{rounded}%"
    # If something never happened in n fights, we can be 95% sure that its chance is below 3 in n.
    unseen = math.ceil(300 / odds.fights)
    return f">{100 - unseen}%" if rounded else f"<{unseen}%"


def _margin(odds: GroupOdds | None) -> Html:
    """Draw the margin of error of a simulated chance, such as "±3"."""
    if not (odds and odds.fights):
        return NOTHING
    is_a_bound = _percent(odds.chance, odds)[0] in "<>"  # which already allows for error
    shown = "" if is_a_bound else f" ±{max(1, int(odds.margin * 100 + 0.5))}"
    return html("<small>{}</small>", answers.result("margin", odds.margin, shown))


def _never_ends(odds: GroupOdds) -> bool:
    return odds.rounds == float("inf")


def _main_figures(odds: GroupOdds | None) -> tuple[Content, Content, Content]:
    """Draw three figures: the party's chance of winning, players incapacitated, and rounds.

    The last two are averages. All three are "…" if `odds` is None.
    """
    if not odds:
        return _UNKNOWN, _UNKNOWN, _UNKNOWN
    chance = answers.result("chance", odds.chance, _percent(odds.chance, odds))
    down = answers.result("down", odds.down, words.fixed(odds.down))
    if _never_ends(odds):
        return chance, down, "∞"
    rounds = words.fixed(odds.rounds) + ("+" if odds.undecided else "")
    return chance, down, answers.result("rounds", odds.rounds, rounds)


def headline(forecast: Forecast) -> Html:
    """Draw a group fight's three main figures in large type.

    They are the party's chance of winning, the average number of players incapacitated, and the
    average number of rounds.
    """
    chance, down, rounds = _main_figures(forecast.main.odds)
    return answers.figures(
        answers.figure("party wins", [chance, _margin(forecast.main.odds)]),
        answers.figure("PCs down", down),
        answers.figure("rounds", rounds),
    )


def one_line(forecast: Forecast) -> Html:
    """Draw the odds on one line, as in "Party wins 68% ±3 · 1.2 players down · 9.5 rounds"."""
    odds = forecast.main.odds
    chance, down, rounds = _main_figures(odds)
    markup = '<p class="odds-line">Party wins <b>{}</b>{} · <b>{}</b> players down'
    markup += " · <b>{}</b> rounds</p>"
    return html(markup, chance, _margin(odds), down, rounds)


def _risks(forecast: Forecast) -> Html:
    odds = forecast.main.odds
    risks = []
    for place, name in enumerate(forecast.names):
        player = forecast.line_up.party[place]
        if player.can_act or player.boxes >= wounds.INCAPACITATED:  # These make up `down`.
            risk: Content = _UNKNOWN
            if odds:
                share = odds.risks[place]
                risk = answers.result(f"risk_{place + 1}", share, _percent(share, odds))
            risks.append(html(' <span class="risk"><bdi>{}</bdi> <b>{}</b></span>', name, risk))
    return answers.sentence("Risk of being incapacitated:", risks) if risks else NOTHING


def _varied_chance(result: str, estimate: Estimate) -> Html:
    odds = estimate.odds
    if not (odds and estimate.is_done):
        return html("<b>{}</b>", _UNKNOWN)
    return html("<b>{}</b>", answers.result(result, odds.chance, _percent(odds.chance, odds)))


def _one_more_or_fewer(forecast: Forecast) -> Html:
    if not forecast.more:
        return NOTHING
    more = _varied_chance("chance_one_more", forecast.more)
    fewer = NOTHING
    if forecast.fewer:
        fewer = join(" · one fewer: ", _varied_chance("chance_one_fewer", forecast.fewer))
    markup = "<p>One more <bdi>{}</bdi>: {}{}</p>"
    return html(markup, forecast.varied_name, more, fewer)


def precision(forecast: Forecast) -> Html:
    """Draw a line that says whether the odds are exact, or how many fights were simulated."""
    odds = forecast.main.odds
    if not odds:
        return controls.hint(_TABLE_AID, "Simulating the fight…")
    if not odds.fights:
        exact = STALEMATE if _never_ends(odds) else "These figures are exact."
        return controls.hint(_TABLE_AID, exact)
    fights = answers.result("fights", odds.fights, f"{odds.fights:,}")
    ending = " simulated fights." if forecast.main.is_done else " fights so far…"
    told: list[Content] = ["From ", fights, ending]
    if odds.undecided:
        share = _percent(odds.undecided, odds)
        told.append(f" In {share} of them, nobody had won after {MOST_ROUNDS} rounds.")
    return controls.hint(_TABLE_AID, told)


def details(forecast: Forecast) -> Html:
    """Draw the extra information that goes with a group fight's main odds.

    It shows the party's chance of winning if there were one more opponent, or one fewer. It also
    gives each player's risk of being incapacitated, and says whether the odds are exact or
    simulated.
    """
    return join(_one_more_or_fewer(forecast), _risks(forecast), precision(forecast))


def spoken(forecast: Forecast) -> str:
    """Return the party's chance to win, its losses and the fight's length, as sentences.

    Return "" until the calculation has finished.
    """
    odds = forecast.main.odds
    if not (odds and forecast.main.is_done):
        return ""
    if _never_ends(odds):
        return STALEMATE
    chance = _percent(odds.chance, odds).replace(">", "over ").replace("<", "under ")
    down = f"{words.fixed(odds.down)} players are incapacitated"
    length = f"{words.fixed(odds.rounds)} rounds"
    return f"The party wins {chance} of the time. On average {down}, and it takes {length}."
