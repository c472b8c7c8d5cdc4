"""Commands that edit Space Crew's character sheets and the ship."""

from jteam import parsing, spacecrew, words
from jteam.play import crew_data_types, display_names, records, switches
from jteam.play.crew_data_types import MEMBER, Member, OwedRoll
from jteam.play.data_types_for_both_games import NAME, NOTES
from jteam.play.facts import Fact, Played
from jteam.play.records import Campaign, ShipState, in_order, require, without
from jteam.spacecrew.input_fields import COUNTS, CREDIT
from jteam.spacecrew.moves import SUFFERING
from jteam.spacecrew.suffering import TRACKS, Track
from jteam.typing_compat import Literal

Count = Literal["harm", "stress", "jaded", "credit"]
_STATS = sorted(crew_data_types.CREW_STATS)
_BLANK: Member = MEMBER.defaults()  # type: ignore[assignment]


def sheet_of(campaign: Campaign, key: str) -> Member:
    """Return a crew member's sheet, or refuse if there is none with this id."""
    return require(campaign["crew"], key)


def aboard(campaign: Campaign) -> list[str]:
    """Return the ids of the crew members in order, except those marked as gone (dead or left)."""
    return [key for key, member in in_order(campaign["crew"]) if not member["gone"]]


def others_aboard(campaign: Campaign, key: str) -> int:
    """Return how many people are aboard besides the crew member with the id `key`.

    This assumes that the member is aboard. A player's phone may lack the other sheets, so the
    member's sheet can hold a count from the referee. That count is returned if it is higher.
    """
    counted_by_mc = sheet_of(campaign, key).get("others_aboard", 0)
    return max(spacecrew.moves.crew_size(len(aboard(campaign))), counted_by_mc)


def with_others_aboard(campaign: Campaign, key: str, count: int) -> Campaign:
    """Return the campaign with `count` stored as how many crewmates the member `key` has.

    A player's phone may hold only their own sheet, so the count comes from the referee. It is
    stored only if this campaign has fewer crewmates aboard than that.
    """
    member = campaign["crew"][key].copy()
    member.pop("others_aboard", None)
    # The count is needed only if this campaign lacks some of the crew.
    if count > spacecrew.moves.crew_size(len(aboard(campaign))):
        member["others_aboard"] = count
    return _with_member(campaign, key, member)


def players(campaign: Campaign) -> list[str]:
    """Return the ids of the player characters who are aboard, in order."""
    return [key for key in aboard(campaign) if not campaign["crew"][key]["npc"]]


def check_aboard(campaign: Campaign, key: str) -> None:
    """Raise `ValueError` if this crew member is marked as gone, for example because they died."""
    if sheet_of(campaign, key)["gone"]:
        raise ValueError(f"{display_names.crew(campaign)[key]} is gone, and takes no part.")


def leader(campaign: Campaign) -> str:
    """Return the id of the crew's leader, or "" if no player character is aboard.

    The leader is the first player character aboard, unless the group has named another.
    """
    named = campaign["ship"]["leader"]
    candidates = players(campaign)
    if named in candidates:
        return named
    return candidates[0] if candidates else ""


def answers_for_npcs(campaign: Campaign, key: str) -> bool:
    """Whether this person leads a crew with NPCs aboard, and so pays the NPCs' upkeep."""
    return key == leader(campaign) and len(aboard(campaign)) > len(players(campaign))


def _with_member(campaign: Campaign, key: str, member: Member) -> Campaign:
    return campaign | {"crew": campaign["crew"] | {key: member}}


def _edited(campaign: Campaign, key: str, member: Member, description: str) -> Played:
    """Store a crew member's edited sheet, with a log entry such as "Ann: notes edited"."""
    return Played(
        _with_member(campaign, key, member),
        Fact(f"{display_names.crew(campaign)[key]}: {description}"),
    )


