"""Makes the stored campaigns that the benchmark plays with, using the package's own commands."""

import json
import time

from jteam import dice, janus, limits
from jteam.play import blows, bonuses, crew, fight, house_rules, pairs, party
from jteam.play.facts import Fact, Played
from jteam.play.records import EMPTY, Campaign
from jteam.play.undo_history import STEPS
from jteam.spacecrew.moves import STATS
from jteam.storage.action_time_and_screen import DAY, ActionContext
from jteam.storage.key_value_store import KeyValueStore
from jteam.storage.loaded_campaign import OpenCampaign
from jteam.storage.log import entries
from jteam.storage.transaction import Transaction


def _party(characters: int) -> tuple[Campaign, list[str]]:
    """Return a campaign with this many characters, and the characters' keys."""
    campaign = EMPTY
    keys = []
    for number, stats in zip(range(characters), janus.all_characters(), strict=False):
        added = party.add(campaign, f"Character {number + 1}", stats)
        skill = party.add_skill(added.campaign, added.key, "Knife")
        campaign = party.set_xp(skill.campaign, added.key, skill.key, number % 11).campaign
        notes = "Owes the quartermaster a favour. " * 3
        campaign = party.set_notes(campaign, added.key, notes).campaign
        keys.append(added.key)
    return campaign, keys


def brawl(fighters: int) -> dict[str, str]:
    """Return the browser's stored texts, by key, for a campaign with a fight in progress.

    Every fighter has an opponent, and one round has been played.
    """
    campaign, keys = _party(fighters)
    campaign = fight.join(campaign, *keys).campaign
    die = dice.seeded("brawl")
    for a, b in zip(keys[: fighters // 2], keys[fighters // 2 :], strict=True):
        paired = pairs.pair(fight.change_sides(campaign, b).campaign, a, b)
        campaign = blows.finish_round(paired.campaign, paired.key, die).campaign
    return _stored(campaign, 1, well_used=False)


def party_in_darkness(characters: int) -> dict[str, str]:
    """Return the browser's stored texts, by key, for a party and a house modifier, Darkness."""
    campaign, _ = _party(characters)
    darkness = bonuses.parse("janus", "Darkness -2")
    campaign = house_rules.add(campaign, "janus", "modifier", darkness).campaign
    return _stored(campaign, 1, well_used=False)


def storage(characters: int, campaigns: int = 1, well_used: bool = False) -> dict[str, str]:
    """Return the texts that the browser would store, by key, for a party, a fight and a crew.

    A `well_used` campaign has a full log, all its restore points and all its undo steps.
    """
    campaign, keys = _party(characters)
    campaign = fight.join(campaign, *keys[:5]).campaign
    for key in keys[3:5]:
        campaign = fight.change_sides(campaign, key).campaign
    for a, b in ((0, 3), (1, 4), (2, 3)):
        campaign = pairs.pair(campaign, keys[a], keys[b]).campaign
    for number in range(5):
        stats = {stat.lower(): 1 for stat in STATS}
        campaign = crew.add(campaign, f"Crewmate {number + 1}", stats, 20, number > 2).campaign
    return _stored(campaign, campaigns, well_used)


def _action_context(days_ago: int, seed: str) -> ActionContext:
    now = int(time.time() * 1000) - days_ago * DAY
    return ActionContext(now, time.strftime("%Y-%m-%d 20:00", time.localtime(now / 1000)), seed)


def _play_ten_evenings(open_campaign: OpenCampaign) -> None:
    """Fill a campaign's log, restore points and undo steps with rolls and wounds."""
    evenings = limits.RESTORE_POINTS
    keys = list(open_campaign.campaign["characters"])
    lines = ["Physical, In Close, against Medium 8+", "Dice 7 (3 and 4), Stats +3 = 10"]
    for number in range(limits.LOG_ENTRIES):
        action = _action_context(
            evenings - number * evenings // limits.LOG_ENTRIES, f"{open_campaign.id} {number}"
        )
        key = keys[number % len(keys)]
        if number % (limits.LOG_ENTRIES // STEPS):
            roll = Fact("Success, 10", lines, [key])
            entries.write(open_campaign, [entries.for_fact(roll, open_campaign, action)], [])
        else:
            boxes = (open_campaign.campaign["characters"][key]["wounds"] + 1) % 3
            _play(open_campaign, party.set_wounds(open_campaign.campaign, key, boxes), action)


def _play(open_campaign: OpenCampaign, played: Played, action: ActionContext) -> None:
    transaction = Transaction(open_campaign)
    transaction.add(played)
    transaction.commit(action)
    transaction.save_undo_history()


def _stored(campaign: Campaign, count: int, well_used: bool) -> dict[str, str]:
    """Save `count` copies of a campaign, and return the texts that were written, by key."""
    storage = KeyValueStore()
    for number in range(count):
        open_campaign = OpenCampaign(storage, f"table{number}")
        open_campaign.save(
            campaign | {"name": f"Table {number}"},
            _action_context(limits.RESTORE_POINTS + 1, open_campaign.id),
        )
        if well_used:
            _play_ten_evenings(open_campaign)
    writes = json.loads("".join(['{"":0', *storage.take_writes(event_is_over=True), "}"]))["writes"]
    return {key: json.dumps(value) for key, value in writes.items() if value is not None}
