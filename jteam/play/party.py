"""Commands that edit The J Team's character sheets."""

from jteam import janus, limits, parsing, words
from jteam.caching import cached
from jteam.janus.input_fields import STAT_LINE, WOUNDS, XP
from jteam.janus.modifier_and_wound_wording import wound_effect
from jteam.janus.rulings import ROUNDING
from jteam.play import condition, display_names, janus_input_fields, records
from jteam.play.data_types_for_both_games import NAME, NOTES, PlayedBy
from jteam.play.facts import Fact, Played
from jteam.play.janus_data_types import CHARACTER, Character, Skill
from jteam.play.records import Campaign, require, without
from jteam.rulings import SWITCHES, Rulings
from jteam.typing_compat import Sequence
from jteam.working import Working

_BLANK: Character = CHARACTER.defaults()  # type: ignore[assignment]


def sheet_of(campaign: Campaign, key: str) -> Character:
    """Return a character's sheet, or refuse if there is none with this id."""
    return require(campaign["characters"], key)


def skill_of(sheet: Character, key: str) -> Skill:
    """Return one of the skills on a sheet, or refuse if there is none with this id."""
    return require(sheet["skills"], key)


def with_sheet(campaign: Campaign, key: str, sheet: Character) -> Campaign:
    """Return the campaign with this sheet added or replaced."""
    return campaign | {"characters": campaign["characters"] | {key: sheet}}


def _edited(
    campaign: Campaign, key: str, sheet: Character, description: str, *lines: str
) -> Played:
    """Return the campaign with a character's sheet replaced, and a log entry for the edit.

    The entry's title is the character's name and `description`, as in "Ann: notes edited". `lines`
    give any further details.
    """
    fact = Fact(f"{display_names.janus(campaign)[key]}: {description}", lines)
    return Played(with_sheet(campaign, key, sheet), fact)


def add(
    campaign: Campaign, name: str, stats: janus.Stats, side: PlayedBy = "player", seed: str = ""
) -> Played:
    """Add an unhurt character.

    Their id is made from `seed`, or else from their name. Pass a random seed to get an id that no
    other copy of the campaign will use.
    """
    sheet = _BLANK | {"name": NAME.check(name), "side": janus_input_fields.SIDE.check(side)}
    sheet["stats"] = str(parsing.of_kind("The stats", stats, janus.Stats))
    return _add_sheet(campaign, sheet, seed)


def _add_sheet(campaign: Campaign, sheet: Character, seed: str = "") -> Played:
    """Add a sheet to the end of the party, under a new id."""
    records.check_room(campaign)
    sheets = campaign["characters"]
    key = records.free_id(seed, sheets, campaign["fighters"], name=sheet["name"])
    after = with_sheet(campaign, key, sheet | {"order": records.next_order(sheets)})
    fact = Fact(f"Add {display_names.janus(after)[key]}", [sheet["stats"]], who=[key])
    return Played(after, fact, key=key)


def duplicate(campaign: Campaign, key: str, seed: str = "") -> Played:
    """Add a copy of a character under a numbered name, so that "Guard" gives "Guard 2"."""
    sheet = sheet_of(campaign, key)
    name = display_names.for_copy(sheet["name"], list(display_names.janus(campaign).values()))
    return _add_sheet(campaign, sheet | {"name": name}, seed)


def delete(campaign: Campaign, key: str) -> Played:
    """Delete a sheet, and take that character out of the fight."""
    sheet_of(campaign, key)
    after = out_of_fight(campaign, key) | {"checks": without(campaign["checks"], key)}
    after["characters"] = without(campaign["characters"], key)
    return Played(after, Fact(f"Delete {display_names.janus(campaign)[key]}"))


def out_of_fight(campaign: Campaign, key: str) -> Campaign:
    """Return the campaign with a fighter removed from the fight, and unpaired from their foes."""
    pairings = {k: p for k, p in campaign["pairings"].items() if key not in (p["a"], p["b"])}
    return campaign | {"fighters": without(campaign["fighters"], key), "pairings": pairings}


def rename(campaign: Campaign, key: str, name: str) -> Played:
    """Change a character's name."""
    names_by_id = display_names.janus(campaign)
    sheet = sheet_of(campaign, key) | {"name": display_names.for_rename(name, key, names_by_id)}
    fact = Fact(display_names.renamed(names_by_id[key], sheet["name"]))
    return Played(with_sheet(campaign, key, sheet), fact)


def set_notes(campaign: Campaign, key: str, notes: str) -> Played:
    """Change a character's notes."""
    sheet = sheet_of(campaign, key) | {"notes": NOTES.check(notes)}
    return _edited(campaign, key, sheet, "notes edited")


