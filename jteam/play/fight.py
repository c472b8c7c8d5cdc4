"""Who is in the fight, on which side, and how they fight."""

from jteam import janus, limits, parsing, words
from jteam.hints import Callable, Literal, Sequence
from jteam.house_modifiers import house_terms, with_house_modifiers, with_terms
from jteam.janus.fields import CALL
from jteam.janus.stats import KNIFE_FIGHT
from jteam.play import house_lookup, names, party, records
from jteam.play.common_records import NAME, PlayedBy, Role
from jteam.play.facts import Fact, Played
from jteam.play.janus_records import Fighter, Pairing, Stance, Usual
from jteam.play.records import Campaign, in_order, require
from jteam.working import Term, Working

Use = Literal["attack", "defence", "both"]
ROLES: tuple[Role, Role] = ("attack", "defence")
_USES: tuple[Use, ...] = ("attack", "defence", "both")
_BRAWL: Usual = {"call": CALL.show(KNIFE_FIGHT), "skill": ""}


def with_fighter(campaign: Campaign, key: str, fighter: Fighter) -> Campaign:
    return campaign | {"fighters": campaign["fighters"] | {key: fighter}}


def with_pairing(campaign: Campaign, key: str, pairing: Pairing) -> Campaign:
    return campaign | {"pairings": campaign["pairings"] | {key: pairing}}


def _newcomer(campaign: Campaign, usual: dict[Role, Usual], *modifiers: int) -> Fighter:
    stances: list[Stance] = []
    for role, modifier in zip(ROLES, modifiers):
        chosen = usual.get(role, _BRAWL)
        stances.append({"call": chosen["call"], "skill": chosen["skill"], "modifier": modifier})
    order = records.next_order(campaign["fighters"])
    return {"order": order, "attack": stances[0], "defence": stances[1]}


def join(campaign: Campaign, *keys: str) -> Played:
    """Bring saved characters into the fight, each with their usual calls or else a brawl's."""
    for key in keys:
        usual = party.sheet_of(campaign, key).get("usual", {})
        if key in campaign["fighters"]:
            raise ValueError(f"{names.janus(campaign)[key]} is in the fight already.")
        campaign = with_fighter(campaign, key, _newcomer(campaign, usual, 0, 0))
    facts = [Fact(f"{names.janus(campaign)[key]} joins the fight", who=[key]) for key in keys]
    return Played(campaign, *facts, label="Everyone joins the fight" if len(keys) > 1 else "")


def add_fighter(
    campaign: Campaign, name: str, modifier: int, seed: str = "", defence: int | None = None
) -> Played:
    """Bring in an opponent with no sheet: a name, a modifier, and perhaps another for `defence`."""
    modifiers = map(limits.modifier, (modifier, modifier if defence is None else defence))
    fighter, name = _newcomer(campaign, {}, *modifiers), NAME.check(name)
    key = records.free_id(seed, campaign["fighters"], campaign["characters"], name=name)
    after = with_fighter(campaign, key, fighter | {"name": name, "wounds": 0})
    return Played(after, Fact(f"{names.janus(after)[key]} joins the fight", who=[key]), key=key)


def rename(campaign: Campaign, key: str, name: str) -> Played:
    """Rename a fighter."""
    fighter, called = require(campaign["fighters"], key), names.janus(campaign)
    if key in campaign["characters"]:
        return party.rename(campaign, key, name)
    fighter = fighter | {"name": names.for_rename(name, key, called)}
    fact = Fact(names.renamed(called[key], fighter["name"]))
    return Played(with_fighter(campaign, key, fighter), fact)


def leave(campaign: Campaign, key: str) -> Played:
    """Take a fighter out of the fight, and out of their pairings."""
    require(campaign["fighters"], key)
    fact = Fact(f"{names.janus(campaign)[key]} leaves the fight")
    return Played(party.out_of_fight(campaign, key), fact)


def end(campaign: Campaign) -> Played:
    """End the fight. Wounds stay on the sheets."""
    return Played(campaign | {"fighters": {}, "pairings": {}}, Fact("End the fight"))


def _restanced(
    campaign: Campaign, key: str, use: Use, change: Callable[[Stance], Stance], what: str
) -> Played:
    """Change how someone attacks, defends or does both. Their sheet keeps it for the next fight."""
    fighter, sheet = require(campaign["fighters"], key).copy(), campaign["characters"].get(key)
    roles = [role for role in ROLES if parsing.choice("The role", use, _USES) in (role, "both")]
    before = _usual(fighter)
    for role in roles:
        fighter[role] = change(fighter[role])
    if sheet and _usual(fighter) != before:
        campaign = party.with_sheet(campaign, key, sheet | {"usual": _usual(fighter)})
    fact = Fact(f"{names.janus(campaign)[key]}’s {' and '.join(roles)}: {what}")
    return Played(with_fighter(campaign, key, fighter), fact)