def stat_line(member: Member) -> str:
    """Return a crew member's stats on one line, such as "Cool +1, Space +0, …"."""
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
    """Add a crew member to the campaign.

    `stats` maps lower-case stat names to scores, as in {"cool": 1}. Any stat that is left out is 0.
    """
    named = parsing.of_kind("The stats", stats, dict).items()
    given = {parsing.choice("A stat", stat, _STATS): value for stat, value in named}
    scores = {
        stat: kind.check(given.get(stat, 0)) for stat, kind in crew_data_types.CREW_STATS.items()
    }
    member = _BLANK | {"name": NAME.check(name), "npc": crew_data_types.NPC.check(npc)}
    member |= {"stats": scores, "credit": CREDIT.check(credit)}
    return _add_sheet(campaign, member, seed)


def _add_sheet(campaign: Campaign, member: Member, seed: str = "") -> Played:
    """Add a sheet to the end of the crew, under a new id."""
    records.check_room(campaign)
    key = records.free_id(seed, campaign["crew"], name="crew " + member["name"])
    after = _with_member(campaign, key, member | {"order": records.next_order(campaign["crew"])})
    lines = [stat_line(member), f"Credit {member['credit']:,}"]
    return Played(after, Fact(f"Add {display_names.crew(after)[key]}", lines), key=key)


def duplicate(campaign: Campaign, key: str, seed: str = "") -> Played:
    """Add a copy of a crew member's sheet, with a numbered name such as "Ann 2"."""
    member = sheet_of(campaign, key)
    name = display_names.for_copy(member["name"], list(display_names.crew(campaign).values()))
    copy = member | {"name": name}
    copy.pop("for_mc", None)
    return _add_sheet(campaign, copy, seed)


def _without_pending_rolls_and_choices(campaign: Campaign, key: str) -> Campaign:
    """Return the campaign without the rolls and choices that a crew member has yet to make."""
    choices = {k: due for k, due in campaign["choices"].items() if due["member"] != key}
    owed = {k: due for k, due in campaign["owed"].items() if due["member"] != key}
    return campaign | {"choices": choices, "owed": owed}


def delete(campaign: Campaign, key: str) -> Played:
    """Delete a crew member's sheet, and any rolls or choices that they still had to make."""
    sheet_of(campaign, key)
    after = _without_pending_rolls_and_choices(campaign, key) | {
        "crew": without(campaign["crew"], key)
    }
    return Played(after, Fact(f"Delete {display_names.crew(campaign)[key]}"))


def rename(campaign: Campaign, key: str, name: str) -> Played:
    """Change a crew member's name."""
    names_by_id = display_names.crew(campaign)
    member = sheet_of(campaign, key) | {"name": display_names.for_rename(name, key, names_by_id)}
    fact = Fact(display_names.renamed(names_by_id[key], member["name"]))
    return Played(_with_member(campaign, key, member), fact)


def set_notes(campaign: Campaign, key: str, notes: str) -> Played:
    """Change a crew member's notes."""
    member = sheet_of(campaign, key) | {"notes": NOTES.check(notes)}
    return _edited(campaign, key, member, "notes edited")


def set_npc(campaign: Campaign, key: str, npc: bool) -> Played:
    """Make someone an NPC, or a player character."""
    member = sheet_of(campaign, key) | {"npc": crew_data_types.NPC.check(npc)}
    return _edited(campaign, key, member, "now an NPC" if npc else "now a player character")


def set_gone(campaign: Campaign, key: str, gone: bool) -> Played:
    """Mark a crew member as gone (dead or left), or as back aboard if `gone` is False.

    Someone who is gone no longer owes any rolls, or has any complications to pick.
    """
    member = sheet_of(campaign, key) | {"gone": crew_data_types.GONE.check(gone)}
    after = _without_pending_rolls_and_choices(campaign, key) if gone else campaign
    return _edited(after, key, member, "gone" if gone else "back aboard")


def set_stat(campaign: Campaign, key: str, stat: str, value: int) -> Played:
    """Set one of a crew member's stats."""
    member = sheet_of(campaign, key)
    stat = parsing.choice("A stat", stat, _STATS)
    kind = crew_data_types.CREW_STATS[stat]
    stats = member["stats"]
    kind.check(value)
    what = f"{kind.label} {words.signed(stats[stat])} → {words.signed(value)}"
    return _edited(campaign, key, member | {"stats": stats | {stat: value}}, what)