def set_field(campaign: Campaign, key: str, field: str, value: object) -> Played:
    """Set a single-valued field of a character's sheet by name, such as "notes".

    This lets a fork of the site edit a field that it has added, without writing a new command.
    """
    kind = CHARACTER.field_kind(parsing.choice("The field", field, CHARACTER.names))
    sheet: Character = sheet_of(campaign, key) | {field: kind.check(value)}  # type: ignore[assignment]
    return _edited(campaign, key, sheet, kind.label.lower() + " edited")


def set_stats(campaign: Campaign, key: str, stats: janus.Stats) -> Played:
    """Give a character new stats."""
    line = str(parsing.of_kind("The stats", stats, janus.Stats))
    return _edited(campaign, key, sheet_of(campaign, key) | {"stats": line}, "new stats", line)


def set_side(campaign: Campaign, key: str, side: PlayedBy) -> Played:
    """Make a character a "player" or an "opponent"."""
    sheet = sheet_of(campaign, key) | {"side": janus_input_fields.SIDE.check(side)}
    if side == "player" and key in campaign["fighters"]:  # Only opponents give up.
        fighter = campaign["fighters"][key].copy()
        fighter.pop("gives_up", None)
        campaign = campaign | {"fighters": campaign["fighters"] | {key: fighter}}
    return _edited(campaign, key, sheet, "played by: " + janus_input_fields.SIDE.title(side))


def set_hero(campaign: Campaign, key: str, hero: bool) -> Played:
    """Set whether a character has Hero, one of the special traits that the game calls Virtues."""
    sheet = sheet_of(campaign, key) | {"hero": janus_input_fields.HERO.check(hero)}
    return _edited(campaign, key, sheet, "a Hero" if hero else "no longer a Hero")


def set_wounds(campaign: Campaign, key: str, boxes: int) -> Played:
    """Set the wound boxes of a character, or of a fighter who has no sheet."""
    before, _ = condition.wounds_and_fatigue(campaign, key)
    WOUNDS.check(boxes)
    title = f"{display_names.janus(campaign)[key]}: wound boxes {before} → {boxes}"
    fact = Fact(title, [f"Now {words.boxes(boxes)} ({wound_effect(boxes)})"])
    return Played(with_wounds(campaign, key, boxes), fact)


def with_wounds(campaign: Campaign, key: str, boxes: int) -> Campaign:
    """Return the campaign with this many wound boxes on a character or a fighter."""
    sheets = campaign["characters"]
    fighters = campaign["fighters"]
    if key in sheets:
        return with_sheet(campaign, key, sheets[key] | {"wounds": boxes})
    return campaign | {"fighters": fighters | {key: fighters[key] | {"wounds": boxes}}}


def mark_damage(campaign: Campaign, defender: str, boxes: int, attacker: str = "") -> Played:
    """Mark the damage from an attack that was rolled elsewhere. The `attacker` is optional."""
    marked, _ = condition.wounds_and_fatigue(campaign, defender)
    condition.check_alive(campaign, defender)
    if attacker != "":
        condition.check_may_roll(campaign, attacker, defender)
    limits.within("The damage", boxes, 1, limits.TOTAL)
    return set_wounds(campaign, defender, janus.wounds.mark(marked, boxes))


def fatigue_of(sheet: Character) -> janus.Fatigue:
    return janus.Fatigue(sheet["short"], sheet["long"])


def set_fatigue(campaign: Campaign, key: str, marked: janus.Fatigue) -> Played:
    """Set a character's short-term and long-term fatigue."""
    sheet = sheet_of(campaign, key)
    parsing.of_kind("The fatigue", marked, janus.Fatigue)
    short = marked.short
    long = marked.long
    line = f"Short-term {sheet['short']} → {short}, long-term {sheet['long']} → {long}"
    return _edited(campaign, key, sheet | {"short": short, "long": long}, "fatigue marked", line)


def _with_skill(sheet: Character, key: str, skill: Skill) -> Character:
    return sheet | {"skills": sheet["skills"] | {key: skill}}


def _checked_skill_name(sheet: Character, name: str, own_key: str = "") -> str:
    """Validate `name` as a name for a skill on this sheet, and return it.

    Raise `ValueError` if another skill has that name, ignoring letter case. When renaming a skill,
    pass its id as `own_key` so that it does not clash with itself.
    """
    name = janus_input_fields.SKILL.check(name)
    for key, skill in records.in_order(sheet["skills"]):
        if key != own_key and display_names.folded(skill["name"]) == display_names.folded(name):
            raise ValueError(f"{sheet['name']} already has {skill['name']}.")
    return name


