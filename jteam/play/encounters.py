"""Bringing a whole group into the fight, and keeping one for later."""

from jteam import limits, parsing
from jteam.hints import Sequence
from jteam.play import fight, foes, names, party, records
from jteam.play.common_records import NAME
from jteam.play.facts import Fact, Played
from jteam.play.janus_records import Encounter, Foe
from jteam.play.records import Campaign, require, without


def _names_for(foe: Foe, taken: set[str]) -> list[str]:
    if foe["count"] == 1 and foe["name"] not in taken:
        return [foe["name"]]
    stem, first = foe["name"][: limits.NAME - 4], 1 + (foe["name"] in taken)
    numbered = [f"{stem} {n}" for n in range(first, first + len(taken) + foe["count"])]
    return [name for name in numbered if name not in taken][: foe["count"]]


def bring_in(
    campaign: Campaign, keys: Sequence[str], kinds: Sequence[Foe], seed: str = ""
) -> Played:
    """Bring in these characters and these opponents. Several of one name are numbered."""
    keys, kinds = _checked(campaign, keys, kinds)
    room = len(campaign["fighters"]) + len(keys) + sum([foe["count"] for foe in kinds])
    limits.within("The number of fighters", room, 0, limits.CHARACTERS)
    played, seed = fight.join(campaign, *keys), parsing.as_text("The seed", seed)
    for foe in kinds:
        for name in _names_for(foe, set(names.janus(played.campaign).values())):
            added = fight.add_fighter(
                played.campaign, name, foe["attack"], seed + name, foe["defence"]
            )
            played = played.then(added)
    label = "Bring in fighters" if campaign["fighters"] else "Start the fight"
    return Played(played.campaign, *played.facts, label=label)


def _checked(
    campaign: Campaign, keys: Sequence[str], kinds: Sequence[Foe]
) -> tuple[list[str], list[Foe]]:
    for key in parsing.each_of_kind("The characters", keys, str):
        party.sheet_of(campaign, key)
    if not parsing.each_of_kind("The opponents", kinds, dict) and not keys:
        raise ValueError("Name some opponents first, or pick who is in it.")
    return list(keys), list(kinds)


def _with(campaign: Campaign, key: str, encounter: Encounter, title: str) -> Played:
    fact = Fact(title, [foes.describe_encounter(encounter, names.janus(campaign))])
    return Played(
        campaign | {"encounters": campaign["encounters"] | {key: encounter}}, fact, key=key
    )


def keep(campaign: Campaign, keys: Sequence[str], kinds: Sequence[Foe], seed: str = "") -> Played:
    """Keep these characters and opponents as an encounter, named after them."""
    keys, kinds = _checked(campaign, keys, kinds)
    kept, called = campaign["encounters"], names.janus(campaign)
    name = ", ".join([called[key] for key in keys] + [foe["name"] for foe in kinds])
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
    return _with(campaign, records.free_id(seed, kept, name=name), new, f"Keep {name} for later")


def keep_fighter(campaign: Campaign, key: str, seed: str = "") -> Played:
    """Keep one fighter, unhurt and without their number, as an encounter."""
    fighter = require(campaign["fighters"], key)
    if "name" not in fighter:
        return keep(campaign, [key], [], seed)
    attack, defence = fighter["attack"]["modifier"], fighter["defence"]["modifier"]
    foe: Foe = {
        "name": names.stem(fighter["name"]),
        "count": 1,
        "attack": attack,
        "defence": defence,
    }
    return keep(campaign, [], [foe], seed)


def start(campaign: Campaign, key: str, keys: Sequence[str], seed: str = "") -> Played:
    """Bring in a kept encounter, with these characters. It stays kept."""
    kept, keys = (
        require(campaign["encounters"], key),
        parsing.each_of_kind("The characters", keys, str),
    )
    outside = set(campaign["characters"]) - set(campaign["fighters"]) - set(keys)
    joining = list(keys) + [sheet for sheet in kept["sheets"] if sheet in outside]
    return bring_in(campaign, joining, kept["foes"], seed)


def rename(campaign: Campaign, key: str, name: str) -> Played:
    """Rename an encounter."""
    kept, name = require(campaign["encounters"], key), NAME.check(name)
    return _with(campaign, key, kept | {"name": name}, names.renamed(kept["name"], name))


def set_foes(campaign: Campaign, key: str, kinds: Sequence[Foe]) -> Played:
    """Change the opponents in an encounter that have no sheet."""
    kept = require(campaign["encounters"], key)
    kinds = list(parsing.each_of_kind("The opponents", kinds, dict))
    return _with(campaign, key, kept | {"foes": kinds}, f"{kept['name']}: opponents changed")


def delete(campaign: Campaign, key: str) -> Played:
    """Delete an encounter."""
    fact = Fact(f"Delete the encounter {require(campaign['encounters'], key)['name']}")
    return Played(campaign | {"encounters": without(campaign["encounters"], key)}, fact)
