"""Encounters: groups of fighters that are saved for later, or brought into the fight at once."""

from jteam import janus, limits, parsing, words
from jteam.janus.modifier_and_wound_wording import rolls_at
from jteam.play import display_names, fight, party, records
from jteam.play.data_types_for_both_games import NAME
from jteam.play.facts import Fact, Played
from jteam.play.janus_data_types import GIVING_UP_PENALTY, Encounter, Foe
from jteam.play.records import Campaign, require, without
from jteam.typing_compat import Mapping, Sequence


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
    campaign: Campaign, keys: Sequence[str], kinds: Sequence[Foe], seed: str = "", gives_up: int = 0
) -> Played:
    """Bring these characters and opponents into the fight.

    Opponents who share a name are numbered, as "Guard 1" and "Guard 2". The opponents who join give
    up at the wound penalty `gives_up`, such as -2, or never if it is 0.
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
    _, opponents = fight.sides(played.campaign)
    joined = [key for key in opponents if key not in campaign["fighters"]]
    return Played(
        fight.with_giving_up(played.campaign, joined, gives_up), *played.facts, label=label
    )


def _checked_group(
    campaign: Campaign, keys: Sequence[str], kinds: Sequence[Foe]
) -> tuple[list[str], list[Foe]]:
    """Validate who is in an encounter, and return (character ids, opponents) as two lists.

    Raise `ValueError` if an id in `keys` has no sheet, or if `keys` and `kinds` are both empty.
    """
    for key in parsing.each_of_kind("The characters", keys, str):
        party.sheet_of(campaign, key)
    if not parsing.each_of_kind("The opponents", kinds, dict) and not keys:
        raise ValueError("Name some opponents first, or pick who is in it.")
    return list(keys), list(kinds)


def _describe_foe(foe: Foe) -> str:
    count = f" x{foe['count']}" if foe["count"] > 1 else ""
    return f"{foe['name']}{count} {rolls_at(janus.Fighter(foe['attack'], foe['defence']))}"


def describe(encounter: Encounter, names_by_id: Mapping[str, str]) -> str:
    """Return who is in a saved encounter, such as "Ann, Guard x2 +1", skipping deleted sheets."""
    sheets = [names_by_id[key] for key in encounter["sheets"] if key in names_by_id]
    who = ", ".join(sheets + [_describe_foe(foe) for foe in encounter["foes"]]) or "nobody"
    gives_up = encounter.get("gives_up")
    return f"{who}, giving up at {words.signed(gives_up)}" if gives_up else who


def _with_giving_up(encounter: Encounter, penalty: int) -> Encounter:
    changed = encounter | {"gives_up": GIVING_UP_PENALTY.check(penalty)}
    if not penalty:
        del changed["gives_up"]
    return changed


def _stored(campaign: Campaign, key: str, encounter: Encounter, title: str) -> Played:
    """Save an encounter under the id `key`. The log entry has `title`, and lists the fighters."""
    fact = Fact(title, [describe(encounter, display_names.janus(campaign))])
    return Played(
        campaign | {"encounters": campaign["encounters"] | {key: encounter}}, fact, key=key
    )


def keep(
    campaign: Campaign, keys: Sequence[str], kinds: Sequence[Foe], seed: str = "", gives_up: int = 0
) -> Played:
    """Save a group of opponents as an encounter, to bring into a fight later.

    `keys` lists the ids of opponents who have a character sheet, and `kinds` describes the others.
    The encounter is named after its members, such as "Ann, Guard".

    `gives_up` is the wound penalty at which they flee or surrender, such as -2, or 0 for never.
    """
    keys, kinds = _checked_group(campaign, keys, kinds)
    kept = campaign["encounters"]
    names_by_id = display_names.janus(campaign)
    name = ", ".join([names_by_id[key] for key in keys] + [foe["name"] for foe in kinds])
    name = name[: limits.NAME].strip()
    for other in kept.values():
        if (other["sheets"], other["foes"], other.get("gives_up", 0)) == (keys, kinds, gives_up):
            raise ValueError(f"That is kept already, as {other['name']}.")
    new: Encounter = {
        "order": records.next_order(kept),
        "name": name,
        "foes": kinds,
        "sheets": keys,
    }
    new = _with_giving_up(new, gives_up)
    return _stored(campaign, records.free_id(seed, kept, name=name), new, f"Keep {name} for later")


def keep_fighter(campaign: Campaign, key: str, seed: str = "") -> Played:
    """Save the fighter `key` as an encounter, to bring into a later fight.

    If the fighter has a character sheet, the encounter refers to the sheet, so later edits apply.
    Any other fighter is saved without their wounds or the number after their name: "Guard 2"
    becomes "Guard".
    """
    fighter = require(campaign["fighters"], key)
    gives_up = fighter.get("gives_up", 0)
    if "name" not in fighter:
        return keep(campaign, [key], [], seed, gives_up)
    attack = fighter["attack"]["modifier"]
    defence = fighter["defence"]["modifier"]
    foe: Foe = {
        "name": display_names.stem(fighter["name"]),
        "count": 1,
        "attack": attack,
        "defence": defence,
    }
    return keep(campaign, [], [foe], seed, gives_up)


def sheets_joining(campaign: Campaign, encounter: Encounter, keys: Sequence[str]) -> list[str]:
    """Return the ids of the characters who join the fight when a saved encounter starts.

    The ids in `keys` come first. Then come the characters saved in the encounter, except any who
    have been deleted or are already fighting.
    """
    characters = campaign["characters"]
    others = [key for key in encounter["sheets"] if key in characters and key not in keys]
    return list(keys) + [key for key in others if key not in campaign["fighters"]]


def start(campaign: Campaign, key: str, keys: Sequence[str], seed: str = "") -> Played:
    """Bring the saved encounter `key` into the fight, along with the characters in `keys`.

    The encounter stays saved, so it can be used again.
    """
    kept = require(campaign["encounters"], key)
    keys = parsing.each_of_kind("The characters", keys, str)
    joining = sheets_joining(campaign, kept, keys)
    return bring_in(campaign, joining, kept["foes"], seed, kept.get("gives_up", 0))


def rename(campaign: Campaign, key: str, name: str) -> Played:
    """Rename an encounter."""
    kept = require(campaign["encounters"], key)
    name = NAME.check(name)
    return _stored(campaign, key, kept | {"name": name}, display_names.renamed(kept["name"], name))


def set_foes(campaign: Campaign, key: str, kinds: Sequence[Foe]) -> Played:
    """Replace a saved encounter's list of opponents, such as "Guard x2", with `kinds`.

    Anyone in the encounter who has a character sheet is listed separately, and stays in it.
    """
    kept = require(campaign["encounters"], key)
    kinds = list(parsing.each_of_kind("The opponents", kinds, dict))
    return _stored(campaign, key, kept | {"foes": kinds}, f"{kept['name']}: opponents changed")


def set_giving_up(campaign: Campaign, key: str, penalty: int) -> Played:
    """Set the wound penalty at which an encounter's opponents give up, or 0 for never."""
    kept = _with_giving_up(require(campaign["encounters"], key), penalty)
    return _stored(campaign, key, kept, f"{kept['name']}: giving up changed")


def delete(campaign: Campaign, key: str) -> Played:
    """Delete an encounter."""
    fact = Fact(f"Delete the encounter {require(campaign['encounters'], key)['name']}")
    return Played(campaign | {"encounters": without(campaign["encounters"], key)}, fact)
