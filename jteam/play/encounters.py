"""Encounters: groups of fighters that are saved for later, or brought into the fight at once."""

from jteam import limits, parsing
from jteam.hints import Sequence
from jteam.play import display_names, fight, foes, party, records
from jteam.play.common_records import NAME
from jteam.play.facts import Fact, Played
from jteam.play.janus_records import Encounter, Foe
from jteam.play.records import Campaign, require, without


def _names_for(foe: Foe, taken: set[str]) -> list[str]:
    """Return an unused name for each of a group of opponents, such as ["Guard 1", "Guard 2"]."""
    name = foe["name"]
    if foe["count"] == 1 and name not in taken:
        return [name]
    stem = name[: limits.NAME - 4]  # leaves room for the number
    first = 2 if name in taken else 1
    numbered = [f"{stem} {number}" for number in range(first, first + len(taken) + foe["count"])]
    return [each for each in numbered if each not in taken][: foe["count"]]


def bring_in(
    campaign: Campaign, keys: Sequence[str], kinds: Sequence[Foe], seed: str = ""
) -> Played:
    """Bring these characters and opponents into the fight.

    Opponents who share a name are numbered, as "Guard 1" and "Guard 2".
    """
    keys, kinds = _checked_group(campaign, keys, kinds)
    fighter_count = len(campaign["fighters"]) + len(keys) + sum([foe["count"] for foe in kinds])
    limits.within("The number of fighters", fighter_count, 0, limits.CHARACTERS)
    played = fight.join(campaign, *keys)
    seed = parsing.as_text("The seed", seed)
    for foe in kinds:
        for name in _names_for(foe, set(display_names.janus(played.campaign).values())):
            added = fight.add_fighter(
                played.campaign, name, foe["attack"], seed=seed + name, defence=foe["defence"]
            )
            played = played.then(added)
    label = "Bring in fighters" if campaign["fighters"] else "Start the fight"
    return Played(played.campaign, *played.facts, label=label)


def _checked_group(
    campaign: Campaign, keys: Sequence[str], kinds: Sequence[Foe]
) -> tuple[list[str], list[Foe]]:
    """Return the character ids and the opponents as lists. Raise `ValueError` if both are empty."""
    for key in parsing.each_of_kind("The characters", keys, str):
        party.sheet_of(campaign, key)
    if not parsing.each_of_kind("The opponents", kinds, dict) and not keys:
        raise ValueError("Name some opponents first, or pick who is in it.")
    return list(keys), list(kinds)


def _stored(campaign: Campaign, key: str, encounter: Encounter, title: str) -> Played:
    """Save an encounter under the id `key`, and report `title` and who is in it for the log."""
    fact = Fact(title, [foes.describe_encounter(encounter, display_names.janus(campaign))])
    return Played(
        campaign | {"encounters": campaign["encounters"] | {key: encounter}}, fact, key=key
    )


def keep(campaign: Campaign, keys: Sequence[str], kinds: Sequence[Foe], seed: str = "") -> Played:
    """Save these characters and opponents as an encounter, which is named after them."""
    keys, kinds = _checked_group(campaign, keys, kinds)
    kept = campaign["encounters"]
    names_by_id = display_names.janus(campaign)
    name = ", ".join([names_by_id[key] for key in keys] + [foe["name"] for foe in kinds])
    name = name[: limits.NAME].strip()
    for other in kept.values():
        if (other["sheets"], other["foes"]) == (keys, kinds):
            raise ValueError(f"That is kept already, as {other['name']}.")
    new: Encounter = {
        "order": records.next_order(kept),
        "name": name,
        "foes": kinds,
        "sheets": keys,
    }
    return _stored(campaign, records.free_id(seed, kept, name=name), new, f"Keep {name} for later")


def keep_fighter(campaign: Campaign, key: str, seed: str = "") -> Played:
    """Save one fighter as an encounter, without their wounds or the number after their name."""
    fighter = require(campaign["fighters"], key)
    if "name" not in fighter:
        return keep(campaign, [key], [], seed)
    attack = fighter["attack"]["modifier"]
    defence = fighter["defence"]["modifier"]
    foe: Foe = {
        "name": display_names.stem(fighter["name"]),
        "count": 1,
        "attack": attack,
        "defence": defence,
    }
    return keep(campaign, [], [foe], seed)


def start(campaign: Campaign, key: str, keys: Sequence[str], seed: str = "") -> Played:
    """Bring a saved encounter into the fight, along with these characters. It stays saved."""
    kept = require(campaign["encounters"], key)
    keys = parsing.each_of_kind("The characters", keys, str)
    not_yet_in = set(campaign["characters"]) - set(campaign["fighters"]) - set(keys)
    joining = list(keys) + [sheet for sheet in kept["sheets"] if sheet in not_yet_in]
    return bring_in(campaign, joining, kept["foes"], seed)


def rename(campaign: Campaign, key: str, name: str) -> Played:
    """Rename an encounter."""
    kept = require(campaign["encounters"], key)
    name = NAME.check(name)
    return _stored(campaign, key, kept | {"name": name}, display_names.renamed(kept["name"], name))


def set_foes(campaign: Campaign, key: str, kinds: Sequence[Foe]) -> Played:
    """Replace an encounter's opponents, apart from those who have a character sheet."""
    kept = require(campaign["encounters"], key)
    kinds = list(parsing.each_of_kind("The opponents", kinds, dict))
    return _stored(campaign, key, kept | {"foes": kinds}, f"{kept['name']}: opponents changed")


def delete(campaign: Campaign, key: str) -> Played:
    """Delete an encounter."""
    fact = Fact(f"Delete the encounter {require(campaign['encounters'], key)['name']}")
    return Played(campaign | {"encounters": without(campaign["encounters"], key)}, fact)