def _usual(fighter: Fighter) -> dict[Role, Usual]:
    return {
        role: {"call": fighter[role]["call"], "skill": fighter[role]["skill"]} for role in ROLES
    }


def set_call(campaign: Campaign, key: str, use: Use, call: str | Sequence[str]) -> Played:
    """Change a fighter's call for "attack", "defence" or "both". It becomes their usual one."""
    poles = CALL.show(janus.parse_call(call))
    return _restanced(campaign, key, use, lambda was: was | {"call": poles}, poles)


def set_skill(campaign: Campaign, key: str, use: Use, skill: str) -> Played:
    """Change a fighter's skill, by id, for "attack", "defence" or "both". "" is none."""
    sheet = party.sheet_of(campaign, key)
    what = "no skill" if skill == "" else party.skill_of(sheet, skill)["name"]
    return _restanced(campaign, key, use, lambda was: was | {"skill": skill}, what)


def set_modifier(campaign: Campaign, key: str, use: Use, modifier: int) -> Played:
    """Change what a fighter adds by hand to "attack", "defence" or "both", for this fight."""
    what = "modifier " + words.signed(limits.modifier(modifier))
    return _restanced(campaign, key, use, lambda was: was | {"modifier": modifier}, what)


def defend_alike(campaign: Campaign, key: str) -> Played:
    """Have a fighter defend with the call, skill and modifier that they attack with."""
    attack = require(campaign["fighters"], key)["attack"]
    return _restanced(campaign, key, "defence", lambda _: attack, "as their attack")


def give_named(campaign: Campaign, key: str, modifier: str, given: bool) -> Played:
    """Give a fighter one of the table's modifiers, by its id, for this fight, or take it away."""
    fighter, offered = (
        require(campaign["fighters"], key),
        dict(house_lookup.offered_modifiers(campaign, "janus")),
    )
    kept = [each for each in fighter.get("named", []) if each in offered and each != modifier]
    name, given = require(offered, modifier)["name"], parsing.of_kind("given", given, bool)
    fact = Fact(f"{names.janus(campaign)[key]} fights {'with' if given else 'without'} {name}")
    return Played(with_fighter(campaign, key, fighter | {"named": kept + [modifier] * given}), fact)


def stance(campaign: Campaign, key: str, role: Role) -> Working:
    """A fighter's modifier for "attack" or "defence", before wounds."""
    fighter, sheet = require(campaign["fighters"], key), campaign["characters"].get(key)
    chosen, given = fighter[role], fighter.get("named")
    named = (
        [b for k, b in house_lookup.offered_modifiers(campaign, "janus") if k in given]
        if given
        else []
    )
    if not sheet:
        return with_house_modifiers(chosen["modifier"], named, role)
    poles, xp = CALL.parse(chosen["call"]), party.xp_in(sheet, chosen["skill"])
    working = party.modifier(campaign, key, poles, xp, count_wounds=False)
    by_hand = [Term("By hand", chosen["modifier"])] if chosen["modifier"] else []
    return with_terms(
        working, by_hand + house_terms(house_lookup.gear_in_use(sheet) + named, role, *poles)
    )


def title(campaign: Campaign, pairing: Pairing) -> str:
    called = names.janus(campaign)
    verb = "attacks" if pairing["single"] else "v"
    return f"{called[pairing['a']]} {verb} {called[pairing['b']]}"


def side_of(campaign: Campaign, key: str) -> PlayedBy:
    sheet = campaign["characters"].get(key)
    return campaign["fighters"][key].get("side") or (sheet["side"] if sheet else "opponent")


def sides(campaign: Campaign) -> tuple[list[str], list[str]]:
    """The fighters on the players' side, and then the opponents."""
    everyone = [(key, side_of(campaign, key)) for key, _ in in_order(campaign["fighters"])]
    players = [key for key, side in everyone if side == "player"]
    return players, [key for key, side in everyone if side != "player"]


def change_sides(campaign: Campaign, key: str) -> Played:
    """Move a fighter to the other side for this fight, and out of their pairings."""
    fighter = require(campaign["fighters"], key)
    side: PlayedBy = "opponent" if side_of(campaign, key) == "player" else "player"
    after = with_fighter(party.out_of_fight(campaign, key), key, fighter | {"side": side})
    return Played(after, Fact(f"{names.janus(campaign)[key]} changes sides"))