def set_count(campaign: Campaign, key: str, part: Count, value: int) -> Played:
    """Set a crew member's harm, stress, jaded or credit. This never triggers a Suffering roll."""
    member = sheet_of(campaign, key).copy()
    before = member[part]
    member[part] = COUNTS[part].check(value)
    return _edited(campaign, key, member, f"{part} {before:,} → {value:,}")


def set_credit(campaign: Campaign, key: str, credit: int) -> Played:
    """Set how much money ("credit") a crew member has."""
    return set_count(campaign, key, "credit", credit)


def owe(campaign: Campaign, key: str, track: Track, raised_from: int | None = None) -> Played:
    """Record that the crew member `key` must make a Suffering roll, because `track` is full.

    If someone raised the track by hand, pass its old value as `raised_from`. Lowering the track
    again can then cancel the roll.
    """
    owed = campaign["owed"]
    move = SUFFERING[track]
    due: OwedRoll = {"order": records.next_order(owed), "member": key, "move": move.name}
    if raised_from is not None:
        due["raised_from"] = raised_from
    after = campaign | {"owed": owed | {records.free_id(f"{key} {track}", owed): due}}
    return Played(after, Fact(f"{display_names.crew(campaign)[key]} owes a {move.title} roll."))


def gain(campaign: Campaign, key: str, track: Track, points: int) -> Played:
    """Add to a crew member's harm, stress or jaded, and record any Suffering roll they now owe."""
    before = sheet_of(campaign, key)[track]
    played = set_count(campaign, key, track, before + points)
    if spacecrew.owes_roll(track, before, points, switches.of(campaign)):
        return played.then(owe(played.campaign, key, track))
    return played


def set_track(campaign: Campaign, key: str, track: Track, value: int) -> Played:
    """Set a crew member's harm, stress or jaded by hand.

    If this fills the track, they owe a Suffering roll. Lowering the track again cancels that roll,
    but never a roll that a complication caused.
    """
    member = sheet_of(campaign, key)
    track = parsing.choice("The track", track, TRACKS)
    before = member[track]
    played = set_count(campaign, key, track, value)
    after = played.campaign

    move = SUFFERING[track]
    threshold = spacecrew.THRESHOLDS[track]
    owed = {
        roll_key: roll
        for roll_key, roll in after["owed"].items()
        if roll["member"] == key and roll["move"] == move.name
    }
    cancelled = [
        roll_key
        for roll_key, roll in owed.items()
        if "raised_from" in roll and (value < threshold or value <= roll["raised_from"])
    ]
    calls_for_roll = spacecrew.owes_roll(track, before, value - before, switches.of(campaign))
    is_owed_already = bool(owed) and before < threshold

    lines = []
    if cancelled:
        after = after | {"owed": without(after["owed"], *cancelled)}
        lines = [f"That {move.title} roll is no longer owed."]
    elif calls_for_roll and not member["gone"] and not is_owed_already:
        owing = owe(after, key, track, raised_from=before)
        after = owing.campaign
        lines = owing.titles()
    return Played(after, Fact(played.label, lines, notable=bool(lines)))


def name_ship(campaign: Campaign, name: str) -> Played:
    """Name the ship."""
    ship = campaign["ship"] | {"name": records.SHIP_NAME.check(name)}
    old_name = f"The ship {campaign['ship']['name']}".strip()
    fact = Fact(display_names.renamed(old_name, name or "nothing"))
    return Played(campaign | {"ship": ship}, fact)


def set_ship(campaign: Campaign, state: ShipState) -> Played:
    """Set the ship's state to "sound", "damaged" or "wrecked"."""
    records.SHIP_STATE.check(state)
    fact = Fact(f"The ship: {campaign['ship']['state']} → {state}")
    return Played(campaign | {"ship": campaign["ship"] | {"state": state}}, fact)


def set_leader(campaign: Campaign, key: str) -> Played:
    """Make a player character the crew's leader."""
    check_aboard(campaign, key)
    if key not in players(campaign):
        raise ValueError("An NPC does not answer for the crew.")
    fact = Fact(f"{display_names.crew(campaign)[key]} answers for the crew")
    return Played(campaign | {"ship": campaign["ship"] | {"leader": key}}, fact)
