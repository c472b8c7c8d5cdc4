"""The latest blows in a fight: which of them to show, and how to word them for chat."""

from jteam import words
from jteam.caching import cache_latest
from jteam.janus.modifier_and_wound_wording import describe_condition
from jteam.play import condition, display_names, fight, pairs, rounds
from jteam.play.data_types_for_both_games import Report
from jteam.play.janus_data_types import Pairing
from jteam.play.records import Campaign, in_order


def latest_blows(pairing: Pairing) -> list[Report]:
    """Return the reports of the latest attack and any counterattack between two fighters.

    If neither has attacked yet, return their initiative roll.
    """
    latest = pairing["latest"]
    attacks = [report for report in latest if "boxes" in report["results"]]
    # A pairing has an `opening` while its counterattack is still to be rolled.
    count = 1 if pairing["single"] or "opening" in pairing else 2
    return (attacks or latest)[-count:]


def round_of_blows(pairing: Pairing) -> int:
    """Return the round in which two fighters last rolled, or 0 if that is not known."""
    return pairing["latest"][-1].get("round", 0) if pairing["latest"] else 0


def latest_round_label(pairing: Pairing) -> str:
    """Return a label such as "Round 3" for two fighters' latest rolls, or "" if it is not known."""
    number = round_of_blows(pairing)
    return f"Round {number}" if number else ""


@cache_latest
def latest_round(campaign: Campaign) -> int:
    """Return the last round in which anyone has rolled, or 0 if nobody has."""
    return max([0] + [round_of_blows(pairing) for pairing in campaign["pairings"].values()])


def _wounds_line(campaign: Campaign, title: str, keys: list[str]) -> str:
    name_of = display_names.janus(campaign)
    conditions = []
    for key in keys:
        state = describe_condition(*condition.wounds_and_fatigue(campaign, key))
        if condition.has_given_up(campaign, key):
            state += ", and has given up"
        conditions.append(f"{name_of[key]}: {state}")
    return words.sentences([title] + conditions)


def round_for_chat(campaign: Campaign) -> str:
    """Return a summary of the fight's latest round, as plain text to paste into a chat.

    It has a line for each pair of fighters who rolled, and then everyone's wounds.
    """
    number = latest_round(campaign)
    if not number:
        raise ValueError("Nothing has been rolled yet, so there is no round to copy.")
    is_unfinished = pairs.is_mid_round(campaign) and rounds.number(campaign) == number
    lines = [f"Round {number}, so far" if is_unfinished else f"Round {number}"]
    for _, pairing in in_order(campaign["pairings"]):
        if round_of_blows(pairing) == number:
            lines.append(words.sentences([blow["title"] for blow in latest_blows(pairing)]))
    for title, keys in zip(("Players", "Opponents"), fight.sides(campaign)):
        if keys:
            lines.append(_wounds_line(campaign, title, keys))
    verdict = rounds.verdict(campaign)
    if verdict:
        lines.append(verdict + ".")
    return "\n".join(lines)
