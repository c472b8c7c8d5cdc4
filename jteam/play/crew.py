"""Space Crew's people and their ship, and the changes made to them by hand."""

from jteam import parsing, spacecrew, words
from jteam.hints import Literal
from jteam.play import crew_records, names, records, switches
from jteam.play.common_records import NAME, NOTES
from jteam.play.crew_records import MEMBER, Member, OwedRoll
from jteam.play.facts import Fact, Played
from jteam.play.records import Campaign, ShipState, in_order, require, without
from jteam.spacecrew.fields import COUNTS, CREDIT
from jteam.spacecrew.moves import SUFFERING
from jteam.spacecrew.suffering import TRACKS, Track

Count = Literal["harm", "stress", "jaded", "credit"]
_STATS = sorted(crew_records.CREW_STATS)
_BLANK: Member = MEMBER.defaults()  # type: ignore[assignment]


def sheet_of(campaign: Campaign, key: str) -> Member:
    return require(campaign["crew"], key)


def aboard(campaign: Campaign) -> list[str]:
    """Everyone who is not gone."""
    return [key for key, member in in_order(campaign["crew"]) if not member["gone"]]


def players(campaign: Campaign) -> list[str]:
    return [key for key in aboard(campaign) if not campaign["crew"][key]["npc"]]


def check_aboard(campaign: Campaign, key: str) -> None:
    if sheet_of(campaign, key)["gone"]:
        raise ValueError(f"{names.crew(campaign)[key]} is gone, and takes no part.")


def leader(campaign: Campaign) -> str:
    """Whoever answers for the crew: the first player character, until the table names another."""
    named, able = campaign["ship"]["leader"], players(campaign)
    return named if named in able else "".join(able[:1])


def answers_for_npcs(campaign: Campaign, key: str) -> bool:
    return key == leader(campaign) and len(aboard(campaign)) > len(players(campaign))


def _with_member(campaign: Campaign, key: str, member: Member) -> Campaign:
    return campaign | {"crew": campaign["crew"] | {key: member}}


def _changed(campaign: Campaign, key: str, member: Member, what: str) -> Played:
    return Played(_with_member(campaign, key, member), Fact(f"{names.crew(campaign)[key]}: {what}"))


def stat_line(member: Member) -> str:
    stats = spacecrew.moves.STATS
    return ", ".join([f"{stat} {words.signed(member['stats'][stat.lower()])}" for stat in stats])


def add(
    campaign: Campaign,
    name: str,
    stats: dict[str, int],
    credit: int = 0,
    npc: bool = False,
    seed: str = "",
) -> Played:
    """Add a crew member. `stats` is by lower-case name, and any that is left out is 0."""
    named = parsing.of_kind("The stats", stats, dict).items()
    given = {parsing.choice("A stat", stat, _STATS): value for stat, value in named}
    scores = {
        stat: kind.check(given.get(stat, 0)) for stat, kind in crew_records.CREW_STATS.items()
    }
    member = _BLANK | {"name": NAME.check(name), "npc": crew_records.NPC.check(npc)}
    member |= {"stats": scores, "credit": CREDIT.check(credit)}
    return _take_in(campaign, member, seed)


def _take_in(campaign: Campaign, member: Member, seed: str = "") -> Played:
    records.check_room(campaign)
    key = records.free_id(seed, campaign["crew"], name="crew " + member["name"])
    after = _with_member(campaign, key, member | {"order": records.next_order(campaign["crew"])})
    lines = [stat_line(member), f"Credit {member['credit']:,}"]
    return Played(after, Fact(f"Add {names.crew(after)[key]}", lines), key=key)


def duplicate(campaign: Campaign, key: str, seed: str = "") -> Played:
    """Add a copy of a sheet, with the next number after its name."""
    member = sheet_of(campaign, key)
    name = names.for_copy(member["name"], list(names.crew(campaign).values()))
    copy = member | {"name": name}
    copy.pop("for_mc", None)
    return _take_in(campaign, copy, seed)


def _owing_nothing(campaign: Campaign, key: str) -> Campaign:
    choices = {k: due for k, due in campaign["choices"].items() if due["member"] != key}
    owed = {k: due for k, due in campaign["owed"].items() if due["member"] != key}
    return campaign | {"choices": choices, "owed": owed}


def delete(campaign: Campaign, key: str) -> Played:
    """Delete a sheet, with whatever that person owed."""
    sheet_of(campaign, key)
    after = _owing_nothing(campaign, key) | {"crew": without(campaign["crew"], key)}
    return Played(after, Fact(f"Delete {names.crew(campaign)[key]}"))


def rename(campaign: Campaign, key: str, name: str) -> Played:
    """Change a crew member's name."""
    called = names.crew(campaign)
    member = sheet_of(campaign, key) | {"name": names.for_rename(name, key, called)}
    fact = Fact(names.renamed(called[key], member["name"]))
    return Played(_with_member(campaign, key, member), fact)