def add_skill(campaign: Campaign, key: str, name: str) -> Played:
    """Add a skill with no xp. Names that differ only in letter case are one skill."""
    sheet = sheet_of(campaign, key)
    skills = sheet["skills"]
    name = _checked_skill_name(sheet, name)
    if len(skills) >= limits.SKILLS:
        raise ValueError(f"There is room for {limits.SKILLS} skills on a sheet.")
    new = records.free_id(name, skills)
    sheet = _with_skill(sheet, new, {"order": records.next_order(skills), "name": name, "xp": 0})
    played = _edited(campaign, key, sheet, "learns " + name)
    return Played(played.campaign, *played.facts, key=new)


def rename_skill(campaign: Campaign, key: str, skill_key: str, name: str) -> Played:
    """Rename a skill, unless the character has another of that name."""
    sheet = sheet_of(campaign, key)
    skill = skill_of(sheet, skill_key)
    name = _checked_skill_name(sheet, name, skill_key)
    after = _with_skill(sheet, skill_key, skill | {"name": name})
    return _edited(campaign, key, after, display_names.renamed(skill["name"], name))


def set_xp(campaign: Campaign, key: str, skill_key: str, xp: int) -> Played:
    """Set the xp in a character's skill. If the skill's bonus goes up, the log entry says so."""
    sheet = sheet_of(campaign, key)
    skill = skill_of(sheet, skill_key)
    bonus = janus.experience.bonus(xp)
    reaches_new_bonus = bonus > janus.experience.bonus(skill["xp"])
    lines = [f"{skill['name']} reaches {words.signed(bonus)}!"] if reaches_new_bonus else []
    after = _with_skill(sheet, skill_key, skill | {"xp": xp})
    played = _edited(campaign, key, after, f"{skill['name']} xp {skill['xp']} → {xp}")
    return Played(played.campaign, Fact(played.label, lines, notable=reaches_new_bonus))


def give_xp(campaign: Campaign, gains: Sequence[tuple[str, str, int]]) -> Played:
    """Add xp to several skills at once. Each gain is (character's id, skill's id, amount).

    A gain for a dead character is refused.
    """
    if not parsing.each_of_kind("The gains", gains, tuple):
        raise ValueError("Add some xp first.")
    played = Played(campaign, label="Give xp")
    for key, skill_key, gain in gains:
        had = skill_of(sheet_of(played.campaign, key), skill_key)["xp"]
        condition.check_alive(campaign, key)
        xp = XP.check(had + limits.within("The xp to give", gain, 1, limits.XP))
        given = set_xp(played.campaign, key, skill_key, xp)
        fact = Fact(given.label, given.facts[0].lines, who=[key])
        played = played.then(Played(given.campaign, fact))
    return played


def drop_skill(campaign: Campaign, key: str, skill_key: str) -> Played:
    """Remove a skill from a character's sheet."""
    sheet = sheet_of(campaign, key)
    name = skill_of(sheet, skill_key)["name"]
    after = sheet | {"skills": without(sheet["skills"], skill_key)}
    return _edited(campaign, key, after, name + " removed")


def xp_in(sheet: Character, skill_key: str) -> int:
    """Return the xp in one of a sheet's skills, or 0 if the sheet has no such skill."""
    return sheet["skills"][skill_key]["xp"] if skill_key in sheet["skills"] else 0


def modifier(
    campaign: Campaign, key: str, call: tuple[str, ...], xp: int, count_wounds: bool = True
) -> Working:
    """Return what the character `key` adds to a roll for their stats, skill, wounds and fatigue.

    `call` names the stats to roll on, such as ("Physical", "In Close"). `xp` is their experience
    points in the skill that they are using. Pass `count_wounds=False` in a fight, where the combat
    rules add the wound penalty.
    """
    sheet = campaign["characters"][key]
    boxes = sheet["wounds"] if count_wounds else 0
    levels = sheet["short"] + sheet["long"]
    rounding = campaign["rulings"].get(ROUNDING, SWITCHES[ROUNDING][0])
    return modifier_of(sheet["stats"], call, xp, boxes, levels, rounding)


@cached
def modifier_of(
    line: str, call: tuple[str, ...], xp: int, boxes: int, levels: int, rounding: str
) -> Working:
    """Return what a character adds to a roll, as an itemised sum.

    The arguments are all plain, hashable values, so that the result can be cached.

    Args:
        line: All the character's stats, such as "2 In Close, 3 Physical, 1 Focused".
        call: The stats to roll on, such as ("Physical", "In Close").
        xp: The character's experience points in the skill that they are using.
        boxes: How many of the character's wound boxes are marked.
        levels: The character's levels of fatigue.
        rounding: How the group has chosen to round fractions.
    """
    stats = STAT_LINE.parse(line)
    return janus.modifier(stats, call, xp, boxes, levels, Rulings(rounding=rounding))
