"""Saves to benchmark with: a party, a fight and a crew, made through the package itself."""

import json

from jteam import dice, janus, limits
from jteam.play import blows, crew, fight, party
from jteam.play.records import EMPTY, Campaign
from jteam.saves.store import Store
from jteam.spacecrew.moves import STATS


def _party(characters: int) -> tuple[Campaign, list[str]]:
    campaign, keys = EMPTY, []
    for number, stats in zip(range(characters), janus.all_characters(), strict=False):
        added = party.add(campaign, f"Character {number + 1}", stats)
        skill = party.add_skill(added.campaign, added.key, "Knife")
        campaign = party.set_xp(skill.campaign, added.key, skill.key, number % 11).campaign
        notes = "Owes the quartermaster a favour. " * 3
        campaign = party.set_notes(campaign, added.key, notes).campaign
        keys.append(added.key)
    return campaign, keys


def brawl(fighters: int) -> dict[str, str]:
    """Storage in which everyone is in a pairing, and every pairing has played a round."""
    campaign, keys = _party(fighters)
    campaign, die = fight.join(campaign, *keys).campaign, dice.seeded("brawl")
    for a, b in zip(keys[: fighters // 2], keys[fighters // 2 :], strict=True):
        paired = fight.pair(campaign, a, b)
        campaign = blows.finish_round(paired.campaign, paired.key, die).campaign
    return {"save": Store().json(campaign)}


def storage(characters: int, full_log: bool) -> dict[str, str]:
    """What the browser would hold, by key. Five of the characters are in three pairings."""
    campaign, keys = _party(characters)
    campaign = fight.join(campaign, *keys[:5]).campaign
    for a, b in ((0, 3), (1, 4), (2, 3)):
        campaign = fight.pair(campaign, keys[a], keys[b]).campaign
    for number in range(5):
        stats = {stat.lower(): 1 for stat in STATS}
        campaign = crew.add(campaign, f"Crewmate {number + 1}", stats, 20, number > 2).campaign

    lines = [
        "Physical, In Close, against Medium 8+",
        "Dice 7 (3 and 4), Stats +3 (Physical +3, In Close +2) = 10",
    ]
    log = [
        json.dumps(
            {
                "id": str(n),
                "at": n,
                "when": "2026-01-01 20:00",
                "title": "Success, 10",
                "lines": lines,
            }
        )
        for n in range(limits.LOG_ENTRIES if full_log else 0)
    ]
    return {"save": Store().json(campaign), "log": "\n".join(log)}