def set_notes(campaign: Campaign, key: str, notes: str) -> Played:
    """Change a crew member's notes."""
    member = sheet_of(campaign, key) | {"notes": NOTES.check(notes)}
    return _changed(campaign, key, member, "notes edited")


def set_npc(campaign: Campaign, key: str, npc: bool) -> Played:
    """Make someone an NPC, or a player character."""
    member = sheet_of(campaign, key) | {"npc": crew_records.NPC.check(npc)}
    return _changed(campaign, key, member, "now an NPC" if npc else "now a player character")


def set_gone(campaign: Campaign, key: str, gone: bool) -> Played:
    """Mark someone as gone, so that they owe nothing, or bring them back."""
    member = sheet_of(campaign, key) | {"gone": crew_records.GONE.check(gone)}
    after = _owing_nothing(campaign, key) if gone else campaign
    return _changed(after, key, member, "gone" if gone else "back aboard")


def set_stat(campaign: Campaign, key: str, stat: str, value: int) -> Played:
    """Change one stat."""
    member, stat = sheet_of(campaign, key), parsing.choice("A stat", stat, _STATS)
    kind, stats = crew_records.CREW_STATS[stat], member["stats"]
    what = f"{kind.label} {words.signed(stats[stat])} → {words.signed(kind.check(value))}"
    return _changed(campaign, key, member | {"stats": stats | {stat: value}}, what)


def counted(campaign: Campaign, key: str, part: Count, value: int) -> Played:
    member = sheet_of(campaign, key).copy()
    before = member[part]
    member[part] = COUNTS[part].check(value)
    return _changed(campaign, key, member, f"{part} {before:,} → {value:,}")


def set_credit(campaign: Campaign, key: str, credit: int) -> Played:
    """Change someone's credit by hand."""
    return counted(campaign, key, "credit", credit)


def owe(campaign: Campaign, key: str, track: Track, raised_from: int | None = None) -> Played:
    owed, move = campaign["owed"], SUFFERING[track]
    due: OwedRoll = {"order": records.next_order(owed), "member": key, "move": move.name}
    if raised_from is not None:
        due["raised_from"] = raised_from
    after = campaign | {"owed": owed | {records.free_id(f"{key} {track}", owed): due}}
    return Played(after, Fact(f"{names.crew(campaign)[key]} owes a {move.title} roll."))


def gain(campaign: Campaign, key: str, track: Track, points: int) -> Played:
    """Add points to a track, and queue the Suffering roll if they call for one."""
    before = sheet_of(campaign, key)[track]
    played = counted(campaign, key, track, before + points)
    if spacecrew.owes_roll(track, before, points, switches.of(campaign)):
        return played.then(owe(played.campaign, key, track))
    return played


def set_track(campaign: Campaign, key: str, track: Track, value: int) -> Played:
    """Change a track by hand.

    Raising it to its threshold owes its roll, and correcting it back before the roll owes it no
    longer. A roll that a complication caused stays owed.
    """
    member, track = sheet_of(campaign, key), parsing.choice("The track", track, TRACKS)
    played, before, move = counted(campaign, key, track, value), member[track], SUFFERING[track]
    after, threshold = played.campaign, spacecrew.THRESHOLDS[track]
    owed = {k: d for k, d in after["owed"].items() if (d["member"], d["move"]) == (key, move.name)}
    by_hand = {k: due["raised_from"] for k, due in owed.items() if "raised_from" in due}
    corrected = [k for k, start in by_hand.items() if value < threshold or value <= start]
    due_now = spacecrew.owes_roll(track, before, value - before, switches.of(campaign))
    lines = []
    if corrected:
        after = after | {"owed": without(after["owed"], *corrected)}
        lines.append(f"That {move.title} roll is no longer owed.")
    elif due_now and not member["gone"] and not (owed and before < threshold):
        owing = owe(after, key, track, raised_from=before)
        after, lines = owing.campaign, owing.titles()
    return Played(after, Fact(played.label, lines, notable=bool(lines)))


def name_ship(campaign: Campaign, name: str) -> Played:
    """Name the ship."""
    ship = campaign["ship"] | {"name": records.SHIP_NAME.check(name)}
    fact = Fact(names.renamed(f"The ship {campaign['ship']['name']}".strip(), name or "nothing"))
    return Played(campaign | {"ship": ship}, fact)


def set_ship(campaign: Campaign, state: ShipState) -> Played:
    """Make the ship "sound", "damaged" or "wrecked" by hand."""
    fact = Fact(f"The ship: {campaign['ship']['state']} → {records.SHIP_STATE.check(state)}")
    return Played(campaign | {"ship": campaign["ship"] | {"state": state}}, fact)


def set_leader(campaign: Campaign, key: str) -> Played:
    """Name the player character who answers for the crew."""
    check_aboard(campaign, key)
    if key not in players(campaign):
        raise ValueError("An NPC does not answer for the crew.")
    fact = Fact(f"{names.crew(campaign)[key]} answers for the crew")
    return Played(campaign | {"ship": campaign["ship"] | {"leader": key}}, fact)
